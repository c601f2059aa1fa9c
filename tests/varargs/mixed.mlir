// Generated from mixed.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%ld \00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%g \00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("%s \00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("ldsldsldsdl\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.4"("three\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("six\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.6"("nine\00") {alignment = 1 : i64, dso_local}
  llvm.func @show(%arg0: !llvm.ptr, ...) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(10 : i32) : i32
    %4 = llvm.mlir.constant(108 : i32) : i32
    %5 = llvm.mlir.constant(100 : i32) : i32
    %6 = llvm.mlir.constant(0 : i32) : i32
    %7 = llvm.mlir.constant(40 : i32) : i32
    %8 = llvm.mlir.constant(2 : i32) : i32
    %9 = llvm.mlir.constant(8 : i32) : i32
    %10 = llvm.mlir.constant(3 : i32) : i32
    %11 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %12 = llvm.mlir.constant(160 : i32) : i32
    %13 = llvm.mlir.constant(16 : i32) : i32
    %14 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %15 = llvm.mlir.addressof @".str" : !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    %18 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vastart %18 : !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %19 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %20 = llvm.load %19 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %21 = llvm.icmp "ne" %20, %2 : i8
    llvm.cond_br %21, ^bb2, ^bb19
  ^bb2:
    %22 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %23 = llvm.load %22 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %24 = llvm.sext %23 : i8 to i32
    %25 = llvm.icmp "eq" %24, %4 : i32
    llvm.cond_br %25, ^bb3, ^bb7
  ^bb3:
    %26 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %27 = llvm.getelementptr inbounds|nuw %26[%6, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %28 = llvm.load %27 {alignment = 16 : i64} : !llvm.ptr -> i32
    %29 = llvm.icmp "ule" %28, %7 : i32
    llvm.cond_br %29, ^bb4, ^bb5
  ^bb4:
    %30 = llvm.getelementptr inbounds|nuw %26[%6, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %31 = llvm.load %30 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %32 = llvm.getelementptr %31[%28] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %33 = llvm.add %28, %9 : i32
    llvm.store %33, %27 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb6(%32 : !llvm.ptr)
  ^bb5:
    %34 = llvm.getelementptr inbounds|nuw %26[%6, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %35 = llvm.load %34 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %36 = llvm.getelementptr %35[%9] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %36, %34 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb6(%35 : !llvm.ptr)
  ^bb6(%37: !llvm.ptr):
    %38 = llvm.load %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %39 = llvm.call @printf(%15, %38) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
    llvm.br ^bb17
  ^bb7:
    %40 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.load %40 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %42 = llvm.sext %41 : i8 to i32
    %43 = llvm.icmp "eq" %42, %5 : i32
    llvm.cond_br %43, ^bb8, ^bb12
  ^bb8:
    %44 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %45 = llvm.getelementptr inbounds|nuw %44[%6, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %46 = llvm.load %45 {alignment = 4 : i64} : !llvm.ptr -> i32
    %47 = llvm.icmp "ule" %46, %12 : i32
    llvm.cond_br %47, ^bb9, ^bb10
  ^bb9:
    %48 = llvm.getelementptr inbounds|nuw %44[%6, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %49 = llvm.load %48 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %50 = llvm.getelementptr %49[%46] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %51 = llvm.add %46, %13 : i32
    llvm.store %51, %45 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb11(%50 : !llvm.ptr)
  ^bb10:
    %52 = llvm.getelementptr inbounds|nuw %44[%6, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %53 = llvm.load %52 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %54 = llvm.getelementptr %53[%9] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %54, %52 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb11(%53 : !llvm.ptr)
  ^bb11(%55: !llvm.ptr):
    %56 = llvm.load %55 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %57 = llvm.call @printf(%14, %56) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    llvm.br ^bb16
  ^bb12:
    %58 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %59 = llvm.getelementptr inbounds|nuw %58[%6, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %60 = llvm.load %59 {alignment = 16 : i64} : !llvm.ptr -> i32
    %61 = llvm.icmp "ule" %60, %7 : i32
    llvm.cond_br %61, ^bb13, ^bb14
  ^bb13:
    %62 = llvm.getelementptr inbounds|nuw %58[%6, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %63 = llvm.load %62 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %64 = llvm.getelementptr %63[%60] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %65 = llvm.add %60, %9 : i32
    llvm.store %65, %59 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb15(%64 : !llvm.ptr)
  ^bb14:
    %66 = llvm.getelementptr inbounds|nuw %58[%6, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %67 = llvm.load %66 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %68 = llvm.getelementptr %67[%9] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %68, %66 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb15(%67 : !llvm.ptr)
  ^bb15(%69: !llvm.ptr):
    %70 = llvm.load %69 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %71 = llvm.call @printf(%11, %70) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, !llvm.ptr) -> i32
    llvm.br ^bb16
  ^bb16:
    llvm.br ^bb17
  ^bb17:
    llvm.br ^bb18
  ^bb18:
    %72 = llvm.load %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %73 = llvm.getelementptr inbounds|nuw %72[%0] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %73, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb19:
    %74 = llvm.getelementptr inbounds %17[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %74 : !llvm.ptr
    %75 = llvm.call @putchar(%3) : (i32) -> i32
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @putchar(i32) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %3 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %4 = llvm.mlir.constant(4 : i64) : i64
    %5 = llvm.mlir.constant(5.500000e+00 : f64) : f64
    %6 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %7 = llvm.mlir.constant(7 : i64) : i64
    %8 = llvm.mlir.constant(8.500000e+00 : f64) : f64
    %9 = llvm.mlir.addressof @".str.6" : !llvm.ptr
    %10 = llvm.mlir.constant(1.050000e+01 : f64) : f64
    %11 = llvm.mlir.constant(11 : i64) : i64
    %12 = llvm.mlir.constant(0 : i32) : i32
    llvm.call @show(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, i64, f64, !llvm.ptr, i64, f64, !llvm.ptr, i64, f64, !llvm.ptr, f64, i64) -> ()
    llvm.return %12 : i32
  }
}
