package mlir

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"mlirc/internal/ir"
)

// details are what an operation's attributes and types say: all of it but its operands and successors.
// They depend on the spelling alone, so operations that are spelled alike share them.
type details struct {
	types    []ir.Type // of the operands; void or missing where the syntax leaves one out
	result   ir.Type
	isVoid   bool    // the result is spelled !llvm.void, which MLIR counts as a result
	elem     ir.Type // of an alloca or a getelementptr
	flags    ir.Flags
	fastMath ir.Flags
	mode     uint8 // log2 of the alignment, plus one; zero if not stated
	call     uint8 // the Mode of a call
	hints    ir.LoopHints
	number   int32 // a predicate, an atomic operation or a block's tag, plus one
	access   ir.Access
	symbol   ir.Symbol
	indices  []int64 // of a getelementptr, a member or a shuffle
	value    int     // where a constant's attribute is

	// What builders have worked out already.
	isScalar       bool
	bits           uint64
	sig            ir.Sig // of the call site alone, plus one
	declared, both ir.Sig // a declaration's signature, plus one, and its merger with sig

	params []ir.Param // the result and then the arguments, if any has attributes
	*rareDetails
}

// rareDetails are apart so that the common ones stay small.
type rareDetails struct {
	weights, segments, edgeSegments []int64
	caseValues                      int // where they are
	fixed                           int // a variadic callee's number of parameters, plus one
	name                            string
	asm                             ir.Asm
	immediates                      [4]immediate // an intrinsic's trailing operands
	variable, expression            int          // where the attributes of a debug intrinsic are
	isCleanup, isDynamic            bool
	blockHints                      ir.LoopHints
}

// An immediate is an operand of an intrinsic that MLIR spells as an attribute.
type immediate struct {
	kind ir.Type
	bits uint64
}

// noRareDetails stands in where there are none. Nothing writes to it.
var noRareDetails rareDetails

// rare returns d's rare details, for writing.
func (d *details) rare() *rareDetails {
	if d.rareDetails == &noRareDetails {
		d.rareDetails = new(rareDetails)
	}
	return d.rareDetails
}

func (d *details) reset() {
	*d = details{types: d.types[:0], indices: d.indices[:0], params: d.params[:0], rareDetails: &noRareDetails}
}

// param returns the attributes of argument i, or of the result for -1.
func (d *details) param(i int) *ir.Param {
	for len(d.params) <= i+1 {
		d.params = append(d.params, ir.Param{})
	}
	return &d.params[i+1]
}

// alignMode returns the Mode of an access whose alignment is natural unless d states it.
func (d *details) alignMode(natural int64) uint8 {
	if d.mode != 0 {
		return d.mode - 1
	}
	return ir.AlignMode(natural)
}

// A flagName spells one flag.
type flagName struct {
	name string
	flag ir.Flags
}

var (
	overflowNames = []flagName{{"nsw", ir.NSW}, {"nuw", ir.NUW}}
	wrapNames     = []flagName{{"inbounds", ir.InBounds | ir.NSW}, {"nusw", ir.NSW}, {"nuw", ir.NUW}}
	fastMathNames = []flagName{{"fast", ir.FastMath}, {"nnan", ir.NoNaNs}, {"ninf", ir.NoInfs}, {"nsz", ir.NoSignedZeros},
		{"arcp", ir.AllowReciprocal}, {"contract", ir.AllowContract}, {"afn", ir.ApproxFunc}, {"reassoc", ir.Reassociate}}
	tailNames     = []flagName{{"tail", ir.TailHint}, {"musttail", ir.MustTail}, {"notail", ir.NoTail}}
	callFlagNames = []flagName{{"always_inline", ir.CallAlwaysInline}, {"no_inline", ir.CallNoInline}, {"no_unwind", ir.CallNoUnwind},
		{"nobuiltin", ir.CallNoBuiltin}, {"returns_twice", ir.CallReturnsTwice}}
	// keywordNames are the optional keywords of the custom syntax that are one flag each.
	keywordNames = []flagName{{"exact", ir.Exact}, {"disjoint", ir.Disjoint}, {"nneg", ir.NonNeg}, {"volatile", ir.Volatile}}
)

func flagNamed(names []flagName, name string) (ir.Flags, bool) {
	for _, entry := range names {
		if entry.name == name {
			return entry.flag, true
		}
	}
	return 0, name == "none"
}

// flagList reads `<a, b>` or `#dialect.name<a, b>`.
func (p *parser) flagList(names []flagName) (flags ir.Flags) {
	back := p.openAttribute()
	for more := true; more; more = p.accept(',') || p.accept('|') {
		flag, found := flagNamed(names, p.peekWord())
		if !found {
			p.expected("a flag such as '" + names[0].name + "'")
		}
		p.word()
		flags |= flag
	}
	p.expect('>')
	p.leave(back)
	return flags
}

// The names of enumerations, by the number that the generic syntax gives each.
var (
	orderingNames = []string{"not_atomic", "unordered", "monotonic", "", "acquire", "release", "acq_rel", "seq_cst"}
	orderings     = []ir.Ordering{ir.NotAtomic, ir.Unordered, ir.Monotonic, 0, ir.Acquire, ir.Release, ir.AcquireRelease, ir.SequentiallyConsistent}

	intPredicateNames = []string{"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"}
	intPredicates     = []ir.Pred{ir.EQ, ir.NE, ir.SLT, ir.SLE, ir.SGT, ir.SGE, ir.ULT, ir.ULE, ir.UGT, ir.UGE}

	floatPredicateNames = []string{"_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "_true"}
	floatPredicates     = []ir.Pred{ir.FFalse, ir.FOEQ, ir.FOGT, ir.FOGE, ir.FOLT, ir.FOLE, ir.FONE, ir.FORD,
		ir.FUEQ, ir.FUGT, ir.FUGE, ir.FULT, ir.FULE, ir.FUNE, ir.FUNO, ir.FTrue}

	atomicNames = []string{"xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin", "fadd", "fsub",
		"fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum"}
)

// withOrdering adds an ordering to flags. A cmpxchg has two, and keeps one as strong as both.
func withOrdering(flags ir.Flags, ordering ir.Ordering) ir.Flags {
	old := flags.Ordering()
	merged := max(old, ordering)
	if merged == ir.Release && min(old, ordering) == ir.Acquire {
		merged = ir.AcquireRelease
	}
	return flags&^old.Flags() | merged.Flags()
}

// enumerator reads a number below count.
func (p *parser) enumerator(count int) int {
	start := p.here()
	n := p.integerAttribute()
	if n < 0 || n >= int64(count) {
		p.failAt(start, "this attribute must be from 0 to %d", count-1)
	}
	return int(n)
}

func (p *parser) syncScope() ir.Flags {
	if p.stringAttribute() == "singlethread" {
		return ir.SingleThread
	}
	return 0
}

// attributes reads the attribute dictionary of an operation in a region.
func (p *parser) attributes(d *details) {
	var access ir.AccessInfo
	p.dictionary(func(key string) bool {
		return p.memoryAttribute(d, key, &access) || p.flagAttribute(d, key) || p.operandAttribute(d, key) ||
			p.callAttribute(d, key) || p.immediateAttribute(d, key) || p.asmAttribute(d, key)
	})
	if access.Base != 0 || access.Scopes != nil || access.NoAlias != nil {
		d.access = p.module.InternAccess(access)
	}
}

func (p *parser) memoryAttribute(d *details, key string, access *ir.AccessInfo) bool {
	aliasing := p.reader.options.Aliasing
	switch {
	case key == "alignment":
		if align := p.alignment(); align != 0 {
			d.mode = ir.AlignMode(align) + 1
		}
	case key == "tbaa" && aliasing:
		p.tbaa(access)
	case key == "alias_scopes" && aliasing:
		access.Scopes = p.scopes()
	case key == "noalias_scopes" && aliasing:
		access.NoAlias = p.scopes()
	case key == "ordering" || key == "success_ordering" || key == "failure_ordering":
		d.flags = withOrdering(d.flags, orderings[p.enumerator(len(orderings))])
	case key == "syncscope":
		d.flags |= p.syncScope()
	case key == "elem_type":
		d.elem = p.elementType()
	case key == "mlirc.dynamic":
		d.rare().isDynamic = true
		return false
	default:
		return false
	}
	return true
}

// elementType reads the type that an alloca or a getelementptr counts in.
func (p *parser) elementType() ir.Type {
	back := p.follow()
	t := p.valueType()
	p.leave(back)
	return t
}

func (p *parser) flagAttribute(d *details, key string) bool {
	switch key {
	case "overflowFlags":
		if isDigit(p.peek()) {
			d.flags |= ir.Flags(p.enumerator(4)) // MLIR's bits are ir.NSW and ir.NUW
		} else {
			d.flags |= p.flagList(overflowNames)
		}
		return true
	case "noWrapFlags":
		bits := p.enumerator(8)
		for i, entry := range wrapNames {
			if bits>>i&1 != 0 {
				d.flags |= entry.flag
			}
		}
		return true
	case "fastmathFlags":
		d.fastMath = p.flagList(fastMathNames)
		return true
	case "inbounds":
		d.flags |= ir.InBounds | ir.NSW
	case "isExact":
		d.flags |= ir.Exact
	case "isDisjoint":
		d.flags |= ir.Disjoint
	case "nonNeg":
		d.flags |= ir.NonNeg
	case "volatile_":
		d.flags |= ir.Volatile
	case "cleanup":
		d.rare().isCleanup = true
	}
	return false // a unit attribute has no value to read
}

func (p *parser) operandAttribute(d *details, key string) bool {
	switch key {
	case "value", "scope":
		d.value = p.spot()
	case "predicate", "bin_op":
		d.number = int32(p.enumerator(math.MaxInt8)) + 1
	case "position", "mask", "rawConstantIndices":
		d.indices = p.integers(d.indices)
	case "callee", "global_name", "function_name":
		d.symbol = p.symbol()
	case "block_addr":
		d.symbol = p.blockAddress()
	case "tag":
		d.number = p.blockTag() + 1
	case "operandSegmentSizes", "operand_segment_sizes":
		d.rare().segments = p.integers(nil)
	case "case_operand_segments", "indbr_operand_segments":
		d.rare().edgeSegments = p.integers(nil)
	case "case_values":
		d.rare().caseValues = p.spot()
	case "branch_weights":
		d.rare().weights = p.integers(nil)
	case "loop_annotation":
		if !p.reader.options.Aliasing {
			return false
		}
		d.hints = p.loopAnnotation()
	case "mlirc.loop_hints":
		d.rare().blockHints = ir.LoopHints(p.enumerator(math.MaxUint8 + 1))
	case "varInfo":
		d.rare().variable = p.spot()
	case "locationExpr":
		d.rare().expression = p.spot()
	default:
		return false
	}
	return true
}

func (p *parser) callAttribute(d *details, key string) bool {
	switch key {
	case "arg_attrs":
		i := 0
		p.array(func() {
			p.paramAttributes(d.param(i))
			i++
		})
	case "res_attrs":
		p.array(func() { p.paramAttributes(d.param(-1)) })
	case "CConv":
		start := p.here()
		p.checkConvention(start, p.keyword())
	case "TailCallKind":
		d.flags |= p.flagList(tailNames)
	case "var_callee_type", "callee_type":
		p.variadicCallee(d)
	case "memory_effects":
		d.call |= uint8(p.memoryEffects())
	case "intrin":
		d.rare().name = p.stringAttribute()
	case "op_bundle_tags":
		p.array(func() { p.checkBundle(p.here(), p.stringAttribute()) })
	case "will_return":
		d.call |= ir.CallWillReturn
		return false
	default:
		flag, _ := flagNamed(callFlagNames, key)
		d.flags |= flag
		return false
	}
	return true
}

func (p *parser) variadicCallee(d *details) {
	if p.expectFunctionType(&p.signature); p.signature.Variadic {
		d.rare().fixed = p.signature.Fixed + 1
	}
}

// checkBundle refuses the operand bundles that change what a call does. The others are hints.
func (p *parser) checkBundle(start int, tag string) {
	if slices.Contains([]string{"deopt", "funclet", "gc-transition", "gc-live", "preallocated", "cfguardtarget", "ptrauth", "kcfi", "clang.arc.attachedcall"}, tag) {
		p.failAt(start, "the operand bundle %q is not supported", tag)
	}
}

// checkConvention refuses a calling convention that C's cannot stand in for.
func (p *parser) checkConvention(start int, name string) {
	switch name {
	case "ccc", "fastcc", "coldcc", "x86_64_sysvcc", "x86_stdcallcc", "x86_fastcallcc", "x86_thiscallcc":
	default:
		p.failAt(start, "the calling convention %s is not supported", name)
	}
}

func isConvention(word string) bool {
	return strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "cc_")
}

// immediateAttribute reads an attribute that LLVM's form of an intrinsic takes as a trailing operand.
func (p *parser) immediateAttribute(d *details, key string) bool {
	place, kind := 0, ir.I32
	switch key {
	case "bit", "rw", "lhs_rows":
	case "is_zero_poison", "is_int_min_poison":
		kind = ir.I1
	case "len", "pos":
		kind = ir.I64
	case "failureKind":
		kind = ir.I8
	case "isVolatile":
		place, kind = 1, ir.I1
	case "hint", "lhs_columns":
		place = 1
	case "cache", "rows", "rhs_columns":
		place = 2
	case "columns":
		place = 3
	case "prob":
		d.rare().immediates[0] = immediate{ir.F64, p.scalarBits(ir.F64)}
		return true
	default:
		return false
	}
	if !p.op.row.isIntrinsic() {
		return false
	}
	d.rare().immediates[place] = immediate{kind, uint64(p.integerAttribute())}
	return true
}

func (p *parser) asmAttribute(d *details, key string) bool {
	switch key {
	case "asm_string":
		d.rare().asm.Text = p.stringAttribute()
	case "constraints":
		d.rare().asm.Constraints = p.stringAttribute()
	case "asm_dialect":
		d.rare().asm.Intel = p.acceptText("intel") || !p.acceptText("att") && p.integerAttribute() == 1
	case "operand_attrs":
		p.array(func() {
			var t ir.Type
			if p.peek() == '{' {
				p.dictionary(func(key string) bool {
					if key == "elementtype" || key == "llvm.elementtype" {
						t = p.elementType()
					}
					return t != ir.Void && (p.peek() == ',' || p.peek() == '}')
				})
			} else {
				p.skipValue()
			}
			d.rare().asm.ElementTypes = append(d.asm.ElementTypes, t)
		})
	case "has_side_effects":
		d.rare().asm.SideEffects = true
		return false
	case "is_align_stack":
		d.rare().asm.AlignStack = true
		return false
	default:
		return false
	}
	return true
}

// memoryEffects reads #llvm.memory_effects.
func (p *parser) memoryEffects() ir.Effects {
	effects := ir.NoReads | ir.NoWrites
	p.record(func(key string) bool {
		reads, writes := ir.NoOtherReads, ir.NoOtherWrites
		if key == "argMem" {
			reads, writes = ir.NoArgReads, ir.NoArgWrites
		}
		switch p.word() {
		case "none":
		case "read":
			effects &^= reads
		case "write":
			effects &^= writes
		default:
			effects &^= reads | writes
		}
		return true
	})
	return effects
}

var paramAttrNames = []struct {
	name string
	attr ir.ParamAttrs
}{
	{"llvm.noundef", ir.NoUndef}, {"llvm.nonnull", ir.NonNull}, {"llvm.signext", ir.SignExt}, {"llvm.zeroext", ir.ZeroExt},
	{"llvm.noalias", ir.NoAlias}, {"llvm.nocapture", ir.NoCapture}, {"llvm.readonly", ir.ReadOnly}, {"llvm.nest", ir.Nest},
}

// paramAttributes reads the dictionary of a parameter or a result into param, whose type stays.
func (p *parser) paramAttributes(param *ir.Param) {
	start := p.here()
	spelling := p.text[start:min(len(p.text), start+maxCachedSpelling)]
	spelling = spelling[:bytes.IndexByte(spelling, '}')+1]
	read, found := p.paramSpellings[view(spelling)]
	if found {
		p.pos += len(spelling)
	} else if p.dictionary(func(key string) bool { return p.paramAttribute(&read, key) }); p.pos == start+len(spelling) {
		if p.paramSpellings == nil {
			p.paramSpellings = map[string]ir.Param{}
		}
		p.paramSpellings[view(spelling)] = read
	}
	read.Type = param.Type
	*param = read
}

func (p *parser) paramAttribute(param *ir.Param, key string) bool {
	switch key {
	case "llvm.byval":
		param.Attrs, param.Pointee = param.Attrs|ir.ByVal, p.elementType()
	case "llvm.sret":
		param.Attrs, param.Pointee = param.Attrs|ir.StructReturn, p.elementType()
	case "llvm.align":
		param.Align = uint32(p.alignment())
	case "llvm.dereferenceable":
		param.Dereferenceable = uint32(min(max(p.integerAttribute(), 0), math.MaxUint32))
	case "llvm.readnone":
		param.Attrs |= ir.ReadOnly
		return false
	case "llvm.inalloca", "llvm.preallocated", "llvm.swiftself", "llvm.swifterror", "llvm.swiftasync":
		p.fail("the parameter attribute %s is not supported", key)
	default:
		for _, entry := range paramAttrNames {
			if entry.name == key {
				param.Attrs |= entry.attr
			}
		}
		return false
	}
	return true
}
