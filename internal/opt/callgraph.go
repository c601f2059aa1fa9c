package opt

// The call graph, and the order in which its functions are simplified.
//
// Functions are numbered callees first. Where calls form a cycle, it is cut at a call that would not
// be inlined, if there is one. A function waits for the lower-numbered functions that it names, and
// sees only those and what they saw, so its code never depends on which worker was faster.

import (
	"slices"

	"mlirc/internal/ir"
)

// A function is what the driver knows of one definition.
type function struct {
	symbol ir.Symbol
	info   *ir.SymbolInfo
	body   *ir.Func // compact; nil for a function that streams through at -O0, or failed
	err    error

	references   []reference // as parsed
	calls        int32       // how many direct calls the module has
	caller       *function   // one that has such a call
	addressTaken bool
	recursive    bool // a cycle of calls is cut at it

	rank    int32 // from 1; 0 if the program cannot reach it
	waiting int32
	waiters []*function

	// These are final once the function is simplified.
	sees           []*function
	moved          int // the sum of the sizes of the only callees that were inlined into it, and into them
	forcedDepth    int // of the always_inline calls that were inlined into it, one inside another
	describedDepth int // the same of all inlined calls that its locations describe
	profile
	summary summary

	ssaSteps int // how much of its reserve promoting slots has used
	tables   int // how many globals finishing it has made

	isRoot, simplified, needed bool
}

// A reference counts one function's uses of another.
type reference struct {
	to           *function
	calls        int32
	addressTaken bool
}

// A program is the functions that one module defines.
type program struct {
	module    *ir.Module
	functions []*function // in the order of the text
	bySymbol  []*function
}

func newProgram(m *ir.Module) *program {
	p := &program{module: m, bySymbol: make([]*function, m.SymbolCount())}
	for _, s := range m.Order {
		if info := m.Symbol(s); info.Kind == ir.Function && info.Is(ir.Defined) {
			p.bySymbol[s] = &function{symbol: s, info: info}
			p.functions = append(p.functions, p.bySymbol[s])
		}
	}
	return p
}

// definition returns the function that s names or lies in, or nil.
func (p *program) definition(s ir.Symbol) *function {
	if int(s) < len(p.bySymbol) && p.bySymbol[s] != nil {
		return p.bySymbol[s]
	}
	if info := p.module.Symbol(s); info.Kind == ir.Label {
		return p.bySymbol[info.Target]
	}
	return nil
}

// markRoots marks the functions that are needed whatever the optimiser does.
func (p *program) markRoots() {
	m := p.module
	root := func(s ir.Symbol) {
		if fn := p.definition(s); fn != nil {
			fn.isRoot, fn.addressTaken = fn.info.Linkage != ir.AvailableExternally, true
			fn.needed = fn.isRoot
		}
	}
	for _, s := range m.Order {
		info := m.Symbol(s)
		// The linker keeps or drops a comdat whole, so a part of one must not go missing.
		if !info.Linkage.IsDiscardable() || info.Is(ir.Used) || info.Comdat != "" && info.Comdat != info.Name {
			root(s)
		}
		root(info.Target)
		root(info.Personality)
		for _, ref := range info.Data.Refs {
			root(ref.Symbol)
			root(ref.Minus)
		}
	}
	for _, initialiser := range slices.Concat(m.Constructors, m.Destructors) {
		root(initialiser.Function)
		root(initialiser.Key)
	}
}

// findReferences lists the defined functions that o.f names, in the order of its code.
func (o *optimiser) findReferences() []reference {
	f, found := o.f, o.references[:0]
	use := func(v ir.Value, isCallee bool) {
		to := o.program.definition(ir.Symbol(f.Inst(v).Aux))
		if to == nil {
			return
		}
		index := &o.referenceIndex[to.symbol]
		if int(*index) >= len(found) || found[*index].to != to {
			*index, found = int32(len(found)), append(found, reference{to: to})
		}
		if isCallee {
			found[*index].calls++
		} else {
			found[*index].addressTaken = true
		}
	}
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				if f.Op(arg) == ir.OpSymbol {
					use(arg, i == 0 && f.Op(v).IsCall())
				}
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				if f.Op(arg) == ir.OpSymbol {
					use(arg, false)
				}
			}
		}
	}
	o.references = found
	return found
}

// orderBottomUp ranks the kept functions that roots can reach, links each to those it waits for, and
// returns them in order.
func (p *program) orderBottomUp(roots []*function) []*function {
	reachable := p.postorder(roots, func(reference) bool { return true })
	for _, fn := range reachable {
		for _, ref := range fn.references {
			ref.to.calls, ref.to.caller = ref.to.calls+ref.calls, fn
			ref.to.addressTaken = ref.to.addressTaken || ref.addressTaken
		}
	}
	order := p.postorder(reachable, func(ref reference) bool { return ref.calls > 0 && ref.to.isLikelyInlined() })
	for i, fn := range order {
		fn.rank = int32(i + 1)
		for _, ref := range fn.references {
			if ref.to.rank != 0 && ref.to != fn {
				fn.waiting++
				ref.to.waiters = append(ref.to.waiters, fn)
			} else if ref.calls > 0 {
				fn.recursive, ref.to.recursive = true, true
			}
		}
	}
	return order
}

// postorder walks depth first from each root in turn, along the references that follow accepts.
func (p *program) postorder(roots []*function, follow func(reference) bool) []*function {
	type frame struct {
		fn   *function
		next int
	}
	var order []*function
	var stack []frame
	visited := make([]bool, len(p.bySymbol))
	visit := func(fn *function) {
		if fn.body != nil && !visited[fn.symbol] {
			visited[fn.symbol], stack = true, append(stack, frame{fn, 0})
		}
	}
	for _, root := range roots {
		for visit(root); len(stack) > 0; {
			top := &stack[len(stack)-1]
			if top.next == len(top.fn.references) {
				order, stack = append(order, top.fn), stack[:len(stack)-1]
				continue
			}
			top.next++
			if ref := top.fn.references[top.next-1]; follow(ref) {
				visit(ref.to)
			}
		}
	}
	return order
}

// see lets the current function rely on fn, which is sure to be simplified.
func (o *optimiser) see(fn *function) { o.seenBy[fn.symbol] = o.current.symbol }

// visible reports whether the current function may read fn's body.
func (o *optimiser) visible(fn *function) bool {
	return fn != nil && (o.streaming && fn.rank != 0 || o.seenBy[fn.symbol] == o.current.symbol) && fn.body != nil
}

// visibleCallee returns the function that a call runs, if its body may be read and fits the call.
func (o *optimiser) visibleCallee(call ir.Value) *function {
	f := o.f
	fn := o.program.definition(f.Callee(call))
	if !o.visible(fn) || fn.symbol != f.Callee(call) || fn.info.Linkage.IsInterposable() || !f.CallFits(call, fn.info.Sig) {
		return nil
	}
	return fn
}
