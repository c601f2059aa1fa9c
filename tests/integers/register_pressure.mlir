// Generated from register_pressure.c by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("a\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("b\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("c\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("d\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.4"("e\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("f\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.6"("g\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.7"("h\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.8"("i\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.9"("j\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.10"("k\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.11"("l\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.12"("m\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.13"("n\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.14"("o\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.15"("p\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.16"("q\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.17"("r\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.18"("s\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.19"("t\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.20"("%lx %lx %lx\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @".str" : !llvm.ptr
    %3 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %4 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %5 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %6 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %7 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %8 = llvm.mlir.addressof @".str.6" : !llvm.ptr
    %9 = llvm.mlir.addressof @".str.7" : !llvm.ptr
    %10 = llvm.mlir.addressof @".str.8" : !llvm.ptr
    %11 = llvm.mlir.addressof @".str.9" : !llvm.ptr
    %12 = llvm.mlir.addressof @".str.10" : !llvm.ptr
    %13 = llvm.mlir.addressof @".str.11" : !llvm.ptr
    %14 = llvm.mlir.addressof @".str.12" : !llvm.ptr
    %15 = llvm.mlir.addressof @".str.13" : !llvm.ptr
    %16 = llvm.mlir.addressof @".str.14" : !llvm.ptr
    %17 = llvm.mlir.addressof @".str.15" : !llvm.ptr
    %18 = llvm.mlir.addressof @".str.16" : !llvm.ptr
    %19 = llvm.mlir.addressof @".str.17" : !llvm.ptr
    %20 = llvm.mlir.addressof @".str.18" : !llvm.ptr
    %21 = llvm.mlir.addressof @".str.19" : !llvm.ptr
    %22 = llvm.mlir.constant(30 : i32) : i32
    %23 = llvm.mlir.addressof @".str.20" : !llvm.ptr
    %24 = llvm.mlir.constant(5 : i64) : i64
    %25 = llvm.mlir.constant(3 : i64) : i64
    %26 = llvm.mlir.constant(-1 : i32) : i32
    %27 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %28 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %29 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %30 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %31 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %32 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %33 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %34 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %35 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %36 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %37 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %38 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %39 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %40 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %41 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %42 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %43 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %44 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %45 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %46 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %47 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %48 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %49 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %50 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %27 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %28 : !llvm.ptr
    %51 = llvm.load %2 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %52 = llvm.sext %51 : i8 to i64
    llvm.store %52, %28 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %29 : !llvm.ptr
    %53 = llvm.load %3 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %54 = llvm.sext %53 : i8 to i64
    llvm.store %54, %29 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %30 : !llvm.ptr
    %55 = llvm.load %4 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %56 = llvm.sext %55 : i8 to i64
    llvm.store %56, %30 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %31 : !llvm.ptr
    %57 = llvm.load %5 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %58 = llvm.sext %57 : i8 to i64
    llvm.store %58, %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %32 : !llvm.ptr
    %59 = llvm.load %6 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %60 = llvm.sext %59 : i8 to i64
    llvm.store %60, %32 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %33 : !llvm.ptr
    %61 = llvm.load %7 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %62 = llvm.sext %61 : i8 to i64
    llvm.store %62, %33 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %34 : !llvm.ptr
    %63 = llvm.load %8 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %64 = llvm.sext %63 : i8 to i64
    llvm.store %64, %34 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %35 : !llvm.ptr
    %65 = llvm.load %9 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %66 = llvm.sext %65 : i8 to i64
    llvm.store %66, %35 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %36 : !llvm.ptr
    %67 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %68 = llvm.sext %67 : i8 to i64
    llvm.store %68, %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %37 : !llvm.ptr
    %69 = llvm.load %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %70 = llvm.sext %69 : i8 to i64
    llvm.store %70, %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %38 : !llvm.ptr
    %71 = llvm.load %12 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %72 = llvm.sext %71 : i8 to i64
    llvm.store %72, %38 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %39 : !llvm.ptr
    %73 = llvm.load %13 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %74 = llvm.sext %73 : i8 to i64
    llvm.store %74, %39 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %40 : !llvm.ptr
    %75 = llvm.load %14 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %76 = llvm.sext %75 : i8 to i64
    llvm.store %76, %40 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %41 : !llvm.ptr
    %77 = llvm.load %15 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %78 = llvm.sext %77 : i8 to i64
    llvm.store %78, %41 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %42 : !llvm.ptr
    %79 = llvm.load %16 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %80 = llvm.sext %79 : i8 to i64
    llvm.store %80, %42 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %43 : !llvm.ptr
    %81 = llvm.load %17 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %82 = llvm.sext %81 : i8 to i64
    llvm.store %82, %43 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %44 : !llvm.ptr
    %83 = llvm.load %18 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %84 = llvm.sext %83 : i8 to i64
    llvm.store %84, %44 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %45 : !llvm.ptr
    %85 = llvm.load %19 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %86 = llvm.sext %85 : i8 to i64
    llvm.store %86, %45 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %46 : !llvm.ptr
    %87 = llvm.load %20 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %88 = llvm.sext %87 : i8 to i64
    llvm.store %88, %46 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %47 : !llvm.ptr
    %89 = llvm.load %21 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %90 = llvm.sext %89 : i8 to i64
    llvm.store %90, %47 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %48 : !llvm.ptr
    llvm.intr.lifetime.start %49 : !llvm.ptr
    llvm.store volatile %22, %49 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    %91 = llvm.load volatile %49 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %91, %50 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %49 : !llvm.ptr
    %92 = llvm.load %50 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    llvm.store %92, %48 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %93 = llvm.load %48 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %94 = llvm.icmp "ne" %93, %1 : i32
    llvm.cond_br %94, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %48 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    %95 = llvm.load %28 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %96 = llvm.mul %95, %24 : i64
    %97 = llvm.load %47 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %98 = llvm.lshr %97, %25 : i64
    %99 = llvm.add %96, %98 : i64
    llvm.store %99, %28 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %100 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %101 = llvm.mul %100, %24 : i64
    %102 = llvm.load %28 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %103 = llvm.lshr %102, %25 : i64
    %104 = llvm.add %101, %103 : i64
    llvm.store %104, %29 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %105 = llvm.load %30 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %106 = llvm.mul %105, %24 : i64
    %107 = llvm.load %29 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %108 = llvm.lshr %107, %25 : i64
    %109 = llvm.add %106, %108 : i64
    llvm.store %109, %30 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %110 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %111 = llvm.mul %110, %24 : i64
    %112 = llvm.load %30 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %113 = llvm.lshr %112, %25 : i64
    %114 = llvm.add %111, %113 : i64
    llvm.store %114, %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %115 = llvm.load %32 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %116 = llvm.mul %115, %24 : i64
    %117 = llvm.load %31 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %118 = llvm.lshr %117, %25 : i64
    %119 = llvm.add %116, %118 : i64
    llvm.store %119, %32 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %120 = llvm.load %33 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %121 = llvm.mul %120, %24 : i64
    %122 = llvm.load %32 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %123 = llvm.lshr %122, %25 : i64
    %124 = llvm.add %121, %123 : i64
    llvm.store %124, %33 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %125 = llvm.load %34 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %126 = llvm.mul %125, %24 : i64
    %127 = llvm.load %33 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %128 = llvm.lshr %127, %25 : i64
    %129 = llvm.add %126, %128 : i64
    llvm.store %129, %34 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %130 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %131 = llvm.mul %130, %24 : i64
    %132 = llvm.load %34 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %133 = llvm.lshr %132, %25 : i64
    %134 = llvm.add %131, %133 : i64
    llvm.store %134, %35 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %135 = llvm.load %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %136 = llvm.mul %135, %24 : i64
    %137 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %138 = llvm.lshr %137, %25 : i64
    %139 = llvm.add %136, %138 : i64
    llvm.store %139, %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %140 = llvm.load %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %141 = llvm.mul %140, %24 : i64
    %142 = llvm.load %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %143 = llvm.lshr %142, %25 : i64
    %144 = llvm.add %141, %143 : i64
    llvm.store %144, %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %145 = llvm.load %38 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %146 = llvm.mul %145, %24 : i64
    %147 = llvm.load %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %148 = llvm.lshr %147, %25 : i64
    %149 = llvm.add %146, %148 : i64
    llvm.store %149, %38 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %150 = llvm.load %39 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %151 = llvm.mul %150, %24 : i64
    %152 = llvm.load %38 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %153 = llvm.lshr %152, %25 : i64
    %154 = llvm.add %151, %153 : i64
    llvm.store %154, %39 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %155 = llvm.load %40 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %156 = llvm.mul %155, %24 : i64
    %157 = llvm.load %39 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %158 = llvm.lshr %157, %25 : i64
    %159 = llvm.add %156, %158 : i64
    llvm.store %159, %40 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %160 = llvm.load %41 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %161 = llvm.mul %160, %24 : i64
    %162 = llvm.load %40 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %163 = llvm.lshr %162, %25 : i64
    %164 = llvm.add %161, %163 : i64
    llvm.store %164, %41 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %165 = llvm.load %42 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %166 = llvm.mul %165, %24 : i64
    %167 = llvm.load %41 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %168 = llvm.lshr %167, %25 : i64
    %169 = llvm.add %166, %168 : i64
    llvm.store %169, %42 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %170 = llvm.load %43 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %171 = llvm.mul %170, %24 : i64
    %172 = llvm.load %42 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %173 = llvm.lshr %172, %25 : i64
    %174 = llvm.add %171, %173 : i64
    llvm.store %174, %43 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %175 = llvm.load %44 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %176 = llvm.mul %175, %24 : i64
    %177 = llvm.load %43 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %178 = llvm.lshr %177, %25 : i64
    %179 = llvm.add %176, %178 : i64
    llvm.store %179, %44 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %180 = llvm.load %45 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %181 = llvm.mul %180, %24 : i64
    %182 = llvm.load %44 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %183 = llvm.lshr %182, %25 : i64
    %184 = llvm.add %181, %183 : i64
    llvm.store %184, %45 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %185 = llvm.load %46 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %186 = llvm.mul %185, %24 : i64
    %187 = llvm.load %45 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %188 = llvm.lshr %187, %25 : i64
    %189 = llvm.add %186, %188 : i64
    llvm.store %189, %46 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %190 = llvm.load %47 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %191 = llvm.mul %190, %24 : i64
    %192 = llvm.load %46 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %193 = llvm.lshr %192, %25 : i64
    %194 = llvm.add %191, %193 : i64
    llvm.store %194, %47 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.br ^bb4
  ^bb4:
    %195 = llvm.load %48 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %196 = llvm.add %195, %26 overflow<nsw> : i32
    llvm.store %196, %48 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %197 = llvm.load %28 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %198 = llvm.load %37 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %199 = llvm.load %47 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %200 = llvm.call @printf(%23, %197, %198, %199) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64) -> i32
    llvm.intr.lifetime.end %47 : !llvm.ptr
    llvm.intr.lifetime.end %46 : !llvm.ptr
    llvm.intr.lifetime.end %45 : !llvm.ptr
    llvm.intr.lifetime.end %44 : !llvm.ptr
    llvm.intr.lifetime.end %43 : !llvm.ptr
    llvm.intr.lifetime.end %42 : !llvm.ptr
    llvm.intr.lifetime.end %41 : !llvm.ptr
    llvm.intr.lifetime.end %40 : !llvm.ptr
    llvm.intr.lifetime.end %39 : !llvm.ptr
    llvm.intr.lifetime.end %38 : !llvm.ptr
    llvm.intr.lifetime.end %37 : !llvm.ptr
    llvm.intr.lifetime.end %36 : !llvm.ptr
    llvm.intr.lifetime.end %35 : !llvm.ptr
    llvm.intr.lifetime.end %34 : !llvm.ptr
    llvm.intr.lifetime.end %33 : !llvm.ptr
    llvm.intr.lifetime.end %32 : !llvm.ptr
    llvm.intr.lifetime.end %31 : !llvm.ptr
    llvm.intr.lifetime.end %30 : !llvm.ptr
    llvm.intr.lifetime.end %29 : !llvm.ptr
    llvm.intr.lifetime.end %28 : !llvm.ptr
    %201 = llvm.load %27 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %201 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
