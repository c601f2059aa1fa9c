package compile_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// dependencies returns what each package of the module needs, directly or not, outside its tests.
func dependencies(t *testing.T) map[string][]string {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "mlirc/...").Output()
	require.NoError(t, err)
	needs := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(listing), "mlirc/", "")) {
		words := strings.Fields(line)
		needs[words[0]] = words[1:]
	}
	return needs
}

func TestImportsFollowTheData(t *testing.T) {
	needs := dependencies(t)
	forbid := func(importers, imported []string, why string) {
		for _, name := range slices.Concat(importers, imported) {
			require.Contains(t, needs, name, "the rule names a package that does not exist")
		}
		for _, from := range importers {
			for _, to := range imported {
				assert.NotContains(t, needs[from], to, "%s imports %s, but %s", from, to, why)
			}
		}
	}
	stages := []string{"mlir", "internal/opt", "lower", "elf"}
	for i := range stages {
		forbid(stages[i:i+1], slices.Delete(slices.Clone(stages), i, i+1), "stages meet only through the IR and objects")
	}
	shared := []string{"internal/ir", "internal/flow", "internal/isa", "internal/obj", "internal/proof", "internal/diag", "x64"}
	forbid(shared, stages, "the shared types come before every stage")
	forbid(slices.Concat(stages, shared), []string{"compile"}, "the pipeline comes after every stage")
	forbid([]string{"internal/validate"}, []string{"internal/opt", "internal/flow"}, "the checker shares no pass or analysis with the optimiser")
	forbid([]string{"cmd/mlirc-verify"}, []string{"internal/opt"}, "proofs are checked with no optimiser linked in")
	forbid([]string{"cmd/mlirc"}, []string{"internal/llvm", "internal/testenv"}, "the compiler never calls LLVM")
}
