// Package verify checks that a function is well formed: its links, its types, the arguments of its
// edges, and that each definition dominates its uses. It runs on every input, and between passes in
// tests. It imports internal/{diag,flow,intrinsic,ir,storage}.
package verify

import (
	"cmp"
	"slices"

	"mlirc/internal/diag"
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A Verifier keeps its storage from one function to the next. Its zero value is ready.
type Verifier struct {
	f          *ir.Func
	graph      flow.Graph
	dominators flow.Dominators
	hasFlow    bool
	isDefined  []bool // by value: the walk has passed it
	entries    []entries
	cases      []ir.Value
}

// entries counts the edges that lead to a block.
type entries struct{ plain, normal, unwind uint32 }

// Func returns the first fault of a settled function as a *diag.Error, or nil.
func Func(f *ir.Func) error { return new(Verifier).Func(f) }

// Func is like the function Func.
func (c *Verifier) Func(f *ir.Func) (err error) {
	defer diag.Catch(&err)
	c.f, c.hasFlow = f, false
	c.isDefined, c.entries = storage.Zeroed(c.isDefined, len(f.Insts)), storage.Zeroed(c.entries, len(f.Blocks))
	c.checkParams()
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		if !f.Blocks[b].Removed {
			c.countEdges(b)
		}
	}
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		if !f.Blocks[b].Removed {
			c.checkBlock(b)
		}
	}
	return nil
}

// Flow returns the analyses of the function that was verified last.
func (c *Verifier) Flow() (*flow.Graph, *flow.Dominators) {
	if !c.hasFlow {
		c.graph.Compute(c.f)
		c.dominators.Compute(&c.graph)
		c.hasFlow = true
	}
	return &c.graph, &c.dominators
}

// refuse reports a fault of the instruction v.
func refuse(f *ir.Func, v ir.Value, format string, args ...any) {
	e := diag.Errorf(cmp.Or(f.Loc(v), f.Info().Loc), format, args...)
	diag.Refuse(e.Loc, "in @%s, this %s %s", f.Info().Name, f.Op(v), e.Message)
}

func (c *Verifier) checkParams() {
	f := c.f
	if !slices.EqualFunc(f.Params(ir.Entry), f.Signature().Params, func(v ir.Value, p ir.Param) bool { return f.Type(v) == p.Type }) {
		diag.Refuse(f.Info().Loc, "the arguments of the entry block of @%s are not those of its type", f.Info().Name)
	}
}

// countEdges checks what the analyses rely on, and notes how each block is entered.
func (c *Verifier) countEdges(b ir.Block) {
	f, last := c.f, c.f.Terminator(b)
	if !f.Op(last).IsTerminator() {
		diag.Refuse(cmp.Or(f.Loc(last), f.Info().Loc), "in @%s, block %d has no terminator", f.Info().Name, b)
	}
	for i, edge := range f.Succs(b) {
		switch {
		case edge.To == ir.Entry:
			refuse(f, last, "leads to the entry block")
		case int(edge.To) >= len(f.Blocks) || f.Blocks[edge.To].Removed:
			refuse(f, last, "leads to block %d, which does not exist", edge.To)
		case f.Op(last) != ir.OpInvoke:
			c.entries[edge.To].plain++
		case i == 0:
			c.entries[edge.To].normal++
		default:
			c.entries[edge.To].unwind++
		}
	}
}

func (c *Verifier) checkBlock(b ir.Block) {
	f := c.f
	for i, v := range f.Params(b) {
		if in := f.Inst(v); in.Op != ir.OpParam || int(in.Aux) != i || f.BlockOf(v) != b || in.Type == ir.Void {
			refuse(f, v, "(%%v%d) is not argument %d of block %d", v, i, b)
		}
		c.isDefined[v] = true
	}
	previous := ir.Value(0)
	insts, places, isDefined := f.Insts, f.Places[:len(f.Insts)], c.isDefined[:len(f.Insts)]
	for v := f.First(b); v != 0; previous, v = v, places[v].Next {
		in, place := &insts[v], &places[v]
		op := in.Op
		if op <= ir.OpParam || op >= ir.OpCount || place.Block != b || place.Prev != previous || isDefined[v] {
			refuse(f, v, "(%%v%d) is wrongly linked into block %d", v, b)
		}
		if op.IsTerminator() != (place.Next == 0) {
			refuse(f, v, "must end its block if and only if it is a terminator")
		}
		var types [3]ir.Type
		for i, arg := range f.Args(v) {
			if int(arg) >= len(insts) || !isDefined[arg] || places[arg].Block != b && places[arg].Block != ir.Entry {
				c.checkUse(v, arg, b)
			}
			if types[min(i, 2)] = insts[arg].Type; insts[arg].Type == ir.Void {
				refuse(f, v, "uses an operation that has no result")
			}
		}
		if !isPlainAccess(in, types[0]) {
			checkTypes(f, v, &types)
		}
		if op == ir.OpAlloca && b != ir.Entry {
			refuse(f, v, "is outside the entry block")
		}
		if op == ir.OpLandingPad {
			c.checkLandingPad(v, b)
		}
		isDefined[v] = op != ir.OpInvoke // whose result exists only on one edge
	}
	if previous != f.Terminator(b) {
		refuse(f, previous, "ends block %d, which names another terminator", b)
	}
	c.checkEdges(previous, b)
}

// checkUse checks that arg is available to user, in block b.
func (c *Verifier) checkUse(user, arg ir.Value, b ir.Block) {
	f := c.f
	if int(arg) >= len(f.Insts) {
		refuse(f, user, "uses %%v%d, which does not exist", arg)
	}
	op, home := f.Op(arg), f.BlockOf(arg)
	if op.IsConstant() || c.isDefined[arg] && (home == b || home == ir.Entry) {
		return
	}
	if op <= ir.OpForward || home == 0 || f.Blocks[home].Removed {
		refuse(f, user, "uses %%v%d, which has been removed or replaced", arg)
	}
	isEarly := home == b
	if op == ir.OpInvoke && len(f.Succs(home)) > 0 { // its result exists only on the normal edge
		home, isEarly = f.Succs(home)[0].To, false
	}
	if graph, dominators := c.Flow(); graph.Reachable(b) && (isEarly || !dominators.Dominates(home, b)) {
		refuse(f, user, "uses a value (%s %%v%d) whose definition does not dominate the use", op, arg)
	}
}

func (c *Verifier) checkLandingPad(v ir.Value, b ir.Block) {
	switch f, entered := c.f, c.entries[b]; {
	case f.Prev(v) != 0 || b == ir.Entry:
		refuse(f, v, "must be the first operation of a block that an invoke unwinds to")
	case entered.plain+entered.normal != 0:
		refuse(f, v, "is in a block that is reached other than by unwinding")
	case f.Info().Personality == 0:
		refuse(f, v, "needs its function to have a personality")
	}
}

func (c *Verifier) checkEdges(last ir.Value, b ir.Block) {
	f, edges := c.f, c.f.Succs(b)
	wanted := 0
	switch f.Op(last) {
	case ir.OpJump:
		wanted = 1
	case ir.OpBranch, ir.OpInvoke:
		wanted = 2
	case ir.OpSwitch:
		wanted = max(len(edges), 1)
	case ir.OpIndirect:
		wanted = len(edges)
	}
	if len(edges) != wanted {
		refuse(f, last, "has %d successors, not %d", len(edges), wanted)
	}
	for _, edge := range edges {
		args, params := f.List(edge.Args), f.Params(edge.To)
		if len(args) != len(params) {
			refuse(f, last, "passes %d arguments to a block that takes %d", len(args), len(params))
		}
		for i, arg := range args {
			if c.checkUse(last, arg, b); f.Type(arg) != f.Type(params[i]) {
				refuse(f, last, "passes %s as argument %d of a block that takes %s", f.Type(arg), i, f.Type(params[i]))
			}
		}
	}
	switch f.Op(last) {
	case ir.OpInvoke:
		if edges[0].Args.Len != 0 || c.entries[edges[0].To] != (entries{normal: 1}) {
			refuse(f, last, "needs a normal edge with no arguments that is its target's only one")
		}
		if f.Op(f.First(edges[1].To)) != ir.OpLandingPad {
			refuse(f, last, "unwinds to a block that does not start with a landing pad")
		}
	case ir.OpSwitch:
		c.checkCases(last, edges[1:])
	}
}

func (c *Verifier) checkCases(last ir.Value, edges []ir.Edge) {
	f := c.f
	c.cases = c.cases[:0]
	for _, edge := range edges {
		if op := f.Op(edge.Case); op != ir.OpConst && op != ir.OpBlob || f.Type(edge.Case) != f.Type(f.Args(last)[0]) {
			refuse(f, last, "has a case that is not a constant of its operand's type")
		}
		c.cases = append(c.cases, edge.Case)
	}
	if slices.Sort(c.cases); len(slices.Compact(c.cases)) != len(edges) {
		refuse(f, last, "has two cases with the same value")
	}
}
