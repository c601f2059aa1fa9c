package main

// Shapes with many blocks.

import "math/rand/v2"

// diamonds is a chain of conditional calls, each with a block argument where its paths meet.
func diamonds(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64) -> i64 {\n  llvm.br ^test0(%%x : i64)\n")
	for i := range n / 2 {
		emit(`^test%d(%%v%[1]d: i64):
  %%k%[1]d = llvm.mlir.constant(%[3]d : i64) : i64
  %%c%[1]d = llvm.icmp "ult" %%v%[1]d, %%k%[1]d : i64
  llvm.cond_br %%c%[1]d, ^call%[1]d, ^test%[2]d(%%v%[1]d : i64)
^call%[1]d:
  %%r%[1]d = llvm.call @g(%%v%[1]d) : (i64) -> i64
  llvm.br ^test%[2]d(%%r%[1]d : i64)
`, i, i+1, i*7919%100003)
	}
	emit("^test%d(%%result: i64):\n  llvm.return %%result : i64\n}\n", n/2)
}

// diamondsInMemory is the same chain as a front end writes it, with a new variable for each link.
func diamondsInMemory(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64) -> i64 {\n  %%one = llvm.mlir.constant(1 : i64) : i64\n")
	for i := range n/2 + 1 {
		emit("  %%s%d = llvm.alloca %%one x i64 : (i64) -> !llvm.ptr\n", i)
	}
	emit("  llvm.store %%x, %%s0 : i64, !llvm.ptr\n  llvm.br ^test0\n")
	for i := range n / 2 {
		emit(`^test%d:
  %%v%[1]d = llvm.load %%s%[1]d : !llvm.ptr -> i64
  %%w%[1]d = llvm.add %%v%[1]d, %%one : i64
  llvm.store %%w%[1]d, %%s%[2]d : i64, !llvm.ptr
  %%c%[1]d = llvm.icmp "ult" %%v%[1]d, %%x : i64
  llvm.cond_br %%c%[1]d, ^call%[1]d, ^test%[2]d
^call%[1]d:
  %%r%[1]d = llvm.call @g(%%v%[1]d) : (i64) -> i64
  llvm.store %%r%[1]d, %%s%[2]d : i64, !llvm.ptr
  llvm.br ^test%[2]d
`, i, i+1)
	}
	emit("^test%d:\n  %%result = llvm.load %%s%[1]d : !llvm.ptr -> i64\n  llvm.return %%result : i64\n}\n", n/2)
}

// pureDiamonds have only arithmetic on either side.
func pureDiamonds(emit emitter, n int) {
	emit(`llvm.func @f(%%x: i64) -> i64 {
  %%zero = llvm.mlir.constant(0 : i64) : i64
  %%one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^test0(%%x : i64)
`)
	for i := range n / 3 {
		emit("^test%d(%%v%[1]d: i64):\n", i)
		emit.constant("k", i, i*7+3)
		emit(`  %%t%d = llvm.and %%v%[1]d, %%one : i64
  %%c%[1]d = llvm.icmp "eq" %%t%[1]d, %%zero : i64
  llvm.cond_br %%c%[1]d, ^even%[1]d, ^odd%[1]d
^even%[1]d:
  %%p%[1]d = llvm.add %%v%[1]d, %%k%[1]d : i64
  llvm.br ^test%[2]d(%%p%[1]d : i64)
^odd%[1]d:
  %%q%[1]d = llvm.lshr %%v%[1]d, %%one : i64
  llvm.br ^test%[2]d(%%q%[1]d : i64)
`, i, i+1)
	}
	emit("^test%d(%%result: i64):\n  llvm.return %%result : i64\n}\n", n/3)
}

// ifElseChain compares one value with each constant in turn.
func ifElseChain(emit emitter, n int) {
	emit("llvm.func @f(%%x: i64) -> i64 {\n  llvm.br ^test0\n")
	for i := range n {
		emit("^test%d:\n", i)
		emit.constant("k", i, i*3)
		emit.constant("r", i, i*i%977)
		emit("  %%c%d = llvm.icmp \"eq\" %%x, %%k%[1]d : i64\n  llvm.cond_br %%c%[1]d, ^done(%%r%[1]d : i64), ^test%d\n", i, i+1)
	}
	emit("^test%d:\n  llvm.br ^done(%%x : i64)\n^done(%%result: i64):\n  llvm.return %%result : i64\n}\n", n)
}

// nestedBranches puts each conditional inside the one before.
func nestedBranches(emit emitter, n int) {
	depth := n / 2
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64) -> i64 {\n  llvm.br ^in0\n")
	for i := range depth {
		emit(`^in%d:
  %%v%[1]d = llvm.call @g(%%x) : (i64) -> i64
  %%c%[1]d = llvm.icmp "ult" %%v%[1]d, %%x : i64
  llvm.cond_br %%c%[1]d, ^in%[2]d, ^out%[1]d(%%v%[1]d : i64)
`, i, i+1)
	}
	emit("^in%d:\n  llvm.br ^out%d(%%x : i64)\n", depth, depth-1)
	for i := depth - 1; i > 0; i-- {
		emit("^out%d(%%r%[1]d: i64):\n  %%s%[1]d = llvm.mul %%r%[1]d, %%x : i64\n  llvm.br ^out%d(%%s%[1]d : i64)\n", i, i-1)
	}
	emit("^out0(%%result: i64):\n  llvm.return %%result : i64\n}\n")
}

// longLoop has all its blocks in one loop, and they update one place in memory.
func longLoop(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64, %%p: !llvm.ptr) -> i64 {\n  llvm.br ^test0\n")
	for i := range n / 2 {
		emit("^test%d:\n", i)
		emit.constant("k", i, i*7+3)
		emit(`  %%v%d = llvm.load %%p : !llvm.ptr -> i64
  %%c%[1]d = llvm.icmp "ult" %%v%[1]d, %%k%[1]d : i64
  llvm.cond_br %%c%[1]d, ^update%[1]d, ^test%[2]d
^update%[1]d:
  %%w%[1]d = llvm.mul %%v%[1]d, %%x : i64
  llvm.store %%w%[1]d, %%p : i64, !llvm.ptr
  llvm.br ^test%[2]d
`, i, i+1)
	}
	emit(`^test%d:
  %%r = llvm.call @g(%%x) : (i64) -> i64
  %%again = llvm.icmp "ult" %%r, %%x : i64
  llvm.cond_br %%again, ^test0, ^done
^done:
  llvm.return %%r : i64
}
`, n/2)
}

// ladder is two chains of blocks, with a jump from each of the first to its twin, as in a goto to clean-up code.
func ladder(emit emitter, n int) {
	emit(`llvm.func @g(i64) -> i64
llvm.func @f(%%x: i64) -> i64 {
  %%one = llvm.mlir.constant(1 : i64) : i64
  %%s = llvm.alloca %%one x i64 : (i64) -> !llvm.ptr
  llvm.br ^try0
`)
	for i := range n / 2 {
		emit(`^try%d:
  %%v%[1]d = llvm.call @g(%%x) : (i64) -> i64
  llvm.store %%v%[1]d, %%s : i64, !llvm.ptr
  %%c%[1]d = llvm.icmp "ult" %%v%[1]d, %%x : i64
  llvm.cond_br %%c%[1]d, ^try%[2]d, ^undo%[1]d
^undo%[1]d:
  %%l%[1]d = llvm.load %%s : !llvm.ptr -> i64
  %%w%[1]d = llvm.call @g(%%l%[1]d) : (i64) -> i64
  llvm.store %%w%[1]d, %%s : i64, !llvm.ptr
  llvm.br ^undo%[2]d
`, i, i+1)
	}
	emit("^try%d:\n  llvm.br ^undo%[1]d\n^undo%[1]d:\n  %%result = llvm.load %%s : !llvm.ptr -> i64\n  llvm.return %%result : i64\n}\n", n/2)
}

// oneCondition guards every call of a chain, so that each branch decides the next.
func oneCondition(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64, %%c: i1) -> i64 {\n  llvm.br ^test0(%%x : i64)\n")
	for i := range n / 2 {
		emit(`^test%d(%%v%[1]d: i64):
  llvm.cond_br %%c, ^call%[1]d, ^test%[2]d(%%v%[1]d : i64)
^call%[1]d:
  %%r%[1]d = llvm.call @g(%%v%[1]d) : (i64) -> i64
  llvm.br ^test%[2]d(%%r%[1]d : i64)
`, i, i+1)
	}
	emit("^test%d(%%result: i64):\n  llvm.return %%result : i64\n}\n", n/2)
}

// randomBranches leads from each block to the next, and to any other.
func randomBranches(emit emitter, n int) {
	random := rand.New(rand.NewPCG(1, 1))
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64) -> i64 {\n  llvm.br ^bb0(%%x : i64)\n")
	for i := range n {
		emit(`^bb%d(%%v%[1]d: i64):
  %%r%[1]d = llvm.call @g(%%v%[1]d) : (i64) -> i64
  %%c%[1]d = llvm.icmp "ult" %%r%[1]d, %%x : i64
  llvm.cond_br %%c%[1]d, ^bb%[3]d(%%v%[1]d : i64), ^bb%[2]d(%%r%[1]d : i64)
`, i, i+1, random.IntN(n))
	}
	emit("^bb%d(%%result: i64):\n  llvm.return %%result : i64\n}\n", n)
}

// liveAcrossBranches makes all its values first, and then tests them one by one.
func liveAcrossBranches(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%x: i64) -> i64 {\n")
	for i := range n {
		emit("  %%v%d = llvm.call @g(%%x) : (i64) -> i64\n", i)
	}
	emit("  llvm.br ^test0(%%x : i64)\n")
	for i := range n {
		emit(`^test%d(%%t%[1]d: i64):
  %%c%[1]d = llvm.icmp "ult" %%t%[1]d, %%v%[1]d : i64
  llvm.cond_br %%c%[1]d, ^call%[1]d, ^test%[2]d(%%t%[1]d : i64)
^call%[1]d:
  %%r%[1]d = llvm.call @g(%%v%[3]d) : (i64) -> i64
  llvm.br ^test%[2]d(%%r%[1]d : i64)
`, i, i+1, n-1-i)
	}
	emit("^test%d(%%result: i64):\n  llvm.return %%result : i64\n}\n", n)
}

// nestedLoops puts each counting loop inside the one before.
func nestedLoops(emit emitter, n int) {
	emit(`llvm.func @g(i64)
llvm.func @f(%%n: i64) {
  %%zero = llvm.mlir.constant(0 : i64) : i64
  %%one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^test0(%%zero : i64)
`)
	for i := range n {
		emit(`^test%d(%%i%[1]d: i64):
  %%c%[1]d = llvm.icmp "slt" %%i%[1]d, %%n : i64
  llvm.cond_br %%c%[1]d, ^test%[2]d(%%zero : i64), ^after%[1]d
^after%[2]d:
  %%next%[1]d = llvm.add %%i%[1]d, %%one : i64
  llvm.br ^test%[1]d(%%next%[1]d : i64)
`, i, i+1)
	}
	emit("^test%d(%%unused: i64):\n  llvm.call @g(%%i%d) : (i64) -> ()\n  llvm.br ^after%[1]d\n^after0:\n  llvm.return\n}\n", n, n-1)
}

// manyLoops is one function of array loops in a row, as a lowered network is.
func manyLoops(emit emitter, n int) {
	emit(`llvm.func @f(%%p: !llvm.ptr, %%n: i64, %%k: f32) {
  %%zero = llvm.mlir.constant(0 : i64) : i64
  %%one = llvm.mlir.constant(1 : i64) : i64
  llvm.br ^test0(%%zero : i64)
`)
	for i := range n {
		emit(`^test%d(%%i%[1]d: i64):
  %%c%[1]d = llvm.icmp "slt" %%i%[1]d, %%n : i64
  llvm.cond_br %%c%[1]d, ^body%[1]d, ^test%[2]d(%%zero : i64)
^body%[1]d:
  %%p%[1]d = llvm.getelementptr inbounds %%p[%%i%[1]d] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %%x%[1]d = llvm.load %%p%[1]d : !llvm.ptr -> f32
  %%y%[1]d = llvm.fmul %%x%[1]d, %%k : f32
  llvm.store %%y%[1]d, %%p%[1]d : f32, !llvm.ptr
  %%j%[1]d = llvm.add %%i%[1]d, %%one overflow<nsw> : i64
  llvm.br ^test%[1]d(%%j%[1]d : i64)
`, i, i+1)
	}
	emit("^test%d(%%unused: i64):\n  llvm.return\n}\n", n)
}

// bigSwitch has dense runs of cases with gaps between them, and a block for each case.
func bigSwitch(emit emitter, n int) {
	emit("llvm.func @g(i32) -> i32\nllvm.func @f(%%x: i32) -> i32 {\n  llvm.switch %%x : i32, ^done(%%x : i32) [\n    -1: ^case0")
	for i := 1; i < n; i++ {
		emit(",\n    %d: ^case%d", i+i/50*1000, i)
	}
	emit("\n  ]\n")
	for i := range n {
		emit(`^case%d:
  %%k%[1]d = llvm.mlir.constant(%[1]d : i32) : i32
  %%r%[1]d = llvm.call @g(%%k%[1]d) : (i32) -> i32
  llvm.br ^done(%%r%[1]d : i32)
`, i)
	}
	emit("^done(%%result: i32):\n  %%sum = llvm.add %%result, %%x : i32\n  llvm.return %%sum : i32\n}\n")
}

// sparseSwitch has no two cases near each other.
func sparseSwitch(emit emitter, n int) {
	emit("llvm.func @f(%%x: i64) -> i64 {\n  llvm.switch %%x : i64, ^done(%%x : i64) [\n    0: ^case0")
	for i := 1; i < n; i++ {
		emit(",\n    %d: ^case%d", i*i*17, i)
	}
	emit("\n  ]\n")
	for i := range n {
		emit("^case%d:\n", i)
		emit.constant("k", i, i+3)
		emit("  %%v%d = llvm.mul %%x, %%k%[1]d : i64\n  llvm.br ^done(%%v%[1]d : i64)\n", i)
	}
	emit("^done(%%result: i64):\n  llvm.return %%result : i64\n}\n")
}

// tableSwitch has only one target, and a constant argument for each case.
func tableSwitch(emit emitter, n int) {
	emit("llvm.func @f(%%x: i64) -> i64 {\n")
	for i := range n {
		emit.constant("k", i, i*i%100003)
	}
	emit("  llvm.switch %%x : i64, ^done(%%x : i64) [\n    0: ^done(%%k0 : i64)")
	for i := 1; i < n; i++ {
		emit(",\n    %d: ^done(%%k%d : i64)", i*3, i)
	}
	emit("\n  ]\n^done(%%result: i64):\n  llvm.return %%result : i64\n}\n")
}
