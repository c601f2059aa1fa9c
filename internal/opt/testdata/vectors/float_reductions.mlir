// passes: simplify,vectorise
// A sum is vectorised only if it may be reassociated.
llvm.func @any_order(%a: !llvm.ptr, %start: f64, %limit: i64) -> f64 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, f64)
^loop(%i: i64, %total: f64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> f64
  %next = llvm.fadd %total, %x {fastmathFlags = #llvm.fastmath<reassoc>} : f64
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, f64), ^exit
^exit:
  llvm.return %next : f64
}

llvm.func @in_order(%a: !llvm.ptr, %start: f64, %limit: i64) -> f64 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, f64)
^loop(%i: i64, %total: f64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> f64
  %next = llvm.fadd %total, %x : f64
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, f64), ^exit
^exit:
  llvm.return %next : f64
}
// ----- after
  llvm.func @any_order(%v1: !llvm.ptr, %v2: f64, %v3: i64) -> f64 {
    %v49 = llvm.mlir.constant(63 : i64) : i64
    %v50 = llvm.mlir.constant(3 : i64) : i64
    %v51 = llvm.mlir.constant(1 : i64) : i64
    %v52 = llvm.mlir.constant(-8 : i64) : i64
    %v53 = llvm.mlir.constant(0 : i64) : i64
    %v54 = llvm.mlir.constant(dense<-0.0> : vector<2xf64>) : vector<2xf64>
    %v55 = llvm.mlir.constant(16 : i64) : i64
    %v56 = llvm.mlir.constant(32 : i64) : i64
    %v57 = llvm.mlir.constant(48 : i64) : i64
    %v58 = llvm.mlir.constant(8 : i64) : i64
    %v4 = llvm.and %v3, %v49 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64, %v7: f64):
    %v8 = llvm.shl %v6, %v50 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v11 = llvm.fadd %v7, %v10 {fastmathFlags = #llvm.fastmath<reassoc>} : f64
    %v12 = llvm.add %v6, %v51 overflow<nsw> : i64
    %v13 = llvm.icmp "slt" %v12, %v4 : i64
    llvm.cond_br %v13, ^bb2(%v12, %v11 : i64, f64), ^bb3(%v11 : f64) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v15: f64):
    llvm.return %v15 : f64
  ^bb4:
    %v17 = llvm.intr.smax(%v51, %v4) : (i64, i64) -> i64
    %v18 = llvm.and %v17, %v52 : i64
    %v19 = llvm.icmp "ne" %v18, %v53 : i64
    llvm.cond_br %v19, ^bb5, ^bb2(%v53, %v2 : i64, f64)
  ^bb5:
    llvm.br ^bb6(%v53, %v54, %v54, %v54, %v54 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>)
  ^bb6(%v22: i64, %v23: vector<2xf64>, %v24: vector<2xf64>, %v25: vector<2xf64>, %v26: vector<2xf64>):
    %v27 = llvm.shl %v22, %v50 : i64
    %v28 = llvm.getelementptr %v1[%v27] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v29 = llvm.load %v28 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v30 = llvm.fadd %v23, %v29 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v31 = llvm.getelementptr %v28[%v55] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v32 = llvm.load %v31 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v33 = llvm.fadd %v24, %v32 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v34 = llvm.getelementptr %v28[%v56] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v35 = llvm.load %v34 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v36 = llvm.fadd %v25, %v35 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v37 = llvm.getelementptr %v28[%v57] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v38 = llvm.load %v37 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v39 = llvm.fadd %v26, %v38 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v40 = llvm.add %v22, %v58 : i64
    %v41 = llvm.icmp "ne" %v40, %v18 : i64
    llvm.cond_br %v41, ^bb6(%v40, %v30, %v33, %v36, %v39 : i64, vector<2xf64>, vector<2xf64>, vector<2xf64>, vector<2xf64>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v43 = llvm.fadd %v30, %v33 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v44 = llvm.fadd %v36, %v39 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v45 = llvm.fadd %v43, %v44 {fastmathFlags = #llvm.fastmath<reassoc>} : vector<2xf64>
    %v46 = llvm.call_intrinsic "llvm.vector.reduce.fadd"(%v2, %v45) {fastmathFlags = #llvm.fastmath<reassoc>} : (f64, vector<2xf64>) -> f64
    %v47 = llvm.icmp "eq" %v18, %v17 : i64
    llvm.cond_br %v47, ^bb3(%v46 : f64), ^bb2(%v18, %v46 : i64, f64)
  }
  llvm.func @in_order(%v1: !llvm.ptr, %v2: f64, %v3: i64) -> f64 {
    %v16 = llvm.mlir.constant(63 : i64) : i64
    %v17 = llvm.mlir.constant(0 : i64) : i64
    %v18 = llvm.mlir.constant(3 : i64) : i64
    %v19 = llvm.mlir.constant(1 : i64) : i64
    %v4 = llvm.and %v3, %v16 : i64
    llvm.br ^bb2(%v17, %v2 : i64, f64)
  ^bb2(%v6: i64, %v7: f64):
    %v8 = llvm.shl %v6, %v18 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v11 = llvm.fadd %v7, %v10 : f64
    %v12 = llvm.add %v6, %v19 overflow<nsw> : i64
    %v13 = llvm.icmp "slt" %v12, %v4 : i64
    llvm.cond_br %v13, ^bb2(%v12, %v11 : i64, f64), ^bb3
  ^bb3:
    llvm.return %v11 : f64
  }
