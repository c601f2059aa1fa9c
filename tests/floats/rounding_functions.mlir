// Generated from rounding_functions.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.0f %.0f %.0f %.0f %.0f\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: f64) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @".str" : !llvm.ptr
    %2 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %3 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %4 = llvm.intr.floor(%3) : (f64) -> f64
    %5 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %6 = llvm.intr.ceil(%5) : (f64) -> f64
    %7 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %8 = llvm.intr.trunc(%7) : (f64) -> f64
    %9 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %10 = llvm.intr.round(%9) : (f64) -> f64
    %11 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %12 = llvm.intr.rint(%11) : (f64) -> f64
    %13 = llvm.call @printf(%1, %4, %6, %8, %10, %12) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(40 : i64) : i64
    %4 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %5 = llvm.mlir.constant(-2.500000e+00 : f64) : f64
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(-3.000000e-01 : f64) : f64
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(0.49999999999999994 : f64) : f64
    %10 = llvm.mlir.constant(4 : i32) : i32
    %11 = llvm.mlir.constant(0x4330000000000001 : f64) : f64
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.mlir.constant(0 : i64) : i64
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.array<5 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    "llvm.intr.memset"(%15, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %19 = llvm.getelementptr inbounds %15[%1, %1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<5 x f64>
    llvm.store %4, %19 {alignment = 16 : i64} : f64, !llvm.ptr
    %20 = llvm.getelementptr inbounds %15[%1, %0] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<5 x f64>
    llvm.store %5, %20 {alignment = 8 : i64} : f64, !llvm.ptr
    %21 = llvm.getelementptr inbounds %15[%1, %6] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<5 x f64>
    llvm.store %7, %21 {alignment = 16 : i64} : f64, !llvm.ptr
    %22 = llvm.getelementptr inbounds %15[%1, %8] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<5 x f64>
    llvm.store %9, %22 {alignment = 8 : i64} : f64, !llvm.ptr
    %23 = llvm.getelementptr inbounds %15[%1, %10] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<5 x f64>
    llvm.store %11, %23 {alignment = 16 : i64} : f64, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store %1, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %24 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %25 = llvm.icmp "slt" %24, %12 : i32
    llvm.cond_br %25, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %17 : !llvm.ptr
    %26 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %27 = llvm.sext %26 : i32 to i64
    %28 = llvm.getelementptr inbounds %15[%13, %27] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x f64>
    %29 = llvm.load %28 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store volatile %29, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %30 = llvm.load volatile %17 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %30, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %31 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%31) : (f64) -> ()
    llvm.br ^bb4
  ^bb4:
    %32 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %33 = llvm.add %32, %0 overflow<nsw> : i32
    llvm.store %33, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %34 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %34 : i32
  }
}
