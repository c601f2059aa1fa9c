// passes: simplify,pack,simplify
// Neighbouring stores of like values are packed, unless a load between them may overlap.
llvm.func @doubles(%a: !llvm.ptr, %k: f64) {
  %p0 = llvm.getelementptr %a[0] : (!llvm.ptr) -> !llvm.ptr, f64
  %v0 = llvm.getelementptr %a[2] : (!llvm.ptr) -> !llvm.ptr, f64
  %x0 = llvm.load %p0 {alignment = 1 : i64} : !llvm.ptr -> f64
  %y0 = llvm.load %v0 {alignment = 1 : i64} : !llvm.ptr -> f64
  %m0 = llvm.fmul %y0, %k : f64
  %s0 = llvm.fadd %x0, %m0 : f64
  llvm.store %s0, %p0 {alignment = 1 : i64} : f64, !llvm.ptr
  %p1 = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, f64
  %v1 = llvm.getelementptr %a[3] : (!llvm.ptr) -> !llvm.ptr, f64
  %x1 = llvm.load %p1 {alignment = 1 : i64} : !llvm.ptr -> f64
  %y1 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> f64
  %m1 = llvm.fmul %y1, %k : f64
  %s1 = llvm.fadd %x1, %m1 : f64
  llvm.store %s1, %p1 {alignment = 1 : i64} : f64, !llvm.ptr
  llvm.return
}

llvm.func @words(%a: !llvm.ptr, %k: i32) {
  %p0 = llvm.getelementptr %a[0] : (!llvm.ptr) -> !llvm.ptr, i32
  %v0 = llvm.getelementptr %a[4] : (!llvm.ptr) -> !llvm.ptr, i32
  %x0 = llvm.load %p0 {alignment = 1 : i64} : !llvm.ptr -> i32
  %y0 = llvm.load %v0 {alignment = 1 : i64} : !llvm.ptr -> i32
  %m0 = llvm.xor %y0, %k : i32
  %s0 = llvm.sub %x0, %m0 : i32
  llvm.store %s0, %p0 {alignment = 1 : i64} : i32, !llvm.ptr
  %p1 = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %v1 = llvm.getelementptr %a[5] : (!llvm.ptr) -> !llvm.ptr, i32
  %x1 = llvm.load %p1 {alignment = 1 : i64} : !llvm.ptr -> i32
  %y1 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
  %m1 = llvm.xor %y1, %k : i32
  %s1 = llvm.sub %x1, %m1 : i32
  llvm.store %s1, %p1 {alignment = 1 : i64} : i32, !llvm.ptr
  %p2 = llvm.getelementptr %a[2] : (!llvm.ptr) -> !llvm.ptr, i32
  %v2 = llvm.getelementptr %a[6] : (!llvm.ptr) -> !llvm.ptr, i32
  %x2 = llvm.load %p2 {alignment = 1 : i64} : !llvm.ptr -> i32
  %y2 = llvm.load %v2 {alignment = 1 : i64} : !llvm.ptr -> i32
  %m2 = llvm.xor %y2, %k : i32
  %s2 = llvm.sub %x2, %m2 : i32
  llvm.store %s2, %p2 {alignment = 1 : i64} : i32, !llvm.ptr
  %p3 = llvm.getelementptr %a[3] : (!llvm.ptr) -> !llvm.ptr, i32
  %v3 = llvm.getelementptr %a[7] : (!llvm.ptr) -> !llvm.ptr, i32
  %x3 = llvm.load %p3 {alignment = 1 : i64} : !llvm.ptr -> i32
  %y3 = llvm.load %v3 {alignment = 1 : i64} : !llvm.ptr -> i32
  %m3 = llvm.xor %y3, %k : i32
  %s3 = llvm.sub %x3, %m3 : i32
  llvm.store %s3, %p3 {alignment = 1 : i64} : i32, !llvm.ptr
  llvm.return
}

llvm.func @may_overlap(%a: !llvm.ptr, %b: !llvm.ptr, %k: f64) {
  %p0 = llvm.getelementptr %a[0] : (!llvm.ptr) -> !llvm.ptr, f64
  %v0 = llvm.getelementptr %b[2] : (!llvm.ptr) -> !llvm.ptr, f64
  %x0 = llvm.load %p0 {alignment = 1 : i64} : !llvm.ptr -> f64
  %y0 = llvm.load %v0 {alignment = 1 : i64} : !llvm.ptr -> f64
  %m0 = llvm.fmul %y0, %k : f64
  %s0 = llvm.fadd %x0, %m0 : f64
  llvm.store %s0, %p0 {alignment = 1 : i64} : f64, !llvm.ptr
  %p1 = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, f64
  %v1 = llvm.getelementptr %b[3] : (!llvm.ptr) -> !llvm.ptr, f64
  %x1 = llvm.load %p1 {alignment = 1 : i64} : !llvm.ptr -> f64
  %y1 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> f64
  %m1 = llvm.fmul %y1, %k : f64
  %s1 = llvm.fadd %x1, %m1 : f64
  llvm.store %s1, %p1 {alignment = 1 : i64} : f64, !llvm.ptr
  llvm.return
}
// ----- after
  llvm.func @doubles(%v1: !llvm.ptr, %v2: f64) {
    %v11 = llvm.mlir.constant(16 : i64) : i64
    %v3 = llvm.getelementptr %v1[%v11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v4 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %v5 = llvm.load %v3 {alignment = 1 : i64} : !llvm.ptr -> vector<2xf64>
    %t1 = llvm.mlir.poison : vector<2xf64>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v2, %t1[%t2 : i32] : vector<2xf64>
    %v6 = llvm.shufflevector %t3, %t1 [0, 0] : vector<2xf64>
    %v7 = llvm.fmul %v5, %v6 : vector<2xf64>
    %v8 = llvm.fadd %v4, %v7 : vector<2xf64>
    llvm.store %v8, %v1 {alignment = 1 : i64} : vector<2xf64>, !llvm.ptr
    llvm.return
  }
  llvm.func @words(%v1: !llvm.ptr, %v2: i32) {
    %v11 = llvm.mlir.constant(16 : i64) : i64
    %v3 = llvm.getelementptr %v1[%v11] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v4 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %v5 = llvm.load %v3 {alignment = 1 : i64} : !llvm.ptr -> vector<4xi32>
    %t1 = llvm.mlir.poison : vector<4xi32>
    %t2 = llvm.mlir.constant(0 : i32) : i32
    %t3 = llvm.insertelement %v2, %t1[%t2 : i32] : vector<4xi32>
    %v6 = llvm.shufflevector %t3, %t1 [0, 0, 0, 0] : vector<4xi32>
    %v7 = llvm.xor %v5, %v6 : vector<4xi32>
    %v8 = llvm.sub %v4, %v7 : vector<4xi32>
    llvm.store %v8, %v1 {alignment = 1 : i64} : vector<4xi32>, !llvm.ptr
    llvm.return
  }
  llvm.func @may_overlap(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: f64) {
    %v18 = llvm.mlir.constant(16 : i64) : i64
    %v19 = llvm.mlir.constant(8 : i64) : i64
    %v20 = llvm.mlir.constant(24 : i64) : i64
    %v4 = llvm.getelementptr %v2[%v18] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v5 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v6 = llvm.load %v4 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v7 = llvm.fmul %v6, %v3 : f64
    %v8 = llvm.fadd %v5, %v7 : f64
    llvm.store %v8, %v1 {alignment = 1 : i64} : f64, !llvm.ptr
    %v10 = llvm.getelementptr %v1[%v19] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v11 = llvm.getelementptr %v2[%v20] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %v12 = llvm.load %v10 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v13 = llvm.load %v11 {alignment = 1 : i64} : !llvm.ptr -> f64
    %v14 = llvm.fmul %v13, %v3 : f64
    %v15 = llvm.fadd %v12, %v14 : f64
    llvm.store %v15, %v10 {alignment = 1 : i64} : f64, !llvm.ptr
    llvm.return
  }
