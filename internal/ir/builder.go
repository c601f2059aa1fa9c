package ir

// A Builder adds instructions at one point of a function.
type Builder struct {
	*Func
	Block  Block
	Before Value // zero to add at the end of Block
	At     Loc
}

// BuildBefore returns a builder that inserts before v, at v's source location.
func (f *Func) BuildBefore(v Value) Builder { return Builder{f, f.BlockOf(v), v, f.Loc(v)} }

// BuildAtEnd returns a builder that appends to b.
func (f *Func) BuildAtEnd(b Block, loc Loc) Builder { return Builder{f, b, 0, loc} }

// Emit adds an instruction.
func (b *Builder) Emit(in Inst) Value {
	v := b.NewValue(in, b.At)
	b.Link(v, b.Block, b.Before)
	return v
}

// Unary adds an operation whose result has its operand's type.
func (b *Builder) Unary(op Op, x Value) Value { return b.Cast(op, b.Type(x), x) }

// Binary adds an operation whose result has its first operand's type.
func (b *Builder) Binary(op Op, x, y Value) Value {
	return b.Emit(Inst{Op: op, Type: b.Type(x), Args: [3]Value{x, y}})
}

// BinaryInt is Binary with a constant second operand.
func (b *Builder) BinaryInt(op Op, x Value, n int64) Value {
	return b.Binary(op, x, b.ConstInt(b.Type(x), n))
}

// Cast adds an operation of one operand with a result of type to.
func (b *Builder) Cast(op Op, to Type, x Value) Value {
	return b.Emit(Inst{Op: op, Type: to, Args: [3]Value{x}})
}

// Resize truncates an integer or vector of integers to the given type, or extends it with extend.
func (b *Builder) Resize(extend Op, to Type, x Value) Value {
	switch from := b.Type(x); {
	case from == to:
		return x
	case from.Bits() > to.Bits():
		return b.Cast(OpTrunc, to, x)
	}
	return b.Cast(extend, to, x)
}

// Compare adds an integer or floating-point comparison, as pred says.
func (b *Builder) Compare(pred Pred, x, y Value) Value {
	op := OpICmp
	if pred&predFloat != 0 {
		op = OpFCmp
	}
	return b.Emit(Inst{Op: op, Mode: uint8(pred), Type: b.Type(x).WithElem(I1), Args: [3]Value{x, y}})
}

func (b *Builder) Select(condition, x, y Value) Value {
	return b.Emit(Inst{Op: OpSelect, Type: b.Type(x), Args: [3]Value{condition, x, y}})
}

// Offset returns pointer moved by a constant number of bytes.
func (b *Builder) Offset(pointer Value, bytes int64) Value {
	if bytes == 0 {
		return pointer
	}
	return b.Binary(OpPtrAdd, pointer, b.ConstInt(I64, bytes))
}

func (b *Builder) Load(t Type, pointer Value, align int64) Value {
	return b.Emit(Inst{Op: OpLoad, Mode: AlignMode(align), Type: t, Args: [3]Value{pointer}})
}

func (b *Builder) Store(pointer, value Value, align int64) Value {
	return b.Emit(Inst{Op: OpStore, Mode: AlignMode(align), Args: [3]Value{pointer, value}})
}

// Slot adds a frame slot at the top of the entry block.
func (b *Builder) Slot(size, align int64) Value {
	v := b.NewValue(Inst{Op: OpAlloca, Mode: AlignMode(align), Type: Ptr, Args: [3]Value{b.ConstInt(I64, size)}}, b.At)
	b.Link(v, Entry, b.First(Entry))
	return v
}

// Extract adds an OpExtractValue.
func (b *Builder) Extract(aggregate Value, index int) Value {
	t, _ := b.Module.Member(b.Type(aggregate), int64(index))
	return b.Emit(Inst{Op: OpExtractValue, Type: t, Args: [3]Value{aggregate}, Aux: uint32(index)})
}

// CallLibrary adds a call of a C library or runtime routine that does not unwind.
func (b *Builder) CallLibrary(name string, result Type, args ...Value) Value {
	signature := Signature{Result: Param{Type: result}, Fixed: len(args)}
	for _, arg := range args {
		signature.Params = append(signature.Params, Param{Type: b.Type(arg)})
	}
	sig := b.Module.InternSignature(&signature)
	operands := append([]Value{b.Address(b.Module.Library(name, sig))}, args...)
	return b.Emit(b.WithList(Inst{Op: OpCall, Flags: CallNoUnwind | CallNoInline, Type: result, Aux: uint32(sig)}, operands...))
}

// Jump ends the block with a jump.
func (b *Builder) Jump(to Block, args ...Value) {
	b.Emit(Inst{Op: OpJump})
	b.SetSuccs(b.Block, b.EdgeTo(to, args...))
}

// Branch ends the block with a conditional branch.
func (b *Builder) Branch(condition Value, taken, notTaken Edge) {
	b.Emit(Inst{Op: OpBranch, Args: [3]Value{condition}})
	b.SetSuccs(b.Block, taken, notTaken)
}

// EdgeTo returns an edge with the given arguments.
func (f *Func) EdgeTo(to Block, args ...Value) Edge { return Edge{To: to, Args: f.NewList(args...)} }
