package ir

import "strconv"

// A Type is a value type. Scalars and vectors are spelled out in the bits, so they need no table
// and compare with ==. Arrays and structs hold an index into the module's table of aggregates.
//
//	bits 0-3 kind | bits 4-17 scalar width | bits 18-31 lanes (0 for a scalar)
type Type uint32

// A Kind is the family of a type, or of a vector's elements.
type Kind uint8

const (
	KindVoid Kind = iota
	KindInt
	KindPtr
	KindFloat
	KindBFloat
	KindAggregate
)

const (
	MaxIntBits = 1<<14 - 1
	MaxLanes   = 1<<14 - 1
)

const (
	Void Type = 0
	I1        = Type(KindInt) | 1<<4
	I8        = Type(KindInt) | 8<<4
	I16       = Type(KindInt) | 16<<4
	I32       = Type(KindInt) | 32<<4
	I64       = Type(KindInt) | 64<<4
	I128      = Type(KindInt) | 128<<4
	Ptr       = Type(KindPtr) | 64<<4
	F16       = Type(KindFloat) | 16<<4
	F32       = Type(KindFloat) | 32<<4
	F64       = Type(KindFloat) | 64<<4
	F80       = Type(KindFloat) | 80<<4
	F128      = Type(KindFloat) | 128<<4
	BF16      = Type(KindBFloat) | 16<<4
)

// Int returns the integer type of the given width.
func Int(bits int) Type { return Type(KindInt) | Type(bits)<<4 }

// Vector returns the vector of lanes elements. With no lanes it returns elem itself.
func Vector(lanes int, elem Type) Type { return elem | Type(lanes)<<18 }

// Kind returns the kind of t, or of its elements if t is a vector.
func (t Type) Kind() Kind { return Kind(t & 15) }

// Bits returns the width of a scalar, or of one lane of a vector.
func (t Type) Bits() int { return int(t >> 4 & MaxIntBits) }

// Lanes returns a vector's length, and 0 for a scalar.
func (t Type) Lanes() int { return int(t >> 18) }

// TotalBits returns the width of a whole scalar or vector.
func (t Type) TotalBits() int { return t.Bits() * max(t.Lanes(), 1) }

// Elem returns a vector's element type. A scalar is its own element.
func (t Type) Elem() Type { return t & (1<<18 - 1) }

// WithElem returns the type of t's shape whose elements are elem.
func (t Type) WithElem(elem Type) Type { return Vector(t.Lanes(), elem) }

func (t Type) IsAggregate() bool { return t.Kind() == KindAggregate }
func (t Type) IsVector() bool    { return t>>18 != 0 && !t.IsAggregate() }

// IsInt reports whether t is a scalar integer.
func (t Type) IsInt() bool { return t.Kind() == KindInt && t>>18 == 0 }

// IsFloat reports whether t is a scalar of any floating-point format.
func (t Type) IsFloat() bool { return t.HasFloats() && t>>18 == 0 }

// HasFloats reports whether t is a floating-point scalar or a vector of them.
func (t Type) HasFloats() bool { return t.Kind() == KindFloat || t.Kind() == KindBFloat }

// IsWord reports whether t is a pointer or a scalar integer of at most 64 bits.
func (t Type) IsWord() bool { return t == Ptr || t.IsInt() && t.Bits() <= 64 }

// Mask returns the bits that a scalar or lane of at most 64 bits occupies.
func (t Type) Mask() uint64 { return ^uint64(0) >> (64 - min(t.Bits(), 64)) }

// SignExtend reads the low bits of x as a signed scalar or lane of type t.
func (t Type) SignExtend(x uint64) int64 {
	shift := 64 - min(t.Bits(), 64)
	return int64(x<<shift) >> shift
}

// String spells a scalar or vector as MLIR does. Only the module can spell an aggregate.
func (t Type) String() string {
	if t.IsVector() {
		return "vector<" + strconv.Itoa(t.Lanes()) + "x" + t.Elem().String() + ">"
	}
	switch t.Kind() {
	case KindInt:
		return "i" + strconv.Itoa(t.Bits())
	case KindPtr:
		return "!llvm.ptr"
	case KindFloat:
		return "f" + strconv.Itoa(t.Bits())
	case KindBFloat:
		return "bf16"
	case KindAggregate:
		return "aggregate"
	}
	return "!llvm.void"
}
