// Generated from method_table.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 _ZTS7methods", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "p1 _ZTS5shape", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "shape", members = {<#tbaa_type_desc4, 0>, <#tbaa_type_desc3, 8>, <#tbaa_type_desc3, 16>}>
#tbaa_type_desc8 = #llvm.tbaa_type_desc<id = "methods", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc5, 8>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc8, access_type = #tbaa_type_desc5, offset = 8>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc8, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc3, offset = 8>
#tbaa_tag6 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc3, offset = 16>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global internal constant @boxes() {alignment = 8 : i64, dso_local} : !llvm.struct<"struct.methods", (ptr, ptr)> {
    %0 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %1 = llvm.mlir.addressof @box : !llvm.ptr
    %2 = llvm.mlir.undef : !llvm.struct<"struct.methods", (ptr, ptr)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<"struct.methods", (ptr, ptr)>
    %4 = llvm.insertvalue %0, %3[1] : !llvm.struct<"struct.methods", (ptr, ptr)>
    llvm.return %4 : !llvm.struct<"struct.methods", (ptr, ptr)>
  }
  llvm.mlir.global internal constant @wedges() {alignment = 8 : i64, dso_local} : !llvm.struct<"struct.methods", (ptr, ptr)> {
    %0 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %1 = llvm.mlir.addressof @wedge : !llvm.ptr
    %2 = llvm.mlir.undef : !llvm.struct<"struct.methods", (ptr, ptr)>
    %3 = llvm.insertvalue %1, %2[0] : !llvm.struct<"struct.methods", (ptr, ptr)>
    %4 = llvm.insertvalue %0, %3[1] : !llvm.struct<"struct.methods", (ptr, ptr)>
    llvm.return %4 : !llvm.struct<"struct.methods", (ptr, ptr)>
  }
  llvm.mlir.global private unnamed_addr constant @__const.main.v() {alignment = 16 : i64, dso_local} : !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>> {
    %0 = llvm.mlir.constant(6 : i64) : i64
    %1 = llvm.mlir.constant(5 : i64) : i64
    %2 = llvm.mlir.addressof @wedges : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %6 = llvm.insertvalue %0, %5[2] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %7 = llvm.mlir.constant(4 : i64) : i64
    %8 = llvm.mlir.constant(3 : i64) : i64
    %9 = llvm.mlir.addressof @boxes : !llvm.ptr
    %10 = llvm.mlir.undef : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %11 = llvm.insertvalue %9, %10[0] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %12 = llvm.insertvalue %8, %11[1] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %13 = llvm.insertvalue %7, %12[2] : !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %14 = llvm.mlir.undef : !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    %15 = llvm.insertvalue %13, %14[0] : !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    %16 = llvm.insertvalue %6, %15[1] : !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    llvm.return %16 : !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%s %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("box\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("wedge\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @__const.main.v : !llvm.ptr
    %3 = llvm.mlir.constant(48 : i64) : i64
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.addressof @".str" : !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    "llvm.intr.memcpy"(%8, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store %1, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %12 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.intr.lifetime.start %10 : !llvm.ptr
    llvm.store volatile %4, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %13 = llvm.load volatile %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %13, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    %14 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.icmp "slt" %12, %14 : i32
    llvm.cond_br %15, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %16 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %17 = llvm.sext %16 : i32 to i64
    %18 = llvm.getelementptr inbounds %8[%5, %17] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    %19 = llvm.getelementptr inbounds|nuw %18[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %20 = llvm.load %19 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.getelementptr inbounds|nuw %20[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.methods", (ptr, ptr)>
    %22 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %23 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %24 = llvm.sext %23 : i32 to i64
    %25 = llvm.getelementptr inbounds %8[%5, %24] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    %26 = llvm.getelementptr inbounds|nuw %25[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %27 = llvm.load %26 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %28 = llvm.getelementptr inbounds|nuw %27[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.methods", (ptr, ptr)>
    %29 = llvm.load %28 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %30 = llvm.getelementptr inbounds %8[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x struct<"struct.shape", (ptr, i64, i64)>>
    %31 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.sext %31 : i32 to i64
    %33 = llvm.getelementptr inbounds %30[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %34 = llvm.call %29(%33) : !llvm.ptr, (!llvm.ptr) -> i64
    %35 = llvm.call @printf(%6, %22, %34) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, !llvm.ptr, i64) -> i32
    llvm.br ^bb4
  ^bb4:
    %36 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %37 = llvm.add %36, %0 overflow<nsw> : i32
    llvm.store %37, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    llvm.intr.lifetime.end %8 : !llvm.ptr
    %38 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %38 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func internal @box(%arg0: !llvm.ptr) -> i64 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %4 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %5 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %6 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i64
    %7 = llvm.load %3 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %8 = llvm.getelementptr inbounds|nuw %7[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %9 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> i64
    %10 = llvm.mul %6, %9 overflow<nsw> : i64
    llvm.return %10 : i64
  }
  llvm.func internal @wedge(%arg0: !llvm.ptr) -> i64 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %5 = llvm.load %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %5[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %7 = llvm.load %6 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i64
    %8 = llvm.load %4 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %9 = llvm.getelementptr inbounds|nuw %8[%1, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.shape", (ptr, i64, i64)>
    %10 = llvm.load %9 {alignment = 8 : i64, tbaa = [#tbaa_tag6]} : !llvm.ptr -> i64
    %11 = llvm.mul %7, %10 overflow<nsw> : i64
    %12 = llvm.sdiv %11, %3 : i64
    llvm.return %12 : i64
  }
}
