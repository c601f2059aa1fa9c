// passes: simplify,recurrences,simplify
// What one iteration stores and the next loads stays in a register, unless another store may change it.
llvm.func @products(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %k_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %k = llvm.load %k_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %y = llvm.mul %x, %k : i32
  %j = llvm.add %i, %c1_i64 : i64
  %y_to = llvm.getelementptr inbounds %a[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %y, %y_to {alignment = 1 : i64} : i32, !llvm.ptr
  %k_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %k, %k_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @may_change(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %k_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %k = llvm.load %k_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %y = llvm.mul %x, %k : i32
  %j = llvm.add %i, %c1_i64 : i64
  %y_to = llvm.getelementptr inbounds %a[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %y, %y_to {alignment = 1 : i64} : i32, !llvm.ptr
  %x_to = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %x, %x_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @products(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v21 = llvm.mlir.constant(63 : i64) : i64
    %v22 = llvm.mlir.constant(0 : i64) : i64
    %v23 = llvm.mlir.constant(2 : i64) : i64
    %v24 = llvm.mlir.constant(1 : i64) : i64
    %v25 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v21 : i64
    %v5 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
    llvm.br ^bb2(%v22, %v5 : i64, i32)
  ^bb2(%v7: i64, %v8: i32):
    %v9 = llvm.shl %v7, %v23 : i64
    %v10 = llvm.getelementptr %v1[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.getelementptr inbounds %v2[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v12 = llvm.load %v11 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v13 = llvm.mul %v8, %v12 : i32
    %v14 = llvm.add %v7, %v24 : i64
    %v15 = llvm.getelementptr %v10[%v25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v13, %v15 {alignment = 1 : i64} : i32, !llvm.ptr
    llvm.store %v12, %v10 {alignment = 1 : i64} : i32, !llvm.ptr
    %v18 = llvm.icmp "slt" %v14, %v4 : i64
    llvm.cond_br %v18, ^bb2(%v14, %v13 : i64, i32), ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @may_change(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v20 = llvm.mlir.constant(63 : i64) : i64
    %v21 = llvm.mlir.constant(0 : i64) : i64
    %v22 = llvm.mlir.constant(2 : i64) : i64
    %v23 = llvm.mlir.constant(1 : i64) : i64
    %v24 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v20 : i64
    llvm.br ^bb2(%v21 : i64)
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v22 : i64
    %v8 = llvm.getelementptr %v1[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v10 = llvm.getelementptr inbounds %v2[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v12 = llvm.mul %v9, %v11 : i32
    %v13 = llvm.add %v6, %v23 : i64
    %v14 = llvm.getelementptr %v8[%v24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v12, %v14 {alignment = 1 : i64} : i32, !llvm.ptr
    llvm.store %v9, %v10 {alignment = 1 : i64} : i32, !llvm.ptr
    %v17 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v17, ^bb2(%v13 : i64), ^bb3
  ^bb3:
    llvm.return
  }
