package ir

// An Op is an operation. It means what LLVM's Language Reference says, lane by lane on vectors.
// The comments give operands in parentheses, then the use of Mode and Aux.
type Op uint8

const (
	OpInvalid Op = iota // a removed instruction
	OpForward           // a replaced value, standing for Args[0] until Func.Settle

	// Constants belong to no block and are interned per function: equal constants are one Value.
	OpConst    // Inst.Bits of a scalar of at most 64 bits, or of every lane; with no bits set, zero of any type
	OpBlob     // any other scalar, vector or aggregate: the bytes Func.Blob, as a store would write them
	OpUndef    //
	OpPoison   //
	OpSymbol   // the address of symbol Aux; of this thread's copy if it is thread-local
	OpParam    // parameter Aux of its block; the entry block's are the function's
	OpFreeze   // (x)
	OpSelect   // (condition, x, y); the condition is i1 or a vector of i1
	OpICmp     // (x, y) Mode: Pred
	OpFCmp     // (x, y) Mode: Pred
	OpPtrAdd   // (pointer, i64 bytes); with vectors, both are vectors
	OpAdd      // (x, y), and so down to OpUMulOverflow
	OpSub      //
	OpMul      //
	OpSDiv     //
	OpUDiv     //
	OpSRem     //
	OpURem     //
	OpAnd      //
	OpOr       //
	OpXor      //
	OpShl      //
	OpLShr     //
	OpAShr     //
	OpSMin     //
	OpSMax     //
	OpUMin     //
	OpUMax     //
	OpSMulHigh // the upper half of the double-width product
	OpUMulHigh //

	// These give the i1 half of LLVM's *.with.overflow; a plain OpAdd, OpSub or OpMul gives the other.
	OpSAddOverflow
	OpUAddOverflow
	OpSSubOverflow
	OpUSubOverflow
	OpSMulOverflow
	OpUMulOverflow

	OpFshl  // (high, low, amount)
	OpFshr  // (high, low, amount)
	OpAbs   // (x); NSW makes the minimum poison
	OpCtpop // (x)
	OpCtlz  // (x); Exact makes zero poison
	OpCttz  // (x); Exact makes zero poison
	OpBswap // (x)

	OpFAdd // (x, y), and so down to OpCopySign
	OpFSub
	OpFMul
	OpFDiv
	OpFRem
	OpCopySign
	OpFNeg // (x), and so down to OpBitcast
	OpFAbs
	OpSqrt

	OpTrunc
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToSI
	OpFPToUI
	OpSIToFP
	OpUIToFP
	OpPtrToInt
	OpIntToPtr
	OpBitcast

	OpExtractValue   // (aggregate) Aux: the member's index; a deeper path is a chain
	OpInsertValue    // (aggregate, member) Aux: the member's index
	OpExtractElement // (vector, index)
	OpInsertElement  // (vector, element, index)
	OpShuffle        // (x, y, mask); the mask is a constant vector of i32, with -1 for a poison lane
	OpSplat          // (element)

	// Memory operations keep log2 of their alignment in Mode, and their Access in Aux.
	OpAlloca        // (i64 constant bytes) a frame slot; always in the entry block
	OpDynamicAlloca // (i64 bytes) moves the stack pointer each time it runs
	OpLoad          // (pointer)
	OpStore         // (pointer, value)
	OpMemcpy        // (to, from, i64 bytes)
	OpMemmove       // (to, from, i64 bytes)
	OpMemset        // (to, i8 value, i64 bytes)
	OpLifetimeStart // (slot)
	OpLifetimeEnd   // (slot)
	OpStackSave     // ()
	OpStackRestore  // (pointer)
	OpAtomicRMW     // (pointer, operand) gives the old value; Aux: RMW
	OpCmpXchg       // (pointer, expected, new) gives the old value; it never fails spuriously
	OpFence         // ()
	OpVAStart       // (list)
	OpLandingPad    // () first in its block, giving {ptr, i32}; Aux: index of Module.Clauses
	OpTypeID        // (type-info address or null) the selector that a landing pad gives for it

	// From here to OpReturn, operands are a list of any length.
	OpCall      // (callee, arguments...) Aux: Sig
	OpIntrinsic // (arguments...) Aux: a row of the intrinsic table
	OpAsm       // (arguments...) Aux: index of Module.Asm

	// Terminators. Their edges are the block's.
	OpInvoke      // as OpCall; edges: normal, unwind. The normal edge has no arguments and is its target's only one.
	OpReturn      // (values...); more than one only after legalising
	OpJump        // one edge
	OpBranch      // (i1) edges: true, false
	OpSwitch      // (x) edges: default, then one for each Edge.Case
	OpIndirect    // (pointer) an edge for each labelled block it may reach; these cannot be split
	OpResume      // ({ptr, i32})
	OpUnreachable //

	OpCount
)

func (op Op) IsConstant() bool   { return op >= OpConst && op <= OpSymbol }
func (op Op) IsTerminator() bool { return op >= OpInvoke }
func (op Op) IsCast() bool       { return op >= OpTrunc && op <= OpBitcast }
func (op Op) IsCall() bool       { return op == OpCall || op == OpInvoke }
func (op Op) IsDivision() bool   { return op >= OpSDiv && op <= OpURem }

// IsPure reports whether the result depends on the operands alone and nothing else happens.
// Only a division can still be undefined behaviour.
func (op Op) IsPure() bool { return op >= OpFreeze && op <= OpSplat }

// HasList reports whether the operands are a list of any length.
func (op Op) HasList() bool { return op >= OpCall && op <= OpReturn }

// IsCommutative reports whether the two operands may swap.
func (op Op) IsCommutative() bool {
	switch op {
	case OpAdd, OpMul, OpAnd, OpOr, OpXor, OpSMin, OpSMax, OpUMin, OpUMax, OpSMulHigh, OpUMulHigh,
		OpSAddOverflow, OpUAddOverflow, OpSMulOverflow, OpUMulOverflow, OpFAdd, OpFMul:
		return true
	}
	return false
}

// Arity returns the number of operands of an operation that has no list.
func (op Op) Arity() int { return int(arities[op]) }

func (op Op) String() string { return ops[op].name }

var arities = func() (table [256]uint8) {
	for op, row := range ops {
		table[op] = row.arity
	}
	return table
}()

var ops = [OpCount]struct {
	name  string
	arity uint8
}{
	OpInvalid: {"invalid", 0}, OpForward: {"forward", 0}, OpConst: {"const", 0}, OpBlob: {"blob", 0},
	OpUndef: {"undef", 0}, OpPoison: {"poison", 0}, OpSymbol: {"symbol", 0}, OpParam: {"param", 0},
	OpFreeze: {"freeze", 1}, OpSelect: {"select", 3}, OpICmp: {"icmp", 2}, OpFCmp: {"fcmp", 2},
	OpPtrAdd: {"ptradd", 2}, OpAdd: {"add", 2}, OpSub: {"sub", 2}, OpMul: {"mul", 2},
	OpSDiv: {"sdiv", 2}, OpUDiv: {"udiv", 2}, OpSRem: {"srem", 2}, OpURem: {"urem", 2},
	OpAnd: {"and", 2}, OpOr: {"or", 2}, OpXor: {"xor", 2}, OpShl: {"shl", 2}, OpLShr: {"lshr", 2}, OpAShr: {"ashr", 2},
	OpSMin: {"smin", 2}, OpSMax: {"smax", 2}, OpUMin: {"umin", 2}, OpUMax: {"umax", 2},
	OpSMulHigh: {"smulhigh", 2}, OpUMulHigh: {"umulhigh", 2},
	OpSAddOverflow: {"saddoverflow", 2}, OpUAddOverflow: {"uaddoverflow", 2},
	OpSSubOverflow: {"ssuboverflow", 2}, OpUSubOverflow: {"usuboverflow", 2},
	OpSMulOverflow: {"smuloverflow", 2}, OpUMulOverflow: {"umuloverflow", 2},
	OpFshl: {"fshl", 3}, OpFshr: {"fshr", 3}, OpAbs: {"abs", 1}, OpCtpop: {"ctpop", 1},
	OpCtlz: {"ctlz", 1}, OpCttz: {"cttz", 1}, OpBswap: {"bswap", 1},
	OpFAdd: {"fadd", 2}, OpFSub: {"fsub", 2}, OpFMul: {"fmul", 2}, OpFDiv: {"fdiv", 2}, OpFRem: {"frem", 2},
	OpCopySign: {"copysign", 2}, OpFNeg: {"fneg", 1}, OpFAbs: {"fabs", 1}, OpSqrt: {"sqrt", 1},
	OpTrunc: {"trunc", 1}, OpZExt: {"zext", 1}, OpSExt: {"sext", 1}, OpFPTrunc: {"fptrunc", 1}, OpFPExt: {"fpext", 1},
	OpFPToSI: {"fptosi", 1}, OpFPToUI: {"fptoui", 1}, OpSIToFP: {"sitofp", 1}, OpUIToFP: {"uitofp", 1},
	OpPtrToInt: {"ptrtoint", 1}, OpIntToPtr: {"inttoptr", 1}, OpBitcast: {"bitcast", 1},
	OpExtractValue: {"extractvalue", 1}, OpInsertValue: {"insertvalue", 2},
	OpExtractElement: {"extractelement", 2}, OpInsertElement: {"insertelement", 3},
	OpShuffle: {"shuffle", 3}, OpSplat: {"splat", 1},
	OpAlloca: {"alloca", 1}, OpDynamicAlloca: {"dynamicalloca", 1}, OpLoad: {"load", 1}, OpStore: {"store", 2},
	OpMemcpy: {"memcpy", 3}, OpMemmove: {"memmove", 3}, OpMemset: {"memset", 3},
	OpLifetimeStart: {"lifetimestart", 1}, OpLifetimeEnd: {"lifetimeend", 1},
	OpStackSave: {"stacksave", 0}, OpStackRestore: {"stackrestore", 1},
	OpAtomicRMW: {"atomicrmw", 2}, OpCmpXchg: {"cmpxchg", 3}, OpFence: {"fence", 0}, OpVAStart: {"vastart", 1},
	OpLandingPad: {"landingpad", 0}, OpTypeID: {"typeid", 1},
	OpCall: {"call", 0}, OpIntrinsic: {"intrinsic", 0}, OpAsm: {"asm", 0}, OpInvoke: {"invoke", 0},
	OpReturn: {"return", 0}, OpJump: {"jump", 0}, OpBranch: {"branch", 1}, OpSwitch: {"switch", 1},
	OpIndirect: {"indirect", 1}, OpResume: {"resume", 1}, OpUnreachable: {"unreachable", 0},
}
