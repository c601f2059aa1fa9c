// passes: unroll,tidy,simplify,tidy
llvm.func @three_rounds(%a: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  llvm.br ^loop(%c0, %a : i32, i32)
^loop(%i: i32, %x: i32):
  %square = llvm.mul %x, %x : i32
  %y = llvm.add %square, %i : i32
  %next = llvm.add %i, %c1 : i32
  %more = llvm.icmp "slt" %next, %c3 : i32
  llvm.cond_br %more, ^loop(%next, %y : i32, i32), ^exit
^exit:
  llvm.return %y : i32
}
llvm.func @pointer_with_an_early_exit(%p: !llvm.ptr, %a: i8) -> i8 {
  %end = llvm.getelementptr %p[2] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.br ^loop(%p : !llvm.ptr)
^loop(%q: !llvm.ptr):
  %v = llvm.load %q : !llvm.ptr -> i8
  %found = llvm.icmp "ult" %v, %a : i8
  llvm.cond_br %found, ^exit(%v : i8), ^latch
^latch:
  %next = llvm.getelementptr %q[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %done = llvm.icmp "eq" %next, %end : !llvm.ptr
  llvm.cond_br %done, ^exit(%a : i8), ^loop(%next : !llvm.ptr)
^exit(%r: i8):
  llvm.return %r : i8
}
llvm.func @many_rounds_stay(%a: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c17 = llvm.mlir.constant(17 : i32) : i32
  llvm.br ^loop(%c0, %a : i32, i32)
^loop(%i: i32, %x: i32):
  %y = llvm.mul %x, %x : i32
  %next = llvm.add %i, %c1 : i32
  %more = llvm.icmp "slt" %next, %c17 : i32
  llvm.cond_br %more, ^loop(%next, %y : i32, i32), ^exit
^exit:
  llvm.return %y : i32
}
// ----- after
  llvm.func @three_rounds(%v1: i32) -> i32 {
    %v8 = llvm.mlir.constant(1 : i32) : i32
    %v9 = llvm.mlir.constant(2 : i32) : i32
    %v2 = llvm.mul %v1, %v1 : i32
    %v3 = llvm.mul %v2, %v2 : i32
    %v4 = llvm.add %v3, %v8 : i32
    %v5 = llvm.mul %v4, %v4 : i32
    %v6 = llvm.add %v5, %v9 : i32
    llvm.return %v6 : i32
  }
  llvm.func @pointer_with_an_early_exit(%v1: !llvm.ptr, %v2: i8) -> i8 {
    %v13 = llvm.mlir.constant(2 : i64) : i64
    %v14 = llvm.mlir.constant(1 : i64) : i64
    %v3 = llvm.getelementptr %v1[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v4 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v5 = llvm.icmp "ult" %v4, %v2 : i8
    llvm.cond_br %v5, ^bb2(%v4 : i8), ^bb3
  ^bb2(%v7: i8):
    llvm.return %v7 : i8
  ^bb3:
    %v9 = llvm.getelementptr %v1[%v14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v11 = llvm.icmp "ult" %v10, %v2 : i8
    llvm.cond_br %v11, ^bb2(%v10 : i8), ^bb2(%v2 : i8)
  }
  llvm.func @many_rounds_stay(%v1: i32) -> i32 {
    %v10 = llvm.mlir.constant(0 : i32) : i32
    %v11 = llvm.mlir.constant(1 : i32) : i32
    %v12 = llvm.mlir.constant(17 : i32) : i32
    llvm.br ^bb2(%v10, %v1 : i32, i32)
  ^bb2(%v3: i32, %v4: i32):
    %v5 = llvm.mul %v4, %v4 : i32
    %v6 = llvm.add %v3, %v11 : i32
    %v7 = llvm.icmp "slt" %v6, %v12 : i32
    llvm.cond_br %v7, ^bb2(%v6, %v5 : i32, i32), ^bb3
  ^bb3:
    llvm.return %v5 : i32
  }
