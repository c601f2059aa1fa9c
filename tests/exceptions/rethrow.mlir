// Generated from rethrow.cpp by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 int", members = {<#tbaa_type_desc3, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
  llvm.mlir.global external constant @_ZTIl() : !llvm.ptr
  llvm.mlir.global private unnamed_addr constant @".str"("%ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("wrong\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %3 = llvm.mlir.addressof @_ZTIl : !llvm.ptr
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.invoke @_ZL6middlev() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:
    llvm.br ^bb6
  ^bb2:
    %12 = llvm.landingpad (catch %2 : !llvm.ptr) (catch %3 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %13 = llvm.extractvalue %12[0] : !llvm.struct<(ptr, i32)>
    llvm.store %13, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %14 = llvm.extractvalue %12[1] : !llvm.struct<(ptr, i32)>
    llvm.store %14, %9 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %15 = llvm.load %9 {alignment = 4 : i64} : !llvm.ptr -> i32
    %16 = llvm.intr.eh.typeid.for %2 : (!llvm.ptr) -> i32
    %17 = llvm.icmp "eq" %15, %16 : i32
    llvm.cond_br %17, ^bb4, ^bb7
  ^bb4:
    llvm.intr.lifetime.start %11 : !llvm.ptr
    %18 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.call @__cxa_begin_catch(%18) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %20 = llvm.load %19 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %20, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %21 = llvm.invoke @puts(%5) to ^bb5 unwind ^bb11 : (!llvm.ptr) -> i32
  ^bb5:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %22 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %22 : i32
  ^bb7:
    %23 = llvm.intr.eh.typeid.for %3 : (!llvm.ptr) -> i32
    %24 = llvm.icmp "eq" %15, %23 : i32
    llvm.cond_br %24, ^bb8, ^bb12
  ^bb8:
    llvm.intr.lifetime.start %10 : !llvm.ptr
    %25 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %26 = llvm.call @__cxa_begin_catch(%25) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %27 = llvm.load %26 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    llvm.store %27, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %28 = llvm.load %10 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %29 = llvm.invoke @printf(%4, %28) to ^bb9 unwind ^bb10 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  ^bb9:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.br ^bb6
  ^bb10:
    %30 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %31 = llvm.extractvalue %30[0] : !llvm.struct<(ptr, i32)>
    llvm.store %31, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %32 = llvm.extractvalue %30[1] : !llvm.struct<(ptr, i32)>
    llvm.store %32, %9 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %10 : !llvm.ptr
    llvm.br ^bb12
  ^bb11:
    %33 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %34 = llvm.extractvalue %33[0] : !llvm.struct<(ptr, i32)>
    llvm.store %34, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %35 = llvm.extractvalue %33[1] : !llvm.struct<(ptr, i32)>
    llvm.store %35, %9 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb12
  ^bb12:
    %36 = llvm.load %8 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.load %9 {alignment = 4 : i64} : !llvm.ptr -> i32
    %38 = llvm.insertvalue %36, %6[0] : !llvm.struct<(ptr, i32)>
    %39 = llvm.insertvalue %37, %38[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %39 : !llvm.struct<(ptr, i32)>
  }
  llvm.func internal @_ZL6middlev() attributes {dso_local, passthrough = ["mustprogress"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %2 = llvm.mlir.constant(8 : i64) : i64
    %3 = llvm.mlir.constant(2 : i64) : i64
    %4 = llvm.mlir.addressof @_ZTIl : !llvm.ptr
    %5 = llvm.mlir.zero : !llvm.ptr
    %6 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %7 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.invoke @_ZL5innerv() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:
    llvm.br ^bb6
  ^bb2:
    %10 = llvm.landingpad (catch %1 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %11 = llvm.extractvalue %10[0] : !llvm.struct<(ptr, i32)>
    llvm.store %11, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %12 = llvm.extractvalue %10[1] : !llvm.struct<(ptr, i32)>
    llvm.store %12, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %13 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    %14 = llvm.intr.eh.typeid.for %1 : (!llvm.ptr) -> i32
    %15 = llvm.icmp "eq" %13, %14 : i32
    llvm.cond_br %15, ^bb4, ^bb7
  ^bb4:
    llvm.intr.lifetime.start %9 : !llvm.ptr
    %16 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.call @__cxa_begin_catch(%16) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %18 = llvm.load %17 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %18, %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %19 = llvm.call @__cxa_allocate_exception(%2) {no_unwind} : (i64) -> !llvm.ptr
    %20 = llvm.load %9 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %21 = llvm.sext %20 : i32 to i64
    %22 = llvm.mul %21, %3 overflow<nsw> : i64
    llvm.store %22, %19 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.invoke @__cxa_throw(%19, %4, %5) to ^bb8 unwind ^bb5 : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  ^bb5:
    %23 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %24 = llvm.extractvalue %23[0] : !llvm.struct<(ptr, i32)>
    llvm.store %24, %7 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %25 = llvm.extractvalue %23[1] : !llvm.struct<(ptr, i32)>
    llvm.store %25, %8 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %9 : !llvm.ptr
    llvm.br ^bb7
  ^bb6:
    llvm.return
  ^bb7:
    %26 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %27 = llvm.load %8 {alignment = 4 : i64} : !llvm.ptr -> i32
    %28 = llvm.insertvalue %26, %6[0] : !llvm.struct<(ptr, i32)>
    %29 = llvm.insertvalue %27, %28[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %29 : !llvm.struct<(ptr, i32)>
  ^bb8:
    llvm.unreachable
  }
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @__cxa_end_catch()
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func internal @_ZL5innerv() attributes {dso_local, passthrough = ["mustprogress"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(4 : i64) : i64
    %2 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.mlir.constant(10 : i32) : i32
    %5 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.call @__cxa_allocate_exception(%1) {no_unwind} : (i64) -> !llvm.ptr
    llvm.store %0, %9 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.invoke @__cxa_throw(%9, %2, %3) to ^bb6 unwind ^bb1 : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  ^bb1:
    %10 = llvm.landingpad (catch %2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %11 = llvm.extractvalue %10[0] : !llvm.struct<(ptr, i32)>
    llvm.store %11, %6 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %12 = llvm.extractvalue %10[1] : !llvm.struct<(ptr, i32)>
    llvm.store %12, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb2
  ^bb2:
    %13 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    %14 = llvm.intr.eh.typeid.for %2 : (!llvm.ptr) -> i32
    %15 = llvm.icmp "eq" %13, %14 : i32
    llvm.cond_br %15, ^bb3, ^bb5
  ^bb3:
    llvm.intr.lifetime.start %8 : !llvm.ptr
    %16 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %17 = llvm.call @__cxa_begin_catch(%16) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    llvm.store %17, %8 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %18 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %19 = llvm.load %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %20 = llvm.add %19, %4 overflow<nsw> : i32
    llvm.store %20, %18 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.invoke @__cxa_rethrow() to ^bb6 unwind ^bb4 : () -> ()
  ^bb4:
    %21 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %22 = llvm.extractvalue %21[0] : !llvm.struct<(ptr, i32)>
    llvm.store %22, %6 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %23 = llvm.extractvalue %21[1] : !llvm.struct<(ptr, i32)>
    llvm.store %23, %7 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %8 : !llvm.ptr
    llvm.br ^bb5
  ^bb5:
    %24 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %25 = llvm.load %7 {alignment = 4 : i64} : !llvm.ptr -> i32
    %26 = llvm.insertvalue %24, %5[0] : !llvm.struct<(ptr, i32)>
    %27 = llvm.insertvalue %25, %26[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %27 : !llvm.struct<(ptr, i32)>
  ^bb6:
    llvm.unreachable
  }
  llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
  llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
  llvm.func @__cxa_rethrow()
}
