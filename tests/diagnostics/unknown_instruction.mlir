// Inline assembly holds an instruction that does not exist.
llvm.func @main() {
  llvm.inline_asm has_side_effects "frobnicate %eax", "" : () -> ()
  llvm.return
}
