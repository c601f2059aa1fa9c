package opt_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/opt"
	"mlirc/internal/proof"
	"mlirc/mlir"
)

// namesIn returns the first group of each match of pattern.
func namesIn(text, pattern string) (names []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

const definitions, calls = `llvm.func .*?@(\w+)`, `llvm.call .*?@(\w+)`

func TestQuickPathInlinesOnlyWhatItMust(t *testing.T) {
	input, err := os.ReadFile("testdata/always_inline.mlir")
	require.NoError(t, err)
	output := optimise(t, string(input), opt.Options{}, 2)
	assert.Equal(t, []string{"recursive", "only_always_inline"}, namesIn(output, definitions))
	assert.Equal(t, []string{"recursive", "recursive"}, namesIn(output, calls))
	assert.NotContains(t, output, "alloca")
}

func TestUnusedFunctionsAreDropped(t *testing.T) {
	function := func(linkage, name, body string) string {
		return fmt.Sprintf("llvm.func %s @%s() attributes {no_inline} {\n  llvm.call @outside() : () -> ()\n%s  llvm.return\n}\n", linkage, name, body)
	}
	input := "llvm.func @outside()\n" +
		function("internal", "unused", "  llvm.call @only_from_unused() : () -> ()\n") +
		function("linkonce_odr", "only_from_unused", "") +
		function("internal", "only_from_dead_code", "") +
		function("internal", "in_a_table", "") +
		function("internal", "called", "") +
		function("available_externally", "elsewhere", "") +
		function("", "exported", `  %never = llvm.mlir.constant(false) : i1
  llvm.call @called() : () -> ()
  llvm.call @elsewhere() : () -> ()
  llvm.cond_br %never, ^dead, ^exit
^dead:
  llvm.call @only_from_dead_code() : () -> ()
  llvm.br ^exit
^exit:
`) + `llvm.mlir.global @table() : !llvm.ptr {
  %f = llvm.mlir.addressof @in_a_table : !llvm.ptr
  llvm.return %f : !llvm.ptr
}`
	assert.Equal(t, []string{"in_a_table", "called", "exported"}, namesIn(optimise(t, input, opt.Options{Optimise: true}, 2), definitions))
}

func TestOutputIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	const count = 60
	random := rand.New(rand.NewPCG(1, 2))
	var input strings.Builder
	for i := range count {
		fmt.Fprintf(&input, `llvm.func %s @f%d(%%p: !llvm.ptr, %%a: i32) -> i32 {
  %%k = llvm.mlir.constant(%[2]d : i32) : i32
  %%small = llvm.icmp "ult" %%a, %%k : i32
  llvm.cond_br %%small, ^exit(%%a : i32), ^call
^call:
  %%x = llvm.call @f%d(%%p, %%k) : (!llvm.ptr, i32) -> i32
  llvm.store %%x, %%p : i32, !llvm.ptr
  %%y = llvm.call @f%d(%%p, %%x) : (!llvm.ptr, i32) -> i32
  llvm.br ^exit(%%y : i32)
^exit(%%r: i32):
  llvm.return %%r : i32
}
`, []string{"", "internal", "internal"}[i%3], i, random.IntN(count), random.IntN(count))
	}
	serial := optimise(t, input.String(), opt.Options{Optimise: true}, 1)
	for _, workers := range []int{2, 3, 8} {
		assert.Equal(t, serial, optimise(t, input.String(), opt.Options{Optimise: true}, workers))
	}
}

func TestFailuresNameTheFunctionAndThePass(t *testing.T) {
	const body = "(%a: i32) -> i32 {\n  llvm.br ^next\n^next:\n  llvm.return %a : i32\n}\n"
	reader, err := mlir.Scan("input", []byte("llvm.func @refused"+body+"llvm.func @fine"+body+"llvm.func @panics"+body), mlir.Options{Workers: 1})
	require.NoError(t, err)
	var finished []string
	err = opt.Run(t.Context(), reader.Module(), opt.Options{Optimise: true}, []opt.Worker{{
		Parse: reader.NewParser().Parse,
		Check: func(step *proof.Step) error {
			if step.After.Info().Name == "refused" {
				return errors.New("not proved")
			}
			return nil
		},
		Finish: func(f *ir.Func) error {
			if f.Info().Name == "panics" {
				panic("broken")
			}
			finished = append(finished, f.Info().Name)
			return nil
		},
	}})
	assert.EqualError(t, err, "in function refused, pass tidy: not proved\nin function panics, pass backend: broken")
	assert.Equal(t, []string{"fine"}, finished)
}
