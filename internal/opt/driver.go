package opt

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// A Fault is a fault in mlirc: a panic, or a change that Worker.Check or Worker.Verify refused.
type Fault struct {
	Function, Pass string
	Err            error
	Stack          []byte // of a panic
}

func (f *Fault) Error() string {
	return fmt.Sprintf("in function %s, pass %s: %v", f.Function, f.Pass, f.Err)
}

func (f *Fault) Unwrap() error { return f.Err }

// Run parses and optimises the functions that m defines, on one goroutine for each worker, and hands
// those that the program needs to Finish, in no fixed order. It goes on past a function that fails,
// and returns the errors joined in the order of the text.
func Run(ctx context.Context, m *ir.Module, options Options, workers []Worker) error {
	passes, err := passesNamed(options.Passes)
	if err != nil {
		return err
	}
	o := &optimiser{Options: options, worker: workers[0], proving: workers[0].Check != nil}
	var f ir.Func
	var problems []error
	for _, s := range m.Order {
		if info := m.Symbol(s); info.Kind == ir.Function && info.Is(ir.Defined) && info.Linkage != ir.AvailableExternally {
			problems = append(problems, o.guard(info, func() error {
				if err := o.worker.Parse(s, &f); err != nil {
					return err
				}
				o.begin(&f)
				o.run(passes)
				o.pass = "backend"
				return o.worker.Finish(&f)
			}))
		}
	}
	return errors.Join(append(problems, ctx.Err())...)
}

// guard runs work on one function, and turns a panic into an error.
func (o *optimiser) guard(function *ir.SymbolInfo, work func() error) (err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *diag.Error:
			err = problem
		case rejection:
			err = &Fault{Function: function.Name, Pass: o.pass, Err: problem.err}
		default:
			err = &Fault{function.Name, o.pass, fmt.Errorf("%v", problem), debug.Stack()}
		}
	}()
	o.pass = "parse"
	return work()
}
