// Generated from booleans.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "_Bool", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @odd(%arg0: i64) -> (i1 {llvm.zeroext}) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %4 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %5 = llvm.and %4, %1 : i64
    %6 = llvm.icmp "ne" %5, %2 : i64
    llvm.return %6 : i1
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(256 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(2.500000e-01 : f64) : f64
    %4 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(6 : i32) : i32
    %6 = llvm.mlir.constant(true) : i1
    %7 = llvm.mlir.constant(5 : i32) : i32
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %1, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %18 = llvm.load volatile %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %18, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %19 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %20 = llvm.icmp "ne" %19, %2 : i32
    %21 = llvm.zext %20 : i1 to i8
    llvm.store %21, %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store volatile %3, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    %22 = llvm.load volatile %13 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f64
    llvm.store %22, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %23 = llvm.load %14 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> f64
    %24 = llvm.fcmp "une" %23, %4 : f64
    %25 = llvm.zext %24 : i1 to i8
    llvm.store %25, %12 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store volatile %5, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %26 = llvm.load volatile %16 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %26, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %27 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %28 = llvm.sext %27 : i32 to i64
    %29 = llvm.call @odd(%28) : (i64) -> (i1 {llvm.zeroext})
    %30 = llvm.zext %29 : i1 to i8
    llvm.store %30, %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    %31 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %32 = llvm.trunc %31 : i8 to i1
    %33 = llvm.zext %32 : i1 to i32
    %34 = llvm.load %12 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %35 = llvm.trunc %34 : i8 to i1
    %36 = llvm.zext %35 : i1 to i32
    %37 = llvm.add %33, %36 overflow<nsw> : i32
    %38 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %39 = llvm.trunc %38 : i8 to i1
    %40 = llvm.zext %39 : i1 to i32
    %41 = llvm.add %37, %40 overflow<nsw> : i32
    %42 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %43 = llvm.trunc %42 : i8 to i1
    %44 = llvm.zext %43 : i1 to i32
    %45 = llvm.load %12 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %46 = llvm.trunc %45 : i8 to i1
    %47 = llvm.zext %46 : i1 to i32
    %48 = llvm.xor %44, %47 : i32
    %49 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %50 = llvm.trunc %49 : i8 to i1
    %51 = llvm.zext %50 : i1 to i32
    %52 = llvm.sub %2, %51 overflow<nsw> : i32
    %53 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %54 = llvm.trunc %53 : i8 to i1
    %55 = llvm.xor %54, %6 : i1
    %56 = llvm.zext %55 : i1 to i32
    %57 = llvm.mul %56, %7 overflow<nsw> : i32
    %58 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %59 = llvm.trunc %58 : i8 to i1
    %60 = llvm.zext %59 : i1 to i32
    %61 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %62 = llvm.trunc %61 : i8 to i1
    %63 = llvm.zext %62 : i1 to i32
    %64 = llvm.icmp "sgt" %60, %63 : i32
    %65 = llvm.zext %64 : i1 to i32
    %66 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %67 = llvm.trunc %66 : i8 to i1
    %68 = llvm.zext %67 : i1 to i32
    %69 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %70 = llvm.trunc %69 : i8 to i1
    %71 = llvm.zext %70 : i1 to i32
    %72 = llvm.icmp "slt" %68, %71 : i32
    %73 = llvm.zext %72 : i1 to i32
    %74 = llvm.sub %65, %73 overflow<nsw> : i32
    %75 = llvm.call @printf(%8, %41, %48, %52, %57, %74) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return %2 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
