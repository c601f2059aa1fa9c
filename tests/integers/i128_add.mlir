// Generated from i128_add.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%016lx%016lx\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: i128) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(64 : i128) : i128
    %2 = llvm.mlir.addressof @".str" : !llvm.ptr
    %3 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %4 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %5 = llvm.lshr %4, %1 : i128
    %6 = llvm.trunc %5 : i128 to i64
    %7 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %8 = llvm.trunc %7 : i128 to i64
    %9 = llvm.call @printf(%2, %6, %8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-1 : i64) : i64
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.mlir.constant(0 : i128) : i128
    %4 = llvm.mlir.constant(-1 : i128) : i128
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %1, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %12 = llvm.load volatile %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    llvm.store %12, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %13 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %14 = llvm.zext %13 : i64 to i128
    llvm.store %14, %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %2, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %15 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    llvm.store %15, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %16 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %17 = llvm.zext %16 : i64 to i128
    llvm.store %17, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %18 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %19 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %20 = llvm.add %18, %19 : i128
    llvm.call @show(%20) : (i128) -> ()
    %21 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %22 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %23 = llvm.sub %21, %22 : i128
    llvm.call @show(%23) : (i128) -> ()
    %24 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %25 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %26 = llvm.add %24, %25 : i128
    %27 = llvm.sub %3, %26 : i128
    llvm.call @show(%27) : (i128) -> ()
    %28 = llvm.load %6 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %29 = llvm.xor %28, %4 : i128
    %30 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %31 = llvm.xor %29, %30 : i128
    llvm.call @show(%31) : (i128) -> ()
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return %5 : i32
  }
}
