// Generated from wider_than_registers.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %3 = llvm.mlir.constant(dense<0.000000e+00> : vector<16xf32>) : vector<16xf32>
    %4 = llvm.mlir.constant(16 : i32) : i32
    %5 = llvm.mlir.constant(5 : i32) : i32
    %6 = llvm.mlir.constant(8 : i32) : i32
    %7 = llvm.mlir.constant(15 : i32) : i32
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.mlir.constant(dense<2.000000e+00> : vector<16xf32>) : vector<16xf32>
    %10 = llvm.mlir.constant(-1 : i32) : i32
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x vector<16xf32> {alignment = 64 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x vector<16xf32> {alignment = 64 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %11 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %3, %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : vector<16xf32>, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %20 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %21 = llvm.icmp "slt" %20, %4 : i32
    llvm.cond_br %21, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %22 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %23 = llvm.sitofp %22 : i32 to f32
    %24 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %25 = llvm.load %12 {alignment = 64 : i64} : !llvm.ptr -> vector<16xf32>
    %26 = llvm.insertelement %23, %25[%24 : i32] : vector<16xf32>
    llvm.store %26, %12 {alignment = 64 : i64} : vector<16xf32>, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %27 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %28 = llvm.add %27, %0 overflow<nsw> : i32
    llvm.store %28, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store volatile %5, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %29 = llvm.load volatile %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %29, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %30 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %30, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %31 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %32 = llvm.icmp "ne" %31, %1 : i32
    llvm.cond_br %32, ^bb8, ^bb7
  ^bb7:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb10
  ^bb8:
    %33 = llvm.load %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xf32>
    %34 = llvm.fmul %33, %9 : vector<16xf32>
    %35 = llvm.load %12 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xf32>
    %36 = llvm.fadd %34, %35 : vector<16xf32>
    llvm.store %36, %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : vector<16xf32>, !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %37 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %38 = llvm.add %37, %10 overflow<nsw> : i32
    llvm.store %38, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6 {loop_annotation = #loop_annotation}
  ^bb10:
    %39 = llvm.load %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xf32>
    %40 = llvm.extractelement %39[%0 : i32] : vector<16xf32>
    %41 = llvm.fpext %40 : f32 to f64
    %42 = llvm.load %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xf32>
    %43 = llvm.extractelement %42[%6 : i32] : vector<16xf32>
    %44 = llvm.fpext %43 : f32 to f64
    %45 = llvm.load %13 {alignment = 64 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xf32>
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store volatile %7, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %46 = llvm.load volatile %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %46, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    %47 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %48 = llvm.extractelement %45[%47 : i32] : vector<16xf32>
    %49 = llvm.fpext %48 : f32 to f64
    %50 = llvm.call @printf(%8, %41, %44, %49) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %51 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %51 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
