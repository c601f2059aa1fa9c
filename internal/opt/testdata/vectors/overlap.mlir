// passes: simplify,vectorise
// Arrays that may overlap are checked at run time, and so is a value that is loaded once.
llvm.func @divide(%a: !llvm.ptr, %b: !llvm.ptr, %k: f64, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x0_at = llvm.getelementptr inbounds %b[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  %x0 = llvm.load %x0_at {alignment = 1 : i64} : !llvm.ptr -> f64
  %x1 = llvm.fdiv %x0, %k : f64
  %x2 = llvm.fdiv %x1, %k : f64
  %x3 = llvm.fdiv %x2, %k : f64
  %x3_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  llvm.store %x3, %x3_to {alignment = 1 : i64} : f64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @mask(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %k = llvm.load %b {alignment = 1 : i64} : !llvm.ptr -> i64
  %y = llvm.xor %x, %k : i64
  %y_to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %y, %y_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @divide(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: f64, %v4: i64) {
    %v46 = llvm.mlir.constant(63 : i64) : i64
    %v47 = llvm.mlir.constant(3 : i64) : i64
    %v48 = llvm.mlir.constant(1 : i64) : i64
    %v49 = llvm.mlir.constant(-2 : i64) : i64
    %v50 = llvm.mlir.constant(0 : i64) : i64
    %v51 = llvm.mlir.constant(15 : i64) : i64
    %v52 = llvm.mlir.constant(14 : i64) : i64
    %v53 = llvm.mlir.constant(2 : i64) : i64
    %v5 = llvm.and %v4, %v46 : i64
    llvm.br ^bb4
  ^bb2(%v7: i64):
    %v8 = llvm.shl %v7, %v47 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v2[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v11 = llvm.fdiv %v10, %v3 : f64
    %v12 = llvm.fdiv %v11, %v3 : f64
    %v13 = llvm.fdiv %v12, %v3 : f64
    %v14 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v13, %v14 {alignment = 1 : i64} : f64, !llvm.ptr
    %v16 = llvm.add %v7, %v48 overflow<nsw> : i64
    %v17 = llvm.icmp "slt" %v16, %v5 : i64
    llvm.cond_br %v17, ^bb2(%v16 : i64), ^bb3 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v20 = llvm.intr.smax(%v48, %v5) : (i64, i64) -> i64
    %v21 = llvm.and %v20, %v49 : i64
    %v22 = llvm.icmp "ne" %v21, %v50 : i64
    llvm.cond_br %v22, ^bb5, ^bb2(%v50 : i64)
  ^bb5:
    %v24 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v25 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v26 = llvm.sub %v24, %v25 : i64
    %v27 = llvm.add %v26, %v51 : i64
    %v28 = llvm.icmp "ugt" %v27, %v52 : i64
    llvm.cond_br %v28, ^bb6, ^bb2(%v50 : i64)
  ^bb6:
    %t1 = llvm.mlir.poison : vector<2xf64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v3, %t1[%t2 : i32] : vector<2xf64>
    %v30 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xf64>
    llvm.br ^bb7(%v50 : i64)
  ^bb7(%v32: i64):
    %v33 = llvm.shl %v32, %v47 : i64
    %v34 = llvm.getelementptr %v2[%v33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v35 = llvm.load %v34 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v36 = llvm.fdiv %v35, %v30 : vector<2xf64>
    %v37 = llvm.fdiv %v36, %v30 : vector<2xf64>
    %v38 = llvm.fdiv %v37, %v30 : vector<2xf64>
    %v39 = llvm.getelementptr %v1[%v33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v38, %v39 {alignment = 1 : i64} : vector<2xf64>, !llvm.ptr
    %v41 = llvm.add %v32, %v53 : i64
    %v42 = llvm.icmp "ne" %v41, %v21 : i64
    llvm.cond_br %v42, ^bb7(%v41 : i64), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v44 = llvm.icmp "eq" %v21, %v20 : i64
    llvm.cond_br %v44, ^bb3, ^bb2(%v21 : i64)
  }
  llvm.func @mask(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64) {
    %v55 = llvm.mlir.constant(63 : i64) : i64
    %v56 = llvm.mlir.constant(3 : i64) : i64
    %v57 = llvm.mlir.constant(1 : i64) : i64
    %v58 = llvm.mlir.constant(-8 : i64) : i64
    %v59 = llvm.mlir.constant(0 : i64) : i64
    %v60 = llvm.mlir.constant(7 : i64) : i64
    %v61 = llvm.mlir.constant(6 : i64) : i64
    %v62 = llvm.mlir.constant(16 : i64) : i64
    %v63 = llvm.mlir.constant(32 : i64) : i64
    %v64 = llvm.mlir.constant(48 : i64) : i64
    %v65 = llvm.mlir.constant(8 : i64) : i64
    %v4 = llvm.and %v3, %v55 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64):
    %v7 = llvm.shl %v6, %v56 overflow<nsw> : i64
    %v8 = llvm.getelementptr inbounds %v1[%v7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v10 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v11 = llvm.xor %v9, %v10 : i64
    llvm.store %v11, %v8 {alignment = 1 : i64} : i64, !llvm.ptr
    %v13 = llvm.add %v6, %v57 overflow<nsw> : i64
    %v14 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v14, ^bb2(%v13 : i64), ^bb3 {mlirc.loop_hints = 2 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v17 = llvm.intr.smax(%v57, %v4) : (i64, i64) -> i64
    %v18 = llvm.and %v17, %v58 : i64
    %v19 = llvm.icmp "ne" %v18, %v59 : i64
    llvm.cond_br %v19, ^bb5, ^bb2(%v59 : i64)
  ^bb5:
    %v21 = llvm.ptrtoint %v2 : !llvm.ptr to i64
    %v22 = llvm.ptrtoint %v1 : !llvm.ptr to i64
    %v23 = llvm.sub %v21, %v22 : i64
    %v24 = llvm.add %v23, %v60 : i64
    %v25 = llvm.shl %v17, %v56 : i64
    %v26 = llvm.add %v25, %v61 : i64
    %v27 = llvm.icmp "ugt" %v24, %v26 : i64
    llvm.cond_br %v27, ^bb6, ^bb2(%v59 : i64)
  ^bb6:
    %v29 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i64
    %t1 = llvm.mlir.poison : vector<2xi64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v29, %t1[%t2 : i32] : vector<2xi64>
    %v30 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xi64>
    llvm.br ^bb7(%v59 : i64)
  ^bb7(%v32: i64):
    %v33 = llvm.shl %v32, %v56 : i64
    %v34 = llvm.getelementptr %v1[%v33] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v35 = llvm.load %v34 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v36 = llvm.xor %v35, %v30 : vector<2xi64>
    llvm.store %v36, %v34 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v38 = llvm.getelementptr %v34[%v62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v39 = llvm.load %v38 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v40 = llvm.xor %v39, %v30 : vector<2xi64>
    llvm.store %v40, %v38 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v42 = llvm.getelementptr %v34[%v63] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v43 = llvm.load %v42 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v44 = llvm.xor %v43, %v30 : vector<2xi64>
    llvm.store %v44, %v42 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v46 = llvm.getelementptr %v34[%v64] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v47 = llvm.load %v46 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v48 = llvm.xor %v47, %v30 : vector<2xi64>
    llvm.store %v48, %v46 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v50 = llvm.add %v32, %v65 : i64
    %v51 = llvm.icmp "ne" %v50, %v18 : i64
    llvm.cond_br %v51, ^bb7(%v50 : i64), ^bb8 {mlirc.loop_hints = 3 : i32}
  ^bb8:
    %v53 = llvm.icmp "eq" %v18, %v17 : i64
    llvm.cond_br %v53, ^bb3, ^bb2(%v18 : i64)
  }
