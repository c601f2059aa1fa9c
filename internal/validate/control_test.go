package validate_test

// Faults that random damage does not make: wrong conclusions, left with evidence that agrees with them.

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/validate"
)

// findOp returns the first instruction of f that is an op.
func findOp(t *testing.T, f *ir.Func, op ir.Op) ir.Value {
	v := slices.IndexFunc(f.Insts, func(in ir.Inst) bool { return in.Op == op })
	require.Positive(t, v, "there is a %v", op)
	return ir.Value(v)
}

func stepOf(t *testing.T, steps []specimen, method proof.Method, function string) *specimen {
	i := slices.IndexFunc(steps, func(s specimen) bool { return s.Method == method && s.After.Info().Name == function })
	require.GreaterOrEqual(t, i, 0, "there is a step of %s on %s", method, function)
	return &steps[i]
}

func TestLoadBeforeStoreInOneBlockLoopIsNotUndef(t *testing.T) {
	const text = `llvm.func @f(%out: !llvm.ptr, %n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.br ^loop(%n : i32)
^loop(%i: i32):
  %previous = llvm.load %slot : !llvm.ptr -> i32
  llvm.store %i, %slot : i32, !llvm.ptr
  %next = llvm.lshr %i, %one : i32
  %more = llvm.icmp "ugt" %next, %one : i32
  llvm.cond_br %more, ^loop(%next : i32), ^exit
^exit:
  llvm.store %previous, %out : i32, !llvm.ptr
  llvm.return
}`
	s := stepOf(t, takeSteps(t, "loop", text, "promote"), proof.Slots, "f")
	undef := s.After.Undef(ir.I32)
	s.After.Inst(findOp(t, s.After, ir.OpStore)).Args[1] = undef
	s.Facts = []proof.Fact{{Claim: proof.Loaded, Values: []ir.Value{findOp(t, s.Before, ir.OpLoad), undef}}}
	_, differs := s.differs(&s.Step, false)
	assert.True(t, differs)
	assert.ErrorContains(t, validate.Check(&s.Step), "the slot holds")
}

func TestWrongConclusionsAreRejected(t *testing.T) {
	movesCall := func(s *proof.Step) *ir.Inst {
		return s.After.Inst(findOp(t, s.Before, ir.OpInvoke))
	}
	promiseOfArgument := func(i int, attrs ir.ParamAttrs) func(*proof.Step) {
		return func(s *proof.Step) {
			signature := *s.After.Module.Signature(ir.Sig(movesCall(s).Aux))
			signature.Params = slices.Clone(signature.Params)
			signature.Params[i].Attrs |= attrs
			movesCall(s).Aux = uint32(s.After.Module.InternSignature(&signature))
		}
	}
	for _, c := range []struct {
		name, file, function string
		method               proof.Method
		damage               func(*proof.Step)
		assertion            string
	}{
		{"a callee that writes is said not to", "calls/annotate", "caller", proof.Calls,
			func(s *proof.Step) { movesCall(s).Mode |= uint8(ir.NoArgWrites) }, "it does what"},
		{"a stored pointer is said not to escape", "calls/annotate", "caller", proof.Calls, promiseOfArgument(2, ir.NoCapture), "it does what"},
		{"a written argument is said to be only read", "calls/annotate", "caller", proof.Calls, promiseOfArgument(0, ir.ReadOnly), "it does what"},
		{"the callees' bodies are not shown", "calls/annotate", "caller", proof.Calls, func(s *proof.Step) { s.Callees = nil }, "it"},
		{"a tail call beside a slot", "calls/tail", "marked", proof.Calls, func(s *proof.Step) {
			for _, f := range []*ir.Func{s.Before, s.After} {
				build := f.BuildAtEnd(ir.Entry, 0)
				build.Slot(4, 4)
			}
		}, "nothing in its frame"},
		{"a byval argument is not copied", "calls/inline", "byval_and_slots", proof.Inline,
			func(s *proof.Step) { s.After.Remove(findOp(t, s.After, ir.OpMemcpy)) }, "byval"},
		{"the stack is not restored", "calls/inline", "dynamic_slot", proof.Inline,
			func(s *proof.Step) { s.After.Remove(findOp(t, s.After, ir.OpStackRestore)) }, "epilogue"},
		{"an inner pad lacks the outer clauses", "calls/invoke", "catches", proof.Inline, func(s *proof.Step) {
			for v := len(s.Before.Insts); v < len(s.After.Insts); v++ {
				if in := &s.After.Insts[v]; in.Op == ir.OpLandingPad {
					in.Aux = s.After.Module.InternClauses(ir.Clauses{Cleanup: true})
				}
			}
		}, "it does what"},
		{"a slot is promoted across setjmp", "slots/promote", "written_before_setjmp_stays", proof.Slots, func(s *proof.Step) {
			s.Before.MoveBefore(findOp(t, s.Before, ir.OpCall), findOp(t, s.Before, ir.OpReturn))
			s.After.MoveBefore(findOp(t, s.After, ir.OpCall), findOp(t, s.After, ir.OpReturn))
		}, "returns twice"},
		{"two pieces overlap", "slots/split", "lanes", proof.Bytes,
			func(s *proof.Step) { s.Facts[1].Numbers = []int64{2} }, "no other piece"},
		{"an unswitched condition is not frozen", "control/unswitch", "invariant_condition", proof.Paths, func(s *proof.Step) {
			freeze := findOp(t, s.After, ir.OpFreeze)
			s.After.Replace(freeze, s.After.Inst(freeze).Args[0])
			s.After.Settle()
		}, "frozen"},
		{"a new block spins", "control/unswitch", "invariant_condition", proof.Paths, func(s *proof.Step) {
			guard := s.After.Succs(ir.Entry)[0].To
			s.After.SetSuccs(guard, ir.Edge{To: guard})
		}, "moves on"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text, err := os.ReadFile("../opt/testdata/" + c.file + ".mlir")
			require.NoError(t, err)
			input, _, _ := strings.Cut(string(text), "// ----- after")
			header, _, _ := strings.Cut(strings.TrimPrefix(input, "// passes: "), "\n")
			s := stepOf(t, takeSteps(t, c.file, input, strings.Split(header, ",")...), c.method, c.function)
			c.damage(&s.Step)
			assert.ErrorContains(t, validate.Check(&s.Step), c.assertion)
		})
	}
}
