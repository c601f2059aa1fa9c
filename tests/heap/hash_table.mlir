// Generated from hash_table.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 _ZTS4slot", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "slot", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc2, 4>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc2, offset = 4>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%u %u\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(128 : i64) : i64
    %3 = llvm.mlir.constant(8 : i64) : i64
    %4 = llvm.mlir.constant(1000 : i32) : i32
    %5 = llvm.mlir.addressof @".str" : !llvm.ptr
    %6 = llvm.mlir.constant(199 : i32) : i32
    %7 = llvm.mlir.constant(-1640531535 : i32) : i32
    %8 = llvm.mlir.constant(25 : i32) : i32
    %9 = llvm.mlir.constant(false) : i1
    %10 = llvm.mlir.constant(true) : i1
    %11 = llvm.mlir.constant(127 : i32) : i32
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    %21 = llvm.call @calloc(%2, %3) : (i64, i64) -> !llvm.ptr
    llvm.store %21, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store %1, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store %1, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %22 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %4, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %23 = llvm.load volatile %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %23, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %24 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.icmp "ult" %22, %24 : i32
    llvm.cond_br %25, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb12
  ^bb3:
    llvm.intr.lifetime.start %19 : !llvm.ptr
    %26 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %27 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %28 = llvm.mul %26, %27 : i32
    %29 = llvm.urem %28, %6 : i32
    %30 = llvm.add %29, %0 : i32
    llvm.store %30, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    %31 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.mul %31, %7 : i32
    %33 = llvm.lshr %32, %8 : i32
    llvm.store %33, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %34 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %35 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %36 = llvm.zext %35 : i32 to i64
    %37 = llvm.getelementptr inbounds|nuw %34[%36] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %38 = llvm.getelementptr inbounds|nuw %37[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %39 = llvm.load %38 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %40 = llvm.icmp "ne" %39, %1 : i32
    llvm.cond_br %40, ^bb5, ^bb6(%9 : i1)
  ^bb5:
    %41 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %42 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %43 = llvm.zext %42 : i32 to i64
    %44 = llvm.getelementptr inbounds|nuw %41[%43] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %45 = llvm.getelementptr inbounds|nuw %44[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %46 = llvm.load %45 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %47 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %48 = llvm.icmp "ne" %46, %47 : i32
    llvm.br ^bb6(%48 : i1)
  ^bb6(%49: i1):
    llvm.cond_br %49, ^bb7, ^bb8
  ^bb7:
    %50 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %51 = llvm.add %50, %0 : i32
    %52 = llvm.and %51, %11 : i32
    llvm.store %52, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4 {loop_annotation = #loop_annotation}
  ^bb8:
    %53 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %54 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %55 = llvm.zext %54 : i32 to i64
    %56 = llvm.getelementptr inbounds|nuw %53[%55] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %57 = llvm.getelementptr inbounds|nuw %56[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %58 = llvm.load %57 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %59 = llvm.icmp "ne" %58, %1 : i32
    %60 = llvm.xor %59, %10 : i1
    %61 = llvm.zext %60 : i1 to i32
    %62 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %63 = llvm.add %62, %61 : i32
    llvm.store %63, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %64 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %65 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %66 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %67 = llvm.zext %66 : i32 to i64
    %68 = llvm.getelementptr inbounds|nuw %65[%67] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %69 = llvm.getelementptr inbounds|nuw %68[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    llvm.store %64, %69 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %70 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %71 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %72 = llvm.zext %71 : i32 to i64
    %73 = llvm.getelementptr inbounds|nuw %70[%72] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %74 = llvm.getelementptr inbounds|nuw %73[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %75 = llvm.load %74 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %76 = llvm.add %75, %0 : i32
    llvm.store %76, %74 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : i32, !llvm.ptr
    %77 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %78 = llvm.icmp "ugt" %76, %77 : i32
    llvm.cond_br %78, ^bb9, ^bb10
  ^bb9:
    %79 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %80 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %81 = llvm.zext %80 : i32 to i64
    %82 = llvm.getelementptr inbounds|nuw %79[%81] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %83 = llvm.getelementptr inbounds|nuw %82[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.slot", (i32, i32)>
    %84 = llvm.load %83 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    llvm.store %84, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.br ^bb11
  ^bb11:
    %85 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %86 = llvm.add %85, %0 : i32
    llvm.store %86, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb12:
    %87 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %88 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %89 = llvm.call @printf(%5, %87, %88) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32) -> i32
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %90 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %90 : i32
  }
  llvm.func @calloc(i64, i64) -> !llvm.ptr attributes {passthrough = [["allocsize", "1"]]}
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
