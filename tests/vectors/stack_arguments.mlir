// Generated from stack_arguments.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @last(%arg0: vector<2xf64>, %arg1: vector<2xf64>, %arg2: vector<2xf64>, %arg3: vector<2xf64>, %arg4: vector<2xf64>, %arg5: vector<2xf64>, %arg6: vector<2xf64>, %arg7: vector<2xf64>, %arg8: vector<2xf64>, %arg9: vector<2xf64>) -> vector<2xf64> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(dense<1.000000e+01> : vector<2xf64>) : vector<2xf64>
    %2 = llvm.mlir.constant(dense<1.000000e+02> : vector<2xf64>) : vector<2xf64>
    %3 = llvm.mlir.constant(dense<1.000000e+03> : vector<2xf64>) : vector<2xf64>
    %4 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg1, %5 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg2, %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg3, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg4, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg5, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg6, %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg7, %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg8, %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.store %arg9, %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    %14 = llvm.load %4 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %15 = llvm.load %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %16 = llvm.fmul %15, %1 : vector<2xf64>
    %17 = llvm.fadd %14, %16 : vector<2xf64>
    %18 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %19 = llvm.fmul %18, %2 : vector<2xf64>
    %20 = llvm.fadd %17, %19 : vector<2xf64>
    %21 = llvm.load %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %22 = llvm.fmul %21, %3 : vector<2xf64>
    %23 = llvm.fadd %20, %22 : vector<2xf64>
    llvm.return %23 : vector<2xf64>
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %2 = llvm.mlir.poison : vector<2xf64>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(dense<1.000000e+00> : vector<2xf64>) : vector<2xf64>
    %6 = llvm.mlir.constant(dense<2.000000e+00> : vector<2xf64>) : vector<2xf64>
    %7 = llvm.mlir.constant(dense<3.000000e+00> : vector<2xf64>) : vector<2xf64>
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x vector<2xf64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %1, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    %13 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.store %13, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %14 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %15 = llvm.insertelement %14, %2[%3 : i32] : vector<2xf64>
    %16 = llvm.insertelement %4, %15[%0 : i32] : vector<2xf64>
    llvm.store %16, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %17 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %18 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %19 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %20 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %21 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %22 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %23 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %24 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %25 = llvm.fadd %24, %5 : vector<2xf64>
    %26 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %27 = llvm.fadd %26, %6 : vector<2xf64>
    %28 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %29 = llvm.fadd %28, %7 : vector<2xf64>
    %30 = llvm.call @last(%17, %18, %19, %20, %21, %22, %23, %25, %27, %29) : (vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    llvm.store %30, %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xf64>, !llvm.ptr
    %31 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %32 = llvm.extractelement %31[%3 : i32] : vector<2xf64>
    %33 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xf64>
    %34 = llvm.extractelement %33[%0 : i32] : vector<2xf64>
    %35 = llvm.call @printf(%8, %32, %34) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
