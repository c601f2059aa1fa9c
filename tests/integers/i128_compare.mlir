// Generated from i128_compare.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d%d%d%d%d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: i128, %arg1: i128) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @".str" : !llvm.ptr
    %2 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.store %arg1, %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %4 = llvm.load %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %5 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %6 = llvm.icmp "slt" %4, %5 : i128
    %7 = llvm.zext %6 : i1 to i32
    %8 = llvm.load %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %9 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %10 = llvm.icmp "sge" %8, %9 : i128
    %11 = llvm.zext %10 : i1 to i32
    %12 = llvm.load %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %13 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %14 = llvm.icmp "eq" %12, %13 : i128
    %15 = llvm.zext %14 : i1 to i32
    %16 = llvm.load %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %17 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %18 = llvm.icmp "ult" %16, %17 : i128
    %19 = llvm.zext %18 : i1 to i32
    %20 = llvm.load %2 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %21 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %22 = llvm.icmp "ugt" %20, %21 : i128
    %23 = llvm.zext %22 : i1 to i32
    %24 = llvm.call @printf(%1, %7, %11, %15, %19, %23) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(18446744073709551616 : i128) : i128
    %2 = llvm.mlir.constant(1 : i128) : i128
    %3 = llvm.mlir.constant(0 : i128) : i128
    %4 = llvm.mlir.constant(9223372036854775808 : i128) : i128
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %9 = llvm.load volatile %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %9, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %10 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %10, %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %11 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %12 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %13 = llvm.sub %12, %2 overflow<nsw> : i128
    llvm.call @show(%11, %13) : (i128, i128) -> ()
    %14 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %15 = llvm.sub %3, %14 overflow<nsw> : i128
    llvm.call @show(%15, %2) : (i128, i128) -> ()
    %16 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %17 = llvm.add %16, %2 overflow<nsw> : i128
    %18 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %19 = llvm.add %18, %4 overflow<nsw> : i128
    llvm.call @show(%17, %19) : (i128, i128) -> ()
    %20 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %21 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.call @show(%20, %21) : (i128, i128) -> ()
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
}
