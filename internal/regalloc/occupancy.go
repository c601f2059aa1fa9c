package regalloc

import (
	"math/bits"

	"mlirc/internal/isa"
	"mlirc/internal/storage"
)

// A busy word holds the registers taken at a position, and whether each bank is tight there: every
// register still free is owed to an operand of that instruction. Bits are only ever set.
type busy uint64

const (
	generalTight busy = 1 << (32 + iota)
	vectorTight
)

func (b busy) regs() isa.RegSet { return isa.RegSet(b) }

func tightBit(bank isa.RegSet) busy {
	if bank&isa.VectorRegs != 0 {
		return vectorTight
	}
	return generalTight
}

const fanOut = 32

// An occupancy answers which registers are free over a run of positions. Each level holds the union
// of fanOut words of the level below, so that a long run costs little.
type occupancy struct {
	levels [3][]busy
	owed   [2][]uint8 // operands that have no register yet: general, then vector
}

func (o *occupancy) reset(positions int, countOwed bool) {
	for i := range o.owed {
		if o.owed[i] = o.owed[i][:0]; countOwed {
			o.owed[i] = storage.Zeroed(o.owed[i], positions)
		}
	}
	for i := range o.levels {
		o.levels[i] = storage.Zeroed(o.levels[i], positions)
		positions = positions/fanOut + 1
	}
}

func (o *occupancy) at(p position) busy { return o.levels[0][p] }

func (o *occupancy) owedIn(bank isa.RegSet) []uint8 {
	if bank&isa.VectorRegs != 0 {
		return o.owed[1]
	}
	return o.owed[0]
}

// summarise fills the upper levels from the lowest.
func (o *occupancy) summarise() {
	for level := 1; level < len(o.levels); level++ {
		above := o.levels[level]
		for i, word := range o.levels[level-1] {
			above[uint(i)/fanOut] |= word
		}
	}
}

// over returns the union of the words from from up to to.
func (o *occupancy) over(from, to position) (all busy) {
	for level := range o.levels {
		words := o.levels[level]
		if to-from < 2*fanOut || level == len(o.levels)-1 {
			return all | union(words[from:to])
		}
		low, high := (from+fanOut-1)/fanOut, to/fanOut
		all |= union(words[from:low*fanOut]) | union(words[high*fanOut:to])
		from, to = low, high
	}
	return all
}

func union(words []busy) (all busy) {
	for _, word := range words {
		all |= word
	}
	return all
}

// mark sets bits from from up to to.
func (o *occupancy) mark(from, to position, set busy) {
	first, last := uint32(from), uint32(to-1)
	for level := range o.levels {
		words := o.levels[level][first : last+1]
		for i := range words {
			words[i] |= set
		}
		first, last = first/fanOut, last/fanOut
	}
}

// take gives r, one of bank, to a value from from up to to.
func (o *occupancy) take(from, to position, r isa.Reg, bank isa.RegSet) {
	o.mark(from, to, busy(r.Set()))
	owed := o.owedIn(bank)[from:to]
	for i, word := range o.levels[0][from:to] {
		if bits.OnesCount32(uint32(bank&^word.regs())) <= int(owed[i]) && owed[i] > 0 {
			o.mark(from+position(i), from+position(i)+1, tightBit(bank))
		}
	}
}

// lowest returns the register of set that is best to take. Those that need no extra encoding byte as
// the base of an address come first among the callee-saved ones.
func lowest(set isa.RegSet) isa.Reg {
	const calleeSaved, awkwardBase = isa.RegSet(0xf028), isa.RegSet(0x3020)
	if cheap := set &^ calleeSaved; cheap != 0 {
		set = cheap
	} else if plain := set &^ awkwardBase; plain != 0 {
		set = plain
	}
	return isa.RAX + isa.Reg(bits.TrailingZeros32(uint32(set)))
}
