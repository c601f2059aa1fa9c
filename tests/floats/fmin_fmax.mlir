// Generated from fmin_fmax.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: f64, %arg1: f64) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @".str" : !llvm.ptr
    %2 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg1, %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %4 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %5 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %6 = llvm.intr.minnum(%4, %5) : (f64, f64) -> f64
    %7 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %8 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %9 = llvm.intr.maxnum(%7, %8) : (f64, f64) -> f64
    %10 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %11 = llvm.fptrunc %10 : f64 to f32
    %12 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %13 = llvm.fptrunc %12 : f64 to f32
    %14 = llvm.intr.minnum(%11, %13) : (f32, f32) -> f32
    %15 = llvm.fpext %14 : f32 to f64
    %16 = llvm.call @printf(%1, %6, %9, %15) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %4 = llvm.mlir.constant(-3.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %19 = llvm.load volatile %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %19, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %20 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %2, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %21 = llvm.load volatile %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %21, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %22 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%20, %22) : (f64, f64) -> ()
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %3, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %23 = llvm.load volatile %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %23, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %24 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %1, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %25 = llvm.load volatile %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %25, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %26 = llvm.load %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%24, %26) : (f64, f64) -> ()
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %4, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %27 = llvm.load volatile %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %27, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %28 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %5, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %29 = llvm.load volatile %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %29, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %30 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%28, %30) : (f64, f64) -> ()
    llvm.return %6 : i32
  }
}
