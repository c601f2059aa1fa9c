// Generated from packed.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "record", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc1, 1>, <#tbaa_type_desc2, 5>, <#tbaa_type_desc3, 7>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc4, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc1, offset = 1>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc2, offset = 5>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc3, offset = 7>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.v() {alignment = 16 : i64, dso_local} : !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>> {
    %0 = llvm.mlir.constant(8 : i64) : i64
    %1 = llvm.mlir.constant(7 : i16) : i16
    %2 = llvm.mlir.constant(16909060 : i32) : i32
    %3 = llvm.mlir.constant(5 : i8) : i8
    %4 = llvm.mlir.undef : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %6 = llvm.insertvalue %2, %5[1] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %8 = llvm.insertvalue %0, %7[3] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %9 = llvm.mlir.constant(4000 : i64) : i64
    %10 = llvm.mlir.constant(300 : i16) : i16
    %11 = llvm.mlir.constant(20 : i32) : i32
    %12 = llvm.mlir.constant(1 : i8) : i8
    %13 = llvm.mlir.undef : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %14 = llvm.insertvalue %12, %13[0] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %15 = llvm.insertvalue %11, %14[1] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %16 = llvm.insertvalue %10, %15[2] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %17 = llvm.insertvalue %9, %16[3] : !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %18 = llvm.mlir.undef : !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
    %19 = llvm.insertvalue %17, %18[0] : !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
    %20 = llvm.insertvalue %8, %19[1] : !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
    llvm.return %20 : !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%lu %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @total(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>}) -> i64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(3 : i32) : i32
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %5 = llvm.load %4 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %6 = llvm.sext %5 : i8 to i32
    %7 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %8 = llvm.load %7 {alignment = 1 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %9 = llvm.add %6, %8 : i32
    %10 = llvm.getelementptr inbounds|nuw %arg0[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %11 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i16
    %12 = llvm.zext %11 : i16 to i32
    %13 = llvm.add %9, %12 : i32
    %14 = llvm.zext %13 : i32 to i64
    %15 = llvm.getelementptr inbounds|nuw %arg0[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>
    %16 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i64
    %17 = llvm.add %14, %16 : i64
    llvm.return %17 : i64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @__const.main.v : !llvm.ptr
    %2 = llvm.mlir.constant(30 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(15 : i64) : i64
    %6 = llvm.mlir.constant(16 : i64) : i64
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.struct<"struct.record", packed (i8, i32, i16, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    "llvm.intr.memcpy"(%8, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %3, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %14 = llvm.load volatile %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %14, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %15 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %16 = llvm.sext %15 : i32 to i64
    %17 = llvm.getelementptr inbounds %8[%4, %16] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
    llvm.intr.lifetime.start %11 : !llvm.ptr
    "llvm.intr.memcpy"(%11, %17, %5) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %18 = llvm.call @total(%11) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.record", packed (i8, i32, i16, i64)>}) -> i64
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %19 = llvm.getelementptr inbounds %8[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.record", packed (i8, i32, i16, i64)>>
    llvm.store volatile %19, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr, !llvm.ptr
    %20 = llvm.load volatile %12 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> !llvm.ptr
    llvm.store %20, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %21 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> !llvm.ptr
    %22 = llvm.getelementptr inbounds %21[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %23 = llvm.load %22 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %24 = llvm.zext %23 : i8 to i32
    %25 = llvm.call @printf(%7, %18, %24) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i32) -> i32
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
