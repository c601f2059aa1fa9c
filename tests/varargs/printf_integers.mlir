// Generated from printf_integers.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("[%5d|%-5d|%05d|%+d|%.3d|%*d]\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("[%hhd|%hu|%#x|%#o|%lX|%lld|%%|%.2s]\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("abc\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str" : !llvm.ptr
    %1 = llvm.mlir.constant(42 : i32) : i32
    %2 = llvm.mlir.constant(-42 : i32) : i32
    %3 = llvm.mlir.constant(7 : i32) : i32
    %4 = llvm.mlir.constant(-4 : i32) : i32
    %5 = llvm.mlir.constant(1 : i32) : i32
    %6 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %7 = llvm.mlir.constant(200 : i32) : i32
    %8 = llvm.mlir.constant(70000 : i32) : i32
    %9 = llvm.mlir.constant(255 : i32) : i32
    %10 = llvm.mlir.constant(8 : i32) : i32
    %11 = llvm.mlir.constant(-1 : i64) : i64
    %12 = llvm.mlir.constant(-9223372036854775808 : i64) : i64
    %13 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.call @printf(%0, %1, %1, %2, %1, %3, %4, %5) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32, i32, i32) -> i32
    %16 = llvm.call @printf(%6, %7, %8, %9, %10, %11, %12, %13) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i64, i64, !llvm.ptr) -> i32
    llvm.return %14 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
