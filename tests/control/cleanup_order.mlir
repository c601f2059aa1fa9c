// Generated from cleanup_order.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(97 : i8) : i8
    %5 = llvm.mlir.constant(98 : i8) : i8
    %6 = llvm.mlir.constant(99 : i8) : i8
    %7 = llvm.mlir.constant(10 : i32) : i32
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i8 {alignment = 1 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store %1, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %16 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %2, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %17 = llvm.load volatile %10 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %17, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %18 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %19 = llvm.icmp "slt" %16, %18 : i32
    llvm.cond_br %19, ^bb3, ^bb2
  ^bb2:
    llvm.store %3, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb12
  ^bb3:
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %4, %13 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %20 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %21 = llvm.icmp "eq" %20, %1 : i32
    llvm.cond_br %21, ^bb4, ^bb5
  ^bb4:
    llvm.store %2, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb9
  ^bb5:
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %5, %14 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %22 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %23 = llvm.icmp "eq" %22, %3 : i32
    llvm.cond_br %23, ^bb6, ^bb7
  ^bb6:
    llvm.store %3, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb8
  ^bb7:
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store %6, %15 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    llvm.call @done(%15) : (!llvm.ptr) -> ()
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb8
  ^bb8:
    llvm.call @done(%14) : (!llvm.ptr) -> ()
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    llvm.call @done(%13) : (!llvm.ptr) -> ()
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %24 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.switch %24 : i32, ^bb12 [
      0: ^bb10,
      4: ^bb11
    ]
  ^bb10:
    llvm.br ^bb11
  ^bb11:
    %25 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %26 = llvm.add %25, %0 overflow<nsw> : i32
    llvm.store %26, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb12:
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.br ^bb13
  ^bb13:
    %27 = llvm.call @putchar(%7) : (i32) -> i32
    %28 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %28 : i32
  }
  llvm.func internal @done(%arg0: !llvm.ptr) attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %2 = llvm.load %1 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %3 = llvm.load %2 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %4 = llvm.sext %3 : i8 to i32
    %5 = llvm.call @putchar(%4) : (i32) -> i32
    llvm.return
  }
  llvm.func @putchar(i32) -> i32
}
