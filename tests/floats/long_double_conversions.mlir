// Generated from long_double_conversions.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%lu %ld %d %.1f %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-1 : i64) : i64
    %2 = llvm.mlir.constant(-9007199254740993 : i64) : i64
    %3 = llvm.mlir.constant(2.000000e+00 : f80) : f80
    %4 = llvm.mlir.constant(-7.900000e+00 : f80) : f80
    %5 = llvm.mlir.addressof @".str" : !llvm.ptr
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store volatile %1, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %15 = llvm.load volatile %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %15, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %16 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %17 = llvm.uitofp %16 : i64 to f80
    llvm.store %17, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %2, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %18 = llvm.load volatile %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %18, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %19 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %20 = llvm.sitofp %19 : i64 to f80
    llvm.store %20, %10 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    %21 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %22 = llvm.fsub %21, %3 : f80
    %23 = llvm.fptoui %22 : f80 to i64
    %24 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %25 = llvm.fptosi %24 : f80 to i64
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %4, %13 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    %26 = llvm.load volatile %13 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    llvm.store %26, %14 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %27 = llvm.load %14 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %28 = llvm.fptosi %27 : f80 to i32
    %29 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %30 = llvm.fptrunc %29 : f80 to f64
    %31 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %32 = llvm.fptrunc %31 : f80 to f32
    %33 = llvm.fpext %32 : f32 to f64
    %34 = llvm.call @printf(%5, %23, %25, %28, %30, %33) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i32, f64, f64) -> i32
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    llvm.return %6 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
