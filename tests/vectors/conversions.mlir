// Generated from conversions.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.1f %.1f %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-294967296 : i32) : i32
    %2 = llvm.mlir.poison : vector<4xi32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(200 : i32) : i32
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(77 : i32) : i32
    %7 = llvm.mlir.constant(3 : i32) : i32
    %8 = llvm.mlir.constant(dense<2.000000e+00> : vector<4xf64>) : vector<4xf64>
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.alloca %0 x vector<4xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x vector<4xf64> {alignment = 32 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x vector<4xi8> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %1, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %15 = llvm.load volatile %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %15, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %16 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %17 = llvm.insertelement %16, %2[%3 : i32] : vector<4xi32>
    %18 = llvm.insertelement %0, %17[%0 : i32] : vector<4xi32>
    %19 = llvm.insertelement %4, %18[%5 : i32] : vector<4xi32>
    %20 = llvm.insertelement %6, %19[%7 : i32] : vector<4xi32>
    llvm.store %20, %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    %21 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %22 = llvm.uitofp %21 : vector<4xi32> to vector<4xf64>
    %23 = llvm.fdiv %22, %8 : vector<4xf64>
    llvm.store %23, %13 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : vector<4xf64>, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    %24 = llvm.load %13 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf64>
    %25 = llvm.fptoui %24 : vector<4xf64> to vector<4xi32>
    %26 = llvm.trunc %25 : vector<4xi32> to vector<4xi8>
    llvm.store %26, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : vector<4xi8>, !llvm.ptr
    %27 = llvm.load %13 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf64>
    %28 = llvm.extractelement %27[%3 : i32] : vector<4xf64>
    %29 = llvm.load %13 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf64>
    %30 = llvm.extractelement %29[%7 : i32] : vector<4xf64>
    %31 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi8>
    %32 = llvm.extractelement %31[%5 : i32] : vector<4xi8>
    %33 = llvm.sext %32 : i8 to i32
    %34 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi8>
    %35 = llvm.extractelement %34[%7 : i32] : vector<4xi8>
    %36 = llvm.sext %35 : i8 to i32
    %37 = llvm.call @printf(%9, %28, %30, %33, %36) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, i32, i32) -> i32
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
