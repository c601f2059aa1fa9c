// passes: simplify,vectorise
// A stride from a descriptor is tested, and a downward loop reverses its lanes.
llvm.func @descriptor(%a: !llvm.ptr, %choice: i64, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c3_i64 = llvm.mlir.constant(3 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  %stride = llvm.and %choice, %c3_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %k = llvm.mul %i, %stride : i64
  %x_at = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %y = llvm.shl %x, %c3_i64 : i64
  %y_to = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %y, %y_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @downward(%a: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %c64_i64 = llvm.mlir.constant(64 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %k = llvm.sub %c64_i64, %i : i64
  %x_at = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %low = llvm.trunc %i : i64 to i32
  %y = llvm.xor %x, %low : i32
  %y_to = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %y, %y_to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @descriptor(%v1: !llvm.ptr, %v2: i64, %v3: i64) {
    %v49 = llvm.mlir.constant(63 : i64) : i64
    %v50 = llvm.mlir.constant(3 : i64) : i64
    %v51 = llvm.mlir.constant(1 : i64) : i64
    %v52 = llvm.mlir.constant(0 : i64) : i64
    %v53 = llvm.mlir.constant(-8 : i64) : i64
    %v54 = llvm.mlir.constant(16 : i64) : i64
    %v55 = llvm.mlir.constant(32 : i64) : i64
    %v56 = llvm.mlir.constant(48 : i64) : i64
    %v57 = llvm.mlir.constant(8 : i64) : i64
    %v4 = llvm.and %v3, %v49 : i64
    %v5 = llvm.and %v2, %v50 : i64
    llvm.br ^bb4
  ^bb2(%v7: i64):
    %v8 = llvm.mul %v7, %v5 : i64
    %v9 = llvm.shl %v8, %v50 overflow<nsw> : i64
    %v10 = llvm.getelementptr inbounds %v1[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v12 = llvm.shl %v11, %v50 : i64
    llvm.store %v12, %v10 {alignment = 1 : i64} : i64, !llvm.ptr
    %v14 = llvm.add %v7, %v51 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v4 : i64
    llvm.cond_br %v15, ^bb2(%v14 : i64), ^bb3 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v18 = llvm.icmp "eq" %v5, %v51 : i64
    llvm.cond_br %v18, ^bb5, ^bb2(%v52 : i64)
  ^bb5:
    %v20 = llvm.intr.smax(%v51, %v4) : (i64, i64) -> i64
    %v21 = llvm.and %v20, %v53 : i64
    %v22 = llvm.icmp "ne" %v21, %v52 : i64
    llvm.cond_br %v22, ^bb6, ^bb2(%v52 : i64)
  ^bb6:
    %t1 = llvm.mlir.poison : vector<2xi64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v50, %t1[%t2 : i32] : vector<2xi64>
    %v24 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xi64>
    llvm.br ^bb7(%v52 : i64)
  ^bb7(%v26: i64):
    %v27 = llvm.shl %v26, %v50 : i64
    %v28 = llvm.getelementptr %v1[%v27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v29 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v30 = llvm.shl %v29, %v24 : vector<2xi64>
    llvm.store %v30, %v28 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v32 = llvm.getelementptr %v28[%v54] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v33 = llvm.load %v32 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v34 = llvm.shl %v33, %v24 : vector<2xi64>
    llvm.store %v34, %v32 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v36 = llvm.getelementptr %v28[%v55] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v37 = llvm.load %v36 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v38 = llvm.shl %v37, %v24 : vector<2xi64>
    llvm.store %v38, %v36 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v40 = llvm.getelementptr %v28[%v56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v41 = llvm.load %v40 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v42 = llvm.shl %v41, %v24 : vector<2xi64>
    llvm.store %v42, %v40 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v44 = llvm.add %v26, %v57 : i64
    %v45 = llvm.icmp "ne" %v44, %v21 : i64
    llvm.cond_br %v45, ^bb7(%v44 : i64), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v47 = llvm.icmp "eq" %v21, %v20 : i64
    llvm.cond_br %v47, ^bb3, ^bb2(%v21 : i64)
  }
  llvm.func @downward(%v1: !llvm.ptr, %v2: i64) {
    %v94 = llvm.mlir.constant(63 : i64) : i64
    %v95 = llvm.mlir.constant(64 : i64) : i64
    %v96 = llvm.mlir.constant(2 : i64) : i64
    %v97 = llvm.mlir.constant(1 : i64) : i64
    %v98 = llvm.mlir.constant(-16 : i64) : i64
    %v99 = llvm.mlir.constant(0 : i64) : i64
    %v100 = llvm.mlir.constant(0 : i32) : i32
    %v101 = llvm.mlir.constant(dense<[0, 1, 2, 3]> : vector<4xi32>) : vector<4xi32>
    %v102 = llvm.mlir.constant(-4 : i64) : i64
    %v103 = llvm.mlir.constant(244 : i64) : i64
    %v105 = llvm.mlir.constant(228 : i64) : i64
    %v106 = llvm.mlir.constant(dense<4> : vector<4xi32>) : vector<4xi32>
    %v107 = llvm.mlir.constant(212 : i64) : i64
    %v108 = llvm.mlir.constant(dense<8> : vector<4xi32>) : vector<4xi32>
    %v109 = llvm.mlir.constant(196 : i64) : i64
    %v110 = llvm.mlir.constant(dense<12> : vector<4xi32>) : vector<4xi32>
    %v111 = llvm.mlir.constant(dense<16> : vector<4xi32>) : vector<4xi32>
    %v112 = llvm.mlir.constant(16 : i64) : i64
    %v113 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.and %v2, %v94 : i64
    llvm.br ^bb4
  ^bb2(%v5: i64):
    %v6 = llvm.sub %v95, %v5 : i64
    %v7 = llvm.shl %v6, %v96 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v1[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v10 = llvm.trunc %v5 : i64 to i32
    %v11 = llvm.xor %v9, %v10 : i32
    llvm.store %v11, %v8 {alignment = 1 : i64} : i32, !llvm.ptr
    %v13 = llvm.add %v5, %v97 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v3 : i64
    llvm.cond_br %v14, ^bb2(%v13 : i64), ^bb9 {mlirc.loop_hints = 10 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v17 = llvm.intr.smax(%v97, %v3) : (i64, i64) -> i64
    %v18 = llvm.and %v17, %v98 : i64
    %v19 = llvm.icmp "ne" %v18, %v99 : i64
    llvm.cond_br %v19, ^bb5, ^bb8(%v99 : i64)
  ^bb5:
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v100, %t1[%t2 : i32] : vector<4xi32>
    %v21 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    %v22 = llvm.add %v21, %v101 : vector<4xi32>
    llvm.br ^bb6(%v99, %v22 : i64, vector<4xi32>)
  ^bb6(%v24: i64, %v25: vector<4xi32>):
    %v26 = llvm.mul %v24, %v102 : i64
    %v27 = llvm.getelementptr %v1[%v26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v28 = llvm.getelementptr %v27[%v103] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v29 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v30 = llvm.shufflevector %v29, %v29 [3, 2, 1, 0] : vector<4xi32>
    %v31 = llvm.xor %v30, %v25 : vector<4xi32>
    %v32 = llvm.shufflevector %v31, %v31 [3, 2, 1, 0] : vector<4xi32>
    llvm.store %v32, %v28 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v34 = llvm.getelementptr %v27[%v105] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v35 = llvm.load %v34 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v36 = llvm.shufflevector %v35, %v35 [3, 2, 1, 0] : vector<4xi32>
    %v37 = llvm.add %v25, %v106 : vector<4xi32>
    %v38 = llvm.xor %v36, %v37 : vector<4xi32>
    %v39 = llvm.shufflevector %v38, %v38 [3, 2, 1, 0] : vector<4xi32>
    llvm.store %v39, %v34 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v41 = llvm.getelementptr %v27[%v107] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v42 = llvm.load %v41 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v43 = llvm.shufflevector %v42, %v42 [3, 2, 1, 0] : vector<4xi32>
    %v44 = llvm.add %v25, %v108 : vector<4xi32>
    %v45 = llvm.xor %v43, %v44 : vector<4xi32>
    %v46 = llvm.shufflevector %v45, %v45 [3, 2, 1, 0] : vector<4xi32>
    llvm.store %v46, %v41 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v48 = llvm.getelementptr %v27[%v109] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v49 = llvm.load %v48 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v50 = llvm.shufflevector %v49, %v49 [3, 2, 1, 0] : vector<4xi32>
    %v51 = llvm.add %v25, %v110 : vector<4xi32>
    %v52 = llvm.xor %v50, %v51 : vector<4xi32>
    %v53 = llvm.shufflevector %v52, %v52 [3, 2, 1, 0] : vector<4xi32>
    llvm.store %v53, %v48 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v55 = llvm.add %v25, %v111 : vector<4xi32>
    %v56 = llvm.add %v24, %v112 : i64
    %v57 = llvm.icmp "ne" %v56, %v18 : i64
    llvm.cond_br %v57, ^bb6(%v56, %v55 : i64, vector<4xi32>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v59 = llvm.icmp "eq" %v18, %v17 : i64
    llvm.cond_br %v59, ^bb3, ^bb8(%v18 : i64)
  ^bb8(%v61: i64):
    llvm.br ^bb10
  ^bb9:
    llvm.br ^bb3
  ^bb10:
    %v64 = llvm.add %v61, %v97 : i64
    %v65 = llvm.intr.smax(%v64, %v3) : (i64, i64) -> i64
    %v66 = llvm.sub %v99, %v61 : i64
    %v67 = llvm.add %v66, %v65 : i64
    %v68 = llvm.and %v67, %v102 : i64
    %v69 = llvm.icmp "ne" %v68, %v99 : i64
    llvm.cond_br %v69, ^bb11, ^bb2(%v61 : i64)
  ^bb11:
    %v71 = llvm.trunc %v61 : i64 to i32
    %t4 = llvm.mlir.poison : vector<4xi32>
    %t5 = llvm.mlir.constant(0 : i32) : i32
    %t6 = llvm.insertelement %v71, %t4[%t5 : i32] : vector<4xi32>
    %v72 = llvm.shufflevector %t6, %t4 [0, 0, 0, 0] : vector<4xi32>
    %v73 = llvm.add %v72, %v101 : vector<4xi32>
    %v74 = llvm.mul %v61, %v102 : i64
    %v75 = llvm.getelementptr %v1[%v74] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb12(%v99, %v73 : i64, vector<4xi32>)
  ^bb12(%v77: i64, %v78: vector<4xi32>):
    %v79 = llvm.mul %v77, %v102 : i64
    %v80 = llvm.getelementptr %v75[%v79] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v81 = llvm.getelementptr %v80[%v103] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v82 = llvm.load %v81 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v83 = llvm.shufflevector %v82, %v82 [3, 2, 1, 0] : vector<4xi32>
    %v84 = llvm.xor %v83, %v78 : vector<4xi32>
    %v85 = llvm.shufflevector %v84, %v84 [3, 2, 1, 0] : vector<4xi32>
    llvm.store %v85, %v81 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    %v87 = llvm.add %v78, %v106 : vector<4xi32>
    %v88 = llvm.add %v77, %v113 : i64
    %v89 = llvm.icmp "ne" %v88, %v68 : i64
    llvm.cond_br %v89, ^bb12(%v88, %v87 : i64, vector<4xi32>), ^bb13 {mlirc.loop_hints = 3 : i32}
  ^bb13:
    %v91 = llvm.add %v61, %v68 : i64
    %v92 = llvm.icmp "eq" %v68, %v67 : i64
    llvm.cond_br %v92, ^bb9, ^bb2(%v91 : i64)
  }
