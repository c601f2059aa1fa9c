// Generated from catch_by_type.cpp by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "_ZTS4Base", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 _ZTS4Base", members = {<#tbaa_type_desc3, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.comdat @__llvm_global_comdat {
    llvm.comdat_selector @_ZTI7Derived any
    llvm.comdat_selector @_ZTS7Derived any
    llvm.comdat_selector @_ZTI4Base any
    llvm.comdat_selector @_ZTS4Base any
    llvm.comdat_selector @__clang_call_terminate any
  }
  llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
  llvm.mlir.global linkonce_odr constant @_ZTI7Derived() comdat(@__llvm_global_comdat::@_ZTI7Derived) {alignment = 8 : i64, dso_local} : !llvm.struct<(ptr, ptr, ptr)> {
    %0 = llvm.mlir.addressof @_ZTI4Base : !llvm.ptr
    %1 = llvm.mlir.addressof @_ZTS7Derived : !llvm.ptr
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.addressof @_ZTVN10__cxxabiv120__si_class_type_infoE : !llvm.ptr
    %4 = llvm.getelementptr inbounds %3[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %5 = llvm.mlir.undef : !llvm.struct<(ptr, ptr, ptr)>
    %6 = llvm.insertvalue %4, %5[0] : !llvm.struct<(ptr, ptr, ptr)>
    %7 = llvm.insertvalue %1, %6[1] : !llvm.struct<(ptr, ptr, ptr)>
    %8 = llvm.insertvalue %0, %7[2] : !llvm.struct<(ptr, ptr, ptr)>
    llvm.return %8 : !llvm.struct<(ptr, ptr, ptr)>
  }
  llvm.mlir.global external @_ZTVN10__cxxabiv120__si_class_type_infoE() : !llvm.array<0 x ptr>
  llvm.mlir.global linkonce_odr constant @_ZTS7Derived("7Derived\00") comdat(@__llvm_global_comdat::@_ZTS7Derived) {alignment = 1 : i64, dso_local}
  llvm.mlir.global linkonce_odr constant @_ZTI4Base() comdat(@__llvm_global_comdat::@_ZTI4Base) {alignment = 8 : i64, dso_local} : !llvm.struct<(ptr, ptr)> {
    %0 = llvm.mlir.addressof @_ZTS4Base : !llvm.ptr
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.addressof @_ZTVN10__cxxabiv117__class_type_infoE : !llvm.ptr
    %3 = llvm.getelementptr inbounds %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %4 = llvm.mlir.undef : !llvm.struct<(ptr, ptr)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<(ptr, ptr)>
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %6 : !llvm.struct<(ptr, ptr)>
  }
  llvm.mlir.global external @_ZTVN10__cxxabiv117__class_type_infoE() : !llvm.array<0 x ptr>
  llvm.mlir.global linkonce_odr constant @_ZTS4Base("4Base\00") comdat(@__llvm_global_comdat::@_ZTS4Base) {alignment = 1 : i64, dso_local}
  llvm.mlir.global external constant @_ZTId() : !llvm.ptr
  llvm.mlir.global private unnamed_addr constant @".str"("none\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("other\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("base %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.3"("int %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @_Z4faili(%arg0: i32) attributes {dso_local, no_inline, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(8 : i64) : i64
    %4 = llvm.mlir.constant(2.500000e+00 : f64) : f64
    %5 = llvm.mlir.addressof @_ZTId : !llvm.ptr
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.mlir.constant(4 : i64) : i64
    %8 = llvm.mlir.constant(8 : i32) : i32
    %9 = llvm.mlir.addressof @_ZTI7Derived : !llvm.ptr
    %10 = llvm.mlir.constant(7 : i32) : i32
    %11 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %13 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %14 = llvm.icmp "eq" %13, %1 : i32
    llvm.cond_br %14, ^bb1, ^bb2
  ^bb1:
    %15 = llvm.call @__cxa_allocate_exception(%7) {no_unwind} : (i64) -> !llvm.ptr
    llvm.store %10, %15 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.call @__cxa_throw(%15, %11, %6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.unreachable
  ^bb2:
    %16 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %17 = llvm.icmp "eq" %16, %0 : i32
    llvm.cond_br %17, ^bb3, ^bb4
  ^bb3:
    %18 = llvm.call @__cxa_allocate_exception(%7) {no_unwind} : (i64) -> !llvm.ptr
    %19 = llvm.getelementptr inbounds|nuw %18[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.Base", (i32)>
    llvm.store %8, %19 {alignment = 16 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
    llvm.call @__cxa_throw(%18, %9, %6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.unreachable
  ^bb4:
    %20 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %21 = llvm.icmp "eq" %20, %2 : i32
    llvm.cond_br %21, ^bb5, ^bb6
  ^bb5:
    %22 = llvm.call @__cxa_allocate_exception(%3) {no_unwind} : (i64) -> !llvm.ptr
    llvm.store %4, %22 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : f64, !llvm.ptr
    llvm.call @__cxa_throw(%22, %5, %6) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.unreachable
  ^bb6:
    llvm.return
  }
  llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
  llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.mlir.addressof @".str" : !llvm.ptr
    %4 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %5 = llvm.mlir.addressof @_ZTI4Base : !llvm.ptr
    %6 = llvm.mlir.zero : !llvm.ptr
    %7 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %8 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %9 = llvm.mlir.addressof @".str.3" : !llvm.ptr
    %10 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %11 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %17 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %18 = llvm.icmp "slt" %17, %2 : i32
    llvm.cond_br %18, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.br ^bb23
  ^bb3:
    %19 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.invoke @_Z4faili(%19) to ^bb4 unwind ^bb6 : (i32) -> ()
  ^bb4:
    %20 = llvm.invoke @puts(%3) to ^bb5 unwind ^bb6 : (!llvm.ptr) -> i32
  ^bb5:
    llvm.br ^bb10
  ^bb6:
    %21 = llvm.landingpad (catch %4 : !llvm.ptr) (catch %5 : !llvm.ptr) (catch %6 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %22 = llvm.extractvalue %21[0] : !llvm.struct<(ptr, i32)>
    llvm.store %22, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %23 = llvm.extractvalue %21[1] : !llvm.struct<(ptr, i32)>
    llvm.store %23, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb7
  ^bb7:
    %24 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
    %25 = llvm.intr.eh.typeid.for %4 : (!llvm.ptr) -> i32
    %26 = llvm.icmp "eq" %24, %25 : i32
    llvm.cond_br %26, ^bb8, ^bb12
  ^bb8:
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %27 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %28 = llvm.call @__cxa_begin_catch(%27) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %29 = llvm.load %28 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %29, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %30 = llvm.load %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %31 = llvm.invoke @printf(%9, %30) to ^bb9 unwind ^bb21 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  ^bb9:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    llvm.br ^bb11
  ^bb11:
    %32 = llvm.load %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %33 = llvm.add %32, %0 overflow<nsw> : i32
    llvm.store %33, %12 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb12:
    %34 = llvm.intr.eh.typeid.for %5 : (!llvm.ptr) -> i32
    %35 = llvm.icmp "eq" %24, %34 : i32
    llvm.cond_br %35, ^bb13, ^bb15
  ^bb13:
    llvm.intr.lifetime.start %15 : !llvm.ptr
    %36 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.call @__cxa_begin_catch(%36) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    llvm.store %37, %15 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %38 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.getelementptr inbounds|nuw %38[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.Base", (i32)>
    %40 = llvm.load %39 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
    %41 = llvm.invoke @printf(%8, %40) to ^bb14 unwind ^bb19 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  ^bb14:
    llvm.call @__cxa_end_catch() : () -> ()
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb10
  ^bb15:
    %42 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %43 = llvm.call @__cxa_begin_catch(%42) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %44 = llvm.invoke @puts(%7) to ^bb16 unwind ^bb17 : (!llvm.ptr) -> i32
  ^bb16:
    llvm.call @__cxa_end_catch() : () -> ()
    llvm.br ^bb10
  ^bb17:
    %45 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %46 = llvm.extractvalue %45[0] : !llvm.struct<(ptr, i32)>
    llvm.store %46, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %47 = llvm.extractvalue %45[1] : !llvm.struct<(ptr, i32)>
    llvm.store %47, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.invoke @__cxa_end_catch() to ^bb18 unwind ^bb25 : () -> ()
  ^bb18:
    llvm.br ^bb22
  ^bb19:
    %48 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %49 = llvm.extractvalue %48[0] : !llvm.struct<(ptr, i32)>
    llvm.store %49, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %50 = llvm.extractvalue %48[1] : !llvm.struct<(ptr, i32)>
    llvm.store %50, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.invoke @__cxa_end_catch() to ^bb20 unwind ^bb25 : () -> ()
  ^bb20:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.br ^bb22
  ^bb21:
    %51 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %52 = llvm.extractvalue %51[0] : !llvm.struct<(ptr, i32)>
    llvm.store %52, %13 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %53 = llvm.extractvalue %51[1] : !llvm.struct<(ptr, i32)>
    llvm.store %53, %14 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb22
  ^bb22:
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.br ^bb24
  ^bb23:
    %54 = llvm.load %11 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %54 : i32
  ^bb24:
    %55 = llvm.load %13 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %56 = llvm.load %14 {alignment = 4 : i64} : !llvm.ptr -> i32
    %57 = llvm.insertvalue %55, %10[0] : !llvm.struct<(ptr, i32)>
    %58 = llvm.insertvalue %56, %57[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %58 : !llvm.struct<(ptr, i32)>
  ^bb25:
    %59 = llvm.landingpad (catch %6 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %60 = llvm.extractvalue %59[0] : !llvm.struct<(ptr, i32)>
    llvm.call @__clang_call_terminate(%60) {no_unwind} : (!llvm.ptr) -> ()
    llvm.unreachable
  }
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @__cxa_end_catch()
  llvm.func linkonce_odr hidden @__clang_call_terminate(%arg0: !llvm.ptr) comdat(@__llvm_global_comdat::@__clang_call_terminate) attributes {dso_local, no_inline, no_unwind, passthrough = ["noreturn"]} {
    %0 = llvm.call @__cxa_begin_catch(%arg0) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    llvm.call @_ZSt9terminatev() {no_unwind} : () -> ()
    llvm.unreachable
  }
  llvm.func @_ZSt9terminatev()
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
