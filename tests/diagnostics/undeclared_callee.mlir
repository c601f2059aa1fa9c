// A call names a function that the module does not declare.
llvm.func @main() {
  llvm.call @helper() : () -> ()
  llvm.return
}
