package validate

import (
	"slices"
	"sync"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

// A replay checks proof.Edits. It applies each fact to f, a copy of Before, if the fact's own
// conditions hold of f as it then is. Each edit keeps f well formed and refines it, so After refines
// Before if it matches f at the end. No edit changes the graph.
type replay struct {
	*checker
	f     ir.Func
	place ir.Value // the subject of the current fact, by its id in After

	names    []ir.Value // for each id of After, the value of f
	unnamed  ir.Value   // the next id of After that an edit may add
	position []int32    // in the block; a value that an edit placed shares that of its successor
	ill      bool       // a load has been sunk, maybe past a use that sinks after it

	knowledge
	aliases aliases
	walks
}

var (
	_       = register(proof.Edits, func(c *checker) { c.replayEdits(c.Facts) })
	replays = sync.Pool{New: func() any { return new(replay) }}
)

func (c *checker) replayEdits(facts []proof.Fact) {
	r := replays.Get().(*replay)
	defer replays.Put(r)
	r.begin(c)
	for i := range facts {
		fact, known := &facts[i], len(r.f.Insts)
		if r.place = 0; len(fact.Values) > 0 {
			r.place = fact.Values[0]
		}
		r.need(!r.ill || fact.Claim == proof.Sunk, "no other edit follows the sinking of a load")
		r.apply(fact)
		r.adopt(ir.Value(known))
	}
	r.compare()
}

func (r *replay) begin(c *checker) {
	r.checker, r.ill, r.aliases.f = c, false, nil
	f := &r.f
	f.CopyFrom(c.Before)
	r.unnamed, r.names, r.position = ir.Value(len(f.Insts)), storage.Zeroed(r.names, len(c.After.Insts)), storage.Zeroed(r.position, len(f.Insts))
	for v := range r.unnamed {
		r.names[v] = v
	}
	for _, b := range c.after.order {
		if int(b) >= len(f.Blocks) || !slices.EqualFunc(f.Succs(b), c.After.Succs(b), func(x, y ir.Edge) bool { return x.To == y.To }) {
			c.failBlock(b, "the block keeps its edges")
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			r.position[v] = r.position[f.Prev(v)] + 1
		}
	}
	r.forget()
}

// need rejects the current fact unless its condition holds.
func (r *replay) need(holds bool, assertion string) {
	if !holds {
		r.failValue(r.place, "%s", assertion)
	}
}

// adopt gives names and positions to the values from first on, which an edit has added.
func (r *replay) adopt(first ir.Value) {
	f := &r.f
	r.position = append(r.position, make([]int32, len(f.Insts)-len(r.position))...)
	for v := first; int(v) < len(f.Insts); v++ {
		if f.Op(v).IsConstant() {
			continue
		}
		for r.After.Op(r.unnamed).IsConstant() {
			r.unnamed++
		}
		r.names[r.unnamed] = v
		r.unnamed++
	}
	for v := ir.Value(len(f.Insts) - 1); v >= first; v-- {
		r.position[v] = r.position[f.Next(v)]
	}
}

// value returns what an id of After stands for in f now.
func (r *replay) value(id ir.Value) ir.Value {
	if r.After.Op(id).IsConstant() && (r.names[id] == 0 || !sameConstant(&r.f, r.names[id], r.After, id)) {
		return r.f.Import(r.After, id)
	}
	return r.f.Resolve(r.names[id])
}

// subject returns the parameter or the instruction that has an id, with its operands resolved.
func (r *replay) subject(id ir.Value) ir.Value {
	v := r.names[id]
	r.need(r.f.Op(v) >= ir.OpParam && r.after.reachable(r.f.BlockOf(v)), "the value is in the function")
	r.f.ResolveArgs(v)
	return v
}

// available reports whether w is defined on every path to the instruction next.
func (r *replay) available(w, next ir.Value) bool {
	f := &r.f
	home := f.BlockOf(w)
	switch op := f.Op(w); {
	case op < ir.OpParam:
		return op.IsConstant()
	case op == ir.OpInvoke:
		return r.after.dominates(f.Succs(home)[0].To, f.BlockOf(next))
	case home != f.BlockOf(next) || op == ir.OpParam:
		return r.after.dominates(home, f.BlockOf(next))
	}
	for at := f.Next(w); at != 0 && r.position[at] == r.position[next]; at = f.Next(at) {
		if at == next {
			return true
		}
	}
	return r.position[w] < r.position[next]
}

// replace makes the uses of the instruction v mean w.
func (r *replay) replace(v, w ir.Value) {
	r.need(w != 0 && r.f.Op(v) != ir.OpParam && r.f.Type(v) == r.f.Type(w), "the replacement has the instruction's type")
	r.f.Replace(v, w)
}

// placeBefore returns the instruction with an id, if code that uses operands can go before it.
func (r *replay) placeBefore(id ir.Value, operands ...ir.Value) ir.Value {
	next := r.subject(id)
	r.need(r.f.Op(next) != ir.OpParam && r.f.Op(next) != ir.OpLandingPad, "an instruction can go here")
	for _, operand := range operands {
		r.need(r.available(operand, next), "the operands are defined at the new place")
	}
	return next
}

// placeAbove returns the instruction with an id, if v can move up to just before it.
func (r *replay) placeAbove(v, id ir.Value) ir.Value {
	f, next := &r.f, r.placeBefore(id, r.f.Args(v)...)
	r.need(f.BlockOf(next) != f.BlockOf(v) && r.after.dominates(f.BlockOf(next), f.BlockOf(v)), "the new place dominates the old")
	r.need(len(r.entries) == 1, "no bounds, which depend on their place, are known when code moves")
	return next
}

func (r *replay) moveBefore(v, next ir.Value) {
	r.f.MoveBefore(v, next)
	r.position[v] = r.position[next]
}

func (r *replay) apply(fact *proof.Fact) {
	f, ids := &r.f, fact.Values
	switch fact.Claim {
	case proof.NeverRun:
		r.neverRun(fact.Blocks[0])
		return
	case proof.Assumed:
		r.assumeEdge(fact.Blocks[0])
		return
	}
	switch v := r.subject(ids[0]); fact.Claim {
	case proof.Folded:
		r.need(f.Op(v).IsPure(), "the folded operation is pure")
		r.replace(v, rules.Fold(f, *f.Inst(v)))
	case proof.Expanded:
		w, expanded := rules.Expand(f, v, true)
		r.need(expanded, "the operation has an expansion")
		if w == 0 {
			f.Remove(v)
		} else {
			r.replace(v, w)
		}
	case proof.Described:
		r.need(f.Op(v) == ir.OpCall && rules.DescribeCall(f, v), "the call names a library routine")
	case proof.Rewritten:
		r.rewrite(v, fact.Name, uint64(fact.Numbers[0]))
	case proof.Commuted:
		r.need(commute(f.Inst(v)), "the operation commutes")
	case proof.Repeated:
		r.repeat(v, r.subject(ids[1]))
	case proof.Merged:
		r.merge(v, r.value(ids[1]))
	case proof.Shuffled:
		r.sameBytes(v, r.value(ids[1]))
	case proof.Bounded:
		r.bound(v)
	case proof.Implied:
		r.imply(v, r.subject(ids[1]))
	case proof.Pinned:
		r.pin(v, r.value(ids[1]))
	case proof.Inserted:
		in := ir.Inst{Op: ir.Op(fact.Numbers[0]), Type: ir.Type(fact.Numbers[1])}
		for i := range in.Op.Arity() {
			in.Args[i] = r.value(ids[1+i])
		}
		w := f.InsertBefore(r.placeBefore(ids[0], in.Args[:in.Op.Arity()]...), in)
		r.need(in.Op.IsPure() && rules.IsSpeculatable(f, w) && operandsFit(f, w), "the new operation is speculatable")
	case proof.Copied:
		original := f.Args(r.placeBefore(ids[0]))[0]
		r.need(f.Op(original).IsPure() && rules.IsSpeculatable(f, original), "the copied operation is speculatable")
		copied := f.InsertBefore(v, *f.Inst(original))
		f.Args(v)[0] = copied
	case proof.Hoisted:
		r.need(rules.IsSpeculatable(f, v), "the hoisted operation is speculatable")
		r.moveBefore(v, r.placeAbove(v, ids[1]))
	default:
		r.applyToMemory(fact, v)
	}
}

// commute exchanges the operands of in, if that can keep its meaning.
func commute(in *ir.Inst) bool {
	if in.Op == ir.OpICmp || in.Op == ir.OpFCmp {
		in.Mode = uint8(in.Pred().Swapped())
	} else if !in.Op.IsCommutative() {
		return false
	}
	in.Args[0], in.Args[1] = in.Args[1], in.Args[0]
	return true
}

// compare checks that After is f, but for what needs no fact.
func (r *replay) compare() {
	f, after := &r.f, r.After
	f.Settle()
	for _, b := range r.after.order {
		if f.Blocks[b].Label != after.Blocks[b].Label || after.Blocks[b].Hints&^f.Blocks[b].Hints&ir.MustProgress != 0 {
			r.failBlock(b, "the block keeps its label and promises no more")
		}
		for i, id := range after.Params(b) {
			v := r.names[id]
			r.place = id
			r.need(f.Op(v) == ir.OpParam && f.BlockOf(v) == b && f.Type(v) == after.Type(id), "the parameter is the one that it was")
			r.need(b != ir.Entry || int(f.Inst(v).Aux) == i, "the function's parameters keep their order")
		}
		at := f.First(b)
		for id := after.First(b); id != 0; id = after.Next(id) {
			v := r.names[id]
			r.place = id
			if rules.IsSpeculatable(after, id) && f.Op(v) < ir.OpParam {
				// A new value is harmless: whatever uses it is compared too, and must use what it did.
				r.names[id] = 0
				continue
			}
			r.need(r.sameInstruction(v, id), "the instruction is what the edits leave")
			if !rules.IsSpeculatable(f, v) {
				for ; at != v; at = f.Next(at) {
					r.need(at != 0 && rules.IsRemovable(f, at), "no instruction with an effect is dropped or moved before this one")
				}
				at = f.Next(at)
			}
		}
		for i, edge := range after.Succs(b) {
			old := f.Succs(b)[i]
			r.need(old.Case == 0 && edge.Case == 0 || sameConstant(f, old.Case, after, edge.Case), "each edge keeps its case")
			for k, arg := range after.List(edge.Args) {
				param := r.names[after.Params(edge.To)[k]]
				r.need(r.sameOperand(f.List(old.Args)[f.Inst(param).Aux], arg), "each edge passes what the edits leave")
			}
		}
	}
}

func (r *replay) sameOperand(v, id ir.Value) bool {
	if r.After.Op(id).IsConstant() {
		return sameConstant(&r.f, v, r.After, id)
	}
	return r.names[id] == v && !r.f.Op(v).IsConstant()
}

func (r *replay) sameInstruction(v, id ir.Value) bool {
	old, in := *r.f.Inst(v), *r.After.Inst(id)
	if in.Op.IsPure() || in.Op == ir.OpIntrinsic {
		old.Flags &= in.Flags
	}
	old.Args = in.Args
	return old == in && slices.EqualFunc(r.f.Args(v), r.After.Args(id), r.sameOperand)
}
