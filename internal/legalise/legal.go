package legalise

// What the selector accepts. docs/legalising.md says the same in words.

import (
	"mlirc/internal/cpu"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// A typeSet is a set of the common scalar types.
type typeSet uint8

const (
	setVoid typeSet = 1 << iota
	setBool
	setNarrow
	setI32
	setI64
	setPtr
	setFloat

	setWide = setI32 | setI64
	setInts = setNarrow | setWide
	setAll  = setVoid | setBool | setInts | setPtr | setFloat
)

var commonTypes = [ir.F64 + 1]typeSet{ir.Void: setVoid, ir.I1: setBool, ir.I8: setNarrow, ir.I16: setNarrow,
	ir.I32: setI32, ir.I64: setI64, ir.Ptr: setPtr, ir.F32: setFloat, ir.F64: setFloat}

// plain gives the result types with which an operation on common types is legal whatever else it says.
var plain = [256]typeSet{
	ir.OpInvalid: setAll, ir.OpForward: setAll, ir.OpConst: setAll, ir.OpUndef: setAll, ir.OpPoison: setAll,
	ir.OpSymbol: setAll, ir.OpParam: setAll, ir.OpFreeze: setAll, ir.OpSelect: setAll, ir.OpPtrAdd: setAll,
	ir.OpAdd: setInts, ir.OpSub: setInts, ir.OpMul: setInts, ir.OpSDiv: setInts, ir.OpUDiv: setInts,
	ir.OpSRem: setInts, ir.OpURem: setInts, ir.OpAnd: setAll, ir.OpOr: setAll, ir.OpXor: setAll,
	ir.OpShl: setInts, ir.OpLShr: setInts, ir.OpAShr: setInts, ir.OpSMin: setInts, ir.OpSMax: setInts,
	ir.OpUMin: setInts, ir.OpUMax: setInts, ir.OpSMulHigh: setWide, ir.OpUMulHigh: setWide,
	ir.OpFshl: setWide, ir.OpFshr: setWide, ir.OpAbs: setInts, ir.OpCtlz: setWide, ir.OpCttz: setWide,
	ir.OpBswap: setInts, ir.OpFAdd: setFloat, ir.OpFSub: setFloat, ir.OpFMul: setFloat, ir.OpFDiv: setFloat,
	ir.OpCopySign: setFloat, ir.OpFNeg: setFloat, ir.OpFAbs: setFloat, ir.OpSqrt: setFloat,
	ir.OpTrunc: setAll, ir.OpZExt: setAll, ir.OpSExt: setAll, ir.OpPtrToInt: setI64,
	ir.OpAlloca: setAll, ir.OpDynamicAlloca: setAll, ir.OpLoad: setInts | setPtr,
	ir.OpMemcpy: setAll, ir.OpMemmove: setAll, ir.OpMemset: setAll, ir.OpLifetimeStart: setAll,
	ir.OpLifetimeEnd: setAll, ir.OpStackSave: setAll, ir.OpStackRestore: setAll, ir.OpCmpXchg: setInts | setPtr,
	ir.OpFence: setAll, ir.OpVAStart: setAll, ir.OpTypeID: setAll, ir.OpCall: setAll &^ setFloat, ir.OpAsm: setAll,
	ir.OpInvoke: setAll, ir.OpJump: setAll, ir.OpBranch: setAll, ir.OpIndirect: setAll, ir.OpUnreachable: setAll,
}

// allLegal reports whether the function needs no walk. Every operand is an Inst too, so looking
// at results finds every illegal type.
func (l *Legaliser) allLegal() bool {
	insts := l.Insts
	for v := range insts {
		in := &insts[v]
		if (in.Type > ir.F64 || commonTypes[in.Type]&plain[in.Op] == 0) && !l.isLegal(value(v)) && !l.dropHint(value(v)) {
			return false
		}
	}
	return true
}

// dropHint removes, in place, an intrinsic that only informs the optimiser. These are common enough
// in C that they should not cost a walk.
func (l *Legaliser) dropHint(v value) bool {
	switch in := &l.Insts[v]; {
	case in.Op != ir.OpIntrinsic || l.BlockOf(v) == 0:
		return false
	case intrinsic.ID(in.Aux) == intrinsic.Assume:
		l.Remove(v)
	case intrinsic.ID(in.Aux) == intrinsic.Expect && l.isLegalType(in.Type):
		*in = ir.Inst{Op: ir.OpFreeze, Type: in.Type, Args: [3]value{l.Args(v)[0]}}
	default:
		return false
	}
	return true
}

// isUntouched reports whether v is an original instruction that is plainly legal, with its original operands.
func (l *Legaliser) isUntouched(v value) bool {
	insts := l.Insts
	in := &insts[v]
	if v >= l.firstNew || in.Type > ir.F64 || commonTypes[in.Type]&plain[in.Op] == 0 || in.Op.HasList() || in.Op.IsTerminator() || in.Op == ir.OpAlloca {
		return false
	}
	for _, arg := range in.Args[:in.Op.Arity()] {
		if operand := &insts[arg]; operand.Op == ir.OpForward || operand.Type > ir.F64 || commonTypes[operand.Type] == 0 {
			return false
		}
	}
	return true
}

func (l *Legaliser) isLegalType(t ir.Type) bool {
	return t <= ir.F64 && commonTypes[t] != 0 || l.classify(t) == whole
}

// isLegal reports whether the selector takes v, given that its operands have legal types.
func (l *Legaliser) isLegal(v value) bool {
	in := &l.Insts[v]
	t := in.Type
	switch {
	case t <= ir.F64 && commonTypes[t]&plain[in.Op] != 0:
		return true
	case !l.isLegalType(t):
		return t.IsAggregate() && in.Mode&inPieces != 0 && (in.Op.HasList() || in.Op == ir.OpLandingPad)
	case in.Op <= ir.OpParam:
		return true
	}
	switch in.Op {
	case ir.OpCall:
		return !l.isLibrarySqrt(v)
	case ir.OpInvoke, ir.OpAsm, ir.OpExtractValue, ir.OpFreeze:
		return true
	case ir.OpReturn:
		return !l.returnsZero || in.Args[1] != 0
	case ir.OpIntrinsic:
		return l.hasInstruction(v)
	case ir.OpLoad:
		return in.Flags.Ordering() == ir.NotAtomic
	case ir.OpStore:
		return in.Flags.Ordering() == ir.NotAtomic || l.Type(in.Args[1]).IsWord()
	case ir.OpAtomicRMW:
		return t.IsWord() && t != ir.I1 && ir.RMW(in.Aux) <= ir.RMWSub
	case ir.OpCmpXchg, ir.OpResume:
		return false
	}
	from := l.Type(in.Args[0])
	if in.Op == ir.OpBitcast && (isRare(t) || isRare(from)) {
		return from == carrier(t) || t == carrier(from)
	}
	if t.IsVector() || from.IsVector() {
		return l.isRegular(in) && native(l.Func, in, l.features)
	}
	return l.isLegalScalar(in.Op, in.Pred(), t, from)
}

// isRegular reports whether a vector operation keeps a pointer's width and names only lanes that exist.
func (l *Legaliser) isRegular(in *ir.Inst) bool {
	switch from := l.Type(in.Args[0]); in.Op {
	case ir.OpPtrToInt, ir.OpIntToPtr:
		return in.Type.Bits() == from.Bits()
	case ir.OpExtractElement, ir.OpInsertElement:
		index, constant := l.IntValue(in.Args[in.Op.Arity()-1])
		return constant && uint64(index) < uint64(from.Lanes())
	}
	return true
}

func (l *Legaliser) isLegalScalar(op ir.Op, pred ir.Pred, t, from ir.Type) bool {
	switch op {
	case ir.OpSelect, ir.OpBitcast:
		return true
	case ir.OpICmp:
		return from != ir.I1 || pred.IsEquality()
	case ir.OpSwitch, ir.OpSAddOverflow, ir.OpUAddOverflow, ir.OpSSubOverflow, ir.OpUSubOverflow:
		return from != ir.I1
	case ir.OpSMulOverflow, ir.OpUMulOverflow:
		return from == ir.I32 || from == ir.I64
	case ir.OpCtpop:
		return (t == ir.I32 || t == ir.I64) && l.features.Has(cpu.POPCNT)
	case ir.OpFCmp, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFNeg, ir.OpFAbs, ir.OpSqrt:
		return hasArithmetic(from)
	case ir.OpFPExt, ir.OpFPTrunc:
		return hasArithmetic(from) && hasArithmetic(t)
	case ir.OpSIToFP:
		return (from == ir.I32 || from == ir.I64) && hasArithmetic(t)
	case ir.OpFPToSI:
		return (t == ir.I32 || t == ir.I64) && hasArithmetic(from)
	case ir.OpIntToPtr:
		return from == ir.I64
	}
	return false
}

func (l *Legaliser) hasInstruction(v value) bool {
	switch intrinsic.ID(l.Insts[v].Aux) {
	case intrinsic.AddressOfReturnAddress:
		return true
	case intrinsic.FrameAddress:
		return l.Inst(l.Args(v)[0]).Bits() == 0
	}
	return intrinsic.FormFor(l.Func, v, l.features) != nil
}

func hasArithmetic(t ir.Type) bool { return t == ir.F32 || t == ir.F64 || t == ir.F80 }

func isHalf(t ir.Type) bool { return t.Elem() == ir.F16 || t.Elem() == ir.BF16 }

// isRare reports whether t is a float that can be reinterpreted only as its carrier.
func isRare(t ir.Type) bool { return carrier(t) != ir.Void }

func carrier(t ir.Type) ir.Type {
	switch t {
	case ir.F16, ir.BF16:
		return ir.I16
	case ir.F80, ir.F128:
		return ir.Vector(2, ir.I64)
	}
	return ir.Void
}
