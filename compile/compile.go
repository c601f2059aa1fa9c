// Package compile is mlirc as a library: LLVM-dialect MLIR in, x86-64 ELF out.
//
// It joins the stages, so it imports them all, and none of them imports it. This file is the whole
// pipeline: scan each module, take its functions through the passes and the backend on parallel
// workers, gather them into an object, and link.
package compile

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	goruntime "runtime"
	"runtime/debug"
	"time"

	"mlirc/elf"
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/obj"
	"mlirc/internal/opt"
	"mlirc/lower"
	"mlirc/mlir"
	"mlirc/runtime"
)

// A Result is an output, and whatever else the options asked for.
type Result struct {
	Bytes []byte // the contents of the output file

	// With Options.Validate: how many functions were compiled, all of which passed.
	Validated int

	Trace   []byte
	HTML    []byte
	Remarks []Diagnostic
	Timings []Timing // the slowest first
}

// A Timing is the time that all workers together spent in one pass or stage.
type Timing struct {
	Pass  string
	Spent time.Duration
}

// Compile compiles and links its inputs. It is safe for concurrent use, and never panics or exits.
//
// The error is Diagnostics for bad input, an *OptionError, a *Fault, or ctx's error. With Diagnostics
// or a *Fault there is still a Result, which has no Bytes but holds the Trace and HTML so far.
func Compile(ctx context.Context, options Options, inputs ...Input) (*Result, error) {
	c, err := newCompilation(ctx, options, inputs)
	if err != nil {
		return nil, err
	}
	err = c.run(inputs)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		c.result.Bytes = nil
	}
	return &c.result, err
}

// A compilation is one call of Compile.
type compilation struct {
	Options
	ctx      context.Context
	features cpu.Features
	entry    runtime.Entry

	stage   string    // what is running, outside the workers
	current *source   // the input in hand
	sources []*source // every input that is open

	stageStart time.Time
	clock      clock
	functions  []string // the names that Inspect.Function may be
	result     Result
}

func newCompilation(ctx context.Context, options Options, inputs []Input) (*compilation, error) {
	c := &compilation{Options: options, ctx: ctx, current: &source{}}
	c.Workers = cmp.Or(c.Workers, goruntime.GOMAXPROCS(0))
	c.Validate = c.Validate || c.ProofDir != ""
	var badCPU, badEntry error
	c.features, badCPU = featuresOf(c.March)
	c.entry, badEntry = c.Link.entry()
	return c, cmp.Or(options.check(inputs), badCPU, badEntry)
}

func (c *compilation) run(inputs []Input) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true)) // a mapped file may shrink
	defer c.finish(&err)
	if c.ProofDir != "" {
		if err := os.MkdirAll(c.ProofDir, 0o777); err != nil {
			return fileError(c.ProofDir, err)
		}
	}
	var problems Diagnostics
	linked := make([]elf.Input, len(inputs))
	for i, input := range inputs {
		linked[i], err = c.prepare(input)
		if found, isBadInput := err.(Diagnostics); isBadInput {
			problems = append(problems, found...)
		} else if err != nil {
			return err
		}
	}
	if problems != nil {
		return problems
	}
	if err := c.checkInspected(); err != nil || !c.Kind.isLinked() {
		return err
	}
	return c.link(linked)
}

// prepare makes an input ready for the linker. If nothing is to be linked, it sets the result.
func (c *compilation) prepare(input Input) (linked elf.Input, err error) {
	if input.library != "" {
		return elf.Input{Library: input.library}, nil
	}
	c.begin("read")
	s, err := input.open()
	if err != nil {
		return linked, fileError(input.name, err)
	}
	c.current, c.sources = s, append(c.sources, s)
	if s.isBinary() {
		if !input.isFile || !c.Kind.isLinked() {
			return linked, fileError(s.name, fmt.Errorf("this is compiled code, where MLIR text is needed"))
		}
		return elf.Input{Path: s.name}, nil
	}
	if linked.Object, err = c.module(s); err != nil {
		return linked, s.explain(err)
	}
	return linked, nil
}

// bytesPerWorker is the least text that repays the cost of starting a worker.
const bytesPerWorker = 48 << 10

// module compiles one text.
func (c *compilation) module(s *source) (*obj.Object, error) {
	c.begin("scan")
	workerCount := min(c.Workers, 1+len(s.text)/bytesPerWorker)
	reader, err := mlir.Scan(s.name, s.text, mlir.Options{
		Aliasing: c.optimises() || c.Kind == MLIR, Debug: c.Debug, Features: c.features, Workers: workerCount,
	})
	if err != nil {
		return nil, err
	}
	m := reader.Module()
	c.exposeEntry(m)

	c.begin(functionStages)
	u := c.newUnit(s, reader, workerCount)
	passes := opt.Options{Optimise: c.Level == O2, Debug: c.Debug, Passes: c.Inspect.Passes, Size: reader.BodySize}
	err = opt.Run(c.ctx, m, passes, u.hooks())
	if err := cmp.Or(err, u.report()); err != nil {
		return nil, err
	}

	c.begin("object")
	if c.Kind.isLinked() {
		return u.withDebugInfo(lower.SplitObject(m, u.codes, c.backendOptions()))
	}
	var output bytes.Buffer
	err = u.write(&output)
	c.result.Bytes = output.Bytes()
	return nil, err
}

func (c *compilation) link(inputs []elf.Input) (err error) {
	c.begin("link")
	c.current = &source{}
	library := runtime.Library{Freestanding: c.Kind == Freestanding, Entry: c.entry, Compile: c.runtimeModule}
	c.result.Bytes, err = elf.Link(c.ctx, inputs, elf.Options{
		Kind: c.linkKind(), LibraryDirs: c.Link.LibraryDirs, RunPaths: c.Link.RunPaths,
		SOName: c.Link.SOName, ExportAll: c.Link.ExportAll, Runtime: library.Supply,
	})
	if err != nil {
		return c.current.explain(err)
	}
	return nil
}

// runtimeModule compiles a piece of mlirc's runtime, which comes optimised already.
func (c *compilation) runtimeModule(name string, text []byte) (*obj.Object, error) {
	s := &source{name: name, text: text}
	support := compilation{Options: Options{Kind: c.Kind, Level: O0, Workers: c.Workers}, ctx: c.ctx}
	object, err := support.module(s)
	if err != nil {
		return nil, &Fault{File: name, Pass: "runtime", Message: s.explain(err).Error()}
	}
	return object, nil
}

// finish, when deferred, turns a panic into a Fault and closes the inputs.
func (c *compilation) finish(err *error) {
	if problem := recover(); problem != nil {
		*err = &Fault{File: c.current.name, Pass: c.stage, Message: fmt.Sprint(problem), Stack: string(debug.Stack())}
	}
	c.begin("")
	c.result.Timings = c.clock.timings()
	for _, s := range c.sources {
		if problem := s.close(); problem != nil {
			*err = fileError(s.name, problem)
		}
	}
}

func (c *compilation) optimises() bool { return c.Level == O2 || c.Inspect.Passes != nil }

func (c *compilation) backendOptions() lower.Options {
	return lower.Options{
		Optimise: c.Level == O2, Shared: c.Kind == SharedLibrary || c.PIC && !c.Kind.isLinked(), Validate: c.Validate,
		Listing: c.Debug || c.Kind == Assembly || c.Inspect.HTML,
	}
}

// exposeEntry lets the start-up code call an entry point that its module keeps to itself.
func (c *compilation) exposeEntry(m *ir.Module) {
	if s := m.Lookup([]byte(c.entry.Name)); c.entry.Name != "" && s != 0 && m.Symbol(s).Linkage.IsDiscardable() {
		m.Symbol(s).Linkage = ir.External
	}
}
