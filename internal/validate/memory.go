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

// content asserts that a location holds the bytes of value from skip on.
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
		f.MoveBefore(v, next)
		r.position[v], r.ill = r.position[next], true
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

// cannotFault checks a new load. Either its object is known to hold it, or every path from it goes
// on to access each of its bytes, with no cycle and nothing that could stop or map memory on the way.
func (r *replay) cannotFault(load ir.Value) {
	f, a := &r.f, r.memory()
	l, mode := a.locate(load, 0), f.Inst(load).Mode
	if mode == 0 && l.offset >= 0 && l.offset+l.size <= rules.Dereferenceable(f, l.base) {
		return
	}
	const open, done = 1, 2
	state := map[ir.Block]int{f.BlockOf(load): open}
	var follow func(at ir.Value, reached uint64)
	follow = func(at ir.Value, reached uint64) {
		b := f.BlockOf(at)
		for ; at != 0; at = f.Next(at) {
			if in := f.Inst(at); in.Op >= ir.OpLoad && in.Op <= ir.OpMemset && in.Flags.IsPlainAccess() {
				for i := range in.Op.Arity() {
					if i > 0 && (i > 1 || in.Op != ir.OpMemcpy) {
						break
					}
					m := a.locate(at, i)
					if m.covers(l) && (mode == 0 || in.Op <= ir.OpStore && m.offset == l.offset && in.Mode >= mode) {
						return
					}
					if mode == 0 && l.size <= 8 && l.covers(m) {
						if reached |= (1<<m.size - 1) << (m.offset - l.offset); reached == 1<<l.size-1 {
							return
						}
					}
				}
			}
			if rules.MayStop(f, at) || rules.OtherEffects(f, at)&ir.NoOtherWrites == 0 && !(f.Op(at) == ir.OpCall && rules.WritesOnlyErrno(f, at)) {
				r.failValue(r.place, "the location is accessed before %%v%d", at)
			}
		}
		r.need(len(f.Succs(b)) > 0 && len(state) <= rules.MaxAnticipation, "the location is accessed on every path")
		for _, edge := range f.Succs(b) {
			r.need(state[edge.To] != open && f.BlockOf(l.base) != edge.To, "the location is accessed before any cycle")
			if state[edge.To] != done {
				state[edge.To] = open
				follow(f.First(edge.To), 0)
				state[edge.To] = done
			}
		}
	}
	follow(f.Next(load), 0)
}
