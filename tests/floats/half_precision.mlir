// Generated from half_precision.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "_Float16", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %.8f %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2.048000e+03 : f32) : f32
    %2 = llvm.mlir.constant(1.000000e-01 : f64) : f64
    %3 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x f16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : f32, !llvm.ptr
    %14 = llvm.load volatile %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f32
    llvm.store %14, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %15 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f32
    %16 = llvm.fptrunc %15 : f32 to f16
    llvm.store %16, %6 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : f16, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %2, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    %17 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    llvm.store %17, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %18 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %19 = llvm.fptrunc %18 : f64 to f16
    llvm.store %19, %9 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : f16, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %20 = llvm.load %6 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %21 = llvm.fpext %20 : f16 to f32
    %22 = llvm.fadd %21, %3 : f32
    %23 = llvm.fptrunc %22 : f32 to f16
    llvm.store %23, %12 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : f16, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    %24 = llvm.load %6 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %25 = llvm.fpext %24 : f16 to f32
    %26 = llvm.load %6 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %27 = llvm.fpext %26 : f16 to f32
    %28 = llvm.fmul %25, %27 : f32
    %29 = llvm.fptrunc %28 : f32 to f16
    llvm.store %29, %13 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : f16, !llvm.ptr
    %30 = llvm.load %12 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %31 = llvm.fpext %30 : f16 to f64
    %32 = llvm.load %13 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %33 = llvm.fpext %32 : f16 to f64
    %34 = llvm.load %9 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %35 = llvm.fpext %34 : f16 to f64
    %36 = llvm.load %9 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %37 = llvm.load %6 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f16
    %38 = llvm.fcmp "olt" %36, %37 : f16
    %39 = llvm.zext %38 : i1 to i32
    %40 = llvm.call @printf(%4, %31, %33, %35, %39) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, i32) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
