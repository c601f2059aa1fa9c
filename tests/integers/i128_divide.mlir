// Generated from i128_divide.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "__int128", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%016lx%016lx\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: i128) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(64 : i128) : i128
    %2 = llvm.mlir.addressof @".str" : !llvm.ptr
    %3 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %4 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %5 = llvm.ashr %4, %1 : i128
    %6 = llvm.trunc %5 : i128 to i64
    %7 = llvm.load %3 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %8 = llvm.trunc %7 : i128 to i64
    %9 = llvm.call @printf(%2, %6, %8) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1512366075204170928967596825190072419 : i128) : i128
    %2 = llvm.mlir.constant(3541774862152233910272 : i128) : i128
    %3 = llvm.mlir.constant(10 : i128) : i128
    %4 = llvm.mlir.constant(0 : i128) : i128
    %5 = llvm.mlir.constant(1000003 : i128) : i128
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i128 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store volatile %1, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %13 = llvm.load volatile %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %13, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %14 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %14, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %2, %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %15 = llvm.load volatile %11 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %15, %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %16 = llvm.load %12 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    llvm.store %16, %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i128, !llvm.ptr
    %17 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %18 = llvm.sdiv %17, %3 : i128
    llvm.call @show(%18) : (i128) -> ()
    %19 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %20 = llvm.sub %4, %19 overflow<nsw> : i128
    %21 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %22 = llvm.sdiv %20, %21 : i128
    llvm.call @show(%22) : (i128) -> ()
    %23 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %24 = llvm.sub %4, %23 overflow<nsw> : i128
    %25 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %26 = llvm.srem %24, %25 : i128
    llvm.call @show(%26) : (i128) -> ()
    %27 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %28 = llvm.sub %4, %27 overflow<nsw> : i128
    %29 = llvm.udiv %28, %5 : i128
    llvm.call @show(%29) : (i128) -> ()
    %30 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %31 = llvm.sub %4, %30 overflow<nsw> : i128
    %32 = llvm.load %10 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i128
    %33 = llvm.urem %31, %32 : i128
    llvm.call @show(%33) : (i128) -> ()
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    llvm.return %6 : i32
  }
}
