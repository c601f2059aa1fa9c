// Generated from copy.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @twice(%arg0: i32, ...) attributes {dso_local, no_inline, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i64) : i64
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.constant(40 : i32) : i32
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(8 : i32) : i32
    %6 = llvm.mlir.constant(3 : i32) : i32
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.intr.lifetime.start %10 : !llvm.ptr
    %16 = llvm.getelementptr inbounds %9[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vastart %16 : !llvm.ptr
    llvm.intr.lifetime.start %11 : !llvm.ptr
    %17 = llvm.getelementptr inbounds %9[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %18 = llvm.getelementptr inbounds|nuw %17[%2, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %19 = llvm.load %18 {alignment = 16 : i64} : !llvm.ptr -> i32
    %20 = llvm.icmp "ule" %19, %3 : i32
    llvm.cond_br %20, ^bb1, ^bb2
  ^bb1:
    %21 = llvm.getelementptr inbounds|nuw %17[%2, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %22 = llvm.load %21 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %23 = llvm.getelementptr %22[%19] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %24 = llvm.add %19, %5 : i32
    llvm.store %24, %18 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb3(%23 : !llvm.ptr)
  ^bb2:
    %25 = llvm.getelementptr inbounds|nuw %17[%2, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %26 = llvm.load %25 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %27 = llvm.getelementptr %26[%5] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %27, %25 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb3(%26 : !llvm.ptr)
  ^bb3(%28: !llvm.ptr):
    %29 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %29, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store %2, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %0, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %30 = llvm.getelementptr inbounds %10[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %31 = llvm.getelementptr inbounds %9[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vacopy %31 to %30 : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.store %0, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %32 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %33 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %34 = llvm.icmp "slt" %32, %33 : i32
    llvm.cond_br %34, ^bb6, ^bb5
  ^bb5:
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.br ^bb11
  ^bb6:
    %35 = llvm.getelementptr inbounds %9[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %36 = llvm.getelementptr inbounds|nuw %35[%2, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %37 = llvm.load %36 {alignment = 16 : i64} : !llvm.ptr -> i32
    %38 = llvm.icmp "ule" %37, %3 : i32
    llvm.cond_br %38, ^bb7, ^bb8
  ^bb7:
    %39 = llvm.getelementptr inbounds|nuw %35[%2, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %40 = llvm.load %39 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.getelementptr %40[%37] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %42 = llvm.add %37, %5 : i32
    llvm.store %42, %36 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb9(%41 : !llvm.ptr)
  ^bb8:
    %43 = llvm.getelementptr inbounds|nuw %35[%2, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %44 = llvm.load %43 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %45 = llvm.getelementptr %44[%5] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %45, %43 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb9(%44 : !llvm.ptr)
  ^bb9(%46: !llvm.ptr):
    %47 = llvm.load %46 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %48 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %49 = llvm.add %48, %47 overflow<nsw> : i32
    llvm.store %49, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    %50 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %51 = llvm.add %50, %0 overflow<nsw> : i32
    llvm.store %51, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4 {loop_annotation = #loop_annotation}
  ^bb11:
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store %0, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb12
  ^bb12:
    %52 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %53 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %54 = llvm.icmp "slt" %52, %53 : i32
    llvm.cond_br %54, ^bb14, ^bb13
  ^bb13:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb19
  ^bb14:
    %55 = llvm.getelementptr inbounds %10[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    %56 = llvm.getelementptr inbounds|nuw %55[%2, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %57 = llvm.load %56 {alignment = 16 : i64} : !llvm.ptr -> i32
    %58 = llvm.icmp "ule" %57, %3 : i32
    llvm.cond_br %58, ^bb15, ^bb16
  ^bb15:
    %59 = llvm.getelementptr inbounds|nuw %55[%2, 3] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %60 = llvm.load %59 {alignment = 16 : i64} : !llvm.ptr -> !llvm.ptr
    %61 = llvm.getelementptr %60[%57] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    %62 = llvm.add %57, %5 : i32
    llvm.store %62, %56 {alignment = 16 : i64} : i32, !llvm.ptr
    llvm.br ^bb17(%61 : !llvm.ptr)
  ^bb16:
    %63 = llvm.getelementptr inbounds|nuw %55[%2, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>
    %64 = llvm.load %63 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %65 = llvm.getelementptr %64[%5] : (!llvm.ptr, i32) -> !llvm.ptr, i8
    llvm.store %65, %63 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb17(%64 : !llvm.ptr)
  ^bb17(%66: !llvm.ptr):
    %67 = llvm.load %66 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %68 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %69 = llvm.mul %68, %67 overflow<nsw> : i32
    llvm.store %69, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb18
  ^bb18:
    %70 = llvm.load %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %71 = llvm.add %70, %0 overflow<nsw> : i32
    llvm.store %71, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb12 {loop_annotation = #loop_annotation}
  ^bb19:
    %72 = llvm.getelementptr inbounds %9[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %72 : !llvm.ptr
    %73 = llvm.getelementptr inbounds %10[%1, %1] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<1 x struct<"struct.__va_list_tag", (i32, i32, ptr, ptr)>>
    llvm.intr.vaend %73 : !llvm.ptr
    %74 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %75 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %76 = llvm.load %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %77 = llvm.call @printf(%7, %74, %75, %76) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(8 : i32) : i32
    %1 = llvm.mlir.constant(1 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(3 : i32) : i32
    %4 = llvm.mlir.constant(4 : i32) : i32
    %5 = llvm.mlir.constant(5 : i32) : i32
    %6 = llvm.mlir.constant(6 : i32) : i32
    %7 = llvm.mlir.constant(7 : i32) : i32
    %8 = llvm.mlir.constant(0 : i32) : i32
    llvm.call @twice(%0, %1, %2, %3, %4, %5, %6, %7, %0) vararg(!llvm.func<void (i32, ...)>) : (i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ()
    llvm.return %8 : i32
  }
}
