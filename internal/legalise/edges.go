package legalise

// A block's parameters are split when the walk meets the first edge to it, which is before it meets
// the block. A mask takes the width that this first edge gives it.

import (
	"slices"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// splitEdges passes only legal values along the current block's edges, and reports whether that changed any.
func (l *Legaliser) splitEdges() bool {
	changed := false
	for i := range l.Succs(l.Block) {
		edge := l.Succs(l.Block)[i]
		if l.resolveList(edge.Args) {
			continue
		}
		args := l.copyOf(l.List(edge.Args))
		var pieces []value
		for j, param := range l.splitParams(edge.To, args) {
			width := 0
			if l.classify(l.Type(param)) == mask {
				width = l.maskWidth(l.Resolve(param))
			}
			pieces = l.flatten(pieces, args[j], width)
		}
		l.Succs(l.Block)[i].Args, changed = l.NewList(pieces...), true
	}
	return changed
}

// splitParams gives b legal parameters, once, and returns its old ones.
func (l *Legaliser) splitParams(b ir.Block, firstArgs []value) []value {
	if missing := len(l.Blocks) - len(l.oldParams); missing > 0 {
		l.oldParams = append(l.oldParams, make([]ir.List, missing)...)
	}
	if l.oldParams[b].Len != 0 {
		return l.List(l.oldParams[b])
	}
	old, saved := slices.Clone(l.Params(b)), l.builder
	l.oldParams[b], l.Blocks[b].Params = l.Blocks[b].Params, ir.List{}
	l.Block, l.Before = b, l.First(b)
	if l.Op(l.Before) == ir.OpLandingPad {
		l.Before = l.Next(l.Before)
	}
	for i, param := range old {
		switch t := l.Type(param); {
		case l.isLegalType(t):
			l.keepParam(b, param)
		case l.classify(t) == mask:
			l.Replace(param, l.compose(t, l.newParams(t.WithElem(ir.Int(l.maskWidth(firstArgs[i]))))))
		default:
			l.Replace(param, l.newParams(t))
		}
	}
	l.builder = saved
	return old
}

func (l *Legaliser) keepParam(b ir.Block, param value) {
	l.Insts[param].Aux = l.Blocks[b].Params.Len
	l.Blocks[b].Params = l.Extend(l.Blocks[b].Params, param)
}

// newParams adds the parameters that carry a value of type t into the current block. A large
// aggregate comes by address, and is copied before the edge that wrote it can run again.
func (l *Legaliser) newParams(t ir.Type) value {
	switch {
	case l.isLegalType(t):
		return l.AddParam(l.Block, t)
	case !t.IsAggregate():
		return l.composeEach(t, func(_ int, part ir.Type) value { return l.newParams(part) })
	case l.isLarge(t):
		return l.snapshot(t, l.AddParam(l.Block, ir.Ptr), 0)
	}
	return l.composeMembers(t, func(_ int64, member ir.Type, _ int64) value { return l.newParams(member) })
}

// flatten appends the arguments that match newParams. A mask's width is the default if it is zero.
func (l *Legaliser) flatten(pieces []value, x value, maskWidth int) []value {
	switch t := l.Type(x); {
	case l.isLegalType(t):
		return append(pieces, x)
	case l.classify(t) == mask:
		if maskWidth == 0 {
			maskWidth = l.maskWidth(l.Undef(t))
		}
		return l.flatten(pieces, l.now(l.maskAs(x, maskWidth)), 0)
	case !t.IsAggregate():
		for _, part := range l.parts(x) {
			pieces = l.flatten(pieces, part, 0)
		}
	case l.isLarge(t):
		return append(pieces, l.spill(x))
	default:
		for i := range l.memberCount(t) {
			pieces = l.flatten(pieces, l.now(l.member(x, i)), 0)
		}
	}
	return pieces
}

// switchOnWord makes a switch test a legal integer. For a wide one, that is the number of the case that matches.
func (l *Legaliser) switchOnWord(v value) value {
	x := l.Insts[v].Args[0]
	t, selector := l.Type(x), l.Const(ir.I64, 0)
	if t.Bits() < 64 {
		selector = l.Cast(ir.OpZExt, ir.I64, x)
	}
	for i := 1; i < len(l.Succs(l.Block)); i++ {
		old := l.Succs(l.Block)[i].Case
		number := l.Const(ir.I64, l.Inst(old).Bits())
		if t.Bits() > 64 {
			number = l.Const(ir.I64, uint64(i))
			selector = l.Select(l.Compare(ir.EQ, x, old), number, selector)
		}
		l.Succs(l.Block)[i].Case = number
	}
	l.Insts[v].Args[0] = selector
	return v
}

func (l *Legaliser) lane(x value, lane int) value { return intrinsic.Lane(&l.builder, x, lane) }
