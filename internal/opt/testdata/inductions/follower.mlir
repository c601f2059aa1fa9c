// passes: simplify,inductions,simplify
// A parameter that trails a counter, as in `while (n--)`, is merged with it.
llvm.func @count_down(%a: !llvm.ptr, %limit: i32) {
  %cm1_i32 = llvm.mlir.constant(-1 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %c15_i32 = llvm.mlir.constant(15 : i32) : i32
  %n = llvm.and %limit, %c15_i32 : i32
  %less = llvm.add %n, %cm1_i32 overflow<nsw> : i32
  llvm.br ^loop(%n, %less : i32, i32)
^loop(%before: i32, %i: i32):
  %at = llvm.sext %before : i32 to i64
  %i_to = llvm.getelementptr inbounds %a[%at] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %i, %i_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %cm1_i32 overflow<nsw> : i32
  %more = llvm.icmp "sgt" %i, %c0_i32 : i32
  llvm.cond_br %more, ^loop(%i, %i1 : i32, i32), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @count_down(%v1: !llvm.ptr, %v2: i32) {
    %v17 = llvm.mlir.constant(15 : i32) : i32
    %v18 = llvm.mlir.constant(-1 : i32) : i32
    %v19 = llvm.mlir.constant(2 : i64) : i64
    %v20 = llvm.mlir.constant(-1 : i64) : i64
    %v21 = llvm.mlir.constant(0 : i32) : i32
    %v3 = llvm.and %v2, %v17 : i32
    %v4 = llvm.zext nneg %v3 : i32 to i64
    llvm.br ^bb2(%v4 : i64)
  ^bb2(%v6: i64):
    %v7 = llvm.trunc %v6 : i64 to i32
    %v8 = llvm.add %v7, %v18 : i32
    %v9 = llvm.shl %v6, %v19 : i64
    %v10 = llvm.getelementptr %v1[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v8, %v10 {alignment = 1 : i64} : i32, !llvm.ptr
    %v12 = llvm.add %v6, %v20 : i64
    %v13 = llvm.trunc %v12 : i64 to i32
    %v14 = llvm.icmp "sgt" %v13, %v21 : i32
    llvm.cond_br %v14, ^bb2(%v12 : i64), ^bb3
  ^bb3:
    llvm.return
  }
