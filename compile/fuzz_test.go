package compile_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

// FuzzCompile holds that any text either compiles, with every step validated, or gets a diagnostic.
func FuzzCompile(f *testing.F) {
	paths, err := filepath.Glob("../tests/*/*.mlir")
	require.NoError(f, err)
	for i, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(f, err)
		if len(text) < 4<<10 { // the mutator gets nowhere in a long text
			f.Add(text, uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, text []byte, choices uint8) {
		options := compile.Options{
			Kind:  []compile.Kind{compile.Object, compile.Assembly, compile.MLIR, compile.Object}[choices&3],
			March: []string{"x86-64", "x86-64-v3"}[choices>>2&1], Level: compile.Level(choices >> 3 & 1), Debug: choices>>4&1 != 0,
			Validate: true, Workers: 1, Inspect: compile.InspectOptions{VerifyEach: true},
		}
		_, err := compile.Compile(t.Context(), options, compile.Source("fuzz.mlir", text))
		if fault, found := errors.AsType[*compile.Fault](err); found {
			t.Fatalf("%v\n%s", fault, fault.Stack)
		}
	})
}
