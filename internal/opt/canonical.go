package opt

// The canonical shape of loops, and rotation.
//
// A canonical loop has a preheader, which only jumps to its header; one back edge; and exits that
// nothing outside it leads to. Edges that unwind or are indirect cannot be moved, so a
// loop may still fall short. A rotated loop tests for its exit at the latch.

import (
	"cmp"
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const maxRotatedHeader = 24

// canonicalLoops gives every loop a preheader, one latch and exits of its own.
func (o *optimiser) canonicalLoops() {
	o.canonicalHeaders()
	loops, blocks := o.loops(), len(o.f.Blocks)
	if len(loops.All) == 1 {
		return
	}
	loopOf := func(p flow.Pred) flow.LoopID { return loops.Of[p.From] }
	for _, b := range o.cfg.Order {
		preds, exits := o.cfg.Preds(b), o.edges[:0]
		for _, p := range preds {
			if !loops.Contains(loopOf(p), b) {
				exits = append(exits, p)
			}
		}
		o.edges = exits
		slices.SortStableFunc(exits, func(p, q flow.Pred) int { return cmp.Compare(loopOf(p), loopOf(q)) })
		if len(exits) == 0 || !o.canRedirect(b) {
			continue
		}
		for len(exits) > 0 {
			n := 1
			for n < len(exits) && loopOf(exits[n]) == loopOf(exits[0]) {
				n++
			}
			if n < len(preds) {
				o.funnel(b, exits[:n])
			}
			exits = exits[n:]
		}
	}
	o.commitFunnels(blocks)
}

// canonicalHeaders gives every loop a preheader and one latch.
func (o *optimiser) canonicalHeaders() {
	if !o.hasCycle() {
		return
	}
	f, loops, blocks := o.f, o.loops(), len(o.f.Blocks)
	for id := flow.LoopID(1); int(id) < len(loops.All); id++ {
		header := loops.All[id].Header
		if !o.canRedirect(header) {
			continue
		}
		entries, latches := o.headerEdges(id)
		if len(entries) > 1 || f.Op(f.Terminator(entries[0].From)) != ir.OpJump {
			o.funnel(header, entries)
		}
		if len(latches) > 1 {
			o.funnel(header, latches)
		}
	}
	o.commitFunnels(blocks)
}

func (o *optimiser) hasCycle() bool {
	g := o.graph()
	return slices.ContainsFunc(g.Order, func(b ir.Block) bool { return isHeader(g, b) })
}

// headerEdges returns the edges that enter a loop and its back edges, which follow them in Order.
func (o *optimiser) headerEdges(id flow.LoopID) (entries, latches []flow.Pred) {
	loops := o.loops()
	preds := o.cfg.Preds(loops.All[id].Header)
	entries, latches = o.edges[:0], nil
	for _, inside := range [...]bool{false, true} {
		start := len(entries)
		for _, p := range preds {
			if loops.Contains(id, p.From) == inside {
				entries = append(entries, p)
			}
		}
		latches = entries[start:]
	}
	o.edges = entries
	return entries[:len(entries)-len(latches)], latches
}

// canonicalEdges returns the jump into a loop and its back edge, if it has just those.
func (o *optimiser) canonicalEdges(id flow.LoopID) (entry, back flow.Pred, ok bool) {
	preds := o.cfg.Preds(o.loops().All[id].Header)
	if len(preds) != 2 {
		return entry, back, false
	}
	return preds[0], preds[1], o.f.Op(o.f.Terminator(preds[0].From)) == ir.OpJump
}

// canRedirect reports whether the edges into b may be led to another block.
func (o *optimiser) canRedirect(b ir.Block) bool {
	f := o.f
	return f.Op(f.First(b)) != ir.OpLandingPad &&
		!slices.ContainsFunc(o.cfg.Preds(b), func(p flow.Pred) bool { return f.Op(f.Terminator(p.From)) == ir.OpIndirect })
}

// funnel leads some of the edges into b through one new block.
func (o *optimiser) funnel(b ir.Block, edges []flow.Pred) {
	f := o.f
	if len(edges) == 1 {
		o.noteStartOnEdge(f.SplitEdge(edges[0].From, int(edges[0].Index)), edges[0])
		return
	}
	build := f.BuildAtEnd(f.NewBlock(), f.Loc(f.Terminator(edges[len(edges)-1].From)))
	for _, param := range f.Params(b) {
		f.AddParam(build.Block, f.Type(param))
	}
	build.Jump(b, f.Params(build.Block)...)
	for _, p := range edges {
		p.Edge(f).To = build.Block
	}
	o.noteStart(build.Block, b, 0)
}

func (o *optimiser) commitFunnels(oldBlocks int) {
	if added := o.f.Blocks[oldBlocks:]; len(added) > 0 {
		o.commit(proof.Paths, keepNothing)
		if slices.ContainsFunc(added, func(b ir.BlockInfo) bool { return b.Params.Len > 0 }) {
			o.simplifyParams()
		}
	}
}

// exitEdge returns the edge by which b's branch leaves the loop, or -1.
func (o *optimiser) exitEdge(id flow.LoopID, b ir.Block) int {
	if o.f.Op(o.f.Terminator(b)) != ir.OpBranch {
		return -1
	}
	return slices.IndexFunc(o.f.Succs(b), func(edge ir.Edge) bool { return !o.forest.Contains(id, edge.To) })
}

// rotateLoops copies the test at the top of each loop to before it, so that the original becomes the latch.
func (o *optimiser) rotateLoops() {
	if !o.hasCycle() {
		return
	}
	o.canonicalHeaders()
	f, loops := o.f, o.loops()
	o.startCloning()
	for id := flow.LoopID(1); int(id) < len(loops.All); id++ {
		header := loops.All[id].Header
		entry, back, ok := o.canonicalEdges(id)
		exit := o.exitEdge(id, header)
		if !ok || exit < 0 || back.From == header || f.Op(f.Terminator(back.From)) != ir.OpJump && o.exitEdge(id, back.From) >= 0 {
			continue
		}
		if size, possible := blockCloneCost(f, header); !possible || size > maxRotatedHeader {
			continue
		}
		dropScopes(f, header)
		body := f.Succs(header)[1-exit].To
		f.Blocks[body].Hints, f.Blocks[header].Hints = f.Blocks[header].Hints, 0
		guard := o.cloneRegion(header)
		entry.Edge(f).To = guard
	}
	o.commitClones()
}
