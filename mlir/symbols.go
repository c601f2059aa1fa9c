package mlir

// The headers of functions, globals, aliases and ifuncs.

import (
	"bytes"
	"slices"
	"strings"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// traits are what the attributes of a function or a global say. Many symbols spell theirs alike.
type traits struct {
	attrs       ir.Attrs
	effects     ir.Effects
	features    cpu.Features
	align       int64
	section     string
	personality ir.Symbol
}

// A declaration is a header being read.
type declaration struct {
	start      int
	isGeneric  bool
	name       []byte
	comdat     []byte
	linkage    ir.Linkage
	visibility ir.Visibility
	target     ir.Symbol
	traits
	definition

	valueType          ir.Type
	hasSignature       bool // it is in parser.signature
	paramAttrs, result int  // where the generic syntax has their attributes
	isDefinedElsewhere bool
}

var (
	linkageNames = []string{ir.External: "external", ir.Private: "private", ir.Internal: "internal", ir.AvailableExternally: "available_externally",
		ir.LinkOnce: "linkonce", ir.LinkOnceODR: "linkonce_odr", ir.Weak: "weak", ir.WeakODR: "weak_odr", ir.Common: "common",
		ir.Appending: "appending", ir.ExternWeak: "extern_weak"}
	visibilityNames = []string{ir.DefaultVisibility: "default", ir.Hidden: "hidden", ir.Protected: "protected"}
)

// attrNames gives each of ir.Attrs its name as an attribute, and as a string in `passthrough`.
var attrNames = []struct {
	attr             ir.Attrs
	name, passedName string
}{
	{ir.DSOLocal, "dso_local", ""}, {ir.Constant, "constant", ""}, {ir.ThreadLocal, "thread_local_", ""},
	{ir.ExternallyInitialised, "externally_initialized", ""},
	{ir.AlwaysInline, "always_inline", "alwaysinline"}, {ir.NoInline, "no_inline", "noinline"},
	{ir.InlineHint, "inline_hint", "inlinehint"}, {ir.OptimiseNone, "optimize_none", "optnone"},
	{ir.NoUnwind, "no_unwind", "nounwind"}, {ir.WillReturn, "will_return", "willreturn"},
	{ir.OptimiseSize, "", "optsize"}, {ir.Cold, "", "cold"}, {ir.NoReturn, "", "noreturn"},
	{ir.ReturnsTwice, "", "returns_twice"}, {ir.NoBuiltin, "", "nobuiltin"}, {ir.Naked, "", "naked"},
	{ir.NoRedZone, "", "noredzone"}, {ir.ProtectStack, "", "ssp"}, {ir.ProtectStackStrong, "", "sspstrong"},
	{ir.ProtectStackAlways, "", "sspreq"}, {ir.RealignStack, "", "stackrealign"}, {ir.NoBuiltinCalls, "", "no-builtins"},
	{ir.AlwaysProgresses, "", "mustprogress"}, {ir.NullIsValid, "", "null_pointer_is_valid"},
}

// declare reads a symbol's operation in either syntax and adds the symbol.
func (s *scanner) declare(d *declaration, kind ir.SymbolKind, custom func(*scanner, *declaration)) {
	if d.isGeneric {
		s.generic(func(key string) bool { return s.symbolAttribute(d, key) }, func() { d.definition.start, d.end = s.skipRegion(d.start) })
		s.genericSignature(d)
	} else {
		s.keywords(d)
		d.name = s.symbolName()
		custom(s, d)
	}
	d.location, d.isDeclared = int32(s.location()), true
	symbol, r := s.intern(d.name, d.start), s.reader
	info := s.module.Symbol(symbol)
	if r.declares(symbol) {
		s.failAt(d.start, "the symbol @%s is declared twice", info.Name)
	}
	if info.Kind != 0 {
		s.previous[symbol] = *info
	}
	*info = ir.SymbolInfo{
		Name: info.Name, Kind: kind, Linkage: d.linkage, Visibility: d.visibility, Effects: d.effects, Attrs: d.attrs,
		Loc: locAt(d.start), Align: d.align, Section: d.section, Personality: d.personality, Type: d.valueType, Target: d.target,
	}
	if info.Comdat = info.Name; string(d.comdat) != info.Name {
		info.Comdat = string(d.comdat)
	}
	if d.hasSignature {
		info.Sig = s.module.InternSignature(&s.signature)
	}
	if kind == ir.Function {
		info.Features = d.features | r.options.Features
	}
	s.checkDeclaration(d, info)
	for len(r.definitions) <= int(symbol) {
		r.definitions = storage.Push(r.definitions, definition{})
	}
	r.definitions[symbol], s.declared = d.definition, storage.Push(s.declared, symbol)
}

// checkDeclaration checks what a header has, and decides whether it is a definition.
func (s *scanner) checkDeclaration(d *declaration, info *ir.SymbolInfo) {
	isExternal := d.linkage == ir.External || d.linkage == ir.ExternWeak
	isDefined, problem := d.end != 0, ""
	switch info.Kind {
	case ir.Function:
		if isDefined = isDefined || d.isDefinedElsewhere; !d.hasSignature {
			problem = "needs a function type"
		} else if !isDefined && !isExternal {
			problem = "has no body, so its linkage must be external or extern_weak"
		} else if d.linkage == ir.Common {
			problem = "is a function, so its linkage cannot be common"
		}
	case ir.Global:
		if isDefined = (isDefined || d.value != 0 || !isExternal) && d.linkage != ir.ExternWeak; d.valueType == ir.Void {
			problem = "needs a type"
		} else if d.end != 0 && d.value != 0 {
			problem = "has both a value and an initialiser region"
		} else if isDefined && s.module.SizeOf(d.valueType) > maxGlobalSize {
			s.failAt(d.start, "@%s has %d bytes, more than the limit of %d", info.Name, s.module.SizeOf(d.valueType), maxGlobalSize)
		}
	case ir.Alias:
		if !isDefined {
			problem = "needs a region that gives its address"
		}
	case ir.IFunc:
		if isDefined = true; d.target == 0 || !d.hasSignature || d.end != 0 {
			problem = "needs a function type and a resolver, and no region"
		}
	}
	if problem != "" {
		s.failAt(d.start, "@%s %s", info.Name, problem)
	}
	if isDefined {
		if info.Attrs |= ir.Defined; d.linkage == ir.ExternWeak {
			s.failAt(d.start, "@%s is defined, so its linkage cannot be extern_weak", info.Name)
		}
	}
}

// keywords reads those between an operation's name and its symbol.
func (s *scanner) keywords(d *declaration) {
	for s.peek() != '@' {
		start, word := s.pos, s.word()
		if linkage := slices.Index(linkageNames, word); linkage >= 0 {
			d.linkage = ir.Linkage(linkage)
		} else if visibility := slices.Index(visibilityNames, word); visibility >= 0 {
			d.visibility = ir.Visibility(visibility)
		} else if word == "unnamed_addr" {
			d.attrs |= ir.UnnamedAddr
		} else if word == "thread_local" {
			d.attrs |= ir.ThreadLocal
		} else if word == "constant" {
			d.attrs |= ir.Constant
		} else if isConvention(word) {
			s.checkConvention(start, word)
		} else if word != "local_unnamed_addr" {
			s.pos = start
			s.expected("a linkage or a symbol such as @main")
		}
	}
}

func (s *scanner) functionHeader(d *declaration) {
	sig := &s.signature
	*sig, d.hasSignature = ir.Signature{Params: sig.Params[:0]}, true
	s.expect('(')
	first, isUsual := s.here(), !s.reader.isExact
	isNamed := s.peek() == '%'
	for i := 0; s.more(i, ')'); i++ {
		if sig.Variadic = s.acceptText("..."); sig.Variadic {
			s.expect(')')
			break
		}
		if isNamed {
			isUsual = s.use().name == argument.member(i) && isUsual
			s.expect(':')
		}
		sig.Params = append(sig.Params, ir.Param{Type: s.valueType()})
		if s.peek() == '{' {
			s.paramAttributes(&sig.Params[i])
		}
		s.location()
	}
	if sig.Fixed = len(sig.Params); isNamed && isUsual {
		d.params = usualParams
	} else if isNamed {
		d.params = int32(first)
	}
	if s.acceptText("->") {
		if !s.accept('(') {
			sig.Result.Type = s.typeOrVoid()
		} else if !s.accept(')') {
			if sig.Result.Type = s.typeOrVoid(); s.peek() == '{' {
				s.paramAttributes(&sig.Result)
			}
			s.expect(')')
		}
	}
	if s.acceptText("vscale_range") {
		s.skipValue()
	}
	if s.comdat(d); s.acceptText("attributes") {
		s.symbolAttributes(d)
	}
	if s.opensBrace() {
		if d.definition.start, d.end = s.skipRegion(d.start); d.end == 0 {
			s.failAt(d.start, "a function's body cannot be empty")
		}
	}
}

func (s *scanner) comdat(d *declaration) {
	if s.acceptText("comdat") {
		s.expect('(')
		s.symbolAttribute(d, "comdat")
		s.expect(')')
	}
}

func (s *scanner) globalHeader(d *declaration) {
	if s.expect('('); !s.accept(')') {
		d.value = int32(s.spot())
		s.expect(')')
	}
	if s.comdat(d); s.opensBrace() {
		s.symbolAttributes(d)
	}
	if !s.accept(':') {
		if d.value == 0 || s.text[d.value] != '"' {
			s.expected("':' and the global's type")
		}
		back := s.jump(int(d.value))
		d.valueType = s.module.Array(int64(len(s.stringBytes())), ir.I8)
		s.leave(back)
	} else if d.valueType = s.valueType(); s.opensBrace() {
		d.definition.start, d.end = s.skipRegion(d.start)
	}
}

func (s *scanner) aliasHeader(d *declaration) {
	if s.peek() == '{' {
		s.symbolAttributes(d)
	}
	s.expect(':')
	s.symbolAttribute(d, "alias_type")
	d.definition.start, d.end = s.skipRegion(d.start)
}

func (s *scanner) ifuncHeader(d *declaration) {
	s.expect(':')
	s.symbolAttribute(d, "i_func_type")
	s.expect(',')
	s.valueType()
	if d.target = s.mention(true); s.opensBrace() {
		s.symbolAttributes(d)
	}
}

// genericSignature adds the attributes of the parameters and the result, which come before their types.
func (s *scanner) genericSignature(d *declaration) {
	if !d.hasSignature {
		return
	}
	if params := s.signature.Params; d.paramAttrs != 0 {
		back := s.jump(d.paramAttrs)
		s.array(func() {
			if len(params) == 0 {
				s.fail("there are more attributes than parameters")
			}
			s.paramAttributes(&params[0])
			params = params[1:]
		})
		s.leave(back)
	}
	if d.result != 0 {
		back := s.jump(d.result)
		s.array(func() { s.paramAttributes(&s.signature.Result) })
		s.leave(back)
	}
}

// symbolAttributes reads a dictionary of the custom syntax, or finds it among those it has read.
func (s *scanner) symbolAttributes(d *declaration) {
	start := s.here()
	spelling := s.text[start:min(len(s.text), start+maxCachedSpelling)]
	spelling = spelling[:bytes.IndexByte(spelling, '}')+1]
	fromKeywords := d.attrs
	if known := s.traits[view(spelling)]; known != nil {
		d.traits, s.pos = *known, start+len(spelling)
	} else {
		d.attrs = 0
		onlyTraits := true
		s.dictionary(func(key string) bool {
			if s.trait(&d.traits, key) {
				return true
			}
			wasRead := s.headerAttribute(d, key)
			onlyTraits = onlyTraits && !wasRead
			return wasRead
		})
		if onlyTraits && s.pos == start+len(spelling) {
			s.traits[view(spelling)] = new(d.traits)
		}
	}
	d.attrs |= fromKeywords
}

func (s *scanner) symbolAttribute(d *declaration, key string) bool {
	return s.headerAttribute(d, key) || s.trait(&d.traits, key)
}

// headerAttribute reads an attribute that the custom syntax has a place of its own for, or that is
// one symbol's alone.
func (s *scanner) headerAttribute(d *declaration, key string) bool {
	start := s.here()
	switch key {
	case "sym_name":
		d.name = s.stringBytes()
	case "linkage":
		d.linkage = ir.Linkage(s.named(start, linkageNames, s.keyword(), "a linkage"))
	case "mlirc.linkage":
		if d.isDefinedElsewhere = s.reader.isExact; !d.isDefinedElsewhere {
			return false
		}
		d.linkage = ir.Linkage(s.named(start, linkageNames, s.stringAttribute(), "a linkage"))
	case "visibility_":
		d.visibility = ir.Visibility(s.enumerator(len(visibilityNames)))
	case "CConv":
		s.checkConvention(start, s.keyword())
	case "comdat":
		for d.comdat = s.symbolName(); s.acceptText("::"); {
			d.comdat = s.symbolName()
		}
	case "function_type", "i_func_type":
		s.expectFunctionType(&s.signature)
		d.hasSignature = true
	case "alias_type":
		if d.hasSignature = s.functionType(&s.signature); !d.hasSignature {
			d.valueType = s.valueType()
		}
	case "global_type":
		d.valueType = s.elementType()
	case "resolver":
		d.target = s.mention(true)
	case "arg_attrs":
		d.paramAttrs = s.spot()
	case "res_attrs":
		d.result = s.spot()
	case "value":
		d.value = int32(s.spot())
	case "dbg_exprs", "dbg_expr":
		d.debug = int32(s.spot())
	default:
		return false
	}
	return true
}

func (s *scanner) trait(t *traits, key string) bool {
	start := s.here()
	switch key {
	case "alignment":
		t.align = s.alignment()
	case "section":
		t.section = s.stringAttribute()
	case "personality":
		t.personality = s.mention(true)
	case "unnamed_addr":
		if s.enumerator(3) == 2 {
			t.attrs |= ir.UnnamedAddr
		}
	case "addr_space", "address_space":
		if space := s.integerAttribute(); space >= 256 {
			s.failAt(start, "symbols in address space %d are not supported", space)
		}
	case "memory", "memory_effects":
		t.effects |= s.memoryEffects()
	case "frame_pointer":
		s.passed(t, start, "frame-pointer", s.keyword())
	case "target_cpu":
		s.passed(t, start, "target-cpu", s.stringAttribute())
	case "target_features":
		back := s.openAttribute()
		s.array(func() { s.passed(t, s.here(), "target-features", view(s.stringBytes())) })
		s.expect('>')
		s.leave(back)
	case "passthrough":
		s.array(func() { s.passthrough(t) })
	case "garbageCollector", "instrument_function_entry", "instrument_function_exit":
		s.failAt(start, "the function attribute %s is not supported", key)
	default:
		for _, entry := range attrNames {
			if key != "" && (key == entry.name || key == entry.passedName) {
				t.attrs |= entry.attr
			}
		}
		return false
	}
	return true
}

// passthrough reads "name" or ["name", "value"].
func (s *scanner) passthrough(t *traits) {
	start := s.here()
	if !s.accept('[') {
		s.passed(t, start, view(s.stringBytes()), "")
		return
	}
	key := view(s.stringBytes())
	s.expect(',')
	s.passed(t, start, key, view(s.stringBytes()))
	s.expect(']')
}

// passed applies a function attribute in LLVM's spelling.
func (s *scanner) passed(t *traits, start int, key, value string) {
	switch key {
	case "frame-pointer":
		if value != "none" {
			t.attrs |= ir.KeepFramePointer
		}
	case "target-cpu":
		if value == "x86-64-v2" {
			t.features |= cpu.V2
		} else if value == "x86-64-v3" || value == "x86-64-v4" {
			t.features |= cpu.V3
		}
	case "target-features":
		for feature := range strings.SplitSeq(value, ",") {
			if name, isOn := strings.CutPrefix(feature, "+"); feature == "-sse" || feature == "-sse2" || name == "soft-float" {
				s.failAt(start, "the target feature %s is not supported: mlirc needs SSE2", feature)
			} else if isOn {
				t.features |= cpu.Named(name)
			}
		}
	case "minsize":
		t.attrs |= ir.OptimiseSize
	case "alignstack":
		t.attrs |= ir.RealignStack
	case "no_caller_saved_registers", "split-stack", "safestack", "shadowcallstack", "presplitcoroutine",
		"instrument-function-entry", "instrument-function-exit", "instrument-function-entry-inlined", "instrument-function-exit-inlined":
		s.failAt(start, "the function attribute %s is not supported", key)
	default:
		if strings.HasPrefix(key, "no-builtin-") {
			t.attrs |= ir.NoBuiltinCalls
		}
		for _, entry := range attrNames {
			if key == entry.passedName && key != "" {
				t.attrs |= entry.attr
			}
		}
	}
}

// appendFunctionType spells the type of a function.
func appendFunctionType(out []byte, m *ir.Module, s *ir.Signature) []byte {
	out = append(appendType(append(out, "!llvm.func<"...), m, s.Result.Type, true), " ("...)
	for i, param := range s.Params[:s.Fixed] {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendType(out, m, param.Type, true)
	}
	if s.Variadic && s.Fixed > 0 {
		out = append(out, ", "...)
	}
	if s.Variadic {
		out = append(out, "..."...)
	}
	return append(out, ")>"...)
}
