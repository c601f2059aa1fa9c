// Generated from long_double_precision.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %.19Lf %.19Lf\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.000000e+00 : f80) : f80
    %2 = llvm.mlir.constant(1.08420217248550443401E-19 : f80) : f80
    %3 = llvm.mlir.constant(3.000000e+00 : f80) : f80
    %4 = llvm.mlir.constant(7.000000e+00 : f80) : f80
    %5 = llvm.mlir.constant(2.000000e+00 : f80) : f80
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %1, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    %14 = llvm.load volatile %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    llvm.store %14, %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %15 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    llvm.store %15, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %2, %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    %16 = llvm.load volatile %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    llvm.store %16, %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %17 = llvm.load %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    llvm.store %17, %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : f80, !llvm.ptr
    %18 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %19 = llvm.load %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %20 = llvm.fadd %18, %19 : f80
    %21 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %22 = llvm.fcmp "ogt" %20, %21 : f80
    %23 = llvm.zext %22 : i1 to i32
    %24 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %25 = llvm.fdiv %24, %3 : f80
    %26 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %27 = llvm.load %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f80
    %28 = llvm.fsub %26, %27 : f80
    %29 = llvm.fmul %28, %4 : f80
    %30 = llvm.fsub %29, %5 : f80
    %31 = llvm.call @printf(%6, %23, %25, %30) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, f80, f80) -> i32
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.return %7 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
