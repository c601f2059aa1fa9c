package main

// Shapes with very long blocks.

import (
	"fmt"
	"strings"
)

// longFunction is one block of arithmetic, with a store and a load now and then.
func longFunction(emit emitter, n int) {
	emit("llvm.func @f(%%p: !llvm.ptr, %%v0: i64, %%v1: i64, %%v2: i64) -> i64 {\n")
	operations := []string{"add", "xor", "mul", "sub", "add"}
	for i := 3; i < n; i++ {
		if i%16 == 0 {
			emit("  %%p%d = llvm.getelementptr %%p[%d] : (!llvm.ptr) -> !llvm.ptr, i64\n", i, i*7%4099)
			emit("  %%v%d = llvm.load %%p%[1]d : !llvm.ptr -> i64\n  llvm.store %%v%d, %%p%[1]d : i64, !llvm.ptr\n", i, i-1)
		} else {
			emit("  %%v%d = llvm.%s %%v%d, %%v%d : i64\n", i, operations[i%len(operations)], i-1, i-3)
		}
	}
	emit("  llvm.return %%v%d : i64\n}\n", n-1)
}

// constantChain gives every operation a constant of its own.
func constantChain(emit emitter, n int) {
	emit("llvm.func @f(%%v0: i64) -> i64 {\n")
	operations := []string{"add", "xor", "mul"}
	for i := range n / 2 {
		emit.constant("k", i, i*2654435761%1000003|1)
		emit("  %%v%d = llvm.%s %%v%d, %%k%[3]d : i64\n", i+1, operations[i%len(operations)], i)
	}
	emit("  llvm.return %%v%d : i64\n}\n", n/2)
}

// additions is one sum, with the same value added again and again.
func additions(emit emitter, n int) {
	emit("llvm.func @f(%%v0: i64, %%y: i64) -> i64 {\n")
	for i := range n {
		emit("  %%v%d = llvm.add %%v%d, %%y : i64\n", i+1, i)
	}
	emit("  llvm.return %%v%d : i64\n}\n", n)
}

// statements is arithmetic as a front end writes it, on a few variables in memory.
func statements(emit emitter, n int) {
	const variables = 8
	emit("llvm.func @f(%%x: i64) -> i64 {\n  %%one = llvm.mlir.constant(1 : i64) : i64\n")
	for i := range variables {
		emit("  %%s%d = llvm.alloca %%one x i64 : (i64) -> !llvm.ptr\n  llvm.store %%x, %%s%[1]d : i64, !llvm.ptr\n", i)
	}
	operations := []string{"add", "mul", "xor"}
	for i := range n / 4 {
		emit(`  %%a%d = llvm.load %%s%d : !llvm.ptr -> i64
  %%b%[1]d = llvm.load %%s%[3]d : !llvm.ptr -> i64
  %%c%[1]d = llvm.%[5]s %%a%[1]d, %%b%[1]d : i64
  llvm.store %%c%[1]d, %%s%[4]d : i64, !llvm.ptr
`, i, i%variables, (i*3+1)%variables, (i*5+2)%variables, operations[i%len(operations)])
	}
	emit("  %%r = llvm.load %%s0 : !llvm.ptr -> i64\n  llvm.return %%r : i64\n}\n")
}

// unrolledLoop squares one array into another, with every element written out.
func unrolledLoop(emit emitter, n int) {
	emit("llvm.func @f(%%p: !llvm.ptr, %%q: !llvm.ptr) {\n")
	for i := range n / 5 {
		emit(`  %%a%d = llvm.getelementptr %%p[%[1]d] : (!llvm.ptr) -> !llvm.ptr, i32
  %%b%[1]d = llvm.getelementptr %%q[%[1]d] : (!llvm.ptr) -> !llvm.ptr, i32
  %%x%[1]d = llvm.load %%b%[1]d : !llvm.ptr -> i32
  %%y%[1]d = llvm.mul %%x%[1]d, %%x%[1]d : i32
  llvm.store %%y%[1]d, %%a%[1]d : i32, !llvm.ptr
`, i)
	}
	emit("  llvm.return\n}\n")
}

// liveValues makes each value with a call, and uses none until all are made.
func liveValues(emit emitter, n int) {
	emit("llvm.func @g(i64) -> i64\nllvm.func @f(%%s0: i64) -> i64 {\n")
	for i := range n {
		emit("  %%v%d = llvm.call @g(%%s0) : (i64) -> i64\n", i)
	}
	for i := range n {
		emit("  %%t%d = llvm.xor %%s%[1]d, %%v%[1]d : i64\n  %%s%d = llvm.call @g(%%t%[1]d) : (i64) -> i64\n", i, i+1)
	}
	emit("  llvm.return %%s%d : i64\n}\n", n)
}

// carriedValues go round a loop as block arguments, each moving up one place.
func carriedValues(emit emitter, n int) {
	list := func(format string, first int) string {
		items := make([]string, n)
		for i := range items {
			items[i] = fmt.Sprintf(format, (first+i)%n)
		}
		return strings.Join(items, ", ")
	}
	types := strings.Repeat(", i64", n)[2:]
	emit("llvm.func @f(%%p: !llvm.ptr, %%s0: i64) -> i64 {\n")
	for i := range n {
		emit("  %%a%d = llvm.getelementptr %%p[%[1]d] : (!llvm.ptr) -> !llvm.ptr, i64\n  %%v%[1]d = llvm.load %%a%[1]d : !llvm.ptr -> i64\n", i)
	}
	emit("  llvm.br ^loop(%s : %s)\n^loop(%s):\n", list("%%v%d", 0), types, list("%%w%d: i64", 0))
	for i := range n {
		emit("  %%u%d = llvm.add %%w%[1]d, %%w%d : i64\n", i, (i+1)%n)
	}
	emit("  %%c = llvm.icmp \"ult\" %%u0, %%s0 : i64\n  llvm.cond_br %%c, ^loop(%s : %s), ^done\n^done:\n", list("%%u%d", 1), types)
	for i := range n {
		emit("  %%s%d = llvm.xor %%s%d, %%u%[2]d : i64\n", i+1, i)
	}
	emit("  llvm.return %%s%d : i64\n}\n", n)
}
