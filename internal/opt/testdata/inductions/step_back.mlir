// passes: step-back
// After the loop, the counter is computed from its increment.
llvm.func @scan(%a: !llvm.ptr) -> i64 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c0_i8 = llvm.mlir.constant(0 : i8) : i8
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i8
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %x, %c0_i8 : i8
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  %twice = llvm.add %i, %i : i64
  llvm.return %twice : i64
}
// ----- after
  llvm.func @scan(%v1: !llvm.ptr) -> i64 {
    %v12 = llvm.mlir.constant(0 : i64) : i64
    %v13 = llvm.mlir.constant(1 : i64) : i64
    %v14 = llvm.mlir.constant(0 : i8) : i8
    %v15 = llvm.mlir.constant(-1 : i64) : i64
    llvm.br ^bb2(%v12 : i64)
  ^bb2(%v3: i64):
    %v4 = llvm.getelementptr inbounds %v1[%v3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v5 = llvm.load %v4 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v6 = llvm.add %v3, %v13 : i64
    %v7 = llvm.icmp "slt" %v5, %v14 : i8
    llvm.cond_br %v7, ^bb2(%v6 : i64), ^bb3
  ^bb3:
    %v9 = llvm.add %v6, %v15 : i64
    %v10 = llvm.add %v9, %v9 : i64
    llvm.return %v10 : i64
  }
