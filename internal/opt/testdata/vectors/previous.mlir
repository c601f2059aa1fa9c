// passes: simplify,vectorise
// The element before comes from a shuffle of this vector with the last.
llvm.func @differences(%a: !llvm.ptr, %start: i32, %limit: i64) -> i32 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, i32)
^loop(%i: i64, %total: i32):
  %next_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %next = llvm.load %next_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %difference = llvm.sub %next, %total : i32
  %difference_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %difference, %difference_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, i32), ^exit
^exit:
  llvm.return %next : i32
}
// ----- after
  llvm.func @differences(%v1: !llvm.ptr, %v2: i32, %v3: i64) -> i32 {
    %v84 = llvm.mlir.constant(63 : i64) : i64
    %v85 = llvm.mlir.constant(2 : i64) : i64
    %v86 = llvm.mlir.constant(1 : i64) : i64
    %v87 = llvm.mlir.constant(-16 : i64) : i64
    %v88 = llvm.mlir.constant(0 : i64) : i64
    %v90 = llvm.mlir.constant(16 : i64) : i64
    %v91 = llvm.mlir.constant(32 : i64) : i64
    %v92 = llvm.mlir.constant(48 : i64) : i64
    %v93 = llvm.mlir.constant(3 : i32) : i32
    %v94 = llvm.mlir.constant(-4 : i64) : i64
    %v95 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v84 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64, %v7: i32):
    %v8 = llvm.shl %v6, %v85 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v11 = llvm.sub %v10, %v7 : i32
    llvm.store %v11, %v9 {alignment = 1 : i64} : i32, !llvm.ptr
    %v13 = llvm.add %v6, %v86 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v14, ^bb2(%v13, %v10 : i64, i32), ^bb9(%v10 : i32) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v16: i32):
    llvm.return %v16 : i32
  ^bb4:
    %v18 = llvm.intr.smax(%v86, %v4) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v87 : i64
    %v20 = llvm.icmp "ne" %v19, %v88 : i64
    llvm.cond_br %v20, ^bb5, ^bb8(%v88, %v2 : i64, i32)
  ^bb5:
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v2, %t1[%t2 : i32] : vector<4xi32>
    %v22 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    llvm.br ^bb6(%v88, %v22 : i64, vector<4xi32>)
  ^bb6(%v24: i64, %v25: vector<4xi32>):
    %v26 = llvm.shl %v24, %v85 : i64
    %v27 = llvm.getelementptr %v1[%v26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v28 = llvm.load %v27 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v29 = llvm.shufflevector %v25, %v28 [3, 4, 5, 6] : vector<4xi32>
    %v30 = llvm.sub %v28, %v29 : vector<4xi32>
    llvm.store %v30, %v27 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v32 = llvm.getelementptr %v27[%v90] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v33 = llvm.load %v32 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v34 = llvm.shufflevector %v28, %v33 [3, 4, 5, 6] : vector<4xi32>
    %v35 = llvm.sub %v33, %v34 : vector<4xi32>
    llvm.store %v35, %v32 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v37 = llvm.getelementptr %v27[%v91] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v38 = llvm.load %v37 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v39 = llvm.shufflevector %v33, %v38 [3, 4, 5, 6] : vector<4xi32>
    %v40 = llvm.sub %v38, %v39 : vector<4xi32>
    llvm.store %v40, %v37 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v42 = llvm.getelementptr %v27[%v92] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v43 = llvm.load %v42 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v44 = llvm.shufflevector %v38, %v43 [3, 4, 5, 6] : vector<4xi32>
    %v45 = llvm.sub %v43, %v44 : vector<4xi32>
    llvm.store %v45, %v42 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v47 = llvm.add %v24, %v90 : i64
    %v48 = llvm.icmp "ne" %v47, %v19 : i64
    llvm.cond_br %v48, ^bb6(%v47, %v43 : i64, vector<4xi32>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v50 = llvm.extractelement %v43[%v93 : i32] : vector<4xi32>
    %v51 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v51, ^bb3(%v50 : i32), ^bb8(%v19, %v50 : i64, i32)
  ^bb8(%v53: i64, %v54: i32):
    llvm.br ^bb10
  ^bb9(%v56: i32):
    llvm.br ^bb3(%v56 : i32)
  ^bb10:
    %v58 = llvm.add %v53, %v86 : i64
    %v59 = llvm.intr.smax(%v58, %v4) : (i64, i64) -> i64
    %v60 = llvm.sub %v88, %v53 : i64
    %v61 = llvm.add %v60, %v59 : i64
    %v62 = llvm.and %v61, %v94 : i64
    %v63 = llvm.icmp "ne" %v62, %v88 : i64
    llvm.cond_br %v63, ^bb11, ^bb2(%v53, %v54 : i64, i32)
  ^bb11:
    %t4 = llvm.mlir.poison : vector<4xi32>
    %t5 = llvm.mlir.constant(0 : i32) : i32
    %t6 = llvm.insertelement %v54, %t4[%t5 : i32] : vector<4xi32>
    %v65 = llvm.shufflevector %t6, %t4 [0, 0, 0, 0] : vector<4xi32>
    %v66 = llvm.shl %v53, %v85 : i64
    %v67 = llvm.getelementptr %v1[%v66] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb12(%v88, %v65 : i64, vector<4xi32>)
  ^bb12(%v69: i64, %v70: vector<4xi32>):
    %v71 = llvm.shl %v69, %v85 : i64
    %v72 = llvm.getelementptr %v67[%v71] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v73 = llvm.load %v72 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v74 = llvm.shufflevector %v70, %v73 [3, 4, 5, 6] : vector<4xi32>
    %v75 = llvm.sub %v73, %v74 : vector<4xi32>
    llvm.store %v75, %v72 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v77 = llvm.add %v69, %v95 : i64
    %v78 = llvm.icmp "ne" %v77, %v62 : i64
    llvm.cond_br %v78, ^bb12(%v77, %v73 : i64, vector<4xi32>), ^bb13 {mlirc.loop_hints = 3 : i32}
  ^bb13:
    %v80 = llvm.extractelement %v73[%v93 : i32] : vector<4xi32>
    %v81 = llvm.add %v53, %v62 : i64
    %v82 = llvm.icmp "eq" %v62, %v61 : i64
    llvm.cond_br %v82, ^bb9(%v80 : i32), ^bb2(%v81, %v80 : i64, i32)
  }
