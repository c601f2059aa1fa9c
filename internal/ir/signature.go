package ir

import "encoding/binary"

// A Sig is an interned Signature.
type Sig uint32

// A Signature says how a function or one call passes its values.
type Signature struct {
	Result   Param
	Params   []Param // at a variadic call, all the arguments
	Fixed    int     // how many of Params the function declares
	Variadic bool
}

// A Param is a parameter or a result.
type Param struct {
	Type            Type
	Attrs           ParamAttrs
	Pointee         Type   // of ByVal and StructReturn
	Align           uint32 // of the pointee; zero if not stated
	Dereferenceable uint32 // bytes
}

type ParamAttrs uint16

const (
	SignExt ParamAttrs = 1 << iota
	ZeroExt
	ByVal
	StructReturn
	Nest
	PairStart // after legalising: this and the next piece are an i128, in two registers or in none
	NoAlias
	NoCapture
	ReadOnly
	NonNull
	NoUndef

	PassingAttrs = SignExt | ZeroExt | ByVal | StructReturn | Nest | PairStart
)

func (m *Module) Signature(s Sig) *Signature { return m.signatures.at(uint32(s)) }

// InternSignature returns the id of s. It does not keep s.
func (m *Module) InternSignature(s *Signature) Sig {
	var buffer [192]byte
	key := binary.LittleEndian.AppendUint32(buffer[:0], uint32(s.Fixed))
	if s.Variadic {
		key = append(key, 'v')
	}
	key = s.Result.appendKey(key)
	for i := range s.Params {
		key = s.Params[i].appendKey(key)
	}
	return Sig(m.signatures.intern(key, func() Signature {
		return Signature{s.Result, append([]Param(nil), s.Params...), s.Fixed, s.Variadic}
	}))
}

func (p *Param) appendKey(key []byte) []byte {
	key = binary.LittleEndian.AppendUint64(key, uint64(p.Type)|uint64(p.Pointee)<<32)
	key = binary.LittleEndian.AppendUint64(key, uint64(p.Align)|uint64(p.Dereferenceable)<<32)
	return binary.LittleEndian.AppendUint16(key, uint16(p.Attrs))
}
