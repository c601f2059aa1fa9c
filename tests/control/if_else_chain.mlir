// Generated from if_else_chain.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @grade(%arg0: i32) -> (i8 {llvm.signext}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(90 : i32) : i32
    %2 = llvm.mlir.constant(80 : i32) : i32
    %3 = llvm.mlir.constant(50 : i32) : i32
    %4 = llvm.mlir.constant(70 : i8) : i8
    %5 = llvm.mlir.constant(67 : i8) : i8
    %6 = llvm.mlir.constant(66 : i8) : i8
    %7 = llvm.mlir.constant(65 : i8) : i8
    %8 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %10 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %11 = llvm.icmp "sge" %10, %1 : i32
    llvm.cond_br %11, ^bb1, ^bb2
  ^bb1:
    llvm.store %7, %8 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb9
  ^bb2:
    %12 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %13 = llvm.icmp "sge" %12, %2 : i32
    llvm.cond_br %13, ^bb3, ^bb4
  ^bb3:
    llvm.store %6, %8 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb9
  ^bb4:
    %14 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.icmp "sge" %14, %3 : i32
    llvm.cond_br %15, ^bb5, ^bb6
  ^bb5:
    llvm.store %5, %8 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb9
  ^bb6:
    llvm.br ^bb7
  ^bb7:
    llvm.br ^bb8
  ^bb8:
    llvm.store %4, %8 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %16 = llvm.load %8 {alignment = 1 : i64} : !llvm.ptr -> i8
    llvm.return %16 : i8
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(49 : i32) : i32
    %3 = llvm.mlir.constant(91 : i32) : i32
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.mlir.constant(50 : i32) : i32
    %6 = llvm.mlir.constant(80 : i32) : i32
    %7 = llvm.mlir.constant(9 : i32) : i32
    %8 = llvm.mlir.constant(29 : i32) : i32
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %9 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store %2, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %11 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %12 = llvm.icmp "sle" %11, %3 : i32
    llvm.cond_br %12, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.br ^bb8
  ^bb3:
    %13 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %14 = llvm.call @grade(%13) : (i32) -> (i8 {llvm.signext})
    %15 = llvm.sext %14 : i8 to i32
    %16 = llvm.call @putchar(%15) : (i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %17 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %18 = llvm.icmp "eq" %17, %5 : i32
    llvm.cond_br %18, ^bb5, ^bb6
  ^bb5:
    llvm.br ^bb7(%8 : i32)
  ^bb6:
    %19 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %20 = llvm.icmp "eq" %19, %6 : i32
    %21 = llvm.zext %20 : i1 to i64
    %22 = llvm.select %20, %7, %0 : i1, i32
    llvm.br ^bb7(%22 : i32)
  ^bb7(%23: i32):
    %24 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.add %24, %23 overflow<nsw> : i32
    llvm.store %25, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb8:
    %26 = llvm.call @putchar(%4) : (i32) -> i32
    %27 = llvm.load %9 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %27 : i32
  }
  llvm.func @putchar(i32) -> i32
}
