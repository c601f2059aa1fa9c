package flow

import (
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// Dominators is the dominator tree of the reachable blocks, by the Semi-NCA algorithm.
type Dominators struct {
	Idom     []ir.Block // zero for the entry block
	Depth    []int32
	Preorder []ir.Block // each block is followed by all that it dominates; siblings are in Graph.Order

	jump        []ir.Block // a dominator, spaced as in a skew-binary list, so that climbing takes logarithmic time
	enter, size []int32
	number      []int32 // in the depth-first walk, which indexes nodes
	nodes       []semiNode
	path        []int32
}

type semiNode struct{ ancestor, label, semi int32 }

// Compute builds the tree.
func (d *Dominators) Compute(g *Graph) {
	n := len(g.Rank)
	d.Idom, d.Depth, d.number = storage.Zeroed(d.Idom, n), storage.Zeroed(d.Depth, n), storage.Zeroed(d.number, n)
	d.nodes = storage.Reserve(d.nodes[:0], len(g.preorder))
	for i, b := range g.preorder {
		d.number[b] = int32(i)
		d.nodes = append(d.nodes, semiNode{d.number[g.parent[b]], int32(i), int32(i)})
	}
	nodes := d.nodes
	for i := int32(len(nodes) - 1); i > 0; i-- {
		semi := nodes[i].ancestor // still its parent, since only linked nodes are compressed
		for _, p := range g.Preds(g.preorder[i]) {
			semi = min(semi, nodes[d.lowest(d.number[p.From], i+1)].semi)
		}
		nodes[i].semi = semi
	}
	d.jump = storage.Zeroed(d.jump, n)
	d.jump[ir.Entry] = ir.Entry
	for i := 1; i < len(nodes); i++ {
		b := g.preorder[i]
		idom := g.parent[b]
		for d.number[idom] > nodes[i].semi {
			if far := d.jump[idom]; d.number[far] > nodes[i].semi {
				idom = far
			} else {
				idom = d.Idom[idom]
			}
		}
		d.Idom[b], d.Depth[b], d.jump[b] = idom, d.Depth[idom]+1, idom
		if far := d.jump[idom]; d.Depth[idom]-d.Depth[far] == d.Depth[far]-d.Depth[d.jump[far]] {
			d.jump[b] = d.jump[far]
		}
	}
	d.numberTree(g)
}

// lowest returns the node of least semidominator on the linked path above v, and compresses the path.
func (d *Dominators) lowest(v, firstLinked int32) int32 {
	nodes, path := d.nodes, d.path[:0]
	top := v
	for ; nodes[top].ancestor >= firstLinked; top = nodes[top].ancestor {
		path = append(path, top)
	}
	for i := len(path) - 1; i >= 0; i-- {
		node, above := &nodes[path[i]], &nodes[top]
		if nodes[above.label].semi < nodes[node.label].semi {
			node.label = above.label
		}
		node.ancestor, top = above.ancestor, path[i]
	}
	d.path = path
	return nodes[v].label
}

func (d *Dominators) numberTree(g *Graph) {
	n := len(g.Rank)
	d.enter, d.size, d.Preorder = storage.Zeroed(d.enter, n), storage.Zeroed(d.size, n), storage.Zeroed(d.Preorder, len(g.Order))
	for i := len(g.Order) - 1; i >= 0; i-- {
		b := g.Order[i]
		d.size[b]++
		d.size[d.Idom[b]] += d.size[b]
	}
	next := d.number // of the next child, for each block
	next[0] = 0
	for _, b := range g.Order {
		d.enter[b] = next[d.Idom[b]]
		next[d.Idom[b]] += d.size[b]
		next[b] = d.enter[b] + 1
		d.Preorder[d.enter[b]] = b
	}
}

// Dominates reports whether every path to the reachable block b passes through a. A block dominates itself.
func (d *Dominators) Dominates(a, b ir.Block) bool {
	return uint32(d.enter[b]-d.enter[a]) < uint32(d.size[a])
}

// Subtree returns b and all the blocks that it dominates.
func (d *Dominators) Subtree(b ir.Block) []ir.Block { return d.Preorder[d.enter[b]:][:d.size[b]] }

// Common returns the nearest block that dominates both a and b.
func (d *Dominators) Common(a, b ir.Block) ir.Block {
	for !d.Dominates(a, b) {
		if far := d.jump[a]; !d.Dominates(far, b) {
			a = far
		} else {
			a = d.Idom[a]
		}
	}
	return a
}
