package debuginfo

import (
	"encoding/binary"
	"strconv"
	"strings"
)

// An Expression is a DWARF expression, encoded.
type Expression struct {
	Code       []byte
	IsValue    bool // it ends by making the top of the stack the value, and not its address
	IsUnusable bool // it has an operation of LLVM's own, such as a fragment
}

// The operations with no operand that front ends use.
var plainOperations = [...]string{
	0x06: "deref", 0x12: "dup", "drop", "over", 0x16: "swap", "rot", 0x19: "abs", "and", "div", "minus", "mod", "mul", "neg", "not",
	"or", "plus", 0x24: "shl", "shr", "shra", "xor", 0x29: "eq", "ge", "gt", "le", "lt", "ne",
	0x96: "nop", "push_object_address", 0x9f: "stack_value",
}

// Append adds the operation called DW_OP_name.
func (e *Expression) Append(name string, operands []uint64) {
	e.IsValue = name == "stack_value"
	if len(operands) == 1 {
		switch n := operands[0]; name {
		case "constu":
			e.Code = binary.AppendUvarint(append(e.Code, 0x10), n)
		case "consts":
			e.Code = AppendSigned(append(e.Code, 0x11), int64(n))
		case "pick":
			e.Code = append(e.Code, 0x15, byte(n))
		case "plus_uconst":
			e.Code = binary.AppendUvarint(append(e.Code, 0x23), n)
		case "deref_size":
			e.Code = append(e.Code, 0x94, byte(n))
		default:
			e.IsUnusable = true
		}
		return
	}
	if digits, found := strings.CutPrefix(name, "lit"); found {
		if n, err := strconv.ParseUint(digits, 10, 5); err == nil {
			e.Code = append(e.Code, 0x30+byte(n))
			return
		}
	}
	for code, known := range plainOperations {
		if known == name && name != "" && len(operands) == 0 {
			e.Code = append(e.Code, byte(code))
			return
		}
	}
	e.IsUnusable = true
}

// AppendSigned appends n as a signed LEB128 number.
func AppendSigned(out []byte, n int64) []byte {
	for ; n < -64 || n > 63; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}
