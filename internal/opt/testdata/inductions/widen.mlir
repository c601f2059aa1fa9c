// passes: simplify,inductions,simplify
// A counter that is also a number is widened, and serves the uses after an early exit too.
llvm.func @find(%a: !llvm.ptr, %limit: i32, %from: i32) -> i32 {
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %c1_i32 = llvm.mlir.constant(1 : i32) : i32
  %c3_i32 = llvm.mlir.constant(3 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %c15_i32 = llvm.mlir.constant(15 : i32) : i32
  %n = llvm.and %limit, %c15_i32 : i32
  %first = llvm.srem %from, %c3_i32 : i32
  llvm.br ^loop(%first : i32)
^loop(%i: i32):
  %at = llvm.sext %i : i32 to i64
  %x_at = llvm.getelementptr inbounds %a[%at] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %low = llvm.and %x, %c7_i32 : i32
  %found = llvm.icmp "eq" %low, %i : i32
  llvm.cond_br %found, ^hit, ^latch
^latch:
  %i1 = llvm.add %i, %c1_i32 overflow<nsw> : i32
  %more = llvm.icmp "slt" %i1, %n : i32
  llvm.cond_br %more, ^loop(%i1 : i32), ^miss
^hit:
  llvm.return %i : i32
^miss:
  %minus = llvm.sub %c0_i32, %i1 : i32
  llvm.return %minus : i32
}

llvm.func @may_wrap(%a: !llvm.ptr, %from: i8) {
  %cm1_i32 = llvm.mlir.constant(-1 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %c9_i32 = llvm.mlir.constant(9 : i32) : i32
  %c1_i8 = llvm.mlir.constant(1 : i8) : i8
  llvm.br ^loop(%from, %c9_i32 : i8, i32)
^loop(%i: i8, %left: i32):
  %at = llvm.zext %i : i8 to i64
  %i_to = llvm.getelementptr inbounds %a[%at] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %i, %i_to {alignment = 1 : i64} : i8, !llvm.ptr
  %i1 = llvm.add %i, %c1_i8 : i8
  %left1 = llvm.add %left, %cm1_i32 : i32
  %more = llvm.icmp "ne" %left1, %c0_i32 : i32
  llvm.cond_br %more, ^loop(%i1, %left1 : i8, i32), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @find(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 {
    %v23 = llvm.mlir.constant(15 : i32) : i32
    %v24 = llvm.mlir.constant(3 : i32) : i32
    %v25 = llvm.mlir.constant(2 : i64) : i64
    %v26 = llvm.mlir.constant(7 : i32) : i32
    %v27 = llvm.mlir.constant(1 : i64) : i64
    %v28 = llvm.mlir.constant(0 : i32) : i32
    %v4 = llvm.and %v2, %v23 : i32
    %v5 = llvm.srem %v3, %v24 : i32
    %v6 = llvm.sext %v5 : i32 to i64
    llvm.br ^bb2(%v6 : i64)
  ^bb2(%v8: i64):
    %v9 = llvm.shl %v8, %v25 : i64
    %v10 = llvm.getelementptr %v1[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v12 = llvm.and %v11, %v26 : i32
    %v13 = llvm.trunc %v8 : i64 to i32
    %v14 = llvm.icmp "eq" %v12, %v13 : i32
    llvm.cond_br %v14, ^bb3, ^bb4
  ^bb3:
    llvm.return %v13 : i32
  ^bb4:
    %v17 = llvm.add %v8, %v27 : i64
    %v18 = llvm.trunc %v17 : i64 to i32
    %v19 = llvm.icmp "slt" %v18, %v4 : i32
    llvm.cond_br %v19, ^bb2(%v17 : i64), ^bb5
  ^bb5:
    %v21 = llvm.sub %v28, %v18 : i32
    llvm.return %v21 : i32
  }
  llvm.func @may_wrap(%v1: !llvm.ptr, %v2: i8) {
    %v14 = llvm.mlir.constant(9 : i32) : i32
    %v15 = llvm.mlir.constant(1 : i8) : i8
    %v16 = llvm.mlir.constant(-1 : i32) : i32
    %v17 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb2(%v2, %v14 : i8, i32)
  ^bb2(%v4: i8, %v5: i32):
    %v6 = llvm.zext %v4 : i8 to i64
    %v7 = llvm.getelementptr inbounds %v1[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v4, %v7 {alignment = 1 : i64} : i8, !llvm.ptr
    %v9 = llvm.add %v4, %v15 : i8
    %v10 = llvm.add %v5, %v16 : i32
    %v11 = llvm.icmp "ne" %v10, %v17 : i32
    llvm.cond_br %v11, ^bb2(%v9, %v10 : i8, i32), ^bb3
  ^bb3:
    llvm.return
  }
