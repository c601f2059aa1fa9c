// Generated from assignment_copies.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("first\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%d %s %d %s\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(2 : i64) : i64
    %5 = llvm.mlir.constant(3 : i32) : i32
    %6 = llvm.mlir.constant(3 : i64) : i64
    %7 = llvm.mlir.constant(4 : i32) : i32
    %8 = llvm.mlir.constant(4 : i64) : i64
    %9 = llvm.mlir.constant(5 : i32) : i32
    %10 = llvm.mlir.addressof @".str" : !llvm.ptr
    %11 = llvm.mlir.constant(6 : i64) : i64
    %12 = llvm.mlir.constant(26 : i64) : i64
    %13 = llvm.mlir.constant(0 : i8) : i8
    %14 = llvm.mlir.constant(28 : i64) : i64
    %15 = llvm.mlir.constant(0 : i64) : i64
    %16 = llvm.mlir.constant(70 : i8) : i8
    %17 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    %23 = llvm.getelementptr inbounds|nuw %18[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    llvm.store %0, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %24 = llvm.getelementptr inbounds %23[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %3, %24 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %25 = llvm.getelementptr inbounds %23[%4] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %5, %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %26 = llvm.getelementptr inbounds %23[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %7, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %27 = llvm.getelementptr inbounds %23[%8] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store volatile %9, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %28 = llvm.load volatile %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %28, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    %29 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %29, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %30 = llvm.getelementptr inbounds|nuw %18[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    "llvm.intr.memcpy"(%30, %10, %11) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %31 = llvm.getelementptr %18[%12] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%31, %13, %4) <{arg_attrs = [{llvm.align = 2 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %21 : !llvm.ptr
    "llvm.intr.memcpy"(%21, %18, %14) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %32 = llvm.getelementptr inbounds|nuw %18[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %33 = llvm.getelementptr inbounds %32[%15, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    llvm.store %1, %33 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %34 = llvm.getelementptr inbounds|nuw %21[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %35 = llvm.getelementptr inbounds %34[%15, %15] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<6 x i8>
    llvm.store %16, %35 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    "llvm.intr.memcpy"(%22, %21, %14) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memcpy"(%21, %18, %14) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %36 = llvm.getelementptr inbounds|nuw %21[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %37 = llvm.getelementptr inbounds %36[%15, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    %38 = llvm.load %37 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %39 = llvm.getelementptr inbounds|nuw %21[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %40 = llvm.getelementptr inbounds %39[%15, %15] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<6 x i8>
    %41 = llvm.getelementptr inbounds|nuw %22[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %42 = llvm.getelementptr inbounds %41[%15, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    %43 = llvm.load %42 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %44 = llvm.getelementptr inbounds|nuw %22[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.box", (array<5 x i32>, array<6 x i8>)>
    %45 = llvm.getelementptr inbounds %44[%15, %15] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<6 x i8>
    %46 = llvm.call @printf(%17, %38, %40, %43, %45) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, !llvm.ptr, i32, !llvm.ptr) -> i32
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.intr.lifetime.end %21 : !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.return %1 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
