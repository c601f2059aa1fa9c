// passes: simplify,inductions,simplify
// A multiplication by a stride becomes a pointer, and two pointers share an index.
llvm.func @column(%a: !llvm.ptr, %width: i64, %limit: i64) -> i16 {
  %c0_i16 = llvm.mlir.constant(0 : i16) : i16
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c3_i64 = llvm.mlir.constant(3 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  %stride = llvm.and %width, %c3_i64 : i64
  llvm.br ^loop(%c0_i64, %c0_i16 : i64, i16)
^loop(%i: i64, %total: i16):
  %k = llvm.mul %i, %stride : i64
  %x_at = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i16
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i16
  %next = llvm.xor %total, %x : i16
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1, %next : i64, i16), ^exit
^exit:
  llvm.return %next : i16
}

llvm.func @walk(%a: !llvm.ptr, %b: !llvm.ptr, %limit: i32) -> i16 {
  %cm1_i32 = llvm.mlir.constant(-1 : i32) : i32
  %c0_i32 = llvm.mlir.constant(0 : i32) : i32
  %c15_i32 = llvm.mlir.constant(15 : i32) : i32
  %n = llvm.and %limit, %c15_i32 : i32
  llvm.br ^loop(%a, %b, %n : !llvm.ptr, !llvm.ptr, i32)
^loop(%p: !llvm.ptr, %q: !llvm.ptr, %left: i32):
  %x = llvm.load %q {alignment = 1 : i64} : !llvm.ptr -> i16
  llvm.store %x, %p {alignment = 1 : i64} : i16, !llvm.ptr
  %p1 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i16
  %q1 = llvm.getelementptr %q[2] : (!llvm.ptr) -> !llvm.ptr, i16
  %left1 = llvm.add %left, %cm1_i32 : i32
  %more = llvm.icmp "sgt" %left1, %c0_i32 : i32
  llvm.cond_br %more, ^loop(%p1, %q1, %left1 : !llvm.ptr, !llvm.ptr, i32), ^exit
^exit:
  %after = llvm.load %p1 {alignment = 1 : i64} : !llvm.ptr -> i16
  llvm.return %after : i16
}
// ----- after
  llvm.func @column(%v1: !llvm.ptr, %v2: i64, %v3: i64) -> i16 {
    %v18 = llvm.mlir.constant(63 : i64) : i64
    %v19 = llvm.mlir.constant(3 : i64) : i64
    %v20 = llvm.mlir.constant(1 : i64) : i64
    %v21 = llvm.mlir.constant(0 : i64) : i64
    %v22 = llvm.mlir.constant(0 : i16) : i16
    %v4 = llvm.and %v3, %v18 : i64
    %v5 = llvm.and %v2, %v19 : i64
    %v6 = llvm.shl %v5, %v20 : i64
    llvm.br ^bb2(%v21, %v22, %v1 : i64, i16, !llvm.ptr)
  ^bb2(%v8: i64, %v9: i16, %v10: !llvm.ptr):
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i16
    %v12 = llvm.xor %v9, %v11 : i16
    %v13 = llvm.add %v8, %v20 overflow<nsw> : i64
    %v14 = llvm.getelementptr %v10[%v6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v15 = llvm.icmp "slt" %v13, %v4 : i64
    llvm.cond_br %v15, ^bb2(%v13, %v12, %v14 : i64, i16, !llvm.ptr), ^bb3
  ^bb3:
    llvm.return %v12 : i16
  }
  llvm.func @walk(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i16 {
    %v24 = llvm.mlir.constant(15 : i32) : i32
    %v25 = llvm.mlir.constant(-1 : i32) : i32
    %v26 = llvm.mlir.constant(0 : i32) : i32
    %v27 = llvm.mlir.constant(0 : i64) : i64
    %v28 = llvm.mlir.constant(2 : i64) : i64
    %v29 = llvm.mlir.constant(1 : i64) : i64
    %v4 = llvm.and %v3, %v24 : i32
    %v5 = llvm.add %v4, %v25 : i32
    %v6 = llvm.intr.smin(%v5, %v26) : (i32, i32) -> i32
    %v7 = llvm.sub %v4, %v6 : i32
    %v8 = llvm.add %v7, %v25 : i32
    %v9 = llvm.zext %v8 : i32 to i64
    llvm.br ^bb2(%v27 : i64)
  ^bb2(%v11: i64):
    %v12 = llvm.shl %v11, %v28 : i64
    %v13 = llvm.getelementptr %v2[%v12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v14 = llvm.load %v13 {alignment = 1 : i64} : !llvm.ptr -> i16
    %v15 = llvm.shl %v11, %v29 : i64
    %v16 = llvm.getelementptr %v1[%v15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v14, %v16 {alignment = 1 : i64} : i16, !llvm.ptr
    %v18 = llvm.add %v11, %v29 : i64
    %v19 = llvm.icmp "ne" %v11, %v9 : i64
    llvm.cond_br %v19, ^bb2(%v18 : i64), ^bb3
  ^bb3:
    %v21 = llvm.getelementptr %v16[%v28] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v22 = llvm.load %v21 {alignment = 1 : i64} : !llvm.ptr -> i16
    llvm.return %v22 : i16
  }
