package mlir

// Printing modules and symbols, in MLIR 22's spelling. Ids of interned things never reach the text.

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// Print writes a module with the given bodies, as text that MLIR 22 reads and that means the same.
// A function whose body is not among them is declared if anything names it.
func Print(w io.Writer, m *ir.Module, bodies []*ir.Func) error {
	p := newPrinter(m, bodies, false)
	for _, s := range m.Order {
		if !p.isDropped(s) {
			p.need(s)
		}
	}
	p.symbols()
	p.initialisers("ctors", m.Constructors)
	p.initialisers("dtors", m.Destructors)
	return p.finish(w, m.ModuleAsm)
}

// PrintExact writes the given bodies, and only the symbols that they need, so that ParseExact gives
// back the same instructions with the same ids.
func PrintExact(w io.Writer, m *ir.Module, bodies []*ir.Func) error {
	p := newPrinter(m, bodies, true)
	for _, f := range bodies {
		p.need(f.Symbol)
	}
	return p.finish(w, nil)
}

// PrintFunc writes one function for people to read, with none of the declarations that it needs.
func PrintFunc(w io.Writer, f *ir.Func) error {
	p := newPrinter(f.Module, []*ir.Func{f}, false)
	p.function(f.Symbol)
	_, err := w.Write(p.out)
	return err
}

type printer struct {
	out     []byte
	m       *ir.Module
	bodies  map[ir.Symbol]*ir.Func
	isExact bool

	needed     []ir.Symbol // in the order of first mention
	isNeeded   map[ir.Symbol]bool
	printed    int // of needed
	aliasTypes map[uint32]int
	aliases    []byte

	*ir.Func    // being printed
	temporaries int
	signature   ir.Signature
}

func newPrinter(m *ir.Module, bodies []*ir.Func, isExact bool) *printer {
	p := &printer{m: m, isExact: isExact, bodies: map[ir.Symbol]*ir.Func{}, isNeeded: map[ir.Symbol]bool{}, aliasTypes: map[uint32]int{}}
	for _, f := range bodies {
		if f != nil {
			p.bodies[f.Symbol] = f
		}
	}
	return p
}

func (p *printer) printf(format string, args ...any) { p.out = fmt.Appendf(p.out, format, args...) }

func (p *printer) typeName(t ir.Type) string { return string(appendType(nil, p.m, t, false)) }

// isDropped reports whether s is, or leads to, a function whose body was left out.
func (p *printer) isDropped(s ir.Symbol) bool {
	info := p.m.Symbol(s)
	for info.Kind == ir.Alias || info.Kind == ir.IFunc || info.Kind == ir.Label {
		s = info.Target
		info = p.m.Symbol(s)
	}
	return info.Kind == ir.Function && info.Is(ir.Defined) && p.bodies[s] == nil
}

func (p *printer) need(s ir.Symbol) {
	if !p.isNeeded[s] {
		p.isNeeded[s], p.needed = true, append(p.needed, s)
	}
}

// reference spells a symbol, and sees to it that the symbol is printed.
func (p *printer) reference(s ir.Symbol) string {
	p.need(s)
	return symbolReference(p.m.Symbol(s).Name)
}

func symbolReference(name string) string {
	if c := (cursor{text: []byte(name)}); c.word() != name {
		return "@" + quoted(name)
	}
	return "@" + name
}

func quoted(s string) string {
	const digits = "0123456789ABCDEF"
	out := append(make([]byte, 0, len(s)+2), '"')
	for _, b := range []byte(s) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			out = append(out, '\\', digits[b>>4], digits[b&15])
		} else {
			out = append(out, b)
		}
	}
	return string(append(out, '"'))
}

// joined spells each item, with commas between.
func joined[T any](items []T, spell func(T) string) string {
	var out strings.Builder
	for i, item := range items {
		if i > 0 {
			out.WriteString(", ")
		}
		out.WriteString(spell(item))
	}
	return out.String()
}

// A dictionary collects attributes.
type dictionary []string

func (d *dictionary) add(format string, args ...any) { *d = append(*d, fmt.Sprintf(format, args...)) }

// String spells the dictionary after a space, or nothing if it is empty.
func (d dictionary) String() string {
	if len(d) == 0 {
		return ""
	}
	return " {" + strings.Join(d, ", ") + "}"
}

// symbols prints those that are needed and not printed yet, which may need more.
func (p *printer) symbols() {
	for ; p.printed < len(p.needed); p.printed++ {
		s := p.needed[p.printed]
		switch info := p.m.Symbol(s); {
		case info.Kind == ir.Function:
			p.function(s)
		case info.Kind == ir.Global:
			p.global(s)
		case p.isDropped(s) && !p.isExact:
			p.printf("  llvm.mlir.global extern_weak %s() : i8\n", p.reference(s))
		case info.Kind == ir.Alias:
			p.alias(s)
		default:
			p.printf("  llvm.mlir.ifunc %s%s : %s, !llvm.ptr %s%v\n", p.keywords(info, info.Linkage), p.reference(s),
				appendFunctionType(nil, p.m, p.m.Signature(info.Sig)), p.reference(info.Target), p.symbolAttributes(info))
		}
	}
}

const comdatTable = "@__mlirc_comdat"

// finish prints what is still needed, and writes it all after the aliases.
func (p *printer) finish(w io.Writer, moduleAsm []string) error {
	p.symbols()
	var used []ir.DataRef
	var comdats []string
	for _, s := range p.needed {
		info := p.m.Symbol(s)
		if info.Is(ir.Used) {
			used = append(used, ir.DataRef{Offset: int64(8 * len(used)), Symbol: s, Size: 8})
		}
		if p.comdat(s) != "" {
			comdats = append(comdats, info.Comdat)
		}
	}
	if len(used) > 0 {
		t := p.m.Array(int64(len(used)), ir.Ptr)
		p.printf("  llvm.mlir.global appending @llvm.used() {section = \"llvm.metadata\"} : %s", p.typeName(t))
		p.initialiser(t, ir.Data{Refs: used})
	}
	if slices.Sort(comdats); len(comdats) > 0 {
		p.printf("  llvm.comdat %s {\n", comdatTable)
		for _, name := range slices.Compact(comdats) {
			p.printf("    llvm.comdat_selector %s any\n", symbolReference(name))
		}
		p.printf("  }\n")
	}
	attributes := dictionary{`llvm.target_triple = "x86_64-pc-linux-gnu"`,
		`llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"`}
	if len(moduleAsm) > 0 {
		attributes.add("llvm.module_asm = [%s]", joined(moduleAsm, quoted))
	}
	_, err := fmt.Fprintf(w, "%smodule attributes%v {\n%s}\n", p.aliases, attributes, p.out)
	return err
}

func (p *printer) initialisers(kind string, list []ir.Initialiser) {
	if len(list) == 0 {
		return
	}
	p.printf("  llvm.mlir.global_%s %[1]s = [%s], priorities = [%s], data = [%s]\n", kind,
		joined(list, func(i ir.Initialiser) string { return p.reference(i.Function) }),
		joined(list, func(i ir.Initialiser) string { return fmt.Sprintf("%d : i32", i.Priority) }),
		joined(list, func(i ir.Initialiser) string {
			if i.Key == 0 {
				return "#llvm.zero"
			}
			return p.reference(i.Key)
		}))
}

// keywords spells what comes before a symbol's name.
func (p *printer) keywords(info *ir.SymbolInfo, linkage ir.Linkage) string {
	var words string
	if linkage != ir.External || info.Kind != ir.Function {
		words = linkageNames[linkage] + " "
	}
	if info.Visibility != ir.DefaultVisibility {
		words += visibilityNames[info.Visibility] + " "
	}
	if info.Is(ir.UnnamedAddr) {
		words += "unnamed_addr "
	}
	if info.Is(ir.ThreadLocal) {
		words += "thread_local "
	}
	if info.Is(ir.Constant) {
		words += "constant "
	}
	return words
}

func (p *printer) comdat(s ir.Symbol) string {
	info := p.m.Symbol(s)
	if info.Comdat == "" || p.isDropped(s) && !p.isExact {
		return ""
	}
	return " comdat(" + comdatTable + "::" + symbolReference(info.Comdat) + ")"
}

func (p *printer) symbolAttributes(info *ir.SymbolInfo) (d dictionary) {
	var passed []string
	for _, entry := range attrNames {
		if !info.Is(entry.attr &^ (ir.ThreadLocal | ir.Constant)) {
			continue
		}
		if entry.name != "" {
			d.add("%s", entry.name)
		} else {
			passed = append(passed, entry.passedName)
		}
	}
	if len(passed) > 0 {
		d.add("passthrough = [%s]", joined(passed, quoted))
	}
	if info.Align != 0 {
		d.add("alignment = %d : i64", info.Align)
	}
	if info.Section != "" {
		d.add("section = %s", quoted(info.Section))
	}
	if info.Is(ir.KeepFramePointer) {
		d.add("frame_pointer = #llvm.framePointerKind<all>")
	}
	d.addEffects(info.Effects)
	var features []string
	for bit, name := range cpu.Names {
		if info.Features.Has(1 << bit) {
			features = append(features, "+"+name)
		}
	}
	if len(features) > 0 {
		d.add("target_features = #llvm.target_features<[%s]>", joined(features, quoted))
	}
	return d
}

func (d *dictionary) addEffects(effects ir.Effects) {
	if effects != 0 {
		names := [...]string{"readwrite", "write", "read", "none"}
		d.add("memory_effects = #llvm.memory_effects<other = %s, argMem = %s, inaccessibleMem = %[1]s, errnoMem = %[1]s, targetMem0 = %[1]s, targetMem1 = %[1]s>",
			names[effects/ir.NoOtherReads&3], names[effects&3])
	}
}

// param spells a parameter's type and attributes.
func (p *printer) param(param ir.Param) string {
	var d dictionary
	if param.Attrs&ir.ByVal != 0 {
		d.add("llvm.byval = %s", p.typeName(param.Pointee))
	}
	if param.Attrs&ir.StructReturn != 0 {
		d.add("llvm.sret = %s", p.typeName(param.Pointee))
	}
	if param.Align != 0 {
		d.add("llvm.align = %d : i64", param.Align)
	}
	if param.Dereferenceable != 0 {
		d.add("llvm.dereferenceable = %d : i64", param.Dereferenceable)
	}
	for _, entry := range paramAttrNames {
		if param.Attrs&entry.attr != 0 {
			d.add("%s", entry.name)
		}
	}
	return p.typeName(param.Type) + d.String()
}

// result spells what follows the arrow of a function or a call.
func (p *printer) result(result ir.Param) string {
	switch result {
	case ir.Param{}:
		return "()"
	case ir.Param{Type: result.Type}:
		return p.typeName(result.Type)
	}
	return "(" + p.param(result) + ")"
}

func (p *printer) function(s ir.Symbol) {
	info, body := p.m.Symbol(s), p.bodies[s]
	sig, linkage, attributes := p.m.Signature(info.Sig), info.Linkage, p.symbolAttributes(info)
	if body == nil && info.Is(ir.Defined) {
		if linkage = ir.External; p.isExact {
			attributes.add("mlirc.linkage = %q", linkageNames[info.Linkage])
		} else if info.Linkage.IsDiscardable() && info.Linkage != ir.AvailableExternally { // only dead data still names it
			linkage, attributes = ir.ExternWeak, nil
		}
	}
	if info.Personality != 0 && (body != nil || p.isExact) {
		attributes.add("personality = %s", p.reference(info.Personality))
	}
	var params []string
	for i, param := range sig.Params[:sig.Fixed] {
		if params = append(params, p.param(param)); body != nil {
			params[i] = valueName(body.Params(ir.Entry)[i]) + ": " + params[i]
		}
	}
	if sig.Variadic {
		params = append(params, "...")
	}
	p.printf("  llvm.func %s%s(%s)", p.keywords(info, linkage), p.reference(s), strings.Join(params, ", "))
	if sig.Result.Type != ir.Void {
		p.printf(" -> %s", p.result(sig.Result))
	}
	if p.printf("%s", p.comdat(s)); len(attributes) > 0 {
		p.printf(" attributes%v", attributes)
	}
	if body != nil {
		p.body(body)
	}
	p.printf("\n")
}

func (p *printer) global(s ir.Symbol) {
	info := p.m.Symbol(s)
	var value string
	if len(info.Data.Bytes) > 0 && len(info.Data.Refs) == 0 {
		value = p.attribute(info.Type, info.Data.Bytes)
	}
	p.printf("  llvm.mlir.global %s%s(%s)%s%v : %s", p.keywords(info, info.Linkage), p.reference(s), value, p.comdat(s),
		p.symbolAttributes(info), p.typeName(info.Type))
	if value == "" && info.Is(ir.Defined) {
		p.initialiser(info.Type, info.Data)
	} else {
		p.printf("\n")
	}
}

func (p *printer) alias(s ir.Symbol) {
	info := p.m.Symbol(s)
	t := appendType(nil, p.m, info.Type, false)
	if info.Type == ir.Void {
		t = appendFunctionType(nil, p.m, p.m.Signature(info.Sig))
	}
	p.printf("  llvm.mlir.alias %s%s%v : %s", p.keywords(info, info.Linkage), p.reference(s), p.symbolAttributes(info), t)
	p.initialiser(ir.Ptr, ir.Data{Refs: []ir.DataRef{{Symbol: info.Target, Addend: info.Offset, Size: 8}}})
}

// access adds the aliasing annotations of a memory operation.
func (p *printer) access(d *dictionary, access ir.Access) {
	info := p.m.Access(access)
	if info.Base != 0 {
		d.add("tbaa = [#llvm.tbaa_tag<base_type = %s, access_type = %s, offset = %d>]", p.aliasType(info.Base), p.aliasType(info.Scalar), info.Offset)
	}
	scope := func(s ir.Scope) string {
		return fmt.Sprintf("#llvm.alias_scope<id = distinct[%d]<>, domain = <id = distinct[%d]<>>>", s.ID, s.Domain)
	}
	if len(info.Scopes) > 0 {
		d.add("alias_scopes = [%s]", joined(info.Scopes, scope))
	}
	if len(info.NoAlias) > 0 {
		d.add("noalias_scopes = [%s]", joined(info.NoAlias, scope))
	}
}

// aliasType returns the alias of a TBAA node, and defines it after its members if it is new.
func (p *printer) aliasType(index uint32) string {
	for pending := []uint32{index}; p.aliasTypes[index] == 0; {
		top := pending[len(pending)-1]
		node := &p.m.AliasTypes[top]
		if i := slices.IndexFunc(node.Members, func(m ir.AliasMember) bool { return p.aliasTypes[m.Type] == 0 }); i >= 0 {
			pending = append(pending, node.Members[i].Type)
			continue
		}
		p.aliasTypes[top], pending = len(p.aliasTypes)+1, pending[:len(pending)-1]
		definition := "#llvm.tbaa_root<id = " + quoted(node.Name) + ">"
		if members := joined(node.Members, func(m ir.AliasMember) string {
			return fmt.Sprintf("<#tbaa%d, %d>", p.aliasTypes[m.Type], m.Offset)
		}); members != "" {
			definition = "#llvm.tbaa_type_desc<id = " + quoted(node.Name) + ", members = {" + members + "}>"
		}
		p.aliases = fmt.Appendf(p.aliases, "#tbaa%d = %s\n", p.aliasTypes[top], definition)
	}
	return fmt.Sprintf("#tbaa%d", p.aliasTypes[index])
}

// flagsNamed spells those of flags that have names, taking a name for several bits where it fits.
func flagsNamed(names []flagName, flags ir.Flags) (set []string) {
	for _, entry := range names {
		if flags&entry.flag == entry.flag {
			set, flags = append(set, entry.name), flags&^entry.flag
		}
	}
	return set
}

func refsFrom(refs []ir.DataRef, offset int64) []ir.DataRef {
	first, _ := slices.BinarySearchFunc(refs, offset, func(ref ir.DataRef, offset int64) int { return cmp.Compare(ref.Offset, offset) })
	return refs[first:]
}
