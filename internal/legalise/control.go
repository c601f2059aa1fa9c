package legalise

// Rewrites that add blocks.

import "mlirc/internal/ir"

// splitHere moves the rest of the current block to a new one, which it returns, and leaves the builder
// at the end of the old one. It takes constant time: the walk corrects each instruction's Block when
// it gets there.
func (l *Legaliser) splitHere() ir.Block {
	tail := l.NewBlock()
	rest, last, info := l.Before, l.Prev(l.Before), &l.Blocks[l.Block]
	l.Blocks[tail] = ir.BlockInfo{First: rest, Last: info.Last, FirstEdge: info.FirstEdge, EdgeCount: info.EdgeCount}
	l.Places[rest].Prev, l.Places[rest].Block, info.Last, info.EdgeCount = 0, tail, last, 0
	if last == 0 {
		info.First = 0
	} else {
		l.Places[last].Next = 0
	}
	l.Before, l.todo = 0, append(l.todo, tail)
	return tail
}

// enter moves the builder to a new block, which the walk will visit before the tail of the last split.
func (l *Legaliser) enter(b ir.Block) { l.Block, l.todo = b, append(l.todo, b) }

// loop adds a loop that runs at least once, and leaves the builder after it. The body takes the
// loop's variables, changes them in place and returns whether to go round again.
func (l *Legaliser) loop(body func(state []value) value, state ...value) {
	tail, round := l.splitHere(), l.NewBlock()
	l.Jump(round, state...)
	l.enter(round)
	for i, initial := range state {
		state[i] = l.AddParam(round, l.Type(initial))
	}
	l.Branch(body(state), l.EdgeTo(round, state...), l.EdgeTo(tail))
	l.Block, l.Before = tail, l.First(tail)
}

// isLibrarySqrt reports whether a call with a floating-point result is of the C library's square root.
func (l *Legaliser) isLibrarySqrt(v value) bool {
	in, callee := l.Inst(v), l.Module.Symbol(l.Callee(v))
	return (callee.Name == "sqrt" && in.Type == ir.F64 || callee.Name == "sqrtf" && in.Type == ir.F32) &&
		len(l.Args(v)) == 2 && l.Type(l.Args(v)[1]) == in.Type && in.Flags&(ir.CallNoBuiltin|ir.MustTail) == 0 &&
		!callee.Is(ir.Defined|ir.NoBuiltin) && !l.Info().Is(ir.NoBuiltinCalls|ir.OptimiseNone)
}

// inlineSqrt calls the library only for a negative number, for which it sets errno.
func (l *Legaliser) inlineSqrt(in ir.Inst) value {
	const likely, unlikely = 2000, 1
	x := l.operands(in)[1]
	root, tail, slow := l.Unary(ir.OpSqrt, x), l.splitHere(), l.NewBlock()
	fast := l.EdgeTo(tail, root)
	fast.Weight = likely
	l.Branch(l.Compare(ir.FOLT, x, l.Const(in.Type, 0)), ir.Edge{To: slow, Weight: unlikely}, fast)
	l.enter(slow)
	in.Flags = in.Flags&^ir.TailHint | ir.CallNoBuiltin
	l.Jump(tail, l.Emit(in))
	return l.AddParam(tail, in.Type)
}
