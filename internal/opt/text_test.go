package opt_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/opt"
	"mlirc/internal/validate"
	"mlirc/internal/verify"
	"mlirc/mlir"
)

var update = flag.Bool("update", false, "rewrite the expected half of each text test")

const afterMarker = "// ----- after\n"

// TestText runs the passes that each file's first line names on the text before the marker, verifying
// and validating each step, and compares the result with the text after it.
func TestText(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(path, "testdata/"), ".mlir"), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			input, expected, _ := strings.Cut(string(text), afterMarker)
			firstLine, _, _ := strings.Cut(input, "\n")
			passes, found := strings.CutPrefix(firstLine, "// passes: ")
			require.True(t, found, "the first line names the passes")
			actual := optimise(t, input, opt.Options{Optimise: true, Passes: strings.Split(passes, ",")}, 1)
			if *update {
				require.NoError(t, os.WriteFile(path, []byte(input+afterMarker+actual), 0o644))
				return
			}
			assert.Equal(t, expected, actual, "if the change is right, run go test with -update")
		})
	}
}

// optimise returns the text of the functions that are emitted.
func optimise(t *testing.T, input string, options opt.Options, workerCount int) string {
	reader, err := mlir.Scan("input", []byte(input), mlir.Options{Aliasing: true, Workers: 1})
	require.NoError(t, err)
	m := reader.Module()
	finished := make([]*ir.Func, m.SymbolCount())
	finish := func(f *ir.Func) error {
		finished[f.Symbol] = new(ir.Func)
		f.CompactInto(finished[f.Symbol])
		return nil
	}
	var workers []opt.Worker
	for range workerCount {
		workers = append(workers, opt.Worker{Parse: reader.NewParser().Parse, Finish: finish, Check: validate.Check, Verify: verify.Func})
	}
	require.NoError(t, opt.Run(t.Context(), m, options, workers))
	var out strings.Builder
	for _, s := range m.Order {
		if finished[s] != nil {
			require.NoError(t, mlir.PrintFunc(&out, finished[s]))
		}
	}
	return out.String()
}
