package mlir

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/cpu"
	"mlirc/internal/intrinsic"
	"mlirc/internal/testenv"
)

var update = flag.Bool("update", false, "rewrite docs/supported.md")

// wrapped spells names as code, in lines of readable length.
func wrapped(names []string) string {
	var out, line string
	for _, name := range slices.Sorted(slices.Values(names)) {
		if len(line)+len(name) > 106 {
			out, line = out+strings.TrimSpace(line)+"\n", ""
		}
		line += "`" + name + "`, "
	}
	return out + strings.TrimSuffix(line, ", ") + "\n"
}

func supportedPage() string {
	var inRegions, general, outside []string
	for _, r := range rows() {
		if !r.isIntrinsic() {
			inRegions = append(inRegions, r.name)
		} else if intrinsic.Lookup([]byte(r.name)) == 0 {
			general = append(general, strings.TrimPrefix(r.name, "intr."))
		}
	}
	for _, name := range topLevelNames[1:] {
		outside = append(outside, strings.TrimPrefix(name, "llvm."))
	}
	machine := map[cpu.Features][]string{}
	for id := intrinsic.ID(1); id < intrinsic.Count; id++ {
		if name, isX86 := strings.CutPrefix(id.Row().Name, "x86."); isX86 {
			machine[id.Row().Needs] = append(machine[id.Row().Needs], name)
		} else if id != intrinsic.VAArg {
			general = append(general, name)
		}
	}
	page := fmt.Sprintf(`# Supported input

mlirc reads the LLVM dialect as MLIR 19 to 22 spell it, in the custom and the generic syntax, for x86-64
Linux. This page is written from the tables by ‵go test ./mlir -run SupportedPage -update‵.

## Types

| Kind | Supported |
|---|---|
| Integers | Any width, up to the [limit](limits.md). |
| Floating point | ‵f16‵, ‵bf16‵, ‵f32‵, ‵f64‵, ‵f80‵, ‵f128‵. |
| Pointers | Address spaces 0 to 255, which are all the same memory. |
| Vectors | Any fixed length of the above. |
| Aggregates | Arrays and structs: packed, named, nested. |

Layout is always that of x86-64 Linux, whatever alignments the module's data layout gives.

## Operations

Each name has ‵llvm.‵ in front. In a module:

%s
In a function or an initialiser:

%s
‵module_flags‵ and ‵linker_options‵ are read and have no effect. Every calling convention that is accepted
(‵ccc‵, ‵fastcc‵, ‵coldcc‵, ‵x86_64_sysvcc‵, and the 32-bit ones that x86-64 ignores) passes values as C does.

## Intrinsics

Each may come as ‵llvm.intr.NAME‵, through ‵llvm.call_intrinsic‵, or as a call of ‵@llvm.NAME‵.
[Intrinsics](intrinsics.md) says what each becomes.

%s
### x86

Each name has ‵llvm.x86.‵ in front.

| Feature | Intrinsics |
|---|---|
`, wrapped(outside), wrapped(inRegions), wrapped(general))
	for _, needs := range slices.Sorted(maps.Keys(machine)) {
		var features []string
		for bit, name := range cpu.Names {
			if needs.Has(1 << bit) {
				features = append(features, name)
			}
		}
		page += fmt.Sprintf("| %s | %s |\n", cmp.Or(strings.Join(features, ", "), "none"), strings.Join(strings.Fields(wrapped(machine[needs])), " "))
	}
	page += `
## Refused

Each of these is an error that names it.

- Coroutines, scalable vectors, constrained floating point, and the token type with ‵llvm.mlir.none‵.
- Segment and 32-bit address spaces (256 and up), typed pointers, and 8-bit floats.
- Other calling conventions; ‵inalloca‵, ‵preallocated‵ and Swift's parameters; operand bundles that change a call.
- Garbage collectors, split stacks, function instrumentation, appending linkage, and targets without SSE2.
- Operations of other dialects. The error gives each kind once, with its count and these options for ‵mlir-opt‵:

| Dialect | Options |
|---|---|
`
	for _, entry := range loweringPasses {
		page += fmt.Sprintf("| ‵%s‵ | ‵%s‵ |\n", entry.dialect, entry.passes)
	}
	return strings.ReplaceAll(page, "‵", "`")
}

func TestSupportedPageIsCurrent(t *testing.T) {
	const path = "../docs/supported.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(supportedPage()), 0o666))
	}
	assert.True(t, supportedPage() == string(readFile(t, path)), "run: go test ./mlir -run SupportedPage -update")
}

func TestAdvisedPassesExist(t *testing.T) {
	help := string(runTool(t, nil, "mlir-opt-22", "--help"))
	for _, entry := range loweringPasses {
		for option := range strings.FieldsSeq(entry.passes) {
			name, _, _ := strings.Cut(option, "=")
			assert.True(t, strings.Contains(help, " "+name+" "), option)
		}
	}
}

// The dialect's own definitions are installed beside its tools.
func TestEveryOperationOfTheDialectIsKnown(t *testing.T) {
	tool, err := filepath.EvalSymlinks(testenv.Tool(t, "mlir-opt-22"))
	require.NoError(t, err)
	var missing []string
	for _, header := range []string{"LLVMOps.h.inc", "LLVMIntrinsicOps.h.inc"} {
		text := readFile(t, filepath.Join(filepath.Dir(tool), "../include/mlir/Dialect/LLVMIR", header))
		names := regexp.MustCompile(`StringLiteral\("(llvm\.[\w.]+)"\)`).FindAllSubmatch(text, -1)
		require.Greater(t, len(names), 70)
		for _, match := range names {
			if name := string(match[1]); findRow(name) == nil && !slices.Contains(topLevelNames[:], name) && intrinsic.Unsupported(match[1]) == "" {
				missing = append(missing, name)
			}
		}
	}
	assert.Equal(t, []string{"llvm.mlir.none"}, missing)
}
