// A module defines one name twice.
llvm.mlir.global @count(1 : i32) : i32
llvm.mlir.global @count(2 : i32) : i32
