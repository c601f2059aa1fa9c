module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"} {
  llvm.func @example(%v1: !llvm.ptr, %v2: i32, %v3: i1) -> i32 {
    %v12 = llvm.mlir.constant(1 : i32) : i32
    %v13 = llvm.mlir.addressof @scale : !llvm.ptr
    %v17 = llvm.mlir.constant(3 : i32) : i32
    %v18 = llvm.mlir.constant(false) : i1
    %v19 = llvm.mlir.constant(true) : i1
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr loc("v5")
    %v14 = llvm.shl %v2, %v17 : i32
    %v20 = llvm.select %v3, %v14, %v2 : i1, i32
    llvm.br ^bb3(%v20 : i32) loc("v6")
  ^bb3(%v10: i32):
    llvm.return %v10 : i32 loc("v11")
  }
  llvm.func @scale(i32) -> i32 attributes {mlirc.linkage = "internal"}
}
