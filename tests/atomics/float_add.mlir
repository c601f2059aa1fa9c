// Generated from float_add.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @total(1.500000e+00 : f64) {alignment = 8 : i64, dso_local} : f64
  llvm.mlir.global external @part(8.000000e+00 : f32) {alignment = 4 : i64, dso_local} : f32
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2.250000e+00 : f64) : f64
    %3 = llvm.mlir.addressof @total : !llvm.ptr
    %4 = llvm.mlir.addressof @part : !llvm.ptr
    %5 = llvm.mlir.constant(4.000000e+00 : f32) : f32
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store volatile %2, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    %10 = llvm.load volatile %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    llvm.store %10, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %11 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %12 = llvm.load %3 atomic seq_cst {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.br ^bb1(%12 : f64)
  ^bb1(%13: f64):
    %14 = llvm.fadd %13, %11 : f64
    %15 = llvm.bitcast %13 : f64 to i64
    %16 = llvm.bitcast %14 : f64 to i64
    %17 = llvm.cmpxchg %3, %15, %16 seq_cst seq_cst {alignment = 8 : i64} : !llvm.ptr, i64
    %18 = llvm.extractvalue %17[0] : !llvm.struct<(i64, i1)>
    %19 = llvm.extractvalue %17[1] : !llvm.struct<(i64, i1)>
    %20 = llvm.bitcast %18 : i64 to f64
    llvm.cond_br %19, ^bb2, ^bb1(%20 : f64)
  ^bb2:
    %21 = llvm.load %4 atomic seq_cst {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f32
    llvm.br ^bb3(%21 : f32)
  ^bb3(%22: f32):
    %23 = llvm.fdiv %22, %5 : f32
    %24 = llvm.bitcast %22 : f32 to i32
    %25 = llvm.bitcast %23 : f32 to i32
    %26 = llvm.cmpxchg %4, %24, %25 seq_cst seq_cst {alignment = 4 : i64} : !llvm.ptr, i32
    %27 = llvm.extractvalue %26[0] : !llvm.struct<(i32, i1)>
    %28 = llvm.extractvalue %26[1] : !llvm.struct<(i32, i1)>
    %29 = llvm.bitcast %27 : i32 to f32
    llvm.cond_br %28, ^bb4, ^bb3(%29 : f32)
  ^bb4:
    %30 = llvm.load %3 atomic seq_cst {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %31 = llvm.load %4 atomic seq_cst {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f32
    %32 = llvm.call @printf(%6, %30, %31) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f32) -> i32
    %33 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %33 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
