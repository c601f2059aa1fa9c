// Package flow analyses a function's control flow: order, predecessors, dominators, loops and block
// frequencies. Every result reuses its storage from one function to the next. It imports only
// internal/ir and internal/storage; the validator has its own analyses and does not import it.
package flow

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A Pred is an edge seen from its target: edge Index of block From.
type Pred struct {
	From  ir.Block
	Index uint32
}

// A Graph is the reachable blocks in reverse postorder, with their predecessors.
type Graph struct {
	Order []ir.Block
	Rank  []int32 // each block's index in Order; -1 if it is unreachable

	preds     []Pred
	predStart []uint32
	stack     []Pred
	preorder  []ir.Block // of the depth-first walk
	parent    []ir.Block
}

// Compute analyses f. Where there is a choice, a block's first successor comes first in Order.
func (g *Graph) Compute(f *ir.Func) {
	n := len(f.Blocks)
	g.Rank, g.predStart, g.parent = storage.Zeroed(g.Rank, n), storage.Zeroed(g.predStart, n+2), storage.Zeroed(g.parent, n)
	for b := range g.Rank {
		g.Rank[b] = -1
	}
	g.Order, g.preorder, g.Rank[ir.Entry] = storage.Reserve(g.Order[:0], n), append(storage.Reserve(g.preorder[:0], n), ir.Entry), 0
	stack, edges := append(storage.Reserve(g.stack[:0], n), Pred{ir.Entry, f.Blocks[ir.Entry].EdgeCount}), 0
	for len(stack) > 0 {
		top := &stack[len(stack)-1]
		if top.Index == 0 {
			g.Order, stack = append(g.Order, top.From), stack[:len(stack)-1]
			continue
		}
		top.Index--
		to := f.Edges[f.Blocks[top.From].FirstEdge+top.Index].To
		g.predStart[to+2]++
		edges++
		if g.Rank[to] < 0 {
			g.Rank[to], g.parent[to], g.preorder = 0, top.From, append(g.preorder, to)
			stack = append(stack, Pred{to, f.Blocks[to].EdgeCount})
		}
	}
	g.stack = stack
	slices.Reverse(g.Order)
	for b := 2; b < n+2; b++ {
		g.predStart[b] += g.predStart[b-1]
	}
	g.preds = storage.Reserve(g.preds[:0], edges)[:edges]
	for rank, b := range g.Order {
		g.Rank[b] = int32(rank)
		for i, edge := range f.Succs(b) {
			g.preds[g.predStart[edge.To+1]] = Pred{b, uint32(i)}
			g.predStart[edge.To+1]++
		}
	}
}

// Preds returns the edges from reachable blocks to b, in the Order of their sources.
func (g *Graph) Preds(b ir.Block) []Pred { return g.preds[g.predStart[b]:g.predStart[b+1]] }

func (g *Graph) Reachable(b ir.Block) bool { return g.Rank[b] >= 0 }

// Edge returns the edge that p stands for.
func (p Pred) Edge(f *ir.Func) *ir.Edge { return &f.Edges[f.Blocks[p.From].FirstEdge+p.Index] }
