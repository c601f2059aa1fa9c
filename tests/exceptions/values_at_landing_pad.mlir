// Generated from values_at_landing_pad.cpp by tests/generate.
#loop_annotation = #llvm.loop_annotation<mustProgress = true>
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "double", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global external constant @_ZTIi() : !llvm.ptr
  llvm.mlir.global private unnamed_addr constant @".str"("%ld %g\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @_Z5maybei(%arg0: i32) attributes {dso_local, no_inline, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i64) : i64
    %3 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %4 = llvm.mlir.zero : !llvm.ptr
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %6 = llvm.load %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %7 = llvm.icmp "ne" %6, %1 : i32
    llvm.cond_br %7, ^bb2, ^bb1
  ^bb1:
    %8 = llvm.call @__cxa_allocate_exception(%2) {no_unwind} : (i64) -> !llvm.ptr
    %9 = llvm.load %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %9, %8 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.call @__cxa_throw(%8, %3, %4) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    llvm.unreachable
  ^bb2:
    llvm.return
  }
  llvm.func @__cxa_allocate_exception(i64) -> !llvm.ptr
  llvm.func @__cxa_throw(!llvm.ptr, !llvm.ptr, !llvm.ptr)
  llvm.func @_Z3runi(%arg0: i32) attributes {dso_local, no_inline, passthrough = ["mustprogress"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(1 : i64) : i64
    %2 = llvm.mlir.constant(5.000000e-01 : f64) : f64
    %3 = llvm.mlir.constant(20 : i64) : i64
    %4 = llvm.mlir.constant(4.000000e+00 : f64) : f64
    %5 = llvm.mlir.constant(2 : i32) : i32
    %6 = llvm.mlir.addressof @_ZTIi : !llvm.ptr
    %7 = llvm.mlir.constant(33 : i32) : i32
    %8 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %9 = llvm.mlir.constant(-1 : i64) : i64
    %10 = llvm.mlir.addressof @".str" : !llvm.ptr
    %11 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %12 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x f64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.start %12 : !llvm.ptr
    llvm.store %1, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.store %2, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    %17 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.invoke @_Z5maybei(%17) to ^bb1 unwind ^bb4 : (i32) -> ()
  ^bb1:
    llvm.store %3, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %18 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %19 = llvm.sitofp %18 : i32 to f64
    %20 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %21 = llvm.fmul %20, %19 : f64
    llvm.store %21, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    %22 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %23 = llvm.sub %22, %0 overflow<nsw> : i32
    llvm.invoke @_Z5maybei(%23) to ^bb2 unwind ^bb4 : (i32) -> ()
  ^bb2:
    %24 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %25 = llvm.sext %24 : i32 to i64
    %26 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %27 = llvm.add %26, %25 overflow<nsw> : i64
    llvm.store %27, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %28 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %29 = llvm.fadd %28, %4 : f64
    llvm.store %29, %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : f64, !llvm.ptr
    %30 = llvm.load %11 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %31 = llvm.sub %30, %5 overflow<nsw> : i32
    llvm.invoke @_Z5maybei(%31) to ^bb3 unwind ^bb4 : (i32) -> ()
  ^bb3:
    llvm.store %9, %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.br ^bb8
  ^bb4:
    %32 = llvm.landingpad cleanup (catch %6 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %33 = llvm.extractvalue %32[0] : !llvm.struct<(ptr, i32)>
    llvm.store %33, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %34 = llvm.extractvalue %32[1] : !llvm.struct<(ptr, i32)>
    llvm.store %34, %15 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb5
  ^bb5:
    %35 = llvm.load %15 {alignment = 4 : i64} : !llvm.ptr -> i32
    %36 = llvm.intr.eh.typeid.for %6 : (!llvm.ptr) -> i32
    %37 = llvm.icmp "eq" %35, %36 : i32
    llvm.cond_br %37, ^bb6, ^bb10
  ^bb6:
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %38 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.call @__cxa_begin_catch(%38) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %40 = llvm.load %39 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %40, %16 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %41 = llvm.invoke @putchar(%7) to ^bb7 unwind ^bb9 : (i32) -> i32
  ^bb7:
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb8
  ^bb8:
    %42 = llvm.load %12 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %43 = llvm.load %13 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> f64
    %44 = llvm.call @printf(%10, %42, %43) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, f64) -> i32
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.return
  ^bb9:
    %45 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %46 = llvm.extractvalue %45[0] : !llvm.struct<(ptr, i32)>
    llvm.store %46, %14 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %47 = llvm.extractvalue %45[1] : !llvm.struct<(ptr, i32)>
    llvm.store %47, %15 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.call @__cxa_end_catch() {no_unwind} : () -> ()
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.intr.lifetime.end %12 : !llvm.ptr
    llvm.br ^bb11
  ^bb11:
    %48 = llvm.load %14 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %49 = llvm.load %15 {alignment = 4 : i64} : !llvm.ptr -> i32
    %50 = llvm.insertvalue %48, %8[0] : !llvm.struct<(ptr, i32)>
    %51 = llvm.insertvalue %49, %50[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %51 : !llvm.struct<(ptr, i32)>
  }
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @putchar(i32) -> i32
  llvm.func @__cxa_end_catch()
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(4 : i32) : i32
    %3 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %5 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %6 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %3 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %4 : !llvm.ptr
    llvm.store %1, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:
    %7 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %8 = llvm.icmp "slt" %7, %2 : i32
    llvm.cond_br %8, ^bb3, ^bb2
  ^bb2:
    llvm.intr.lifetime.end %4 : !llvm.ptr
    llvm.br ^bb5
  ^bb3:
    llvm.intr.lifetime.start %5 : !llvm.ptr
    %9 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store volatile %9, %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    %10 = llvm.load volatile %5 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.store %10, %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.intr.lifetime.end %5 : !llvm.ptr
    %11 = llvm.load %6 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    llvm.call @_Z3runi(%11) : (i32) -> ()
    llvm.br ^bb4
  ^bb4:
    %12 = llvm.load %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %13 = llvm.add %12, %0 overflow<nsw> : i32
    llvm.store %13, %4 {alignment = 4 : i64, tbaa = [#tbaa_tag]} : i32, !llvm.ptr
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb5:
    %14 = llvm.load %3 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %14 : i32
  }
}
