package compile_test

// Functions that pass the bounds which keep compilation linear. A model in Go gives their results.

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

// A state does `variables[to] = mix(variables[to] + variables[from])`, and goes on by the result's low bits.
type state struct {
	to, from int
	next     []int // one past the last state is the end
}

// A machine has variables that start as 1, 2, 3 and so on. Its result is their sum.
type machine struct {
	variables int
	states    []state
}

func mix(x uint64) uint64 { return (x ^ x>>29) * 0x1e3779b97f4a7c15 }

func (m machine) result() (sum uint64) {
	variables := make([]uint64, m.variables)
	for i := range variables {
		variables[i] = uint64(i + 1)
	}
	for at := 0; at < len(m.states); {
		s := m.states[at]
		variables[s.to] = mix(variables[s.to] + variables[s.from])
		at = s.next[variables[s.to]%uint64(len(s.next))]
	}
	for _, v := range variables {
		sum += v
	}
	return sum
}

const machinePrelude = `llvm.mlir.global private constant @format("%lu\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @mix(%x: i64) -> i64 attributes {no_inline} {
  %shift = llvm.mlir.constant(29 : i64) : i64
  %factor = llvm.mlir.constant(0x1e3779b97f4a7c15 : i64) : i64
  %high = llvm.lshr %x, %shift : i64
  %folded = llvm.xor %x, %high : i64
  %mixed = llvm.mul %folded, %factor : i64
  llvm.return %mixed : i64
}
llvm.func @main() {
  %one = llvm.mlir.constant(1 : i64) : i64
  %sum0 = llvm.mlir.constant(0 : i64) : i64
`

func (m machine) text() []byte {
	text := []byte(machinePrelude)
	for i := range m.variables {
		text = fmt.Appendf(text, `  %%slot%d = llvm.alloca %%one x i64 : (i64) -> !llvm.ptr
  %%first%[1]d = llvm.mlir.constant(%d : i64) : i64
  llvm.store %%first%[1]d, %%slot%[1]d : i64, !llvm.ptr
`, i, i+1)
	}
	text = append(text, "  llvm.br ^bb0\n"...)
	for i, s := range m.states {
		var cases []string
		for value, next := range s.next[1:] {
			cases = append(cases, fmt.Sprintf("%d: ^bb%d", value+1, next))
		}
		text = fmt.Appendf(text, `^bb%d:
  %%a%[1]d = llvm.load %%slot%[2]d : !llvm.ptr -> i64
  %%b%[1]d = llvm.load %%slot%[3]d : !llvm.ptr -> i64
  %%c%[1]d = llvm.add %%a%[1]d, %%b%[1]d : i64
  %%d%[1]d = llvm.call @mix(%%c%[1]d) : (i64) -> i64
  llvm.store %%d%[1]d, %%slot%[2]d : i64, !llvm.ptr
  %%ways%[1]d = llvm.mlir.constant(%[4]d : i64) : i64
  %%way%[1]d = llvm.urem %%d%[1]d, %%ways%[1]d : i64
  llvm.switch %%way%[1]d : i64, ^bb%[5]d [%[6]s]
`, i, s.to, s.from, len(s.next), s.next[0], strings.Join(cases, ", "))
	}
	text = fmt.Appendf(text, "^bb%d:\n", len(m.states))
	for i := range m.variables {
		text = fmt.Appendf(text, "  %%last%d = llvm.load %%slot%[1]d : !llvm.ptr -> i64\n  %%sum%d = llvm.add %%sum%[1]d, %%last%[1]d : i64\n", i, i+1)
	}
	return fmt.Appendf(text, `  %%format = llvm.mlir.addressof @format : !llvm.ptr
  %%count = llvm.call @printf(%%format, %%sum%d) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  llvm.return
}
`, m.variables)
}

func newMachine(variables, states int, next func(at int) []int) machine {
	m := machine{variables: variables}
	for at := range states {
		m.states = append(m.states, state{at % variables, (at*7 + 1) % variables, next(at)})
	}
	return m
}

func TestOutsizedFunctionsComputeWhatTheirModelDoes(t *testing.T) {
	const rungs, depth, cases = 250, 40, 500
	for name, m := range map[string]machine{
		"a ladder, whose dominance frontiers are quadratic": newMachine(3, 2*rungs, func(at int) []int {
			if at < rungs {
				return []int{at + 1, at + 1, at + 1, rungs + at}
			}
			return []int{at + 1}
		}),
		"loops nested deeper than the loop forest goes": newMachine(3, 2*depth, func(at int) []int {
			if at < depth {
				return []int{at + 1}
			}
			return []int{at + 1, at + 1, at + 1, at + 1, at + 1, 2*depth - 1 - at}
		}),
		"more variables at a join than can be promoted or split": newMachine(cases+200, cases+2, func(at int) (next []int) {
			switch at {
			case 0:
				for i := range cases {
					next = append(next, i+1)
				}
				return next
			case cases + 1:
				return []int{0, 0, 0, 0, 0, 0, 0, at + 1}
			}
			return []int{0, cases + 1}
		}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, level := range []compile.Level{compile.O0, compile.O2} {
				options := compile.Options{Level: level, Validate: m.variables < cases || testenv.Full()} // the checkers are not linear
				result, err := compile.Compile(t.Context(), options, compile.Source("machine.mlir", m.text()))
				require.NoError(t, err)
				assert.Equal(t, fmt.Sprint(m.result()), outputOf(t, "", testenv.Saved(t, "machine", result.Bytes)))
			}
		})
	}
}

// Inlining all these calls would give 2^32 of them.
func TestAlwaysInlineTreeStaysFinite(t *testing.T) {
	text := []byte("llvm.func @f0()\n")
	for i := range 32 {
		text = fmt.Appendf(text, `llvm.func internal @f%d() attributes {always_inline} {
  llvm.call @f%d() : () -> ()
  llvm.call @f%[2]d() : () -> ()
  llvm.return
}
`, i+1, i)
	}
	text = append(text, "llvm.func @top() {\n  llvm.call @f32() : () -> ()\n  llvm.return\n}\n"...)
	result, err := compile.Compile(t.Context(), compile.Options{Kind: compile.MLIR, Level: compile.O0}, compile.Source("tree.mlir", text))
	require.NoError(t, err)
	assert.Less(t, strings.Count(string(result.Bytes), "llvm.call"), 1<<20)
}

// Each function folds into one instruction, so nothing else bounds how deep its inlined calls go.
func TestInlinedCallsAreDescribedToABoundedDepth(t *testing.T) {
	text := []byte("llvm.func internal @f0(%x: i64) -> i64 {\n  %y = llvm.mul %x, %x : i64\n  llvm.return %y : i64\n}\n")
	for i := range 300 {
		text = fmt.Appendf(text, "llvm.func @f%d(%%x: i64) -> i64 {\n  %%y = llvm.call @f%d(%%x) : (i64) -> i64\n  llvm.return %%y : i64\n}\n", i+1, i)
	}
	result, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object, Debug: true}, compile.Source("chain.mlir", text))
	require.NoError(t, err)
	object, err := elf.NewFile(bytes.NewReader(result.Bytes))
	require.NoError(t, err)
	data, err := object.DWARF()
	require.NoError(t, err)
	depth, deepest := 0, 0
	for entries := data.Reader(); ; {
		entry, err := entries.Next()
		require.NoError(t, err)
		if entry == nil {
			break
		}
		if entry.Tag == dwarf.TagSubprogram {
			depth = 0
		} else if entry.Tag == dwarf.TagInlinedSubroutine {
			depth++
		}
		deepest = max(deepest, depth)
	}
	assert.Equal(t, 100, deepest)
}
