package compile_test

// Programs from Rust and LFortran must print what their own compilers' builds print.

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
)

func outputOf(t *testing.T, input string, command ...string) string {
	output, err := llvm.Run(t.Context(), []byte(input), command...)
	require.NoError(t, err)
	return string(output)
}

// requireSameOutput builds LLVM IR with mlirc, linked with a front end's runtime library.
func requireSameOutput(t *testing.T, expected, llvmIR, library string) {
	module := outputOf(t, llvmIR, testenv.Tool(t, llvm.Translate), "--import-llvm")
	for _, level := range []compile.Level{compile.O0, compile.O2} {
		options := compile.Options{Level: level, Link: compile.LinkOptions{RunPaths: []string{filepath.Dir(library)}}}
		result, err := compile.Compile(t.Context(), options, compile.Source("program.mlir", []byte(module)), compile.File(library))
		require.NoError(t, err)
		program := testenv.Saved(t, "program", result.Bytes)
		assert.Equal(t, expected, outputOf(t, "", program))
	}
}

func TestRust(t *testing.T) {
	rustc, native := testenv.Tool(t, "rustc"), filepath.Join(t.TempDir(), "native")
	outputOf(t, "", rustc, "--edition=2021", "testdata/hash_map.rs", "-o", native)
	expected := outputOf(t, "", native)
	require.Contains(t, expected, "caught")
	libraries, err := filepath.Glob(strings.TrimSpace(outputOf(t, "", rustc, "--print=target-libdir")) + "/libstd-*.so")
	require.NoError(t, err)
	require.Len(t, libraries, 1)
	for _, level := range []string{"-Copt-level=0", "-Copt-level=2"} {
		outputOf(t, "", rustc, "--edition=2021", level, "-Ccodegen-units=1", "--emit=llvm-ir", "testdata/hash_map.rs", "-o", native+".ll")
		llvmIR, err := os.ReadFile(native + ".ll")
		require.NoError(t, err)
		requireSameOutput(t, expected, string(llvmIR), libraries[0])
	}
}

func TestLFortran(t *testing.T) {
	source, err := filepath.Abs("testdata/sieve.f90")
	require.NoError(t, err)
	lfortran, err := filepath.EvalSymlinks(testenv.Tool(t, "lfortran"))
	require.NoError(t, err)
	t.Chdir(t.TempDir()) // both compilers leave module files
	llvmIR := outputOf(t, "", lfortran, "--show-llvm", source)
	outputOf(t, "", testenv.Tool(t, llvm.Flang), source, "-o", "native")
	expected := outputOf(t, "", "./native")
	require.Contains(t, expected, "primes: 168")
	requireSameOutput(t, expected, llvmIR, filepath.Join(filepath.Dir(lfortran), "../share/lfortran/lib/liblfortran_runtime.so"))
}
