// A call passes more arguments than its callee takes.
llvm.func @exit(i32)
llvm.func @main(%x: i32) {
  llvm.call @exit(%x, %x) : (i32, i32) -> ()
  llvm.return
}
