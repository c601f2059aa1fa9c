package regalloc

import (
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/storage"
)

// A site is one mention of a register: a slot of an instruction or, after those, an entry of the pool.
type site = int32

const noSite site = -1

func instSite(i position, slot isa.Slot) site { return i*site(isa.SlotCount) + site(slot) }
func (a *Allocator) poolSite(i uint32) site {
	return site(len(a.f.Insts))*site(isa.SlotCount) + site(i)
}

type operandKind uint8

const (
	read operandKind = iota
	write
	edgeArg
	param // one for each incoming edge
)

// An operand is a mention of a value. Those of one value form a list.
type operand struct {
	at      position
	site    site
	partner site // the mention that would like the same register
	next    int32
	freq    float32
	kind    operandKind
	late    bool
	owed    bool // it cannot work from memory, so the occupancy keeps a register for it
}

// A liveRange is a run of positions where a value is live. Those of one bundle form a sorted list.
type liveRange struct {
	from, to position
	value    valueID
	next     int32
}

// An affinity is a wish for two values to be one bundle.
type affinity struct {
	x, y valueID
	freq float32
}

// Index 0 of operands and ranges ends a list.
type liveness struct {
	operands     []operand
	firstOperand []int32
	ranges       []liveRange
	placed       []place // by site
	blockOf      []mir.BlockID
	elapsed      []float64 // positions executed before each block, weighted by frequency

	edgeAffinities, instAffinities []affinity

	visits  []visit
	touched []mir.BlockID
}

// A visit is what is known of one value in one block.
type visit struct {
	value valueID // plus one
	to    position
}

func (l *liveness) reset(f *mir.Func) {
	l.operands = append(storage.Reserve(l.operands[:0], 3*len(f.Insts)+2*len(f.Pool)), operand{})
	l.ranges = append(storage.Reserve(l.ranges[:0], len(f.Values)+len(f.Blocks)), liveRange{})
	l.firstOperand = storage.Zeroed(l.firstOperand, len(f.Values))
	l.placed = storage.Zeroed(l.placed, len(f.Insts)*int(isa.SlotCount)+len(f.Pool))
	l.blockOf, l.visits = storage.Zeroed(l.blockOf, len(f.Insts)), storage.Zeroed(l.visits, len(f.Blocks))
	l.edgeAffinities, l.instAffinities = storage.Reserve(l.edgeAffinities[:0], len(f.Pool)), storage.Reserve(l.instAffinities[:0], 2*len(f.Insts))
	l.elapsed = storage.Reserve(l.elapsed[:0], len(f.Blocks))
	total := 0.0
	for _, block := range f.Blocks {
		l.elapsed = append(l.elapsed, total)
		total += 2 * float64(block.End-block.Start) * float64(block.Freq)
	}
}

func (l *liveness) addOperand(r isa.Reg, o operand) {
	o.next, l.firstOperand[idOf(r)] = l.firstOperand[idOf(r)], int32(len(l.operands))
	l.operands = append(l.operands, o)
}

func (a *Allocator) noteOperands(i position, b mir.BlockID, tied isa.Slot, traits isa.Traits) {
	in, freq := &a.f.Insts[i], a.f.Blocks[b].Freq
	a.blockOf[i] = b
	source, swappable := tied, tied != isa.Dst && canSwap(in, traits)
	if in.Op == mir.Copy {
		source = isa.RM
	}
	for index, r := range in.Regs {
		slot := isa.Slot(index)
		if !r.IsVirtual() {
			a.placed[instSite(i, slot)] = place(r)
			continue
		}
		o := operand{at: 2 * i, site: instSite(i, slot), partner: noSite, freq: freq, owed: true}
		switch {
		case slot == isa.Dst:
			o.at, o.kind, o.owed = 2*i+1, write, in.Op != mir.Copy
			if source != isa.Dst {
				o.partner = instSite(i, source)
			}
		case slot == source || slot == isa.RM && swappable:
			o.partner = instSite(i, isa.Dst)
			if dst := in.Regs[isa.Dst]; dst.IsVirtual() {
				a.instAffinities = append(a.instAffinities, affinity{idOf(dst), idOf(r), freq})
			}
		default:
			o.late = (tied != isa.Dst || traits&isa.EarlyClobber != 0) && isLate(in, slot, tied, traits)
		}
		if slot == isa.RM && a.canFold(in, a.f.Value(r)) {
			o.owed = false
		}
		a.owe(&o, a.bank(idOf(r)), 1)
		a.addOperand(r, o)
	}
}

// owe changes the count of registers that are kept back for o.
func (a *Allocator) owe(o *operand, bank isa.RegSet, change int) {
	if o.owed {
		owed := a.occupancy.owedIn(bank)
		owed[o.at] += uint8(change)
		if o.late {
			owed[o.at+1] += uint8(change)
		}
	}
}

func (a *Allocator) noteEdgeArg(b mir.BlockID, freq float32, arg, param uint32) {
	r := a.f.Pool[arg]
	a.addOperand(r, operand{at: a.end(b) - 1, site: a.poolSite(arg), partner: a.poolSite(param), freq: freq, kind: edgeArg})
	a.edgeAffinities = append(a.edgeAffinities, affinity{idOf(a.f.Pool[param]), idOf(r), freq})
}

func (a *Allocator) noteParams(b mir.BlockID) {
	params := a.f.Blocks[b].Params
	for i, r := range a.f.List(params) {
		for _, p := range a.predsOf(b) {
			edge := &a.f.Edges[p.edge]
			a.addOperand(r, operand{at: a.start(b), site: a.poolSite(params.Start + uint32(i)),
				partner: a.poolSite(edge.Args.Start + uint32(i)), freq: edge.Freq, kind: param})
		}
	}
}

// findRanges makes each value a bundle of its own, with its exact live ranges. It reports false if
// they are too many.
func (a *Allocator) findRanges() bool {
	budget, maxRanges := 1<<21+128*len(a.f.Insts), 1<<18+4*len(a.f.Insts)
	a.bundles = storage.Zeroed(a.bundles, len(a.values))
	for i := range a.values {
		id, v := valueID(i), &a.values[i]
		v.leader = id
		if v.to == 0 {
			continue
		}
		first := int32(len(a.ranges))
		if home := a.blockOf[v.from/2]; v.to <= a.end(home) {
			a.ranges = append(a.ranges, liveRange{v.from, v.to, id, 0})
		} else {
			a.walkToDefinition(id, home)
			if budget -= len(a.touched); budget < 0 || len(a.ranges) > maxRanges {
				return false
			}
		}
		last := int32(len(a.ranges) - 1)
		a.bundles[id] = bundle{firstRange: first, lastRange: last, nextMember: -1, lastMember: id}
	}
	return true
}

// walkToDefinition adds the ranges of a value by walking back from its uses to its own block.
func (a *Allocator) walkToDefinition(id valueID, home mir.BlockID) {
	touched, last := append(a.touched[:0], home), home
	a.visits[home] = visit{id + 1, a.values[id].from + 1}
	liveUpTo := func(b mir.BlockID, to position) {
		if seen := &a.visits[b]; seen.value == id+1 {
			seen.to = max(seen.to, to)
		} else {
			*seen, touched, last = visit{id + 1, to}, append(touched, b), max(last, b)
		}
	}
	for i := a.firstOperand[id]; i != 0; i = a.operands[i].next {
		if o := &a.operands[i]; o.late {
			liveUpTo(a.blockOf[o.at/2], o.at+2)
		} else {
			liveUpTo(a.blockOf[o.at/2], o.at+1)
		}
	}
	for i := 1; i < len(touched); i++ {
		for _, p := range a.predsOf(touched[i]) {
			liveUpTo(p.from, a.end(p.from))
		}
	}
	if int(last-home) < 8*len(touched) {
		touched = touched[:0]
		for b := home; b <= last; b++ {
			if a.visits[b].value == id+1 {
				touched = append(touched, b)
			}
		}
	} else {
		slices.Sort(touched)
	}
	a.touched = touched
	a.ranges = storage.Push(a.ranges, liveRange{a.values[id].from, a.visits[home].to, id, 0})
	for _, b := range touched[1:] {
		if previous := &a.ranges[len(a.ranges)-1]; previous.to == a.start(b) {
			previous.to = a.visits[b].to
		} else {
			previous.next = int32(len(a.ranges))
			a.ranges = storage.Push(a.ranges, liveRange{a.start(b), a.visits[b].to, id, 0})
		}
	}
}

// elapsedAt returns how many positions run before p in layout order, weighted by frequency.
func (a *Allocator) elapsedAt(p position) float64 {
	b := a.blockOf[p/2]
	return a.elapsed[b] + float64(p-a.start(b))*float64(a.f.Blocks[b].Freq)
}

// regAt returns the register that a site names.
func (a *Allocator) regAt(s site) isa.Reg {
	if pool := s - a.poolSite(0); pool >= 0 {
		return a.f.Pool[pool]
	}
	return a.f.Insts[s/site(isa.SlotCount)].Regs[s%site(isa.SlotCount)]
}
