// Generated from exit_handlers.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("one, no newline\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("two\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @one : !llvm.ptr
    %3 = llvm.mlir.addressof @two : !llvm.ptr
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    %6 = llvm.call @atexit(%2) : (!llvm.ptr) -> i32
    %7 = llvm.call @atexit(%3) : (!llvm.ptr) -> i32
    llvm.call @exit(%4) : (i32) -> ()
    llvm.unreachable
  }
  llvm.func @atexit(!llvm.ptr) -> i32
  llvm.func internal @one() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str" : !llvm.ptr
    %1 = llvm.call @printf(%0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func internal @two() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func @exit(i32) attributes {passthrough = ["noreturn"]}
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @puts(!llvm.ptr) -> i32
}
