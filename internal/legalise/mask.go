package legalise

// A vector of i1 is held as integers that are 0 or -1. It keeps the width of the comparison that made
// it, so that a comparison feeds a select of the same width with nothing between them.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// maskWidth returns the width to hold some masks in: the narrowest among those that are not constants.
func (l *Legaliser) maskWidth(masks ...value) int {
	width := 0
	for _, x := range masks {
		if l.Op(x) == ir.OpInvalid && (width == 0 || l.Type(l.part(x, 0)).Bits() < width) {
			width = l.Type(l.part(x, 0)).Bits()
		}
	}
	if width == 0 {
		t, _ := l.layout(l.Type(masks[0]))
		return t.Bits()
	}
	return width
}

// maskAs returns a mask as integers of the given width.
func (l *Legaliser) maskAs(x value, width int) value {
	t := l.Type(x).WithElem(ir.Int(width))
	if l.Op(x) == ir.OpInvalid {
		held := l.part(x, 0)
		for !l.features.Has(cpu.SSE41) && l.Type(held).Bits() < width && t.Lanes() <= ir.MaxLanes/2 {
			held = l.interleave(held, held)
		}
		if l.Type(held).Bits() < width {
			return l.Cast(ir.OpSExt, t, held)
		}
		return l.truncate(t, held, ir.NSW)
	}
	lanes := make([]uint64, t.Lanes())
	for i := range lanes {
		lanes[i] = -l.Lane(x, i)
	}
	return l.ConstLanes(t, lanes)
}

func (l *Legaliser) maskOperation(in ir.Inst) value {
	x, y, t, from := in.Args[0], in.Args[1], in.Type, l.Type(in.Args[0])
	bytes := t.WithElem(ir.I8)
	switch in.Op {
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		width := l.maskWidth(x, y)
		return l.compose(t, l.Binary(in.Op, l.maskAs(x, width), l.maskAs(y, width)))
	case ir.OpSelect:
		if t.Elem() != ir.I1 {
			return l.Select(l.maskAs(x, t.Bits()), y, in.Args[2])
		}
		width := l.maskWidth(x, y, in.Args[2])
		return l.compose(t, l.Select(l.maskAs(x, width), l.maskAs(y, width), l.maskAs(in.Args[2], width)))
	case ir.OpICmp, ir.OpFCmp:
		if from.Elem() != ir.I1 {
			return l.compose(t, l.like(in, intrinsic.IntsOf(from), x, y))
		}
	case ir.OpSExt:
		return l.maskAs(x, t.Bits())
	case ir.OpZExt:
		return l.BinaryInt(ir.OpAnd, l.maskAs(x, t.Bits()), 1)
	case ir.OpTrunc:
		return l.compose(t, l.Binary(ir.OpSub, l.Const(from, 0), l.BinaryInt(ir.OpAnd, x, 1)))
	case ir.OpSIToFP, ir.OpUIToFP:
		return l.Cast(ir.OpSIToFP, t, l.Cast(extension(in.Op == ir.OpSIToFP), t.WithElem(ir.I32), x))
	case ir.OpFPToSI, ir.OpFPToUI:
		return l.Cast(ir.OpTrunc, t, l.Cast(ir.OpFPToSI, t.WithElem(ir.I32), x))
	case ir.OpPtrToInt, ir.OpIntToPtr:
		return l.integerCast(in.Op, t, x)
	}
	if from.Elem() != ir.I1 {
		if in.Op == ir.OpSMulOverflow || in.Op == ir.OpUMulOverflow {
			return l.byLane(in)
		}
		return l.fromSimpler(in)
	}
	return l.widen(in, bytes)
}

// signGatherers are the intrinsics that collect the signs of 128 and of 256 bits of lanes.
var signGatherers = [...]struct {
	elem  ir.Type
	names [2]string
}{
	{ir.I8, [2]string{"x86.sse2.pmovmskb.128", "x86.avx2.pmovmskb"}},
	{ir.F32, [2]string{"x86.sse.movmsk.ps", "x86.avx.movmsk.ps.256"}},
	{ir.F64, [2]string{"x86.sse2.movmsk.pd", "x86.avx.movmsk.pd.256"}},
}

// maskToBits gathers a mask's lanes into an integer, a register at a time.
func (l *Legaliser) maskToBits(x value) value {
	lanes, gatherer := l.Type(x).Lanes(), &signGatherers[l.maskWidth(x)/32]
	row, operand := gatherer.names[0], ir.Vector(128/gatherer.elem.Bits(), gatherer.elem)
	if lanes > operand.Lanes() && l.features.Has(cpu.AVX2) {
		row, operand = gatherer.names[1], ir.Vector(2*operand.Lanes(), gatherer.elem)
	}
	x = l.now(l.maskAs(x, operand.Bits()))
	t, step := l.intType(lanes), operand.Lanes()
	limb := ir.I32
	if lanes > 32 {
		limb = ir.I64
	}
	limbs := l.fresh((lanes + 63) / 64)
	for start := 0; start < lanes; start += step {
		bits := l.Resize(ir.OpZExt, limb, l.machine(row, ir.I32, l.reinterpret(operand, l.lanesOf(x, start, step))))
		if start%64 != 0 {
			bits = l.Binary(ir.OpOr, limbs[start/64], l.BinaryInt(ir.OpShl, bits, int64(start%64)))
		}
		limbs[start/64] = bits
	}
	return l.narrowTo(t, l.compose(ir.Int(len(limbs)*limb.Bits()), limbs...))
}

// bitsToMask spreads a run of bits over each chunk, where every lane tests its own.
func (l *Legaliser) bitsToMask(t ir.Type, x value) value {
	held, _ := l.layout(t)
	held = held.WithElem(ir.Int(max(held.Bits(), 16)))
	x = l.extend(anyExtend, l.container(l.Type(x)), x)
	return l.compose(t, l.composeEach(held, func(i int, chunk ir.Type) value {
		own, first := make([]uint64, chunk.Lanes()), i*chunk.Lanes()
		for lane := range own {
			own[lane] = 1 << lane
		}
		run := l.Resize(ir.OpZExt, chunk.Elem(), l.BinaryInt(ir.OpLShr, l.part(x, first/64), int64(first%64)))
		bits := l.ConstLanes(chunk, own)
		return l.Cast(ir.OpSExt, chunk, l.Compare(ir.EQ, l.Binary(ir.OpAnd, l.Cast(ir.OpSplat, chunk, run), bits), bits))
	}))
}
