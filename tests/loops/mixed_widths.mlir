// Generated from mixed_widths.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @a(dense<0> : tensor<45xi8>) {alignment = 16 : i64, dso_local} : !llvm.array<45 x i8>
  llvm.mlir.global external @b(dense<0> : tensor<45xi16>) {alignment = 16 : i64, dso_local} : !llvm.array<45 x i16>
  llvm.mlir.global external @c(dense<0> : tensor<45xi64>) {alignment = 16 : i64, dso_local} : !llvm.array<45 x i64>
  llvm.mlir.global private unnamed_addr constant @".str"("%ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(45 : i32) : i32
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.addressof @c : !llvm.ptr
    %6 = llvm.mlir.addressof @a : !llvm.ptr
    %7 = llvm.mlir.addressof @b : !llvm.ptr
    %8 = llvm.mlir.constant(37 : i32) : i32
    %9 = llvm.mlir.constant(-1501 : i32) : i32
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store volatile %2, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %18 = llvm.load volatile %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %18, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %19 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %19, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %20 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %21 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %22 = llvm.icmp "slt" %20, %21 : i32
    llvm.cond_br %22, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %23 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %24 = llvm.mul %23, %8 overflow<nsw> : i32
    %25 = llvm.trunc %24 : i32 to i8
    %26 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %27 = llvm.sext %26 : i32 to i64
    %28 = llvm.getelementptr inbounds %6[%3, %27] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i8>
    llvm.store %25, %28 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %29 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %30 = llvm.mul %29, %9 overflow<nsw> : i32
    %31 = llvm.trunc %30 : i32 to i16
    %32 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %33 = llvm.sext %32 : i32 to i64
    %34 = llvm.getelementptr inbounds %7[%3, %33] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i16>
    llvm.store %31, %34 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : i16, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %35 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %36 = llvm.add %35, %0 overflow<nsw> : i32
    llvm.store %36, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store %1, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %37 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %38 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %39 = llvm.icmp "slt" %37, %38 : i32
    llvm.cond_br %39, ^bb8, ^bb7
  ^bb7:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb10
  ^bb8:
    %40 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %41 = llvm.sext %40 : i32 to i64
    %42 = llvm.getelementptr inbounds %6[%3, %41] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i8>
    %43 = llvm.load %42 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %44 = llvm.zext %43 : i8 to i64
    %45 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %46 = llvm.sext %45 : i32 to i64
    %47 = llvm.getelementptr inbounds %7[%3, %46] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i16>
    %48 = llvm.load %47 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i16
    %49 = llvm.sext %48 : i16 to i64
    %50 = llvm.mul %44, %49 overflow<nsw> : i64
    %51 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %52 = llvm.sext %51 : i32 to i64
    %53 = llvm.getelementptr inbounds %5[%3, %52] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i64>
    llvm.store %50, %53 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %54 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %55 = llvm.add %54, %0 overflow<nsw> : i32
    llvm.store %55, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6 {loop_annotation = #loop_annotation}
  ^bb10:
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store %3, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store %1, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb11
  ^bb11:
    %56 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %57 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %58 = llvm.icmp "slt" %56, %57 : i32
    llvm.cond_br %58, ^bb13, ^bb12
  ^bb12:
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.br ^bb15
  ^bb13:
    %59 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %60 = llvm.sext %59 : i32 to i64
    %61 = llvm.getelementptr inbounds %5[%3, %60] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<45 x i64>
    %62 = llvm.load %61 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %63 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %64 = llvm.sext %63 : i32 to i64
    %65 = llvm.xor %62, %64 : i64
    %66 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %67 = llvm.add %66, %65 overflow<nsw> : i64
    llvm.store %67, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    llvm.br ^bb14
  ^bb14:
    %68 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %69 = llvm.add %68, %0 overflow<nsw> : i32
    llvm.store %69, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb11 {loop_annotation = #loop_annotation}
  ^bb15:
    %70 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %71 = llvm.call @printf(%4, %70) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %72 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %72 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
