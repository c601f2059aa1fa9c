// passes: thread
llvm.func @status_code(%p: !llvm.ptr, %a: i32, %b: i32) -> i32 {
  %cm1 = llvm.mlir.constant(-1 : i32) : i32
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %bad = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %bad, ^check(%cm1 : i32), ^work
^work:
  llvm.store %b, %p : i32, !llvm.ptr
  llvm.br ^check(%a : i32)
^check(%status: i32):
  %sum = llvm.add %status, %b : i32
  %failed = llvm.icmp "slt" %status, %c0 : i32
  llvm.cond_br %failed, ^fail, ^pass
^fail:
  llvm.store %sum, %p : i32, !llvm.ptr
  llvm.return %b : i32
^pass:
  llvm.return %sum : i32
}
llvm.func @repeated_test(%p: !llvm.ptr, %a: i32, %b: i32) -> i32 {
  %less = llvm.icmp "ult" %a, %b : i32
  llvm.cond_br %less, ^first, ^again
^first:
  llvm.store %a, %p : i32, !llvm.ptr
  llvm.br ^again
^again:
  %notLess = llvm.icmp "ule" %b, %a : i32
  llvm.cond_br %notLess, ^x, ^y
^x:
  llvm.return %a : i32
^y:
  llvm.return %b : i32
}
llvm.func @other_signedness_stays(%p: !llvm.ptr, %a: i32, %b: i32) -> i32 {
  %less = llvm.icmp "ult" %a, %b : i32
  llvm.cond_br %less, ^first, ^again
^first:
  llvm.store %a, %p : i32, !llvm.ptr
  llvm.br ^again
^again:
  %signed = llvm.icmp "slt" %a, %b : i32
  llvm.cond_br %signed, ^x, ^y
^x:
  llvm.return %a : i32
^y:
  llvm.return %b : i32
}
// ----- after
  llvm.func @status_code(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 {
    %v17 = llvm.mlir.constant(0 : i32) : i32
    %v18 = llvm.mlir.constant(-1 : i32) : i32
    %v4 = llvm.icmp "slt" %v2, %v3 : i32
    llvm.cond_br %v4, ^bb5, ^bb2
  ^bb2:
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v7 = llvm.add %v2, %v3 : i32
    %v8 = llvm.icmp "slt" %v2, %v17 : i32
    llvm.cond_br %v8, ^bb3(%v7 : i32), ^bb4
  ^bb3(%v10: i32):
    llvm.store %v10, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v3 : i32
  ^bb4:
    llvm.return %v7 : i32
  ^bb5:
    %v14 = llvm.add %v18, %v3 : i32
    %v15 = llvm.icmp "slt" %v18, %v17 : i32
    llvm.br ^bb3(%v14 : i32)
  }
  llvm.func @repeated_test(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 {
    %v4 = llvm.icmp "ult" %v2, %v3 : i32
    llvm.cond_br %v4, ^bb2, ^bb3
  ^bb2:
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    %v7 = llvm.icmp "ule" %v3, %v2 : i32
    llvm.return %v3 : i32
  ^bb3:
    %v9 = llvm.icmp "ule" %v3, %v2 : i32
    llvm.return %v2 : i32
  }
  llvm.func @other_signedness_stays(%v1: !llvm.ptr, %v2: i32, %v3: i32) -> i32 {
    %v4 = llvm.icmp "ult" %v2, %v3 : i32
    llvm.cond_br %v4, ^bb2, ^bb3
  ^bb2:
    llvm.store %v2, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %v8 = llvm.icmp "slt" %v2, %v3 : i32
    llvm.cond_br %v8, ^bb4, ^bb5
  ^bb4:
    llvm.return %v2 : i32
  ^bb5:
    llvm.return %v3 : i32
  }
