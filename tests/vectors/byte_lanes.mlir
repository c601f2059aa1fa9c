// Generated from byte_lanes.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%02x\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(16 : i32) : i32
    %3 = llvm.mlir.constant(dense<3> : vector<16xi8>) : vector<16xi8>
    %4 = llvm.mlir.constant(dense<2> : vector<16xi8>) : vector<16xi8>
    %5 = llvm.mlir.constant(10 : i32) : i32
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.mlir.constant(17 : i32) : i32
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x vector<16xi8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x vector<16xi8> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %15 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %16 = llvm.icmp "slt" %15, %2 : i32
    llvm.cond_br %16, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %11 : !llvm.ptr
    %17 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %18 = llvm.mul %17, %7 overflow<nsw> : i32
    llvm.store volatile %18, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %19 = llvm.load volatile %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %19, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    %20 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %21 = llvm.trunc %20 : i32 to i8
    %22 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %23 = llvm.load %9 {alignment = 16 : i64} : !llvm.ptr -> vector<16xi8>
    %24 = llvm.insertelement %21, %23[%22 : i32] : vector<16xi8>
    llvm.store %24, %9 {alignment = 16 : i64} : vector<16xi8>, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %25 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %26 = llvm.add %25, %0 overflow<nsw> : i32
    llvm.store %26, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.start %13 : !llvm.ptr
    %27 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xi8>
    %28 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xi8>
    %29 = llvm.mul %27, %28 : vector<16xi8>
    %30 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xi8>
    %31 = llvm.lshr %30, %3 : vector<16xi8>
    %32 = llvm.add %29, %31 : vector<16xi8>
    %33 = llvm.load %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xi8>
    %34 = llvm.shl %33, %4 : vector<16xi8>
    %35 = llvm.add %32, %34 : vector<16xi8>
    llvm.store %35, %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<16xi8>, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %36 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %37 = llvm.icmp "slt" %36, %2 : i32
    llvm.cond_br %37, ^bb8, ^bb7
  ^bb7:
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.br ^bb10
  ^bb8:
    %38 = llvm.load %13 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<16xi8>
    %39 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %40 = llvm.extractelement %38[%39 : i32] : vector<16xi8>
    %41 = llvm.zext %40 : i8 to i32
    %42 = llvm.call @printf(%6, %41) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.br ^bb9
  ^bb9:
    %43 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %44 = llvm.add %43, %0 overflow<nsw> : i32
    llvm.store %44, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb6 {loop_annotation = #loop_annotation}
  ^bb10:
    %45 = llvm.call @putchar(%5) : (i32) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %46 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %46 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @putchar(i32) -> i32
}
