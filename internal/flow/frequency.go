package flow

import (
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// Frequencies estimate how often blocks and edges run for each call of the function.
//
// Each loop is first solved alone, with its header running once; the share that leaves it then gives
// its trip count. A cycle that is no natural loop counts as running once.
type Frequencies struct {
	Block []float32
	Edge  []float32 // by index of Func.Edges
	Cold  []bool    // reached only by unlikely edges

	chance         []float32 // of each edge, given its block
	doomed         []bool
	entries, trips []float32
	exits          []exit
	open           []openLoop
}

type exit struct {
	to   ir.Block
	mass float32
}

type openLoop struct {
	id        LoopID
	firstExit int
}

const (
	maxTrips    = 32
	exitChance  = 1.0 / 16
	doomedShare = 1.0 / 4096
	unlikely    = 1.0 / 24
)

// Compute estimates the frequencies from edge weights, loops and a few habits of programs.
func (q *Frequencies) Compute(f *ir.Func, g *Graph, l *Loops) {
	n := len(f.Blocks)
	q.Block, q.Cold, q.doomed = storage.Zeroed(q.Block, n), storage.Zeroed(q.Cold, n), storage.Zeroed(q.doomed, n)
	q.Edge, q.chance = storage.Zeroed(q.Edge, len(f.Edges)), storage.Zeroed(q.chance, len(f.Edges))
	for i := len(g.Order) - 1; i >= 0; i-- {
		q.doomed[g.Order[i]] = q.isDoomed(f, g.Order[i])
	}
	for _, b := range g.Order {
		q.weighEdges(f, l, b)
	}
	q.solveLoops(f, l)
	q.entries[0] = 1
	for id := len(l.All) - 1; id > 0; id-- {
		q.entries[id] = min(q.entries[id]*q.trips[id]*q.entries[l.All[id].Parent], 1e24)
	}
	for _, b := range g.Order {
		q.Block[b] = max(q.Block[b]*q.entries[l.Of[b]], 1e-6)
		for i := range f.Succs(b) {
			edge := f.Blocks[b].FirstEdge + uint32(i)
			q.Edge[edge] = q.Block[b] * q.chance[edge]
		}
		q.Cold[b] = b != ir.Entry
		for _, p := range g.Preds(b) {
			if g.Rank[p.From] < g.Rank[b] && !q.Cold[p.From] && !q.isUnlikely(f, l, p, b) {
				q.Cold[b] = false
			}
		}
	}
}

func (q *Frequencies) isUnlikely(f *ir.Func, l *Loops, p Pred, to ir.Block) bool {
	from := &f.Blocks[p.From]
	if q.doomed[to] && !q.doomed[p.From] {
		return true
	}
	return from.EdgeCount == 2 && q.chance[from.FirstEdge+p.Index] < unlikely && l.Contains(l.Of[p.From], to)
}

// isDoomed reports whether b handles an exception, calls a cold function or can only end the program.
func (q *Frequencies) isDoomed(f *ir.Func, b ir.Block) bool {
	for v := f.First(b); v != 0; v = f.Next(v) {
		if op := f.Op(v); op == ir.OpUnreachable || op == ir.OpLandingPad ||
			op.IsCall() && f.Module.Symbol(f.Callee(v)).Is(ir.Cold|ir.NoReturn) {
			return true
		}
	}
	for _, edge := range f.Succs(b) {
		if !q.doomed[edge.To] {
			return false
		}
	}
	return len(f.Succs(b)) > 0
}

func (q *Frequencies) weighEdges(f *ir.Func, l *Loops, b ir.Block) {
	edges := f.Succs(b)
	chances, total, weighted := q.chance[f.Blocks[b].FirstEdge:][:len(edges)], float32(0), false
	for _, edge := range edges {
		weighted = weighted || edge.Weight != 0
	}
	for i, edge := range edges {
		weight := float32(1)
		if weighted {
			weight = max(float32(edge.Weight), 0.5)
		}
		switch {
		case q.doomed[edge.To]:
			weight *= doomedShare
		case weighted && f.Inst(f.Terminator(b)).Mode != GuessedWeights:
		case !l.Contains(l.Of[b], edge.To):
			weight *= exitChance
		case i == 0 && !weighted && f.Op(f.Terminator(b)) == ir.OpBranch:
			weight = oddsOf(f, f.Args(f.Terminator(b))[0])
		}
		chances[i] = weight
		total += weight
	}
	for i := range chances {
		chances[i] /= total
	}
}

// GuessedWeights, as the Mode of a terminator, says that its weights count cases and know nothing of loops.
const GuessedWeights = 1

// oddsOf guesses how much likelier a condition is true than false: things are seldom equal or negative.
func oddsOf(f *ir.Func, condition ir.Value) float32 {
	const seldom = 0.6
	in := f.Inst(condition)
	if in.Op != ir.OpICmp && in.Op != ir.OpFCmp {
		return 1
	}
	n, isConstant := f.IntValue(in.Args[1])
	switch pred := in.Pred(); {
	case pred == ir.FUNO:
		return 1.0 / 64
	case pred == ir.FORD:
		return 64
	case pred == ir.EQ || pred == ir.FOEQ || isConstant && (n == 0 || n == 1) && pred == ir.SLT:
		return seldom
	case pred == ir.NE || pred == ir.FUNE || isConstant && (n == 0 || n == -1) && pred == ir.SGT:
		return 1 / seldom
	}
	return 1
}

// solveLoops leaves in Block the runs for each run of the block's loop header, and in entries how
// often each loop is entered for each run of the header around it.
func (q *Frequencies) solveLoops(f *ir.Func, l *Loops) {
	q.entries, q.trips = storage.Zeroed(q.entries, len(l.All)), storage.Zeroed(q.trips, len(l.All))
	q.exits, q.open, q.Block[ir.Entry] = q.exits[:0], append(q.open[:0], openLoop{}), 1
	for _, b := range l.Blocks(0) {
		for !l.Contains(q.open[len(q.open)-1].id, b) {
			q.closeLoop(l)
		}
		id := l.Of[b]
		if l.All[id].Header == b {
			q.open, q.entries[id], q.Block[b] = append(q.open, openLoop{id, len(q.exits)}), q.Block[b], 1
		}
		for i, edge := range f.Succs(b) {
			q.pour(l, id, exit{edge.To, q.Block[b] * q.chance[f.Blocks[b].FirstEdge+uint32(i)]})
		}
	}
	for len(q.open) > 1 {
		q.closeLoop(l)
	}
}

func (q *Frequencies) pour(l *Loops, from LoopID, e exit) {
	if !l.Contains(from, e.to) {
		q.exits = append(q.exits, e)
	} else if e.to != l.All[from].Header {
		q.Block[e.to] += e.mass
	}
}

func (q *Frequencies) closeLoop(l *Loops) {
	loop := q.open[len(q.open)-1]
	exits, leaving := q.exits[loop.firstExit:], float32(1e-20)
	q.open, q.exits = q.open[:len(q.open)-1], q.exits[:loop.firstExit]
	for _, e := range exits {
		leaving += e.mass
	}
	// A loop with many exits is still a loop.
	q.trips[loop.id] = min(max(1/leaving, 4), maxTrips)
	for _, e := range exits {
		q.pour(l, l.All[loop.id].Parent, exit{e.to, e.mass / leaving * q.entries[loop.id]})
	}
}
