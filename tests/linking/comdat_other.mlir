// Generated from comdat_other.cpp by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.comdat @__llvm_global_comdat {
    llvm.comdat_selector @_ZZ4nextvE1n any
    llvm.comdat_selector @_ZGVZ4nextvE1n any
    llvm.comdat_selector @_Z4nextv any
  }
  llvm.mlir.global linkonce_odr @_ZZ4nextvE1n(0 : i32) comdat(@__llvm_global_comdat::@_ZZ4nextvE1n) {alignment = 4 : i64, dso_local} : i32
  llvm.mlir.global linkonce_odr @_ZGVZ4nextvE1n(0 : i64) comdat(@__llvm_global_comdat::@_ZGVZ4nextvE1n) {alignment = 8 : i64, dso_local} : i64
  llvm.func @_Z5otherv() -> (i32) attributes {dso_local, passthrough = ["mustprogress"]} {
    %0 = llvm.call @_Z4nextv() : () -> (i32)
    llvm.return %0 : i32
  }
  llvm.func linkonce_odr @_Z4nextv() -> (i32) comdat(@__llvm_global_comdat::@_Z4nextv) attributes {dso_local, inline_hint, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @_ZGVZ4nextvE1n : !llvm.ptr
    %2 = llvm.mlir.constant(0 : i8) : i8
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.mlir.addressof @_ZZ4nextvE1n : !llvm.ptr
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.load %1 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i8
    %9 = llvm.icmp "eq" %8, %2 : i8
    llvm.cond_br %9 weights([1, 1048575]), ^bb1, ^bb3
  ^bb1:
    %10 = llvm.call @__cxa_guard_acquire(%1) {no_unwind} : (!llvm.ptr) -> i32
    %11 = llvm.icmp "ne" %10, %3 : i32
    llvm.cond_br %11, ^bb2, ^bb3
  ^bb2:
    llvm.intr.lifetime.start %6 : !llvm.ptr
    llvm.store volatile %4, %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %12 = llvm.load volatile %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %12, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    %13 = llvm.load %7 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %13, %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.call @__cxa_guard_release(%1) {no_unwind} : (!llvm.ptr) -> ()
    llvm.br ^bb3
  ^bb3:
    %14 = llvm.load %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %15 = llvm.add %14, %0 overflow<nsw> : i32
    llvm.store %15, %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.return %15 : i32
  }
  llvm.func @__cxa_guard_acquire(!llvm.ptr) -> i32 attributes {no_unwind}
  llvm.func @__cxa_guard_release(!llvm.ptr) attributes {no_unwind}
}
