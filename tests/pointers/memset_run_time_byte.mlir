// Generated from memset_run_time_byte.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i8) : i8
    %2 = llvm.mlir.constant(48 : i64) : i64
    %3 = llvm.mlir.constant(376 : i32) : i32
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.constant(45 : i8) : i8
    %6 = llvm.mlir.constant(47 : i64) : i64
    %7 = llvm.mlir.constant(1 : i64) : i64
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.constant(5 : i64) : i64
    %10 = llvm.mlir.constant(11 : i64) : i64
    %11 = llvm.mlir.constant(17 : i64) : i64
    %12 = llvm.mlir.constant(2 : i32) : i32
    %13 = llvm.mlir.constant(29 : i64) : i64
    %14 = llvm.mlir.constant(0 : i32) : i32
    %15 = llvm.alloca %0 x !llvm.array<48 x i8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    "llvm.intr.memset"(%15, %1, %2) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %3, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %19 = llvm.load volatile %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %19, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %20 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %20, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %21 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<48 x i8>
    "llvm.intr.memset"(%21, %5, %6) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %22 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<48 x i8>
    %23 = llvm.getelementptr inbounds %22[%7] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %24 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.trunc %24 : i32 to i8
    "llvm.intr.memset"(%23, %25, %8) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %26 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<48 x i8>
    %27 = llvm.getelementptr inbounds %26[%9] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %28 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %29 = llvm.add %28, %0 overflow<nsw> : i32
    %30 = llvm.trunc %29 : i32 to i8
    "llvm.intr.memset"(%27, %30, %10) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %31 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<48 x i8>
    %32 = llvm.getelementptr inbounds %31[%11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %33 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %34 = llvm.add %33, %12 overflow<nsw> : i32
    %35 = llvm.trunc %34 : i32 to i8
    "llvm.intr.memset"(%32, %35, %13) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %36 = llvm.getelementptr inbounds %15[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<48 x i8>
    %37 = llvm.call @puts(%36) : (!llvm.ptr) -> i32
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.return %14 : i32
  }
  llvm.func @puts(!llvm.ptr) -> i32
}
