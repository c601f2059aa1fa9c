// passes: dead-stores
// A store goes if it is overwritten or its slot ends before anything may read it.
llvm.func @unknown(!llvm.ptr)
llvm.func @overwritten(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1) -> i32 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(3 : i64) : i64
  %3 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  %4 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.cond_br %arg3, ^bb1, ^bb2
^bb1:
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return %4 : i32
^bb2:
  llvm.store %2, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
  %5 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %0, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
  llvm.return %5 : i32
}
llvm.func @one_path(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i1) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(5 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.cond_br %arg2, ^bb1, ^bb2
^bb1:
  llvm.store %2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb2
^bb2:
  llvm.return
}
llvm.func @slots(%arg0: i32, %arg1: i64, %arg2: !llvm.ptr) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(3 : i64) : i64
  %2 = llvm.mlir.constant(0 : i32) : i32
  %3 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %4 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %5 = llvm.and %arg1, %1 : i64
  %6 = llvm.getelementptr %3[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %arg0, %6 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %arg0, %4 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.call @unknown(%4) : (!llvm.ptr) -> ()
  llvm.store %2, %4 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %arg0, %arg2 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}
// ----- after
  llvm.func @overwritten(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i1) -> i32 {
    %v14 = llvm.mlir.constant(4 : i64) : i64
    %v15 = llvm.mlir.constant(3 : i64) : i64
    %v5 = llvm.getelementptr %v1[%v14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.cond_br %v4, ^bb2, ^bb3
  ^bb2:
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v6 : i32
  ^bb3:
    llvm.store %v15, %v1 {alignment = 8 : i64} : i64, !llvm.ptr
    %v11 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v14, %v1 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.return %v11 : i32
  }
  llvm.func @one_path(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i1) {
    %v9 = llvm.mlir.constant(5 : i32) : i32
    %v10 = llvm.mlir.constant(2 : i32) : i32
    llvm.store %v9, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.cond_br %v3, ^bb2, ^bb3
  ^bb2:
    llvm.store %v10, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @slots(%v1: i32, %v2: i64, %v3: !llvm.ptr) {
    %v9 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.alloca %v9 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v1, %v4 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @unknown(%v4) : (!llvm.ptr) -> ()
    llvm.store %v1, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
