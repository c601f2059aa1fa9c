// passes: simplify,vectorise
// A short loop that cannot be vectorised is unrolled, unless it waits for its own results.
llvm.func @prefix_sums(%a: !llvm.ptr, %b: !llvm.ptr, %start: i32, %limit: i64) -> i32 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, i32)
^loop(%i: i64, %total: i32):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %next = llvm.add %total, %x : i32
  %next_to = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %next, %next_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, i32), ^exit
^exit:
  llvm.return %next : i32
}

llvm.func @hash(%a: !llvm.ptr, %start: i32, %limit: i64) -> i32 {
  %c31_i32 = llvm.mlir.constant(31 : i32) : i32
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, i32)
^loop(%i: i64, %total: i32):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %scaled = llvm.mul %total, %c31_i32 : i32
  %next = llvm.xor %scaled, %x : i32
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, i32), ^exit
^exit:
  llvm.return %next : i32
}
// ----- after
  llvm.func @prefix_sums(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i64) -> i32 {
    %v53 = llvm.mlir.constant(63 : i64) : i64
    %v54 = llvm.mlir.constant(2 : i64) : i64
    %v55 = llvm.mlir.constant(1 : i64) : i64
    %v56 = llvm.mlir.constant(-4 : i64) : i64
    %v57 = llvm.mlir.constant(0 : i64) : i64
    %v58 = llvm.mlir.constant(4 : i64) : i64
    %v59 = llvm.mlir.constant(8 : i64) : i64
    %v60 = llvm.mlir.constant(12 : i64) : i64
    %v5 = llvm.and %v4, %v53 : i64
    llvm.br ^bb4
  ^bb2(%v7: i64, %v8: i32):
    %v9 = llvm.shl %v7, %v54 overflow<nsw> : i64
    %v10 = llvm.getelementptr inbounds %v1[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v12 = llvm.add %v8, %v11 : i32
    %v13 = llvm.getelementptr inbounds %v2[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v12, %v13 {alignment = 1 : i64} : i32, !llvm.ptr
    %v15 = llvm.add %v7, %v55 overflow<nsw> : i64
    %v16 = llvm.icmp "slt" %v15, %v5 : i64
    llvm.cond_br %v16, ^bb2(%v15, %v12 : i64, i32), ^bb3(%v12 : i32) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v18: i32):
    llvm.return %v18 : i32
  ^bb4:
    %v20 = llvm.intr.smax(%v55, %v5) : (i64, i64) -> i64
    %v21 = llvm.and %v20, %v56 : i64
    %v22 = llvm.icmp "ne" %v21, %v57 : i64
    llvm.cond_br %v22, ^bb5, ^bb2(%v57, %v3 : i64, i32)
  ^bb5:
    llvm.br ^bb6(%v57, %v3 : i64, i32)
  ^bb6(%v25: i64, %v26: i32):
    %v27 = llvm.shl %v25, %v54 : i64
    %v28 = llvm.getelementptr %v1[%v27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v29 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v30 = llvm.add %v26, %v29 : i32
    %v31 = llvm.getelementptr %v2[%v27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v30, %v31 {alignment = 1 : i64} : i32, !llvm.ptr
    %v33 = llvm.getelementptr %v28[%v58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v34 = llvm.load %v33 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v35 = llvm.add %v30, %v34 : i32
    %v36 = llvm.getelementptr %v31[%v58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v35, %v36 {alignment = 1 : i64} : i32, !llvm.ptr
    %v38 = llvm.getelementptr %v28[%v59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v39 = llvm.load %v38 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v40 = llvm.add %v35, %v39 : i32
    %v41 = llvm.getelementptr %v31[%v59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v40, %v41 {alignment = 1 : i64} : i32, !llvm.ptr
    %v43 = llvm.getelementptr %v28[%v60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v44 = llvm.load %v43 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v45 = llvm.add %v40, %v44 : i32
    %v46 = llvm.getelementptr %v31[%v60] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v45, %v46 {alignment = 1 : i64} : i32, !llvm.ptr
    %v48 = llvm.add %v25, %v58 : i64
    %v49 = llvm.icmp "ne" %v48, %v21 : i64
    llvm.cond_br %v49, ^bb6(%v48, %v45 : i64, i32), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v51 = llvm.icmp "eq" %v21, %v20 : i64
    llvm.cond_br %v51, ^bb3(%v45 : i32), ^bb2(%v21, %v45 : i64, i32)
  }
  llvm.func @hash(%v1: !llvm.ptr, %v2: i32, %v3: i64) -> i32 {
    %v17 = llvm.mlir.constant(63 : i64) : i64
    %v18 = llvm.mlir.constant(0 : i64) : i64
    %v19 = llvm.mlir.constant(2 : i64) : i64
    %v20 = llvm.mlir.constant(31 : i32) : i32
    %v21 = llvm.mlir.constant(1 : i64) : i64
    %v4 = llvm.and %v3, %v17 : i64
    llvm.br ^bb2(%v18, %v2 : i64, i32)
  ^bb2(%v6: i64, %v7: i32):
    %v8 = llvm.shl %v6, %v19 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v11 = llvm.mul %v7, %v20 : i32
    %v12 = llvm.xor %v11, %v10 : i32
    %v13 = llvm.add %v6, %v21 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v14, ^bb2(%v13, %v12 : i64, i32), ^bb3
  ^bb3:
    llvm.return %v12 : i32
  }
