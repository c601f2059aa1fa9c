package compile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"mlirc/internal/cli"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/internal/proof"
	"mlirc/internal/prooffile"
	"mlirc/internal/validate"
	"mlirc/internal/view"
	"mlirc/mlir"
	"mlirc/x64"
)

const (
	parseStage = "parse"
	everyPass  = "all"

	// functionStages is the time when the workers run, and keep their own clocks.
	functionStages = "functions"
)

// notes are what was recorded of one function. They are put together in the order of the text, so
// that they do not depend on which worker finished first.
type notes struct {
	trace   []byte
	page    *view.Page
	remarks []diag.Error
	steps   int
}

func (o *InspectOptions) watchesPasses() bool { return o.HTML || o.PrintAfter != nil }

func (w *worker) observe(pass string, f *ir.Func) {
	name, asked := f.Info().Name, &w.Inspect
	prints := slices.Contains(asked.PrintAfter, pass) || slices.Contains(asked.PrintAfter, everyPass)
	if asked.Function != "" && name != asked.Function || !prints && !asked.HTML {
		return
	}
	var text strings.Builder
	mlir.PrintFunc(&text, f) // a Builder takes every write
	n := &w.notes[f.Symbol]
	if prints {
		n.trace = fmt.Appendf(n.trace, "// ----- %q after %s\n%s", name, pass, text.String())
	}
	if asked.HTML {
		n.page = cmp.Or(n.page, new(view.Page))
		n.page.AddIR(pass, text.String(), f)
	}
}

func (w *worker) remark(f *ir.Func, loc ir.Loc, text string) {
	for loc >= ir.InlinedLoc {
		loc = f.Inlined[loc-ir.InlinedLoc].Loc
	}
	n := &w.notes[f.Symbol]
	n.remarks = append(n.remarks, diag.Error{Loc: loc, Message: fmt.Sprintf("in %s: %s", f.Info().Name, text)})
}

// check receives each change. It writes a proof before checking it, so that a rejected one can be studied.
func (w *worker) check(step *proof.Step) error {
	symbol := step.After.Symbol
	if w.Inspect.HTML && step.Method == proof.Renumber && w.notes[symbol].page != nil {
		w.notes[symbol].page.Renumber(step.Before, step.After)
		w.observe(step.Pass, step.After)
	}
	if w.ProofDir != "" && w.proofError == nil {
		w.notes[symbol].steps++
		name := fmt.Sprintf("%d-%05d-%.60s-%04d-%s", len(w.sources), symbol, fileSafe(step.After.Info().Name), w.notes[symbol].steps, step.Pass)
		w.proofError = prooffile.Write(w.ProofDir, name, step)
	}
	if !w.Validate {
		return nil
	}
	return validate.Check(step)
}

func fileSafe(name string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, name)
}

// report adds what the workers recorded to the result. It fails if a proof could not be written.
func (u *unit) report() (proofError error) {
	for _, w := range u.workers {
		proofError = cmp.Or(proofError, w.proofError)
		for pass, spent := range w.spent.totals {
			u.clock.add(pass, spent)
		}
	}
	m := u.reader.Module()
	var remarks []diag.Error
	for _, s := range m.Order {
		if u.Validate && (u.codes[s] != nil || u.Kind == MLIR && u.bodies[s] != nil) {
			u.result.Validated++
		}
		if u.notes == nil {
			continue
		}
		n, info := &u.notes[s], m.Symbol(s)
		if u.Inspect.Function != "" && info.Kind == ir.Function && info.Is(ir.Defined) {
			u.functions = append(u.functions, strings.Clone(info.Name))
		}
		u.result.Trace = append(u.result.Trace, n.trace...)
		remarks = append(remarks, n.remarks...)
		if n.page != nil && u.result.HTML == nil {
			u.result.HTML = n.page.Render(info.Name)
		}
	}
	slices.SortStableFunc(remarks, byPlace)
	cursor := cursor{source: u.source}
	for _, remark := range slices.Compact(remarks) {
		d := cursor.diagnostic(remark)
		d.remark = true
		u.result.Remarks = append(u.result.Remarks, d)
	}
	return proofError
}

// checkInspected refuses to show nothing in place of the function that was asked for.
func (c *compilation) checkInspected() error {
	switch name := c.Inspect.Function; {
	case name == "" || !c.Inspect.watchesPasses():
	case !slices.Contains(c.functions, name):
		return optionErrorf("no input defines a function '%s'%s", name, cli.Suggest(name, c.functions))
	case c.Inspect.HTML && c.result.HTML == nil:
		return optionErrorf("function '%s' is never used, so it was not compiled", name)
	}
	return nil
}

// A clock adds up the time of each pass.
type clock struct{ totals map[string]time.Duration }

func (c *clock) add(pass string, spent time.Duration) {
	if c.totals == nil {
		c.totals = map[string]time.Duration{}
	}
	c.totals[pass] += spent
}

func (c *clock) since(pass string, start time.Time) { c.add(pass, time.Since(start)) }

func (c *clock) timings() (list []Timing) {
	for pass, spent := range c.totals {
		list = append(list, Timing{pass, spent})
	}
	slices.SortFunc(list, func(a, b Timing) int { return cmp.Compare(b.Spent, a.Spent) })
	return list
}

// begin ends one stage of the main goroutine and starts the next.
func (c *compilation) begin(stage string) {
	if c.Inspect.TimePasses {
		if c.stage != "" && c.stage != functionStages {
			c.clock.since(c.stage, c.stageStart)
		}
		c.stageStart = time.Now()
	}
	c.stage = stage
}

func (w *worker) showMachineCode(code *obj.Code) {
	page := w.notes[code.Symbol].page
	if page == nil {
		return
	}
	var listing []view.Instruction
	for _, listed := range code.Listing {
		in, name := &listed.Inst, ""
		switch {
		case in.RefKind == isa.RefLabel:
			name = fmt.Sprintf("%x", in.Ref)
		case in.RefKind == isa.RefData:
			name = fmt.Sprintf("data+%d", in.Ref)
		case in.RefKind >= isa.RefSymbol:
			name = w.reader.Module().Symbol(ir.Symbol(in.Ref)).Name
		}
		text := "(inline assembly)"
		if in.Op != mir.Opaque {
			text = strings.ReplaceAll(string(x64.Format(nil, in, name)), "\t", " ")
		}
		listing = append(listing, view.Instruction{Offset: listed.Offset, Text: text, Loc: ir.Loc(in.Loc)})
	}
	page.AddMachineCode(listing)
}
