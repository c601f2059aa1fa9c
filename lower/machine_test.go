package lower_test

// What the tests of vectors, intrinsics and inline assembly share: building a program with mlirc and
// with clang, and running it.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

// vectorLevels are the sets of features that selection tells apart.
var vectorLevels = [][]string{{"sse2"}, {"sse3", "ssse3"}, {"sse3", "ssse3", "sse4.1", "sse4.2"},
	{"sse3", "ssse3", "sse4.1", "sse4.2", "avx"}, {"sse3", "ssse3", "sse4.1", "sse4.2", "avx", "avx2", "fma"}}

func needAVX2(t *testing.T) {
	if info, _ := os.ReadFile("/proc/cpuinfo"); !strings.Contains(string(info), " avx2") {
		t.Skip("this processor lacks AVX2")
	}
}

func outputOf(t *testing.T, input string, command ...string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), command[0], command[1:]...)
	var errors strings.Builder
	process.Stdin, process.Stderr = strings.NewReader(input), &errors
	out, err := process.Output()
	require.NoError(t, err, "%v: %.2000s, after %s", command, &errors, out[max(len(out)-200, 0):])
	return string(out)
}

func imported(t *testing.T, llvmIR string) string {
	return outputOf(t, llvmIR, testenv.Tool(t, "mlir-translate-22"), "--import-llvm")
}

// built compiles text and returns the path of the output.
func built(t *testing.T, options compile.Options, text string) string {
	t.Helper()
	result, err := compile.Compile(t.Context(), options, compile.Source("test.mlir", []byte(text)))
	require.NoError(t, err)
	return testenv.Saved(t, "built", result.Bytes)
}

// A kernelSet is LLVM IR for testdata/kernels.c to run.
type kernelSet struct {
	text, table strings.Builder
	count       int
}

// add defines a kernel, whose body may use the pointers %out, %a, %b and %c. In the body, each key of
// words is replaced by the word after it.
func (k *kernelSet) add(name, body string, words ...string) {
	replacer := strings.NewReplacer(words...)
	name = replacer.Replace(name)
	fmt.Fprintf(&k.text, "@name%d = private constant [%d x i8] c\"%s\\00\"\n", k.count, len(name)+1, name)
	fmt.Fprintf(&k.text, "define internal void @kernel%d(ptr %%out, ptr %%a, ptr %%b, ptr %%c) #0 {\n%s\nret void\n}\n",
		k.count, strings.ReplaceAll(replacer.Replace(body), ";", "\n"))
	fmt.Fprintf(&k.table, "{ptr, ptr} {ptr @name%d, ptr @kernel%[1]d}, ", k.count)
	k.count++
}

func (k *kernelSet) module(features []string) string {
	return fmt.Sprintf(`target triple = "x86_64-unknown-linux-gnu"
%s@kernels = constant [%d x {ptr, ptr}] [%s{ptr, ptr} zeroinitializer]
attributes #0 = { "target-features"="+%s" }`, &k.text, k.count+1, &k.table, strings.Join(features, ",+"))
}

// compare runs the kernels as mlirc builds them for each set of features, and as clang does for the last.
func (k *kernelSet) compare(t *testing.T, levels ...[]string) {
	clang, dir := testenv.Tool(t, "clang-22"), t.TempDir()
	needAVX2(t)
	driver, program := filepath.Join(dir, "driver.o"), filepath.Join(dir, "program")
	outputOf(t, "", clang, "-O1", "-c", "testdata/kernels.c", "-o", driver)
	outputOf(t, k.module(levels[len(levels)-1]), clang, "-w", driver, "-x", "ir", "-", "-lm", "-o", program)
	want := strings.Split(outputOf(t, "", program), "\n")
	require.Len(t, want, k.count+1)
	for i, features := range levels {
		options := compile.Options{Kind: compile.Object, Level: compile.O0, Validate: true}
		if i%2 == 0 {
			options.Level = compile.O2
		}
		outputOf(t, "", clang, driver, built(t, options, imported(t, k.module(features))), "-lm", "-o", program)
		var wrong []string
		for j, line := range strings.Split(outputOf(t, "", program), "\n") {
			if line != want[j] {
				wrong = append(wrong, line[:strings.LastIndexByte(line, ' ')])
			}
		}
		assert.Empty(t, strings.Join(wrong, "; "), "with %v", features)
	}
}
