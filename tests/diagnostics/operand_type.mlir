// An operand does not have the type that its user states.
llvm.func @main(%count: i32) -> i32 {
  %wide = llvm.mlir.constant(1 : i64) : i64
  %sum = llvm.add %count, %wide : i32
  llvm.return %sum : i32
}
