// Generated from switch_shared_targets.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("quiet 90\09zoo\E1/:\00") {alignment = 1 : i64, dso_local}
  llvm.func @kind(%arg0: i8 {llvm.signext}) -> i32 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(100 : i32) : i32
    %2 = llvm.mlir.constant(95 : i32) : i32
    %3 = llvm.mlir.constant(118 : i32) : i32
    %4 = llvm.mlir.constant(99 : i32) : i32
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %6 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %7 = llvm.load %6 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %8 = llvm.sext %7 : i8 to i32
    llvm.switch %8 : i32, ^bb4 [
      97: ^bb1,
      101: ^bb1,
      105: ^bb1,
      111: ^bb1,
      117: ^bb1,
      32: ^bb2,
      9: ^bb2,
      10: ^bb2,
      48: ^bb3,
      49: ^bb3,
      50: ^bb3,
      51: ^bb3,
      52: ^bb3,
      53: ^bb3,
      54: ^bb3,
      55: ^bb3,
      56: ^bb3,
      57: ^bb3
    ]
  ^bb1:
    llvm.store %3, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb2:
    llvm.store %2, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.store %1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb4:
    llvm.store %4, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb5:
    %9 = llvm.load %5 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %9 : i32
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @".str" : !llvm.ptr
    %3 = llvm.mlir.constant(0 : i8) : i8
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %5 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.store %2, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %7 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %8 = llvm.load %7 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %9 = llvm.icmp "ne" %8, %3 : i8
    llvm.cond_br %9, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %10 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %11 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %12 = llvm.call @kind(%11) : (i8 {llvm.signext}) -> i32
    %13 = llvm.call @putchar(%12) : (i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %14 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.getelementptr inbounds|nuw %14[%0] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %15, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %16 = llvm.call @putchar(%4) : (i32) -> i32
    %17 = llvm.load %5 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %17 : i32
  }
  llvm.func @putchar(i32) -> i32
}
