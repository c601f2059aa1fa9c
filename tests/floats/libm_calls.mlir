// Generated from libm_calls.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.12f %.12f %.12f %.12f %g %.5f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(7.500000e-01 : f64) : f64
    %2 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %3 = llvm.mlir.constant(-1.000000e+01 : f64) : f64
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %9 = llvm.load volatile %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %9, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %10 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %10, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %11 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %12 = llvm.call @sin(%11) {no_unwind, tbaa = [#tbaa_tag1]} : (f64) -> f64
    %13 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %14 = llvm.call @exp(%13) {no_unwind, tbaa = [#tbaa_tag1]} : (f64) -> f64
    %15 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %16 = llvm.call @log(%15) {no_unwind, tbaa = [#tbaa_tag1]} : (f64) -> f64
    %17 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %18 = llvm.call @pow(%17, %2) {no_unwind, tbaa = [#tbaa_tag1]} : (f64, f64) -> f64
    %19 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %20 = llvm.call @fmod(%3, %19) {no_unwind, tbaa = [#tbaa_tag1]} : (f64, f64) -> f64
    %21 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %22 = llvm.fptrunc %21 : f64 to f32
    %23 = llvm.call @cosf(%22) {no_unwind, tbaa = [#tbaa_tag1]} : (f32) -> f32
    %24 = llvm.fpext %23 : f32 to f64
    %25 = llvm.call @printf(%4, %12, %14, %16, %18, %20, %24) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64, f64) -> i32
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @sin(f64) -> f64 attributes {no_unwind}
  llvm.func @exp(f64) -> f64 attributes {no_unwind}
  llvm.func @log(f64) -> f64 attributes {no_unwind}
  llvm.func @pow(f64, f64) -> f64 attributes {no_unwind}
  llvm.func @fmod(f64, f64) -> f64 attributes {no_unwind}
  llvm.func @cosf(f32) -> f32 attributes {no_unwind}
}
