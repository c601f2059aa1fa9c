// passes: simplify,vectorise
// Loops that fill or copy become memset and memcpy.
llvm.func @fill(%a: !llvm.ptr, %limit: i64) {
  %cm1_i32 = llvm.mlir.constant(-1 : i32) : i32
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %to = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %cm1_i32, %to {alignment = 1 : i64} : i32, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @fill_downward(%a: !llvm.ptr, %byte: i8, %limit: i64) {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %c64_i64 = llvm.mlir.constant(64 : i64) : i64
  %n = llvm.and %limit, %c63_i64 : i64
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %k = llvm.sub %c64_i64, %i : i64
  %byte_to = llvm.getelementptr inbounds %a[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %byte, %byte_to {alignment = 1 : i64} : i8, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 overflow<nsw> : i64
  %more = llvm.icmp "slt" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  llvm.return
}

llvm.func @copy(%a: !llvm.ptr, %limit: i64, %pick: i64) -> i16 {
  %c0_i64 = llvm.mlir.constant(0 : i64) : i64
  %c1_i64 = llvm.mlir.constant(1 : i64) : i64
  %c63_i64 = llvm.mlir.constant(63 : i64) : i64
  %c64_i64 = llvm.mlir.constant(64 : i64) : i64
  %c128_i64 = llvm.mlir.constant(128 : i64) : i64
  %c7_i8 = llvm.mlir.constant(7 : i8) : i8
  %n = llvm.and %limit, %c63_i64 : i64
  %slot = llvm.alloca %c64_i64 x i16 : (i64) -> !llvm.ptr
  "llvm.intr.memset"(%slot, %c7_i8, %c128_i64) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  llvm.br ^loop(%c0_i64 : i64)
^loop(%i: i64):
  %x_at = llvm.getelementptr inbounds %a[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i16
  %x = llvm.load %x_at {alignment = 1 : i64} : !llvm.ptr -> i16
  %x_to = llvm.getelementptr inbounds %slot[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i16
  llvm.store %x, %x_to {alignment = 1 : i64} : i16, !llvm.ptr
  %i1 = llvm.add %i, %c1_i64 : i64
  %more = llvm.icmp "ult" %i1, %n : i64
  llvm.cond_br %more, ^loop(%i1 : i64), ^exit
^exit:
  %k = llvm.and %pick, %c63_i64 : i64
  %y_at = llvm.getelementptr inbounds %slot[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i16
  %y = llvm.load %y_at {alignment = 1 : i64} : !llvm.ptr -> i16
  llvm.return %y : i16
}
// ----- after
  llvm.func @fill(%v1: !llvm.ptr, %v2: i64) {
    %v10 = llvm.mlir.constant(63 : i64) : i64
    %v11 = llvm.mlir.constant(1 : i64) : i64
    %v12 = llvm.mlir.constant(2 : i64) : i64
    %v13 = llvm.mlir.constant(-1 : i8) : i8
    %v3 = llvm.and %v2, %v10 : i64
    llvm.br ^bb3
  ^bb2:
    llvm.return
  ^bb3:
    %v6 = llvm.intr.smax(%v11, %v3) : (i64, i64) -> i64
    %v7 = llvm.shl %v6, %v12 : i64
    "llvm.intr.memset"(%v1, %v13, %v7) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.br ^bb2
  }
  llvm.func @fill_downward(%v1: !llvm.ptr, %v2: i8, %v3: i64) {
    %v13 = llvm.mlir.constant(63 : i64) : i64
    %v14 = llvm.mlir.constant(1 : i64) : i64
    %v15 = llvm.mlir.constant(-1 : i64) : i64
    %v16 = llvm.mlir.constant(65 : i64) : i64
    %v4 = llvm.and %v3, %v13 : i64
    llvm.br ^bb3
  ^bb2:
    llvm.return
  ^bb3:
    %v7 = llvm.intr.smax(%v14, %v4) : (i64, i64) -> i64
    %v8 = llvm.mul %v7, %v15 : i64
    %v9 = llvm.getelementptr %v1[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.getelementptr %v9[%v16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%v10, %v2, %v7) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.br ^bb2
  }
  llvm.func @copy(%v1: !llvm.ptr, %v2: i64, %v3: i64) -> i16 {
    %v17 = llvm.mlir.constant(63 : i64) : i64
    %v18 = llvm.mlir.constant(128 : i64) : i64
    %v19 = llvm.mlir.constant(7 : i8) : i8
    %v20 = llvm.mlir.constant(1 : i64) : i64
    %v4 = llvm.and %v2, %v17 : i64
    %v5 = llvm.alloca %v18 x i8 {alignment = 2 : i64} : (i64) -> !llvm.ptr
    "llvm.intr.memset"(%v5, %v19, %v18) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.br ^bb3
  ^bb2:
    %v8 = llvm.and %v3, %v17 : i64
    %v9 = llvm.shl %v8, %v20 overflow<nsw> : i64
    %v10 = llvm.getelementptr inbounds %v5[%v9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> i16
    llvm.return %v11 : i16
  ^bb3:
    %v13 = llvm.intr.umax(%v20, %v4) : (i64, i64) -> i64
    %v14 = llvm.shl %v13, %v20 : i64
    "llvm.intr.memcpy"(%v5, %v1, %v14) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb2
  }
