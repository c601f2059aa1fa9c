// Generated from result_overwrites_argument.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "matrix", members = {<#tbaa_type_desc1, 0>, <#tbaa_type_desc1, 8>, <#tbaa_type_desc1, 16>, <#tbaa_type_desc1, 24>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 8>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 16>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 24>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.m() {alignment = 8 : i64, dso_local} : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.undef : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %4 = llvm.insertvalue %1, %3[1] : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %5 = llvm.insertvalue %1, %4[2] : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %6 = llvm.insertvalue %0, %5[3] : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    llvm.return %6 : !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @times(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.noalias, llvm.sret = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}, %arg1: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}, %arg2: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(3 : i32) : i32
    %4 = llvm.getelementptr inbounds|nuw %arg0[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %5 = llvm.getelementptr inbounds|nuw %arg1[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %6 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %7 = llvm.getelementptr inbounds|nuw %arg2[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %8 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %9 = llvm.mul %6, %8 overflow<nsw> : i64
    %10 = llvm.getelementptr inbounds|nuw %arg1[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %11 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %12 = llvm.getelementptr inbounds|nuw %arg2[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %13 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %14 = llvm.mul %11, %13 overflow<nsw> : i64
    %15 = llvm.add %9, %14 overflow<nsw> : i64
    llvm.store %15, %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %16 = llvm.getelementptr inbounds|nuw %arg0[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %17 = llvm.getelementptr inbounds|nuw %arg1[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %18 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %19 = llvm.getelementptr inbounds|nuw %arg2[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %20 = llvm.load %19 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %21 = llvm.mul %18, %20 overflow<nsw> : i64
    %22 = llvm.getelementptr inbounds|nuw %arg1[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %23 = llvm.load %22 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %24 = llvm.getelementptr inbounds|nuw %arg2[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %25 = llvm.load %24 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    %26 = llvm.mul %23, %25 overflow<nsw> : i64
    %27 = llvm.add %21, %26 overflow<nsw> : i64
    llvm.store %27, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %28 = llvm.getelementptr inbounds|nuw %arg0[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %29 = llvm.getelementptr inbounds|nuw %arg1[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %30 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %31 = llvm.getelementptr inbounds|nuw %arg2[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %32 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %33 = llvm.mul %30, %32 overflow<nsw> : i64
    %34 = llvm.getelementptr inbounds|nuw %arg1[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %35 = llvm.load %34 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    %36 = llvm.getelementptr inbounds|nuw %arg2[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %37 = llvm.load %36 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %38 = llvm.mul %35, %37 overflow<nsw> : i64
    %39 = llvm.add %33, %38 overflow<nsw> : i64
    llvm.store %39, %28 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i64, !llvm.ptr
    %40 = llvm.getelementptr inbounds|nuw %arg0[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %41 = llvm.getelementptr inbounds|nuw %arg1[%0, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %42 = llvm.load %41 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i64
    %43 = llvm.getelementptr inbounds|nuw %arg2[%0, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %44 = llvm.load %43 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %45 = llvm.mul %42, %44 overflow<nsw> : i64
    %46 = llvm.getelementptr inbounds|nuw %arg1[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %47 = llvm.load %46 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    %48 = llvm.getelementptr inbounds|nuw %arg2[%0, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %49 = llvm.load %48 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i64
    %50 = llvm.mul %47, %49 overflow<nsw> : i64
    %51 = llvm.add %45, %50 overflow<nsw> : i64
    llvm.store %51, %40 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : i64, !llvm.ptr
    llvm.return
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.m : !llvm.ptr
    %3 = llvm.mlir.constant(32 : i64) : i64
    %4 = llvm.mlir.constant(6 : i32) : i32
    %5 = llvm.mlir.addressof @".str" : !llvm.ptr
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x !llvm.struct<"struct.matrix", (i64, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.struct<"struct.matrix", (i64, i64, i64, i64)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %6 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    "llvm.intr.memcpy"(%7, %2, %3) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %8 : !llvm.ptr
    llvm.store %1, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %12 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %4, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %13 = llvm.load volatile %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %13, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %14 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.icmp "slt" %12, %14 : i32
    llvm.cond_br %15, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.call @times(%11, %7, %7) : (!llvm.ptr {llvm.align = 8 : i64, llvm.sret = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}, !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>}) -> ()
    "llvm.intr.memcpy"(%7, %11, %3) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 8 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %16 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %17 = llvm.add %16, %0 overflow<nsw> : i32
    llvm.store %17, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %18 = llvm.getelementptr inbounds|nuw %7[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.matrix", (i64, i64, i64, i64)>
    %19 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %20 = llvm.call @printf(%5, %19) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %21 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %21 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
