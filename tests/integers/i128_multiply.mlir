// Generated from i128_multiply.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%016lx%016lx\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i128) : i128
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(33 : i32) : i32
    %5 = llvm.mlir.constant(64 : i128) : i128
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store %2, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store %3, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %12 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %4, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %13 = llvm.load volatile %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %13, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %14 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %15 = llvm.icmp "sle" %12, %14 : i32
    llvm.cond_br %15, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %16 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %17 = llvm.sext %16 : i32 to i128
    %18 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %19 = llvm.mul %18, %17 : i128
    llvm.store %19, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %20 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %21 = llvm.add %20, %0 overflow<nsw> : i32
    llvm.store %21, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %22 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %23 = llvm.add %22, %2 : i128
    %24 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %25 = llvm.mul %24, %23 : i128
    llvm.store %25, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %26 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %27 = llvm.lshr %26, %5 : i128
    %28 = llvm.trunc %27 : i128 to i64
    %29 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %30 = llvm.trunc %29 : i128 to i64
    %31 = llvm.call @printf(%6, %28, %30) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64) -> i32
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %32 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %32 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
