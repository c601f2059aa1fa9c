package validate_test

// Planted faults. Every step that the optimiser takes on its text tests is damaged in seeded ways.
// A fault in After is a pass that wrote the wrong thing. One in Before, or the same one on both
// sides, is a pass that misread its input, and leaves evidence that matches what it wrote. Whenever
// the interpreter shows that the damaged After does not refine the damaged Before, Check must reject.

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/opt"
	"mlirc/internal/proof"
	"mlirc/internal/testenv"
	"mlirc/internal/validate"
	"mlirc/internal/verify"
	"mlirc/mlir"
)

// A specimen is a step that the optimiser took, with the module's functions as they were written.
type specimen struct {
	proof.Step
	bodies   map[ir.Symbol]*ir.Func
	observed map[*ir.Func][]behaviour // by input
}

func cloneFunc(f *ir.Func) *ir.Func {
	clone := new(ir.Func)
	clone.CopyFrom(f)
	return clone
}

// takeSteps runs passes on a module and returns their steps, each of which must be valid.
func takeSteps(t *testing.T, name, text string, passes ...string) (all []specimen) {
	m, funcs, err := mlir.ParseAll(name, []byte(text))
	require.NoError(t, err)
	bodies := map[ir.Symbol]*ir.Func{}
	for _, f := range funcs {
		bodies[f.Symbol] = f
	}
	require.NoError(t, opt.Run(context.Background(), m, opt.Options{Optimise: true, Passes: passes}, []opt.Worker{{
		Parse:  func(s ir.Symbol, f *ir.Func) error { f.CopyFrom(bodies[s]); return nil },
		Finish: func(*ir.Func) error { return nil },
		Check: func(step *proof.Step) error {
			kept := proof.Step{Pass: step.Pass, Method: step.Method, Before: cloneFunc(step.Before), After: cloneFunc(step.After), Facts: slices.Clone(step.Facts)}
			for _, callee := range step.Callees {
				kept.Callees = append(kept.Callees, cloneFunc(callee))
			}
			all = append(all, specimen{Step: kept, bodies: bodies})
			return validate.Check(step)
		},
	}}))
	return all
}

func TestPlantedFaultsAreRejected(t *testing.T) {
	files, err := filepath.Glob("../opt/testdata/*/*.mlir")
	require.NoError(t, err)
	attempts, wanted := 40, 1000
	if testenv.Full() {
		attempts, wanted = 160, 4000
	}
	caught, total := map[string]int{}, 0
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		input, _, _ := strings.Cut(string(text), "// ----- after")
		header, _, _ := strings.Cut(input, "\n")
		var passes []string
		if list, found := strings.CutPrefix(header, "// passes: "); found {
			passes = strings.Split(list, ",")
		}
		t.Run(strings.TrimPrefix(file, "../opt/testdata/"), func(t *testing.T) {
			for i, s := range takeSteps(t, file, input, passes...) {
				// Every function is renumbered twice, which would take most of the time and of the count.
				if s.Method == proof.Renumber && i > 0 {
					continue
				}
				n := s.plantFaults(t, rand.New(rand.NewPCG(uint64(i), 1)), attempts)
				total, caught[s.Pass] = total+n, caught[s.Pass]+n
			}
		})
	}
	t.Log(total, "faults rejected:", caught)
	assert.GreaterOrEqual(t, total, wanted)
	for pass, n := range caught {
		assert.Positive(t, n, "faults in %s", pass)
	}
}

// plantFaults returns how many of its attempts changed behaviour.
func (s *specimen) plantFaults(t *testing.T, random *rand.Rand, attempts int) (caught int) {
	promises := makesPromises(s.Before)
	if seed, differs := s.differs(&s.Step, promises); differs {
		// Only a promise that the interpreter's inputs break can excuse this.
		assert.True(t, promises, "%s changes %s for input %d", s.Pass, s.Before.Info().Name, seed)
		return 0
	}
	for range attempts {
		step := s.Step
		step.Before, step.After = cloneFunc(s.Before), cloneFunc(s.After)
		sides := [][]*ir.Func{{step.After}, {step.After}, {step.Before}, {step.Before, step.After}, {step.Before, step.After}}[random.IntN(5)]
		if promises {
			sides = []*ir.Func{step.After}
		}
		if sides[0] != step.Before {
			step.Before = s.Before
		}
		fault := plant(sides, random)
		if fault == "" || verify.Func(step.Before) != nil || verify.Func(step.After) != nil {
			continue
		}
		if random.IntN(4) == 0 {
			step.Facts = bendEvidence(step.Facts, step.After, random)
		}
		if seed, differs := s.differs(&step, promises); differs {
			caught++
			if validate.Check(&step) == nil {
				var text strings.Builder
				require.NoError(t, mlir.Print(&text, step.Before.Module, []*ir.Func{step.Before}))
				require.NoError(t, mlir.Print(&text, step.After.Module, []*ir.Func{step.After}))
				t.Errorf("%s (%s) is accepted with %s, though input %d shows the fault:\n%s", s.Pass, s.Method, fault, seed, &text)
			}
		}
	}
	return caught
}

// differs looks for an input on which the step's Before is defined and its After does something else.
func (s *specimen) differs(step *proof.Step, apart bool) (seed uint64, differs bool) {
	const inputs, steps = 10, 2500
	if s.observed == nil {
		s.observed = map[*ir.Func][]behaviour{}
	}
	for seed := range uint64(inputs) {
		if int(seed) == len(s.observed[step.Before]) {
			s.observed[step.Before] = append(s.observed[step.Before], observe(step.Before, s.bodies, seed, apart, steps))
		}
		before := s.observed[step.Before][seed]
		if before.ending != returned && before.ending != unwound || before.guessed {
			continue
		}
		if after := observe(step.After, s.bodies, seed, apart, 4*before.steps+500); after.ending != unsupported && !before.refinedBy(after) {
			return seed, true
		}
	}
	return 0, false
}

// makesPromises reports whether f has annotations that the interpreter does not enforce.
func makesPromises(f *ir.Func) bool {
	return slices.ContainsFunc(f.Signature().Params, func(p ir.Param) bool { return p.Attrs&(ir.NoAlias|ir.ByVal) != 0 }) ||
		slices.ContainsFunc(f.Insts, func(in ir.Inst) bool {
			return in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && in.Aux != 0 || (in.Op.IsPure() || in.Op == ir.OpIntrinsic) && in.Flags&ir.FastMath != 0
		})
}

// plant makes the same change, by id, to each side, and describes it. It returns "" if it cannot.
func plant(sides []*ir.Func, random *rand.Rand) (fault string) {
	first := sides[0]
	var placed, values []ir.Value
	for v := range ir.Value(len(first.Insts)) {
		if op := first.Op(v); op >= ir.OpConst && !slices.ContainsFunc(sides, func(f *ir.Func) bool { return int(v) >= len(f.Insts) || f.Op(v) != op }) {
			if values = append(values, v); op > ir.OpParam {
				placed = append(placed, v)
			}
		}
	}
	if len(placed) == 0 {
		return ""
	}
	v, seed := placed[random.IntN(len(placed))], random.Uint64()
	for _, f := range sides {
		if fault = damage(f, v, values, rand.New(rand.NewPCG(seed, 0))); fault == "" {
			return ""
		}
	}
	return fmt.Sprintf("%s at %%v%d on %d sides", fault, v, len(sides))
}

func damage(f *ir.Func, v ir.Value, values []ir.Value, random *rand.Rand) string {
	in, edges := f.Inst(v), f.Succs(f.BlockOf(v))
	operands := f.Args(v)
	if in.Op.IsTerminator() && len(edges) > 0 && (len(operands) == 0 || random.IntN(2) == 0) {
		operands = f.List(edges[random.IntN(len(edges))].Args)
	}
	switch choice := random.IntN(10); {
	case choice < 5 && len(operands) > 0:
		operand := &operands[random.IntN(len(operands))]
		others := slices.DeleteFunc(slices.Clone(values), func(w ir.Value) bool { return w == *operand || f.Type(w) != f.Type(*operand) })
		if len(others) == 0 {
			return ""
		}
		*operand = others[random.IntN(len(others))]
		return "another operand"
	case choice == 5 && len(operands) > 1:
		operands[len(operands)-1], operands[len(operands)-2] = operands[len(operands)-2], operands[len(operands)-1]
		return "swapped operands"
	case in.Op == ir.OpBranch, in.Op == ir.OpSwitch && len(edges) > 1:
		x, y := &edges[0], &edges[1+random.IntN(len(edges)-1)]
		x.To, y.To, x.Args, y.Args = y.To, x.To, y.Args, x.Args
		return "swapped edges"
	case in.Op.IsTerminator():
		return ""
	case in.Op == ir.OpICmp, in.Op == ir.OpFCmp:
		in.Mode ^= []uint8{1, 6, 7}[random.IntN(3)]
		return "another predicate"
	case choice < 8 && in.Op >= ir.OpAdd && in.Op <= ir.OpUMax:
		in.Op, in.Flags = ir.OpAdd+ir.Op(random.IntN(int(ir.OpUMax-ir.OpAdd+1))), 0
		return "another operation"
	case in.Op >= ir.OpAdd && in.Op <= ir.OpMul, in.Op == ir.OpShl:
		in.Flags ^= ir.NSW << random.IntN(2)
		return "other flags"
	case in.Op >= ir.OpFAdd && in.Op <= ir.OpFDiv:
		in.Op = ir.OpFAdd + ir.Op(random.IntN(4))
		return "another operation"
	case in.Op == ir.OpZExt, in.Op == ir.OpSExt:
		in.Op, in.Flags = ir.OpZExt+ir.OpSExt-in.Op, 0
		return "the other extension"
	case choice < 8 && in.Type == ir.Void:
		f.Remove(v)
		return "a missing instruction"
	case choice == 6 && in.Op == ir.OpLoad:
		in.Flags ^= ir.Volatile
		return "a volatile load"
	}
	next := values[random.IntN(len(values))]
	if f.Op(next) <= ir.OpParam || next == v {
		return ""
	}
	f.MoveBefore(v, next)
	return "a moved instruction"
}

// bendEvidence returns the facts with one of them dropped or made to name another value.
func bendEvidence(facts []proof.Fact, f *ir.Func, random *rand.Rand) []proof.Fact {
	if facts = slices.Clone(facts); len(facts) == 0 {
		return facts
	}
	i := random.IntN(len(facts))
	values := slices.Clone(facts[i].Values)
	if len(values) == 0 || random.IntN(3) == 0 {
		return slices.Delete(facts, i, i+1)
	}
	values[random.IntN(len(values))] = ir.Value(random.IntN(len(f.Insts)))
	facts[i].Values = values
	return facts
}
