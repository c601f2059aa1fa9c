// Generated from random_churn.c by tests/generate.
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
  llvm.mlir.global private unnamed_addr constant @".str"("%u\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(512 : i64) : i64
    %4 = llvm.mlir.constant(256 : i64) : i64
    %5 = llvm.mlir.constant(5000 : i32) : i32
    %6 = llvm.mlir.constant(2 : i32) : i32
    %7 = llvm.mlir.addressof @".str" : !llvm.ptr
    %8 = llvm.mlir.constant(1664525 : i32) : i32
    %9 = llvm.mlir.constant(1013904223 : i32) : i32
    %10 = llvm.mlir.constant(26 : i32) : i32
    %11 = llvm.mlir.constant(0 : i64) : i64
    %12 = llvm.mlir.constant(5 : i32) : i32
    %13 = llvm.mlir.constant(8 : i32) : i32
    %14 = llvm.mlir.constant(900 : i32) : i32
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.array<64 x ptr> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.array<64 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %15 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    "llvm.intr.memset"(%16, %2, %3) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %17 : !llvm.ptr
    "llvm.intr.memset"(%17, %2, %4) <{arg_attrs = [{llvm.align = 16 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store %0, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.store %1, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    llvm.store %1, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %24 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %25 = llvm.icmp "slt" %24, %5 : i32
    llvm.cond_br %25, ^bb3, ^bb2
  ^bb2:
    llvm.store %6, %21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %20 : !llvm.ptr
    llvm.br ^bb10
  ^bb3:
    %26 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %27 = llvm.mul %26, %8 : i32
    %28 = llvm.add %27, %9 : i32
    llvm.store %28, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    %29 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %30 = llvm.lshr %29, %10 : i32
    llvm.store %30, %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %23 : !llvm.ptr
    llvm.store %1, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %31 = llvm.load %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %32 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %33 = llvm.zext %32 : i32 to i64
    %34 = llvm.getelementptr inbounds|nuw %17[%11, %33] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x i32>
    %35 = llvm.load %34 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %36 = llvm.icmp "ult" %31, %35 : i32
    llvm.cond_br %36, ^bb6, ^bb5
  ^bb5:
    llvm.store %12, %21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    llvm.br ^bb8
  ^bb6:
    %37 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %38 = llvm.zext %37 : i32 to i64
    %39 = llvm.getelementptr inbounds|nuw %16[%11, %38] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x ptr>
    %40 = llvm.load %39 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %41 = llvm.load %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %42 = llvm.zext %41 : i32 to i64
    %43 = llvm.getelementptr inbounds|nuw %40[%42] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %44 = llvm.load %43 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %45 = llvm.zext %44 : i8 to i32
    %46 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %47 = llvm.icmp "ne" %45, %46 : i32
    %48 = llvm.zext %47 : i1 to i32
    %49 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %50 = llvm.add %49, %48 : i32
    llvm.store %50, %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb7
  ^bb7:
    %51 = llvm.load %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %52 = llvm.add %51, %0 : i32
    llvm.store %52, %23 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb4 {loop_annotation = #loop_annotation}
  ^bb8:
    %53 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %54 = llvm.zext %53 : i32 to i64
    %55 = llvm.getelementptr inbounds|nuw %16[%11, %54] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x ptr>
    %56 = llvm.load %55 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.call @free(%56) : (!llvm.ptr) -> ()
    %57 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %58 = llvm.lshr %57, %13 : i32
    %59 = llvm.urem %58, %14 : i32
    %60 = llvm.add %0, %59 : i32
    %61 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %62 = llvm.zext %61 : i32 to i64
    %63 = llvm.getelementptr inbounds|nuw %17[%11, %62] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x i32>
    llvm.store %60, %63 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %64 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %65 = llvm.zext %64 : i32 to i64
    %66 = llvm.getelementptr inbounds|nuw %17[%11, %65] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x i32>
    %67 = llvm.load %66 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %68 = llvm.zext %67 : i32 to i64
    %69 = llvm.call @malloc(%68) : (i64) -> !llvm.ptr
    %70 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %71 = llvm.trunc %70 : i32 to i8
    %72 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %73 = llvm.zext %72 : i32 to i64
    %74 = llvm.getelementptr inbounds|nuw %17[%11, %73] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x i32>
    %75 = llvm.load %74 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %76 = llvm.zext %75 : i32 to i64
    "llvm.intr.memset"(%69, %71, %76) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    %77 = llvm.load %22 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %78 = llvm.zext %77 : i32 to i64
    %79 = llvm.getelementptr inbounds|nuw %16[%11, %78] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<64 x ptr>
    llvm.store %69, %79 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.br ^bb9
  ^bb9:
    %80 = llvm.load %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %81 = llvm.add %80, %0 overflow<nsw> : i32
    llvm.store %81, %20 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb10:
    %82 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %83 = llvm.call @printf(%7, %82) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %84 = llvm.load %15 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %84 : i32
  }
  llvm.func @free(!llvm.ptr)
  llvm.func @malloc(i64) -> !llvm.ptr attributes {passthrough = [["allocsize", "4294967295"]]}
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
