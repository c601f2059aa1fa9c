// The module is for another machine.
module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
  llvm.func @main() {
    llvm.return
  }
}
