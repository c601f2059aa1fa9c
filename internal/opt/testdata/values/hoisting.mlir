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
