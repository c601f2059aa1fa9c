package runtime

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/elf"
	"mlirc/internal/llvm"
	"mlirc/internal/obj"
	"mlirc/internal/testenv"
)

func TestMachineCodeIsWhatItsTextSays(t *testing.T) {
	code := slices.Concat(hostedStart("main"), freestandingStart("main"), systemCall(), setJump(), longJump(), finalise())
	var source strings.Builder
	for _, in := range code {
		source.WriteString(in.text + "\n")
	}
	data, err := llvm.Run(t.Context(), []byte(source.String()), testenv.Tool(t, "llvm-mc-22"), "-filetype=obj")
	require.NoError(t, err)
	theirs, err := elf.Read("theirs.o", data)
	require.NoError(t, err)
	ours := assemble("all", code)
	assert.Equal(t, theirs.Sections[0].Data, ours.Sections[0].Data)
	require.Len(t, ours.Sections[0].Relocs, len(theirs.Sections[0].Relocs))
	for i, want := range theirs.Sections[0].Relocs {
		got := ours.Sections[0].Relocs[i]
		assert.Equal(t, theirs.Symbols[want.Symbol].Name, ours.Symbols[got.Symbol].Name)
		want.Symbol = got.Symbol
		assert.Equal(t, want, got)
	}
}

// supplied returns the MLIR that a link compiles for the wanted symbols.
func supplied(t *testing.T, freestanding bool, wanted, defined []string) (all string) {
	lib := Library{Freestanding: freestanding, Compile: func(_ string, text []byte) (*obj.Object, error) {
		all += string(text)
		return new(obj.Object), nil
	}}
	_, err := lib.Supply(wanted, func(name string) bool { return slices.Contains(defined, name) })
	require.NoError(t, err)
	return all
}

func TestOnlyWhatIsReachedIsCompiled(t *testing.T) {
	assert.Empty(t, supplied(t, false, []string{"_start", "__dso_handle", "malloc", "heap.release"}, nil))
	text := supplied(t, true, []string{"strdup"}, nil)
	assert.Contains(t, text, "llvm.func hidden @malloc(")
	assert.NotContains(t, text, "@printf")
	text = supplied(t, true, []string{"strdup"}, []string{"malloc"})
	assert.Contains(t, text, "llvm.func @malloc(")
	assert.NotContains(t, text, "@__mlirc_heap")
}

// PublicNames lists what a program of either kind can get from the runtime.
func PublicNames(freestanding bool) (names []string) {
	for i := range index {
		if p := &index[i]; p.declaration != "" && (Library{Freestanding: freestanding}).has(p) {
			names = append(names, p.name)
		}
	}
	return names
}
