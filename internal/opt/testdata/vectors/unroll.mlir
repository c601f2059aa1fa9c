// passes: simplify,vectorise
// A hash is no reduction, so its loop is unrolled.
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
  llvm.func @hash(%v1: !llvm.ptr, %v2: i32, %v3: i64) -> i32 {
    %v47 = llvm.mlir.constant(63 : i64) : i64
    %v48 = llvm.mlir.constant(2 : i64) : i64
    %v49 = llvm.mlir.constant(31 : i32) : i32
    %v50 = llvm.mlir.constant(1 : i64) : i64
    %v51 = llvm.mlir.constant(-4 : i64) : i64
    %v52 = llvm.mlir.constant(0 : i64) : i64
    %v53 = llvm.mlir.constant(4 : i64) : i64
    %v54 = llvm.mlir.constant(8 : i64) : i64
    %v55 = llvm.mlir.constant(12 : i64) : i64
    %v4 = llvm.and %v3, %v47 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64, %v7: i32):
    %v8 = llvm.shl %v6, %v48 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v11 = llvm.mul %v7, %v49 : i32
    %v12 = llvm.xor %v11, %v10 : i32
    %v13 = llvm.add %v6, %v50 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v14, ^bb2(%v13, %v12 : i64, i32), ^bb3(%v12 : i32) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v16: i32):
    llvm.return %v16 : i32
  ^bb4:
    %v18 = llvm.intr.smax(%v50, %v4) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v51 : i64
    %v20 = llvm.icmp "ne" %v19, %v52 : i64
    llvm.cond_br %v20, ^bb5, ^bb2(%v52, %v2 : i64, i32)
  ^bb5:
    llvm.br ^bb6(%v52, %v2 : i64, i32)
  ^bb6(%v23: i64, %v24: i32):
    %v25 = llvm.shl %v23, %v48 : i64
    %v26 = llvm.getelementptr %v1[%v25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v27 = llvm.load %v26 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v28 = llvm.mul %v24, %v49 : i32
    %v29 = llvm.xor %v28, %v27 : i32
    %v30 = llvm.getelementptr %v26[%v53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v31 = llvm.load %v30 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v32 = llvm.mul %v29, %v49 : i32
    %v33 = llvm.xor %v32, %v31 : i32
    %v34 = llvm.getelementptr %v26[%v54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v35 = llvm.load %v34 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v36 = llvm.mul %v33, %v49 : i32
    %v37 = llvm.xor %v36, %v35 : i32
    %v38 = llvm.getelementptr %v26[%v55] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v39 = llvm.load %v38 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v40 = llvm.mul %v37, %v49 : i32
    %v41 = llvm.xor %v40, %v39 : i32
    %v42 = llvm.add %v23, %v53 : i64
    %v43 = llvm.icmp "ne" %v42, %v19 : i64
    llvm.cond_br %v43, ^bb6(%v42, %v41 : i64, i32), ^bb7 {mlirc.loop_hints = 2 : i32}
  ^bb7:
    %v45 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v45, ^bb3(%v41 : i32), ^bb2(%v19, %v41 : i64, i32)
  }
