// Generated from conditional_copy.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "state", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc2, 4>, <#tbaa_type_desc, 8>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc2, offset = 4>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.a() {alignment = 4 : i64, dso_local} : !llvm.struct<(i32, f32, i8, array<3 x i8>)> {
    %0 = llvm.mlir.constant(0 : i8) : i8
    %1 = llvm.mlir.constant(dense<0> : tensor<3xi8>) : !llvm.array<3 x i8>
    %2 = llvm.mlir.constant(97 : i8) : i8
    %3 = llvm.mlir.constant(1.500000e+00 : f32) : f32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.undef : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %9 = llvm.insertvalue %1, %8[3] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    llvm.return %9 : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
  }
  llvm.mlir.global private unnamed_addr constant @__const.main.b() {alignment = 4 : i64, dso_local} : !llvm.struct<(i32, f32, i8, array<3 x i8>)> {
    %0 = llvm.mlir.constant(0 : i8) : i8
    %1 = llvm.mlir.constant(dense<0> : tensor<3xi8>) : !llvm.array<3 x i8>
    %2 = llvm.mlir.constant(98 : i8) : i8
    %3 = llvm.mlir.constant(2.500000e+00 : f32) : f32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.undef : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    %9 = llvm.insertvalue %1, %8[3] : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
    llvm.return %9 : !llvm.struct<(i32, f32, i8, array<3 x i8>)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %g %c %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.a : !llvm.ptr
    %3 = llvm.mlir.constant(12 : i64) : i64
    %4 = llvm.mlir.addressof @__const.main.b : !llvm.ptr
    %5 = llvm.mlir.constant(5 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.struct<"struct.state", (i32, f32, i8)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.struct<"struct.state", (i32, f32, i8)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.struct<"struct.state", (i32, f32, i8)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    "llvm.intr.memcpy"(%11, %2, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %12 : !llvm.ptr
    "llvm.intr.memcpy"(%12, %4, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %1, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %17 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %5, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %18 = llvm.load volatile %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %18, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %19 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %20 = llvm.icmp "slt" %17, %19 : i32
    llvm.cond_br %20, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.br ^bb8
  ^bb3:
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %21 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %22 = llvm.srem %21, %8 : i32
    %23 = llvm.icmp "ne" %22, %1 : i32
    llvm.cond_br %23, ^bb4, ^bb5
  ^bb4:
    "llvm.intr.memcpy"(%16, %11, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb6
  ^bb5:
    "llvm.intr.memcpy"(%16, %12, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb6
  ^bb6:
    %24 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.getelementptr inbounds|nuw %16[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %26 = llvm.load %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %27 = llvm.add %26, %24 overflow<nsw> : i32
    llvm.store %27, %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    "llvm.intr.memcpy"(%12, %11, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memcpy"(%11, %16, %3) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %28 = llvm.getelementptr inbounds|nuw %11[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %29 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %30 = llvm.fmul %29, %9 : f32
    llvm.store %30, %28 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb7
  ^bb7:
    %31 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.add %31, %0 overflow<nsw> : i32
    llvm.store %32, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb8:
    %33 = llvm.getelementptr inbounds|nuw %11[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %34 = llvm.load %33 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %35 = llvm.getelementptr inbounds|nuw %11[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %36 = llvm.load %35 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %37 = llvm.fpext %36 : f32 to f64
    %38 = llvm.getelementptr inbounds|nuw %11[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %39 = llvm.load %38 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i8
    %40 = llvm.sext %39 : i8 to i32
    %41 = llvm.getelementptr inbounds|nuw %12[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.state", (i32, f32, i8)>
    %42 = llvm.load %41 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %43 = llvm.call @printf(%7, %34, %37, %40, %42) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, f64, i32, i32) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %44 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %44 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
