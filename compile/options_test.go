package compile

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"mlirc/internal/cpu"
)

func TestNativeFeatures(t *testing.T) {
	const v2 = "processor\t: 0\nflags\t\t: fpu pni ssse3 cx16 sse4_1 sse4_2 popcnt"
	assert.Equal(t, cpu.V2, nativeFeatures(v2+" avx512f fma4\nbugs\t\t: avx\n"))
	assert.Equal(t, cpu.V3, nativeFeatures(v2+" avx avx2 bmi1 bmi2 fma f16c abm movbe\n"))
}
