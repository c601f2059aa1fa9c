package opt

// Load elimination. From a load, a search goes back along every path until it meets a source: an
// access that shows what the memory holds. If all paths have one, the load becomes that value, with
// block parameters where different sources meet. One block may be allowed a new load as its source,
// which removes partial redundancy and moves loads out of loops. Each search has a budget, and all
// of them together one in proportion to the function.

import (
	"math/bits"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/storage"
)

const (
	searchBudget  = 500  // instructions, for one load or store
	loopBudget    = 3000 // for one that would leave a loop
	fuelPerValue  = 48
	maxJoinParams = 4
)

type memoryWalker struct {
	*optimiser
	*aliasAnalysis
	f    *ir.Func
	fuel int

	// The search at hand.
	place       place
	model       ir.Value // the load, or the store
	budget      int
	stamp       uint32
	marks       []blockMark
	region      []ir.Block // the blocks whose tops the search has passed; the first is where it began
	ends        []ir.Block // the blocks that hold a source
	fresh       ir.Block   // the one that may have a new load
	onlyStores  bool
	earlierCall ir.Value // the only source, if the model is a call
}

type blockMark struct {
	stamp   uint32
	source  ir.Value // zero if the block leaves the memory alone
	top     ir.Value // what the memory holds at the top
	bottom  ir.Value // what it holds at the end, if the block has a source
	joins   bool     // top is a new parameter
	crossed bool     // the block is in the region
}

// What a scan finds in place of a source.
const (
	clobbered = ^ir.Value(0) - iota
	freshLoad
)

func (w *memoryWalker) begin(o *optimiser) *memoryWalker {
	w.optimiser, w.aliasAnalysis, w.f, w.fuel = o, o.analyseAliases(), o.f, fuelPerValue*len(o.f.Insts)+8*loopBudget
	w.marks, w.stamp = storage.Zeroed(w.marks, len(o.f.Blocks)), 0
	return w
}

// start begins a search for the memory of a load or a store.
func (w *memoryWalker) start(model ir.Value, budget int) {
	w.startAt(w.placeOf(model, 0), budget)
	w.model = model
}

func (w *memoryWalker) startAt(p place, budget int) {
	w.place, w.budget = p, budget
	w.classify(&w.place)
	w.stamp++
	w.region, w.ends, w.fresh, w.onlyStores, w.earlierCall = w.region[:0], w.ends[:0], 0, false, 0
}

// spend reports whether the search may look at one more instruction.
func (w *memoryWalker) spend() bool {
	w.budget--
	w.fuel--
	return w.budget|w.fuel >= 0
}

// valueType returns the type that a load or a store moves.
func valueType(f *ir.Func, access ir.Value) ir.Type {
	if in := f.Inst(access); in.Op == ir.OpStore {
		return f.Type(in.Args[1])
	}
	return f.Type(access)
}

// scan goes back from v to the top of b. It returns a source, clobbered, or zero.
func (w *memoryWalker) scan(b ir.Block, v ir.Value, useLoads bool) ir.Value {
	f, p := w.f, &w.place
	for ; v != 0; v = f.Prev(v) {
		in := f.Inst(v)
		if v == w.earlierCall {
			return v
		} else if v == p.base || !w.spend() {
			return clobbered
		}
		if in.Op < ir.OpLoad || in.Op > ir.OpInvoke {
			continue
		}
		if in.Op <= ir.OpMemset {
			q := w.placeOf(v, 0)
			if q.covers(p) && in.Flags.IsPlainAccess() && (useLoads || in.Op != ir.OpLoad) && w.canSupply(v, &q) {
				return v
			}
			if in.Op != ir.OpLoad && w.mayOverlap(&q, p) {
				return clobbered
			}
			if in.Flags.Ordering() == ir.NotAtomic {
				continue
			}
		}
		if w.mayWriteOtherwise(v, p) {
			return clobbered
		}
	}
	if b == ir.Entry || f.BlockOf(p.base) == b {
		return clobbered
	}
	return 0
}

// canSupply reports whether the model's value can be had from an access of q, which covers it.
func (w *memoryWalker) canSupply(v ir.Value, q *place) bool {
	f, in, t := w.f, w.f.Inst(v), valueType(w.f, w.model)
	if w.onlyStores {
		model := f.Inst(w.model)
		return in.Op == ir.OpStore && in.Aux == model.Aux && in.Mode >= model.Mode && valueType(f, v) == t
	}
	wholeBytes := func(t ir.Type) bool { return !t.IsAggregate() && t.Bits()%8 == 0 }
	switch in.Op {
	case ir.OpMemcpy:
		return w.place.size > 0
	case ir.OpMemset:
		return wholeBytes(t) && f.Op(f.Resolve(in.Args[1])) == ir.OpConst
	case ir.OpMemmove:
		return false
	}
	have := valueType(f, v)
	scalar := func(t ir.Type) bool { return wholeBytes(t) && !t.IsVector() && t.Bits() <= 64 }
	return have == t || scalar(have) && scalar(t) ||
		wholeBytes(have) && wholeBytes(t) && q.size == w.place.size && have.Kind() != ir.KindPtr && t.Kind() != ir.KindPtr
}

// cross adds a block to the region, whose predecessors are then searched.
func (w *memoryWalker) cross(b ir.Block) {
	if mark := &w.marks[b]; !mark.crossed || b != w.region[0] {
		mark.crossed, w.region = true, append(w.region, b)
	}
}

// beginAt makes the top of b the place where the search begins.
func (w *memoryWalker) beginAt(b ir.Block) {
	w.marks[b] = blockMark{crossed: true}
	w.region = append(w.region, b)
}

// explore searches back from the end of b, and reports whether every path has a source. Loads in
// blocks that the pass has yet to visit are passed over: they will find this one's value instead.
func (w *memoryWalker) explore(b ir.Block) bool {
	visit := func(b ir.Block) bool {
		mark := &w.marks[b]
		if mark.stamp == w.stamp {
			return w.spend()
		}
		source := w.scan(b, w.f.Terminator(b), w.cfg.Rank[b] < w.cfg.Rank[w.region[0]])
		if b == w.fresh && (source == 0 || source == clobbered) {
			source = freshLoad
		}
		if source == clobbered {
			return false
		}
		*mark = blockMark{stamp: w.stamp, source: source, crossed: b == w.region[0]}
		if source == 0 {
			w.cross(b)
		} else {
			w.ends = append(w.ends, b)
		}
		return true
	}
	next := len(w.region)
	if !visit(b) {
		return false
	}
	for ; next < len(w.region); next++ {
		for _, p := range w.cfg.Preds(w.region[next]) {
			if !visit(p.From) {
				return false
			}
		}
	}
	return true
}

// exploreAll searches back from the top of the first block of the region. If mayAdd is set, one of
// its predecessors that has no other successor may get a new load.
func (w *memoryWalker) exploreAll(mayAdd bool) bool {
	b := w.region[0]
	for _, p := range w.cfg.Preds(b) {
		region, ends := len(w.region), len(w.ends)
		if w.explore(p.From) {
			continue
		}
		if !mayAdd || w.fresh != 0 || w.f.Op(w.f.Terminator(p.From)) != ir.OpJump || w.cfg.Rank[p.From] >= w.cfg.Rank[b] {
			return false
		}
		for _, undone := range slices.Concat(w.region[region:], w.ends[ends:]) {
			w.marks[undone].stamp = 0
		}
		w.region, w.ends, w.fresh = w.region[:region], append(w.ends[:ends], p.From), p.From
		w.marks[p.From] = blockMark{stamp: w.stamp, source: freshLoad}
	}
	return true
}

// improveAccess replaces a load whose value is known, and removes a store of what memory holds.
func (s *simplifier) improveAccess(v ir.Value) bool {
	f, w := s.f, &s.memory
	in, p := *f.Inst(v), w.placeOf(v, 0)
	filter := ^uint64(0)
	if p.size <= 64 {
		first, count := int(p.offset>>2), int((p.offset&3+p.size+3)>>2)
		filter = bits.RotateLeft64(1<<count-1, first&63)
	}
	seen := s.of(p.base).touched&filter != 0
	s.of(p.base).touched |= filter
	switch {
	case !seen || !in.Flags.IsPlainAccess():
		return false
	case in.Op == ir.OpLoad:
		return s.forward(v, 0) != 0
	case in.Op != ir.OpStore || f.Op(in.Args[1]) != ir.OpConst && (f.Op(in.Args[1]) != ir.OpLoad || f.Resolve(f.Inst(in.Args[1]).Args[0]) != in.Args[0]):
		return false
	}
	w.start(v, searchBudget)
	source := w.scan(f.BlockOf(v), f.Prev(v), true)
	if source == 0 {
		if w.beginAt(f.BlockOf(v)); w.exploreAll(false) && len(w.ends) == 1 {
			source = w.marks[w.ends[0]].source
		}
	}
	if source == 0 || source == clobbered || source != in.Args[1] && (f.Op(source) != ir.OpStore || f.Resolve(f.Inst(source).Args[1]) != in.Args[1]) {
		return false
	}
	// A store under another tag changes the type of the memory, though not its bytes.
	if tag := f.Inst(source).Aux; f.Op(source) == ir.OpStore && tag != 0 && tag != in.Aux {
		return false
	}
	w.untag(source)
	s.note(proof.Restored, v)
	f.Remove(v)
	return true
}

// forward replaces the load v if it can, and returns its replacement. Given the preheader of v's
// loop, it may put a new load there.
func (s *simplifier) forward(v ir.Value, preheader ir.Block) ir.Value {
	f, w, b := s.f, &s.memory, s.f.BlockOf(v)
	w.start(v, searchBudget)
	if w.fresh = preheader; preheader != 0 {
		w.budget = loopBudget
	}
	source := w.scan(b, f.Prev(v), true)
	if source == 0 {
		w.beginAt(b)
		if !w.exploreAll(preheader == 0 && len(s.cfg.Preds(b)) > 1) {
			return 0
		}
		if len(w.ends) == 1 && w.marks[w.ends[0]].source != freshLoad {
			source = w.marks[w.ends[0]].source
		}
	}
	var value ir.Value
	switch source {
	case clobbered:
	case 0:
		value = w.join()
	default:
		value = w.valueFrom(source, v)
	}
	if value == 0 {
		return 0
	}
	s.note(proof.Forwarded, v, value)
	s.reuse(v, value)
	if source != 0 && f.Op(source) == ir.OpMemcpy && s.fuel > 0 && s.depth < maxCopyDepth {
		// The new load is behind the walk, so it has its turn now.
		s.depth++
		_ = s.expand(value) || s.forward(value, 0) != 0
		s.depth--
	}
	return f.Resolve(value)
}

// maxCopyDepth is how many copies of copies a load is followed through at once.
const maxCopyDepth = 4

// untag drops a source load's annotations if they differ from the model's, since they could later
// be used to move it past a store that the model would have seen.
func (w *memoryWalker) untag(source ir.Value) {
	if in := w.f.Inst(source); in.Op == ir.OpLoad && in.Aux != 0 && ir.Access(in.Aux) != w.place.access {
		w.note(proof.Untagged, source)
		in.Aux = 0
	}
}
