package mlir

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
)

// benchmarkInput returns the file that MLIRC_BENCH_INPUT names.
func benchmarkInput(b *testing.B) []byte {
	path := os.Getenv("MLIRC_BENCH_INPUT")
	if path == "" {
		b.Skip("set MLIRC_BENCH_INPUT to an .mlir file")
	}
	text, err := os.ReadFile(path)
	require.NoError(b, err)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	return text
}

func BenchmarkScan(b *testing.B) {
	text := benchmarkInput(b)
	for b.Loop() {
		_, err := Scan("input", text, Options{})
		require.NoError(b, err)
	}
}

func BenchmarkScanAndParse(b *testing.B) {
	text := benchmarkInput(b)
	for b.Loop() {
		r, err := Scan("input", text, Options{})
		require.NoError(b, err)
		parser, f := r.NewParser(), new(ir.Func)
		for _, s := range r.Module().Order {
			if r.BodySize(s) > 0 && parser.Parse(s, f) != nil {
				b.Fatal(parser.Parse(s, f))
			}
		}
	}
}
