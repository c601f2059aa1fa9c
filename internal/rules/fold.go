package rules

import (
	"math/big"
	"slices"

	"mlirc/internal/ir"
)

// Fold returns a constant, or one of the operands, that refines a pure operation whatever its types.
// It returns zero if it knows of none. It reads an undef operand as zero, and ignores flags, since
// they only add poison.
func Fold(f *ir.Func, in ir.Inst) ir.Value {
	args := in.Args[:in.Op.Arity()]
	switch in.Op {
	case ir.OpSelect:
		return foldSelect(f, args[0], args[1], args[2])
	case ir.OpExtractValue:
		return foldMember(f, in)
	case ir.OpExtractElement:
		return foldElement(f, in)
	case ir.OpInsertValue:
		return 0
	case ir.OpBitcast:
		if source := f.Inst(args[0]); source.Type == in.Type {
			return args[0]
		} else if source.Op == ir.OpBitcast && f.Type(source.Args[0]) == in.Type {
			return f.Resolve(source.Args[0])
		}
	case ir.OpFreeze:
		switch f.Op(args[0]) {
		case ir.OpUndef, ir.OpPoison:
			return f.Const(in.Type, 0)
		case ir.OpConst, ir.OpBlob, ir.OpSymbol, ir.OpAlloca, ir.OpFreeze:
			return args[0]
		}
	}
	for _, arg := range args {
		if op := f.Op(arg); op < ir.OpConst || op > ir.OpPoison {
			return 0
		}
	}
	return foldConstants(f, in)
}

func foldSelect(f *ir.Func, condition, x, y ir.Value) ir.Value {
	switch c := f.Inst(condition); {
	case x == y, f.Op(y) == ir.OpPoison, c.Op == ir.OpConst && c.Bits() != 0:
		return x
	case f.Op(x) == ir.OpPoison, c.Op == ir.OpConst, c.Op == ir.OpUndef, c.Op == ir.OpPoison:
		return y
	}
	return 0
}

// maxInserts limits how far back an extraction looks through insertions.
const maxInserts = 64

func foldMember(f *ir.Func, in ir.Inst) ir.Value {
	aggregate := in.Args[0]
	for range maxInserts {
		switch source := *f.Inst(aggregate); source.Op {
		case ir.OpInsertValue:
			if source.Aux == in.Aux {
				return f.Resolve(source.Args[1])
			}
			aggregate = f.Resolve(source.Args[0])
		case ir.OpUndef, ir.OpPoison:
			return f.Undef(in.Type)
		case ir.OpConst:
			return f.Const(in.Type, 0)
		case ir.OpBlob:
			_, offset := f.Module.Member(source.Type, int64(in.Aux))
			return constantAt(f, in.Type, f.Blob(aggregate), offset)
		default:
			return 0
		}
	}
	return 0
}

func foldElement(f *ir.Func, in ir.Inst) ir.Value {
	vector := in.Args[0]
	lane, known := f.IntValue(in.Args[1])
	for range maxInserts {
		switch source := *f.Inst(vector); {
		case source.Op == ir.OpSplat:
			return f.Resolve(source.Args[0])
		case !known || lane < 0 || lane >= int64(source.Type.Lanes()):
			return 0
		case source.Op.IsConstant():
			return pack(f, in.Type, unpack(f, vector)[lane:][:1])
		case source.Op != ir.OpInsertElement:
			return 0
		default:
			if written, known := f.IntValue(f.Resolve(source.Args[2])); !known || written < 0 {
				return 0
			} else if written == lane {
				return f.Resolve(source.Args[1])
			}
			vector = f.Resolve(source.Args[0])
		}
	}
	return 0
}

// constantAt returns what a load of t reads at an offset of data, which is followed by zeros.
func constantAt(f *ir.Func, t ir.Type, data []byte, offset int64) ir.Value {
	bytes := make([]byte, f.Module.StoreSize(t))
	copy(bytes, data[min(offset, int64(len(data))):])
	if !t.IsAggregate() && t.TotalBits()%8 != 0 {
		bytes[len(bytes)-1] &= 1<<(t.TotalBits()%8) - 1
	}
	return f.ConstBytes(t, bytes)
}

func foldConstants(f *ir.Func, in ir.Inst) ir.Value {
	t, args := f.Type(in.Args[0]), in.Args[:in.Op.Arity()]
	switch {
	case in.Op == ir.OpBitcast:
		return f.ConstBytes(in.Type, slices.Clone(f.Bytes(args[0])))
	case in.Op.IsDivision() && f.Op(args[1]) != ir.OpBlob && f.Inst(args[1]).Bits() == 0:
		return f.Poison(in.Type)
	case t.IsWord() && in.Type.IsWord():
		var bits [3]uint64
		for i, arg := range args {
			bits[i] = f.Inst(arg).Bits()
		}
		return f.Const(in.Type, evaluateWord(in.Op, in.Pred(), t, in.Type, bits[0], bits[1], bits[2]))
	}
	var operands [3][]*big.Int
	for i, arg := range args {
		operands[i] = unpack(f, arg)
	}
	lanes := make([]*big.Int, max(in.Type.Lanes(), 1))
	for i := range lanes {
		if lanes[i] = foldLane(&in, t.Elem(), &operands, i); lanes[i] == nil {
			return 0
		}
	}
	return pack(f, in.Type, lanes)
}

// foldLane returns lane i of the result, or nil to leave the operation to run time.
func foldLane(in *ir.Inst, t ir.Type, operands *[3][]*big.Int, i int) *big.Int {
	switch in.Op {
	case ir.OpSplat:
		return operands[0][0]
	case ir.OpInsertElement:
		if operands[2][0].Cmp(big.NewInt(int64(i))) == 0 {
			return operands[1][0]
		}
		return operands[0][i]
	case ir.OpShuffle:
		lane, count := operands[2][i].Uint64(), uint64(len(operands[0]))
		return operands[lane/count%2][lane%count]
	}
	var args [3]*big.Int
	for k := range in.Op.Arity() {
		args[k] = operands[k][i]
	}
	if t.HasFloats() || in.Type.HasFloats() {
		return evaluateFloat(in.Op, in.Pred(), t, in.Type.Elem(), args[0], args[1])
	}
	return evaluateWide(in.Op, in.Pred(), t.Bits(), args[0], args[1], args[2])
}

// unpack returns the bits of each lane of a constant.
func unpack(f *ir.Func, v ir.Value) []*big.Int {
	t, bytes := f.Type(v), slices.Clone(f.Bytes(v))
	slices.Reverse(bytes)
	all, lanes := new(big.Int).SetBytes(bytes), make([]*big.Int, max(t.Lanes(), 1))
	for i := range lanes {
		lanes[i] = truncate(all, t.Bits())
		all.Rsh(all, uint(t.Bits()))
	}
	return lanes
}

// pack returns the constant whose lanes are the low bits of the given numbers.
func pack(f *ir.Func, t ir.Type, lanes []*big.Int) ir.Value {
	all := new(big.Int)
	for _, lane := range slices.Backward(lanes) {
		all.Lsh(all, uint(t.Bits())).Or(all, truncate(lane, t.Bits()))
	}
	bytes := all.FillBytes(make([]byte, f.Module.StoreSize(t)))
	slices.Reverse(bytes)
	return f.ConstBytes(t, bytes)
}
