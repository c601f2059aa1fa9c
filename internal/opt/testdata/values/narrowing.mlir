// passes: simplify
// Floats stay floats where a double would give the same bits.
llvm.func @sqrt(f64) -> f64
llvm.func @exact(%arg0: f32, %arg1: !llvm.ptr) -> f32 {
  %0 = llvm.mlir.constant(5.000000e-01 : f64) : f64
  %1 = llvm.mlir.constant(1.000000e-01 : f64) : f64
  %2 = llvm.mlir.constant(2.000000e+00 : f64) : f64
  %3 = llvm.fpext %arg0 : f32 to f64
  %4 = llvm.fmul %3, %0 : f64
  %5 = llvm.fmul %3, %1 : f64
  %6 = llvm.fptrunc %5 : f64 to f32
  %7 = llvm.fcmp "olt" %3, %2 : f64
  %8 = llvm.fptrunc %4 : f64 to f32
  %9 = llvm.select %7, %8, %6 : i1, f32
  llvm.return %9 : f32
}
llvm.func @roots(%arg0: f64, %arg1: f64) -> f64 {
  %0 = llvm.fmul %arg0, %arg0 : f64
  %1 = llvm.fmul %arg1, %arg1 : f64
  %2 = llvm.fadd %0, %1 : f64
  %3 = llvm.call @sqrt(%2) : (f64) -> f64
  %4 = llvm.fsub %0, %1 : f64
  %5 = llvm.call @sqrt(%4) : (f64) -> f64
  %6 = llvm.fadd %3, %5 : f64
  llvm.return %6 : f64
}
// ----- after
  llvm.func @exact(%v1: f32, %v2: !llvm.ptr) -> f32 {
    %v10 = llvm.mlir.constant(0.1 : f64) : f64
    %v11 = llvm.mlir.constant(2.0 : f32) : f32
    %v12 = llvm.mlir.constant(0.5 : f32) : f32
    %v3 = llvm.fpext %v1 : f32 to f64
    %v4 = llvm.fmul %v3, %v10 : f64
    %v5 = llvm.fptrunc %v4 : f64 to f32
    %v6 = llvm.fcmp "olt" %v1, %v11 : f32
    %v7 = llvm.fmul %v1, %v12 : f32
    %v8 = llvm.select %v6, %v7, %v5 : i1, f32
    llvm.return %v8 : f32
  }
  llvm.func @roots(%v1: f64, %v2: f64) -> f64 {
    %v3 = llvm.fmul %v1, %v1 : f64
    %v4 = llvm.fmul %v2, %v2 : f64
    %v5 = llvm.fadd %v3, %v4 : f64
    %v6 = llvm.intr.sqrt(%v5) : (f64) -> f64
    %v7 = llvm.fsub %v3, %v4 : f64
    %v8 = llvm.call @sqrt(%v7) {no_unwind, memory_effects = #llvm.memory_effects<other = write, argMem = write, inaccessibleMem = write, errnoMem = write, targetMem0 = write, targetMem1 = write>, will_return} : (f64) -> f64
    %v9 = llvm.fadd %v6, %v8 : f64
    llvm.return %v9 : f64
  }
