// passes: number
// Loads take their values from earlier accesses, unless something between may write.
llvm.mlir.global external @g(0 : i32) {addr_space = 0 : i32} : i32
llvm.mlir.global external @h(0 : i32) {addr_space = 0 : i32} : i32
llvm.func @unknown(!llvm.ptr)
llvm.func @offsets(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32, %arg3: i32) -> i32 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  %1 = llvm.mlir.constant(7 : i32) : i32
  %2 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %arg3, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  %3 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %1, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  %4 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  %5 = llvm.sub %3, %4 : i32
  llvm.return %5 : i32
}
llvm.func @objects(%arg0: !llvm.ptr, %arg1: i32, %arg2: i64) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(3 : i64) : i64
  %2 = llvm.mlir.addressof @g : !llvm.ptr
  %3 = llvm.mlir.constant(2 : i32) : i32
  %4 = llvm.mlir.addressof @h : !llvm.ptr
  %5 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  %6 = llvm.and %arg2, %1 : i64
  %7 = llvm.getelementptr %5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  llvm.store %arg1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %2 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %3, %4 {alignment = 4 : i64} : i32, !llvm.ptr
  %8 = llvm.load %2 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.call @unknown(%arg0) : (!llvm.ptr) -> ()
  %9 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
  %10 = llvm.load %4 {alignment = 4 : i64} : !llvm.ptr -> i32
  %11 = llvm.add %8, %9 : i32
  %12 = llvm.add %11, %10 : i32
  llvm.return %12 : i32
}
llvm.func @escaped(%arg0: i32, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
  llvm.store %arg0, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.call @unknown(%1) : (!llvm.ptr) -> ()
  %2 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %2 : i32
}
llvm.func @part(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(4 : i64) : i64
  llvm.store %arg1, %arg0 {alignment = 8 : i64} : i64, !llvm.ptr
  %1 = llvm.getelementptr %arg0[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %2 = llvm.load %1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %2, %1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return %2 : i32
}
llvm.func @bulk(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.constant(1 : i8) : i8
  %2 = llvm.mlir.constant(16 : i64) : i64
  %3 = llvm.mlir.constant(8 : i64) : i64
  %4 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 4 : i64} : (i32) -> !llvm.ptr
  "llvm.intr.memset"(%4, %1, %2) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
  %5 = llvm.getelementptr %4[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  llvm.store %arg1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
  "llvm.intr.memcpy"(%arg0, %4, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %6 = llvm.getelementptr %arg0[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %7 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
  %8 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %9 = llvm.add %7, %8 : i32
  llvm.return %9 : i32
}
llvm.func @joined(%arg0: !llvm.ptr, %arg1: i1, %arg2: i32, %arg3: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(5 : i32) : i32
  llvm.cond_br %arg1, ^bb1, ^bb2
^bb1:
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb3
^bb2:
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.br ^bb3
^bb3:
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %1 : i32
}
llvm.func @partly_redundant(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(3 : i32) : i32
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %2 = llvm.icmp "sgt" %1, %0 : i32
  llvm.cond_br %2, ^bb1, ^bb2
^bb1:
  llvm.call @unknown(%arg1) : (!llvm.ptr) -> ()
  llvm.br ^bb2
^bb2:
  %3 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %3 : i32
}
llvm.func @stored_back(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 {
  %0 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  %1 = llvm.load %arg1 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %0, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %1, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.return %1 : i32
}
