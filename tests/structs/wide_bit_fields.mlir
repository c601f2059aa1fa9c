// Generated from wide_bit_fields.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 _ZTS4wide", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.w() {alignment = 1 : i64, dso_local} : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)> {
    %0 = llvm.mlir.constant(16 : i8) : i8
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(-64 : i8) : i8
    %3 = llvm.mlir.constant(1 : i8) : i8
    %4 = llvm.mlir.undef : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %6 = llvm.insertvalue %3, %5[1] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %7 = llvm.insertvalue %1, %6[2] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %8 = llvm.insertvalue %1, %7[3] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %9 = llvm.insertvalue %1, %8[4] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %10 = llvm.insertvalue %1, %9[5] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %11 = llvm.insertvalue %1, %10[6] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %12 = llvm.insertvalue %1, %11[7] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %13 = llvm.insertvalue %2, %12[8] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %14 = llvm.insertvalue %1, %13[9] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %15 = llvm.insertvalue %1, %14[10] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %16 = llvm.insertvalue %1, %15[11] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %17 = llvm.insertvalue %1, %16[12] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %18 = llvm.insertvalue %1, %17[13] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %19 = llvm.insertvalue %1, %18[14] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %20 = llvm.insertvalue %1, %19[15] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    %21 = llvm.insertvalue %0, %20[16] : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
    llvm.return %21 : !llvm.struct<(i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %lx %ld %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @__const.main.w : !llvm.ptr
    %2 = llvm.mlir.constant(17 : i64) : i64
    %3 = llvm.mlir.constant(9141386507638288912 : i64) : i64
    %4 = llvm.mlir.constant(9223372036854775807 : i136) : i136
    %5 = llvm.mlir.constant(7 : i136) : i136
    %6 = llvm.mlir.constant(-1180591620717411303297 : i136) : i136
    %7 = llvm.mlir.constant(-5 : i64) : i64
    %8 = llvm.mlir.constant(1152921504606846975 : i136) : i136
    %9 = llvm.mlir.constant(70 : i136) : i136
    %10 = llvm.mlir.constant(-1361129467683753852672906809009661542401 : i136) : i136
    %11 = llvm.mlir.constant(76 : i136) : i136
    %12 = llvm.mlir.constant(130 : i136) : i136
    %13 = llvm.mlir.constant(-1 : i64) : i64
    %14 = llvm.mlir.constant(63 : i136) : i136
    %15 = llvm.mlir.constant(1361129467683753853853498429727072845823 : i136) : i136
    %16 = llvm.mlir.constant(127 : i136) : i136
    %17 = llvm.mlir.constant(6 : i136) : i136
    %18 = llvm.mlir.addressof @".str" : !llvm.ptr
    %19 = llvm.mlir.constant(0 : i32) : i32
    %20 = llvm.alloca %0 x !llvm.struct<"struct.wide", (array<17 x i8>)> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    "llvm.intr.memcpy"(%20, %1, %2) <{arg_attrs = [{llvm.align = 1 : i64}, {llvm.align = 1 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %21 : !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    llvm.store volatile %20, %22 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %28 = llvm.load volatile %22 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %28, %23 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    %29 = llvm.load %23 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %29, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %24 : !llvm.ptr
    llvm.store volatile %3, %24 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %30 = llvm.load volatile %24 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %30, %25 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %24 : !llvm.ptr
    %31 = llvm.load %25 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %32 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %33 = llvm.zext %31 : i64 to i136
    %34 = llvm.load %32 {alignment = 1 : i64} : !llvm.ptr -> i136
    %35 = llvm.and %33, %4 : i136
    %36 = llvm.shl %35, %5 : i136
    %37 = llvm.and %34, %6 : i136
    %38 = llvm.or %37, %36 : i136
    llvm.store %38, %32 {alignment = 1 : i64} : i136, !llvm.ptr
    %39 = llvm.trunc %35 : i136 to i64
    llvm.intr.lifetime.start %26 : !llvm.ptr
    llvm.store volatile %7, %26 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %40 = llvm.load volatile %26 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.store %40, %27 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    %41 = llvm.load %27 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %42 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %43 = llvm.zext %41 : i64 to i136
    %44 = llvm.load %42 {alignment = 1 : i64} : !llvm.ptr -> i136
    %45 = llvm.and %43, %8 : i136
    %46 = llvm.shl %45, %9 : i136
    %47 = llvm.and %44, %10 : i136
    %48 = llvm.or %47, %46 : i136
    llvm.store %48, %42 {alignment = 1 : i64} : i136, !llvm.ptr
    %49 = llvm.shl %45, %11 : i136
    %50 = llvm.ashr %49, %11 : i136
    %51 = llvm.trunc %50 : i136 to i64
    %52 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %53 = llvm.load %52 {alignment = 1 : i64} : !llvm.ptr -> i136
    %54 = llvm.lshr %53, %12 : i136
    %55 = llvm.trunc %54 : i136 to i64
    %56 = llvm.add %55, %13 : i64
    %57 = llvm.zext %56 : i64 to i136
    %58 = llvm.load %52 {alignment = 1 : i64} : !llvm.ptr -> i136
    %59 = llvm.and %57, %14 : i136
    %60 = llvm.shl %59, %12 : i136
    %61 = llvm.and %58, %15 : i136
    %62 = llvm.or %61, %60 : i136
    llvm.store %62, %52 {alignment = 1 : i64} : i136, !llvm.ptr
    %63 = llvm.trunc %59 : i136 to i64
    %64 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i136
    %65 = llvm.and %64, %16 : i136
    %66 = llvm.trunc %65 : i136 to i64
    %67 = llvm.trunc %66 : i64 to i32
    %68 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i136
    %69 = llvm.lshr %68, %5 : i136
    %70 = llvm.and %69, %4 : i136
    %71 = llvm.trunc %70 : i136 to i64
    %72 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i136
    %73 = llvm.shl %72, %17 : i136
    %74 = llvm.ashr %73, %11 : i136
    %75 = llvm.trunc %74 : i136 to i64
    %76 = llvm.load %20 {alignment = 1 : i64} : !llvm.ptr -> i136
    %77 = llvm.lshr %76, %12 : i136
    %78 = llvm.trunc %77 : i136 to i64
    %79 = llvm.trunc %78 : i64 to i32
    %80 = llvm.call @printf(%18, %67, %71, %75, %79) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i64, i64, i32) -> i32
    llvm.intr.lifetime.end %21 : !llvm.ptr
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.return %19 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
