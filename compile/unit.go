package compile

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"mlirc/elf"
	"mlirc/internal/diag"
	"mlirc/internal/dwarf"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
	"mlirc/internal/opt"
	"mlirc/internal/verify"
	"mlirc/lower"
	"mlirc/mlir"
	"mlirc/x64"
)

// A unit is one module while its functions are compiled. Its slices are indexed by symbol, and
// only the worker that holds a function touches that function's entries.
type unit struct {
	*compilation
	source  *source
	reader  *mlir.Reader
	workers []worker
	dwarf   *dwarf.Builder // only with debug information

	codes  []*obj.Code
	bodies []*ir.Func // only for MLIR output
	notes  []notes    // only if something is inspected or proofs are written
}

// A worker is what one goroutine reuses from function to function.
type worker struct {
	*unit
	parser  *mlir.Parser
	backend *lower.Worker
	spent   clock

	proofError error
}

func (c *compilation) newUnit(s *source, reader *mlir.Reader, workerCount int) *unit {
	symbols := reader.Module().SymbolCount()
	u := &unit{compilation: c, source: s, reader: reader, codes: make([]*obj.Code, symbols)}
	if c.Kind == MLIR {
		u.bodies = make([]*ir.Func, symbols)
	}
	if c.Inspect.watchesPasses() || c.Inspect.Remarks || c.ProofDir != "" {
		u.notes = make([]notes, symbols)
	}
	if c.Debug && c.Kind != MLIR {
		u.dwarf = dwarf.NewBuilder(reader.Module(), reader.DebugInfo(), c.Level == O2)
	}
	for range workerCount {
		u.workers = append(u.workers, worker{unit: u, parser: reader.NewParser(), backend: lower.NewWorker(c.backendOptions())})
	}
	return u
}

// hooks returns what the optimiser's driver calls on each of its goroutines.
func (u *unit) hooks() []opt.Worker {
	hooks := make([]opt.Worker, len(u.workers))
	for i := range hooks {
		w, h := &u.workers[i], &hooks[i]
		h.Parse, h.Finish = w.parse, w.finish
		if u.Validate || u.Inspect.HTML {
			h.Check = w.check
		}
		if u.Inspect.VerifyEach {
			h.Verify = verify.Func
		}
		if u.Inspect.watchesPasses() {
			h.Observe = w.observe
		}
		if u.Inspect.Remarks {
			h.Remark = w.remark
		}
		if u.Inspect.TimePasses {
			h.Time = w.spent.add
		}
	}
	return hooks
}

func (w *worker) parse(s ir.Symbol, f *ir.Func) error {
	debug.SetPanicOnFault(true) // a mapped file may shrink
	if w.Inspect.TimePasses {
		defer w.spent.since(parseStage, time.Now())
	}
	err := w.parser.Parse(s, f)
	if err == nil && w.dwarf != nil {
		err = w.dwarf.Prepare(f)
	}
	if err == nil && w.Inspect.watchesPasses() {
		w.observe(parseStage, f)
	}
	return err
}

func (w *worker) finish(f *ir.Func) (err error) {
	if w.Inspect.TimePasses {
		defer w.spent.since("backend", time.Now())
	}
	if w.Kind == MLIR {
		w.bodies[f.Symbol] = new(ir.Func)
		w.bodies[f.Symbol].CopyFrom(f)
		return nil
	}
	symbol, name := f.Symbol, f.Info().Name
	defer func() { // the driver cannot tell which of the backend's stages failed
		if problem := recover(); problem != nil {
			err = &opt.Fault{Function: name, Pass: w.backend.Stage(), Err: fmt.Errorf("%v", problem), Stack: debug.Stack()}
			w.backend = lower.NewWorker(w.backendOptions())
		} else if _, isRefusal := errors.AsType[*diag.Error](err); err != nil && !isRefusal {
			err = &opt.Fault{Function: name, Pass: w.backend.Stage(), Err: err}
		}
	}()
	if w.codes[symbol], err = w.backend.Compile(f); err == nil && w.Inspect.HTML {
		w.showMachineCode(w.codes[symbol])
	}
	if err == nil && w.dwarf != nil {
		if err = w.dwarf.Describe(f, w.codes[symbol]); w.Kind != Assembly {
			w.codes[symbol].Listing = nil
		}
	}
	return err
}

// withDebugInfo adds the debug sections, if they are wanted, to a new object.
func (u *unit) withDebugInfo(object *obj.Object, err error) (*obj.Object, error) {
	if err == nil && u.dwarf != nil {
		err = u.dwarf.AddTo(object)
	}
	return object, err
}

// write gives an output that needs no linking.
func (u *unit) write(output io.Writer) error {
	m := u.reader.Module()
	if u.Kind == MLIR {
		var bodies []*ir.Func
		for _, s := range m.Order {
			if u.bodies[s] != nil {
				bodies = append(bodies, u.bodies[s])
			}
		}
		return mlir.Print(output, m, bodies)
	}
	object, err := u.withDebugInfo(lower.Object(m, u.codes, u.backendOptions()))
	if err != nil {
		return err
	}
	if u.Kind == Assembly {
		return x64.Print(output, object, m, u.codes)
	}
	return elf.Write(output, object)
}
