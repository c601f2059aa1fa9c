package validate

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
)

// Three walks along all paths from a point justify every edit of memory: what a location holds
// there, whether it is read before it is overwritten, and whether it is sure to be accessed. A walk
// never crosses the definition of its location's base, so the base, and all that it is computed
// from, keep their values throughout. The optimiser bounds its own walks, and with them these.
type walks struct {
	visits map[ir.Block]content
}

// content asserts that a location holds the bytes of value from skip on; or, if the location is
// unbounded, that it has not changed since the instruction value ran.
type content struct {
	location
	value ir.Value
	skip  int64
}

// memory returns the alias analysis, which looks at f as it was before any edit.
func (r *replay) memory() *aliases {
	if r.aliases.f == nil {
		r.aliases.compute(r.Before, &r.after)
		r.aliases.f = &r.f
	}
	return &r.aliases
}

func (r *replay) plain(v ir.Value, op ir.Op) location {
	r.need(r.f.Op(v) == op && r.f.Inst(v).Flags.IsPlainAccess(), "the access is of the right kind, and neither volatile nor atomic")
	return r.memory().locate(v, 0)
}

func (r *replay) applyToMemory(fact *proof.Fact, v ir.Value) {
	f, ids := &r.f, fact.Values
	switch fact.Claim {
	case proof.Forwarded:
		w := r.value(ids[1])
		r.need(r.available(w, v), "the forwarded value is defined at the load")
		r.holds(content{r.plain(v, ir.OpLoad), w, 0}, v, nil)
		r.replace(v, w)
	case proof.Restored:
		r.holds(content{r.plain(v, ir.OpStore), f.Args(v)[1], 0}, v, nil)
		f.Remove(v)
	case proof.Sunk:
		next := r.placeBefore(ids[1], v)
		r.holds(content{r.plain(v, ir.OpLoad), v, 0}, next, nil)
		r.moveBefore(v, next)
		r.ill = true
	case proof.United:
		r.unite(v, r.subject(ids[1]), r.placeAbove(v, ids[2]))
	case proof.Borrowed:
		r.borrow(v)
	case proof.Recalled:
		r.recall(v, r.subject(ids[1]))
	case proof.Advanced:
		next := r.placeAbove(v, ids[1])
		r.need(rules.IsRepeatable(f, v) && f.Op(v) != ir.OpFreeze && !rules.MayStop(f, v), "the operation depends on its operands alone")
		r.anticipate(next, func(at ir.Value) bool { return at == v })
		r.moveBefore(v, next)
	case proof.Untagged:
		r.plain(v, ir.OpLoad)
		f.Inst(v).Aux = 0
	case proof.Unread:
		r.unread(v)
		f.Remove(v)
	case proof.Preloaded:
		model, pointer := r.subject(ids[1]), r.value(ids[2])
		r.plain(model, ir.OpLoad)
		in := *f.Inst(model)
		if in.Mode = uint8(fact.Numbers[0]); fact.Numbers[1] != 0 {
			in.Type = ir.Int(8 * int(uint8(fact.Numbers[1])))
		}
		if in.Args[0] != pointer || in.Type != f.Type(model) {
			in.Args[0], in.Aux = pointer, 0
		}
		r.need(f.Type(pointer) == ir.Ptr, "the address is a pointer")
		r.cannotFault(f.InsertBefore(r.placeBefore(ids[0], pointer), in))
	case proof.Stored:
		model := r.subject(ids[1])
		where, in := r.plain(model, ir.OpStore), *f.Inst(model)
		in.Args[1] = r.value(ids[2])
		r.need(f.Type(in.Args[1]) == f.Type(f.Args(model)[1]), "the value has the model's type")
		next := r.placeBefore(ids[0], in.Args[:2]...)
		r.holds(content{where, in.Args[1], 0}, next, &in)
		f.InsertBefore(next, in)
	case proof.Joined:
		b, t := fact.Blocks[0], f.Type(v)
		if f.Op(v) == ir.OpStore {
			t = f.Type(f.Args(v)[1])
		}
		r.need(b != ir.Entry && r.after.reachable(b), "the new parameter is of a later block")
		f.AddParam(b, t)
		for _, p := range r.after.preds(b) {
			p.edge(f).Args = f.Extend(p.edge(f).Args, f.Poison(t))
		}
	case proof.Passed:
		p, w := inEdge{fact.Blocks[0], uint32(fact.Numbers[0])}, r.value(ids[1])
		r.need(f.Op(v) == ir.OpParam && p.edge(f).To == f.BlockOf(v) && f.Type(w) == f.Type(v), "the edge leads to the parameter")
		arg := &p.args(f)[f.Inst(v).Aux]
		r.need(f.Op(*arg) == ir.OpPoison && r.available(w, f.Terminator(p.from)), "the new argument is defined, and replaces poison")
		*arg = w
	default:
		r.need(false, "the claim is an edit")
	}
}

// peel looks through the casts and shifts that only move the bytes which c speaks of.
func (r *replay) peel(c content) content {
	f := &r.f
	for {
		c.value = f.Resolve(c.value)
		in, moved := f.Inst(c.value), int64(0)
		switch {
		case in.Op == ir.OpLShr && in.Type.IsWord() && in.Flags == 0:
			if moved, _ = f.IntValue(f.Resolve(in.Args[1])); moved <= 0 || moved%8 != 0 {
				return c
			}
		case in.Op == ir.OpBitcast:
		case in.Op != ir.OpTrunc && in.Op != ir.OpPtrToInt && in.Op != ir.OpIntToPtr || !in.Type.IsWord() || in.Flags != 0:
			return c
		}
		if bits := 8 * (c.skip + c.size); bits > int64(in.Type.TotalBits()) || bits+moved > int64(f.Type(in.Args[0]).TotalBits()) {
			return c
		}
		c.value, c.skip = in.Args[0], c.skip+moved/8
	}
}

// supplies reports whether the part of the access v that l covers is what c wants.
func (r *replay) supplies(v ir.Value, l location, c content) bool {
	f := &r.f
	have := content{c.location, v, c.offset - l.offset}
	if f.Op(v) != ir.OpLoad {
		have.value = f.Resolve(f.Args(v)[1])
	}
	bytes := func(c content) []byte {
		if op := f.Op(c.value); op != ir.OpConst && op != ir.OpBlob {
			return nil
		}
		return f.Bytes(c.value)[c.skip:][:c.size]
	}
	if f.Op(v) == ir.OpMemset {
		fill := f.Inst(have.value)
		return fill.Op == ir.OpConst && bytes(c) != nil && !slices.ContainsFunc(bytes(c), func(b byte) bool { return b != byte(fill.Bits()) })
	}
	have = r.peel(have)
	return have == c || bytes(c) != nil && slices.Equal(bytes(have), bytes(c))
}

// holds walks back from just before next. Every path must meet an access that shows c to be true,
// before anything that may change the location. If like is set, that must be a store like it.
func (r *replay) holds(c content, next ir.Value, like *ir.Inst) {
	f, a := &r.f, r.memory()
	type point struct {
		content
		block ir.Block
		last  ir.Value
	}
	r.visits = map[ir.Block]content{}
paths:
	for work := []point{{r.peel(c), f.BlockOf(next), f.Prev(next)}}; len(work) > 0; {
		c, b, v := work[len(work)-1].content, work[len(work)-1].block, work[len(work)-1].last
		for work = work[:len(work)-1]; v != 0; v = f.Prev(v) {
			if in := f.Inst(v); in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && in.Flags.IsPlainAccess() && a.locate(v, 0).covers(c.location) {
				l := a.locate(v, 0)
				switch {
				case like != nil:
					if in.Op == ir.OpStore && in.Aux == like.Aux && in.Mode >= like.Mode && l == c.location && r.supplies(v, l, c) {
						continue paths
					}
				case in.Op == ir.OpMemcpy:
					from := a.locate(v, 1)
					c.base, c.offset, c.access = from.base, from.offset+c.offset-l.offset, 0
					continue
				case in.Op != ir.OpMemmove && (in.Op != ir.OpLoad || l.access == 0 || l.access == c.access) && r.supplies(v, l, c):
					// A load with other annotations may have been moved on the strength of them.
					continue paths
				}
			}
			if v == c.value && c.size == unbounded {
				continue paths
			}
			if v == c.base || v == c.value || a.mayWrite(v, c.location) {
				r.failValue(r.place, "memory holds the value on the path through %%v%d", v)
			}
		}
		if b == ir.Entry || f.BlockOf(c.base) == b {
			r.failValue(r.place, "memory holds the value at the top of ^bb%d", b)
		}
		for _, p := range r.after.preds(b) {
			above := c
			if f.BlockOf(c.value) == b && f.Op(c.value) == ir.OpParam {
				above.value = p.args(f)[f.Inst(c.value).Aux]
				above = r.peel(above)
			}
			if seen, visited := r.visits[p.from]; !visited {
				r.visits[p.from], work = above, append(work, point{above, p.from, f.Terminator(p.from)})
			} else if seen != above {
				r.failValue(r.place, "memory holds one value at the end of ^bb%d", p.from)
			}
		}
	}
}

// unread walks on from the write v. On every path, its bytes must be overwritten or end their life
// before anything may read them. Others may read memory that outlives the function whenever it stops.
func (r *replay) unread(v ir.Value) {
	f, a, op := &r.f, r.memory(), r.f.Op(v)
	r.need(op >= ir.OpStore && op <= ir.OpLifetimeEnd && f.Inst(v).Flags.IsPlainAccess() && !a.jumps, "the instruction is a plain write")
	l := a.locate(v, 0)
	origin := a.originOf(l.base)
	inFrame := rules.ObjectOf(f, origin) == rules.FrameObject
	if inFrame && a.isPrivate(origin) && !a.read[origin] {
		return
	}
	r.need(op <= ir.OpMemset, "nothing reads the slot")
	r.visits = map[ir.Block]content{}
paths:
	for work := []ir.Value{f.Next(v)}; len(work) > 0; {
		at := work[len(work)-1]
		b := f.BlockOf(at)
		for work = work[:len(work)-1]; at != 0; at = f.Next(at) {
			op := f.Op(at)
			leaves := op == ir.OpReturn || op == ir.OpResume
			if at == l.base || a.mayRead(at, l) || leaves && !inFrame || rules.MayStop(f, at) && !(inFrame && a.isPrivate(origin)) {
				r.failValue(r.place, "%%v%d does not observe the bytes written", at)
			}
			if op >= ir.OpStore && op <= ir.OpMemset && a.locate(at, 0).covers(l) ||
				op == ir.OpLifetimeEnd && inFrame && f.Resolve(f.Args(at)[0]) == origin {
				continue paths
			}
		}
		for _, edge := range f.Succs(b) {
			r.need(f.Op(l.base) != ir.OpParam || f.BlockOf(l.base) != edge.To, "the address keeps its value until it is overwritten")
			if _, visited := r.visits[edge.To]; !visited {
				r.visits[edge.To], work = content{}, append(work, f.First(edge.To))
			}
		}
	}
}

// recall replaces a call that only reads by an earlier one just like it. The callee's own address
// stands for whatever it may read without being handed it.
func (r *replay) recall(v, w ir.Value) {
	f := &r.f
	later, earlier := *f.Inst(v), *f.Inst(w)
	later.Args = earlier.Args
	r.need(rules.OnlyReads(f, v) && later == earlier && slices.Equal(f.Args(v), f.Args(w)) && r.available(w, v), "an earlier call is the same, and only reads")
	r.need(rules.ObjectOf(f, f.Args(v)[0]) == rules.AnyObject && f.Callee(v) != 0, "the call names a function")
	for i, arg := range f.Args(v) {
		if f.Type(arg) == ir.Ptr && (i > 0 || f.CallEffects(v)&ir.NoOtherReads == 0) {
			r.holds(content{location{base: arg, offset: -unbounded / 2, size: unbounded}, w, 0}, v, nil)
		}
	}
	r.replace(v, w)
}

// unite moves v above a branch whose arms both do it before they do anything else of note.
func (r *replay) unite(v, w, branch ir.Value) {
	f := &r.f
	r.need(f.Op(branch) == ir.OpBranch, "the instruction moves above a branch")
	for i, twin := range []ir.Value{v, w} {
		arm := f.Succs(f.BlockOf(branch))[i].To
		r.need(f.BlockOf(twin) == arm && len(r.after.preds(arm)) == 1, "each arm has one of the two, and no other way in")
		for at := twin; at != 0; at = f.Prev(at) {
			r.need(rules.IsSpeculatable(f, at) || f.Op(at) == ir.OpLoad && f.Inst(at).Flags.IsPlainAccess(), "the arms only compute and load so far")
		}
	}
	other := *f.Inst(w)
	f.Inst(v).Flags &= other.Flags
	other.Flags = f.Inst(v).Flags
	r.need(other == *f.Inst(v) && !other.Op.HasList(), "both are the same operation")
	r.moveBefore(v, branch)
	r.replace(w, v)
}

// borrow replaces a slot by the constant that fills it. Its address may only be offset and loaded from.
func (r *replay) borrow(fill ir.Value) {
	f := &r.f
	r.need(f.Op(fill) == ir.OpMemcpy && rules.FillsFromConstant(f, fill), "a constant fills the whole slot")
	r.need(r.aliases.f == nil && len(r.entries) == 1, "nothing is known yet of the slot")
	slot, table := f.Args(fill)[0], f.Args(fill)[1]
	f.Remove(fill)
	f.Settle()
	points := map[ir.Value]bool{slot: true}
	for _, b := range r.after.order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			switch in := f.Inst(v); {
			case !slices.ContainsFunc(f.Args(v), func(arg ir.Value) bool { return points[arg] }):
			case in.Op == ir.OpPtrAdd:
				points[v] = true
			case in.Op == ir.OpLifetimeStart, in.Op == ir.OpLifetimeEnd:
				f.Remove(v)
			default:
				r.need(in.Op == ir.OpLoad && in.Flags.IsPlainAccess(), "the slot is only loaded from")
			}
		}
		for _, edge := range f.Succs(b) {
			r.need(!slices.ContainsFunc(f.List(edge.Args), func(arg ir.Value) bool { return points[arg] }), "no edge passes the slot on")
		}
	}
	r.replace(slot, table)
}

// cannotFault checks a new load. Either its object is known to hold it, or every path from it goes
// on to access it whole with its alignment, or within one block to access each of its bytes.
func (r *replay) cannotFault(load ir.Value) {
	f, a := &r.f, r.memory()
	l, mode := a.locate(load, 0), f.Inst(load).Mode
	if mode == 0 && l.offset >= 0 && l.offset+l.size <= rules.Dereferenceable(f, l.base) {
		return
	}
	var reached uint64
	r.anticipate(f.Next(load), func(at ir.Value) bool {
		in := f.Inst(at)
		if in.Op == ir.OpMemcpy && in.Flags.IsPlainAccess() {
			return mode == 0 && a.locate(at, 1).covers(l)
		} else if in.Op != ir.OpLoad && in.Op != ir.OpStore || !in.Flags.IsPlainAccess() {
			return false
		}
		m := a.locate(at, 0)
		if mode == 0 && l.size <= 8 && l.covers(m) && f.BlockOf(at) == f.BlockOf(load) {
			reached |= (1<<m.size - 1) << (m.offset - l.offset)
			return reached == 1<<l.size-1
		}
		return m.covers(l) && (mode == 0 || m.offset == l.offset && in.Mode >= mode)
	})
}

// anticipate walks on from start. Every path must reach an instruction that is wanted, with no cycle
// and nothing that could stop the program or map memory on the way. It enters no block that dominates
// start, so what is defined there keeps its value.
func (r *replay) anticipate(start ir.Value, wanted func(ir.Value) bool) {
	f := &r.f
	done := map[ir.Block]bool{} // false while the walk is inside the block
	var follow func(at ir.Value)
	follow = func(at ir.Value) {
		b := f.BlockOf(at)
		for done[b] = false; at != 0 && !wanted(at); at = f.Next(at) {
			if rules.MayStop(f, at) || rules.OtherEffects(f, at)&ir.NoOtherWrites == 0 && !(f.Op(at) == ir.OpCall && rules.WritesOnlyErrno(f, at)) {
				r.failValue(r.place, "it is reached before %%v%d", at)
			}
		}
		if at == 0 {
			r.need(len(f.Succs(b)) > 0 && len(done) <= rules.MaxAnticipation, "it is reached on every path")
			for _, edge := range f.Succs(b) {
				finished, seen := done[edge.To]
				r.need(finished == seen && !r.after.dominates(edge.To, f.BlockOf(start)), "it is reached before any cycle")
				if !seen {
					follow(f.First(edge.To))
				}
			}
		}
		done[b] = true
	}
	follow(start)
}
