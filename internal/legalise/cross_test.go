package legalise_test

// The cross test compiles one small function for each operation and type, with LLVM and with mlirc,
// and compares what they give on boundary values. The objects are linked by the system's C compiler,
// so it also shows that they need nothing beyond libc, libm and libgcc.

import (
	"bytes"
	"cmp"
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
	runsPerTrial = 48
	guardBytes   = 8 // after a result, which must stay untouched
)

type target struct {
	level           compile.Level
	march, features string
}

// Each batch runs on the usual targets and on one of the rarer ones.
var (
	usualTargets = [...]target{{compile.O0, "x86-64", "+sse2"}, {compile.O2, "x86-64", "+sse2"}, {compile.O2, "x86-64-v3", "+sse2"}}
	rarerTargets = [...]target{{compile.O0, "x86-64-v3", "+sse2"}, {compile.O2, "x86-64-v2", "+sse2"}, {compile.O0, "x86-64", "+avx"}}
)

func TestAgreesWithLLVM(t *testing.T) {
	for _, tool := range []string{llvm.Clang, llvm.LLC, llvm.Translate} {
		testenv.Tool(t, tool)
	}
	random, wanted := rand.New(rand.NewPCG(*crossSeed, 0)), regexp.MustCompile(*crossMatch)
	trials := slices.DeleteFunc(allTrials(random), func(c *trial) bool { return !wanted.MatchString(c.code) })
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

var (
	trialName  = regexp.MustCompile(`trial(\d+)`)
	vectorType = regexp.MustCompile(`<\d+ x (\w+)>`)
)

// blamed returns the number of the trial that an error names.
func blamed(t *testing.T, err error) int {
	match := trialName.FindStringSubmatch(err.Error())
	require.NotNil(t, match, "%v", err)
	number, _ := strconv.Atoi(match[1])
	return number
}

// reference returns the trial that LLVM runs. Where lanes are independent it is the scalar one, to run
// on each lane, since LLVM miscompiles many operations on vectors of unusual elements.
func (c *trial) reference() *trial {
	if c.crosses {
		return &trial{code: cmp.Or(c.instead, c.code), helper: c.helper, result: c.result, operands: c.operands}
	}
	scalar := &trial{code: cmp.Or(c.instead, vectorType.ReplaceAllString(c.code, "$1")), result: c.result.times(0)}
	for _, operand := range c.operands {
		scalar.operands = append(scalar.operands, operand.times(0))
	}
	return scalar
}

const prelude = `target triple = "x86_64-unknown-linux-gnu"
declare ptr @__errno_location()
declare float @sqrtf(float)
declare double @sqrt(double)
`

// module joins the trials' functions, of which some may be missing, and the table that the driver reads.
func module(functions []string) []byte {
	names := slices.Repeat([]string{"ptr null"}, len(functions))
	for number, function := range functions {
		if function != "" {
			names[number] = fmt.Sprint("ptr @trial", number)
		}
	}
	return fmt.Appendf([]byte(prelude), "%s@trials = constant [%d x ptr] [%s]\n",
		strings.Join(functions, ""), len(names), strings.Join(names, ", "))
}

// compileReference returns LLVM's object for the trials. One that crashes LLVM becomes nil.
func compileReference(t *testing.T, trials []*trial) []byte {
	var functions []string
	for number, c := range trials {
		functions = append(functions, c.reference().function(number, storeResult))
	}
	for dropped := 0; ; dropped++ {
		object, err := llvm.Run(t.Context(), module(functions), llvm.LLC, "-O0", "-mattr=+cx16", "-relocation-model=pic", "-filetype=obj", "-disable-symbolication")
		if err == nil {
			return object
		}
		number := blamed(t, err)
		require.Less(t, dropped, batchSize/10)
		t.Logf("LLVM cannot compile %q", trials[number].code)
		trials[number], functions[number] = nil, ""
	}
}

// A sample is one set of operands for a trial, and the result that LLVM gives, lane by lane.
type sample struct {
	*trial
	lanes    [][]*big.Int
	expected []*big.Int
}

func (c *trial) appendRequest(requests []byte, number int, lanes [][]*big.Int) []byte {
	var operands []byte
	for i, operand := range c.operands {
		operands = append(operands, operand.pack(lanes[i])...)
	}
	for _, n := range []int{number, len(operands), c.result.bytes() + guardBytes} {
		requests = binary.LittleEndian.AppendUint32(requests, uint32(n))
	}
	return append(requests, operands...)
}

// readReply returns a result's lanes, and whether the trial ended well and wrote nothing else.
func readReply(replies *bytes.Buffer, result typ) ([]*big.Int, bool) {
	crashed, data, guard := replies.Next(1), replies.Next(result.bytes()), replies.Next(guardBytes)
	return result.unpack(data), crashed[0] == 0 && bytes.Count(guard, []byte{0xa5}) == guardBytes
}

func crossBatch(t *testing.T, random *rand.Rand, support string, trials []*trial) {
	reference, functions := compileReference(t, trials), make([]string, len(trials))
	var requests, referenceRequests []byte
	var samples []*sample
	for number, c := range trials {
		if c == nil {
			continue
		}
		functions[number] = c.variant(random, number)
		scalar := c.reference()
		for range max(runsPerTrial/c.result.count(), 8) {
			lanes := c.draw(random)
			if lanes == nil {
				break
			}
			samples, requests = append(samples, &sample{trial: c, lanes: lanes}), c.appendRequest(requests, number, lanes)
			for lane := range c.result.count() / scalar.result.count() {
				rest := slices.Clone(lanes)
				for i := range rest {
					if !c.crosses {
						rest[i] = rest[i][lane%len(rest[i]):][:1]
					}
				}
				referenceRequests = scalar.appendRequest(referenceRequests, number, rest)
			}
		}
	}
	execute := func(object, requests []byte, extra ...string) *bytes.Buffer {
		program := filepath.Join(t.TempDir(), "trials")
		require.NoError(t, os.WriteFile(program+".o", object, 0o600))
		run(t, nil, append([]string{llvm.Clang, filepath.Join(support, "driver.o"), program + ".o", "-o", program, "-lm"}, extra...)...)
		return bytes.NewBuffer(run(t, requests, "timeout", "60", program))
	}
	replies := execute(reference, referenceRequests, filepath.Join(support, "bfloat.o"))
	for _, s := range samples {
		for len(s.expected) < s.result.count() {
			lanes, ok := readReply(replies, s.result.times(s.referenceLanes()))
			require.True(t, ok, "LLVM's code fails on %q", s.code)
			s.expected = append(s.expected, lanes...)
		}
	}

	reported := map[*trial]bool{}
	for _, target := range append(usualTargets[:], pick(random, rarerTargets[:]...)) {
		text := bytes.ReplaceAll(module(functions), []byte(" {\n"), fmt.Appendf(nil, " \"target-features\"=%q {\n", target.features))
		input := compile.Source("trials.mlir", run(t, text, llvm.Translate, "--import-llvm"))
		result, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object, Level: target.level, March: target.march}, input)
		name := fmt.Sprint([]string{compile.O0: "-O0", compile.O2: "-O2"}[target.level], " ", target.march, " ", target.features)
		if err != nil {
			t.Errorf("%s: %+v", name, err)
			t.Logf("in %q", functions[blamed(t, err)])
			continue
		}
		replies := execute(result.Bytes, requests)
		for _, s := range samples {
			got, ok := readReply(replies, s.result)
			if (!ok || !slices.EqualFunc(got, s.expected, s.result.same)) && !reported[s.trial] {
				reported[s.trial] = true
				t.Errorf("%s: %q (constant %t, ended well %t) on %x gives %x, not %x", name, s.code, s.constant != nil, ok, s.lanes, got, s.expected)
			}
		}
	}
}

func (c *trial) referenceLanes() int {
	if c.crosses {
		return c.result.lanes
	}
	return 0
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

// variant returns the trial's function for mlirc. Now and then it makes the last operand a constant, or
// sends the result round a loop and through a call inside a struct.
func (c *trial) variant(random *rand.Rand, number int) string {
	changed, last := *c, c.operands[len(c.operands)-1]
	if lanes := c.draw(random); lanes != nil && (last.elem[0] == 'i' || last.isFloat() && last.bits <= 64) && random.IntN(3) == 0 {
		c.constant = lanes[len(lanes)-1]
		if random.IntN(2) == 0 {
			c.constant = slices.Repeat(c.constant[:1], last.count())
		}
		changed.code = regexp.MustCompile(fmt.Sprintf(`%%%c\b`, 'a'+len(lanes)-1)).ReplaceAllString(c.code, last.literal(c.constant))
	}
	return changed.function(number, pick(random, storeResult, storeResult, storeResult, throughLoopAndCall))
}

func (c *trial) function(number int, ending string) string {
	text, offset := fmt.Sprintf("define void @trial%d(ptr %%in, ptr %%out) {\nentry:\n", number), 0
	for i, t := range c.operands {
		text += fmt.Sprintf("%%%c.at = getelementptr i8, ptr %%in, i64 %d\n%%%[1]c = load %[3]v, ptr %%%[1]c.at, align 1\n", 'a'+i, offset, t)
		offset += t.bytes()
	}
	return text + strings.NewReplacer("R", c.result.String(), "N", fmt.Sprint(number)).Replace(c.code+"\n"+ending+c.helper)
}

const storeResult = "store R %r, ptr %out, align 1\nret void\n}\n"

const throughLoopAndCall = `br label %computed
computed:
br label %loop
loop:
%carried = phi R [%r, %computed], [%passed, %loop]
%again = phi i1 [true, %computed], [false, %loop]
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
