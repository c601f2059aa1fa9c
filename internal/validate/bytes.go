package validate

import (
	"cmp"

	"mlirc/internal/ir"
	"mlirc/internal/rules"
)

// A byteSource says where one byte of an integer comes from: a value, or, if loaded is set, the
// memory at that value as it is now. The zero byteSource is a byte of zeros.
type byteSource struct {
	value  ir.Value
	offset int64
	loaded bool
}

// sameBytes replaces v by a value that takes each byte from the same place. That only swaps and
// resizes one source, so it is poison only if v is.
func (r *replay) sameBytes(v, w ir.Value) {
	f, source := &r.f, w
	for in := f.Inst(w); in.Flags == 0 && (in.Op == ir.OpZExt || in.Op == ir.OpTrunc || in.Op == ir.OpBswap); in = f.Inst(source) {
		source = f.Resolve(in.Args[0])
	}
	r.need(r.available(w, v), "the replacement is defined here")
	r.need(r.trace(v, source, v, rules.MaxByteDepth) == r.trace(w, source, v, rules.MaxByteDepth), "both values have the same bytes")
	r.replace(v, w)
}

// trace returns the sources of the bytes of v, as seen from the instruction user. It does not look into stop.
func (r *replay) trace(v, stop, user ir.Value, depth int) (bytes [8]byteSource) {
	f := &r.f
	in := *f.Inst(v)
	r.need(in.Type.IsInt() && in.Type.Bits()%8 == 0 && in.Type.IsWord(), "the value is an integer of whole bytes")
	operand := func(i int) [8]byteSource { return r.trace(f.Resolve(in.Args[i]), stop, user, depth-1) }
	own, size := byteSource{value: v}, in.Type.Bits()/8
	switch kind, constant := rules.MovesBytes(f, v); {
	case in.Op == ir.OpLoad && in.Flags.IsPlainAccess() && r.unchanged(v, user):
		own.value, own.offset = rules.SplitOffset(f, in.Args[0])
		own.loaded = true
	case depth == 0 || v == stop:
	case kind == rules.PicksBytes:
		from := operand(0)
		for i := range size {
			if k := rules.SourceByte(&in, constant, i); k >= 0 {
				bytes[i] = from[k]
			}
		}
		return bytes
	case kind == rules.JoinsBytes:
		joined, apart := operand(0), true
		for i, other := range operand(1) {
			apart = apart && (joined[i].value == 0 || other.value == 0)
			joined[i] = cmp.Or(joined[i], other)
		}
		if apart {
			return joined
		}
	}
	for i := range size {
		bytes[i] = own
		own.offset++
	}
	return bytes
}

// unchanged reports whether the load v is shortly before user in its block, with nothing written between.
func (r *replay) unchanged(v, user ir.Value) bool {
	f := &r.f
	for range rules.MaxByteDistance {
		if v = f.Next(v); v == user {
			return true
		} else if v == 0 || !f.Op(v).IsPure() && (f.Op(v) != ir.OpLoad || !f.Inst(v).Flags.IsPlainAccess()) {
			break
		}
	}
	return false
}
