package opt

// The rewriting of a split slot's accesses. Each becomes a run of instructions whose last keeps its id.

import (
	"bytes"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

func (o *optimiser) rewriteSlot(slot *splitSlot) {
	f, s := o.f, &o.splitter
	build, mode := f.BuildBefore(slot.alloca), f.Inst(slot.alloca).Mode
	for i := range s.pieces {
		p := &s.pieces[i]
		p.slot = build.Slot(int64(p.end-p.start), 1<<min(mode, ir.AlignMode(int64(p.start))))
		if o.proving {
			o.noteFact(proof.Fact{Claim: proof.Piece, Values: []ir.Value{slot.alloca, p.slot}, Numbers: []int64{int64(p.start)}})
		}
	}
	for a := slot.accesses; a != 0; a = s.accesses[a].next {
		access := &s.accesses[a]
		r := accessRewriter{f.BuildBefore(access.inst), access, *f.Inst(access.inst)}
		switch r.old.Op {
		case ir.OpLifetimeStart, ir.OpLifetimeEnd:
			for _, p := range s.pieces {
				r.Emit(ir.Inst{Op: r.old.Op, Args: [3]ir.Value{p.slot}})
			}
			f.Remove(access.inst)
			continue
		case ir.OpLoad:
			r.load(s.piecesOf(access))
		default:
			for _, p := range s.piecesOf(access) {
				r.transfer(p)
			}
		}
		standInFor(f, access.inst)
	}
	f.Remove(slot.alloca)
}

type accessRewriter struct {
	ir.Builder
	*slotAccess
	old ir.Inst
}

// read returns the bytes of p that the access touches, as a value of type t.
func (r *accessRewriter) read(p piece, t ir.Type) ir.Value {
	return r.slice(r.Load(p.held, p.slot, 1), max(r.start-p.start, 0), t)
}

// overlap returns where the access's part of p starts within the access, and its length.
func (r *accessRewriter) overlap(p piece) (offset, length int32) {
	start := max(p.start, r.start)
	return start - r.start, min(p.end, r.end) - start
}

func (r *accessRewriter) load(pieces []piece) {
	t := r.moved
	if len(pieces) == 1 {
		r.read(pieces[0], t)
		return
	}
	byLanes := t.IsVector() && len(pieces) == t.Lanes()
	for _, p := range pieces {
		_, length := r.overlap(p)
		byLanes = byLanes && int(length)*8 == t.Bits()
	}
	if byLanes {
		vector := r.Poison(t)
		for lane, p := range pieces {
			vector = r.Emit(ir.Inst{Op: ir.OpInsertElement, Type: t, Args: [3]ir.Value{vector, r.read(p, t.Elem()), r.Const(ir.I32, uint64(lane))}})
		}
		return
	}
	var whole ir.Value
	for _, p := range pieces {
		offset, length := r.overlap(p)
		part := r.Cast(ir.OpZExt, ir.Int(t.TotalBits()), r.read(p, ir.Int(8*int(length))))
		if offset > 0 {
			part = r.Binary(ir.OpOr, whole, r.BinaryInt(ir.OpShl, part, 8*int64(offset)))
		}
		whole = part
	}
	r.reinterpret(whole, t)
}

// transfer does the part of a store, a fill or a copy that touches p.
func (r *accessRewriter) transfer(p piece) {
	offset, length := r.overlap(p)
	outside := func(op ir.Op, pointer ir.Value) ir.Inst {
		in := partOfAccess(&r.Builder, r.old, pointer, int64(offset))
		in.Op = op
		return in
	}
	switch from := r.old.Args[1]; {
	case p.held == ir.Void:
		in := ir.Inst{Op: r.old.Op, Args: [3]ir.Value{p.slot, from, r.Const(ir.I64, uint64(length))}}
		if !r.writes {
			in.Args[0], in.Args[1] = r.Offset(r.old.Args[0], int64(offset)), p.slot
		} else if in.Op != ir.OpMemset {
			in.Args[1] = r.Offset(from, int64(offset))
		}
		r.Emit(in)
	case r.old.Op == ir.OpStore:
		r.Store(p.slot, r.slice(from, offset, p.held), 1)
	case r.old.Op == ir.OpMemset:
		r.Store(p.slot, r.ConstBytes(p.held, bytes.Repeat([]byte{byte(r.Inst(from).Bits())}, int(length))), 1)
	case r.writes:
		load := outside(ir.OpLoad, from)
		load.Type = p.held
		r.Store(p.slot, r.Emit(load), 1)
	default:
		t := p.held
		if length != p.end-p.start {
			t = ir.Int(8 * int(length))
		}
		value := r.read(p, t)
		store := outside(ir.OpStore, r.old.Args[0])
		store.Args[1] = value
		r.Emit(store)
	}
}

// slice returns the value of type t that lies at a byte offset in v.
func (r *accessRewriter) slice(v ir.Value, offset int32, t ir.Type) ir.Value {
	from, bits := r.Type(v), t.TotalBits()
	if from.TotalBits() == bits {
		return r.reinterpret(v, t)
	}
	if lane := 8 * int(offset) / from.Bits(); from.IsVector() && 8*int(offset)+bits <= (lane+1)*from.Bits() {
		element := r.Emit(ir.Inst{Op: ir.OpExtractElement, Type: from.Elem(), Args: [3]ir.Value{v, r.Const(ir.I32, uint64(lane))}})
		return r.slice(element, offset-int32(lane*from.Bits()/8), t)
	}
	if from.IsVector() && from.Bits() < 64 && bits <= 64 && from.TotalBits()%64 == 0 && from.TotalBits() > 64 {
		return r.slice(r.reinterpret(v, ir.Vector(from.TotalBits()/64, ir.I64)), offset, t)
	}
	v = r.reinterpret(v, ir.Int(from.TotalBits()))
	if offset > 0 {
		v = r.BinaryInt(ir.OpLShr, v, 8*int64(offset))
	}
	return r.reinterpret(r.Cast(ir.OpTrunc, ir.Int(bits), v), t)
}

// reinterpret returns the bits of v as another type of the same size.
func (r *accessRewriter) reinterpret(v ir.Value, t ir.Type) ir.Value {
	switch from := r.Type(v); {
	case from == t:
		return v
	case from == ir.Ptr:
		return r.reinterpret(r.Cast(ir.OpPtrToInt, ir.I64, v), t)
	case t == ir.Ptr:
		return r.Cast(ir.OpIntToPtr, t, r.reinterpret(v, ir.I64))
	}
	return r.Cast(ir.OpBitcast, t, v)
}
