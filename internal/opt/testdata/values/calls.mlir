// passes: number,hoist,reduce
// Calls that only read, and divisions, are done once where that is safe.
llvm.func @strlen(!llvm.ptr) -> i64
llvm.func @use(i32)
llvm.func @lengths(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i64 {
  %0 = llvm.mlir.constant(0 : i8) : i8
  %1 = llvm.call @strlen(%arg0) : (!llvm.ptr) -> i64
  %2 = llvm.call @strlen(%arg0) : (!llvm.ptr) -> i64
  llvm.store %0, %arg1 {alignment = 1 : i64} : i8, !llvm.ptr
  %3 = llvm.call @strlen(%arg0) : (!llvm.ptr) -> i64
  %4 = llvm.add %1, %2 : i64
  %5 = llvm.sub %4, %3 : i64
  llvm.return %5 : i64
}
llvm.func @divisions(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^bb1(%0 : i32)
^bb1(%2: i32):
  %3 = llvm.sdiv %arg0, %arg1 : i32
  llvm.call @use(%3) : (i32) -> ()
  %4 = llvm.sdiv %arg0, %arg2 : i32
  llvm.call @use(%4) : (i32) -> ()
  %5 = llvm.add %2, %1 overflow<nsw> : i32
  %6 = llvm.icmp "slt" %5, %arg3 : i32
  llvm.cond_br %6, ^bb1(%5 : i32), ^bb2
^bb2:
  llvm.return
}
llvm.func @quotient_and_remainder(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.urem %arg0, %arg1 : i32
  %1 = llvm.udiv %arg0, %arg1 : i32
  %2 = llvm.xor %1, %0 : i32
  llvm.return %2 : i32
}
// ----- after
  llvm.func @lengths(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i64 {
    %v10 = llvm.mlir.constant(0 : i8) : i8
    %v3 = llvm.call @strlen(%v1) {no_unwind, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, will_return} : (!llvm.ptr {llvm.nocapture}) -> i64
    llvm.store %v10, %v2 {alignment = 1 : i64} : i8, !llvm.ptr
    %v5 = llvm.call @strlen(%v1) {no_unwind, memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, will_return} : (!llvm.ptr {llvm.nocapture}) -> i64
    %v6 = llvm.add %v3, %v3 : i64
    %v7 = llvm.sub %v6, %v5 : i64
    llvm.return %v7 : i64
  }
  llvm.func @divisions(%v1: i32, %v2: i32, %v3: i32, %v4: i32) {
    %v15 = llvm.mlir.constant(0 : i32) : i32
    %v17 = llvm.mlir.constant(1 : i32) : i32
    %v5 = llvm.sdiv %v1, %v2 : i32
    llvm.br ^bb2(%v15 : i32)
  ^bb2(%v7: i32):
    llvm.call @use(%v5) : (i32) -> ()
    %v9 = llvm.sdiv %v1, %v3 : i32
    llvm.call @use(%v9) : (i32) -> ()
    %v11 = llvm.add %v7, %v17 overflow<nsw> : i32
    %v12 = llvm.icmp "slt" %v11, %v4 : i32
    llvm.cond_br %v12, ^bb2(%v11 : i32), ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @quotient_and_remainder(%v1: i32, %v2: i32) -> i32 {
    %v3 = llvm.udiv %v1, %v2 : i32
    %v4 = llvm.mul %v3, %v2 : i32
    %v5 = llvm.sub %v1, %v4 : i32
    %v6 = llvm.xor %v3, %v5 : i32
    llvm.return %v6 : i32
  }
