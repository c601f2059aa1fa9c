// Generated from classify.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d%d%d%d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: f64) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(0x7FF0000000000000 : f64) : f64
    %5 = llvm.mlir.constant(2.2250738585072014E-308 : f64) : f64
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(3 : i32) : i32
    %8 = llvm.mlir.constant(0 : i64) : i64
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %11 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %12 = llvm.fcmp "oeq" %11, %1 : f64
    llvm.cond_br %12, ^bb1(%2 : i32), ^bb2
  ^bb1(%13: i32):
    %14 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %15 = "llvm.intr.is.fpclass"(%14) <{bit = 3 : i32}> : (f64) -> i1
    %16 = llvm.zext %15 : i1 to i32
    %17 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %18 = "llvm.intr.is.fpclass"(%17) <{bit = 516 : i32}> : (f64) -> i1
    %19 = llvm.zext %18 : i1 to i32
    %20 = llvm.icmp "ne" %19, %3 : i32
    %21 = llvm.zext %20 : i1 to i32
    %22 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %23 = "llvm.intr.is.fpclass"(%22) <{bit = 504 : i32}> : (f64) -> i1
    %24 = llvm.zext %23 : i1 to i32
    %25 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %26 = llvm.fptrunc %25 : f64 to f32
    %27 = "llvm.intr.is.fpclass"(%26) <{bit = 264 : i32}> : (f32) -> i1
    %28 = llvm.zext %27 : i1 to i32
    %29 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    %30 = llvm.bitcast %29 : f64 to i64
    %31 = llvm.icmp "slt" %30, %8 : i64
    %32 = llvm.zext %31 : i1 to i32
    %33 = llvm.icmp "ne" %32, %3 : i32
    %34 = llvm.zext %33 : i1 to i32
    %35 = llvm.call @printf(%9, %13, %16, %21, %24, %28, %34) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32, i32) -> i32
    llvm.return
  ^bb2:
    %36 = llvm.fcmp "uno" %11, %11 : f64
    llvm.cond_br %36, ^bb1(%3 : i32), ^bb3
  ^bb3:
    %37 = llvm.intr.fabs(%11) : (f64) -> f64
    %38 = llvm.fcmp "oeq" %37, %4 : f64
    llvm.cond_br %38, ^bb1(%0 : i32), ^bb4
  ^bb4:
    %39 = llvm.fcmp "uge" %37, %5 : f64
    %40 = llvm.select %39, %6, %7 : i1, i32
    llvm.br ^bb1(%40 : i32)
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(48 : i64) : i64
    %4 = llvm.mlir.constant(0x7FF8000000000000 : f64) : f64
    %5 = llvm.mlir.constant(0xFFF0000000000000 : f64) : f64
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(1.000000e+00 : f64) : f64
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(9.9999999999999992E-41 : f64) : f64
    %10 = llvm.mlir.constant(4 : i32) : i32
    %11 = llvm.mlir.constant(1.000000e-310 : f64) : f64
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.mlir.constant(-0.000000e+00 : f64) : f64
    %14 = llvm.mlir.constant(6 : i32) : i32
    %15 = llvm.mlir.constant(0 : i64) : i64
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.array<6 x f64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %16 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    "llvm.intr.memset"(%17, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %21 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %4, %21 {alignment = 16 : i64} : f64, !llvm.ptr
    %22 = llvm.getelementptr inbounds %17[%1, %0] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %5, %22 {alignment = 8 : i64} : f64, !llvm.ptr
    %23 = llvm.getelementptr inbounds %17[%1, %6] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %7, %23 {alignment = 16 : i64} : f64, !llvm.ptr
    %24 = llvm.getelementptr inbounds %17[%1, %8] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %9, %24 {alignment = 8 : i64} : f64, !llvm.ptr
    %25 = llvm.getelementptr inbounds %17[%1, %10] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %11, %25 {alignment = 16 : i64} : f64, !llvm.ptr
    %26 = llvm.getelementptr inbounds %17[%1, %12] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x f64>
    llvm.store %13, %26 {alignment = 8 : i64} : f64, !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store %1, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %27 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %28 = llvm.icmp "slt" %27, %14 : i32
    llvm.cond_br %28, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %19 : !llvm.ptr
    %29 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %30 = llvm.sext %29 : i32 to i64
    %31 = llvm.getelementptr inbounds %17[%15, %30] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<6 x f64>
    %32 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store volatile %32, %19 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    %33 = llvm.load volatile %19 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.store %33, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    %34 = llvm.load %20 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> f64
    llvm.call @show(%34) : (f64) -> ()
    llvm.br ^bb4
  ^bb4:
    %35 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %36 = llvm.add %35, %0 overflow<nsw> : i32
    llvm.store %36, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %37 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %37 : i32
  }
}
