// passes: inline
!pad = !llvm.struct<(ptr, i32)>
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @may_throw(i32) -> i32
llvm.func internal @cleans_up(%p: !llvm.ptr, %a: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
  %x = llvm.call @may_throw(%a) : (i32) -> i32
  %y = llvm.invoke @may_throw(%x) to ^fine unwind ^cleanup : (i32) -> i32
^fine:
  llvm.return %y : i32
^cleanup:
  %e = llvm.landingpad cleanup : !pad
  llvm.store %x, %p : i32, !llvm.ptr
  llvm.resume %e : !pad
}
llvm.func @catches(%p: !llvm.ptr, %a: i32, %b: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
  %any = llvm.mlir.zero : !llvm.ptr
  %r = llvm.invoke @cleans_up(%p, %a) to ^fine unwind ^caught(%b : i32) : (!llvm.ptr, i32) -> i32
^fine:
  llvm.return %r : i32
^caught(%fallback: i32):
  %e = llvm.landingpad (catch %any : !llvm.ptr) : !pad
  llvm.return %fallback : i32
}
// ----- after
  llvm.func @catches(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
    %t1 = llvm.mlir.zero : !llvm.ptr
    %t2 = llvm.mlir.zero : !llvm.ptr
    llvm.br ^bb6
  ^bb2:
    llvm.return %v12 : i32
  ^bb3(%v6: i32):
    %v7 = llvm.landingpad (catch %t1 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.br ^bb4(%v6, %v7 : i32, !llvm.struct<(ptr, i32)>)
  ^bb4(%v9: i32, %v10: !llvm.struct<(ptr, i32)>):
    llvm.return %v9 : i32
  ^bb5(%v12: i32):
    llvm.br ^bb2
  ^bb6:
    %v14 = llvm.invoke @may_throw(%v2) to ^bb9 unwind ^bb3(%v3 : i32) : (i32) -> i32
  ^bb7:
    llvm.br ^bb5(%v19 : i32)
  ^bb8:
    %v16 = llvm.landingpad cleanup (catch %t2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    llvm.store %v14, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb4(%v3, %v16 : i32, !llvm.struct<(ptr, i32)>)
  ^bb9:
    %v19 = llvm.invoke @may_throw(%v14) to ^bb7 unwind ^bb8 : (i32) -> i32
  }
