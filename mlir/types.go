package mlir

import (
	"strconv"
	"strings"

	"mlirc/internal/ir"
)

// A typeAlias is a line `!name = ...`.
type typeAlias struct {
	pos      int
	resolved ir.Type // void if it is no type of a value
}

// A namedStruct remembers a spelling. MLIR repeats a struct's whole body wherever it names it.
type namedStruct struct {
	spelling string // from the name to the closing bracket
	resolved ir.Type
}

// A shape measures an aggregate as a tree, which aliases can make far larger than its text.
type shape struct{ parts, depth int32 }

// valueType reads the type of a value.
func (p *parser) valueType() ir.Type {
	start := p.here()
	t := p.typeOrVoid()
	if t == ir.Void {
		p.failAt(start, "a value cannot have the type void")
	}
	return t
}

func (p *parser) typeOrVoid() ir.Type {
	start := p.here()
	if p.accept('!') {
		name := p.run(inWord)
		if !strings.Contains(name, ".") {
			return p.aliasedType(start)
		}
		p.pos = start + 1
		if !p.startsWith("llvm.") {
			p.refuseType(start)
		}
		p.pos += len("llvm.")
	}
	if p.at(p.pos) == 'i' && isDigit(p.at(p.pos+1)) {
		p.pos++
		bits, fits := p.digits()
		if !fits || bits == 0 || bits > ir.MaxIntBits {
			p.failAt(start, "an integer type must have from 1 to %d bits", ir.MaxIntBits)
		}
		return ir.Int(int(bits))
	}
	word := p.word()
	switch word {
	case "ptr":
		p.addressSpace(start)
		return ir.Ptr
	case "struct":
		return p.structType(start)
	case "array":
		return p.arrayType(start)
	case "vector", "vec":
		return p.vectorType(start)
	case "void":
		return ir.Void
	case "":
		p.expected("a type")
	}
	t := floatType(word)
	if t == ir.Void {
		p.refuseType(start)
	}
	return t
}

func floatType(word string) ir.Type {
	switch word {
	case "f16":
		return ir.F16
	case "bf16":
		return ir.BF16
	case "f32":
		return ir.F32
	case "f64":
		return ir.F64
	case "f80":
		return ir.F80
	case "f128":
		return ir.F128
	}
	return ir.Void
}

func (p *parser) refuseType(start int) {
	p.pos = start
	p.accept('!')
	p.run(inWord)
	name := string(p.text[start:p.pos])
	if name == "index" || name == "memref" || name == "tensor" || name == "complex" {
		p.refuseUnlowered(start, "the type %s is not part of the LLVM dialect: lower it with `mlir-opt --convert-to-llvm --reconcile-unrealized-casts`", name)
	}
	p.refuseUnlowered(start, "the type %s is not supported", name)
}

func (p *parser) typeAliasAt(start int) typeAlias {
	p.pos = start + 1
	name := p.run(inName)
	alias, found := p.reader.typeAliases[name]
	if !found || alias.pos > start {
		p.failAt(start, "the type alias !%s is not defined before this use", name)
	}
	return alias
}

func (p *parser) aliasedType(start int) ir.Type {
	alias := p.typeAliasAt(start)
	if alias.resolved != ir.Void {
		return alias.resolved
	}
	back := p.jump(alias.pos)
	t := p.typeOrVoid()
	p.leave(back)
	return t
}

// addressSpace reads what may follow `ptr`. x86-64 has one memory, but gives some spaces a meaning.
func (p *parser) addressSpace(start int) {
	if p.at(p.pos) != '<' {
		return
	}
	p.pos++
	if !isDigit(p.peek()) {
		p.failAt(start, "typed pointers were removed in MLIR 18: write !llvm.ptr")
	}
	if space := p.integer(); space >= 256 {
		p.failAt(start, "pointers into address space %d are not supported", space)
	}
	p.expect('>')
}

// dimension reads `4 x` or `4x`.
func (p *parser) dimension() int64 {
	start := p.here()
	if b := p.at(start); b == '[' || b == '?' {
		p.fail("scalable vectors and dynamic sizes are not supported")
	} else if !isDigit(b) {
		p.expected("a number of elements")
	}
	n, fits := p.digits()
	if !fits || n > maxTypeSize {
		p.failAt(start, "this has more than the limit of %d elements", maxTypeSize)
	}
	p.expect('x')
	return int64(n)
}

func (p *parser) vectorType(start int) ir.Type {
	p.expect('<')
	p.descend()
	lanes := p.dimension()
	if isDigit(p.peek()) {
		p.refuseUnlowered(start, "a vector of several dimensions is not part of the LLVM dialect: lower it with `mlir-opt --convert-vector-to-llvm`")
	}
	elem := p.valueType()
	p.depth--
	p.expect('>')
	if elem.IsAggregate() || elem.IsVector() {
		p.failAt(start, "a vector's elements must be integers, floats or pointers")
	}
	return p.vectorOf(start, lanes, elem)
}

func (p *parser) vectorOf(start int, lanes int64, elem ir.Type) ir.Type {
	if lanes == 0 || lanes > ir.MaxLanes {
		p.failAt(start, "a vector must have from 1 to %d elements", ir.MaxLanes)
	}
	return ir.Vector(int(lanes), elem)
}

func (p *parser) arrayType(start int) ir.Type {
	p.expect('<')
	p.descend()
	length := p.dimension()
	elem := p.valueType()
	p.depth--
	p.expect('>')
	if size := p.module.SizeOf(elem); size > 0 && length > maxTypeSize/size {
		p.refuseSize(start)
	}
	return p.measured(start, p.module.Array(length, elem))
}

func (p *parser) refuseSize(start int) {
	p.failAt(start, "this type is larger than the limit of %d bytes", maxTypeSize)
}

func (p *parser) structType(start int) ir.Type {
	p.expect('<')
	if p.peek() != '"' {
		return p.structBody(start)
	}
	from := p.pos
	name := view(p.rawString())
	known, found := p.structs[name]
	if found && strings.HasPrefix(view(p.text[from:]), known.spelling) {
		p.pos = from + len(known.spelling)
		return known.resolved
	}
	if p.peek() == '>' {
		p.failAt(start, "the struct %q contains itself", name)
	}
	p.expect(',')
	t := p.structBody(start)
	if p.structs == nil {
		p.structs = map[string]namedStruct{}
	}
	p.structs[name] = namedStruct{view(p.text[from:p.pos]), t}
	return t
}

func (p *parser) structBody(start int) ir.Type {
	if p.acceptText("opaque") { // only an external global can have it, and its size does not matter
		p.expect('>')
		return p.module.Struct(false)
	}
	packed := p.acceptText("packed")
	p.expect('(')
	p.descend()
	first, size := len(p.fields), int64(0)
	for i := 0; p.more(i, ')'); i++ {
		field := p.valueType()
		if size += p.module.SizeOf(field); size > maxTypeSize {
			p.refuseSize(start)
		}
		p.fields = append(p.fields, field)
	}
	p.depth--
	p.expect('>')
	t := p.module.Struct(packed, p.fields[first:]...)
	p.fields = p.fields[:first]
	return p.measured(start, t)
}

// measured returns t if it is within the limits.
func (p *parser) measured(start int, t ir.Type) ir.Type {
	switch s := p.shapeOf(t); {
	case s.depth > maxNesting:
		p.failAt(start, "this type nests deeper than the limit of %d", maxNesting)
	case s.parts > maxTypeParts:
		p.failAt(start, "this type has more than the limit of %d members in all", maxTypeParts)
	}
	return t
}

func (p *parser) shapeOf(t ir.Type) shape {
	if !t.IsAggregate() {
		return shape{parts: 1}
	}
	index := int(t >> 4)
	if index >= len(p.shapes) {
		p.shapes = append(p.shapes, make([]shape, index+1-len(p.shapes))...)
	}
	if p.shapes[index].parts == 0 {
		a, whole := p.module.Aggregate(t), shape{1, 1}
		members := a.Fields
		if a.IsArray {
			members = []ir.Type{a.Elem}
		}
		for _, member := range members {
			part := p.shapeOf(member)
			whole = shape{min(whole.parts+part.parts, maxTypeParts+1), max(whole.depth, part.depth+1)}
		}
		p.shapes[index] = whole
	}
	return p.shapes[index]
}

// functionType reads `!llvm.func<i32 (ptr, ...)>` into s, or reports that something else comes next.
func (p *parser) functionType(s *ir.Signature) bool {
	start := p.here()
	if !p.acceptText("!llvm.func") {
		if p.at(start) != '!' || p.startsWith("!llvm.") {
			return false
		}
		back := p.jump(p.typeAliasAt(start).pos)
		found := p.functionType(s)
		if p.leave(back); !found {
			p.pos = start
		}
		return found
	}
	p.expect('<')
	*s = ir.Signature{Result: ir.Param{Type: p.typeOrVoid()}, Params: s.Params[:0]}
	p.expect('(')
	for i := 0; p.more(i, ')'); i++ {
		if s.Variadic = p.acceptText("..."); s.Variadic {
			p.expect(')')
			break
		}
		s.Params = append(s.Params, ir.Param{Type: p.valueType()})
	}
	p.expect('>')
	s.Fixed = len(s.Params)
	return true
}

func (p *parser) expectFunctionType(s *ir.Signature) {
	if !p.functionType(s) {
		p.expected("a type such as !llvm.func<i32 (ptr)>")
	}
}

// appendType spells t. Inside an aggregate, MLIR leaves out the dialect's prefix.
func appendType(out []byte, m *ir.Module, t ir.Type, nested bool) []byte {
	if !t.IsAggregate() {
		if nested {
			return append(out, strings.TrimPrefix(t.String(), "!llvm.")...)
		}
		return append(out, t.String()...)
	}
	if !nested {
		out = append(out, "!llvm."...)
	}
	a := m.Aggregate(t)
	if a.IsArray {
		out = append(strconv.AppendInt(append(out, "array<"...), a.Len, 10), " x "...)
		return append(appendType(out, m, a.Elem, true), '>')
	}
	if out = append(out, "struct<"...); a.Packed {
		out = append(out, "packed "...)
	}
	out = append(out, '(')
	for i, field := range a.Fields {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendType(out, m, field, true)
	}
	return append(out, ")>"...)
}

func (p *parser) typeName(t ir.Type) string { return string(appendType(nil, p.module, t, false)) }
