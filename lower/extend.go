package lower

import (
	"math/bits"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// findClean returns the bit from which the register of an integer instruction is sure to be zero, or 0
// if nothing is known. It mirrors selection: it speaks of the instructions that will be emitted.
func (s *selector) findClean(in *ir.Inst) uint8 {
	width := uint8(in.Type.Bits())
	switch in.Op {
	case ir.OpLoad:
		return width
	case ir.OpZExt:
		if s.standsFor(in) != 0 {
			return s.values[in.Args[0]].clean
		}
		return uint8(s.f.Type(in.Args[0]).Bits())
	case ir.OpTrunc, ir.OpFreeze:
		if s.standsFor(in) != 0 {
			return s.values[in.Args[0]].clean
		}
		return 0
	case ir.OpSExt:
		if s.standsFor(in) != 0 {
			return s.values[in.Args[0]].clean
		}
	case ir.OpAnd:
		if mask := s.f.Inst(in.Args[1]); mask.Op == ir.OpConst && mask.Bits() < 1<<32 && s.f.Op(in.Args[0]) != ir.OpConst {
			return uint8(max(bits.Len64(mask.Bits()), 1))
		}
	case ir.OpLShr:
		if n, ok := s.f.IntValue(in.Args[1]); ok && n > 0 && n < int64(width) {
			return width - uint8(n)
		}
		return width
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpOr, ir.OpXor, ir.OpShl, ir.OpAShr, ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem,
		ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax, ir.OpAbs, ir.OpFshl, ir.OpFshr, ir.OpCtpop, ir.OpSelect, ir.OpFPToSI:
	default:
		return 0
	}
	if width <= 32 {
		return 32
	}
	return 0
}

// findCleanParams marks the narrow block parameters whose every argument has zeros above its width. It
// starts by believing that of them all.
func (s *selector) findCleanParams() {
	f, order := s.f, s.w.layout.order
	setAll := func(believed bool) {
		for _, b := range order[1:] {
			for _, param := range f.Params(b) {
				if t := f.Type(param); t.IsInt() && t.Bits() <= 32 && believed {
					s.values[param].clean = uint8(t.Bits())
				} else {
					s.values[param].clean = 0
				}
			}
		}
	}
	isClean := func(arg ir.Value) bool {
		switch in := f.Inst(arg); in.Op {
		case ir.OpConst, ir.OpZExt:
			return true
		case ir.OpParam:
			return s.values[arg].clean != 0
		case ir.OpTrunc, ir.OpFreeze, ir.OpSExt:
			return false
		default:
			clean := s.findClean(in)
			return clean != 0 && int(clean) <= in.Type.Bits()
		}
	}
	setAll(true)
	for range 6 {
		changed := false
		for _, b := range order {
			for _, edge := range f.Succs(b) {
				for i, param := range f.Params(edge.To) {
					if s.values[param].clean != 0 && !isClean(f.List(edge.Args)[i]) {
						s.values[param].clean, changed = 0, true
					}
				}
			}
		}
		if !changed {
			return
		}
	}
	setAll(false)
}

// needsNoExtension reports whether v's register already holds v extended to 64 bits.
func (s *selector) needsNoExtension(v ir.Value, signed bool) bool {
	if s.f.Op(v).IsConstant() {
		return false
	}
	clean, width := int(s.values[v].clean), s.f.Type(v).Bits()
	return clean != 0 && (clean < width || clean == width && !signed)
}

// extended returns a register that holds v extended to at least 32 bits.
func (s *selector) extended(v ir.Value, signed bool) isa.Reg {
	if s.f.Type(v).Bits() >= 32 || s.needsNoExtension(v, signed) {
		return s.reg(v)
	}
	dst := s.temp(ir.I32)
	s.extend(dst, v, signed, 4)
	return dst
}

// extend puts v in dst, extended to size bytes. Zeros always reach the top of the register.
func (s *selector) extend(dst isa.Reg, v ir.Value, signed bool, size uint8) {
	switch in := *s.f.Inst(v); {
	case in.Op == ir.OpConst && signed:
		s.into(dst, s.f.ConstInt(ir.Int(8*int(size)), in.Int()))
	case in.Op == ir.OpConst:
		s.into(dst, v)
	case !signed && in.Type == ir.I32:
		s.emit(isa.Mov, 4, dst, 0, s.rm(v))
	case !signed && in.Type == ir.I16:
		s.emit(isa.Movzx16, 4, dst, 0, s.rm(v))
	case !signed:
		s.emit(isa.Movzx8, 4, dst, 0, s.rm(v))
	case in.Type == ir.I1:
		s.emit(isa.Neg, size, dst, 0, direct(s.extended(v, false)))
	case in.Type == ir.I8:
		s.emit(isa.Movsx8, size, dst, 0, s.rm(v))
	case in.Type == ir.I16:
		s.emit(isa.Movsx16, size, dst, 0, s.rm(v))
	default:
		s.emit(isa.Movsxd, 8, dst, 0, s.rm(v))
	}
}
