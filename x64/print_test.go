package x64_test

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/output"
	"mlirc/internal/testenv"
)

// bothWays returns the paths of an object as mlirc writes it, and as GNU as makes it from the assembly.
func bothWays(t *testing.T, options compile.Options, input compile.Input) (direct, assembled string) {
	as, dir := testenv.Tool(t, "as"), t.TempDir()
	direct, assembled = filepath.Join(dir, "direct.o"), filepath.Join(dir, "assembled.o")
	options.Kind = compile.Object
	object, err := compile.Compile(t.Context(), options, input)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(direct, object.Bytes, 0o644))
	options.Kind = compile.Assembly
	text, err := compile.Compile(t.Context(), options, input)
	require.NoError(t, err)
	command := exec.Command(as, "--fatal-warnings", "-o", assembled)
	command.Stdin = bytes.NewReader(text.Bytes)
	messages, err := command.CombinedOutput()
	require.NoError(t, err, "%.2000s", messages)
	return direct, assembled
}

// globalSymbols lists each one's kind and place, which depend on the length of all that is before it.
func globalSymbols(t *testing.T, path string) (all []string) {
	file, err := elf.Open(path)
	require.NoError(t, err)
	defer file.Close()
	symbols, err := file.Symbols()
	require.NoError(t, err)
	for _, s := range symbols {
		if elf.ST_BIND(s.Info) != elf.STB_LOCAL && s.Name != "_GLOBAL_OFFSET_TABLE_" {
			all = append(all, fmt.Sprintf("%q %#x %#x %d+%d", s.Name, s.Info, s.Other, s.Value, s.Size))
		}
	}
	slices.Sort(all)
	return all
}

func behaviour(t *testing.T, object string) string {
	result, err := compile.Compile(t.Context(), compile.Options{}, compile.File(object), compile.Library("stdc++"))
	require.NoError(t, err)
	require.NoError(t, output.WriteProgram(object+".exe", result.Bytes))
	out, err := exec.CommandContext(t.Context(), object+".exe").Output()
	return fmt.Sprint(string(out), err)
}

func TestAssemblyBehavesLikeTheObject(t *testing.T) {
	var files []string
	for _, area := range []string{"control", "globals", "vectors", "assembly", "exceptions"} {
		found, err := filepath.Glob("../tests/" + area + "/*.mlir")
		require.NoError(t, err)
		require.NotEmpty(t, found)
		files = append(files, found...)
	}
	for i, file := range files {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			options := [...]compile.Options{{}, {Level: compile.O0, Debug: true}, {PIC: true}}[i%3]
			direct, assembled := bothWays(t, options, compile.File(file))
			assert.Equal(t, globalSymbols(t, direct), globalSymbols(t, assembled))
			assert.Equal(t, behaviour(t, direct), behaviour(t, assembled))
		})
	}
}

// withName returns a program in which a function, a global, a section and a string are all spelled name.
func withName(linkage, name string) compile.Input {
	var escaped strings.Builder
	for _, c := range []byte(name) {
		fmt.Fprintf(&escaped, `\%02X`, c)
	}
	return compile.Source("names.mlir", []byte(strings.NewReplacer("NAME", escaped.String(), "LINKAGE", linkage).Replace(`
llvm.func @puts(!llvm.ptr) -> i32
llvm.mlir.global LINKAGE constant @"NAME1"("textNAME\00") {section = "dataNAME"}
llvm.mlir.global LINKAGE @"NAME2"() : !llvm.ptr {
  %0 = llvm.mlir.addressof @"NAME1" : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func LINKAGE @"NAME"() {
  %0 = llvm.mlir.addressof @"NAME2" : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> !llvm.ptr
  %2 = llvm.call @puts(%1) : (!llvm.ptr) -> i32
  llvm.return
}
llvm.func @main() {
  llvm.call @"NAME"() : () -> ()
  llvm.return
}`)))
}

func TestNamesAndStringsStayData(t *testing.T) {
	check := func(linkage, name string) {
		direct, assembled := bothWays(t, compile.Options{Level: compile.O0}, withName(linkage, name))
		assert.Equal(t, globalSymbols(t, direct), globalSymbols(t, assembled), name)
		assert.Equal(t, "text"+name+"\n<nil>", behaviour(t, assembled))
	}
	for _, name := range []string{"a b", "a,b", `a"; ud2; "`, `a\`, "a;b#c", "/*", "$1", "1f", "é\xff", "a\tb", "rax", ".L0", ".L", "a(%rip)", "."} {
		check("weak", name)
		check("internal", name)
	}
	for _, name := range []string{"a\nud2", "%rax", ".text"} {
		check("internal", name)
		_, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Assembly}, withName("external", name))
		assert.ErrorContains(t, err, "assembly cannot spell the symbol")
	}
}
