package legalise

// Integer casts between vectors that take different numbers of registers. Each step doubles or halves
// the lanes' width with whole registers, by interleaving or by packing.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// resizeChunks returns zero where casting slice by slice is as good.
func (l *Legaliser) resizeChunks(in ir.Inst) value {
	x, t, from := in.Args[0], in.Type, l.Type(in.Args[0])
	switch {
	case in.Op == ir.OpTrunc && from.TotalBits() > l.registerBits && (l.registerBits == 128 || l.features.Has(cpu.AVX2)):
		return l.narrowChunks(t, x, in.Flags)
	case (in.Op == ir.OpZExt || in.Op == ir.OpSExt) && t.TotalBits() > 128 && t.Lanes() <= ir.MaxLanes/2 && !l.features.Has(cpu.SSE41):
		upper := l.Const(from, 0)
		if in.Op == ir.OpSExt {
			upper = l.Cast(ir.OpSExt, from, l.compareInt(ir.SLT, x, 0))
		}
		return l.Resize(in.Op, t, l.interleave(x, upper))
	}
	return 0
}

// interleave returns lanes of twice the width, with the given halves.
func (l *Legaliser) interleave(lower, upper value) value {
	t := l.Type(lower)
	both := l.permute(lower, upper, 2*t.Lanes(), func(lane int) int { return lane/2 + lane%2*t.Lanes() })
	return l.Cast(ir.OpBitcast, t.WithElem(ir.Int(2*t.Bits())), both)
}

func (l *Legaliser) truncate(t ir.Type, x value, flags ir.Flags) value {
	if l.Type(x) == t {
		return x
	}
	return l.Emit(ir.Inst{Op: ir.OpTrunc, Flags: flags, Type: t, Args: [3]value{x}})
}

// narrowChunks packs with saturation, once the flags say that no lane saturates.
func (l *Legaliser) narrowChunks(t ir.Type, x value, flags ir.Flags) value {
	from := l.Type(x)
	half := from.WithElem(ir.Int(from.Bits() / 2))
	signed, unsigned := "x86.sse2.packssdw.128", "x86.sse41.packusdw"
	switch wide := l.registerBits == 256; {
	case from.Bits() == 16 && wide:
		signed, unsigned = "x86.avx2.packsswb", "x86.avx2.packuswb"
	case from.Bits() == 16:
		signed, unsigned = "x86.sse2.packsswb.128", "x86.sse2.packuswb.128"
	case wide:
		signed, unsigned = "x86.avx2.packssdw", "x86.avx2.packusdw"
	}
	pack := signed
	switch hasUnsigned := from.Bits() == 16 || l.features.Has(cpu.SSE41); {
	case from.Bits() == 64, flags&ir.NSW != 0, flags&ir.NUW != 0 && t != half:
	case flags&ir.NUW != 0 && hasUnsigned:
		pack = unsigned
	case hasUnsigned || t != half:
		return l.truncate(t, l.Binary(ir.OpAnd, x, l.lowBits(from, t.Bits())), ir.NUW)
	default:
		return l.truncate(t, l.BinaryInt(ir.OpAShr, l.BinaryInt(ir.OpShl, x, 16), 16), ir.NSW)
	}
	parts := l.parts(x)
	return l.truncate(t, l.composeEach(half, func(i int, chunk ir.Type) value {
		low, high := parts[2*i], parts[min(2*i+1, len(parts)-1)]
		if from.Bits() == 64 {
			return l.permute(l.reinterpret(chunk, low), l.reinterpret(chunk, high), chunk.Lanes(), func(lane int) int { return 2 * lane })
		}
		packed := l.machine(pack, chunk, low, high)
		if l.registerBits == 128 {
			return packed
		}
		// AVX2 packs each 128-bit half on its own.
		quarters := l.reinterpret(ir.Vector(4, ir.I64), packed)
		return l.reinterpret(chunk, l.permute(quarters, l.Undef(l.Type(quarters)), 4, func(lane int) int { return lane/2 + lane%2*2 }))
	}), flags)
}
