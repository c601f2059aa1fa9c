// passes: tidy
llvm.func @constant_branch(%a: i32, %b: i32) -> i32 {
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  llvm.switch %c2 : i32, ^join(%a : i32) [1: ^join(%c9 : i32), 2: ^two]
^two:
  %d = llvm.sub %a, %b : i32
  llvm.br ^join(%d : i32)
^join(%r: i32):
  llvm.return %r : i32
}
llvm.func @short_circuit(%p: !llvm.ptr, %a: i32, %b: i32) -> i32 {
  %i1_0 = llvm.mlir.constant(0 : i1) : i1
  %first = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %first, ^second, ^test(%i1_0 : i1)
^second:
  llvm.store %a, %p : i32, !llvm.ptr
  %odd = llvm.trunc %a : i32 to i1
  llvm.br ^test(%odd : i1)
^test(%c: i1):
  llvm.cond_br %c, ^yes, ^empty
^yes:
  llvm.return %a : i32
^empty:
  llvm.br ^no
^no:
  llvm.return %b : i32
}
llvm.func @redundant_and_twin_parameters(%a: i32, %b: i32) -> i32 {
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c40 = llvm.mlir.constant(40 : i32) : i32
  llvm.br ^loop(%a, %b, %b : i32, i32, i32)
^loop(%same: i32, %i: i32, %twin: i32):
  %next = llvm.lshr %i, %c5 : i32
  %more = llvm.icmp "ugt" %twin, %c40 : i32
  llvm.cond_br %more, ^loop(%same, %next, %next : i32, i32, i32), ^exit
^exit:
  %r = llvm.sub %same, %twin : i32
  llvm.return %r : i32
}
llvm.func @undef_through_a_parameter(%p: !llvm.ptr, %c: i1, %a: i32) -> i32 {
  %undef = llvm.mlir.undef : i32
  llvm.cond_br %c, ^first(%undef : i32), ^exit(%a : i32)
^first(%nothing: i32):
  %v = llvm.load %p : !llvm.ptr -> i32
  %odd = llvm.trunc %v : i32 to i1
  llvm.cond_br %odd, ^join(%v : i32), ^join(%nothing : i32)
^join(%x: i32):
  llvm.store %a, %p : i32, !llvm.ptr
  llvm.br ^exit(%x : i32)
^exit(%r: i32):
  llvm.return %r : i32
}
llvm.func @dead_end(%c: i1, %a: i32) -> i32 {
  llvm.cond_br %c, ^never, ^exit
^never:
  llvm.unreachable
^exit:
  llvm.return %a : i32
}
llvm.func @endless_loop_stays(%c: i1) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.cond_br %c, ^ping, ^exit
^ping:
  llvm.br ^pong
^pong:
  llvm.br ^ping
^exit:
  llvm.return %c1 : i32
}
// ----- after
  llvm.func @constant_branch(%v1: i32, %v2: i32) -> i32 {
    %v3 = llvm.sub %v1, %v2 : i32
    llvm.return %v3 : i32
  }
  llvm.func @short_circuit(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 {
    %v4 = llvm.icmp "slt" %v2, %v3 : i32
    llvm.cond_br %v4, ^bb2, ^bb4
  ^bb2:
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v7 = llvm.trunc %v2 : i32 to i1
    llvm.cond_br %v7, ^bb3, ^bb4
  ^bb3:
    llvm.return %v2 : i32
  ^bb4:
    llvm.return %v3 : i32
  }
  llvm.func @redundant_and_twin_parameters(%v1: i32, %v2: i32) -> i32 {
    %v10 = llvm.mlir.constant(5 : i32) : i32
    %v11 = llvm.mlir.constant(40 : i32) : i32
    llvm.br ^bb2(%v2 : i32)
  ^bb2(%v4: i32):
    %v5 = llvm.lshr %v4, %v10 : i32
    %v6 = llvm.icmp "ugt" %v4, %v11 : i32
    llvm.cond_br %v6, ^bb2(%v5 : i32), ^bb3
  ^bb3:
    %v8 = llvm.sub %v1, %v4 : i32
    llvm.return %v8 : i32
  }
  llvm.func @undef_through_a_parameter(%v1: !llvm.ptr, %v2: i1, %v3: i32) -> i32 {
    llvm.cond_br %v2, ^bb2, ^bb3(%v3 : i32)
  ^bb2:
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v6 = llvm.trunc %v5 : i32 to i1
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3(%v5 : i32)
  ^bb3(%v9: i32):
    llvm.return %v9 : i32
  }
  llvm.func @dead_end(%v1: i1, %v2: i32) -> i32 {
    llvm.return %v2 : i32
  }
  llvm.func @endless_loop_stays(%v1: i1) -> i32 {
    %v5 = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %v1, ^bb2, ^bb3
  ^bb2:
    llvm.br ^bb2
  ^bb3:
    llvm.return %v5 : i32
  }
