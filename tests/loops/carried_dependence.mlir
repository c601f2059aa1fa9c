// Generated from carried_dependence.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @v() {alignment = 16 : i64, dso_local} : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)> {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(dense<0> : tensor<47xi32>) : !llvm.array<47 x i32>
    %2 = llvm.mlir.constant(3 : i32) : i32
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.undef : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
    %9 = llvm.insertvalue %1, %8[3] : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
    llvm.return %9 : !llvm.struct<packed (i32, i32, i32, array<47 x i32>)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(50 : i32) : i32
    %3 = llvm.mlir.constant(3 : i32) : i32
    %4 = llvm.mlir.constant(47 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.addressof @v : !llvm.ptr
    %7 = llvm.getelementptr inbounds %6[%5, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<50 x i32>
    %8 = llvm.mlir.constant(48 : i64) : i64
    %9 = llvm.getelementptr inbounds %6[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<50 x i32>
    %10 = llvm.mlir.constant(49 : i64) : i64
    %11 = llvm.getelementptr inbounds %6[%5, %10] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<50 x i32>
    %12 = llvm.mlir.addressof @".str" : !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %13 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %2, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %18 = llvm.load volatile %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %18, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %19 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %19, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store %3, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %20 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %21 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %22 = llvm.icmp "slt" %20, %21 : i32
    llvm.cond_br %22, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %23 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %24 = llvm.sub %23, %3 overflow<nsw> : i32
    %25 = llvm.sext %24 : i32 to i64
    %26 = llvm.getelementptr inbounds %6[%5, %25] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<50 x i32>
    %27 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %28 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %29 = llvm.add %27, %28 overflow<nsw> : i32
    %30 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %31 = llvm.sext %30 : i32 to i64
    %32 = llvm.getelementptr inbounds %6[%5, %31] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<50 x i32>
    llvm.store %29, %32 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %33 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %34 = llvm.add %33, %0 overflow<nsw> : i32
    llvm.store %34, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %35 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %36 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %37 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %38 = llvm.call @printf(%12, %35, %36, %37) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %39 = llvm.load %13 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %39 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
