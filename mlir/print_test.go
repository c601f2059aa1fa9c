package mlir

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
	"mlirc/internal/verify"
)

func readFile(t testing.TB, path string) []byte {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return text
}

func everything(t testing.TB) []byte { return readFile(t, "testdata/everything.mlir") }

func parsed(t testing.TB, text []byte) (*ir.Module, []*ir.Func) {
	t.Helper()
	m, bodies, err := ParseAll("test.mlir", text)
	require.Empty(t, messages(text, err))
	return m, bodies
}

func printed(t testing.TB, m *ir.Module, bodies []*ir.Func) []byte {
	var out bytes.Buffer
	require.NoError(t, Print(&out, m, bodies))
	return out.Bytes()
}

func reprinted(t testing.TB, text []byte) string {
	t.Helper()
	m, bodies := parsed(t, text)
	return string(printed(t, m, bodies))
}

func runTool(t *testing.T, input []byte, name string, args ...string) []byte {
	t.Helper()
	output, err := llvm.Run(t.Context(), input, append([]string{testenv.Tool(t, name)}, args...)...)
	require.NoError(t, err)
	return output
}

// withOptimisersOwn adds to the sample what no text gives: the instructions and constants that only
// passes make, and gaps among the ids.
func withOptimisersOwn(t *testing.T) (*ir.Module, []*ir.Func) {
	m, bodies := parsed(t, everything(t))
	f := bodies[slices.IndexFunc(bodies, func(f *ir.Func) bool { return f.Info().Name == "integers" })]
	b, x := f.BuildBefore(f.Terminator(ir.Entry)), f.Params(ir.Entry)[0]
	f.Remove(b.Unary(ir.OpFreeze, x))
	f.RemoveBlock(f.NewBlock())
	lanes := b.Cast(ir.OpSplat, ir.Vector(4, ir.I32), b.Binary(ir.OpSMulHigh, x, x))
	b.Binary(ir.OpUMulHigh, lanes, f.ConstInt(f.Type(lanes), -3))
	slot := b.Emit(ir.Inst{Op: ir.OpDynamicAlloca, Type: ir.Ptr, Args: [3]ir.Value{f.ConstInt(ir.I64, 8)}})
	b.Binary(ir.OpPtrAdd, f.Const(ir.Ptr, 8), f.Const(ir.I64, 0))
	b.Cast(ir.OpIntToPtr, ir.Ptr, f.Const(ir.I64, 8))
	b.Store(slot, f.ConstLanes(ir.Vector(2, ir.Ptr), []uint64{1, 2}), 1)
	b.Store(slot, f.ConstLanes(ir.Vector(3, ir.I1), []uint64{1, 0, 1}), 1)
	b.Store(slot, f.ConstBytes(m.Struct(true, ir.I8, m.Array(1, ir.Ptr)), []byte{1, 2, 0, 0, 0, 0, 0, 0, 0}), 1)
	b.CallLibrary("printf", ir.I64, x) // not the type that it is declared with
	b.CallLibrary("undeclared", ir.Void, x)
	tail := f.SplitBefore(f.Terminator(ir.Entry))
	b = f.BuildAtEnd(ir.Entry, 0)
	b.Jump(tail)
	f.Blocks[tail].Hints = ir.Remainder
	require.NoError(t, verify.Func(f))
	return m, bodies
}

// listing spells all that a function is, by id, with no help from the printer.
func listing(f *ir.Func) (lines []string) {
	for id, in := range f.Insts {
		if v := ir.Value(id); in.Op == ir.OpBlob {
			lines = append(lines, fmt.Sprint(v, in.Type, f.Blob(v)))
		} else if in.Op.IsConstant() {
			lines = append(lines, fmt.Sprint(v, in))
		} else if in.Op != ir.OpInvalid {
			lines = append(lines, fmt.Sprint(v, in.Op, in.Mode, in.Flags, uint32(in.Type), in.Aux, f.Args(v), f.BlockOf(v), f.Next(v)))
		}
	}
	for b, info := range f.Blocks {
		if !info.Removed {
			lines = append(lines, fmt.Sprint("block", b, info.First, info.Label, info.Hints, f.List(info.Params)))
		}
		for _, edge := range f.Succs(ir.Block(b)) {
			lines = append(lines, fmt.Sprint("edge", b, edge.To, f.List(edge.Args), edge.Case, edge.Weight))
		}
	}
	return lines
}

func checkRoundTrip(t *testing.T, m *ir.Module, bodies []*ir.Func) {
	t.Helper()
	var text bytes.Buffer
	require.NoError(t, PrintExact(&text, m, bodies))
	_, again, err := ParseExact(m, "printed.mlir", text.Bytes())
	require.Empty(t, messages(text.Bytes(), err))
	require.Len(t, again, len(bodies))
	for i, f := range bodies {
		require.Equal(t, listing(f), listing(again[i]), f.Info().Name)
	}
}

func TestSampleHasEveryRowAndEveryInstruction(t *testing.T) {
	for _, r := range rows() {
		if r.name != "intr.experimental.stepvector" { // MLIR 19's name
			assert.Contains(t, string(everything(t)), "llvm."+r.name)
		}
	}
	_, bodies := withOptimisersOwn(t)
	for op := ir.OpConst; op < ir.OpCount; op++ {
		assert.True(t, slices.ContainsFunc(bodies, func(f *ir.Func) bool {
			return slices.ContainsFunc(f.Insts, func(in ir.Inst) bool { return in.Op == op })
		}), op.String())
	}
}

func TestExactTextGivesBackEveryInstruction(t *testing.T) {
	m, bodies := withOptimisersOwn(t)
	checkRoundTrip(t, m, bodies)
	for _, f := range bodies {
		checkRoundTrip(t, m, []*ir.Func{f})
	}
}

// programs returns the first few of each kind of test program.
func programs(t testing.TB, each int) (paths []string) {
	for _, kind := range []string{"control", "integers", "floats", "structs", "globals", "calls", "varargs", "vectors", "atomics", "assembly", "exceptions"} {
		found, err := filepath.Glob("../tests/" + kind + "/*.mlir")
		require.NoError(t, err)
		require.NotEmpty(t, found, kind)
		paths = append(paths, found[:min(each, len(found))]...)
	}
	return paths
}

func TestExactTextGivesBackPrograms(t *testing.T) {
	for _, path := range programs(t, 8) {
		m, bodies := parsed(t, readFile(t, path))
		checkRoundTrip(t, m, bodies)
	}
}

func TestExactTextMustSayWhatItMeans(t *testing.T) {
	var text bytes.Buffer
	m, bodies := withOptimisersOwn(t)
	require.NoError(t, PrintExact(&text, m, bodies))
	for _, c := range []struct{ old, changed, want string }{
		{`loc("smulhigh")`, `loc("umulhigh")`, "do not make up a umulhigh"},
		{`loc("saddoverflow")`, `loc("uaddoverflow")`, "do not make up a uaddoverflow"},
		{"[0, 0, 0, 0]", "[0, 1, 0, 0]", "do not make up a splat"},
		{`seq_cst loc("v`, `seq_cst loc("w`, "has no id"},
		{"no_inline", "always_inline", "@start is declared differently"},
		{"%v1:", "%v3000000:", "an id must be from 1"},
	} {
		require.Contains(t, text.String(), c.old)
		m, _ := withOptimisersOwn(t)
		_, _, err := ParseExact(m, "changed.mlir", []byte(strings.Replace(text.String(), c.old, c.changed, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestLLVMAcceptsEveryPrintedInstruction(t *testing.T) {
	m, bodies := withOptimisersOwn(t)
	runTool(t, printed(t, m, bodies), "mlir-translate-22", "--mlir-to-llvmir")
	runTool(t, printed(t, m, bodies[:2]), "mlir-opt-22")
	for _, f := range bodies {
		var text bytes.Buffer
		require.NoError(t, PrintExact(&text, m, []*ir.Func{f}))
		runTool(t, text.Bytes(), "mlir-opt-22")
	}
}

func TestPrintedProgramsBehaveTheSameUnderLLVM(t *testing.T) {
	clang := testenv.Tool(t, "clang++-22")
	for _, path := range programs(t, 1) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			outcome := func(text []byte) string {
				program := filepath.Join(t.TempDir(), "program")
				_, err := llvm.Run(t.Context(), runTool(t, text, "mlir-translate-22", "--mlir-to-llvmir"), clang, "-w", "-xir", "-", "-latomic", "-o", program)
				require.NoError(t, err)
				output, err := exec.CommandContext(t.Context(), program).Output()
				return fmt.Sprint(string(output), err)
			}
			text := readFile(t, path)
			assert.Equal(t, outcome(text), outcome([]byte(reprinted(t, text))))
		})
	}
}

func TestEverySyntaxGivesTheSameIR(t *testing.T) {
	want := reprinted(t, runTool(t, everything(t), "mlir-opt-22"))
	assert.Equal(t, want, reprinted(t, everything(t)))
	assert.Equal(t, want, reprinted(t, runTool(t, everything(t), "mlir-opt-22", "--mlir-print-op-generic", "--mlir-print-debuginfo")))
}
