package validate

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/rules"
)

// rewrite replaces v by a rule of the table.
func (r *replay) rewrite(v ir.Value, text string, choices uint64) {
	f := &r.f
	rule := rules.Find(f.Op(v), text)
	r.need(rule != nil, "the rule is in the table")
	m := matcher{f: f, choices: choices}
	m.Bounds = func(x ir.Value) rules.Bounds { return r.boundsAt(x, f.BlockOf(v)) }
	if !m.matches(rule.Pattern, v) || !rule.Holds(&m.Match) {
		r.failValue(r.place, "the rule `%s` applies", text)
	}
	r.replace(v, m.build(rule.Replacement, v))
}

// A matcher follows the evidence through a pattern, and does not search.
type matcher struct {
	rules.Match
	f       *ir.Func
	choices uint64 // for each commutative operation in turn, whether its operands are swapped
}

func (m *matcher) matches(term *rules.Term, v ir.Value) bool {
	v = m.f.Resolve(v)
	in := *m.f.Inst(v)
	if t := m.Types[term.Class]; t != ir.Void && t != in.Type || term.IsConstant && in.Op != ir.OpConst {
		return false
	}
	m.Types[term.Class] = in.Type
	if term.Slot != 0 {
		if old := m.Values[term.Slot]; old != 0 && old != v {
			return false
		}
		m.Values[term.Slot], m.Bits[term.Slot] = v, in.Bits()
	}
	if term.Kind != rules.Operation {
		return !term.IsConstant || in.Bits() == m.Evaluate(term)
	}
	if in.Op.IsCommutative() {
		if m.choices&1 != 0 {
			commute(&in)
		}
		m.choices >>= 1
	}
	same := in.Op == term.Op && in.Pred() == term.Pred && in.Flags&term.Flags == term.Flags
	return same && slices.EqualFunc(term.Args, in.Args[:len(term.Args)], m.matches)
}

// build adds a term's operations before next.
func (m *matcher) build(term *rules.Term, next ir.Value) ir.Value {
	switch {
	case term.IsConstant:
		return m.f.Const(m.Types[term.Class], m.Evaluate(term))
	case term.Kind == rules.Variable:
		return m.Values[term.Slot]
	}
	var args [3]ir.Value
	for i, arg := range term.Args {
		args[i] = m.build(arg, next)
	}
	if in := m.Instruction(term, args); in.Op != ir.OpInvalid {
		return m.f.InsertBefore(next, in)
	}
	return args[0]
}

// repeat replaces v by an earlier w that computes the same. w keeps only the flags that both have.
func (r *replay) repeat(v, w ir.Value) {
	f := &r.f
	r.need(rules.IsRepeatable(f, v) && r.available(w, v), "the earlier value is defined here, and can be reused")
	later, earlier := *f.Inst(v), *f.Inst(w)
	if later.Op.HasList() {
		r.need(later.Op == earlier.Op && slices.Equal(f.Args(v), f.Args(w)), "both have the same operands")
		later.Args = earlier.Args
	} else if later.Args != earlier.Args || later.Mode != earlier.Mode {
		commute(&later)
	}
	if later.Op != ir.OpCall && earlier.Flags&^later.Flags != 0 {
		if known := r.defined(w); known != 0 {
			bounds := r.entries[known].Bounds
			r.need(bounds.Union(r.transfer(v)) == bounds, "the earlier value's bounds do not rest on the flags that it loses")
		}
		f.Inst(w).Flags &= later.Flags
	}
	if later.Op != ir.OpCall {
		later.Flags = earlier.Flags
	}
	r.need(later == earlier, "both are the same operation")
	r.replace(v, w)
}

// arguments returns what the edges that can be taken pass to a parameter.
func (r *replay) arguments(param ir.Value) []ir.Value {
	f := &r.f
	r.need(f.Op(param) == ir.OpParam && f.BlockOf(param) != ir.Entry, "the value is a parameter of a later block")
	var args []ir.Value
	for _, p := range r.after.preds(f.BlockOf(param)) {
		if r.canBeTaken(p) {
			args = append(args, f.Resolve(p.args(f)[f.Inst(param).Aux]))
		}
	}
	return args
}

// merge replaces a parameter that only ever holds w, undef or poison.
func (r *replay) merge(param, w ir.Value) {
	f := &r.f
	for _, arg := range r.arguments(param) {
		refines := f.Op(arg) == ir.OpPoison || f.Op(arg) == ir.OpUndef && f.Op(w) != ir.OpPoison
		r.need(arg == w || arg == param || refines, "every edge passes the same value")
	}
	b := f.BlockOf(param)
	r.need(f.Type(w) == f.Type(param) && f.BlockOf(w) != b && r.available(w, f.First(b)), "the value is defined before the block")
	f.Replace(param, w)
}
