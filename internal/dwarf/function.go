package dwarf

// Describing one compiled function: its rows, and its tree of scopes with their code and variables.

import (
	"cmp"
	"debug/dwarf"
	"debug/elf"
	"slices"

	"mlirc/internal/debuginfo"
	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/obj"
)

type function struct {
	size   uint32
	rows   []row
	scopes []*scope // the subprogram first, and each scope after its parent
}

// A scope is a subprogram or a lexical block, in one inlined call or in none.
type scope struct {
	node      *debuginfo.Node
	parent    *scope
	call      debuginfo.Place // where a subprogram was inlined
	isInlined bool            // it or an ancestor is such a call
	spans     []span
	variables []variable
	entry     *entry
}

type span struct{ start, end uint32 }

// A variable has one location for all its scope, or a list of them, or none.
type variable struct {
	node      *debuginfo.Node
	location  []byte
	locations []locatedSpan
}

type locatedSpan struct {
	span
	location []byte
}

type scopeKey struct {
	node   *debuginfo.Node
	caller *scope
	call   debuginfo.Place
}

// A site is a place in one instance of its scope.
type site struct {
	debuginfo.Place
	scope *scope
	key   scopeKey // of scope
}

type describer struct {
	*Builder
	*function
	f      *ir.Func
	code   *obj.Code
	byKey  map[scopeKey]*scope
	places []debuginfo.Place
}

// Describe records a function that has just been compiled with a listing.
func (b *Builder) Describe(f *ir.Func, code *obj.Code) (err error) {
	defer diag.Catch(&err)
	node := b.source.Function(f.Symbol)
	if node == nil || len(code.Text) == 0 {
		return nil
	}
	d := describer{Builder: b, f: f, code: code, byKey: map[scopeKey]*scope{}}
	d.function = &function{size: uint32(len(code.Text))}
	d.scopeOf(scopeKey{node: node})
	d.describeCode()
	d.describeVariables()
	b.functions[f.Symbol] = d.function
	return nil
}

// scopeOf returns the instance of a scope, or nil if that cannot be part of this function.
func (d *describer) scopeOf(key scopeKey) *scope {
	s, found := d.byKey[key]
	if found {
		return s
	}
	parent := key.caller
	if key.node.Tag == dwarf.TagLexDwarfBlock {
		parent = d.scopeOf(scopeKey{key.node.Scope, key.caller, key.call})
	}
	if parent != nil || len(d.scopes) == 0 {
		s = &scope{node: key.node, parent: parent, call: key.call, isInlined: key.caller != nil}
		d.scopes = append(d.scopes, s)
	}
	d.byKey[key] = s
	return s
}

// siteOf works out where the code at loc came from. Code with no place of its own that was inlined
// is at its call. The site has no scope if nothing is known.
func (d *describer) siteOf(loc ir.Loc) (at site) {
	d.places = d.places[:0]
	for ; loc >= ir.InlinedLoc; loc = d.f.Inlined[loc-ir.InlinedLoc].CallSite {
		d.addPlaces(d.f.Inlined[loc-ir.InlinedLoc].Loc)
	}
	d.addPlaces(loc)
	for _, place := range slices.Backward(d.places) {
		key := scopeKey{place.Scope, at.scope, at.Place}
		inner := d.scopeOf(key)
		if inner == nil {
			break
		}
		at = site{place, inner, key}
	}
	return at
}

// addPlaces adds the places of one link of a chain of calls. What was inlined through a call with
// no place has none either, since its caller is unknown.
func (d *describer) addPlaces(loc ir.Loc) {
	before := len(d.places)
	if loc != 0 && loc < ir.InlinedLoc {
		d.places = d.source.Places(d.places, loc)
	}
	if len(d.places) == before {
		d.places = d.places[:0]
	}
}

// describeCode makes the rows, and gives each scope its code. An instruction with no line belongs with
// the one before it, unless control cannot come from there.
func (d *describer) describeCode() {
	root, listing := d.scopes[0], d.code.Listing
	d.rows = append(d.rows, row{line: cmp.Or(root.node.ScopeLine, root.node.Line), file: root.node.File})
	current, since, inPrologue := root, uint32(0), true
	const notDetached = ^uint32(0)
	lastLoc, detached := uint32(0), notDetached
	for i := range listing {
		in, offset := &listing[i].Inst, listing[i].Offset
		if i > 0 && endsFlow(&listing[i-1].Inst) && detached == notDetached {
			detached, lastLoc = offset, 0
		}
		if in.Loc == lastLoc || in.Loc == 0 || in.Loc == uint32(d.f.Info().Loc) || offset == d.size {
			continue
		}
		lastLoc = in.Loc
		at := d.siteOf(ir.Loc(in.Loc))
		if at.scope == nil || at.Line == 0 {
			continue
		}
		offset, detached = min(offset, detached), notDetached
		next := row{offset, at.Line, at.Column, inPrologue, at.Scope.File}
		if last := d.rows[len(d.rows)-1]; inPrologue || last.line != next.line || last.column != next.column || last.file != next.file || at.scope != current {
			d.rows = append(d.rows, next)
		}
		if inPrologue = false; at.scope != current {
			current.cover(span{since, offset})
			current, since = at.scope, offset
		}
	}
	current.cover(span{since, d.size})
}

func endsFlow(in *isa.Inst) bool {
	return in.Op == isa.Jmp || in.Op == isa.JmpIndirect || in.Op == isa.Ret || in.Op == isa.Ud2
}

// cover adds code, which follows all that they have, to s and its ancestors.
func (s *scope) cover(code span) {
	for ; s != nil && code.start < code.end; s = s.parent {
		if last := len(s.spans) - 1; last >= 0 && s.spans[last].end == code.start {
			s.spans[last].end = code.end
		} else {
			s.spans = append(s.spans, code)
		}
	}
}

func (u *unit) addFunction(fn *function, info *ir.SymbolInfo) {
	start, isKept := u.codeAddress(info.Name)
	if !isKept {
		return
	}
	u.code = append(u.code, extent{start, fn.size})
	u.addSequence(fn.rows, extent{start, fn.size})
	// A scope's variables come before its inner scopes, and a debugger takes parameters in their order.
	for _, s := range fn.scopes {
		if len(s.spans) == 0 {
			continue
		}
		u.addScope(s, start)
		slices.SortStableFunc(s.variables, func(a, b variable) int { return cmp.Compare(a.node.Argument-1, b.node.Argument-1) })
		for _, v := range s.variables {
			u.addVariable(s, v, start)
		}
		if s.parent == nil {
			u.addImports(s.entry, s.node)
		}
	}
}

const opCallFrame = 0x9c

func (u *unit) addScope(s *scope, start address) {
	switch n := s.node; {
	case s.parent == nil:
		s.entry = u.subprogram(n)
		s.entry.expression(dwarf.AttrFrameBase, []byte{opCallFrame})
	case n.Tag == dwarf.TagSubprogram:
		if u.abstract[n] == nil {
			const inlined = 1
			u.abstract[n] = u.subprogram(n)
			u.abstract[n].number(dwarf.AttrInline, inlined)
		}
		s.entry = u.newEntry(s.parent.entry, dwarf.TagInlinedSubroutine)
		s.entry.reference(dwarf.AttrAbstractOrigin, u.abstract[n])
		s.entry.number(dwarf.AttrCallFile, u.fileNumber(s.call.Scope.File))
		s.entry.number(dwarf.AttrCallLine, uint64(s.call.Line))
		s.entry.number(dwarf.AttrCallColumn, uint64(s.call.Column))
	case len(s.variables) == 0:
		s.entry = s.parent.entry
		return
	default:
		s.entry = u.newEntry(s.parent.entry, dwarf.TagLexDwarfBlock)
	}
	if !s.isInlined && u.bodies[s.node] == nil {
		u.bodies[s.node] = s.entry
	}
	if len(s.spans) == 1 {
		s.entry.address(dwarf.AttrLowpc, start.plus(s.spans[0].start))
		s.entry.address(dwarf.AttrHighpc, start.plus(s.spans[0].end))
		return
	}
	s.entry.offset(dwarf.AttrRanges, u.ranges.end())
	for _, code := range s.spans {
		u.addRange(start, code)
	}
	u.ranges.bytes(endOfList)
}

// addRange gives both ends as addresses. A linker makes both zero if it drops the function, and such
// empty ranges do not overlap, as ranges with lengths would.
func (u *unit) addRange(start address, code span) {
	u.ranges.bytes(rangeStartEnd)
	u.ranges.reference(elf.R_X86_64_64, start.plus(code.start))
	u.ranges.reference(elf.R_X86_64_64, start.plus(code.end))
}

// subprogram returns a new entry for a function's definition. A method's refers to its class's declaration.
func (u *unit) subprogram(n *debuginfo.Node) *entry {
	if isClass(n.Scope) {
		e := u.newEntry(u.root, dwarf.TagSubprogram)
		e.reference(dwarf.AttrSpecification, u.entryOf(u.declarationOf(n)))
		return e
	}
	e := u.newEntry(u.parentOf(n), dwarf.TagSubprogram)
	u.declare(e, n)
	u.addResult(e, n)
	return e
}

// addImports adds the modules and the names that a function uses.
func (u *unit) addImports(parent *entry, n *debuginfo.Node) {
	for _, retained := range n.Elements {
		if retained == nil || retained.Type == nil || retained.Tag != dwarf.TagImportedModule {
			continue
		}
		if imported := u.entryOf(retained.Type); imported != nil {
			e := u.newEntry(parent, retained.Tag)
			u.declare(e, retained)
			e.reference(dwarf.AttrImport, imported)
		}
	}
}

func (u *unit) addVariable(s *scope, v variable, start address) {
	tag := dwarf.TagVariable
	if v.node.Argument != 0 {
		tag = dwarf.TagFormalParameter
	}
	e := u.newEntry(s.entry, tag)
	if !s.isInlined && u.entries[v.node] == nil { // an array's bounds may refer to it
		u.entries[v.node] = e
	}
	u.declare(e, v.node)
	if e.reference(dwarf.AttrType, u.entryOf(v.node.Type)); v.location != nil {
		e.expression(dwarf.AttrLocation, v.location)
	} else if len(v.locations) > 0 {
		e.offset(dwarf.AttrLocation, u.locations.end())
		u.locations.bytes(locationBase)
		u.locations.reference(elf.R_X86_64_64, start)
		for _, located := range v.locations {
			u.locations.bytes(offsetPair)
			u.locations.unsigned(uint64(located.start))
			u.locations.unsigned(uint64(located.end))
			u.locations.unsigned(uint64(len(located.location)))
			u.locations.bytes(located.location...)
		}
		u.locations.bytes(endOfList)
	}
}
