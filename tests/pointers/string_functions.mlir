// Generated from string_functions.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("path/to\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("/file.c\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("%zu %s %s %d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("path\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.4"("patio\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("pb\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.addressof @".str" : !llvm.ptr
    %3 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %4 = llvm.mlir.constant(47 : i32) : i32
    %5 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %10 = llvm.mlir.constant(2 : i64) : i64
    %11 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.array<32 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %15 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    %16 = llvm.load volatile %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    llvm.store %16, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %17 = llvm.load %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %18 = llvm.call @strcpy(%15, %17) {no_unwind} : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %19 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %20 = llvm.call @strcat(%19, %3) {no_unwind} : (!llvm.ptr, !llvm.ptr) -> !llvm.ptr
    %21 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %22 = llvm.call @strlen(%21) {no_unwind} : (!llvm.ptr) -> i64
    %23 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %24 = llvm.call @strchr(%23, %4) {no_unwind} : (!llvm.ptr, i32) -> !llvm.ptr
    %25 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %26 = llvm.call @strrchr(%25, %4) {no_unwind} : (!llvm.ptr, i32) -> !llvm.ptr
    %27 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %28 = llvm.call @strcmp(%27, %5) {no_unwind} : (!llvm.ptr, !llvm.ptr) -> i32
    %29 = llvm.icmp "sgt" %28, %6 : i32
    %30 = llvm.zext %29 : i1 to i32
    %31 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %32 = llvm.call @strncmp(%31, %7, %8) {no_unwind} : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %33 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<32 x i8>
    %34 = llvm.call @memcmp(%33, %9, %10) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    %35 = llvm.icmp "slt" %34, %6 : i32
    %36 = llvm.zext %35 : i1 to i32
    %37 = llvm.call @printf(%11, %22, %24, %26, %30, %32, %36) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.return %6 : i32
  }
  llvm.func @strcpy(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
  llvm.func @strcat(!llvm.ptr, !llvm.ptr) -> !llvm.ptr attributes {no_unwind}
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @strlen(!llvm.ptr) -> i64 attributes {no_unwind}
  llvm.func @strchr(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
  llvm.func @strrchr(!llvm.ptr, i32) -> !llvm.ptr attributes {no_unwind}
  llvm.func @strcmp(!llvm.ptr, !llvm.ptr) -> i32 attributes {no_unwind}
  llvm.func @strncmp(!llvm.ptr, !llvm.ptr, i64) -> i32 attributes {no_unwind}
  llvm.func @memcmp(!llvm.ptr, !llvm.ptr, i64) -> i32
}
