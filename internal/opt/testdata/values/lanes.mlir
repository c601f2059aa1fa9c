// passes: simplify
// Vectors built lane by lane, and a comparison of a few bytes.
llvm.func @memcmp(!llvm.ptr, !llvm.ptr, i64) -> i32
llvm.func @splat(%arg0: i32) -> vector<4xi32> {
  %0 = llvm.mlir.poison : vector<4xi32>
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.mlir.constant(1 : i32) : i32
  %3 = llvm.mlir.constant(2 : i32) : i32
  %4 = llvm.mlir.constant(3 : i32) : i32
  %5 = llvm.insertelement %arg0, %0[%1 : i32] : vector<4xi32>
  %6 = llvm.insertelement %arg0, %5[%2 : i32] : vector<4xi32>
  %7 = llvm.insertelement %arg0, %6[%3 : i32] : vector<4xi32>
  %8 = llvm.insertelement %arg0, %7[%4 : i32] : vector<4xi32>
  %9 = llvm.shufflevector %8, %8 [1, 0, 7, 2] : vector<4xi32> 
  llvm.return %9 : vector<4xi32>
}
llvm.func @lane(%arg0: vector<4xi32>, %arg1: vector<4xi32>) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.shufflevector %arg0, %arg1 [1, 6] : vector<4xi32> 
  %2 = llvm.extractelement %1[%0 : i32] : vector<2xi32>
  llvm.return %2 : i32
}
llvm.func @order(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(11 : i64) : i64
  %1 = llvm.call @memcmp(%arg0, %arg1, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
  llvm.return %1 : i32
}
llvm.func @equality(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i1 {
  %0 = llvm.mlir.constant(5 : i64) : i64
  %1 = llvm.mlir.constant(0 : i32) : i32
  %2 = llvm.call @memcmp(%arg0, %arg1, %0) : (!llvm.ptr, !llvm.ptr, i64) -> i32
  %3 = llvm.icmp "eq" %2, %1 : i32
  llvm.return %3 : i1
}
// ----- after
  llvm.func @splat(%v1: i32) -> vector<4xi32> {
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v1, %t1[%t2 : i32] : vector<4xi32>
    %v2 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    llvm.return %v2 : vector<4xi32>
  }
  llvm.func @lane(%v1: vector<4xi32>, %v2: vector<4xi32>) -> i32 {
    %v5 = llvm.mlir.constant(2 : i64) : i64
    %v3 = llvm.extractelement %v2[%v5 : i64] : vector<4xi32>
    llvm.return %v3 : i32
  }
  llvm.func @order(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i32 {
    %v22 = llvm.mlir.constant(3 : i64) : i64
    %v3 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v4 = llvm.intr.bswap(%v3) : (i64) -> i64
    %v5 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v6 = llvm.intr.bswap(%v5) : (i64) -> i64
    %v7 = llvm.icmp "ne" %v3, %v5 : i64
    %v8 = llvm.getelementptr %v1[%v22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v10 = llvm.intr.bswap(%v9) : (i64) -> i64
    %v11 = llvm.select %v7, %v4, %v10 : i1, i64
    %v12 = llvm.getelementptr %v2[%v22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v13 = llvm.load %v12 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v14 = llvm.intr.bswap(%v13) : (i64) -> i64
    %v15 = llvm.select %v7, %v6, %v14 : i1, i64
    %v16 = llvm.icmp "ugt" %v11, %v15 : i64
    %v17 = llvm.icmp "ult" %v11, %v15 : i64
    %v18 = llvm.zext %v16 : i1 to i32
    %v19 = llvm.zext %v17 : i1 to i32
    %v20 = llvm.sub %v18, %v19 : i32
    llvm.return %v20 : i32
  }
  llvm.func @equality(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i1 {
    %v13 = llvm.mlir.constant(1 : i64) : i64
    %v14 = llvm.mlir.constant(false) : i1
    %v3 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v4 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v5 = llvm.getelementptr %v1[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v7 = llvm.getelementptr %v2[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v8 = llvm.load %v7 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v9 = llvm.icmp "eq" %v3, %v4 : i32
    %v10 = llvm.icmp "eq" %v6, %v8 : i32
    %v11 = llvm.select %v9, %v10, %v14 : i1, i1
    llvm.return %v11 : i1
  }
