// passes: unswitch,tidy
llvm.func @invariant_condition(%p: !llvm.ptr, %c: i1, %a: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  llvm.br ^loop(%a : i32)
^loop(%x: i32):
  llvm.cond_br %c, ^write, ^latch(%x : i32)
^write:
  llvm.store %x, %p : i32, !llvm.ptr
  %less = llvm.lshr %x, %c1 : i32
  llvm.br ^latch(%less : i32)
^latch(%y: i32):
  %next = llvm.lshr %y, %c4 : i32
  %more = llvm.icmp "ugt" %next, %c2 : i32
  llvm.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  llvm.return %y : i32
}
// ----- after
  llvm.func @invariant_condition(%v1: !llvm.ptr, %v2: i1, %v3: i32) -> i32 {
    %v18 = llvm.mlir.constant(1 : i32) : i32
    %v19 = llvm.mlir.constant(4 : i32) : i32
    %v20 = llvm.mlir.constant(2 : i32) : i32
    %v4 = llvm.freeze %v2 : i1
    llvm.cond_br %v4, ^bb2(%v3 : i32), ^bb4(%v3 : i32)
  ^bb2(%v6: i32):
    llvm.store %v6, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v8 = llvm.lshr %v6, %v18 : i32
    %v9 = llvm.lshr %v8, %v19 : i32
    %v10 = llvm.icmp "ugt" %v9, %v20 : i32
    llvm.cond_br %v10, ^bb2(%v9 : i32), ^bb3(%v8 : i32)
  ^bb3(%v12: i32):
    llvm.return %v12 : i32
  ^bb4(%v14: i32):
    %v15 = llvm.lshr %v14, %v19 : i32
    %v16 = llvm.icmp "ugt" %v15, %v20 : i32
    llvm.cond_br %v16, ^bb4(%v15 : i32), ^bb3(%v14 : i32)
  }
