// passes: simplify,vectorise
// Accesses to alternate elements share whole vectors.
llvm.func @butterfly(%a: !llvm.ptr, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %even = llvm.shl %i, %c1_i64 : i64
  %odd = llvm.add %even, %c1_i64 : i64
  %x_at = llvm.getelementptr inbounds %a[%even] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %y_at = llvm.getelementptr inbounds %a[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %y = llvm.load %y_at {alignment = 1 : i64} : !llvm.ptr -> i64
  %sum = llvm.add %x, %y : i64
  %difference = llvm.sub %x, %y : i64
  %sum_to = llvm.getelementptr inbounds %a[%even] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %sum, %sum_to {alignment = 1 : i64} : i64, !llvm.ptr
  %difference_to = llvm.getelementptr inbounds %a[%odd] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %difference, %difference_to {alignment = 1 : i64} : i64, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @butterfly(%v1: !llvm.ptr, %v2: i64) {
    %v55 = llvm.mlir.constant(63 : i64) : i64
    %v56 = llvm.mlir.constant(4 : i64) : i64
    %v57 = llvm.mlir.constant(8 : i64) : i64
    %v58 = llvm.mlir.constant(1 : i64) : i64
    %v59 = llvm.mlir.constant(-4 : i64) : i64
    %v60 = llvm.mlir.constant(0 : i64) : i64
    %v61 = llvm.mlir.constant(16 : i64) : i64
    %v64 = llvm.mlir.constant(32 : i64) : i64
    %v65 = llvm.mlir.constant(48 : i64) : i64
    %v3 = llvm.and %v2, %v55 : i64
    llvm.br ^bb4
  ^bb2(%v5: i64):
    %v6 = llvm.shl %v5, %v56 : i64
    %v7 = llvm.getelementptr %v1[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v8 = llvm.load %v7 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v9 = llvm.getelementptr %v7[%v57] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v11 = llvm.add %v8, %v10 : i64
    %v12 = llvm.sub %v8, %v10 : i64
    llvm.store %v11, %v7 {alignment = 1 : i64} : i64, !llvm.ptr
    llvm.store %v12, %v9 {alignment = 1 : i64} : i64, !llvm.ptr
    %v15 = llvm.add %v5, %v58 overflow<nsw> : i64
    %v16 = llvm.icmp "slt" %v15, %v3 : i64
    llvm.cond_br %v16, ^bb2(%v15 : i64), ^bb3 {mlirc.loop_hints = 10 : i32}
  ^bb3:
    llvm.return
  ^bb4:
    %v19 = llvm.intr.smax(%v58, %v3) : (i64, i64) -> i64
    %v20 = llvm.and %v19, %v59 : i64
    %v21 = llvm.icmp "ne" %v20, %v60 : i64
    llvm.cond_br %v21, ^bb5, ^bb2(%v60 : i64)
  ^bb5:
    llvm.br ^bb6(%v60 : i64)
  ^bb6(%v24: i64):
    %v25 = llvm.shl %v24, %v56 : i64
    %v26 = llvm.getelementptr %v1[%v25] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v27 = llvm.getelementptr %v26[%v61] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v28 = llvm.load %v26 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v29 = llvm.load %v27 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v30 = llvm.shufflevector %v28, %v29 [0, 2] : vector<2xi64>
    %v31 = llvm.shufflevector %v28, %v29 [1, 3] : vector<2xi64>
    %v32 = llvm.add %v30, %v31 : vector<2xi64>
    %v33 = llvm.sub %v30, %v31 : vector<2xi64>
    %v34 = llvm.shufflevector %v32, %v33 [0, 2] : vector<2xi64>
    llvm.store %v34, %v26 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v36 = llvm.shufflevector %v32, %v33 [1, 3] : vector<2xi64>
    llvm.store %v36, %v27 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v38 = llvm.getelementptr %v26[%v64] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v39 = llvm.getelementptr %v26[%v65] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v40 = llvm.load %v38 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v41 = llvm.load %v39 {alignment = 1 : i64} : !llvm.ptr -> vector<2xi64>
    %v42 = llvm.shufflevector %v40, %v41 [0, 2] : vector<2xi64>
    %v43 = llvm.shufflevector %v40, %v41 [1, 3] : vector<2xi64>
    %v44 = llvm.add %v42, %v43 : vector<2xi64>
    %v45 = llvm.sub %v42, %v43 : vector<2xi64>
    %v46 = llvm.shufflevector %v44, %v45 [0, 2] : vector<2xi64>
    llvm.store %v46, %v38 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v48 = llvm.shufflevector %v44, %v45 [1, 3] : vector<2xi64>
    llvm.store %v48, %v39 {alignment = 1 : i64} : vector<2xi64>, !llvm.ptr
    %v50 = llvm.add %v24, %v56 : i64
    %v51 = llvm.icmp "ne" %v50, %v20 : i64
    llvm.cond_br %v51, ^bb6(%v50 : i64), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v53 = llvm.icmp "eq" %v20, %v19 : i64
    llvm.cond_br %v53, ^bb3, ^bb2(%v20 : i64)
  }
