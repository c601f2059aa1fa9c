// passes: annotate
!pad = !llvm.struct<(ptr, i32)>
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @stop() attributes {passthrough = ["noreturn"]}
llvm.func @moves(%to: !llvm.ptr, %from: !llvm.ptr, %kept: !llvm.ptr) {
  %v = llvm.load %from : !llvm.ptr -> i32
  llvm.store %kept, %to : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @fails() {
  llvm.call @stop() : () -> ()
  llvm.unreachable
}
llvm.func linkonce_odr @another_copy_may_differ(%a: i32) -> i32 {
  llvm.return %a : i32
}
llvm.func @caller(%p: !llvm.ptr, %q: !llvm.ptr, %a: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
  %c77 = llvm.mlir.constant(77 : i32) : i32
  %x = llvm.call @another_copy_may_differ(%a) : (i32) -> i32
  llvm.invoke @moves(%p, %q, %q) to ^fine unwind ^cleanup : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
^fine:
  %bad = llvm.icmp "eq" %x, %c77 : i32
  llvm.cond_br %bad, ^fail, ^exit
^fail:
  llvm.call @fails() : () -> ()
  llvm.br ^exit
^exit:
  llvm.return %x : i32
^cleanup:
  %e = llvm.landingpad cleanup : !pad
  llvm.resume %e : !pad
}
// ----- after
  llvm.func @moves(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: !llvm.ptr) {
    %v4 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v3, %v1 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.return
  }
  llvm.func @fails() {
    llvm.call @stop() : () -> ()
    llvm.unreachable
  }
  llvm.func linkonce_odr @another_copy_may_differ(%v1: i32) -> i32 {
    llvm.return %v1 : i32
  }
  llvm.func @caller(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
    %v14 = llvm.mlir.constant(77 : i32) : i32
    %v4 = llvm.call @another_copy_may_differ(%v3) : (i32) -> i32
    llvm.call @moves(%v1, %v2, %v2) {no_unwind, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, will_return} : (!llvm.ptr {llvm.nocapture}, !llvm.ptr {llvm.nocapture, llvm.readonly}, !llvm.ptr) -> ()
    llvm.br ^bb2
  ^bb2:
    %v7 = llvm.icmp "eq" %v4, %v14 : i32
    llvm.cond_br %v7, ^bb3, ^bb4
  ^bb3:
    llvm.call @fails() : () -> ()
    llvm.unreachable
  ^bb4:
    llvm.return %v4 : i32
  }
