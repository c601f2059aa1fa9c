// Generated from quad_precision.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "__float128", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %d %.17g %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(7.8886090522101181E-31 : f64) : f64
    %2 = llvm.mlir.constant(3.000000e+00 : f128) : f128
    %3 = llvm.mlir.constant(3.000000e+03 : f128) : f128
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x f128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %0, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %13 = llvm.load volatile %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %13, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %14 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.sitofp %14 : i32 to f128
    llvm.store %15, %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f128, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %1, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    %16 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    llvm.store %16, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %17 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %18 = llvm.fpext %17 : f64 to f128
    llvm.store %18, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f128, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %19 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %20 = llvm.fdiv %19, %2 : f128
    llvm.store %20, %12 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f128, !llvm.ptr
    %21 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %22 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %23 = llvm.fadd %21, %22 : f128
    %24 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %25 = llvm.fsub %23, %24 : f128
    %26 = llvm.fptrunc %25 : f128 to f64
    %27 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %28 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %29 = llvm.fadd %27, %28 : f128
    %30 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %31 = llvm.fcmp "ogt" %29, %30 : f128
    %32 = llvm.zext %31 : i1 to i32
    %33 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %34 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %35 = llvm.fptrunc %34 : f128 to f64
    %36 = llvm.fpext %35 : f64 to f128
    %37 = llvm.fsub %33, %36 : f128
    %38 = llvm.fptrunc %37 : f128 to f64
    %39 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f128
    %40 = llvm.fmul %39, %3 : f128
    %41 = llvm.fptosi %40 : f128 to i64
    %42 = llvm.call @printf(%4, %26, %32, %38, %41) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, i32, f64, i64) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
