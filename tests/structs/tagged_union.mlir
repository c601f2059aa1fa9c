// Generated from tagged_union.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "value", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc, 8>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("text\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @__const.main.v() {alignment = 16 : i64, dso_local} : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)> {
    %0 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %1 = llvm.mlir.undef : !llvm.struct<(ptr)>
    %2 = llvm.insertvalue %0, %1[0] : !llvm.struct<(ptr)>
    %3 = llvm.mlir.constant(0 : i8) : i8
    %4 = llvm.mlir.constant(dense<0> : tensor<4xi8>) : !llvm.array<4 x i8>
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.undef : !llvm.struct<(i32, array<4 x i8>, struct<(ptr)>)>
    %7 = llvm.insertvalue %5, %6[0] : !llvm.struct<(i32, array<4 x i8>, struct<(ptr)>)>
    %8 = llvm.insertvalue %4, %7[1] : !llvm.struct<(i32, array<4 x i8>, struct<(ptr)>)>
    %9 = llvm.insertvalue %2, %8[2] : !llvm.struct<(i32, array<4 x i8>, struct<(ptr)>)>
    %10 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %11 = llvm.mlir.undef : !llvm.struct<(f64)>
    %12 = llvm.insertvalue %10, %11[0] : !llvm.struct<(f64)>
    %13 = llvm.mlir.constant(1 : i32) : i32
    %14 = llvm.mlir.undef : !llvm.struct<(i32, array<4 x i8>, struct<(f64)>)>
    %15 = llvm.insertvalue %13, %14[0] : !llvm.struct<(i32, array<4 x i8>, struct<(f64)>)>
    %16 = llvm.insertvalue %4, %15[1] : !llvm.struct<(i32, array<4 x i8>, struct<(f64)>)>
    %17 = llvm.insertvalue %12, %16[2] : !llvm.struct<(i32, array<4 x i8>, struct<(f64)>)>
    %18 = llvm.mlir.constant(-4 : i64) : i64
    %19 = llvm.mlir.undef : !llvm.struct<"union.anon", (i64)>
    %20 = llvm.insertvalue %18, %19[0] : !llvm.struct<"union.anon", (i64)>
    %21 = llvm.mlir.constant(0 : i32) : i32
    %22 = llvm.mlir.undef : !llvm.struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>
    %23 = llvm.insertvalue %21, %22[0] : !llvm.struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>
    %24 = llvm.insertvalue %4, %23[1] : !llvm.struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>
    %25 = llvm.insertvalue %20, %24[2] : !llvm.struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>
    %26 = llvm.mlir.undef : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)>
    %27 = llvm.insertvalue %25, %26[0] : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)>
    %28 = llvm.insertvalue %17, %27[1] : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)>
    %29 = llvm.insertvalue %9, %28[2] : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)>
    llvm.return %29 : !llvm.struct<packed (struct<(i32, array<4 x i8>, struct<"union.anon", (i64)>)>, struct<(i32, array<4 x i8>, struct<(f64)>)>, struct<(i32, array<4 x i8>, struct<(ptr)>)>)>
  }
  llvm.func @show(%arg0: i32, %arg1: i64) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %3 = llvm.mlir.addressof @".str" : !llvm.ptr
    %4 = llvm.alloca %0 x !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    llvm.store %arg0, %5 {alignment = 8 : i64} : i32, !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    llvm.store %arg1, %6 {alignment = 8 : i64} : i64, !llvm.ptr
    %7 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)>
    %8 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %9 = llvm.icmp "eq" %8, %1 : i32
    llvm.cond_br %9, ^bb1, ^bb2
  ^bb1:
    %10 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)>
    %11 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %12 = llvm.call @printf(%3, %11) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.br ^bb6
  ^bb2:
    %13 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)>
    %14 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %15 = llvm.icmp "eq" %14, %0 : i32
    llvm.cond_br %15, ^bb3, ^bb4
  ^bb3:
    %16 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)>
    %17 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %18 = llvm.call @printf(%2, %17) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    llvm.br ^bb5
  ^bb4:
    %19 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.value", (i32, struct<"union.anon", (i64)>)>
    %20 = llvm.load %19 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.call @puts(%20) : (!llvm.ptr) -> i32
    llvm.br ^bb5
  ^bb5:
    llvm.br ^bb6
  ^bb6:
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.v : !llvm.ptr
    %3 = llvm.mlir.constant(48 : i64) : i64
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x !llvm.array<3 x struct<"struct.value", (i32, struct<"union.anon", (i64)>)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %6 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    "llvm.intr.memcpy"(%7, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store %1, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %9 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %10 = llvm.icmp "slt" %9, %4 : i32
    llvm.cond_br %10, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %11 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %12 = llvm.sext %11 : i32 to i64
    %13 = llvm.getelementptr inbounds %7[%5, %12] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.value", (i32, struct<"union.anon", (i64)>)>>
    %14 = llvm.getelementptr inbounds|nuw %13[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    %15 = llvm.load %14 {alignment = 16 : i64} : !llvm.ptr -> i32
    %16 = llvm.getelementptr inbounds|nuw %13[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    %17 = llvm.load %16 {alignment = 8 : i64} : !llvm.ptr -> i64
    llvm.call @show(%15, %17) : (i32, i64) -> ()
    llvm.br ^bb4
  ^bb4:
    %18 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %19 = llvm.add %18, %0 overflow<nsw> : i32
    llvm.store %19, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %20 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %20 : i32
  }
}
