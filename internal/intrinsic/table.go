package intrinsic

import "mlirc/internal/ir"

// The rows that code refers to. The others follow them in the table and are found by name.
const (
	Expect ID = iota + 1
	ExpectWithProbability
	Assume
	IsConstant
	ObjectSize
	Trap
	DebugTrap
	UBSanTrap
	Prefetch
	FrameAddress
	AddressOfReturnAddress
	ReturnAddress
	VAArg
	VACopy
	PtrMask
	InitTrampoline

	SAddSat
	UAddSat
	SSubSat
	USubSat
	SShlSat
	UShlSat
	BitReverse
	SCmp
	UCmp

	FMA
	FMulAdd
	MinNum
	MaxNum
	Minimum
	Maximum
	Floor
	Ceil
	Trunc
	Round
	RoundEven
	Rint
	NearbyInt
	Sin
	Cos
	Exp
	Pow
	PowI
	IsFPClass
	FPToSISat
	FPToUISat

	ReduceAdd
	ReduceMul
	ReduceAnd
	ReduceOr
	ReduceXor
	ReduceSMin
	ReduceSMax
	ReduceUMin
	ReduceUMax
	ReduceFAdd
	ReduceFMul
	ReduceFMin
	ReduceFMax
	ReduceFMinimum
	ReduceFMaximum

	MaskedLoad
	MaskedStore
	MaskedGather
	MaskedScatter

	vectorInsert
	vectorExtract
	interleave
	matrixMultiply
	matrixTranspose
	matrixLoad
	matrixStore
)

var rows = [...]Row{
	Expect:                 {Name: "expect", Signature: ints2, expand: firstOperand},
	ExpectWithProbability:  {Name: "expect.with.probability", Signature: Signature{Same, []Shape{Same, Same, Shape(ir.F64) | Imm}, OfInts, 0}, expand: firstOperand},
	Assume:                 {Name: "assume", Signature: Signature{Params: []Shape{i1}}, Traits: SideEffects, expand: nothing},
	IsConstant:             {Name: "is.constant", Signature: Signature{Result: i1, Params: []Shape{Anything}}, expand: isConstant, fold: foldTrue},
	ObjectSize:             {Name: "objectsize", Signature: Signature{AnyInt, []Shape{ptr, imm1, imm1, imm1}, 0, 0}, expand: objectSize},
	Trap:                   {Name: "trap", Traits: SideEffects | NoReturn, Forms: trapForms[:]},
	DebugTrap:              {Name: "debugtrap", Traits: SideEffects | Barrier, Forms: debugTrapForms[:]},
	UBSanTrap:              {Name: "ubsantrap", Signature: Signature{Params: []Shape{imm8}}, Traits: SideEffects | NoReturn, expand: trap},
	Prefetch:               {Name: "prefetch", Signature: Signature{Params: []Shape{ptr, imm32, imm32, imm32}}, Traits: SideEffects, Forms: prefetchForms[:], expand: nothing},
	FrameAddress:           {Name: "frameaddress", Signature: Signature{Result: ptr, Params: []Shape{imm32}}, Traits: SideEffects, expand: frameAddress},
	AddressOfReturnAddress: {Name: "addressofreturnaddress", Signature: Signature{Result: ptr}, Traits: SideEffects},
	ReturnAddress:          {Name: "returnaddress", Signature: Signature{Result: ptr, Params: []Shape{imm32}}, Traits: SideEffects, expand: returnAddress},
	VAArg:                  {Name: "va_arg", Signature: Signature{Result: Anything, Params: []Shape{ptr}}, Traits: Barrier, expand: vaArg},
	VACopy:                 {Name: "vacopy", Signature: Signature{Params: []Shape{ptr, ptr}}, Traits: early, expand: vaCopy},
	PtrMask:                {Name: "ptrmask", Signature: Signature{Same, []Shape{Same, Ints}, OfPointers, 0}, Traits: Lanewise, expand: ptrMask},
	InitTrampoline:         {Name: "init.trampoline", Signature: Signature{Params: []Shape{ptr, ptr, ptr}}, Traits: Barrier, expand: initTrampoline},

	SAddSat:    {Name: "sadd.sat", Signature: ints2, Traits: Lanewise, Forms: sAddSatForms[:], Op: ir.OpAdd, expand: signedSaturating},
	UAddSat:    {Name: "uadd.sat", Signature: ints2, Traits: Lanewise, Forms: uAddSatForms[:], expand: uAddSat, fold: foldUAddSat},
	SSubSat:    {Name: "ssub.sat", Signature: ints2, Traits: Lanewise, Forms: sSubSatForms[:], Op: ir.OpSub, expand: signedSaturating},
	USubSat:    {Name: "usub.sat", Signature: ints2, Traits: Lanewise, Forms: uSubSatForms[:], expand: uSubSat, fold: foldUSubSat},
	SShlSat:    {Name: "sshl.sat", Signature: ints2, Traits: Lanewise, Op: ir.OpAShr, expand: shlSat},
	UShlSat:    {Name: "ushl.sat", Signature: ints2, Traits: Lanewise, Op: ir.OpLShr, expand: shlSat},
	BitReverse: {Name: "bitreverse", Signature: ints1, Traits: Lanewise, expand: bitReverse, fold: foldBitReverse},
	SCmp:       {Name: "scmp", Signature: threeWay, Traits: Lanewise | early, expand: compareThreeWay},
	UCmp:       {Name: "ucmp", Signature: threeWay, Traits: Lanewise | early, expand: compareThreeWay},

	FMA:       {Name: "fma", Signature: floats3, Traits: Lanewise, Forms: fmaForms[:], Library: "fma"},
	FMulAdd:   {Name: "fmuladd", Signature: floats3, Traits: Lanewise, Forms: fmaForms[:], expand: mulAdd},
	MinNum:    {Name: "minnum", Signature: floats2, Traits: Lanewise, expand: minMaxNum},
	MaxNum:    {Name: "maxnum", Signature: floats2, Traits: Lanewise, expand: minMaxNum},
	Minimum:   {Name: "minimum", Signature: floats2, Traits: Lanewise, expand: minMaximum},
	Maximum:   {Name: "maximum", Signature: floats2, Traits: Lanewise, expand: minMaximum},
	Floor:     {Name: "floor", Signature: floats1, Traits: Lanewise, Forms: floorForms[:], Library: "floor", expand: roundToWhole, fold: foldRounding},
	Ceil:      {Name: "ceil", Signature: floats1, Traits: Lanewise, Forms: ceilForms[:], Library: "ceil", expand: roundToWhole, fold: foldRounding},
	Trunc:     {Name: "trunc", Signature: floats1, Traits: Lanewise, Forms: truncForms[:], Library: "trunc", expand: roundToWhole, fold: foldRounding},
	Round:     {Name: "round", Signature: floats1, Traits: Lanewise, Library: "round", expand: roundHalfAway, fold: foldRounding},
	RoundEven: {Name: "roundeven", Signature: floats1, Traits: Lanewise, Forms: roundEvenForms[:], Library: "roundeven", fold: foldRounding},
	Rint:      {Name: "rint", Signature: floats1, Traits: Lanewise, Forms: rintForms[:], Library: "rint"},
	NearbyInt: {Name: "nearbyint", Signature: floats1, Traits: Lanewise, Forms: rintForms[:], Library: "nearbyint"},
	Sin:       {Name: "sin", Signature: floats1, Traits: Lanewise, Library: "sin"},
	Cos:       {Name: "cos", Signature: floats1, Traits: Lanewise, Library: "cos"},
	Exp:       {Name: "exp", Signature: floats1, Traits: Lanewise, Library: "exp"},
	Pow:       {Name: "pow", Signature: floats2, Traits: Lanewise, Library: "pow"},
	PowI:      {Name: "powi", Signature: Signature{Same, []Shape{Same, IntOrInts}, OfFloats, 0}, expand: powI},
	IsFPClass: {Name: "is.fpclass", Signature: Signature{Mask, []Shape{Same, imm32}, OfFloats, 0}, expand: isFPClass},
	FPToSISat: {Name: "fptosi.sat", Signature: toInts, Traits: Lanewise, expand: toIntSaturating},
	FPToUISat: {Name: "fptoui.sat", Signature: toInts, Traits: Lanewise, expand: toIntSaturating},

	ReduceAdd:      {Name: "vector.reduce.add", Signature: reduceInts, Op: ir.OpAdd},
	ReduceMul:      {Name: "vector.reduce.mul", Signature: reduceInts, Op: ir.OpMul},
	ReduceAnd:      {Name: "vector.reduce.and", Signature: reduceInts, Op: ir.OpAnd},
	ReduceOr:       {Name: "vector.reduce.or", Signature: reduceInts, Op: ir.OpOr},
	ReduceXor:      {Name: "vector.reduce.xor", Signature: reduceInts, Op: ir.OpXor},
	ReduceSMin:     {Name: "vector.reduce.smin", Signature: reduceInts, Op: ir.OpSMin},
	ReduceSMax:     {Name: "vector.reduce.smax", Signature: reduceInts, Op: ir.OpSMax},
	ReduceUMin:     {Name: "vector.reduce.umin", Signature: reduceInts, Op: ir.OpUMin},
	ReduceUMax:     {Name: "vector.reduce.umax", Signature: reduceInts, Op: ir.OpUMax},
	ReduceFAdd:     {Name: "vector.reduce.fadd", Signature: reduceFrom, Op: ir.OpFAdd},
	ReduceFMul:     {Name: "vector.reduce.fmul", Signature: reduceFrom, Op: ir.OpFMul},
	ReduceFMin:     {Name: "vector.reduce.fmin", Signature: reduceFloats},
	ReduceFMax:     {Name: "vector.reduce.fmax", Signature: reduceFloats},
	ReduceFMinimum: {Name: "vector.reduce.fminimum", Signature: reduceFloats},
	ReduceFMaximum: {Name: "vector.reduce.fmaximum", Signature: reduceFloats},

	MaskedLoad:    {Name: "masked.load", Signature: loadMasked, Traits: Reads, expand: maskedLoad},
	MaskedStore:   {Name: "masked.store", Signature: storeMasked, Traits: Writes, expand: maskedStore},
	MaskedGather:  {Name: "masked.gather", Signature: Signature{Same, []Shape{Pointers, Mask, Same}, OfVectors, 1}, Traits: Barrier, expand: maskedLoad},
	MaskedScatter: {Name: "masked.scatter", Signature: Signature{void, []Shape{Same, Pointers, Mask}, OfVectors, 0}, Traits: Barrier, expand: maskedStore},

	vectorInsert:    {Name: "vector.insert", Signature: Signature{Same, []Shape{Same, SameElements, i64 | Imm}, OfVectors, 0}, Traits: early, expand: insertVector},
	vectorExtract:   {Name: "vector.extract", Signature: Signature{SameElements, []Shape{Same, i64 | Imm}, OfVectors, 0}, Traits: early, expand: extractVector},
	interleave:      {Name: "vector.interleave2", Signature: Signature{SameElements, []Shape{Same, Same}, OfVectors, 0}, Traits: early, expand: interleaveVectors},
	matrixMultiply:  {Name: "matrix.multiply", Signature: Signature{SameElements, []Shape{Same, SameElements, imm32, imm32, imm32}, OfVectors, 0}, Traits: early, expand: multiplyMatrices},
	matrixTranspose: {Name: "matrix.transpose", Signature: Signature{Same, []Shape{Same, imm32, imm32}, OfVectors, 0}, Traits: early, expand: transposeMatrix},
	matrixLoad:      {Name: "matrix.column.major.load", Signature: Signature{Same, []Shape{ptr, AnyInt, imm1, imm32, imm32}, OfVectors, 0}, Traits: early, expand: loadMatrix},
	matrixStore:     {Name: "matrix.column.major.store", Signature: Signature{void, []Shape{Same, ptr, AnyInt, imm1, imm32, imm32}, OfVectors, 0}, Traits: early, expand: storeMatrix},

	// Names for operations of the IR.
	{Name: "smin", Signature: ints2, Traits: early, Op: ir.OpSMin},
	{Name: "smax", Signature: ints2, Traits: early, Op: ir.OpSMax},
	{Name: "umin", Signature: ints2, Traits: early, Op: ir.OpUMin},
	{Name: "umax", Signature: ints2, Traits: early, Op: ir.OpUMax},
	{Name: "fshl", Signature: ints3, Traits: early, Op: ir.OpFshl},
	{Name: "fshr", Signature: ints3, Traits: early, Op: ir.OpFshr},
	{Name: "abs", Signature: intsWithPoison, Traits: early, Op: ir.OpAbs, expand: withPoisonFlag},
	{Name: "ctlz", Signature: intsWithPoison, Traits: early, Op: ir.OpCtlz, expand: withPoisonFlag},
	{Name: "cttz", Signature: intsWithPoison, Traits: early, Op: ir.OpCttz, expand: withPoisonFlag},
	{Name: "ctpop", Signature: ints1, Traits: early, Op: ir.OpCtpop},
	{Name: "bswap", Signature: ints1, Traits: early, Op: ir.OpBswap},
	{Name: "sqrt", Signature: floats1, Traits: early, Op: ir.OpSqrt},
	{Name: "fabs", Signature: floats1, Traits: early, Op: ir.OpFAbs},
	{Name: "copysign", Signature: floats2, Traits: early, Op: ir.OpCopySign},
	{Name: "sadd.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpSAddOverflow, expand: withOverflow},
	{Name: "uadd.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpUAddOverflow, expand: withOverflow},
	{Name: "ssub.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpSSubOverflow, expand: withOverflow},
	{Name: "usub.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpUSubOverflow, expand: withOverflow},
	{Name: "smul.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpSMulOverflow, expand: withOverflow},
	{Name: "umul.with.overflow", Signature: overflowing, Traits: early, Op: ir.OpUMulOverflow, expand: withOverflow},
	{Name: "memcpy", Signature: copying, Traits: early, Op: ir.OpMemcpy, expand: memory},
	{Name: "memmove", Signature: copying, Traits: early, Op: ir.OpMemmove, expand: memory},
	{Name: "memset", Signature: filling, Traits: early, Op: ir.OpMemset, expand: memory},
	{Name: "memcpy.inline", Signature: copying, Traits: early, Op: ir.OpMemcpy, expand: inlineMemory},
	{Name: "memset.inline", Signature: filling, Traits: early, Op: ir.OpMemset, expand: inlineMemory},
	{Name: "lifetime.start", Signature: takesPointer, Traits: early, Op: ir.OpLifetimeStart},
	{Name: "lifetime.end", Signature: takesPointer, Traits: early, Op: ir.OpLifetimeEnd},
	{Name: "stacksave", Signature: Signature{Result: ptr}, Traits: early, Op: ir.OpStackSave},
	{Name: "stackrestore", Signature: takesPointer, Traits: early, Op: ir.OpStackRestore},
	{Name: "vastart", Signature: takesPointer, Traits: early, Op: ir.OpVAStart},
	{Name: "eh.typeid.for", Signature: Signature{Result: i32, Params: []Shape{ptr}}, Traits: early, Op: ir.OpTypeID},

	// Hints and markers that change no value.
	{Name: "threadlocal.address", Signature: onPointer, Traits: early, expand: firstOperand},
	{Name: "launder.invariant.group", Signature: onPointer, Traits: early, expand: firstOperand},
	{Name: "strip.invariant.group", Signature: onPointer, Traits: early, expand: firstOperand},
	{Name: "adjust.trampoline", Signature: onPointer, Traits: early, expand: firstOperand},
	{Name: "ssa.copy", Signature: Signature{Result: Same, Params: []Shape{Same}}, Traits: early, expand: firstOperand},
	{Name: "arithmetic.fence", Signature: floats1, Traits: Lanewise, expand: firstOperand},
	{Name: "annotation", Signature: Signature{Same, []Shape{Same, ptr, ptr, i32}, OfInts, 0}, Traits: early, expand: firstOperand},
	{Name: "ptr.annotation", Signature: Signature{ptr, []Shape{ptr, ptr, ptr, i32, ptr}, 0, 0}, Traits: early, expand: firstOperand},
	{Name: "var.annotation", Signature: Signature{Params: []Shape{ptr, ptr, ptr, i32, ptr}}, Traits: early, expand: nothing},
	{Name: "invariant.start", Signature: Signature{ptr, []Shape{i64, ptr}, 0, 0}, Traits: early, expand: nothing},
	{Name: "invariant.end", Signature: Signature{Params: []Shape{ptr, i64, ptr}}, Traits: early, expand: nothing},
	{Name: "experimental.noalias.scope.decl", Signature: Signature{Params: []Shape{Anything}, Optional: 1}, Traits: early, expand: nothing},
	{Name: "vaend", Signature: takesPointer, Traits: early, expand: nothing},
	{Name: "allow.ubsan.check", Signature: Signature{Result: i1, Params: []Shape{imm8}}, Traits: early, expand: alwaysTrue},
	{Name: "donothing", Traits: early, expand: nothing},
	{Name: "sideeffect", Traits: SideEffects, expand: nothing},
	{Name: "fake.use", Signature: Signature{Params: []Shape{Anything}}, Traits: early, expand: nothing},
	{Name: "clear_cache", Signature: Signature{Params: []Shape{ptr, ptr}}, Traits: Barrier, expand: nothing},
	{Name: "get.dynamic.area.offset", Signature: Signature{Result: AnyInt}, Traits: early, expand: nothing},

	// The machine's state.
	{Name: "load.relative", Signature: Signature{ptr, []Shape{ptr, AnyInt}, 0, 0}, Traits: early, expand: loadRelative},
	{Name: "readcyclecounter", Signature: Signature{Result: i64}, Traits: SideEffects, expand: readCycleCounter},
	{Name: "readsteadycounter", Signature: Signature{Result: i64}, Traits: early, expand: nothing},
	{Name: "eh.dwarf.cfa", Signature: Signature{Result: ptr, Params: []Shape{i32}}, Traits: early, expand: canonicalFrameAddress},
	{Name: "thread.pointer", Signature: Signature{Result: ptr}, Traits: SideEffects, expand: threadPointer},
	{Name: "get.rounding", Signature: Signature{Result: i32}, Traits: Barrier, expand: getRounding},
	{Name: "set.rounding", Signature: Signature{Params: []Shape{i32}}, Traits: Barrier, expand: setRounding},

	// The rest of the C library's mathematics.
	{Name: "tan", Signature: floats1, Traits: Lanewise, Library: "tan"},
	{Name: "asin", Signature: floats1, Traits: Lanewise, Library: "asin"},
	{Name: "acos", Signature: floats1, Traits: Lanewise, Library: "acos"},
	{Name: "atan", Signature: floats1, Traits: Lanewise, Library: "atan"},
	{Name: "atan2", Signature: floats2, Traits: Lanewise, Library: "atan2"},
	{Name: "sinh", Signature: floats1, Traits: Lanewise, Library: "sinh"},
	{Name: "cosh", Signature: floats1, Traits: Lanewise, Library: "cosh"},
	{Name: "tanh", Signature: floats1, Traits: Lanewise, Library: "tanh"},
	{Name: "exp2", Signature: floats1, Traits: Lanewise, Library: "exp2"},
	{Name: "exp10", Signature: floats1, Traits: Lanewise, Library: "exp10"},
	{Name: "log", Signature: floats1, Traits: Lanewise, Library: "log"},
	{Name: "log2", Signature: floats1, Traits: Lanewise, Library: "log2"},
	{Name: "log10", Signature: floats1, Traits: Lanewise, Library: "log10"},
	{Name: "lround", Signature: toInts, Traits: Lanewise, Library: "lround"},
	{Name: "llround", Signature: toInts, Traits: Lanewise, Library: "llround"},
	{Name: "lrint", Signature: toInts, Traits: Lanewise, Library: "lrint"},
	{Name: "llrint", Signature: toInts, Traits: Lanewise, Library: "llrint"},
	{Name: "ldexp", Signature: Signature{Same, []Shape{Same, IntOrInts}, OfFloats, 0}, Traits: Lanewise, Library: "ldexp"},
	{Name: "frexp", Signature: Signature{WithInts, []Shape{Same}, OfFloats, 0}, Library: "frexp", expand: withSecondResult},
	{Name: "modf", Signature: Signature{Twice, []Shape{Same}, OfFloats, 0}, Library: "modf", expand: withSecondResult},
	{Name: "sincos", Signature: Signature{Twice, []Shape{Same}, OfFloats, 0}, Traits: early, expand: sinCos},
	{Name: "minimumnum", Signature: floats2, Traits: Lanewise, base: Minimum, expand: ignoringNaN},
	{Name: "maximumnum", Signature: floats2, Traits: Lanewise, base: Maximum, expand: ignoringNaN},
	{Name: "canonicalize", Signature: floats1, Traits: Lanewise, expand: canonicalise},
	{Name: "convert.to.fp16", Signature: Signature{Shape(ir.I16), []Shape{Shape(ir.F32)}, 0, 0}, Traits: early, expand: toHalfBits},
	{Name: "convert.from.fp16", Signature: Signature{Shape(ir.F32), []Shape{Shape(ir.I16)}, 0, 0}, Traits: early, expand: fromHalfBits},

	// Fixed-point arithmetic.
	{Name: "sdiv.fix", Signature: fixedPoint, Op: ir.OpSDiv, Traits: SideEffects, expand: fixedPointResult},
	{Name: "udiv.fix", Signature: fixedPoint, Op: ir.OpUDiv, Traits: SideEffects, expand: fixedPointResult},
	{Name: "sdiv.fix.sat", Signature: fixedPoint, Op: ir.OpSDiv, Traits: SideEffects, expand: fixedPointSaturated},
	{Name: "udiv.fix.sat", Signature: fixedPoint, Op: ir.OpUDiv, Traits: SideEffects, expand: fixedPointSaturated},
	{Name: "smul.fix", Signature: fixedPoint, Op: ir.OpAShr, expand: fixedPointResult},
	{Name: "umul.fix", Signature: fixedPoint, Op: ir.OpLShr, expand: fixedPointResult},
	{Name: "smul.fix.sat", Signature: fixedPoint, Op: ir.OpAShr, expand: fixedPointSaturated},
	{Name: "umul.fix.sat", Signature: fixedPoint, Op: ir.OpLShr, expand: fixedPointSaturated},

	// Whole vectors.
	{Name: "masked.expandload", Signature: loadMasked, Traits: Reads, expand: expandLoad},
	{Name: "masked.compressstore", Signature: storeMasked, Traits: Writes, expand: compressStore},
	{Name: "get.active.lane.mask", Signature: Signature{Same, []Shape{AnyInt, AnyInt}, OfVectors | OfInts, 0}, Traits: early, expand: activeLaneMask},
	{Name: "stepvector", Signature: Signature{Result: Same, Class: OfVectors | OfInts}, Traits: early, expand: stepVector},
	{Name: "vector.reverse", Signature: Signature{Same, []Shape{Same}, OfVectors, 0}, Traits: early, expand: reverseVector},
	{Name: "vector.deinterleave2", Signature: Signature{Halves, []Shape{Same}, OfVectors, 0}, Traits: early, expand: deinterleaveVector},

	// Predicated operations. The last two operands are a mask and a count of lanes.
	{Name: "vp.add", Signature: predicatedInts, Traits: early, Op: ir.OpAdd},
	{Name: "vp.sub", Signature: predicatedInts, Traits: early, Op: ir.OpSub},
	{Name: "vp.mul", Signature: predicatedInts, Traits: early, Op: ir.OpMul},
	{Name: "vp.and", Signature: predicatedInts, Traits: early, Op: ir.OpAnd},
	{Name: "vp.or", Signature: predicatedInts, Traits: early, Op: ir.OpOr},
	{Name: "vp.xor", Signature: predicatedInts, Traits: early, Op: ir.OpXor},
	{Name: "vp.shl", Signature: predicatedInts, Traits: early, Op: ir.OpShl},
	{Name: "vp.lshr", Signature: predicatedInts, Traits: early, Op: ir.OpLShr},
	{Name: "vp.ashr", Signature: predicatedInts, Traits: early, Op: ir.OpAShr},
	{Name: "vp.smin", Signature: predicatedInts, Traits: early, Op: ir.OpSMin},
	{Name: "vp.smax", Signature: predicatedInts, Traits: early, Op: ir.OpSMax},
	{Name: "vp.umin", Signature: predicatedInts, Traits: early, Op: ir.OpUMin},
	{Name: "vp.umax", Signature: predicatedInts, Traits: early, Op: ir.OpUMax},
	{Name: "vp.sdiv", Signature: predicatedInts, Traits: early, Op: ir.OpSDiv, expand: predicatedDivision},
	{Name: "vp.udiv", Signature: predicatedInts, Traits: early, Op: ir.OpUDiv, expand: predicatedDivision},
	{Name: "vp.srem", Signature: predicatedInts, Traits: early, Op: ir.OpSRem, expand: predicatedDivision},
	{Name: "vp.urem", Signature: predicatedInts, Traits: early, Op: ir.OpURem, expand: predicatedDivision},
	{Name: "vp.fadd", Signature: predicatedFloats, Traits: early, Op: ir.OpFAdd},
	{Name: "vp.fsub", Signature: predicatedFloats, Traits: early, Op: ir.OpFSub},
	{Name: "vp.fmul", Signature: predicatedFloats, Traits: early, Op: ir.OpFMul},
	{Name: "vp.fdiv", Signature: predicatedFloats, Traits: early, Op: ir.OpFDiv},
	{Name: "vp.frem", Signature: predicatedFloats, Traits: early, Op: ir.OpFRem},
	{Name: "vp.trunc", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpTrunc},
	{Name: "vp.zext", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpZExt},
	{Name: "vp.sext", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpSExt},
	{Name: "vp.fptrunc", Signature: Signature{Floats, []Shape{Same, Mask, i32}, OfVectors | OfFloats, 0}, Traits: early, Op: ir.OpFPTrunc},
	{Name: "vp.fpext", Signature: Signature{Floats, []Shape{Same, Mask, i32}, OfVectors | OfFloats, 0}, Traits: early, Op: ir.OpFPExt},
	{Name: "vp.fptosi", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfFloats, 0}, Traits: early, Op: ir.OpFPToSI},
	{Name: "vp.fptoui", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfFloats, 0}, Traits: early, Op: ir.OpFPToUI},
	{Name: "vp.sitofp", Signature: Signature{Floats, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpSIToFP},
	{Name: "vp.uitofp", Signature: Signature{Floats, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpUIToFP},
	{Name: "vp.ptrtoint", Signature: Signature{Ints, []Shape{Same, Mask, i32}, OfVectors | OfPointers, 0}, Traits: early, Op: ir.OpPtrToInt},
	{Name: "vp.inttoptr", Signature: Signature{Pointers, []Shape{Same, Mask, i32}, OfVectors | OfInts, 0}, Traits: early, Op: ir.OpIntToPtr},
	{Name: "vp.reduce.add", Signature: predicatedReduceInts, Traits: early, base: ReduceAdd, expand: predicatedReduce},
	{Name: "vp.reduce.mul", Signature: predicatedReduceInts, Traits: early, base: ReduceMul, expand: predicatedReduce},
	{Name: "vp.reduce.and", Signature: predicatedReduceInts, Traits: early, base: ReduceAnd, expand: predicatedReduce},
	{Name: "vp.reduce.or", Signature: predicatedReduceInts, Traits: early, base: ReduceOr, expand: predicatedReduce},
	{Name: "vp.reduce.xor", Signature: predicatedReduceInts, Traits: early, base: ReduceXor, expand: predicatedReduce},
	{Name: "vp.reduce.smin", Signature: predicatedReduceInts, Traits: early, base: ReduceSMin, expand: predicatedReduce},
	{Name: "vp.reduce.smax", Signature: predicatedReduceInts, Traits: early, base: ReduceSMax, expand: predicatedReduce},
	{Name: "vp.reduce.umin", Signature: predicatedReduceInts, Traits: early, base: ReduceUMin, expand: predicatedReduce},
	{Name: "vp.reduce.umax", Signature: predicatedReduceInts, Traits: early, base: ReduceUMax, expand: predicatedReduce},
	{Name: "vp.reduce.fadd", Signature: predicatedReduceFloats, Traits: early, base: ReduceFAdd, expand: predicatedReduce},
	{Name: "vp.reduce.fmul", Signature: predicatedReduceFloats, Traits: early, base: ReduceFMul, expand: predicatedReduce},
	{Name: "vp.reduce.fmin", Signature: predicatedReduceFloats, Traits: early, base: ReduceFMin, expand: predicatedReduce},
	{Name: "vp.reduce.fmax", Signature: predicatedReduceFloats, Traits: early, base: ReduceFMax, expand: predicatedReduce},
	{Name: "vp.fneg", Signature: Signature{Same, []Shape{Same, Mask, i32}, OfVectors | OfFloats, 0}, Traits: early, Op: ir.OpFNeg},
	{Name: "vp.fma", Signature: predicatedFloats3, Traits: early, base: FMA, expand: predicatedCall},
	{Name: "vp.fmuladd", Signature: predicatedFloats3, Traits: early, base: FMulAdd, expand: predicatedCall},
	{Name: "vp.select", Signature: predicatedSelect, Traits: early, Op: ir.OpSelect},
	{Name: "vp.merge", Signature: predicatedSelect, Traits: early, expand: predicatedMerge},
	{Name: "vp.load", Signature: Signature{Same, []Shape{ptr, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedLoad},
	{Name: "vp.store", Signature: Signature{void, []Shape{Same, ptr, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedStore},
	{Name: "vp.gather", Signature: Signature{Same, []Shape{Pointers, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedLoad},
	{Name: "vp.scatter", Signature: Signature{void, []Shape{Same, Pointers, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedStore},
	{Name: "experimental.vp.strided.load", Signature: Signature{Same, []Shape{ptr, AnyInt, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedLoad},
	{Name: "experimental.vp.strided.store", Signature: Signature{void, []Shape{Same, ptr, AnyInt, Mask, i32}, OfVectors, 0}, Traits: early, expand: predicatedStore},
}

var (
	ints1          = Signature{Same, []Shape{Same}, OfInts, 0}
	ints2          = Signature{Same, []Shape{Same, Same}, OfInts, 0}
	ints3          = Signature{Same, []Shape{Same, Same, Same}, OfInts, 0}
	intsWithPoison = Signature{Same, []Shape{Same, imm1}, OfInts, 0}
	overflowing    = Signature{WithMask, []Shape{Same, Same}, OfInts, 0}
	threeWay       = Signature{Ints, []Shape{Same, Same}, OfInts, 0}
	fixedPoint     = Signature{Same, []Shape{Same, Same, imm32}, OfInts, 0}
	floats1        = Signature{Same, []Shape{Same}, OfFloats, 0}
	floats2        = Signature{Same, []Shape{Same, Same}, OfFloats, 0}
	floats3        = Signature{Same, []Shape{Same, Same, Same}, OfFloats, 0}
	toInts         = Signature{Ints, []Shape{Same}, OfFloats, 0}
	takesPointer   = Signature{void, []Shape{ptr}, 0, 0}
	onPointer      = Signature{ptr, []Shape{ptr}, 0, 0}
	copying        = Signature{void, []Shape{ptr, ptr, AnyInt, imm1}, 0, 0}
	filling        = Signature{void, []Shape{ptr, i8, AnyInt, imm1}, 0, 0}
	reduceInts     = Signature{Element, []Shape{Same}, OfVectors | OfInts, 0}
	reduceFloats   = Signature{Element, []Shape{Same}, OfVectors | OfFloats, 0}
	reduceFrom     = Signature{Element, []Shape{Element, Same}, OfVectors | OfFloats, 0}
	loadMasked     = Signature{Same, []Shape{ptr, Mask, Same}, OfVectors, 1}
	storeMasked    = Signature{void, []Shape{Same, ptr, Mask}, OfVectors, 0}

	predicatedInts         = Signature{Same, []Shape{Same, Same, Mask, i32}, OfVectors | OfInts, 0}
	predicatedFloats       = Signature{Same, []Shape{Same, Same, Mask, i32}, OfVectors | OfFloats, 0}
	predicatedFloats3      = Signature{Same, []Shape{Same, Same, Same, Mask, i32}, OfVectors | OfFloats, 0}
	predicatedSelect       = Signature{Same, []Shape{Mask, Same, Same, i32}, OfVectors, 0}
	predicatedReduceInts   = Signature{Element, []Shape{Element, Same, Mask, i32}, OfVectors | OfInts, 0}
	predicatedReduceFloats = Signature{Element, []Shape{Element, Same, Mask, i32}, OfVectors | OfFloats, 0}
)
