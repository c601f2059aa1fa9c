package flow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
)

// build returns a function whose block i+1 has the given successors.
func build(succs ...[]ir.Block) *ir.Func {
	f := new(ir.Func)
	f.Reset(ir.NewModule(""), 0)
	for range succs[1:] {
		f.NewBlock()
	}
	for i, targets := range succs {
		var edges []ir.Edge
		for _, to := range targets {
			edges = append(edges, ir.Edge{To: to})
		}
		f.Append(ir.Block(i+1), ir.Inst{Op: ir.OpIndirect}, 0)
		f.SetSuccs(ir.Block(i+1), edges...)
	}
	return f
}

// reaches reports whether there is a path between two blocks that does not enter avoided.
func reaches(f *ir.Func, from, to, avoided ir.Block) bool {
	seen := []ir.Block{from}
	for i := 0; i < len(seen) && from != avoided; i++ {
		for _, edge := range f.Succs(seen[i]) {
			if edge.To != avoided && !slices.Contains(seen, edge.To) {
				seen = append(seen, edge.To)
			}
		}
	}
	return from != avoided && slices.Contains(seen, to)
}

func TestDominatorsAndLoopsMatchTheirDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var g Graph
	var d Dominators
	var l Loops
	for range 500 {
		succs := make([][]ir.Block, 2+random.IntN(12))
		for i := range succs {
			for range 1 + random.IntN(2) {
				succs[i] = append(succs[i], ir.Block(2+random.IntN(len(succs)-1)))
			}
		}
		f := build(succs...)
		g.Compute(f)
		d.Compute(&g)
		l.Compute(&g, &d)
		for _, a := range g.Order {
			for _, b := range g.Order {
				require.Equal(t, !reaches(f, ir.Entry, b, a), d.Dominates(a, b), "%v: %d over %d", succs, a, b)
				inLoop := slices.ContainsFunc(g.Preds(a), func(p Pred) bool {
					return d.Dominates(a, p.From) && (b == a || reaches(f, b, p.From, a))
				})
				require.Equal(t, inLoop, l.All[l.Of[a]].Header == a && l.Contains(l.Of[a], b), "%v: %d in the loop of %d", succs, b, a)
			}
		}
	}
}

func TestFrequenciesRiseInLoopsAndComeBackAfterThem(t *testing.T) {
	f := build([]ir.Block{2}, []ir.Block{3}, []ir.Block{3, 4}, []ir.Block{2, 5}, nil)
	var g Graph
	var d Dominators
	var l Loops
	var q Frequencies
	g.Compute(f)
	d.Compute(&g)
	l.Compute(&g, &d)
	q.Compute(f, &g, &l)
	assert.InDeltaSlice(t, []float32{1, 17, 17 * 17, 17, 1}, q.Block[1:], 0.01)
}
