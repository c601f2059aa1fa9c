// Generated from compare_exchange.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "_Bool", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @small(-56 : i8) {alignment = 1 : i64, dso_local} : i8
  llvm.mlir.global external @large(1099511627776 : i64) {alignment = 8 : i64, dso_local} : i64
  llvm.mlir.global private unnamed_addr constant @".str"("%d%d%d %d %d %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1 : i8) : i8
    %3 = llvm.mlir.constant(1099511627776 : i64) : i64
    %4 = llvm.mlir.constant(7 : i8) : i8
    %5 = llvm.mlir.addressof @small : !llvm.ptr
    %6 = llvm.mlir.constant(8 : i8) : i8
    %7 = llvm.mlir.constant(-1 : i64) : i64
    %8 = llvm.mlir.addressof @large : !llvm.ptr
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store %2, %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store %3, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %4, %14 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %22 = llvm.load %11 {alignment = 1 : i64} : !llvm.ptr -> i8
    %23 = llvm.load %14 {alignment = 1 : i64} : !llvm.ptr -> i8
    %24 = llvm.cmpxchg %5, %22, %23 acq_rel acquire {alignment = 1 : i64} : !llvm.ptr, i8
    %25 = llvm.extractvalue %24[0] : !llvm.struct<(i8, i1)>
    %26 = llvm.extractvalue %24[1] : !llvm.struct<(i8, i1)>
    llvm.cond_br %26, ^bb2, ^bb1
  ^bb1:
    llvm.store %25, %11 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb2
  ^bb2:
    %27 = llvm.zext %26 : i1 to i8
    llvm.store %27, %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    %28 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %29 = llvm.trunc %28 : i8 to i1
    %30 = llvm.zext %29 : i1 to i32
    llvm.store %30, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.store %6, %17 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %31 = llvm.load %11 {alignment = 1 : i64} : !llvm.ptr -> i8
    %32 = llvm.load %17 {alignment = 1 : i64} : !llvm.ptr -> i8
    %33 = llvm.cmpxchg %5, %31, %32 acq_rel acquire {alignment = 1 : i64} : !llvm.ptr, i8
    %34 = llvm.extractvalue %33[0] : !llvm.struct<(i8, i1)>
    %35 = llvm.extractvalue %33[1] : !llvm.struct<(i8, i1)>
    llvm.cond_br %35, ^bb4, ^bb3
  ^bb3:
    llvm.store %34, %11 {alignment = 1 : i64} : i8, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %36 = llvm.zext %35 : i1 to i8
    llvm.store %36, %18 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    %37 = llvm.load %18 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %38 = llvm.trunc %37 : i8 to i1
    %39 = llvm.zext %38 : i1 to i32
    llvm.store %39, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store %7, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %40 = llvm.load %12 {alignment = 8 : i64} : !llvm.ptr -> i64
    %41 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> i64
    %42 = llvm.cmpxchg %8, %40, %41 acq_rel acquire {alignment = 8 : i64} : !llvm.ptr, i64
    %43 = llvm.extractvalue %42[0] : !llvm.struct<(i64, i1)>
    %44 = llvm.extractvalue %42[1] : !llvm.struct<(i64, i1)>
    llvm.cond_br %44, ^bb6, ^bb5
  ^bb5:
    llvm.store %43, %12 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %45 = llvm.zext %44 : i1 to i8
    llvm.store %45, %21 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : i8, !llvm.ptr
    %46 = llvm.load %21 {alignment = 1 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i8
    %47 = llvm.trunc %46 : i8 to i1
    %48 = llvm.zext %47 : i1 to i32
    llvm.store %48, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : i32, !llvm.ptr
    %49 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %50 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %51 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %52 = llvm.load %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %53 = llvm.zext %52 : i8 to i32
    %54 = llvm.load %5 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %55 = llvm.zext %54 : i8 to i32
    %56 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %57 = llvm.call @printf(%9, %49, %50, %51, %53, %55, %56) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i32, i64) -> i32
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %58 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %58 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
