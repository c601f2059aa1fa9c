// passes: number,dead-stores
// Volatile and atomic accesses stay, and nothing is carried across synchronisation or setjmp.
llvm.func @setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @unknown()
llvm.func @volatiles(%arg0: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(2 : i32) : i32
  llvm.store volatile %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store volatile %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  %2 = llvm.load volatile %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.load volatile %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %2 : i32
}
llvm.func @acquire(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.noalias}) -> i32 {
  %0 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %1 = llvm.load %arg1 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  %2 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %3 = llvm.sub %0, %2 : i32
  llvm.return %3 : i32
}
llvm.func @release(%arg0: !llvm.ptr, %arg1: !llvm.ptr {llvm.noalias}) {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(2 : i32) : i32
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %arg1 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return
}
llvm.func @jumps(%arg0: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(2 : i32) : i32
  %2 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
  llvm.store %0, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  %3 = llvm.call @setjmp(%arg0) : (!llvm.ptr) -> i32
  %4 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %1, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.call @unknown() : () -> ()
  llvm.return %4 : i32
}
// ----- after
  llvm.func @volatiles(%v1: !llvm.ptr) -> i32 {
    %v7 = llvm.mlir.constant(1 : i32) : i32
    %v8 = llvm.mlir.constant(2 : i32) : i32
    llvm.store volatile %v7, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store volatile %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v4 = llvm.load volatile %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v5 = llvm.load volatile %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %v4 : i32
  }
  llvm.func @acquire(%v1: !llvm.ptr, %v2: !llvm.ptr {llvm.noalias}) -> i32 {
    %v3 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v4 = llvm.load %v2 atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    %v5 = llvm.load %v1 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v6 = llvm.sub %v3, %v5 : i32
    llvm.return %v6 : i32
  }
  llvm.func @release(%v1: !llvm.ptr, %v2: !llvm.ptr {llvm.noalias}) {
    %v7 = llvm.mlir.constant(1 : i32) : i32
    %v8 = llvm.mlir.constant(2 : i32) : i32
    llvm.store %v7, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v7, %v2 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v8, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @jumps(%v1: !llvm.ptr) -> i32 {
    %v9 = llvm.mlir.constant(4 : i64) : i64
    %v10 = llvm.mlir.constant(1 : i32) : i32
    %v12 = llvm.mlir.constant(2 : i32) : i32
    %v2 = llvm.alloca %v9 x i8 {alignment = 4 : i64} : (i64) -> !llvm.ptr
    llvm.store %v10, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    %v4 = llvm.call @setjmp(%v1) : (!llvm.ptr) -> i32
    %v5 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %v12, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @unknown() : () -> ()
    llvm.return %v5 : i32
  }
