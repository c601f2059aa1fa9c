package flow

import (
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A LoopID indexes Loops.All. Zero is the function itself, outside any loop.
type LoopID int32

// maxNesting bounds the depth of the forest, and with it the cost of every walk up it.
const maxNesting = 32

// A Loop is a natural loop. A cycle with several entries is not one, and neither is a cycle around
// loops that are already maxNesting deep.
type Loop struct {
	Header    ir.Block
	Parent    LoopID
	Depth     int32
	Innermost bool

	start, count int32 // in Loops.nested
}

// Loops is the loop forest. An inner loop comes before the loops around it in All.
type Loops struct {
	All []Loop
	Of  []LoopID // each block's innermost loop

	nested []ir.Block
	index  []int32 // of each block in nested
	outer  []LoopID
	next   []int32
	work   []ir.Block
}

// Compute finds the loops by walking back from each back edge, inner headers first.
func (l *Loops) Compute(g *Graph, d *Dominators) {
	l.All, l.outer, l.Of = append(l.All[:0], Loop{}), append(l.outer[:0], 0), storage.Zeroed(l.Of, len(g.Rank))
	for i := len(g.Order) - 1; i > 0; i-- {
		header, work := g.Order[i], l.work[:0]
		for _, p := range g.Preds(header) {
			if d.Dominates(header, p.From) {
				work = append(work, p.From)
			}
		}
		if len(work) == 0 {
			continue
		}
		id := LoopID(len(l.All))
		l.All, l.outer, l.Of[header] = append(l.All, Loop{Header: header, Innermost: true}), append(l.outer, id), id
		for len(work) > 0 {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			if l.Of[b] == 0 {
				l.Of[b] = id
			} else if inner := l.outermost(l.Of[b]); inner != id {
				l.All[inner].Parent, l.outer[inner], l.All[id].Innermost = id, id, false
				b = l.All[inner].Header
			} else {
				continue
			}
			for _, p := range g.Preds(b) {
				work = append(work, p.From)
			}
		}
		l.work = work
	}
	if len(l.All) > maxNesting {
		l.dropOuterLoops()
	}
	l.nest(g)
}

// dropOuterLoops enforces maxNesting.
func (l *Loops) dropOuterLoops() {
	inside, renamed, kept := storage.Zeroed(l.next, len(l.All)), l.outer, LoopID(1)
	l.next = inside // the depth of the loops within each
	for i, loop := range l.All[1:] {
		id := i + 1
		inside[loop.Parent], renamed[id] = max(inside[loop.Parent], inside[id]+1), 0
		if inside[id] < maxNesting {
			l.All[kept], renamed[id] = loop, kept
			kept++
		}
	}
	l.All = l.All[:kept]
	for id := range l.All {
		l.All[id].Parent = renamed[l.All[id].Parent]
	}
	for b, id := range l.Of {
		l.Of[b] = renamed[id]
	}
}

func (l *Loops) outermost(id LoopID) LoopID {
	for l.outer[id] != id {
		l.outer[id] = l.outer[l.outer[id]]
		id = l.outer[id]
	}
	return id
}

// nest orders the blocks so that each loop's are together.
func (l *Loops) nest(g *Graph) {
	for _, b := range g.Order {
		l.All[l.Of[b]].count++
	}
	for _, loop := range l.All[1:] {
		l.All[loop.Parent].count += loop.count
	}
	l.nested, l.index, l.next = storage.Zeroed(l.nested, len(g.Order)), storage.Zeroed(l.index, len(g.Rank)), storage.Zeroed(l.next, len(l.All))
	for _, b := range g.Order {
		id := l.Of[b]
		if loop := &l.All[id]; loop.Header == b {
			loop.start, loop.Depth = l.next[loop.Parent], l.All[loop.Parent].Depth+1
			l.next[loop.Parent] += loop.count
			l.next[id] = loop.start
		}
		l.nested[l.next[id]], l.index[b] = b, l.next[id]
		l.next[id]++
	}
}

// Blocks returns a loop's blocks, its inner loops' included: the header first, each block after its
// dominators, each inner loop in one run.
func (l *Loops) Blocks(id LoopID) []ir.Block { return l.nested[l.All[id].start:][:l.All[id].count] }

// Contains reports whether b is in the loop. A block added since Compute is in none.
func (l *Loops) Contains(id LoopID, b ir.Block) bool {
	return int(b) < len(l.Of) && (l.Of[b] != 0 || id == 0) && uint32(l.index[b]-l.All[id].start) < uint32(l.All[id].count)
}

// Depth returns how many loops b is in.
func (l *Loops) Depth(b ir.Block) int { return int(l.All[l.Of[b]].Depth) }
