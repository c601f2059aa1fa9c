// passes: simplify,vectorise
// A maximum that may be reassociated starts from its first value in every lane.
llvm.func @largest(%a: !llvm.ptr, %start: f64, %limit: i64) -> f64 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64, %start : i64, f64)
^loop(%i: i64, %total: f64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> f64
  %next = llvm.intr.maximum(%total, %x) {fastmathFlags = #llvm.fastmath<reassoc>} : (f64, f64) -> f64
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, f64), ^exit
^exit:
  llvm.return %next : f64
}
// ----- after
  llvm.func @largest(%v1: !llvm.ptr, %v2: f64, %v3: i64) -> f64 {
    %v41 = llvm.mlir.constant(63 : i64) : i64
    %v42 = llvm.mlir.constant(3 : i64) : i64
    %v43 = llvm.mlir.constant(1 : i64) : i64
    %v44 = llvm.mlir.constant(-4 : i64) : i64
    %v45 = llvm.mlir.constant(0 : i64) : i64
    %v46 = llvm.mlir.constant(16 : i64) : i64
    %v47 = llvm.mlir.constant(4 : i64) : i64
    %v4 = llvm.and %v3, %v41 : i64
    llvm.br ^bb4
  ^bb2(%v6: i64, %v7: f64):
    %v8 = llvm.shl %v6, %v42 overflow<nsw> : i64
    %v9 = llvm.getelementptr inbounds %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.load %v9 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v11 = llvm.call_intrinsic "llvm.maximum"(%v7, %v10) {fastmathFlags = #llvm.fastmath<reassoc>} : (f64, f64) -> f64
    %v12 = llvm.add %v6, %v43 overflow<nsw> : i64
    %v13 = llvm.icmp "slt" %v12, %v4 : i64
    llvm.cond_br %v13, ^bb2(%v12, %v11 : i64, f64), ^bb3(%v11 : f64) {mlirc.loop_hints = 10 : i32}
  ^bb3(%v15: f64):
    llvm.return %v15 : f64
  ^bb4:
    %v17 = llvm.intr.smax(%v43, %v4) : (i64, i64) -> i64
    %v18 = llvm.and %v17, %v44 : i64
    %v19 = llvm.icmp "ne" %v18, %v45 : i64
    llvm.cond_br %v19, ^bb5, ^bb2(%v45, %v2 : i64, f64)
  ^bb5:
    %t1 = llvm.mlir.poison : vector<2xf64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v2, %t1[%t2 : i32] : vector<2xf64>
    %v21 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xf64>
    llvm.br ^bb6(%v45, %v21, %v21 : i64, vector<2xf64>, vector<2xf64>)
  ^bb6(%v23: i64, %v24: vector<2xf64>, %v25: vector<2xf64>):
    %v26 = llvm.shl %v23, %v42 : i64
    %v27 = llvm.getelementptr %v1[%v26] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v28 = llvm.load %v27 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v29 = llvm.call_intrinsic "llvm.maximum"(%v24, %v28) {fastmathFlags = #llvm.fastmath<reassoc>} : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %v30 = llvm.getelementptr %v27[%v46] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v31 = llvm.load %v30 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v32 = llvm.call_intrinsic "llvm.maximum"(%v25, %v31) {fastmathFlags = #llvm.fastmath<reassoc>} : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %v33 = llvm.add %v23, %v47 : i64
    %v34 = llvm.icmp "ne" %v33, %v18 : i64
    llvm.cond_br %v34, ^bb6(%v33, %v29, %v32 : i64, vector<2xf64>, vector<2xf64>), ^bb7 {mlirc.loop_hints = 3 : i32}
  ^bb7:
    %v36 = llvm.call_intrinsic "llvm.maximum"(%v29, %v32) {fastmathFlags = #llvm.fastmath<reassoc>} : (vector<2xf64>, vector<2xf64>) -> vector<2xf64>
    %v37 = llvm.call_intrinsic "llvm.vector.reduce.fmaximum"(%v36) {fastmathFlags = #llvm.fastmath<reassoc>} : (vector<2xf64>) -> f64
    %v38 = llvm.call_intrinsic "llvm.maximum"(%v2, %v37) {fastmathFlags = #llvm.fastmath<reassoc>} : (f64, f64) -> f64
    %v39 = llvm.icmp "eq" %v18, %v17 : i64
    llvm.cond_br %v39, ^bb3(%v38 : f64), ^bb2(%v18, %v38 : i64, f64)
  }
