// passes: inline
llvm.func @use(!llvm.ptr)
llvm.func internal @distance(%a: i32, %b: i32) -> i32 {
  %less = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %less, ^x, ^y
^x:
  %d = llvm.sub %b, %a : i32
  llvm.return %d : i32
^y:
  %e = llvm.sub %a, %b : i32
  llvm.return %e : i32
}
llvm.func @twice_in_a_block(%a: i32, %b: i32) -> i32 {
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %x = llvm.call @distance(%a, %b) : (i32, i32) -> i32
  %y = llvm.call @distance(%x, %c5) : (i32, i32) -> i32
  llvm.return %y : i32
}
llvm.func internal @scribble(%copy: !llvm.ptr {llvm.byval = i64}, %a: i32) -> i64 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %local = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %copy : i32, !llvm.ptr
  llvm.store %a, %local : i32, !llvm.ptr
  llvm.call @use(%local) : (!llvm.ptr) -> ()
  %r = llvm.load %copy : !llvm.ptr -> i64
  llvm.return %r : i64
}
llvm.func @byval_and_slots(%p: !llvm.ptr, %a: i32) -> i64 {
  %r = llvm.call @scribble(%p, %a) : (!llvm.ptr {llvm.byval = i64}, i32) -> i64
  llvm.return %r : i64
}
llvm.func internal @grows_the_stack(%n: i64) attributes {always_inline} {
  %i64_31 = llvm.mlir.constant(31 : i64) : i64
  %size = llvm.and %n, %i64_31 : i64
  %p = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @dynamic_slot(%n: i64) {
  llvm.call @grows_the_stack(%n) : (i64) -> ()
  llvm.return
}
llvm.func internal @fills(%to: !llvm.ptr {llvm.noalias}, %from: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i8) : i8
  %first = llvm.load %from : !llvm.ptr -> i8
  llvm.br ^loop(%first : i8)
^loop(%x: i8):
  %v = llvm.load %from : !llvm.ptr -> i8
  %a = llvm.add %v, %x : i8
  %b = llvm.mul %a, %x : i8
  %c = llvm.xor %b, %v : i8
  %d = llvm.mul %c, %a : i8
  %e = llvm.sub %d, %b : i8
  llvm.store %e, %to : i8, !llvm.ptr
  %half = llvm.lshr %x, %one : i8
  %more = llvm.icmp "ugt" %half, %one : i8
  llvm.cond_br %more, ^loop(%half : i8), ^exit
^exit:
  llvm.return
}
llvm.func @noalias_loop_only_into_a_slot(%p: !llvm.ptr, %q: !llvm.ptr) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %one x i8 : (i32) -> !llvm.ptr
  llvm.call @fills(%p, %q) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @fills(%s, %p) : (!llvm.ptr, !llvm.ptr) -> ()
  %r = llvm.load %s : !llvm.ptr -> i8
  llvm.return %r : i8
}
llvm.func weak @replaceable() -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %c1 : i32
}
llvm.func internal @kept_apart() -> i32 attributes {no_inline} {
  %c2 = llvm.mlir.constant(2 : i32) : i32
  llvm.return %c2 : i32
}
llvm.func @calls_that_stay() -> i32 {
  %x = llvm.call @replaceable() : () -> i32
  %y = llvm.call @kept_apart() : () -> i32
  %r = llvm.sub %x, %y : i32
  llvm.return %r : i32
}
// ----- after
  llvm.func @twice_in_a_block(%v1: i32, %v2: i32) -> i32 {
    %v20 = llvm.mlir.constant(5 : i32) : i32
    llvm.br ^bb7
  ^bb2(%v4: i32):
    llvm.return %v4 : i32
  ^bb3:
    %v6 = llvm.icmp "slt" %v12, %v20 : i32
    llvm.cond_br %v6, ^bb4, ^bb5
  ^bb4:
    %v8 = llvm.sub %v20, %v12 : i32
    llvm.br ^bb2(%v8 : i32)
  ^bb5:
    %v10 = llvm.sub %v12, %v20 : i32
    llvm.br ^bb2(%v10 : i32)
  ^bb6(%v12: i32):
    llvm.br ^bb3
  ^bb7:
    %v14 = llvm.icmp "slt" %v1, %v2 : i32
    llvm.cond_br %v14, ^bb8, ^bb9
  ^bb8:
    %v16 = llvm.sub %v2, %v1 : i32
    llvm.br ^bb6(%v16 : i32)
  ^bb9:
    %v18 = llvm.sub %v1, %v2 : i32
    llvm.br ^bb6(%v18 : i32)
  }
  llvm.func @byval_and_slots(%v1: !llvm.ptr, %v2: i32) -> i64 {
    %v18 = llvm.mlir.constant(8 : i64) : i64
    %v19 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.alloca %v18 x i8 {alignment = 8 : i64} : (i64) -> !llvm.ptr
    %v4 = llvm.alloca %v19 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.intr.lifetime.start %v3 : !llvm.ptr
    "llvm.intr.memcpy"(%v3, %v1, %v18) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %v4 : !llvm.ptr
    llvm.br ^bb3
  ^bb2(%v9: i64):
    llvm.intr.lifetime.end %v3 : !llvm.ptr
    llvm.intr.lifetime.end %v4 : !llvm.ptr
    llvm.return %v9 : i64
  ^bb3:
    llvm.store %v2, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v2, %v4 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @use(%v4) : (!llvm.ptr) -> ()
    %v16 = llvm.load %v3 {alignment = 8 : i64} : !llvm.ptr -> i64
    llvm.br ^bb2(%v16 : i64)
  }
  llvm.func @dynamic_slot(%v1: i64) {
    %v10 = llvm.mlir.constant(31 : i64) : i64
    %v2 = llvm.intr.stacksave : !llvm.ptr
    llvm.br ^bb3
  ^bb2:
    llvm.intr.stackrestore %v2 : !llvm.ptr
    llvm.return
  ^bb3:
    %v6 = llvm.and %v1, %v10 : i64
    %v7 = llvm.alloca %v6 x i8 {alignment = 1 : i64, mlirc.dynamic} : (i64) -> !llvm.ptr
    llvm.call @use(%v7) : (!llvm.ptr) -> ()
    llvm.br ^bb2
  }
  llvm.func internal @fills(%v1: !llvm.ptr {llvm.noalias}, %v2: !llvm.ptr) {
    %v17 = llvm.mlir.constant(1 : i8) : i8
    %v3 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.br ^bb2(%v3 : i8)
  ^bb2(%v5: i8):
    %v6 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v7 = llvm.add %v6, %v5 : i8
    %v8 = llvm.mul %v7, %v5 : i8
    %v9 = llvm.xor %v8, %v6 : i8
    %v10 = llvm.mul %v9, %v7 : i8
    %v11 = llvm.sub %v10, %v8 : i8
    llvm.store %v11, %v1 {alignment = 1 : i64} : i8, !llvm.ptr
    %v13 = llvm.lshr %v5, %v17 : i8
    %v14 = llvm.icmp "ugt" %v13, %v17 : i8
    llvm.cond_br %v14, ^bb2(%v13 : i8), ^bb3
  ^bb3:
    llvm.return
  }
  llvm.func @noalias_loop_only_into_a_slot(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i8 {
    %v22 = llvm.mlir.constant(1 : i64) : i64
    %v24 = llvm.mlir.constant(1 : i8) : i8
    %v3 = llvm.alloca %v22 x i8 {alignment = 1 : i64} : (i64) -> !llvm.ptr
    llvm.call @fills(%v1, %v2) : (!llvm.ptr {llvm.noalias}, !llvm.ptr) -> ()
    llvm.br ^bb3
  ^bb2:
    %v6 = llvm.load %v3 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.return %v6 : i8
  ^bb3:
    %v8 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.br ^bb4(%v8 : i8)
  ^bb4(%v10: i8):
    %v11 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v12 = llvm.add %v11, %v10 : i8
    %v13 = llvm.mul %v12, %v10 : i8
    %v14 = llvm.xor %v13, %v11 : i8
    %v15 = llvm.mul %v14, %v12 : i8
    %v16 = llvm.sub %v15, %v13 : i8
    llvm.store %v16, %v3 {alignment = 1 : i64} : i8, !llvm.ptr
    %v18 = llvm.lshr %v10, %v24 : i8
    %v19 = llvm.icmp "ugt" %v18, %v24 : i8
    llvm.cond_br %v19, ^bb4(%v18 : i8), ^bb5
  ^bb5:
    llvm.br ^bb2
  }
  llvm.func weak @replaceable() -> i32 {
    %v2 = llvm.mlir.constant(1 : i32) : i32
    llvm.return %v2 : i32
  }
  llvm.func internal @kept_apart() -> i32 attributes {no_inline} {
    %v2 = llvm.mlir.constant(2 : i32) : i32
    llvm.return %v2 : i32
  }
  llvm.func @calls_that_stay() -> i32 {
    %v1 = llvm.call @replaceable() : () -> i32
    %v2 = llvm.call @kept_apart() : () -> i32
    %v3 = llvm.sub %v1, %v2 : i32
    llvm.return %v3 : i32
  }
