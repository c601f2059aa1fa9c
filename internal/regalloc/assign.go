package regalloc

import (
	"math"
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/storage"
)

// calleeSavedCost returns the price, in loads and stores for each call of the function, of saving one more register.
func (a *Allocator) calleeSavedCost() float32 { return 0.25 * a.f.FrameChance }

// assignBundles places every bundle, the densest first.
func (a *Allocator) assignBundles() {
	a.ranked, a.wanted = storage.Reserve(a.ranked[:0], len(a.values)), storage.Zeroed(a.wanted, 2*len(a.f.Insts))
	for i := range a.values {
		if v := valueID(i); a.values[v].leader == v && a.values[v].to != 0 {
			a.rank(v)
		}
	}
	slices.Sort(a.ranked)
	a.spareSpans = 1<<14 + 24*len(a.f.Insts)
	for _, key := range a.ranked {
		a.assign(valueID(uint32(key)))
	}
}

// nearby bounds the ranges for which wishes of other bundles are kept and read.
const nearby = 96

// rank queues a bundle and announces the machine register that it would like.
func (a *Allocator) rank(leader valueID) {
	var benefit float32
	var wish isa.RegSet
	members := 0
	for v := leader; v >= 0; v = a.bundles[v].nextMember {
		for i := a.firstOperand[v]; i != 0; i = a.operands[i].next {
			o := &a.operands[i]
			benefit, members = benefit+a.benefit(o, leader), members+1
			if o.partner != noSite && a.placed[o.partner] != inSlot {
				wish |= a.placed[o.partner].reg().Set()
			}
		}
	}
	a.members = storage.Reserve(a.members[:0], members)
	length := 0.0
	for i := a.bundles[leader].firstRange; i != 0; i = a.ranges[i].next {
		r := &a.ranges[i]
		length += a.elapsedAt(r.to-1) - a.elapsedAt(r.from) + float64(a.f.Blocks[a.blockOf[(r.to-1)/2]].Freq)
		if wish != 0 {
			wish &^= a.occupancy.over(r.from, r.to).regs()
		}
	}
	for i := a.bundles[leader].firstRange; i != 0 && wish != 0; i = a.ranges[i].next {
		for p := a.ranges[i].from; p < min(a.ranges[i].to, a.ranges[i].from+nearby); p++ {
			a.wanted[p] |= wish
		}
	}
	density := float32(max(float64(benefit), 0) / max(length, 1e-30))
	a.ranked = append(a.ranked, uint64(^math.Float32bits(density))<<32|uint64(leader))
}

func (a *Allocator) assign(leader valueID) {
	bank, size := a.bank(leader), a.gather(leader)
	var taken busy
	for i := a.bundles[leader].firstRange; i != 0 && bank&^taken.regs() != 0; i = a.ranges[i].next {
		taken |= a.occupancy.over(a.ranges[i].from, a.ranges[i].to)
	}
	free := bank &^ taken.regs()
	switch isBlocked := free == 0 || taken&tightBit(bank) != 0; {
	case isBlocked && !a.maySplit():
		b := &a.bundles[leader]
		a.spills = append(a.spills, spill{leader, a.ranges[b.firstRange].from, a.ranges[b.lastRange].to, size})
	case isBlocked:
		a.planSplit(leader, bank)
		a.commitSplit(leader, size)
	case free&a.paid() == 0 && a.maySplit() && a.planSplit(leader, bank&a.paid()) < a.calleeSavedCost():
		a.commitSplit(leader, size)
	default:
		a.assignWhole(leader, free)
	}
}

// maySplit keeps splitting linear where many values are live through many blocks. The bundles that
// come too late are the least dense, and lose least by staying in a slot.
func (a *Allocator) maySplit() bool { return a.spareSpans > 0 }

func (a *Allocator) assignWhole(leader valueID, free isa.RegSet) {
	var choice chooser
	for i := range a.members {
		choice.listen(a, &a.members[i])
	}
	for i, count := a.bundles[leader].firstRange, 0; i != 0 && count < 4; i, count = a.ranges[i].next, count+1 {
		choice.avoidWanted(a, a.ranges[i].from, a.ranges[i].to)
	}
	r, bank := choice.choose(a, free), a.bank(leader)
	for i := range a.members {
		a.serve(&a.members[i], r, bank)
	}
	for i := a.bundles[leader].firstRange; i != 0; i = a.ranges[i].next {
		a.occupancy.take(a.ranges[i].from, a.ranges[i].to, r, bank)
	}
	for v := leader; v >= 0; v = a.bundles[v].nextMember {
		a.values[v].place = place(r)
	}
}

// serve records that o is in r.
func (a *Allocator) serve(o *operand, r isa.Reg, bank isa.RegSet) {
	a.placed[o.site] = place(r)
	a.owe(o, bank, -1)
}

// A chooser picks the register that saves the most moves.
type chooser struct {
	score         [32]float32
	liked, wanted isa.RegSet
}

func (c *chooser) like(r isa.Reg, freq float32) {
	c.score[r&31] += freq
	c.liked |= r.Set()
}

func (c *chooser) listen(a *Allocator, o *operand) {
	if o.partner != noSite && a.placed[o.partner] != inSlot {
		c.like(a.placed[o.partner].reg(), o.freq)
	}
}

func (c *chooser) avoidWanted(a *Allocator, from, to position) {
	for _, wanted := range a.wanted[from:min(to, from+nearby)] {
		c.wanted |= wanted
	}
}

func (c *chooser) choose(a *Allocator, free isa.RegSet) isa.Reg {
	var best isa.Reg
	for liked := c.liked & free; liked != 0; {
		r := lowest(liked)
		if liked &^= r.Set(); best == 0 || c.score[r&31] > c.score[best&31] {
			best = r
		}
	}
	if best == 0 {
		if unwanted := free & a.paid() &^ c.wanted; unwanted != 0 {
			free = unwanted
		}
		best = a.cheapest(free)
	}
	a.out.Written |= best.Set()
	return best
}
