// passes: flatten
llvm.func @diamond(%a: i32, %b: i32) -> i32 {
  %c = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %c, ^up, ^down
^up:
  %x = llvm.sub %b, %a : i32
  llvm.br ^join(%x : i32)
^down:
  %y = llvm.xor %a, %b : i32
  llvm.br ^join(%y : i32)
^join(%r: i32):
  llvm.return %r : i32
}
llvm.func @two_stores(%p: !llvm.ptr, %c: i1, %a: i32, %b: i32) {
  llvm.cond_br %c, ^x, ^y
^x:
  %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %a, %q : i32, !llvm.ptr
  llvm.br ^join
^y:
  %r = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %b, %r : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.return
}
llvm.func @both_load_and_store(%p: !llvm.ptr, %c: i1, %a: i32) {
  llvm.cond_br %c, ^x, ^y
^x:
  %v = llvm.load %p : !llvm.ptr -> i32
  %sum = llvm.add %v, %a : i32
  llvm.store %sum, %p : i32, !llvm.ptr
  llvm.br ^join
^y:
  %w = llvm.load %p : !llvm.ptr -> i32
  %difference = llvm.sub %w, %a : i32
  llvm.store %difference, %p : i32, !llvm.ptr
  llvm.br ^join
^join:
  llvm.return
}
llvm.func @one_load_stays_guarded(%p: !llvm.ptr, %c: i1, %a: i32) -> i32 {
  llvm.cond_br %c, ^load, ^join(%a : i32)
^load:
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.br ^join(%v : i32)
^join(%r: i32):
  llvm.return %r : i32
}
llvm.func @range(%p: !llvm.ptr, %a: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c100 = llvm.mlir.constant(100 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %low = llvm.icmp "sgt" %a, %c0 : i32
  llvm.cond_br %low, ^second, ^outside
^second:
  %high = llvm.icmp "slt" %a, %c100 : i32
  llvm.cond_br %high, ^inside, ^outside
^inside:
  llvm.store %a, %p : i32, !llvm.ptr
  llvm.return %c1 : i32
^outside:
  llvm.return %a : i32
}
llvm.func @division_stays_guarded(%a: i32, %b: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %zero = llvm.icmp "eq" %b, %c0 : i32
  llvm.cond_br %zero, ^join(%a : i32), ^divide
^divide:
  %q = llvm.udiv %a, %b : i32
  llvm.br ^join(%q : i32)
^join(%r: i32):
  llvm.return %r : i32
}
// ----- after
  llvm.func @diamond(%v1: i32, %v2: i32) -> i32 {
    %v3 = llvm.icmp "slt" %v1, %v2 : i32
    %v4 = llvm.sub %v2, %v1 : i32
    %v5 = llvm.xor %v1, %v2 : i32
    %v6 = llvm.select %v3, %v4, %v5 : i1, i32
    llvm.return %v6 : i32
  }
  llvm.func @two_stores(%v1: !llvm.ptr, %v2: i1, %v3: i32, %v4: i32) {
    %v10 = llvm.mlir.constant(8 : i64) : i64
    %v5 = llvm.getelementptr %v1[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.getelementptr %v1[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v7 = llvm.select %v2, %v3, %v4 : i1, i32
    llvm.store %v7, %v5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @both_load_and_store(%v1: !llvm.ptr, %v2: i1, %v3: i32) {
    %v4 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v5 = llvm.add %v4, %v3 : i32
    %v6 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v7 = llvm.sub %v6, %v3 : i32
    %v8 = llvm.select %v2, %v5, %v7 : i1, i32
    llvm.store %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @one_load_stays_guarded(%v1: !llvm.ptr, %v2: i1, %v3: i32) -> i32 {
    llvm.cond_br %v2, ^bb2, ^bb3(%v3 : i32)
  ^bb2:
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb3(%v5 : i32)
  ^bb3(%v7: i32):
    llvm.return %v7 : i32
  }
  llvm.func @range(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v10 = llvm.mlir.constant(0 : i32) : i32
    %v11 = llvm.mlir.constant(100 : i32) : i32
    %v12 = llvm.mlir.constant(false) : i1
    %v13 = llvm.mlir.constant(1 : i32) : i32
    %v3 = llvm.icmp "sgt" %v2, %v10 : i32
    %v4 = llvm.icmp "slt" %v2, %v11 : i32
    %v5 = llvm.select %v3, %v4, %v12 : i1, i1
    llvm.cond_br %v5, ^bb3, ^bb2
  ^bb2:
    llvm.return %v2 : i32
  ^bb3:
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v13 : i32
  }
  llvm.func @division_stays_guarded(%v1: i32, %v2: i32) -> i32 {
    %v9 = llvm.mlir.constant(0 : i32) : i32
    %v3 = llvm.icmp "eq" %v2, %v9 : i32
    llvm.cond_br %v3, ^bb2(%v1 : i32), ^bb3
  ^bb2(%v5: i32):
    llvm.return %v5 : i32
  ^bb3:
    %v7 = llvm.udiv %v1, %v2 : i32
    llvm.br ^bb2(%v7 : i32)
  }
