package regalloc

import (
	"cmp"
	"math"
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/storage"
)

// Splitting cuts a bundle into spans: each instruction that mentions it, and the stretches between
// them within a block. Links join spans that control passes between. As in Kruskal's algorithm, links
// are taken hottest first, and join two regions if some register is free in both. The joins form a
// tree whose nodes know their gain: the loads and stores they save, less those on their boundary. The
// nodes with the best total get registers. Boundaries so fall on the coldest links, which puts
// spills outside loops and next to calls on rare paths.

type span struct {
	from, to   position
	value      valueID
	first, end int32 // its operands, in members
	region     int32 // the chosen node that it belongs to, or -1
	dirty      bool  // its register may hold what the slot does not
}

type link struct {
	from, to int32 // spans
	edge     int32 // in Func.Edges, or one of the constants below
	freq     float32
}

const (
	betweenInsts = -1
	withinInst   = -2 // from an input to the result, which needs no move
)

// A node is a region. The first nodes are the spans.
type node struct {
	parent, root int32 // in the tree of joins; root is a shortcut
	free         isa.RegSet
	gain         float32
	below        float32 // the best total of nodes inside it
	chosen       int32
	reg          isa.Reg
}

type splitter struct {
	spans    []span
	links    []link
	byHeat   []uint64
	nodes    []node
	lastSpan []int32 // of the current bundle in each block
	eager    bool
	regions  []uint64

	spareSpans int // how many more the function may be cut into
}

// planSplit chooses regions that use only allowed registers, and returns their cost in loads and stores.
func (a *Allocator) planSplit(leader valueID, allowed isa.RegSet) float32 {
	slices.SortFunc(a.members, func(x, y operand) int { return cmp.Or(cmp.Compare(x.at, y.at), cmp.Compare(x.site, y.site)) })
	a.cutSpans(leader, allowed)
	a.spareSpans -= len(a.spans)
	a.linkSpans(leader)
	a.joinRegions(leader)
	a.chooseRegions()
	return a.planStores(leader)
}

func (a *Allocator) cutSpans(leader valueID, allowed isa.RegSet) {
	a.spans, a.nodes = a.spans[:0], a.nodes[:0]
	if len(a.lastSpan) < len(a.f.Blocks) {
		a.lastSpan = storage.Zeroed(a.lastSpan, len(a.f.Blocks))
	}
	members, tight := a.members, tightBit(a.bank(leader))
	var first, nextInst int32 // the first operand in no span yet, and the first such of an instruction
	for i := a.bundles[leader].firstRange; i != 0; i = a.ranges[i].next {
		for r, from := &a.ranges[i], a.ranges[i].from; from < r.to; {
			b := a.blockOf[from/2]
			to := min(r.to, a.end(b))
			for nextInst = max(nextInst, first); int(nextInst) < len(members) && members[nextInst].kind >= edgeArg; {
				nextInst++
			}
			if int(nextInst) < len(members) && members[nextInst].at < to {
				if at := members[nextInst].at; at/2 == from/2 {
					to = min(to, from|1+1)
				} else {
					to = at &^ 1
				}
			}
			end, gain := first, float32(0)
			var entitled [2]bool
			for ; int(end) < len(members) && members[end].at < to; end++ {
				o := &members[end]
				gain += a.benefit(o, leader)
				if o.owed {
					entitled[o.at&1], entitled[1] = true, entitled[1] || o.late || o.at&1 == 1
				}
			}
			taken := a.occupancy.over(from, to)
			if taken&tight != 0 && to-from <= 2 && (entitled[from&1] || a.occupancy.at(from)&tight == 0) &&
				(entitled[(to-1)&1] || a.occupancy.at(to-1)&tight == 0) {
				taken &^= tight
			}
			free := allowed &^ taken.regs()
			if taken&tight != 0 {
				free = 0
			}
			id := int32(len(a.spans))
			a.spans = storage.Push(a.spans, span{from: from, to: to, value: r.value, first: first, end: end})
			a.nodes = storage.Push(a.nodes, node{parent: -1, root: id, free: free, gain: gain})
			a.lastSpan[b], from, first = id, to, end
		}
	}
}

func (a *Allocator) linkSpans(leader valueID) {
	a.links = a.links[:0]
	for i := range a.spans {
		id, s := int32(i), &a.spans[i]
		b := a.blockOf[s.from/2]
		switch {
		case s.from != a.start(b):
			if i > 0 && a.spans[i-1].to == s.from {
				a.links = storage.Push(a.links, link{id - 1, id, betweenInsts - s.from&1, a.f.Blocks[b].Freq})
			}
		case a.values[s.value].from != s.from:
			for _, p := range a.predsOf(b) {
				a.links = storage.Push(a.links, link{a.lastSpan[p.from], id, int32(p.edge), a.f.Edges[p.edge].Freq})
			}
		default: // a parameter: only the arguments that are in the bundle link to it
			index := uint32(a.members[s.first+a.firstParam(s)].site-a.poolSite(0)) - a.f.Blocks[b].Params.Start
			for _, p := range a.predsOf(b) {
				edge := &a.f.Edges[p.edge]
				if arg := a.f.Pool[edge.Args.Start+index]; arg != 0 && a.values[idOf(arg)].leader == leader {
					a.links = storage.Push(a.links, link{a.lastSpan[p.from], id, int32(p.edge), edge.Freq})
				}
			}
		}
	}
}

func (a *Allocator) firstParam(s *span) int32 {
	return int32(slices.IndexFunc(a.members[s.first:s.end], func(o operand) bool { return o.kind == param }))
}

func (a *Allocator) joinRegions(leader valueID) {
	// A value with one definition is stored once, however many ways lead out of its registers.
	exitCost := float32(0)
	if a.bundles[leader].nextMember >= 0 {
		exitCost = 0.5
	}
	a.byHeat = a.byHeat[:0]
	for i, l := range a.links {
		a.nodes[l.from].gain -= exitCost * l.freq
		a.nodes[l.to].gain -= l.freq
		if a.nodes[l.from].free&a.nodes[l.to].free != 0 {
			a.byHeat = storage.Push(a.byHeat, uint64(^math.Float32bits(l.freq))<<32|uint64(i))
		}
	}
	slices.Sort(a.byHeat)
	for _, key := range a.byHeat {
		l := &a.links[uint32(key)]
		x, y, saved := a.rootOf(l.from), a.rootOf(l.to), (1+exitCost)*l.freq
		if x == y {
			a.nodes[x].gain += saved
		} else if p, q := &a.nodes[x], &a.nodes[y]; p.free&q.free != 0 {
			id := int32(len(a.nodes))
			p.parent, p.root, q.parent, q.root = id, id, id, id
			a.nodes = storage.Push(a.nodes, node{parent: -1, root: id, free: p.free & q.free, gain: p.gain + q.gain + saved,
				below: max(p.gain, p.below) + max(q.gain, q.below)})
		}
	}
}

func (a *Allocator) rootOf(n int32) int32 {
	for a.nodes[n].root != n {
		root := &a.nodes[n].root
		*root = a.nodes[*root].root
		n = *root
	}
	return n
}

func (a *Allocator) chooseRegions() {
	const rounding = 1e-4
	for i := int32(len(a.nodes) - 1); i >= 0; i-- {
		n := &a.nodes[i]
		least := float32(1e-9)
		if n.free&a.paid() == 0 {
			least = a.calleeSavedCost()
		}
		switch {
		case n.parent >= 0 && a.nodes[n.parent].chosen >= 0:
			n.chosen = a.nodes[n.parent].chosen
		case n.free != 0 && n.gain > least && n.gain >= n.below*(1-rounding):
			n.chosen = i
		default:
			n.chosen = -1
		}
	}
	for i := range a.spans {
		a.spans[i].region = a.nodes[i].chosen
	}
}

// planStores chooses between storing at each definition and storing where a changed register is
// given up. It returns the cost of the whole plan.
func (a *Allocator) planStores(leader valueID) (cost float32) {
	var atDefinitions, atExits float32
	remat := a.f.Values[leader].Remat != 0
	for i := range a.spans {
		s := &a.spans[i]
		for j := s.first; j < s.end; j++ {
			if o := &a.members[j]; s.region < 0 {
				cost += a.benefit(o, leader)
			} else if !remat && (o.kind == write || o.kind == param && !a.isInternal(o, leader)) {
				s.dirty = true
				atDefinitions += o.freq
			}
		}
	}
	for round, changed := 0, true; changed; round++ {
		changed = false
		for _, l := range a.links {
			if to := &a.spans[l.to]; !to.dirty && to.region >= 0 && !remat && (a.spans[l.from].dirty || round > 8) {
				to.dirty, changed = true, true
			}
		}
	}
	for _, l := range a.links {
		switch from, to := &a.spans[l.from], &a.spans[l.to]; {
		case from.region == to.region || l.edge == withinInst:
		case to.region >= 0:
			cost += l.freq
		case from.dirty:
			atExits += l.freq
		}
	}
	a.eager = !remat && atExits > 0 && atDefinitions <= atExits*1.01
	return cost + min(atDefinitions, atExits)
}

// commitSplit gives the planned regions their registers and queues the moves between them.
func (a *Allocator) commitSplit(leader valueID, size uint8) {
	a.regions = a.regions[:0]
	for i, s := range a.spans {
		if s.region >= 0 {
			a.regions = append(a.regions, uint64(s.region)<<32|uint64(i))
		}
	}
	needsSlot := len(a.regions) < len(a.spans)
	slices.Sort(a.regions)
	var previous isa.Reg
	for rest := a.regions; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count]>>32 == rest[0]>>32 {
			count++
		}
		previous, rest = a.assignRegion(rest[:count], a.bank(leader), previous), rest[count:]
	}
	for _, l := range a.links {
		from, to := &a.spans[l.from], &a.spans[l.to]
		m := move{source: from.value, target: to.value, from: a.placeOf(from), to: a.placeOf(to)}
		if m.from == m.to || l.edge == withinInst || m.to == inSlot && (a.eager || !from.dirty) {
			continue
		}
		if l.edge == betweenInsts {
			a.queueBefore(to.from/2, m)
		} else {
			a.queueOnEdge(uint32(l.edge), m)
		}
	}
	for v := leader; v >= 0; v = a.bundles[v].nextMember {
		a.values[v].place, a.values[v].eager = varies, a.eager
	}
	if needsSlot {
		a.spills = append(a.spills, spill{leader, a.spans[0].from, a.spans[len(a.spans)-1].to, size})
	}
}

func (a *Allocator) placeOf(s *span) place {
	if s.region < 0 {
		return inSlot
	}
	return place(a.nodes[s.region].reg)
}

// assignRegion gives one register to the spans in the low halves of keys.
func (a *Allocator) assignRegion(keys []uint64, bank isa.RegSet, previous isa.Reg) isa.Reg {
	var choice chooser
	if previous != 0 {
		choice.like(previous, 0)
	}
	for _, key := range keys {
		s := &a.spans[uint32(key)]
		for j := s.first; j < s.end; j++ {
			choice.listen(a, &a.members[j])
		}
	}
	region := &a.nodes[keys[0]>>32]
	region.reg = choice.choose(a, region.free)
	for _, key := range keys {
		s := &a.spans[uint32(key)]
		for j := s.first; j < s.end; j++ {
			a.serve(&a.members[j], region.reg, bank)
		}
		a.occupancy.take(s.from, s.to, region.reg, bank)
	}
	return region.reg
}
