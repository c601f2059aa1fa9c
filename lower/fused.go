package lower

// Fused multiply-add, for scalars and vectors alike.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// fusedTerms stand for ±(x*y) ± z.
type fusedTerms struct {
	x, y, z                     ir.Value
	negatesProduct, negatesTerm bool
}

// contract selects an addition or subtraction together with a product that only it uses, if the flags
// of both allow that.
func (s *selector) contract(v ir.Value, in *ir.Inst) bool {
	if in.Op != ir.OpFAdd && in.Op != ir.OpFSub || in.Flags&ir.AllowContract == 0 || !s.optimise || !s.features.Has(cpu.FMA) {
		return false
	}
	for i, term := range in.Args[:2] {
		if product, ok := s.foldable(term, ir.OpFMul); ok && product.Flags&ir.AllowContract != 0 {
			subtracts := in.Op == ir.OpFSub
			s.multiplyAndAdd(s.def(v), fusedTerms{product.Args[0], product.Args[1], in.Args[1-i], subtracts && i == 1, subtracts && i == 0})
			return true
		}
	}
	return false
}

// The table keeps each kind of fused instruction in the same arrangement, so all lie at fixed
// distances from the 213 order of vfmadd.
const (
	nextOrder  = isa.Vfmadd231ps - isa.Vfmadd213ps // 132, 213, 231
	toSubtract = isa.Vfmsub213ps - isa.Vfmadd213ps
	toNegate   = isa.Vfnmadd213ps - isa.Vfmadd213ps
)

func (s *selector) multiplyAndAdd(dst isa.Reg, terms fusedTerms) {
	x, y, z, t := terms.x, terms.y, terms.z, s.f.Type(terms.x)
	op, size, read := byFormat(t, isa.Vfmadd213ss, isa.Vfmadd213sd), max(bytesOf(t), 16), bytesOf(t)
	if t.IsVector() {
		op, read = byFormat(t, isa.Vfmadd213ps, isa.Vfmadd213pd), size
	}
	stripNegation := func(v *ir.Value) bool {
		negation, ok := s.foldable(*v, ir.OpFNeg)
		if ok {
			*v = negation.Args[0]
		}
		return ok
	}
	if stripNegation(&x) != stripNegation(&y) != terms.negatesProduct {
		op += toNegate
	}
	if stripNegation(&z) != terms.negatesTerm {
		op += toSubtract
	}
	// The result overwrites one operand, which had better be at its last use.
	dies := func(v ir.Value) bool { return s.hasOneUse(v) && !s.isFoldableLoad(v) }
	if s.isFoldableLoad(x) || dies(y) && !dies(x) {
		x, y = y, x
	}
	tied, other, last := x, y, z
	if dies(z) || s.f.Op(z) == ir.OpParam && s.isAsHot(s.f.BlockOf(z)) || !dies(x) && !s.isFoldableLoad(x) {
		op, tied, other, last = op+nextOrder, z, x, y
	} else if s.isFoldableLoad(y) {
		op, other, last = op-nextOrder, z, y
	}
	extra := s.reg(other)
	s.emit(op, size, dst, s.reg(tied), s.rmWide(last, read)).Regs[isa.Extra] = extra
}
