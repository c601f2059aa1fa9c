package validate

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// An inEdge is an edge seen from its target: edge index of block from.
type inEdge struct {
	from  ir.Block
	index uint32
}

func (e inEdge) edge(f *ir.Func) *ir.Edge   { return &f.Succs(e.from)[e.index] }
func (e inEdge) args(f *ir.Func) []ir.Value { return f.List(e.edge(f).Args) }

// A graph is a function's reachable blocks, their predecessors, and their dominators by the simple
// algorithm of Lengauer and Tarjan.
type graph struct {
	order []ir.Block // reverse postorder: a block comes after its dominators
	nodes []node     // by block

	preorder []ir.Block
	edges    []inEdge
	stack    []inEdge
	path     []ir.Block
}

type node struct {
	idom               ir.Block
	number, semi       int32 // in the depth-first walk, from 1; 0 if unreachable
	enter, size, next  int32 // the block's interval in the dominator tree
	firstPred, preds   int32
	parent, link, best ir.Block
	bucket, inBucket   ir.Block // a list of the blocks whose semidominator this is
}

func (g *graph) reachable(b ir.Block) bool { return g.nodes[b].number != 0 }

// preds returns the edges from reachable blocks to b.
func (g *graph) preds(b ir.Block) []inEdge { return g.edges[g.nodes[b].firstPred:][:g.nodes[b].preds] }

// idom returns the immediate dominator of b, and zero for the entry block.
func (g *graph) idom(b ir.Block) ir.Block { return g.nodes[b].idom }

// dominates reports whether b is reachable, and only through a. A block dominates itself.
func (g *graph) dominates(a, b ir.Block) bool {
	return uint32(g.nodes[b].enter-g.nodes[a].enter) < uint32(g.nodes[a].size)
}

func (g *graph) compute(f *ir.Func) {
	g.walk(f)
	g.findDominators()
	for _, b := range slices.Backward(g.order) {
		g.nodes[b].size++
		if b != ir.Entry {
			g.nodes[g.idom(b)].size += g.nodes[b].size
		}
	}
	g.nodes[0].next = 1
	for _, b := range g.order {
		n, above := &g.nodes[b], &g.nodes[g.idom(b)]
		n.enter, n.next = above.next, above.next+1
		above.next += n.size
	}
}

// walk numbers the blocks depth first, and lists their predecessors.
func (g *graph) walk(f *ir.Func) {
	g.nodes, g.order, g.preorder = storage.Zeroed(g.nodes, len(f.Blocks)), g.order[:0], append(g.preorder[:0], 0)
	visit := func(b, parent ir.Block) {
		n := &g.nodes[b]
		n.number, n.semi, n.parent, n.best = int32(len(g.preorder)), int32(len(g.preorder)), parent, b
		g.preorder, g.stack = append(g.preorder, b), append(g.stack, inEdge{b, f.Blocks[b].EdgeCount})
	}
	g.stack = g.stack[:0]
	for visit(ir.Entry, 0); len(g.stack) > 0; {
		top := &g.stack[len(g.stack)-1]
		if top.index == 0 {
			g.order, g.stack = append(g.order, top.from), g.stack[:len(g.stack)-1]
			continue
		}
		top.index--
		to := top.edge(f).To
		g.nodes[to].preds++
		if !g.reachable(to) {
			visit(to, top.from)
		}
	}
	slices.Reverse(g.order)
	total := int32(0)
	for _, b := range g.order {
		n := &g.nodes[b]
		n.firstPred, n.preds, total = total, 0, total+n.preds
	}
	g.edges = storage.Zeroed(g.edges, int(total))
	for _, b := range g.order {
		for i, edge := range f.Succs(b) {
			n := &g.nodes[edge.To]
			g.edges[n.firstPred+n.preds] = inEdge{b, uint32(i)}
			n.preds++
		}
	}
}

func (g *graph) findDominators() {
	nodes := g.nodes
	for _, b := range slices.Backward(g.preorder[2:]) {
		n := &nodes[b]
		for _, p := range g.preds(b) {
			n.semi = min(n.semi, nodes[g.leastSemi(p.from)].semi)
		}
		semi, parent := &nodes[g.preorder[n.semi]], &nodes[n.parent]
		n.inBucket, semi.bucket, n.link = semi.bucket, b, n.parent
		for ; parent.bucket != 0; parent.bucket = nodes[parent.bucket].inBucket {
			waiting := &nodes[parent.bucket]
			if waiting.idom = g.leastSemi(parent.bucket); nodes[waiting.idom].semi >= waiting.semi {
				waiting.idom = n.parent
			}
		}
	}
	for _, b := range g.preorder[2:] {
		if n := &nodes[b]; n.idom != g.preorder[n.semi] {
			n.idom = nodes[n.idom].idom
		}
	}
}

// leastSemi returns the block of least semidominator on the linked path up from b, and shortens the path.
func (g *graph) leastSemi(b ir.Block) ir.Block {
	nodes := g.nodes
	g.path = g.path[:0]
	for at := b; nodes[nodes[at].link].link != 0; at = nodes[at].link {
		g.path = append(g.path, at)
	}
	for _, at := range slices.Backward(g.path) {
		n, above := &nodes[at], &nodes[nodes[at].link]
		if nodes[above.best].semi < nodes[n.best].semi {
			n.best = above.best
		}
		n.link = above.link
	}
	return nodes[b].best
}
