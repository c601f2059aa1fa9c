// passes: simplify,vectorise
// Arrays that may overlap are checked at run time, even with different strides or none.
llvm.func @add(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %y_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %y = llvm.load %y_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %sum = llvm.add %x, %y overflow<nsw> : i64
  %sum_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %sum, %sum_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @widen(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %k = llvm.load %b {alignment = 1 : i64} : !llvm.ptr -> i32
  %d = llvm.xor %x, %k : i32
  %wide = llvm.zext %d : i32 to i64
  %wide_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %wide, %wide_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @add(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v60 = llvm.mlir.constant(63 : i64) : i64
    %v61 = llvm.mlir.constant(3 : i64) : i64
    %v62 = llvm.mlir.constant(1 : i64) : i64
    %v63 = llvm.mlir.constant(-8 : i64) : i64
    %v64 = llvm.mlir.constant(0 : i64) : i64
    %v65 = llvm.mlir.constant(-1 : i64) : i64
    %v66 = llvm.mlir.constant(62 : i64) : i64
    %v67 = llvm.mlir.constant(16 : i64) : i64
    %v68 = llvm.mlir.constant(32 : i64) : i64
    %v69 = llvm.mlir.constant(48 : i64) : i64
    %v70 = llvm.mlir.constant(8 : i64) : i64
    %v4 = llvm.and %v3, %v60 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v61 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v1[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v10 = llvm.getelementptr inbounds %v2[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v12 = llvm.add %v9, %v11 overflow<nsw> : i64
    llvm.store %v12, %v8 {alignment = 1 : i64} : i64, !llvm.ptr
    %v14 = llvm.add %v6, %v62 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v4 : i64
    llvm.cond_br %v15, ^bb2(%v14 : i64), ^bb3 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v18 = llvm.intr.smax(%v62, %v4) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v63 : i64
    %v20 = llvm.icmp "ne" %v19, %v64 : i64
    llvm.cond_br %v20, ^bb5, ^bb2(%v64 : i64)
  ^bb5:
    %v22 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v23 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v24 = llvm.sub %v22, %v23 : i64
    %v25 = llvm.add %v24, %v65 : i64
    %v26 = llvm.icmp "ugt" %v25, %v66 : i64
    llvm.cond_br %v26, ^bb6, ^bb2(%v64 : i64)
  ^bb6:
    llvm.br ^bb7(%v64 : i64)
  ^bb7(%v29: i64):
    %v30 = llvm.shl %v29, %v61 : i64
    %v31 = llvm.getelementptr %v1[%v30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v32 = llvm.load %v31 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v33 = llvm.getelementptr %v2[%v30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v34 = llvm.load %v33 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v35 = llvm.add %v32, %v34 : vector<2xi64>
    llvm.store %v35, %v31 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v37 = llvm.getelementptr %v31[%v67] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v38 = llvm.load %v37 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v39 = llvm.getelementptr %v33[%v67] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v40 = llvm.load %v39 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v41 = llvm.add %v38, %v40 : vector<2xi64>
    llvm.store %v41, %v37 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v43 = llvm.getelementptr %v31[%v68] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v44 = llvm.load %v43 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v45 = llvm.getelementptr %v33[%v68] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v46 = llvm.load %v45 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v47 = llvm.add %v44, %v46 : vector<2xi64>
    llvm.store %v47, %v43 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v49 = llvm.getelementptr %v31[%v69] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v50 = llvm.load %v49 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v51 = llvm.getelementptr %v33[%v69] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v52 = llvm.load %v51 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v53 = llvm.add %v50, %v52 : vector<2xi64>
    llvm.store %v53, %v49 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v55 = llvm.add %v29, %v70 : i64
    %v56 = llvm.icmp "ne" %v55, %v19 : i64
    llvm.cond_br %v56, ^bb7(%v55 : i64), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v58 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v58, ^bb3, ^bb2(%v19 : i64)
  }
  llvm.func @widen(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v121 = llvm.mlir.constant(63 : i64) : i64
    %v122 = llvm.mlir.constant(2 : i64) : i64
    %v123 = llvm.mlir.constant(3 : i64) : i64
    %v124 = llvm.mlir.constant(1 : i64) : i64
    %v125 = llvm.mlir.constant(-16 : i64) : i64
    %v126 = llvm.mlir.constant(0 : i64) : i64
    %v127 = llvm.mlir.constant(126 : i64) : i64
    %v128 = llvm.mlir.constant(16 : i64) : i64
    %v129 = llvm.mlir.constant(32 : i64) : i64
    %v130 = llvm.mlir.constant(64 : i64) : i64
    %v131 = llvm.mlir.constant(48 : i64) : i64
    %v132 = llvm.mlir.constant(96 : i64) : i64
    %v133 = llvm.mlir.constant(-4 : i64) : i64
    %v134 = llvm.mlir.constant(15 : i64) : i64
    %v135 = llvm.mlir.constant(30 : i64) : i64
    %v136 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v121 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v122 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v2[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v10 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v11 = llvm.xor %v9, %v10 : i32
    %v12 = llvm.zext %v11 : i32 to i64
    %v13 = llvm.shl %v6, %v123 overflow<nsw> : i64
    %v14 = llvm.getelementptr inbounds %v1[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v12, %v14 {alignment = 1 : i64} : i64, !llvm.ptr
    %v16 = llvm.add %v6, %v124 overflow<nsw> : i64
    %v17 = llvm.icmp "slt" %v16, %v4 : i64
    llvm.cond_br %v17, ^bb2(%v16 : i64), ^bb11 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v20 = llvm.intr.smax(%v124, %v4) : (i64, i64) -> i64
    %v21 = llvm.and %v20, %v125 : i64
    %v22 = llvm.icmp "ne" %v21, %v126 : i64
    llvm.cond_br %v22, ^bb5, ^bb10(%v126 : i64)
  ^bb5:
    %v24 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v25 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v26 = llvm.sub %v24, %v25 : i64
    %v27 = llvm.add %v26, %v121 : i64
    %v28 = llvm.shl %v20, %v122 : i64
    %v29 = llvm.add %v28, %v127 : i64
    %v30 = llvm.icmp "ugt" %v27, %v29 : i64
    llvm.cond_br %v30, ^bb6, ^bb10(%v126 : i64)
  ^bb6:
    %v32 = llvm.add %v26, %v123 : i64
    %v33 = llvm.shl %v20, %v123 : i64
    %v34 = llvm.add %v33, %v122 : i64
    %v35 = llvm.icmp "ugt" %v32, %v34 : i64
    llvm.cond_br %v35, ^bb7, ^bb10(%v126 : i64)
  ^bb7:
    %v37 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v37, %t1[%t2 : i32] : vector<4xi32>
    %v38 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    llvm.br ^bb8(%v126 : i64)
  ^bb8(%v40: i64):
    %v41 = llvm.shl %v40, %v122 : i64
    %v42 = llvm.getelementptr %v2[%v41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v43 = llvm.load %v42 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v44 = llvm.xor %v43, %v38 : vector<4xi32>
    %v45 = llvm.zext %v44 : vector<4xi32> to vector<4xi64>
    %v46 = llvm.shl %v40, %v123 : i64
    %v47 = llvm.getelementptr %v1[%v46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v45, %v47 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v49 = llvm.getelementptr %v42[%v128] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v50 = llvm.load %v49 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v51 = llvm.xor %v50, %v38 : vector<4xi32>
    %v52 = llvm.zext %v51 : vector<4xi32> to vector<4xi64>
    %v53 = llvm.getelementptr %v47[%v129] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v52, %v53 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v55 = llvm.getelementptr %v42[%v129] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v56 = llvm.load %v55 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v57 = llvm.xor %v56, %v38 : vector<4xi32>
    %v58 = llvm.zext %v57 : vector<4xi32> to vector<4xi64>
    %v59 = llvm.getelementptr %v47[%v130] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v58, %v59 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v61 = llvm.getelementptr %v42[%v131] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v62 = llvm.load %v61 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v63 = llvm.xor %v62, %v38 : vector<4xi32>
    %v64 = llvm.zext %v63 : vector<4xi32> to vector<4xi64>
    %v65 = llvm.getelementptr %v47[%v132] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v64, %v65 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v67 = llvm.add %v40, %v128 : i64
    %v68 = llvm.icmp "ne" %v67, %v21 : i64
    llvm.cond_br %v68, ^bb8(%v67 : i64), ^bb9 {mlirc.loop_hints = 3 : i32}
  ^bb9:
    %v70 = llvm.icmp "eq" %v21, %v20 : i64
    llvm.cond_br %v70, ^bb3, ^bb10(%v21 : i64)
  ^bb10(%v72: i64):
    llvm.br ^bb12
  ^bb11:
    llvm.br ^bb3
  ^bb12:
    %v75 = llvm.add %v72, %v124 : i64
    %v76 = llvm.intr.smax(%v75, %v4) : (i64, i64) -> i64
    %v77 = llvm.sub %v126, %v72 : i64
    %v78 = llvm.add %v77, %v76 : i64
    %v79 = llvm.and %v78, %v133 : i64
    %v80 = llvm.icmp "ne" %v79, %v126 : i64
    llvm.cond_br %v80, ^bb13, ^bb2(%v72 : i64)
  ^bb13:
    %v82 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v83 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v84 = llvm.sub %v82, %v83 : i64
    %v85 = llvm.shl %v72, %v122 : i64
    %v86 = llvm.sub %v84, %v85 : i64
    %v87 = llvm.add %v86, %v134 : i64
    %v88 = llvm.sub %v135, %v85 : i64
    %v89 = llvm.shl %v76, %v122 : i64
    %v90 = llvm.add %v88, %v89 : i64
    %v91 = llvm.icmp "ugt" %v87, %v90 : i64
    llvm.cond_br %v91, ^bb14, ^bb2(%v72 : i64)
  ^bb14:
    %v93 = llvm.shl %v72, %v123 : i64
    %v94 = llvm.sub %v84, %v93 : i64
    %v95 = llvm.add %v94, %v123 : i64
    %v96 = llvm.sub %v122, %v93 : i64
    %v97 = llvm.shl %v76, %v123 : i64
    %v98 = llvm.add %v96, %v97 : i64
    %v99 = llvm.icmp "ugt" %v95, %v98 : i64
    llvm.cond_br %v99, ^bb15, ^bb2(%v72 : i64)
  ^bb15:
    %v101 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v102 = llvm.getelementptr %v2[%v85] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %t4 = llvm.mlir.poison : vector<4xi32>
    %t5 = llvm.mlir.constant(0 : i32) : i32
    %t6 = llvm.insertelement %v101, %t4[%t5 : i32] : vector<4xi32>
    %v103 = llvm.shufflevector %t6, %t4 [0, 0, 0, 0] : vector<4xi32>
    %v104 = llvm.getelementptr %v1[%v93] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb16(%v126 : i64)
  ^bb16(%v106: i64):
    %v107 = llvm.shl %v106, %v122 : i64
    %v108 = llvm.getelementptr %v102[%v107] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v109 = llvm.load %v108 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v110 = llvm.xor %v109, %v103 : vector<4xi32>
    %v111 = llvm.zext %v110 : vector<4xi32> to vector<4xi64>
    %v112 = llvm.shl %v106, %v123 : i64
    %v113 = llvm.getelementptr %v104[%v112] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v111, %v113 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v115 = llvm.add %v106, %v136 : i64
    %v116 = llvm.icmp "ne" %v115, %v79 : i64
    llvm.cond_br %v116, ^bb16(%v115 : i64), ^bb17 {mlirc.loop_hints = 3 : i32}
  ^bb17:
    %v118 = llvm.add %v72, %v79 : i64
    %v119 = llvm.icmp "eq" %v79, %v78 : i64
    llvm.cond_br %v119, ^bb11, ^bb2(%v118 : i64)
  }
