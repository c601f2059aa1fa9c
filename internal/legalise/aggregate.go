package legalise

// An aggregate composite is a base and its changes: see changes.go. The base is a constant, or the
// address of a private copy that stays unchanged while the value lives.
//
// A small aggregate is loaded and stored member by member. A large one is copied as memory, so the
// code does not grow with its type.

import "mlirc/internal/ir"

func (l *Legaliser) isLarge(t ir.Type) bool {
	a := l.Module.Aggregate(t)
	return a.Size > 256 || a.IsArray && a.Len > 16 && a.Size > 0
}

// memberCount returns how many members need visiting: none if they hold no data.
func (l *Legaliser) memberCount(t ir.Type) int64 {
	if a := l.Module.Aggregate(t); a.Size > 0 {
		return a.Len
	}
	return 0
}

func (l *Legaliser) inMemory(t ir.Type, address value) value { return l.newComposite(t, address, 0) }

// snapshot returns the aggregate that is now at address.
func (l *Legaliser) snapshot(t ir.Type, address value, flags ir.Flags) value {
	slot := l.Slot(l.Module.SizeOf(t), 16)
	l.Emit(ir.Inst{Op: ir.OpMemcpy, Flags: flags, Args: [3]value{slot, address, l.ConstInt(ir.I64, l.Module.SizeOf(t))}})
	return l.inMemory(t, slot)
}

// spill stores x in a new slot and returns that.
func (l *Legaliser) spill(x value) value {
	slot := l.Slot(l.Module.SizeOf(l.Type(x)), 16)
	l.Store(slot, x, 16)
	return slot
}

func (l *Legaliser) member(x value, i int64) value {
	t, offset := l.Module.Member(l.Type(x), i)
	switch base, changed := l.change(x, i); {
	case changed != 0:
		return changed
	case l.Type(base) == ir.Ptr:
		return l.Load(t, l.Offset(base, offset), 1)
	default:
		return l.constantBits(base, t, int(offset)*8)
	}
}

func (l *Legaliser) composeMembers(t ir.Type, member func(i int64, t ir.Type, offset int64) value) value {
	result := l.Undef(t)
	for i := range l.memberCount(t) {
		memberType, offset := l.Module.Member(t, i)
		result = l.withChange(result, i, member(i, memberType, offset))
	}
	return result
}

func (l *Legaliser) loadAggregate(in ir.Inst) value {
	if l.isLarge(in.Type) {
		return l.snapshot(in.Type, in.Args[0], in.Flags)
	}
	return l.composeMembers(in.Type, func(_ int64, t ir.Type, offset int64) value { return l.loadAt(in, t, offset) })
}

func (l *Legaliser) storeAggregate(in ir.Inst) {
	x, t := in.Args[1], l.Type(in.Args[1])
	if !l.isLarge(t) {
		for i := range l.memberCount(t) {
			_, offset := l.Module.Member(t, i)
			l.storeAt(in, l.member(x, i), offset)
		}
		return
	}
	base, root := l.baseAndRoot(x)
	size := l.Module.SizeOf(t)
	fill := ir.Inst{Op: ir.OpMemcpy, Flags: in.Flags, Args: [3]value{in.Args[0], base, l.ConstInt(ir.I64, size)}}
	switch op := l.Op(base); {
	case l.Type(base) == ir.Ptr:
		l.Emit(fill)
	case op == ir.OpConst:
		fill.Op, fill.Args[1] = ir.OpMemset, l.Const(ir.I8, 0)
		l.Emit(fill)
	case op == ir.OpBlob:
		for offset := int64(0); offset < size; offset += 8 {
			l.storeAt(in, l.constantBits(base, ir.Int(8*int(min(8, size-offset))), 8*int(offset)), offset)
		}
	}
	l.storeTree(in, root, l.topShift(t), 0)
}

func (l *Legaliser) storeTree(in ir.Inst, node value, shift int, first int64) {
	switch {
	case node == 0:
	case shift < 0:
		_, offset := l.Module.Member(l.Type(in.Args[1]), first)
		l.storeAt(in, l.Resolve(node), offset)
	default:
		for digit := range value(fanout) {
			l.storeTree(in, l.pool[node+digit], shift-fanoutBits, first+int64(digit)<<shift)
		}
	}
}
