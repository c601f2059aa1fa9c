package mlir

// Folding the scalars of an initialiser.

import (
	"math"
	"math/big"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/verify"
)

// A term is symbol - minus + constant. With no constant it is unknown, because of obstacle.
type term struct {
	constant, obstacle ir.Value
	symbol, minus      ir.Symbol
}

func (t term) isPlain() bool { return t.symbol == 0 && t.minus == 0 }

func (e *evaluator) term(v ir.Value) term {
	switch in := *e.Inst(v); {
	case in.Op == ir.OpSymbol:
		if e.module.Symbol(ir.Symbol(in.Aux)).Is(ir.ThreadLocal) && e.Info().Kind != ir.Alias && !isReserved(e.Info().Name) {
			diag.Refuse(e.Info().Loc, "an initialiser cannot hold the address of the thread-local @%s", e.module.Symbol(ir.Symbol(in.Aux)).Name)
		}
		return term{constant: e.Const(ir.Ptr, 0), symbol: ir.Symbol(in.Aux)}
	case in.Op.IsConstant():
		return term{constant: v}
	case e.terms[v] == term{}:
		return term{obstacle: v}
	}
	return e.terms[v]
}

func (e *evaluator) foldScalars() {
	e.terms = make([]term, len(e.Insts))
	for v := e.First(ir.Entry); e.Op(v) != ir.OpReturn; v = e.Next(v) {
		if !e.Op(v).IsPure() {
			diag.Refuse(e.Loc(v), "an initialiser cannot run this %s", e.Op(v))
		}
		if err := verify.Types(e.Func, v); err != nil {
			panic(err)
		}
		if t := e.Type(v); !t.IsAggregate() {
			e.terms[v] = e.fold(v)
		}
	}
}

func (e *evaluator) fold(v ir.Value) term {
	in := *e.Inst(v)
	if in.Op == ir.OpExtractValue {
		return e.extracted(in)
	}
	var args [3]term
	for i, arg := range in.Args[:in.Op.Arity()] {
		if e.Type(arg).IsVector() && e.Op(arg) == ir.OpInsertValue {
			args[i] = e.reread(e.Type(arg), e.data(arg))
		} else {
			args[i] = e.term(arg)
		}
		if args[i].constant == 0 {
			return args[i]
		}
	}
	x, y := args[0], args[1]
	switch {
	case in.Op == ir.OpFreeze:
		return x
	case in.Op == ir.OpBitcast && x.isPlain():
		return term{constant: e.ConstBytes(in.Type, e.Bytes(x.constant))}
	case in.Type.IsVector() || e.Type(in.Args[0]).IsVector():
		return e.foldVector(in, args)
	case in.Op == ir.OpSelect && x.isPlain():
		return args[2-e.Inst(x.constant).Bits()]
	case !x.isPlain() || !y.isPlain():
		return e.foldAddresses(in, x, y)
	case e.Type(in.Args[0]).IsFloat() || in.Type.IsFloat():
		return term{constant: e.foldFloats(in, x.constant, y.constant)}
	}
	return term{constant: e.foldIntegers(in, x.constant, y.constant)}
}

// extracted evaluates an OpExtractValue that gives a scalar or a vector.
func (e *evaluator) extracted(in ir.Inst) term {
	var out image
	_, offset := e.module.Member(e.Type(in.Args[0]), int64(in.Aux))
	e.write(&out, in.Args[0], offset, e.module.StoreSize(in.Type), 0)
	data := ir.Data{Bytes: out.bytes}
	for _, ref := range out.refs {
		data.Refs = append(data.Refs, ref)
	}
	return e.reread(in.Type, data)
}

// reread returns data as a term of type t.
func (e *evaluator) reread(t ir.Type, data ir.Data) term {
	switch {
	case len(data.Refs) == 0:
		return term{constant: e.ConstBytes(t, append(data.Bytes, make([]byte, int(e.module.StoreSize(t))-len(data.Bytes))...))}
	case t.IsWord():
		return term{constant: e.ConstInt(t, data.Refs[0].Addend), symbol: data.Refs[0].Symbol, minus: data.Refs[0].Minus}
	}
	return term{}
}

// foldVector moves the lanes of constant vectors.
func (e *evaluator) foldVector(in ir.Inst, args [3]term) term {
	if in.Type.Bits() > 64 || !args[0].isPlain() || !args[1].isPlain() || !args[2].isPlain() {
		return term{}
	}
	x, count := args[0].constant, e.Type(in.Args[0]).Lanes()
	lanes := make([]uint64, max(in.Type.Lanes(), 1))
	for i := range lanes {
		source, lane := x, i
		switch in.Op {
		case ir.OpShuffle:
			if lane = max(int(int32(e.Lane(args[2].constant, i))), 0); lane >= count {
				source, lane = args[1].constant, lane-count
			}
		case ir.OpInsertElement:
			if e.Inst(args[2].constant).Bits() == uint64(i) {
				source, lane = args[1].constant, 0
			}
		case ir.OpExtractElement:
			lane = int(e.Inst(args[1].constant).Bits() % uint64(count))
		default:
			return term{}
		}
		lanes[i] = e.Lane(source, lane)
	}
	return term{constant: e.ConstLanes(in.Type, lanes)}
}

// foldAddresses adds, subtracts and narrows terms, so long as a relocation can give the result.
func (e *evaluator) foldAddresses(in ir.Inst, x, y term) term {
	if !in.Type.IsWord() || in.Type.Bits() > e.Type(in.Args[0]).Bits() {
		return term{}
	}
	addend := e.Inst(y.constant).Bits()
	switch in.Op {
	case ir.OpPtrToInt, ir.OpIntToPtr, ir.OpTrunc, ir.OpPtrAdd, ir.OpAdd:
	case ir.OpSub:
		y.symbol, y.minus, addend = y.minus, y.symbol, -addend
	default:
		return term{}
	}
	if x.symbol == y.minus {
		x.symbol, y.minus = 0, 0
	}
	if x.minus == y.symbol {
		x.minus, y.symbol = 0, 0
	}
	if x.symbol != 0 && y.symbol != 0 || x.minus != 0 && y.minus != 0 {
		return term{}
	}
	return term{constant: e.Const(in.Type, e.Inst(x.constant).Bits()+addend), symbol: x.symbol | y.symbol, minus: x.minus | y.minus}
}

func (e *evaluator) integerOf(v ir.Value, isSigned bool) *big.Int {
	return wrap(getInt(e.Bytes(v)), e.Type(v).Bits(), isSigned)
}

func (e *evaluator) integerConstant(t ir.Type, n *big.Int) ir.Value {
	data := make([]byte, e.module.StoreSize(t))
	putInt(data, wrap(n, t.Bits(), false))
	return e.ConstBytes(t, data)
}

// compared returns the answer of a predicate, given the sign of the difference.
func (e *evaluator) compared(pred ir.Pred, order int) ir.Value {
	outcome := [...]ir.Pred{ir.PredLess, ir.PredEqual, ir.PredGreater}[order+1]
	return e.Const(ir.I1, uint64(min(pred&outcome, 1)))
}

func (e *evaluator) foldIntegers(in ir.Inst, left, right ir.Value) ir.Value {
	isSigned := in.Op == ir.OpSExt || in.Op == ir.OpSDiv || in.Op == ir.OpSRem || in.Op == ir.OpAShr || in.Op == ir.OpICmp && in.Pred().IsSigned()
	x := e.integerOf(left, isSigned)
	if in.Op.IsCast() {
		return e.integerConstant(in.Type, x)
	}
	if right == 0 {
		return 0
	}
	y := e.integerOf(right, isSigned)
	shift := uint(min(y.Uint64(), uint64(in.Type.Bits())))
	if in.Op.IsDivision() && y.Sign() == 0 {
		return 0
	}
	switch in.Op {
	case ir.OpICmp:
		return e.compared(in.Pred(), x.Cmp(y))
	case ir.OpAdd, ir.OpPtrAdd:
		x.Add(x, y)
	case ir.OpSub:
		x.Sub(x, y)
	case ir.OpMul:
		x.Mul(x, y)
	case ir.OpSDiv, ir.OpUDiv:
		x.Quo(x, y)
	case ir.OpSRem, ir.OpURem:
		x.Rem(x, y)
	case ir.OpAnd:
		x.And(x, y)
	case ir.OpOr:
		x.Or(x, y)
	case ir.OpXor:
		x.Xor(x, y)
	case ir.OpShl:
		x.Lsh(x, shift)
	case ir.OpLShr, ir.OpAShr:
		x.Rsh(x, shift)
	default:
		return 0
	}
	return e.integerConstant(in.Type, x)
}

// floatOf returns the value of an f32 or f64 constant, and NaN for any other.
func (e *evaluator) floatOf(v ir.Value) float64 {
	switch in := e.Inst(v); in.Type {
	case ir.F32:
		return float64(math.Float32frombits(uint32(in.Bits())))
	case ir.F64:
		return math.Float64frombits(in.Bits())
	}
	return math.NaN()
}

// foldFloats folds what f64 computes exactly enough: it has over twice the digits of f32.
func (e *evaluator) foldFloats(in ir.Inst, left, right ir.Value) ir.Value {
	x, y := e.floatOf(left), e.floatOf(right)
	switch in.Op {
	case ir.OpSIToFP, ir.OpUIToFP:
		n := e.integerOf(left, in.Op == ir.OpSIToFP)
		return e.integerConstant(in.Type, roundFloat(in.Type, n.Sign() < 0, new(big.Rat).SetInt(new(big.Int).Abs(n))))
	case ir.OpFNeg:
		n := e.integerOf(left, false)
		return e.integerConstant(in.Type, n.SetBit(n, in.Type.Bits()-1, n.Bit(in.Type.Bits()-1)^1))
	case ir.OpFPToSI, ir.OpFPToUI:
		if math.IsNaN(x) || math.IsInf(x, 0) {
			return 0
		}
		n, _ := big.NewFloat(x).Int(nil)
		return e.integerConstant(in.Type, n)
	case ir.OpFPExt, ir.OpFPTrunc:
	case ir.OpFAdd:
		x += y
	case ir.OpFSub:
		x -= y
	case ir.OpFMul:
		x *= y
	case ir.OpFDiv:
		x /= y
	default:
		return 0
	}
	if math.IsNaN(x) {
		return 0
	}
	data := make([]byte, e.module.StoreSize(in.Type))
	putFloat(data, in.Type, x)
	return e.ConstBytes(in.Type, data)
}
