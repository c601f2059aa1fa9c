package legalise_test

// The cross test compiles one small function for each operation and type, with LLVM and with mlirc,
// and compares what they give on boundary values. The objects are linked by the system's C compiler,
// so it also shows that they need nothing beyond libc, libm and libgcc.

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
)

var (
	crossSeed  = flag.Uint64("cross.seed", 1, "seed of the cross test")
	crossCount = flag.Int("cross.count", 1500, "how many of the cross test's trials to run")
	crossMatch = flag.String("cross.match", "", "run only the trials whose LLVM IR matches this `regexp`")
)

const (
	batchSize    = 500
	runsPerTrial = 40
	guardBytes   = 8 // after a result, which must stay untouched
)

func TestAgreesWithLLVM(t *testing.T) {
	for _, tool := range []string{llvm.Clang, llvm.LLC, llvm.Translate} {
		testenv.Tool(t, tool)
	}
	random, wanted := rand.New(rand.NewPCG(*crossSeed, 0)), regexp.MustCompile(*crossMatch)
	trials := slices.DeleteFunc(allTrials(random), func(c *trial) bool { return !wanted.MatchString(c.code) })
	random.Shuffle(len(trials), func(i, j int) { trials[i], trials[j] = trials[j], trials[i] })
	t.Logf("%d trials", len(trials))
	support := t.TempDir()
	for _, name := range []string{"driver", "bfloat"} {
		run(t, nil, llvm.Clang, "-c", "testdata/"+name+".c", "-o", filepath.Join(support, name+".o"))
	}
	for batch := range slices.Chunk(trials[:min(len(trials), *crossCount)], batchSize) {
		crossBatch(t, random, support, batch)
	}
}

func run(t *testing.T, input []byte, command ...string) []byte {
	output, err := llvm.Run(t.Context(), input, command...)
	require.NoError(t, err)
	return output
}

// A sample is one set of operands for a trial, lane by lane.
type sample struct {
	*trial
	lanes [][]*big.Int
}

var trialName = regexp.MustCompile(`trial(\d+)`)

// blamed returns the number of the trial that an error names.
func blamed(t *testing.T, err error) int {
	match := trialName.FindStringSubmatch(err.Error())
	require.NotNil(t, match, "%v", err)
	number, _ := strconv.Atoi(match[1])
	return number
}

// compileReference returns the trials' module and LLVM's object for it. A trial that crashes LLVM
// is emptied, and becomes nil.
func compileReference(t *testing.T, random *rand.Rand, trials []*trial) (module, object []byte) {
	var functions, names []string
	for number, c := range trials {
		functions, names = append(functions, c.function(random, number)), append(names, fmt.Sprint("ptr @trial", number))
	}
	for dropped := 0; ; dropped++ {
		module = fmt.Appendf(nil, "target triple = \"x86_64-unknown-linux-gnu\"\n%s@trials = constant [%d x ptr] [%s]\n",
			strings.Join(functions, ""), len(names), strings.Join(names, ", "))
		object, err := llvm.Run(t.Context(), module, llvm.LLC, "-O0", "-mattr=+cx16", "-relocation-model=pic", "-filetype=obj", "-disable-symbolication")
		if err == nil {
			return module, object
		}
		number := blamed(t, err)
		require.Less(t, dropped, batchSize/20)
		t.Logf("LLVM cannot compile %q", trials[number].code)
		trials[number], functions[number], names[number] = nil, "", "ptr null"
	}
}

func crossBatch(t *testing.T, random *rand.Rand, support string, trials []*trial) {
	module, reference := compileReference(t, random, trials)
	var requests bytes.Buffer
	var samples []sample
	for number, c := range trials {
		if c == nil {
			continue
		}
		for range runsPerTrial {
			if lanes := c.draw(random); lanes != nil {
				var operands []byte
				for i, operand := range c.operands {
					operands = append(operands, operand.pack(lanes[i])...)
				}
				require.NoError(t, binary.Write(&requests, binary.LittleEndian, []uint32{uint32(number), uint32(len(operands)), uint32(c.result.bytes() + guardBytes)}))
				requests.Write(operands)
				samples = append(samples, sample{c, lanes})
			}
		}
	}

	execute := func(object []byte, libraries ...string) []byte {
		program := filepath.Join(t.TempDir(), "trials")
		require.NoError(t, os.WriteFile(program+".o", object, 0o600))
		run(t, nil, append([]string{llvm.Clang, filepath.Join(support, "driver.o"), program + ".o", "-o", program, "-lm"}, libraries...)...)
		return run(t, requests.Bytes(), "timeout", "60", program)
	}
	expected := execute(reference, filepath.Join(support, "bfloat.o"))
	reported := map[*trial]bool{}
	input := compile.Source("trials.mlir", run(t, module, llvm.Translate, "--import-llvm"))
	for _, options := range []compile.Options{{Level: compile.O0}, {Level: compile.O2}, {Level: compile.O2, March: "x86-64-v3"}} {
		options.Kind = compile.Object
		name := []string{compile.O0: "-O0", compile.O2: "-O2"}[options.Level] + " " + options.March
		result, err := compile.Compile(t.Context(), options, input)
		if err != nil {
			t.Errorf("%s: %+v", name, err)
			t.Logf("in %q", trials[blamed(t, err)].code)
			continue
		}
		compareReplies(t, name, samples, expected, execute(result.Bytes), reported)
	}
}

func compareReplies(t *testing.T, name string, samples []sample, expected, actual []byte, reported map[*trial]bool) {
	require.Len(t, actual, len(expected))
	for _, s := range samples {
		end := 1 + s.result.bytes()
		want, got := s.result.unpack(expected[1:]), s.result.unpack(actual[1:])
		agree := slices.EqualFunc(want, got, func(x, y *big.Int) bool { return x.Cmp(y) == 0 || s.result.isNaN(x) && s.result.isNaN(y) })
		untouched := bytes.Count(actual[end:end+guardBytes], []byte{0xa5}) == guardBytes
		if (!agree || !untouched || actual[0] != 0 || expected[0] != 0) && !reported[s.trial] {
			reported[s.trial] = true
			t.Errorf("%s: %q on %x gives %x, not %x (crashes %d, %d; wrote only its result: %t)",
				name, s.code, s.lanes, got, want, actual[0], expected[0], untouched)
		}
		expected, actual = expected[end+guardBytes:], actual[end+guardBytes:]
	}
}

// draw returns operands on which the trial is defined, or nil if it finds none.
func (c *trial) draw(random *rand.Rand) [][]*big.Int {
	operands, count := make([][]*big.Int, len(c.operands)), 0
	for _, t := range c.operands {
		count = max(count, t.count())
	}
	for lane, attempts := 0, 0; lane < count; attempts++ {
		if attempts > 200*count {
			return nil
		}
		var values []*big.Int
		for i, t := range c.operands {
			switch {
			case lane >= t.count():
				values = append(values, operands[i][0])
			case c.constant != nil && i == len(c.operands)-1:
				values = append(values, c.constant[lane])
			case i > 0 && t == c.operands[0] && random.IntN(8) == 0:
				values = append(values, values[0])
			default:
				values = append(values, t.draw(random, c.tame))
			}
		}
		if c.defined == nil || c.defined(values) {
			for i, t := range c.operands {
				operands[i] = append(operands[i], values[i])[:min(lane+1, t.count())]
			}
			lane++
		}
	}
	return operands
}

// function returns the trial's function. Now and then it makes the last operand a constant, or sends the
// result round a loop and through a call inside a struct.
func (c *trial) function(random *rand.Rand, number int) string {
	module := new(strings.Builder)
	last := c.operands[len(c.operands)-1]
	if lanes := c.draw(random); lanes != nil && last.elem[0] == 'i' && random.IntN(3) == 0 {
		c.constant = lanes[len(lanes)-1]
		if random.IntN(2) == 0 {
			c.constant = slices.Repeat(c.constant[:1], last.count())
		}
		c.code = regexp.MustCompile(fmt.Sprintf(`%%%c\b`, 'a'+len(lanes)-1)).ReplaceAllString(c.code, last.literal(c.constant))
	}
	fmt.Fprintf(module, "define void @trial%d(ptr %%in, ptr %%out) {\nentry:\n", number)
	offset := 0
	for i, t := range c.operands {
		fmt.Fprintf(module, "%%%c.at = getelementptr i8, ptr %%in, i64 %d\n%%%[1]c = load %[3]v, ptr %%%[1]c.at, align 1\n", 'a'+i, offset, t)
		offset += t.bytes()
	}
	ending := "store R %r, ptr %out, align 1\nret void\n}\n"
	if random.IntN(5) == 0 {
		ending = throughLoopAndCall
	}
	fmt.Fprintln(module, c.code)
	module.WriteString(strings.NewReplacer("R", c.result.String(), "N", fmt.Sprint(number)).Replace(ending))
	return module.String()
}

const throughLoopAndCall = `br label %loop
loop:
%carried = phi R [%r, %entry], [%passed, %loop]
%again = phi i1 [true, %entry], [false, %loop]
%boxed = call {i8, R} @passN(i8 1, R %carried)
%passed = extractvalue {i8, R} %boxed, 1
br i1 %again, label %loop, label %done
done:
store R %passed, ptr %out, align 1
ret void
}
define {i8, R} @passN(i8 %tag, R %x) noinline {
%boxed = insertvalue {i8, R} zeroinitializer, R %x, 1
ret {i8, R} %boxed
}
`
