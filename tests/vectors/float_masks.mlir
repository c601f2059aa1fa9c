// Generated from float_masks.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.000000e+00 : f32) : f32
    %2 = llvm.mlir.poison : vector<4xf32>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(0x7FC00000 : f32) : f32
    %5 = llvm.mlir.constant(3.000000e+00 : f32) : f32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(-4.000000e+00 : f32) : f32
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %10 = llvm.mlir.poison : f32
    %11 = llvm.mlir.undef : vector<4xf32>
    %12 = llvm.mlir.constant(0 : i32) : i32
    %13 = llvm.insertelement %9, %11[%12 : i32] : vector<4xf32>
    %14 = llvm.mlir.constant(1 : i32) : i32
    %15 = llvm.insertelement %9, %13[%14 : i32] : vector<4xf32>
    %16 = llvm.mlir.constant(2 : i32) : i32
    %17 = llvm.insertelement %10, %15[%16 : i32] : vector<4xf32>
    %18 = llvm.mlir.constant(3 : i32) : i32
    %19 = llvm.insertelement %10, %17[%18 : i32] : vector<4xf32>
    %20 = llvm.mlir.constant(dense<-1> : vector<4xi32>) : vector<4xi32>
    %21 = llvm.mlir.addressof @".str" : !llvm.ptr
    %22 = llvm.alloca %0 x vector<4xf32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x vector<4xf32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x vector<4xi32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x vector<4xf32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    llvm.intr.lifetime.start %23 : !llvm.ptr
    llvm.store volatile %1, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %30 = llvm.load volatile %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.store %30, %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    %31 = llvm.load %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %32 = llvm.insertelement %31, %2[%3 : i32] : vector<4xf32>
    %33 = llvm.insertelement %4, %32[%0 : i32] : vector<4xf32>
    %34 = llvm.insertelement %5, %33[%6 : i32] : vector<4xf32>
    %35 = llvm.insertelement %7, %34[%8 : i32] : vector<4xf32>
    llvm.store %35, %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xf32>, !llvm.ptr
    llvm.intr.lifetime.start %25 : !llvm.ptr
    llvm.intr.lifetime.start %26 : !llvm.ptr
    llvm.store volatile %9, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %36 = llvm.load volatile %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    llvm.store %36, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    %37 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %38 = llvm.insertelement %37, %19[%6 : i32] : vector<4xf32>
    %39 = llvm.insertelement %9, %38[%8 : i32] : vector<4xf32>
    llvm.store %39, %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xf32>, !llvm.ptr
    llvm.intr.lifetime.start %28 : !llvm.ptr
    %40 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %41 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %42 = llvm.fcmp "olt" %40, %41 : vector<4xf32>
    %43 = llvm.sext %42 : vector<4xi1> to vector<4xi32>
    llvm.store %43, %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xi32>, !llvm.ptr
    llvm.intr.lifetime.start %29 : !llvm.ptr
    %44 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %45 = llvm.bitcast %44 : vector<4xf32> to vector<4xi32>
    %46 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %47 = llvm.and %45, %46 : vector<4xi32>
    %48 = llvm.load %25 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %49 = llvm.bitcast %48 : vector<4xf32> to vector<4xi32>
    %50 = llvm.load %28 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xi32>
    %51 = llvm.xor %50, %20 : vector<4xi32>
    %52 = llvm.and %49, %51 : vector<4xi32>
    %53 = llvm.or %47, %52 : vector<4xi32>
    %54 = llvm.bitcast %53 : vector<4xi32> to vector<4xf32>
    llvm.store %54, %29 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<4xf32>, !llvm.ptr
    %55 = llvm.load %29 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %56 = llvm.extractelement %55[%3 : i32] : vector<4xf32>
    %57 = llvm.fpext %56 : f32 to f64
    %58 = llvm.load %29 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %59 = llvm.extractelement %58[%0 : i32] : vector<4xf32>
    %60 = llvm.fpext %59 : f32 to f64
    %61 = llvm.load %29 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %62 = llvm.extractelement %61[%6 : i32] : vector<4xf32>
    %63 = llvm.fpext %62 : f32 to f64
    %64 = llvm.load %29 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<4xf32>
    %65 = llvm.extractelement %64[%8 : i32] : vector<4xf32>
    %66 = llvm.fpext %65 : f32 to f64
    %67 = llvm.call @printf(%21, %57, %60, %63, %66) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64) -> i32
    llvm.intr.lifetime.end %29 : !llvm.ptr
    llvm.intr.lifetime.end %28 : !llvm.ptr
    llvm.intr.lifetime.end %25 : !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
