package opt

// The second half of load elimination: once a search has found a source on every path, the value that
// memory holds is built from them, with conversions, block parameters and at most one new load.

import (
	"bytes"
	"cmp"
	"slices"

	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

// insertPure adds a speculatable operation before next.
func (o *optimiser) insertPure(next ir.Value, op ir.Op, t ir.Type, operands ...ir.Value) ir.Value {
	in := ir.Inst{Op: op, Type: t}
	copy(in.Args[:], operands)
	if o.proving {
		o.noteFact(proof.Fact{Claim: proof.Inserted, Values: append([]ir.Value{next}, operands...), Numbers: []int64{int64(op), int64(t)}})
	}
	return o.f.InsertBefore(next, in)
}

// insertLoad adds a load like model before next; if size is not zero, of an integer of that many bytes.
func (o *optimiser) insertLoad(next, model, pointer ir.Value, mode uint8, size int) ir.Value {
	in := *o.f.Inst(model)
	if in.Mode = mode; size != 0 {
		in.Type = ir.Int(8 * size)
	}
	if o.f.Resolve(in.Args[0]) != pointer || in.Type != o.f.Type(model) {
		in.Aux = 0
	}
	in.Args[0] = pointer
	if o.proving {
		o.noteFact(proof.Fact{Claim: proof.Preloaded, Values: []ir.Value{next, model, pointer}, Numbers: []int64{int64(mode), int64(size)}})
	}
	return o.f.InsertBefore(next, in)
}

// addressBefore returns base plus offset, computed before next.
func (o *optimiser) addressBefore(next, base ir.Value, offset int64) ir.Value {
	if offset == 0 {
		return base
	}
	return o.insertPure(next, ir.OpPtrAdd, ir.Ptr, base, o.f.ConstInt(ir.I64, offset))
}

// plainValue returns the model's value as a source gives it, or zero if that takes new instructions.
func (w *memoryWalker) plainValue(source ir.Value) ir.Value {
	f, t := w.f, valueType(w.f, w.model)
	value := source
	if f.Op(source) != ir.OpLoad {
		value = f.Resolve(f.Inst(source).Args[1])
	}
	switch op := f.Op(source); {
	case op == ir.OpMemcpy:
	case op == ir.OpMemset:
		return f.ConstBytes(t, bytes.Repeat([]byte{byte(f.Inst(value).Bits())}, int(w.place.size)))
	case f.Type(value) == t:
		return value
	case f.Op(value) == ir.OpConst || f.Op(value) == ir.OpBlob:
		return f.ConstBytes(t, slices.Clone(f.Bytes(value)[w.place.offset-w.placeOf(source, 0).offset:][:w.place.size]))
	}
	return 0
}

// valueFrom returns the model's value as its only source gives it, converted before next.
func (w *memoryWalker) valueFrom(source, next ir.Value) ir.Value {
	f, t := w.f, valueType(w.f, w.model)
	w.untag(source)
	if value := w.plainValue(source); value != 0 {
		return value
	}
	skip, value := w.place.offset-w.placeOf(source, 0).offset, source
	if f.Op(source) == ir.OpMemcpy {
		from := w.placeOf(source, 1)
		if from.base == w.place.base || max(from.offset, skip, -from.offset) > 1<<30 {
			return 0
		}
		return w.insertLoad(source, w.model, w.addressBefore(source, from.base, from.offset+skip), 0, 0)
	}
	if f.Op(source) == ir.OpStore {
		value = f.Resolve(f.Inst(source).Args[1])
	}
	convert := func(to ir.Type) {
		switch from := f.Type(value); {
		case from == to:
		case from == ir.Ptr:
			value = w.insertPure(next, ir.OpPtrToInt, to, value)
		case to == ir.Ptr:
			value = w.insertPure(next, ir.OpIntToPtr, to, value)
		case from.TotalBits() > to.TotalBits():
			value = w.insertPure(next, ir.OpTrunc, to, value)
		default:
			value = w.insertPure(next, ir.OpBitcast, to, value)
		}
	}
	if have := f.Type(value); !have.IsVector() && !t.IsVector() {
		convert(ir.Int(have.Bits()))
		if skip != 0 {
			value = w.insertPure(next, ir.OpLShr, f.Type(value), value, f.ConstInt(f.Type(value), 8*skip))
		}
		convert(ir.Int(t.Bits()))
	}
	convert(t)
	return value
}

// joinMark stands for the parameter that block b may get.
func joinMark(b ir.Block) ir.Value { return 1<<31 | ir.Value(b) }

func (w *memoryWalker) atEnd(b ir.Block) ir.Value { return cmp.Or(w.marks[b].bottom, w.marks[b].top) }

// plan works out what memory holds at the top of each block of the region, optimistically, and
// reports whether the parameters that this needs are possible and few.
func (w *memoryWalker) plan() bool {
	for _, b := range w.ends {
		mark := &w.marks[b]
		if mark.bottom = freshLoad; mark.source != freshLoad {
			mark.bottom = w.plainValue(mark.source)
		}
		if mark.bottom == 0 {
			return false
		}
	}
	order := w.region[1:]
	slices.SortFunc(order, func(a, b ir.Block) int { return cmp.Compare(w.cfg.Rank[a], w.cfg.Rank[b]) })
	joins := 0
	for changed := true; changed; {
		changed = false
		for i := range w.region {
			b := w.region[(i+1)%len(w.region)]
			mark := &w.marks[b]
			if mark.joins {
				continue
			}
			top := ir.Value(0)
			for _, p := range w.cfg.Preds(b) {
				// What comes round a loop unchanged is stale if the loop's entry has just changed.
				if value := w.atEnd(p.From); top == 0 {
					top = value
				} else if value != 0 && value != top && (value != mark.top || !w.domTree.Dominates(b, p.From)) {
					top, mark.joins = joinMark(b), true
				}
			}
			if mark.joins {
				if joins++; joins > maxJoinParams || slices.ContainsFunc(w.cfg.Preds(b), w.isAbnormal) {
					return false
				}
			}
			mark.top, changed = top, changed || top != mark.top
			if w.fuel--; w.fuel < 0 {
				return false
			}
		}
	}
	return true
}

func (w *memoryWalker) isAbnormal(p flow.Pred) bool {
	op := w.f.Op(w.f.Terminator(p.From))
	return op == ir.OpInvoke || op == ir.OpIndirect
}

// join returns what memory holds at the top of the first block of the region, adding the new load
// and the parameters that this takes. It returns zero, and changes nothing, if it cannot.
func (w *memoryWalker) join() ir.Value {
	f := w.f
	if !w.plan() {
		return 0
	}
	var loaded ir.Value
	if mark := &w.marks[w.fresh]; mark.stamp == w.stamp && mark.source == freshLoad {
		next := f.Terminator(w.fresh)
		mode, safe := w.canLoadAt(next)
		if !safe {
			return 0
		}
		pointer := f.Resolve(f.Inst(w.model).Args[0])
		if home := f.BlockOf(pointer); home != 0 && !w.domTree.Dominates(home, w.fresh) {
			pointer = w.addressBefore(next, w.place.base, w.place.offset)
		}
		loaded = w.insertLoad(next, w.model, pointer, mode, 0)
	}
	for _, b := range w.ends {
		if source := w.marks[b].source; source != freshLoad {
			w.untag(source)
		}
	}
	t := valueType(f, w.model)
	for _, b := range w.region {
		if w.marks[b].joins {
			w.noteBlock(proof.Joined, b, w.model)
			f.AddParam(b, t)
		}
	}
	actual := func(value ir.Value) ir.Value {
		if value == freshLoad {
			return loaded
		} else if value >= joinMark(0) {
			params := f.Params(ir.Block(value - joinMark(0)))
			return params[len(params)-1]
		}
		return value
	}
	for _, b := range w.region {
		if !w.marks[b].joins {
			continue
		}
		for _, p := range w.cfg.Preds(b) {
			arg := actual(w.atEnd(p.From))
			p.Edge(f).Args = f.Extend(p.Edge(f).Args, arg)
			if w.proving {
				w.noteFact(proof.Fact{Claim: proof.Passed, Values: []ir.Value{actual(joinMark(b)), arg}, Blocks: []ir.Block{p.From}, Numbers: []int64{int64(p.Index)}})
			}
		}
	}
	return actual(w.marks[w.region[0]].top)
}

// canLoadAt reports whether the model's memory can be loaded before next, and with which alignment.
func (w *memoryWalker) canLoadAt(next ir.Value) (mode uint8, safe bool) {
	mode = w.f.Inst(w.model).Mode
	accesses := func(v ir.Value) bool {
		if in := w.f.Inst(v); in.Op != ir.OpLoad && in.Op != ir.OpStore || !in.Flags.IsPlainAccess() || in.Mode < mode {
			return false
		}
		q := w.placeOf(v, 0)
		return q.covers(&w.place) && q.offset == w.place.offset
	}
	if w.isAnticipated(next, accesses) {
		return mode, true
	}
	return 0, w.place.offset >= 0 && w.place.offset+w.place.size <= rules.Dereferenceable(w.f, w.place.base)
}

// isAnticipated reports whether every path from next goes straight on to an instruction that is wanted.
func (w *memoryWalker) isAnticipated(next ir.Value, wanted func(ir.Value) bool) bool {
	f := w.f
	var storage [rules.MaxAnticipation]ir.Block
	blocks := append(storage[:0], f.BlockOf(next))
paths:
	for i := 0; i < len(blocks); i++ {
		b := blocks[i]
		if i > 0 {
			next = f.First(b)
		}
		for v := next; v != 0; v = f.Next(v) {
			in := f.Inst(v)
			if w.fuel--; w.fuel < 0 {
				return false
			} else if wanted(v) {
				continue paths
			}
			if rules.MayStop(f, v) || rules.OtherEffects(f, v)&ir.NoOtherWrites == 0 && (in.Op != ir.OpCall || !rules.WritesOnlyErrno(f, v)) {
				return false
			}
		}
		for _, edge := range f.Succs(b) {
			if w.cfg.Rank[edge.To] <= w.cfg.Rank[b] || len(blocks) == len(storage) {
				return false
			} else if !slices.Contains(blocks, edge.To) {
				blocks = append(blocks, edge.To)
			}
		}
		if len(f.Succs(b)) == 0 {
			return false
		}
	}
	return true
}
