// An intrinsic needs a CPU feature that is off.
llvm.func @main(%a: vector<16xi8>, %to: !llvm.ptr) {
  %r = llvm.call_intrinsic "llvm.x86.ssse3.pshuf.b.128"(%a, %a) : (vector<16xi8>, vector<16xi8>) -> vector<16xi8>
  llvm.store %r, %to : vector<16xi8>, !llvm.ptr
  llvm.return
}
