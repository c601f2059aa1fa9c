package rules

import (
	"math/big"
	"math/bits"
	"slices"

	"mlirc/internal/ir"
)

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func truncate(x *big.Int, width int) *big.Int { return new(big.Int).Mod(x, powerOfTwo(width)) }

func signed(x *big.Int, width int) *big.Int {
	if x.Bit(width-1) == 0 {
		return x
	}
	return new(big.Int).Sub(x, powerOfTwo(width))
}

func truth(b bool) *big.Int { return new(big.Int).SetUint64(bit(b)) }

// evaluateWide applies an integer operation to unsigned operands of any width. The caller truncates
// the result, which is nil for a division by zero.
func evaluateWide(op ir.Op, pred ir.Pred, width int, x, y, z *big.Int) *big.Int {
	r, isSigned := new(big.Int), false
	switch op {
	case ir.OpSDiv, ir.OpSRem, ir.OpSMin, ir.OpSMax, ir.OpSMulHigh, ir.OpSAddOverflow, ir.OpSSubOverflow, ir.OpSMulOverflow, ir.OpICmp:
		if isSigned = op != ir.OpICmp || pred.IsSigned(); isSigned {
			x, y = signed(x, width), signed(y, width)
		}
	case ir.OpAShr, ir.OpSExt, ir.OpAbs:
		x = signed(x, width)
	}
	overflows := func(exact *big.Int) *big.Int {
		kept := truncate(exact, width)
		if isSigned {
			kept = signed(kept, width)
		}
		return truth(kept.Cmp(exact) != 0)
	}
	amount := func(n *big.Int) uint { return uint(new(big.Int).Mod(n, big.NewInt(int64(width))).Uint64()) }
	switch op {
	case ir.OpICmp:
		return truth(pred&outcome(x.Cmp(y), 0) != 0)
	case ir.OpAdd, ir.OpPtrAdd:
		return r.Add(x, y)
	case ir.OpSub:
		return r.Sub(x, y)
	case ir.OpMul:
		return r.Mul(x, y)
	case ir.OpSDiv, ir.OpUDiv, ir.OpSRem, ir.OpURem:
		if y.Sign() == 0 {
			return nil
		} else if op == ir.OpSDiv || op == ir.OpUDiv {
			return r.Quo(x, y)
		}
		return r.Rem(x, y)
	case ir.OpAnd:
		return r.And(x, y)
	case ir.OpOr:
		return r.Or(x, y)
	case ir.OpXor:
		return r.Xor(x, y)
	case ir.OpShl:
		return r.Lsh(x, amount(y))
	case ir.OpLShr, ir.OpAShr:
		return r.Rsh(x, amount(y))
	case ir.OpSMin, ir.OpUMin:
		return slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case ir.OpSMax, ir.OpUMax:
		return slices.MaxFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case ir.OpSMulHigh, ir.OpUMulHigh:
		return r.Rsh(r.Mul(x, y), uint(width))
	case ir.OpSAddOverflow, ir.OpUAddOverflow:
		return overflows(r.Add(x, y))
	case ir.OpSSubOverflow, ir.OpUSubOverflow:
		return overflows(r.Sub(x, y))
	case ir.OpSMulOverflow, ir.OpUMulOverflow:
		return overflows(r.Mul(x, y))
	case ir.OpFshl:
		return r.Rsh(r.Lsh(x, uint(width)).Or(r, y), uint(width)-amount(z))
	case ir.OpFshr:
		return r.Rsh(r.Lsh(x, uint(width)).Or(r, y), amount(z))
	case ir.OpAbs:
		return r.Abs(x)
	case ir.OpCtpop:
		count := 0
		for _, word := range x.Bits() {
			count += bits.OnesCount(uint(word))
		}
		return r.SetInt64(int64(count))
	case ir.OpCtlz:
		return r.SetInt64(int64(width - x.BitLen()))
	case ir.OpCttz:
		return r.SetInt64(int64(r.SetBit(x, width, 1).TrailingZeroBits()))
	case ir.OpBswap:
		bytes := x.FillBytes(make([]byte, (width+7)/8))
		slices.Reverse(bytes)
		return r.SetBytes(bytes)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpPtrToInt, ir.OpIntToPtr:
		return x
	}
	return nil
}
