// passes: tables
// A slot that is filled from a constant gives way to it, unless it is written again.
llvm.mlir.global private constant @digits(dense<[3, 1, 4, 9]> : tensor<4xi32>) {addr_space = 0 : i32, alignment = 16 : i64, dso_local} : !llvm.array<4 x i32>
llvm.func @two(%arg0: i64, %arg1: i32, %arg2: !llvm.ptr) -> i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  %1 = llvm.mlir.addressof @digits : !llvm.ptr
  %2 = llvm.mlir.constant(16 : i64) : i64
  %3 = llvm.mlir.constant(3 : i64) : i64
  %4 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
  %5 = llvm.alloca %0 x !llvm.array<4 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
  "llvm.intr.memcpy"(%4, %1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memcpy"(%5, %1, %2) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  llvm.store %arg1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
  %6 = llvm.and %arg0, %3 : i64
  %7 = llvm.getelementptr %4[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %8 = llvm.getelementptr %5[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %9 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
  %10 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
  %11 = llvm.add %9, %10 : i32
  llvm.return %11 : i32
}
// ----- after
  llvm.func @two(%v1: i64, %v2: i32, %v3: !llvm.ptr) -> i32 {
    %v16 = llvm.mlir.constant(16 : i64) : i64
    %v17 = llvm.mlir.addressof @digits : !llvm.ptr
    %v18 = llvm.mlir.constant(3 : i64) : i64
    %v19 = llvm.mlir.constant(2 : i64) : i64
    %v4 = llvm.alloca %v16 x i8 {alignment = 16 : i64} : (i64) -> !llvm.ptr
    "llvm.intr.memcpy"(%v4, %v17, %v16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.store %v2, %v4 {alignment = 4 : i64} : i32, !llvm.ptr
    %v7 = llvm.and %v1, %v18 : i64
    %v8 = llvm.shl %v7, %v19 : i64
    %v9 = llvm.getelementptr %v17[%v8] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v10 = llvm.shl %v7, %v19 : i64
    %v11 = llvm.getelementptr %v4[%v10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v12 = llvm.load %v9 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v13 = llvm.load %v11 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v14 = llvm.add %v12, %v13 : i32
    llvm.return %v14 : i32
  }
