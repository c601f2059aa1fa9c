// passes: sink
// A value moves into the one branch that uses it; a load does not pass a store.
llvm.func @one_branch(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1) -> i32 {
  %0 = llvm.mlir.constant(5 : i32) : i32
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %arg2, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  %2 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.mul %2, %arg2 : i32
  %4 = llvm.xor %arg2, %0 : i32
  llvm.cond_br %arg3, ^bb1, ^bb2
^bb1:
  %5 = llvm.add %3, %1 : i32
  %6 = llvm.add %5, %4 : i32
  llvm.return %6 : i32
^bb2:
  llvm.return %4 : i32
}
// ----- after
  llvm.func @one_branch(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i1) -> i32 {
    %v15 = llvm.mlir.constant(5 : i32) : i32
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v3, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    %v7 = llvm.xor %v3, %v15 : i32
    llvm.cond_br %v4, ^bb2, ^bb3
  ^bb2:
    %v9 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v10 = llvm.mul %v9, %v3 : i32
    %v11 = llvm.add %v10, %v5 : i32
    %v12 = llvm.add %v11, %v7 : i32
    llvm.return %v12 : i32
  ^bb3:
    llvm.return %v7 : i32
  }
