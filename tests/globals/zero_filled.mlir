// Generated from zero_filled.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @before(1 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @after(2 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @big(dense<0> : tensor<2097152xi64>) {alignment = 16 : i64, dso_local} : !llvm.array<2097152 x i64>
  llvm.mlir.global private unnamed_addr constant @".str"("%ld %ld %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(77 : i32) : i32
    %4 = llvm.mlir.addressof @big : !llvm.ptr
    %5 = llvm.mlir.constant(5 : i64) : i64
    %6 = llvm.mlir.constant(2097152 : i32) : i32
    %7 = llvm.mlir.constant(2097151 : i64) : i64
    %8 = llvm.getelementptr inbounds %4[%2, %7] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2097152 x i64>
    %9 = llvm.mlir.addressof @before : !llvm.ptr
    %10 = llvm.mlir.addressof @after : !llvm.ptr
    %11 = llvm.mlir.addressof @".str" : !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %3, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %17 = llvm.load volatile %14 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %17, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %18 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %19 = llvm.sext %18 : i32 to i64
    %20 = llvm.getelementptr inbounds %4[%2, %19] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2097152 x i64>
    llvm.store %5, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store %1, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %21 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %22 = llvm.icmp "slt" %21, %6 : i32
    llvm.cond_br %22, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %23 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %24 = llvm.sext %23 : i32 to i64
    %25 = llvm.getelementptr inbounds %4[%2, %24] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2097152 x i64>
    %26 = llvm.load %25 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %27 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %28 = llvm.add %27, %26 overflow<nsw> : i64
    llvm.store %28, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %29 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %30 = llvm.add %29, %3 overflow<nsw> : i32
    llvm.store %30, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %31 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %32 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %33 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %34 = llvm.sext %33 : i8 to i32
    %35 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %36 = llvm.sext %35 : i8 to i32
    %37 = llvm.add %34, %36 overflow<nsw> : i32
    %38 = llvm.call @printf(%11, %31, %32, %37) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i32) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %39 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %39 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
