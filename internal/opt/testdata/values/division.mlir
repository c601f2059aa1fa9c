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
// ----- after
  llvm.func @unsigned(%v1: i32) -> i32 {
    %v13 = llvm.mlir.constant(-858993459 : i32) : i32
    %v14 = llvm.mlir.constant(3 : i32) : i32
    %v15 = llvm.mlir.constant(613566757 : i32) : i32
    %v16 = llvm.mlir.constant(1 : i32) : i32
    %v17 = llvm.mlir.constant(2 : i32) : i32
    %v18 = llvm.mlir.constant(7 : i32) : i32
    %t1 = llvm.zext %v1 : i32 to i64
    %t2 = llvm.zext %v13 : i32 to i64
    %t3 = llvm.mul %t1, %t2 : i64
    %t4 = llvm.mlir.constant(32 : i64) : i64
    %t5 = llvm.lshr %t3, %t4 : i64
    %v2 = llvm.trunc %t5 : i64 to i32
    %v3 = llvm.lshr %v2, %v14 : i32
    %t6 = llvm.zext %v1 : i32 to i64
    %t7 = llvm.zext %v15 : i32 to i64
    %t8 = llvm.mul %t6, %t7 : i64
    %t9 = llvm.mlir.constant(32 : i64) : i64
    %t10 = llvm.lshr %t8, %t9 : i64
    %v4 = llvm.trunc %t10 : i64 to i32
    %v5 = llvm.sub %v1, %v4 : i32
    %v6 = llvm.lshr %v5, %v16 : i32
    %v7 = llvm.add %v6, %v4 : i32
    %v8 = llvm.lshr %v7, %v17 : i32
    %v9 = llvm.mul %v8, %v18 : i32
    %v10 = llvm.sub %v1, %v9 : i32
    %v11 = llvm.xor %v3, %v10 : i32
    llvm.return %v11 : i32
  }
  llvm.func @signed(%v1: i64) -> i64 {
    %v12 = llvm.mlir.constant(6148914691236517206 : i64) : i64
    %v13 = llvm.mlir.constant(63 : i64) : i64
    %v14 = llvm.mlir.constant(61 : i64) : i64
    %v15 = llvm.mlir.constant(3 : i64) : i64
    %v16 = llvm.mlir.constant(0 : i64) : i64
    %t1 = llvm.sext %v1 : i64 to i128
    %t2 = llvm.sext %v12 : i64 to i128
    %t3 = llvm.mul %t1, %t2 : i128
    %t4 = llvm.mlir.constant(64 : i128) : i128
    %t5 = llvm.lshr %t3, %t4 : i128
    %v2 = llvm.trunc %t5 : i128 to i64
    %v3 = llvm.lshr %v1, %v13 : i64
    %v4 = llvm.add %v2, %v3 : i64
    %v5 = llvm.ashr %v1, %v13 : i64
    %v6 = llvm.lshr %v5, %v14 : i64
    %v7 = llvm.add %v1, %v6 : i64
    %v8 = llvm.ashr %v7, %v15 : i64
    %v9 = llvm.sub %v16, %v8 : i64
    %v10 = llvm.xor %v4, %v9 : i64
    llvm.return %v10 : i64
  }
