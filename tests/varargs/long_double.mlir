// Generated from long_double.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @last(%arg0: i32, ...) -> f64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(-1 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(15 : i32) : i32
    %6 = llvm.mlir.constant(-16 : i64) : i64
    %7 = llvm.mlir.constant(16 : i32) : i32
    %8 = llvm.mlir.constant(40 : i32) : i32
    %9 = llvm.mlir.constant(8 : i32) : i32
    %10 = llvm.mlir.constant(3 : i32) : i32
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    %15 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vastart %15 : !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %1, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %16 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %17 = llvm.add %16, %2 overflow<nsw> : i32
    llvm.store %17, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %18 = llvm.icmp "ne" %16, %3 : i32
    llvm.cond_br %18, ^bb2, ^bb6
  ^bb2:
    %19 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %20 = llvm.getelementptr inbounds|nuw %19[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %21 = llvm.load %20 {alignment = 16 : i64} : !llvm.ptr -> i32
    %22 = llvm.icmp "ule" %21, %8 : i32
    llvm.cond_br %22, ^bb3, ^bb4
  ^bb3:
    %23 = llvm.getelementptr inbounds|nuw %19[%3, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %24 = llvm.load %23 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %25 = llvm.getelementptr %24[%21] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %26 = llvm.add %21, %9 : i32
    llvm.store %26, %20 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb5(%25 : !llvm.ptr)
  ^bb4:
    %27 = llvm.getelementptr inbounds|nuw %19[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %28 = llvm.load %27 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %29 = llvm.getelementptr %28[%9] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %29, %27 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb5(%28 : !llvm.ptr)
  ^bb5(%30: !llvm.ptr):
    %31 = llvm.load %30 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.sext %31 : i32 to i64
    %33 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %34 = llvm.add %33, %32 overflow<nsw> : i64
    llvm.store %34, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb6:
    llvm.intr.lifetime.start %14 : !llvm.ptr
    %35 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %36 = llvm.getelementptr inbounds|nuw %35[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %37 = llvm.load %36 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %38 = llvm.getelementptr inbounds %37[%5] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %39 = llvm.intr.ptrmask %38, %6 : (!llvm.ptr, i64) -> !llvm.ptr
    %40 = llvm.getelementptr %39[%7] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %40, %36 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %41 = llvm.load %39 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f80
    llvm.store %41, %14 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : f80, !llvm.ptr
    %42 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %43 = llvm.getelementptr inbounds|nuw %42[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %44 = llvm.load %43 {alignment = 16 : i64} : !llvm.ptr -> i32
    %45 = llvm.icmp "ule" %44, %8 : i32
    llvm.cond_br %45, ^bb7, ^bb8
  ^bb7:
    %46 = llvm.getelementptr inbounds|nuw %42[%3, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %47 = llvm.load %46 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %48 = llvm.getelementptr %47[%44] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %49 = llvm.add %44, %9 : i32
    llvm.store %49, %43 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb9(%48 : !llvm.ptr)
  ^bb8:
    %50 = llvm.getelementptr inbounds|nuw %42[%3, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %51 = llvm.load %50 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %52 = llvm.getelementptr %51[%9] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %52, %50 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb9(%51 : !llvm.ptr)
  ^bb9(%53: !llvm.ptr):
    %54 = llvm.load %53 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %55 = llvm.sext %54 : i32 to i64
    %56 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %57 = llvm.add %56, %55 overflow<nsw> : i64
    llvm.store %57, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %58 = llvm.getelementptr inbounds %12[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %58 : !llvm.ptr
    %59 = llvm.load %14 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f80
    %60 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %61 = llvm.sitofp %60 : i64 to f80
    %62 = llvm.fmul %59, %61 : f80
    %63 = llvm.fptrunc %62 : f80 to f64
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.return %63 : f64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1.500000e+00 : f80) : f80
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(6 : i32) : i32
    %4 = llvm.mlir.constant(1 : i32) : i32
    %5 = llvm.mlir.constant(2.500000e+00 : f80) : f80
    %6 = llvm.mlir.constant(4 : i32) : i32
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.call @last(%0, %1, %2) vararg(!llvm.func<f64 (i32, ...)>) : (i32, f80, i32) -> f64
    %9 = llvm.call @last(%3, %4, %4, %4, %4, %4, %4, %5, %6) vararg(!llvm.func<f64 (i32, ...)>) : (i32, i32, i32, i32, i32, i32, i32, f80, i32) -> f64
    %10 = llvm.call @printf(%7, %8, %9) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64) -> i32
    llvm.return %0 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
