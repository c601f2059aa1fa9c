package mlir

// Limits on the input. docs/limits.md lists them.
const (
	maxInputSize        = 1<<31 - 1 // a location is a 31-bit offset
	maxNesting          = 256       // of types and of attributes
	maxTypeParts        = 1 << 22   // the members of a type at all depths, counting an array's element once
	maxTypeSize         = 1 << 47   // the address space
	maxGlobalSize       = 1<<31 - 1 // the reach of a RIP-relative address
	maxDataSize         = 1<<31 - 1 // of all the globals that are not zero
	largeConstant       = 1 << 16
	maxLargeConstants   = 1 << 25 // bytes of all those in regions, beyond the size of the text
	maxLocalConstant    = 1 << 24 // bytes of one constant in a function
	maxInitialiserSteps = 1 << 22 // beyond 32 for each operation
	maxAlignment        = 1 << 30
	maxFloatExponent    = 20_000 // of ten; no format comes near it
	maxLiteralDigits    = 20_000
)
