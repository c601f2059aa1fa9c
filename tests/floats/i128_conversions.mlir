// Generated from i128_conversions.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%lx %lx %lx %.17g %.9g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-1.000000e+30 : f64) : f64
    %2 = llvm.mlir.constant(3.000000e+38 : f32) : f32
    %3 = llvm.mlir.constant(64 : i128) : i128
    %4 = llvm.mlir.constant(12345 : i128) : i128
    %5 = llvm.mlir.constant(7 : i128) : i128
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %1, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %14 = llvm.load volatile %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %14, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %15 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %16 = llvm.fptosi %15 : f64 to i128
    llvm.store %16, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : i128, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %2, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    %17 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    llvm.store %17, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %18 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %19 = llvm.fptoui %18 : f32 to i128
    llvm.store %19, %11 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : i128, !llvm.ptr
    %20 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i128
    %21 = llvm.ashr %20, %3 : i128
    %22 = llvm.trunc %21 : i128 to i64
    %23 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i128
    %24 = llvm.trunc %23 : i128 to i64
    %25 = llvm.load %11 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i128
    %26 = llvm.lshr %25, %3 : i128
    %27 = llvm.trunc %26 : i128 to i64
    %28 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i128
    %29 = llvm.add %28, %4 overflow<nsw> : i128
    %30 = llvm.sitofp %29 : i128 to f64
    %31 = llvm.load %11 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i128
    %32 = llvm.udiv %31, %5 : i128
    %33 = llvm.uitofp %32 : i128 to f32
    %34 = llvm.fpext %33 : f32 to f64
    %35 = llvm.call @printf(%6, %22, %24, %27, %30, %34) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64, f64, f64) -> i32
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.return %7 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
