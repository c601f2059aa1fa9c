// passes: simplify
// A load through a select becomes a select of loads, if both can be read.
llvm.mlir.global external @g(0 : i32) {addr_space = 0 : i32} : i32
llvm.func @unknown()
llvm.func @maximum(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
  llvm.store %arg1, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  %2 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.icmp "slt" %arg1, %2 : i32
  %4 = llvm.select %3, %arg0, %1 : i1, !llvm.ptr
  %5 = llvm.load %4 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %5 : i32
}
llvm.func @maybe_null(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.mlir.addressof @g : !llvm.ptr
  %2 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.icmp "ne" %arg0, %0 : !llvm.ptr
  %4 = llvm.select %3, %arg0, %1 : i1, !llvm.ptr
  %5 = llvm.load %4 {alignment = 4 : i64} : !llvm.ptr -> i32
  %6 = llvm.add %5, %2 : i32
  llvm.return %6 : i32
}
llvm.func @maybe_freed(%arg0: !llvm.ptr, %arg1: i1) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.call @unknown() : () -> ()
  %2 = llvm.select %arg1, %arg0, %1 : i1, !llvm.ptr
  %3 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %3 : i32
}
// ----- after
  llvm.func @maximum(%v1: !llvm.ptr, %v2: i32) -> i32 {
    %v11 = llvm.mlir.constant(4 : i64) : i64
    %v3 = llvm.alloca %v11 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v2, %v3 {alignment = 4 : i64} : i32, !llvm.ptr
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v6 = llvm.icmp "slt" %v2, %v5 : i32
    %v7 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v8 = llvm.load %v3 {alignment = 1 : i64} : !llvm.ptr -> i32
    %v9 = llvm.select %v6, %v7, %v8 : i1, i32
    llvm.return %v9 : i32
  }
  llvm.func @maybe_null(%v1: !llvm.ptr, %v2: !llvm.ptr) -> i32 {
    %v9 = llvm.mlir.zero : !llvm.ptr
    %v10 = llvm.mlir.addressof @g : !llvm.ptr
    %v3 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v4 = llvm.icmp "ne" %v1, %v9 : !llvm.ptr
    %v5 = llvm.select %v4, %v1, %v10 : i1, !llvm.ptr
    %v6 = llvm.load %v5 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v7 = llvm.add %v6, %v3 : i32
    llvm.return %v7 : i32
  }
  llvm.func @maybe_freed(%v1: !llvm.ptr, %v2: i1) -> i32 {
    %v8 = llvm.mlir.constant(1 : i32) : i32
    %v10 = llvm.mlir.addressof @g : !llvm.ptr
    llvm.store %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @unknown() : () -> ()
    %v5 = llvm.select %v2, %v1, %v10 : i1, !llvm.ptr
    %v6 = llvm.load %v5 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v6 : i32
  }
