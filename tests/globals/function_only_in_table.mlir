// Generated from function_only_in_table.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @table() {alignment = 16 : i64, dso_local} : !llvm.array<3 x ptr> {
    %0 = llvm.mlir.addressof @square : !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.ptr
    %2 = llvm.mlir.addressof @negate : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.array<3 x ptr>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.array<3 x ptr>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.array<3 x ptr>
    %6 = llvm.insertvalue %0, %5[2] : !llvm.array<3 x ptr>
    llvm.return %6 : !llvm.array<3 x ptr>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func internal @negate(%arg0: i32) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %3 = llvm.load %2 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %4 = llvm.sub %1, %3 overflow<nsw> : i32
    llvm.return %4 : i32
  }
  llvm.func internal @square(%arg0: i32) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %2 = llvm.load %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %3 = llvm.load %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %4 = llvm.mul %2, %3 overflow<nsw> : i32
    llvm.return %4 : i32
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @table : !llvm.ptr
    %1 = llvm.mlir.constant(4 : i32) : i32
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.getelementptr inbounds %0[%3, %2] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x ptr>
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.mlir.constant(true) : i1
    %7 = llvm.mlir.constant(2 : i64) : i64
    %8 = llvm.getelementptr inbounds %0[%3, %7] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x ptr>
    %9 = llvm.mlir.constant(5 : i32) : i32
    %10 = llvm.mlir.addressof @".str" : !llvm.ptr
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.load %0 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %13 = llvm.call %12(%1) : !llvm.ptr, (i32) -> i32
    %14 = llvm.load %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.icmp "ne" %14, %5 : !llvm.ptr
    %16 = llvm.xor %15, %6 : i1
    %17 = llvm.zext %16 : i1 to i32
    %18 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.call %18(%9) : !llvm.ptr, (i32) -> i32
    %20 = llvm.call @printf(%10, %13, %17, %19) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.return %11 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
