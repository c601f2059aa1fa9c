// Generated from switch_dense.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("three\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%d\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("eight\00") {alignment = 1 : i64, dso_local}
  llvm.func @name(%arg0: i32) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(110 : i32) : i32
    %2 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %3 = llvm.mlir.constant(115 : i32) : i32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %6 = llvm.mlir.constant(52 : i32) : i32
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.mlir.constant(46 : i32) : i32
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %10 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.switch %10 : i32, ^bb7 [
      3: ^bb1,
      4: ^bb2,
      5: ^bb3,
      6: ^bb4,
      8: ^bb5,
      9: ^bb6
    ]
  ^bb1:
    %11 = llvm.call @puts(%7) : (!llvm.ptr) -> i32
    llvm.br ^bb8
  ^bb2:
    %12 = llvm.call @putchar(%6) : (i32) -> i32
    llvm.br ^bb8
  ^bb3:
    %13 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %14 = llvm.mul %13, %4 overflow<nsw> : i32
    %15 = llvm.call @printf(%5, %14) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.br ^bb8
  ^bb4:
    %16 = llvm.call @putchar(%3) : (i32) -> i32
    llvm.br ^bb8
  ^bb5:
    %17 = llvm.call @puts(%2) : (!llvm.ptr) -> i32
    llvm.br ^bb8
  ^bb6:
    %18 = llvm.call @putchar(%1) : (i32) -> i32
    llvm.br ^bb8
  ^bb7:
    %19 = llvm.call @putchar(%8) : (i32) -> i32
    llvm.br ^bb8
  ^bb8:
    llvm.return
  }
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @putchar(i32) -> i32
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(-1 : i32) : i32
    %3 = llvm.mlir.constant(12 : i32) : i32
    %4 = llvm.mlir.constant(-2147483648 : i32) : i32
    %5 = llvm.mlir.constant(2147483647 : i32) : i32
    %6 = llvm.mlir.constant(10 : i32) : i32
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store %2, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %9 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %10 = llvm.icmp "slt" %9, %3 : i32
    llvm.cond_br %10, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %11 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.call @name(%11) : (i32) -> ()
    llvm.br ^bb4
  ^bb4:
    %12 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %13 = llvm.add %12, %0 overflow<nsw> : i32
    llvm.store %13, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.call @name(%4) : (i32) -> ()
    llvm.call @name(%5) : (i32) -> ()
    %14 = llvm.call @putchar(%6) : (i32) -> i32
    %15 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %15 : i32
  }
}
