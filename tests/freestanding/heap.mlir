// Generated from heap.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc3, 0>}>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global internal @main.live() {alignment = 16 : i64, dso_local} : !llvm.array<512 x ptr> {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.array<512 x ptr>
    llvm.return %1 : !llvm.array<512 x ptr>
  }
  llvm.mlir.global internal @main.size(dense<0> : tensor<512xi64>) {alignment = 16 : i64, dso_local} : !llvm.array<512 x i64>
  llvm.mlir.global private unnamed_addr constant @__const.main.xs(dense<[5, -2, 9, 0, 3]> : tensor<5xi32>) {alignment = 16 : i64, dso_local} : !llvm.array<5 x i32>
  llvm.mlir.global private unnamed_addr constant @".str"("%u wrong, %d..%d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(400000 : i32) : i32
    %3 = llvm.mlir.addressof @__const.main.xs : !llvm.ptr
    %4 = llvm.mlir.constant(20 : i64) : i64
    %5 = llvm.mlir.constant(0 : i64) : i64
    %6 = llvm.mlir.constant(5 : i64) : i64
    %7 = llvm.mlir.constant(4 : i64) : i64
    %8 = llvm.mlir.addressof @ascending : !llvm.ptr
    %9 = llvm.mlir.addressof @".str" : !llvm.ptr
    %10 = llvm.mlir.constant(1103515245 : i32) : i32
    %11 = llvm.mlir.constant(12345 : i32) : i32
    %12 = llvm.mlir.constant(16 : i32) : i32
    %13 = llvm.mlir.constant(511 : i32) : i32
    %14 = llvm.mlir.constant(8 : i32) : i32
    %15 = llvm.mlir.constant(500 : i32) : i32
    %16 = llvm.mlir.constant(300 : i32) : i32
    %17 = llvm.mlir.addressof @main.live : !llvm.ptr
    %18 = llvm.mlir.zero : !llvm.ptr
    %19 = llvm.mlir.addressof @main.size : !llvm.ptr
    %20 = llvm.mlir.constant(1 : i64) : i64
    %21 = llvm.mlir.constant(255 : i32) : i32
    %22 = llvm.mlir.constant(3 : i32) : i32
    %23 = llvm.mlir.constant(16 : i64) : i64
    %24 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %25 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %26 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %30 = llvm.alloca %0 x !llvm.array<5 x i32> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %24 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %25 : !llvm.ptr
    llvm.store %0, %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %26 : !llvm.ptr
    llvm.store %1, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %27 : !llvm.ptr
    llvm.store %1, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %31 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %32 = llvm.icmp "slt" %31, %2 : i32
    llvm.cond_br %32, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %27 : !llvm.ptr
    llvm.br ^bb13
  ^bb3:
    %33 = llvm.load %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %34 = llvm.mul %33, %10 : i32
    %35 = llvm.add %34, %11 : i32
    llvm.store %35, %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %28 : !llvm.ptr
    %36 = llvm.load %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %37 = llvm.lshr %36, %12 : i32
    %38 = llvm.and %37, %13 : i32
    llvm.store %38, %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %29 : !llvm.ptr
    %39 = llvm.load %25 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %40 = llvm.lshr %39, %14 : i32
    %41 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %42 = llvm.srem %41, %15 : i32
    %43 = llvm.icmp "ne" %42, %1 : i32
    %44 = llvm.zext %43 : i1 to i64
    %45 = llvm.select %43, %16, %2 : i1, i32
    %46 = llvm.urem %40, %45 : i32
    %47 = llvm.add %0, %46 : i32
    %48 = llvm.zext %47 : i32 to i64
    llvm.store %48, %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    %49 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %50 = llvm.sext %49 : i32 to i64
    %51 = llvm.getelementptr inbounds %17[%5, %50] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %52 = llvm.load %51 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %53 = llvm.icmp "ne" %52, %18 : !llvm.ptr
    llvm.cond_br %53, ^bb4, ^bb5
  ^bb4:
    %54 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %55 = llvm.sext %54 : i32 to i64
    %56 = llvm.getelementptr inbounds %17[%5, %55] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %57 = llvm.load %56 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %58 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %59 = llvm.sext %58 : i32 to i64
    %60 = llvm.getelementptr inbounds %19[%5, %59] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x i64>
    %61 = llvm.load %60 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %62 = llvm.sub %61, %20 : i64
    %63 = llvm.getelementptr inbounds|nuw %57[%62] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %64 = llvm.load %63 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %65 = llvm.zext %64 : i8 to i32
    %66 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %67 = llvm.and %66, %21 : i32
    %68 = llvm.icmp "ne" %65, %67 : i32
    %69 = llvm.zext %68 : i1 to i32
    %70 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %71 = llvm.add %70, %69 : i32
    llvm.store %71, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb5:
    %72 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %73 = llvm.srem %72, %22 : i32
    %74 = llvm.icmp "ne" %73, %1 : i32
    llvm.cond_br %74, ^bb6, ^bb7
  ^bb6:
    %75 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %76 = llvm.sext %75 : i32 to i64
    %77 = llvm.getelementptr inbounds %17[%5, %76] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %78 = llvm.load %77 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    llvm.call @free(%78) {no_unwind} : (!llvm.ptr) -> ()
    %79 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %80 = llvm.call @malloc(%79) {no_unwind} : (i64) -> (!llvm.ptr {llvm.noalias})
    %81 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %82 = llvm.sext %81 : i32 to i64
    %83 = llvm.getelementptr inbounds %17[%5, %82] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    llvm.store %80, %83 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    llvm.br ^bb11
  ^bb7:
    %84 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %85 = llvm.sext %84 : i32 to i64
    %86 = llvm.getelementptr inbounds %17[%5, %85] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %87 = llvm.load %86 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %88 = llvm.icmp "ne" %87, %18 : !llvm.ptr
    llvm.cond_br %88, ^bb8, ^bb9
  ^bb8:
    %89 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %90 = llvm.sext %89 : i32 to i64
    %91 = llvm.getelementptr inbounds %17[%5, %90] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %92 = llvm.load %91 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %93 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %94 = llvm.call @realloc(%92, %93) {no_unwind} : (!llvm.ptr, i64) -> !llvm.ptr
    %95 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %96 = llvm.sext %95 : i32 to i64
    %97 = llvm.getelementptr inbounds %17[%5, %96] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    llvm.store %94, %97 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    %98 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %99 = llvm.sext %98 : i32 to i64
    %100 = llvm.getelementptr inbounds %17[%5, %99] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %101 = llvm.load %100 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %102 = llvm.getelementptr inbounds %101[%5] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %103 = llvm.load %102 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %104 = llvm.zext %103 : i8 to i32
    %105 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %106 = llvm.and %105, %21 : i32
    %107 = llvm.icmp "ne" %104, %106 : i32
    %108 = llvm.zext %107 : i1 to i32
    %109 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %110 = llvm.add %109, %108 : i32
    llvm.store %110, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb10
  ^bb9:
    %111 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %112 = llvm.call @calloc(%111, %20) {no_unwind} : (i64, i64) -> (!llvm.ptr {llvm.noalias})
    %113 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %114 = llvm.sext %113 : i32 to i64
    %115 = llvm.getelementptr inbounds %17[%5, %114] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    llvm.store %112, %115 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    %116 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %117 = llvm.sext %116 : i32 to i64
    %118 = llvm.getelementptr inbounds %17[%5, %117] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %119 = llvm.load %118 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %120 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %121 = llvm.sub %120, %20 : i64
    %122 = llvm.getelementptr inbounds|nuw %119[%121] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %123 = llvm.load %122 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %124 = llvm.zext %123 : i8 to i32
    %125 = llvm.icmp "ne" %124, %1 : i32
    %126 = llvm.zext %125 : i1 to i32
    %127 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %128 = llvm.add %127, %126 : i32
    llvm.store %128, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    llvm.br ^bb11
  ^bb11:
    %129 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %130 = llvm.sext %129 : i32 to i64
    %131 = llvm.getelementptr inbounds %17[%5, %130] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %132 = llvm.load %131 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %133 = llvm.ptrtoint %132 : !llvm.ptr to i64
    %134 = llvm.urem %133, %23 : i64
    %135 = llvm.icmp "ne" %134, %5 : i64
    %136 = llvm.zext %135 : i1 to i32
    %137 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %138 = llvm.add %137, %136 : i32
    llvm.store %138, %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %139 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %140 = llvm.sext %139 : i32 to i64
    %141 = llvm.getelementptr inbounds %17[%5, %140] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x ptr>
    %142 = llvm.load %141 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %143 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %144 = llvm.trunc %143 : i32 to i8
    %145 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i64
    %146 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %147 = llvm.sext %146 : i32 to i64
    %148 = llvm.getelementptr inbounds %19[%5, %147] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<512 x i64>
    llvm.store %145, %148 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : i64, !llvm.ptr
    "llvm.intr.memset"(%142, %144, %145) <{arg_attrs = [{llvm.align = 1 : i64}, {}, {}], isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.intr.lifetime.end %29 : !llvm.ptr
    llvm.intr.lifetime.end %28 : !llvm.ptr
    llvm.br ^bb12
  ^bb12:
    %149 = llvm.load %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %150 = llvm.add %149, %0 overflow<nsw> : i32
    llvm.store %150, %27 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb13:
    llvm.intr.lifetime.start %30 : !llvm.ptr
    "llvm.intr.memcpy"(%30, %3, %4) <{arg_attrs = [{llvm.align = 16 : i64}, {llvm.align = 16 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %151 = llvm.getelementptr inbounds %30[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    llvm.call @qsort(%151, %6, %7, %8) : (!llvm.ptr, i64, i64, !llvm.ptr) -> ()
    %152 = llvm.load %26 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %153 = llvm.getelementptr inbounds %30[%5, %5] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    %154 = llvm.load %153 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %155 = llvm.getelementptr inbounds %30[%5, %7] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<5 x i32>
    %156 = llvm.load %155 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %157 = llvm.call @printf(%9, %152, %154, %156) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32) -> i32
    llvm.intr.lifetime.end %30 : !llvm.ptr
    llvm.intr.lifetime.end %26 : !llvm.ptr
    llvm.intr.lifetime.end %25 : !llvm.ptr
    %158 = llvm.load %24 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %158 : i32
  }
  llvm.func @free(!llvm.ptr) attributes {no_unwind}
  llvm.func @malloc(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind, passthrough = [["allocsize", "4294967295"]]}
  llvm.func @realloc(!llvm.ptr, i64) -> !llvm.ptr attributes {no_unwind, passthrough = [["allocsize", "8589934591"]]}
  llvm.func @calloc(i64, i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind, passthrough = [["allocsize", "1"]]}
  llvm.func @qsort(!llvm.ptr, i64, i64, !llvm.ptr)
  llvm.func internal @ascending(%arg0: !llvm.ptr, %arg1: !llvm.ptr) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr, !llvm.ptr
    %3 = llvm.load %1 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %4 = llvm.load %3 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %5 = llvm.load %2 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %6 = llvm.load %5 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %7 = llvm.sub %4, %6 overflow<nsw> : i32
    llvm.return %7 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
