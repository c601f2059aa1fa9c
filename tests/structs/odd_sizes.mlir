// Generated from odd_sizes.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @join(%arg0: i24, %arg1: i56) -> !llvm.struct<(i64, i24)> attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(11 : i64) : i64
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(3 : i64) : i64
    %6 = llvm.mlir.constant(7 : i64) : i64
    %7 = llvm.alloca %0 x !llvm.struct<"struct.s11", (array<11 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.struct<"struct.s3", (array<3 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.struct<"struct.s7", (array<7 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x !llvm.struct<(i64, i24)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.getelementptr inbounds|nuw %8[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s3", (array<3 x i8>)>
    llvm.store %arg0, %11 {alignment = 1 : i64} : i24, !llvm.ptr
    %12 = llvm.getelementptr inbounds|nuw %9[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s7", (array<7 x i8>)>
    llvm.store %arg1, %12 {alignment = 1 : i64} : i56, !llvm.ptr
    "llvm.intr.memset"(%7, %2, %3) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %13 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s11", (array<11 x i8>)>
    %14 = llvm.getelementptr inbounds %13[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<11 x i8>
    %15 = llvm.getelementptr inbounds|nuw %8[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s3", (array<3 x i8>)>
    %16 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x i8>
    "llvm.intr.memcpy"(%14, %16, %5) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %17 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s11", (array<11 x i8>)>
    %18 = llvm.getelementptr inbounds %17[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<11 x i8>
    %19 = llvm.getelementptr inbounds %18[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %20 = llvm.getelementptr inbounds|nuw %9[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s7", (array<7 x i8>)>
    %21 = llvm.getelementptr inbounds %20[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<7 x i8>
    "llvm.intr.memcpy"(%19, %21, %6) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %22 = llvm.getelementptr inbounds|nuw %7[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s11", (array<11 x i8>)>
    "llvm.intr.memcpy"(%10, %22, %3) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %23 = llvm.load %10 {alignment = 8 : i64} : !llvm.ptr -> !llvm.struct<(i64, i24)>
    llvm.return %23 : !llvm.struct<(i64, i24)>
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(97 : i8) : i8
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(98 : i8) : i8
    %5 = llvm.mlir.constant(2 : i64) : i64
    %6 = llvm.mlir.constant(99 : i32) : i32
    %7 = llvm.mlir.constant(49 : i8) : i8
    %8 = llvm.mlir.constant(50 : i8) : i8
    %9 = llvm.mlir.constant(51 : i8) : i8
    %10 = llvm.mlir.constant(3 : i64) : i64
    %11 = llvm.mlir.constant(52 : i8) : i8
    %12 = llvm.mlir.constant(4 : i64) : i64
    %13 = llvm.mlir.constant(53 : i8) : i8
    %14 = llvm.mlir.constant(5 : i64) : i64
    %15 = llvm.mlir.constant(54 : i8) : i8
    %16 = llvm.mlir.constant(6 : i64) : i64
    %17 = llvm.mlir.constant(55 : i8) : i8
    %18 = llvm.mlir.constant(7 : i64) : i64
    %19 = llvm.mlir.constant(11 : i64) : i64
    %20 = llvm.mlir.constant(0 : i64) : i64
    %21 = llvm.alloca %0 x !llvm.struct<"struct.s11", (array<11 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x !llvm.struct<"struct.s3", (array<3 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x !llvm.struct<"struct.s7", (array<7 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x i24 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i56 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x !llvm.struct<(i64, i24)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %21 : !llvm.ptr
    %29 = llvm.getelementptr inbounds|nuw %22[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s3", (array<3 x i8>)>
    llvm.store %2, %29 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %30 = llvm.getelementptr inbounds %29[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %4, %30 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %31 = llvm.getelementptr inbounds %29[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.intr.lifetime.start %23 : !llvm.ptr
    llvm.store volatile %6, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %32 = llvm.load volatile %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %32, %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    %33 = llvm.load %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %34 = llvm.trunc %33 : i32 to i8
    llvm.store %34, %31 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %35 = llvm.getelementptr inbounds|nuw %25[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s7", (array<7 x i8>)>
    llvm.store %7, %35 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %36 = llvm.getelementptr inbounds %35[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %8, %36 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %37 = llvm.getelementptr inbounds %35[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %9, %37 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %38 = llvm.getelementptr inbounds %35[%10] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %11, %38 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %39 = llvm.getelementptr inbounds %35[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %13, %39 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %40 = llvm.getelementptr inbounds %35[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %15, %40 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %41 = llvm.getelementptr inbounds %35[%16] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %17, %41 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %42 = llvm.getelementptr inbounds|nuw %22[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s3", (array<3 x i8>)>
    "llvm.intr.memcpy"(%26, %42, %10) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %43 = llvm.load %26 {alignment = 4 : i64} : !llvm.ptr -> i24
    %44 = llvm.getelementptr inbounds|nuw %25[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s7", (array<7 x i8>)>
    "llvm.intr.memcpy"(%27, %44, %18) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %45 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> i56
    %46 = llvm.call @join(%43, %45) : (i24, i56) -> !llvm.struct<(i64, i24)>
    %47 = llvm.getelementptr inbounds|nuw %21[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s11", (array<11 x i8>)>
    llvm.store %46, %28 {alignment = 8 : i64} : !llvm.struct<(i64, i24)>, !llvm.ptr
    "llvm.intr.memcpy"(%47, %28, %19) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %48 = llvm.getelementptr inbounds|nuw %21[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.s11", (array<11 x i8>)>
    %49 = llvm.getelementptr inbounds %48[%20, %20] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<11 x i8>
    %50 = llvm.call @puts(%49) : (!llvm.ptr) -> i32
    llvm.intr.lifetime.end %21 : !llvm.ptr
    llvm.return %1 : i32
  }
  llvm.func @puts(!llvm.ptr) -> i32
}
