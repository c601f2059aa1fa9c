// passes: simplify
// Constants gather on the right, and idioms become single operations.
llvm.func @constants(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(8 : i32) : i32
  %3 = llvm.mlir.constant(6 : i32) : i32
  %4 = llvm.mlir.constant(7 : i32) : i32
  %5 = llvm.add %0, %arg0 overflow<nsw> : i32
  %6 = llvm.sub %5, %1 overflow<nsw> : i32
  %7 = llvm.mul %6, %2 : i32
  %8 = llvm.mul %3, %4 : i32
  %9 = llvm.xor %7, %8 : i32
  llvm.return %9 : i32
}
llvm.func @known_bits(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(15 : i32) : i32
  %1 = llvm.mlir.constant(4 : i32) : i32
  %2 = llvm.mlir.constant(7 : i32) : i32
  %3 = llvm.mlir.constant(16 : i32) : i32
  %4 = llvm.and %arg0, %0 : i32
  %5 = llvm.shl %arg1, %1 : i32
  %6 = llvm.or %4, %5 : i32
  %7 = llvm.and %6, %2 : i32
  %8 = llvm.sdiv %4, %1 : i32
  %9 = llvm.icmp "ult" %4, %3 : i32
  %10 = llvm.select %9, %7, %arg1 : i1, i32
  %11 = llvm.add %10, %8 : i32
  llvm.return %11 : i32
}
llvm.func @rotate(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(27 : i32) : i32
  %1 = llvm.mlir.constant(5 : i32) : i32
  %2 = llvm.lshr %arg0, %0 : i32
  %3 = llvm.shl %arg0, %1 : i32
  %4 = llvm.or %2, %3 : i32
  llvm.return %4 : i32
}
llvm.func @extremes(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.icmp "slt" %arg0, %arg1 : i32
  %2 = llvm.select %1, %arg0, %arg1 : i1, i32
  %3 = llvm.sub %0, %2 overflow<nsw> : i32
  %4 = llvm.icmp "slt" %2, %0 : i32
  %5 = llvm.select %4, %3, %2 : i1, i32
  llvm.return %5 : i32
}
llvm.func @address(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(8 : i64) : i64
  %2 = llvm.add %arg1, %0 overflow<nsw> : i32
  %3 = llvm.sext %2 : i32 to i64
  %4 = llvm.getelementptr inbounds %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %5 = llvm.getelementptr inbounds %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %6 = llvm.load %5 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %6 : i32
}
