// Generated from scalar_initialisers.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "_Bool", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
#tbaa_tag7 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc7, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @a(-1 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @b(-536 : i16) {alignment = 2 : i64, dso_local} : i16
  llvm.mlir.global external @c(-70000 : i32) {alignment = 4 : i64, dso_local} : i32
  llvm.mlir.global external @d(-81985529216486896 : i64) {alignment = 8 : i64, dso_local} : i64
  llvm.mlir.global external @e(1.500000e+00 : f32) {alignment = 4 : i64, dso_local} : f32
  llvm.mlir.global external @f(-2.000000e+100 : f64) {alignment = 8 : i64, dso_local} : f64
  llvm.mlir.global external @g(1 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @h(-55340232221128654848 : i128) {alignment = 16 : i64, dso_local} : i128
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %lx %g %g %d %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @a : !llvm.ptr
    %1 = llvm.mlir.addressof @b : !llvm.ptr
    %2 = llvm.mlir.addressof @c : !llvm.ptr
    %3 = llvm.mlir.addressof @d : !llvm.ptr
    %4 = llvm.mlir.addressof @e : !llvm.ptr
    %5 = llvm.mlir.addressof @f : !llvm.ptr
    %6 = llvm.mlir.addressof @g : !llvm.ptr
    %7 = llvm.mlir.addressof @h : !llvm.ptr
    %8 = llvm.mlir.constant(64 : i128) : i128
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.mlir.constant(0 : i32) : i32
    %11 = llvm.load %0 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %12 = llvm.sext %11 : i8 to i32
    %13 = llvm.load %1 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    %14 = llvm.zext %13 : i16 to i32
    %15 = llvm.load %2 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %16 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %17 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> f32
    %18 = llvm.fpext %17 : f32 to f64
    %19 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> f64
    %20 = llvm.load %6 {alignment = 1 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> i8
    %21 = llvm.trunc %20 : i8 to i1
    %22 = llvm.zext %21 : i1 to i32
    %23 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag7]} : !llvm.ptr -> i128
    %24 = llvm.ashr %23, %8 : i128
    %25 = llvm.trunc %24 : i128 to i64
    %26 = llvm.call @printf(%9, %12, %14, %15, %16, %18, %19, %22, %25) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i64, f64, f64, i32, i64) -> i32
    llvm.return %10 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
