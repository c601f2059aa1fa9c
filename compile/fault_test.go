package compile

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/opt"
	"mlirc/mlir"
)

// The fault is planted after a pass, as a value that does not exist. The next stage trips over it.
func TestPanicBecomesFaultThatNamesFunctionAndPass(t *testing.T) {
	const text = `
llvm.func @sound(%x: i64) -> i64 {
  llvm.return %x : i64
}
llvm.func @broken(%x: i64) -> i64 {
  %y = llvm.mul %x, %x : i64
  llvm.return %y : i64
}`
	for _, c := range []struct {
		passes []string
		failed string
	}{{[]string{"tidy", "simplify"}, "simplify"}, {[]string{"tidy"}, "select"}} {
		s := &source{name: "a.mlir", text: []byte(text)}
		reader, err := mlir.Scan(s.name, s.text, mlir.Options{})
		require.NoError(t, err)
		hooks := new(compilation).newUnit(s, reader, 2).hooks()
		for i := range hooks {
			hooks[i].Observe = func(pass string, f *ir.Func) {
				if pass == "tidy" && f.Info().Name == "broken" {
					f.Args(f.First(ir.Entry))[0] = 1 << 20
				}
			}
		}
		err = opt.Run(t.Context(), reader.Module(), opt.Options{Optimise: true, Passes: c.passes}, hooks)
		var fault *Fault
		require.ErrorAs(t, s.explain(err), &fault)
		assert.Equal(t, []string{"a.mlir", "broken", c.failed}, []string{fault.File, fault.Function, fault.Pass})
		assert.Contains(t, fault.Message, "index out of range")
	}
}
