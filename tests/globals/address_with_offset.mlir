// Generated from address_with_offset.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 short", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 int", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @record() {alignment = 4 : i64, dso_local} : !llvm.struct<"struct.anon", (i32, array<4 x i16>)> {
    %0 = llvm.mlir.constant(dense<[2, 3, 4, 5]> : tensor<4xi16>) : !llvm.array<4 x i16>
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.undef : !llvm.struct<"struct.anon", (i32, array<4 x i16>)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<"struct.anon", (i32, array<4 x i16>)>
    %4 = llvm.insertvalue %0, %3[1] : !llvm.struct<"struct.anon", (i32, array<4 x i16>)>
    llvm.return %4 : !llvm.struct<"struct.anon", (i32, array<4 x i16>)>
  }
  llvm.mlir.global external @v(dense<[6, 7, 8]> : tensor<3xi32>) {alignment = 4 : i64, dso_local} : !llvm.array<3 x i32>
  llvm.mlir.global external @inner() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.constant(8 : i64) : i64
    %1 = llvm.mlir.addressof @record : !llvm.ptr
    %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.return %2 : !llvm.ptr
  }
  llvm.mlir.global external @end() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.constant(12 : i64) : i64
    %1 = llvm.mlir.addressof @v : !llvm.ptr
    %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.return %2 : !llvm.ptr
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @inner : !llvm.ptr
    %1 = llvm.mlir.addressof @end : !llvm.ptr
    %2 = llvm.mlir.constant(-1 : i64) : i64
    %3 = llvm.mlir.addressof @v : !llvm.ptr
    %4 = llvm.ptrtoint %3 : !llvm.ptr to i64
    %5 = llvm.mlir.constant(4 : i64) : i64
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.load %0 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.load %8 {alignment = 2 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i16
    %10 = llvm.sext %9 : i16 to i32
    %11 = llvm.load %1 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %12 = llvm.getelementptr inbounds %11[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %13 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %14 = llvm.load %1 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.ptrtoint %14 : !llvm.ptr to i64
    %16 = llvm.sub %15, %4 : i64
    %17 = llvm.sdiv exact %16, %5 : i64
    %18 = llvm.call @printf(%6, %10, %13, %17) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i64) -> i32
    llvm.return %7 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
