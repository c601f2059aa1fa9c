// Generated from formatting.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "any p2 pointer", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc6, offset = 0>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "p2 omnipotent char", members = {<#tbaa_type_desc5, 0>}>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc7, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%.17g %g %f %e\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("%.0f %.0f %.2f %g %g %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("[%5d] [%-5d] [%05d] [%+lld] [%#x] [%llu] [%.3s] [%*c] %%\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("abcdef\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.4"("%s-%zu\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.5"("argc\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.6"("%d %s %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main(%arg0: i32, %arg1: !llvm.ptr) -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %3 = llvm.mlir.constant(0.333333343 : f32) : f32
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.constant(1.000000e+22 : f64) : f64
    %6 = llvm.mlir.constant(4.940660e-324 : f64) : f64
    %7 = llvm.mlir.constant(0.000000e+00 : f64) : f64
    %8 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %9 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %10 = llvm.mlir.constant(1.500000e+00 : f64) : f64
    %11 = llvm.mlir.constant(2.675000e+00 : f64) : f64
    %12 = llvm.mlir.constant(1.000000e-05 : f64) : f64
    %13 = llvm.mlir.constant(0x419D6F3454000000 : f64) : f64
    %14 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %15 = llvm.mlir.constant(42 : i32) : i32
    %16 = llvm.mlir.constant(-42 : i32) : i32
    %17 = llvm.mlir.constant(4611686018427387904 : i64) : i64
    %18 = llvm.mlir.constant(255 : i32) : i32
    %19 = llvm.mlir.constant(-1 : i64) : i64
    %20 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %21 = llvm.mlir.constant(3 : i32) : i32
    %22 = llvm.mlir.constant(122 : i32) : i32
    %23 = llvm.mlir.constant(0 : i64) : i64
    %24 = llvm.mlir.constant(100000 : i64) : i64
    %25 = llvm.mlir.constant(8 : i64) : i64
    %26 = llvm.mlir.addressof @".str.4" : !llvm.ptr
    %27 = llvm.mlir.addressof @".str.5" : !llvm.ptr
    %28 = llvm.mlir.constant(false) : i1
    %29 = llvm.mlir.constant(1 : i64) : i64
    %30 = llvm.mlir.zero : !llvm.ptr
    %31 = llvm.mlir.constant(true) : i1
    %32 = llvm.mlir.addressof @".str.6" : !llvm.ptr
    %33 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %34 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %35 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %36 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %37 = llvm.alloca %0 x f32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %38 = llvm.alloca %0 x !llvm.array<8 x i8> {alignment = 1 : i64} : (i32) -> !llvm.ptr
    %39 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %33 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %arg0, %34 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.store %arg1, %35 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.start %36 : !llvm.ptr
    llvm.store volatile %2, %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.intr.lifetime.start %37 : !llvm.ptr
    llvm.store volatile %3, %37 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : f32, !llvm.ptr
    llvm.intr.lifetime.start %38 : !llvm.ptr
    %40 = llvm.load volatile %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %41 = llvm.call @sqrt(%40) {no_unwind, tbaa = [#tbaa_tag]} : (f64) -> f64
    %42 = llvm.load volatile %37 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f32
    %43 = llvm.call @sqrtf(%42) {no_unwind, tbaa = [#tbaa_tag]} : (f32) -> f32
    %44 = llvm.fpext %43 : f32 to f64
    %45 = llvm.call @printf(%4, %41, %44, %5, %6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64) -> i32
    %46 = llvm.load volatile %36 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> f64
    %47 = llvm.fneg %46 : f64
    %48 = llvm.fdiv %47, %7 : f64
    %49 = llvm.call @printf(%8, %9, %10, %11, %12, %13, %48) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64, f64, f64, f64, f64, f64) -> i32
    %50 = llvm.call @printf(%14, %15, %15, %16, %17, %18, %19, %20, %21, %22) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32, i32, i64, i32, i64, !llvm.ptr, i32, i32) -> i32
    llvm.intr.lifetime.start %39 : !llvm.ptr
    %51 = llvm.getelementptr inbounds %38[%23, %23] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<8 x i8>
    %52 = llvm.load %34 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %53 = llvm.sext %52 : i32 to i64
    %54 = llvm.mul %53, %24 : i64
    %55 = llvm.call @snprintf(%51, %25, %26, %27, %54) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) {no_unwind} : (!llvm.ptr, i64, !llvm.ptr, !llvm.ptr, i64) -> i32
    llvm.store %55, %39 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %56 = llvm.load %39 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %57 = llvm.getelementptr inbounds %38[%23, %23] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<8 x i8>
    %58 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %59 = llvm.getelementptr inbounds %58[%23] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %60 = llvm.load %59 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %61 = llvm.call @strlen(%60) {memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, no_unwind, will_return} : (!llvm.ptr) -> i64
    %62 = llvm.icmp "ugt" %61, %23 : i64
    llvm.cond_br %62, ^bb1, ^bb2(%28 : i1)
  ^bb1:
    %63 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> !llvm.ptr
    %64 = llvm.getelementptr inbounds %63[%29] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %65 = llvm.load %64 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %66 = llvm.icmp "ne" %65, %30 : !llvm.ptr
    %67 = llvm.xor %66, %31 : i1
    llvm.br ^bb2(%67 : i1)
  ^bb2(%68: i1):
    %69 = llvm.zext %68 : i1 to i32
    %70 = llvm.call @printf(%32, %56, %57, %69) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, !llvm.ptr, i32) -> i32
    llvm.intr.lifetime.end %39 : !llvm.ptr
    llvm.intr.lifetime.end %38 : !llvm.ptr
    llvm.intr.lifetime.end %37 : !llvm.ptr
    llvm.intr.lifetime.end %36 : !llvm.ptr
    %71 = llvm.load %33 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %71 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @sqrt(f64) -> f64 attributes {no_unwind}
  llvm.func @sqrtf(f32) -> f32 attributes {no_unwind}
  llvm.func @snprintf(!llvm.ptr, i64, !llvm.ptr, ...) -> i32 attributes {no_unwind}
  llvm.func @strlen(!llvm.ptr) -> i64 attributes {memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, no_unwind, will_return}
}
