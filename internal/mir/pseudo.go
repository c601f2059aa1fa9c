package mir

import "mlirc/internal/isa"

// Pseudo-instructions take the Op values that the isa table leaves free. Those from GrowStack on name the
// machine registers they read and write in Imm: see WithFixed.
const (
	Copy       isa.Op = iota + 1 // Dst = RM
	CopyIf                       // Dst = Cond ? RM : Src, for vector registers; tied to Src
	GrowStack                    // lowers rsp by rax bytes, touching each page
	ThreadAddr                   // rax = the address of thread-local symbol Ref, through __tls_get_addr
	Call                         // of symbol Ref, or else of r/m
	Opaque                       // inline assembly number Ref

	// Terminators.
	Invoke   // as Call; edges: normal, unwind.
	TailCall // as Call, after the epilogue; an indirect target is in r11
	Return
	Trap
	Jump         // one edge
	Branch       // edge 0 if Cond holds, or if Scale is OrParity and the parity flag is set; else edge 1
	JumpIndirect // to the address in r/m, which is the start of one of the edges
)

// OrParity, as the Scale of a Branch, also takes edge 0 after an unordered comparison.
const OrParity = 1

// KeepsUpperLanes, as the Cond of a call or a Return, says that it passes a 256-bit vector.
const KeepsUpperLanes = 1

// The System V convention.
const (
	CalleeSaved = isa.RegSet(1<<(isa.RBX&31) | 1<<(isa.RBP&31) | 0xf<<(isa.R12&31))
	CallerSaved = ^(CalleeSaved | 1<<(isa.RSP&31))
)

// WithFixed returns the Imm of a pseudo-instruction that reads and writes the given machine registers.
func WithFixed(uses, defs isa.RegSet) int64 { return int64(uses) | int64(defs)<<32 }

// Fixed returns the machine registers that in reads and writes beside those in its Regs.
func Fixed(in *isa.Inst) (uses, defs isa.RegSet) {
	if in.Op < isa.FirstOp {
		return isa.RegSet(in.Imm), isa.RegSet(in.Imm >> 32)
	}
	row := &isa.Table[in.Op]
	return row.Uses, row.Defs
}

// Tied returns the slot whose register Dst must share, or isa.Dst if there is none.
func Tied(in *isa.Inst) isa.Slot {
	if in.Op < isa.FirstOp {
		if in.Op == CopyIf {
			return isa.Src
		}
		return isa.Dst
	}
	row := &isa.Table[in.Op]
	if in.Regs[isa.Dst] == 0 || in.Mods&isa.VEX != 0 && row.Traits&isa.AlwaysTied == 0 {
		return isa.Dst
	}
	return row.Tied
}

// Traits returns the traits of a machine instruction's row, or the like for a pseudo-instruction.
func Traits(op isa.Op) isa.Traits {
	if op < isa.FirstOp {
		return pseudoTraits[op]
	}
	return isa.Table[op].Traits
}

const anyOperand = isa.RMRegister | isa.RMMemory

var pseudoTraits = [isa.FirstOp]isa.Traits{
	Copy:         anyOperand,
	CopyIf:       isa.RMRegister | isa.ReadsFlags,
	GrowStack:    isa.WritesFlags,
	ThreadAddr:   isa.WritesFlags,
	Call:         anyOperand | isa.WritesFlags,
	Opaque:       isa.WritesFlags,
	Invoke:       anyOperand | isa.WritesFlags,
	Branch:       isa.ReadsFlags,
	JumpIndirect: anyOperand,
}

// FoldsMemory reports whether op can read its r/m operand from memory as well as from a register.
func FoldsMemory(op isa.Op) bool { return Traits(op)&(anyOperand|isa.WritesRM) == anyOperand }

// IsPlainLoad reports whether in only loads memory, so that its address can stand for its result.
func IsPlainLoad(in *isa.Inst) bool {
	return in.Mods&isa.Memory != 0 && (in.Op == isa.Mov || in.Op == isa.Movss || in.Op == isa.Movsd || in.Op == isa.Movaps)
}

// HasThreeAddressForm reports whether lea can stand for in. Where nothing reads its flags, such an
// instruction may leave allocation with its tie unmet.
func HasThreeAddressForm(in *isa.Inst) bool {
	return in.Mods&isa.Memory == 0 && in.Size >= 4 && (in.Op == isa.Add || in.Op == isa.AddImm || in.Op == isa.ShlImm && in.Imm == 1)
}
