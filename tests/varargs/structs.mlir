// Generated from structs.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "small", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc2, 8>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc2, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %g %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private constant @constinit(dense<[0, 0, 0, 3]> : tensor<4xi64>) {alignment = 8 : i64, dso_local} : !llvm.array<4 x i64>
  llvm.mlir.global private constant @constinit.1(dense<[0, 0, 0, 6]> : tensor<4xi64>) {alignment = 8 : i64, dso_local} : !llvm.array<4 x i64>
  llvm.func @show(%arg0: i32, ...) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(40 : i32) : i32
    %5 = llvm.mlir.constant(160 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(16 : i32) : i32
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(8 : i32) : i32
    %10 = llvm.mlir.constant(16 : i64) : i64
    %11 = llvm.mlir.constant(32 : i32) : i32
    %12 = llvm.mlir.constant(32 : i64) : i64
    %13 = llvm.mlir.constant(3 : i64) : i64
    %14 = llvm.mlir.addressof @".str" : !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.struct<"struct.small", (i32, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.struct<"struct.small", (i32, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x !llvm.struct<"struct.large", (array<4 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %20 = llvm.getelementptr inbounds %16[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vastart %20 : !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %21 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %22 = llvm.add %21, %2 overflow<nsw> : i32
    llvm.store %22, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %23 = llvm.icmp "ne" %21, %3 : i32
    llvm.cond_br %23, ^bb2, ^bb6
  ^bb2:
    llvm.intr.lifetime.start %17 : !llvm.ptr
    %24 = llvm.getelementptr inbounds %16[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %25 = llvm.getelementptr inbounds|nuw %24[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %26 = llvm.load %25 {alignment = 16 : i64} : !llvm.ptr -> i32
    %27 = llvm.icmp "ule" %26, %4 : i32
    %28 = llvm.getelementptr inbounds|nuw %24[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %29 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> i32
    %30 = llvm.icmp "ule" %29, %5 : i32
    %31 = llvm.and %27, %30 : i1
    llvm.cond_br %31, ^bb3, ^bb4
  ^bb3:
    %32 = llvm.getelementptr inbounds|nuw %24[%3, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %33 = llvm.load %32 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %34 = llvm.getelementptr %33[%26] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %35 = llvm.getelementptr %33[%29] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %36 = llvm.load %34 {alignment = 4 : i64} : !llvm.ptr -> i32
    %37 = llvm.getelementptr inbounds|nuw %18[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    llvm.store %36, %37 {alignment = 8 : i64} : i32, !llvm.ptr
    %38 = llvm.load %35 {alignment = 8 : i64} : !llvm.ptr -> f64
    %39 = llvm.getelementptr inbounds|nuw %18[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    llvm.store %38, %39 {alignment = 8 : i64} : f64, !llvm.ptr
    %40 = llvm.add %26, %9 : i32
    llvm.store %40, %25 {alignment = 16 : i64} : i32, !llvm.ptr
    %41 = llvm.add %29, %7 : i32
    llvm.store %41, %28 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5(%18 : !llvm.ptr)
  ^bb4:
    %42 = llvm.getelementptr inbounds|nuw %24[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %43 = llvm.load %42 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %44 = llvm.getelementptr %43[%7] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %44, %42 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb5(%43 : !llvm.ptr)
  ^bb5(%45: !llvm.ptr):
    "llvm.intr.memcpy"(%17, %45, %10) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %19 : !llvm.ptr
    %46 = llvm.getelementptr inbounds %16[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %47 = llvm.getelementptr inbounds|nuw %46[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %48 = llvm.load %47 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %49 = llvm.getelementptr %48[%11] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %49, %47 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    "llvm.intr.memcpy"(%19, %48, %12) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %50 = llvm.getelementptr inbounds|nuw %17[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    %51 = llvm.load %50 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %52 = llvm.getelementptr inbounds|nuw %17[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    %53 = llvm.load %52 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f64
    %54 = llvm.getelementptr inbounds|nuw %19[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.large", (array<4 x i64>)>
    %55 = llvm.getelementptr inbounds %54[%1, %13] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i64>
    %56 = llvm.load %55 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %57 = llvm.call @printf(%14, %51, %53, %56) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, f64, i64) -> i32
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb6:
    %58 = llvm.getelementptr inbounds %16[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %58 : !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(0 : i8) : i8
    %4 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %5 = llvm.mlir.constant(32 : i64) : i64
    %6 = llvm.mlir.addressof @constinit : !llvm.ptr
    %7 = llvm.mlir.constant(4 : i32) : i32
    %8 = llvm.mlir.constant(5.500000e+00 : f64) : f64
    %9 = llvm.mlir.addressof @constinit.1 : !llvm.ptr
    %10 = llvm.mlir.constant(2 : i32) : i32
    %11 = llvm.alloca %0 x !llvm.struct<"struct.small", (i32, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.struct<"struct.large", (array<4 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.struct<"struct.small", (i32, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<"struct.large", (array<4 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.getelementptr inbounds|nuw %11[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    llvm.store %0, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %16 = llvm.getelementptr %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%16, %3, %2) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %17 = llvm.getelementptr inbounds|nuw %11[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    llvm.store %4, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    "llvm.intr.memset"(%12, %3, %5) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %18 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.large", (array<4 x i64>)>
    "llvm.intr.memcpy"(%18, %6, %5) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %19 = llvm.getelementptr inbounds|nuw %13[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    llvm.store %7, %19 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %20 = llvm.getelementptr %13[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%20, %3, %2) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %21 = llvm.getelementptr inbounds|nuw %13[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.small", (i32, f64)>
    llvm.store %8, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    "llvm.intr.memset"(%14, %3, %5) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %22 = llvm.getelementptr inbounds|nuw %14[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.large", (array<4 x i64>)>
    "llvm.intr.memcpy"(%22, %9, %5) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %23 = llvm.getelementptr inbounds|nuw %11[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    %24 = llvm.load %23 {alignment = 8 : i64} : !llvm.ptr -> i32
    %25 = llvm.getelementptr inbounds|nuw %11[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    %26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> f64
    %27 = llvm.getelementptr inbounds|nuw %13[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    %28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i32
    %29 = llvm.getelementptr inbounds|nuw %13[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
    %30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> f64
    llvm.call @show(%10, %24, %26, %12, %28, %30, %14) vararg(!llvm.func<void (i32, ...)>) : (i32, i32, f64, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.large", (array<4 x i64>)>}, i32, f64, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.large", (array<4 x i64>)>}) -> ()
    llvm.return %1 : i32
  }
}
