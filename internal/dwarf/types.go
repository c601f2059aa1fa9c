package dwarf

// The entries that have no code: types, namespaces, declarations and globals. One is made, empty,
// when something first refers to it, and filled from a queue, so cycles and long chains need no recursion.

import (
	"debug/dwarf"
	"debug/elf"

	"mlirc/internal/debuginfo"
	"mlirc/internal/ir"
)

// entryOf returns the entry of a type, a namespace or a declaration, or nil for void.
func (u *unit) entryOf(n *debuginfo.Node) *entry {
	if n == nil || n.Tag == 0 || n.Tag == dwarf.TagCompileUnit || n.Tag == dwarf.TagLexDwarfBlock {
		return nil
	}
	e := u.entries[n]
	if e == nil {
		e = u.newEntry(nil, n.Tag)
		u.entries[n], u.pending = e, append(u.pending, n)
	}
	return e
}

func isClass(n *debuginfo.Node) bool {
	return n != nil && (n.Tag == dwarf.TagStructType || n.Tag == dwarf.TagClassType || n.Tag == dwarf.TagUnionType)
}

// maxTypeHops bounds a walk through scopes or qualifiers, which bad input can make endless.
const maxTypeHops = 64

// parentOf returns the entry that holds n. What a function declares is put at the top level.
func (u *unit) parentOf(n *debuginfo.Node) *entry {
	scope := n.Scope
	for hops, outer := 0, scope; outer != nil; hops, outer = hops+1, outer.Scope {
		if hops == maxTypeHops {
			return u.root
		}
		if outer.Subprogram() != nil {
			break
		}
	}
	if isClass(scope) || scope != nil && (scope.Tag == dwarf.TagNamespace || scope.Tag == dwarf.TagModule) {
		return u.entryOf(scope)
	}
	return u.root
}

func (u *unit) fillPending() {
	for i := 0; i < len(u.pending); i++ {
		n := u.pending[i]
		e := u.entries[n]
		u.parentOf(n).adopt(e)
		u.fill(e, n)
	}
}

// declare adds a node's name and where it is declared.
func (u *unit) declare(e *entry, n *debuginfo.Node) {
	if e.text(dwarf.AttrName, n.Name); n.LinkageName != n.Name {
		e.text(dwarf.AttrLinkageName, n.LinkageName)
	}
	if n.File != nil && n.Line != 0 {
		e.number(dwarf.AttrDeclFile, u.fileNumber(n.File))
		e.number(dwarf.AttrDeclLine, uint64(n.Line))
	}
	e.flag(dwarf.AttrArtificial, n.Flags&debuginfo.Artificial != 0)
}

func (u *unit) fill(e *entry, n *debuginfo.Node) {
	u.declare(e, n)
	switch n.Tag {
	case dwarf.TagSubprogram:
		u.addResult(e, n)
		u.addParameters(e, n.Type, n.Scope)
		e.flag(dwarf.AttrDeclaration, true)
		return
	case dwarf.TagSubroutineType:
		u.addSignature(e, n)
		u.addParameters(e, n, nil)
		return
	case dwarf.TagBaseType:
		e.number(dwarf.AttrEncoding, uint64(n.Code))
	case dwarf.TagPtrToMemberType:
		e.reference(dwarf.AttrContainingType, u.entryOf(n.Container))
	}
	e.reference(dwarf.AttrType, u.entryOf(n.Type))
	isDeclaration := n.Flags&debuginfo.Declaration != 0 || n.Tag == dwarf.TagVariable
	if e.flag(dwarf.AttrDeclaration, isDeclaration); !isDeclaration && n.Tag != dwarf.TagArrayType && (n.Size != 0 || isClass(n)) {
		e.number(dwarf.AttrByteSize, (n.Size+7)/8)
	}
	const attrVector = 0x2107 // GNU's
	e.flag(attrVector, n.Flags&debuginfo.Vector != 0)
	e.flag(dwarf.AttrEnumClass, n.Flags&debuginfo.EnumClass != 0)
	e.flag(dwarf.AttrExportSymbols, n.Flags&debuginfo.ExportsSymbols != 0)
	const passByReference, passByValue = 4, 5
	if n.Flags&debuginfo.PassByReference != 0 {
		e.number(dwarf.AttrCalling, passByReference)
	} else if n.Flags&debuginfo.PassByValue != 0 {
		e.number(dwarf.AttrCalling, passByValue)
	}
	u.addProperties(e, n)
	for _, element := range n.Elements {
		u.addElement(e, element)
	}
}

func (u *unit) addProperties(e *entry, n *debuginfo.Node) {
	for _, property := range n.Properties {
		switch {
		case property.Variable != nil:
			e.reference(property.Attr, u.entries[property.Variable])
		case property.Expression.Code != nil:
			e.expression(property.Attr, property.Expression.Code)
		case property.Attr == dwarf.AttrCount && property.Constant < 0: // unknown
		default:
			e.signed(property.Attr, property.Constant)
		}
	}
}

func (u *unit) addElement(parent *entry, n *debuginfo.Node) {
	if n == nil {
		return
	}
	switch n.Tag {
	case dwarf.TagSubrangeType, dwarf.TagGenericSubrange:
		e := u.newEntry(parent, n.Tag)
		e.reference(dwarf.AttrType, u.entryOf(&indexType))
		u.addProperties(e, n)
	case dwarf.TagMember, dwarf.TagInheritance, dwarf.TagVariable:
		u.addMember(u.newEntry(parent, n.Tag), n)
	case dwarf.TagSubprogram:
		if isClass(n.Scope) {
			u.entryOf(u.declarationOf(n))
		}
	}
}

// indexType is the type of array bounds, which the input leaves out. Nothing writes to it.
var indexType = debuginfo.Node{Tag: dwarf.TagBaseType, Name: "__ARRAY_SIZE_TYPE__", Size: 64, Code: 5}

// addMember describes a field or a base class. MLIR's importer drops their flags, so a bit-field and
// a static member are also told by their sizes.
func (u *unit) addMember(e *entry, n *debuginfo.Node) {
	u.declare(e, n)
	e.reference(dwarf.AttrType, u.entryOf(n.Type))
	natural := sizeOf(n.Type)
	switch isField := n.Tag == dwarf.TagMember; {
	case n.Tag == dwarf.TagVariable || n.Flags&debuginfo.StaticMember != 0 || isField && n.Size == 0 && n.Offset == 0 && natural != 0:
		e.flag(dwarf.AttrExternal, true)
		e.flag(dwarf.AttrDeclaration, true)
	case isField && n.Size != 0 && (n.Flags&debuginfo.BitField != 0 || n.Size < natural || n.Offset%8 != 0):
		e.number(dwarf.AttrBitSize, n.Size)
		e.number(dwarf.AttrDataBitOffset, n.Offset)
	case !isField && n.Flags&debuginfo.Virtual != 0: // the offset is that of the base's own, before the virtual table
		var find debuginfo.Expression
		for _, name := range []string{"dup", "deref", "constu", "minus", "deref", "plus"} {
			if name == "constu" {
				find.Append(name, []uint64{n.Offset})
			} else {
				find.Append(name, nil)
			}
		}
		e.expression(dwarf.AttrDataMemberLoc, find.Code)
		e.number(dwarf.AttrVirtuality, 1)
	default:
		e.number(dwarf.AttrDataMemberLoc, n.Offset/8)
	}
}

// unqualified looks through typedefs and qualifiers.
func unqualified(t *debuginfo.Node) *debuginfo.Node {
	for hops := 0; t != nil && hops < maxTypeHops; hops, t = hops+1, t.Type {
		switch t.Tag {
		case dwarf.TagTypedef, dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType, dwarf.TagAtomicType:
		default:
			return t
		}
	}
	return nil
}

// sizeOf returns the bits of a type, or zero if that is unknown.
func sizeOf(t *debuginfo.Node) uint64 {
	if t = unqualified(t); t == nil {
		return 0
	}
	return t.Size
}

// declarationOf returns the one node that stands for a method in its class.
func (u *unit) declarationOf(method *debuginfo.Node) *debuginfo.Node {
	declared := u.members[method.Scope]
	if declared == nil {
		declared = map[string]*debuginfo.Node{}
		for _, element := range method.Scope.Elements {
			if element != nil && element.Tag == dwarf.TagSubprogram && element.LinkageName != "" && element.Scope == method.Scope {
				declared[element.LinkageName] = element
			}
		}
		u.members[method.Scope] = declared
	}
	if found := declared[method.LinkageName]; found != nil {
		return found
	}
	return method
}

// addResult adds what a subprogram's declaration and its definition have in common.
func (u *unit) addResult(e *entry, n *debuginfo.Node) {
	e.flag(dwarf.AttrExternal, n.Flags&debuginfo.LocalToUnit == 0)
	if e.flag(dwarf.AttrMainSubprogram, n.Flags&debuginfo.Main != 0); n.Type != nil {
		u.addSignature(e, n.Type)
	}
}

func (u *unit) addSignature(e *entry, t *debuginfo.Node) {
	const c89, c, c99, c11, c17, normalConvention = 0x01, 0x02, 0x0c, 0x1d, 0x2c, 1
	e.flag(dwarf.AttrPrototyped, u.language == c89 || u.language == c || u.language == c99 || u.language == c11 || u.language == c17)
	if t.Code > normalConvention {
		e.number(dwarf.AttrCalling, uint64(t.Code))
	}
	if len(t.Elements) > 0 {
		e.reference(dwarf.AttrType, u.entryOf(t.Elements[0]))
	}
}

// addParameters adds those of the function type t. A first one that points to class is taken for `this`.
func (u *unit) addParameters(e *entry, t, class *debuginfo.Node) {
	for i := 1; t != nil && i < len(t.Elements); i++ {
		if param := t.Elements[i]; param == nil {
			u.newEntry(e, dwarf.TagUnspecifiedParameters)
		} else {
			child := u.newEntry(e, dwarf.TagFormalParameter)
			child.reference(dwarf.AttrType, u.entryOf(param))
			child.flag(dwarf.AttrArtificial, i == 1 && isClass(class) && param.Tag == dwarf.TagPointerType && unqualified(param.Type) == class)
		}
	}
}

const (
	opAddress       = 0x03
	opConstant8     = 0x0e
	opThreadAddress = 0x9b
)

func (u *unit) addGlobal(variable debuginfo.Variable, info *ir.SymbolInfo) {
	symbol, isDefined := u.symbols[info.Name]
	if variable.Name == "" || !isDefined || variable.Tag != dwarf.TagVariable {
		return
	}
	parent := u.scopeEntry(variable.Scope)
	if parent == nil {
		parent = u.parentOf(variable.Node)
	}
	e := u.newEntry(parent, dwarf.TagVariable)
	u.declare(e, variable.Node)
	e.reference(dwarf.AttrType, u.entryOf(variable.Type))
	if e.flag(dwarf.AttrExternal, variable.Flags&debuginfo.LocalToUnit == 0); variable.Expression.IsUnusable {
		return
	}
	code, kind := []byte{opAddress, 0, 0, 0, 0, 0, 0, 0, 0}, elf.R_X86_64_64
	if info.Is(ir.ThreadLocal) {
		code[0] = opConstant8
		code, kind = append(code, opThreadAddress), elf.R_X86_64_DTPOFF64
	}
	code = append(code, variable.Expression.Code...)
	e.expression(dwarf.AttrLocation, code)
	e.links = append(e.links, link{offset: uint32(len(e.data) - len(code) + 1), kind: kind, to: address{symbol: symbol}})
}

// scopeEntry returns the nearest entry with code for the scope of a static variable, or nil. The
// members of a Fortran common block count as static variables of the procedure that names it.
func (u *unit) scopeEntry(scope *debuginfo.Node) *entry {
	if scope != nil && scope.Tag == dwarf.TagCommonDwarfBlock {
		scope = scope.Scope
	}
	for ; scope != nil; scope = scope.Scope {
		if e := u.bodies[scope]; e != nil || scope.Tag != dwarf.TagLexDwarfBlock {
			return e
		}
	}
	return nil
}
