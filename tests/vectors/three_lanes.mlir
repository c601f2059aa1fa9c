// Generated from three_lanes.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @divide(%arg0: vector<3xi32>, %arg1: vector<3xi32>) -> vector<3xi32> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.undef : vector<3xi32>
    %2 = llvm.mlir.poison : vector<3xi32>
    %3 = llvm.mlir.poison : vector<4xi32>
    %4 = llvm.alloca %0 x vector<3xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x vector<3xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.shufflevector %arg0, %1 [0, 1, 2, 3] : vector<3xi32>
    llvm.store %6, %4 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %7 = llvm.shufflevector %arg1, %1 [0, 1, 2, 3] : vector<3xi32>
    llvm.store %7, %5 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %8 = llvm.load %4 {alignment = 16 : i64} : !llvm.ptr -> vector<3xi32>
    %9 = llvm.shufflevector %8, %2 [2, 1, 0] : vector<3xi32>
    %10 = llvm.load %5 {alignment = 16 : i64} : !llvm.ptr -> vector<4xi32>
    %11 = llvm.shufflevector %10, %3 [0, 1, 2] : vector<4xi32>
    %12 = llvm.sdiv %9, %11 : vector<3xi32>
    llvm.return %12 : vector<3xi32>
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(10 : i32) : i32
    %2 = llvm.mlir.poison : vector<3xi32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(200 : i32) : i32
    %5 = llvm.mlir.constant(3000 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.undef : vector<3xi32>
    %8 = llvm.mlir.poison : vector<4xi32>
    %9 = llvm.mlir.constant(7 : i32) : i32
    %10 = llvm.mlir.poison : i32
    %11 = llvm.mlir.constant(3 : i32) : i32
    %12 = llvm.mlir.undef : vector<3xi32>
    %13 = llvm.mlir.constant(0 : i32) : i32
    %14 = llvm.insertelement %11, %12[%13 : i32] : vector<3xi32>
    %15 = llvm.mlir.constant(1 : i32) : i32
    %16 = llvm.insertelement %10, %14[%15 : i32] : vector<3xi32>
    %17 = llvm.mlir.constant(2 : i32) : i32
    %18 = llvm.insertelement %10, %16[%17 : i32] : vector<3xi32>
    %19 = llvm.mlir.constant(-2 : i32) : i32
    %20 = llvm.mlir.constant(0 : i64) : i64
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.mlir.constant(2 : i64) : i64
    %23 = llvm.mlir.addressof @".str" : !llvm.ptr
    %24 = llvm.alloca %0 x vector<3xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x vector<3xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x vector<3xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %30 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %24 : !llvm.ptr
    llvm.intr.lifetime.start %26 : !llvm.ptr
    llvm.store volatile %1, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %31 = llvm.load volatile %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %31, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    %32 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %33 = llvm.insertelement %32, %2[%3 : i32] : vector<3xi32>
    %34 = llvm.insertelement %4, %33[%0 : i32] : vector<3xi32>
    %35 = llvm.insertelement %5, %34[%6 : i32] : vector<3xi32>
    %36 = llvm.shufflevector %35, %7 [0, 1, 2, 3] : vector<3xi32>
    llvm.store %36, %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %37 = llvm.load %25 {alignment = 16 : i64} : !llvm.ptr -> vector<4xi32>
    %38 = llvm.shufflevector %37, %8 [0, 1, 2] : vector<4xi32>
    llvm.intr.lifetime.start %29 : !llvm.ptr
    llvm.store volatile %9, %29 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %39 = llvm.load volatile %29 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %39, %30 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %29 : !llvm.ptr
    %40 = llvm.load %30 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %41 = llvm.insertelement %40, %18[%0 : i32] : vector<3xi32>
    %42 = llvm.insertelement %19, %41[%6 : i32] : vector<3xi32>
    %43 = llvm.shufflevector %42, %7 [0, 1, 2, 3] : vector<3xi32>
    llvm.store %43, %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %44 = llvm.load %28 {alignment = 16 : i64} : !llvm.ptr -> vector<4xi32>
    %45 = llvm.shufflevector %44, %8 [0, 1, 2] : vector<4xi32>
    %46 = llvm.call @divide(%38, %45) : (vector<3xi32>, vector<3xi32>) -> vector<3xi32>
    %47 = llvm.shufflevector %46, %7 [0, 1, 2, 3] : vector<3xi32>
    llvm.store %47, %24 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %48 = llvm.load %24 {alignment = 16 : i64} : !llvm.ptr -> vector<3xi32>
    %49 = llvm.extractelement %48[%20 : i64] : vector<3xi32>
    %50 = llvm.load %24 {alignment = 16 : i64} : !llvm.ptr -> vector<3xi32>
    %51 = llvm.extractelement %50[%21 : i64] : vector<3xi32>
    %52 = llvm.load %24 {alignment = 16 : i64} : !llvm.ptr -> vector<3xi32>
    %53 = llvm.extractelement %52[%22 : i64] : vector<3xi32>
    %54 = llvm.call @printf(%23, %49, %51, %53) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %24 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
