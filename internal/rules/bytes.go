package rules

import "mlirc/internal/ir"

// A ByteMove says what an operation does to the bytes of its operands.
type ByteMove uint8

const (
	KeepsNoBytes ByteMove = iota
	JoinsBytes            // where one operand's byte is zero, the result has the other's
	PicksBytes            // each byte is zero or one of the first operand's, as SourceByte says
)

// How deep an expression that only moves bytes is followed, and how many instructions from its loads.
const MaxByteDepth, MaxByteDistance = 14, 64

// MovesBytes classifies the integer v, and returns its constant operand if it has one.
func MovesBytes(f *ir.Func, v ir.Value) (ByteMove, uint64) {
	in := f.Inst(v)
	switch in.Op {
	case ir.OpOr, ir.OpAdd, ir.OpXor:
		return JoinsBytes, 0
	case ir.OpZExt, ir.OpTrunc, ir.OpBswap:
		if from := f.Type(in.Args[0]); from.Bits()%8 == 0 && from.IsWord() {
			return PicksBytes, 0
		}
	case ir.OpShl, ir.OpLShr, ir.OpAnd, ir.OpFshl:
		constant := f.Inst(f.Resolve(in.Args[in.Op.Arity()-1]))
		n := constant.Bits()
		whole := n%8 == 0 && n < uint64(in.Type.Bits())
		if in.Op == ir.OpAnd {
			whole = n == n&0x0101010101010101*0xff
		}
		if constant.Op == ir.OpConst && whole && (in.Op != ir.OpFshl || f.Resolve(in.Args[0]) == f.Resolve(in.Args[1])) {
			return PicksBytes, n
		}
	}
	return KeepsNoBytes, 0
}

// SourceByte returns which byte of its first operand is byte i of an operation that picks bytes, or
// a negative number for zero. Bytes past the end of the operand are zero.
func SourceByte(in *ir.Inst, constant uint64, i int) int {
	size, shift := in.Type.Bits()/8, int(constant/8%8)
	switch {
	case in.Op == ir.OpBswap:
		return size - 1 - i
	case in.Op == ir.OpShl:
		return i - shift
	case in.Op == ir.OpFshl:
		return (i + size - shift) % size
	case in.Op == ir.OpLShr && i+shift < size:
		return i + shift
	case in.Op == ir.OpLShr, in.Op == ir.OpAnd && constant>>(8*i)&1 == 0:
		return -1
	}
	return i
}
