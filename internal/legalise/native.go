package legalise

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// native reports whether the selector takes an instruction whose types are legal and include a
// vector. It takes whatever it can do faster than lane by lane.
func native(f *ir.Func, in *ir.Inst, features cpu.Features) bool {
	switch in.Op {
	case ir.OpLoad, ir.OpStore, ir.OpBitcast, ir.OpPtrToInt, ir.OpIntToPtr, ir.OpFreeze, ir.OpSelect, ir.OpAnd, ir.OpOr, ir.OpXor,
		ir.OpSplat, ir.OpShuffle, ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFNeg, ir.OpFAbs, ir.OpCopySign, ir.OpSqrt,
		ir.OpFCmp, ir.OpFPTrunc, ir.OpFPExt:
		return true
	case ir.OpExtractElement:
		return f.Op(in.Args[1]) == ir.OpConst
	case ir.OpInsertElement:
		return f.Op(in.Args[2]) == ir.OpConst
	}
	to, from := in.Type, f.Type(in.Args[0])
	if max(to.Bits(), from.Bits())*to.Lanes() > 128 && !features.Has(cpu.AVX2) {
		return in.Op == ir.OpSIToFP && from.Bits() == 32 || in.Op == ir.OpFPToSI && to.Bits() == 32
	}
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpPtrAdd, ir.OpMul, ir.OpShl, ir.OpLShr, ir.OpAShr, ir.OpSMin, ir.OpSMax, ir.OpUMin, ir.OpUMax,
		ir.OpICmp, ir.OpAbs, ir.OpCtpop, ir.OpBswap, ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		return true
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		divisor := f.Inst(in.Args[1])
		return divisor.Op == ir.OpConst && divisor.Bits() != 0 && (to.Bits() < 64 || divisor.Bits()&(divisor.Bits()-1) == 0)
	case ir.OpSMulHigh, ir.OpUMulHigh, ir.OpFPToSI, ir.OpFPToUI:
		return to.Bits() < 64
	case ir.OpSIToFP, ir.OpUIToFP:
		return from.Bits() < 64 || to.Bits() == 64
	}
	return false
}
