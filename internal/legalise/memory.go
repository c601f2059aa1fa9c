package legalise

import (
	"math/bits"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// piece returns an access like in, at an offset from its address.
func (l *Legaliser) piece(in ir.Inst, offset int64) ir.Inst {
	in.Mode, in.Args[0] = min(in.Mode, ir.AlignMode(offset)), l.Offset(in.Args[0], offset)
	return in
}

func (l *Legaliser) loadAt(in ir.Inst, t ir.Type, offset int64) value {
	in.Type = t
	return l.Emit(l.piece(in, offset))
}

func (l *Legaliser) storeAt(in ir.Inst, x value, offset int64) {
	if !l.isUndefined(x) || !in.Flags.IsPlainAccess() {
		in.Args[1] = x
		l.Emit(l.piece(in, offset))
	}
}

// eachRun cuts n into runs whose lengths are falling powers of two, none longer than longest.
func eachRun(n, longest int, visit func(start, length int)) {
	for start := 0; start < n; {
		length := min(longest, 1<<(bits.Len(uint(n-start))-1))
		visit(start, length)
		start += length
	}
}

// groupLanes returns the fewest lanes of t that fill whole bytes.
func groupLanes(t ir.Type) int { return 8 >> min(3, bits.TrailingZeros(uint(t.Bits()))) }

func (l *Legaliser) load(in ir.Inst) value {
	t := in.Type
	if in.Flags.Ordering() != ir.NotAtomic {
		return l.atomicLoad(in)
	}
	switch l.classify(t) {
	case aggregate:
		return l.loadAggregate(in)
	case mask:
		return l.Cast(ir.OpBitcast, t, l.loadAt(in, l.intType(t.Lanes()), 0))
	case halves:
		return l.compose(t, l.loadAt(in, intrinsic.IntsOf(t), 0))
	case scalars:
		return l.loadLanes(in)
	case chunks:
		return l.composeEach(t, func(i int, chunk ir.Type) value { return l.loadChunk(in, chunk, i*chunk.Lanes()) })
	}
	container := l.container(t)
	limb := ir.Int(min(container.Bits(), 64))
	limbs := l.fresh(container.Bits() / limb.Bits())
	eachRun(int(l.Module.StoreSize(t)), 8, func(start, length int) {
		run := l.Resize(ir.OpZExt, limb, l.loadAt(in, ir.Int(8*length), int64(start)))
		if start%8 != 0 {
			run = l.Binary(ir.OpOr, limbs[start/8], l.BinaryInt(ir.OpShl, run, int64(start%8*8)))
		}
		limbs[start/8] = run
	})
	return l.narrowTo(t, l.compose(container, limbs...))
}

func (l *Legaliser) loadLanes(in ir.Inst) value {
	t, group := in.Type, groupLanes(in.Type)
	var packed value
	return l.composeEach(t, func(lane int, elem ir.Type) value {
		offset := int64(lane * t.Bits() / 8)
		if group == 1 {
			return l.loadAt(in, elem, offset)
		}
		if lane%group == 0 {
			packed = l.loadAt(in, l.intType(min(group, t.Lanes()-lane)*t.Bits()), offset)
		}
		return l.unpackLane(packed, elem, lane%group)
	})
}

// loadChunk loads the lanes from first on, without touching memory past the vector's end.
func (l *Legaliser) loadChunk(in ir.Inst, chunk ir.Type, first int) value {
	result, lanes := l.Undef(chunk), chunk.Lanes()
	eachRun(min(lanes, in.Type.Lanes()-first), lanes, func(start, length int) {
		offset := int64((first + start) * chunk.Bits() / 8)
		if length == 1 {
			result = l.emit(ir.OpInsertElement, chunk, result, l.loadAt(in, chunk.Elem(), offset), l.Const(ir.I64, uint64(start)))
			return
		}
		run := l.slice(l.loadAt(in, ir.Vector(length, chunk.Elem()), offset), 0, lanes)
		if start > 0 {
			run = l.permute(result, run, lanes, func(lane int) int {
				if lane < start {
					return lane
				}
				return lanes + lane - start
			})
		}
		result = run
	})
	return result
}

func (l *Legaliser) store(in ir.Inst) {
	x, t := in.Args[1], l.Type(in.Args[1])
	if in.Flags.Ordering() != ir.NotAtomic {
		l.atomicStore(in)
		return
	}
	if l.isUndefined(x) && in.Flags.IsPlainAccess() {
		return
	}
	switch l.classify(t) {
	case aggregate:
		l.storeAggregate(in)
	case mask:
		l.storeAt(in, l.Cast(ir.OpBitcast, l.intType(t.Lanes()), x), 0)
	case halves:
		l.storeAt(in, l.part(x, 0), 0)
	case scalars:
		lanes, group := l.parts(x), groupLanes(t)
		for first := 0; first < len(lanes); first += group {
			l.storeAt(in, l.packLanes(lanes[first:min(first+group, len(lanes))]), int64(first*t.Bits()/8))
		}
	case chunks:
		eachRun(t.Lanes(), l.chunkLanes(t), func(start, length int) {
			if offset := int64(start * t.Bits() / 8); length == 1 {
				l.storeAt(in, l.lane(x, start), offset)
			} else {
				l.storeAt(in, l.lanesOf(x, start, length), offset)
			}
		})
	default:
		extend := ir.OpZExt
		if t.Bits()%8 == 0 {
			extend = anyExtend
		}
		x = l.now(l.extend(extend, l.container(t), x))
		eachRun(int(l.Module.StoreSize(t)), 8, func(start, length int) {
			run := l.BinaryInt(ir.OpLShr, l.part(x, start/8), int64(start%8*8))
			l.storeAt(in, l.Resize(ir.OpZExt, ir.Int(8*length), run), int64(start))
		})
	}
}
