package verify

import (
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// Types checks the types of one instruction, whose operands must exist.
func Types(f *ir.Func, v ir.Value) (err error) {
	defer diag.Catch(&err)
	var types [3]ir.Type
	for i, arg := range f.Args(v) {
		types[min(i, 2)] = f.Type(arg)
	}
	checkTypes(f, v, &types)
	return nil
}

// isPlainAccess recognises the commonest well-typed instructions, given their first operand's type.
func isPlainAccess(in *ir.Inst, x ir.Type) bool {
	return x == ir.Ptr && in.Flags == 0 && (in.Op == ir.OpLoad && in.Type != ir.Void || in.Op == ir.OpStore && in.Type == ir.Void)
}

// checkTypes checks v, given the types of its operands if they are not a list.
func checkTypes(f *ir.Func, v ir.Value, types *[3]ir.Type) {
	in := f.Inst(v)
	if in.Op.HasList() {
		checkList(f, v, in)
		return
	}
	if holds, rule := typesHold(f, in, types[0], types[1], types[2]); !holds {
		var names []string
		for _, t := range types[:in.Op.Arity()] {
			names = append(names, t.String())
		}
		refuse(f, v, "needs %s, but has the type (%s) -> %s", rule, strings.Join(names, ", "), in.Type)
	}
}

func hasInts(t ir.Type) bool { return t.Kind() == ir.KindInt }

// typesHold applies the rule for an operation with the operand types x, y and z, and names that rule.
func typesHold(f *ir.Func, in *ir.Inst, x, y, z ir.Type) (bool, string) {
	t := in.Type
	switch op := in.Op; {
	case op >= ir.OpAlloca:
		return effectTypesHold(f, in, x, y, z)
	case op >= ir.OpExtractValue:
		return memberTypesHold(f, in, x, y, z)
	case op.IsCast():
		return castTypesHold(op, x, t)
	case op >= ir.OpFAdd:
		return t.HasFloats() && x == t && (y == t || op >= ir.OpFNeg), "floats of one type"
	case op == ir.OpBswap:
		return hasInts(t) && x == t && t.Bits()%16 == 0, "an integer with an even number of bytes"
	case op >= ir.OpSAddOverflow && op <= ir.OpUMulOverflow:
		return hasInts(x) && y == x && t == x.WithElem(ir.I1), "integers of one type, and an i1 result"
	case op >= ir.OpAdd:
		return hasInts(t) && x == t && (y == t || op.Arity() < 2) && (z == t || op.Arity() < 3), "integers of one type"
	case op == ir.OpPtrAdd:
		return t.Kind() == ir.KindPtr && x == t && y == t.WithElem(ir.I64), "a pointer and an i64"
	case op == ir.OpICmp:
		return (hasInts(x) || x.Kind() == ir.KindPtr) && y == x && t == x.WithElem(ir.I1) && in.Pred() < ir.FFalse, "integers or pointers of one type"
	case op == ir.OpFCmp:
		return x.HasFloats() && y == x && t == x.WithElem(ir.I1) && in.Pred() >= ir.FFalse, "floats of one type"
	case op == ir.OpSelect:
		return y == t && z == t && (x == ir.I1 || t.IsVector() && x == t.WithElem(ir.I1)), "an i1 condition and two values of one type"
	}
	return x == t, "a result of its operand's type"
}

func castTypesHold(op ir.Op, from, to ir.Type) (bool, string) {
	if from.IsAggregate() || to.IsAggregate() || to == ir.Void {
		return false, "scalars or vectors"
	}
	if op == ir.OpBitcast {
		return from.TotalBits() == to.TotalBits() && (from.Kind() == ir.KindPtr) == (to.Kind() == ir.KindPtr),
			"types of one size, with pointers in both or in neither"
	}
	if from.Lanes() != to.Lanes() {
		return false, "the same number of lanes on both sides"
	}
	switch op {
	case ir.OpTrunc:
		return hasInts(from) && hasInts(to) && to.Bits() < from.Bits(), "an integer and a narrower result"
	case ir.OpZExt, ir.OpSExt:
		return hasInts(from) && hasInts(to) && to.Bits() > from.Bits(), "an integer and a wider result"
	case ir.OpFPTrunc:
		return from.HasFloats() && to.HasFloats() && to.Bits() < from.Bits(), "a float and a narrower result"
	case ir.OpFPExt:
		return from.HasFloats() && to.HasFloats() && to.Bits() > from.Bits(), "a float and a wider result"
	case ir.OpFPToSI, ir.OpFPToUI:
		return from.HasFloats() && hasInts(to), "a float and an integer result"
	case ir.OpSIToFP, ir.OpUIToFP:
		return hasInts(from) && to.HasFloats(), "an integer and a float result"
	case ir.OpPtrToInt:
		return from.Kind() == ir.KindPtr && hasInts(to), "a pointer and an integer result"
	}
	return hasInts(from) && to.Kind() == ir.KindPtr, "an integer and a pointer result"
}

func memberTypesHold(f *ir.Func, in *ir.Inst, x, y, z ir.Type) (bool, string) {
	t := in.Type
	switch in.Op {
	case ir.OpExtractValue, ir.OpInsertValue:
		if !x.IsAggregate() || int64(in.Aux) >= f.Module.Aggregate(x).Len {
			return false, "an aggregate that has the member"
		}
		member, _ := f.Module.Member(x, int64(in.Aux))
		return in.Op == ir.OpExtractValue && t == member || in.Op == ir.OpInsertValue && y == member && t == x, "the member's type"
	case ir.OpExtractElement:
		return x.IsVector() && y.IsInt() && t == x.Elem(), "a vector and an integer index"
	case ir.OpInsertElement:
		return x.IsVector() && y == x.Elem() && z.IsInt() && t == x, "a vector, an element of it and an integer index"
	case ir.OpShuffle:
		mask := f.Op(in.Args[2])
		holds := x.IsVector() && y == x && t.IsVector() && t.Elem() == x.Elem() && z == t.WithElem(ir.I32) && (mask == ir.OpConst || mask == ir.OpBlob)
		for lane := 0; holds && lane < t.Lanes(); lane++ {
			holds = uint32(f.Lane(in.Args[2], lane))+1 <= uint32(2*x.Lanes())
		}
		return holds, "two vectors of one type and a constant mask of their lanes"
	}
	return t.IsVector() && x == t.Elem(), "an element of its result"
}

func effectTypesHold(f *ir.Func, in *ir.Inst, x, y, z ir.Type) (bool, string) {
	t, ordering := in.Type, in.Flags.Ordering()
	switch in.Op {
	case ir.OpLoad:
		if ordering != ir.NotAtomic {
			return x == ir.Ptr && isAtomic(t) && ordering != ir.Release && ordering != ir.AcquireRelease, "a pointer, an atomic type and an ordering for loads"
		}
		return x == ir.Ptr && t != ir.Void, "a pointer"
	case ir.OpStore:
		if ordering != ir.NotAtomic {
			return x == ir.Ptr && isAtomic(y) && ordering != ir.Acquire && ordering != ir.AcquireRelease, "a pointer, an atomic type and an ordering for stores"
		}
		return x == ir.Ptr && t == ir.Void, "a pointer"
	case ir.OpAlloca:
		return x == ir.I64 && f.Op(in.Args[0]) == ir.OpConst && t == ir.Ptr, "a constant i64 size and a pointer result"
	case ir.OpDynamicAlloca:
		return x == ir.I64 && t == ir.Ptr, "an i64 size and a pointer result"
	case ir.OpMemcpy, ir.OpMemmove:
		return x == ir.Ptr && y == ir.Ptr && z == ir.I64 && t == ir.Void, "two pointers and an i64"
	case ir.OpMemset:
		return x == ir.Ptr && y == ir.I8 && z == ir.I64 && t == ir.Void, "a pointer, an i8 and an i64"
	case ir.OpVAStart:
		return x == ir.Ptr && t == ir.Void && f.Signature().Variadic, "a pointer, in a variadic function"
	case ir.OpLifetimeStart, ir.OpLifetimeEnd, ir.OpStackRestore, ir.OpIndirect:
		return x == ir.Ptr && t == ir.Void, "a pointer"
	case ir.OpStackSave:
		return t == ir.Ptr, "a pointer result"
	case ir.OpAtomicRMW:
		return x == ir.Ptr && y == t && isAtomic(t) && suitsRMW(ir.RMW(in.Aux), t) && ordering >= ir.Monotonic,
			"a pointer, an atomic type that suits its operation, and at least monotonic ordering"
	case ir.OpCmpXchg:
		return x == ir.Ptr && y == t && z == t && isAtomic(t) && (t.IsInt() || t == ir.Ptr) && ordering >= ir.Monotonic,
			"a pointer, two values of one atomic type, and at least monotonic ordering"
	case ir.OpFence:
		return t == ir.Void && ordering >= ir.Acquire, "acquire ordering or a stronger one"
	case ir.OpLandingPad:
		return isException(f.Module, t), "the result !llvm.struct<(ptr, i32)>"
	case ir.OpResume:
		return isException(f.Module, x) && t == ir.Void, "an !llvm.struct<(ptr, i32)>"
	case ir.OpTypeID:
		return x == ir.Ptr && t == ir.I32 && f.Op(in.Args[0]).IsConstant(), "a constant pointer and an i32 result"
	case ir.OpBranch:
		return x == ir.I1 && t == ir.Void, "an i1"
	case ir.OpSwitch:
		return x.IsInt() && t == ir.Void, "an integer"
	}
	return t == ir.Void, "no result"
}

// isAtomic reports whether t is a scalar or vector whose size is a power of two bytes.
func isAtomic(t ir.Type) bool {
	bits := t.TotalBits()
	return !t.IsAggregate() && bits >= 8 && bits&(bits-1) == 0
}

func suitsRMW(op ir.RMW, t ir.Type) bool {
	switch op {
	case ir.RMWXchg:
		return !t.IsVector()
	case ir.RMWFAdd, ir.RMWFSub, ir.RMWFMax, ir.RMWFMin, ir.RMWFMaximum, ir.RMWFMinimum:
		return t.HasFloats()
	}
	return t.IsInt() && op < ir.RMWFMaximum
}

func isException(m *ir.Module, t ir.Type) bool {
	if !t.IsAggregate() {
		return false
	}
	fields := m.Aggregate(t).Fields
	return len(fields) == 2 && fields[0] == ir.Ptr && fields[1] == ir.I32
}

func checkList(f *ir.Func, v ir.Value, in *ir.Inst) {
	args := f.Args(v)
	switch in.Op {
	case ir.OpCall, ir.OpInvoke:
		sig := f.Module.Signature(ir.Sig(in.Aux))
		if len(args) != 1+len(sig.Params) || f.Type(args[0]) != ir.Ptr || in.Type != sig.Result.Type {
			refuse(f, v, "needs a pointer to call, and the arguments and result of its signature")
		}
		for i := range sig.Params {
			if param, t := &sig.Params[i], f.Type(args[1+i]); t != param.Type {
				refuse(f, v, "passes %s as argument %d, where its signature has %s", t, i, param.Type)
			} else if param.Attrs&(ir.ByVal|ir.StructReturn) != 0 && t != ir.Ptr {
				refuse(f, v, "needs a pointer as argument %d, which is byval or sret", i)
			}
		}
	case ir.OpIntrinsic:
		if in.Aux == 0 || in.Aux >= uint32(intrinsic.Count) {
			refuse(f, v, "names no row of the table")
		}
		if err := intrinsic.Check(f, intrinsic.ID(in.Aux), in.Type, args); err != nil {
			refuse(f, v, "is wrong: %v", err)
		}
	case ir.OpReturn:
		if wanted := f.Signature().Result.Type; len(args) > 1 || len(args) == 0 && wanted != ir.Void || len(args) == 1 && f.Type(args[0]) != wanted {
			refuse(f, v, "must give the function's result type, %s", wanted)
		}
	}
}
