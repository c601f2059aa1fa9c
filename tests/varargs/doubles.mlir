// Generated from doubles.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @fold(%arg0: i32, ...) -> f64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(-1 : i32) : i32
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(160 : i32) : i32
    %7 = llvm.mlir.constant(2 : i32) : i32
    %8 = llvm.mlir.constant(8 : i32) : i32
    %9 = llvm.mlir.constant(3 : i32) : i32
    %10 = llvm.mlir.constant(16 : i32) : i32
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %14 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vastart %14 : !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %15 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %16 = llvm.add %15, %3 overflow<nsw> : i32
    llvm.store %16, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %17 = llvm.icmp "ne" %15, %4 : i32
    llvm.cond_br %17, ^bb2, ^bb6
  ^bb2:
    %18 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %19 = llvm.fmul %18, %5 : f64
    %20 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %21 = llvm.getelementptr inbounds|nuw %20[%4, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %22 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
    %23 = llvm.icmp "ule" %22, %6 : i32
    llvm.cond_br %23, ^bb3, ^bb4
  ^bb3:
    %24 = llvm.getelementptr inbounds|nuw %20[%4, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %25 = llvm.load %24 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %26 = llvm.getelementptr %25[%22] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %27 = llvm.add %22, %10 : i32
    llvm.store %27, %21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5(%26 : !llvm.ptr)
  ^bb4:
    %28 = llvm.getelementptr inbounds|nuw %20[%4, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %29 = llvm.load %28 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %30 = llvm.getelementptr %29[%8] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %30, %28 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb5(%29 : !llvm.ptr)
  ^bb5(%31: !llvm.ptr):
    %32 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %33 = llvm.fadd %19, %32 : f64
    llvm.store %33, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb6:
    %34 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %34 : !llvm.ptr
    %35 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.return %35 : f64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %2 = llvm.mlir.constant(11 : i32) : i32
    %3 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %4 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %7 = llvm.mlir.constant(5.000000e+00 : f64) : f64
    %8 = llvm.mlir.constant(6.000000e+00 : f64) : f64
    %9 = llvm.mlir.constant(7.000000e+00 : f64) : f64
    %10 = llvm.mlir.constant(8.000000e+00 : f64) : f64
    %11 = llvm.mlir.constant(9.000000e+00 : f64) : f64
    %12 = llvm.mlir.constant(1.000000e+01 : f64) : f64
    %13 = llvm.mlir.constant(1.100000e+01 : f64) : f64
    %14 = llvm.mlir.addressof @".str" : !llvm.ptr
    %15 = llvm.mlir.constant(0 : i32) : i32
    %16 = llvm.call @fold(%0, %1) vararg(!llvm.func<f64 (i32, ...)>) : (i32, f64) -> f64
    %17 = llvm.call @fold(%2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13) vararg(!llvm.func<f64 (i32, ...)>) : (i32, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) -> f64
    %18 = llvm.call @printf(%14, %16, %17) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64) -> i32
    llvm.return %15 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
