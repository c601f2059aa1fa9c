// Generated from through_dynamic_frame.cpp by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "p1 omnipotent char", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
  llvm.mlir.global private unnamed_addr constant @__const._Z5framei.fixed("\03\00\00\00\00\00\00\00") {alignment = 64 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str"("%d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @_Z4failPcS_(%arg0: !llvm.ptr, %arg1: !llvm.ptr) attributes {dso_local, no_inline, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(4 : i64) : i64
    %2 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %4 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    llvm.store %arg1, %5 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %6 = llvm.call @__cxa_allocate_exception(%1) {no_unwind} : (i64) -> !llvm.ptr
    %7 = llvm.load %4 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %8 = llvm.load %7 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %9 = llvm.sext %8 : i8 to i32
    %10 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    %11 = llvm.load %10 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    %12 = llvm.sext %11 : i8 to i32
    %13 = llvm.add %9, %12 overflow<nsw> : i32
    llvm.store %13, %6 {alignment = 16 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.call @__cxa_throw(%6, %2, %3) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.unreachable
  }
  llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
  llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
  llvm.func @_Z5framei(%arg0: i32) attributes {dso_local, no_inline, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.addressof @__const._Z5framei.fixed : !llvm.ptr
    %2 = llvm.mlir.constant(8 : i64) : i64
    %3 = llvm.mlir.constant(4 : i8) : i8
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x !llvm.array<8 x i8> {alignment = 64 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %5 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %6 : !llvm.ptr
    "llvm.intr.memcpy"(%6, %1, %2) <{arg_attrs = [{llvm.align = 64 : i64}, {llvm.align = 64 : i64}, {}], isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    llvm.intr.lifetime.start %7 : !llvm.ptr
    %8 = llvm.load %5 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %9 = llvm.sext %8 : i32 to i64
    %10 = llvm.alloca %9 x i8 {alignment = 16 : i64} : (i64) -> !llvm.ptr
    llvm.store %10, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %11 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.store %3, %11 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
    %12 = llvm.getelementptr inbounds %6[%4, %4] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<8 x i8>
    %13 = llvm.load %7 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> !llvm.ptr
    llvm.call @_Z4failPcS_(%12, %13) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.intr.lifetime.end %7 : !llvm.ptr
    llvm.intr.lifetime.end %6 : !llvm.ptr
    llvm.return
  }
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(1000 : i32) : i32
    %3 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %4 = llvm.mlir.addressof @".str" : !llvm.ptr
    %5 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %7 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %8 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %9 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %6 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %7 : !llvm.ptr
    llvm.store volatile %2, %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %12 = llvm.load volatile %7 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %12, %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %7 : !llvm.ptr
    %13 = llvm.load %8 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.invoke @_Z5framei(%13) to ^bb1 unwind ^bb2 : (i32) -> ()
  ^bb1:
    llvm.br ^bb6
  ^bb2:
    %14 = llvm.landingpad (catch %3 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %15 = llvm.extractvalue %14[0] : !llvm.struct<(ptr, i32)>
    llvm.store %15, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %16 = llvm.extractvalue %14[1] : !llvm.struct<(ptr, i32)>
    llvm.store %16, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb3
  ^bb3:
    %17 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    %18 = llvm.intr.eh.typeid.for %3 : (!llvm.ptr) -> i32
    %19 = llvm.icmp "eq" %17, %18 : i32
    llvm.cond_br %19, ^bb4, ^bb8
  ^bb4:
    llvm.intr.lifetime.start %11 : !llvm.ptr
    %20 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %21 = llvm.call @__cxa_begin_catch(%20) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %22 = llvm.load %21 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    llvm.store %22, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
    %23 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i32
    %24 = llvm.invoke @printf(%4, %23) to ^bb5 unwind ^bb7 vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  ^bb5:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb6
  ^bb6:
    %25 = llvm.load %6 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %25 : i32
  ^bb7:
    %26 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %27 = llvm.extractvalue %26[0] : !llvm.struct<(ptr, i32)>
    llvm.store %27, %9 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %28 = llvm.extractvalue %26[1] : !llvm.struct<(ptr, i32)>
    llvm.store %28, %10 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %11 : !llvm.ptr
    llvm.br ^bb8
  ^bb8:
    %29 = llvm.load %9 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %30 = llvm.load %10 {alignment = 4 : i64} : !llvm.ptr -> i32
    %31 = llvm.insertvalue %29, %5[0] : !llvm.struct<(ptr, i32)>
    %32 = llvm.insertvalue %30, %31[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %32 : !llvm.struct<(ptr, i32)>
  }
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @__cxa_end_catch()
}
