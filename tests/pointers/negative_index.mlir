// Generated from negative_index.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 long", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @at(%arg0: !llvm.ptr, %arg1: i32, %arg2: i8 {llvm.signext}) -> i64 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(100 : i64) : i64
    %2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %3 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %3 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.store %arg2, %4 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %5 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %6 = llvm.load %3 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %7 = llvm.sext %6 : i32 to i64
    %8 = llvm.getelementptr inbounds %5[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %9 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %10 = llvm.mul %9, %1 overflow<nsw> : i64
    %11 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %12 = llvm.load %4 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %13 = llvm.sext %12 : i8 to i32
    %14 = llvm.sub %13, %0 overflow<nsw> : i32
    %15 = llvm.sext %14 : i32 to i64
    %16 = llvm.getelementptr inbounds %11[%15] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %17 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %18 = llvm.add %10, %17 overflow<nsw> : i64
    llvm.return %18 : i64
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(48 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(2 : i64) : i64
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(3 : i64) : i64
    %8 = llvm.mlir.constant(3 : i32) : i32
    %9 = llvm.mlir.constant(4 : i64) : i64
    %10 = llvm.mlir.constant(4 : i32) : i32
    %11 = llvm.mlir.constant(5 : i64) : i64
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.mlir.constant(6 : i64) : i64
    %14 = llvm.mlir.constant(0 : i64) : i64
    %15 = llvm.mlir.constant(-4 : i32) : i32
    %16 = llvm.mlir.constant(-2 : i32) : i32
    %17 = llvm.mlir.addressof @".str" : !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.array<6 x i64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    "llvm.intr.memset"(%18, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %23 = llvm.getelementptr inbounds %18[%3, %3] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %4, %23 {alignment = 16 : i64} : i64, !llvm.ptr
    %24 = llvm.getelementptr inbounds %18[%3, %0] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %5, %24 {alignment = 8 : i64} : i64, !llvm.ptr
    %25 = llvm.getelementptr inbounds %18[%3, %6] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %7, %25 {alignment = 16 : i64} : i64, !llvm.ptr
    %26 = llvm.getelementptr inbounds %18[%3, %8] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %9, %26 {alignment = 8 : i64} : i64, !llvm.ptr
    %27 = llvm.getelementptr inbounds %18[%3, %10] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %11, %27 {alignment = 16 : i64} : i64, !llvm.ptr
    %28 = llvm.getelementptr inbounds %18[%3, %12] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<6 x i64>
    llvm.store %13, %28 {alignment = 8 : i64} : i64, !llvm.ptr
    %29 = llvm.getelementptr inbounds %18[%14, %14] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<6 x i64>
    %30 = llvm.getelementptr inbounds %29[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store volatile %15, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %31 = llvm.load volatile %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %31, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    %32 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %21 : !llvm.ptr
    llvm.store volatile %16, %21 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %33 = llvm.load volatile %21 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %33, %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %21 : !llvm.ptr
    %34 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %35 = llvm.trunc %34 : i32 to i8
    %36 = llvm.call @at(%30, %32, %35) : (!llvm.ptr, i32, i8 {llvm.signext}) -> i64
    %37 = llvm.call @printf(%17, %36) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
