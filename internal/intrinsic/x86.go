package intrinsic

// x86Rows are the llvm.x86.* intrinsics.
var x86Rows = [...]Row{}
