// Generated from constructor_order.c by tests/generate.
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("second\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("third\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("first\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("last\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.4"("after\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("main\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global_ctors ctors = [@second, @third, @first], priorities = [300 : i32, 65535 : i32, 200 : i32], data = [#llvm.zero, #llvm.zero, #llvm.zero]
  llvm.mlir.global_dtors dtors = [@last, @after], priorities = [200 : i32, 300 : i32], data = [#llvm.zero, #llvm.zero]
  llvm.func internal @second() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func internal @third() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func internal @first() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func internal @last() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func internal @after() attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %1 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.call @puts(%0) : (!llvm.ptr) -> i32
    llvm.return %1 : i32
  }
}
