package abi

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
)

func toolchainOf(t *testing.T, description string) *Toolchain {
	testenv.Tool(t, "gcc")
	testenv.Tool(t, llvm.Clang)
	toolchain, err := NewToolchain(description)
	require.NoError(t, err)
	return toolchain
}

func reportOf(t *testing.T, description string) *Report {
	report, err := Analyse(t.Context(), toolchainOf(t, description))
	require.NoError(t, err)
	return report
}

// psABI is what the System V document for x86-64 lays down: its table of scalar types, its rules for
// aggregates and bit-fields, its classification of arguments and results, and its table of registers.
const psABI = `ABI of the psABI

[types]
byte order: little-endian
char: size 1, alignment 1, in a struct 1, signed
long: size 8, alignment 8, in a struct 8, signed
__int128: size 16, alignment 16, in a struct 16, signed
long double: size 16, alignment 16, in a struct 16, 64 significant bits
va_list: size 24, alignment 8, in a struct 8

[structs and unions]
struct {int, double, short}: size 24, alignment 8, offsets 0 8 16
union {char[5], int}: size 8, alignment 4, offsets 0 0

[bit-fields]
struct {int a:30; int b:5}: size 8, alignment 4, a in bits 0-29, b in bits 32-36
struct {char a; long :0; char b}: size 9, alignment 1, a in bits 0-7, b in bits 64-71

[stack]
direction: grows down
alignment at a call: 16

[first argument]
int: rdi
__int128: rdi, rsi
long double: stack+0
__float128: xmm0
complex double: xmm0, xmm1
struct {int, float}: rdi
struct {float, float, float}: xmm0, xmm1
struct {double, long}: xmm0, rdi
packed struct {char, long}: stack+0

[later arguments]
long after 1 x long: rsi
long after 2 x long: rdx
long after 3 x long: rcx
long after 4 x long: r8
long after 5 x long: r9
long after 7 x long: stack+8
double after 7 x double: xmm7
double after 8 x double: stack+0
struct {long, long} after 5 x long: stack+0
long after 5 x long and struct {long, long}: r9
__int128 after 7 x long: stack+16

[results]
__int128: rax, rdx
long double: st0
complex long double: st0, st1
struct {long, double}: rax, xmm0
struct {long, long, long}: memory at rdi (address returned in rax)

[struct size]
struct of char as argument: in memory from 17 bytes
struct of char as result: in memory from 17 bytes

[variable arguments]
double after 2 x double: xmm2; low byte of rax = 3

[registers]
callee-saved general: rbx rbp r12 r13 r14 r15
callee-saved vector: none
`

func TestReportOfGCC(t *testing.T) {
	gcc := reportOf(t, "gcc")
	specified, err := ParseReport(psABI)
	require.NoError(t, err)
	for _, difference := range Diff(specified, gcc) {
		assert.Contains(t, difference, "the psABI: not reported")
	}
	assert.NotRegexp(t, "ambiguous|not seen|unsupported", gcc.String())

	assert.Contains(t, Diff(gcc, reportOf(t, "gcc -mlong-double-64")), "[results] long double\n  gcc: st0\n  gcc -mlong-double-64: xmm0")
	assert.Contains(t, Diff(gcc, reportOf(t, "gcc -fpack-struct")),
		"[structs and unions] struct {char, long}\n  gcc: size 16, alignment 8, offsets 0 8\n  gcc -fpack-struct: size 9, alignment 1, offsets 0 1")
}

func TestMlircHasClangsABI(t *testing.T) {
	assert.Empty(t, Diff(reportOf(t, "mlirc"), reportOf(t, llvm.Clang)))
}

func TestMlircCallsAndIsCalledByLLVM(t *testing.T) {
	subjects := []*Toolchain{toolchainOf(t, "mlirc -O0"), toolchainOf(t, "mlirc -O2")}
	for reference, language := range map[string]Language{llvm.Clang + " -O1": C{}, "llc": Dialect{}} {
		test := Cross{Language: language, Subjects: subjects, Reference: toolchainOf(t, reference), Seed: 1, Count: 100, Shrink: 1}
		mismatches, err := test.Run(t.Context())
		require.NoError(t, err)
		assert.Empty(t, mismatches)
	}
}

func TestCrossShrinksAPlantedMismatch(t *testing.T) {
	described := filepath.Join(t.TempDir(), "short.toml")
	require.NoError(t, os.WriteFile(described, []byte(`name = "short"
compile = ["gcc", "-w", "-mlong-double-64", "-c", "{source}", "-o", "{object}"]
link = ["gcc", "{objects}", "-o", "{program}"]
run = ["env", "{program}"]`), 0o666))
	test := Cross{Language: C{Standard: true}, Subjects: []*Toolchain{toolchainOf(t, described)}, Reference: toolchainOf(t, "gcc"), Seed: 1, Count: 10, Shrink: 1}
	mismatches, err := test.Run(t.Context())
	require.NoError(t, err)
	require.NotEmpty(t, mismatches)
	assert.Equal(t, "short", mismatches[0].Caller)
	assert.False(t, mismatches[0].Excused)
	assert.Contains(t, []string{"void f(long double)", "long double f(void)"}, mismatches[0].Minimal)
}

func TestSavedReportsReadBack(t *testing.T) {
	report, err := ParseReport(psABI)
	require.NoError(t, err)
	assert.Equal(t, psABI, report.String())
	saved, err := json.Marshal(report)
	require.NoError(t, err)
	fromJSON, err := ParseReport(string(saved))
	require.NoError(t, err)
	assert.Empty(t, Diff(report, fromJSON))

	changed, err := ParseReport(strings.Replace(psABI, "grows down", "grows up", 1))
	require.NoError(t, err)
	assert.Len(t, Diff(report, changed), 1)
	_, err = ParseReport("{}")
	assert.ErrorIs(t, err, ErrNotReport)
}

func TestMarkerInTwoPlacesIsSettledOrReported(t *testing.T) {
	const rcx, rdi = 1 * wordSize, 7 * wordSize
	marked := func(size, index int, at ...int) (dumps [][]byte) {
		for _, marker := range []int{index + 1, 0x41, (index+1)*167 + 64} {
			dump := make([]byte, size)
			for _, i := range at {
				dump[i] = byte(marker)
			}
			dumps = append(dumps, dump)
		}
		return dumps
	}
	s := sighting{leaves: []byte{0, 1}, sent: marked(buffersAt, 0, rcx, rdi), received: marked(1, rdi, 0)}
	assert.Equal(t, "rdi", s.String())
	s.received = marked(1, rdi)
	assert.Equal(t, "ambiguous (rcx or rdi)", s.String())
}
