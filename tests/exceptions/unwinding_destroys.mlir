// Generated from unwinding_destroys.cpp by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "_ZTS5Trace", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 _ZTS5Trace", members = {<#tbaa_type_desc2, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.comdat @__llvm_global_comdat {
    llvm.comdat_selector @_ZN5TraceD2Ev any
    llvm.comdat_selector @__clang_call_terminate any
  }
  llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
  llvm.mlir.global private unnamed_addr constant @".str"("caught\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("unreached\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.2"("~%d \00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(9 : i32) : i32
    %3 = llvm.mlir.constant(3 : i32) : i32
    %4 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %5 = llvm.mlir.addressof @".str" : !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.struct<"struct.Trace", (i32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    %14 = llvm.getelementptr inbounds|nuw %8[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.Trace", (i32)>
    llvm.store %2, %14 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %9 : !llvm.ptr
    llvm.store volatile %3, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %15 = llvm.load volatile %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %15, %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %9 : !llvm.ptr
    %16 = llvm.load %10 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.invoke @_ZL4divei(%16) to ^bb1 unwind ^bb2 : (i32) -> ()
  ^bb1:
    llvm.call @_ZN5TraceD2Ev(%8) {no_unwind} : (!llvm.ptr {llvm.align = 4 : i64, llvm.dereferenceable = 4 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb6
  ^bb2:
    %17 = llvm.landingpad cleanup (catch %4 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %18 = llvm.extractvalue %17[0] : !llvm.struct<(ptr, i32)>
    llvm.store %18, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %19 = llvm.extractvalue %17[1] : !llvm.struct<(ptr, i32)>
    llvm.store %19, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @_ZN5TraceD2Ev(%8) {no_unwind} : (!llvm.ptr {llvm.align = 4 : i64, llvm.dereferenceable = 4 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %20 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    %21 = llvm.intr.eh.typeid.for %4 : (!llvm.ptr) -> i32
    %22 = llvm.icmp "eq" %20, %21 : i32
    llvm.cond_br %22, ^bb4, ^bb8
  ^bb4:
    llvm.intr.lifetime.start %13 : !llvm.ptr
    %23 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %24 = llvm.call @__cxa_begin_catch(%23) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %25 = llvm.load %24 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %25, %13 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %26 = llvm.invoke @puts(%5) to ^bb5 unwind ^bb7 : (!llvm.ptr) -> i32
  ^bb5:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %27 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %27 : i32
  ^bb7:
    %28 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %29 = llvm.extractvalue %28[0] : !llvm.struct<(ptr, i32)>
    llvm.store %29, %11 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %30 = llvm.extractvalue %28[1] : !llvm.struct<(ptr, i32)>
    llvm.store %30, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.br ^bb8
  ^bb8:
    %31 = llvm.load %11 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %32 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    %33 = llvm.insertvalue %31, %6[0] : !llvm.struct<(ptr, i32)>
    %34 = llvm.insertvalue %32, %33[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %34 : !llvm.struct<(ptr, i32)>
  }
  llvm.func internal @_ZL4divei(%arg0: i32) attributes {dso_local, passthrough = ["mustprogress"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.struct<"struct.Trace", (i32)> {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %8 : !llvm.ptr
    %11 = llvm.getelementptr inbounds|nuw %8[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.Trace", (i32)>
    %12 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %12, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %13 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %14 = llvm.icmp "ne" %13, %1 : i32
    llvm.cond_br %14, ^bb3, ^bb1
  ^bb1:
    %15 = llvm.call @__cxa_allocate_exception(%2) {no_unwind} : (i64) -> !llvm.ptr
    %16 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %16, %15 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.invoke @__cxa_throw(%15, %3, %4) to ^bb7 unwind ^bb2 : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  ^bb2:
    %17 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %18 = llvm.extractvalue %17[0] : !llvm.struct<(ptr, i32)>
    llvm.store %18, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %19 = llvm.extractvalue %17[1] : !llvm.struct<(ptr, i32)>
    llvm.store %19, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @_ZN5TraceD2Ev(%8) {no_unwind} : (!llvm.ptr {llvm.align = 4 : i64, llvm.dereferenceable = 4 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb6
  ^bb3:
    %20 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %21 = llvm.sub %20, %0 overflow<nsw> : i32
    llvm.invoke @_ZL4divei(%21) to ^bb4 unwind ^bb2 : (i32) -> ()
  ^bb4:
    %22 = llvm.invoke @puts(%5) to ^bb5 unwind ^bb2 : (!llvm.ptr) -> i32
  ^bb5:
    llvm.call @_ZN5TraceD2Ev(%8) {no_unwind} : (!llvm.ptr {llvm.align = 4 : i64, llvm.dereferenceable = 4 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.return
  ^bb6:
    %23 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %24 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    %25 = llvm.insertvalue %23, %6[0] : !llvm.struct<(ptr, i32)>
    %26 = llvm.insertvalue %24, %25[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %26 : !llvm.struct<(ptr, i32)>
  ^bb7:
    llvm.unreachable
  }
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func linkonce_odr unnamed_addr @_ZN5TraceD2Ev(%arg0: !llvm.ptr {llvm.align = 4 : i64, llvm.dereferenceable = 4 : i64, llvm.nonnull}) comdat(@__llvm_global_comdat::@_ZN5TraceD2Ev) attributes {alignment = 2 : i64, dso_local, no_unwind, passthrough = ["mustprogress"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @".str.2" : !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %5 = llvm.load %4 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %6 = llvm.getelementptr inbounds|nuw %5[%1, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.Trace", (i32)>
    %7 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %8 = llvm.invoke @printf(%2, %7) to ^bb1 unwind ^bb2 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  ^bb1:
    llvm.return
  ^bb2:
    %9 = llvm.landingpad (catch %3 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %10 = llvm.extractvalue %9[0] : !llvm.struct<(ptr, i32)>
    llvm.call @__clang_call_terminate(%10) {no_unwind} : (!llvm.ptr) -> ()
    llvm.unreachable
  }
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @__cxa_end_catch()
  llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
  llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func linkonce_odr hidden @__clang_call_terminate(%arg0: !llvm.ptr) comdat(@__llvm_global_comdat::@__clang_call_terminate) attributes {dso_local, no_inline, no_unwind, passthrough = ["noreturn"]} {
    %0 = llvm.call @__cxa_begin_catch(%arg0) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    llvm.call @_ZSt9terminatev() {no_unwind} : () -> ()
    llvm.unreachable
  }
  llvm.func @_ZSt9terminatev()
}
