// Generated from module_level.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128", llvm.module_asm = [".text", ".globl add_bias", "add_bias: movl bias(%rip), %eax", "addl %edi, %eax", "ret", ".data", "bias: .long 1000", ".text"]} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(23 : i32) : i32
    %1 = llvm.mlir.addressof @".str" : !llvm.ptr
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.call @add_bias(%0) : (i32) -> i32
    %4 = llvm.call @printf(%1, %3) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.return %2 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @add_bias(i32) -> i32
}
