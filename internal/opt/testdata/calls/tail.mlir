// passes: tail-recursion,tail-calls
llvm.func @other(!llvm.ptr) -> i32
llvm.func @gcd(%a: i32, %b: i32) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %done = llvm.icmp "eq" %b, %c0 : i32
  llvm.cond_br %done, ^exit(%a : i32), ^again
^again:
  %rest = llvm.urem %a, %b : i32
  %r = llvm.call @gcd(%b, %rest) : (i32, i32) -> i32
  llvm.br ^exit(%r : i32)
^exit(%result: i32):
  llvm.return %result : i32
}
llvm.func @factorial(%a: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %n = llvm.and %a, %c7 : i32
  %done = llvm.icmp "ule" %n, %c1 : i32
  llvm.cond_br %done, ^exit(%c1 : i32), ^again
^again:
  %less = llvm.sub %n, %c1 : i32
  %r = llvm.call @factorial(%less) : (i32) -> i32
  %product = llvm.mul %n, %r overflow<nsw> : i32
  llvm.br ^exit(%product : i32)
^exit(%result: i32):
  llvm.return %result : i32
}
llvm.func @subtraction_stays(%a: i32) -> i32 {
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %done = llvm.icmp "ule" %a, %c9 : i32
  llvm.cond_br %done, ^exit, ^again
^again:
  %less = llvm.lshr %a, %c9 : i32
  %r = llvm.call @subtraction_stays(%less) : (i32) -> i32
  %difference = llvm.sub %a, %r : i32
  llvm.return %difference : i32
^exit:
  llvm.return %a : i32
}
llvm.func @marked(%p: !llvm.ptr, %c: i1) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  llvm.cond_br %c, ^call, ^exit(%c0 : i32)
^call:
  %r = llvm.call @other(%p) : (!llvm.ptr) -> i32
  llvm.br ^exit(%r : i32)
^exit(%result: i32):
  llvm.return %result : i32
}
llvm.func @not_marked_with_a_slot() -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %r = llvm.call @other(%s) : (!llvm.ptr) -> i32
  llvm.return %r : i32
}
// ----- after
  llvm.func @gcd(%v1: i32, %v2: i32) -> i32 {
    %v12 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb4(%v1, %v2 : i32, i32)
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.urem %v8, %v9 : i32
    llvm.br ^bb4(%v9, %v6 : i32, i32)
  ^bb4(%v8: i32, %v9: i32):
    %v10 = llvm.icmp "eq" %v9, %v12 : i32
    llvm.cond_br %v10, ^bb2(%v8 : i32), ^bb3
  }
  llvm.func @factorial(%v1: i32) -> i32 {
    %v14 = llvm.mlir.constant(1 : i32) : i32
    %v15 = llvm.mlir.constant(7 : i32) : i32
    llvm.br ^bb4(%v1, %v14 : i32, i32)
  ^bb2(%v3: i32):
    %v4 = llvm.mul %v10, %v3 : i32
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.sub %v11, %v14 : i32
    %v7 = llvm.mul %v11, %v10 : i32
    llvm.br ^bb4(%v6, %v7 : i32, i32)
  ^bb4(%v9: i32, %v10: i32):
    %v11 = llvm.and %v9, %v15 : i32
    %v12 = llvm.icmp "ule" %v11, %v14 : i32
    llvm.cond_br %v12, ^bb2(%v14 : i32), ^bb3
  }
  llvm.func @subtraction_stays(%v1: i32) -> i32 {
    %v9 = llvm.mlir.constant(9 : i32) : i32
    %v2 = llvm.icmp "ule" %v1, %v9 : i32
    llvm.cond_br %v2, ^bb2, ^bb3
  ^bb2:
    llvm.return %v1 : i32
  ^bb3:
    %v5 = llvm.lshr %v1, %v9 : i32
    %v6 = llvm.call @subtraction_stays(%v5) : (i32) -> i32
    %v7 = llvm.sub %v1, %v6 : i32
    llvm.return %v7 : i32
  }
  llvm.func @marked(%v1: !llvm.ptr, %v2: i1) -> i32 {
    %v8 = llvm.mlir.constant(0 : i32) : i32
    llvm.cond_br %v2, ^bb2, ^bb3(%v8 : i32)
  ^bb2:
    %v4 = llvm.call tail @other(%v1) : (!llvm.ptr) -> i32
    llvm.return %v4 : i32
  ^bb3(%v6: i32):
    llvm.return %v6 : i32
  }
  llvm.func @not_marked_with_a_slot() -> i32 {
    %v4 = llvm.mlir.constant(4 : i64) : i64
    %v1 = llvm.alloca %v4 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    %v2 = llvm.call @other(%v1) : (!llvm.ptr) -> i32
    llvm.return %v2 : i32
  }
