package opt

// Dominance frontiers, for the SSA builder. Each join is added to the lists of the blocks from its
// predecessors up to its dominator. In a ladder of jumps that is quadratic, so past a budget the long
// lists are given up.

import (
	"cmp"
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

type frontierLink struct {
	block ir.Block
	next  int32
}

// A frontier is one block's list in ssaBuilder.links.
type frontier struct {
	first, length int32
	skip          ir.Block // if set, a strict dominator below which no list takes any more links
	givenUp       bool
}

// computeFrontiers finds enough of each block's frontier to give the iterated one. A block that has
// a loop header in its frontier leaves the joins beyond to that header, or deep nests would be quadratic.
func (s *ssaBuilder) computeFrontiers(g *flow.Graph, dom *flow.Dominators) {
	n := len(g.Rank)
	s.liveStamp, s.hasFrontiers, s.links = 0, true, append(s.links[:0], frontierLink{})
	s.enter, s.frontiers, s.mark = storage.Zeroed(s.enter, n), storage.Zeroed(s.frontiers, n), storage.Zeroed(s.mark, n)
	budget := 4*n + spareFrontierLinks
	for i, b := range slices.Backward(dom.Preorder) {
		s.enter[b] = int32(i)
		for _, p := range g.Preds(b) {
			isBackEdge := dom.Dominates(b, p.From)
			for at := p.From; dom.Depth[at] >= dom.Depth[b]; {
				switch list := &s.frontiers[at]; {
				case list.skip != 0:
					list.skip = cmp.Or(s.frontiers[list.skip].skip, list.skip)
					at = list.skip
				case s.links[list.first].block == b:
					at = ir.Entry
				case len(s.links) > budget && list.length >= shortFrontier:
					list.givenUp, list.skip = true, dom.Idom[at]
				default:
					if isBackEdge && at != b {
						list.skip = b
					}
					s.links = storage.Push(s.links, frontierLink{b, list.first})
					list.first, list.length, at = int32(len(s.links)-1), list.length+1, dom.Idom[at]
				}
			}
		}
	}
}

const (
	spareFrontierLinks = 1 << 14
	shortFrontier      = 8
)
