// Generated from switch_sparse.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @__const.main.keys(dense<[-1000000, -7, 0, 90, 4096, 70000, 2000000000]> : tensor<7xi32>) {alignment = 16 : i64, dso_local} : !llvm.array<7 x i32>
  llvm.mlir.global private unnamed_addr constant @".str"("%d%d%d \00") {alignment = 1 : i64, dso_local}
  llvm.func @find(%arg0: i32) -> i32 attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(7 : i32) : i32
    %2 = llvm.mlir.constant(6 : i32) : i32
    %3 = llvm.mlir.constant(5 : i32) : i32
    %4 = llvm.mlir.constant(4 : i32) : i32
    %5 = llvm.mlir.constant(3 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.constant(0 : i32) : i32
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %10 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.switch %10 : i32, ^bb8 [
      -1000000: ^bb1,
      -7: ^bb2,
      0: ^bb3,
      90: ^bb4,
      4096: ^bb5,
      70000: ^bb6,
      2000000000: ^bb7
    ]
  ^bb1:
    llvm.store %0, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb2:
    llvm.store %6, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb3:
    llvm.store %5, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb4:
    llvm.store %4, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb5:
    llvm.store %3, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb6:
    llvm.store %2, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb7:
    llvm.store %1, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb8:
    llvm.store %7, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %11 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %11 : i32
  }
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.keys : !llvm.ptr
    %3 = llvm.mlir.constant(28 : i64) : i64
    %4 = llvm.mlir.constant(7 : i32) : i32
    %5 = llvm.mlir.constant(10 : i32) : i32
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.array<7 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    "llvm.intr.memcpy"(%9, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store %1, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %11 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %12 = llvm.icmp "slt" %11, %4 : i32
    llvm.cond_br %12, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %13 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %14 = llvm.sext %13 : i32 to i64
    %15 = llvm.getelementptr inbounds %9[%6, %14] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<7 x i32>
    %16 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %17 = llvm.sub %16, %0 overflow<nsw> : i32
    %18 = llvm.call @find(%17) : (i32) -> i32
    %19 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %20 = llvm.sext %19 : i32 to i64
    %21 = llvm.getelementptr inbounds %9[%6, %20] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<7 x i32>
    %22 = llvm.load %21 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %23 = llvm.call @find(%22) : (i32) -> i32
    %24 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.sext %24 : i32 to i64
    %26 = llvm.getelementptr inbounds %9[%6, %25] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<7 x i32>
    %27 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %28 = llvm.add %27, %0 overflow<nsw> : i32
    %29 = llvm.call @find(%28) : (i32) -> i32
    %30 = llvm.call @printf(%7, %18, %23, %29) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %31 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.add %31, %0 overflow<nsw> : i32
    llvm.store %32, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %33 = llvm.call @putchar(%5) : (i32) -> i32
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %34 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %34 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @putchar(i32) -> i32
}
