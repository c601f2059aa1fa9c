package allocation

import (
	"math/rand/v2"
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A generator makes a random function with loops, calls, landing pads, fixed registers and more live
// values than registers. Each block sees the values of the entry, its parameters and its own results.
type generator struct {
	*rand.Rand
	f               *mir.Func
	general, vector []isa.Reg
}

func generate(seed uint64) *mir.Func {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 1)), f: new(mir.Func)}
	f := g.f
	f.Reset()
	f.Reserved, f.VEX = isa.RSP.Set(), g.IntN(3) == 0
	f.Blocks = make([]mir.Block, 3+g.IntN(8))
	for b := 1; b < len(f.Blocks); b++ {
		f.Blocks[b].Params.Start = uint32(len(f.Pool))
		for range g.IntN(6) {
			f.Pool = append(f.Pool, f.NewValue(g.kind(g.IntN(4) == 0)))
			f.Blocks[b].Params.Len++
		}
	}
	var entryGeneral, entryVector []isa.Reg
	for b := range f.Blocks {
		f.Blocks[b].Start, f.Blocks[b].Freq = uint32(len(f.Insts)), float32(1+g.IntN(20))
		g.general, g.vector = slices.Clone(entryGeneral), slices.Clone(entryVector)
		for _, param := range f.List(f.Blocks[b].Params) {
			g.keep(param)
		}
		if b == 0 {
			for _, r := range []isa.Reg{isa.RDI, isa.RSI, isa.RDX, isa.XMM0, isa.XMM0 + 1} {
				g.copy(g.define(r >= isa.XMM0), r)
			}
			for range g.IntN(45) {
				g.instruction()
			}
			entryGeneral, entryVector = slices.Clone(g.general), slices.Clone(g.vector)
		}
		for range g.IntN(14) {
			g.instruction()
		}
		g.terminate(b)
	}
	return f
}

func (g *generator) kind(vector bool) mir.Value {
	if vector {
		return mir.Value{Vector: true, Size: 16}
	}
	return mir.Value{Size: 8}
}

func (g *generator) keep(r isa.Reg) isa.Reg {
	if g.f.Value(r).Vector {
		g.vector = append(g.vector, r)
	} else {
		g.general = append(g.general, r)
	}
	return r
}

func (g *generator) define(vector bool) isa.Reg { return g.keep(g.f.NewValue(g.kind(vector))) }

func (g *generator) pick(vector bool) isa.Reg {
	if vector {
		return g.vector[g.IntN(len(g.vector))]
	}
	return g.general[g.IntN(len(g.general))]
}

func (g *generator) add(in isa.Inst, dst, src, rm isa.Reg) {
	in.Regs[isa.Dst], in.Regs[isa.Src], in.Regs[isa.RM] = dst, src, rm
	g.f.Insts = append(g.f.Insts, in)
}

func (g *generator) copy(dst, src isa.Reg) { g.add(isa.Inst{Op: mir.Copy}, dst, 0, src) }

func (g *generator) constant(vector, floating bool) isa.Reg {
	in := isa.Inst{Op: isa.MovImm, Size: 8, Imm: int64(g.IntN(3)) << (20 * g.IntN(3))}
	if vector {
		in = isa.Inst{Op: isa.Movaps, Size: 16, Mods: isa.Memory, RefKind: isa.RefData, Ref: 16 * g.Uint32N(9)}
	}
	value := g.kind(vector)
	value.Floating, value.Remat = floating, uint32(len(g.f.Remats))
	g.f.Remats = append(g.f.Remats, in)
	r := g.f.NewValue(value)
	if !floating {
		g.add(in, g.keep(r), 0, 0)
	}
	return r
}

func (g *generator) call(op isa.Op) {
	g.copy(isa.RDI, g.pick(false))
	g.copy(isa.XMM0, g.pick(true))
	g.add(isa.Inst{Op: op, RefKind: isa.RefSymbol, Imm: mir.WithFixed(isa.RDI.Set()|isa.XMM0.Set(), mir.CallerSaved)}, 0, 0, 0)
}

func (g *generator) instruction() {
	a, b, x, y := g.pick(false), g.pick(false), g.pick(true), g.pick(true)
	var vex isa.Mods
	if g.f.VEX {
		vex = isa.VEX
	}
	switch g.IntN(13) {
	case 0, 1:
		g.add(isa.Inst{Op: []isa.Op{isa.Add, isa.Sub, isa.Xor, isa.Imul}[g.IntN(4)], Size: 8}, g.define(false), a, b)
	case 2:
		g.add(isa.Inst{Op: isa.AddImm, Size: 8, Imm: g.Int64N(100)}, g.define(false), 0, a)
	case 3, 4:
		g.add(isa.Inst{Op: []isa.Op{isa.Paddd, isa.Psubd}[g.IntN(2)], Size: 16, Mods: vex}, g.define(true), x, y)
	case 5:
		g.constant(g.IntN(3) == 0, false)
	case 6:
		g.copy(g.define(false), a)
	case 7:
		g.add(isa.Inst{Op: isa.Cmp, Size: 8}, 0, a, b)
		if g.IntN(2) == 0 {
			g.constant(false, false)
		}
		a, b = g.pick(false), g.pick(false)
		g.add(isa.Inst{Op: isa.Cmov, Size: 8, Cond: isa.CondL}, g.define(false), a, b)
	case 8:
		g.copy(isa.RCX, b)
		g.add(isa.Inst{Op: isa.Shl, Size: 8}, g.define(false), 0, a)
	case 9:
		g.copy(isa.RAX, a)
		g.add(isa.Inst{Op: isa.Mul, Size: 8}, 0, 0, b)
		g.copy(g.define(false), isa.RDX)
	case 10:
		g.call(mir.Call)
		g.copy(g.define(false), isa.RAX)
	case 11:
		g.add(isa.Inst{Op: isa.MovStore, Size: 8, Mods: isa.Memory, Regs: [isa.SlotCount]isa.Reg{isa.Index: g.pick(false)}}, 0, a, b)
	default:
		g.add(isa.Inst{Op: isa.MovupsStore, Size: 16, Mods: isa.Memory | vex}, 0, x, b)
	}
}

func (g *generator) terminate(b int) {
	f := g.f
	targets := []int{b + 1, 1 + g.IntN(len(f.Blocks)-1)}
	switch choice := g.IntN(6); {
	case b+1 == len(f.Blocks):
		g.copy(isa.RAX, g.pick(false))
		g.add(isa.Inst{Op: mir.Return, Imm: mir.WithFixed(isa.RAX.Set(), 0)}, 0, 0, 0)
		targets = nil
	case choice == 0:
		g.add(isa.Inst{Op: mir.Jump}, 0, 0, 0)
		targets = targets[:1]
	case choice == 1:
		g.call(mir.Invoke)
	default:
		g.add(isa.Inst{Op: isa.Cmp, Size: 8}, 0, g.pick(false), g.pick(false))
		g.add(isa.Inst{Op: mir.Branch, Cond: isa.CondE}, 0, 0, 0)
	}
	block := &f.Blocks[b]
	block.End, block.FirstEdge, block.EdgeCount = uint32(len(f.Insts)), uint32(len(f.Edges)), uint32(len(targets))
	for _, to := range targets {
		params := f.Blocks[to].Params
		f.Edges = append(f.Edges, mir.Edge{To: mir.BlockID(to), Args: mir.List{Start: uint32(len(f.Pool)), Len: params.Len}, Freq: block.Freq / 2})
		for _, param := range f.List(params) {
			arg := g.pick(f.Value(param).Vector)
			if g.IntN(6) == 0 {
				arg = g.constant(f.Value(param).Vector, true)
			}
			f.Pool = append(f.Pool, arg)
		}
	}
}
