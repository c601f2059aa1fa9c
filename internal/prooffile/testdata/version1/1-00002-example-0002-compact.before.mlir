module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"} {
  llvm.func @example(%v1: !llvm.ptr, %v2: i32, %v3: i1) -> i32 {
    %v4 = llvm.mlir.constant(1 : i32) : i32
    %v5 = llvm.mlir.constant(4 : i64) : i64
    %v12 = llvm.mlir.addressof @scale : !llvm.ptr
    llvm.store %v4, %v1 {alignment = 4 : i64} : i32, !llvm.ptr loc("v8")
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr loc("v9")
    llvm.cond_br %v3, ^bb2, ^bb3(%v2 : i32) loc("v10")
  ^bb2:
    %v11 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v13 = llvm.call @scale(%v11) : (i32) -> i32
    llvm.br ^bb3(%v13 : i32) loc("v15")
  ^bb3(%v18: i32):
    llvm.return %v18 : i32 loc("v17")
  }
  llvm.func @scale(i32) -> i32 attributes {mlirc.linkage = "internal"}
}
