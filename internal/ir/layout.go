package ir

import (
	"encoding/binary"
	"math/bits"
)

// An Aggregate describes an array or a struct. Aggregates are structural: a struct's name is dropped.
type Aggregate struct {
	IsArray bool
	Packed  bool
	Elem    Type  // of an array
	Len     int64 // elements or fields
	Fields  []Type
	Offsets []int64
	Size    int64 // with tail padding
	Align   int64
}

// Member returns the type and byte offset of element or field i.
func (m *Module) Member(t Type, i int64) (Type, int64) {
	a := m.Aggregate(t)
	if a.IsArray {
		return a.Elem, i * m.SizeOf(a.Elem)
	}
	return a.Fields[i], a.Offsets[i]
}

// Aggregate returns the description of an array or struct type.
func (m *Module) Aggregate(t Type) *Aggregate { return m.aggregates.at(uint32(t >> 4)) }

// Array interns an array type. The caller has checked that its size does not overflow.
func (m *Module) Array(length int64, elem Type) Type {
	var buffer [16]byte
	key := binary.LittleEndian.AppendUint32(append(buffer[:0], 'a'), uint32(elem))
	key = binary.LittleEndian.AppendUint64(key, uint64(length))
	return aggregateType(m.aggregates.intern(key, func() Aggregate {
		return Aggregate{IsArray: true, Elem: elem, Len: length, Size: length * m.SizeOf(elem), Align: m.AlignOf(elem)}
	}))
}

// Struct interns a struct type. It does not keep fields.
func (m *Module) Struct(packed bool, fields ...Type) Type {
	var buffer [64]byte
	key := append(buffer[:0], 's')
	if packed {
		key[0] = 'p'
	}
	for _, field := range fields {
		key = binary.LittleEndian.AppendUint32(key, uint32(field))
	}
	return aggregateType(m.aggregates.intern(key, func() Aggregate {
		a := Aggregate{Packed: packed, Len: int64(len(fields)), Fields: append([]Type(nil), fields...), Align: 1}
		a.Offsets = make([]int64, len(fields))
		for i, field := range fields {
			if !packed {
				a.Size = AlignUp(a.Size, m.AlignOf(field))
				a.Align = max(a.Align, m.AlignOf(field))
			}
			a.Offsets[i] = a.Size
			a.Size += m.SizeOf(field)
		}
		a.Size = AlignUp(a.Size, a.Align)
		return a
	}))
}

func aggregateType(index uint32) Type { return Type(KindAggregate) | Type(index)<<4 }

// StoreSize returns the bytes that a load or store of t touches.
func (m *Module) StoreSize(t Type) int64 {
	if t.IsAggregate() {
		return m.Aggregate(t).Size
	}
	return int64(t.TotalBits()+7) / 8
}

// SizeOf returns the distance between neighbours in an array of t.
func (m *Module) SizeOf(t Type) int64 { return AlignUp(m.StoreSize(t), m.AlignOf(t)) }

// AlignOf returns t's alignment in LLVM's x86-64 Linux data layout.
func (m *Module) AlignOf(t Type) int64 {
	if t.IsAggregate() {
		return m.Aggregate(t).Align
	}
	natural := int64(1) << bits.Len64(uint64(max(m.StoreSize(t), 1)-1))
	if t.IsVector() {
		return natural
	}
	return min(natural, 16)
}

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }
