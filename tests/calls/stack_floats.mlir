// Generated from stack_floats.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.2f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @weigh(%arg0: f64, %arg1: f32, %arg2: f64, %arg3: f32, %arg4: f64, %arg5: f32, %arg6: f64, %arg7: f32, %arg8: f32, %arg9: f64, %arg10: f32) -> f64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %2 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(4.000000e+00 : f32) : f32
    %4 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(6.000000e+00 : f32) : f32
    %6 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(8.000000e+00 : f32) : f32
    %8 = llvm.mlir.constant(1.000000e+02 : f32) : f32
    %9 = llvm.mlir.constant(1.000000e+03 : f64) : f64
    %10 = llvm.mlir.constant(1.000000e+04 : f32) : f32
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg1, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %arg2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg3, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %arg4, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg5, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %arg6, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg7, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %arg8, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.store %arg9, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg10, %21 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %22 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %23 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %24 = llvm.fmul %1, %23 : f32
    %25 = llvm.fpext %24 : f32 to f64
    %26 = llvm.fadd %22, %25 : f64
    %27 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %28 = llvm.fmul %2, %27 : f64
    %29 = llvm.fadd %26, %28 : f64
    %30 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %31 = llvm.fmul %3, %30 : f32
    %32 = llvm.fpext %31 : f32 to f64
    %33 = llvm.fadd %29, %32 : f64
    %34 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %35 = llvm.fmul %4, %34 : f64
    %36 = llvm.fadd %33, %35 : f64
    %37 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %38 = llvm.fmul %5, %37 : f32
    %39 = llvm.fpext %38 : f32 to f64
    %40 = llvm.fadd %36, %39 : f64
    %41 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %42 = llvm.fmul %6, %41 : f64
    %43 = llvm.fadd %40, %42 : f64
    %44 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %45 = llvm.fmul %7, %44 : f32
    %46 = llvm.fpext %45 : f32 to f64
    %47 = llvm.fadd %43, %46 : f64
    %48 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %49 = llvm.fmul %8, %48 : f32
    %50 = llvm.fpext %49 : f32 to f64
    %51 = llvm.fadd %47, %50 : f64
    %52 = llvm.load %20 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %53 = llvm.fmul %9, %52 : f64
    %54 = llvm.fadd %51, %53 : f64
    %55 = llvm.load %21 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %56 = llvm.fmul %10, %55 : f32
    %57 = llvm.fpext %56 : f32 to f64
    %58 = llvm.fadd %54, %57 : f64
    llvm.return %58 : f64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(5.000000e-01 : f32) : f32
    %2 = llvm.mlir.constant(2.500000e-01 : f64) : f64
    %3 = llvm.mlir.constant(3.000000e+00 : f32) : f32
    %4 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %6 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(4.000000e+00 : f32) : f32
    %8 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %9 = llvm.mlir.constant(6.000000e+00 : f32) : f32
    %10 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %11 = llvm.mlir.constant(8.000000e+00 : f32) : f32
    %12 = llvm.mlir.addressof @".str" : !llvm.ptr
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %1, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %20 = llvm.load volatile %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.store %20, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %21 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store volatile %2, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %22 = llvm.load volatile %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %22, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %23 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store volatile %3, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %24 = llvm.load volatile %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.store %24, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    %25 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %26 = llvm.call @weigh(%4, %5, %6, %7, %8, %9, %10, %11, %21, %23, %25) : (f64, f32, f64, f32, f64, f32, f64, f32, f32, f64, f32) -> f64
    %27 = llvm.call @printf(%12, %26) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    llvm.return %13 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
