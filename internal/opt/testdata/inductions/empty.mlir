// passes: empty-loops
// A loop that only counts leaves its last values. One whose counter may step over its bound stays.
llvm.func @up(%from: i8, %to: i8) -> i32 {
  %c5_i32 = llvm.mlir.constant(5 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %c1_i8 = llvm.mlir.constant(1 : i8) : i8
  llvm.br ^loop(%from, %c5_i32 : i8, i32)
^loop(%i: i8, %sum: i32):
  %sum1 = llvm.add %sum, %c7_i32 : i32
  %i1 = llvm.add %i, %c1_i8 : i8
  %more = llvm.icmp "ult" %i1, %to : i8
  llvm.cond_br %more, ^loop(%i1, %sum1 : i8, i32), ^exit
^exit:
  llvm.return %sum1 : i32
}

llvm.func @down(%from: i8, %to: i8) -> i32 {
  %c5_i32 = llvm.mlir.constant(5 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %cm3_i8 = llvm.mlir.constant(-3 : i8) : i8
  llvm.br ^loop(%from, %c5_i32 : i8, i32)
^loop(%i: i8, %sum: i32):
  %sum1 = llvm.add %sum, %c7_i32 : i32
  %i1 = llvm.add %i, %cm3_i8 overflow<nsw> : i8
  %more = llvm.icmp "sge" %i1, %to : i8
  llvm.cond_br %more, ^loop(%i1, %sum1 : i8, i32), ^exit
^exit:
  llvm.return %sum1 : i32
}

llvm.func @until(%from: i8, %to: i8) -> i32 {
  %c5_i32 = llvm.mlir.constant(5 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %cm1_i8 = llvm.mlir.constant(-1 : i8) : i8
  llvm.br ^loop(%from, %c5_i32 : i8, i32)
^loop(%i: i8, %sum: i32):
  %sum1 = llvm.add %sum, %c7_i32 : i32
  %i1 = llvm.add %i, %cm1_i8 : i8
  %more = llvm.icmp "ne" %i1, %to : i8
  llvm.cond_br %more, ^loop(%i1, %sum1 : i8, i32), ^exit
^exit:
  llvm.return %sum1 : i32
}

llvm.func @may_step_over(%from: i8, %to: i8) -> i32 {
  %c5_i32 = llvm.mlir.constant(5 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %c2_i8 = llvm.mlir.constant(2 : i8) : i8
  llvm.br ^loop(%from, %c5_i32 : i8, i32)
^loop(%i: i8, %sum: i32):
  %sum1 = llvm.add %sum, %c7_i32 : i32
  %i1 = llvm.add %i, %c2_i8 : i8
  %more = llvm.icmp "ult" %i1, %to : i8
  llvm.cond_br %more, ^loop(%i1, %sum1 : i8, i32), ^exit
^exit:
  llvm.return %sum1 : i32
}
// ----- after
  llvm.func @up(%v1: i8, %v2: i8) -> i32 {
    %v15 = llvm.mlir.constant(1 : i8) : i8
    %v16 = llvm.mlir.constant(-1 : i8) : i8
    %v17 = llvm.mlir.constant(7 : i32) : i32
    %v18 = llvm.mlir.constant(12 : i32) : i32
    llvm.br ^bb3
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.add %v1, %v15 : i8
    %v7 = llvm.intr.umax(%v6, %v2) : (i8, i8) -> i8
    %v8 = llvm.sub %v16, %v1 : i8
    %v9 = llvm.add %v8, %v7 : i8
    %v10 = llvm.zext %v9 : i8 to i64
    %v11 = llvm.trunc %v10 : i64 to i32
    %v12 = llvm.mul %v11, %v17 : i32
    %v13 = llvm.add %v12, %v18 : i32
    llvm.br ^bb2(%v13 : i32)
  }
  llvm.func @down(%v1: i8, %v2: i8) -> i32 {
    %v18 = llvm.mlir.constant(-3 : i8) : i8
    %v19 = llvm.mlir.constant(-1 : i8) : i8
    %v20 = llvm.mlir.constant(2 : i64) : i64
    %v21 = llvm.mlir.constant(3 : i64) : i64
    %v22 = llvm.mlir.constant(7 : i32) : i32
    %v23 = llvm.mlir.constant(12 : i32) : i32
    llvm.br ^bb3
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.add %v1, %v18 : i8
    %v7 = llvm.add %v2, %v19 : i8
    %v8 = llvm.intr.smin(%v6, %v7) : (i8, i8) -> i8
    %v9 = llvm.sub %v1, %v8 : i8
    %v10 = llvm.add %v9, %v18 : i8
    %v11 = llvm.zext %v10 : i8 to i64
    %v12 = llvm.add %v11, %v20 : i64
    %v13 = llvm.udiv %v12, %v21 : i64
    %v14 = llvm.trunc %v13 : i64 to i32
    %v15 = llvm.mul %v14, %v22 : i32
    %v16 = llvm.add %v15, %v23 : i32
    llvm.br ^bb2(%v16 : i32)
  }
  llvm.func @until(%v1: i8, %v2: i8) -> i32 {
    %v13 = llvm.mlir.constant(-1 : i8) : i8
    %v14 = llvm.mlir.constant(7 : i32) : i32
    %v15 = llvm.mlir.constant(12 : i32) : i32
    llvm.br ^bb3
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.sub %v1, %v2 : i8
    %v7 = llvm.add %v6, %v13 : i8
    %v8 = llvm.zext %v7 : i8 to i64
    %v9 = llvm.trunc %v8 : i64 to i32
    %v10 = llvm.mul %v9, %v14 : i32
    %v11 = llvm.add %v10, %v15 : i32
    llvm.br ^bb2(%v11 : i32)
  }
  llvm.func @may_step_over(%v1: i8, %v2: i8) -> i32 {
    %v11 = llvm.mlir.constant(5 : i32) : i32
    %v12 = llvm.mlir.constant(7 : i32) : i32
    %v13 = llvm.mlir.constant(2 : i8) : i8
    llvm.br ^bb2(%v1, %v11 : i8, i32)
  ^bb2(%v4: i8, %v5: i32):
    %v6 = llvm.add %v5, %v12 : i32
    %v7 = llvm.add %v4, %v13 : i8
    %v8 = llvm.icmp "ult" %v7, %v2 : i8
    llvm.cond_br %v8, ^bb2(%v7, %v6 : i8, i32), ^bb3
  ^bb3:
    llvm.return %v6 : i32
  }
