// Package cpu names the x86-64 features that code may rely on. It imports nothing of mlirc.
package cpu

// Features is a set of extensions beyond the x86-64 baseline, which has SSE2.
type Features uint32

const (
	SSE3 Features = 1 << iota
	SSSE3
	SSE41
	SSE42
	POPCNT
	CX16
	AVX
	AVX2
	BMI
	BMI2
	FMA
	F16C
	LZCNT
	MOVBE
	AES
	PCLMUL
	CRC32
)

// The psABI's micro-architecture levels.
const (
	V2 = SSE3 | SSSE3 | SSE41 | SSE42 | POPCNT | CX16 | CRC32
	V3 = V2 | AVX | AVX2 | BMI | BMI2 | FMA | F16C | LZCNT | MOVBE
)

// Has reports whether f includes all of wanted.
func (f Features) Has(wanted Features) bool { return f&wanted == wanted }

// Names gives LLVM's name for each feature, in bit order.
var Names = [...]string{"sse3", "ssse3", "sse4.1", "sse4.2", "popcnt", "cx16", "avx", "avx2", "bmi", "bmi2",
	"fma", "f16c", "lzcnt", "movbe", "aes", "pclmul", "crc32"}
