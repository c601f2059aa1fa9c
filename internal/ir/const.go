package ir

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"

	"mlirc/internal/storage"
)

// Const returns the constant of type t whose scalar, or every lane, is bits. A wider scalar is
// zero-extended. Zero is a constant of every type, aggregates included.
func (f *Func) Const(t Type, bits uint64) Value {
	if bits != 0 && t.Bits() > 64 {
		data := make([]byte, f.Module.StoreSize(t))
		for lane := range max(t.Lanes(), 1) {
			putBits(data, lane*t.Bits(), 64, bits)
		}
		return f.ConstBytes(t, data)
	}
	if bits != 0 {
		bits &= t.Mask()
	}
	return f.internConstant(Inst{Op: OpConst, Type: t, Args: [3]Value{Value(bits), Value(bits >> 32)}}, nil)
}

// ConstInt returns n as an integer or pointer of type t, sign-extended or truncated, in every lane.
func (f *Func) ConstInt(t Type, n int64) Value {
	if n >= 0 || t.Bits() <= 64 {
		return f.Const(t, uint64(n))
	}
	data := make([]byte, f.Module.StoreSize(t))
	for lane := range max(t.Lanes(), 1) {
		for bit := 0; bit < t.Bits(); bit += 64 {
			putBits(data, lane*t.Bits()+bit, min(64, t.Bits()-bit), uint64(n>>bit))
		}
	}
	return f.ConstBytes(t, data)
}

// ConstLanes returns the vector with the given lanes, each of at most 64 bits.
func (f *Func) ConstLanes(t Type, lanes []uint64) Value {
	data := make([]byte, f.Module.StoreSize(t))
	for i, lane := range lanes {
		putBits(data, i*t.Bits(), t.Bits(), lane)
	}
	return f.ConstBytes(t, data)
}

// ConstBytes returns the constant that a load of t would read from data, whose spare bits are zero.
// Lanes are packed with no gaps, bit by bit. It does not keep data.
func (f *Func) ConstBytes(t Type, data []byte) Value {
	if !slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) {
		return f.Const(t, 0)
	}
	if !t.IsAggregate() && t.Bits() <= 64 {
		first, lane := getBits(data, 0, t.Bits()), 1
		for lane < t.Lanes() && getBits(data, lane*t.Bits(), t.Bits()) == first {
			lane++
		}
		if lane >= t.Lanes() {
			return f.Const(t, first)
		}
	}
	return f.internConstant(Inst{Op: OpBlob, Type: t, Args: [3]Value{0, Value(len(data))}, Aux: crc32.ChecksumIEEE(data)}, data)
}

func (f *Func) Undef(t Type) Value  { return f.internConstant(Inst{Op: OpUndef, Type: t}, nil) }
func (f *Func) Poison(t Type) Value { return f.internConstant(Inst{Op: OpPoison, Type: t}, nil) }

// Address returns the address of a symbol.
func (f *Func) Address(s Symbol) Value {
	return f.internConstant(Inst{Op: OpSymbol, Type: Ptr, Aux: uint32(s)}, nil)
}

// Import returns f's version of a constant of another function of the same module.
func (f *Func) Import(from *Func, v Value) Value { return f.internConstant(from.constant(v)) }

// constant returns v's instruction and, if it is an OpBlob, its bytes.
func (f *Func) constant(v Value) (Inst, []byte) {
	if f.Op(v) == OpBlob {
		return f.Insts[v], f.Blob(v)
	}
	return f.Insts[v], nil
}

// IntValue returns the sign-extended value of v, if it is a constant pointer or integer of at most 64 bits.
func (f *Func) IntValue(v Value) (int64, bool) {
	if in := &f.Insts[v]; in.Op == OpConst && in.Type.IsWord() {
		return in.Int(), true
	}
	return 0, false
}

// Blob returns the bytes of an OpBlob.
func (f *Func) Blob(v Value) []byte {
	in := &f.Insts[v]
	return f.Blobs[in.Args[0]:][:in.Args[1]:in.Args[1]]
}

// Bytes returns what storing an OpConst or OpBlob would write. Undef and poison give zeros.
func (f *Func) Bytes(v Value) []byte {
	in := &f.Insts[v]
	if in.Op == OpBlob {
		return f.Blob(v)
	}
	data := make([]byte, f.Module.StoreSize(in.Type))
	if in.Bits() != 0 {
		for lane := range max(in.Type.Lanes(), 1) {
			putBits(data, lane*in.Type.Bits(), in.Type.Bits(), in.Bits())
		}
	}
	return data
}

// Lane returns one lane of a constant vector whose elements have at most 64 bits.
func (f *Func) Lane(v Value, lane int) uint64 {
	in := &f.Insts[v]
	if in.Op == OpBlob {
		return getBits(f.Blob(v), lane*in.Type.Bits(), in.Type.Bits())
	}
	return in.Bits()
}

func (f *Func) internConstant(in Inst, blob []byte) Value {
	if 2*f.constantCount >= len(f.constants) {
		f.growConstants()
	}
	mask := uint32(len(f.constants) - 1)
	slot := constantHash(&in) & mask
	for ; f.constants[slot] != 0; slot = (slot + constantStep) & mask {
		v := f.constants[slot]
		if old := &f.Insts[v]; blob == nil && *old == in ||
			blob != nil && old.Op == OpBlob && old.Type == in.Type && bytes.Equal(f.Blob(v), blob) {
			return v
		}
	}
	f.constants[slot] = f.addConstant(in, blob)
	return f.constants[slot]
}

// addConstant adds a constant that f lacks, but not to the hash set.
func (f *Func) addConstant(in Inst, blob []byte) Value {
	if blob != nil {
		in.Args[0] = Value(len(f.Blobs))
		f.Blobs = append(f.Blobs, blob...)
	}
	f.constantCount++
	return f.NewValue(in, 0)
}

func (f *Func) growConstants() {
	size := max(64, 1<<bits.Len(uint(4*f.constantCount)))
	f.constants = storage.Zeroed(f.constants, size)
	if f.constantCount == 0 {
		return
	}
	for v := range f.Insts {
		if in := &f.Insts[v]; in.Op.IsConstant() {
			slot := constantHash(in) & uint32(size-1)
			for f.constants[slot] != 0 {
				slot = (slot + constantStep) & uint32(size-1)
			}
			f.constants[slot] = Value(v)
		}
	}
}

// Generated code counts upwards through numbers and symbols, so a run of constantRun of them has
// neighbouring slots, and one cache miss between them. A probe steps over such a run.
const (
	constantRun  = 16
	constantStep = constantRun + 1
)

func constantHash(in *Inst) uint32 {
	number := uint64(in.Aux)
	if in.Op != OpBlob {
		number ^= in.Bits()
	}
	key := uint64(in.Type)<<20 ^ uint64(in.Op)<<56 ^ number/constantRun ^ number>>33
	return uint32(key*0x9e3779b97f4a7c15>>36 + number%constantRun)
}

func getBits(data []byte, start, width int) uint64 {
	var window [16]byte
	copy(window[:], data[start/8:])
	low, high := binary.LittleEndian.Uint64(window[:]), binary.LittleEndian.Uint64(window[8:])
	return (low>>(start%8) | high<<(64-start%8)) & (^uint64(0) >> (64 - width))
}

func putBits(data []byte, start, width int, bits uint64) {
	for width > 0 {
		taken := min(8-start%8, width)
		data[start/8] |= byte(bits&(1<<taken-1)) << (start % 8)
		start, width, bits = start+taken, width-taken, bits>>taken
	}
}
