package legalise

// An insertion into an aggregate or a long vector does not copy it. It makes a composite whose Args
// are a base and the root of a persistent tree in the pool, whose leaves are the parts that differ
// from the base. So a chain of insertions costs the logarithm of the length for each.

import (
	"math/bits"

	"mlirc/internal/ir"
)

const (
	fanoutBits = 3
	fanout     = 1 << fanoutBits
)

// topShift returns how far to shift an index for its digit at the root of t's tree.
func (l *Legaliser) topShift(t ir.Type) int {
	length := int64(t.Lanes())
	if t.IsAggregate() {
		length = l.Module.Aggregate(t).Len
	}
	return max(bits.Len64(uint64(length-1))-1, 0) / fanoutBits * fanoutBits
}

func (l *Legaliser) baseAndRoot(x value) (base, root value) {
	if in := l.Inst(x); in.Op == ir.OpInvalid && (in.Args[1] != 0 || in.Type.IsAggregate()) {
		return l.Resolve(in.Args[0]), in.Args[1]
	}
	return x, 0
}

// change returns x's base, and its part i if that differs from the base's.
func (l *Legaliser) change(x value, i int64) (base, part value) {
	base, node := l.baseAndRoot(x)
	if node == 0 {
		return base, 0
	}
	for shift := l.topShift(l.Type(x)); shift >= 0 && node != 0; shift -= fanoutBits {
		node = l.pool[node+value(i>>shift%fanout)]
	}
	return base, l.Resolve(node)
}

// withChange returns x with another part i.
func (l *Legaliser) withChange(x value, i int64, part value) value {
	if l.isLegalType(l.Type(x)) {
		return part
	}
	base, node := l.baseAndRoot(x)
	root := value(len(l.pool))
	for shift := l.topShift(l.Type(x)); shift >= 0; shift -= fanoutBits {
		children, digit := l.fresh(fanout), i>>shift%fanout
		if node != 0 {
			copy(children, l.pool[node:])
		}
		node, children[digit] = children[digit], value(len(l.pool))
		if shift == 0 {
			children[digit] = part
		}
	}
	return l.newComposite(l.Type(x), base, root)
}
