package runtime_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
	"mlirc/runtime"
)

func build(t *testing.T, options compile.Options, inputs ...compile.Input) string {
	result, err := compile.Compile(t.Context(), options, inputs...)
	require.NoError(t, err)
	return testenv.Saved(t, "program", result.Bytes)
}

func outputOf(t *testing.T, command ...string) string {
	program := exec.CommandContext(t.Context(), command[0], command[1:]...)
	program.Stdin, program.Env = strings.NewReader("one\nthe second line\nend"), append(os.Environ(), "GREETING=hello")
	out, err := program.CombinedOutput()
	require.NoError(t, err, string(out))
	return string(out)
}

func TestEveryRoutineCompilesAndLinks(t *testing.T) {
	for _, kind := range []compile.Kind{compile.Executable, compile.Freestanding, compile.SharedLibrary} {
		var declarations, body strings.Builder
		for i, name := range runtime.PublicNames(kind == compile.Freestanding) {
			fmt.Fprintf(&declarations, "llvm.mlir.global external @%s() : i8\n", name)
			fmt.Fprintf(&body, "%%%d = llvm.mlir.addressof @%s : !llvm.ptr\nllvm.store volatile %%%[1]d, %%slot : !llvm.ptr, !llvm.ptr\n", i, name)
		}
		text := declarations.String() + "llvm.func @main() {\n%one = llvm.mlir.constant(1 : i32) : i32\n" +
			"%slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr\n" + body.String() + "llvm.return\n}"
		if program := build(t, compile.Options{Kind: kind}, compile.Source("all.mlir", []byte(text))); kind != compile.SharedLibrary {
			assert.Empty(t, outputOf(t, program))
		}
	}
}

// Each program of testdata prints the same with the runtime as with glibc, libgcc, libatomic and MLIR's libraries.
func TestAgreesWithTheSystemsLibraries(t *testing.T) {
	sources, _ := filepath.Glob("testdata/*.c")
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			object, theirs := filepath.Join(t.TempDir(), "main.o"), filepath.Join(t.TempDir(), "theirs")
			clang := testenv.Tool(t, "clang-22")
			testenv.Tool(t, "mlir-runner-22")
			outputOf(t, clang, "-w", "-fno-builtin", "-fstack-protector-all", "-c", source, "-o", object)
			outputOf(t, append([]string{clang, object, "-o", theirs, "-lm", "-latomic"}, llvm.RunnerLibraries()...)...)
			want := outputOf(t, theirs)
			assert.Equal(t, want, outputOf(t, build(t, compile.Options{Kind: compile.Freestanding}, compile.File(object))))
			assert.Equal(t, want, outputOf(t, build(t, compile.Options{}, compile.File(object))))
		})
	}
}

func TestEntryResultsPrintAsInMLIRRunner(t *testing.T) {
	for result, body := range map[string]string{
		"i32":  "-> i32 { %0 = llvm.mlir.constant(-7 : i32) : i32\nllvm.return %0 : i32 }",
		"i64":  "-> i64 { %0 = llvm.mlir.constant(-70000000000 : i64) : i64\nllvm.return %0 : i64 }",
		"f32":  "-> f32 { %0 = llvm.mlir.constant(42.5 : f32) : f32\nllvm.return %0 : f32 }",
		"void": "{ llvm.return }",
	} {
		source := filepath.Join(t.TempDir(), "entry.mlir")
		require.NoError(t, os.WriteFile(source, []byte("llvm.func @begin() "+body), 0o666))
		want := outputOf(t, testenv.Tool(t, "mlir-runner-22"), source, "-e", "begin", "--entry-point-result", result)
		for _, kind := range []compile.Kind{compile.Executable, compile.Freestanding} {
			options := compile.Options{Kind: kind, Link: compile.LinkOptions{Entry: "begin", EntryResult: result}}
			assert.Equal(t, want, outputOf(t, build(t, options, compile.File(source))))
		}
	}
}

// The archive sends the link to cc, and its member needs routines that nothing else does.
func TestArchivesGetTheRuntime(t *testing.T) {
	dir := t.TempDir()
	member, archive := filepath.Join(dir, "member.o"), filepath.Join(dir, "libmember.a")
	const source = `#include <stdio.h>
		#include <stdlib.h>
		static _Thread_local int count = 4;
		static void leave(void) { printf("%d\n", ++count); }
		static void *choose(void) { return leave; }
		void chosen(void) __attribute__((ifunc("choose")));
		void work(void) { chosen(); atexit(leave); }`
	main := compile.Source("main.mlir", []byte("llvm.func @work()\nllvm.func @main() {\nllvm.call @work() : () -> ()\nllvm.return\n}"))
	for _, model := range []string{"-fPIC", "-fno-pic"} {
		_, err := llvm.Run(t.Context(), []byte(source), testenv.Tool(t, "gcc"), "-xc", "-c", "-", "-o", member, model)
		require.NoError(t, err)
		outputOf(t, testenv.Tool(t, "ar"), "rcs", archive, member)
		for _, kind := range []compile.Kind{compile.Executable, compile.Freestanding} {
			assert.Equal(t, "5\n6\n", outputOf(t, build(t, compile.Options{Kind: kind}, main, compile.File(member))), model)
			if model == "-fPIC" {
				assert.Equal(t, "5\n6\n", outputOf(t, build(t, compile.Options{Kind: kind}, main, compile.File(archive))))
			}
		}
	}
}

func TestGeneratedFilesAreCurrent(t *testing.T) {
	if !testenv.Full() {
		t.Skip("generating takes a few seconds")
	}
	dir := t.TempDir()
	outputOf(t, "go", "run", "./generate", "-o", dir)
	for _, name := range []string{"routines.mlir", "index.go"} {
		committed, err := os.ReadFile(name)
		require.NoError(t, err)
		generated, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.True(t, string(committed) == string(generated), "%s is stale: run go generate", name)
	}
}
