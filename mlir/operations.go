package mlir

import (
	"sync"

	"mlirc/internal/ir"
)

// A row describes one operation of the dialect for both syntaxes and for the printer.
type row struct {
	name   string                 // without "llvm."
	format string                 // the custom syntax: see compileFormat
	build  func(*parser) ir.Value // adds the IR, and returns the result if there is one
	op     ir.Op                  // the instruction, where the operation is exactly one
	flags  ir.Flags               // those that the operation may have

	operands        int // how many the format names, or -1 for any number
	head, remainder []step
}

const (
	plainBinary    = "$0 , $1 | attrs : T01r"
	wrappingBinary = "$0 , $1 | overflow attrs : T01r"
	exactBinary    = "exact? $0 , $1 | attrs : T01r"
	plainUnary     = "$0 | attrs : T0r"
	plainCast      = "$0 | attrs : T0 to Tr"
	functional     = "( $* ) | attrs : F"
	bareFunctional = "$* | attrs : F"
	onlyResult     = "| attrs : Tr"
	onlyOperand    = "$0 | attrs : T0"

	wrapFlags = ir.NSW | ir.NUW
)

// rows lists the operations that may stand in a region. An intrinsic needs a row here only if its
// custom syntax is not the usual one; internal/intrinsic says what it means.
func rows() []row {
	binary, unary, cast, intrinsic := (*parser).buildBinary, (*parser).buildUnary, (*parser).buildCast, (*parser).buildIntrinsic
	ignored, debug := (*parser).buildNothing, (*parser).buildBinding
	return []row{
		{name: "add", format: wrappingBinary, build: binary, op: ir.OpAdd, flags: wrapFlags},
		{name: "sub", format: wrappingBinary, build: binary, op: ir.OpSub, flags: wrapFlags},
		{name: "mul", format: wrappingBinary, build: binary, op: ir.OpMul, flags: wrapFlags},
		{name: "shl", format: wrappingBinary, build: binary, op: ir.OpShl, flags: wrapFlags},
		{name: "sdiv", format: exactBinary, build: binary, op: ir.OpSDiv, flags: ir.Exact},
		{name: "udiv", format: exactBinary, build: binary, op: ir.OpUDiv, flags: ir.Exact},
		{name: "lshr", format: exactBinary, build: binary, op: ir.OpLShr, flags: ir.Exact},
		{name: "ashr", format: exactBinary, build: binary, op: ir.OpAShr, flags: ir.Exact},
		{name: "srem", format: plainBinary, build: binary, op: ir.OpSRem},
		{name: "urem", format: plainBinary, build: binary, op: ir.OpURem},
		{name: "and", format: plainBinary, build: binary, op: ir.OpAnd},
		{name: "or", format: "disjoint? " + plainBinary, build: binary, op: ir.OpOr, flags: ir.Disjoint},
		{name: "xor", format: plainBinary, build: binary, op: ir.OpXor},
		{name: "fadd", format: plainBinary, build: binary, op: ir.OpFAdd, flags: ir.FastMath},
		{name: "fsub", format: plainBinary, build: binary, op: ir.OpFSub, flags: ir.FastMath},
		{name: "fmul", format: plainBinary, build: binary, op: ir.OpFMul, flags: ir.FastMath},
		{name: "fdiv", format: plainBinary, build: binary, op: ir.OpFDiv, flags: ir.FastMath},
		{name: "frem", format: plainBinary, build: binary, op: ir.OpFRem, flags: ir.FastMath},
		{name: "fneg", format: plainUnary, build: unary, op: ir.OpFNeg, flags: ir.FastMath},
		{name: "freeze", format: plainUnary, build: unary, op: ir.OpFreeze},
		{name: "icmp", format: "predicate $0 , $1 | attrs : T01", build: (*parser).buildCompare, op: ir.OpICmp},
		{name: "fcmp", format: "predicate $0 , $1 | attrs : T01", build: (*parser).buildCompare, op: ir.OpFCmp, flags: ir.FastMath},
		{name: "select", format: "$0 , $1 , $2 | attrs : T0 , T12r", build: (*parser).buildSelect, op: ir.OpSelect, flags: ir.FastMath},

		{name: "trunc", format: "$0 | overflow attrs : T0 to Tr", build: cast, op: ir.OpTrunc, flags: wrapFlags},
		{name: "zext", format: "nneg? " + plainCast, build: cast, op: ir.OpZExt, flags: ir.NonNeg},
		{name: "sext", format: plainCast, build: cast, op: ir.OpSExt},
		{name: "fptrunc", format: plainCast, build: cast, op: ir.OpFPTrunc},
		{name: "fpext", format: plainCast, build: cast, op: ir.OpFPExt},
		{name: "fptosi", format: plainCast, build: cast, op: ir.OpFPToSI},
		{name: "fptoui", format: plainCast, build: cast, op: ir.OpFPToUI},
		{name: "sitofp", format: plainCast, build: cast, op: ir.OpSIToFP},
		{name: "uitofp", format: "nneg? " + plainCast, build: cast, op: ir.OpUIToFP, flags: ir.NonNeg},
		{name: "ptrtoint", format: plainCast, build: cast, op: ir.OpPtrToInt},
		{name: "inttoptr", format: "$0 | hints attrs : T0 to Tr", build: cast, op: ir.OpIntToPtr},
		{name: "bitcast", format: plainCast, build: cast, op: ir.OpBitcast},
		{name: "addrspacecast", format: plainCast, build: (*parser).buildAddressSpaceCast},

		{name: "mlir.constant", format: "| ( value ) attrs : Tr", build: (*parser).buildConstant},
		{name: "mlir.zero", format: onlyResult, build: func(p *parser) ir.Value { return p.Const(p.result(), 0) }},
		{name: "mlir.undef", format: onlyResult, build: func(p *parser) ir.Value { return p.Undef(p.result()) }, op: ir.OpUndef},
		{name: "mlir.poison", format: onlyResult, build: func(p *parser) ir.Value { return p.Poison(p.result()) }, op: ir.OpPoison},
		{name: "mlir.addressof", format: "@ | attrs : Tr", build: (*parser).buildAddress},
		{name: "dso_local_equivalent", format: "@ | attrs : Tr", build: (*parser).buildAddress},
		{name: "blockaddress", format: "| label attrs : Tr", build: (*parser).buildAddress},
		{name: "blocktag", format: "| tag attrs", build: (*parser).buildBlockTag},

		{name: "extractvalue", format: "$0 | indices attrs : T0", build: (*parser).buildExtractValue, op: ir.OpExtractValue},
		{name: "insertvalue", format: "$1 , $0 indices | attrs : T0r", build: (*parser).buildInsertValue, op: ir.OpInsertValue},
		{name: "extractelement", format: "$0 [ $1 | : T1 ] attrs : T0", build: (*parser).buildExtractElement, op: ir.OpExtractElement},
		{name: "insertelement", format: "$1 , $0 [ $2 | : T2 ] attrs : T0r", build: (*parser).buildInsertElement, op: ir.OpInsertElement},
		{name: "shufflevector", format: "$0 , $1 | indices attrs : T01", build: (*parser).buildShuffle, op: ir.OpShuffle},

		{name: "alloca", format: "$0 | x elem attrs : F", build: (*parser).buildAlloca},
		{name: "getelementptr", format: "nowrap $0 subscripts | attrs : F , elem", build: (*parser).buildElementPointer, flags: ir.InBounds | wrapFlags},
		{name: "load", format: "volatile? $0 | atomic hints attrs : T0 -> Tr", build: (*parser).buildLoad, op: ir.OpLoad, flags: memoryFlags},
		{name: "store", format: "volatile? $0 , $1 | atomic hints attrs : T0 , T1", build: (*parser).buildStore, flags: memoryFlags},
		{name: "atomicrmw", format: "volatile? rmw $0 , $1 | ordering attrs : T0 , T1r", build: (*parser).buildAtomic, op: ir.OpAtomicRMW, flags: memoryFlags},
		{name: "cmpxchg", format: "weak? volatile? $0 , $1 , $2 | ordering ordering attrs : T0 , T12", build: (*parser).buildCompareExchange, flags: memoryFlags},
		{name: "fence", format: "| ordering attrs", build: (*parser).buildFence, op: ir.OpFence, flags: memoryFlags},

		{name: "call", format: "callee | vararg bundles attrs : C", build: (*parser).buildCall, flags: callFlags},
		{name: "invoke", format: "callee to ^ unwind ^ | vararg bundles attrs : C", build: (*parser).buildInvoke, flags: callFlags},
		{name: "call_intrinsic", format: "name ( $* ) | bundles attrs : F attrs", build: (*parser).buildNamedIntrinsic},
		{name: "inline_asm", format: "asm $* : F", build: (*parser).buildAsm},
		{name: "va_arg", format: "$0 | attrs : F", build: (*parser).buildVariadicArgument},
		{name: "landingpad", format: "clauses attrs : Tr", build: (*parser).buildLandingPad},

		{name: "return", format: "$? | attrs :T0?", build: (*parser).buildReturn},
		{name: "br", format: "^ | attrs", build: (*parser).buildJump},
		{name: "cond_br", format: "$0 weights , ^ , ^ | attrs", build: (*parser).buildBranch},
		{name: "switch", format: "$0 : T0 , ^ cases attrs", build: (*parser).buildSwitch},
		{name: "indirectbr", format: "$0 : T0 , targets attrs", build: (*parser).buildIndirect},
		{name: "resume", format: onlyOperand, build: (*parser).buildResume, op: ir.OpResume},
		{name: "unreachable", format: "| attrs", build: (*parser).buildUnreachable, op: ir.OpUnreachable},

		{name: "intr.lifetime.start", format: "size " + onlyOperand, build: intrinsic, op: ir.OpLifetimeStart},
		{name: "intr.lifetime.end", format: "size " + onlyOperand, build: intrinsic, op: ir.OpLifetimeEnd},
		{name: "intr.invariant.start", format: "size " + onlyOperand, build: func(p *parser) ir.Value { p.buildNothing(); return p.Poison(ir.Ptr) }},
		{name: "intr.invariant.end", format: "$0 , size $1 | attrs : T01", build: ignored},
		{name: "intr.launder.invariant.group", format: plainUnary, build: intrinsic},
		{name: "intr.strip.invariant.group", format: plainUnary, build: intrinsic},
		{name: "intr.experimental.noalias.scope.decl", format: "value attrs", build: (*parser).buildScopeDeclaration},
		{name: "intr.ssa.copy", format: plainUnary, build: intrinsic},
		{name: "intr.assume", format: "$0 bundles : T0 attrs", build: (*parser).buildAssume},
		{name: "intr.expect", format: plainBinary, build: intrinsic},
		{name: "intr.expect.with.probability", format: "$0 , $1 , | probability attrs : T01r", build: intrinsic},
		{name: "intr.dbg.declare", format: "variable = $0 | : T0 attrs", build: debug},
		{name: "intr.dbg.value", format: "variable = $0 | : T0 attrs", build: debug},
		{name: "intr.dbg.label", format: "value attrs", build: ignored},
		{name: "intr.vastart", format: onlyOperand, build: intrinsic, op: ir.OpVAStart},
		{name: "intr.vaend", format: onlyOperand, build: intrinsic},
		{name: "intr.vacopy", format: "$1 to $0 | attrs : T0 , T1", build: intrinsic},
		{name: "intr.eh.typeid.for", format: "$0 | attrs : F", build: intrinsic, op: ir.OpTypeID},
		{name: "intr.stacksave", format: onlyResult, build: intrinsic, op: ir.OpStackSave},
		{name: "intr.stackrestore", format: onlyOperand, build: intrinsic, op: ir.OpStackRestore},
		{name: "intr.ptrmask", format: bareFunctional, build: intrinsic},
		{name: "intr.trap", format: "| attrs", build: intrinsic},
		{name: "intr.debugtrap", format: "| attrs", build: intrinsic},
		{name: "intr.ubsantrap", format: "| properties attrs", build: intrinsic},
		{name: "intr.stepvector", format: onlyResult, build: intrinsic},
		{name: "intr.experimental.stepvector", format: onlyResult, build: intrinsic},
		{name: "intr.get.active.lane.mask", format: "$0 , $1 | attrs : T0 , T1 to Tr", build: intrinsic},
		{name: "intr.masked.load", format: bareFunctional, build: intrinsic},
		{name: "intr.masked.gather", format: bareFunctional, build: intrinsic},
		{name: "intr.masked.store", format: "$0 , $1 , $2 | attrs : T0 , T2 into T1", build: intrinsic},
		{name: "intr.masked.scatter", format: "$0 , $1 , $2 | attrs : T0 , T2 into T1", build: intrinsic},
		{name: "intr.vector.insert", format: "$1 , $0 | [ position ] attrs : T1 into T0r", build: intrinsic},
		{name: "intr.vector.extract", format: "$0 | [ position ] attrs : Tr from T0", build: intrinsic},
		{name: "intr.matrix.multiply", format: bareFunctional, build: intrinsic},
		{name: "intr.matrix.transpose", format: "$0 | attrs : T0 into Tr", build: intrinsic},
		{name: "intr.matrix.column.major.load", format: "$0 , < stride = $1 > | attrs : Tr from T0 stride T1", build: intrinsic},
		{name: "intr.matrix.column.major.store", format: "$0 , $1 , < stride = $2 > | attrs : T0 to T1 stride T2", build: intrinsic},
	}
}

const (
	memoryFlags = ir.Volatile | ir.SingleThread | 7<<13 // the top bits are the ordering
	callFlags   = ir.TailHint | ir.MustTail | ir.NoTail | ir.CallNoInline | ir.CallAlwaysInline | ir.CallNoUnwind |
		ir.CallReturnsTwice | ir.CallNoBuiltin
)

func (r *row) isIntrinsic() bool { return len(r.name) > 5 && r.name[:5] == "intr." }

// A table finds rows by name and by instruction.
type table struct {
	byName map[string]*row
	byOp   [ir.OpCount]*row
}

var operations = sync.OnceValue(func() *table {
	all := rows()
	t := &table{byName: make(map[string]*row, len(all))}
	for i := range all {
		t.byName[all[i].name], t.byOp[all[i].op] = &all[i], &all[i]
	}
	t.byOp[ir.OpInvalid] = nil
	return t
})
