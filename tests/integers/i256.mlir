// Generated from i256.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "_BitInt(256)", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%016lx\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = i256}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(192 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(10 : i32) : i32
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(64 : i32) : i32
    %6 = llvm.alloca %0 x i256 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.load %arg0 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    llvm.store %8, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i256, !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %9 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %10 = llvm.icmp "sge" %9, %2 : i32
    llvm.cond_br %10, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %7 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %11 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %12 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %13 = llvm.zext %12 : i32 to i256
    %14 = llvm.lshr %11, %13 : i256
    %15 = llvm.trunc %14 : i256 to i64
    %16 = llvm.call @printf(%4, %15) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.br ^bb4
  ^bb4:
    %17 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %18 = llvm.sub %17, %5 overflow<nsw> : i32
    llvm.store %18, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %19 = llvm.call @putchar(%3) : (i32) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-559038737 : i32) : i32
    %2 = llvm.mlir.constant(130 : i32) : i32
    %3 = llvm.mlir.constant(1 : i256) : i256
    %4 = llvm.mlir.constant(40 : i256) : i256
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x i256 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i256 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i256 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i256 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %14 = llvm.load volatile %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %14, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %15 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %16 = llvm.zext %15 : i32 to i256
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %2, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %17 = llvm.load volatile %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %17, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %18 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %19 = llvm.zext %18 : i32 to i256
    %20 = llvm.shl %16, %19 : i256
    %21 = llvm.sub %20, %3 : i256
    llvm.store %21, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i256, !llvm.ptr
    %22 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store %22, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i256, !llvm.ptr
    llvm.call @show(%11) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = i256}) -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %23 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %24 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %25 = llvm.mul %23, %24 : i256
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store %25, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i256, !llvm.ptr
    llvm.call @show(%12) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = i256}) -> ()
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %26 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %27 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %28 = llvm.mul %26, %27 : i256
    %29 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i256
    %30 = llvm.lshr %29, %4 : i256
    %31 = llvm.udiv %28, %30 : i256
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %31, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i256, !llvm.ptr
    llvm.call @show(%13) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = i256}) -> ()
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
}
