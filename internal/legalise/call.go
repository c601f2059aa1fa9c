package legalise

// Arguments and results become the legal pieces that LLVM passes for them, in order. An aggregate
// is its leaves, a wide integer its limbs, and a vector is what passedAs says.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// inPieces is a bit of the Mode of an instruction whose struct result is flat and is only taken apart.
const inPieces = 1 << 7

// maxPassedBytes bounds an aggregate that is passed leaf by leaf.
const maxPassedBytes = 1 << 20

// passedAs returns the vector whose parts carry a vector of type t, or Void if its lanes go one by one.
func (l *Legaliser) passedAs(t ir.Type) ir.Type {
	lanes := powerOfTwoAbove(t.Lanes())
	fills := func(laneBits int) bool { return lanes*laneBits == 128 || lanes*laneBits == l.registerBits }
	switch {
	case lanes == 1 && isHalf(t):
		return ir.Vector(2, t.Elem())
	case lanes == 1:
	case isHalf(t) && lanes <= 8, (isHalf(t) || isLaneType(t.Elem())) && (lanes == t.Lanes() || fills(t.Bits())):
		return t
	case lanes == t.Lanes() && t.Kind() == ir.KindInt:
		for laneBits := 8; laneBits <= 64; laneBits *= 2 {
			if laneBits > t.Bits() && fills(laneBits) {
				return t.WithElem(ir.Int(laneBits))
			}
		}
	}
	return ir.Void
}

// pieceTypes appends the types of the pieces of t.
func (l *Legaliser) pieceTypes(types []ir.Type, t ir.Type) []ir.Type {
	part, count := t.Elem(), t.Lanes()
	switch {
	case l.isLegalType(t):
		return append(types, t)
	case t.IsAggregate():
		if l.Module.SizeOf(t) > maxPassedBytes {
			l.refuse("passing an aggregate of more than %d bytes by value", maxPassedBytes)
		}
		for i := range l.memberCount(t) {
			member, _ := l.Module.Member(t, i)
			types = l.pieceTypes(types, member)
		}
		return types
	case !t.IsVector():
		part, count = l.layout(t)
	case l.passedAs(t) != ir.Void:
		if t = l.passedAs(t); isHalf(t) {
			t = intrinsic.IntsOf(t)
		}
		part, count = l.layout(t)
	}
	for range count {
		types = l.pieceTypes(types, part)
	}
	return types
}

// toPieces appends the pieces of x. The attributes say how to fill an odd integer's container.
func (l *Legaliser) toPieces(pieces []value, x value, attrs ir.ParamAttrs) []value {
	switch t := l.Type(x); {
	case l.isLegalType(t):
		return append(pieces, x)
	case t.IsAggregate():
		for i := range l.memberCount(t) {
			pieces = l.toPieces(pieces, l.now(l.member(x, i)), 0)
		}
		return pieces
	case t.IsVector() && l.passedAs(t) == ir.Void:
		for lane := range t.Lanes() {
			pieces = l.toPieces(pieces, l.now(l.lane(x, lane)), 0)
		}
		return pieces
	case t.IsVector():
		x = l.reshape(l.passedAs(t), x)
	case attrs&ir.SignExt != 0:
		x = l.Resize(ir.OpSExt, l.container(t), x)
	case attrs&ir.ZeroExt != 0:
		x = l.Resize(ir.OpZExt, l.container(t), x)
	}
	return l.flatten(pieces, l.now(x), 0)
}

// fromPieces builds a value of type t from the pieces that next gives.
func (l *Legaliser) fromPieces(t ir.Type, next func(ir.Type) value) value {
	carried := t
	switch {
	case l.isLegalType(t):
		return next(t)
	case t.IsAggregate():
		return l.composeMembers(t, func(_ int64, member ir.Type, _ int64) value { return l.fromPieces(member, next) })
	case t.IsVector() && l.passedAs(t) == ir.Void:
		return intrinsic.ByLane(&l.builder, t, func(int) value { return l.fromPieces(t.Elem(), next) })
	case t.IsVector():
		carried = l.passedAs(t)
	}
	return l.reshape(t, l.fromParts(carried, next))
}

// reshape converts between a value and what it is passed as.
func (l *Legaliser) reshape(t ir.Type, x value) value {
	if t.Lanes() != l.Type(x).Lanes() {
		return l.permute(x, x, t.Lanes(), func(int) int { return 0 })
	}
	return l.Resize(ir.OpSExt, t, x)
}

func (l *Legaliser) fromParts(t ir.Type, next func(ir.Type) value) value {
	if l.isLegalType(t) {
		return next(t)
	}
	return l.composeEach(t, func(_ int, part ir.Type) value { return l.fromParts(part, next) })
}

// resultTypes returns the types of the registers that return a value of type t, if it fits in them.
// Once xmm0 and xmm1 are taken, LLVM returns floats and doubles on the x87 stack.
func (l *Legaliser) resultTypes(t ir.Type) ([]ir.Type, bool) {
	if t.IsAggregate() && l.Module.SizeOf(t) > 1024 {
		return nil, false
	}
	types, general, vector, x87 := l.pieceTypes(nil, t), 0, 0, 0
	for i, piece := range types {
		switch {
		case piece == ir.F80, (piece == ir.F32 || piece == ir.F64) && vector >= 2:
			types[i] = ir.F80
			x87++
		case piece.IsWord():
			general++
		case piece == ir.F128 && vector >= 2, isHalf(piece) && vector >= 3:
			return nil, false
		default:
			vector++
		}
	}
	return types, general <= 3 && vector <= 4 && x87 <= 2
}

// pieceSignature returns the signature of the pieces of old, and whether a result pointer leads them.
func (l *Legaliser) pieceSignature(old *ir.Signature) (ir.Signature, bool) {
	sig := ir.Signature{Result: old.Result, Variadic: old.Variadic}
	indirect := false
	if t := old.Result.Type; !l.isLegalType(t) {
		switch types, fits := l.resultTypes(t); {
		case !fits:
			sig.Result, indirect = ir.Param{}, true
			sig.Params, sig.Fixed = append(sig.Params, ir.Param{Type: ir.Ptr, Attrs: ir.StructReturn, Pointee: t}), 1
		case len(types) == 0:
			sig.Result = ir.Param{}
		case len(types) == 1:
			sig.Result.Type = types[0]
		default:
			sig.Result = ir.Param{Type: l.Module.Struct(false, types...)}
		}
	}
	var types []ir.Type
	for i, param := range old.Params {
		types = l.pieceTypes(types[:0], param.Type)
		for j, t := range types {
			piece := param
			if piece.Type = t; j == 0 && param.Type == ir.I128 {
				piece.Attrs |= ir.PairStart
			}
			sig.Params = append(sig.Params, piece)
		}
		if i < old.Fixed {
			sig.Fixed = len(sig.Params)
		}
	}
	return sig, indirect
}

// receiveParams gives the function the signature of its pieces.
func (l *Legaliser) receiveParams() {
	isIllegal := func(p ir.Param) bool { return !l.isLegalType(p.Type) }
	if !l.returnsZero && !isIllegal(l.signature.Result) && !slices.ContainsFunc(l.signature.Params, isIllegal) {
		return
	}
	sig, indirect := l.pieceSignature(l.signature)
	if l.returnsZero {
		sig.Result.Type = ir.I32
	}
	l.signature = l.Module.Signature(l.Module.InternSignature(&sig))
	old := slices.Clone(l.Params(ir.Entry))
	l.Block, l.Before, l.Blocks[ir.Entry].Params = ir.Entry, l.First(ir.Entry), ir.List{}
	if indirect {
		l.resultPointer = l.AddParam(ir.Entry, ir.Ptr)
	}
	for _, param := range old {
		if t := l.Type(param); l.isLegalType(t) {
			l.keepParam(ir.Entry, param)
		} else {
			l.Replace(param, l.fromPieces(t, func(piece ir.Type) value { return l.AddParam(ir.Entry, piece) }))
		}
	}
}

func (l *Legaliser) returnPieces(v value) value {
	var pieces []value
	switch {
	case l.returnsZero:
		pieces = append(pieces, l.Const(ir.I32, 0))
	case l.resultPointer != 0:
		l.Store(l.resultPointer, l.Args(v)[0], 1)
	default:
		result := l.Func.Signature().Result
		types, _ := l.resultTypes(result.Type)
		pieces = l.toPieces(pieces, l.Args(v)[0], result.Attrs)
		for i, piece := range pieces {
			if l.Type(piece) != types[i] {
				pieces[i] = l.Cast(ir.OpFPExt, ir.F80, piece)
			}
		}
	}
	l.Insts[v] = l.WithList(l.Insts[v], pieces...)
	return v
}

func (l *Legaliser) call(in ir.Inst) value {
	old, args, t := l.Module.Signature(ir.Sig(in.Aux)), l.operands(in), in.Type
	sig, indirect := l.pieceSignature(old)
	pieces := []value{args[0]}
	if indirect && in.Flags&ir.MustTail != 0 {
		l.refuse("a musttail call whose result does not fit in registers")
	}
	if indirect {
		pieces, in.Flags = append(pieces, l.Slot(l.Module.SizeOf(t), l.Module.AlignOf(t))), in.Flags&^ir.TailHint
	}
	for i, arg := range args[1:] {
		pieces = l.toPieces(pieces, arg, old.Params[i].Attrs)
	}
	in.Type, in.Aux = sig.Result.Type, uint32(l.Module.InternSignature(&sig))
	if in.Type.IsAggregate() {
		in.Mode |= inPieces
	}
	call := l.Emit(l.WithList(in, pieces...))
	if in.Op == ir.OpInvoke {
		l.Block = l.Succs(l.Block)[0].To
		l.Before = l.First(l.Block)
	}
	switch {
	case t == ir.Void:
		return 0
	case indirect:
		return l.Load(t, pieces[1], l.Module.AlignOf(t))
	}
	return l.fromResult(t, call)
}

// fromResult builds a value of type t from the one piece, or the flat struct of pieces, that v gives.
func (l *Legaliser) fromResult(t ir.Type, v value) value {
	taken := 0
	return l.fromPieces(t, func(wanted ir.Type) value {
		piece := v
		if l.Type(v).IsAggregate() {
			piece = l.Extract(v, taken)
			taken++
		}
		if l.Type(piece) != wanted {
			return l.Cast(ir.OpFPTrunc, wanted, piece)
		}
		return piece
	})
}

// keepStruct takes apart, at once, the struct that inline assembly, an intrinsic or a landing pad gives.
func (l *Legaliser) keepStruct(v value, in ir.Inst) value {
	types := []ir.Type{in.Type}
	if in.Type.IsAggregate() && !l.Module.Aggregate(in.Type).IsArray {
		types = slices.Clone(l.Module.Aggregate(in.Type).Fields)
	}
	for _, arg := range l.Args(v) {
		types = append(types, l.Type(arg))
	}
	for _, t := range types {
		if !l.isLegalType(t) {
			l.refuse("%v with a value of type %v, which no register holds", in.Op, t)
		}
	}
	in.Mode = inPieces
	return l.fromResult(in.Type, l.Emit(in))
}
