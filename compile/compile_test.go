package compile_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

// largeModule is big enough for several workers, and gives each new types, signatures and library
// calls to intern, so that their ids differ from run to run.
func largeModule() []byte {
	text := []byte("llvm.func @f0(%x: i64) -> i64 {\n  llvm.return %x : i64\n}\n")
	for i := 1; i <= 400; i++ {
		text = fmt.Appendf(text, `llvm.func internal @f%d(%%x: i64) -> i64 {
  %%one = llvm.mlir.constant(1 : i32) : i32
  %%slot = llvm.alloca %%one x !llvm.struct<(i64, array<%[1]d x i8>)> : (i32) -> !llvm.ptr
  %%narrow = llvm.trunc %%x : i64 to i%[3]d
  %%float = llvm.uitofp %%narrow : i%[3]d to f64
  %%curved = llvm.intr.%[4]s(%%float) : (f64) -> f64
  llvm.store volatile %%curved, %%slot : f64, !llvm.ptr
  %%bits = llvm.load volatile %%slot : !llvm.ptr -> i64
  %%next = llvm.call @f%[2]d(%%bits) : (i64) -> i64
  %%rest = llvm.call @f%[5]d(%%next) : (i64) -> i64
  llvm.return %%rest : i64
}
`, i, i-1, 2+i%60, []string{"sin", "cos", "exp", "log", "exp2", "log10", "floor"}[i/60], i/3)
	}
	return append(text, "llvm.func @main(%x: i64) -> i64 {\n  %r = llvm.call @f400(%x) : (i64) -> i64\n  llvm.return %r : i64\n}\n"...)
}

func TestOutputIsTheSameForAnyWorkersAndConcurrentCalls(t *testing.T) {
	input := compile.Source("large.mlir", largeModule())
	for _, options := range []compile.Options{
		{Kind: compile.Executable},
		{Kind: compile.Object, Level: compile.O0, Debug: true},
		{Kind: compile.Assembly},
		{Kind: compile.MLIR},
	} {
		options.Workers = 1
		alone, err := compile.Compile(t.Context(), options, input)
		require.NoError(t, err)
		var group sync.WaitGroup
		for _, workers := range []int{2, 5} {
			options := options
			options.Workers, options.Validate = workers, workers == 2
			group.Go(func() {
				shared, err := compile.Compile(t.Context(), options, input)
				if assert.NoError(t, err) {
					assert.True(t, bytes.Equal(alone.Bytes, shared.Bytes), "%+v", options)
				}
			})
		}
		group.Wait()
	}
}

func TestMappedFileGivesTheSameAsItsBytes(t *testing.T) {
	text, path := largeModule(), filepath.Join(t.TempDir(), "large.mlir")
	require.NoError(t, os.WriteFile(path, text, 0o666))
	options := compile.Options{Kind: compile.Object, Level: compile.O0}
	fromFile, err := compile.Compile(t.Context(), options, compile.File(path))
	require.NoError(t, err)
	fromBytes, err := compile.Compile(t.Context(), options, compile.Source(path, text))
	require.NoError(t, err)
	assert.True(t, bytes.Equal(fromFile.Bytes, fromBytes.Bytes))
}

// A meddler is a context that does something the first time that the compiler looks at it, which is
// after the scan and before most bodies are parsed.
type meddler struct {
	context.Context
	meddle func()
}

func (m meddler) Err() error {
	m.meddle()
	return m.Context.Err()
}

func TestFileThatShrinksWhileCompiledIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.mlir")
	require.NoError(t, os.WriteFile(path, largeModule(), 0o666))
	ctx := meddler{t.Context(), sync.OnceFunc(func() { assert.NoError(t, os.Truncate(path, 10)) })}
	_, err := compile.Compile(ctx, compile.Options{Kind: compile.Object, Workers: 2}, compile.File(path))
	assert.EqualError(t, err, path+": error: the file changed while it was being compiled")
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	result, err := compile.Compile(meddler{ctx, cancel}, compile.Options{}, compile.Source("large.mlir", largeModule()))
	assert.Nil(t, result)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestPanicBecomesAFault(t *testing.T) {
	var once sync.Once
	ctx := meddler{t.Context(), func() { once.Do(func() { panic("planted") }) }}
	_, err := compile.Compile(ctx, compile.Options{Kind: compile.Object, Workers: 1}, compile.File("../examples/hello.mlir"))
	var fault *compile.Fault
	require.ErrorAs(t, err, &fault)
	assert.Contains(t, fault.Message, "planted")
	assert.NotEmpty(t, fault.Pass)
	assert.Contains(t, fault.Stack, "meddler")
}

func TestDiagnosticShowsAWindowOfALongLine(t *testing.T) {
	padding := strings.Repeat(" ", 5000)
	text := "llvm.func @f(%x: i32) {\r\n" + padding + "\t%y = arith.addi %x, %x : i32 // \x1b[2J" + padding + "\r\n  llvm.return\r\n}"
	_, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object}, compile.Source("long.mlir", []byte(text)))
	var diagnostics compile.Diagnostics
	require.ErrorAs(t, err, &diagnostics)
	require.Len(t, diagnostics, 1)
	assert.Equal(t, 2, diagnostics[0].Line)
	lines := strings.Split(diagnostics[0].String(), "\n")
	require.Len(t, lines, 3)
	assert.Less(t, len(lines[1]), 250)
	assert.NotContains(t, lines[1], "\x1b")
	sourceLine := strings.Split(text, "\n")[1]
	assert.Equal(t, sourceLine[diagnostics[0].Column-1:][:5], lines[1][len(lines[2])-1:][:5], "the caret is under the column")
}

func TestBadOptions(t *testing.T) {
	hello := []compile.Input{compile.File("../examples/hello.mlir")}
	for message, c := range map[string]struct {
		options compile.Options
		inputs  []compile.Input
	}{
		"no input files":           {compile.Options{}, nil},
		"out of range":             {compile.Options{Kind: 99}, hello},
		"exactly one":              {compile.Options{Kind: compile.Object}, append(hello, hello...)},
		"did you mean 'x86-64-v3'": {compile.Options{March: "x86_64-v3"}, hello},
		"choose from f32, i32":     {compile.Options{Link: compile.LinkOptions{EntryResult: "string"}}, hello},
		"needs the name":           {compile.Options{Inspect: compile.InspectOptions{HTML: true}}, hello},
	} {
		_, err := compile.Compile(t.Context(), c.options, c.inputs...)
		var misuse *compile.OptionError
		assert.ErrorAs(t, err, &misuse)
		assert.ErrorContains(t, err, message)
	}
}
