// Generated from constant_folded_loads.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc4, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc3, 8>, <#tbaa_type_desc5, 16>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc3, offset = 8>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc5, offset = 16>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %g %c %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("abc\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global internal constant @k() {alignment = 8 : i64, dso_local} : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)> {
    %0 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(dense<0> : tensor<4xi8>) : !llvm.array<4 x i8>
    %3 = llvm.mlir.constant(5.000000e-01 : f32) : f32
    %4 = llvm.mlir.constant(dense<0> : tensor<2xi8>) : !llvm.array<2 x i8>
    %5 = llvm.mlir.constant(dense<[-1, 2, -3]> : tensor<3xi16>) : !llvm.array<3 x i16>
    %6 = llvm.mlir.undef : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    %7 = llvm.insertvalue %5, %6[0] : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    %8 = llvm.insertvalue %4, %7[1] : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    %9 = llvm.insertvalue %3, %8[2] : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    %10 = llvm.insertvalue %2, %9[3] : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    %11 = llvm.insertvalue %0, %10[4] : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
    llvm.return %11 : !llvm.struct<(array<3 x i16>, array<2 x i8>, f32, array<4 x i8>, ptr)>
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.addressof @k : !llvm.ptr
    %4 = llvm.getelementptr inbounds %3[%2, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x i16>
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.getelementptr inbounds|nuw %3[%6, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.anon", (array<3 x i16>, f32, ptr)>
    %8 = llvm.getelementptr inbounds|nuw %3[%6, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.anon", (array<3 x i16>, f32, ptr)>
    %9 = llvm.mlir.constant(1 : i64) : i64
    %10 = llvm.getelementptr inbounds %3[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %11 = llvm.mlir.addressof @".str" : !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    %17 = llvm.sext %16 : i16 to i32
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %5, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %18 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %18, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %19 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %20 = llvm.sext %19 : i32 to i64
    %21 = llvm.getelementptr inbounds %3[%2, %20] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x i16>
    %22 = llvm.load %21 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    %23 = llvm.sext %22 : i16 to i32
    %24 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %25 = llvm.fpext %24 : f32 to f64
    %26 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %27 = llvm.getelementptr inbounds %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %28 = llvm.load %27 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %29 = llvm.sext %28 : i8 to i32
    %30 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %31 = llvm.zext %30 : i8 to i32
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %0, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %32 = llvm.load volatile %14 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %32, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %33 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %34 = llvm.sext %33 : i32 to i64
    %35 = llvm.getelementptr inbounds %3[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %36 = llvm.load %35 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %37 = llvm.zext %36 : i8 to i32
    %38 = llvm.call @printf(%11, %17, %23, %25, %29, %31, %37) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, f64, i32, i32, i32) -> i32
    llvm.return %6 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
