// Generated from unsigned_wraparound.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%u %u %u %lu %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(200 : i32) : i32
    %2 = llvm.mlir.constant(65000 : i32) : i32
    %3 = llvm.mlir.constant(-294967296 : i32) : i32
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(100 : i32) : i32
    %6 = llvm.mlir.constant(3 : i32) : i32
    %7 = llvm.mlir.constant(2 : i64) : i64
    %8 = llvm.mlir.constant(600000000 : i32) : i32
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.mlir.constant(0 : i32) : i32
    %11 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %1, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %23 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %23, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %24 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %25 = llvm.trunc %24 : i32 to i8
    llvm.store %25, %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %2, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %26 = llvm.load volatile %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %26, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %27 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %28 = llvm.trunc %27 : i32 to i16
    llvm.store %28, %14 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : i16, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store volatile %3, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %29 = llvm.load volatile %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %29, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    %30 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %30, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    llvm.intr.lifetime.start %21 : !llvm.ptr
    llvm.store volatile %4, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %31 = llvm.load volatile %21 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    llvm.store %31, %22 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %21 : !llvm.ptr
    %32 = llvm.load %22 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    llvm.store %32, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %33 = llvm.load %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %34 = llvm.zext %33 : i8 to i32
    %35 = llvm.add %34, %5 overflow<nsw> : i32
    %36 = llvm.trunc %35 : i32 to i8
    llvm.store %36, %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %37 = llvm.load %14 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i16
    %38 = llvm.zext %37 : i16 to i32
    %39 = llvm.mul %38, %6 overflow<nsw> : i32
    %40 = llvm.trunc %39 : i32 to i16
    llvm.store %40, %14 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : i16, !llvm.ptr
    %41 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %42 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %43 = llvm.add %42, %41 : i32
    llvm.store %43, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %44 = llvm.load %20 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %45 = llvm.sub %44, %7 : i64
    llvm.store %45, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %46 = llvm.load %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %47 = llvm.zext %46 : i8 to i32
    %48 = llvm.load %14 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i16
    %49 = llvm.zext %48 : i16 to i32
    %50 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %51 = llvm.load %20 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %52 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %53 = llvm.add %52, %8 : i32
    %54 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %55 = llvm.icmp "ult" %53, %54 : i32
    %56 = llvm.zext %55 : i1 to i32
    %57 = llvm.call @printf(%9, %47, %49, %50, %51, %56) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i64, i32) -> i32
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.return %10 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
