package dwarf

// Following a parameter through the machine code. A forward analysis finds, before each instruction,
// the registers that hold the parameter on every path. It needs nothing from the register allocator,
// so it cannot change the code.

import (
	"cmp"
	"math/bits"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
)

// registerNumber returns the psABI's DWARF number of a machine register.
func registerNumber(r isa.Reg) byte {
	switch {
	case r >= isa.XMM0:
		return 17 + byte(r-isa.XMM0)
	case r >= isa.R8:
		return 8 + byte(r-isa.R8)
	}
	return [...]byte{0, 2, 1, 3, 7, 6, 4, 5}[r-isa.RAX]
}

func registerLocation(r isa.Reg) []byte {
	const opAnyRegister = 0x90
	if number := registerNumber(r); number >= 32 {
		return []byte{opAnyRegister, number}
	}
	return []byte{opRegister + registerNumber(r)}
}

// arrivalOf returns the register that parameter index arrives in, or zero if that is not plain to see.
func arrivalOf(m *ir.Module, sig *ir.Signature, index int) isa.Reg {
	isSimple := func(t ir.Type) bool { return t.IsWord() || t == ir.F32 || t == ir.F64 }
	results := []ir.Type{sig.Result.Type}
	if sig.Result.Type.IsAggregate() {
		results = m.Aggregate(sig.Result.Type).Fields
	}
	if sig.Result.Type != ir.Void && (len(results) == 0 || len(results) > 2 || slices.ContainsFunc(results, func(t ir.Type) bool { return !isSimple(t) })) {
		return 0
	}
	general, vector, arrival := []isa.Reg{isa.RDI, isa.RSI, isa.RDX, isa.RCX, isa.R8, isa.R9}, isa.XMM0, isa.Reg(0)
	for _, param := range sig.Params[:index+1] {
		switch arrival = 0; {
		case !isSimple(param.Type) || param.Attrs&ir.Nest != 0:
			return 0
		case param.Attrs&ir.ByVal != 0:
		case param.Type.IsWord() && len(general) > 0:
			arrival, general = general[0], general[1:]
		case param.Type.IsFloat() && vector < isa.XMM0+8:
			arrival, vector = vector, vector+1
		}
	}
	return arrival
}

const (
	unreached = ^isa.RegSet(0)
	maxSweeps = 12 // then the parameter is not shown
)

// after returns the registers that hold a value of the given size once in has run.
func after(in *isa.Inst, holders isa.RegSet, size int64) isa.RegSet {
	if in.Op < isa.FirstOp || in.Op == isa.Xchg || in.Op == isa.Xadd { // inline assembly, or two results
		return 0
	}
	if isCall(in) {
		return holders & mir.CalleeSaved
	}
	row, isDirect := &isa.Table[in.Op], in.Mods&isa.Memory == 0
	written := row.Defs
	if in.Regs[isa.Dst].IsMachine() {
		written |= in.Regs[isa.Dst].Set()
	}
	if row.Traits&isa.WritesRM != 0 && isDirect && in.Regs[isa.RM].IsMachine() {
		written |= in.Regs[isa.RM].Set()
	}
	isCopy := isDirect && (in.Op == isa.Mov && int64(in.Size) >= size || in.Op == isa.Movaps)
	if isCopy && holders&in.Regs[isa.RM].Set() != 0 {
		return holders | in.Regs[isa.Dst].Set()
	}
	return holders &^ written
}

// holders returns the registers that hold a value before each instruction, or nil.
func (d *describer) holders(arrival isa.Reg, size int64) []isa.RegSet {
	listing := d.code.Listing
	before := make([]isa.RegSet, len(listing)+1)
	for i := range before {
		before[i] = unreached
	}
	before[0] = arrival.Set()
	changed := true
	reach := func(offset uint32, holders isa.RegSet) {
		i, _ := slices.BinarySearchFunc(listing, offset, func(l obj.Listed, offset uint32) int { return cmp.Compare(l.Offset, offset) })
		changed = changed || before[i]&^holders != 0
		before[i] &= holders
	}
	for sweep := 0; changed; sweep++ {
		if sweep == maxSweeps {
			return nil
		}
		changed = false
		indirect, thrown := unreached, unreached
		for i := range listing {
			in, holders := &listing[i].Inst, before[i]
			if holders == unreached {
				continue
			}
			if holders = after(in, holders, size); in.RefKind == isa.RefLabel {
				reach(in.Ref, holders)
			}
			if in.Op == isa.JmpIndirect {
				indirect &= holders
			} else if isCall(in) {
				thrown &= holders
			}
			if !endsFlow(in) {
				before[i+1] &= holders
			}
		}
		for _, entry := range d.code.Entries {
			reach(entry.Target, indirect)
		}
		for _, label := range d.code.Labels {
			reach(label.Offset, indirect)
		}
		for _, site := range d.code.CallSites {
			reach(site.Pad, thrown)
		}
	}
	return before
}

// followParameter returns where a parameter's first value is.
func (d *describer) followParameter(index int) (list []locatedSpan) {
	sig := d.f.Signature()
	arrival, size := arrivalOf(d.module, sig, index), d.module.StoreSize(sig.Params[index].Type)
	if arrival == 0 {
		return nil
	}
	var current isa.RegSet
	add := func(code span, holders isa.RegSet) {
		switch {
		case code.start >= code.end:
		case holders == 0:
			current = 0
		case holders&current != 0:
			list[len(list)-1].end = code.end
		default:
			r := isa.RAX + isa.Reg(bits.TrailingZeros32(uint32(cmp.Or(holders&mir.CalleeSaved, holders))))
			current, list = r.Set(), append(list, locatedSpan{code, registerLocation(r)})
		}
	}
	before := d.holders(arrival, size)
	for i := range max(len(before)-1, 0) {
		in, code, holders := &d.code.Listing[i].Inst, span{d.code.Listing[i].Offset, d.endOf(i)}, before[i]
		if holders == unreached {
			holders = 0
		}
		// A backtrace looks inside a call, and inline assembly is many instructions.
		if isCall(in) || in.Op < isa.FirstOp {
			add(span{code.start, min(code.start+1, code.end)}, holders)
			code.start, holders = code.start+1, after(in, holders, size)
		}
		add(code, holders)
	}
	return list
}
