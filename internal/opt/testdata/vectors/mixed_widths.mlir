// passes: simplify,vectorise
// One comparison keeps apart two arrays with different strides.
llvm.func @widen(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %wide = llvm.zext %x : i32 to i64
  %wide_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %wide, %wide_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @widen(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v98 = llvm.mlir.constant(63 : i64) : i64
    %v99 = llvm.mlir.constant(2 : i64) : i64
    %v100 = llvm.mlir.constant(3 : i64) : i64
    %v101 = llvm.mlir.constant(1 : i64) : i64
    %v102 = llvm.mlir.constant(-16 : i64) : i64
    %v103 = llvm.mlir.constant(0 : i64) : i64
    %v104 = llvm.mlir.constant(126 : i64) : i64
    %v105 = llvm.mlir.constant(16 : i64) : i64
    %v106 = llvm.mlir.constant(32 : i64) : i64
    %v107 = llvm.mlir.constant(64 : i64) : i64
    %v108 = llvm.mlir.constant(48 : i64) : i64
    %v109 = llvm.mlir.constant(96 : i64) : i64
    %v110 = llvm.mlir.constant(-4 : i64) : i64
    %v111 = llvm.mlir.constant(15 : i64) : i64
    %v112 = llvm.mlir.constant(30 : i64) : i64
    %v113 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v98 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v99 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v2[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v10 = llvm.zext %v9 : i32 to i64
    %v11 = llvm.shl %v6, %v100 overflow<nsw> : i64
    %v12 = llvm.getelementptr inbounds %v1[%v11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v10, %v12 {alignment = 1 : i64} : i64, !llvm.ptr
    %v14 = llvm.add %v6, %v101 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v4 : i64
    llvm.cond_br %v15, ^bb2(%v14 : i64), ^bb10 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v18 = llvm.intr.smax(%v101, %v4) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v102 : i64
    %v20 = llvm.icmp "ne" %v19, %v103 : i64
    llvm.cond_br %v20, ^bb5, ^bb9(%v103 : i64)
  ^bb5:
    %v22 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v23 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v24 = llvm.sub %v22, %v23 : i64
    %v25 = llvm.add %v24, %v98 : i64
    %v26 = llvm.shl %v18, %v99 : i64
    %v27 = llvm.add %v26, %v104 : i64
    %v28 = llvm.icmp "ugt" %v25, %v27 : i64
    llvm.cond_br %v28, ^bb6, ^bb9(%v103 : i64)
  ^bb6:
    llvm.br ^bb7(%v103 : i64)
  ^bb7(%v31: i64):
    %v32 = llvm.shl %v31, %v99 : i64
    %v33 = llvm.getelementptr %v2[%v32] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v34 = llvm.load %v33 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v35 = llvm.zext %v34 : vector<4xi32> to vector<4xi64>
    %v36 = llvm.shl %v31, %v100 : i64
    %v37 = llvm.getelementptr %v1[%v36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v35, %v37 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v39 = llvm.getelementptr %v33[%v105] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v40 = llvm.load %v39 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v41 = llvm.zext %v40 : vector<4xi32> to vector<4xi64>
    %v42 = llvm.getelementptr %v37[%v106] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v41, %v42 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v44 = llvm.getelementptr %v33[%v106] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v45 = llvm.load %v44 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v46 = llvm.zext %v45 : vector<4xi32> to vector<4xi64>
    %v47 = llvm.getelementptr %v37[%v107] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v46, %v47 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v49 = llvm.getelementptr %v33[%v108] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v50 = llvm.load %v49 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v51 = llvm.zext %v50 : vector<4xi32> to vector<4xi64>
    %v52 = llvm.getelementptr %v37[%v109] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v51, %v52 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v54 = llvm.add %v31, %v105 : i64
    %v55 = llvm.icmp "ne" %v54, %v19 : i64
    llvm.cond_br %v55, ^bb7(%v54 : i64), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v57 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v57, ^bb3, ^bb9(%v19 : i64)
  ^bb9(%v59: i64):
    llvm.br ^bb11
  ^bb10:
    llvm.br ^bb3
  ^bb11:
    %v62 = llvm.add %v59, %v101 : i64
    %v63 = llvm.intr.smax(%v62, %v4) : (i64, i64) -> i64
    %v64 = llvm.sub %v103, %v59 : i64
    %v65 = llvm.add %v64, %v63 : i64
    %v66 = llvm.and %v65, %v110 : i64
    %v67 = llvm.icmp "ne" %v66, %v103 : i64
    llvm.cond_br %v67, ^bb12, ^bb2(%v59 : i64)
  ^bb12:
    %v69 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v70 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v71 = llvm.sub %v69, %v70 : i64
    %v72 = llvm.shl %v59, %v99 : i64
    %v73 = llvm.sub %v71, %v72 : i64
    %v74 = llvm.add %v73, %v111 : i64
    %v75 = llvm.sub %v112, %v72 : i64
    %v76 = llvm.shl %v63, %v99 : i64
    %v77 = llvm.add %v75, %v76 : i64
    %v78 = llvm.icmp "ugt" %v74, %v77 : i64
    llvm.cond_br %v78, ^bb13, ^bb2(%v59 : i64)
  ^bb13:
    %v80 = llvm.getelementptr %v2[%v72] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v81 = llvm.shl %v59, %v100 : i64
    %v82 = llvm.getelementptr %v1[%v81] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb14(%v103 : i64)
  ^bb14(%v84: i64):
    %v85 = llvm.shl %v84, %v99 : i64
    %v86 = llvm.getelementptr %v80[%v85] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v87 = llvm.load %v86 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v88 = llvm.zext %v87 : vector<4xi32> to vector<4xi64>
    %v89 = llvm.shl %v84, %v100 : i64
    %v90 = llvm.getelementptr %v82[%v89] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v88, %v90 {alignment = 1 : i64} : vector<4xi64>, !llvm.ptr
    %v92 = llvm.add %v84, %v113 : i64
    %v93 = llvm.icmp "ne" %v92, %v66 : i64
    llvm.cond_br %v93, ^bb14(%v92 : i64), ^bb15 {mlirc.loop_hints = 3 : i32}
  ^bb15:
    %v95 = llvm.add %v59, %v66 : i64
    %v96 = llvm.icmp "eq" %v66, %v65 : i64
    llvm.cond_br %v96, ^bb10, ^bb2(%v95 : i64)
  }
