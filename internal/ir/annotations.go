package ir

import (
	"encoding/binary"
	"fmt"
)

// An Access is an interned AccessInfo. Zero says nothing.
type Access uint32

// An AccessInfo is what the front end promises about the aliasing of one memory operation.
type AccessInfo struct {
	Base, Scalar uint32 // the TBAA tag, as indices of Module.AliasTypes; zero for none
	Offset       int64
	Scopes       []Scope
	NoAlias      []Scope
}

// A Scope is an alias scope. Its numbers follow the order of the text.
type Scope struct{ Domain, ID uint32 }

// An AliasType is a TBAA type node. A root has no members; a scalar has its parent as only member.
type AliasType struct {
	Name    string
	Members []AliasMember // by rising offset
}

type AliasMember struct {
	Type   uint32
	Offset int64
}

func (m *Module) Access(a Access) *AccessInfo { return m.accesses.at(uint32(a)) }

// InternAccess returns the id of info, whose slices it keeps.
func (m *Module) InternAccess(info AccessInfo) Access {
	var buffer [64]byte
	key := binary.LittleEndian.AppendUint64(buffer[:0], uint64(info.Base)|uint64(info.Scalar)<<32)
	key = binary.LittleEndian.AppendUint64(key, uint64(info.Offset))
	for _, scopes := range [][]Scope{info.Scopes, info.NoAlias} {
		key = binary.LittleEndian.AppendUint32(key, uint32(len(scopes)))
		for _, scope := range scopes {
			key = binary.LittleEndian.AppendUint64(key, uint64(scope.Domain)|uint64(scope.ID)<<32)
		}
	}
	return Access(m.accesses.intern(key, func() AccessInfo { return info }))
}

// Clauses say which exceptions a landing pad takes, in order.
type Clauses struct {
	Cleanup bool
	List    []Clause
}

// A Clause catches one type, or filters a list of them. A zero symbol catches everything.
type Clause struct {
	Filter bool
	Types  []Symbol
}

func (m *Module) Clauses(id uint32) *Clauses { return m.clauses.at(id) }

// InternClauses returns the id of c, whose slices it keeps.
func (m *Module) InternClauses(c Clauses) uint32 {
	key := []byte{0}
	if c.Cleanup {
		key[0] = 1
	}
	for _, clause := range c.List {
		length := uint32(len(clause.Types)) << 1
		if clause.Filter {
			length |= 1
		}
		key = binary.LittleEndian.AppendUint32(key, length)
		for _, t := range clause.Types {
			key = binary.LittleEndian.AppendUint32(key, uint32(t))
		}
	}
	return m.clauses.intern(key, func() Clauses { return c })
}

// An Asm is a piece of inline assembly, with LLVM's constraint string.
type Asm struct {
	Text, Constraints string
	SideEffects       bool
	AlignStack        bool
	Intel             bool
	ElementTypes      []Type // for each operand that is passed by address, its type
}

func (m *Module) Asm(id uint32) *Asm { return m.asm.at(id) }

// InternAsm returns the id of a, whose slices it keeps.
func (m *Module) InternAsm(a Asm) uint32 {
	key := fmt.Appendf(nil, "%q%q%t%t%t%d", a.Text, a.Constraints, a.SideEffects, a.AlignStack, a.Intel, a.ElementTypes)
	return m.asm.intern(key, func() Asm { return a })
}
