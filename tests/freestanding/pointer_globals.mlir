// Generated from pointer_globals.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "any p2 pointer", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 int", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "p2 int", members = {<#tbaa_type_desc4, 0>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "step", members = {<#tbaa_type_desc3, 0>, <#tbaa_type_desc2, 8>}>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc2, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @later(dense<[10, 20, 30, 40]> : tensor<4xi32>) {alignment = 16 : i64, dso_local} : !llvm.array<4 x i32>
  llvm.mlir.global external @third() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.constant(8 : i64) : i64
    %1 = llvm.mlir.addressof @later : !llvm.ptr
    %2 = llvm.getelementptr %1[%0] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.return %2 : !llvm.ptr
  }
  llvm.mlir.global external @indirect() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.addressof @third : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global private unnamed_addr constant @".str"("no libc\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global external @motto() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.addressof @".str" : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global private unnamed_addr constant @".str.1"("zero\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("one\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("two\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global external @words() {alignment = 16 : i64, dso_local} : !llvm.array<3 x ptr> {
    %0 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %1 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %2 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.array<3 x ptr>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.array<3 x ptr>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.array<3 x ptr>
    %6 = llvm.insertvalue %0, %5[2] : !llvm.array<3 x ptr>
    llvm.return %6 : !llvm.array<3 x ptr>
  }
  llvm.mlir.global private unnamed_addr constant @".str.4"("twice\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("square\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global external @steps() {alignment = 16 : i64, dso_local} : !llvm.array<2 x struct<"struct.step", (ptr, ptr)>> {
    %0 = llvm.mlir.addressof @square : !llvm.ptr
    %1 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %2 = llvm.mlir.undef : !llvm.struct<"struct.step", (ptr, ptr)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<"struct.step", (ptr, ptr)>
    %4 = llvm.insertvalue %0, %3[1] : !llvm.struct<"struct.step", (ptr, ptr)>
    %5 = llvm.mlir.addressof @twice : !llvm.ptr
    %6 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %7 = llvm.mlir.undef : !llvm.struct<"struct.step", (ptr, ptr)>
    %8 = llvm.insertvalue %6, %7[0] : !llvm.struct<"struct.step", (ptr, ptr)>
    %9 = llvm.insertvalue %5, %8[1] : !llvm.struct<"struct.step", (ptr, ptr)>
    %10 = llvm.mlir.undef : !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
    %12 = llvm.insertvalue %4, %11[1] : !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
    llvm.return %12 : !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
  }
  llvm.mlir.global external @say() {alignment = 8 : i64, dso_local} : !llvm.ptr {
    %0 = llvm.mlir.addressof @printf : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.global private unnamed_addr constant @".str.6"("%s %s %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.7"("%s %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func internal @twice(%arg0: i32) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %3 = llvm.load %2 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %4 = llvm.mul %1, %3 overflow<nsw> : i32
    llvm.return %4 : i32
  }
  llvm.func internal @square(%arg0: i32) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %2 = llvm.load %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %3 = llvm.load %1 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %4 = llvm.mul %2, %3 overflow<nsw> : i32
    llvm.return %4 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @say : !llvm.ptr
    %3 = llvm.mlir.addressof @motto : !llvm.ptr
    %4 = llvm.mlir.constant(2 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.addressof @words : !llvm.ptr
    %7 = llvm.getelementptr inbounds %6[%5, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x ptr>
    %8 = llvm.mlir.addressof @indirect : !llvm.ptr
    %9 = llvm.mlir.addressof @".str.6" : !llvm.ptr
    %10 = llvm.mlir.constant(2 : i32) : i32
    %11 = llvm.mlir.addressof @steps : !llvm.ptr
    %12 = llvm.mlir.addressof @third : !llvm.ptr
    %13 = llvm.mlir.addressof @".str.7" : !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    %16 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %18 = llvm.load %7 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %20 = llvm.load %19 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %22 = llvm.call %16(%9, %17, %18, %21) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> i32
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store %1, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %23 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %24 = llvm.icmp "slt" %23, %10 : i32
    llvm.cond_br %24, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %25 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %26 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %27 = llvm.sext %26 : i32 to i64
    %28 = llvm.getelementptr inbounds %11[%5, %27] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
    %29 = llvm.getelementptr inbounds|nuw %28[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.step", (ptr, ptr)>
    %30 = llvm.load %29 {alignment = 16 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> !llvm.ptr
    %31 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.sext %31 : i32 to i64
    %33 = llvm.getelementptr inbounds %11[%5, %32] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.step", (ptr, ptr)>>
    %34 = llvm.getelementptr inbounds|nuw %33[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.step", (ptr, ptr)>
    %35 = llvm.load %34 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> !llvm.ptr
    %36 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.load %36 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %38 = llvm.call %35(%37) : !llvm.ptr, (i32) -> i32
    %39 = llvm.call %25(%13, %30, %38) vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, !llvm.ptr, i32) -> i32
    llvm.br ^bb4
  ^bb4:
    %40 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %41 = llvm.add %40, %0 overflow<nsw> : i32
    llvm.store %41, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %42 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %42 : i32
  }
}
