package rules

import (
	"bytes"
	"math/bits"
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// A routine is what the C standard says of a library function.
type routine struct {
	shape   string // the result, then the parameters: p for ptr, i for i32, l for i64, d for f64, f for f32, v for none
	effects ir.Effects
	keeps   bool // it may return a pointer argument
	fresh   bool // it returns memory that nothing else points to
}

func libraryRoutine(name string) routine {
	const readsArguments, ownArguments = ir.NoWrites | ir.NoOtherReads, ir.NoOtherReads | ir.NoOtherWrites
	switch name {
	case "strlen":
		return routine{shape: "lp", effects: readsArguments}
	case "strnlen":
		return routine{shape: "lpl", effects: readsArguments}
	case "strcmp":
		return routine{shape: "ipp", effects: readsArguments}
	case "memcmp", "bcmp", "strncmp":
		return routine{shape: "ippl", effects: readsArguments}
	case "strchr", "strrchr":
		return routine{shape: "ppi", effects: readsArguments, keeps: true}
	case "memchr":
		return routine{shape: "ppil", effects: readsArguments, keeps: true}
	case "strstr":
		return routine{shape: "ppp", effects: readsArguments, keeps: true}
	case "strcpy", "strcat":
		return routine{shape: "ppp", effects: ownArguments, keeps: true}
	case "memcpy", "memmove", "strncpy":
		return routine{shape: "pppl", effects: ownArguments, keeps: true}
	case "memset":
		return routine{shape: "ppil", effects: ownArguments, keeps: true}
	case "malloc":
		return routine{shape: "pl", fresh: true}
	case "calloc", "aligned_alloc":
		return routine{shape: "pll", fresh: true}
	case "free":
		return routine{shape: "vp"}
	case "abs":
		return routine{shape: "ii", effects: ir.NoReads | ir.NoWrites}
	case "labs", "llabs":
		return routine{shape: "ll", effects: ir.NoReads | ir.NoWrites}
	case "fabs":
		return routine{shape: "dd", effects: ir.NoReads | ir.NoWrites}
	case "fabsf":
		return routine{shape: "ff", effects: ir.NoReads | ir.NoWrites}
	case "sqrt", "cbrt", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "exp2", "log", "log2", "log10":
		return routine{shape: "dd", effects: ir.NoReads}
	case "sqrtf", "sinf", "cosf", "tanf", "acosf", "atanf", "tanhf", "expf", "logf":
		return routine{shape: "ff", effects: ir.NoReads}
	case "pow", "fmod", "atan2", "hypot":
		return routine{shape: "ddd", effects: ir.NoReads}
	case "powf", "fmodf", "atan2f", "hypotf":
		return routine{shape: "fff", effects: ir.NoReads}
	}
	return routine{}
}

func (r routine) fits(signature *ir.Signature) bool {
	letter := func(i int) ir.Type {
		return [...]ir.Type{ir.Void, ir.Ptr, ir.I32, ir.I64, ir.F64, ir.F32}[bytes.IndexByte([]byte("vpildf"), r.shape[i])]
	}
	if signature.Variadic || len(r.shape) != 1+len(signature.Params) || signature.Result.Type != letter(0) {
		return false
	}
	for i, param := range signature.Params {
		if param.Type != letter(1+i) || param.Attrs&ir.ByVal != 0 {
			return false
		}
	}
	return true
}

// libraryCall returns the name and the meaning of the routine that a call names, if it has one.
func libraryCall(f *ir.Func, call ir.Value) (string, routine) {
	callee := f.Module.Symbol(f.Callee(call))
	if callee.Kind != ir.Function || callee.Is(ir.Defined|ir.NoBuiltin) || f.Info().Is(ir.NoBuiltinCalls) ||
		f.Inst(call).Flags&(ir.CallNoBuiltin|ir.MustTail) != 0 {
		return "", routine{}
	}
	if r := libraryRoutine(callee.Name); r.shape != "" && r.fits(f.Module.Signature(ir.Sig(f.Inst(call).Aux))) {
		return callee.Name, r
	}
	return "", routine{}
}

// DescribeCall writes on a call of the C library what is known of the routine, and reports whether
// any of it was new.
func DescribeCall(f *ir.Func, call ir.Value) bool {
	name, r := libraryCall(f, call)
	in := f.Inst(call)
	if name == "" || in.Mode&ir.CallWillReturn != 0 && in.Flags&ir.CallNoUnwind != 0 {
		return false
	}
	signature := *f.Module.Signature(ir.Sig(in.Aux))
	signature.Params = slices.Clone(signature.Params)
	for i := range signature.Params {
		if param := &signature.Params[i]; param.Type == ir.Ptr && !r.keeps {
			param.Attrs |= ir.NoCapture
		}
	}
	if r.fresh {
		signature.Result.Attrs |= ir.NoAlias
	}
	in.Mode |= uint8(r.effects) | ir.CallWillReturn
	in.Flags |= ir.CallNoUnwind
	in.Aux = uint32(f.Module.InternSignature(&signature))
	return true
}

func expandCall(b *ir.Builder, call ir.Value) ir.Value {
	f := b.Func
	name, _ := libraryCall(f, call)
	var args [3]ir.Value
	copy(args[:], f.Args(call)[1:])
	switch name {
	case "memcpy":
		b.Emit(ir.Inst{Op: ir.OpMemcpy, Args: args})
		return args[0]
	case "memmove":
		b.Emit(ir.Inst{Op: ir.OpMemmove, Args: args})
		return args[0]
	case "memset":
		args[1] = b.Cast(ir.OpTrunc, ir.I8, args[1])
		b.Emit(ir.Inst{Op: ir.OpMemset, Args: args})
		return args[0]
	case "abs", "labs", "llabs":
		return b.Unary(ir.OpAbs, args[0])
	case "fabs", "fabsf":
		return b.Unary(ir.OpFAbs, args[0])
	case "sqrt", "sqrtf":
		if f.CallEffects(call)&ir.NoWrites == ir.NoWrites || isNeverNegative(f, args[0], 6) {
			return b.Unary(ir.OpSqrt, args[0])
		}
	case "pow", "powf":
		// As in LLVM, a square that overflows does not set errno.
		if two := Fold(f, ir.Inst{Op: ir.OpSIToFP, Type: f.Type(call), Args: [3]ir.Value{f.Const(ir.I32, 2)}}); args[1] == two {
			return b.Binary(ir.OpFMul, args[0], args[0])
		}
	case "strlen":
		if text, known := constantString(f, args[0]); known {
			return f.Const(ir.I64, uint64(len(text)))
		}
	case "strcpy":
		if text, known := constantString(f, args[1]); known {
			args[2] = f.Const(ir.I64, uint64(len(text)+1))
			b.Emit(ir.Inst{Op: ir.OpMemcpy, Args: args})
			return args[0]
		}
	case "strcmp":
		x, xKnown := constantString(f, args[0])
		if y, yKnown := constantString(f, args[1]); xKnown && yKnown {
			return f.ConstInt(ir.I32, int64(bytes.Compare(x, y)))
		}
	case "memcmp", "bcmp":
		return expandMemcmp(b, args)
	}
	return 0
}

// isNeverNegative reports whether the sign of a number is clear by construction, unless it is a NaN.
func isNeverNegative(f *ir.Func, v ir.Value, depth int) bool {
	v = f.Resolve(v)
	operand := func(i int) bool { return depth > 0 && isNeverNegative(f, f.Args(v)[i], depth-1) }
	product := func() bool { return f.Resolve(f.Args(v)[0]) == f.Resolve(f.Args(v)[1]) || operand(0) && operand(1) }
	switch in := f.Inst(v); in.Op {
	case ir.OpConst:
		return in.Int() >= 0
	case ir.OpFAbs, ir.OpUIToFP:
		return true
	case ir.OpFPExt, ir.OpFPTrunc, ir.OpSqrt:
		return operand(0)
	case ir.OpFAdd:
		return operand(0) && operand(1)
	case ir.OpFMul, ir.OpFDiv:
		return product()
	case ir.OpIntrinsic:
		return intrinsic.ID(in.Aux) == intrinsic.FMulAdd && product() && operand(2)
	}
	return false
}

// expandMemcmp compares up to 16 bytes as one big-endian word, or as two that overlap.
func expandMemcmp(b *ir.Builder, args [3]ir.Value) ir.Value {
	size, _ := b.IntValue(args[2])
	if size < 1 || size > 16 {
		return 0
	}
	word := min(int64(1)<<(bits.Len64(uint64(size))-1), 8)
	load := func(pointer ir.Value, offset int64) ir.Value {
		x := b.Load(ir.Int(8*int(word)), b.Offset(pointer, offset), 1)
		if word == 1 {
			return x
		}
		return b.Unary(ir.OpBswap, x)
	}
	x, y := load(args[0], 0), load(args[1], 0)
	if size > word {
		differ := b.Compare(ir.NE, x, y)
		x, y = b.Select(differ, x, load(args[0], size-word)), b.Select(differ, y, load(args[1], size-word))
	}
	if size > 1 {
		x, y = b.Compare(ir.UGT, x, y), b.Compare(ir.ULT, x, y)
	}
	return b.Binary(ir.OpSub, b.Cast(ir.OpZExt, ir.I32, x), b.Cast(ir.OpZExt, ir.I32, y))
}

// WritesOnlyErrno reports whether a call names a mathematical routine, whose one effect is on errno.
func WritesOnlyErrno(f *ir.Func, call ir.Value) bool {
	if f.CallEffects(call)&ir.NoReads != ir.NoReads {
		return false
	}
	name, _ := libraryCall(f, call)
	return name != ""
}
