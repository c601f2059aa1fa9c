// passes: number
// Loads take their values from earlier accesses, unless something between may write.
llvm.mlir.global external @g(0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @h(0 : i32) {addr_space = 0 : i32} : i32
llvm.func @unknown(!llvm.ptr)
llvm.func @offsets(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i32) -> i32 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  %1 = llvm.mlir.constant(7 : i32) : i32
  %2 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %arg3, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  %3 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %1, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  %4 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.sub %3, %4 : i32
  llvm.return %5 : i32
}
llvm.func @objects(%arg0: !llvm.ptr, %arg1: i32, %arg2: i64) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(3 : i64) : i64
  %2 = llvm.mlir.addressof @g : !llvm.ptr
  %3 = llvm.mlir.constant(2 : i32) : i32
  %4 = llvm.mlir.addressof @h : !llvm.ptr
  %5 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %6 = llvm.and %arg2, %1 : i64
  %7 = llvm.getelementptr %5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %arg1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %3, %4 {alignment = 4 : i64} : i32, !llvm.ptr
  %8 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.call @unknown(%arg0) : (!llvm.ptr) -> ()
  %9 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
  %10 = llvm.load %4 {alignment = 4 : i64} : !llvm.ptr -> i32
  %11 = llvm.add %8, %9 : i32
  %12 = llvm.add %11, %10 : i32
  llvm.return %12 : i32
}
llvm.func @escaped(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
  llvm.store %arg0, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.call @unknown(%1) : (!llvm.ptr) -> ()
  %2 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %2 : i32
}
llvm.func @part(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  llvm.store %arg1, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
  %1 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %2 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %2, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return %2 : i32
}
llvm.func @bulk(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(1 : i8) : i8
  %2 = llvm.mlir.constant(16 : i64) : i64
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%4, %1, %2) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %5 = llvm.getelementptr %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %arg1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
  "llvm.intr.memcpy"(%arg0, %4, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %6 = llvm.getelementptr %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %7 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
  %8 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %9 = llvm.add %7, %8 : i32
  llvm.return %9 : i32
}
llvm.func @joined(%arg0: !llvm.ptr, %arg1: i1, %arg2: i32, %arg3: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(5 : i32) : i32
  llvm.cond_br %arg1, ^bb1, ^bb2
^bb1:
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb3
^bb2:
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %1 : i32
}
llvm.func @partly_redundant(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %2 = llvm.icmp "sgt" %1, %0 : i32
  llvm.cond_br %2, ^bb1, ^bb2
^bb1:
  llvm.call @unknown(%arg1) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  %3 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %3 : i32
}
llvm.func @stored_back(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %1 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return %1 : i32
}
// ----- after
  llvm.func @offsets(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i32) -> i32 {
    %v12 = llvm.mlir.constant(4 : i64) : i64
    %v13 = llvm.mlir.constant(7 : i32) : i32
    %v5 = llvm.getelementptr %v1[%v12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v4, %v5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v13, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    %v9 = llvm.load %v5 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v10 = llvm.sub %v3, %v9 : i32
    llvm.return %v10 : i32
  }
  llvm.func @objects(%v1: !llvm.ptr, %v2: i32, %v3: i64) -> i32 {
    %v16 = llvm.mlir.constant(16 : i64) : i64
    %v17 = llvm.mlir.constant(3 : i64) : i64
    %v18 = llvm.mlir.constant(2 : i64) : i64
    %v19 = llvm.mlir.addressof @g : !llvm.ptr
    %v20 = llvm.mlir.constant(1 : i32) : i32
    %v21 = llvm.mlir.addressof @h : !llvm.ptr
    %v22 = llvm.mlir.constant(2 : i32) : i32
    %v4 = llvm.alloca %v16 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    %v5 = llvm.and %v3, %v17 : i64
    %v6 = llvm.shl %v5, %v18 : i64
    %v7 = llvm.getelementptr %v4[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v2, %v7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v20, %v19 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v22, %v21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @unknown(%v1) : (!llvm.ptr) -> ()
    %v12 = llvm.load %v21 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v13 = llvm.add %v2, %v20 : i32
    %v14 = llvm.add %v13, %v12 : i32
    llvm.return %v14 : i32
  }
  llvm.func @escaped(%v1: i32, %v2: !llvm.ptr) -> i32 {
    %v8 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.alloca %v8 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v1, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @unknown(%v3) : (!llvm.ptr) -> ()
    %v6 = llvm.load %v3 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v6 : i32
  }
  llvm.func @part(%v1: !llvm.ptr, %v2: i64, %v3: !llvm.ptr) -> i32 {
    %v10 = llvm.mlir.constant(4 : i64) : i64
    %v11 = llvm.mlir.constant(32 : i64) : i64
    llvm.store %v2, %v1 {alignment = 8 : i64} : i64, !llvm.ptr
    %v5 = llvm.getelementptr %v1[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.lshr %v2, %v11 : i64
    %v7 = llvm.trunc %v6 : i64 to i32
    llvm.store %v7, %v5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v7 : i32
  }
  llvm.func @bulk(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v10 = llvm.mlir.constant(16 : i64) : i64
    %v11 = llvm.mlir.constant(1 : i8) : i8
    %v12 = llvm.mlir.constant(8 : i64) : i64
    %v13 = llvm.mlir.constant(16843009 : i32) : i32
    %v3 = llvm.alloca %v10 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    "llvm.intr.memset"(%v3, %v11, %v10) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %v5 = llvm.getelementptr %v3[%v12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v2, %v5 {alignment = 4 : i64} : i32, !llvm.ptr
    "llvm.intr.memcpy"(%v1, %v3, %v10) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %v8 = llvm.add %v2, %v13 : i32
    llvm.return %v8 : i32
  }
  llvm.func @joined(%v1: !llvm.ptr, %v2: i1, %v3: i32, %v4: !llvm.ptr) -> i32 {
    %v12 = llvm.mlir.constant(5 : i32) : i32
    llvm.cond_br %v2, ^bb2, ^bb3
  ^bb2:
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb4(%v3 : i32)
  ^bb3:
    llvm.store %v12, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb4(%v12 : i32)
  ^bb4(%v10: i32):
    llvm.return %v10 : i32
  }
  llvm.func @partly_redundant(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i32 {
    %v11 = llvm.mlir.constant(3 : i32) : i32
    %v3 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v4 = llvm.icmp "sgt" %v3, %v11 : i32
    llvm.cond_br %v4, ^bb2, ^bb3(%v3 : i32)
  ^bb2:
    llvm.call @unknown(%v2) : (!llvm.ptr) -> ()
    %v7 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb3(%v7 : i32)
  ^bb3(%v9: i32):
    llvm.return %v9 : i32
  }
  llvm.func @stored_back(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i32 {
    %v3 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v4 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v4, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v3, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v4 : i32
  }
