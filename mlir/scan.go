package mlir

import (
	"bytes"
	"strings"
	"sync"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// A scanner reads the top level of a text.
type scanner struct {
	*parser
	outline    *outline    // only if the layout is trusted
	header     declaration // the one being read
	declared   []ir.Symbol // in the text's order
	mentions   []mention
	loose      map[string]bool // the comdats that never merge
	aliasTypes map[string]uint32
	traits     map[string]*traits // by the spelling of a function's attributes
	previous   map[ir.Symbol]ir.SymbolInfo
}

type scanMode uint8

const (
	trustLayout scanMode = 1 << iota // see extent.go
	keepIDs                          // see exact.go
)

// A mention is a symbol named at the top level, perhaps before its declaration.
type mention struct {
	symbol     ir.Symbol
	pos        int
	isFunction bool // it must be one
}

func scan(m *ir.Module, text []byte, options Options, mode scanMode) (*Reader, error) {
	s := newScanner(m, text, options, mode)
	if err := s.file(); err != nil {
		return nil, err
	}
	return s.reader, nil
}

func newScanner(m *ir.Module, text []byte, options Options, mode scanMode) *scanner {
	r := &Reader{
		text: text, options: options, module: m, isExact: mode&keepIDs != 0, definitions: make([]definition, 1, 64),
		typeAliases: map[string]typeAlias{}, attributeAliases: map[string]attributeAlias{}, resources: map[string]int{},
	}
	if options.Debug {
		const bytesPerNode = 1000 // about what clang gives
		r.debug, r.attributeAliases = newDebugNodes(), make(map[string]attributeAlias, min(len(text)/bytesPerNode, 1<<16))
	}
	r.unsupported = sync.OnceValue(r.survey)
	s := &scanner{parser: r.newParser(), traits: map[string]*traits{}}
	if mode&trustLayout != 0 {
		s.outline = newOutline(text)
	}
	return s
}

func (s *scanner) file() (err error) {
	defer s.reader.explain(&err)
	defer s.suspectTruncation(&err)
	defer diag.Catch(&err)
	s.checkFormat()
	if s.outline != nil {
		s.outline.alongside(s.reader.options.Workers, s.items)
	} else {
		s.items()
	}
	s.checkMentions()
	if err := s.evaluateInitialisers(); err != nil {
		return err
	}
	s.finishSymbols()
	return nil
}

// items reads the aliases, the operations and the metadata.
func (s *scanner) items() {
	hasOperation := false
	for first := s.peek(); s.pos < len(s.text); first = s.peek() {
		switch {
		case first == '#' || first == '!':
			s.defineAlias()
		case s.acceptText("{-#"):
			s.metadata()
		default:
			s.topLevel()
			hasOperation = true
		}
	}
	if !hasOperation {
		diag.Refuse(0, "the file has no module and no operations: it is empty, or was truncated")
	}
}

// suspectTruncation, when deferred, adds the likely cause to an error on a last line that just stops.
func (s *scanner) suspectTruncation(err *error) {
	e, isInText := (*err).(*diag.Error)
	if isInText && e.Loc != 0 && s.depth > 0 && s.lineEnd(min(int(e.Loc), len(s.text))) == len(s.text) && s.text[len(s.text)-1] != '}' && !strings.Contains(e.Message, "truncated") {
		*err = diag.Errorf(e.Loc, "%s; the file ends on this line, so it may be truncated", e.Message)
		s.reader.isUnlowered.Store(false)
	}
}

// checkFormat names the other things that a file may be.
func (s *scanner) checkFormat() {
	if len(s.text) > maxInputSize {
		diag.Refuse(0, "the file is larger than the limit of %d bytes", maxInputSize)
	}
	const convertLLVM = "convert it with `mlir-translate --import-llvm`"
	for _, format := range [...]struct{ magic, advice string }{
		{"ML\xefR", "MLIR bytecode, not text: convert it with `mlir-opt FILE -o FILE.mlir`"},
		{"BC\xc0\xde", "LLVM bitcode, not MLIR: " + convertLLVM},
		{"\xde\xc0\x17\x0b", "LLVM bitcode, not MLIR: " + convertLLVM},
		{"\x7fELF", "an ELF file, not MLIR text"},
		{"\x1f\x8b", "compressed with gzip: unpack it with `gunzip`"},
		{"\xff\xfe\x00\x00", "UTF-32: convert it with `iconv -f UTF-32 -t UTF-8`"},
		{"\xff\xfe", "UTF-16: convert it with `iconv -f UTF-16 -t UTF-8`"},
		{"\xfe\xff", "UTF-16: convert it with `iconv -f UTF-16 -t UTF-8`"},
	} {
		if s.startsWith(format.magic) {
			diag.Refuse(0, "the file is %s", format.advice)
		}
	}
	if len(s.text) >= 4 && (s.text[0] == 0) != (s.text[1] == 0) && (s.text[0] == 0) == (s.text[2] == 0) && (s.text[1] == 0) == (s.text[3] == 0) {
		order := "LE"
		if s.text[0] == 0 {
			order = "BE"
		}
		diag.Refuse(0, "the file is UTF-16: convert it with `iconv -f UTF-16%s -t UTF-8`", order)
	}
	if s.startsWith("\xef\xbb\xbf") {
		s.pos += len("\xef\xbb\xbf")
	}
	switch word := s.peekWord(); {
	case s.peek() == ';' || s.peek() == '@' || word == "source_filename" || word == "target" || word == "define" || word == "declare":
		diag.Refuse(0, "the file is LLVM IR, not MLIR: %s", convertLLVM)
	case s.startsWith("#include"):
		diag.Refuse(0, "the file is C, not MLIR: compile it with `clang -S -emit-llvm`, and %s", convertLLVM)
	}
}

// topLevel reads an operation outside any function.
func (s *scanner) topLevel() {
	start := s.here()
	s.op.start = start
	d := &s.header
	*d = declaration{start: start, isGeneric: s.peek() == '"'}
	var name string
	if d.isGeneric {
		name = view(s.rawString())
		s.expect('(')
		s.expect(')')
	} else if name = s.word(); name == "" {
		s.expected("a module, a function or a global")
	}
	switch name {
	case "module", "builtin.module":
		s.container(d, s.moduleAttribute)
	case "llvm.comdat":
		s.container(d, func(string) bool { return false })
	case "llvm.comdat_selector":
		s.comdatSelector(d)
	case "llvm.func":
		s.declare(d, ir.Function, (*scanner).functionHeader)
	case "llvm.mlir.global":
		s.declare(d, ir.Global, (*scanner).globalHeader)
	case "llvm.mlir.alias":
		s.declare(d, ir.Alias, (*scanner).aliasHeader)
	case "llvm.mlir.ifunc":
		s.declare(d, ir.IFunc, (*scanner).ifuncHeader)
	case "llvm.mlir.global_ctors":
		s.module.Constructors = append(s.module.Constructors, s.initialisers(d)...)
	case "llvm.mlir.global_dtors":
		s.module.Destructors = append(s.module.Destructors, s.initialisers(d)...)
	case "llvm.module_flags", "llvm.linker_options": // none of these changes code or linking on Linux
		if d.isGeneric {
			s.generic(func(string) bool { return false }, nil)
		} else if s.skipValue(); s.peek() == '{' && !s.startsWith("{-#") {
			s.skipBracketed()
		}
	default:
		if findRow(name) != nil {
			s.failAt(start, "%s must be inside a function", name)
		}
		if !strings.Contains(name, ".") {
			s.pos = start
			s.expected("a module, a function or a global")
		}
		s.refuseOperation(start, name)
	}
	s.location()
}

// generic reads the rest of an operation in the generic syntax: `<{...}> ({...}) {...} : () -> ()`.
func (s *scanner) generic(attribute func(key string) bool, region func()) {
	if s.accept('<') {
		s.dictionary(attribute)
		s.expect('>')
	}
	if region != nil && s.accept('(') {
		region()
		s.expect(')')
	}
	if s.peek() == '{' {
		s.dictionary(attribute)
	}
	for _, piece := range [...]string{":", "(", ")", "->", "(", ")"} {
		s.expectText(piece)
	}
}

// opensBrace reports whether a dictionary or a region comes next, and not the file's metadata.
func (s *scanner) opensBrace() bool { return s.peek() == '{' && !s.startsWith("{-#") }

// container reads a module or a comdat. What a nested module holds joins the outer one.
func (s *scanner) container(d *declaration, attribute func(key string) bool) {
	region := func() {
		s.expect('{')
		if s.peek() == '^' {
			s.blockName()
			s.expect(':')
		}
		for s.descend(); !s.accept('}'); {
			if s.atEnd() {
				s.expected("'}'")
			}
			s.topLevel()
		}
		s.depth--
	}
	if d.isGeneric {
		s.generic(attribute, region)
		return
	}
	if s.peek() == '@' {
		s.symbolName()
	}
	if s.acceptText("attributes") {
		s.dictionary(attribute)
	}
	if region(); s.opensBrace() {
		s.dictionary(attribute)
	}
}

func (s *scanner) moduleAttribute(key string) bool {
	start := s.here()
	switch key {
	case "llvm.target_triple":
		triple := s.stringAttribute()
		isLinux := strings.Contains(triple, "-linux") && !strings.HasSuffix(triple, "x32") || strings.Count(triple, "-") == 0 ||
			strings.HasSuffix(triple, "-unknown") || strings.HasSuffix(triple, "-none") || strings.HasSuffix(triple, "-elf")
		if triple != "" && !((strings.HasPrefix(triple, "x86_64") || strings.HasPrefix(triple, "amd64")) && isLinux) {
			s.failAt(start, "the module is for %s, but mlirc compiles only for x86-64 Linux", triple)
		}
	case "llvm.data_layout":
		for part := range strings.SplitSeq(s.stringAttribute(), "-") {
			if part == "E" || strings.HasPrefix(part, "p:") && !strings.HasPrefix(part, "p:64") {
				s.failAt(start, "the module's data layout is not that of x86-64 Linux, the only target of mlirc")
			}
		}
	case "dlti.dl_spec":
		s.skipValue()
		if spec := s.text[start:s.pos]; bytes.Contains(spec, []byte(`"big"`)) || bytes.Contains(spec, []byte("!llvm.ptr = dense<32>")) {
			s.failAt(start, "the module's data layout is not that of x86-64 Linux, the only target of mlirc")
		}
	case "llvm.module_asm":
		s.array(func() { s.module.ModuleAsm = append(s.module.ModuleAsm, s.stringAttribute()) })
	default:
		return false
	}
	return true
}

func (s *scanner) comdatSelector(d *declaration) {
	const noDeduplicate = 3
	var name []byte
	isLoose := false
	if d.isGeneric {
		s.generic(func(key string) bool {
			if key == "sym_name" {
				name = s.stringBytes()
			} else if key == "comdat" {
				isLoose = s.integerAttribute() == noDeduplicate
			}
			return key == "sym_name" || key == "comdat"
		}, nil)
	} else {
		name = s.symbolName()
		isLoose = s.named(s.here(), []string{"any", "exactmatch", "largest", "nodeduplicate", "samesize"}, s.word(), "a kind of comdat") == noDeduplicate
	}
	if isLoose {
		if s.loose == nil {
			s.loose = map[string]bool{}
		}
		s.loose[string(name)] = true
	}
}

// initialisers reads the lists of llvm.mlir.global_ctors or llvm.mlir.global_dtors.
func (s *scanner) initialisers(d *declaration) (list []ir.Initialiser) {
	var priorities []int64
	var keys []ir.Symbol
	attribute := func(key string) bool {
		switch key {
		case "ctors", "dtors":
			s.array(func() { list = append(list, ir.Initialiser{Function: s.mention(true)}) })
		case "priorities":
			priorities = s.integers(nil)
		case "data":
			s.array(func() {
				if keys = append(keys, 0); s.peek() == '@' {
					keys[len(keys)-1] = s.mention(false)
				} else {
					s.skipValue()
				}
			})
		default:
			return false
		}
		return true
	}
	if d.isGeneric {
		s.generic(attribute, nil)
	} else {
		for more := s.peek() != '{'; more; more = s.accept(',') {
			key := s.word()
			if s.expect('='); !attribute(key) {
				s.failAt(d.start, "expected the functions, their priorities and their data")
			}
		}
		if s.opensBrace() {
			s.dictionary(attribute)
		}
	}
	if len(priorities) != len(list) || keys != nil && len(keys) != len(list) {
		s.failAt(d.start, "these lists must have the same length")
	}
	for i := range list {
		if list[i].Priority = int32(priorities[i]); keys != nil {
			list[i].Key = keys[i]
		}
	}
	return list
}

// metadata reads the section between `{-#` and `#-}`, and notes where each resource is.
func (s *scanner) metadata() {
	for i := 0; !s.acceptText("#-}"); i++ {
		if i > 0 {
			s.expect(',')
		}
		section := s.key()
		s.expect(':')
		s.list('{', '}', func() {
			owner := s.key()
			s.expect(':')
			s.list('{', '}', func() {
				name := s.key()
				s.expect(':')
				if pos := s.spot(); section == "dialect_resources" && owner == "builtin" {
					s.reader.resources[name] = pos
				}
			})
		})
	}
}

// mention reads the name of a symbol that may be declared later.
func (s *scanner) mention(isFunction bool) ir.Symbol {
	pos := s.here()
	symbol := s.intern(s.symbolName(), pos)
	s.mentions = append(s.mentions, mention{symbol, pos, isFunction})
	return symbol
}

func (s *scanner) intern(name []byte, pos int) ir.Symbol {
	if len(name) == 0 || bytes.IndexByte(name, 0) >= 0 {
		s.failAt(pos, "a symbol's name cannot be empty or hold a zero byte")
	}
	return s.module.InternSymbol(ir.SymbolInfo{Name: string(name)})
}

func (s *scanner) checkMentions() {
	for _, m := range s.mentions {
		switch info := s.module.Symbol(m.symbol); {
		case !s.reader.declares(m.symbol):
			s.failAt(m.pos, "the symbol @%s is not declared", info.Name)
		case m.isFunction && info.Kind == ir.Global:
			s.failAt(m.pos, "@%s must be a function", info.Name)
		}
	}
}

// finishSymbols acts on LLVM's reserved symbols, checks the aliases, and lists the rest in Module.Order.
func (s *scanner) finishSymbols() {
	m := s.module
	for _, symbol := range s.declared {
		info := m.Symbol(symbol)
		if s.loose[info.Comdat] {
			info.Comdat = ""
		}
		switch _, isOld := s.previous[symbol]; {
		case info.Name == "llvm.used" || info.Name == "llvm.compiler.used":
			for _, ref := range info.Data.Refs {
				m.Symbol(ref.Symbol).Attrs |= ir.Used
			}
		case info.Section == "llvm.metadata":
		case isReserved(info.Name) && info.Is(ir.Defined):
			s.failAt(int(info.Loc), "the definition of @%s is not supported", info.Name)
		case info.Linkage == ir.Appending:
			s.failAt(int(info.Loc), "appending linkage is not supported")
		case !isReserved(info.Name) && !isOld:
			m.Order = append(m.Order, symbol)
		}
		if info.Kind == ir.Alias {
			s.checkAlias(info)
		}
	}
}

func (s *scanner) checkAlias(alias *ir.SymbolInfo) {
	target := alias
	for range maxNesting {
		if target = s.module.Symbol(target.Target); target.Kind != ir.Alias {
			break
		}
	}
	if target.Kind == ir.Alias || target.Kind == ir.Label || !target.Is(ir.Defined) {
		s.failAt(int(alias.Loc), "the alias @%s must lead to a definition in this module", alias.Name)
	}
}
