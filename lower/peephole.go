package lower

import (
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// isRedundantComparison reports whether instruction i of a block only sets flags that are already set.
func isRedundantComparison(insts []isa.Inst, i int) bool {
	in := &insts[i]
	if in.Op != isa.Test && in.Op != isa.Cmp && in.Op != isa.CmpImm || in.Mods&isa.Memory != 0 {
		return false
	}
	return isRepeated(insts[:i], in) || in.Op == isa.Test && isRedundantTest(insts[:i], in, &insts[i+1])
}

// isRepeated reports whether the same comparison came shortly before, and its flags and operands stand.
func isRepeated(before []isa.Inst, in *isa.Inst) bool {
	for i := len(before) - 1; i >= max(len(before)-6, 0); i-- {
		earlier := &before[i]
		if earlier.Op == in.Op && earlier.Regs == in.Regs && earlier.Size == in.Size && earlier.Imm == in.Imm && earlier.Mods == in.Mods {
			return true
		}
		if dst := earlier.Regs[isa.Dst]; earlier.Op != isa.Cmov && earlier.Op != isa.Mov && earlier.Op != isa.Setcc && earlier.Op != isa.MovImm ||
			dst != 0 && (dst == in.Regs[isa.Src] || dst == in.Regs[isa.RM]) {
			return false
		}
	}
	return false
}

// isRedundantTest reports whether the instruction that computed a tested register left the flags that
// the branch after the test needs. It may rewrite the branch's condition to that end.
func isRedundantTest(before []isa.Inst, test, branch *isa.Inst) bool {
	r := test.Regs[isa.Src]
	if branch.Op != mir.Branch || test.Regs[isa.RM] != r {
		return false
	}
	for len(before) > 1 && before[len(before)-1].Op == isa.MovStore && before[len(before)-1].Mods&isa.Memory != 0 {
		before = before[:len(before)-1]
	}
	if len(before) == 0 || before[len(before)-1].Regs[isa.Dst] != r || before[len(before)-1].Size != test.Size {
		return false
	}
	switch before[len(before)-1].Op {
	case isa.And, isa.AndImm, isa.Or, isa.OrImm, isa.Xor, isa.XorImm:
		return true
	case isa.Add, isa.AddImm, isa.Sub, isa.Neg:
		if branch.Cond&^1 == isa.CondL {
			branch.Cond = isa.CondS | branch.Cond&1
		}
		return branch.Cond&^1 == isa.CondE || branch.Cond&^1 == isa.CondS
	}
	return false
}

// asLea rewrites an addition whose result is in neither operand's register.
func asLea(in *isa.Inst) *isa.Inst {
	if tied := mir.Tied(in); in.Regs[tied] == in.Regs[isa.Dst] {
		return in
	}
	switch in.Op {
	case isa.Add:
		in.Regs[isa.Index], in.Regs[isa.Src] = in.Regs[isa.Src], 0
	case isa.AddImm:
		in.Disp = int32(in.Imm)
	case isa.ShlImm:
		in.Regs[isa.Index] = in.Regs[isa.RM]
	}
	in.Op, in.Imm, in.Mods = isa.Lea, 0, isa.Memory
	return in
}
