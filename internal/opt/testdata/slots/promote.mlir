// passes: promote
llvm.func @use(!llvm.ptr)
llvm.func @setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @parameter_only_where_read(%c: i1, %a: i32, %b: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %unread = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.store %a, %unread : i32, !llvm.ptr
  llvm.cond_br %c, ^set, ^join
^set:
  llvm.store %b, %x : i32, !llvm.ptr
  llvm.store %b, %unread : i32, !llvm.ptr
  llvm.br ^join
^join:
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}
llvm.func @swap_in_a_loop(%a: i32, %b: i32, %n: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %y = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %i = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.store %b, %y : i32, !llvm.ptr
  %count = llvm.and %n, %c7 : i32
  llvm.store %count, %i : i32, !llvm.ptr
  llvm.br ^test
^test:
  %left = llvm.load %i : !llvm.ptr -> i32
  %done = llvm.icmp "eq" %left, %c0 : i32
  llvm.cond_br %done, ^exit, ^body
^body:
  %oldx = llvm.load %x : !llvm.ptr -> i32
  %oldy = llvm.load %y : !llvm.ptr -> i32
  llvm.store %oldy, %x : i32, !llvm.ptr
  llvm.store %oldx, %y : i32, !llvm.ptr
  %next = llvm.sub %left, %c1 : i32
  llvm.store %next, %i : i32, !llvm.ptr
  llvm.br ^test
^exit:
  %p = llvm.load %x : !llvm.ptr -> i32
  %q = llvm.load %y : !llvm.ptr -> i32
  %r = llvm.sub %p, %q : i32
  llvm.return %r : i32
}
llvm.func @lifetime_in_a_loop(%out: !llvm.ptr, %a: i32) {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %t = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.br ^head(%a : i32)
^head(%i: i32):
  llvm.intr.lifetime.start %t : !llvm.ptr
  llvm.store %i, %t : i32, !llvm.ptr
  %odd = llvm.trunc %i : i32 to i1
  llvm.cond_br %odd, ^change, ^last
^change:
  llvm.store %c5, %t : i32, !llvm.ptr
  llvm.br ^last
^last:
  %v = llvm.load %t : !llvm.ptr -> i32
  llvm.store %v, %out : i32, !llvm.ptr
  llvm.intr.lifetime.end %t : !llvm.ptr
  %half = llvm.lshr %i, %c3 : i32
  %more = llvm.icmp "ne" %half, %c0 : i32
  llvm.cond_br %more, ^head(%half : i32), ^exit
^exit:
  llvm.return
}
llvm.func @escaped_volatile_and_punned_stay(%a: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %escaped = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %volatile = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %punned = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %escaped : i32, !llvm.ptr
  llvm.call @use(%escaped) : (!llvm.ptr) -> ()
  llvm.store volatile %a, %volatile : i32, !llvm.ptr
  llvm.store %a, %punned : i32, !llvm.ptr
  %low = llvm.load %punned : !llvm.ptr -> i8
  %r = llvm.zext %low : i8 to i32
  llvm.return %r : i32
}
llvm.func @written_before_setjmp_stays(%buffer: !llvm.ptr) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %y = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c1, %x : i32, !llvm.ptr
  %again = llvm.call @setjmp(%buffer) : (!llvm.ptr) -> i32
  llvm.br ^later
^later:
  %v = llvm.load %x : !llvm.ptr -> i32
  llvm.store %c2, %x : i32, !llvm.ptr
  llvm.store %v, %y : i32, !llvm.ptr
  %r = llvm.load %y : !llvm.ptr -> i32
  llvm.return %r : i32
}
// ----- after
  llvm.func @parameter_only_where_read(%v1: i1, %v2: i32, %v3: i32) -> i32 {
    llvm.cond_br %v1, ^bb2, ^bb3(%v2 : i32)
  ^bb2:
    llvm.br ^bb3(%v3 : i32)
  ^bb3(%v6: i32):
    llvm.return %v6 : i32
  }
  llvm.func @swap_in_a_loop(%v1: i32, %v2: i32, %v3: i32) -> i32 {
    %v15 = llvm.mlir.constant(7 : i32) : i32
    %v16 = llvm.mlir.constant(0 : i32) : i32
    %v17 = llvm.mlir.constant(1 : i32) : i32
    %v4 = llvm.and %v3, %v15 : i32
    llvm.br ^bb2(%v1, %v2, %v4 : i32, i32, i32)
  ^bb2(%v6: i32, %v7: i32, %v8: i32):
    %v9 = llvm.icmp "eq" %v8, %v16 : i32
    llvm.cond_br %v9, ^bb3, ^bb4
  ^bb3:
    %v11 = llvm.sub %v6, %v7 : i32
    llvm.return %v11 : i32
  ^bb4:
    %v13 = llvm.sub %v8, %v17 : i32
    llvm.br ^bb2(%v7, %v6, %v13 : i32, i32, i32)
  }
  llvm.func @lifetime_in_a_loop(%v1: !llvm.ptr, %v2: i32) {
    %v14 = llvm.mlir.constant(5 : i32) : i32
    %v15 = llvm.mlir.constant(3 : i32) : i32
    %v16 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb2(%v2 : i32)
  ^bb2(%v4: i32):
    %v5 = llvm.trunc %v4 : i32 to i1
    llvm.cond_br %v5, ^bb3, ^bb4(%v4 : i32)
  ^bb3:
    llvm.br ^bb4(%v14 : i32)
  ^bb4(%v8: i32):
    llvm.store %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v10 = llvm.lshr %v4, %v15 : i32
    %v11 = llvm.icmp "ne" %v10, %v16 : i32
    llvm.cond_br %v11, ^bb2(%v10 : i32), ^bb5
  ^bb5:
    llvm.return
  }
  llvm.func @escaped_volatile_and_punned_stay(%v1: i32) -> i32 {
    %v12 = llvm.mlir.constant(4 : i64) : i64
    %v2 = llvm.alloca %v12 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    %v3 = llvm.alloca %v12 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    %v4 = llvm.alloca %v12 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v1, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @use(%v2) : (!llvm.ptr) -> ()
    llvm.store volatile %v1, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v1, %v4 {alignment = 4 : i64} : i32, !llvm.ptr
    %v9 = llvm.load %v4 {alignment = 1 : i64} : !llvm.ptr -> i8
    %v10 = llvm.zext %v9 : i8 to i32
    llvm.return %v10 : i32
  }
  llvm.func @written_before_setjmp_stays(%v1: !llvm.ptr) -> i32 {
    %v9 = llvm.mlir.constant(4 : i64) : i64
    %v10 = llvm.mlir.constant(1 : i32) : i32
    %v12 = llvm.mlir.constant(2 : i32) : i32
    %v2 = llvm.alloca %v9 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v10, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    %v4 = llvm.call @setjmp(%v1) : (!llvm.ptr) -> i32
    llvm.br ^bb2
  ^bb2:
    %v6 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v12, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v6 : i32
  }
