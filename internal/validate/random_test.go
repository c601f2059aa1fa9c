package validate_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"mlirc/internal/proof"
	"mlirc/internal/testenv"
)

// Random functions whose accesses overlap in every way meet the memory passes in combinations that
// no text test has. Each step must be valid, keep behaviour, and have its faults rejected.
func TestRandomMemoryCode(t *testing.T) {
	programs, caught := 12, 0
	if testenv.Full() {
		programs = 100
	}
	for seed := range uint64(programs) {
		random := rand.New(rand.NewPCG(seed, 2))
		text := randomFunction(random)
		for _, s := range takeSteps(t, "random", text, "promote", "number", "hoist", "number", "dead-stores", "hoist", "reduce", "sink") {
			if s.Method == proof.Edits {
				caught += s.plantFaults(t, random, 6)
			}
		}
		if t.Failed() {
			t.Fatalf("seed %d:\n%s", seed, text)
		}
	}
	assert.Greater(t, caught, 2*programs)
}

type generator struct {
	strings.Builder
	*rand.Rand
	names int
}

func randomFunction(random *rand.Rand) string {
	g := &generator{Rand: random}
	g.WriteString("llvm.mlir.global @g(dense<0> : tensor<8xi32>) : !llvm.array<8 x i32>\nllvm.func @unknown(!llvm.ptr)\n")
	g.WriteString("llvm.func @f(%p0: !llvm.ptr, %p1: !llvm.ptr, %x: i32, %y: i32) -> i32 {\n%p2 = llvm.mlir.addressof @g : !llvm.ptr\n")
	one := g.constant(1)
	for _, name := range []string{"%a0", "%a1", "%a2"} {
		g.line("%s = llvm.alloca %s x i32 : (i32) -> !llvm.ptr", name, one)
		g.line("llvm.store %s, %s : i32, !llvm.ptr", g.pick("%x", "%y"), name)
	}
	g.line("%%p3 = llvm.alloca %s x !llvm.array<8 x i32> : (i32) -> !llvm.ptr", one)
	g.bulk("memset", "%p3", g.value("llvm.trunc %%x : i32 to i8"), "i8", 32)
	g.statements(10, 2)
	g.line("llvm.return %s : i32\n}", g.value("llvm.xor %s, %s : i32", g.variable(), g.load()))
	return g.String()
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }
func (g *generator) pick(choices ...string) string   { return choices[g.IntN(len(choices))] }

func (g *generator) fresh(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) value(format string, args ...any) string {
	name := g.fresh("%t")
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *generator) constant(n int) string { return g.value("llvm.mlir.constant(%d : i32) : i32", n) }

func (g *generator) variable() string {
	return g.value("llvm.load %%a%d : !llvm.ptr -> i32", g.IntN(3))
}

func (g *generator) address() string {
	base := fmt.Sprintf("%%p%d", g.IntN(4))
	if g.IntN(6) == 0 {
		base = g.value("llvm.getelementptr %s[%s] : (!llvm.ptr, i32) -> !llvm.ptr, i32", base, g.value("llvm.and %s, %s : i32", g.variable(), g.constant(1)))
	}
	return g.value("llvm.getelementptr %s[%s] : (!llvm.ptr) -> !llvm.ptr, i8", base, g.pick("0", "0", "0", "4", "4", "1", "2"))
}

func (g *generator) load() string {
	t := g.pick("i32", "i32", "i32", "i8", "i16")
	loaded := g.value("llvm.load %s : !llvm.ptr -> %s", g.address(), t)
	if t != "i32" {
		return g.value("llvm.%s %s : %s to i32", g.pick("zext", "sext"), loaded, t)
	}
	return loaded
}

func (g *generator) expression(depth int) string {
	switch choice := g.IntN(4 + 3*min(depth, 1)); choice {
	case 0:
		return g.constant([]int{0, 1, 2, 7, 8, 255, -1}[g.IntN(7)])
	case 1:
		return g.variable()
	case 2, 3:
		return g.load()
	case 4:
		return g.value("llvm.%s %s, %s : i32", g.pick("shl", "lshr", "ashr", "sdiv", "urem"), g.expression(depth-1), g.constant([]int{1, 3, 8, 16}[g.IntN(4)]))
	}
	return g.value("llvm.%s %s, %s : i32", g.pick("add", "sub", "mul", "and", "or", "xor"), g.expression(depth-1), g.expression(depth-1))
}

func (g *generator) bulk(op, to, from, fromType string, size int) {
	g.line(`"llvm.intr.%s"(%s, %s, %s) <{isVolatile = false}> : (!llvm.ptr, %s, i32) -> ()`, op, to, from, g.constant(size), fromType)
}

func (g *generator) statements(count, depth int) {
	for range 1 + g.IntN(count) {
		switch choice := g.IntN(13 + 5*min(depth, 1)); {
		case choice < 4:
			g.line("llvm.store %s, %%a%d : i32, !llvm.ptr", g.expression(2), g.IntN(3))
		case choice < 9:
			g.line("llvm.store %s, %s : i32, !llvm.ptr", g.expression(1), g.address())
		case choice == 9:
			g.line("llvm.store %s, %s : i8, !llvm.ptr", g.value("llvm.trunc %s : i32 to i8", g.expression(1)), g.address())
		case choice == 10:
			g.bulk("memcpy", g.pick("%p3", "%p2"), g.pick("%p0", "%p1"), "!llvm.ptr", 4+4*g.IntN(3))
		case choice == 11:
			g.bulk("memset", g.address(), g.value("llvm.trunc %s : i32 to i8", g.expression(0)), "i8", 1+g.IntN(8))
		case choice == 12:
			g.line("llvm.call @unknown(%%p%d) : (!llvm.ptr) -> ()", g.IntN(3))
		case choice < 15:
			yes, no, join := g.fresh("^b"), g.fresh("^b"), g.fresh("^b")
			test := g.value(`llvm.icmp "%s" %s, %s : i32`, g.pick("eq", "ne", "slt", "sle", "ugt"), g.expression(0), g.expression(0))
			g.line("llvm.cond_br %s, %s, %s\n%[2]s:", test, yes, no)
			g.statements(3, depth-1)
			g.line("llvm.br %s\n%s:", join, no)
			g.statements(2, depth-1)
			g.line("llvm.br %s\n%[1]s:", join)
		default:
			head, exit, counter := g.fresh("^b"), g.fresh("^b"), g.fresh("%i")
			g.line("llvm.br %s(%s : i32)\n%[1]s(%[3]s: i32):", head, g.constant(0), counter)
			g.statements(3, depth-1)
			next := g.value("llvm.add %s, %s overflow<nsw> : i32", counter, g.constant(1))
			g.line("llvm.cond_br %s, %s(%s : i32), %s\n%[4]s:", g.value(`llvm.icmp "slt" %s, %s : i32`, next, g.constant(3)), head, next, exit)
		}
	}
}
