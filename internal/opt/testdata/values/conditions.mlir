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
// ----- after
  llvm.func @ranges(%v1: i32, %v2: i32) -> i32 {
    %v11 = llvm.mlir.constant(10 : i32) : i32
    %v12 = llvm.mlir.constant(3 : i32) : i32
    %v14 = llvm.mlir.constant(20 : i32) : i32
    %v3 = llvm.icmp "ult" %v1, %v11 : i32
    llvm.cond_br %v3, ^bb2, ^bb3
  ^bb2:
    %v5 = llvm.and %v1, %v12 : i32
    llvm.call @use(%v5) : (i32) -> ()
    llvm.br ^bb3
  ^bb3:
    %v8 = llvm.icmp "slt" %v1, %v14 : i32
    %v9 = llvm.zext %v8 : i1 to i32
    llvm.return %v9 : i32
  }
  llvm.func @implied(%v1: i32, %v2: i32) -> i32 {
    %v10 = llvm.mlir.constant(1 : i32) : i32
    %v11 = llvm.mlir.constant(3 : i32) : i32
    %v12 = llvm.mlir.constant(9 : i32) : i32
    %v3 = llvm.icmp "slt" %v1, %v2 : i32
    llvm.cond_br %v3, ^bb2, ^bb3
  ^bb2:
    llvm.return %v10 : i32
  ^bb3:
    %v6 = llvm.icmp "eq" %v1, %v11 : i32
    llvm.cond_br %v6, ^bb4, ^bb5
  ^bb4:
    llvm.return %v12 : i32
  ^bb5:
    llvm.return %v2 : i32
  }
  llvm.func @through_parameters(%v1: i32) -> i32 {
    %v7 = llvm.mlir.constant(true) : i1
    %v8 = llvm.mlir.constant(2 : i32) : i32
    llvm.cond_br %v7, ^bb2, ^bb3
  ^bb2:
    llvm.br ^bb4
  ^bb3:
    llvm.br ^bb4
  ^bb4:
    %v5 = llvm.shl %v1, %v8 : i32
    llvm.return %v5 : i32
  }
  llvm.func @counter(%v1: i32) -> i32 {
    %v10 = llvm.mlir.constant(0 : i32) : i32
    %v11 = llvm.mlir.constant(1 : i32) : i32
    llvm.br ^bb2(%v10 : i32)
  ^bb2(%v3: i32):
    %v4 = llvm.lshr %v3, %v11 : i32
    llvm.call @use(%v4) : (i32) -> ()
    %v6 = llvm.add %v3, %v11 overflow<nsw> : i32
    %v7 = llvm.icmp "slt" %v6, %v1 : i32
    llvm.cond_br %v7, ^bb2(%v6 : i32), ^bb3
  ^bb3:
    llvm.return %v3 : i32
  }
  llvm.func @expectation(%v1: i32) {
    %v7 = llvm.mlir.constant(1 : i32) : i32
    %v2 = llvm.icmp "eq" %v1, %v7 : i32
    llvm.cond_br %v2 weights([1, 2000]), ^bb2, ^bb3
  ^bb2:
    llvm.call @use(%v7) : (i32) -> ()
    llvm.br ^bb3
  ^bb3:
    llvm.return
  }
