// passes: simplify
// Shifts and masks that only move bytes become a swap or one load.
llvm.func @swap(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(24 : i32) : i32
  %1 = llvm.mlir.constant(8 : i32) : i32
  %2 = llvm.mlir.constant(16711680 : i32) : i32
  %3 = llvm.mlir.constant(65280 : i32) : i32
  %4 = llvm.shl %arg0, %0 : i32
  %5 = llvm.shl %arg0, %1 : i32
  %6 = llvm.and %5, %2 : i32
  %7 = llvm.lshr %arg0, %1 : i32
  %8 = llvm.and %7, %3 : i32
  %9 = llvm.lshr %arg0, %0 : i32
  %10 = llvm.or %4, %6 : i32
  %11 = llvm.or %10, %8 : i32
  %12 = llvm.or %11, %9 : i32
  llvm.return %12 : i32
}
llvm.func @big_endian(%arg0: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i64) : i64
  %1 = llvm.mlir.constant(8 : i32) : i32
  %2 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
  %3 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %4 = llvm.load %3 {alignment = 1 : i64} : !llvm.ptr -> i8
  %5 = llvm.zext %2 : i8 to i32
  %6 = llvm.zext %4 : i8 to i32
  %7 = llvm.shl %5, %1 : i32
  %8 = llvm.add %7, %6 : i32
  llvm.return %8 : i32
}
llvm.func @written_between(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(9 : i8) : i8
  %1 = llvm.mlir.constant(1 : i64) : i64
  %2 = llvm.mlir.constant(8 : i32) : i32
  %3 = llvm.load %arg0 {alignment = 1 : i64} : !llvm.ptr -> i8
  llvm.store %0, %arg1 {alignment = 1 : i64} : i8, !llvm.ptr
  %4 = llvm.getelementptr %arg0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %5 = llvm.load %4 {alignment = 1 : i64} : !llvm.ptr -> i8
  %6 = llvm.zext %3 : i8 to i32
  %7 = llvm.zext %5 : i8 to i32
  %8 = llvm.shl %7, %2 : i32
  %9 = llvm.or %8, %6 : i32
  llvm.return %9 : i32
}
// ----- after
  llvm.func @swap(%v1: i32) -> i32 {
    %v2 = llvm.intr.bswap(%v1) : (i32) -> i32
    llvm.return %v2 : i32
  }
  llvm.func @big_endian(%v1: !llvm.ptr) -> i32 {
    %v2 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i16
    %v3 = llvm.intr.bswap(%v2) : (i16) -> i16
    %v4 = llvm.zext %v3 : i16 to i32
    llvm.return %v4 : i32
  }
  llvm.func @written_between(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i32 {
    %v12 = llvm.mlir.constant(9 : i8) : i8
    %v13 = llvm.mlir.constant(1 : i64) : i64
    %v14 = llvm.mlir.constant(8 : i32) : i32
    %v3 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.store %v12, %v2 {alignment = 1 : i64} : i8, !llvm.ptr
    %v5 = llvm.getelementptr %v1[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v7 = llvm.zext %v3 : i8 to i32
    %v8 = llvm.zext %v6 : i8 to i32
    %v9 = llvm.shl %v8, %v14 : i32
    %v10 = llvm.or %v9, %v7 : i32
    llvm.return %v10 : i32
  }
