// Generated from conditional_store.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 int", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global internal constant @fixed() {alignment = 16 : i64, dso_local} : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)> {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(dense<0> : tensor<17xi32>) : !llvm.array<17 x i32>
    %2 = llvm.mlir.constant(3 : i32) : i32
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.undef : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    %9 = llvm.insertvalue %1, %8[3] : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    llvm.return %9 : !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
  }
  llvm.func @clamp(%arg0: !llvm.ptr, %arg1: i32) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %3 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %4 : !llvm.ptr
    llvm.store %1, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %5 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %6 = llvm.load %3 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %7 = llvm.icmp "slt" %5, %6 : i32
    llvm.cond_br %7, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %4 : !llvm.ptr
    llvm.br ^bb7
  ^bb3:
    %8 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %10 = llvm.sext %9 : i32 to i64
    %11 = llvm.getelementptr inbounds %8[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %12 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %13 = llvm.icmp "slt" %12, %1 : i32
    llvm.cond_br %13, ^bb4, ^bb5
  ^bb4:
    %14 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %16 = llvm.sext %15 : i32 to i64
    %17 = llvm.getelementptr inbounds %14[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %1, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb5:
    llvm.br ^bb6
  ^bb6:
    %18 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %19 = llvm.add %18, %0 overflow<nsw> : i32
    llvm.store %19, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb7:
    llvm.return
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(80 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(-4 : i32) : i32
    %5 = llvm.mlir.constant(5 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(-6 : i32) : i32
    %8 = llvm.mlir.addressof @fixed : !llvm.ptr
    %9 = llvm.mlir.constant(20 : i32) : i32
    %10 = llvm.mlir.constant(0 : i64) : i64
    %11 = llvm.mlir.constant(1 : i64) : i64
    %12 = llvm.mlir.constant(2 : i64) : i64
    %13 = llvm.mlir.addressof @".str" : !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.array<20 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    "llvm.intr.memset"(%14, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %21 = llvm.getelementptr inbounds %14[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    llvm.store %4, %21 {alignment = 16 : i64} : i32, !llvm.ptr
    %22 = llvm.getelementptr inbounds %14[%3, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    llvm.store %5, %22 {alignment = 4 : i64} : i32, !llvm.ptr
    %23 = llvm.getelementptr inbounds %14[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<packed (i32, i32, i32, array<17 x i32>)>
    llvm.store %7, %23 {alignment = 8 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %8, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %24 = llvm.load volatile %15 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %24, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %25 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %9, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %26 = llvm.load volatile %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %26, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %27 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.call @clamp(%25, %27) : (!llvm.ptr, i32) -> ()
    %28 = llvm.getelementptr inbounds %14[%10, %10] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<20 x i32>
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store volatile %9, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %29 = llvm.load volatile %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %29, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    %30 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.call @clamp(%28, %30) : (!llvm.ptr, i32) -> ()
    %31 = llvm.getelementptr inbounds %14[%10, %10] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<20 x i32>
    %32 = llvm.load %31 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %33 = llvm.getelementptr inbounds %14[%10, %11] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<20 x i32>
    %34 = llvm.load %33 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %35 = llvm.getelementptr inbounds %14[%10, %12] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<20 x i32>
    %36 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %37 = llvm.call @printf(%13, %32, %34, %36) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
