// passes: reduce
// Division by a constant multiplies and shifts.
llvm.func @unsigned(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(10 : i32) : i32
  %1 = llvm.mlir.constant(7 : i32) : i32
  %2 = llvm.udiv %arg0, %0 : i32
  %3 = llvm.urem %arg0, %1 : i32
  %4 = llvm.xor %2, %3 : i32
  llvm.return %4 : i32
}
llvm.func @signed(%arg0: i64) -> i64 {
  %0 = llvm.mlir.constant(3 : i64) : i64
  %1 = llvm.mlir.constant(-8 : i64) : i64
  %2 = llvm.sdiv %arg0, %0 : i64
  %3 = llvm.sdiv %arg0, %1 : i64
  %4 = llvm.xor %2, %3 : i64
  llvm.return %4 : i64
}
