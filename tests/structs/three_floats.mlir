// Generated from three_floats.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "vec", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc1, 4>, <#tbaa_type_desc1, 8>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 4>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 8>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @cross(%arg0: vector<2xf32>, %arg1: f32, %arg2: vector<2xf32>, %arg3: f32) -> !llvm.struct<(vector<2xf32>, f32)> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(12 : i64) : i64
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.getelementptr inbounds|nuw %6[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    llvm.store %arg0, %10 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %11 = llvm.getelementptr inbounds|nuw %6[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    llvm.store %arg1, %11 {alignment = 4 : i64} : f32, !llvm.ptr
    "llvm.intr.memcpy"(%5, %6, %2) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %12 = llvm.getelementptr inbounds|nuw %8[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    llvm.store %arg2, %12 {alignment = 4 : i64} : vector<2xf32>, !llvm.ptr
    %13 = llvm.getelementptr inbounds|nuw %8[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    llvm.store %arg3, %13 {alignment = 4 : i64} : f32, !llvm.ptr
    "llvm.intr.memcpy"(%7, %8, %2) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %14 = llvm.getelementptr inbounds|nuw %4[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %15 = llvm.getelementptr inbounds|nuw %5[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %16 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %17 = llvm.getelementptr inbounds|nuw %7[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %18 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %19 = llvm.fmul %16, %18 : f32
    %20 = llvm.getelementptr inbounds|nuw %5[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %21 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %22 = llvm.getelementptr inbounds|nuw %7[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %23 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %24 = llvm.fmul %21, %23 : f32
    %25 = llvm.fsub %19, %24 : f32
    llvm.store %25, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    %26 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %27 = llvm.getelementptr inbounds|nuw %5[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %28 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %29 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %30 = llvm.load %29 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %31 = llvm.fmul %28, %30 : f32
    %32 = llvm.getelementptr inbounds|nuw %5[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %33 = llvm.load %32 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %34 = llvm.getelementptr inbounds|nuw %7[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %35 = llvm.load %34 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %36 = llvm.fmul %33, %35 : f32
    %37 = llvm.fsub %31, %36 : f32
    llvm.store %37, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %38 = llvm.getelementptr inbounds|nuw %4[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %39 = llvm.getelementptr inbounds|nuw %5[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %40 = llvm.load %39 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %41 = llvm.getelementptr inbounds|nuw %7[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %42 = llvm.load %41 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %43 = llvm.fmul %40, %42 : f32
    %44 = llvm.getelementptr inbounds|nuw %5[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %45 = llvm.load %44 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %46 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %47 = llvm.load %46 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %48 = llvm.fmul %45, %47 : f32
    %49 = llvm.fsub %43, %48 : f32
    llvm.store %49, %38 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    "llvm.intr.memcpy"(%9, %4, %2) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %50 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.struct<(vector<2xf32>, f32)>
    llvm.return %50 : !llvm.struct<(vector<2xf32>, f32)>
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(3.000000e+00 : f32) : f32
    %5 = llvm.mlir.constant(-4.000000e+00 : f32) : f32
    %6 = llvm.mlir.constant(5.000000e+00 : f32) : f32
    %7 = llvm.mlir.constant(7 : i32) : i32
    %8 = llvm.mlir.constant(12 : i64) : i64
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<"struct.vec", (f32, f32, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x !llvm.struct<(vector<2xf32>, f32)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    %20 = llvm.getelementptr inbounds|nuw %11[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %0, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %21 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %21, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %22 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %23 = llvm.sitofp %22 : i32 to f32
    llvm.store %23, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    %24 = llvm.getelementptr inbounds|nuw %11[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.store %2, %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %25 = llvm.getelementptr inbounds|nuw %11[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.store %4, %25 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    %26 = llvm.getelementptr inbounds|nuw %14[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.store %5, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    %27 = llvm.getelementptr inbounds|nuw %14[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.store %6, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : f32, !llvm.ptr
    %28 = llvm.getelementptr inbounds|nuw %14[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %7, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %29 = llvm.load volatile %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %29, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %30 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %31 = llvm.sitofp %30 : i32 to f32
    llvm.store %31, %28 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    "llvm.intr.memcpy"(%17, %11, %8) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %32 = llvm.getelementptr inbounds|nuw %17[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    %33 = llvm.load %32 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
    %34 = llvm.getelementptr inbounds|nuw %17[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    %35 = llvm.load %34 {alignment = 4 : i64} : !llvm.ptr -> f32
    "llvm.intr.memcpy"(%18, %14, %8) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %36 = llvm.getelementptr inbounds|nuw %18[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    %37 = llvm.load %36 {alignment = 4 : i64} : !llvm.ptr -> vector<2xf32>
    %38 = llvm.getelementptr inbounds|nuw %18[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(vector<2xf32>, f32)>
    %39 = llvm.load %38 {alignment = 4 : i64} : !llvm.ptr -> f32
    %40 = llvm.call @cross(%33, %35, %37, %39) : (vector<2xf32>, f32, vector<2xf32>, f32) -> !llvm.struct<(vector<2xf32>, f32)>
    llvm.store %40, %19 {alignment = 8 : i64} : !llvm.struct<(vector<2xf32>, f32)>, !llvm.ptr
    "llvm.intr.memcpy"(%10, %19, %8) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %41 = llvm.getelementptr inbounds|nuw %10[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %42 = llvm.load %41 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %43 = llvm.fpext %42 : f32 to f64
    %44 = llvm.getelementptr inbounds|nuw %10[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %45 = llvm.load %44 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f32
    %46 = llvm.fpext %45 : f32 to f64
    %47 = llvm.getelementptr inbounds|nuw %10[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.vec", (f32, f32, f32)>
    %48 = llvm.load %47 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %49 = llvm.fpext %48 : f32 to f64
    %50 = llvm.call @printf(%9, %43, %46, %49) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64) -> i32
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.return %1 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
