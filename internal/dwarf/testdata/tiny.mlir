#file = #llvm.di_file<"tiny.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "test", isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#stub = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #stub, sizeInBits = 64>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", sizeInBits = 128, elements = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #pointer, sizeInBits = 64>, #llvm.di_derived_type<tag = DW_TAG_member, name = "bits", baseType = #int, sizeInBits = 3, offsetInBits = 66>>
#outer = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "outer", file = #file, line = 10, scopeLine = 11, subprogramFlags = Definition, type = <types = #int, #int>>
#inner = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "inner", file = #file, line = 1, subprogramFlags = "LocalToUnit|Definition">
#block = #llvm.di_lexical_block<scope = #outer, file = #file, line = 12>
#n = #llvm.di_local_variable<scope = #outer, name = "n", arg = 1, type = #int>
#sum = #llvm.di_local_variable<scope = #block, name = "sum", type = #int>
#head = #llvm.di_global_variable_expression<var = <name = "head", type = #list, isDefined = true>, expr = <>>
llvm.mlir.global @head(dense<0> : tensor<2xi64>) {dbg_exprs = [#head]} : !llvm.array<2 x i64>
llvm.func @outer(%n: i32) -> i32 {
  llvm.intr.dbg.value #n = %n : i32 loc(#loc1)
  %0 = llvm.mul %n, %n : i32 loc(fused<#block>["tiny.c":13:5])
  llvm.intr.dbg.value #sum = %0 : i32 loc(fused<#block>["tiny.c":13:5])
  %1 = llvm.udiv %0, %n : i32 loc(callsite(fused<#inner>["tiny.c":2:3] at fused<#block>["tiny.c":14:7]))
  llvm.switch %1 : i32, ^done [
    0: ^zero
  ] loc(fused<#outer>["tiny.c":300:3])
^zero:
  llvm.unreachable
^done:
  llvm.return %1 : i32 loc(fused<#outer>["tiny.c":16:3])
} loc(#loc1)
#loc1 = loc(fused<#outer>["tiny.c":10:1])
