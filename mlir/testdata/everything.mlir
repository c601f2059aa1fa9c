// Every operation that has a row, in MLIR 22's custom syntax.
!pair = !llvm.struct<"pair", (i8, i64)>
!exception = !llvm.struct<(ptr, i32)>
#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #int, access_type = #int, offset = 0>
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#file = #llvm.di_file<"a.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = false, emissionKind = Full>
#subprogram = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "debugged", file = #file, subprogramFlags = Definition>
#variable = #llvm.di_local_variable<scope = #subprogram, name = "x">
#label = #llvm.di_label<scope = #subprogram, name = "here">
module attributes {llvm.module_asm = [".globl marker"], llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.comdat @groups {
    llvm.comdat_selector @shared any
  }
  llvm.mlir.global linkonce_odr hidden unnamed_addr constant @shared(dense<[1, 2, 3]> : tensor<3xi16>) comdat(@groups::@shared) {alignment = 4 : i64} : !llvm.array<3 x i16>
  llvm.mlir.global internal thread_local @"per thread"(1.5 : f64) {section = ".tdata.mine"} : f64
  llvm.mlir.global external @type_info() : !llvm.ptr
  llvm.mlir.global internal @table() : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)> {
    %0 = llvm.mlir.zero : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)>
    %1 = llvm.blockaddress <function = @control, tag = <id = 7>> : !llvm.ptr
    %2 = llvm.insertvalue %1, %0[0] : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)>
    %3 = llvm.mlir.addressof @shared : !llvm.ptr
    %4 = llvm.mlir.addressof @table : !llvm.ptr
    %5 = llvm.ptrtoint %3 : !llvm.ptr to i64
    %6 = llvm.ptrtoint %4 : !llvm.ptr to i64
    %7 = llvm.sub %5, %6 : i64
    %8 = llvm.trunc %7 : i64 to i32
    %9 = llvm.insertvalue %8, %2[1] : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)>
    %10 = llvm.mlir.zero : vector<2x!llvm.ptr>
    %11 = llvm.mlir.constant(1 : i32) : i32
    %12 = llvm.insertelement %3, %10[%11 : i32] : vector<2x!llvm.ptr>
    %13 = llvm.insertvalue %12, %9[2] : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)>
    llvm.return %13 : !llvm.struct<(ptr, i32, vector<2x!llvm.ptr>)>
  }
  llvm.mlir.global appending @llvm.used() {section = "llvm.metadata"} : !llvm.array<1 x ptr> {
    %0 = llvm.mlir.addressof @table : !llvm.ptr
    %1 = llvm.mlir.undef : !llvm.array<1 x ptr>
    %2 = llvm.insertvalue %0, %1[0] : !llvm.array<1 x ptr>
    llvm.return %2 : !llvm.array<1 x ptr>
  }
  llvm.mlir.alias weak @second : i16 {
    %0 = llvm.mlir.addressof @shared : !llvm.ptr
    %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i16
    llvm.return %1 : !llvm.ptr
  }
  llvm.mlir.ifunc external @chosen : !llvm.func<void ()>, !llvm.ptr @resolver
  llvm.mlir.global_ctors ctors = [@start], priorities = [101 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [65535 : i32], data = [@shared]
  llvm.linker_options ["unused"]
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>]

  llvm.func @personality(...) -> i32
  llvm.func @printf(!llvm.ptr {llvm.nocapture, llvm.readonly}, ...) -> i32
  llvm.func @takes(!llvm.ptr {llvm.sret = !pair}, !llvm.ptr {llvm.byval = !pair, llvm.align = 16 : i64}, i8 {llvm.signext})
  llvm.func @llvm.lround.i32.f64(f64) -> i32
  llvm.func internal fastcc @start() attributes {no_inline, passthrough = ["cold", ["stack-protector-buffer-size", "8"], "sspstrong"], frame_pointer = #llvm.framePointerKind<all>} {
    llvm.return
  }
  llvm.func @resolver() -> !llvm.ptr attributes {memory_effects = #llvm.memory_effects<other = read, argMem = none, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>, target_features = #llvm.target_features<["+avx2"]>} {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }

  llvm.func @integers(%x: i32, %y: i32) -> (i32 {llvm.zeroext}) {
    %0 = llvm.add %x, %y overflow<nsw, nuw> : i32
    %1 = llvm.sub %0, %y overflow<nuw> : i32
    %2 = llvm.mul %1, %y : i32
    %3 = llvm.shl %2, %y overflow<nsw> : i32
    %4 = llvm.sdiv exact %3, %y : i32
    %5 = llvm.udiv %4, %y : i32
    %6 = llvm.lshr exact %5, %y : i32
    %7 = llvm.ashr %6, %y : i32
    %8 = llvm.srem %7, %y : i32
    %9 = llvm.urem %8, %y : i32
    %10 = llvm.and %9, %y : i32
    %11 = llvm.or disjoint %10, %y : i32
    %12 = llvm.xor %11, %y : i32
    %13 = llvm.freeze %12 : i32
    %14 = llvm.icmp "sle" %13, %y : i32
    %15 = llvm.select %14, %x, %y : i1, i32
    %16 = llvm.trunc %15 overflow<nuw> : i32 to i7
    %17 = llvm.zext nneg %16 : i7 to i200
    %18 = llvm.sext %16 : i7 to i64
    %19 = llvm.inttoptr %18 : i64 to !llvm.ptr
    %20 = llvm.addrspacecast %19 : !llvm.ptr to !llvm.ptr<1>
    %21 = llvm.ptrtoint %20 : !llvm.ptr<1> to i32
    %22 = llvm.intr.smin(%x, %y) : (i32, i32) -> i32
    %23 = llvm.intr.smax(%x, %y) : (i32, i32) -> i32
    %24 = llvm.intr.umin(%x, %y) : (i32, i32) -> i32
    %25 = llvm.intr.umax(%x, %y) : (i32, i32) -> i32
    %26 = "llvm.intr.sadd.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %27 = "llvm.intr.uadd.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %28 = "llvm.intr.ssub.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %29 = "llvm.intr.usub.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %30 = "llvm.intr.smul.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %31 = "llvm.intr.umul.with.overflow"(%x, %y) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %32 = llvm.intr.fshl(%x, %y, %x) : (i32, i32, i32) -> i32
    %33 = llvm.intr.fshr(%x, %y, %x) : (i32, i32, i32) -> i32
    %34 = "llvm.intr.abs"(%x) <{is_int_min_poison = true}> : (i32) -> i32
    %35 = llvm.intr.ctpop(%x) : (i32) -> i32
    %36 = "llvm.intr.ctlz"(%x) <{is_zero_poison = true}> : (i32) -> i32
    %37 = "llvm.intr.cttz"(%x) <{is_zero_poison = false}> : (i32) -> i32
    %38 = llvm.intr.bswap(%x) : (i32) -> i32
    %39 = llvm.intr.ssa.copy %x : i32
    %40 = llvm.intr.expect %x, %y : i32
    %41 = llvm.intr.expect.with.probability %x, %y, 7.500000e-01 : i32
    %42 = llvm.mlir.constant(-170141183460469231731687303715884105728 : i200) : i200
    %43 = llvm.add %42, %17 : i200
    llvm.intr.assume %14 : i1
    %true = llvm.mlir.constant(true) : i1
    llvm.intr.assume %true ["align"(%19, %x : !llvm.ptr, i32)] : i1
    llvm.return %21 : i32
  }

  llvm.func @floats(%x: f64, %n: i32) -> i1 {
    %k = llvm.mlir.constant(0x7FF8000000000123 : f64) : f64
    %0 = llvm.fadd %x, %k {fastmathFlags = #llvm.fastmath<fast>} : f64
    %1 = llvm.fsub %0, %x {fastmathFlags = #llvm.fastmath<nnan, contract>} : f64
    %2 = llvm.fmul %1, %x : f64
    %3 = llvm.fdiv %2, %x : f64
    %4 = llvm.frem %3, %x : f64
    %5 = llvm.fneg %4 : f64
    %6 = llvm.fptrunc %5 : f64 to bf16
    %7 = llvm.fpext %5 : f64 to f80
    %8 = llvm.fptosi %x : f64 to i32
    %9 = llvm.fptoui %x : f64 to i32
    %10 = llvm.sitofp %n : i32 to f128
    %11 = llvm.uitofp nneg %n : i32 to f16
    %12 = llvm.bitcast %x : f64 to vector<2xi32>
    %13 = llvm.intr.copysign(%x, %5) : (f64, f64) -> f64
    %14 = llvm.intr.fabs(%x) : (f64) -> f64
    %15 = llvm.intr.sqrt(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f64) -> f64
    %16 = llvm.intr.sin(%x) {fastmathFlags = #llvm.fastmath<nnan>} : (f64) -> f64
    %17 = llvm.call @llvm.lround.i32.f64(%x) : (f64) -> i32
    %18 = llvm.call_intrinsic "llvm.fptosi.sat"(%x) : (f64) -> i32
    %19 = "llvm.intr.is.fpclass"(%x) <{bit = 3 : i32}> : (f64) -> i1
    %20 = llvm.mlir.constant(1.5 : f80) : f80
    %21 = llvm.fcmp "ult" %7, %20 : f80
    llvm.return %21 : i1
  }

  llvm.func @vectors(%v: vector<4xf32>, %p: !llvm.ptr, %i: i64, %mask: vector<4xi1>) -> f32 {
    %k = llvm.mlir.constant(dense<[1.0, 0.1, -0.0, 3.0e38]> : vector<4xf32>) : vector<4xf32>
    %rest = llvm.mlir.poison : vector<4xf32>
    %0 = llvm.extractelement %v[%i : i64] : vector<4xf32>
    %1 = llvm.insertelement %0, %k[%i : i64] : vector<4xf32>
    %2 = llvm.shufflevector %1, %rest [3, -1] : vector<4xf32>
    %3 = llvm.intr.stepvector : vector<4xi32>
    %4 = llvm.getelementptr %p[%3] : (!llvm.ptr, vector<4xi32>) -> vector<4x!llvm.ptr>, f32
    %5 = llvm.intr.get.active.lane.mask %i, %i : i64, i64 to vector<4xi1>
    %6 = llvm.intr.masked.load %p, %mask, %v {alignment = 4 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %7 = llvm.intr.masked.gather %4, %5 {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<4xf32>
    llvm.intr.masked.store %6, %p, %mask {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    llvm.intr.masked.scatter %7, %4, %mask {alignment = 4 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    %8 = llvm.intr.vector.insert %2, %v[2] : vector<2xf32> into vector<4xf32>
    %9 = llvm.intr.vector.extract %8[2] : vector<2xf32> from vector<4xf32>
    %10 = llvm.intr.matrix.multiply %v, %9 {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 1 : i32} : (vector<4xf32>, vector<2xf32>) -> vector<2xf32>
    %11 = llvm.intr.matrix.transpose %v {rows = 2 : i32, columns = 2 : i32} : vector<4xf32> into vector<4xf32>
    %12 = llvm.intr.matrix.column.major.load %p, <stride = %i> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> from !llvm.ptr stride i64
    llvm.intr.matrix.column.major.store %11, %p, <stride = %i> {isVolatile = false, rows = 2 : i32, columns = 2 : i32} : vector<4xf32> to !llvm.ptr stride i64
    %13 = "llvm.intr.vector.reduce.fadd"(%0, %12) <{fastmathFlags = #llvm.fastmath<reassoc>}> : (f32, vector<4xf32>) -> f32
    llvm.return %13 : f32
  }

  llvm.func @memory(%p: !llvm.ptr {llvm.noalias}, %n: i32, ...) {
    %one = llvm.mlir.constant(1 : index) : i64
    %byte = llvm.mlir.constant(255 : ui8) : i8
    %text = llvm.mlir.constant("a\0A\"\\") : !llvm.array<4 x i8>
    %both = llvm.mlir.constant([1.5, 2.5]) : !llvm.struct<(f64, f64)>
    %any = llvm.mlir.undef : !llvm.array<2 x !pair>
    %slot = llvm.alloca %one x !pair {alignment = 64 : i64} : (i64) -> !llvm.ptr
    %mark = llvm.intr.stacksave : !llvm.ptr
    %many = llvm.alloca %n x i48 : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %slot : !llvm.ptr
    %0 = llvm.getelementptr inbounds|nuw %many[%n, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !pair
    %1 = llvm.load volatile %0 {alias_scopes = [#scope], tbaa = [#tag]} : !llvm.ptr -> i32
    %2 = llvm.load %p atomic syncscope("singlethread") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
    %3 = llvm.load %p invariant dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
    llvm.store %text, %p {noalias_scopes = [#scope]} : !llvm.array<4 x i8>, !llvm.ptr
    llvm.store %both, %p : !llvm.struct<(f64, f64)>, !llvm.ptr
    llvm.store volatile %1, %p atomic release {alignment = 4 : i64} : i32, !llvm.ptr
    %4 = llvm.atomicrmw volatile _xor %p, %n acq_rel : !llvm.ptr, i32
    %5 = llvm.cmpxchg weak %p, %1, %2 release acquire : !llvm.ptr, i32
    llvm.fence syncscope("singlethread") seq_cst
    %6 = llvm.insertvalue %one, %any[1, 1] : !llvm.array<2 x !pair>
    %7 = llvm.extractvalue %6[0, 0] : !llvm.array<2 x !pair>
    "llvm.intr.memcpy"(%slot, %p, %n) <{arg_attrs = [{llvm.align = 8 : i64}, {llvm.align = 4 : i64}, {}], isVolatile = false, tbaa = [#tag]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy.inline"(%slot, %p) <{isVolatile = false, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memmove"(%slot, %p, %one) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memset"(%slot, %byte, %one) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    "llvm.intr.prefetch"(%p) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.intr.experimental.noalias.scope.decl #scope
    %8 = llvm.intr.invariant.start 8, %p : !llvm.ptr
    llvm.intr.invariant.end %8, 8, %p : !llvm.ptr
    %9 = llvm.intr.launder.invariant.group %p : !llvm.ptr
    %10 = llvm.intr.strip.invariant.group %9 : !llvm.ptr
    %11 = llvm.intr.ptrmask %10, %one : (!llvm.ptr, i64) -> !llvm.ptr
    llvm.intr.vastart %p : !llvm.ptr
    llvm.intr.vacopy %p to %many : !llvm.ptr, !llvm.ptr
    %12 = llvm.va_arg %many : (!llvm.ptr) -> f64
    llvm.intr.vaend %p : !llvm.ptr
    llvm.intr.lifetime.end %slot : !llvm.ptr
    llvm.intr.stackrestore %mark : !llvm.ptr
    llvm.return
  }

  llvm.func @control(%n: i8, %target: !llvm.ptr) -> i32 attributes {personality = @personality} {
    %type = llvm.mlir.addressof @type_info : !llvm.ptr
    %null = llvm.mlir.zero : !llvm.ptr
    %none = llvm.mlir.zero : !llvm.array<1 x ptr>
    %allowed = llvm.insertvalue %type, %none[0] : !llvm.array<1 x ptr>
    %zero = llvm.mlir.constant(0 : i32) : i32
    llvm.call fastcc tail @start() {no_unwind, will_return} : () -> ()
    llvm.call @takes(%target, %target, %n) : (!llvm.ptr, !llvm.ptr, i8) -> ()
    %0 = llvm.call %target(%n) vararg(!llvm.func<i32 (...)>) : !llvm.ptr, (i8 {llvm.zeroext}) -> i32
    %1 = llvm.inline_asm has_side_effects is_align_stack asm_dialect = att operand_attrs = [{elementtype = i32}] "movl $1, $0", "=r,*m" %target : (!llvm.ptr) -> i32
    llvm.br ^define
  ^use:
    %again = llvm.icmp "ne" %later, %zero : i32
    llvm.cond_br %again weights([90, 10]), ^define, ^choose(%later : i32) {loop_annotation = #llvm.loop_annotation<mustProgress = true, unroll = <disable = true>>}
  ^define:
    %later = llvm.invoke @printf(%target, %0) to ^use unwind ^pad(%1 : i32) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  ^choose(%x: i32):
    llvm.switch %n : i8, ^jump [
      -1: ^done(%x : i32),
      0: ^done(%zero : i32),
      7: ^never
    ] {branch_weights = array<i32: 1, 2, 3, 4>}
  ^jump:
    llvm.indirectbr %target : !llvm.ptr, [^done(%zero : i32), ^never]
  ^done(%result: i32):
    llvm.blocktag <id = 7>
    llvm.return %result : i32
  ^never:
    llvm.intr.debugtrap
    llvm.intr.ubsantrap <{failureKind = 3 : i8}>
    llvm.intr.trap
    llvm.unreachable
  ^pad(%unused: i32):
    %caught = llvm.landingpad cleanup (catch %type : !llvm.ptr) (filter %allowed : !llvm.array<1 x ptr>) (catch %null : !llvm.ptr) : !exception
    %id = llvm.intr.eh.typeid.for %type : (!llvm.ptr) -> i32
    llvm.resume %caught : !exception
  }

  llvm.func @debugged(%p: !llvm.ptr, %x: i32) {
    llvm.intr.dbg.declare #variable = %p : !llvm.ptr loc(fused<#subprogram>["a.c":1:2])
    llvm.intr.dbg.value #variable #llvm.di_expression<[DW_OP_plus_uconst(1), DW_OP_stack_value]> = %x : i32 loc(fused<#subprogram>["a.c":2:2])
    llvm.intr.dbg.label #label loc(fused<#subprogram>["a.c":3:2])
    llvm.return loc(callsite("b.c":1:1 at "name"("a.c":4:2)))
  } loc(fused<#subprogram>["a.c":1:1])
}
