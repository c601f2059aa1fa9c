// passes: simplify
// What a branch has tested is known in the blocks that it dominates, and no further.
llvm.func @use(i32)
llvm.func @ranges(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(10 : i32) : i32
  %1 = llvm.mlir.constant(20 : i32) : i32
  %2 = llvm.mlir.constant(4 : i32) : i32
  %3 = llvm.icmp "ult" %arg0, %0 : i32
  llvm.cond_br %3, ^bb1, ^bb2
^bb1:
  %4 = llvm.icmp "slt" %arg0, %1 : i32
  %5 = llvm.select %4, %arg0, %arg1 : i1, i32
  %6 = llvm.srem %5, %2 : i32
  llvm.call @use(%6) : (i32) -> ()
  llvm.br ^bb2
^bb2:
  %7 = llvm.icmp "slt" %arg0, %1 : i32
  %8 = llvm.zext %7 : i1 to i32
  llvm.return %8 : i32
}
llvm.func @implied(%arg0: i32, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.icmp "slt" %arg0, %arg1 : i32
  llvm.cond_br %1, ^bb1, ^bb2
^bb1:
  %2 = llvm.icmp "sge" %arg1, %arg0 : i32
  %3 = llvm.zext %2 : i1 to i32
  llvm.return %3 : i32
^bb2:
  %4 = llvm.icmp "eq" %arg0, %0 : i32
  llvm.cond_br %4, ^bb3, ^bb4
^bb3:
  %5 = llvm.mul %arg0, %arg0 : i32
  llvm.return %5 : i32
^bb4:
  llvm.return %arg1 : i32
}
llvm.func @through_parameters(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(4 : i32) : i32
  %1 = llvm.icmp "eq" %arg0, %arg0 : i32
  llvm.cond_br %1, ^bb1, ^bb2
^bb1:
  llvm.br ^bb3(%0 : i32)
^bb2:
  llvm.br ^bb3(%arg0 : i32)
^bb3(%2: i32):
  %3 = llvm.mul %arg0, %2 : i32
  llvm.return %3 : i32
}
llvm.func @counter(%arg0: i32) -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.constant(1 : i32) : i32
  %2 = llvm.mlir.constant(2 : i32) : i32
  llvm.br ^bb1(%0, %1 : i32, i32)
^bb1(%3: i32, %4: i32):
  %5 = llvm.add %4, %4 : i32
  %6 = llvm.sdiv %3, %2 : i32
  llvm.call @use(%6) : (i32) -> ()
  %7 = llvm.add %3, %1 overflow<nsw> : i32
  %8 = llvm.icmp "slt" %7, %arg0 : i32
  llvm.cond_br %8, ^bb1(%7, %5 : i32, i32), ^bb2
^bb2:
  llvm.return %3 : i32
}
llvm.func @expectation(%arg0: i32) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(0 : i64) : i64
  %2 = llvm.icmp "eq" %arg0, %0 : i32
  %3 = llvm.zext %2 : i1 to i64
  %4 = llvm.intr.expect %3, %1 : i64
  %5 = llvm.icmp "ne" %4, %1 : i64
  llvm.cond_br %5, ^bb1, ^bb2
^bb1:
  llvm.call @use(%arg0) : (i32) -> ()
  llvm.br ^bb2
^bb2:
  llvm.return
}
