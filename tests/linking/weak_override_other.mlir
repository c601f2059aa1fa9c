// Generated from weak_override_other.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external constant @limit(20 : i32) {alignment = 4 : i64, dso_local} : i32
  llvm.func @level() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(2 : i32) : i32
    llvm.return %0 : i32
  }
}
