module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"} {
  llvm.func internal @scale(%v1: i32) -> i32 {
    %v4 = llvm.mlir.constant(3 : i32) : i32
    %v2 = llvm.shl %v1, %v4 : i32
    llvm.return %v2 : i32 loc("v3")
  }
}
