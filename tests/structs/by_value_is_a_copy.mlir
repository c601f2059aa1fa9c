// Generated from by_value_is_a_copy.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 long", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%ld %ld %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(72 : i64) : i64
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.mlir.constant(8 : i32) : i32
    %6 = llvm.mlir.constant(40 : i64) : i64
    %7 = llvm.mlir.constant(0 : i64) : i64
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.struct<"struct.big", (array<9 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    "llvm.intr.memset"(%9, %1, %2) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %12 = llvm.getelementptr inbounds %9[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.big", (array<9 x i64>)>
    %13 = llvm.getelementptr inbounds %12[%3, %3] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<9 x i64>
    llvm.store %4, %13 {alignment = 8 : i64} : i64, !llvm.ptr
    %14 = llvm.getelementptr inbounds %12[%3, %5] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.array<9 x i64>
    llvm.store %6, %14 {alignment = 8 : i64} : i64, !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    %15 = llvm.call @spoil(%9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.big", (array<9 x i64>)>}) -> i64
    llvm.store %15, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    %16 = llvm.call @spoil(%9) : (!llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.big", (array<9 x i64>)>}) -> i64
    llvm.store %16, %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    %17 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %18 = llvm.load %11 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %19 = llvm.getelementptr inbounds|nuw %9[%3, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.big", (array<9 x i64>)>
    %20 = llvm.getelementptr inbounds %19[%7, %7] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x i64>
    %21 = llvm.load %20 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %22 = llvm.call @printf(%8, %17, %18, %21) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64) -> i32
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func internal @spoil(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.byval = !llvm.struct<"struct.big", (array<9 x i64>)>}) -> i64 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i64) : i64
    %3 = llvm.mlir.constant(8 : i64) : i64
    %4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %arg0[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.big", (array<9 x i64>)>
    %7 = llvm.getelementptr inbounds %6[%2, %3] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x i64>
    %8 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %9 = llvm.getelementptr inbounds|nuw %arg0[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.big", (array<9 x i64>)>
    %10 = llvm.getelementptr inbounds %9[%2, %2] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x i64>
    %11 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    %12 = llvm.add %11, %8 overflow<nsw> : i64
    llvm.store %12, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %4 : !llvm.ptr
    %13 = llvm.getelementptr inbounds|nuw %arg0[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.big", (array<9 x i64>)>
    %14 = llvm.getelementptr inbounds %13[%2, %2] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x i64>
    llvm.store volatile %14, %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %15 = llvm.load volatile %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %15, %5 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %4 : !llvm.ptr
    %16 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i64
    llvm.return %17 : i64
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
