// Generated from double_arithmetic.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%a %a %a %a %a %a\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.000000e-01 : f64) : f64
    %2 = llvm.mlir.constant(3.000000e+00 : f64) : f64
    %3 = llvm.mlir.addressof @".str" : !llvm.ptr
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %5 : !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.store volatile %1, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %11 = llvm.load volatile %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %11, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    %12 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %12, %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %2, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %13 = llvm.load volatile %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %13, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %14 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %14, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %15 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %16 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %17 = llvm.fadd %15, %16 : f64
    %18 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %19 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %20 = llvm.fsub %18, %19 : f64
    %21 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %22 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %23 = llvm.fsub %21, %22 : f64
    %24 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %25 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %26 = llvm.fmul %24, %25 : f64
    %27 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %28 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %29 = llvm.fdiv %27, %28 : f64
    %30 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %31 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %32 = llvm.fdiv %30, %31 : f64
    %33 = llvm.call @printf(%3, %17, %20, %23, %26, %29, %32) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64, f64) -> i32
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.intr.lifetime.end %5 : !llvm.ptr
    llvm.return %4 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
