package opt_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mlirc/internal/opt"
	"mlirc/internal/testenv"
)

// randomGraph returns a function with any control flow, irreducible loops included, over a few slots.
func randomGraph(random *rand.Rand, blocks int) string {
	const slots, constants = 4, 4
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("llvm.func @next(i32) -> i32\nllvm.func @f(%%a: i32) -> i32 {")
	for i := range constants {
		line("%%k%d = llvm.mlir.constant(%[1]d : i32) : i32", i)
	}
	for i := range slots {
		line("%%s%d = llvm.alloca %%k1 x i32 : (i32) -> !llvm.ptr", i)
	}
	line("llvm.store %%a, %%s0 : i32, !llvm.ptr\nllvm.br ^b0")
	for b := range blocks {
		target := func() int {
			if random.IntN(6) == 0 {
				return max(0, b-random.IntN(12))
			}
			return min(blocks, b+1+random.IntN(3))
		}
		line("^b%d:\n%%x%[1]d = llvm.load %%s%d : !llvm.ptr -> i32", b, random.IntN(slots))
		switch to := random.IntN(slots); random.IntN(6) {
		case 0:
			line("%%y%d = llvm.call @next(%%x%[1]d) : (i32) -> i32\nllvm.store %%y%[1]d, %%s%d : i32, !llvm.ptr", b, to)
		case 1:
			line("%%y%d = llvm.add %%x%[1]d, %%k1 : i32\nllvm.store %%y%[1]d, %%s%d : i32, !llvm.ptr", b, to)
		case 2, 3:
			line("llvm.store %%k%d, %%s%d : i32, !llvm.ptr", random.IntN(constants), to)
		case 4:
			line("llvm.store %%x%d, %%s%d : i32, !llvm.ptr", b, to)
		}
		switch random.IntN(6) {
		case 0:
			line("llvm.br ^b%d", b+1)
		case 1:
			line("llvm.switch %%x%d : i32, ^b%d [0: ^b%d, 1: ^b%d, 3: ^b%d]", b, b+1, target(), target(), target())
		default:
			line("%%c%d = llvm.icmp %q %%x%[1]d, %%k%[3]d : i32", b, []string{"eq", "ne", "slt", "ugt"}[random.IntN(4)], random.IntN(constants))
			line("llvm.cond_br %%c%d, ^b%d, ^b%d", b, target(), b+1)
		}
	}
	line("^b%d:\n%%r = llvm.load %%s0 : !llvm.ptr -> i32\nllvm.return %%r : i32\n}", blocks)
	return text.String()
}

// randomAccesses returns a function that moves bytes between slots and memory, in overlapping ways.
func randomAccesses(random *rand.Rand, count int) string {
	const size = 96
	types := []struct {
		name string
		size int
	}{
		{"i8", 1}, {"i16", 2}, {"i24", 3}, {"i32", 4}, {"i64", 8}, {"i128", 16}, {"f16", 2}, {"f32", 4}, {"f64", 8}, {"f80", 10},
		{"!llvm.ptr", 8}, {"vector<2xf32>", 8}, {"vector<8xi16>", 16}, {"vector<4xf64>", 32}, {"vector<2x!llvm.ptr>", 16},
		{"!llvm.struct<(i8, array<2 x i32>, ptr)>", 24},
	}
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("llvm.func @f(%%p0: !llvm.ptr, %%p1: !llvm.ptr) {\n%%size = llvm.mlir.constant(%d : i64) : i64\n%%fill = llvm.mlir.constant(90 : i8) : i8", size)
	line("%%p2 = llvm.alloca %%size x i8 : (i64) -> !llvm.ptr\n%%p3 = llvm.alloca %%size x i8 : (i64) -> !llvm.ptr")
	for _, slot := range []string{"%p2", "%p3"} {
		line(`"llvm.intr.memcpy"(%s, %%p0, %%size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()`, slot)
	}
	for i := range count {
		t, length := types[random.IntN(len(types))], 1+random.IntN(size>>random.IntN(4))
		moves := random.IntN(3) > 0
		if moves {
			length = t.size
		}
		for _, name := range []string{"to", "from"} {
			offset := random.IntN(min(size-length, 24)+1) &^ (1<<random.IntN(4) - 1)
			line("%%%s%d = llvm.getelementptr %%p%d[%d] : (!llvm.ptr) -> !llvm.ptr, i8", name, i, random.IntN(4), offset)
		}
		line("%%n%d = llvm.mlir.constant(%d : i64) : i64", i, length)
		switch {
		case moves:
			line("%%v%d = llvm.load %%from%[1]d {alignment = 1 : i64} : !llvm.ptr -> %s", i, t.name)
			line("llvm.store %%v%d, %%to%[1]d {alignment = 1 : i64} : %s, !llvm.ptr", i, t.name)
		case random.IntN(3) == 0:
			line(`"llvm.intr.memset"(%%to%d, %%fill, %%n%[1]d) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()`, i)
		default:
			line(`"llvm.intr.memmove"(%%to%d, %%from%[1]d, %%n%[1]d) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()`, i)
		}
	}
	line(`"llvm.intr.memcpy"(%%p1, %%p2, %%size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()` + "\nllvm.return\n}")
	return text.String()
}

// TestRandomFunctionsValidate holds the passes and their checkers to each other, on shapes that front ends rarely make.
func TestRandomFunctionsValidate(t *testing.T) {
	count := uint64(60)
	if testenv.Full() {
		count = 600
	}
	for seed := range count {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			optimise(t, randomGraph(random, 3+random.IntN(6<<(seed%6))), opt.Options{Optimise: true}, 1)
			optimise(t, randomAccesses(random, 1+random.IntN(12)), opt.Options{Optimise: true}, 1)
		})
	}
}
