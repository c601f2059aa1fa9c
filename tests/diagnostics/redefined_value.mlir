// A value is defined twice.
llvm.func @main() -> i32 {
  %x = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.mlir.constant(2 : i32) : i32
  llvm.return %x : i32
}
