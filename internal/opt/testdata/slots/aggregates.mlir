// passes: split,tidy
!pair = !llvm.struct<(i8, array<2 x i32>)>
llvm.func @copy_skips_padding(%to: !llvm.ptr, %from: !llvm.ptr) {
  %v = llvm.load %from : !llvm.ptr -> !pair
  llvm.store %v, %to : !pair, !llvm.ptr
  llvm.return
}
llvm.func @descriptor_through_a_loop(%a: i32, %b: i32) -> i32 {
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c20 = llvm.mlir.constant(20 : i32) : i32
  %none = llvm.mlir.undef : !pair
  %one = llvm.insertvalue %a, %none[1, 0] : !pair
  %both = llvm.insertvalue %b, %one[1, 1] : !pair
  llvm.br ^loop(%both : !pair)
^loop(%d: !pair):
  %x = llvm.extractvalue %d[1, 0] : !pair
  %y = llvm.extractvalue %d[1, 1] : !pair
  %less = llvm.lshr %x, %c4 : i32
  %next = llvm.insertvalue %less, %d[1, 0] : !pair
  %more = llvm.icmp "ugt" %x, %c20 : i32
  llvm.cond_br %more, ^loop(%next : !pair), ^exit
^exit:
  %r = llvm.sub %y, %x : i32
  llvm.return %r : i32
}
// ----- after
  llvm.func @copy_skips_padding(%v1: !llvm.ptr, %v2: !llvm.ptr) {
    %v18 = llvm.mlir.undef : !llvm.struct<(i8, array<2 x i32>)>
    %v19 = llvm.mlir.constant(4 : i64) : i64
    %v20 = llvm.mlir.undef : !llvm.array<2 x i32>
    %v21 = llvm.mlir.constant(8 : i64) : i64
    %v3 = llvm.load %v2 {alignment = 4 : i64} : !llvm.ptr -> i8
    %v4 = llvm.insertvalue %v3, %v18[0] : !llvm.struct<(i8, array<2 x i32>)>
    %v5 = llvm.getelementptr %v2[%v19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v6 = llvm.load %v5 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v7 = llvm.insertvalue %v6, %v20[0] : !llvm.array<2 x i32>
    %v8 = llvm.getelementptr %v2[%v21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v9 = llvm.load %v8 {alignment = 4 : i64} : !llvm.ptr -> i32
    %v10 = llvm.insertvalue %v9, %v7[1] : !llvm.array<2 x i32>
    %v11 = llvm.insertvalue %v10, %v4[1] : !llvm.struct<(i8, array<2 x i32>)>
    llvm.store %v3, %v1 {alignment = 4 : i64} : i8, !llvm.ptr
    %v13 = llvm.getelementptr %v1[%v19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v6, %v13 {alignment = 4 : i64} : i32, !llvm.ptr
    %v15 = llvm.getelementptr %v1[%v21] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %v9, %v15 {alignment = 4 : i64} : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @descriptor_through_a_loop(%v1: i32, %v2: i32) -> i32 {
    %v19 = llvm.mlir.undef : !llvm.struct<(i8, array<2 x i32>)>
    %v20 = llvm.mlir.constant(4 : i32) : i32
    %v21 = llvm.mlir.constant(20 : i32) : i32
    %v3 = llvm.extractvalue %v19[1] : !llvm.struct<(i8, array<2 x i32>)>
    %v4 = llvm.insertvalue %v1, %v3[0] : !llvm.array<2 x i32>
    %v5 = llvm.insertvalue %v4, %v19[1] : !llvm.struct<(i8, array<2 x i32>)>
    %v6 = llvm.insertvalue %v2, %v4[1] : !llvm.array<2 x i32>
    %v7 = llvm.insertvalue %v6, %v5[1] : !llvm.struct<(i8, array<2 x i32>)>
    llvm.br ^bb2(%v7, %v6, %v1 : !llvm.struct<(i8, array<2 x i32>)>, !llvm.array<2 x i32>, i32)
  ^bb2(%v9: !llvm.struct<(i8, array<2 x i32>)>, %v10: !llvm.array<2 x i32>, %v11: i32):
    %v12 = llvm.lshr %v11, %v20 : i32
    %v13 = llvm.insertvalue %v12, %v10[0] : !llvm.array<2 x i32>
    %v14 = llvm.insertvalue %v13, %v9[1] : !llvm.struct<(i8, array<2 x i32>)>
    %v15 = llvm.icmp "ugt" %v11, %v21 : i32
    llvm.cond_br %v15, ^bb2(%v14, %v13, %v12 : !llvm.struct<(i8, array<2 x i32>)>, !llvm.array<2 x i32>, i32), ^bb3
  ^bb3:
    %v17 = llvm.sub %v2, %v11 : i32
    llvm.return %v17 : i32
  }
