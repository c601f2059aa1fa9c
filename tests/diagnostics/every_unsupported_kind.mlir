// One run names each kind of unsupported operation, with its count.
llvm.func @root(%x: f32) -> f32 {
  %root = math.sqrt %x : f32
  %square = arith.mulf %root, %root : f32
  llvm.return %square : f32
}
llvm.func @other_root(%x: f32) -> f32 {
  %root = math.sqrt %x : f32
  llvm.return %root : f32
}
