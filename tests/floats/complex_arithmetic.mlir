// Generated from complex_arithmetic.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.6f %.6f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @ratio(%arg0: f64, %arg1: f64, %arg2: vector<2xf32>) -> !llvm.struct<(f64, f64)> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.getelementptr inbounds|nuw %3[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    llvm.store %arg0, %5 {alignment = 8 : i64} : f64, !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    llvm.store %arg1, %6 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.store %arg2, %4 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %7 = llvm.getelementptr inbounds|nuw %3[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> f64
    %9 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %10 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> f64
    %11 = llvm.getelementptr inbounds|nuw %3[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %12 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> f64
    %13 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %14 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> f64
    %15 = llvm.fmul %8, %12 : f64
    %16 = llvm.fmul %10, %14 : f64
    %17 = llvm.fmul %8, %14 : f64
    %18 = llvm.fmul %10, %12 : f64
    %19 = llvm.fsub %15, %16 : f64
    %20 = llvm.fadd %17, %18 : f64
    %21 = llvm.fcmp "uno" %19, %19 : f64
    llvm.cond_br %21 weights([1, 1048575]), ^bb1, ^bb3(%19, %20 : f64, f64)
  ^bb1:
    %22 = llvm.fcmp "uno" %20, %20 : f64
    llvm.cond_br %22 weights([1, 1048575]), ^bb2, ^bb3(%19, %20 : f64, f64)
  ^bb2:
    %23 = llvm.call @__muldc3(%8, %10, %12, %14) {no_unwind} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
    %24 = llvm.extractvalue %23[0] : !llvm.struct<(f64, f64)>
    %25 = llvm.extractvalue %23[1] : !llvm.struct<(f64, f64)>
    llvm.br ^bb3(%24, %25 : f64, f64)
  ^bb3(%26: f64, %27: f64):
    %28 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %29 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> f32
    %30 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %31 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> f32
    %32 = llvm.fpext %29 : f32 to f64
    %33 = llvm.fpext %31 : f32 to f64
    %34 = llvm.call @__divdc3(%26, %27, %32, %33) {no_unwind} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
    %35 = llvm.extractvalue %34[0] : !llvm.struct<(f64, f64)>
    %36 = llvm.extractvalue %34[1] : !llvm.struct<(f64, f64)>
    %37 = llvm.getelementptr inbounds|nuw %2[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %38 = llvm.getelementptr inbounds|nuw %2[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    llvm.store %35, %37 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.store %36, %38 {alignment = 8 : i64} : f64, !llvm.ptr
    %39 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.struct<(f64, f64)>
    llvm.return %39 : !llvm.struct<(f64, f64)>
  }
  llvm.func @__muldc3(f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.func @__divdc3(f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  llvm.func @square(%arg0: vector<2xf32>) -> vector<2xf32> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %5 = llvm.getelementptr inbounds|nuw %3[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %6 = llvm.load %5 {alignment = 4 : i64} : !llvm.ptr -> f32
    %7 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %8 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> f32
    %9 = llvm.getelementptr inbounds|nuw %3[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %10 = llvm.load %9 {alignment = 4 : i64} : !llvm.ptr -> f32
    %11 = llvm.getelementptr inbounds|nuw %3[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %12 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> f32
    %13 = llvm.fmul %6, %10 : f32
    %14 = llvm.fmul %8, %12 : f32
    %15 = llvm.fmul %6, %12 : f32
    %16 = llvm.fmul %8, %10 : f32
    %17 = llvm.fsub %13, %14 : f32
    %18 = llvm.fadd %15, %16 : f32
    %19 = llvm.fcmp "uno" %17, %17 : f32
    llvm.cond_br %19 weights([1, 1048575]), ^bb1, ^bb3(%17, %18 : f32, f32)
  ^bb1:
    %20 = llvm.fcmp "uno" %18, %18 : f32
    llvm.cond_br %20 weights([1, 1048575]), ^bb2, ^bb3(%17, %18 : f32, f32)
  ^bb2:
    %21 = llvm.call @__mulsc3(%6, %8, %10, %12) {no_unwind} : (f32, f32, f32, f32) -> vector<2xf32>
    llvm.store %21, %4 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %22 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %23 = llvm.load %22 {alignment = 4 : i64} : !llvm.ptr -> f32
    %24 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %25 = llvm.load %24 {alignment = 4 : i64} : !llvm.ptr -> f32
    llvm.br ^bb3(%23, %25 : f32, f32)
  ^bb3(%26: f32, %27: f32):
    %28 = llvm.getelementptr inbounds|nuw %2[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %29 = llvm.getelementptr inbounds|nuw %2[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    llvm.store %26, %28 {alignment = 4 : i64} : f32, !llvm.ptr
    llvm.store %27, %29 {alignment = 4 : i64} : f32, !llvm.ptr
    %30 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
    llvm.return %30 : vector<2xf32>
  }
  llvm.func @__mulsc3(f32, f32, f32, f32) -> vector<2xf32>
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %2 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %4 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %7 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %1, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %18 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %18, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %19 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %20 = llvm.fadd %19, %2 : f64
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %3, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %21 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.store %21, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %22 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %23 = llvm.fadd %22, %4 : f32
    %24 = llvm.getelementptr inbounds|nuw %14[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %25 = llvm.getelementptr inbounds|nuw %14[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    llvm.store %23, %24 {alignment = 4 : i64} : f32, !llvm.ptr
    llvm.store %6, %25 {alignment = 4 : i64} : f32, !llvm.ptr
    %26 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
    %27 = llvm.call @square(%26) : (vector<2xf32>) -> vector<2xf32>
    llvm.store %27, %15 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %28 = llvm.getelementptr inbounds|nuw %15[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %29 = llvm.load %28 {alignment = 4 : i64} : !llvm.ptr -> f32
    %30 = llvm.getelementptr inbounds|nuw %15[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %31 = llvm.load %30 {alignment = 4 : i64} : !llvm.ptr -> f32
    %32 = llvm.getelementptr inbounds|nuw %16[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %33 = llvm.getelementptr inbounds|nuw %16[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    llvm.store %20, %32 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.store %7, %33 {alignment = 8 : i64} : f64, !llvm.ptr
    %34 = llvm.getelementptr inbounds|nuw %16[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> f64
    %36 = llvm.getelementptr inbounds|nuw %16[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> f64
    %38 = llvm.getelementptr inbounds|nuw %17[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    %39 = llvm.getelementptr inbounds|nuw %17[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f32, f32)>
    llvm.store %29, %38 {alignment = 4 : i64} : f32, !llvm.ptr
    llvm.store %31, %39 {alignment = 4 : i64} : f32, !llvm.ptr
    %40 = llvm.load %17 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
    %41 = llvm.call @ratio(%35, %37, %40) : (f64, f64, vector<2xf32>) -> !llvm.struct<(f64, f64)>
    %42 = llvm.extractvalue %41[0] : !llvm.struct<(f64, f64)>
    %43 = llvm.extractvalue %41[1] : !llvm.struct<(f64, f64)>
    %44 = llvm.getelementptr inbounds|nuw %9[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %45 = llvm.getelementptr inbounds|nuw %9[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    llvm.store %42, %44 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.store %43, %45 {alignment = 8 : i64} : f64, !llvm.ptr
    %46 = llvm.getelementptr inbounds|nuw %9[%5, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %47 = llvm.load %46 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %48 = llvm.getelementptr inbounds|nuw %9[%5, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(f64, f64)>
    %49 = llvm.load %48 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %50 = llvm.call @printf(%8, %47, %49) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64) -> i32
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return %5 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
