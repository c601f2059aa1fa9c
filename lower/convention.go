package lower

import (
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// This file is the System V calling convention as LLVM applies it to the pieces that legalising leaves.

var (
	argumentRegs = [...]isa.Reg{isa.RDI, isa.RSI, isa.RDX, isa.RCX, isa.R8, isa.R9}
	resultRegs   = [...]isa.Reg{isa.RAX, isa.RDX, isa.RCX}
)

const (
	vectorArgumentRegs = 8
	staticChainReg     = isa.R10
)

// An argumentPlace is a register or, with none, an offset among the stack arguments.
type argumentPlace struct {
	reg    isa.Reg
	offset int64
}

// argumentUsage is what a list of arguments takes up.
type argumentUsage struct {
	general, vector   int
	stack, stackAlign int64
}

// placeArguments leaves the place of each parameter in s.places.
func (s *selector) placeArguments(signature *ir.Signature) (used argumentUsage) {
	s.places = s.places[:0]
	onStack := func(size, align int64) argumentPlace {
		offset := ir.AlignUp(used.stack, align)
		used.stack, used.stackAlign = offset+ir.AlignUp(size, 8), max(used.stackAlign, align)
		return argumentPlace{offset: offset}
	}
	pairOnStack := false
	for i := range signature.Params {
		param := &signature.Params[i]
		var place argumentPlace
		switch t, size := param.Type, int64(kindOf(param.Type).Size); {
		case param.Attrs&ir.ByVal != 0:
			place = onStack(max(s.f.Module.SizeOf(param.Pointee), 1), s.byValAlign(param))
		case param.Attrs&ir.Nest != 0:
			place.reg = staticChainReg
		case pairOnStack:
			place, pairOnStack = onStack(8, 8), false
		case param.Attrs&ir.PairStart != 0 && used.general+2 > len(argumentRegs):
			place, pairOnStack = onStack(8, 16), true
		case t.IsWord() && used.general < len(argumentRegs):
			place.reg = argumentRegs[used.general]
			used.general++
		case !t.IsWord() && t != ir.F80 && used.vector < vectorArgumentRegs && !(size == 32 && signature.Variadic):
			place.reg = isa.XMM0 + isa.Reg(used.vector)
			used.vector++
		default:
			place = onStack(max(size, 8), max(size, 8))
		}
		s.places = append(s.places, place)
	}
	return used
}

func (s *selector) byValAlign(param *ir.Param) int64 {
	if param.Align != 0 {
		return max(int64(param.Align), 8)
	}
	return max(s.f.Module.AlignOf(param.Pointee), 8)
}

// A resultPlacer hands out the registers of a function's results, in order. An f80 gets ST0.
type resultPlacer struct{ general, vector int }

func (p *resultPlacer) next(t ir.Type) isa.Reg {
	switch {
	case t == ir.F80:
		return isa.ST0
	case t.IsWord():
		p.general++
		return resultRegs[p.general-1]
	}
	p.vector++
	return isa.XMM0 + isa.Reg(p.vector-1)
}

// resultTypes returns the pieces of a call's result, using one as storage if there is just one.
func (s *selector) resultTypes(t ir.Type, one *[1]ir.Type) []ir.Type {
	switch {
	case t == ir.Void:
		return nil
	case t.IsAggregate():
		return s.f.Module.Aggregate(t).Fields
	}
	one[0] = t
	return one[:]
}

// isExtended reports whether the sender of a narrow integer must extend it to 32 bits.
func isExtended(t ir.Type, attrs ir.ParamAttrs) bool {
	return attrs&(ir.SignExt|ir.ZeroExt) != 0 && t.IsInt() && t.Bits() < 32
}

// send puts an argument or a result in a register.
func (s *selector) send(dst isa.Reg, v ir.Value, attrs ir.ParamAttrs) {
	if signed := attrs&ir.SignExt != 0; isExtended(s.f.Type(v), attrs) && !s.needsNoExtension(v, signed) {
		s.extend(dst, v, signed, 4)
	} else {
		s.into(dst, v)
	}
}

// receive takes an argument or a result from a register. Only zeroext promises anything of an i1's upper bits.
func (s *selector) receive(dst, from isa.Reg, t ir.Type, attrs ir.ParamAttrs) {
	if t != ir.I1 || attrs&ir.ZeroExt != 0 {
		s.copy(dst, from)
		return
	}
	raw := s.temp(t)
	s.copy(raw, from)
	s.emit(isa.AndImm, 4, dst, 0, direct(raw)).Imm = 1
}
