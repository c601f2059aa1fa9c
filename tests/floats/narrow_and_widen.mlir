// Generated from narrow_and_widen.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%a %a %a\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @through(%arg0: f64) -> f64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %2 = llvm.load %1 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %3 = llvm.fptrunc %2 : f64 to f32
    %4 = llvm.fpext %3 : f32 to f64
    llvm.return %4 : f64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1.0000000596046448 : f64) : f64
    %2 = llvm.mlir.constant(1.0000001788139343 : f64) : f64
    %3 = llvm.mlir.constant(1.000000e-01 : f64) : f64
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.store volatile %1, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %12 = llvm.load volatile %6 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %12, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    %13 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %14 = llvm.call @through(%13) : (f64) -> f64
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store volatile %2, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %15 = llvm.load volatile %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %15, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %16 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %17 = llvm.call @through(%16) : (f64) -> f64
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %3, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %18 = llvm.load volatile %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %18, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %19 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %20 = llvm.call @through(%19) : (f64) -> f64
    %21 = llvm.call @printf(%4, %14, %17, %20) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64) -> i32
    llvm.return %5 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
