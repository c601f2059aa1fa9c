// Generated from long_lanes.c by tests/generate.
#tbaa_root = #llvm.tbaa_root<id = "Simple C/C++ TBAA">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "omnipotent char", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "long", members = {<#tbaa_type_desc, 0>}>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc1, offset = 0>
module attributes {llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"} {
  llvm.mlir.global private unnamed_addr constant @".str"("%ld %ld %ld %ld %ld\0A\00") {alignment = 1 : i64, dso_local}
  llvm.func @main() -> i32 attributes {dso_local, no_unwind} {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.mlir.constant(-5000000000 : i64) : i64
    %2 = llvm.mlir.poison : vector<2xi64>
    %3 = llvm.mlir.constant(0 : i32) : i32
    %4 = llvm.mlir.constant(3 : i64) : i64
    %5 = llvm.mlir.constant(1099511627776 : i64) : i64
    %6 = llvm.mlir.poison : i64
    %7 = llvm.mlir.constant(7 : i64) : i64
    %8 = llvm.mlir.undef : vector<2xi64>
    %9 = llvm.mlir.constant(0 : i32) : i32
    %10 = llvm.insertelement %7, %8[%9 : i32] : vector<2xi64>
    %11 = llvm.mlir.constant(1 : i32) : i32
    %12 = llvm.insertelement %6, %10[%11 : i32] : vector<2xi64>
    %13 = llvm.mlir.constant(dense<8> : vector<2xi64>) : vector<2xi64>
    %14 = llvm.mlir.constant(dense<4> : vector<2xi64>) : vector<2xi64>
    %15 = llvm.mlir.addressof @".str" : !llvm.ptr
    %16 = llvm.alloca %0 x vector<2xi64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %17 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %18 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %19 = llvm.alloca %0 x vector<2xi64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %20 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %21 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %22 = llvm.alloca %0 x vector<2xi64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %23 = llvm.alloca %0 x vector<2xi64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %24 = llvm.alloca %0 x vector<2xi64> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    llvm.intr.lifetime.start %16 : !llvm.ptr
    llvm.intr.lifetime.start %17 : !llvm.ptr
    llvm.store volatile %1, %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %25 = llvm.load volatile %17 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    llvm.store %25, %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %17 : !llvm.ptr
    %26 = llvm.load %18 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %27 = llvm.insertelement %26, %2[%3 : i32] : vector<2xi64>
    %28 = llvm.insertelement %4, %27[%0 : i32] : vector<2xi64>
    llvm.store %28, %16 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xi64>, !llvm.ptr
    llvm.intr.lifetime.start %19 : !llvm.ptr
    llvm.intr.lifetime.start %20 : !llvm.ptr
    llvm.store volatile %5, %20 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    %29 = llvm.load volatile %20 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    llvm.store %29, %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : i64, !llvm.ptr
    llvm.intr.lifetime.end %20 : !llvm.ptr
    %30 = llvm.load %21 {alignment = 8 : i64, tbaa = [#tbaa_tag1]} : !llvm.ptr -> i64
    %31 = llvm.insertelement %30, %12[%0 : i32] : vector<2xi64>
    llvm.store %31, %19 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xi64>, !llvm.ptr
    llvm.intr.lifetime.start %22 : !llvm.ptr
    %32 = llvm.load %16 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %33 = llvm.load %19 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %34 = llvm.mul %32, %33 : vector<2xi64>
    llvm.store %34, %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xi64>, !llvm.ptr
    llvm.intr.lifetime.start %23 : !llvm.ptr
    %35 = llvm.load %16 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %36 = llvm.load %19 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %37 = llvm.sub %36, %13 : vector<2xi64>
    %38 = llvm.icmp "slt" %35, %37 : vector<2xi64>
    %39 = llvm.sext %38 : vector<2xi1> to vector<2xi64>
    llvm.store %39, %23 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xi64>, !llvm.ptr
    llvm.intr.lifetime.start %24 : !llvm.ptr
    %40 = llvm.load %16 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %41 = llvm.ashr %40, %14 : vector<2xi64>
    llvm.store %41, %24 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : vector<2xi64>, !llvm.ptr
    %42 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %43 = llvm.extractelement %42[%3 : i32] : vector<2xi64>
    %44 = llvm.load %22 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %45 = llvm.extractelement %44[%0 : i32] : vector<2xi64>
    %46 = llvm.load %23 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %47 = llvm.extractelement %46[%3 : i32] : vector<2xi64>
    %48 = llvm.load %23 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %49 = llvm.extractelement %48[%0 : i32] : vector<2xi64>
    %50 = llvm.load %24 {alignment = 16 : i64, tbaa = [#tbaa_tag]} : !llvm.ptr -> vector<2xi64>
    %51 = llvm.extractelement %50[%3 : i32] : vector<2xi64>
    %52 = llvm.call @printf(%15, %43, %45, %47, %49, %51) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64, i64, i64, i64, i64) -> i32
    llvm.intr.lifetime.end %24 : !llvm.ptr
    llvm.intr.lifetime.end %23 : !llvm.ptr
    llvm.intr.lifetime.end %22 : !llvm.ptr
    llvm.intr.lifetime.end %19 : !llvm.ptr
    llvm.intr.lifetime.end %16 : !llvm.ptr
    llvm.return %3 : i32
  }
  llvm.func @printf(!llvm.ptr, ...) -> i32
}
