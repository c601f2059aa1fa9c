// Generated from virtual_bases.cpp by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "vtable pointer", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any pointer", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "p1 _ZTS1B", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "p1 _ZTS1C", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "_ZTS1B", members = {<#tbaa_type_desc3, 8>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "p1 _ZTS1A", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc8 = #llvm.tbaa_type_desc<id = "_ZTS1A", members = {<#tbaa_type_desc3, 8>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc6, access_type = #tbaa_type_desc3, offset = 8>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc7, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc8, access_type = #tbaa_type_desc3, offset = 8>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.comdat @__llvm_global_comdat {
    llvm.comdat_selector @_ZTI1B any
    llvm.comdat_selector @_ZTS1B any
    llvm.comdat_selector @_ZTI1A any
    llvm.comdat_selector @_ZTS1A any
    llvm.comdat_selector @_ZTI1C any
    llvm.comdat_selector @_ZTS1C any
    llvm.comdat_selector @_ZTV1C any
    llvm.comdat_selector @_ZTV1A any
    llvm.comdat_selector @_ZTV1B any
    llvm.comdat_selector @_ZN1CC2Ev any
    llvm.comdat_selector @_ZN1BC2Ev any
    llvm.comdat_selector @__clang_call_terminate any
    llvm.comdat_selector @_ZN1AC2Ev any
    llvm.comdat_selector @_ZN1A2idEv any
    llvm.comdat_selector @_ZN1C4sizeEv any
    llvm.comdat_selector @_ZThn16_N1C4sizeEv any
    llvm.comdat_selector @_ZN1B4sizeEv any
  }
  llvm.mlir.global private unnamed_addr constant @".str"("%d %d\0A\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global linkonce_odr constant @_ZTI1B() comdat(@__llvm_global_comdat::@_ZTI1B) {alignment = 8 : i64, dso_local} : !llvm.struct<(ptr, ptr)> {
    %0 = llvm.mlir.addressof @_ZTS1B : !llvm.ptr
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.addressof @_ZTVN10__cxxabiv117__class_type_infoE : !llvm.ptr
    %3 = llvm.getelementptr inbounds %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %4 = llvm.mlir.undef : !llvm.struct<(ptr, ptr)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<(ptr, ptr)>
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %6 : !llvm.struct<(ptr, ptr)>
  }
  llvm.mlir.global external @_ZTVN10__cxxabiv117__class_type_infoE() : !llvm.array<0 x ptr>
  llvm.mlir.global linkonce_odr constant @_ZTS1B("1B\00") comdat(@__llvm_global_comdat::@_ZTS1B) {alignment = 1 : i64, dso_local}
  llvm.mlir.global linkonce_odr constant @_ZTI1A() comdat(@__llvm_global_comdat::@_ZTI1A) {alignment = 8 : i64, dso_local} : !llvm.struct<(ptr, ptr)> {
    %0 = llvm.mlir.addressof @_ZTS1A : !llvm.ptr
    %1 = llvm.mlir.constant(2 : i64) : i64
    %2 = llvm.mlir.addressof @_ZTVN10__cxxabiv117__class_type_infoE : !llvm.ptr
    %3 = llvm.getelementptr inbounds %2[%1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %4 = llvm.mlir.undef : !llvm.struct<(ptr, ptr)>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.struct<(ptr, ptr)>
    %6 = llvm.insertvalue %0, %5[1] : !llvm.struct<(ptr, ptr)>
    llvm.return %6 : !llvm.struct<(ptr, ptr)>
  }
  llvm.mlir.global linkonce_odr constant @_ZTS1A("1A\00") comdat(@__llvm_global_comdat::@_ZTS1A) {alignment = 1 : i64, dso_local}
  llvm.mlir.global linkonce_odr constant @_ZTI1C() comdat(@__llvm_global_comdat::@_ZTI1C) {alignment = 8 : i64, dso_local} : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)> {
    %0 = llvm.mlir.constant(4098 : i64) : i64
    %1 = llvm.mlir.addressof @_ZTI1B : !llvm.ptr
    %2 = llvm.mlir.constant(2 : i64) : i64
    %3 = llvm.mlir.addressof @_ZTI1A : !llvm.ptr
    %4 = llvm.mlir.constant(2 : i32) : i32
    %5 = llvm.mlir.constant(0 : i32) : i32
    %6 = llvm.mlir.addressof @_ZTS1C : !llvm.ptr
    %7 = llvm.mlir.addressof @_ZTVN10__cxxabiv121__vmi_class_type_infoE : !llvm.ptr
    %8 = llvm.getelementptr inbounds %7[%2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %9 = llvm.mlir.undef : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %10 = llvm.insertvalue %8, %9[0] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %11 = llvm.insertvalue %6, %10[1] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %12 = llvm.insertvalue %5, %11[2] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %13 = llvm.insertvalue %4, %12[3] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %14 = llvm.insertvalue %3, %13[4] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %15 = llvm.insertvalue %2, %14[5] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %16 = llvm.insertvalue %1, %15[6] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    %17 = llvm.insertvalue %0, %16[7] : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
    llvm.return %17 : !llvm.struct<(ptr, ptr, i32, i32, ptr, i64, ptr, i64)>
  }
  llvm.mlir.global external @_ZTVN10__cxxabiv121__vmi_class_type_infoE() : !llvm.array<0 x ptr>
  llvm.mlir.global linkonce_odr constant @_ZTS1C("1C\00") comdat(@__llvm_global_comdat::@_ZTS1C) {alignment = 1 : i64, dso_local}
  llvm.mlir.global private unnamed_addr constant @".str.1"("bad cast\00") {alignment = 1 : i64, dso_local}
  llvm.mlir.global linkonce_odr unnamed_addr constant @_ZTV1C() comdat(@__llvm_global_comdat::@_ZTV1C) {alignment = 8 : i64, dso_local} : !llvm.struct<(array<4 x ptr>, array<3 x ptr>)> {
    %0 = llvm.mlir.addressof @_ZThn16_N1C4sizeEv : !llvm.ptr
    %1 = llvm.mlir.addressof @_ZTI1C : !llvm.ptr
    %2 = llvm.mlir.constant(-16 : i64) : i64
    %3 = llvm.inttoptr %2 : i64 to !llvm.ptr
    %4 = llvm.mlir.undef : !llvm.array<3 x ptr>
    %5 = llvm.insertvalue %3, %4[0] : !llvm.array<3 x ptr>
    %6 = llvm.insertvalue %1, %5[1] : !llvm.array<3 x ptr>
    %7 = llvm.insertvalue %0, %6[2] : !llvm.array<3 x ptr>
    %8 = llvm.mlir.addressof @_ZN1C4sizeEv : !llvm.ptr
    %9 = llvm.mlir.addressof @_ZN1A2idEv : !llvm.ptr
    %10 = llvm.mlir.zero : !llvm.ptr
    %11 = llvm.mlir.undef : !llvm.array<4 x ptr>
    %12 = llvm.insertvalue %10, %11[0] : !llvm.array<4 x ptr>
    %13 = llvm.insertvalue %1, %12[1] : !llvm.array<4 x ptr>
    %14 = llvm.insertvalue %9, %13[2] : !llvm.array<4 x ptr>
    %15 = llvm.insertvalue %8, %14[3] : !llvm.array<4 x ptr>
    %16 = llvm.mlir.undef : !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
    %17 = llvm.insertvalue %15, %16[0] : !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
    %18 = llvm.insertvalue %7, %17[1] : !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
    llvm.return %18 : !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
  }
  llvm.mlir.global linkonce_odr unnamed_addr constant @_ZTV1A() comdat(@__llvm_global_comdat::@_ZTV1A) {alignment = 8 : i64, dso_local} : !llvm.struct<(array<3 x ptr>)> {
    %0 = llvm.mlir.addressof @_ZN1A2idEv : !llvm.ptr
    %1 = llvm.mlir.addressof @_ZTI1A : !llvm.ptr
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.array<3 x ptr>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.array<3 x ptr>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.array<3 x ptr>
    %6 = llvm.insertvalue %0, %5[2] : !llvm.array<3 x ptr>
    %7 = llvm.mlir.undef : !llvm.struct<(array<3 x ptr>)>
    %8 = llvm.insertvalue %6, %7[0] : !llvm.struct<(array<3 x ptr>)>
    llvm.return %8 : !llvm.struct<(array<3 x ptr>)>
  }
  llvm.mlir.global linkonce_odr unnamed_addr constant @_ZTV1B() comdat(@__llvm_global_comdat::@_ZTV1B) {alignment = 8 : i64, dso_local} : !llvm.struct<(array<3 x ptr>)> {
    %0 = llvm.mlir.addressof @_ZN1B4sizeEv : !llvm.ptr
    %1 = llvm.mlir.addressof @_ZTI1B : !llvm.ptr
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.array<3 x ptr>
    %4 = llvm.insertvalue %2, %3[0] : !llvm.array<3 x ptr>
    %5 = llvm.insertvalue %1, %4[1] : !llvm.array<3 x ptr>
    %6 = llvm.insertvalue %0, %5[2] : !llvm.array<3 x ptr>
    %7 = llvm.mlir.undef : !llvm.struct<(array<3 x ptr>)>
    %8 = llvm.insertvalue %6, %7[0] : !llvm.struct<(array<3 x ptr>)>
    llvm.return %8 : !llvm.struct<(array<3 x ptr>)>
  }
  llvm.func @main() -> (i32) attributes {dso_local, passthrough = ["mustprogress", "norecurse"], personality = @__gxx_personality_v0} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.constant(16 : i64) : i64
    %4 = llvm.mlir.constant(0 : i64) : i64
    %5 = llvm.mlir.addressof @_ZTI1B : !llvm.ptr
    %6 = llvm.mlir.addressof @_ZTI1A : !llvm.ptr
    %7 = llvm.mlir.constant(-2 : i64) : i64
    %8 = llvm.mlir.addressof @".str" : !llvm.ptr
    %9 = llvm.mlir.addressof @_ZTI1C : !llvm.ptr
    %10 = llvm.mlir.addressof @".str.1" : !llvm.ptr
    %11 = llvm.mlir.poison : !llvm.struct<(ptr, i32)>
    %12 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    %13 = llvm.alloca %0 x !llvm.struct<"struct.C", (struct<"struct.A.base", packed (ptr, i32)>, array<4 x i8>, struct<"struct.B.base", packed (ptr, i32)>, array<4 x i8>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %14 = llvm.alloca %0 x !llvm.struct<"struct.B", packed (ptr, i32, array<4 x i8>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %15 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %16 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i32 {alignment = 4 : i64} : (i32) -> !llvm.ptr
    llvm.store %1, %12 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.intr.lifetime.start %13 : !llvm.ptr
    llvm.call @_ZN1CC2Ev(%13) {no_unwind} : (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 28 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.start %14 : !llvm.ptr
    llvm.call @_ZN1BC2Ev(%14) {no_unwind} : (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> ()
    llvm.intr.lifetime.start %15 : !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    %22 = llvm.icmp "eq" %13, %2 : !llvm.ptr
    llvm.cond_br %22, ^bb2(%2 : !llvm.ptr), ^bb1
  ^bb1:
    %23 = llvm.getelementptr inbounds %13[%3] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.br ^bb2(%23 : !llvm.ptr)
  ^bb2(%24: !llvm.ptr):
    llvm.store volatile %24, %16 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %25 = llvm.load volatile %16 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %25, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    %26 = llvm.load %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %26, %15 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %27 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %28 = llvm.load %27 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %29 = llvm.getelementptr inbounds %28[%4] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %30 = llvm.load %29 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %31 = llvm.call %30(%27) : !llvm.ptr, (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> (i32)
    %32 = llvm.load %15 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %33 = llvm.icmp "eq" %32, %2 : !llvm.ptr
    llvm.cond_br %33, ^bb4, ^bb3
  ^bb3:
    %34 = llvm.call @__dynamic_cast(%32, %5, %6, %7) {memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, no_unwind} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> !llvm.ptr
    llvm.br ^bb5(%34 : !llvm.ptr)
  ^bb4:
    llvm.br ^bb5(%2 : !llvm.ptr)
  ^bb5(%35: !llvm.ptr):
    %36 = llvm.load %35 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr
    %37 = llvm.getelementptr inbounds %36[%4] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.ptr
    %38 = llvm.load %37 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %39 = llvm.call %38(%35) : !llvm.ptr, (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> (i32)
    %40 = llvm.call @printf(%8, %31, %39) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32) -> i32
    llvm.intr.lifetime.start %18 : !llvm.ptr
    llvm.store volatile %14, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %41 = llvm.load volatile %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    llvm.store %41, %19 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    llvm.intr.lifetime.end %18 : !llvm.ptr
    %42 = llvm.load %19 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> !llvm.ptr
    %43 = llvm.call @__dynamic_cast(%42, %5, %9, %3) {memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, no_unwind} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> !llvm.ptr
    %44 = llvm.icmp "eq" %43, %2 : !llvm.ptr
    llvm.cond_br %44, ^bb6, ^bb8
  ^bb6:
    llvm.invoke @__cxa_bad_cast() to ^bb7 unwind ^bb9 : () -> ()
  ^bb7:
    llvm.unreachable
  ^bb8:
    llvm.br ^bb12
  ^bb9:
    %45 = llvm.landingpad (catch %2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %46 = llvm.extractvalue %45[0] : !llvm.struct<(ptr, i32)>
    llvm.store %46, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %47 = llvm.extractvalue %45[1] : !llvm.struct<(ptr, i32)>
    llvm.store %47, %21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.br ^bb10
  ^bb10:
    %48 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %49 = llvm.call @__cxa_begin_catch(%48) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    %50 = llvm.invoke @puts(%10) to ^bb11 unwind ^bb13 : (!llvm.ptr) -> i32
  ^bb11:
    llvm.call @__cxa_end_catch() : () -> ()
    llvm.br ^bb12
  ^bb12:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    %51 = llvm.load %12 {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.return %51 : i32
  ^bb13:
    %52 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    %53 = llvm.extractvalue %52[0] : !llvm.struct<(ptr, i32)>
    llvm.store %53, %20 {alignment = 8 : i64} : !llvm.ptr, !llvm.ptr
    %54 = llvm.extractvalue %52[1] : !llvm.struct<(ptr, i32)>
    llvm.store %54, %21 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.invoke @__cxa_end_catch() to ^bb14 unwind ^bb16 : () -> ()
  ^bb14:
    llvm.intr.lifetime.end %15 : !llvm.ptr
    llvm.intr.lifetime.end %14 : !llvm.ptr
    llvm.intr.lifetime.end %13 : !llvm.ptr
    llvm.br ^bb15
  ^bb15:
    %55 = llvm.load %20 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %56 = llvm.load %21 {alignment = 4 : i64} : !llvm.ptr -> i32
    %57 = llvm.insertvalue %55, %11[0] : !llvm.struct<(ptr, i32)>
    %58 = llvm.insertvalue %56, %57[1] : !llvm.struct<(ptr, i32)>
    llvm.resume %58 : !llvm.struct<(ptr, i32)>
  ^bb16:
    %59 = llvm.landingpad (catch %2 : !llvm.ptr) : !llvm.struct<(ptr, i32)>
    %60 = llvm.extractvalue %59[0] : !llvm.struct<(ptr, i32)>
    llvm.call @__clang_call_terminate(%60) {no_unwind} : (!llvm.ptr) -> ()
    llvm.unreachable
  }
  llvm.func linkonce_odr unnamed_addr @_ZN1CC2Ev(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 28 : i64, llvm.nonnull}) comdat(@__llvm_global_comdat::@_ZN1CC2Ev) attributes {alignment = 2 : i64, dso_local, inline_hint, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(16 : i64) : i64
    %2 = llvm.mlir.constant(2 : i32) : i32
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.addressof @_ZTV1C : !llvm.ptr
    %5 = llvm.getelementptr inbounds %4[%3, 0, %2] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
    %6 = llvm.getelementptr inbounds %4[%3, 1, %2] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<4 x ptr>, array<3 x ptr>)>
    %7 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %8 = llvm.load %7 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.call @_ZN1AC2Ev(%8) {no_unwind} : (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> ()
    %9 = llvm.getelementptr inbounds %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.call @_ZN1BC2Ev(%9) {no_unwind} : (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> ()
    llvm.store %5, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    %10 = llvm.getelementptr inbounds %8[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %6, %10 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    llvm.return
  }
  llvm.func linkonce_odr unnamed_addr @_ZN1BC2Ev(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) comdat(@__llvm_global_comdat::@_ZN1BC2Ev) attributes {alignment = 2 : i64, dso_local, inline_hint, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.addressof @_ZTV1B : !llvm.ptr
    %4 = llvm.getelementptr inbounds %3[%2, 0, %1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<3 x ptr>)>
    %5 = llvm.mlir.constant(20 : i32) : i32
    %6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.store %4, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    %8 = llvm.getelementptr inbounds|nuw %7[%2, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.B", packed (ptr, i32, array<4 x i8>)>
    llvm.store %5, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @__dynamic_cast(!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> !llvm.ptr attributes {memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, no_unwind, will_return}
  llvm.func @__cxa_bad_cast()
  llvm.func @__gxx_personality_v0(...) -> i32
  llvm.func @__cxa_begin_catch(!llvm.ptr) -> !llvm.ptr
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @__cxa_end_catch()
  llvm.func linkonce_odr hidden @__clang_call_terminate(%arg0: !llvm.ptr) comdat(@__llvm_global_comdat::@__clang_call_terminate) attributes {dso_local, no_inline, no_unwind, passthrough = ["noreturn"]} {
    %0 = llvm.call @__cxa_begin_catch(%arg0) {no_unwind} : (!llvm.ptr) -> !llvm.ptr
    llvm.call @_ZSt9terminatev() {no_unwind} : () -> ()
    llvm.unreachable
  }
  llvm.func @_ZSt9terminatev()
  llvm.func linkonce_odr unnamed_addr @_ZN1AC2Ev(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) comdat(@__llvm_global_comdat::@_ZN1AC2Ev) attributes {alignment = 2 : i64, dso_local, inline_hint, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.mlir.constant(0 : i32) : i32
    %3 = llvm.mlir.addressof @_ZTV1A : !llvm.ptr
    %4 = llvm.getelementptr inbounds %3[%2, 0, %1] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(array<3 x ptr>)>
    %5 = llvm.mlir.constant(10 : i32) : i32
    %6 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %6 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    %7 = llvm.load %6 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.store %4, %7 {alignment = 8 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr, !llvm.ptr
    %8 = llvm.getelementptr inbounds|nuw %7[%2, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.A", packed (ptr, i32, array<4 x i8>)>
    llvm.store %5, %8 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func linkonce_odr unnamed_addr @_ZN1A2idEv(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> (i32) comdat(@__llvm_global_comdat::@_ZN1A2idEv) attributes {alignment = 2 : i64, dso_local, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %1 {alignment = 8 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr, !llvm.ptr
    %2 = llvm.load %1 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.return %0 : i32
  }
  llvm.func linkonce_odr unnamed_addr @_ZN1C4sizeEv(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 28 : i64, llvm.nonnull}) -> (i32) comdat(@__llvm_global_comdat::@_ZN1C4sizeEv) attributes {alignment = 2 : i64, dso_local, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(0 : i32) : i32
    %2 = llvm.mlir.constant(16 : i64) : i64
    %3 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %3 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %4 = llvm.load %3 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %5 = llvm.getelementptr inbounds|nuw %4[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.A", packed (ptr, i32, array<4 x i8>)>
    %6 = llvm.load %5 {alignment = 8 : i64, tbaa = [#tbaa_tag5]} : !llvm.ptr -> i32
    %7 = llvm.getelementptr inbounds %4[%2] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %8 = llvm.getelementptr inbounds|nuw %7[%1, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"struct.B", packed (ptr, i32, array<4 x i8>)>
    %9 = llvm.load %8 {alignment = 8 : i64, tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32
    %10 = llvm.add %6, %9 overflow<nsw> : i32
    llvm.return %10 : i32
  }
  llvm.func linkonce_odr unnamed_addr @_ZThn16_N1C4sizeEv(%arg0: !llvm.ptr) -> (i32) comdat(@__llvm_global_comdat::@_ZThn16_N1C4sizeEv) attributes {alignment = 2 : i64, dso_local} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-16 : i64) : i64
    %2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr, !llvm.ptr
    %3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    %4 = llvm.getelementptr inbounds %3[%1] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %5 = llvm.call tail @_ZN1C4sizeEv(%4) : (!llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 28 : i64, llvm.nonnull}) -> (i32)
    llvm.return %5 : i32
  }
  llvm.func linkonce_odr unnamed_addr @_ZN1B4sizeEv(%arg0: !llvm.ptr {llvm.align = 8 : i64, llvm.dereferenceable = 12 : i64, llvm.nonnull}) -> (i32) comdat(@__llvm_global_comdat::@_ZN1B4sizeEv) attributes {alignment = 2 : i64, dso_local, no_unwind, passthrough = ["mustprogress"]} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(2 : i32) : i32
    %2 = llvm.alloca %0 x !llvm.ptr {alignment = 8 : i64} : (i32) -> !llvm.ptr
    llvm.store %arg0, %2 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr, !llvm.ptr
    %3 = llvm.load %2 {alignment = 8 : i64} : !llvm.ptr -> !llvm.ptr
    llvm.return %1 : i32
  }
}
