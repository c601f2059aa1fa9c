// Generated from nan_branches.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @show(%arg0: f64, %arg1: f64) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(60 : i32) : i32
    %2 = llvm.mlir.constant(108 : i32) : i32
    %3 = llvm.mlir.constant(61 : i32) : i32
    %4 = llvm.mlir.constant(33 : i32) : i32
    %5 = llvm.mlir.constant(110 : i32) : i32
    %6 = llvm.mlir.constant(62 : i32) : i32
    %7 = llvm.mlir.constant(63 : i32) : i32
    %8 = llvm.mlir.constant(10 : i32) : i32
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.store %arg1, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %11 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %12 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %13 = llvm.fcmp "olt" %11, %12 : f64
    llvm.cond_br %13, ^bb1, ^bb2
  ^bb1:
    %14 = llvm.call @putchar(%1) : (i32) -> i32
    llvm.br ^bb2
  ^bb2:
    %15 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %16 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %17 = llvm.fcmp "ole" %15, %16 : f64
    llvm.cond_br %17, ^bb3, ^bb4
  ^bb3:
    %18 = llvm.call @putchar(%2) : (i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %19 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %20 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %21 = llvm.fcmp "oeq" %19, %20 : f64
    llvm.cond_br %21, ^bb5, ^bb6
  ^bb5:
    %22 = llvm.call @putchar(%3) : (i32) -> i32
    llvm.br ^bb6
  ^bb6:
    %23 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %24 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %25 = llvm.fcmp "une" %23, %24 : f64
    llvm.cond_br %25, ^bb7, ^bb8
  ^bb7:
    %26 = llvm.call @putchar(%4) : (i32) -> i32
    llvm.br ^bb8
  ^bb8:
    %27 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %28 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %29 = llvm.fcmp "oge" %27, %28 : f64
    llvm.cond_br %29, ^bb10, ^bb9
  ^bb9:
    %30 = llvm.call @putchar(%5) : (i32) -> i32
    llvm.br ^bb10
  ^bb10:
    %31 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %32 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %33 = llvm.fcmp "ogt" %31, %32 : f64
    llvm.cond_br %33, ^bb11, ^bb12
  ^bb11:
    %34 = llvm.call @putchar(%6) : (i32) -> i32
    llvm.br ^bb12
  ^bb12:
    %35 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %36 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %37 = llvm.fcmp "une" %35, %36 : f64
    llvm.cond_br %37, ^bb13, ^bb14
  ^bb13:
    %38 = llvm.call @putchar(%7) : (i32) -> i32
    llvm.br ^bb14
  ^bb14:
    %39 = llvm.call @putchar(%8) : (i32) -> i32
    llvm.return
  }
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %2 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %4 = llvm.mlir.constant(0 : i32) : i32
    %5 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %5 : !llvm.ptr
    llvm.store volatile %1, %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %13 = llvm.load volatile %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %13, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %5 : !llvm.ptr
    %14 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%14, %2) : (f64, f64) -> ()
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %2, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %15 = llvm.load volatile %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %15, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %16 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%16, %1) : (f64, f64) -> ()
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %2, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %17 = llvm.load volatile %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %17, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %18 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%18, %2) : (f64, f64) -> ()
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %3, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %19 = llvm.load volatile %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %19, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %20 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%20, %2) : (f64, f64) -> ()
    llvm.return %4 : i32
  }
}
