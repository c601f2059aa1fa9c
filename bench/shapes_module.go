package main

// Shapes with many functions or much data.

import (
	"fmt"
	"strings"
)

// manyFunctions is one chain of calls, as deep as it is long.
func manyFunctions(emit emitter, n int) {
	emit("llvm.func @f0(%%x: i64) -> i64\n")
	for i := 1; i <= n; i++ {
		emit(`llvm.func @f%d(%%x: i64) -> i64 {
  %%k = llvm.mlir.constant(%[1]d : i64) : i64
  %%y = llvm.xor %%x, %%k : i64
  %%z = llvm.call @f%d(%%y) : (i64) -> i64
  %%r = llvm.mul %%z, %%y : i64
  llvm.return %%r : i64
}
`, i, i-1)
	}
}

// leafFunctions are local, and one function calls them all.
func leafFunctions(emit emitter, n int) {
	for i := range n {
		emit(`llvm.func internal @f%d(%%x: i64) -> i64 {
  %%k = llvm.mlir.constant(%d : i64) : i64
  %%y = llvm.mul %%x, %%k : i64
  %%z = llvm.xor %%y, %%k : i64
  llvm.return %%z : i64
}
`, i, 2*i+3)
	}
	emit("llvm.func @all(%%v0: i64) -> i64 {\n")
	for i := range n {
		emit("  %%v%d = llvm.call @f%d(%%v%[2]d) : (i64) -> i64\n", i+1, i)
	}
	emit("  llvm.return %%v%d : i64\n}\n", n)
}

// separateFunctions call nothing, and each has a branch.
func separateFunctions(emit emitter, n int) {
	for i := range n {
		emit(`llvm.func @f%d(%%x: i64, %%p: !llvm.ptr) -> i64 {
  %%k = llvm.mlir.constant(%[1]d : i64) : i64
  %%c = llvm.icmp "slt" %%x, %%k : i64
  llvm.cond_br %%c, ^store, ^done
^store:
  llvm.store %%x, %%p : i64, !llvm.ptr
  llvm.br ^done
^done:
  %%r = llvm.add %%x, %%k : i64
  llvm.return %%r : i64
}
`, i)
	}
}

// insertChain fills an array one element at a time: with addresses in an initialiser, or in a function.
func insertChain(emit emitter, n int, inGlobal bool) {
	array := fmt.Sprintf("!llvm.array<%d x ptr>", n)
	emit("llvm.mlir.global external @base() : i8\n")
	if inGlobal {
		emit("llvm.mlir.global external @table() : %s {\n  %%p = llvm.mlir.addressof @base : !llvm.ptr\n", array)
	} else {
		emit("llvm.func @f(%%p: !llvm.ptr) {\n")
	}
	emit("  %%a0 = llvm.mlir.undef : %s\n", array)
	for i := range n {
		emit("  %%e%d = llvm.getelementptr %%p[%[1]d] : (!llvm.ptr) -> !llvm.ptr, i8\n", i)
		emit("  %%a%d = llvm.insertvalue %%e%d, %%a%[2]d[%[2]d] : %s\n", i+1, i, array)
	}
	if inGlobal {
		emit("  llvm.return %%a%d : %s\n}\n", n, array)
	} else {
		emit("  llvm.store %%a%d, %%p : %s, !llvm.ptr\n  llvm.return\n}\n", n, array)
	}
}

// denseResource is n bytes of weights.
func denseResource(emit emitter, n int) {
	const eightBytes = "0000803FDB0F4940"
	floats := n / 64 * 16
	emit("llvm.mlir.global external constant @weights(dense_resource<blob> : tensor<%dxf32>) : !llvm.array<%[1]d x f32>\n", floats)
	emit("{-#\n  dialect_resources: {\n    builtin: {\n      blob: \"0x04000000")
	piece := strings.Repeat(eightBytes, 8)
	for range n / 64 {
		emit(piece)
	}
	emit("\"\n    }\n  }\n#-}\n")
}

func zeroGlobal(emit emitter, n int) {
	emit("llvm.mlir.global external @zeros() : !llvm.array<%d x i8> {\n  %%z = llvm.mlir.zero : !llvm.array<%[1]d x i8>\n  llvm.return %%z : !llvm.array<%[1]d x i8>\n}\n", n)
	emit("llvm.mlir.global external @splat(dense<0> : tensor<%dxi8>) : !llvm.array<%[1]d x i8>\n", n)
}
