// A conversion left one of its casts behind.
llvm.func @main(%x: i64) -> i64 {
  %index = builtin.unrealized_conversion_cast %x : i64 to index
  %back = builtin.unrealized_conversion_cast %index : index to i64
  llvm.return %back : i64
}
