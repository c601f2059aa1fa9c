package verify_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/verify"
	"mlirc/mlir"
)

func parse(body string) (*ir.Func, error) {
	_, bodies, err := mlir.ParseAll("test.mlir", []byte(`!exception = !llvm.struct<(ptr, i32)>
llvm.func @g() -> i32
llvm.func @f(%a: i32, %x: f32, %p: !llvm.ptr, %c: i1) attributes {personality = @g} {
`+strings.ReplaceAll(body, "; ", "\n")+"\n}"))
	if err != nil {
		return nil, err
	}
	return bodies[0], nil
}

const pad = "; ^pad:; %e = llvm.landingpad cleanup : !exception"

func TestFaultsInText(t *testing.T) {
	for body, want := range map[string]string{
		"%0 = llvm.add %x, %x : f32":                              "needs integers of one type",
		"%0 = llvm.fadd %a, %a : i32":                             "needs floats of one type",
		`%0 = llvm.icmp "eq" %x, %x : f32`:                        "needs integers or pointers",
		"%0 = llvm.select %a, %a, %a : i32, i32":                  "an i1 condition",
		"%0 = llvm.trunc %a : i32 to i64":                         "a narrower result",
		"%0 = llvm.zext %a : i32 to i32":                          "a wider result",
		"%0 = llvm.sext %a : i32 to vector<2xi64>":                "the same number of lanes",
		"%0 = llvm.bitcast %p : !llvm.ptr to i64":                 "pointers in both or in neither",
		"%0 = llvm.load %a : i32 -> i32":                          "needs a pointer",
		"%0 = llvm.load %p atomic release : !llvm.ptr -> i32":     "an ordering for loads",
		"%0 = llvm.atomicrmw add %p, %x seq_cst : !llvm.ptr, f32": "suits its operation",
		"llvm.fence monotonic":                                    "acquire ordering",
		"llvm.intr.vastart %p : !llvm.ptr":                        "in a variadic function",
		"llvm.return %a : i32; ^b:":                               "the function's result type",
		"%0 = llvm.add %1, %a : i32; %1 = llvm.add %a, %a : i32":  "does not dominate",
		"llvm.cond_br %c, ^a, ^b; ^a:; %0 = llvm.add %a, %a : i32; llvm.br ^b; ^b:; %1 = llvm.add %0, %a : i32":        "does not dominate",
		"llvm.cond_br %c, ^a, ^b(%0 : i32); ^a:; %0 = llvm.add %a, %a : i32; llvm.br ^b(%0 : i32); ^b(%1: i32):":       "does not dominate",
		"%0 = llvm.invoke @g() to ^a unwind ^pad : () -> i32; ^a:; llvm.return" + pad + "; %1 = llvm.add %0, %a : i32": "does not dominate",
		"%0 = llvm.invoke @g() to ^a unwind ^b : () -> i32; ^a:; llvm.return; ^b:":                                     "does not start with a landing pad",
		"llvm.br ^pad" + pad:                           "other than by unwinding",
		"llvm.br ^b; ^b(%0: i32):":                     "passes 0 arguments to a block that takes 1",
		"llvm.br ^b(%x : f32); ^b(%0: i32):":           "passes f32 as argument 0",
		"^entry:; llvm.br ^entry; ^b:":                 "leads to the entry block",
		"llvm.switch %c : i1, ^b [1: ^b, -1: ^b]; ^b:": "two cases with the same value",
	} {
		_, err := parse(body + "; llvm.return")
		assert.ErrorContains(t, err, want, body)
	}
}

func TestOrderOfBlocksDoesNotMatter(t *testing.T) {
	for _, body := range []string{
		"llvm.br ^b; ^a:; %1 = llvm.add %0, %a : i32; llvm.return; ^b:; %0 = llvm.add %a, %a : i32; llvm.br ^a",
		"llvm.return; ^unreachable:; %0 = llvm.add %0, %a : i32; llvm.br ^unreachable",
		"%0 = llvm.invoke @g() to ^a(%0 : i32) unwind ^pad : () -> i32; ^a(%1: i32):; llvm.return" + pad + "; llvm.br ^a(%a : i32)",
	} {
		_, err := parse(body)
		assert.NoError(t, err, body)
	}
}

func TestFaultsThatPassesCanMake(t *testing.T) {
	for want, spoil := range map[string]func(f *ir.Func, first, second ir.Value){
		"removed or replaced":     func(f *ir.Func, first, _ ir.Value) { f.Replace(first, f.Args(first)[0]) },
		"which does not exist":    func(f *ir.Func, first, _ ir.Value) { f.Args(first)[0] = 1000 },
		"does not dominate":       func(f *ir.Func, first, second ir.Value) { f.MoveBefore(second, first) },
		"wrongly linked":          func(f *ir.Func, _, second ir.Value) { f.Places[second].Block = ir.Entry },
		"has no terminator":       func(f *ir.Func, _, second ir.Value) { f.Remove(f.Next(second)) },
		"block 2, which does not": func(f *ir.Func, first, _ ir.Value) { f.RemoveBlock(f.BlockOf(first)) },
		"has 0 successors":        func(f *ir.Func, _, _ ir.Value) { f.SetSuccs(ir.Entry) },
		"not those of its type":   func(f *ir.Func, _, _ ir.Value) { f.AddParam(ir.Entry, ir.I8) },
		"outside the entry block": func(f *ir.Func, first, _ ir.Value) {
			b := f.BuildBefore(first)
			f.MoveBefore(b.Slot(1, 1), first)
		},
	} {
		f, err := parse("llvm.br ^b; ^b:; %0 = llvm.add %a, %a : i32; %1 = llvm.add %0, %a : i32; llvm.return")
		require.NoError(t, err)
		first := f.First(ir.Entry + 1)
		spoil(f, first, f.Next(first))
		assert.ErrorContains(t, verify.Func(f), want)
	}
}
