package allocation

import (
	"hash/maphash"
	"math/rand/v2"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A machine runs a function from before or after allocation along a random path. It knows moves,
// constants and selects; any other result is a hash of the operation and its operands. It shares
// nothing with the checker, and says which planted faults change behaviour.
type machine struct {
	regs    map[isa.Reg]word
	slots   map[uint32]word
	flags   uint64
	effects []uint64
}

// A word is the two halves of a register.
type word [2]uint64

var hashSeed = maphash.MakeSeed()

func mix(parts ...uint64) uint64 {
	var all [12]uint64
	copy(all[:], parts)
	return maphash.Comparable(hashSeed, all)
}

func (w word) hash() uint64 { return mix(w[0], w[1]) }

func (w word) narrowed(size uint8) word {
	switch {
	case size <= 4:
		return word{w[0] & 0xffffffff}
	case size == 8:
		return word{w[0]}
	}
	return w
}

// run returns the effects of f, whose blocks from the given count on are pads.
func run(f *mir.Func, blocks int, path uint64) []uint64 {
	m := machine{regs: map[isa.Reg]word{}, slots: map[uint32]word{}}
	for r := isa.RAX; r <= isa.XMM15; r++ {
		m.regs[r] = word{mix(uint64(r)), uint64(r / isa.XMM0)}
	}
	for i, v := range f.Values {
		if in := f.Remats[v.Remat]; v.Floating {
			in.Regs[isa.Dst] = isa.FirstVirtual + isa.Reg(i)
			m.step(in)
		}
	}
	choices := rand.New(rand.NewPCG(path, 2))
	for b, steps := mir.BlockID(0), 0; steps < 40; {
		for _, in := range f.Insts[f.Blocks[b].Start:f.Blocks[b].End] {
			m.step(in)
		}
		edges := f.Succs(b)
		if len(edges) == 0 {
			break
		}
		edge := edges[0]
		if int(b) < blocks {
			edge, steps = edges[choices.IntN(len(edges))], steps+1
			m.effects = append(m.effects, uint64(b))
		}
		var passed []word
		for _, arg := range f.List(edge.Args) {
			passed = append(passed, m.regs[arg])
		}
		for i, param := range f.List(f.Blocks[edge.To].Params) {
			m.regs[param] = passed[i]
		}
		b = edge.To
	}
	return m.effects
}

func (m *machine) operand(in *isa.Inst) word {
	switch {
	case in.Mods&isa.Memory == 0:
		return m.regs[in.Regs[isa.RM]]
	case in.RefKind == isa.RefSlot:
		return m.slots[in.Ref]
	}
	address := mix(uint64(in.Ref), m.regs[in.Regs[isa.RM]][0], m.regs[in.Regs[isa.Index]][0])
	return word{address, ^address}
}

func (m *machine) step(in isa.Inst) {
	src, rm, traits := m.regs[in.Regs[isa.Src]], m.operand(&in), mir.Traits(in.Op)
	if tied := mir.Tied(&in); in.Regs[isa.Dst].IsMachine() && !mir.HasThreeAddressForm(&in) {
		if tied == isa.Src {
			src = m.regs[in.Regs[isa.Dst]]
		} else if tied == isa.RM {
			rm = m.regs[in.Regs[isa.Dst]]
		}
	}
	uses, defs := mir.Fixed(&in)
	operands := mix(src.hash(), rm.hash())
	if traits&isa.Commutative != 0 {
		operands = src.hash() + rm.hash()
	}
	outcome := mix(uint64(in.Op), operands, uint64(in.Imm))
	eachOf(uses, func(r isa.Reg) { outcome = mix(outcome, m.regs[r].hash()) })
	result := word{outcome, mix(outcome)}.narrowed(in.Size)
	switch in.Op {
	case mir.Copy:
		result = rm
	case isa.Mov, isa.Movaps, isa.Movups:
		result = rm.narrowed(in.Size)
	case isa.Movsd:
		result = rm.narrowed(8)
	case isa.MovImm, isa.Zero:
		result = word{uint64(in.Imm)}
	case isa.Cmov:
		if result = src; (m.flags^uint64(in.Cond))&1 != 0 {
			result = rm
		}
	case isa.MovStore, isa.MovupsStore, isa.MovsdStore:
		if result = src.narrowed(in.Size); in.RefKind != isa.RefSlot {
			m.effects = append(m.effects, outcome)
		}
	case mir.Call, mir.Invoke, mir.Return:
		m.effects = append(m.effects, outcome)
	case mir.Branch:
		m.effects = append(m.effects, m.flags)
	}
	eachOf(defs, func(r isa.Reg) { m.regs[r] = word{mix(outcome, uint64(r)), uint64(r / isa.XMM0)} })
	if traits&isa.WritesFlags != 0 {
		m.flags = outcome
	}
	if dst := in.Regs[isa.Dst]; dst != 0 {
		m.regs[dst] = result
	} else if traits&isa.WritesRM != 0 && in.RefKind == isa.RefSlot {
		m.slots[in.Ref] = result
	}
}
