// passes: step-back
// After the loop, the counter is computed from its increment.
llvm.func @scan(%a: !llvm.ptr) -> i64 {
  %cm1_i64 = llvm.mlir.constant(-1 : i64) : i64
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c0_i8 = llvm.mlir.constant(0 : i8) : i8
  llvm.br ^loop(%c0_i64, %c0_i64 : i64, i64)
^loop(%i: i64, %repeated: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i8
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %x, %c0_i8 : i8
  llvm.cond_br %more, ^loop(%i1, %cm1_i64 : i64, i64), ^exit
^exit:
  %sum = llvm.add %i, %repeated : i64
  llvm.return %sum : i64
}
// ----- after
  llvm.func @scan(%v1: !llvm.ptr) -> i64 {
    %v13 = llvm.mlir.constant(0 : i64) : i64
    %v14 = llvm.mlir.constant(1 : i64) : i64
    %v15 = llvm.mlir.constant(0 : i8) : i8
    %v16 = llvm.mlir.constant(-1 : i64) : i64
    llvm.br ^bb2(%v13, %v13 : i64, i64)
  ^bb2(%v3: i64, %v4: i64):
    %v5 = llvm.getelementptr inbounds %v1[%v3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v7 = llvm.add %v3, %v14 : i64
    %v8 = llvm.icmp "slt" %v6, %v15 : i8
    llvm.cond_br %v8, ^bb2(%v7, %v16 : i64, i64), ^bb3
  ^bb3:
    %v10 = llvm.add %v7, %v16 : i64
    %v11 = llvm.add %v10, %v4 : i64
    llvm.return %v11 : i64
  }
