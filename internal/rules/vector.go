package rules

import "mlirc/internal/ir"

// expandVector sees through vectors that are built or rearranged lane by lane.
func expandVector(b *ir.Builder, in ir.Inst) ir.Value {
	f := b.Func
	if in.Op == ir.OpExtractElement {
		shuffle := *f.Inst(in.Args[0])
		lane, known := f.IntValue(in.Args[1])
		if shuffle.Op != ir.OpShuffle || !known || lane < 0 || lane >= int64(shuffle.Type.Lanes()) {
			return 0
		}
		source, from := shuffledLane(f, &shuffle, int(lane))
		if source == 0 {
			return f.Poison(in.Type)
		}
		in.Args = [3]ir.Value{source, f.Const(ir.I64, uint64(from))}
		return b.Emit(in)
	}
	if in.Type.Lanes() > maxInserts {
		return 0
	}
	// A vector with one value in all the lanes that have any is a splat.
	element, defined := ir.Value(0), 0
	for lane := range in.Type.Lanes() {
		switch v := laneOf(f, &in, lane); {
		case f.Op(v) == ir.OpPoison:
		case v == 0 || element != 0 && v != element:
			return 0
		default:
			element, defined = v, defined+1
		}
	}
	// An insertion that leaves lanes empty is the start of some other vector.
	if defined < 2 || in.Op == ir.OpInsertElement && defined < in.Type.Lanes() {
		return 0
	}
	return b.Cast(ir.OpSplat, in.Type, element)
}

// shuffledLane returns the vector and the lane that a lane of a shuffle comes from, or zero for poison.
func shuffledLane(f *ir.Func, shuffle *ir.Inst, lane int) (ir.Value, int) {
	mask, lanes := f.Resolve(shuffle.Args[2]), f.Type(shuffle.Args[0]).Lanes()
	if from := int(f.Lane(mask, lane)); from < 2*lanes {
		return f.Resolve(shuffle.Args[from/lanes]), from % lanes
	}
	return 0, 0
}

// laneOf returns the scalar that an insertion or a shuffle has in a lane, or zero if it is not at hand.
func laneOf(f *ir.Func, in *ir.Inst, lane int) ir.Value {
	t, vector := in.Type.Elem(), in.Args[0]
	if in.Op == ir.OpShuffle {
		if vector, lane = shuffledLane(f, in, lane); vector == 0 {
			return f.Poison(t)
		}
	} else if written, known := f.IntValue(in.Args[2]); !known || written < 0 {
		return 0
	} else if written == int64(lane) {
		return in.Args[1]
	}
	if f.Op(vector).IsConstant() {
		return 0
	}
	return foldElement(f, ir.Inst{Op: ir.OpExtractElement, Type: t, Args: [3]ir.Value{vector, f.Const(ir.I64, uint64(lane))}})
}
