// Package validate decides whether one step of the optimiser is right: whether the function after
// it refines the function before it, going by evidence that it does not trust. It imports
// internal/{ir,proof,storage}, and the definitions in internal/rules and internal/intrinsic. It
// imports no pass and none of their analyses.
//
// After refines Before if, wherever Before has no undefined behaviour, After has none and does only
// what Before might. Poison is LLVM's: operations pass it on, any value refines it, and it is
// undefined behaviour to branch on it, divide by it or use it as an address. Undef is what memory
// holds before it is written. A copy of undef is undef, any other operation reads it as some
// ordinary bits, and any value refines it.
package validate

import (
	"fmt"
	"runtime"
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// A Rejection says why a step is not proved.
type Rejection struct {
	Pass, Function string
	Place          string // a value or a block, named as in proof files
	Assertion      string // what should have held there
}

func (r *Rejection) Error() string {
	return fmt.Sprintf("cannot validate pass %s on function %s: at %s: %s", r.Pass, r.Function, r.Place, r.Assertion)
}

// A checker holds one step while its method examines it. A method rejects by calling one of the
// fail methods, which do not return. It need not check that the ids and lengths in a fact are in
// range: a run-time panic is a rejection too. It never changes Before or After.
type checker struct {
	*proof.Step
	after  graph // of After, which is well formed by the time that a method runs
	before graph // read it through beforeGraph

	position  []int32 // of each instruction of After in its block, from 1; 0 for a parameter
	hasBefore bool
}

var (
	methods  = map[proof.Method]func(*checker){}
	checkers = sync.Pool{New: func() any { return new(checker) }}
)

// register gives a method its checker. Call it as `var _ = register(...)`.
func register(method proof.Method, check func(*checker)) bool {
	methods[method] = check
	return true
}

// Check returns nil if the step's After refines its Before, and otherwise a *Rejection. Before must
// be well formed, as the After of a step that passed is. Several goroutines may call it at once.
func Check(step *proof.Step) (err error) {
	c := checkers.Get().(*checker)
	c.Step, c.hasBefore = step, false
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *Rejection:
			err = problem
		case runtime.Error:
			err = c.rejection("the evidence", "it names only what exists (%v)", problem)
		default:
			panic(problem)
		}
		c.Step = nil
		checkers.Put(c)
	}()
	check, known := methods[step.Method]
	if !known {
		c.fail("%q is a method of proof", step.Method)
	}
	if step.Before.Module != step.After.Module || step.Before.Symbol != step.After.Symbol {
		c.fail("both sides are the same function")
	}
	c.checkForm()
	check(c)
	return nil
}

// beforeGraph returns the graph of Before.
func (c *checker) beforeGraph() *graph {
	if !c.hasBefore {
		c.before.compute(c.Before)
		c.hasBefore = true
	}
	return &c.before
}

func (c *checker) rejection(place, assertion string, args ...any) *Rejection {
	return &Rejection{c.Pass, c.Before.Info().Name, place, fmt.Sprintf(assertion, args...)}
}

// fail rejects the step. The assertion is worded as what should have held.
func (c *checker) fail(assertion string, args ...any) {
	panic(c.rejection("the function", assertion, args...))
}

// failValue rejects the step at a value.
func (c *checker) failValue(v ir.Value, assertion string, args ...any) {
	panic(c.rejection(fmt.Sprintf("%%v%d", v), assertion, args...))
}

// failBlock rejects the step at a block.
func (c *checker) failBlock(b ir.Block, assertion string, args ...any) {
	panic(c.rejection(fmt.Sprintf("^bb%d", b), assertion, args...))
}

// sameConstant reports whether x of f and y of g are the same constant.
func sameConstant(f *ir.Func, x ir.Value, g *ir.Func, y ir.Value) bool {
	a, b := f.Inst(x), g.Inst(y)
	if a.Op == ir.OpBlob && b.Op == ir.OpBlob {
		return a.Type == b.Type && slices.Equal(f.Blob(x), g.Blob(y))
	}
	return a.Op.IsConstant() && *a == *b
}
