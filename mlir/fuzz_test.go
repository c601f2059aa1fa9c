package mlir

import (
	"bytes"
	"flag"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

func seeds(t testing.TB) (texts [][]byte) {
	sample := string(everything(t))
	aliases, rest, _ := strings.Cut(sample, "module attributes")
	parts := strings.Split(rest, "\n\n")
	texts = append(texts, []byte(sample), readFile(t, "../internal/dwarf/testdata/tiny.mlir"))
	for _, part := range parts[2 : len(parts)-1] {
		texts = append(texts, []byte(aliases+part))
	}
	texts = append(texts, readFile(t, "testdata/generic.mlir"))
	texts = append(texts, []byte(`llvm.mlir.global @a(dense<[[1, 2]]> : tensor<1x2xi9>) : !llvm.array<1 x vector<2xi9>>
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
	return texts
}

func FuzzParse(f *testing.F) {
	for _, text := range seeds(f) {
		f.Add(text)
	}
	f.Fuzz(checkAnyText)
}

var mutants = flag.Int("mutants", 1000, "how many texts TestMutatedTokens tries")

// Changing whole tokens reaches the builders and the verifier, which changing bytes seldom does.
func TestMutatedTokens(t *testing.T) {
	var texts [][][]byte
	byFirst := map[byte][][]byte{}
	kind := func(token []byte) byte {
		if isDigit(token[0]) {
			return '0'
		}
		if strings.ContainsRune("if!v", rune(token[0])) { // most likely a type
			return 'i'
		}
		return token[0]
	}
	for _, text := range append(seeds(t)[1:], []byte("0 -1 4294967296 i1 i4096 f80 vector<1xi1> !llvm.struct<()> !llvm.void")) {
		tokens := regexp.MustCompile(`(?s)vector<\w+>|"[^"\n]*"|[%^@#!]?[\w.]+|\s+|.`).FindAll(text, -1)
		for _, token := range tokens {
			byFirst[kind(token)] = append(byFirst[kind(token)], token)
		}
		texts = append(texts, tokens)
	}
	random := rand.New(rand.NewPCG(1, uint64(*mutants)))
	for range *mutants {
		tokens := slices.Clone(texts[random.IntN(len(texts))])
		for range 1 + random.IntN(2) {
			at := random.IntN(len(tokens))
			switch alike := byFirst[kind(tokens[at])]; random.IntN(8) {
			case 0:
				tokens = slices.Delete(tokens, at, min(at+1+random.IntN(6), len(tokens)-1))
			case 1:
				tokens[at] = tokens[random.IntN(len(tokens))]
			case 2, 3: // every use of a type or a name at once
				old, changed := tokens[at], alike[random.IntN(len(alike))]
				for i := range tokens {
					if bytes.Equal(tokens[i], old) {
						tokens[i] = changed
					}
				}
			default:
				tokens[at] = alike[random.IntN(len(alike))]
			}
		}
		text := bytes.Join(tokens, nil)
		if !assert.NotPanics(t, func() { checkAnyText(t, text) }) {
			t.Fatalf("%s", text)
		}
	}
}

// checkAnyText checks that a text gives diagnostics or IR, and that the IR prints and parses back.
func checkAnyText(t *testing.T, text []byte) {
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
	if err != nil {
		t.Fatalf("%s\n%s", messages(exact.Bytes(), err), exact.Bytes())
	}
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
