package mlir

// Printing function bodies. exact.go says how the text keeps each instruction's identity.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func valueName(v ir.Value) string { return "%v" + strconv.Itoa(int(v)) }

func (p *printer) typeOf(v ir.Value) string { return p.typeName(p.Type(v)) }

// body prints the constants, which belong to no block, at the top of the entry block, and then the blocks.
func (p *printer) body(f *ir.Func) {
	p.Func, p.temporaries = f, 0
	p.printf(" {\n")
	isUsed, pads := make([]bool, len(f.Insts)), map[ir.Value]string{}
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for _, arg := range p.printedOperands(v) {
				isUsed[arg] = true
			}
			if f.Op(v) == ir.OpLandingPad {
				pads[v] = p.clauses(v)
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				isUsed[arg] = true
			}
		}
	}
	for v, in := range f.Insts {
		if in.Op.IsConstant() && (isUsed[v] || p.isExact) {
			p.define(ir.Value(v), p.constantValue(ir.Value(v)))
		}
	}
	for b := ir.Entry; int(b) < len(f.Blocks); b++ {
		if !f.Blocks[b].Removed {
			p.block(b, pads)
		}
	}
	p.printf("  }")
}

// printedOperands returns the operands of v that the text names as values.
func (p *printer) printedOperands(v ir.Value) []ir.Value {
	args := p.Args(v)
	if p.Op(v) == ir.OpShuffle {
		return args[:2]
	}
	if p.Op(v).IsCall() && p.isDirect(v) {
		return args[1:]
	}
	return args
}

func (p *printer) block(b ir.Block, pads map[ir.Value]string) {
	if b != ir.Entry {
		if p.printf("  ^bb%d", b); len(p.Params(b)) > 0 {
			p.printf("(%s)", joined(p.Params(b), func(v ir.Value) string { return valueName(v) + ": " + p.typeOf(v) }))
		}
		p.printf(":\n")
	}
	v := p.First(b)
	if p.Op(v) == ir.OpLandingPad {
		p.define(v, pads[v])
		v = p.Next(v)
	}
	if label := p.Blocks[b].Label; label != 0 {
		p.printf("    llvm.blocktag <id = %d>\n", p.m.Symbol(label).Offset)
	}
	for ; v != 0; v = p.Next(v) {
		if p.Op(v).IsTerminator() {
			p.define(v, p.terminator(v, b))
		} else {
			p.define(v, p.instruction(v))
		}
	}
}

// define prints the operation that gives v.
func (p *printer) define(v ir.Value, operation string) {
	in := p.Inst(v)
	if in.Type == ir.Void {
		if p.printf("    %s", operation); p.isExact {
			p.printf(` loc("v%d")`, v)
		}
	} else if p.printf("    %s = %s", valueName(v), operation); p.isExact && isComposite(in) {
		p.printf(` loc("%v")`, in.Op)
	}
	p.printf("\n")
}

// isComposite reports whether the dialect may need several operations for in.
func isComposite(in *ir.Inst) bool {
	return in.Op == ir.OpBlob || in.Op == ir.OpConst && in.Type.Kind() == ir.KindPtr || in.Op == ir.OpSplat || in.Op == ir.OpCmpXchg ||
		in.Op >= ir.OpSMulHigh && in.Op <= ir.OpUMulOverflow
}

func (p *printer) constantValue(v ir.Value) string {
	switch in := p.Inst(v); {
	case in.Op == ir.OpSymbol:
		return p.address(ir.Symbol(in.Aux))
	case in.Op == ir.OpUndef || in.Op == ir.OpPoison:
		return fmt.Sprintf("llvm.%s : %s", operations().byOp[in.Op].name, p.typeOf(v))
	case in.Op == ir.OpConst && in.Bits() == 0:
		return p.constant(in.Type, ir.Data{})
	}
	return p.constant(p.Type(v), ir.Data{Bytes: p.Bytes(v)})
}

// clauses prints the operands of a landing pad, which must be first in its own block, and returns the pad.
func (p *printer) clauses(v ir.Value) string {
	clauses, text := p.m.Clauses(p.Inst(v).Aux), "llvm.landingpad"
	if clauses.Cleanup {
		text += " cleanup"
	}
	for _, clause := range clauses.List {
		kind, t, data := "catch", ir.Ptr, ir.Data{}
		if clause.Filter {
			kind, t = "filter", p.m.Array(int64(len(clause.Types)), ir.Ptr)
		}
		for i, s := range clause.Types {
			data.Refs = append(data.Refs, ir.DataRef{Offset: int64(8 * i), Symbol: s, Size: 8})
		}
		text += fmt.Sprintf(" (%s %s : %s)", kind, p.temporary("%s", p.constant(t, data)), p.typeName(t))
	}
	return text + " : " + p.typeOf(v)
}

// instruction returns the operation for v, after printing any others that it needs.
func (p *printer) instruction(v ir.Value) string {
	in, args := p.Inst(v), p.Args(v)
	switch op := in.Op; {
	case isComposite(in):
		return p.composite(v)
	case op == ir.OpPtrAdd:
		flags := in.Flags
		if flags&ir.InBounds != 0 {
			flags |= ir.NSW
		}
		return fmt.Sprintf("%s %s[%s] : %s, i8", strings.TrimSpace("llvm.getelementptr "+strings.Join(flagsNamed(wrapNames, flags), "|")),
			valueName(args[0]), valueName(args[1]), p.functional(v, args))
	case op == ir.OpAlloca || op == ir.OpDynamicAlloca:
		attributes := alignmentOf(in)
		if op == ir.OpDynamicAlloca {
			attributes.add("mlirc.dynamic")
		}
		return fmt.Sprintf("llvm.alloca %s x i8%v : (i64) -> !llvm.ptr", valueName(args[0]), attributes)
	case op == ir.OpStore:
		return p.formatted(operations().byName["store"], v, []ir.Value{args[1], args[0]})
	case op >= ir.OpMemcpy && op <= ir.OpMemset:
		return p.transfer(v)
	case op == ir.OpCall:
		return p.call(v, "", nil)
	case op == ir.OpIntrinsic:
		return p.intrinsic(v)
	case op == ir.OpAsm:
		return p.asm(v)
	case op == ir.OpAbs:
		return p.generic("abs", v, args, dictionary{fmt.Sprintf("is_int_min_poison = %t", in.Flags&ir.NSW != 0)})
	case op == ir.OpCtlz || op == ir.OpCttz:
		return p.generic(op.String(), v, args, dictionary{fmt.Sprintf("is_zero_poison = %t", in.Flags&ir.Exact != 0)})
	case operations().byOp[op] != nil:
		return p.formatted(operations().byOp[op], v, args)
	}
	return p.formatted(&row{name: "intr." + in.Op.String(), format: functional, flags: ir.FastMath}, v, args)
}

func alignmentOf(in *ir.Inst) dictionary {
	return dictionary{fmt.Sprintf("alignment = %d : i64", in.Align())}
}

func (d *dictionary) addFastMath(flags ir.Flags) {
	if flags&ir.FastMath != 0 {
		d.add("fastmathFlags = #llvm.fastmath<%s>", strings.Join(flagsNamed(fastMathNames, flags), ", "))
	}
}

func (p *printer) functional(v ir.Value, args []ir.Value) string {
	return "(" + joined(args, p.typeOf) + ") -> " + p.result(ir.Param{Type: p.Type(v)})
}

// formatted spells v by a row's format, with args as its operands.
func (p *printer) formatted(r *row, v ir.Value, args []ir.Value) string {
	in, text := p.Inst(v), "llvm."+r.name
	for word := range strings.FieldsSeq(r.format) {
		piece := p.piece(r, word, v, args)
		isJoined := word == "indices" && in.Op != ir.OpShuffle || strings.Contains(",[]()", word) || strings.ContainsAny(text[len(text)-1:], "[(")
		if piece != "" && !isJoined {
			text += " "
		}
		text += piece
	}
	return text
}

// piece spells one word of a format.
func (p *printer) piece(r *row, word string, v ir.Value, args []ir.Value) string {
	in := p.Inst(v)
	flags := in.Flags & r.flags
	switch word {
	case "|", "hints", "size":
		return ""
	case "$*":
		return joined(args, valueName)
	case "F":
		return p.functional(v, args)
	case "overflow":
		if flags == 0 {
			return ""
		}
		return "overflow<" + strings.Join(flagsNamed(overflowNames, flags), ", ") + ">"
	case "predicate":
		if in.Op == ir.OpICmp {
			pred := in.Pred()
			if (pred &^ ir.PredSigned).IsEquality() {
				pred &^= ir.PredSigned
			}
			return quoted(intPredicateNames[slices.Index(intPredicates, pred)])
		}
		return quoted(floatPredicateNames[slices.Index(floatPredicates, in.Pred())])
	case "rmw":
		return atomicNames[in.Aux]
	case "atomic":
		if flags.Ordering() == ir.NotAtomic {
			return ""
		}
		return "atomic " + orderingOf(flags)
	case "ordering":
		return orderingOf(flags)
	case "indices":
		return p.indices(in)
	case "attrs":
		var attributes dictionary
		if r.flags == memoryFlags && in.Op != ir.OpFence {
			attributes = alignmentOf(in)
		}
		if in.Op == ir.OpLoad || in.Op == ir.OpStore {
			p.access(&attributes, ir.Access(in.Aux))
		}
		attributes.addFastMath(flags)
		return strings.TrimSpace(attributes.String())
	}
	switch {
	case word[0] == '$':
		return valueName(args[word[1]-'0'])
	case word == "Tr":
		return p.typeOf(v)
	case word[0] == 'T':
		return p.typeOf(args[word[1]-'0'])
	case word[len(word)-1] == '?':
		if flag, _ := flagNamed(keywordNames, word[:len(word)-1]); flags&flag == 0 {
			return ""
		}
		return word[:len(word)-1]
	}
	return word
}

func orderingOf(flags ir.Flags) string {
	name := orderingNames[slices.Index(orderings, flags.Ordering())]
	if flags&ir.SingleThread != 0 {
		return `syncscope("singlethread") ` + name
	}
	return name
}

func (p *printer) indices(in *ir.Inst) string {
	if in.Op != ir.OpShuffle {
		return fmt.Sprintf("[%d]", in.Aux)
	}
	lanes := make([]string, in.Type.Lanes())
	for i := range lanes {
		lanes[i] = strconv.Itoa(int(int32(p.Lane(in.Args[2], i))))
	}
	return "[" + strings.Join(lanes, ", ") + "]"
}

// generic spells an intrinsic that has no custom syntax.
func (p *printer) generic(name string, v ir.Value, args []ir.Value, properties dictionary) string {
	return fmt.Sprintf(`"llvm.intr.%s"(%s) <{%s}> : %s`, name, joined(args, valueName), strings.Join(properties, ", "), p.functional(v, args))
}

func (p *printer) transfer(v ir.Value) string {
	in, args, name := p.Inst(v), p.Args(v), p.Op(v).String()
	properties := dictionary{fmt.Sprintf("isVolatile = %t", in.Flags&ir.Volatile != 0)}
	if length, isKnown := p.IntValue(args[2]); isKnown && in.Flags&ir.AlwaysExpand != 0 && in.Op != ir.OpMemmove {
		name, args = name+".inline", args[:2]
		properties.add("len = %d : i64", length)
	}
	if in.Mode != 0 {
		properties.add("arg_attrs = [%s]", joined(args, func(arg ir.Value) string {
			if p.Type(arg) != ir.Ptr {
				return "{}"
			}
			return fmt.Sprintf("{llvm.align = %d : i64}", in.Align())
		}))
	}
	p.access(&properties, ir.Access(in.Aux))
	return p.generic(name, v, args, properties)
}

func (p *printer) composite(v ir.Value) string {
	in := p.Inst(v)
	t, x, y := p.Type(in.Args[0]), valueName(in.Args[0]), valueName(in.Args[1])
	switch in.Op {
	case ir.OpSplat:
		rest := p.temporary("llvm.mlir.poison : %v", in.Type)
		single := p.temporary("llvm.insertelement %s, %s[%s : i32] : %v", x, rest, p.integer(ir.I32, 0), in.Type)
		return fmt.Sprintf("llvm.shufflevector %s, %s [%s0] : %v", single, rest, strings.Repeat("0, ", in.Type.Lanes()-1), in.Type)
	case ir.OpSMulHigh, ir.OpUMulHigh:
		wide, extend := t.WithElem(ir.Int(2*t.Bits())), "llvm.sext %s : %v to %v"
		if in.Op == ir.OpUMulHigh {
			extend = "llvm.zext %s : %v to %v"
		}
		product := p.temporary("llvm.mul %s, %s : %v", p.temporary(extend, x, t, wide), p.temporary(extend, y, t, wide), wide)
		return fmt.Sprintf("llvm.trunc %s : %v to %v", p.temporary("llvm.lshr %s, %s : %v", product, p.integer(wide, int64(t.Bits())), wide), wide, t)
	case ir.OpCmpXchg:
		keyword, onFailure := "", in.Flags.Ordering()
		if in.Flags&ir.Volatile != 0 {
			keyword = "volatile "
		}
		if onFailure == ir.Release {
			onFailure = ir.Monotonic
		} else if onFailure == ir.AcquireRelease {
			onFailure = ir.Acquire
		}
		attributes := alignmentOf(in)
		p.access(&attributes, ir.Access(in.Aux))
		pair := p.temporary("llvm.cmpxchg %s%s %s %s%v : !llvm.ptr, %v", keyword, joined(in.Args[:], valueName),
			orderingOf(in.Flags), orderingOf(onFailure.Flags()), attributes, in.Type)
		return fmt.Sprintf("llvm.extractvalue %s[0] : %s", pair, p.typeName(p.m.Struct(false, in.Type, ir.I1)))
	}
	both := p.typeName(p.m.Struct(false, t, in.Type))
	pair := p.temporary(`"llvm.intr.%s.with.overflow"(%s, %s) : (%v, %[4]v) -> %s`, strings.TrimSuffix(in.Op.String(), "overflow"), x, y, t, both)
	return fmt.Sprintf("llvm.extractvalue %s[1] : %s", pair, both)
}

// isDirect reports whether a call can name its callee, and so take on the declaration's attributes.
func (p *printer) isDirect(call ir.Value) bool {
	callee, sig := p.m.Symbol(p.Callee(call)), ir.Sig(p.Inst(call).Aux)
	if callee.Kind != ir.Function {
		return false
	}
	merged, fits := mergeSignatures(p.m, sig, callee.Sig, &p.signature)
	return fits && merged == sig
}

// call spells a call or, with its successors, an invoke.
func (p *printer) call(v ir.Value, successors string, attributes dictionary) string {
	in, args := p.Inst(v), p.Args(v)
	sig, text := p.m.Signature(ir.Sig(in.Aux)), "llvm."+in.Op.String()
	if kinds := flagsNamed(tailNames, in.Flags); len(kinds) > 0 && in.Op == ir.OpCall {
		text += " " + kinds[len(kinds)-1]
	}
	callee, calleeType := valueName(args[0]), "!llvm.ptr, "
	if p.isDirect(v) {
		callee, calleeType = p.reference(p.Callee(v)), ""
	}
	if text += fmt.Sprintf(" %s(%s)%s", callee, joined(args[1:], valueName), successors); sig.Variadic {
		text += fmt.Sprintf(" vararg(%s)", appendFunctionType(nil, p.m, sig))
	}
	attributes = append(attributes, flagsNamed(callFlagNames, in.Flags)...)
	if attributes.addEffects(ir.Effects(in.Mode &^ ir.CallWillReturn)); in.Mode&ir.CallWillReturn != 0 {
		attributes.add("will_return")
	}
	return fmt.Sprintf("%s%v : %s(%s) -> %s", text, attributes, calleeType, joined(sig.Params, p.param), p.result(sig.Result))
}

func (p *printer) intrinsic(v ir.Value) string {
	in, args := p.Inst(v), p.Args(v)
	name := intrinsic.ID(in.Aux).String()
	switch intrinsic.ID(in.Aux) {
	case intrinsic.VAArg:
		return p.formatted(operations().byName["va_arg"], v, args)
	case intrinsic.VACopy:
		name = "llvm.va_copy"
	}
	var attributes dictionary
	attributes.addFastMath(in.Flags)
	return fmt.Sprintf("llvm.call_intrinsic %q(%s)%v : %s", name, joined(args, valueName), attributes, p.functional(v, args))
}

func (p *printer) asm(v ir.Value) string {
	asm, text := p.m.Asm(p.Inst(v).Aux), "llvm.inline_asm"
	if asm.SideEffects {
		text += " has_side_effects"
	}
	if asm.AlignStack {
		text += " is_align_stack"
	}
	if asm.Intel {
		text += " asm_dialect = intel"
	}
	if len(asm.ElementTypes) > 0 {
		text += " operand_attrs = [" + joined(asm.ElementTypes, func(t ir.Type) string {
			if t == ir.Void {
				return "{}"
			}
			return "{elementtype = " + p.typeName(t) + "}"
		}) + "]"
	}
	return fmt.Sprintf("%s %s, %s %s : %s", text, quoted(asm.Text), quoted(asm.Constraints), joined(p.Args(v), valueName), p.functional(v, p.Args(v)))
}

func (p *printer) successor(edge ir.Edge) string {
	name, args := "^bb"+strconv.Itoa(int(edge.To)), p.List(edge.Args)
	if len(args) == 0 {
		return name
	}
	return name + "(" + joined(args, valueName) + " : " + joined(args, p.typeOf) + ")"
}

func (p *printer) terminator(v ir.Value, b ir.Block) string {
	op, args, edges := p.Op(v), p.Args(v), p.Succs(b)
	var attributes dictionary
	if hints := p.Blocks[b].Hints; hints != 0 {
		attributes.add("mlirc.loop_hints = %d : i32", hints)
	}
	var weights string
	if slices.ContainsFunc(edges, func(edge ir.Edge) bool { return edge.Weight != 0 }) {
		weights = joined(edges, func(edge ir.Edge) string { return strconv.Itoa(int(int32(edge.Weight))) })
		if op != ir.OpBranch {
			attributes.add("branch_weights = array<i32: %s>", weights)
		}
		weights = " weights([" + weights + "])"
	}
	switch op {
	case ir.OpInvoke:
		return p.call(v, " to "+p.successor(edges[0])+" unwind "+p.successor(edges[1]), attributes)
	case ir.OpReturn:
		if len(args) == 0 {
			return "llvm.return" + attributes.String()
		}
		return fmt.Sprintf("llvm.return%v %s : %s", attributes, joined(args, valueName), joined(args, p.typeOf))
	case ir.OpJump:
		return "llvm.br " + p.successor(edges[0]) + attributes.String()
	case ir.OpBranch:
		return fmt.Sprintf("llvm.cond_br %s%s, %s%v", valueName(args[0]), weights, joined(edges, p.successor), attributes)
	case ir.OpSwitch:
		cases := joined(edges[1:], func(edge ir.Edge) string {
			return fmt.Sprintf("\n      %v: %s", wrap(getInt(p.Bytes(edge.Case)), p.Type(edge.Case).Bits(), true), p.successor(edge))
		})
		return fmt.Sprintf("llvm.switch %s : %s, %s [%s\n    ]%v", valueName(args[0]), p.typeOf(args[0]), p.successor(edges[0]),
			strings.ReplaceAll(cases, ", \n", ",\n"), attributes)
	case ir.OpIndirect:
		return fmt.Sprintf("llvm.indirectbr %s : !llvm.ptr, [%s]%v", valueName(args[0]), joined(edges, p.successor), attributes)
	case ir.OpResume:
		return fmt.Sprintf("llvm.resume %s%v : %s", valueName(args[0]), attributes, p.typeOf(args[0]))
	}
	return "llvm.unreachable" + attributes.String()
}
