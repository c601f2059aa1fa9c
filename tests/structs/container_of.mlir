// Generated from container_of.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 _ZTS4link", members = {<#tbaa_type_desc3, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 _ZTS4task", members = {<#tbaa_type_desc3, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "link", members = {<#tbaa_type_desc4, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "task", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc2, 8>, <#tbaa_type_desc6, 16>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc2, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.b() {alignment = 8 : i64, dso_local} : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)> {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.struct<"struct.link", (ptr)>
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(dense<0> : tensor<4xi8>) : !llvm.array<4 x i8>
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %6 = llvm.mlir.undef : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
    %7 = llvm.insertvalue %5, %6[0] : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
    %8 = llvm.insertvalue %4, %7[1] : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
    %9 = llvm.insertvalue %3, %8[2] : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
    %10 = llvm.insertvalue %1, %9[3] : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
    llvm.return %10 : !llvm.struct<(f64, i32, array<4 x i8>, struct<"struct.link", (ptr)>)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.b : !llvm.ptr
    %3 = llvm.mlir.constant(24 : i64) : i64
    %4 = llvm.mlir.constant(1.500000e+00 : f64) : f64
    %5 = llvm.mlir.constant(12 : i64) : i64
    %6 = llvm.mlir.constant(0 : i8) : i8
    %7 = llvm.mlir.constant(4 : i64) : i64
    %8 = llvm.mlir.constant(2 : i32) : i32
    %9 = llvm.mlir.zero : !llvm.ptr
    %10 = llvm.mlir.constant(-16 : i64) : i64
    %11 = llvm.mlir.addressof @".str" : !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    "llvm.intr.memcpy"(%13, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %14 : !llvm.ptr
    %19 = llvm.getelementptr inbounds|nuw %14[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    llvm.store %4, %19 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    %20 = llvm.getelementptr inbounds|nuw %14[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    llvm.store %0, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : i32, !llvm.ptr
    %21 = llvm.getelementptr %14[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%21, %6, %7) <{arg_attrs = [{llvm.align = 4 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %22 = llvm.getelementptr inbounds|nuw %14[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    %23 = llvm.getelementptr inbounds|nuw %22[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.link", (ptr)>
    %24 = llvm.getelementptr inbounds|nuw %13[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    llvm.store %24, %23 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %25 = llvm.getelementptr inbounds|nuw %14[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    llvm.store volatile %25, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    %26 = llvm.load volatile %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    llvm.store %26, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %27 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    llvm.store %27, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %28 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %29 = llvm.icmp "ne" %28, %9 : !llvm.ptr
    llvm.cond_br %29, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %18 : !llvm.ptr
    %30 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %31 = llvm.getelementptr inbounds %30[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %31, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %32 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %33 = llvm.getelementptr inbounds|nuw %32[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    %34 = llvm.load %33 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
    %35 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %36 = llvm.getelementptr inbounds|nuw %35[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.task", (f64, i32, struct<"struct.link", (ptr)>)>
    %37 = llvm.load %36 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f64
    %38 = llvm.call @printf(%11, %34, %37) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, f64) -> i32
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %39 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %40 = llvm.getelementptr inbounds|nuw %39[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.link", (ptr)>
    %41 = llvm.load %40 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %41, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %42 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %42 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
