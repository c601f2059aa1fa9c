// passes: rotate,tidy,canonical-loops
llvm.func @while_loop(%p: !llvm.ptr, %n: i32) -> i32 {
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %limit = llvm.and %n, %c7 : i32
  llvm.br ^test(%c0, %n : i32, i32)
^test(%i: i32, %sum: i32):
  %twice = llvm.add %sum, %sum : i32
  %more = llvm.icmp "slt" %i, %limit : i32
  llvm.cond_br %more, ^body, ^exit
^body:
  llvm.store %twice, %p : i32, !llvm.ptr
  %next = llvm.add %i, %c1 : i32
  %total = llvm.xor %twice, %i : i32
  llvm.br ^test(%next, %total : i32, i32)
^exit:
  llvm.return %twice : i32
}
llvm.func @two_entries_and_two_latches(%c: i1, %a: i32, %b: i32) -> i32 {
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  llvm.cond_br %c, ^head(%a : i32), ^head(%b : i32)
^head(%x: i32):
  %half = llvm.lshr %x, %c2 : i32
  %odd = llvm.trunc %x : i32 to i1
  llvm.cond_br %odd, ^head(%half : i32), ^test
^test:
  %less = llvm.lshr %x, %c5 : i32
  %small = llvm.icmp "ult" %x, %c9 : i32
  llvm.cond_br %small, ^exit, ^head(%less : i32)
^exit:
  llvm.return %x : i32
}
llvm.func @indirect_edges_stay(%p: !llvm.ptr, %c: i1) {
  llvm.cond_br %c, ^head, ^exit
^head:
  llvm.indirectbr %p : !llvm.ptr, [^head, ^exit]
^exit:
  llvm.return
}
// ----- after
  llvm.func @while_loop(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v19 = llvm.mlir.constant(7 : i32) : i32
    %v20 = llvm.mlir.constant(0 : i32) : i32
    %v21 = llvm.mlir.constant(1 : i32) : i32
    %v3 = llvm.and %v2, %v19 : i32
    %v4 = llvm.add %v2, %v2 : i32
    %v5 = llvm.icmp "slt" %v20, %v3 : i32
    llvm.cond_br %v5, ^bb4, ^bb3(%v4 : i32)
  ^bb2(%v7: i32, %v8: i32):
    llvm.store %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v10 = llvm.add %v7, %v21 : i32
    %v11 = llvm.xor %v8, %v7 : i32
    %v12 = llvm.add %v11, %v11 : i32
    %v13 = llvm.icmp "slt" %v10, %v3 : i32
    llvm.cond_br %v13, ^bb2(%v10, %v12 : i32, i32), ^bb5
  ^bb3(%v15: i32):
    llvm.return %v15 : i32
  ^bb4:
    llvm.br ^bb2(%v20, %v4 : i32, i32)
  ^bb5:
    llvm.br ^bb3(%v12 : i32)
  }
  llvm.func @two_entries_and_two_latches(%v1: i1, %v2: i32, %v3: i32) -> i32 {
    %v17 = llvm.mlir.constant(2 : i32) : i32
    %v18 = llvm.mlir.constant(5 : i32) : i32
    %v19 = llvm.mlir.constant(9 : i32) : i32
    llvm.cond_br %v1, ^bb5(%v2 : i32), ^bb5(%v3 : i32)
  ^bb2(%v5: i32):
    %v6 = llvm.lshr %v5, %v17 : i32
    %v7 = llvm.trunc %v5 : i32 to i1
    llvm.cond_br %v7, ^bb6(%v6 : i32), ^bb3
  ^bb3:
    %v9 = llvm.lshr %v5, %v18 : i32
    %v10 = llvm.icmp "ult" %v5, %v19 : i32
    llvm.cond_br %v10, ^bb4, ^bb6(%v9 : i32)
  ^bb4:
    llvm.return %v5 : i32
  ^bb5(%v13: i32):
    llvm.br ^bb2(%v13 : i32)
  ^bb6(%v15: i32):
    llvm.br ^bb2(%v15 : i32)
  }
  llvm.func @indirect_edges_stay(%v1: !llvm.ptr, %v2: i1) {
    llvm.cond_br %v2, ^bb2, ^bb3
  ^bb2:
    llvm.indirectbr %v1 : !llvm.ptr, [^bb2, ^bb3]
  ^bb3:
    llvm.return
  }
