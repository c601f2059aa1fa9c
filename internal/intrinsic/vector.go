package intrinsic

import "mlirc/internal/ir"

// Lane returns one lane of a vector. A scalar is each of its own lanes.
func Lane(b *ir.Builder, x ir.Value, lane int) ir.Value {
	if !b.Type(x).IsVector() {
		return x
	}
	return b.Emit(ir.Inst{Op: ir.OpExtractElement, Type: b.Type(x).Elem(), Args: [3]ir.Value{x, b.Const(ir.I64, uint64(lane))}})
}

// ByLane builds a scalar or vector of type t from its lanes.
func ByLane(b *ir.Builder, t ir.Type, element func(lane int) ir.Value) ir.Value {
	if !t.IsVector() {
		return element(0)
	}
	result := b.Undef(t)
	for lane := range t.Lanes() {
		result = b.Emit(ir.Inst{Op: ir.OpInsertElement, Type: t, Args: [3]ir.Value{result, element(lane), b.Const(ir.I64, uint64(lane))}})
	}
	return result
}

// Shuffle builds a vector whose lanes come from x and y together, or are poison where source is -1.
func Shuffle(b *ir.Builder, x, y ir.Value, lanes int, source func(lane int) int) ir.Value {
	var buffer [32]uint64
	mask := buffer[:0]
	for lane := range lanes {
		mask = append(mask, uint64(uint32(source(lane))))
	}
	return b.Emit(ir.Inst{Op: ir.OpShuffle, Type: ir.Vector(lanes, b.Type(x).Elem()),
		Args: [3]ir.Value{x, y, b.ConstLanes(ir.Vector(lanes, ir.I32), mask)}})
}

func (s *site) lane(x ir.Value, lane int) ir.Value { return Lane(&s.Builder, x, lane) }

func (s *site) byLane(t ir.Type, element func(int) ir.Value) ir.Value {
	return ByLane(&s.Builder, t, element)
}

func (s *site) permute(x ir.Value, lanes int, source func(int) int) ir.Value {
	return Shuffle(&s.Builder, x, s.Poison(s.Type(x)), lanes, source)
}

func (s *site) splat(lanes int, x ir.Value) ir.Value {
	return s.Cast(ir.OpSplat, ir.Vector(lanes, s.Type(x)), x)
}

// Steps returns the vector 0, 1, 2 and so on.
func Steps(b *ir.Builder, t ir.Type) ir.Value {
	lanes := make([]uint64, t.Lanes())
	for i := range lanes {
		lanes[i] = uint64(i)
	}
	return b.Resize(ir.OpZExt, t, b.ConstLanes(t.WithElem(ir.Int(min(t.Bits(), 64))), lanes))
}

func (s *site) steps(t ir.Type) ir.Value { return Steps(&s.Builder, t) }

func stepVector(s *site) ir.Value { return s.steps(s.result) }

func activeLaneMask(s *site) ir.Value {
	t, lanes := s.Type(s.args[0]), s.result.Lanes()
	if t.Bits() < 16 {
		t = ir.I16
	}
	remaining := s.call(USubSat, t, s.Resize(ir.OpZExt, t, s.args[1]), s.Resize(ir.OpZExt, t, s.args[0]))
	return s.Resize(ir.OpSExt, s.result, s.Compare(ir.ULT, s.steps(ir.Vector(lanes, t)), s.splat(lanes, remaining)))
}

func reverseVector(s *site) ir.Value {
	return s.permute(s.args[0], s.result.Lanes(), func(lane int) int { return s.result.Lanes() - 1 - lane })
}

func extractVector(s *site) ir.Value {
	return s.permute(s.args[0], s.result.Lanes(), func(lane int) int { return s.number(1) + lane })
}

func (s *site) insertAt(whole, part ir.Value, start int) ir.Value {
	lanes, length := s.Type(whole).Lanes(), s.Type(part).Lanes()
	part = s.permute(part, lanes, func(lane int) int { return min(lane, length-1) })
	return Shuffle(&s.Builder, whole, part, lanes, func(lane int) int {
		if lane >= start && lane < start+length {
			return lanes + lane - start
		}
		return lane
	})
}

func insertVector(s *site) ir.Value { return s.insertAt(s.args[0], s.args[1], s.number(2)) }

func interleaveVectors(s *site) ir.Value {
	lanes := s.result.Lanes()
	return Shuffle(&s.Builder, s.args[0], s.args[1], lanes, func(lane int) int { return lane/2 + lane%2*lanes/2 })
}

func deinterleaveVector(s *site) ir.Value {
	lanes := s.Type(s.args[0]).Lanes() / 2
	return s.pair(s.permute(s.args[0], lanes, func(lane int) int { return 2 * lane }),
		s.permute(s.args[0], lanes, func(lane int) int { return 2*lane + 1 }))
}

// Matrices are stored column by column.
func transposeMatrix(s *site) ir.Value {
	rows, columns := s.number(1), s.number(2)
	return s.permute(s.args[0], rows*columns, func(lane int) int { return lane%columns*rows + lane/columns })
}

// multiplyMatrices sums the outer products of the left columns and the right rows.
func multiplyMatrices(s *site) ir.Value {
	rows, inner, lanes := s.number(2), s.number(3), s.result.Lanes()
	multiply, add := ir.OpMul, ir.OpAdd
	if s.result.HasFloats() {
		multiply, add = ir.OpFMul, ir.OpFAdd
	}
	var sum ir.Value
	for k := range inner {
		product := s.op(multiply, s.permute(s.args[0], lanes, func(lane int) int { return k*rows + lane%rows }),
			s.permute(s.args[1], lanes, func(lane int) int { return lane/rows*inner + k }))
		if k > 0 {
			product = s.op(add, sum, product)
		}
		sum = product
	}
	return sum
}

// eachColumn visits the addresses of a matrix's columns. From operand first on, the operands are the
// pointer, the stride, whether the access is volatile, the rows and the columns.
func (s *site) eachColumn(first int, elem ir.Type, access func(address ir.Value, start, rows int) ir.Value) {
	address, rows := s.args[first], s.number(first+3)
	stride := s.BinaryInt(ir.OpMul, s.Resize(ir.OpZExt, ir.I64, s.args[first+1]), s.Module.SizeOf(elem))
	for column := range s.number(first + 4) {
		if v := access(address, column*rows, rows); s.number(first+2) != 0 {
			s.Inst(v).Flags |= ir.Volatile
		}
		address = s.Binary(ir.OpPtrAdd, address, stride)
	}
}

func loadMatrix(s *site) ir.Value {
	result := s.Undef(s.result)
	s.eachColumn(0, s.result.Elem(), func(address ir.Value, start, rows int) ir.Value {
		column := s.Load(ir.Vector(rows, s.result.Elem()), address, 1)
		result = s.insertAt(result, column, start)
		return column
	})
	return result
}

func storeMatrix(s *site) ir.Value {
	s.eachColumn(1, s.Type(s.args[0]).Elem(), func(address ir.Value, start, rows int) ir.Value {
		return s.Store(address, s.permute(s.args[0], rows, func(lane int) int { return start + lane }), 1)
	})
	return 0
}
