package lower

import (
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/legalise"
	"mlirc/internal/obj"
	"mlirc/internal/regalloc"
	"mlirc/internal/validate/allocation"
)

// A Worker compiles one function at a time, reusing its storage.
type Worker struct {
	options    Options
	stage      string
	legaliser  legalise.Legaliser
	runs       []caseRun
	tables     [][]uint32 // for each jump table, the edge that each entry takes
	useCounts  []uint32
	firstUser  []ir.Value
	layout     layout
	shrinkWrap shrinkWrap
	selector   selector
	allocator  regalloc.Allocator
	checker    allocation.Checker
	emitter    emitter
}

// NewWorker returns a worker that compiles with the given options.
func NewWorker(options Options) *Worker { return &Worker{options: options} }

// Stage names what the worker was last doing, for the report of a fault.
func (w *Worker) Stage() string { return w.stage }

// Compile turns f, which it destroys, into machine code.
func (w *Worker) Compile(f *ir.Func) (code *obj.Code, err error) {
	defer diag.Catch(&err)
	w.stage = "legalise"
	w.legaliser.Run(f)
	w.stage = "select"
	w.prepare(f)
	if w.options.Optimise {
		w.shrinkWrap.separateReturns(f, &w.layout.graph)
		w.layout.compute(f)
		w.delaySteps(f)
	} else {
		w.layout.computeQuickly(f)
	}
	w.selector.run(w, f)
	if w.options.Optimise {
		w.shrinkWrap.choose(&w.selector)
	}
	w.stage = "allocate"
	allocated := w.allocator.Run(&w.selector.code, regalloc.Options{Quick: !w.options.Optimise, KeepOrigins: w.options.Validate})
	if w.options.Validate {
		if err := w.checker.Check(&w.selector.code, allocated); err != nil {
			return nil, err
		}
		allocated.DropMarkers()
	}
	w.stage = "encode"
	return w.emitter.run(&w.selector, allocated), nil
}
