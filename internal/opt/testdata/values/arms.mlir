// passes: arms
// What both arms start with moves above the branch, but not past a store.
llvm.func @both(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i1) -> i32 {
  llvm.cond_br %arg3, ^bb1, ^bb2
^bb1:
  %0 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %1 = llvm.add %0, %arg2 overflow<nsw> : i32
  %2 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.xor %1, %2 : i32
  llvm.return %3 : i32
^bb2:
  %4 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.add %4, %arg2 : i32
  llvm.store %5, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  %6 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %6 : i32
}
// ----- after
  llvm.func @both(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i1) -> i32 {
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v6 = llvm.add %v5, %v3 : i32
    llvm.cond_br %v4, ^bb2, ^bb3
  ^bb2:
    %v8 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v9 = llvm.xor %v6, %v8 : i32
    llvm.return %v9 : i32
  ^bb3:
    llvm.store %v6, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v12 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v12 : i32
  }
