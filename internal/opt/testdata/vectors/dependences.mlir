// passes: simplify,vectorise
// A dependence two iterations back allows two lanes; one iteration back, none.
llvm.func @two_back(%a: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c2_i64 = llvm.mlir.constant(2 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %j = llvm.add %i, %c2_i64 : i64
  %y = llvm.add %x, %i : i64
  %y_to = llvm.getelementptr inbounds %a[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %y, %y_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @one_back(%a: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %j = llvm.add %i, %c1_i64 : i64
  %y = llvm.add %x, %i : i64
  %y_to = llvm.getelementptr inbounds %a[%j] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %y, %y_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @two_back(%v1: !llvm.ptr, %v2: i64) {
    %v39 = llvm.mlir.constant(63 : i64) : i64
    %v40 = llvm.mlir.constant(3 : i64) : i64
    %v41 = llvm.mlir.constant(16 : i64) : i64
    %v42 = llvm.mlir.constant(1 : i64) : i64
    %v43 = llvm.mlir.constant(-2 : i64) : i64
    %v44 = llvm.mlir.constant(0 : i64) : i64
    %v45 = llvm.mlir.constant(dense<[0, 1]> : vector<2xi64>) : vector<2xi64>
    %v46 = llvm.mlir.constant(dense<2> : vector<2xi64>) : vector<2xi64>
    %v47 = llvm.mlir.constant(2 : i64) : i64
    %v3 = llvm.and %v2, %v39 : i64
    llvm.br ^bb4
  ^bb2(%v5: i64):
    %v6 = llvm.shl %v5, %v40 overflow<nsw> : i64
    %v7 = llvm.getelementptr inbounds %v1[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v8 = llvm.load %v7 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v9 = llvm.add %v8, %v5 : i64
    %v10 = llvm.shl %v5, %v40 : i64
    %v11 = llvm.getelementptr %v1[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v12 = llvm.getelementptr %v11[%v41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v9, %v12 {alignment = 1 : i64} : i64, !llvm.ptr
    %v14 = llvm.add %v5, %v42 overflow<nsw> : i64
    %v15 = llvm.icmp "slt" %v14, %v3 : i64
    llvm.cond_br %v15, ^bb2(%v14 : i64), ^bb3 {mlirc.loop_hints = 10 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v18 = llvm.intr.smax(%v42, %v3) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v43 : i64
    %v20 = llvm.icmp "ne" %v19, %v44 : i64
    llvm.cond_br %v20, ^bb5, ^bb2(%v44 : i64)
  ^bb5:
    %t1 = llvm.mlir.poison : vector<2xi64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v44, %t1[%t2 : i32] : vector<2xi64>
    %v22 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xi64>
    %v23 = llvm.add %v22, %v45 : vector<2xi64>
    llvm.br ^bb6(%v44, %v23 : i64, vector<2xi64>)
  ^bb6(%v25: i64, %v26: vector<2xi64>):
    %v27 = llvm.shl %v25, %v40 : i64
    %v28 = llvm.getelementptr %v1[%v27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v29 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v30 = llvm.add %v29, %v26 : vector<2xi64>
    %v31 = llvm.getelementptr %v28[%v41] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v30, %v31 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v33 = llvm.add %v26, %v46 : vector<2xi64>
    %v34 = llvm.add %v25, %v47 : i64
    %v35 = llvm.icmp "ne" %v34, %v19 : i64
    llvm.cond_br %v35, ^bb6(%v34, %v33 : i64, vector<2xi64>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v37 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v37, ^bb3, ^bb2(%v19 : i64)
  }
  llvm.func @one_back(%v1: !llvm.ptr, %v2: i64) {
    %v50 = llvm.mlir.constant(63 : i64) : i64
    %v51 = llvm.mlir.constant(3 : i64) : i64
    %v52 = llvm.mlir.constant(1 : i64) : i64
    %v53 = llvm.mlir.constant(8 : i64) : i64
    %v54 = llvm.mlir.constant(-4 : i64) : i64
    %v55 = llvm.mlir.constant(0 : i64) : i64
    %v56 = llvm.mlir.constant(16 : i64) : i64
    %v57 = llvm.mlir.constant(2 : i64) : i64
    %v58 = llvm.mlir.constant(24 : i64) : i64
    %v59 = llvm.mlir.constant(32 : i64) : i64
    %v60 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.and %v2, %v50 : i64
    llvm.br ^bb4
  ^bb2(%v5: i64):
    %v6 = llvm.shl %v5, %v51 overflow<nsw> : i64
    %v7 = llvm.getelementptr inbounds %v1[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v8 = llvm.load %v7 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v9 = llvm.add %v5, %v52 : i64
    %v10 = llvm.add %v8, %v5 : i64
    %v11 = llvm.shl %v5, %v51 : i64
    %v12 = llvm.getelementptr %v1[%v11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v13 = llvm.getelementptr %v12[%v53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v10, %v13 {alignment = 1 : i64} : i64, !llvm.ptr
    %v15 = llvm.icmp "slt" %v9, %v3 : i64
    llvm.cond_br %v15, ^bb2(%v9 : i64), ^bb3 {mlirc.loop_hints = 10 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v18 = llvm.intr.smax(%v52, %v3) : (i64, i64) -> i64
    %v19 = llvm.and %v18, %v54 : i64
    %v20 = llvm.icmp "ne" %v19, %v55 : i64
    llvm.cond_br %v20, ^bb5, ^bb2(%v55 : i64)
  ^bb5:
    llvm.br ^bb6(%v55 : i64)
  ^bb6(%v23: i64):
    %v24 = llvm.shl %v23, %v51 : i64
    %v25 = llvm.getelementptr %v1[%v24] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v26 = llvm.load %v25 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v27 = llvm.add %v26, %v23 : i64
    %v28 = llvm.getelementptr %v25[%v53] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v27, %v28 {alignment = 1 : i64} : i64, !llvm.ptr
    %v30 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v31 = llvm.add %v23, %v52 : i64
    %v32 = llvm.add %v30, %v31 : i64
    %v33 = llvm.getelementptr %v25[%v56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v32, %v33 {alignment = 1 : i64} : i64, !llvm.ptr
    %v35 = llvm.load %v33 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v36 = llvm.add %v23, %v57 : i64
    %v37 = llvm.add %v35, %v36 : i64
    %v38 = llvm.getelementptr %v25[%v58] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v37, %v38 {alignment = 1 : i64} : i64, !llvm.ptr
    %v40 = llvm.load %v38 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v41 = llvm.add %v23, %v51 : i64
    %v42 = llvm.add %v40, %v41 : i64
    %v43 = llvm.getelementptr %v25[%v59] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v42, %v43 {alignment = 1 : i64} : i64, !llvm.ptr
    %v45 = llvm.add %v23, %v60 : i64
    %v46 = llvm.icmp "ne" %v45, %v19 : i64
    llvm.cond_br %v46, ^bb6(%v45 : i64), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v48 = llvm.icmp "eq" %v19, %v18 : i64
    llvm.cond_br %v48, ^bb3, ^bb2(%v19 : i64)
  }
