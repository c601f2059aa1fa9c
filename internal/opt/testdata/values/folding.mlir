// passes: simplify
// Constants fold at any width and format, except where the result is a NaN.
llvm.mlir.global internal constant @table(dense<[1, 2, 3, 4]> : tensor<4xi16>) {addr_space = 0 : i32, dso_local} : !llvm.array<4 x i16>
llvm.mlir.global private constant @text("hello\00") {addr_space = 0 : i32, dso_local}
llvm.func @strlen(!llvm.ptr) -> i64
llvm.func @memcmp(!llvm.ptr, !llvm.ptr, i64) -> i32
llvm.func @wide() -> i64 {
  %0 = llvm.mlir.constant(3 : i128) : i128
  %1 = llvm.mlir.constant(100 : i128) : i128
  %2 = llvm.mlir.constant(7 : i128) : i128
  %3 = llvm.mlir.constant(64 : i128) : i128
  %4 = llvm.shl %0, %1 : i128
  %5 = llvm.udiv %4, %2 : i128
  %6 = llvm.lshr %5, %3 : i128
  %7 = llvm.trunc %6 : i128 to i64
  llvm.return %7 : i64
}
llvm.func @floats(%arg0: f64, %arg1: !llvm.ptr) -> f64 {
  %0 = llvm.mlir.constant(1.000000e+00 : f64) : f64
  %1 = llvm.mlir.constant(4.000000e+00 : f64) : f64
  %2 = llvm.mlir.constant(3.000000e+00 : f64) : f64
  %3 = llvm.mlir.constant(0.000000e+00 : f64) : f64
  %4 = llvm.fdiv %0, %1 : f64
  %5 = llvm.fdiv %arg0, %4 : f64
  %6 = llvm.fdiv %5, %2 : f64
  %7 = llvm.fadd %6, %3 : f64
  %8 = llvm.fdiv %3, %3 : f64
  llvm.store %8, %arg1 {alignment = 8 : i64} : f64, !llvm.ptr
  llvm.return %7 : f64
}
llvm.func @globals(%arg0: i64) -> i64 {
  %0 = llvm.mlir.addressof @table : !llvm.ptr
  %1 = llvm.mlir.constant(4 : i64) : i64
  %2 = llvm.mlir.addressof @text : !llvm.ptr
  %3 = llvm.getelementptr %0[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %4 = llvm.load %3 {alignment = 2 : i64} : !llvm.ptr -> i16
  %5 = llvm.zext %4 : i16 to i64
  %6 = llvm.call @strlen(%2) : (!llvm.ptr) -> i64
  %7 = llvm.add %5, %6 : i64
  %8 = llvm.mul %arg0, %7 : i64
  llvm.return %8 : i64
}
llvm.func @short_memcmp(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i1 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.call @memcmp(%arg0, %arg1, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
  %3 = llvm.icmp "eq" %2, %1 : i32
  llvm.return %3 : i1
}
// ----- after
  llvm.func @wide() -> i64 {
    %v2 = llvm.mlir.constant(29451204315 : i64) : i64
    llvm.return %v2 : i64
  }
  llvm.func @floats(%v1: f64, %v2: !llvm.ptr) -> f64 {
    %v9 = llvm.mlir.constant(4.0 : f64) : f64
    %v10 = llvm.mlir.constant(3.0 : f64) : f64
    %v11 = llvm.mlir.constant(0.0 : f64) : f64
    %v3 = llvm.fmul %v1, %v9 : f64
    %v4 = llvm.fdiv %v3, %v10 : f64
    %v5 = llvm.fadd %v4, %v11 : f64
    %v6 = llvm.fdiv %v11, %v11 : f64
    llvm.store %v6, %v2 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.return %v5 : f64
  }
  llvm.func @globals(%v1: i64) -> i64 {
    %v4 = llvm.mlir.constant(3 : i64) : i64
    %v2 = llvm.shl %v1, %v4 : i64
    llvm.return %v2 : i64
  }
  llvm.func @short_memcmp(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i1 {
    %v3 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v4 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v5 = llvm.icmp "eq" %v3, %v4 : i32
    llvm.return %v5 : i1
  }
