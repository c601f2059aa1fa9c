// An executable needs somewhere to start.
llvm.func @helper() {
  llvm.return
}
