// Generated from long_double_calls.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%Lg\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @blend(%arg0: i32, %arg1: f80, %arg2: f64, %arg3: f80) -> f80 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(46 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(2.000000e+00 : f80) : f80
    %4 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.store %arg1, %5 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    llvm.store %arg2, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    llvm.store %arg3, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    %8 = llvm.call @putchar(%1) : (i32) -> i32
    %9 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %10 = llvm.icmp "ne" %9, %2 : i32
    llvm.cond_br %10, ^bb1, ^bb2
  ^bb1:
    %11 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %12 = llvm.sub %11, %0 overflow<nsw> : i32
    %13 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %14 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %15 = llvm.load %5 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %16 = llvm.call @blend(%12, %13, %14, %15) : (i32, f80, f64, f80) -> f80
    %17 = llvm.fmul %16, %3 : f80
    %18 = llvm.load %5 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %19 = llvm.fadd %17, %18 : f80
    llvm.br ^bb3(%19 : f80)
  ^bb2:
    %20 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %21 = llvm.fpext %20 : f64 to f80
    %22 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %23 = llvm.fsub %21, %22 : f80
    llvm.br ^bb3(%23 : f80)
  ^bb3(%24: f80):
    llvm.return %24 : f80
  }
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(10 : i32) : i32
    %3 = llvm.mlir.constant(9 : i32) : i32
    %4 = llvm.mlir.constant(1.500000e+00 : f80) : f80
    %5 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %6 = llvm.mlir.constant(-4.250000e+00 : f80) : f80
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.mlir.constant(1.000000e+00 : f80) : f80
    %9 = llvm.mlir.constant(3.000000e+00 : f80) : f80
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store %1, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %14 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.icmp "slt" %14, %2 : i32
    llvm.cond_br %15, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %16 = llvm.call @blend(%1, %8, %5, %9) : (i32, f80, f64, f80) -> f80
    llvm.br ^bb4
  ^bb4:
    %17 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %18 = llvm.add %17, %0 overflow<nsw> : i32
    llvm.store %18, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %3, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %19 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %19, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %20 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %21 = llvm.call @blend(%20, %4, %5, %6) : (i32, f80, f64, f80) -> f80
    %22 = llvm.call @printf(%7, %21) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f80) -> i32
    %23 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %23 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
