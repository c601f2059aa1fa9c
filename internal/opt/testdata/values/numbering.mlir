// passes: number
// A value is reused where it dominates, with the flags that both uses allow.
llvm.func @pure(i32) -> i32 attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_unwind, will_return}
llvm.func @repeated(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: !llvm.ptr) -> i32 {
  %0 = llvm.add %arg0, %arg1 overflow<nsw> : i32
  %1 = llvm.call @pure(%arg0) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (i32) -> i32
  llvm.cond_br %arg2, ^bb1, ^bb2
^bb1:
  %2 = llvm.add %arg1, %arg0 : i32
  %3 = llvm.mul %arg0, %arg1 : i32
  %4 = llvm.call @pure(%arg0) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (i32) -> i32
  llvm.store %3, %arg3 {alignment = 4 : i64} : i32, !llvm.ptr
  %5 = llvm.xor %2, %4 : i32
  llvm.return %5 : i32
^bb2:
  %6 = llvm.mul %arg0, %arg1 : i32
  %7 = llvm.sub %0, %6 : i32
  %8 = llvm.xor %7, %1 : i32
  llvm.return %8 : i32
}
// ----- after
  llvm.func @repeated(%v1: i32, %v2: i32, %v3: i1, %v4: !llvm.ptr) -> i32 {
    %v5 = llvm.add %v1, %v2 : i32
    %v6 = llvm.call @pure(%v1) {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (i32) -> i32
    llvm.cond_br %v3, ^bb2, ^bb3
  ^bb2:
    %v8 = llvm.mul %v1, %v2 : i32
    llvm.store %v8, %v4 {alignment = 4 : i64} : i32, !llvm.ptr
    %v10 = llvm.xor %v5, %v6 : i32
    llvm.return %v10 : i32
  ^bb3:
    %v12 = llvm.mul %v1, %v2 : i32
    %v13 = llvm.sub %v5, %v12 : i32
    %v14 = llvm.xor %v13, %v6 : i32
    llvm.return %v14 : i32
  }
