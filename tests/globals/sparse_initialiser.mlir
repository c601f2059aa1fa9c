// Generated from sparse_initialiser.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc2, 8>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc2, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @sparse() {alignment = 16 : i64, dso_local} : !llvm.struct<packed (array<31 x i32>, array<969 x i32>)> {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(dense<0> : tensor<969xi32>) : !llvm.array<969 x i32>
    %2 = llvm.mlir.constant(dense<[0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6]> : tensor<31xi32>) : !llvm.array<31 x i32>
    %3 = llvm.mlir.undef : !llvm.struct<packed (array<31 x i32>, array<969 x i32>)>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.struct<packed (array<31 x i32>, array<969 x i32>)>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.struct<packed (array<31 x i32>, array<969 x i32>)>
    llvm.return %5 : !llvm.struct<packed (array<31 x i32>, array<969 x i32>)>
  }
  llvm.mlir.global external @padded() {alignment = 16 : i64, dso_local} : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)> {
    %0 = llvm.mlir.constant(0 : i64) : i64
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.zero : !llvm.struct<"struct.anon", (i8, i64)>
    %3 = llvm.mlir.constant(-1 : i64) : i64
    %4 = llvm.mlir.constant(dense<0> : tensor<7xi8>) : !llvm.array<7 x i8>
    %5 = llvm.mlir.constant(120 : i8) : i8
    %6 = llvm.mlir.undef : !llvm.struct<(i8, array<7 x i8>, i64)>
    %7 = llvm.insertvalue %5, %6[0] : !llvm.struct<(i8, array<7 x i8>, i64)>
    %8 = llvm.insertvalue %4, %7[1] : !llvm.struct<(i8, array<7 x i8>, i64)>
    %9 = llvm.insertvalue %3, %8[2] : !llvm.struct<(i8, array<7 x i8>, i64)>
    %10 = llvm.mlir.undef : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)>
    %11 = llvm.insertvalue %2, %10[0] : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)>
    %12 = llvm.insertvalue %9, %11[1] : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)>
    %13 = llvm.insertvalue %2, %12[2] : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)>
    llvm.return %13 : !llvm.struct<packed (struct<"struct.anon", (i8, i64)>, struct<(i8, array<7 x i8>, i64)>, struct<"struct.anon", (i8, i64)>)>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d %c %ld %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.addressof @sparse : !llvm.ptr
    %3 = llvm.getelementptr inbounds %2[%1, %0] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1000 x i32>
    %4 = llvm.mlir.constant(30 : i64) : i64
    %5 = llvm.getelementptr inbounds %2[%1, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1000 x i32>
    %6 = llvm.mlir.constant(999 : i64) : i64
    %7 = llvm.getelementptr inbounds %2[%1, %6] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1000 x i32>
    %8 = llvm.mlir.addressof @padded : !llvm.ptr
    %9 = llvm.getelementptr inbounds %8[%1, %0] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.anon", (i8, i64)>>
    %10 = llvm.mlir.constant(1 : i32) : i32
    %11 = llvm.mlir.constant(0 : i32) : i32
    %12 = llvm.getelementptr inbounds|nuw %9[%11, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.anon", (i8, i64)>
    %13 = llvm.mlir.constant(2 : i64) : i64
    %14 = llvm.getelementptr inbounds %8[%1, %13] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x struct<"struct.anon", (i8, i64)>>
    %15 = llvm.getelementptr inbounds|nuw %14[%11, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.anon", (i8, i64)>
    %16 = llvm.mlir.addressof @".str" : !llvm.ptr
    %17 = llvm.load %3 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %18 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %19 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %20 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i8
    %21 = llvm.sext %20 : i8 to i32
    %22 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %23 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %24 = llvm.call @printf(%16, %17, %18, %19, %21, %22, %23) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i32, i64, i64) -> i32
    llvm.return %11 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
