// A block runs off its end.
llvm.func @main(%x: i32) -> i32 {
  %sum = llvm.add %x, %x : i32
}
