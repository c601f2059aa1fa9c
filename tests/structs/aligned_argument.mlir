// Generated from aligned_argument.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %lu %ld %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: i32, %arg1: !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.struct<"struct.aligned", (array<3 x i64>, array<40 x i8>)>}, %arg2: f80) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(63 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(0 : i64) : i64
    %4 = llvm.mlir.constant(2 : i64) : i64
    %5 = llvm.mlir.addressof @".str" : !llvm.ptr
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x f80 {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.store %arg2, %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f80, !llvm.ptr
    %10 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %8 : !llvm.ptr
    %11 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    llvm.store volatile %11, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %12 = llvm.load volatile %8 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    llvm.store %12, %9 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %13 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %14 = llvm.and %13, %1 : i64
    %15 = llvm.getelementptr inbounds|nuw %arg1[%2, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.aligned", (array<3 x i64>, array<40 x i8>)>
    %16 = llvm.getelementptr inbounds %15[%3, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x i64>
    %17 = llvm.load %16 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %18 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f80
    %19 = llvm.fptosi %18 : f80 to i32
    %20 = llvm.call @printf(%5, %10, %14, %17, %19) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i64, i64, i32) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.constant(1 : i64) : i64
    %4 = llvm.mlir.constant(3 : i64) : i64
    %5 = llvm.mlir.constant(4 : i32) : i32
    %6 = llvm.mlir.constant(24 : i64) : i64
    %7 = llvm.mlir.constant(0 : i8) : i8
    %8 = llvm.mlir.constant(40 : i64) : i64
    %9 = llvm.mlir.constant(5.000000e+00 : f80) : f80
    %10 = llvm.alloca %0 x !llvm.struct<"struct.aligned", (array<3 x i64>, array<40 x i8>)> {alignment = 64 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.getelementptr inbounds|nuw %10[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.aligned", (array<3 x i64>, array<40 x i8>)>
    llvm.store %2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %14 = llvm.getelementptr inbounds %13[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.store %4, %14 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %15 = llvm.getelementptr inbounds %13[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    llvm.intr.lifetime.start %11 : !llvm.ptr
    llvm.store volatile %5, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %16 = llvm.load volatile %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %16, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %17 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %18 = llvm.sext %17 : i32 to i64
    llvm.store %18, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %19 = llvm.getelementptr %10[%6] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    "llvm.intr.memset"(%19, %7, %8) <{arg_attrs = [{llvm.align = 8 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.call @show(%0, %10, %9) : (i32, !llvm.ptr {llvm.align = 64 : i64, llvm.byval = !llvm.struct<"struct.aligned", (array<3 x i64>, array<40 x i8>)>}, f80) -> ()
    llvm.return %1 : i32
  }
}
