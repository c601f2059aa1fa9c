// passes: switches,tabulate
llvm.func @chain(%p: !llvm.ptr, %n: i32) -> i32 {
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c30 = llvm.mlir.constant(30 : i32) : i32
  %c40 = llvm.mlir.constant(40 : i32) : i32
  %a = llvm.and %n, %c3 : i32
  %is0 = llvm.icmp "eq" %a, %c0 : i32
  llvm.cond_br %is0, ^exit(%n : i32), ^not0
^not0:
  %no1 = llvm.icmp "ne" %a, %c1 : i32
  llvm.cond_br %no1, ^not1, ^one
^not1:
  %is3 = llvm.icmp "eq" %a, %c3 : i32
  llvm.cond_br %is3, ^exit(%c30 : i32), ^exit(%c40 : i32)
^one:
  llvm.store %n, %p : i32, !llvm.ptr
  llvm.br ^exit(%a : i32)
^exit(%r: i32):
  llvm.return %r : i32
}
llvm.func @one_case_left(%n: i32) -> i32 {
  %c7 = llvm.mlir.constant(7 : i32) : i32
  llvm.switch %n : i32, ^exit(%n : i32) [0: ^exit(%c7 : i32), 1: ^exit(%n : i32)]
^exit(%r: i32):
  llvm.return %r : i32
}
llvm.func @linear(%n: i32) -> i32 {
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %c13 = llvm.mlir.constant(13 : i32) : i32
  %c16 = llvm.mlir.constant(16 : i32) : i32
  %a = llvm.and %n, %c7 : i32
  llvm.switch %a : i32, ^exit(%n : i32) [1: ^exit(%c10 : i32), 2: ^exit(%c13 : i32), 3: ^exit(%c16 : i32)]
^exit(%r: i32):
  llvm.return %r : i32
}
llvm.func @packed_with_a_hole(%n: i8) -> i32 {
  %i8_4 = llvm.mlir.constant(4 : i8) : i8
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %c200 = llvm.mlir.constant(200 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %a = llvm.srem %n, %i8_4 : i8
  llvm.switch %a : i8, ^exit(%c0 : i32) [-1: ^exit(%c9 : i32), 0: ^exit(%c200 : i32), 2: ^exit(%c4 : i32)]
^exit(%r: i32):
  llvm.return %r : i32
}
llvm.mlir.global private constant @yes("yes")
llvm.mlir.global private constant @no("no")
llvm.func @tables(%out: !llvm.ptr, %n: i32) -> i64 {
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %k = llvm.mlir.constant(70000 : i64) : i64
  %l = llvm.mlir.constant(5 : i64) : i64
  %yes = llvm.mlir.addressof @yes : !llvm.ptr
  %no = llvm.mlir.addressof @no : !llvm.ptr
  %null = llvm.mlir.zero : !llvm.ptr
  %a = llvm.and %n, %c3 : i32
  llvm.switch %a : i32, ^other [0: ^exit(%k, %yes : i64, !llvm.ptr), 1: ^exit(%l, %null : i64, !llvm.ptr), 2: ^exit(%k, %no : i64, !llvm.ptr)]
^other:
  llvm.return %l : i64
^exit(%r: i64, %name: !llvm.ptr):
  llvm.store %name, %out : !llvm.ptr, !llvm.ptr
  llvm.return %r : i64
}
// ----- after
  llvm.func @chain(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v12 = llvm.mlir.constant(3 : i32) : i32
    %v13 = llvm.mlir.constant(0 : i32) : i32
    %v14 = llvm.mlir.constant(1 : i32) : i32
    %v15 = llvm.mlir.constant(40 : i32) : i32
    %v16 = llvm.mlir.constant(30 : i32) : i32
    %v3 = llvm.and %v2, %v12 : i32
    %v4 = llvm.icmp "eq" %v3, %v13 : i32
    %v5 = llvm.icmp "ne" %v3, %v14 : i32
    %v6 = llvm.icmp "eq" %v3, %v12 : i32
    llvm.switch %v3 : i32, ^bb2(%v15 : i32) [
      0: ^bb2(%v2 : i32),
      1: ^bb3,
      3: ^bb2(%v16 : i32)
    ]
  ^bb2(%v8: i32):
    llvm.return %v8 : i32
  ^bb3:
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb2(%v3 : i32)
  }
  llvm.func @one_case_left(%v1: i32) -> i32 {
    %v6 = llvm.mlir.constant(0 : i32) : i32
    %v7 = llvm.mlir.constant(7 : i32) : i32
    %v2 = llvm.icmp "eq" %v1, %v6 : i32
    llvm.cond_br %v2, ^bb2(%v7 : i32), ^bb2(%v1 : i32)
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  }
  llvm.func @linear(%v1: i32) -> i32 {
    %v11 = llvm.mlir.constant(7 : i32) : i32
    %v12 = llvm.mlir.constant(-1 : i32) : i32
    %v13 = llvm.mlir.constant(3 : i32) : i32
    %v14 = llvm.mlir.constant(10 : i32) : i32
    %v2 = llvm.and %v1, %v11 : i32
    %v3 = llvm.add %v2, %v12 : i32
    %v4 = llvm.icmp "ult" %v3, %v13 : i32
    llvm.cond_br %v4, ^bb3, ^bb2(%v1 : i32)
  ^bb2(%v6: i32):
    llvm.return %v6 : i32
  ^bb3:
    %v8 = llvm.mul %v3, %v13 : i32
    %v9 = llvm.add %v8, %v14 : i32
    llvm.br ^bb2(%v9 : i32)
  }
  llvm.func @packed_with_a_hole(%v1: i8) -> i32 {
    %v14 = llvm.mlir.constant(4 : i8) : i8
    %v15 = llvm.mlir.constant(1 : i8) : i8
    %v16 = llvm.mlir.constant(0 : i32) : i32
    %v17 = llvm.mlir.constant(8 : i64) : i64
    %v18 = llvm.mlir.constant(67160073 : i64) : i64
    %v19 = llvm.mlir.constant(255 : i64) : i64
    %v2 = llvm.srem %v1, %v14 : i8
    %v3 = llvm.add %v2, %v15 : i8
    %v4 = llvm.icmp "ult" %v3, %v14 : i8
    llvm.cond_br %v4, ^bb3, ^bb2(%v16 : i32)
  ^bb2(%v6: i32):
    llvm.return %v6 : i32
  ^bb3:
    %v8 = llvm.zext %v3 : i8 to i64
    %v9 = llvm.mul %v8, %v17 : i64
    %v10 = llvm.lshr %v18, %v9 : i64
    %v11 = llvm.and %v10, %v19 : i64
    %v12 = llvm.trunc %v11 : i64 to i32
    llvm.br ^bb2(%v12 : i32)
  }
  llvm.func @tables(%v1: !llvm.ptr, %v2: i32) -> i64 {
    %v22 = llvm.mlir.constant(3 : i32) : i32
    %v23 = llvm.mlir.constant(0 : i32) : i32
    %v24 = llvm.mlir.constant(5 : i64) : i64
    %v25 = llvm.mlir.constant(4 : i64) : i64
    %v26 = llvm.mlir.addressof @cases.0.tables : !llvm.ptr
    %v27 = llvm.mlir.constant(8 : i64) : i64
    %v28 = llvm.mlir.addressof @cases.1.tables : !llvm.ptr
    %v3 = llvm.and %v2, %v22 : i32
    %v4 = llvm.add %v3, %v23 : i32
    %v5 = llvm.icmp "ult" %v4, %v22 : i32
    llvm.cond_br %v5, ^bb4, ^bb2
  ^bb2:
    llvm.return %v24 : i64
  ^bb3(%v8: i64, %v9: !llvm.ptr):
    llvm.store %v9, %v1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.return %v8 : i64
  ^bb4:
    %v12 = llvm.zext %v4 : i32 to i64
    %v13 = llvm.mul %v12, %v25 : i64
    %v14 = llvm.getelementptr %v26[%v13] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v15 = llvm.load %v14 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v16 = llvm.zext %v15 : i32 to i64
    %v17 = llvm.zext %v4 : i32 to i64
    %v18 = llvm.mul %v17, %v27 : i64
    %v19 = llvm.getelementptr %v28[%v18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v20 = llvm.load %v19 {alignment = 1 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.br ^bb3(%v16, %v20 : i64, !llvm.ptr)
  }
