// Generated from from_signed.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %.1f %.1f %.1f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-5 : i8) : i8
    %2 = llvm.mlir.constant(-300 : i16) : i16
    %3 = llvm.mlir.constant(16777217 : i32) : i32
    %4 = llvm.mlir.constant(-9007199254740993 : i64) : i64
    %5 = llvm.mlir.constant(4611686293305294849 : i64) : i64
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i16 {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store volatile %1, %8 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %18 = llvm.load volatile %8 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    llvm.store %18, %9 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %19 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %20 = llvm.sitofp %19 : i8 to f64
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %2, %10 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : i16, !llvm.ptr
    %21 = llvm.load volatile %10 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    llvm.store %21, %11 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : i16, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %22 = llvm.load %11 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    %23 = llvm.sitofp %22 : i16 to f32
    %24 = llvm.fpext %23 : f32 to f64
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %3, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %25 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %25, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %26 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %27 = llvm.sitofp %26 : i32 to f32
    %28 = llvm.fpext %27 : f32 to f64
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store volatile %4, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %29 = llvm.load volatile %14 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    llvm.store %29, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %30 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %31 = llvm.sitofp %30 : i64 to f64
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store volatile %5, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %32 = llvm.load volatile %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    llvm.store %32, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %33 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %34 = llvm.sitofp %33 : i64 to f32
    %35 = llvm.fpext %34 : f32 to f64
    %36 = llvm.call @printf(%6, %20, %24, %28, %31, %35) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64) -> i32
    llvm.return %7 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
