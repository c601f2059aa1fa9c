// Package legalise turns any verified function into one that the instruction selector accepts. It is
// the one place where aggregates, odd and wide integers, unusual floats and vectors, and intrinsics
// with no instruction become machine-sized work. It imports only internal packages that describe the
// IR and the machine.
//
// One scan finds whether there is anything to do. If there is, the blocks are walked in reverse
// postorder, so that an operand is legalised before its users. An illegal instruction is replaced by
// simpler ones, which may be illegal themselves, and the walk goes on from the first of those. Each
// rewrite therefore takes only one step. A value of an illegal type ends as a composite: see parts.go.
package legalise

import (
	"mlirc/internal/cpu"
	"mlirc/internal/diag"
	"mlirc/internal/flow"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

type (
	builder = ir.Builder
	value   = ir.Value
)

const baseBudget, budgetPerValue = 1 << 20, 1 << 10

// A Legaliser holds one worker's storage. The zero value is ready.
type Legaliser struct {
	builder
	features     cpu.Features
	registerBits int // of the widest vector

	graph         flow.Graph
	todo          []ir.Block // blocks that a rewrite made, the next one last
	visited       value      // the last instruction before the builder's position that is known to be legal
	firstNew      value
	budget        int // of values, so that a few operations on huge types cannot exhaust memory
	pool          []value
	hasComposites bool
	oldParams     []ir.List // by block, once its parameters are split

	signature     *ir.Signature
	resultPointer value // where the function's result goes, if it does not fit in registers
	returnsZero   bool
}

// Signature returns the pieces that the last function takes and returns.
func (l *Legaliser) Signature() *ir.Signature { return l.signature }

// Run legalises f in place. It calls diag.Refuse for what it cannot compile.
func (l *Legaliser) Run(f *ir.Func) {
	info := f.Info()
	l.builder = ir.Builder{Func: f, At: info.Loc}
	l.features, l.registerBits, l.signature = info.Features, 128, f.Signature()
	if l.features.Has(cpu.AVX) {
		l.registerBits = 256
	}
	result := l.signature.Result.Type
	l.returnsZero = result == ir.Void && (info.Name == "main" || info.Name == "app_main") && !info.Linkage.IsLocal()
	if !l.returnsZero && l.isLegalType(result) && l.allLegal() {
		return
	}
	l.firstNew, l.pool, l.resultPointer, l.hasComposites = value(len(f.Insts)), append(l.pool[:0], 0), 0, false
	l.oldParams, l.budget = l.oldParams[:0], baseBudget+budgetPerValue*len(f.Insts)+len(f.Blobs)
	l.graph.Compute(f)
	l.dropUnreachable()
	l.narrowProducts()
	l.receiveParams()
	for _, b := range l.graph.Order {
		for l.todo = append(l.todo[:0], b); len(l.todo) > 0; {
			b, l.todo = l.todo[len(l.todo)-1], l.todo[:len(l.todo)-1]
			l.walk(b, f.First(b), 0)
		}
	}
	for i := range f.Vars {
		f.Vars[i].Value = f.Resolve(f.Vars[i].Value)
	}
	if l.hasComposites {
		l.dropUnusedPieces()
	}
}

// dropUnreachable removes the blocks that the walk does not visit. One whose address is taken is emptied.
func (l *Legaliser) dropUnreachable() {
	for b := ir.Entry; int(b) < len(l.Blocks); b++ {
		if info := l.Blocks[b]; !info.Removed && !l.graph.Reachable(b) {
			l.RemoveBlock(b)
			if info.Label != 0 {
				l.Blocks[b] = ir.BlockInfo{Label: info.Label}
				l.Append(b, ir.Inst{Op: ir.OpUnreachable}, 0)
			}
		}
	}
}

// walk legalises the instructions of b from v up to stop.
func (l *Legaliser) walk(b ir.Block, v, stop value) {
	for v != stop {
		place := &l.Places[v]
		place.Block = b // see splitHere
		prev, next := place.Prev, place.Next
		if l.isUntouched(v) {
			v = next
			continue
		}
		legal := l.resolveOperands(v)
		if l.Op(v) == ir.OpAlloca && b != ir.Entry {
			l.MoveBefore(v, l.First(ir.Entry))
		} else if same := l.fold(v); same != 0 {
			l.Replace(v, same)
		} else if !legal || !l.isLegal(v) {
			l.Block, l.Before, l.At, l.visited = b, v, l.Loc(v), prev
			if result := l.rewrite(v); result == 0 {
				l.Remove(v)
			} else if result != v {
				l.Replace(v, result)
			}
			next = l.afterVisited(b)
		}
		v = next
	}
}

func (l *Legaliser) afterVisited(b ir.Block) value {
	if l.visited == 0 {
		return l.First(b)
	}
	return l.Next(l.visited)
}

// now legalises what the current rewrite has added so far, so that it can take x apart. None of that
// may need a loop.
func (l *Legaliser) now(x value) value {
	saved := l.builder
	l.walk(saved.Block, l.afterVisited(saved.Block), saved.Before)
	l.builder, l.visited = saved, l.Prev(saved.Before)
	return l.Resolve(x)
}

// resolveOperands brings v's operands and edge arguments up to date, and reports whether they all
// have legal types.
func (l *Legaliser) resolveOperands(v value) bool {
	legal, op := true, l.Op(v)
	for i, arg := range l.ResolveArgs(v) {
		legal = legal && (l.isLegalType(l.Type(arg)) || op == ir.OpShuffle && i == 2 || l.Op(arg).HasList() || l.Op(arg) == ir.OpLandingPad)
	}
	if op.IsTerminator() {
		for _, edge := range l.Succs(l.BlockOf(v)) {
			legal = l.resolveList(edge.Args) && legal
		}
	}
	return legal
}

func (l *Legaliser) resolveList(list ir.List) bool {
	legal, values := true, l.List(list)
	for i, v := range values {
		values[i] = l.Resolve(v)
		legal = legal && l.isLegalType(l.Type(values[i]))
	}
	return legal
}

// rewrite adds simpler instructions before v and returns the value that stands for it: zero if it has
// none, or v itself if it was changed in place.
func (l *Legaliser) rewrite(v value) value {
	if len(l.Insts)+len(l.pool)/8 > l.budget {
		l.refuse("types so large that the function needs more than %d machine-sized operations", l.budget)
	}
	in := l.Insts[v]
	if in.Op.IsTerminator() && l.splitEdges() {
		return v
	}
	switch in.Op {
	case ir.OpCall, ir.OpInvoke:
		if in.Op == ir.OpCall && l.isLibrarySqrt(v) {
			return l.inlineSqrt(in)
		}
		return l.call(in)
	case ir.OpReturn:
		return l.returnPieces(v)
	case ir.OpResume:
		l.CallLibrary("_Unwind_Resume", ir.Void, l.Extract(in.Args[0], 0))
		l.Inst(l.Prev(v)).Flags = ir.CallNoInline | ir.NoTail
		l.Insts[v] = ir.Inst{Op: ir.OpUnreachable}
		return v
	case ir.OpSwitch:
		return l.switchOnWord(v)
	case ir.OpAsm, ir.OpLandingPad:
		return l.keepStruct(v, in)
	case ir.OpIntrinsic:
		return l.intrinsic(v, in)
	case ir.OpLoad:
		return l.load(in)
	case ir.OpStore:
		l.store(in)
		return 0
	case ir.OpAtomicRMW:
		return l.atomicUpdate(in)
	case ir.OpCmpXchg:
		return l.compareExchange(in)
	case ir.OpExtractValue:
		return l.member(in.Args[0], int64(in.Aux))
	case ir.OpInsertValue:
		return l.withChange(in.Args[0], int64(in.Aux), in.Args[1])
	case ir.OpExtractElement:
		return l.extractElement(in.Args[0], in.Args[1])
	case ir.OpInsertElement:
		return l.insertElement(in.Args[0], in.Args[1], in.Args[2])
	case ir.OpShuffle:
		return l.shuffle(in)
	case ir.OpSplat:
		return l.splat(in.Type, in.Args[0])
	case ir.OpBitcast:
		return l.bitcast(in.Type, in.Args[0])
	}
	return l.compute(in)
}

// compute rewrites an operation that works lane by lane.
func (l *Legaliser) compute(in ir.Inst) value {
	t, from := in.Type, l.Type(in.Args[0])
	switch moves := in.Op == ir.OpSelect || in.Op == ir.OpFreeze; {
	case !in.Op.IsPure():
		l.refuse("%v on %v", in.Op, from)
	case moves && (in.Op == ir.OpFreeze || from == ir.I1) && !l.isLegalType(t):
		return l.moveParts(in)
	case !moves && (isHalf(t) || isHalf(from)):
		return l.halfOperation(in)
	case t.IsVector():
		return l.vectorOperation(in)
	case t.HasFloats() || from.HasFloats():
		return l.floatOperation(in)
	case in.Op.IsCast():
		return l.integerCast(in.Op, t, in.Args[0])
	}
	return l.integerOperation(in)
}

func (l *Legaliser) refuse(format string, args ...any) {
	diag.Refuse(l.At, "unsupported: "+format, args...)
}

// dropUnusedPieces removes the pieces of split values that nothing reads.
func (l *Legaliser) dropUnusedPieces() {
	uses := storage.Zeroed(l.pool, len(l.Insts))
	l.pool = uses
	for b := ir.Entry; int(b) < len(l.Blocks); b++ {
		for v := l.First(b); v != 0; v = l.Next(v) {
			for _, arg := range l.Args(v) {
				uses[arg]++
			}
		}
		for _, edge := range l.Succs(b) {
			for _, arg := range l.List(edge.Args) {
				uses[arg]++
			}
		}
	}
	var dead []value
	for v := l.firstNew; int(v) < len(uses); v++ {
		for dead = append(dead, v); len(dead) > 0; {
			piece := dead[len(dead)-1]
			dead = dead[:len(dead)-1]
			in := l.Inst(piece)
			if uses[piece] == 0 && piece >= l.firstNew && (in.Op.IsPure() || in.Op == ir.OpLoad && in.Flags.IsPlainAccess()) {
				for _, arg := range l.Args(piece) {
					uses[arg]--
					dead = append(dead, arg)
				}
				l.Remove(piece)
			}
		}
	}
}

func (l *Legaliser) emit(op ir.Op, t ir.Type, args ...value) value {
	in := ir.Inst{Op: op, Type: t}
	copy(in.Args[:], args)
	return l.Emit(in)
}

// like repeats an operation with another type and other operands.
func (l *Legaliser) like(in ir.Inst, t ir.Type, args ...value) value {
	in.Type, in.Flags = t, in.Flags&ir.FastMath
	if in.Op.HasList() {
		return l.Emit(l.WithList(in, args...))
	}
	copy(in.Args[:], args)
	return l.Emit(in)
}

// operands returns a copy of in's operands.
func (l *Legaliser) operands(in ir.Inst) []value {
	if in.Op.HasList() {
		return l.copyOf(l.List(ir.List{Start: uint32(in.Args[0]), Len: uint32(in.Args[1])}))
	}
	return l.copyOf(in.Args[:in.Op.Arity()])
}

func (l *Legaliser) compareInt(pred ir.Pred, x value, n int64) value {
	return l.Compare(pred, x, l.ConstInt(l.Type(x), n))
}

func (l *Legaliser) signBit(t ir.Type) value {
	return intrinsic.BigConst(l.Func, t, intrinsic.Bit(t.Bits()-1))
}

func (l *Legaliser) lowBits(t ir.Type, n int) value {
	if n <= 64 {
		return l.Const(t, ^uint64(0)>>(64-n))
	}
	return intrinsic.BigConst(l.Func, t, intrinsic.Ones(n))
}

func (l *Legaliser) power(t ir.Type, n int) value {
	return intrinsic.BigConst(l.Func, t, intrinsic.FormatOf(t).Power(n))
}
