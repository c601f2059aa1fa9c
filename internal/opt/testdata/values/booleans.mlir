// passes: simplify
// The chains of extensions and tests that Clang writes for conditions.
llvm.func @narrow_compare(%arg0: i8, %arg1: i8) -> i32 {
  %0 = llvm.mlir.constant(48 : i32) : i32
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(true) : i1
  %3 = llvm.zext %arg0 : i8 to i32
  %4 = llvm.icmp "sge" %3, %0 : i32
  %5 = llvm.zext %4 : i1 to i32
  %6 = llvm.icmp "ne" %5, %1 : i32
  %7 = llvm.xor %6, %2 : i1
  %8 = llvm.zext %arg1 : i8 to i32
  %9 = llvm.icmp "eq" %3, %8 : i32
  %10 = llvm.or %7, %9 : i1
  %11 = llvm.zext %10 : i1 to i32
  llvm.return %11 : i32
}
llvm.func @range_test(%arg0: i32) -> i1 {
  %0 = llvm.mlir.constant(2 : i32) : i32
  %1 = llvm.mlir.constant(9 : i32) : i32
  %2 = llvm.mlir.constant(false) : i1
  %3 = llvm.icmp "sge" %arg0, %0 : i32
  %4 = llvm.icmp "sle" %arg0, %1 : i32
  %5 = llvm.select %3, %4, %2 : i1, i1
  llvm.return %5 : i1
}
llvm.func @byte_arithmetic(%arg0: i8, %arg1: i8) -> i8 {
  %0 = llvm.zext %arg0 : i8 to i32
  %1 = llvm.zext %arg1 : i8 to i32
  %2 = llvm.add %0, %1 overflow<nsw> : i32
  %3 = llvm.trunc %2 : i32 to i8
  llvm.return %3 : i8
}
// ----- after
  llvm.func @narrow_compare(%v1: i8, %v2: i8) -> i32 {
    %v8 = llvm.mlir.constant(48 : i8) : i8
    %v3 = llvm.icmp "ult" %v1, %v8 : i8
    %v4 = llvm.icmp "eq" %v1, %v2 : i8
    %v5 = llvm.or %v3, %v4 : i1
    %v6 = llvm.zext %v5 : i1 to i32
    llvm.return %v6 : i32
  }
  llvm.func @range_test(%v1: i32) -> i1 {
    %v5 = llvm.mlir.constant(-2 : i32) : i32
    %v6 = llvm.mlir.constant(8 : i32) : i32
    %v2 = llvm.add %v1, %v5 : i32
    %v3 = llvm.icmp "ult" %v2, %v6 : i32
    llvm.return %v3 : i1
  }
  llvm.func @byte_arithmetic(%v1: i8, %v2: i8) -> i8 {
    %v3 = llvm.add %v1, %v2 : i8
    llvm.return %v3 : i8
  }
