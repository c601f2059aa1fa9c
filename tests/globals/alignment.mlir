// Generated from alignment.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @pad(1 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @data("\01\00\00") {alignment = 256 : i64, dso_local}
  llvm.mlir.global external constant @fixed("\02\00") {alignment = 64 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str"("%lu %lu %lu\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global external @zeros(dense<0> : tensor<5xi8>) {alignment = 4096 : i64, dso_local} : !llvm.array<5 x i8>
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @data : !llvm.ptr
    %2 = llvm.ptrtoint %1 : !llvm.ptr to i64
    %3 = llvm.mlir.constant(256 : i64) : i64
    %4 = llvm.mlir.addressof @zeros : !llvm.ptr
    %5 = llvm.ptrtoint %4 : !llvm.ptr to i64
    %6 = llvm.mlir.constant(4096 : i64) : i64
    %7 = llvm.mlir.addressof @fixed : !llvm.ptr
    %8 = llvm.ptrtoint %7 : !llvm.ptr to i64
    %9 = llvm.mlir.constant(64 : i64) : i64
    %10 = llvm.mlir.addressof @".str" : !llvm.ptr
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %2, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %18 = llvm.load volatile %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %18, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %19 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %20 = llvm.urem %19, %3 : i64
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %5, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %21 = llvm.load volatile %14 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %21, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %22 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %23 = llvm.urem %22, %6 : i64
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store volatile %8, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %24 = llvm.load volatile %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %24, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %25 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %26 = llvm.urem %25, %9 : i64
    %27 = llvm.call @printf(%10, %20, %23, %26) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64) -> i32
    llvm.return %11 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
