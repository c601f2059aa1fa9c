// A value is used on a path that does not define it.
llvm.func @pick(%flag: i1, %x: i32) -> i32 {
  llvm.cond_br %flag, ^define, ^use
^define:
  %twice = llvm.add %x, %x : i32
  llvm.br ^use
^use:
  llvm.return %twice : i32
}
