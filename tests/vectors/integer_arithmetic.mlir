// Generated from integer_arithmetic.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(7 : i32) : i32
    %2 = llvm.mlir.poison : vector<4xi32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(-20 : i32) : i32
    %5 = llvm.mlir.constant(300 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(-4000 : i32) : i32
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(4 : i32) : i32
    %10 = llvm.mlir.poison : i32
    %11 = llvm.mlir.undef : vector<4xi32>
    %12 = llvm.mlir.constant(0 : i32) : i32
    %13 = llvm.insertelement %6, %11[%12 : i32] : vector<4xi32>
    %14 = llvm.mlir.constant(1 : i32) : i32
    %15 = llvm.insertelement %8, %13[%14 : i32] : vector<4xi32>
    %16 = llvm.mlir.constant(2 : i32) : i32
    %17 = llvm.insertelement %10, %15[%16 : i32] : vector<4xi32>
    %18 = llvm.mlir.constant(3 : i32) : i32
    %19 = llvm.insertelement %10, %17[%18 : i32] : vector<4xi32>
    %20 = llvm.mlir.constant(5 : i32) : i32
    %21 = llvm.mlir.addressof @".str" : !llvm.ptr
    %22 = llvm.alloca %0 x vector<4xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x vector<4xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x vector<4xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    llvm.intr.lifetime.start %23 : !llvm.ptr
    llvm.store volatile %1, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %29 = llvm.load volatile %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %29, %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    %30 = llvm.load %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %31 = llvm.insertelement %30, %2[%3 : i32] : vector<4xi32>
    %32 = llvm.insertelement %4, %31[%0 : i32] : vector<4xi32>
    %33 = llvm.insertelement %5, %32[%6 : i32] : vector<4xi32>
    %34 = llvm.insertelement %7, %33[%8 : i32] : vector<4xi32>
    llvm.store %34, %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    llvm.intr.lifetime.start %25 : !llvm.ptr
    llvm.intr.lifetime.start %26 : !llvm.ptr
    llvm.store volatile %9, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %35 = llvm.load volatile %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %35, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    %36 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %37 = llvm.insertelement %36, %19[%6 : i32] : vector<4xi32>
    %38 = llvm.insertelement %20, %37[%8 : i32] : vector<4xi32>
    llvm.store %38, %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    llvm.intr.lifetime.start %28 : !llvm.ptr
    %39 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %40 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %41 = llvm.mul %39, %40 : vector<4xi32>
    %42 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %43 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %44 = llvm.sdiv %42, %43 : vector<4xi32>
    %45 = llvm.add %41, %44 : vector<4xi32>
    %46 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %47 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %48 = llvm.srem %46, %47 : vector<4xi32>
    %49 = llvm.sub %45, %48 : vector<4xi32>
    %50 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %51 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %52 = llvm.ashr %50, %51 : vector<4xi32>
    %53 = llvm.xor %49, %52 : vector<4xi32>
    llvm.store %53, %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    %54 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %55 = llvm.extractelement %54[%3 : i32] : vector<4xi32>
    %56 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %57 = llvm.extractelement %56[%0 : i32] : vector<4xi32>
    %58 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %59 = llvm.extractelement %58[%6 : i32] : vector<4xi32>
    %60 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %61 = llvm.extractelement %60[%8 : i32] : vector<4xi32>
    %62 = llvm.call @printf(%21, %55, %57, %59, %61) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %28 : !llvm.ptr
    llvm.intr.lifetime.end %25 : !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
