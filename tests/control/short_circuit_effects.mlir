// Generated from short_circuit_effects.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("=%d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @say(%arg0: i8 {llvm.signext}, %arg1: i32) -> i32 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.store %arg1, %2 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %3 = llvm.load %1 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %4 = llvm.sext %3 : i8 to i32
    %5 = llvm.call @putchar(%4) : (i32) -> i32
    %6 = llvm.load %2 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.return %6 : i32
  }
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(8 : i32) : i32
    %3 = llvm.mlir.constant(97 : i8) : i8
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(98 : i8) : i8
    %6 = llvm.mlir.constant(true) : i1
    %7 = llvm.mlir.constant(4 : i32) : i32
    %8 = llvm.mlir.constant(99 : i8) : i8
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store %1, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %12 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %13 = llvm.icmp "slt" %12, %2 : i32
    llvm.cond_br %13, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb8
  ^bb3:
    %14 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %15 = llvm.and %14, %0 : i32
    %16 = llvm.call @say(%3, %15) : (i8 {llvm.signext}, i32) -> i32
    %17 = llvm.icmp "ne" %16, %1 : i32
    llvm.cond_br %17, ^bb4, ^bb5
  ^bb4:
    %18 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %19 = llvm.and %18, %4 : i32
    %20 = llvm.call @say(%5, %19) : (i8 {llvm.signext}, i32) -> i32
    %21 = llvm.icmp "ne" %20, %1 : i32
    llvm.cond_br %21, ^bb6(%6 : i1), ^bb5
  ^bb5:
    %22 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %23 = llvm.and %22, %7 : i32
    %24 = llvm.call @say(%8, %23) : (i8 {llvm.signext}, i32) -> i32
    %25 = llvm.icmp "ne" %24, %1 : i32
    %26 = llvm.xor %25, %6 : i1
    llvm.br ^bb6(%26 : i1)
  ^bb6(%27: i1):
    %28 = llvm.zext %27 : i1 to i32
    %29 = llvm.call @printf(%9, %28) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.br ^bb7
  ^bb7:
    %30 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %31 = llvm.add %30, %0 overflow<nsw> : i32
    llvm.store %31, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb8:
    %32 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %32 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
