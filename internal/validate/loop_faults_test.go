package validate_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/validate"
)

// TestLoopCodeOffByOneIsRejected lowers each integer constant in the loop passes' new code by one.
// Random inputs rarely show such a fault, as in a test for overlap that is one byte short.
func TestLoopCodeOffByOneIsRejected(t *testing.T) {
	vectors, err := filepath.Glob("../opt/testdata/vectors/*.mlir")
	require.NoError(t, err)
	inductions, err := filepath.Glob("../opt/testdata/inductions/*.mlir")
	require.NoError(t, err)
	planted := 0
	for _, file := range append(vectors, inductions...) {
		if filepath.Base(file) == "mixed_widths.mlir" {
			continue // its guard has bytes to spare
		}
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		input, _, _ := strings.Cut(string(text), "// ----- after")
		header, _, _ := strings.Cut(input, "\n")
		for _, s := range takeSteps(t, file, input, strings.Split(strings.TrimPrefix(header, "// passes: "), ",")...) {
			if s.Method != proof.Shortcuts && s.Method != proof.Inductions && s.Method != proof.Packs {
				continue
			}
			for v := ir.Value(len(s.Before.Insts)); int(v) < len(s.After.Insts); v++ {
				for i, arg := range s.After.Args(v) {
					if in := *s.After.Inst(arg); in.Op == ir.OpConst && in.Type.Kind() == ir.KindInt {
						step := s.Step
						step.After = cloneFunc(s.After)
						lower := step.After.Const(in.Type, in.Bits()-1)
						step.After.Args(v)[i] = lower
						assert.Error(t, validate.Check(&step), "%s: %s in %s, operand %d of %%v%d", file, s.After.Op(v), s.After.Info().Name, i, v)
						planted++
					}
				}
			}
		}
	}
	assert.GreaterOrEqual(t, planted, 150)
}
