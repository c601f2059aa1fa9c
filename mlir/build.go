package mlir

// Builders of values and memory operations. A builder checks only what it must to build safely:
// internal/verify has the rules for types.

import (
	"math/bits"

	"mlirc/internal/ir"
)

func (p *parser) emit(in ir.Inst) ir.Value { return p.Append(p.Block, in, p.At) }

// operand returns operand i, whose type the text states.
func (p *parser) operand(i int) ir.Value { return p.resolve(p.op.operands[i], p.op.details.types[i]) }

// operandOf returns operand i, which must have type t.
func (p *parser) operandOf(i int, t ir.Type) ir.Value {
	if types := p.op.details.types; i < len(types) && types[i] != ir.Void && types[i] != t {
		p.refuse("needs %s for %s, not %s", p.typeName(t), p.spellingOf(p.op.operands[i]), p.typeName(types[i]))
	}
	return p.resolve(p.op.operands[i], t)
}

// operandList returns the operands from first up to end, in scratch storage.
func (p *parser) operandList(first, end int) []ir.Value {
	p.values = p.values[:0]
	for i := first; i < end; i++ {
		p.values = append(p.values, p.operand(i))
	}
	return p.values
}

// result returns the stated type of a result that there must be.
func (p *parser) result() ir.Type {
	if p.op.details.result == ir.Void {
		p.refuse("needs a result type")
	}
	return p.op.details.result
}

func (p *parser) emitRow(t ir.Type, x, y, z ir.Value) ir.Value {
	return p.emit(ir.Inst{Op: p.op.row.op, Flags: p.op.flags, Type: t, Args: [3]ir.Value{x, y, z}})
}

func (p *parser) buildBinary() ir.Value { return p.emitRow(p.result(), p.operand(0), p.operand(1), 0) }
func (p *parser) buildUnary() ir.Value  { return p.emitRow(p.result(), p.operand(0), 0, 0) }

func (p *parser) buildSelect() ir.Value {
	return p.emitRow(p.result(), p.operand(0), p.operand(1), p.operand(2))
}

func (p *parser) buildCast() ir.Value {
	x, to := p.operand(0), p.result()
	if p.op.row.op == ir.OpBitcast && p.Type(x) == to && !to.IsAggregate() && !p.isExact() {
		return x
	}
	return p.emitRow(to, x, 0, 0)
}

func (p *parser) buildAddressSpaceCast() ir.Value {
	if p.result().Kind() != ir.KindPtr {
		p.refuse("needs pointers")
	}
	return p.operand(0)
}

func (p *parser) buildCompare() ir.Value {
	predicates, x := intPredicates, p.operand(0)
	if p.op.row.op == ir.OpFCmp {
		predicates = floatPredicates
	}
	if p.op.number == 0 || int(p.op.number) > len(predicates) {
		p.refuse("needs a predicate from 0 to %d", len(predicates)-1)
	}
	if p.Type(x).IsAggregate() {
		p.refuse("cannot compare aggregates")
	}
	v := p.emitRow(p.Type(x).WithElem(ir.I1), x, p.operand(1), 0)
	p.Insts[v].Mode = uint8(predicates[p.op.number-1])
	return v
}

// buildNothing drops a hint, once its operands are known to exist.
func (p *parser) buildNothing() ir.Value {
	p.operandList(0, len(p.op.operands))
	return 0
}

func (p *parser) buildConstant() ir.Value {
	d, t := p.op.details, p.result()
	if d.isScalar {
		return p.Const(t, d.bits)
	}
	if d.value == 0 {
		p.refuse("needs a value")
	}
	defer p.leave(p.jump(d.value))
	switch {
	case t == ir.Ptr && p.peek() == '@':
		return p.Address(p.symbol())
	case !t.IsAggregate() && !t.IsVector() && t.Bits() <= 64:
		d.bits, d.isScalar = p.scalarBits(t), true
		return p.Const(t, d.bits)
	default:
		limit := int64(maxLocalConstant)
		if p.isInitialiser && p.Info().Kind == ir.Global {
			limit = max(limit, p.module.SizeOf(p.Info().Type))
		}
		data := p.constantBytes(t, limit)
		if len(data) == 0 {
			return p.Const(t, 0)
		}
		p.chargeConstant(p.module.StoreSize(t))
		return p.ConstBytes(t, append(data, make([]byte, p.module.StoreSize(t)-int64(len(data)))...))
	}
}

func (p *parser) buildAddress() ir.Value {
	if p.op.symbol == 0 {
		p.refuse("needs a symbol")
	}
	if name := p.module.Symbol(p.op.symbol).Name; isReserved(name) {
		p.refuse("cannot take the address of @%s", name)
	}
	return p.Address(p.op.symbol)
}

func (p *parser) buildBlockTag() ir.Value {
	if p.op.number == 0 || p.isInitialiser {
		p.refuse("needs a tag, and a function to be in")
	}
	if p.Blocks[p.Block].Label != 0 { // a block has one label, so a second starts a block
		next := p.NewBlock()
		p.Jump(next)
		p.Block = next
	}
	p.Blocks[p.Block].Label = p.label(p.Func.Symbol, p.op.number-1)
	return 0
}

// member returns the type and offset of member index of t, if there is one.
func (p *parser) member(t ir.Type, index int64) (ir.Type, int64) {
	if !t.IsAggregate() || index < 0 || index >= min(p.module.Aggregate(t).Len, 1<<32) {
		p.refuse("finds no member %d in %s", index, p.typeName(t))
	}
	return p.module.Member(t, index)
}

func (p *parser) path() []int64 {
	if len(p.op.indices) == 0 {
		p.refuse("needs a position")
	}
	return p.op.indices
}

func (p *parser) extract(aggregate ir.Value, index int64) ir.Value {
	t, _ := p.member(p.Type(aggregate), index)
	return p.emit(ir.Inst{Op: ir.OpExtractValue, Type: t, Args: [3]ir.Value{aggregate}, Aux: uint32(index)})
}

func (p *parser) insert(aggregate, member ir.Value, index int64) ir.Value {
	return p.emit(ir.Inst{Op: ir.OpInsertValue, Type: p.Type(aggregate), Args: [3]ir.Value{aggregate, member}, Aux: uint32(index)})
}

func (p *parser) buildExtractValue() ir.Value {
	v := p.operand(0)
	for _, index := range p.path() {
		v = p.extract(v, index)
	}
	return v
}

func (p *parser) buildInsertValue() ir.Value {
	whole, path := p.operand(0), p.path()
	t, offset := p.Type(whole), int64(0)
	for _, index := range path {
		var inner int64
		t, inner = p.member(t, index)
		offset += inner
	}
	member := p.operandOf(1, t)
	if p.isInitialiser {
		return p.insertAt(whole, member, offset)
	}
	holders := append(p.values[:0], whole)
	for _, index := range path[:len(path)-1] {
		holders = append(holders, p.extract(holders[len(holders)-1], index))
	}
	for i := len(path) - 1; i >= 0; i-- {
		member = p.insert(holders[i], member, path[i])
	}
	p.values = holders
	return member
}

// vectorOperand returns operand 0, which must be a vector.
func (p *parser) vectorOperand() (ir.Value, ir.Type) {
	v := p.operand(0)
	if !p.Type(v).IsVector() {
		p.refuse("needs a vector, not %s", p.typeName(p.Type(v)))
	}
	return v, p.Type(v)
}

func (p *parser) buildExtractElement() ir.Value {
	vector, t := p.vectorOperand()
	return p.emitRow(t.Elem(), vector, p.operand(1), 0)
}

func (p *parser) buildInsertElement() ir.Value {
	vector, t := p.vectorOperand()
	element, index := p.operandOf(1, t.Elem()), p.operand(2)
	if lane, known := p.IntValue(index); p.isInitialiser && known && uint64(lane) < uint64(t.Lanes()) && t.Bits()%8 == 0 {
		return p.insertAt(vector, element, lane*int64(t.Bits()/8))
	}
	return p.emitRow(t, vector, element, index)
}

func (p *parser) buildShuffle() ir.Value {
	x, t := p.vectorOperand()
	result := p.vectorOf(p.op.start, int64(len(p.op.indices)), t.Elem())
	lanes := make([]uint64, result.Lanes())
	for i, lane := range p.op.indices {
		if lane < -1 || lane >= int64(2*t.Lanes()) {
			p.refuse("has no lane %d to take", lane)
		}
		lanes[i] = uint64(uint32(lane))
	}
	return p.emitRow(result, x, p.operand(1), p.ConstLanes(result.WithElem(ir.I32), lanes))
}

func (p *parser) elementTypeOf() ir.Type {
	if p.op.details.elem == ir.Void {
		p.refuse("needs an elem_type")
	}
	return p.op.details.elem
}

func (p *parser) buildAlloca() ir.Value {
	if len(p.op.details.types) != 1 || !p.op.details.types[0].IsInt() {
		p.refuse("needs an integer count")
	}
	count, elem := p.operand(0), p.elementTypeOf()
	in := ir.Inst{Op: ir.OpDynamicAlloca, Mode: p.op.details.alignMode(p.module.AlignOf(elem)), Type: ir.Ptr}
	size := p.module.SizeOf(elem)
	if p.Op(count) == ir.OpConst {
		high, total := bits.Mul64(p.Inst(count).Bits(), uint64(size))
		if p.Block == ir.Entry && !p.op.details.isDynamic {
			if high != 0 || total > maxGlobalSize {
				p.refuse("is larger than the limit of %d bytes", maxGlobalSize)
			}
			in.Op = ir.OpAlloca
		}
		in.Args[0] = p.Const(ir.I64, total)
	} else {
		in.Args[0] = p.scaled(p.Resize(ir.OpZExt, ir.I64, count), size, 0)
	}
	return p.emit(in)
}

// scaled returns x times size.
func (p *parser) scaled(x ir.Value, size int64, flags ir.Flags) ir.Value {
	if size == 1 {
		return x
	}
	op, t := ir.OpMul, p.Type(x)
	if size > 0 && size&(size-1) == 0 {
		op, size = ir.OpShl, int64(bits.TrailingZeros64(uint64(size)))
	}
	return p.emit(ir.Inst{Op: op, Flags: flags, Type: t, Args: [3]ir.Value{x, p.ConstInt(t, size)}})
}

// buildElementPointer adds the offsets in their order, since each step must keep the flags' promise.
// Neighbouring constants become one.
func (p *parser) buildElementPointer() ir.Value {
	op, result := &p.op, p.result()
	if len(op.operands) == 0 || result.Kind() != ir.KindPtr || op.details.types[0].Kind() != ir.KindPtr {
		p.refuse("needs a pointer, and gives one")
	}
	offsets := result.WithElem(ir.I64)
	pointer, t, pending, next := p.spread(p.operand(0), result.Lanes()), p.elementTypeOf(), int64(0), 1
	for i, index := range op.indices {
		var variable ir.Value
		if index == dynamicIndex {
			variable, index = p.subscript(next)
			next++
		}
		var stride int64
		if t, stride = p.descendInto(t, i, index, variable == 0); variable == 0 {
			pending += stride
			continue
		}
		if stride == 0 {
			continue
		}
		if pending != 0 {
			pointer, pending = p.addOffset(pointer, p.ConstInt(offsets, pending)), 0
		}
		variable = p.spread(p.Resize(ir.OpSExt, p.Type(variable).WithElem(ir.I64), variable), result.Lanes())
		pointer = p.addOffset(pointer, p.scaled(variable, stride, op.flags&wrapFlags))
	}
	if next != len(op.operands) {
		p.refuse("has more operands than indices")
	}
	if pending != 0 {
		pointer = p.addOffset(pointer, p.ConstInt(offsets, pending))
	}
	return pointer
}

// subscript returns operand i of a getelementptr, or else its constant value.
func (p *parser) subscript(i int) (ir.Value, int64) {
	if i >= len(p.op.operands) || p.op.details.types[i].Kind() != ir.KindInt {
		p.refuse("needs an integer operand for each dynamic index")
	}
	v := p.operand(i)
	if in := p.Inst(v); in.Op == ir.OpConst && !p.isExact() {
		return 0, in.Int()
	}
	return v, 0
}

// descendInto applies index number i to t. It returns the type reached, with the offset if the index
// is constant and otherwise the stride.
func (p *parser) descendInto(t ir.Type, i int, index int64, isConstant bool) (ir.Type, int64) {
	switch {
	case i == 0:
	case t.IsVector():
		t = t.Elem()
	case !t.IsAggregate():
		p.refuse("cannot index into %s", p.typeName(t))
	case p.module.Aggregate(t).IsArray:
		t = p.module.Aggregate(t).Elem
	case isConstant:
		return p.member(t, index)
	default:
		p.refuse("needs a constant to index a struct")
	}
	if isConstant {
		return t, index * p.module.SizeOf(t)
	}
	return t, p.module.SizeOf(t)
}

// spread returns v with the given number of lanes.
func (p *parser) spread(v ir.Value, lanes int) ir.Value {
	switch t := p.Type(v); t.Lanes() {
	case lanes:
		return v
	case 0:
		return p.Cast(ir.OpSplat, ir.Vector(lanes, t), v)
	}
	p.refuse("mixes vectors of different lengths")
	return 0
}

func (p *parser) addOffset(pointer, offset ir.Value) ir.Value {
	return p.emit(ir.Inst{Op: ir.OpPtrAdd, Flags: p.op.flags, Type: p.Type(pointer), Args: [3]ir.Value{pointer, offset}})
}

// access adds a memory operation on a value of type t.
func (p *parser) access(op ir.Op, result, t ir.Type, args [3]ir.Value) ir.Value {
	d := p.op.details
	mode := d.mode - 1
	if d.mode == 0 {
		mode = ir.AlignMode(p.module.AlignOf(t))
	}
	return p.emit(ir.Inst{Op: op, Mode: mode, Flags: p.op.flags, Type: result, Args: args, Aux: uint32(d.access)})
}

func (p *parser) buildLoad() ir.Value {
	return p.access(ir.OpLoad, p.result(), p.result(), [3]ir.Value{p.operand(0)})
}

func (p *parser) buildStore() ir.Value {
	value := p.operand(0)
	return p.access(ir.OpStore, ir.Void, p.Type(value), [3]ir.Value{p.operand(1), value})
}

func (p *parser) buildAtomic() ir.Value {
	if p.op.number == 0 || int(p.op.number) > len(atomicNames) {
		p.refuse("needs a bin_op from 0 to %d", len(atomicNames)-1)
	}
	v := p.access(ir.OpAtomicRMW, p.result(), p.result(), [3]ir.Value{p.operand(0), p.operand(1)})
	p.Insts[v].Aux = uint32(p.op.number - 1)
	return v
}

func (p *parser) buildCompareExchange() ir.Value {
	expected := p.operand(1)
	t := p.Type(expected)
	if t != ir.Ptr && !t.IsInt() {
		p.refuse("needs an integer or a pointer, not %s", p.typeName(t))
	}
	old := p.access(ir.OpCmpXchg, t, t, [3]ir.Value{p.operand(0), expected, p.operand(2)})
	return p.insert(p.insert(p.Poison(p.module.Struct(false, t, ir.I1)), old, 0), p.Compare(ir.EQ, old, expected), 1)
}

func (p *parser) buildFence() ir.Value { return p.emitRow(ir.Void, 0, 0, 0) }
