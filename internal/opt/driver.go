package opt

// The driver. A function that may be inlined is kept: it is parsed and prepared, simplified once its
// callees have been, and finished only if something that is finished still names it. At -O2 every
// function is kept. At -O0 only those marked always_inline are, and the rest stream through.

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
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

type driver struct {
	*program
	ctx        context.Context
	optimisers []*optimiser
	pipeline   pipeline

	lock       sync.Mutex
	wake       sync.Cond
	toSimplify []*function
	toFinish   []*function
	busy       int
}

// Run parses and optimises the functions that m defines, on one goroutine for each worker, and hands
// those that the program needs to Finish, in no fixed order. It goes on past a function that fails,
// and returns the errors joined in the order of the text.
func Run(ctx context.Context, m *ir.Module, options Options, workers []Worker) error {
	chosen, err := choosePipeline(options)
	if err != nil {
		return err
	}
	d := &driver{program: newProgram(m), ctx: ctx, pipeline: chosen}
	d.wake.L = &d.lock
	for _, worker := range workers {
		d.optimisers = append(d.optimisers, newOptimiser(d.program, options, worker))
	}
	d.markRoots()
	var kept, streamed, roots []*function
	for _, fn := range d.functions {
		if options.Optimise || fn.info.Is(ir.AlwaysInline) {
			kept = append(kept, fn)
			if fn.needed || !options.Optimise {
				roots = append(roots, fn)
			}
		} else if fn.info.Linkage != ir.AvailableExternally {
			streamed = append(streamed, fn)
		}
	}
	d.each(kept, d.prepare)
	if options.Optimise && options.Passes == nil {
		d.markReadOnlyGlobals()
	}
	for _, fn := range d.orderBottomUp(roots) {
		if fn.waiting == 0 {
			d.toSimplify = append(d.toSimplify, fn)
		}
	}
	d.drain()
	d.each(streamed, d.stream)
	d.drain()
	problems := []error{ctx.Err()}
	for _, fn := range d.functions {
		if fn.err != nil {
			problems = append(problems, fn.err)
		}
	}
	return errors.Join(problems...)
}

// onEveryWorker runs work once for each worker, at the same time.
func (d *driver) onEveryWorker(work func(*optimiser)) {
	var group sync.WaitGroup
	for _, o := range d.optimisers[1:] {
		group.Go(func() { work(o) })
	}
	work(d.optimisers[0])
	group.Wait()
}

// each shares functions that do not depend on each other among the workers.
func (d *driver) each(functions []*function, work func(*optimiser) error) {
	if len(functions) == 0 {
		return
	}
	if size := d.optimisers[0].Size; size != nil && len(d.optimisers) > 1 {
		functions = largestFirst(functions, size)
	}
	var taken atomic.Int64
	d.onEveryWorker(func(o *optimiser) {
		for i := taken.Add(1) - 1; i < int64(len(functions)); i = taken.Add(1) - 1 {
			d.guard(o, functions[i], work)
		}
	})
}

// largestFirst sorts functions by size to within a factor of two. Those of about one size stay in
// the order of the text, which is also their order in memory.
func largestFirst(functions []*function, size func(ir.Symbol) int) []*function {
	var classes [bits.UintSize + 1][]*function
	for _, fn := range functions {
		class := &classes[bits.LeadingZeros(uint(size(fn.symbol)))]
		*class = storage.Push(*class, fn)
	}
	return slices.Concat(classes[:]...)
}

// drain works until nothing is ready to be simplified or finished.
func (d *driver) drain() {
	if len(d.toSimplify)+len(d.toFinish) == 0 {
		return
	}
	d.onEveryWorker(func(o *optimiser) {
		d.lock.Lock()
		defer d.lock.Unlock()
		for d.busy > 0 || len(d.toSimplify)+len(d.toFinish) > 0 {
			queue, work := &d.toSimplify, d.simplify
			if len(*queue) == 0 {
				queue, work = &d.toFinish, d.finishKept
			}
			if len(*queue) == 0 {
				d.wake.Wait()
				continue
			}
			fn := (*queue)[0]
			*queue = (*queue)[1:]
			d.busy++
			d.lock.Unlock()
			d.guard(o, fn, work)
			d.lock.Lock()
			if !fn.simplified {
				fn.body = nil
				d.release(fn)
			}
			d.busy--
		}
		d.wake.Broadcast()
	})
}

// guard runs work on one function, and records an error or a panic.
func (d *driver) guard(o *optimiser, fn *function, work func(*optimiser) error) {
	if d.ctx.Err() != nil {
		return
	}
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case *diag.Error:
			fn.err = problem
		case rejection:
			fn.err = &Fault{Function: fn.info.Name, Pass: o.pass, Err: problem.err}
		default:
			fn.err = &Fault{fn.info.Name, o.pass, fmt.Errorf("%v", problem), debug.Stack()}
		}
	}()
	o.current = fn
	fn.err = work(o)
}

func (d *driver) parse(o *optimiser) error {
	o.pass = "parse"
	if err := o.worker.Parse(o.current.symbol, &o.work); err != nil {
		return err
	}
	o.begin(&o.work)
	d.pipeline.prepare(o)
	return nil
}

func (d *driver) prepare(o *optimiser) error {
	if err := d.parse(o); err != nil {
		return err
	}
	o.current.references = slices.Clone(o.findReferences())
	o.current.profile = o.measure()
	o.keep()
	return nil
}

func (d *driver) stream(o *optimiser) error {
	if err := d.parse(o); err != nil {
		return err
	}
	o.streaming = true
	d.pipeline.simplify(o)
	return d.finish(o)
}

func (d *driver) simplify(o *optimiser) error {
	fn := o.current
	o.resume()
	for _, ref := range fn.references {
		if ref.to.rank != 0 && ref.to.rank < fn.rank {
			o.see(ref.to)
		}
	}
	d.pipeline.simplify(o)
	// Only a caller, or a later finish, needs the body.
	if len(fn.waiters) > 0 || !o.Optimise || !fn.isRoot {
		o.keep()
		fn.profile, fn.summary = o.measure(), o.summarise()
		for _, ref := range o.findReferences() {
			if o.visible(ref.to) {
				fn.sees = append(fn.sees, ref.to)
			}
		}
	} else {
		fn.body = nil
	}
	d.lock.Lock()
	d.release(fn)
	needed := fn.needed
	d.lock.Unlock()
	switch {
	case !needed:
		return nil
	case o.f == fn.body:
		return d.finishKept(o)
	}
	return d.finish(o)
}

// release lets the functions that wait for fn go on. The caller holds the lock.
func (d *driver) release(fn *function) {
	fn.simplified = true
	for _, waiter := range fn.waiters {
		if waiter.waiting--; waiter.waiting == 0 {
			d.toSimplify = append(d.toSimplify, waiter)
			d.wake.Signal()
		}
	}
}

func (d *driver) finishKept(o *optimiser) error {
	o.resume()
	return d.finish(o)
}

// finish completes the current function, and marks the kept functions that it names as needed.
func (d *driver) finish(o *optimiser) error {
	d.pipeline.finish(o)
	if o.namesKeptFunction() {
		references := o.findReferences()
		d.lock.Lock()
		for _, ref := range references {
			if fn := ref.to; !fn.needed && fn.info.Linkage != ir.AvailableExternally {
				if fn.needed = true; fn.simplified && fn.body != nil {
					d.toFinish = append(d.toFinish, fn)
					d.wake.Signal()
				}
			}
		}
		d.lock.Unlock()
	}
	o.shed()
	o.pass = "backend"
	return o.worker.Finish(o.f)
}

// namesKeptFunction is a quick test, which counts constants that are no longer used too.
func (o *optimiser) namesKeptFunction() bool {
	for i := range o.f.Insts {
		if in := &o.f.Insts[i]; in.Op == ir.OpSymbol {
			if fn := o.program.definition(ir.Symbol(in.Aux)); fn != nil && fn.rank != 0 {
				return true
			}
		}
	}
	return false
}
