package linkcheck

import (
	"bytes"
	goelf "debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/elf"
	"mlirc/internal/llvm"
	"mlirc/internal/obj"
	"mlirc/internal/testenv"
	"mlirc/x64"
)

func assemble(t *testing.T, name, source string) string {
	path := filepath.Join(t.TempDir(), name)
	_, err := llvm.Run(t.Context(), []byte(source), testenv.Tool(t, "llvm-mc-22"), "-filetype=obj", "-o", path)
	require.NoError(t, err)
	return path
}

// absolutes returns the definitions on a test's "# abs:" line, as a linker input and as llvm-jitlink's flags.
func absolutes(source string) (input elf.Input, flags []string) {
	input.Object = &obj.Object{}
	_, line, _ := strings.Cut(source, "# abs:")
	line, _, _ = strings.Cut(line, "\n")
	for _, definition := range strings.Fields(line) {
		name, number, _ := strings.Cut(definition, "=")
		value, _ := strconv.ParseUint(number, 0, 64)
		input.Object.AddSymbol(obj.Symbol{Name: name, Section: obj.Absolute, Value: int64(value), Bind: goelf.STB_GLOBAL})
		flags = append(flags, "-abs", definition)
	}
	return input, flags
}

func jitlink(t *testing.T, rules, object string, flags []string) (string, error) {
	flags = append(flags, "-noexec", "-check", rules, object)
	said, err := exec.Command(testenv.Tool(t, "llvm-jitlink-22"), flags...).CombinedOutput()
	return string(said), err
}

// Rules marked rtdyld-check are about what llvm-jitlink lacks or does otherwise.
func TestRelocations(t *testing.T) {
	testenv.Tool(t, "llvm-mc-22")
	paths, _ := filepath.Glob("testdata/*.s")
	seen := map[goelf.R_X86_64]bool{}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			source := string(text)
			object := assemble(t, strings.TrimSuffix(filepath.Base(path), ".s")+".o", source)
			noteRelocations(t, object, seen)
			defined, flags := absolutes(source)
			image, err := elf.Load([]elf.Input{defined, {Path: object}})
			require.NoError(t, err)
			_, err = Check(path, source, image)
			assert.NoError(t, err)
			// llvm-jitlink puts the program high unless it is told otherwise.
			if strings.Contains(source, "# needs low addresses") {
				flags = append(flags, "-slab-allocate=1Mb", "-slab-address=0x10000000", "-slab-page-size=4096")
			}
			if strings.Contains(source, "jitlink-check") {
				said, err := jitlink(t, path, object, flags)
				assert.NoError(t, err, said)
			}
		})
	}
	for kind := range goelf.R_X86_64(64) {
		assert.True(t, seen[kind] || !isHandled(kind), "%v has no test", kind)
	}
}

func noteRelocations(t *testing.T, path string, seen map[goelf.R_X86_64]bool) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	o, err := elf.Read(path, data)
	require.NoError(t, err)
	for _, section := range o.Sections {
		for _, r := range section.Relocs {
			seen[r.Type] = true
		}
	}
}

// isHandled asks the linker whether it knows a type of relocation.
func isHandled(kind goelf.R_X86_64) bool {
	o := &obj.Object{}
	data := o.AddSection(obj.Section{Name: ".data", Flags: goelf.SHF_ALLOC, Size: 8, Data: make([]byte, 8)})
	o.Sections[data].Relocs = []obj.Reloc{{Type: kind, Symbol: o.SectionSymbol(data)}}
	_, err := elf.Load([]elf.Input{{Object: o}})
	return err == nil || !strings.Contains(err.Error(), "has a relocation of type")
}

func TestOverflowIsAnError(t *testing.T) {
	const prelude = "# abs: one=1 far=0x7eee00001000\n.globl main\nmain: ret\n.section .tbss,\"awT\",@nobits\nown: .quad 0\n.text\n"
	for _, c := range []struct {
		kind, target string
		inJITLink    bool
	}{
		{"8", "one + 0xff", true}, {"8", "one - 130", true}, {"16", "one + 0xffff", true}, {"16", "one - 0x8002", true},
		{"32", "one + 0xffffffff", true}, {"32", "one - 2", true}, {"32S", "one + 0x7fffffff", true}, {"32S", "one - 0x80000002", true},
		{"PC8", "main + 129", true}, {"PC8", "main - 128", true}, {"PC16", "main + 0x8001", false},
		{"PC32", "far", true}, {"PC32", "main + 0x80000001", true}, {"PC32", "main - 0x80000000", true},
		{"PLT32", "main + 0x80000008", true}, {"GOTPCREL", "main + 0x80000000", false}, {"GOTPCRELX", "main + 0x80000000", false},
		{"REX_GOTPCRELX", "main + 0x80000000", false}, {"GOT32", "main + 0x80000000", false}, {"GOTPC32", "main + 0x80000000", false},
		{"SIZE32", "main - 1", false}, {"TPOFF32", "own - 0x80000000", false}, {"DTPOFF32", "own + 0x80000008", false},
		{"GOTTPOFF", "own + 0x80000000", false},
	} {
		source := fmt.Sprintf("%s.reloc ., R_X86_64_%s, %s\n.long 0\n", prelude, c.kind, c.target)
		object := assemble(t, "overflow.o", source)
		defined, flags := absolutes(source)
		_, err := elf.Load([]elf.Input{defined, {Path: object}})
		assert.ErrorContains(t, err, "relocation R_X86_64_"+c.kind+" against", c)
		assert.ErrorContains(t, err, "is out of range", c)
		if c.inJITLink && testenv.Full() {
			said, _ := jitlink(t, os.DevNull, object, flags)
			assert.Contains(t, said, "out of range", c)
		}
	}
}

func sampleImage(t testing.TB) *elf.Image {
	o, err := x64.Assemble("start: addq $-5, 16(%rip)\n call puts\n .data\n word: .quad 0x1122334455667788\n .bss\n blank: .zero 4")
	require.NoError(t, err)
	o.Name = "dir/a.o"
	image, err := elf.Load([]elf.Input{{Object: o}})
	require.NoError(t, err)
	return image
}

var trueRules = []string{
	"1 + 2 << 3 = 24", "1 << 2 + 3 = 7", "0 - 1 >> 60 = 0xf", "6 & 3 | 8 = 10", "1 + 0x1ff[7:0] = 256", "(0 - 1)[63:0] = 0 - 1", "010 = 8",
	"*{1}word + 1 = 0x77", "(*{1}word) + 1 = 0x89", "*{3}word = 0x667788", "(*{8}word)[15:4] = 0x778", "*{4}blank = 0",
	"next_pc(start) = start + 8", "decode_operand(start, 3) = 16", "decode_operand(start, 5) = 0 - 5",
	"decode_operand(start + 8, 0) = stub_addr(a.o/.text, puts) - start - 13", "section_addr(dir/a.o, .data) = word",
	"1 + \\\n# a comment\n  # jitlink-check: 2 = 3",
}

func TestTrueRules(t *testing.T) {
	count, err := Check("rules", "# rtdyld-check: "+strings.Join(trueRules, "\r\n\t# jitlink-check:"), sampleImage(t))
	assert.NoError(t, err)
	assert.Equal(t, len(trueRules), count)
}

func TestBadRules(t *testing.T) {
	image := sampleImage(t)
	for rule, message := range map[string]string{
		"*{2}word = 7":                 "rules:2: error: '*{2}word = 7' is false: 0x7788 != 0x7",
		"":                             "but the rule ends",
		"1":                            "expected '='",
		"1 = 1 = 1":                    "expected the end of the rule at '= 1'",
		"1 = 1 \\":                     "expected the end of the rule",
		"(1 = 1":                       "expected ')'",
		"2 * 2 = 4":                    "expected '=' at '* 2 = 4'",
		"0x10000000000000000 = 0":      "not a number of 64 bits",
		"missing = 0":                  "no symbol missing",
		"*{9}word = 0":                 "1 to 8 bytes",
		"*{8}0 = 0":                    "out of range",
		"*{8}blank = 0":                "out of range",
		"1[0:1] = 0":                   "not a slice",
		"1[64:0] = 1":                  "not a slice",
		"size_of(word) = 8":            "no function size_of",
		"next_pc(0) = 0":               "no instruction",
		"decode_operand(start, 0) = 0": "is a register",
		"decode_operand(start, 6) = 0": "only 6 operands",
		"got_addr(b.o, puts) = 0":      "no object b.o",
		"got_addr(a.o, word) = 0":      "no GOT entry for word",
		"stub_addr(a.o, word) = 0":     "no stub for word",
		"section_addr(a.o, .x) = 0":    "no section .x",
		strings.Repeat("(", 1000):      "nested more than",
	} {
		_, err := Check("rules", "# rtdyld-check: 1 = 1\n# rtdyld-check: "+rule, image)
		assert.ErrorContains(t, err, message, rule)
	}
	_, err := Check("rules", "nop\n# check: 1 = 1", image)
	assert.ErrorContains(t, err, "there are no rules")
}

func TestOperandsAreNumberedAsInLLVM(t *testing.T) {
	text, err := os.ReadFile("testdata/instructions.txt")
	require.NoError(t, err)
	tool := testenv.Tool(t, "llvm-mc-22")
	encodings, err := llvm.Run(t.Context(), text, tool, "-show-encoding")
	require.NoError(t, err)
	lists := regexp.MustCompile(`encoding: \[(.*)\]`).FindAllSubmatch(encodings, -1)
	var all []byte
	for _, list := range lists {
		all = append(append(all, list[1]...), '\n')
	}
	listing, err := llvm.Run(t.Context(), all, tool, "-disassemble", "-show-inst")
	require.NoError(t, err)
	described, lines := bytes.Split(listing, []byte("<MCInst"))[1:], strings.Split(string(text), "\n")
	require.Len(t, described, len(lists))
	for i, list := range lists {
		var code []byte
		for number := range strings.SplitSeq(string(list[1]), ",") {
			n, _ := strconv.ParseUint(number, 0, 8)
			code = append(code, byte(n))
		}
		want := instruction{length: len(code)}
		for _, match := range regexp.MustCompile(`MCOperand (Reg|Imm):([-\d]*)`).FindAllSubmatch(described[i], -1) {
			value, _ := strconv.ParseInt(string(match[2]), 10, 64)
			want.add(operand{string(match[1]) == "Reg", value})
		}
		got, _ := decode(code)
		assert.Equal(t, fmt.Sprint(want), fmt.Sprint(got), lines[i])
	}
}

func FuzzRules(f *testing.F) {
	for _, rule := range trueRules {
		f.Add(rule, []byte("\xc5\xf4\x58\x15\x10\x00\x00\x00"))
	}
	image := sampleImage(f)
	f.Fuzz(func(t *testing.T, rule string, code []byte) {
		count, _ := Check("rules", "# rtdyld-check: "+rule, image)
		assert.Positive(t, count)
		if in, ok := decode(code); ok {
			assert.LessOrEqual(t, in.length, len(code))
		}
	})
}
