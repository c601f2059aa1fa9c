package lower_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

func TestInlineAssemblyAgreesWithClang(t *testing.T) {
	clang, program := testenv.Tool(t, "clang-22"), filepath.Join(t.TempDir(), "program")
	outputOf(t, "", clang, "-O1", "testdata/assembly.c", "-o", program)
	want := outputOf(t, "", program)
	for _, flags := range [][]string{{"-O2"}, {"-O2", "-Xclang", "-disable-llvm-passes"}} {
		text := imported(t, outputOf(t, "", append([]string{clang, "-S", "-emit-llvm", "testdata/assembly.c", "-o", "-"}, flags...)...))
		for _, level := range []compile.Level{compile.O0, compile.O2} {
			assert.Equal(t, want, outputOf(t, "", built(t, compile.Options{Level: level}, text)), "%v, level %v", flags, level)
		}
	}
}

func TestBadInlineAssemblyIsRefused(t *testing.T) {
	for _, c := range []struct{ options, text, constraints, want string }{
		{"", "frobnicate $0", "=r,r", "the instruction frobnicate is not supported"},
		{"", "mov $2, $0", "=r,r", "there is no operand $2"},
		{"", "mov ${1:y}, $0", "=r,r", `cannot be printed with the modifier "y"`},
		{"", "mov $1, $0", "=r,i", `cannot meet the constraint "i"`},
		{"", "nop", "=r,{rax},{rbx}", "do not fit the operands"},
		{"", "nop", "=r,1", "cannot be tied"},
		{"", "nop", "=&{ax},{ax}", "needs more registers"},
		{"", "nop", "={@ccq},r", "cannot meet the constraint"},
		{"asm_dialect = intel", "mov $0, $1", "=r,r", "Intel syntax"},
	} {
		_, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object}, compile.Source("test.mlir", fmt.Appendf(nil, `
llvm.func @f(%%x: i64) -> i64 {
  %%r = llvm.inline_asm %s %q, %q %%x : (i64) -> i64
  llvm.return %%r : i64
}`, c.options, c.text, c.constraints)))
		assert.ErrorContains(t, err, c.want)
	}
}
