// Generated from memcpy_sizes.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(71 : i64) : i64
    %4 = llvm.mlir.constant(70 : i32) : i32
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(46 : i8) : i8
    %7 = llvm.mlir.constant(70 : i64) : i64
    %8 = llvm.mlir.constant(1 : i64) : i64
    %9 = llvm.mlir.constant(3 : i64) : i64
    %10 = llvm.mlir.constant(7 : i64) : i64
    %11 = llvm.mlir.constant(15 : i64) : i64
    %12 = llvm.mlir.constant(17 : i64) : i64
    %13 = llvm.mlir.constant(31 : i64) : i64
    %14 = llvm.mlir.constant(65 : i64) : i64
    %15 = llvm.mlir.constant(48 : i32) : i32
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.array<70 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.array<71 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %30 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %31 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %32 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %33 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %16 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    "llvm.intr.memset"(%18, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store %1, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %34 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %35 = llvm.icmp "slt" %34, %4 : i32
    llvm.cond_br %35, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %36 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %37 = llvm.add %15, %36 overflow<nsw> : i32
    %38 = llvm.trunc %37 : i32 to i8
    %39 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %40 = llvm.sext %39 : i32 to i64
    %41 = llvm.getelementptr inbounds %17[%5, %40] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    llvm.store %38, %41 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %42 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %43 = llvm.add %42, %0 overflow<nsw> : i32
    llvm.store %43, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %44 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%44, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %20 : !llvm.ptr
    %45 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %45, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %46 = llvm.load volatile %20 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %46, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %20 : !llvm.ptr
    %47 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %48 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%47, %48, %5) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %49 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %50 = llvm.call @puts(%49) : (!llvm.ptr) -> i32
    %51 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%51, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %22 : !llvm.ptr
    %52 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %52, %22 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %53 = llvm.load volatile %22 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %53, %23 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    %54 = llvm.load %23 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %55 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%54, %55, %9) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %56 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %57 = llvm.call @puts(%56) : (!llvm.ptr) -> i32
    %58 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%58, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %24 : !llvm.ptr
    %59 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %59, %24 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %60 = llvm.load volatile %24 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %60, %25 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %24 : !llvm.ptr
    %61 = llvm.load %25 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %62 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%61, %62, %10) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %63 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %64 = llvm.call @puts(%63) : (!llvm.ptr) -> i32
    %65 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%65, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %26 : !llvm.ptr
    %66 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %66, %26 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %67 = llvm.load volatile %26 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %67, %27 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    %68 = llvm.load %27 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %69 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%68, %69, %11) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %70 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %71 = llvm.call @puts(%70) : (!llvm.ptr) -> i32
    %72 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%72, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %28 : !llvm.ptr
    %73 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %73, %28 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %74 = llvm.load volatile %28 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %74, %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %28 : !llvm.ptr
    %75 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %76 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%75, %76, %12) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %77 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %78 = llvm.call @puts(%77) : (!llvm.ptr) -> i32
    %79 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%79, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %30 : !llvm.ptr
    %80 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %80, %30 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %81 = llvm.load volatile %30 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %81, %31 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %30 : !llvm.ptr
    %82 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %83 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%82, %83, %13) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %84 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %85 = llvm.call @puts(%84) : (!llvm.ptr) -> i32
    %86 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    "llvm.intr.memset"(%86, %6, %7) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %32 : !llvm.ptr
    %87 = llvm.getelementptr inbounds %18[%5, %8] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    llvm.store volatile %87, %32 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %88 = llvm.load volatile %32 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %88, %33 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %32 : !llvm.ptr
    %89 = llvm.load %33 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %90 = llvm.getelementptr inbounds %17[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<70 x i8>
    "llvm.intr.memcpy"(%89, %90, %14) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %91 = llvm.getelementptr inbounds %18[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<71 x i8>
    %92 = llvm.call @puts(%91) : (!llvm.ptr) -> i32
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %93 = llvm.load %16 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %93 : i32
  }
  llvm.func @puts(!llvm.ptr) -> i32
}
