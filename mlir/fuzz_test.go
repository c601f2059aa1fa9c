package mlir

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// FuzzParse checks that any text gives diagnostics or IR, and that the IR prints and parses back.
func FuzzParse(f *testing.F) {
	sample := string(everything(f))
	aliases, rest, _ := strings.Cut(sample, "module attributes")
	parts := strings.Split(rest, "\n\n")
	f.Add([]byte(sample))
	for _, part := range parts[2 : len(parts)-1] {
		f.Add([]byte(aliases + part))
	}
	f.Add(readFile(f, "testdata/generic.mlir"))
	f.Add([]byte(`llvm.mlir.global @a(dense<[[1, 2]]> : tensor<1x2xi9>) : !llvm.array<1 x vector<2xi9>>
llvm.mlir.global @b(sparse<[[1]], [2.5]> : tensor<2xf80>) : !llvm.array<2 x f80>
llvm.mlir.global @c(dense_resource<r> : tensor<2xi1>) : !llvm.array<2 x i1>
llvm.mlir.global @d([1 : i8, "a"]) : !llvm.struct<(i8, array<1 x i8>)>
llvm.mlir.global @e() : f32 {
  %0 = llvm.mlir.constant(dense<[3, 4]> : vector<2xi32>) : vector<2xi32>
  %1 = llvm.shufflevector %0, %0 [1, 2] : vector<2xi32>
  %2 = llvm.bitcast %1 : vector<2xi32> to i64
  %3 = llvm.sdiv %2, %2 : i64
  %4 = llvm.sitofp %3 : i64 to f32
  llvm.return %4 : f32
}
{-# dialect_resources: {builtin: {r: "0x010000000100"}} #-}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := readDebugInfo(text); err != nil {
			require.NotEmpty(t, diag.Flatten(err))
		}
		m, bodies, err := ParseAll("fuzz.mlir", text)
		if err != nil || hasLargeData(m) {
			return
		}
		require.NoError(t, Print(io.Discard, m, bodies))
		var exact bytes.Buffer
		require.NoError(t, PrintExact(&exact, m, bodies))
		_, _, err = ParseExact(nil, "printed.mlir", exact.Bytes())
		require.Empty(t, messages(exact.Bytes(), err), exact.String())
	})
}

func hasLargeData(m *ir.Module) bool {
	for _, s := range m.Order {
		if len(m.Symbol(s).Data.Bytes) > 1<<16 {
			return true
		}
	}
	return false
}

// readDebugInfo asks all that can be asked about a text's source, taking it for one that a tool laid out.
func readDebugInfo(text []byte) (err error) {
	defer diag.Catch(&err)
	r, err := scan(ir.NewModule("fuzz.mlir"), text, Options{Debug: true}, trustLayout)
	if err != nil {
		return err
	}
	source := r.DebugInfo()
	_, bodies, err := r.parseAll(r.newParser(), r.module.Order)
	for _, s := range r.module.Order {
		source.Globals(s)
	}
	for _, f := range bodies {
		source.Function(f.Symbol)
		for _, place := range f.Places {
			if place.Loc != 0 {
				source.Places(nil, place.Loc)
			}
		}
		for _, binding := range f.Vars {
			source.Variable(binding.Var)
		}
	}
	return err
}
