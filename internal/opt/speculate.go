package opt

// Loads through a choice of pointers, as std::min and std::max leave them. Where both pointers can
// be read, the choice moves after the loads, and the slots that they point to no longer escape.

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

func (s *simplifier) splitLoad(v ir.Value) bool {
	f := s.f
	base, offset := rules.SplitOffset(f, f.Inst(v).Args[0])
	if f.Op(base) != ir.OpSelect || !f.Inst(v).Flags.IsPlainAccess() || f.Type(v).IsAggregate() || s.fuel == 0 {
		return false
	}
	size := f.Module.StoreSize(f.Type(v))
	if !s.armsAreReadable(base, offset, size, v, rules.MaxChoiceDepth) {
		return false
	}
	s.fuel--
	s.note(proof.Distributed, v)
	return s.replace(v, rules.DistributeLoad(f, v))
}

func (s *simplifier) armsAreReadable(choice ir.Value, offset, size int64, next ir.Value, depth int) bool {
	f := s.f
	for _, arm := range f.Inst(choice).Args[1:] {
		base, start := rules.SplitOffset(f, arm)
		start += offset
		if (start < 0 || start+size > rules.Dereferenceable(f, base)) && !s.wasJustAccessed(&place{base: base, offset: start, size: size}, next) &&
			(depth == 0 || f.Op(base) != ir.OpSelect || !s.armsAreReadable(base, start, size, next, depth-1)) {
			return false
		}
	}
	return true
}

// wasJustAccessed reports whether the code shortly before next loads or stores p, with nothing between
// that could free it.
func (s *simplifier) wasJustAccessed(p *place, next ir.Value) bool {
	const maxDistance = 48
	f := s.f
	for v, n := f.Prev(next), 0; v != 0 && n < maxDistance; v, n = f.Prev(v), n+1 {
		if op := f.Op(v); op == ir.OpLoad || op == ir.OpStore {
			q := place{size: f.Module.StoreSize(valueType(f, v))}
			if q.base, q.offset = rules.SplitOffset(f, f.Inst(v).Args[0]); q.covers(p) {
				return f.Inst(v).Flags.IsPlainAccess()
			}
		}
		if rules.OtherEffects(f, v)&ir.NoWrites != ir.NoWrites {
			break
		}
	}
	return false
}
