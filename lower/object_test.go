package lower_test

import (
	"bytes"
	"debug/elf"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/output"
	"mlirc/internal/testenv"
)

func TestObjectsBehaveLikeClangsUnderEveryLinker(t *testing.T) {
	for source, flag := range map[string]string{"testdata/object/globals.c": "-fcommon", "testdata/object/exceptions.cpp": "-std=c++14"} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			clang := testenv.Tool(t, "clang-22")
			object, program := filepath.Join(t.TempDir(), "main.o"), filepath.Join(t.TempDir(), "program")
			run := func(command ...string) string {
				out, err := llvm.Run(t.Context(), nil, command...)
				require.NoError(t, err)
				return string(out)
			}
			run(clang, "-w", flag, source, "-lstdc++", "-o", program)
			want := run(program)
			text, err := llvm.ImportC(t.Context(), source, flag)
			require.NoError(t, err)
			build := func(options compile.Options, path string, libraries ...compile.Input) {
				result, err := compile.Compile(t.Context(), options, append(libraries, compile.Source(source, text))...)
				require.NoError(t, err)
				require.NoError(t, output.WriteProgram(path, result.Bytes))
			}
			for _, level := range []compile.Level{compile.O0, compile.O2} {
				build(compile.Options{Level: level}, program, compile.Library("stdc++"))
				assert.Equal(t, want, run(program))
				build(compile.Options{Level: level, Kind: compile.Object}, object)
				for _, linker := range []string{"ld.bfd", "ld.lld-22"} {
					run(clang, object, "-lstdc++", "-o", program, "-Wl,--fatal-warnings", "--ld-path="+testenv.Tool(t, linker))
					assert.Equal(t, want, run(program), linker)
				}
			}
		})
	}
}

func TestUnusedDiscardableDefinitionsAreLeftOut(t *testing.T) {
	const text = `
		llvm.comdat @groups { llvm.comdat_selector @kept_used any }
		llvm.mlir.global internal @unused(1 : i32) : i32
		llvm.mlir.global linkonce_odr @unused_once(1 : i32) : i32
		llvm.mlir.global available_externally @elsewhere(1 : i32) : i32
		llvm.mlir.global weak @kept_weak(1 : i32) : i32
		llvm.mlir.global linkonce_odr @kept_used(1 : i32) comdat(@groups::@kept_used) : i32
		llvm.mlir.global linkonce_odr @kept_with_its_comdat(1 : i32) comdat(@groups::@kept_used) : i32
		llvm.func @never_called()
		llvm.func internal @unused_function() { llvm.call @never_called() : () -> ()
			llvm.return }
		llvm.func @kept() -> !llvm.ptr { %0 = llvm.mlir.addressof @kept_used : !llvm.ptr
			llvm.return %0 : !llvm.ptr }`
	result, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object, Level: compile.O0}, compile.Source("a.mlir", []byte(text)))
	require.NoError(t, err)
	f, err := elf.NewFile(bytes.NewReader(result.Bytes))
	require.NoError(t, err)
	symbols, _ := f.Symbols()
	var names string
	for _, s := range symbols {
		names += s.Name + " "
	}
	assert.ElementsMatch(t, []string{"kept", "kept_used", "kept_weak", "kept_with_its_comdat"}, strings.Fields(names))
}
