// A value is used but never defined.
llvm.func @main() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %sum = llvm.add %one, %missing : i32
  llvm.return %sum : i32
}
