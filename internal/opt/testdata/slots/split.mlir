// passes: split
llvm.func @copy_in_change_copy_out(%to: !llvm.ptr, %from: !llvm.ptr) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %i64_16 = llvm.mlir.constant(16 : i64) : i64
  %s = llvm.alloca %c1 x !llvm.struct<(i32, i32, i64)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%s, %from, %i64_16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %second = llvm.getelementptr %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %v = llvm.load %second : !llvm.ptr -> i32
  %w = llvm.add %v, %c1 : i32
  llvm.store %w, %s : i32, !llvm.ptr
  "llvm.intr.memcpy"(%to, %s, %i64_16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}
llvm.func @chain_of_copies(%a: i32, %b: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %i64_8 = llvm.mlir.constant(8 : i64) : i64
  %s = llvm.alloca %c1 x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %t = llvm.alloca %c1 x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %u = llvm.alloca %c1 x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %s1 = llvm.getelementptr %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.store %b, %s1 : i32, !llvm.ptr
  "llvm.intr.memcpy"(%t, %s, %i64_8) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memmove"(%u, %t, %i64_8) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %u1 = llvm.getelementptr %u[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %x = llvm.load %u : !llvm.ptr -> i32
  %y = llvm.load %u1 : !llvm.ptr -> i32
  %r = llvm.sub %x, %y : i32
  llvm.return %r : i32
}
llvm.func @narrow_read_of_a_union(%a: i64) -> i16 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %c1 x f64 : (i32) -> !llvm.ptr
  %d = llvm.bitcast %a : i64 to f64
  llvm.store %d, %s : f64, !llvm.ptr
  %top = llvm.getelementptr %s[6] : (!llvm.ptr) -> !llvm.ptr, i8
  %r = llvm.load %top : !llvm.ptr -> i16
  llvm.return %r : i16
}
llvm.func @narrow_write_into_a_fill(%a: i8) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %i8_7 = llvm.mlir.constant(7 : i8) : i8
  %i64_4 = llvm.mlir.constant(4 : i64) : i64
  %s = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %s : !llvm.ptr
  "llvm.intr.memset"(%s, %i8_7, %i64_4) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %byte = llvm.getelementptr %s[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %a, %byte : i8, !llvm.ptr
  %r = llvm.load %s : !llvm.ptr -> i32
  llvm.intr.lifetime.end %s : !llvm.ptr
  llvm.return %r : i32
}
llvm.func @lanes(%out: !llvm.ptr, %a: i32, %b: i32) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %c1 x vector<2xi32> : (i32) -> !llvm.ptr
  %high = llvm.getelementptr %s[4] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.store %a, %s : i32, !llvm.ptr
  llvm.store %b, %high : i32, !llvm.ptr
  %v = llvm.load %s : !llvm.ptr -> vector<2xi32>
  llvm.store %v, %out : vector<2xi32>, !llvm.ptr
  llvm.return
}
llvm.func @long_run_stays_in_memory(%to: !llvm.ptr, %a: i64) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %i8_0 = llvm.mlir.constant(0 : i8) : i8
  %i64_96 = llvm.mlir.constant(96 : i64) : i64
  %s = llvm.alloca %c1 x !llvm.array<12 x i64> : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%s, %i8_0, %i64_96) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  llvm.store %a, %s : i64, !llvm.ptr
  "llvm.intr.memcpy"(%to, %s, %i64_96) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.return
}
llvm.func @slot_that_holds_a_slot(%a: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %p = llvm.alloca %c1 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %x, %p : !llvm.ptr, !llvm.ptr
  %q = llvm.load %p : !llvm.ptr -> !llvm.ptr
  llvm.store %a, %q : i32, !llvm.ptr
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}
llvm.func @variable_index_stays(%i: i64) -> i8 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c67305985 = llvm.mlir.constant(67305985 : i32) : i32
  %i64_3 = llvm.mlir.constant(3 : i64) : i64
  %s = llvm.alloca %c1 x !llvm.array<4 x i8> : (i32) -> !llvm.ptr
  llvm.store %c67305985, %s : i32, !llvm.ptr
  %k = llvm.and %i, %i64_3 : i64
  %p = llvm.getelementptr %s[%k] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %r = llvm.load %p : !llvm.ptr -> i8
  llvm.return %r : i8
}
// ----- after
  llvm.func @copy_in_change_copy_out(%v1: !llvm.ptr, %v2: !llvm.ptr) {
    %v15 = llvm.mlir.constant(4 : i64) : i64
    %v16 = llvm.mlir.constant(8 : i64) : i64
    %v17 = llvm.mlir.constant(1 : i32) : i32
    %v3 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v4 = llvm.getelementptr %v2[%v15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v5 = llvm.load %v4 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v6 = llvm.getelementptr %v2[%v16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v7 = llvm.load %v6 {alignment = 1 : i64} : !llvm.ptr -> i64
    %v8 = llvm.add %v5, %v17 : i32
    llvm.store %v8, %v1 {alignment = 1 : i64} : i32, !llvm.ptr
    %v10 = llvm.getelementptr %v1[%v15] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v5, %v10 {alignment = 1 : i64} : i32, !llvm.ptr
    %v12 = llvm.getelementptr %v1[%v16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v7, %v12 {alignment = 1 : i64} : i64, !llvm.ptr
    llvm.return
  }
  llvm.func @chain_of_copies(%v1: i32, %v2: i32) -> i32 {
    %v3 = llvm.sub %v1, %v2 : i32
    llvm.return %v3 : i32
  }
  llvm.func @narrow_read_of_a_union(%v1: i64) -> i16 {
    %v7 = llvm.mlir.constant(48 : i64) : i64
    %v2 = llvm.bitcast %v1 : i64 to f64
    %v3 = llvm.bitcast %v2 : f64 to i64
    %v4 = llvm.lshr %v3, %v7 : i64
    %v5 = llvm.trunc %v4 : i64 to i16
    llvm.return %v5 : i16
  }
  llvm.func @narrow_write_into_a_fill(%v1: i8) -> i32 {
    %v10 = llvm.mlir.constant(7 : i8) : i8
    %v11 = llvm.mlir.constant(8 : i32) : i32
    %v12 = llvm.mlir.constant(1799 : i16) : i16
    %v13 = llvm.mlir.constant(16 : i32) : i32
    %v2 = llvm.zext %v10 : i8 to i32
    %v3 = llvm.zext %v1 : i8 to i32
    %v4 = llvm.shl %v3, %v11 : i32
    %v5 = llvm.or %v2, %v4 : i32
    %v6 = llvm.zext %v12 : i16 to i32
    %v7 = llvm.shl %v6, %v13 : i32
    %v8 = llvm.or %v5, %v7 : i32
    llvm.return %v8 : i32
  }
  llvm.func @lanes(%v1: !llvm.ptr, %v2: i32, %v3: i32) {
    %v8 = llvm.mlir.poison : vector<2xi32>
    %v9 = llvm.mlir.constant(0 : i32) : i32
    %v10 = llvm.mlir.constant(1 : i32) : i32
    %v4 = llvm.insertelement %v2, %v8[%v9 : i32] : vector<2xi32>
    %v5 = llvm.insertelement %v3, %v4[%v10 : i32] : vector<2xi32>
    llvm.store %v5, %v1 {alignment = 8 : i64} : vector<2xi32>, !llvm.ptr
    llvm.return
  }
  llvm.func @long_run_stays_in_memory(%v1: !llvm.ptr, %v2: i64) {
    %v9 = llvm.mlir.constant(88 : i64) : i64
    %v10 = llvm.mlir.constant(0 : i8) : i8
    %v11 = llvm.mlir.constant(8 : i64) : i64
    %v3 = llvm.alloca %v9 x i8 {alignment = 8 : i64} : (i64) -> !llvm.ptr
    "llvm.intr.memset"(%v3, %v10, %v9) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.store %v2, %v1 {alignment = 1 : i64} : i64, !llvm.ptr
    %v6 = llvm.getelementptr %v1[%v11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memcpy"(%v6, %v3, %v9) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.return
  }
  llvm.func @slot_that_holds_a_slot(%v1: i32) -> i32 {
    llvm.return %v1 : i32
  }
  llvm.func @variable_index_stays(%v1: i64) -> i8 {
    %v8 = llvm.mlir.constant(4 : i64) : i64
    %v9 = llvm.mlir.constant(67305985 : i32) : i32
    %v10 = llvm.mlir.constant(3 : i64) : i64
    %v2 = llvm.alloca %v8 x i8 {alignment = 1 : i64} : (i64) -> !llvm.ptr
    llvm.store %v9, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    %v4 = llvm.and %v1, %v10 : i64
    %v5 = llvm.getelementptr %v2[%v4] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.return %v6 : i8
  }
