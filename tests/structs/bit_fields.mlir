// Generated from bit_fields.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 _ZTS5flags", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.f() {alignment = 4 : i64, dso_local} : !llvm.struct<(i8, i8, i8, i8)> {
    %0 = llvm.mlir.constant(0 : i8) : i8
    %1 = llvm.mlir.constant(-1 : i8) : i8
    %2 = llvm.mlir.undef : !llvm.struct<(i8, i8, i8, i8)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<(i8, i8, i8, i8)>
    %4 = llvm.insertvalue %0, %3[1] : !llvm.struct<(i8, i8, i8, i8)>
    %5 = llvm.insertvalue %0, %4[2] : !llvm.struct<(i8, i8, i8, i8)>
    %6 = llvm.insertvalue %0, %5[3] : !llvm.struct<(i8, i8, i8, i8)>
    llvm.return %6 : !llvm.struct<(i8, i8, i8, i8)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @__const.main.f : !llvm.ptr
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.constant(-16 : i32) : i32
    %4 = llvm.mlir.constant(31 : i32) : i32
    %5 = llvm.mlir.constant(3 : i32) : i32
    %6 = llvm.mlir.constant(-249 : i32) : i32
    %7 = llvm.mlir.constant(27 : i32) : i32
    %8 = llvm.mlir.constant(7 : i32) : i32
    %9 = llvm.mlir.constant(2 : i32) : i32
    %10 = llvm.mlir.constant(-8 : i32) : i32
    %11 = llvm.mlir.constant(-65536 : i32) : i32
    %12 = llvm.mlir.constant(131071 : i32) : i32
    %13 = llvm.mlir.constant(9 : i32) : i32
    %14 = llvm.mlir.constant(-67108353 : i32) : i32
    %15 = llvm.mlir.constant(15 : i32) : i32
    %16 = llvm.mlir.constant(-257 : i32) : i32
    %17 = llvm.mlir.constant(256 : i32) : i32
    %18 = llvm.mlir.constant(24 : i32) : i32
    %19 = llvm.mlir.constant(8 : i32) : i32
    %20 = llvm.mlir.constant(6 : i32) : i32
    %21 = llvm.mlir.addressof @".str" : !llvm.ptr
    %22 = llvm.mlir.constant(0 : i32) : i32
    %23 = llvm.alloca %0 x !llvm.struct<"struct.flags", (i32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %30 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %23 : !llvm.ptr
    "llvm.intr.memcpy"(%23, %1, %2) <{arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %24 : !llvm.ptr
    llvm.intr.lifetime.start %25 : !llvm.ptr
    llvm.store volatile %23, %25 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %31 = llvm.load volatile %25 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %31, %26 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %25 : !llvm.ptr
    %32 = llvm.load %26 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %32, %24 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %27 : !llvm.ptr
    llvm.store volatile %3, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %33 = llvm.load volatile %27 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %33, %28 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %27 : !llvm.ptr
    %34 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %35 = llvm.load %24 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %36 = llvm.load %35 {alignment = 4 : i64} : !llvm.ptr -> i32
    %37 = llvm.and %34, %4 : i32
    %38 = llvm.shl %37, %5 : i32
    %39 = llvm.and %36, %6 : i32
    %40 = llvm.or %39, %38 : i32
    llvm.store %40, %35 {alignment = 4 : i64} : i32, !llvm.ptr
    %41 = llvm.shl %37, %7 : i32
    %42 = llvm.ashr %41, %7 : i32
    %43 = llvm.load %24 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %44 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
    %45 = llvm.and %44, %8 : i32
    %46 = llvm.add %45, %9 overflow<nsw> : i32
    %47 = llvm.load %43 {alignment = 4 : i64} : !llvm.ptr -> i32
    %48 = llvm.and %46, %8 : i32
    %49 = llvm.and %47, %10 : i32
    %50 = llvm.or %49, %48 : i32
    llvm.store %50, %43 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %29 : !llvm.ptr
    llvm.store volatile %11, %29 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %51 = llvm.load volatile %29 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %51, %30 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %29 : !llvm.ptr
    %52 = llvm.load %30 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %53 = llvm.load %24 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %54 = llvm.load %53 {alignment = 4 : i64} : !llvm.ptr -> i32
    %55 = llvm.and %52, %12 : i32
    %56 = llvm.shl %55, %13 : i32
    %57 = llvm.and %54, %14 : i32
    %58 = llvm.or %57, %56 : i32
    llvm.store %58, %53 {alignment = 4 : i64} : i32, !llvm.ptr
    %59 = llvm.shl %55, %15 : i32
    %60 = llvm.ashr %59, %15 : i32
    %61 = llvm.load %24 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %62 = llvm.load %61 {alignment = 4 : i64} : !llvm.ptr -> i32
    %63 = llvm.and %62, %16 : i32
    %64 = llvm.or %63, %17 : i32
    llvm.store %64, %61 {alignment = 4 : i64} : i32, !llvm.ptr
    %65 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
    %66 = llvm.and %65, %8 : i32
    %67 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
    %68 = llvm.shl %67, %18 : i32
    %69 = llvm.ashr %68, %7 : i32
    %70 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
    %71 = llvm.lshr %70, %19 : i32
    %72 = llvm.and %71, %0 : i32
    %73 = llvm.load %23 {alignment = 4 : i64} : !llvm.ptr -> i32
    %74 = llvm.shl %73, %20 : i32
    %75 = llvm.ashr %74, %15 : i32
    %76 = llvm.call @printf(%21, %66, %69, %72, %75) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %24 : !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    llvm.return %22 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
