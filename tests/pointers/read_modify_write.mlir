// Generated from read_modify_write.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 _ZTS5cells", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "cells", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 1>, <#tbaa_type_desc3, 2>, <#tbaa_type_desc2, 4>, <#tbaa_type_desc4, 8>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc3, offset = 2>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc2, offset = 4>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc4, offset = 8>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc, offset = 1>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.c() {alignment = 8 : i64, dso_local} : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)> {
    %0 = llvm.mlir.constant(4 : i64) : i64
    %1 = llvm.mlir.constant(805306369 : i32) : i32
    %2 = llvm.mlir.constant(2 : i16) : i16
    %3 = llvm.mlir.constant(1 : i8) : i8
    %4 = llvm.mlir.constant(-6 : i8) : i8
    %5 = llvm.mlir.undef : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %7 = llvm.insertvalue %3, %6[1] : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %8 = llvm.insertvalue %2, %7[2] : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %9 = llvm.insertvalue %1, %8[3] : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %10 = llvm.insertvalue %0, %9[4] : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    llvm.return %10 : !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%x %x %x %x %lx\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @update(%arg0: !llvm.ptr, %arg1: i32) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(32769 : i32) : i32
    %4 = llvm.mlir.constant(3 : i32) : i32
    %5 = llvm.mlir.constant(4 : i32) : i32
    %6 = llvm.mlir.constant(-1 : i32) : i32
    %7 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %9 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %10 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %11 = llvm.getelementptr inbounds|nuw %10[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %12 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %13 = llvm.zext %12 : i8 to i32
    %14 = llvm.add %13, %9 overflow<nsw> : i32
    %15 = llvm.trunc %14 : i32 to i8
    llvm.store %15, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    %16 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.getelementptr inbounds|nuw %16[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %18 = llvm.load %17 {alignment = 2 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i16
    %19 = llvm.zext %18 : i16 to i32
    %20 = llvm.xor %19, %3 : i32
    %21 = llvm.trunc %20 : i32 to i16
    llvm.store %21, %17 {alignment = 2 : i64, tbaa = [#tbaa_tag3]} : i16, !llvm.ptr
    %22 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %23 = llvm.getelementptr inbounds|nuw %22[%1, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %24 = llvm.load %23 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
    %25 = llvm.shl %24, %4 : i32
    llvm.store %25, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : i32, !llvm.ptr
    %26 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %27 = llvm.sext %26 : i32 to i64
    %28 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %29 = llvm.getelementptr inbounds|nuw %28[%1, 4] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %30 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i64
    %31 = llvm.sub %30, %27 : i64
    llvm.store %31, %29 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : i64, !llvm.ptr
    %32 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %33 = llvm.getelementptr inbounds|nuw %32[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %34 = llvm.load %33 {alignment = 1 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> i8
    %35 = llvm.zext %34 : i8 to i32
    %36 = llvm.xor %35, %6 : i32
    %37 = llvm.trunc %36 : i32 to i8
    %38 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.getelementptr inbounds|nuw %38[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    llvm.store %37, %39 {alignment = 1 : i64, tbaa = [#tbaa_tag6]} : i8, !llvm.ptr
    %40 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.getelementptr inbounds|nuw %40[%1, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %42 = llvm.load %41 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
    %43 = llvm.add %42, %0 : i32
    llvm.store %43, %41 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @__const.main.c : !llvm.ptr
    %2 = llvm.mlir.constant(16 : i64) : i64
    %3 = llvm.mlir.constant(10 : i32) : i32
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(3 : i32) : i32
    %7 = llvm.mlir.constant(4 : i32) : i32
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    "llvm.intr.memcpy"(%9, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %9, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %14 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %14, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %15 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %3, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %16 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %16, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %17 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.call @update(%15, %17) : (!llvm.ptr, i32) -> ()
    %18 = llvm.getelementptr inbounds|nuw %9[%4, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %19 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %20 = llvm.zext %19 : i8 to i32
    %21 = llvm.getelementptr inbounds|nuw %9[%4, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %22 = llvm.load %21 {alignment = 1 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> i8
    %23 = llvm.zext %22 : i8 to i32
    %24 = llvm.getelementptr inbounds|nuw %9[%4, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %25 = llvm.load %24 {alignment = 2 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i16
    %26 = llvm.zext %25 : i16 to i32
    %27 = llvm.getelementptr inbounds|nuw %9[%4, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %28 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
    %29 = llvm.getelementptr inbounds|nuw %9[%4, 4] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.cells", (i8, i8, i16, i32, i64)>
    %30 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i64
    %31 = llvm.call @printf(%8, %20, %23, %26, %28, %30) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i64) -> i32
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return %4 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
