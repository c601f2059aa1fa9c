// go run ./cmd/mlirc run examples/hello.mlir
llvm.mlir.global private constant @greeting("Hello, world!\00")

llvm.func @puts(!llvm.ptr) -> i32

llvm.func @main() -> i32 {
  %text = llvm.mlir.addressof @greeting : !llvm.ptr
  %written = llvm.call @puts(%text) : (!llvm.ptr) -> i32
  %success = llvm.mlir.constant(0 : i32) : i32
  llvm.return %success : i32
}
