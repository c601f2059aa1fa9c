package allocation

// What each instruction of the allocated function does to the demands, and the forms that it may take.

import (
	"math/bits"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

func isVector(r isa.Reg) bool { return r >= isa.XMM0 && r <= isa.XMM15 }

func eachOf(set isa.RegSet, visit func(isa.Reg)) {
	for ; set != 0; set &= set - 1 {
		visit(isa.RAX + isa.Reg(bits.TrailingZeros32(uint32(set))))
	}
}

// bare returns an instruction without its destination and its place in the source.
func bare(in isa.Inst) isa.Inst {
	in.Regs[isa.Dst], in.Loc = 0, 0
	return in
}

func withoutMemory(in isa.Inst) isa.Inst {
	in.Mods, in.RefKind, in.Ref, in.Disp = in.Mods&^isa.Memory, isa.NoRef, 0, 0
	return in
}

func (c *Checker) isSpill(in *isa.Inst) bool {
	return in.Mods&isa.Memory != 0 && in.RefKind == isa.RefSlot && int(in.Ref) >= len(c.before.Slots)
}

// slotOf returns the spill slot that is in's r/m operand.
func (c *Checker) slotOf(in *isa.Inst, bytes uint8) location {
	c.assert(in.Disp == 0 && in.Regs[isa.RM]|in.Regs[isa.Index] == 0, "the address is the start of a spill slot")
	c.assert(c.after.Slots[in.Ref].Size >= int64(bytes), "the spill slot is large enough")
	return firstSlot + location(in.Ref)
}

// immediateOf returns the 64 bits that an instruction leaves in its destination, if it only sets that.
func immediateOf(in *isa.Inst) (value int64, isKnown bool) {
	switch {
	case in.Op == isa.Zero:
		return 0, true
	case in.Op == isa.MovImm && in.Size == 4:
		return int64(uint32(in.Imm)), true
	}
	return in.Imm, in.Op == isa.MovImm && in.Size == 8
}

// sameConstant reports whether in yields what remat would, into a register or slot, or as its r/m operand.
func sameConstant(in, remat isa.Inst) bool {
	if value, isKnown := immediateOf(&in); isKnown {
		wanted, isImmediate := immediateOf(&remat)
		return isImmediate && value == wanted
	}
	return bare(in) == bare(remat)
}

// checkWritable checks a register that the allocator chose to write.
func (c *Checker) checkWritable(r isa.Reg) {
	c.assert(r.IsMachine() && c.before.Reserved&r.Set() == 0, "a reserved register is left alone")
	c.assert(r.Set()&mir.CalleeSaved&^c.after.Written == 0, "the prologue is told to save a callee-saved register")
}

// followsCopyTo reports whether the instruction carries out the input's own copy to r.
func (c *Checker) followsCopyTo(r isa.Reg) bool {
	if c.at == int(c.after.Blocks[c.block].Start) || c.after.Origin[c.at-1] < 0 {
		return false
	}
	copy := &c.before.Insts[c.after.Origin[c.at-1]]
	return copy.Op == mir.Copy && copy.Regs[isa.Dst] == r
}

// moveSize returns how many bytes a move carries, or 0 if in is not one.
func moveSize(in *isa.Inst) (bytes uint8, vector, stores bool) {
	isMemory := in.Mods&isa.Memory != 0
	switch {
	case in.Op == isa.Mov && in.Size >= 4:
		return in.Size, false, false
	case in.Op == isa.MovStore && in.Size == 8 && isMemory: // whole, since code may rely on an upper half of zeros
		return 8, false, true
	case in.Op == isa.Movups || in.Op == isa.Movaps && !isMemory || in.Op == isa.MovupsStore && isMemory:
		return max(in.Size, 16), true, in.Op == isa.MovupsStore
	case (in.Op == isa.Movsd || in.Op == isa.MovsdStore) && isMemory:
		return 8, true, in.Op == isa.MovsdStore
	}
	return 0, false, false
}

// undoInserted steps back over a move, a spill, a reload or a constant that is computed again.
func (c *Checker) undoInserted(in *isa.Inst) {
	bytes, vector, stores := moveSize(in)
	dst, isSpill := in.Regs[isa.Dst], c.isSpill(in)
	c.assert(in.Mods&^(isa.Memory|isa.VEX) == 0, "an added instruction has no prefix")
	inBank := func(r isa.Reg) location {
		c.assert(r.IsMachine() && isVector(r) == vector, "the move suits its registers")
		return location(r)
	}
	if dst != 0 && !c.followsCopyTo(dst) {
		c.checkWritable(dst)
	}
	switch {
	case bytes > 0 && stores:
		c.assert(isSpill && dst == 0, "an added store is to a spill slot")
		c.undoMove(c.slotOf(in, bytes), inBank(in.Regs[isa.Src]), bytes)
	case bytes > 0 && isSpill:
		c.undoMove(inBank(dst), c.slotOf(in, bytes), bytes)
	case bytes > 0 && in.Mods&isa.Memory == 0:
		c.undoMove(inBank(dst), inBank(in.Regs[isa.RM]), bytes)
	case isSpill:
		c.assert(in.Op == isa.MovImm && in.Size == 8 && in.Imm == int64(int32(in.Imm)), "what is put in a spill slot fills it")
		c.undoMove(c.slotOf(in, 8), location(-1-c.at), 8)
	default:
		c.assert(dst.IsMachine() && c.isConstant(in), "an added instruction is a move or computes a constant")
		c.undoMove(location(dst), location(-1-c.at), 32)
		c.undoFlags(in, 0)
	}
}

// isConstant reports whether in only computes its destination, in the right bank, from nothing that changes.
func (c *Checker) isConstant(in *isa.Inst) bool {
	if in.Regs[isa.Src]|in.Regs[isa.Extra]|in.Regs[isa.RM]|in.Regs[isa.Index] != 0 {
		return false
	}
	switch vector := isVector(in.Regs[isa.Dst]); in.Op {
	case isa.MovImm, isa.Zero:
		return !vector && in.Mods&isa.Memory == 0
	case isa.Lea, isa.Mov, isa.Movzx8, isa.Movzx16, isa.Movsx8, isa.Movsx16:
		return !vector && in.RefKind != isa.NoRef
	case isa.ZeroVector, isa.OnesVector:
		return vector
	case isa.Movss, isa.Movsd, isa.Movaps, isa.Movups:
		return vector && in.RefKind != isa.NoRef
	}
	return false
}

func (c *Checker) undoFlags(in *isa.Inst, v isa.Reg) {
	if mir.Traits(in.Op)&isa.WritesFlags != 0 {
		c.undoWrite(location(flags), v)
	}
}

// checkOmitted checks that the input's instructions in a range, which the allocator left out, only
// define constants.
func (c *Checker) checkOmitted(from, to int32) {
	for i := from; i < to; i++ {
		in := &c.before.Insts[i]
		c.assert(c.remakes(in), "an instruction that is left out only defines a constant")
		c.undoFlags(in, 0)
	}
}

// remakes reports whether in is the instruction that the input gives for computing its result again.
func (c *Checker) remakes(in *isa.Inst) bool {
	v := in.Regs[isa.Dst]
	return v.IsVirtual() && c.before.Value(v).Remat != 0 && sameConstant(*in, c.before.Remats[c.before.Value(v).Remat])
}

// undoOriginal steps back over an instruction of the input. Its uses count on the first walk only.
func (c *Checker) undoOriginal(origin int32, in *isa.Inst, addsUses bool) {
	was := c.before.Insts[origin]
	switch result := was.Regs[isa.Dst]; {
	case was.Op == mir.Copy:
		c.assert(bare(*in) == isa.Inst{Op: mir.Copy} && in.Regs[isa.Dst] == 0 && was.Mods&isa.Memory == 0, "a copy leaves only a marker")
		c.undoCopy(result, was.Regs[isa.RM])
	case result.IsVirtual() && c.before.Value(result).Remat != 0 && !c.remakes(&was):
		c.fail("%s is defined by the instruction that computes it again", nameOf(result))
	default:
		c.undoOperation(was, in, addsUses)
	}
	// Any instruction may depend on a reserved register.
	if origin > int32(c.before.Blocks[c.block].Start) && addsUses {
		if previous := &c.before.Insts[origin-1]; previous.Op == mir.Copy {
			if r := previous.Regs[isa.Dst]; r.IsMachine() && c.before.Reserved&r.Set() != 0 {
				c.use(location(r), r, 8)
			}
		}
	}
}

// undoOperation takes a flipped condition to say that two operands have changed places.
func (c *Checker) undoOperation(was isa.Inst, in *isa.Inst, addsUses bool) {
	traits := mir.Traits(was.Op)
	maySwap := traits&isa.Commutative != 0 || was.Op == isa.Cmov || was.Op == mir.CopyIf
	if maySwap && was.Mods&isa.Memory == 0 && in.Cond == was.Cond^1 {
		was.Regs[isa.Src], was.Regs[isa.RM], was.Cond = was.Regs[isa.RM], was.Regs[isa.Src], in.Cond
	}
	places := c.placesOf(&was, in)
	uses, defs := mir.Fixed(&was)
	dst, tied := places[isa.Dst], mir.Tied(&was)
	keepsFlags := false
	if tied != isa.Dst && dst != places[tied] {
		c.assert(mir.HasThreeAddressForm(in) && !c.isSpill(in), "the result is in the register that it is tied to")
		keepsFlags = true
	}
	if result := was.Regs[isa.Dst]; result.IsMachine() || result.IsVirtual() {
		c.assert(result.IsMachine() || dst >= firstSlot || defs&isa.Reg(dst).Set() == 0, "the result is not in a register that is also written")
		c.undoWrite(dst, result)
	}
	eachOf(defs, func(r isa.Reg) { c.undoWrite(location(r), r) })
	if keepsFlags || in.Op != was.Op {
		c.undoFlags(in, 0)
	} else {
		c.undoFlags(in, flags)
	}
	if !addsUses {
		return
	}
	for slot := isa.Src; slot < isa.SlotCount; slot++ {
		v := was.Regs[slot]
		if !v.IsMachine() && !v.IsVirtual() {
			continue
		}
		c.assert(traits&isa.EarlyClobber == 0 || slot == tied || places[slot] != dst, "an early result shares no register with an operand")
		bytes := c.sizeOf(v)
		if slot == tied && was.Op >= isa.FirstOp && !isVector(isa.Reg(places[slot])) {
			bytes = min(bytes, max(was.Size, 4))
		}
		if places[slot] < 0 {
			c.checkFoldedConstant(in, v)
		} else {
			c.use(places[slot], v, bytes)
		}
	}
	eachOf(uses, func(r isa.Reg) { c.use(location(r), r, c.sizeOf(r)) })
	if traits&isa.ReadsFlags != 0 {
		c.use(location(flags), flags, 8)
	}
}

// placesOf checks that in is was with other operands, and returns where those are. The place of a
// constant that is read straight from memory is negative.
func (c *Checker) placesOf(was, in *isa.Inst) (places [isa.SlotCount]location) {
	shape, traits := *in, mir.Traits(was.Op)
	isFolded := in.Mods&isa.Memory != 0 && was.Mods&isa.Memory == 0
	if isFolded {
		c.assert(traits&isa.RMMemory != 0 && was.Regs[isa.RM].IsVirtual() && in.Regs[isa.RM] == 0, "the instruction can take its operand from memory")
		shape, places[isa.RM] = withoutMemory(shape), -1
		if c.isSpill(in) {
			places[isa.RM] = c.slotOf(in, c.sizeOf(was.Regs[isa.RM]))
			isAligned := c.after.Slots[in.Ref].Align >= 16 || in.Mods&isa.VEX != 0 && was.Op != isa.Movaps
			c.assert(traits&isa.NeedsAlignment == 0 || isAligned, "the spill slot is aligned")
		}
		if traits&isa.WritesRM != 0 {
			c.assert(c.isSpill(in) && mir.Tied(was) == isa.RM && was.Size == 8 && in.Regs[isa.Dst] == 0, "the instruction changes a whole spill slot in place")
			places[isa.Dst] = places[isa.RM]
		}
	}
	if value, isKnown := immediateOf(was); in.Op == isa.Zero && isKnown && value == 0 {
		shape.Op, shape.Size = was.Op, was.Size
	}
	shape.Regs = was.Regs
	c.assert(shape == *was, "the instruction is the input's, but for where its operands are")
	for slot, v := range was.Regs {
		r := in.Regs[slot]
		switch {
		case places[slot] != 0:
			continue
		case !v.IsVirtual():
			c.assert(r == v, "a fixed operand is unchanged")
		default:
			c.assert(r.IsMachine() && isVector(r) == c.before.Value(v).Vector, "a value is in a register of its kind")
			if isa.Slot(slot) == isa.Dst {
				c.checkWritable(r)
			}
		}
		places[slot] = location(r)
	}
	return places
}

// checkFoldedConstant checks that in's address is the one that v would be loaded from.
func (c *Checker) checkFoldedConstant(in *isa.Inst, v isa.Reg) {
	value := c.before.Value(v)
	load := c.before.Remats[value.Remat]
	bytes, _, stores := moveSize(&load)
	switch load.Op {
	case isa.Movss: // only the low lane of its result means anything
		bytes = 8
	case isa.Movaps:
		bytes = max(load.Size, 16)
	}
	c.assert(bytes >= value.Size && !stores && load.Mods&isa.Memory != 0, "an operand that is read from memory is spilled or is a loaded constant")
	c.assert(bytes >= 8 || !readsEightBytes(in), "the instruction reads no more than the constant's load does")
	c.assert(in.RefKind == load.RefKind && in.Ref == load.Ref && in.Disp == load.Disp, "a constant is read from its own address")
	c.assert(mir.Traits(in.Op)&isa.NeedsAlignment == 0 || bytes >= 16 || in.Mods&isa.VEX != 0, "the constant is aligned")
}

func readsEightBytes(in *isa.Inst) bool {
	for _, operand := range isa.Table[in.Op].Operands {
		if operand.Field == isa.FieldRM {
			return operand.Class == isa.ClassQuad || in.Size == 8 && (operand.Class == isa.ClassGeneral || operand.Class == isa.ClassGeneral32)
		}
	}
	return true
}
