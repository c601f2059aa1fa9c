// Generated from interleaved_classes.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc5, 0>}>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %d %g %ld %s %g %c\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("five\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: f64, %arg1: i32, %arg2: f32, %arg3: i64, %arg4: !llvm.ptr, %arg5: f64, %arg6: i8 {llvm.signext}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @".str" : !llvm.ptr
    %2 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.store %arg1, %3 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.store %arg2, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    llvm.store %arg3, %5 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : i64, !llvm.ptr
    llvm.store %arg4, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg5, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.store %arg6, %8 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %9 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %10 = llvm.load %3 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %11 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    %12 = llvm.fpext %11 : f32 to f64
    %13 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    %14 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> !llvm.ptr
    %15 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %16 = llvm.load %8 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %17 = llvm.sext %16 : i8 to i32
    %18 = llvm.call @printf(%1, %9, %10, %12, %13, %14, %15, %17) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, i32, f64, i64, !llvm.ptr, f64, i32) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.500000e+00 : f64) : f64
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(3.500000e+00 : f32) : f32
    %4 = llvm.mlir.constant(4 : i64) : i64
    %5 = llvm.mlir.constant(6.500000e+00 : f64) : f64
    %6 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %7 = llvm.mlir.constant(55 : i8) : i8
    %8 = llvm.mlir.constant(0 : i32) : i32
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %1, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    %19 = llvm.load volatile %9 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.store %19, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %20 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %2, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %21 = llvm.load volatile %11 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %21, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %22 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %3, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    %23 = llvm.load volatile %13 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    llvm.store %23, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %24 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f32
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %4, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : i64, !llvm.ptr
    %25 = llvm.load volatile %15 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    llvm.store %25, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %26 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %5, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    %27 = llvm.load volatile %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.store %27, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %28 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.call @show(%20, %22, %24, %26, %6, %28, %7) : (f64, i32, f32, i64, !llvm.ptr, f64, i8 {llvm.signext}) -> ()
    llvm.return %8 : i32
  }
}
