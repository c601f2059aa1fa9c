// Generated from printf_floats.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.0f %.0f %.2f %.20f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%e %g %g %g %.0f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str" : !llvm.ptr
    %1 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %2 = llvm.mlir.constant(1.500000e+00 : f64) : f64
    %3 = llvm.mlir.constant(2.675000e+00 : f64) : f64
    %4 = llvm.mlir.constant(1.000000e-01 : f64) : f64
    %5 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %6 = llvm.mlir.constant(12345.678 : f64) : f64
    %7 = llvm.mlir.constant(1.000000e-05 : f64) : f64
    %8 = llvm.mlir.constant(1.000000e+05 : f64) : f64
    %9 = llvm.mlir.constant(1.000000e+06 : f64) : f64
    %10 = llvm.mlir.constant(9.9999999999999991E+22 : f64) : f64
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.call @printf(%0, %1, %2, %3, %4) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64) -> i32
    %13 = llvm.call @printf(%5, %6, %7, %8, %9, %10) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64) -> i32
    llvm.return %11 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
