package lower

import (
	"cmp"
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// A switch becomes a search tree over clusters of cases. A cluster is one run of cases with one
// target, a few runs tested through bit masks, or a jump table. A table stays an OpSwitch, on an i64
// index that is in range, with one edge for each target and its entries in Worker.tables[Aux].

// A caseRun is consecutive cases with one target. Cases are ordered as signed numbers.
type caseRun struct {
	low, high int64
	to        ir.Block
	weight    uint64
}

type clusterKind uint8

const (
	singleRun clusterKind = iota
	bitTests
	jumpTable
)

type cluster struct {
	runs      []caseRun
	low, high int64
	kind      clusterKind
	weight    uint64
}

const (
	minTableRuns    = 4
	maxTableSpread  = 10 // entries for each run
	maxLinearSearch = 3
)

type switchLowering struct {
	w             *Worker
	f             *ir.Func
	x             ir.Value
	loc           ir.Loc
	fallback      ir.Block
	fallbackDead  bool
	fallbackShare uint64
	mode          uint8
}

func (w *Worker) lowerSwitch(f *ir.Func, b ir.Block) {
	terminator := f.Terminator(b)
	s := switchLowering{w: w, f: f, x: f.Args(terminator)[0], loc: f.Loc(terminator), mode: flow.GuessedWeights}
	shareArgumentBlocks(f, b)
	edges := f.Succs(b)
	runs := storage.Reserve(w.runs[:0], len(edges))
	for _, edge := range edges {
		if edge.Weight != 0 {
			s.mode = 0
		}
		if edge.Case != 0 && edge.To != edges[0].To {
			n := f.Inst(edge.Case).Int()
			runs = append(runs, caseRun{n, n, edge.To, uint64(max(edge.Weight, 1))})
		}
	}
	s.fallback, s.fallbackShare = edges[0].To, max(uint64(edges[0].Weight), 1)
	if s.mode == flow.GuessedWeights {
		s.fallbackShare += uint64(len(runs) / 8)
	}
	s.fallbackDead = f.Op(f.First(s.fallback)) == ir.OpUnreachable
	w.runs = mergeRuns(runs)
	f.Remove(terminator)
	low, high := signedRange(f, s.x)
	s.search(b, findClusters(w.runs), low, high)
}

// signedRange returns bounds on x that hold of its register even if x is poison.
func signedRange(f *ir.Func, x ir.Value) (low, high int64) {
	in := f.Inst(x)
	if in.Op == ir.OpZExt {
		return 0, int64(f.Type(in.Args[0]).Mask())
	}
	if in.Op == ir.OpAnd {
		if mask, ok := f.IntValue(in.Args[1]); ok && mask >= 0 {
			return 0, mask
		}
	}
	limit := int64(in.Type.Mask() >> 1)
	return ^limit, limit
}

// shareArgumentBlocks moves the arguments of b's edges into blocks of their own, one for each
// neighbouring group of equal edges, so that a target alone identifies where a case goes.
func shareArgumentBlocks(f *ir.Func, b ir.Block) {
	var recent [4]ir.Block
	for i := range f.Succs(b) {
		edge := &f.Succs(b)[i]
		if edge.Args.Len == 0 {
			continue
		}
		if same := slices.IndexFunc(recent[:], func(middle ir.Block) bool {
			return middle != 0 && f.Succs(middle)[0].To == edge.To && slices.Equal(f.List(f.Succs(middle)[0].Args), f.List(edge.Args))
		}); same >= 0 {
			edge.To, edge.Args = recent[same], ir.List{}
		} else {
			copy(recent[1:], recent[:])
			recent[0] = f.SplitEdge(b, i)
		}
	}
}

func mergeRuns(runs []caseRun) []caseRun {
	slices.SortFunc(runs, func(x, y caseRun) int { return cmp.Compare(x.low, y.low) })
	merged := runs[:0]
	for _, run := range runs {
		if n := len(merged); n > 0 && merged[n-1].to == run.to && merged[n-1].high+1 == run.low {
			merged[n-1].high, merged[n-1].weight = run.high, merged[n-1].weight+run.weight
		} else {
			merged = append(merged, run)
		}
	}
	return merged
}

// findClusters greedily takes the longest table or bit test that starts at each run.
func findClusters(runs []caseRun) (clusters []cluster) {
	for len(runs) > 0 {
		spread := func(count int) uint64 { return uint64(runs[count-1].high - runs[0].low) }
		dense := 1
		// Looking a little past the last dense length bridges gaps and keeps the search linear.
		for count := 2; count <= min(len(runs), 2*dense+16); count++ {
			if spread(count) < uint64(count)*maxTableSpread {
				dense = count
			}
		}
		masked, targets := 0, make([]ir.Block, 0, 4)
		for ; masked < len(runs) && spread(masked+1) < 64; masked++ {
			if !slices.Contains(targets, runs[masked].to) {
				if len(targets) == 3 {
					break
				}
				targets = append(targets, runs[masked].to)
			}
		}
		c := cluster{runs: runs[:1]}
		if masked >= dense && masked >= len(targets)+2 {
			c = cluster{runs: runs[:masked], kind: bitTests}
		} else if dense >= minTableRuns {
			c = cluster{runs: runs[:dense], kind: jumpTable}
		}
		c.low, c.high = c.runs[0].low, c.runs[len(c.runs)-1].high
		for _, run := range c.runs {
			c.weight += run.weight
		}
		clusters, runs = append(clusters, c), runs[len(c.runs):]
	}
	return clusters
}

func (s *switchLowering) weightOf(clusters []cluster) (weight uint64) {
	for _, c := range clusters {
		weight += c.weight
	}
	return weight
}

// branch ends b, and returns the block where a false condition goes on.
func (s *switchLowering) branch(b *ir.Builder, condition ir.Value, to, otherwise ir.Block, weight, otherWeight uint64) ir.Block {
	if otherwise == 0 {
		otherwise = s.f.NewBlock()
	}
	scale := max(weight, otherWeight)>>31 + 1
	b.Branch(condition, ir.Edge{To: to, Weight: uint32(weight / scale)}, ir.Edge{To: otherwise, Weight: uint32(otherWeight / scale)})
	s.f.Inst(s.f.Terminator(b.Block)).Mode = s.mode
	return otherwise
}

// search fills block with the tests for clusters, knowing that the value is from low to high.
func (s *switchLowering) search(block ir.Block, clusters []cluster, low, high int64) {
	f := s.f
	b := f.BuildAtEnd(block, s.loc)
	if len(clusters) > maxLinearSearch {
		below, above := clusters[:len(clusters)/2], clusters[len(clusters)/2:]
		pivot, left := above[0].low, f.NewBlock()
		right := s.branch(&b, b.Compare(ir.SLT, s.x, f.ConstInt(f.Type(s.x), pivot)), left, 0, s.weightOf(below), s.weightOf(above))
		s.search(left, below, low, pivot-1)
		s.search(right, above, pivot, high)
		return
	}
	slices.SortStableFunc(clusters, func(x, y cluster) int { return cmp.Compare(y.weight, x.weight) })
	if len(clusters) == 1 && clusters[0].kind == jumpTable {
		// If a few more entries cover every possible value, they save the range check.
		if c := &clusters[0]; c.low >= low && c.high <= high && uint64(high-low) < uint64(c.high-c.low)*5/4+8 {
			c.low, c.high = low, high
		}
	}
	if len(clusters) == 0 {
		b.Jump(s.fallback)
	}
	for i := range clusters {
		c, otherwise := &clusters[i], ir.Block(0)
		if i == len(clusters)-1 {
			otherwise = s.fallback
		}
		certain := otherwise != 0 && s.fallbackDead || c.low <= low && c.high >= high
		if b.Block = s.test(b, c, certain, otherwise, s.weightOf(clusters[i+1:])+s.fallbackShare); certain {
			return
		}
	}
}

// test ends b with the code for one cluster, and returns where values outside its range go.
func (s *switchLowering) test(b ir.Builder, c *cluster, certain bool, otherwise ir.Block, otherWeight uint64) ir.Block {
	f, t, base := s.f, s.f.Type(s.x), c.low
	if c.kind == bitTests && base > 0 && c.high < 64 && otherwise != 0 || c.kind == jumpTable && base > 0 && base <= 2 && (otherwise != 0 || certain) {
		base = 0
	}
	index, inside := s.x, c.runs[0].to
	if base != 0 && base != c.high {
		index = b.BinaryInt(ir.OpAdd, s.x, -base)
	}
	if c.kind != singleRun {
		inside = f.NewBlock()
	}
	switch {
	case certain:
		b.Jump(inside)
	case base == c.high:
		otherwise = s.branch(&b, b.Compare(ir.EQ, s.x, f.ConstInt(t, base)), inside, otherwise, c.weight, otherWeight)
	default:
		otherwise = s.branch(&b, b.Compare(ir.ULE, index, f.ConstInt(t, c.high-base)), inside, otherwise, c.weight, otherWeight)
	}
	if b.Block = inside; c.kind == bitTests {
		s.testBits(b, c, b.Resize(ir.OpZExt, ir.I64, index), base)
	} else if c.kind == jumpTable {
		s.buildTable(b, c, b.Resize(ir.OpZExt, ir.I64, index), base)
	}
	return otherwise
}

func (s *switchLowering) testBits(b ir.Builder, c *cluster, index ir.Value, base int64) {
	var tested uint64
	left := c.weight
	for _, first := range c.runs {
		if tested>>(first.low-base)&1 != 0 {
			continue
		}
		var mask, weight uint64
		for _, run := range c.runs {
			if run.to == first.to {
				mask, weight = mask|(2<<(run.high-run.low)-1)<<(run.low-base), weight+run.weight
			}
		}
		tested, left = tested|mask, left-weight
		otherwise := ir.Block(0)
		if left == 0 {
			otherwise = s.fallback
		}
		bit := b.BinaryInt(ir.OpAnd, b.Binary(ir.OpLShr, s.f.Const(ir.I64, mask), index), 1)
		b.Block = s.branch(&b, b.Compare(ir.NE, bit, s.f.Const(ir.I64, 0)), first.to, otherwise, weight, left+s.fallbackShare)
	}
}

func (s *switchLowering) buildTable(b ir.Builder, c *cluster, index ir.Value, base int64) {
	var edges []ir.Edge
	edgeOf := map[ir.Block]uint32{}
	entries := make([]uint32, 0, c.high-base+1)
	fill := func(to ir.Block, last int64, weight uint64) {
		if _, known := edgeOf[to]; !known {
			edgeOf[to], edges = uint32(len(edges)), append(edges, ir.Edge{To: to})
		}
		edges[edgeOf[to]].Weight = uint32(min(uint64(edges[edgeOf[to]].Weight)+weight, 1<<31))
		for int64(len(entries)) <= last-base {
			entries = append(entries, edgeOf[to])
		}
	}
	for _, run := range c.runs {
		if int64(len(entries)) < run.low-base {
			fill(s.fallback, run.low-1, 0)
		}
		fill(run.to, run.high, run.weight)
	}
	if int64(len(entries)) <= c.high-base {
		fill(s.fallback, c.high, 0)
	}
	b.Emit(ir.Inst{Op: ir.OpSwitch, Mode: s.mode, Args: [3]ir.Value{index}, Aux: uint32(len(s.w.tables))})
	s.f.SetSuccs(b.Block, edges...)
	s.w.tables = append(s.w.tables, entries)
}
