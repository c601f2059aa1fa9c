package isa

// How AT&T assembly spells registers, conditions and strings.

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

var conditionNames = [16]string{"o", "no", "b", "ae", "e", "ne", "be", "a", "s", "ns", "p", "np", "l", "ge", "le", "g"}

var conditionAliases = [16]string{CondB: "c nae", CondAE: "nb nc", CondE: "z", CondNE: "nz", CondBE: "na",
	CondA: "nbe", CondP: "pe", CondNP: "po", CondL: "nge", CondGE: "nl", CondLE: "ng", CondG: "nle"}

// generalNames is indexed by log2 of the width, then by the register's number.
var generalNames = [4][16]string{
	{"al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil", "r8b", "r9b", "r10b", "r11b", "r12b", "r13b", "r14b", "r15b"},
	{"ax", "cx", "dx", "bx", "sp", "bp", "si", "di", "r8w", "r9w", "r10w", "r11w", "r12w", "r13w", "r14w", "r15w"},
	{"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi", "r8d", "r9d", "r10d", "r11d", "r12d", "r13d", "r14d", "r15d"},
	{"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15"},
}

var highByteNames = [4]string{"ah", "ch", "dh", "bh"}

// X87Width is the width in bytes of an x87 register.
const X87Width = 10

// AppendRegister appends the name, with its percent sign, of width bytes of r. A virtual register
// is %v and its number.
func AppendRegister(out []byte, r Reg, width uint8) []byte {
	out = append(out, '%')
	switch {
	case r.IsVirtual():
		return strconv.AppendUint(append(out, 'v'), uint64(r), 10)
	case r >= XMM0 && width == 32:
		return strconv.AppendUint(append(out, "ymm"...), uint64(r&15), 10)
	case r >= XMM0:
		return strconv.AppendUint(append(out, "xmm"...), uint64(r&15), 10)
	case r >= RAX:
		return append(out, generalNames[bits.TrailingZeros8(width|8)][r&15]...)
	case r >= ST0:
		return append(out, 's', 't', '(', '0'+byte(r&7), ')')
	case r >= AH:
		return append(out, highByteNames[r-AH]...)
	}
	return append(out, "none"...)
}

// ParseRegister returns the register that name, without its percent sign, is a part of, and the
// width of that part. It returns zero if there is none.
func ParseRegister(name string) (r Reg, width uint8) {
	for log, names := range generalNames {
		if i := slices.Index(names[:], name); i >= 0 {
			return RAX + Reg(i), 1 << log
		}
	}
	if i := slices.Index(highByteNames[:], name); i >= 0 {
		return AH + Reg(i), 1
	}
	family := strings.TrimRight(name, "0123456789)")
	number, err := strconv.ParseUint(strings.TrimSuffix(name[len(family):], ")"), 10, 4)
	switch {
	case name == "st":
		return ST0, X87Width
	case err != nil:
	case family == "xmm":
		return XMM0 + Reg(number), 16
	case family == "ymm":
		return XMM0 + Reg(number), 32
	case family == "st(" && number < 8:
		return ST0 + Reg(number), X87Width
	}
	return 0, 0
}

func (c Cond) String() string { return conditionNames[c] }

// Spellings returns every name that assembly has for c.
func (c Cond) Spellings() []string {
	return strings.Fields(conditionNames[c] + " " + conditionAliases[c])
}

// ParseCondition returns the condition that follows j, set or cmov in a mnemonic.
func ParseCondition(name string) (Cond, bool) {
	for cond := range CondG + 1 {
		if slices.Contains(cond.Spellings(), name) {
			return cond, true
		}
	}
	return 0, false
}

// AppendQuoted appends text as a string of assembly.
func AppendQuoted(out, text []byte) []byte {
	out = append(out, '"')
	for _, c := range text {
		switch {
		case c == '\n':
			out = append(out, `\n`...)
		case c == '"' || c == '\\':
			out = append(out, '\\', c)
		case c < ' ' || c > '~':
			out = append(out, '\\', '0'+c>>6, '0'+c>>3&7, '0'+c&7)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}
