// passes: number
// noalias, TBAA and alias scopes tell accesses apart; char and another root do not.
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_root1 = #llvm.tbaa_root<id = "other root">
#alias_scope = #llvm.alias_scope<id = distinct[1]<>, domain = #alias_scope_domain>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "char", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "word", members = {<#tbaa_root1, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "int", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "float", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc2, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc3, access_type = #tbaa_type_desc3, offset = 0>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc2, 0>, <#tbaa_type_desc2, 4>}>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc2, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc2, offset = 4>
llvm.func @restricted(%arg0: !llvm.ptr {llvm.noalias}, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
  %0 = llvm.mlir.constant(2 : i32) : i32
  llvm.store %arg2, %arg0 {alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64} : i32, !llvm.ptr
  %1 = llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %1 : i32
}
llvm.func @types(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
  %0 = llvm.mlir.constant(2.000000e+00 : f32) : f32
  %1 = llvm.mlir.constant(2 : i8) : i8
  %2 = llvm.mlir.constant(3 : i32) : i32
  llvm.store %arg2, %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64, tbaa = [#tbaa_tag3]} : f32, !llvm.ptr
  %3 = llvm.load %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
  llvm.store %1, %arg1 {alignment = 1 : i64, tbaa = [#tbaa_tag]} : i8, !llvm.ptr
  %4 = llvm.load %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
  llvm.store %2, %arg1 {alignment = 4 : i64, tbaa = [#tbaa_tag1]} : i32, !llvm.ptr
  %5 = llvm.load %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32
  %6 = llvm.add %3, %4 : i32
  %7 = llvm.add %6, %5 : i32
  llvm.return %7 : i32
}
llvm.func @members(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
  %0 = llvm.mlir.constant(2 : i32) : i32
  %1 = llvm.mlir.constant(3 : i32) : i32
  llvm.store %arg2, %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64, tbaa = [#tbaa_tag5]} : i32, !llvm.ptr
  %2 = llvm.load %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
  llvm.store %1, %arg1 {alignment = 4 : i64, tbaa = [#tbaa_tag2]} : i32, !llvm.ptr
  %3 = llvm.load %arg0 {alignment = 4 : i64, tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32
  %4 = llvm.add %2, %3 : i32
  llvm.return %4 : i32
}
llvm.func @scopes(%arg0: !llvm.ptr, %arg1: !llvm.ptr, %arg2: i32) -> i32 {
  %0 = llvm.mlir.constant(2 : i32) : i32
  llvm.store %arg2, %arg0 {alias_scopes = [#alias_scope], alignment = 4 : i64} : i32, !llvm.ptr
  llvm.store %0, %arg1 {alignment = 4 : i64, noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
  %1 = llvm.load %arg0 {alias_scopes = [#alias_scope], alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return %1 : i32
}
// ----- after
  llvm.func @restricted(%v1: !llvm.ptr {llvm.noalias}, %v2: !llvm.ptr, %v3: i32) -> i32 {
    %v7 = llvm.mlir.constant(2 : i32) : i32
    llvm.store %v3, %v1 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.store %v7, %v2 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return %v3 : i32
  }
  llvm.func @types(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i32 {
    %v13 = llvm.mlir.constant(2.0 : f32) : f32
    %v14 = llvm.mlir.constant(2 : i8) : i8
    %v15 = llvm.mlir.constant(3 : i32) : i32
    llvm.store %v3, %v1 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa3, access_type = #tbaa3, offset = 0>]} : i32, !llvm.ptr
    llvm.store %v13, %v2 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa4, access_type = #tbaa4, offset = 0>]} : f32, !llvm.ptr
    llvm.store %v14, %v2 {alignment = 1 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa2, access_type = #tbaa2, offset = 0>]} : i8, !llvm.ptr
    %v7 = llvm.load %v1 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa3, access_type = #tbaa3, offset = 0>]} : !llvm.ptr -> i32
    llvm.store %v15, %v2 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa6, access_type = #tbaa6, offset = 0>]} : i32, !llvm.ptr
    %v9 = llvm.load %v1 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa3, access_type = #tbaa3, offset = 0>]} : !llvm.ptr -> i32
    %v10 = llvm.add %v3, %v7 : i32
    %v11 = llvm.add %v10, %v9 : i32
    llvm.return %v11 : i32
  }
  llvm.func @members(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i32 {
    %v10 = llvm.mlir.constant(2 : i32) : i32
    %v11 = llvm.mlir.constant(3 : i32) : i32
    llvm.store %v3, %v1 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa4, access_type = #tbaa3, offset = 0>]} : i32, !llvm.ptr
    llvm.store %v10, %v2 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa4, access_type = #tbaa3, offset = 4>]} : i32, !llvm.ptr
    llvm.store %v11, %v2 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa3, access_type = #tbaa3, offset = 0>]} : i32, !llvm.ptr
    %v7 = llvm.load %v1 {alignment = 4 : i64, tbaa = [#llvm.tbaa_tag<base_type = #tbaa4, access_type = #tbaa3, offset = 0>]} : !llvm.ptr -> i32
    %v8 = llvm.add %v3, %v7 : i32
    llvm.return %v8 : i32
  }
  llvm.func @scopes(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32) -> i32 {
    %v7 = llvm.mlir.constant(2 : i32) : i32
    llvm.store %v3, %v1 {alignment = 4 : i64, alias_scopes = [#llvm.alias_scope<id = distinct[1]<>, domain = <id = distinct[0]<>>>]} : i32, !llvm.ptr
    llvm.store %v7, %v2 {alignment = 4 : i64, noalias_scopes = [#llvm.alias_scope<id = distinct[1]<>, domain = <id = distinct[0]<>>>]} : i32, !llvm.ptr
    llvm.return %v3 : i32
  }
