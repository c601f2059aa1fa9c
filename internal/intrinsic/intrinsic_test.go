package intrinsic

import (
	"math"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
)

func newBuilder() *ir.Builder {
	f := new(ir.Func)
	f.Reset(ir.NewModule("test"), 0)
	return &ir.Builder{Func: f, Block: ir.Entry}
}

func TestEveryRowCanBeFoundAndCompiled(t *testing.T) {
	for id := ID(1); id < Count; id++ {
		row := id.Row()
		assert.Equal(t, id, Lookup([]byte(id.String())), id.String())
		hasMeaning := row.expand != nil || row.Library != "" || len(row.Forms) > 0 || row.Is(early) && row.Op != ir.OpInvalid
		assert.True(t, hasMeaning || id.IsReduction() || id == AddressOfReturnAddress, id.String())
	}
}

func TestLookup(t *testing.T) {
	for name, want := range map[string]ID{
		"llvm.fma": FMA, "llvm.intr.fma": FMA, "llvm.fma.v4f32": FMA, "llvm.fptosi.sat.i32.bf16": FPToSISat,
		"llvm.masked.load.v4i32.p0": MaskedLoad, "llvm.va_copy.p0": VACopy, "llvm.expect.with.probability.i64": ExpectWithProbability,
		"llvm.fma.wrong": 0, "llvm.memcpy.element.unordered.atomic.p0.p0.i64": 0, "llvm.": 0,
	} {
		assert.Equal(t, want, Lookup([]byte(name)), name)
	}
	assert.Equal(t, "coroutines", Unsupported([]byte("llvm.intr.coro.begin")))
}

func TestCoversTheDialect(t *testing.T) {
	testenv.Tool(t, llvm.Translate)
	definitions, err := os.ReadFile("/usr/lib/llvm-22/lib/libMLIR.so.22.1") // it holds the name of every operation
	require.NoError(t, err)
	names := regexp.MustCompile(`llvm\.intr\.[a-z0-9._]+`).FindAll(definitions, -1)
	require.Greater(t, len(names), 150)
	for _, name := range names {
		assert.True(t, Lookup(name) != 0 || Unsupported(name) != "" || regexp.MustCompile(`\.dbg\.`).Match(name), "%s", name)
	}
}

func TestCheck(t *testing.T) {
	b := newBuilder()
	floats, mask := ir.Vector(4, ir.F32), ir.Vector(4, ir.I1)
	for _, c := range []struct {
		name     string
		result   ir.Type
		operands []ir.Type
		problem  string
	}{
		{"fma", floats, []ir.Type{floats, floats, floats}, ""},
		{"fma", floats, []ir.Type{floats, floats}, "takes 3 operands, not 2"},
		{"fma", ir.I32, []ir.Type{ir.I32, ir.I32, ir.I32}, "not defined for i32"},
		{"pow", ir.F32, []ir.Type{ir.F32, ir.F64}, "operand 2 of llvm.pow cannot have type f64"},
		{"vector.reduce.fmax", floats, []ir.Type{floats}, "the result of"},
		{"ctlz", ir.I8, []ir.Type{ir.I8, ir.I1}, "must be a constant"},
		{"bswap", ir.Int(24), []ir.Type{ir.Int(24)}, "do not fit"},
		{"masked.load", floats, []ir.Type{ir.Ptr, mask}, ""},
		{"masked.load", floats, []ir.Type{ir.Ptr, ir.I32, mask, floats}, ""},
		{"masked.load", floats, []ir.Type{ir.Ptr, ir.Vector(8, ir.I1), floats}, "operand 2"},
	} {
		var args []ir.Value
		for _, operand := range c.operands {
			args = append(args, b.AddParam(ir.Entry, operand))
		}
		if err := Check(b.Func, Lookup([]byte(c.name)), c.result, args); c.problem == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, c.problem)
		}
	}
}

func TestFold(t *testing.T) {
	b := newBuilder()
	number := func(x float64) ir.Value { return b.Const(ir.F64, math.Float64bits(x)) }
	octet := func(n uint64) ir.Value { return b.Const(ir.I8, n) }
	fold := func(id ID, args ...ir.Value) ir.Value { return Fold(b.Func, Emit(b, id, b.Type(args[0]), 0, args...)) }
	assert.Equal(t, number(-3), fold(Round, number(-2.5)))
	assert.Equal(t, number(2), fold(RoundEven, number(2.5)))
	assert.Equal(t, number(math.Copysign(0, -1)), fold(Ceil, number(-0.5)))
	assert.Equal(t, octet(255), fold(UAddSat, octet(200), octet(100)))
	assert.Equal(t, octet(0), fold(USubSat, octet(1), octet(2)))
	assert.Equal(t, octet(0xc0), fold(BitReverse, octet(3)))
	assert.Zero(t, fold(Rint, number(2.5)), "it depends on the rounding mode")
	assert.Zero(t, fold(Floor, b.AddParam(ir.Entry, ir.F64)))
}
