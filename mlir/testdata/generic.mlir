// The generic syntax, for the fuzzer to start from.
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, global_type = i32, linkage = #llvm.linkage<internal>, sym_name = "g", unnamed_addr = 0 : i64, value = 4 : i32, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (...)>, linkage = #llvm.linkage<external>, sym_name = "personality", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.signext}, {}], function_type = !llvm.func<i8 (i8, ptr)>, linkage = #llvm.linkage<external>, personality = @personality, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i8, %arg1: !llvm.ptr):
    %0 = "llvm.alloca"(%arg0) <{elem_type = !llvm.struct<(i8, i16)>}> : (i8) -> !llvm.ptr
    %1 = "llvm.getelementptr"(%0, %arg0) <{elem_type = !llvm.struct<(i8, i16)>, noWrapFlags = 3 : i32, rawConstantIndices = array<i32: -2147483648, 1>}> : (!llvm.ptr, i8) -> !llvm.ptr
    %2 = "llvm.cmpxchg"(%1, %arg0, %arg0) <{failure_ordering = 2 : i64, success_ordering = 7 : i64}> : (!llvm.ptr, i8, i8) -> !llvm.struct<(i8, i1)>
    %3 = "llvm.extractvalue"(%2) <{position = array<i64: 1>}> : (!llvm.struct<(i8, i1)>) -> i1
    "llvm.cond_br"(%3, %arg0)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i8) -> ()
  ^bb1(%4: i8):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    "llvm.switch"(%4, %arg0)[^bb2, ^bb1, ^bb3] <{case_operand_segments = array<i32: 1, 0>, case_values = dense<[1, 2]> : vector<2xi8>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i8, i8) -> ()
  ^bb2:  // 3 preds: ^bb0, ^bb1, ^bb3
    %5 = "llvm.invoke"(%arg0, %arg1, %arg0)[^bb1, ^bb4] <{CConv = #llvm.cconv<ccc>, callee = @f, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 1, 0, 0>}> : (i8, !llvm.ptr, i8) -> i8
  ^bb3:  // pred: ^bb1
    "llvm.indirectbr"(%arg1, %4)[^bb1, ^bb2] <{indbr_operand_segments = array<i32: 1, 0>}> : (!llvm.ptr, i8) -> ()
  ^bb4:  // pred: ^bb2
    %6 = "llvm.landingpad"() <{cleanup}> : () -> !llvm.struct<(ptr, i32)>
    "llvm.return"(%arg0) : (i8) -> ()
  }) : () -> ()
}) : () -> ()

