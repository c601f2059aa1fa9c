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
// ----- after
  llvm.func @constants(%v1: i32) -> i32 {
    %v6 = llvm.mlir.constant(2 : i32) : i32
    %v7 = llvm.mlir.constant(3 : i32) : i32
    %v8 = llvm.mlir.constant(42 : i32) : i32
    %v2 = llvm.add %v1, %v6 overflow<nsw> : i32
    %v3 = llvm.shl %v2, %v7 : i32
    %v4 = llvm.xor %v3, %v8 : i32
    llvm.return %v4 : i32
  }
  llvm.func @known_bits(%v1: i32, %v2: i32) -> i32 {
    %v8 = llvm.mlir.constant(15 : i32) : i32
    %v9 = llvm.mlir.constant(7 : i32) : i32
    %v10 = llvm.mlir.constant(2 : i32) : i32
    %v3 = llvm.and %v1, %v8 : i32
    %v4 = llvm.and %v1, %v9 : i32
    %v5 = llvm.lshr %v3, %v10 : i32
    %v6 = llvm.add %v4, %v5 : i32
    llvm.return %v6 : i32
  }
  llvm.func @rotate(%v1: i32) -> i32 {
    %v4 = llvm.mlir.constant(5 : i32) : i32
    %v2 = llvm.intr.fshl(%v1, %v1, %v4) : (i32, i32, i32) -> i32
    llvm.return %v2 : i32
  }
  llvm.func @extremes(%v1: i32, %v2: i32) -> i32 {
    %v3 = llvm.intr.smin(%v1, %v2) : (i32, i32) -> i32
    %v4 = "llvm.intr.abs"(%v3) <{is_int_min_poison = false}> : (i32) -> i32
    llvm.return %v4 : i32
  }
  llvm.func @address(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v9 = llvm.mlir.constant(2 : i64) : i64
    %v10 = llvm.mlir.constant(12 : i64) : i64
    %v3 = llvm.sext %v2 : i32 to i64
    %v4 = llvm.shl %v3, %v9 : i64
    %v5 = llvm.getelementptr %v1[%v4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.getelementptr %v5[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v7 = llvm.load %v6 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v7 : i32
  }
