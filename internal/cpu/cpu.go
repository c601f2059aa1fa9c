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

// Named returns the feature that LLVM calls name with all that it implies. A later extension that
// mlirc has no use for gives what it implies, and any other name gives none.
func Named(name string) Features {
	const (
		upToSSE42 = SSE3 | SSSE3 | SSE41 | SSE42 | CRC32 | POPCNT
		upToAVX   = upToSSE42 | AVX
	)
	switch name {
	case "ssse3":
		return SSE3 | SSSE3
	case "sse4.1":
		return SSE3 | SSSE3 | SSE41
	case "sse4.2":
		return upToSSE42
	case "avx":
		return upToAVX
	case "avx2":
		return upToAVX | AVX2
	case "fma":
		return upToAVX | FMA
	case "f16c":
		return upToAVX | F16C
	case "avx512f":
		return upToAVX | AVX2 | FMA | F16C
	}
	for bit, known := range Names {
		if known == name {
			return 1 << bit
		}
	}
	return 0
}
