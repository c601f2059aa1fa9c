// passes: simplify,inductions,simplify
// A narrow index and a count of the trips left become one counter.
llvm.func @shift(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i64, %from: i32) {
  %c1_i32 = llvm.mlir.constant(1 : i32) : i32
  %c7_i32 = llvm.mlir.constant(7 : i32) : i32
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c15_i64 = llvm.mlir.constant(15 : i64) : i64
  %n = llvm.and %limit, %c15_i64 : i64
  %first = llvm.and %from, %c7_i32 : i32
  llvm.br ^loop(%first, %n : i32, i64)
^loop(%i: i32, %left: i64):
  %i1 = llvm.add %i, %c1_i32 overflow<nsw> : i32
  %here = llvm.sext %i : i32 to i64
  %there = llvm.sext %i1 : i32 to i64
  %x_at = llvm.getelementptr inbounds %b[%there] : (!llvm.ptr, i64) -> !llvm.ptr, i16
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i16
  %wide = llvm.sext %x : i16 to i64
  %wide_to = llvm.getelementptr inbounds %a[%here] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  llvm.store %wide, %wide_to {alignment = 1 : i64} : i64, !llvm.ptr
  %left1 = llvm.sub %left, %c1_i64 : i64
  %more = llvm.icmp "sgt" %left1, %c0_i64 : i64
  llvm.cond_br %more, ^loop(%i1, %left1 : i32, i64), ^exit
^exit:
  llvm.return
}
// ----- after
  llvm.func @shift(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i64, %v4: i32) {
    %v29 = llvm.mlir.constant(15 : i64) : i64
    %v30 = llvm.mlir.constant(7 : i32) : i32
    %v31 = llvm.mlir.constant(1 : i64) : i64
    %v32 = llvm.mlir.constant(3 : i64) : i64
    %v33 = llvm.mlir.constant(-1 : i64) : i64
    %v34 = llvm.mlir.constant(0 : i64) : i64
    %v35 = llvm.mlir.constant(2 : i64) : i64
    %v5 = llvm.and %v3, %v29 : i64
    %v6 = llvm.and %v4, %v30 : i32
    %v7 = llvm.zext nneg %v6 : i32 to i64
    %v8 = llvm.shl %v7, %v31 : i64
    %v9 = llvm.getelementptr %v2[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.shl %v7, %v32 : i64
    %v11 = llvm.getelementptr %v1[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v12 = llvm.add %v5, %v33 : i64
    %v13 = llvm.intr.smin(%v12, %v34) : (i64, i64) -> i64
    %v14 = llvm.sub %v5, %v13 : i64
    llvm.br ^bb2(%v34 : i64)
  ^bb2(%v16: i64):
    %v17 = llvm.shl %v16, %v31 : i64
    %v18 = llvm.getelementptr %v9[%v17] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v19 = llvm.getelementptr %v18[%v35] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v20 = llvm.load %v19 {alignment = 1 : i64} : !llvm.ptr -> i16
    %v21 = llvm.sext %v20 : i16 to i64
    %v22 = llvm.shl %v16, %v32 : i64
    %v23 = llvm.getelementptr %v11[%v22] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v21, %v23 {alignment = 1 : i64} : i64, !llvm.ptr
    %v25 = llvm.add %v16, %v31 : i64
    %v26 = llvm.icmp "ne" %v25, %v14 : i64
    llvm.cond_br %v26, ^bb2(%v25 : i64), ^bb3
  ^bb3:
    llvm.return
  }
