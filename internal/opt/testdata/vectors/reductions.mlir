// passes: simplify,vectorise
// A count under a condition, and a difference that lives in memory.
llvm.func @count(%a: !llvm.ptr, %start: i32, %limit: i64) -> i32 {
  %c5_i32 = llvm.mlir.constant(5 : i32) : i32
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, i32)
^loop(%i: i64, %total: i32):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i32
  %big = llvm.icmp "sgt" %x, %c5_i32 : i32
  %added = llvm.add %total, %x : i32
  %next = llvm.select %big, %added, %total : i1, i32
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, i32), ^exit
^exit:
  llvm.return %next : i32
}

llvm.func @in_memory(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %old = llvm.load %a {alignment = 1 : i64} : !llvm.ptr -> i64
  %new = llvm.sub %old, %x : i64
  llvm.store %new, %a {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @count(%v1: !llvm.ptr, %v2: i32, %v3: i64) -> i32 {
    %v93 = llvm.mlir.constant(63 : i64) : i64
    %v94 = llvm.mlir.constant(2 : i64) : i64
    %v95 = llvm.mlir.constant(5 : i32) : i32
    %v96 = llvm.mlir.constant(1 : i64) : i64
    %v97 = llvm.mlir.constant(-16 : i64) : i64
    %v98 = llvm.mlir.constant(0 : i64) : i64
    %v99 = llvm.mlir.zero : vector<4xi32>
    %v100 = llvm.mlir.constant(16 : i64) : i64
    %v101 = llvm.mlir.constant(32 : i64) : i64
    %v102 = llvm.mlir.constant(48 : i64) : i64
    %v103 = llvm.mlir.constant(-4 : i64) : i64
    %v104 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v93 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64, %v7: i32):
    %v8 = llvm.shl %v6, %v94 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v11 = llvm.icmp "sgt" %v10, %v95 : i32
    %v12 = llvm.add %v7, %v10 : i32
    %v13 = llvm.select %v11, %v12, %v7 : i1, i32
    %v14 = llvm.add %v6, %v96 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v4 : i64
    llvm.cond_br %v15, ^bb2(%v14, %v13 : i64, i32), ^bb9(%v13 : i32) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v17: i32):
    llvm.return %v17 : i32
  ^bb4:
    %v19 = llvm.intr.smax(%v96, %v4) : (i64, i64) -> i64
    %v20 = llvm.and %v19, %v97 : i64
    %v21 = llvm.icmp "ne" %v20, %v98 : i64
    llvm.cond_br %v21, ^bb5, ^bb8(%v98, %v2 : i64, i32)
  ^bb5:
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v95, %t1[%t2 : i32] : vector<4xi32>
    %v23 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    llvm.br ^bb6(%v98, %v99, %v99, %v99, %v99 : i64, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>)
  ^bb6(%v25: i64, %v26: vector<4xi32>, %v27: vector<4xi32>, %v28: vector<4xi32>, %v29: vector<4xi32>):
    %v30 = llvm.shl %v25, %v94 : i64
    %v31 = llvm.getelementptr %v1[%v30] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v32 = llvm.load %v31 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v33 = llvm.icmp "sgt" %v32, %v23 : vector<4xi32>
    %v34 = llvm.add %v26, %v32 : vector<4xi32>
    %v35 = llvm.select %v33, %v34, %v26 : vector<4xi1>, vector<4xi32>
    %v36 = llvm.getelementptr %v31[%v100] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v37 = llvm.load %v36 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v38 = llvm.icmp "sgt" %v37, %v23 : vector<4xi32>
    %v39 = llvm.add %v27, %v37 : vector<4xi32>
    %v40 = llvm.select %v38, %v39, %v27 : vector<4xi1>, vector<4xi32>
    %v41 = llvm.getelementptr %v31[%v101] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v42 = llvm.load %v41 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v43 = llvm.icmp "sgt" %v42, %v23 : vector<4xi32>
    %v44 = llvm.add %v28, %v42 : vector<4xi32>
    %v45 = llvm.select %v43, %v44, %v28 : vector<4xi1>, vector<4xi32>
    %v46 = llvm.getelementptr %v31[%v102] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v47 = llvm.load %v46 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v48 = llvm.icmp "sgt" %v47, %v23 : vector<4xi32>
    %v49 = llvm.add %v29, %v47 : vector<4xi32>
    %v50 = llvm.select %v48, %v49, %v29 : vector<4xi1>, vector<4xi32>
    %v51 = llvm.add %v25, %v100 : i64
    %v52 = llvm.icmp "ne" %v51, %v20 : i64
    llvm.cond_br %v52, ^bb6(%v51, %v35, %v40, %v45, %v50 : i64, vector<4xi32>, vector<4xi32>, vector<4xi32>, vector<4xi32>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v54 = llvm.add %v35, %v40 : vector<4xi32>
    %v55 = llvm.add %v45, %v50 : vector<4xi32>
    %v56 = llvm.add %v54, %v55 : vector<4xi32>
    %v57 = llvm.call_intrinsic "llvm.vector.reduce.add"(%v56) : (vector<4xi32>) -> i32
    %v58 = llvm.add %v2, %v57 : i32
    %v59 = llvm.icmp "eq" %v20, %v19 : i64
    llvm.cond_br %v59, ^bb3(%v58 : i32), ^bb8(%v20, %v58 : i64, i32)
  ^bb8(%v61: i64, %v62: i32):
    llvm.br ^bb10
  ^bb9(%v64: i32):
    llvm.br ^bb3(%v64 : i32)
  ^bb10:
    %v66 = llvm.add %v61, %v96 : i64
    %v67 = llvm.intr.smax(%v66, %v4) : (i64, i64) -> i64
    %v68 = llvm.sub %v98, %v61 : i64
    %v69 = llvm.add %v68, %v67 : i64
    %v70 = llvm.and %v69, %v103 : i64
    %v71 = llvm.icmp "ne" %v70, %v98 : i64
    llvm.cond_br %v71, ^bb11, ^bb2(%v61, %v62 : i64, i32)
  ^bb11:
    %v73 = llvm.shl %v61, %v94 : i64
    %v74 = llvm.getelementptr %v1[%v73] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %t4 = llvm.mlir.poison : vector<4xi32>
    %t5 = llvm.mlir.constant(0 : i32) : i32
    %t6 = llvm.insertelement %v95, %t4[%t5 : i32] : vector<4xi32>
    %v75 = llvm.shufflevector %t6, %t4 [0, 0, 0, 0] : vector<4xi32>
    llvm.br ^bb12(%v98, %v99 : i64, vector<4xi32>)
  ^bb12(%v77: i64, %v78: vector<4xi32>):
    %v79 = llvm.shl %v77, %v94 : i64
    %v80 = llvm.getelementptr %v74[%v79] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v81 = llvm.load %v80 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v82 = llvm.icmp "sgt" %v81, %v75 : vector<4xi32>
    %v83 = llvm.add %v78, %v81 : vector<4xi32>
    %v84 = llvm.select %v82, %v83, %v78 : vector<4xi1>, vector<4xi32>
    %v85 = llvm.add %v77, %v104 : i64
    %v86 = llvm.icmp "ne" %v85, %v70 : i64
    llvm.cond_br %v86, ^bb12(%v85, %v84 : i64, vector<4xi32>), ^bb13 {mlirc.loop_hints = 3 : i32}
  ^bb13:
    %v88 = llvm.call_intrinsic "llvm.vector.reduce.add"(%v84) : (vector<4xi32>) -> i32
    %v89 = llvm.add %v62, %v88 : i32
    %v90 = llvm.add %v61, %v70 : i64
    %v91 = llvm.icmp "eq" %v70, %v69 : i64
    llvm.cond_br %v91, ^bb9(%v89 : i32), ^bb2(%v90, %v89 : i64, i32)
  }
  llvm.func @in_memory(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v60 = llvm.mlir.constant(63 : i64) : i64
    %v61 = llvm.mlir.constant(3 : i64) : i64
    %v62 = llvm.mlir.constant(1 : i64) : i64
    %v63 = llvm.mlir.constant(-8 : i64) : i64
    %v64 = llvm.mlir.constant(0 : i64) : i64
    %v65 = llvm.mlir.constant(7 : i64) : i64
    %v66 = llvm.mlir.constant(6 : i64) : i64
    %v67 = llvm.mlir.zero : vector<2xi64>
    %v68 = llvm.mlir.constant(16 : i64) : i64
    %v69 = llvm.mlir.constant(32 : i64) : i64
    %v70 = llvm.mlir.constant(48 : i64) : i64
    %v71 = llvm.mlir.constant(8 : i64) : i64
    %v4 = llvm.and %v3, %v60 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v61 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v2[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v10 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v11 = llvm.sub %v10, %v9 : i64
    llvm.store %v11, %v1 {alignment = 1 : i64} : i64, !llvm.ptr
    %v13 = llvm.add %v6, %v62 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v14, ^bb2(%v13 : i64), ^bb3 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v17 = llvm.intr.smax(%v62, %v4) : (i64, i64) -> i64
    %v18 = llvm.and %v17, %v63 : i64
    %v19 = llvm.icmp "ne" %v18, %v64 : i64
    llvm.cond_br %v19, ^bb5, ^bb2(%v64 : i64)
  ^bb5:
    %v21 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v22 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v23 = llvm.sub %v21, %v22 : i64
    %v24 = llvm.add %v23, %v65 : i64
    %v25 = llvm.shl %v17, %v61 : i64
    %v26 = llvm.add %v25, %v66 : i64
    %v27 = llvm.icmp "ugt" %v24, %v26 : i64
    llvm.cond_br %v27, ^bb6, ^bb2(%v64 : i64)
  ^bb6:
    %v29 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i64
    llvm.br ^bb7(%v64, %v67, %v67, %v67, %v67 : i64, vector<2xi64>, vector<2xi64>, vector<2xi64>, vector<2xi64>)
  ^bb7(%v31: i64, %v32: vector<2xi64>, %v33: vector<2xi64>, %v34: vector<2xi64>, %v35: vector<2xi64>):
    %v36 = llvm.shl %v31, %v61 : i64
    %v37 = llvm.getelementptr %v2[%v36] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v38 = llvm.load %v37 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v39 = llvm.sub %v32, %v38 : vector<2xi64>
    %v40 = llvm.getelementptr %v37[%v68] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v41 = llvm.load %v40 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v42 = llvm.sub %v33, %v41 : vector<2xi64>
    %v43 = llvm.getelementptr %v37[%v69] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v44 = llvm.load %v43 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v45 = llvm.sub %v34, %v44 : vector<2xi64>
    %v46 = llvm.getelementptr %v37[%v70] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v47 = llvm.load %v46 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v48 = llvm.sub %v35, %v47 : vector<2xi64>
    %v49 = llvm.add %v31, %v71 : i64
    %v50 = llvm.icmp "ne" %v49, %v18 : i64
    llvm.cond_br %v50, ^bb7(%v49, %v39, %v42, %v45, %v48 : i64, vector<2xi64>, vector<2xi64>, vector<2xi64>, vector<2xi64>), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v52 = llvm.add %v39, %v42 : vector<2xi64>
    %v53 = llvm.add %v45, %v48 : vector<2xi64>
    %v54 = llvm.add %v52, %v53 : vector<2xi64>
    %v55 = llvm.call_intrinsic "llvm.vector.reduce.add"(%v54) : (vector<2xi64>) -> i64
    %v56 = llvm.add %v29, %v55 : i64
    llvm.store %v56, %v1 {alignment = 1 : i64} : i64, !llvm.ptr
    %v58 = llvm.icmp "eq" %v18, %v17 : i64
    llvm.cond_br %v58, ^bb3, ^bb2(%v18 : i64)
  }
