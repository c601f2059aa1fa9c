// Generated from nested_arrays.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "short", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "point", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc2, 2>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc2, offset = 2>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(64 : i64) : i64
    %4 = llvm.mlir.constant(12 : i32) : i32
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.constant(3 : i64) : i64
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.mlir.constant(3 : i32) : i32
    %10 = llvm.mlir.constant(4 : i64) : i64
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x !llvm.struct<"struct.scene", (i64, array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<"struct.point", (i16, i16)> {alignment = 2 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %11 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    "llvm.intr.memset"(%12, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %1, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %21 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %22 = llvm.icmp "slt" %21, %4 : i32
    llvm.cond_br %22, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %23 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.scene", (i64, array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>)>
    %24 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.sdiv %24, %9 : i32
    %26 = llvm.sext %25 : i32 to i64
    %27 = llvm.getelementptr inbounds %23[%6, %26] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>
    %28 = llvm.getelementptr inbounds|nuw %27[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>
    %29 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %30 = llvm.srem %29, %9 : i32
    %31 = llvm.sext %30 : i32 to i64
    %32 = llvm.getelementptr inbounds %28[%6, %31] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.point", (i16, i16)>>
    %33 = llvm.getelementptr inbounds|nuw %14[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.point", (i16, i16)>
    %34 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %35 = llvm.trunc %34 : i32 to i16
    llvm.store %35, %33 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : i16, !llvm.ptr
    %36 = llvm.getelementptr inbounds|nuw %14[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.point", (i16, i16)>
    %37 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %38 = llvm.sub %1, %37 overflow<nsw> : i32
    %39 = llvm.trunc %38 : i32 to i16
    llvm.store %39, %36 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : i16, !llvm.ptr
    "llvm.intr.memcpy"(%32, %14, %10) <{arg_attrs = [{llvm.align = 2 : i64}, {llvm.align = 2 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.br ^bb4
  ^bb4:
    %40 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %41 = llvm.add %40, %0 overflow<nsw> : i32
    llvm.store %41, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %42 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.scene", (i64, array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>)>
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %5, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %43 = llvm.load volatile %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %43, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %44 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %45 = llvm.sext %44 : i32 to i64
    %46 = llvm.getelementptr inbounds %42[%6, %45] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>
    %47 = llvm.getelementptr inbounds|nuw %46[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %0, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %48 = llvm.load volatile %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %48, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %49 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %50 = llvm.sext %49 : i32 to i64
    %51 = llvm.getelementptr inbounds %47[%6, %50] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.point", (i16, i16)>>
    %52 = llvm.getelementptr inbounds|nuw %51[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.point", (i16, i16)>
    %53 = llvm.load %52 {alignment = 2 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i16
    %54 = llvm.sext %53 : i16 to i32
    %55 = llvm.getelementptr inbounds|nuw %12[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.scene", (i64, array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>)>
    %56 = llvm.getelementptr inbounds %55[%6, %7] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>>
    %57 = llvm.getelementptr inbounds|nuw %56[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (i8, array<3 x struct<"struct.point", (i16, i16)>>)>
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store volatile %5, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %58 = llvm.load volatile %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %58, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    %59 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %60 = llvm.sext %59 : i32 to i64
    %61 = llvm.getelementptr inbounds %57[%6, %60] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.point", (i16, i16)>>
    %62 = llvm.getelementptr inbounds|nuw %61[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.point", (i16, i16)>
    %63 = llvm.load %62 {alignment = 2 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i16
    %64 = llvm.sext %63 : i16 to i32
    %65 = llvm.call @printf(%8, %54, %64) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32) -> i32
    llvm.intr.lifetime.end %12 : !llvm.ptr
    %66 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %66 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
