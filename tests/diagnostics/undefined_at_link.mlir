// Nothing defines a function that main calls.
llvm.func @nowhere_to_be_found()
llvm.func @main() {
  llvm.call @nowhere_to_be_found() : () -> ()
  llvm.return
}
