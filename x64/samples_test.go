package x64

import (
	"math/rand/v2"

	"mlirc/internal/isa"
)

// samples returns n random instructions for each row, size, encoding and kind of r/m operand.
func samples(n int) (all []isa.Inst) {
	random := rand.New(rand.NewPCG(1, 2))
	for op := isa.FirstOp; op < isa.OpCount; op++ {
		row := &isa.Table[op]
		if row.Operands[0].Class == isa.ClassLabel {
			continue
		}
		for size := uint8(1); size <= 32; size *= 2 {
			if row.Sizes&size == 0 && (row.Sizes != 0 || size != 16) {
				continue
			}
			for _, mods := range []isa.Mods{0, isa.Memory, isa.VEX, isa.VEX | isa.Memory} {
				for range n {
					if allows(row, mods) {
						all = append(all, sample(random, isa.Inst{Op: op, Size: size, Mods: mods}))
					}
				}
			}
		}
	}
	return all
}

func allows(row *isa.Row, mods isa.Mods) bool {
	if mods&isa.VEX != 0 && row.Bits&isa.HasVEX == 0 {
		return false
	}
	if mods&isa.Memory != 0 {
		return row.Traits&isa.RMMemory != 0
	}
	return row.Traits&(isa.RMRegister|isa.RMMemory) != isa.RMMemory
}

func sample(random *rand.Rand, in isa.Inst) isa.Inst {
	row := &isa.Table[in.Op]
	pick := func(from ...int64) int64 { return from[random.IntN(len(from))] }
	numbers := random.Perm(16) // a gather's registers must differ
	if row.Bits&isa.Conditional != 0 {
		in.Cond = isa.Cond(random.IntN(16))
	}
	for _, operand := range row.Operands {
		number := isa.Reg(numbers[operand.Slot])
		switch class := operand.Class; {
		case class == isa.ClassImmediate:
			in.Imm = pick(0, 1, 5, -1, 127, 128, -128, -129, 0x1234, 0x12345678, -0x80000000)
			if row.Immediate == isa.Imm64 || row.Immediate == isa.ImmMove && in.Mods&isa.Memory == 0 {
				in.Imm = pick(in.Imm, 0x80000000, 0x123456789a)
			}
		case class == isa.NoClass || class > isa.ClassImmediate:
		case operand.Field == isa.FieldRM && in.Mods&isa.Memory != 0:
			in.Disp = int32(pick(0, 0, 8, -128, 128, 0x12345))
			in.Regs[isa.RM] = isa.RAX + isa.Reg(random.IntN(16))
			if index := isa.RAX + isa.Reg(random.IntN(32)); operand.Slot == isa.Index {
				in.Regs[isa.Index] = isa.XMM0 + number
			} else if index <= isa.R15 && index != isa.RSP {
				in.Regs[isa.Index], in.Scale = index, uint8(random.IntN(4))
				in.Regs[isa.RM] *= isa.Reg(pick(0, 1, 1, 1))
			}
		case class == isa.ClassX87:
			in.Regs[operand.Slot] = isa.ST0 + 1 + number%7
		case class >= isa.ClassVector:
			in.Regs[operand.Slot] = isa.XMM0 + number
		case in.Op == isa.Xchg: // with the accumulator it has a short form, which Encode does without
			in.Regs[operand.Slot] = isa.RAX + max(number, 1)
		default:
			in.Regs[operand.Slot] = isa.RAX + number*isa.Reg(pick(0, 1, 1, 1))
		}
	}
	hasTie := row.Tied != isa.Dst && (row.Traits&isa.AlwaysTied != 0 || !row.UsesVEX(&in))
	if hasTie && in.Regs[isa.Dst] != 0 {
		in.Regs[row.Tied] = in.Regs[isa.Dst]
	}
	return in
}

func encoded(in isa.Inst) []byte {
	out, _ := Encode(nil, &in)
	return out
}

func formatted(in isa.Inst) string { return string(Format(nil, &in, "")) }
