// Generated from shuffles.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d \00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: vector<8xi16>) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(8 : i32) : i32
    %3 = llvm.mlir.constant(10 : i32) : i32
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.alloca %0 x vector<8xi16> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %5 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<8xi16>, !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.store %1, %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %7 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %8 = llvm.icmp "slt" %7, %2 : i32
    llvm.cond_br %8, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %9 = llvm.load %5 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %10 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %11 = llvm.extractelement %9[%10 : i32] : vector<8xi16>
    %12 = llvm.sext %11 : i16 to i32
    %13 = llvm.call @printf(%4, %12) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %14 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %15 = llvm.add %14, %0 overflow<nsw> : i32
    llvm.store %15, %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %16 = llvm.call @putchar(%3) : (i32) -> i32
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.poison : vector<8xi16>
    %3 = llvm.mlir.constant(1 : i16) : i16
    %4 = llvm.mlir.constant(2 : i16) : i16
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.constant(3 : i16) : i16
    %7 = llvm.mlir.constant(3 : i32) : i32
    %8 = llvm.mlir.constant(4 : i16) : i16
    %9 = llvm.mlir.constant(4 : i32) : i32
    %10 = llvm.mlir.constant(5 : i16) : i16
    %11 = llvm.mlir.constant(5 : i32) : i32
    %12 = llvm.mlir.constant(6 : i16) : i16
    %13 = llvm.mlir.constant(6 : i32) : i32
    %14 = llvm.mlir.constant(7 : i16) : i16
    %15 = llvm.mlir.constant(7 : i32) : i32
    %16 = llvm.mlir.constant(dense<10> : vector<8xi16>) : vector<8xi16>
    %17 = llvm.alloca %0 x vector<8xi16> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x vector<8xi16> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store volatile %1, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %21 = llvm.load volatile %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %21, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    %22 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %23 = llvm.trunc %22 : i32 to i16
    %24 = llvm.insertelement %23, %2[%1 : i32] : vector<8xi16>
    %25 = llvm.insertelement %3, %24[%0 : i32] : vector<8xi16>
    %26 = llvm.insertelement %4, %25[%5 : i32] : vector<8xi16>
    %27 = llvm.insertelement %6, %26[%7 : i32] : vector<8xi16>
    %28 = llvm.insertelement %8, %27[%9 : i32] : vector<8xi16>
    %29 = llvm.insertelement %10, %28[%11 : i32] : vector<8xi16>
    %30 = llvm.insertelement %12, %29[%13 : i32] : vector<8xi16>
    %31 = llvm.insertelement %14, %30[%15 : i32] : vector<8xi16>
    llvm.store %31, %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<8xi16>, !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    %32 = llvm.load %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %33 = llvm.add %32, %16 : vector<8xi16>
    llvm.store %33, %20 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<8xi16>, !llvm.ptr
    %34 = llvm.load %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %35 = llvm.load %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %36 = llvm.shufflevector %34, %35 [7, 6, 5, 4, 3, 2, 1, 0] : vector<8xi16>
    llvm.call @show(%36) : (vector<8xi16>) -> ()
    %37 = llvm.load %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %38 = llvm.load %20 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %39 = llvm.shufflevector %37, %38 [0, 8, 1, 9, 2, 10, 3, 11] : vector<8xi16>
    llvm.call @show(%39) : (vector<8xi16>) -> ()
    %40 = llvm.load %17 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %41 = llvm.load %20 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<8xi16>
    %42 = llvm.shufflevector %40, %41 [13, 13, 13, 13, 2, 15, 0, 9] : vector<8xi16>
    llvm.call @show(%42) : (vector<8xi16>) -> ()
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.return %1 : i32
  }
}
