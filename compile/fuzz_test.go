package compile_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime/metrics"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

// testPrograms returns the texts under tests that are at most limit bytes long.
func testPrograms(f *testing.F, limit int) (texts []string) {
	paths, err := filepath.Glob("../tests/*/*.mlir")
	require.NoError(f, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(f, err)
		if len(text) <= limit {
			texts = append(texts, string(text))
		}
	}
	return texts
}

func allocatedBytes() int {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64())
}

// requireNoFault holds that a text either compiles, with every step validated, or gets a diagnostic,
// and that only a large object takes much memory.
func requireNoFault(t *testing.T, text string, choices uint8) {
	options := compile.Options{
		Kind:  []compile.Kind{compile.Object, compile.Assembly, compile.MLIR, compile.Object}[choices&3],
		March: []string{"x86-64", "x86-64-v3"}[choices>>2&1], Debug: choices>>3&1 != 0,
		Validate: true, Workers: 1, Inspect: compile.InspectOptions{VerifyEach: true},
	}
	if choices>>4&3 == 3 {
		options.Level = compile.O0
	}
	before := allocatedBytes()
	result, err := compile.Compile(t.Context(), options, compile.Source("fuzz.mlir", []byte(text)))
	if fault, found := errors.AsType[*compile.Fault](err); found {
		t.Fatalf("%v\n%s\nwith %+v, on\n%s", fault, fault.Stack, options, text)
	}
	if options.Kind == compile.Object {
		require.Less(t, allocatedBytes()-before, 512<<20+8*len(result.Bytes), "with %+v, on\n%s", options, text)
	}
}

func FuzzText(f *testing.F) {
	for i, text := range testPrograms(f, 3<<10) {
		f.Add(text, uint8(i))
	}
	f.Fuzz(requireNoFault)
}

// FuzzEdits changes whole words of the test programs. Unlike changed bytes, these often leave a
// valid module, and so reach the passes and the backend.
func FuzzEdits(f *testing.F) {
	texts := testPrograms(f, 16<<10)
	for i := 0; i < len(texts); i += 4 {
		f.Add(uint16(i), []byte{byte(i), 0, byte(i / 3), byte(i / 4)}, uint8(i/4))
	}
	f.Fuzz(func(t *testing.T, program uint16, edits []byte, choices uint8) {
		text := texts[int(program)%len(texts)]
		for ; len(edits) >= 4; edits = edits[4:] {
			text = wordClasses[int(edits[0])%len(wordClasses)].edit(text, int(edits[1])<<8|int(edits[2]), int(edits[3]))
		}
		requireNoFault(t, text, choices)
	})
}

// A wordClass is a set of words that can stand for each other.
type wordClass struct {
	pattern    *regexp.Regexp
	words      string // separated by |; if empty, the words of the class that are near in the text
	everywhere bool
}

func oneOf(words string) wordClass {
	return wordClass{pattern: regexp.MustCompile(`\b(` + words + `)\b`), words: words}
}

var wordClasses = []wordClass{
	oneOf("add|sub|mul|sdiv|udiv|srem|urem|and|or|xor|shl|lshr|ashr"),
	oneOf("fadd|fsub|fmul|fdiv|frem"),
	oneOf("eq|ne|slt|sle|sgt|sge|ult|ule|ugt|uge"),
	oneOf("sext|zext"),
	oneOf("internal|private|external|weak|linkonce_odr|available_externally"),
	oneOf("no_inline|always_inline|no_unwind"),
	{regexp.MustCompile(`\bi(8|16|32|64)\b`), "i1|i2|i7|i8|i16|i24|i32|i33|i63|i64|i65|i128|i200", true},
	{regexp.MustCompile(`\bf(32|64)\b`), "f16|bf16|f32|f64|f80|f128", true},
	{regexp.MustCompile(`vector<\d+x`), "vector<1x|vector<2x|vector<3x|vector<8x|vector<17x", true},
	{regexp.MustCompile(`constant\(-?\d+\b`), "constant(0|constant(1|constant(-1|constant(2|constant(31|constant(64|constant(127|constant(-2147483648|constant(9223372036854775807", false},
	{regexp.MustCompile(`(volatile|no_inline,|overflow<nsw>) `), " ", true},
	{pattern: regexp.MustCompile(`%\w+[,)\]]`)},
	{pattern: regexp.MustCompile(`%\w+ :`)},
	{pattern: regexp.MustCompile(`\^\w+\n`)},
	{pattern: regexp.MustCompile(`(?m)^ *llvm\.(store|call|intr).*\n`)},
}

// edit replaces one word of the class, or all that are spelled like it.
func (c wordClass) edit(text string, where, choice int) string {
	places := c.pattern.FindAllStringIndex(text, -1)
	if places == nil {
		return text
	}
	where %= len(places)
	start, end := places[where][0], places[where][1]
	other := places[min(max(where+choice%16-10, 0), len(places)-1)]
	word := text[other[0]:other[1]]
	if words := strings.Split(c.words, "|"); c.words != "" {
		word = words[choice%len(words)]
	}
	if !c.everywhere {
		return text[:start] + word + text[end:]
	}
	return c.pattern.ReplaceAllStringFunc(text, func(found string) string {
		if found == text[start:end] {
			return word
		}
		return found
	})
}
