package lower

import (
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A layout is the order of a function's blocks in memory. Each block comes after its dominators.
type layout struct {
	graph       flow.Graph
	dominators  flow.Dominators
	loops       flow.Loops
	frequencies flow.Frequencies

	order   []ir.Block
	index   []int32    // of each block in order, plus one
	waiting []int32    // for each block, the warm forward edges to it from blocks not yet placed
	ready   []ir.Block // those that wait no more, the latest last; some may have been placed
	cursor  []int32    // for each loop, how many of its blocks are known to be placed or cold
}

// computeQuickly lays the blocks out in reverse postorder.
func (l *layout) computeQuickly(f *ir.Func) {
	l.graph.Compute(f)
	l.order, l.index = l.order[:0], storage.Zeroed(l.index, len(f.Blocks))
	for _, b := range l.graph.Order {
		l.place(b)
	}
}

// compute makes each block fall through to its likeliest successor, keeps the warm blocks of a loop
// together, and puts cold blocks last.
func (l *layout) compute(f *ir.Func) {
	l.graph.Compute(f)
	l.dominators.Compute(&l.graph)
	l.loops.Compute(&l.graph, &l.dominators)
	l.frequencies.Compute(f, &l.graph, &l.loops)
	cold := l.frequencies.Cold
	l.order, l.index = l.order[:0], storage.Zeroed(l.index, len(f.Blocks))
	l.waiting, l.cursor = storage.Zeroed(l.waiting, len(f.Blocks)), storage.Zeroed(l.cursor, len(l.loops.All))
	l.ready = l.ready[:0]
	countEdges := func(b ir.Block, change int32) {
		for _, edge := range f.Succs(b) {
			if !cold[b] && l.graph.Rank[edge.To] > l.graph.Rank[b] {
				if l.waiting[edge.To] += change; l.waiting[edge.To] == 0 {
					l.ready = append(l.ready, edge.To)
				}
			}
		}
	}
	for _, b := range l.graph.Order {
		countEdges(b, 1)
	}
	for b := ir.Entry; b != 0; b = l.following(f, b) {
		l.place(b)
		countEdges(b, -1)
	}
	for _, b := range l.loops.Blocks(0) {
		if cold[b] {
			l.place(b)
		}
	}
}

func (l *layout) place(b ir.Block) {
	l.order = append(l.order, b)
	l.index[b] = int32(len(l.order))
}

func (l *layout) isPending(b ir.Block) bool { return l.index[b] == 0 && !l.frequencies.Cold[b] }

// following returns the warm block to place after b, or zero if none is left.
func (l *layout) following(f *ir.Func, b ir.Block) ir.Block {
	loop, first := l.loops.Of[b], ir.Block(0)
	for ; ; loop = l.loops.All[loop].Parent {
		blocks, cursor := l.loops.Blocks(loop), &l.cursor[loop]
		for int(*cursor) < len(blocks) && !l.isPending(blocks[*cursor]) {
			*cursor++
		}
		if int(*cursor) < len(blocks) {
			first = blocks[*cursor]
			break
		}
		if loop == 0 {
			return 0
		}
	}
	// The branch most recently passed over is the nearest, so its jump is likely to be short.
	for len(l.ready) > 0 && !l.isPending(l.ready[len(l.ready)-1]) {
		l.ready = l.ready[:len(l.ready)-1]
	}
	for i := len(l.ready) - 1; i >= max(len(l.ready)-8, 0); i-- {
		if l.isPending(l.ready[i]) && l.loops.Contains(loop, l.ready[i]) {
			first = l.ready[i]
			break
		}
	}
	best, bestFreq := first, float32(-1)
	for i, edge := range f.Succs(b) {
		freq := l.frequencies.Edge[f.Blocks[b].FirstEdge+uint32(i)]
		if freq > bestFreq && l.isPending(edge.To) && l.waiting[edge.To] == 0 && l.loops.Contains(loop, edge.To) {
			best, bestFreq = edge.To, freq
		}
	}
	return best
}

// startsHotLoop reports whether b is worth aligning.
func (l *layout) startsHotLoop(b ir.Block) bool {
	loop := &l.loops.All[l.loops.Of[b]]
	return loop.Header == b && loop.Innermost && !l.frequencies.Cold[b] && l.frequencies.Block[b] >= 4
}
