// passes: hoist
// Invariant code leaves loops, unless it could fault or the loop may write what it reads.
llvm.mlir.global external @limit(0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @total(0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @array(dense<0> : tensor<200xi32>) {addr_space = 0 : i32} : !llvm.array<200 x i32>
llvm.func @invariants(%arg0: !llvm.ptr, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.addressof @limit : !llvm.ptr
  %2 = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^bb1(%0, %0 : i32, i32)
^bb1(%3: i32, %4: i32):
  %5 = llvm.mul %arg2, %arg1 overflow<nsw> : i32
  %6 = llvm.add %5, %3 overflow<nsw> : i32
  %7 = llvm.sext %6 : i32 to i64
  %8 = llvm.getelementptr %arg0[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %9 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
  %10 = llvm.icmp "ne" %arg3, %0 : i32
  llvm.cond_br %10, ^bb2, ^bb3(%9 : i32)
^bb2:
  %11 = llvm.udiv %arg1, %arg3 : i32
  %12 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  %13 = llvm.add %11, %12 : i32
  llvm.br ^bb3(%13 : i32)
^bb3(%14: i32):
  %15 = llvm.add %4, %14 : i32
  %16 = llvm.add %3, %2 overflow<nsw> : i32
  %17 = llvm.icmp "slt" %16, %arg1 : i32
  llvm.cond_br %17, ^bb1(%16, %15 : i32, i32), ^bb4
^bb4:
  llvm.return %15 : i32
}
llvm.func @guarded(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.zero : !llvm.ptr
  %2 = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^bb1(%0 : i32)
^bb1(%3: i32):
  %4 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.icmp "ne" %arg0, %1 : !llvm.ptr
  llvm.cond_br %5, ^bb2, ^bb3(%4 : i32)
^bb2:
  %6 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.br ^bb3(%6 : i32)
^bb3(%7: i32):
  %8 = llvm.add %3, %2 overflow<nsw> : i32
  %9 = llvm.icmp "slt" %8, %arg2 : i32
  llvm.cond_br %9, ^bb1(%8 : i32), ^bb4
^bb4:
  llvm.return %7 : i32
}
llvm.func @promoted(%arg0: i64) {
  %0 = llvm.mlir.constant(0 : i64) : i64
  %1 = llvm.mlir.addressof @array : !llvm.ptr
  %2 = llvm.mlir.addressof @total : !llvm.ptr
  %3 = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^bb1(%0 : i64)
^bb1(%4: i64):
  %5 = llvm.getelementptr %1[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %6 = llvm.load %5 {alignment = 4 : i64} : !llvm.ptr -> i32
  %7 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  %8 = llvm.add %7, %6 : i32
  llvm.store %8, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %7, %5 {alignment = 4 : i64} : i32, !llvm.ptr
  %9 = llvm.add %4, %3 overflow<nsw> : i64
  %10 = llvm.icmp "slt" %9, %arg0 : i64
  llvm.cond_br %10, ^bb1(%9 : i64), ^bb2
^bb2:
  llvm.return
}
llvm.func @may_overlap(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i64, %arg3: i64) {
  %0 = llvm.mlir.constant(0 : i64) : i64
  %1 = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^bb1(%0 : i64)
^bb1(%2: i64):
  %3 = llvm.getelementptr %arg1[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %4 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %6 = llvm.add %5, %4 : i32
  llvm.store %6, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  %7 = llvm.add %2, %1 overflow<nsw> : i64
  %8 = llvm.icmp "slt" %7, %arg2 : i64
  llvm.cond_br %8, ^bb1(%7 : i64), ^bb2
^bb2:
  llvm.return
}
llvm.func @stored_sometimes(%arg0: i32) {
  %0 = llvm.mlir.constant(0 : i32) : i32
  %1 = llvm.mlir.addressof @total : !llvm.ptr
  %2 = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^bb1(%0 : i32)
^bb1(%3: i32):
  %4 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.icmp "sgt" %3, %4 : i32
  llvm.cond_br %5, ^bb2, ^bb3
^bb2:
  llvm.store %3, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %6 = llvm.add %3, %2 overflow<nsw> : i32
  %7 = llvm.icmp "slt" %6, %arg0 : i32
  llvm.cond_br %7, ^bb1(%6 : i32), ^bb4
^bb4:
  llvm.return
}
// ----- after
  llvm.func @invariants(%v1: !llvm.ptr, %v2: i32, %v3: i32, %v4: i32) -> i32 {
    %v28 = llvm.mlir.constant(2 : i64) : i64
    %v29 = llvm.mlir.constant(0 : i32) : i32
    %v30 = llvm.mlir.addressof @limit : !llvm.ptr
    %v31 = llvm.mlir.constant(1 : i32) : i32
    %v5 = llvm.mul %v3, %v2 overflow<nsw> : i32
    %v6 = llvm.sext %v5 : i32 to i64
    %v7 = llvm.shl %v6, %v28 : i64
    %v8 = llvm.getelementptr %v1[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.icmp "ne" %v4, %v29 : i32
    %v10 = llvm.load %v30 {alignment = 1 : i64} : !llvm.ptr -> i32
    llvm.br ^bb2(%v29, %v29 : i32, i32)
  ^bb2(%v12: i32, %v13: i32):
    %v14 = llvm.sext %v12 : i32 to i64
    %v15 = llvm.shl %v14, %v28 : i64
    %v16 = llvm.getelementptr %v8[%v15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v17 = llvm.load %v16 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.cond_br %v9, ^bb3, ^bb4(%v17 : i32)
  ^bb3:
    %v19 = llvm.udiv %v2, %v4 : i32
    %v20 = llvm.add %v19, %v10 : i32
    llvm.br ^bb4(%v20 : i32)
  ^bb4(%v22: i32):
    %v23 = llvm.add %v13, %v22 : i32
    %v24 = llvm.add %v12, %v31 overflow<nsw> : i32
    %v25 = llvm.icmp "slt" %v24, %v2 : i32
    llvm.cond_br %v25, ^bb2(%v24, %v23 : i32, i32), ^bb5
  ^bb5:
    llvm.return %v23 : i32
  }
  llvm.func @guarded(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i32 {
    %v16 = llvm.mlir.zero : !llvm.ptr
    %v17 = llvm.mlir.constant(0 : i32) : i32
    %v18 = llvm.mlir.constant(1 : i32) : i32
    %v4 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v5 = llvm.icmp "ne" %v1, %v16 : !llvm.ptr
    llvm.br ^bb2(%v17 : i32)
  ^bb2(%v7: i32):
    llvm.cond_br %v5, ^bb3, ^bb4(%v4 : i32)
  ^bb3:
    %v9 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb4(%v9 : i32)
  ^bb4(%v11: i32):
    %v12 = llvm.add %v7, %v18 overflow<nsw> : i32
    %v13 = llvm.icmp "slt" %v12, %v3 : i32
    llvm.cond_br %v13, ^bb2(%v12 : i32), ^bb5
  ^bb5:
    llvm.return %v11 : i32
  }
  llvm.func @promoted(%v1: i64) {
    %v16 = llvm.mlir.addressof @total : !llvm.ptr
    %v17 = llvm.mlir.constant(0 : i64) : i64
    %v18 = llvm.mlir.constant(2 : i64) : i64
    %v19 = llvm.mlir.addressof @array : !llvm.ptr
    %v20 = llvm.mlir.constant(1 : i64) : i64
    %v2 = llvm.load %v16 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb2(%v17, %v2 : i64, i32)
  ^bb2(%v4: i64, %v5: i32):
    %v6 = llvm.shl %v4, %v18 : i64
    %v7 = llvm.getelementptr %v19[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v8 = llvm.load %v7 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v9 = llvm.add %v5, %v8 : i32
    llvm.store %v5, %v7 {alignment = 4 : i64} : i32, !llvm.ptr
    %v11 = llvm.add %v4, %v20 overflow<nsw> : i64
    %v12 = llvm.icmp "slt" %v11, %v1 : i64
    llvm.cond_br %v12, ^bb2(%v11, %v9 : i64, i32), ^bb3
  ^bb3:
    llvm.store %v9, %v16 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @may_overlap(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64, %v4: i64) {
    %v18 = llvm.mlir.constant(0 : i64) : i64
    %v19 = llvm.mlir.constant(2 : i64) : i64
    %v20 = llvm.mlir.constant(1 : i64) : i64
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb2(%v18, %v5 : i64, i32)
  ^bb2(%v7: i64, %v8: i32):
    %v9 = llvm.shl %v7, %v19 : i64
    %v10 = llvm.getelementptr %v2[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v12 = llvm.add %v8, %v11 : i32
    llvm.store %v12, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v14 = llvm.add %v7, %v20 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v3 : i64
    llvm.cond_br %v15, ^bb2(%v14, %v12 : i64, i32), ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @stored_sometimes(%v1: i32) {
    %v15 = llvm.mlir.addressof @total : !llvm.ptr
    %v16 = llvm.mlir.constant(0 : i32) : i32
    %v17 = llvm.mlir.constant(1 : i32) : i32
    %v2 = llvm.load %v15 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.br ^bb2(%v16, %v2 : i32, i32)
  ^bb2(%v4: i32, %v5: i32):
    %v6 = llvm.icmp "sgt" %v4, %v5 : i32
    llvm.cond_br %v6, ^bb3, ^bb4(%v5 : i32)
  ^bb3:
    llvm.store %v4, %v15 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb4(%v4 : i32)
  ^bb4(%v10: i32):
    %v11 = llvm.add %v4, %v17 overflow<nsw> : i32
    %v12 = llvm.icmp "slt" %v11, %v1 : i32
    llvm.cond_br %v12, ^bb2(%v11, %v10 : i32, i32), ^bb5
  ^bb5:
    llvm.return
  }
