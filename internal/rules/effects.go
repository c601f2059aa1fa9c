package rules

import (
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// IsSpeculatable reports whether v may run anywhere that its operands exist: it has no effect, cannot
// fault, and gives the same result each time.
func IsSpeculatable(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); {
	case in.Op.IsDivision():
		divisor := f.Inst(f.Resolve(in.Args[1]))
		return divisor.Op == ir.OpConst && divisor.Bits() != 0 && (divisor.Int() != -1 || in.Op == ir.OpUDiv || in.Op == ir.OpURem)
	case in.Op == ir.OpIntrinsic:
		return intrinsic.Of(in).IsPure()
	default:
		return in.Op.IsPure() && in.Op != ir.OpFreeze
	}
}

// IsRepeatable reports whether running v again on the same operands may reuse the first result.
func IsRepeatable(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); in.Op {
	case ir.OpIntrinsic:
		return intrinsic.Of(in).IsPure()
	case ir.OpCall:
		return f.CallEffects(v)&ir.NoReads == ir.NoReads && OnlyReads(f, v)
	default:
		return in.Op.IsPure() || in.Op == ir.OpTypeID
	}
}

// OnlyReads reports whether a call's result depends only on its operands and on memory, which it leaves alone.
func OnlyReads(f *ir.Func, call ir.Value) bool {
	in := f.Inst(call)
	return in.Op == ir.OpCall && f.CallEffects(call)&ir.NoWrites == ir.NoWrites && in.Type != ir.Void && in.Flags&ir.MustTail == 0 &&
		!f.CallMayReturnTwice(call) && f.Module.Signature(ir.Sig(in.Aux)).Result.Attrs&ir.NoAlias == 0
}

// IsRemovable reports whether the instruction v may be deleted if nothing uses its result.
func IsRemovable(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); in.Op {
	case ir.OpAlloca, ir.OpDynamicAlloca, ir.OpStackSave, ir.OpTypeID:
		return true
	case ir.OpLoad:
		return in.Flags.IsPlainAccess()
	case ir.OpIntrinsic:
		return intrinsic.Of(in).IsRemovable()
	case ir.OpCall:
		return f.CallEffects(v)&ir.NoWrites == ir.NoWrites && f.CallReturns(v) && !f.CallMayReturnTwice(v)
	default:
		return in.Op.IsPure()
	}
}

// MayStop reports whether the program may end, unwind or wait for ever in the instruction v, or let
// the outside world see how far it has come.
func MayStop(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); in.Op {
	case ir.OpLoad, ir.OpStore, ir.OpMemcpy, ir.OpMemmove, ir.OpMemset:
		return !in.Flags.IsPlainAccess()
	case ir.OpCall, ir.OpInvoke:
		return !f.CallReturns(v)
	case ir.OpIntrinsic:
		return intrinsic.Of(in).Is(intrinsic.SideEffects|intrinsic.NoReturn) && intrinsic.ID(in.Aux) != intrinsic.Prefetch
	case ir.OpAsm, ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpFence:
		return true
	}
	return false
}

// OtherEffects returns the accesses that v does not make, leaving aside those that a load, a store,
// a bulk operation or a lifetime marker makes to its own operands. An atomic operation may let
// other threads' accesses take effect.
func OtherEffects(f *ir.Func, v ir.Value) ir.Effects {
	switch in := f.Inst(v); in.Op {
	case ir.OpLoad, ir.OpStore:
		if in.Flags.Ordering() != ir.NotAtomic {
			return 0
		}
	case ir.OpCall, ir.OpInvoke:
		return f.CallEffects(v)
	case ir.OpIntrinsic:
		return intrinsic.Of(in).Effects()
	case ir.OpStackRestore, ir.OpAtomicRMW, ir.OpCmpXchg, ir.OpFence, ir.OpVAStart, ir.OpAsm:
		return 0
	}
	return ir.NoReads | ir.NoWrites
}

// SetGiven sets b to what is known of v without looking at its operands.
func (b *Bounds) SetGiven(f *ir.Func, v ir.Value) {
	in := f.Inst(v)
	mask := in.Type.Mask()
	if in.Op == ir.OpConst {
		x, signed := in.Bits(), in.Int()
		b.Zeros, b.Ones, b.Low, b.High, b.SignedLow, b.SignedHigh = ^x&mask, x, x, x, signed, signed
		return
	}
	b.Zeros, b.Ones, b.Low, b.High, b.SignedLow, b.SignedHigh = 0, 0, 0, mask, ^int64(mask>>1), int64(mask>>1)
	switch in.Op {
	case ir.OpAlloca:
		b.Low = 1
	case ir.OpCall, ir.OpInvoke:
		b.Low = bit(in.Type == ir.Ptr && f.Module.Signature(ir.Sig(in.Aux)).Result.Attrs&ir.NonNull != 0)
	case ir.OpSymbol:
		b.Low = bit(f.Module.Symbol(ir.Symbol(in.Aux)).Linkage != ir.ExternWeak)
	case ir.OpParam:
		b.Low = bit(f.BlockOf(v) == ir.Entry && in.Type == ir.Ptr && f.Signature().Params[in.Aux].Attrs&ir.NonNull != 0)
	}
}
