// An operation was never lowered to the LLVM dialect.
llvm.func @main(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  llvm.return %sum : i32
}
