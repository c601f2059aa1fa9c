// Generated from reductions.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(3 : i32) : i32
    %2 = llvm.mlir.poison : vector<8xi32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(-1 : i32) : i32
    %5 = llvm.mlir.constant(4 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(5 : i32) : i32
    %8 = llvm.mlir.constant(-9 : i32) : i32
    %9 = llvm.mlir.constant(6 : i32) : i32
    %10 = llvm.mlir.constant(7 : i32) : i32
    %11 = llvm.mlir.addressof @".str" : !llvm.ptr
    %12 = llvm.alloca %0 x vector<8xi32> {alignment = 32 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %1, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %15 = llvm.load volatile %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %15, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %16 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %17 = llvm.insertelement %16, %2[%3 : i32] : vector<8xi32>
    %18 = llvm.insertelement %4, %17[%0 : i32] : vector<8xi32>
    %19 = llvm.insertelement %5, %18[%6 : i32] : vector<8xi32>
    %20 = llvm.insertelement %4, %19[%1 : i32] : vector<8xi32>
    %21 = llvm.insertelement %7, %20[%5 : i32] : vector<8xi32>
    %22 = llvm.insertelement %8, %21[%7 : i32] : vector<8xi32>
    %23 = llvm.insertelement %6, %22[%9 : i32] : vector<8xi32>
    %24 = llvm.insertelement %9, %23[%10 : i32] : vector<8xi32>
    llvm.store %24, %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : vector<8xi32>, !llvm.ptr
    %25 = llvm.load %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi32>
    %26 = "llvm.intr.vector.reduce.add"(%25) : (vector<8xi32>) -> i32
    %27 = llvm.load %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi32>
    %28 = "llvm.intr.vector.reduce.mul"(%27) : (vector<8xi32>) -> i32
    %29 = llvm.load %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi32>
    %30 = "llvm.intr.vector.reduce.smin"(%29) : (vector<8xi32>) -> i32
    %31 = llvm.load %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi32>
    %32 = "llvm.intr.vector.reduce.smax"(%31) : (vector<8xi32>) -> i32
    %33 = llvm.load %12 {alignment = 32 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi32>
    %34 = "llvm.intr.vector.reduce.xor"(%33) : (vector<8xi32>) -> i32
    %35 = llvm.call @printf(%11, %26, %28, %30, %32, %34) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
