// A branch passes fewer values than its target takes.
llvm.func @main(%x: i32) -> i32 {
  llvm.br ^next(%x : i32)
^next(%a: i32, %b: i32):
  llvm.return %b : i32
}
