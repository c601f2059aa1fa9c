// A function returns another type than it declares.
llvm.func @main() -> i32 {
  %half = llvm.mlir.constant(0.5 : f32) : f32
  llvm.return %half : f32
}
