// A branch names a block that does not exist.
llvm.func @main() {
  llvm.br ^nowhere
}
