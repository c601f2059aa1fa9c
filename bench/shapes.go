package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
)

// A shape is a kind of generated input on which compilers tend to blow up.
type shape struct {
	name  string
	size  int // the full size
	write func(emit emitter, n int)
}

type emitter func(format string, args ...any)

var shapes = []shape{
	{"functions", 200_000, manyFunctions},
	{"operations", 1_000_000, longFunction},
	{"blocks", 100_000, diamonds},
	{"variable-blocks", 100_000, diamondsInMemory},
	{"loops", 30_000, manyLoops},
	{"live-values", 10_000, liveValues},
	{"switch", 100_000, bigSwitch},
	{"insertvalue-global", 100_000, func(emit emitter, n int) { insertChain(emit, n, true) }},
	{"insertvalue-function", 100_000, func(emit emitter, n int) { insertChain(emit, n, false) }},
	{"dense-resource", 500 << 20, denseResource},
	{"zero-global", 1 << 30, zeroGlobal},
}

// allowedGrowth is what ten times the input may cost, in time and in memory.
const allowedGrowth = 13

// shapes goes by CPU time, which other work on the machine disturbs less than it does the clock.
func (b *bench) shapes() error {
	fmt.Printf("\nGenerated input at a tenth of a size and at that size: CPU time (ms) and peak memory (MB)\n")
	fmt.Printf("%-22s%11s%6s%9s%9s%8s%8s%8s%8s%12s\n", "", "size", "", "ms", "ms", "growth", "MB", "MB", "growth", "object KB")
	var over []string
	for _, s := range shapes {
		if !b.names.MatchString(s.name) {
			continue
		}
		n := max(int(float64(s.size)**scale), 100)
		small, large, object := b.path("small.mlir"), b.path("large.mlir"), b.path("shape.o")
		if err := cmp.Or(s.writeFile(small, n/10), s.writeFile(large, n)); err != nil {
			return err
		}
		for _, level := range b.levels {
			costs, err := b.race(*rounds, []string{*compiler, level, "-c", small, "-o", object}, []string{*compiler, level, "-c", large, "-o", object})
			if err != nil {
				fmt.Printf("%-22s%11d%6s  %v\n", s.name, n, level, err)
				over = append(over, s.name+" "+level)
				continue
			}
			info, err := os.Stat(object)
			if err != nil {
				return err
			}
			time, memory := costs[1].cpu/costs[0].cpu, costs[1].megabytes/costs[0].megabytes
			fmt.Printf("%-22s%11d%6s%9.0f%9.0f%7.1fx%8.0f%8.0f%7.1fx%12d\n", s.name, n, level,
				costs[0].cpu*1e3, costs[1].cpu*1e3, time, costs[0].megabytes, costs[1].megabytes, memory, info.Size()>>10)
			if max(time, memory) > allowedGrowth {
				over = append(over, s.name+" "+level)
			}
		}
	}
	if over != nil {
		return fmt.Errorf("failed, or grew more than %d times: %s", allowedGrowth, strings.Join(over, ", "))
	}
	return nil
}

func (s shape) writeFile(path string, n int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return cmp.Or(s.writeTo(file, n), file.Close())
}

func (s shape) writeTo(to io.Writer, n int) error {
	buffered := bufio.NewWriter(to)
	s.write(func(format string, args ...any) { fmt.Fprintf(buffered, format, args...) }, n)
	return buffered.Flush()
}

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
