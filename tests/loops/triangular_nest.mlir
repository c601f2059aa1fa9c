// Generated from triangular_nest.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external @m(dense<0.000000e+00> : tensor<9x9xf64>) {alignment = 16 : i64, dso_local} : !llvm.array<9 x array<9 x f64>>
  llvm.mlir.global external @x(dense<0.000000e+00> : tensor<9xf64>) {alignment = 16 : i64, dso_local} : !llvm.array<9 x f64>
  llvm.mlir.global private unnamed_addr constant @".str"("%.17g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(9 : i32) : i32
    %3 = llvm.mlir.constant(2 : i32) : i32
    %4 = llvm.mlir.constant(8 : i32) : i32
    %5 = llvm.mlir.constant(8 : i64) : i64
    %6 = llvm.mlir.constant(0 : i64) : i64
    %7 = llvm.mlir.addressof @x : !llvm.ptr
    %8 = llvm.getelementptr inbounds %7[%6, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.mlir.constant(11 : i32) : i32
    %11 = llvm.mlir.addressof @m : !llvm.ptr
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %13 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.store volatile %2, %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %23 = llvm.load volatile %15 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %23, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %15 : !llvm.ptr
    %24 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %24, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store %1, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %25 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %26 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %27 = llvm.icmp "slt" %25, %26 : i32
    llvm.cond_br %27, ^bb3, ^bb2
  ^bb2:
    llvm.store %3, %18 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.br ^bb10
  ^bb3:
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store %1, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %28 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %29 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %30 = llvm.icmp "sle" %28, %29 : i32
    llvm.cond_br %30, ^bb6, ^bb5
  ^bb5:
    llvm.store %12, %18 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.br ^bb8
  ^bb6:
    %31 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %32 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %33 = llvm.mul %3, %32 overflow<nsw> : i32
    %34 = llvm.add %31, %33 overflow<nsw> : i32
    %35 = llvm.add %34, %0 overflow<nsw> : i32
    %36 = llvm.sitofp %35 : i32 to f64
    %37 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %38 = llvm.sext %37 : i32 to i64
    %39 = llvm.getelementptr inbounds %11[%6, %38] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x array<9 x f64>>
    %40 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %41 = llvm.sext %40 : i32 to i64
    %42 = llvm.getelementptr inbounds %39[%6, %41] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    llvm.store %36, %42 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.br ^bb7
  ^bb7:
    %43 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %44 = llvm.add %43, %0 overflow<nsw> : i32
    llvm.store %44, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb4 {loop_annotation = #loop_annotation}
  ^bb8:
    llvm.br ^bb9
  ^bb9:
    %45 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %46 = llvm.add %45, %0 overflow<nsw> : i32
    llvm.store %46, %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb10:
    llvm.intr.lifetime.start %20 : !llvm.ptr
    llvm.store %1, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb11
  ^bb11:
    %47 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %48 = llvm.load %14 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %49 = llvm.icmp "slt" %47, %48 : i32
    llvm.cond_br %49, ^bb13, ^bb12
  ^bb12:
    llvm.store %4, %18 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.br ^bb20
  ^bb13:
    llvm.intr.lifetime.start %21 : !llvm.ptr
    %50 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %51 = llvm.add %50, %0 overflow<nsw> : i32
    %52 = llvm.sitofp %51 : i32 to f64
    llvm.store %52, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    llvm.store %1, %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb14
  ^bb14:
    %53 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %54 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %55 = llvm.icmp "slt" %53, %54 : i32
    llvm.cond_br %55, ^bb16, ^bb15
  ^bb15:
    llvm.store %10, %18 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.br ^bb18
  ^bb16:
    %56 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %57 = llvm.sext %56 : i32 to i64
    %58 = llvm.getelementptr inbounds %11[%6, %57] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x array<9 x f64>>
    %59 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %60 = llvm.sext %59 : i32 to i64
    %61 = llvm.getelementptr inbounds %58[%6, %60] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    %62 = llvm.load %61 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %63 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %64 = llvm.sext %63 : i32 to i64
    %65 = llvm.getelementptr inbounds %7[%6, %64] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    %66 = llvm.load %65 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %67 = llvm.fmul %62, %66 : f64
    %68 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %69 = llvm.fsub %68, %67 : f64
    llvm.store %69, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.br ^bb17
  ^bb17:
    %70 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %71 = llvm.add %70, %0 overflow<nsw> : i32
    llvm.store %71, %22 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb14 {loop_annotation = #loop_annotation}
  ^bb18:
    %72 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %73 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %74 = llvm.sext %73 : i32 to i64
    %75 = llvm.getelementptr inbounds %11[%6, %74] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x array<9 x f64>>
    %76 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %77 = llvm.sext %76 : i32 to i64
    %78 = llvm.getelementptr inbounds %75[%6, %77] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    %79 = llvm.load %78 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %80 = llvm.fdiv %72, %79 : f64
    %81 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %82 = llvm.sext %81 : i32 to i64
    %83 = llvm.getelementptr inbounds %7[%6, %82] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<9 x f64>
    llvm.store %80, %83 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.end %21 : !llvm.ptr
    llvm.br ^bb19
  ^bb19:
    %84 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %85 = llvm.add %84, %0 overflow<nsw> : i32
    llvm.store %85, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb11 {loop_annotation = #loop_annotation}
  ^bb20:
    %86 = llvm.load %8 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %87 = llvm.call @printf(%9, %86) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    llvm.intr.lifetime.end %14 : !llvm.ptr
    %88 = llvm.load %13 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %88 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
