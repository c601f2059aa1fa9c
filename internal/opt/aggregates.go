package opt

// Aggregates as values. Loads and stores of small ones become one access for each scalar, and each
// extractvalue is traced through insertvalue and block parameters to the member itself, one level
// of nesting at a time.

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const (
	maxUnpackedScalars = 64
	maxUnpackedBytes   = 1024
	maxInsertChain     = 256
	maxNesting         = 6
)

func (o *optimiser) splitAggregates() {
	if !slices.ContainsFunc(o.f.Insts, func(in ir.Inst) bool { return in.Type.IsAggregate() }) {
		return
	}
	o.unpackAccesses()
	for i := 0; i < maxNesting && o.forwardMembers(); i++ {
	}
}

// countScalars returns the number of scalars in t, or more than maxUnpackedScalars if t is not to be unpacked.
func countScalars(m *ir.Module, t ir.Type, depth int) int64 {
	const tooMany = maxUnpackedScalars + 1
	if !t.IsAggregate() {
		if t.Bits()%8 != 0 {
			return tooMany
		}
		return 1
	}
	a, count := m.Aggregate(t), int64(0)
	if a.Len == 0 || a.Len >= tooMany || a.Size > maxUnpackedBytes || depth == maxNesting {
		return tooMany
	}
	for i := int64(0); i < a.Len && count < tooMany; i++ {
		member, _ := m.Member(t, i)
		count += countScalars(m, member, depth+1)
	}
	return count
}

// accessedType returns the type that a load or a store moves.
func accessedType(f *ir.Func, in *ir.Inst) ir.Type {
	if in.Op == ir.OpStore {
		return f.Type(in.Args[1])
	}
	return in.Type
}

func (o *optimiser) unpackAccesses() {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			in := *f.Inst(v)
			if in.Op != ir.OpLoad && in.Op != ir.OpStore || !in.Flags.IsPlainAccess() {
				continue
			}
			if t := accessedType(f, &in); t.IsAggregate() && countScalars(f.Module, t, 0) <= maxUnpackedScalars {
				build := f.BuildBefore(v)
				unpack(&build, in, t, in.Args[1], 0)
				standInFor(f, v)
				changed = true
			}
		}
	}
	if changed {
		o.commit(proof.Bytes, keepCFG)
	}
}

// unpack loads, or stores from value, the part of an aggregate access that has type t and lies at offset.
func unpack(build *ir.Builder, access ir.Inst, t ir.Type, value ir.Value, offset int64) ir.Value {
	if !t.IsAggregate() {
		part := partOfAccess(build, access, access.Args[0], offset)
		if part.Args[1] = value; access.Op == ir.OpLoad {
			part.Type = t
		}
		return build.Emit(part)
	}
	result := build.Undef(t)
	for i := range build.Module.Aggregate(t).Len {
		member, at := build.Module.Member(t, i)
		if access.Op == ir.OpStore {
			unpack(build, access, member, build.Extract(value, int(i)), offset+at)
		} else {
			loaded := unpack(build, access, member, 0, offset+at)
			result = build.Emit(ir.Inst{Op: ir.OpInsertValue, Type: t, Args: [3]ir.Value{result, loaded}, Aux: uint32(i)})
		}
	}
	return result
}

// partOfAccess returns access moved to an offset from pointer, with the alignment that is left there.
func partOfAccess(build *ir.Builder, access ir.Inst, pointer ir.Value, offset int64) ir.Inst {
	return ir.Inst{Op: access.Op, Mode: min(access.Mode, ir.AlignMode(offset)), Aux: access.Aux, Args: [3]ir.Value{build.Offset(pointer, offset)}}
}

// standInFor gives v's id to the new instruction just before it, which nothing uses yet.
func standInFor(f *ir.Func, v ir.Value) {
	last := f.Prev(v)
	*f.Inst(v) = *f.Inst(last)
	f.Remove(last)
}

// A memberOf names one member of an aggregate value.
type memberOf struct {
	aggregate ir.Value
	index     uint32
}

// A memberTracer holds one step of forwardMembers. It reads operands as they were before the step.
type memberTracer struct {
	*ir.Func
	params   map[memberOf]ir.Value
	unfilled []memberOf
}

func (o *optimiser) forwardMembers() bool {
	f, t := o.f, memberTracer{Func: o.f}
	var replaced [][2]ir.Value
	firstNew := ir.Value(len(f.Insts))
	for _, b := range o.graph().Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if in := f.Inst(v); in.Op == ir.OpExtractValue && (f.Op(in.Args[0]) == ir.OpInsertValue || t.isJoin(in.Args[0])) {
				replaced = append(replaced, [2]ir.Value{v, t.trace(memberOf{in.Args[0], in.Aux}, v)})
			}
		}
	}
	if len(replaced) == 0 {
		return false
	}
	for i := 0; i < len(t.unfilled); i++ {
		param := t.unfilled[i]
		for _, p := range o.cfg.Preds(f.BlockOf(param.aggregate)) {
			passed := f.List(p.Edge(f).Args)[f.Inst(param.aggregate).Aux]
			arg := t.trace(memberOf{passed, param.index}, f.Terminator(p.From))
			p.Edge(f).Args = f.Extend(p.Edge(f).Args, arg)
		}
	}
	for _, pair := range replaced {
		f.Replace(pair[0], pair[1])
	}
	for _, pair := range replaced {
		o.note(proof.Member, pair[0], f.Resolve(pair[0]))
	}
	o.commit(proof.Members, keepCFG)
	return firstNew != ir.Value(len(f.Insts)) || slices.ContainsFunc(replaced, func(pair [2]ir.Value) bool { return f.Type(pair[0]).IsAggregate() })
}

func (t *memberTracer) isJoin(v ir.Value) bool {
	return t.Op(v) == ir.OpParam && t.BlockOf(v) != ir.Entry
}

// trace returns the value of a member, adding an extractvalue before user if it must.
func (t *memberTracer) trace(m memberOf, user ir.Value) ir.Value {
	for i := 0; i < maxInsertChain && t.Op(m.aggregate) == ir.OpInsertValue; i++ {
		in := t.Inst(m.aggregate)
		if in.Aux == m.index {
			return in.Args[1]
		}
		m.aggregate = in.Args[0]
	}
	if !t.isJoin(m.aggregate) {
		build := t.BuildBefore(user)
		return build.Extract(m.aggregate, int(m.index))
	}
	if t.params[m] == 0 {
		if t.params == nil {
			t.params = map[memberOf]ir.Value{}
		}
		member, _ := t.Module.Member(t.Type(m.aggregate), int64(m.index))
		t.params[m], t.unfilled = t.AddParam(t.BlockOf(m.aggregate), member), append(t.unfilled, m)
	}
	return t.params[m]
}
