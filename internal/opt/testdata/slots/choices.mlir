// passes: split
llvm.func @use(!llvm.ptr)
llvm.func @maximum(%p: !llvm.ptr, %a: i32) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %s : i32, !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  %less = llvm.icmp "slt" %a, %v : i32
  %larger = llvm.select %less, %p, %s : i1, !llvm.ptr
  %r = llvm.load %larger : !llvm.ptr -> i32
  llvm.return %r : i32
}
llvm.func @may_have_been_freed(%p: !llvm.ptr, %c: i1) -> i32 {
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %s = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.store %v, %s : i32, !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  %either = llvm.select %c, %p, %s : i1, !llvm.ptr
  %r = llvm.load %either : !llvm.ptr -> i32
  llvm.return %r : i32
}
// ----- after
  llvm.func @maximum(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v3 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v4 = llvm.icmp "slt" %v2, %v3 : i32
    %v5 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v6 = llvm.select %v4, %v5, %v2 : i1, i32
    llvm.return %v6 : i32
  }
  llvm.func @may_have_been_freed(%v1: !llvm.ptr, %v2: i1) -> i32 {
    %v10 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.alloca %v10 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    %v4 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v4, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @use(%v1) : (!llvm.ptr) -> ()
    %v7 = llvm.select %v2, %v1, %v3 : i1, !llvm.ptr
    %v8 = llvm.load %v7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v8 : i32
  }
