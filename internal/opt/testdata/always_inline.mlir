llvm.func internal @inner(%a: i32) -> i32 attributes {always_inline} {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %x : i32, !llvm.ptr
  %v = llvm.load %x : !llvm.ptr -> i32
  %r = llvm.mul %v, %v : i32
  llvm.return %r : i32
}
llvm.func internal @outer(%a: i32) -> i32 attributes {always_inline} {
  %r = llvm.call @inner(%a) : (i32) -> i32
  llvm.return %r : i32
}
llvm.func internal @recursive(%a: i32) -> i32 attributes {always_inline} {
  %c8 = llvm.mlir.constant(8 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %half = llvm.lshr %a, %c8 : i32
  %done = llvm.icmp "eq" %half, %c0 : i32
  llvm.cond_br %done, ^exit(%a : i32), ^again
^again:
  %r = llvm.call @recursive(%half) : (i32) -> i32
  llvm.br ^exit(%r : i32)
^exit(%result: i32):
  llvm.return %result : i32
}
llvm.func @only_always_inline(%a: i32) -> i32 {
  %x = llvm.call @outer(%a) : (i32) -> i32
  %y = llvm.call @recursive(%x) : (i32) -> i32
  llvm.return %y : i32
}
