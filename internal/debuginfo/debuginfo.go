// Package debuginfo is what a module says about its source program. The parser fills it in, and
// internal/dwarf writes it out. It imports only internal/ir.
package debuginfo

import (
	"debug/dwarf"

	"mlirc/internal/ir"
)

// A Source answers questions about one module. It is safe for concurrent use. Its methods report bad
// input with diag.Refuse.
type Source interface {
	// Unit returns the first compile unit.
	Unit() *Node
	// Function returns a function's subprogram, or nil.
	Function(ir.Symbol) *Node
	// Globals returns the source variables that live in a global.
	Globals(ir.Symbol) []Variable
	// Variable returns what the Var of an ir.VarBinding stands for.
	Variable(id uint32) Variable
	// Places appends where the operation at loc came from, and then each call that it had been inlined
	// through before it reached mlirc. It appends nothing if that is unknown.
	Places(places []Place, loc ir.Loc) []Place
}

// A File is a source file. Equal files are one pointer.
type File struct{ Name, Directory string }

// A Place is a position in a scope.
type Place struct {
	Scope        *Node
	Line, Column uint32
}

// A Node is a type, a scope or a variable. Nodes may form cycles, but not through lexical blocks.
type Node struct {
	Tag               dwarf.Tag
	Name, LinkageName string // a compile unit's Name is its producer
	File              *File
	Scope             *Node
	Type              *Node   // also a base type, or what an import imports
	Container         *Node   // the class of a pointer to member
	Elements          []*Node // members, dimensions, a result and parameters (nil for void), or retained nodes
	Properties        []Property

	Line, ScopeLine, Argument uint32
	Size, Align, Offset       uint64 // in bits
	Code                      uint16 // an encoding, a language or a calling convention
	Flags                     Flags
	Depth                     int32 // of a lexical block in its subprogram
}

type Flags uint16

const (
	Declaration Flags = 1 << iota
	LocalToUnit
	Artificial
	Main
	BitField
	StaticMember
	Virtual
	Vector
	EnumClass
	ExportsSymbols
	PassByValue
	PassByReference
)

// A Property is an attribute, such as a bound, that is a constant, an expression or a variable.
type Property struct {
	Attr       dwarf.Attr
	Constant   int64
	Expression Expression
	Variable   *Node
}

// A Variable is a source variable, with how to get to it from its address or its value.
type Variable struct {
	*Node
	Expression Expression
}

// Subprogram returns the function that a scope is in, or nil.
func (n *Node) Subprogram() *Node {
	for n != nil && n.Tag == dwarf.TagLexDwarfBlock {
		n = n.Scope
	}
	if n == nil || n.Tag != dwarf.TagSubprogram {
		return nil
	}
	return n
}
