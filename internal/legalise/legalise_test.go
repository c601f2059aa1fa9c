package legalise_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/cpu"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/legalise"
	"mlirc/mlir"
)

// A legalised is the last function of a module, after the legaliser.
type legalised struct {
	*ir.Func
	signature *ir.Signature
}

func parse(t testing.TB, text string) *ir.Func {
	_, functions, err := mlir.ParseAll("test.mlir", []byte(text))
	require.NoError(t, err)
	return functions[len(functions)-1]
}

func legaliseText(t *testing.T, features cpu.Features, text string) (result legalised, err error) {
	defer diag.Catch(&err)
	var l legalise.Legaliser
	f := parse(t, text)
	f.Info().Features = features
	l.Run(f)
	return legalised{f, l.Signature()}, nil
}

func mustLegalise(t *testing.T, features cpu.Features, text string) legalised {
	result, err := legaliseText(t, features, text)
	require.NoError(t, err)
	return result
}

// ops lists the instructions of all blocks.
func (f legalised) ops() (names []string) {
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			names = append(names, f.Op(v).String())
		}
	}
	return names
}

// function wraps code that computes %r, of type result, from the parameters.
func function(params, result, code string) string {
	return fmt.Sprintf("llvm.func @f(%s) -> %s {\n%s\nllvm.return %%r : %[2]s\n}", params, result, code)
}

var ordinary = function("%p: !llvm.ptr, %x: i32", "i32",
	"%y = llvm.load %p : !llvm.ptr -> i32\n%c = llvm.icmp \"slt\" %x, %y : i32\n%r = llvm.select %c, %x, %y : i1, i32")

func TestLegalFunctionCostsNothing(t *testing.T) {
	var l legalise.Legaliser
	f := parse(t, ordinary)
	before := slices.Clone(f.Insts)
	assert.Zero(t, testing.AllocsPerRun(1, func() { l.Run(f) }))
	assert.Equal(t, before, f.Insts)
	assert.Same(t, f.Signature(), l.Signature())
}

func TestTightCode(t *testing.T) {
	const compareAndSelect = "%m = llvm.fcmp \"olt\" %a, %b : T\n%r = llvm.select %m, %a, %b : M, T"
	onVectors := func(lanes int) string {
		text := function("%a: T, %b: T", "T", compareAndSelect)
		return strings.NewReplacer("T", fmt.Sprintf("vector<%dxf32>", lanes), "M", fmt.Sprintf("vector<%dxi1>", lanes)).Replace(text)
	}
	product := function("%a: i64, %b: i64", "i128", "%x = llvm.EXT %a : i64 to i128\n%y = llvm.EXT %b : i64 to i128\n%r = llvm.mul %x, %y : i128")
	for name, c := range map[string]struct {
		features cpu.Features
		text     string
		want     string
	}{
		"unsigned product": {0, strings.ReplaceAll(product, "EXT", "zext"), "mul umulhigh return"},
		"signed product":   {0, strings.ReplaceAll(product, "EXT", "sext"), "mul smulhigh return"},
		"wide sum":         {0, function("%a: i128, %b: i128", "i128", "%r = llvm.add %a, %b : i128"), "add uaddoverflow add zext add return"},
		"shift by a limb":  {0, function("%a: i128", "i128", "%n = llvm.mlir.constant(64 : i128) : i128\n%r = llvm.lshr %a, %n : i128"), "return"},
		"mask":             {0, onVectors(4), "fcmp select return"},
		"split mask":       {0, onVectors(8), "fcmp fcmp select select return"},
		"mask with AVX":    {cpu.V3, onVectors(8), "fcmp select return"},
		"popcnt":           {cpu.V2, function("%a: i64", "i64", "%r = llvm.intr.ctpop(%a) : (i64) -> i64"), "ctpop return"},
		"round":            {cpu.V2, function("%a: f64", "f64", "%r = llvm.intr.floor(%a) : (f64) -> f64"), "intrinsic return"},
		"fma":              {cpu.V3, function("%a: f64", "f64", "%r = llvm.intr.fmuladd(%a, %a, %a) : (f64, f64, f64) -> f64"), "intrinsic return"},
		"hints":            {0, function("%a: i1", "i1", "llvm.intr.assume %a : i1\n%r = llvm.intr.expect %a, %a : i1"), "freeze return"},
		"no fma":           {0, function("%a: f64", "f64", "%r = llvm.intr.fmuladd(%a, %a, %a) : (f64, f64, f64) -> f64"), "fmul fadd return"},
		"huge array": {0, "llvm.func @f(%p: !llvm.ptr) {\n%z = llvm.mlir.zero : !llvm.array<1000000000 x i32>\n" +
			"llvm.store %z, %p : !llvm.array<1000000000 x i32>, !llvm.ptr\nllvm.return\n}", "memset return"},
	} {
		assert.Equal(t, c.want, strings.Join(mustLegalise(t, c.features, c.text).ops(), " "), name)
	}
}

// The expected pieces are those that llc passes.
func TestPieces(t *testing.T) {
	for given, want := range map[string]string{
		"i128":                         "i64 i64",
		"i136":                         "i64 i64 i64",
		"i256":                         "indirect i64 i64 i64 i64",
		"!llvm.struct<(i8, f32, ptr)>": "i8 f32 !llvm.ptr",
		"!llvm.array<5 x i64>":         "indirect i64 i64 i64 i64 i64",
		"!llvm.struct<()>":             "",
		"vector<8xf32>":                "vector<4xf32> vector<4xf32>",
		"vector<3xf32>":                "vector<4xf32>",
		"vector<3xi64>":                "i64 i64 i64",
		"vector<5xi8>":                 "indirect i8 i8 i8 i8 i8",
		"vector<4xi1>":                 "vector<4xi32>",
		"vector<1xf64>":                "f64",
		"vector<1xf16>":                "vector<2xi16>",
		"vector<3xf16>":                "vector<4xi16>",
	} {
		f := mustLegalise(t, 0, fmt.Sprintf("llvm.func @f(%%r: %s) -> %[1]s {\nllvm.return %%r : %[1]s\n}", given))
		var pieces []string
		for i, param := range f.signature.Params {
			assert.Equal(t, param.Type, f.Type(f.Params(ir.Entry)[i]))
			assert.Equal(t, given == "i128" && i == 0, param.Attrs&ir.PairStart != 0)
			if param.Attrs&ir.StructReturn != 0 {
				pieces = append(pieces, "indirect")
			} else {
				pieces = append(pieces, param.Type.String())
			}
		}
		assert.Equal(t, want, strings.Join(pieces, " "), given)
	}
}

func TestScalarisedOperandOfWideResult(t *testing.T) {
	f := mustLegalise(t, cpu.AVX, function("%p: !llvm.ptr", "vector<4xi64>", "%a = llvm.load %p : !llvm.ptr -> vector<4xf80>\n"+
		`%r = llvm.call_intrinsic "llvm.fptosi.sat"(%a) : (vector<4xf80>) -> vector<4xi64>`))
	assert.Equal(t, 4, strings.Count(strings.Join(f.ops(), " "), "load"))
}

func TestVoidMainReturnsZero(t *testing.T) {
	f := mustLegalise(t, 0, "llvm.func @main() {\nllvm.return\n}")
	assert.Equal(t, ir.I32, f.signature.Result.Type)
	assert.Equal(t, []ir.Value{f.Const(ir.I32, 0)}, f.Args(f.Terminator(ir.Entry)))
}

func TestWorkGrowsLinearly(t *testing.T) {
	chain := func(n int, typ, step string) string {
		text := "llvm.func @f(%p: !llvm.ptr, %x: i32) {\n%v0 = llvm.load %p : !llvm.ptr -> T\n"
		for i := range n {
			text += strings.NewReplacer("NEW", fmt.Sprintf("%%v%d", i+1), "OLD", fmt.Sprintf("%%v%d", i), "I", fmt.Sprint(i)).Replace(step) + "\n"
		}
		return strings.ReplaceAll(text+fmt.Sprintf("llvm.store %%v%d, %%p : T, !llvm.ptr\nllvm.return\n}", n), "T", typ)
	}
	for name, text := range map[string]func(n int) string{
		"insertvalue": func(n int) string {
			return chain(n, fmt.Sprintf("!llvm.array<%d x i32>", n), "NEW = llvm.insertvalue %x, OLD[I] : T")
		},
		"insertelement": func(n int) string {
			return chain(n, fmt.Sprintf("vector<%dxi32>", n), "%iI = llvm.mlir.constant(I : i32) : i32\nNEW = llvm.insertelement %x, OLD[%iI : i32] : T")
		},
		"loops": func(n int) string {
			return chain(n, "i32", "NEW = llvm.atomicrmw umax %p, OLD seq_cst : !llvm.ptr, i32")
		},
		"long product":   func(n int) string { return chain(1, fmt.Sprint("i", 16*n), "NEW = llvm.mul OLD, OLD : T") },
		"long remainder": func(n int) string { return chain(1, fmt.Sprint("i", 16*n), "NEW = llvm.srem OLD, OLD : T") },
	} {
		small, large := mustLegalise(t, 0, text(100)), mustLegalise(t, 0, text(1000))
		assert.Less(t, len(large.Insts), 13*len(small.Insts), name)
	}
}

func TestRefusals(t *testing.T) {
	for want, text := range map[string]string{
		"llvm.x86.ssse3.pshuf.b.128 needs the CPU feature ssse3": function("%a: vector<16xi8>", "vector<16xi8>",
			`%r = llvm.call_intrinsic "llvm.x86.ssse3.pshuf.b.128"(%a, %a) : (vector<16xi8>, vector<16xi8>) -> vector<16xi8>`),
		"integers of more than 16320 bits":  function("%a: i16383", "i16383", "%r = llvm.add %a, %a : i16383"),
		"passing an aggregate of more than": "llvm.func @f(%a: !llvm.array<2000000 x i8>) {\nllvm.return\n}",
		"with an alignment of 8":            function("%p: !llvm.ptr", "i128", "%r = llvm.load %p atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i128"),
		"types so large":                    strings.ReplaceAll(function("%p: !llvm.ptr", "T", "%a = llvm.load %p : !llvm.ptr -> T\n%r = llvm.mul %a, %a : T"), "T", "vector<4000xi16000>"),
		"musttail call whose result":        function("%a: i256", "i256", "%r = llvm.call musttail @f(%a) : (i256) -> i256"),
		"which no register holds":           function("%a: i256", "i32", `%r = llvm.inline_asm "", "=r,r" %a : (i256) -> i32`),
	} {
		_, err := legaliseText(t, 0, text)
		assert.ErrorContains(t, err, want)
	}
}
