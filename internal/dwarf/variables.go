package dwarf

// Where variables are. In unoptimised code each has a frame slot that holds it, or its address, for the
// whole function. In optimised code a variable is shown only where its value is sure:
//
//   - one that is only ever given one constant has that value;
//   - a parameter that never changes is in whichever registers still hold a copy of it (registers.go);
//   - one that stays in a slot is there during a call that is given its address and may read it.

import (
	"cmp"
	"debug/dwarf"
	"encoding/binary"
	"slices"

	"mlirc/internal/debuginfo"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/obj"
	"mlirc/internal/verify"
)

// A fact is what Prepare found out about a binding.
type fact struct {
	isPinned bool   // its slot holds the value that the text bound, and is not that value
	isValue  bool   // that value is the variable's own, and not its address
	constant []byte // the variable's only value
	function ir.Symbol
	param    int // the parameter of function that is its only value, plus one
}

// Prepare looks at a function that has just been parsed. In unoptimised code it gives a slot to each
// variable that has none.
func (b *Builder) Prepare(f *ir.Func) (err error) {
	defer diag.Catch(&err)
	if len(f.Vars) == 0 {
		return nil
	}
	if b.isOptimised {
		b.findFixedValues(f)
		return nil
	}
	keepUnusedSlots(f)
	if slices.ContainsFunc(f.Vars, func(v ir.VarBinding) bool { return !isInFrame(f, v) }) {
		b.pin(f)
		return verify.Func(f) // only now are the bound values used
	}
	return nil
}

// isInFrame reports whether a variable will be at a fixed place in the frame. A slot that is aligned
// more strictly than the stack is placed at run time.
func isInFrame(f *ir.Func, binding ir.VarBinding) bool {
	const stackAlign = 16
	return binding.IsAddress && f.Op(binding.Value) == ir.OpAlloca && f.Inst(binding.Value).Align() <= stackAlign
}

// keepUnusedSlots reads from each variable's slot that nothing else uses, so that the frame has it.
func keepUnusedSlots(f *ir.Func) {
	isUsed := make([]bool, len(f.Insts))
	for v := range ir.Value(len(f.Insts)) {
		for _, arg := range f.Args(v) {
			isUsed[arg] = isUsed[arg] || f.Op(v) != ir.OpLifetimeStart && f.Op(v) != ir.OpLifetimeEnd
		}
	}
	for _, binding := range f.Vars {
		if slot := binding.Value; f.Op(slot) == ir.OpAlloca && !isUsed[slot] {
			load := ir.Inst{Op: ir.OpLoad, Flags: ir.Volatile, Type: ir.I8, Args: [3]ir.Value{slot}}
			f.Link(f.NewValue(load, 0), ir.Entry, f.Next(slot))
		}
	}
}

// An instance is a variable in one of the calls that were inlined before the module reached mlirc.
type instance struct {
	node  *debuginfo.Node
	calls string
}

// bindingsByInstance groups the indices of f.Vars, in the order of first mention.
func (b *Builder) bindingsByInstance(f *ir.Func) (groups [][]int) {
	numbers := map[instance]int{}
	var places []debuginfo.Place
	for i, binding := range f.Vars {
		var calls []byte
		places = b.source.Places(places[:0], binding.Loc)
		for _, call := range places[min(1, len(places)):] {
			calls = binary.AppendUvarint(binary.AppendUvarint(calls, uint64(call.Line)), uint64(call.Column))
		}
		key := instance{b.source.Variable(binding.Var).Node, string(calls)}
		if numbers[key] == 0 {
			groups = append(groups, nil)
			numbers[key] = len(groups)
		}
		groups[numbers[key]-1] = append(groups[numbers[key]-1], i)
	}
	return groups
}

// pin stores each bound value that is not a slot into a slot of its variable's.
func (b *Builder) pin(f *ir.Func) {
	slots := make([]ir.Value, len(f.Vars))
	for _, group := range b.bindingsByInstance(f) {
		first := f.Vars[group[0]]
		t, expression := f.Type(first.Value), b.source.Variable(first.Var).Expression
		isAlike := func(i int) bool {
			other := f.Vars[i]
			return other.IsAddress == first.IsAddress && f.Type(other.Value) == t && canStoreAt(f, other) &&
				slices.Equal(b.source.Variable(other.Var).Expression.Code, expression.Code) && !b.source.Variable(other.Var).Expression.IsUnusable
		}
		if len(group) == 1 && isInFrame(f, first) {
			continue
		}
		var slot ir.Value
		if !t.IsAggregate() && !slices.ContainsFunc(group, func(i int) bool { return !isAlike(i) }) {
			builder := f.BuildAtEnd(ir.Entry, 0)
			slot = builder.Slot(f.Module.SizeOf(t), f.Module.AlignOf(t))
		}
		for _, i := range group {
			slots[i] = slot
			if slot == 0 {
				f.Vars[i].Value = 0
			}
		}
	}
	for i, slot := range slices.Backward(slots) { // each goes in front of those that followed it
		if binding := &f.Vars[i]; slot != 0 {
			store := ir.Inst{Op: ir.OpStore, Flags: ir.Volatile, Args: [3]ir.Value{slot, binding.Value}}
			f.Link(f.NewValue(store, 0), binding.Block, pointAfter(f, *binding))
			b.facts.Store(binding.Var, fact{isPinned: true, isValue: !binding.IsAddress})
			binding.Value, binding.IsAddress = slot, true
		}
	}
}

// canStoreAt reports whether a store may stand where a binding is.
func canStoreAt(f *ir.Func, binding ir.VarBinding) bool {
	before := f.Inst(binding.After)
	return before.Op != ir.OpCall || before.Flags&ir.MustTail == 0
}

// pointAfter returns the instruction that a binding comes before.
func pointAfter(f *ir.Func, binding ir.VarBinding) ir.Value {
	if binding.After != 0 {
		return f.Next(binding.After)
	}
	v := f.First(binding.Block)
	for f.Op(v) == ir.OpLandingPad || f.Op(v) == ir.OpAlloca && f.Loc(v) == 0 {
		v = f.Next(v)
	}
	return v
}

// findFixedValues notes the variables that only ever hold one constant or one parameter.
func (b *Builder) findFixedValues(f *ir.Func) {
	const unknown = ^ir.Value(0)
	stored := make([]ir.Value, len(f.Insts)) // for each slot that is only loaded and stored whole, its one value
	for block := ir.Entry; int(block) < len(f.Blocks); block++ {
		for v := f.First(block); v != 0; v = f.Next(v) {
			for i, arg := range f.Args(v) {
				switch op := f.Op(v); {
				case op == ir.OpLoad || op == ir.OpLifetimeStart || op == ir.OpLifetimeEnd:
				case op == ir.OpStore && i == 0 && stored[arg] == 0:
					stored[arg] = f.Args(v)[1]
				default:
					stored[arg] = unknown
				}
			}
		}
		for _, edge := range f.Succs(block) {
			for _, arg := range f.List(edge.Args) {
				stored[arg] = unknown
			}
		}
	}
	for _, group := range b.bindingsByInstance(f) {
		binding := f.Vars[group[0]]
		variable, value := b.source.Variable(binding.Var), binding.Value
		if binding.IsAddress {
			if value = stored[value]; f.Op(binding.Value) != ir.OpAlloca {
				value = unknown
			}
		}
		if len(group) > 1 || value == 0 || value == unknown || variable.Node == nil || variable.Expression.Code != nil ||
			variable.Expression.IsUnusable || uint64(8*f.Module.StoreSize(f.Type(value))) != sizeOf(variable.Type) || f.Type(value).IsAggregate() {
			continue
		}
		if in := f.Inst(value); in.Op == ir.OpConst || in.Op == ir.OpBlob {
			b.facts.Store(binding.Var, fact{constant: slices.Clone(f.Bytes(value))})
		} else if in.Op == ir.OpParam && f.BlockOf(value) == ir.Entry {
			b.facts.Store(binding.Var, fact{function: f.Symbol, param: int(in.Aux) + 1})
		}
	}
}

func (d *describer) describeVariables() {
	type key struct {
		node  *debuginfo.Node
		scope *scope
	}
	seen, slots := map[key]bool{}, map[ir.Value]obj.SlotPlace{}
	for _, slot := range d.code.Frame {
		slots[slot.Alloca] = slot
	}
	calls := d.callsBySlot()
	frame := frameRuleOf(d.code)
	for _, binding := range d.f.Vars {
		v := d.source.Variable(binding.Var)
		if v.Node == nil || v.Tag != dwarf.TagVariable || v.Scope.Subprogram() == nil {
			continue
		}
		at := d.siteOf(binding.Loc)
		owner := d.scopeOf(scopeKey{v.Scope, at.key.caller, at.key.call})
		if at.scope != nil && at.Scope.Subprogram() != v.Scope.Subprogram() || owner == nil || seen[key{v.Node, owner}] ||
			at.scope == nil && binding.Loc >= ir.InlinedLoc {
			continue
		}
		seen[key{v.Node, owner}] = true
		found, _ := d.facts.Load(binding.Var)
		known, _ := found.(fact)
		described := variable{node: v.Node}
		switch slot, hasSlot := slots[binding.Value]; {
		case known.constant != nil:
			described.location = append(binary.AppendUvarint([]byte{opImplicitValue}, uint64(len(known.constant))), known.constant...)
		case known.param != 0:
			if known.function == d.f.Symbol && binding.Loc < ir.InlinedLoc {
				described.locations = d.followParameter(known.param - 1)
			}
		case !hasSlot || !binding.IsAddress || v.Expression.IsUnusable:
		case d.isOptimised:
			for _, call := range calls[binding.Value] {
				described.locations = append(described.locations, locatedSpan{call, append(frame.address(slot), v.Expression.Code...)})
			}
		default:
			described.location = slotLocation(frame.address(slot), known, v.Expression)
		}
		owner.variables = append(owner.variables, described)
	}
}

const (
	opDeref         = 0x06
	opRegister      = 0x50
	opBaseRegister  = 0x70
	opFrameBase     = 0x91
	opImplicitValue = 0x9e
)

// slotLocation returns the location of a variable, given the address of its binding's slot.
func slotLocation(address []byte, known fact, expression debuginfo.Expression) []byte {
	if known.isValue && expression.Code != nil {
		return nil
	}
	if known.isPinned && !known.isValue {
		address = append(address, opDeref)
	}
	return append(address, expression.Code...)
}

// A frameRule says that in the function's body the canonical frame address is base plus offset.
type frameRule struct {
	base   isa.Reg
	offset int32
}

func frameRuleOf(code *obj.Code) frameRule {
	rule := frameRule{isa.RSP, addressSize}
	for _, step := range code.Unwind {
		if step.Kind == obj.FrameAt && step.Reg == isa.RBP {
			return frameRule{isa.RBP, step.Amount}
		} else if step.Kind == obj.FrameAt && step.Reg == isa.RSP {
			rule.offset = max(rule.offset, step.Amount)
		}
	}
	return rule
}

// address returns the expression for a slot's address. Where it can, that counts from the canonical
// frame address, which stays the same in the prologue and the epilogue.
func (r frameRule) address(slot obj.SlotPlace) []byte {
	if slot.Base == r.base {
		return debuginfo.AppendSigned([]byte{opFrameBase}, int64(slot.Offset)-int64(r.offset))
	}
	return debuginfo.AppendSigned([]byte{opBaseRegister + registerNumber(slot.Base)}, int64(slot.Offset))
}

// callsBySlot returns, for each slot of optimised code, the calls that are given its address and may
// read it. Calls are told apart only by location, so all that share one must be given the slot.
func (d *describer) callsBySlot() map[ir.Value][]span {
	if !d.isOptimised || len(d.f.Vars) == 0 || len(d.code.Frame) == 0 {
		return nil
	}
	f, listing := d.f, d.code.Listing
	spans := map[ir.Loc][]span{}
	for i := range listing {
		if in := &listing[i].Inst; isCall(in) {
			spans[ir.Loc(in.Loc)] = append(spans[ir.Loc(in.Loc)], span{listing[i].Offset, d.endOf(i)})
		}
	}
	type use struct {
		loc  ir.Loc
		slot ir.Value
	}
	uses := map[use]int{}
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			if !f.Op(v).IsCall() || f.CallEffects(v)&ir.NoArgReads != 0 {
				continue
			}
			for i, arg := range f.Args(v) {
				if f.Op(arg) == ir.OpAlloca && slices.Index(f.Args(v), arg) == i {
					uses[use{f.Loc(v), arg}]++
				}
			}
		}
	}
	calls := map[ir.Value][]span{}
	for u, count := range uses {
		if count == len(spans[u.loc]) {
			calls[u.slot] = append(calls[u.slot], spans[u.loc]...)
		}
	}
	for _, list := range calls {
		slices.SortFunc(list, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	}
	return calls
}

func isCall(in *isa.Inst) bool { return in.Op == isa.Call || in.Op == isa.CallIndirect }

// endOf returns the offset after instruction i of the listing.
func (d *describer) endOf(i int) uint32 {
	if i+1 < len(d.code.Listing) {
		return d.code.Listing[i+1].Offset
	}
	return d.size
}
