package mlir

// The #llvm.di_* attributes, read only under Options.Debug. An alias is read where it is defined, so
// that nothing recurses through the graph of types. A recursive node is first mentioned by a stub
// with its recId, and may then be spelled out several times: all of those are one Node.

import (
	"debug/dwarf"
	"math"
	"slices"
	"strings"
	"sync"

	"mlirc/internal/debuginfo"
)

// debugNodes are the nodes that have been read. Only those with no alias are added after the scan.
type debugNodes struct {
	aliased []debugValue // attributeAlias.node indexes this; the first is unused
	unit    *debuginfo.Node

	lock     sync.Mutex // held around a node that has no alias, and guards what follows
	spelled  map[string]debugValue
	distinct map[int64]*debuginfo.Node
	files    map[debuginfo.File]*debuginfo.File
}

// A debugValue is whichever of these an attribute is. A global's expression is both a node and an expression.
type debugValue struct {
	node       *debuginfo.Node
	file       *debuginfo.File
	expression *debuginfo.Expression
}

func newDebugNodes() *debugNodes {
	return &debugNodes{aliased: make([]debugValue, 1), spelled: map[string]debugValue{},
		distinct: map[int64]*debuginfo.Node{}, files: map[debuginfo.File]*debuginfo.File{}}
}

// debugValue reads a debug attribute or its alias. implied is its kind if its name is left out.
func (p *parser) debugValue(implied string) debugValue {
	nodes := p.reader.debug
	if name := p.aliasName(); name != "" {
		return nodes.aliased[p.attributeAlias(name).node]
	}
	if p.ownsDebugNodes {
		return p.spelledDebugValue(implied)
	}
	start := p.spot()
	spelling := view(p.text[start:p.pos])
	nodes.lock.Lock()
	p.ownsDebugNodes = true
	defer func() {
		p.ownsDebugNodes = false
		nodes.lock.Unlock()
	}()
	value, found := nodes.spelled[spelling]
	if !found {
		p.pos = start
		value = p.spelledDebugValue(implied)
		nodes.spelled[spelling] = value
	}
	return value
}

func (p *parser) spelledDebugValue(kind string) (value debugValue) {
	if start := p.here(); p.startsWith("#llvm.di_") {
		p.pos += len("#llvm.di_")
		kind = p.run(inWord)
	} else if p.at(start) != '<' {
		p.skipValue()
		return value
	}
	if p.peek() != '<' { // the null type
		return value
	}
	p.descend()
	switch kind {
	case "file":
		value.file = p.debugFile()
	case "expression":
		value.expression = p.debugExpression()
	case "global_variable_expression":
		p.record(func(key string) bool {
			if key == "var" {
				value.node = p.debugValue("global_variable").node
			} else {
				value.expression = p.debugValue("expression").expression
			}
			return true
		})
	default:
		value.node = p.debugNode(kind)
	}
	p.depth--
	return value
}

func (p *parser) debugFile() *debuginfo.File {
	p.expect('<')
	file := debuginfo.File{Name: p.stringAttribute()}
	p.expectText("in")
	file.Directory = p.stringAttribute()
	p.expect('>')
	files := p.reader.debug.files
	if files[file] == nil {
		files[file] = new(file)
	}
	return files[file]
}

// debugExpression reads `<[DW_OP_plus_uconst(4), DW_OP_deref]>`.
func (p *parser) debugExpression() *debuginfo.Expression {
	e := new(debuginfo.Expression)
	if p.expect('<'); p.peek() == '[' {
		p.list('[', ']', func() {
			name, operands := strings.TrimPrefix(p.word(), "DW_OP_"), []uint64(nil)
			if p.peek() == '(' {
				p.list('(', ')', func() { operands = append(operands, p.unsigned()) })
			}
			e.Append(name, operands)
		})
	}
	p.expect('>')
	return e
}

// unsigned reads a number of up to 64 bits. The name of a constant gives zero.
func (p *parser) unsigned() uint64 {
	if !isDigit(p.peek()) {
		p.skipValue()
		return 0
	}
	n, _ := p.digits()
	return n
}

func kindTag(kind string) dwarf.Tag {
	switch kind {
	case "compile_unit":
		return dwarf.TagCompileUnit
	case "subprogram":
		return dwarf.TagSubprogram
	case "lexical_block", "lexical_block_file":
		return dwarf.TagLexDwarfBlock
	case "local_variable", "global_variable":
		return dwarf.TagVariable
	case "subroutine_type":
		return dwarf.TagSubroutineType
	case "subrange":
		return dwarf.TagSubrangeType
	case "generic_subrange":
		return dwarf.TagGenericSubrange
	case "namespace":
		return dwarf.TagNamespace
	case "module":
		return dwarf.TagModule
	case "common_block":
		return dwarf.TagCommonDwarfBlock
	case "basic_type":
		return dwarf.TagBaseType
	}
	return 0
}

// maxBlockDepth keeps chains of lexical blocks short: a deeper block joins its grandparent.
const maxBlockDepth = 1000

func (p *parser) debugNode(kind string) *debuginfo.Node {
	nodes, node := p.reader.debug, &debuginfo.Node{Tag: kindTag(kind)}
	recursion, id, isStub := int64(-1), int64(-1), false
	p.expect('<')
	for i := 0; p.more(i, '>'); i++ {
		key := p.key()
		switch p.expect('='); key {
		case "recId":
			recursion = p.distinctID()
		case "id":
			id = p.distinctID()
		case "isRecSelf":
			isStub = p.integerAttribute() != 0
		default:
			p.debugField(node, key)
		}
	}
	if node.Tag == dwarf.TagLexDwarfBlock {
		if node.Scope != nil && node.Scope.Depth >= maxBlockDepth {
			node.Scope = node.Scope.Scope
		}
		if node.Scope != nil {
			node.Depth = node.Scope.Depth + 1
		}
		return node
	}
	if recursion >= 0 {
		id = recursion
	}
	if id >= 0 {
		isStub = isStub || node.Tag == 0 // as MLIR 19 spells it
		if known := nodes.distinct[id]; known == nil {
			nodes.distinct[id] = node
		} else if known.Depth < 0 && !isStub {
			*known, node = *node, known
		} else {
			return known
		}
		if isStub {
			node.Depth = -1
		}
	}
	if node.Tag == dwarf.TagCompileUnit && nodes.unit == nil {
		nodes.unit = node
	}
	return node
}

func (p *parser) distinctID() int64 {
	back := p.follow()
	start := p.here()
	p.expectText("distinct")
	p.expect('[')
	id := p.integer()
	p.pos = start
	p.skipValue()
	p.leave(back)
	return id
}

func (p *parser) debugField(n *debuginfo.Node, key string) {
	switch key {
	case "tag":
		n.Tag = dwarf.Tag(p.debugCode("DW_TAG_", tagCodes))
	case "encoding":
		n.Code = p.debugCode("DW_ATE_", encodingCodes)
	case "sourceLanguage":
		n.Code = p.debugCode("DW_LANG_", languageCodes)
	case "callingConvention":
		n.Code = p.debugCode("DW_CC_", conventionCodes)
	case "name", "producer":
		n.Name = view(p.stringBytes())
	case "linkageName":
		n.LinkageName = view(p.stringBytes())
	case "file":
		n.File = p.debugValue("file").file
	case "scope":
		n.Scope = p.debugValue("").node
	case "type", "baseType", "entity":
		n.Type = p.debugValue("subroutine_type").node
	case "extraData":
		n.Container = p.debugValue("").node
	case "compileUnit":
		p.debugValue("compile_unit")
	case "elements", "types", "retainedNodes":
		p.debugList(func() { n.Elements = append(n.Elements, p.debugValue("").node) })
	case "annotations":
		p.debugList(p.skipValue)
	case "line":
		n.Line = uint32(p.unsigned())
	case "scopeLine":
		n.ScopeLine = uint32(p.unsigned())
	case "arg":
		n.Argument = uint32(p.unsigned())
	case "sizeInBits":
		n.Size = p.unsigned()
	case "alignInBits":
		n.Align = p.unsigned()
	case "offsetInBits":
		n.Offset = p.unsigned()
	case "flags", "subprogramFlags":
		for name := range strings.SplitSeq(p.key(), "|") {
			n.Flags |= debugFlag(strings.TrimSpace(name))
		}
	case "isLocalToUnit", "exportSymbols", "isDecl":
		if p.integerAttribute() != 0 {
			n.Flags |= debugFlag(key)
		}
	default:
		if attr := propertyAttr(key); attr != 0 {
			p.debugProperty(n, attr)
		} else {
			p.skipValue()
		}
	}
}

// debugList reads attributes with commas between and no brackets round them.
func (p *parser) debugList(item func()) {
	for {
		item()
		end := p.pos
		if !p.accept(',') || p.peek() != '#' {
			p.pos = end
			return
		}
	}
}

func debugFlag(name string) debuginfo.Flags {
	switch name {
	case "FwdDecl", "isDecl":
		return debuginfo.Declaration
	case "LocalToUnit", "isLocalToUnit":
		return debuginfo.LocalToUnit
	case "Artificial":
		return debuginfo.Artificial
	case "MainSubprogram":
		return debuginfo.Main
	case "BitField":
		return debuginfo.BitField
	case "StaticMember":
		return debuginfo.StaticMember
	case "Virtual":
		return debuginfo.Virtual
	case "Vector":
		return debuginfo.Vector
	case "EnumClass":
		return debuginfo.EnumClass
	case "ExportSymbols", "exportSymbols":
		return debuginfo.ExportsSymbols
	case "TypePassByValue":
		return debuginfo.PassByValue
	case "TypePassByReference":
		return debuginfo.PassByReference
	}
	return 0
}

func propertyAttr(key string) dwarf.Attr {
	switch key {
	case "count":
		return dwarf.AttrCount
	case "lowerBound":
		return dwarf.AttrLowerBound
	case "upperBound":
		return dwarf.AttrUpperBound
	case "stride":
		return dwarf.AttrStride
	case "dataLocation", "stringLocationExp":
		return dwarf.AttrDataLocation
	case "rank":
		return dwarf.AttrRank
	case "allocated":
		return dwarf.AttrAllocated
	case "associated":
		return dwarf.AttrAssociated
	case "stringLength", "stringLengthExp":
		return dwarf.AttrStringLength
	}
	return 0
}

func (p *parser) debugProperty(n *debuginfo.Node, attr dwarf.Attr) {
	property := debuginfo.Property{Attr: attr}
	if first := p.peek(); isDigit(first) || first == '-' {
		property.Constant = p.integerAttribute()
	} else if value := p.debugValue("expression"); value.node != nil {
		property.Variable = value.node
	} else if value.expression != nil && len(value.expression.Code) > 0 && !value.expression.IsUnusable {
		property.Expression = *value.expression
	} else {
		return
	}
	n.Properties = append(n.Properties, property)
}

// debugCode reads a DWARF constant, by name or by number. An unknown name gives zero.
func (p *parser) debugCode(prefix string, names []string) uint16 {
	if isDigit(p.peek()) {
		return uint16(p.enumerator(math.MaxUint16))
	}
	return uint16(max(slices.Index(names, strings.TrimPrefix(p.word(), prefix)), 0))
}

// The names of DWARF's constants, by number.
var (
	tagCodes = []string{0x01: "array_type", "class_type", 0x04: "enumeration_type", 0x08: "imported_declaration", 0x0d: "member",
		0x0f: "pointer_type", "reference_type", 0x12: "string_type", "structure_type", 0x16: "typedef", "union_type", 0x1c: "inheritance",
		0x1f: "ptr_to_member_type", "set_type", 0x24: "base_type", 0x26: "const_type", 0x34: "variable", "volatile_type",
		0x37: "restrict_type", 0x3a: "imported_module", "unspecified_type", 0x42: "rvalue_reference_type", 0x47: "atomic_type", 0x4b: "immutable_type"}
	encodingCodes = []string{0x01: "address", "boolean", "complex_float", "float", "signed", "signed_char", "unsigned", "unsigned_char",
		"imaginary_float", "packed_decimal", "numeric_string", "edited", "signed_fixed", "unsigned_fixed", "decimal_float", "UTF", "UCS", "ASCII"}
	languageCodes = []string{0x01: "C89", "C", "Ada83", "C_plus_plus", "Cobol74", "Cobol85", "Fortran77", "Fortran90", "Pascal83", "Modula2",
		"Java", "C99", "Ada95", "Fortran95", "PLI", "ObjC", "ObjC_plus_plus", "UPC", "D", "Python", "OpenCL", "Go", "Modula3", "Haskell",
		"C_plus_plus_03", "C_plus_plus_11", "OCaml", "Rust", "C11", "Swift", "Julia", "Dylan", "C_plus_plus_14", "Fortran03", "Fortran08",
		"RenderScript", "BLISS", "Kotlin", "Zig", "Crystal", 0x2a: "C_plus_plus_17", "C_plus_plus_20", "C17", "Fortran18"}
	conventionCodes = []string{0x01: "normal", "program", "nocall"}
)
