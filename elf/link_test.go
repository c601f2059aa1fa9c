package elf_test

import (
	"bytes"
	goelf "debug/elf"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/elf"
	"mlirc/internal/llvm"
	"mlirc/internal/obj"
	"mlirc/internal/output"
	"mlirc/internal/testenv"
	"mlirc/runtime"
	"mlirc/x64"
)

// A workspace is a folder in which a test builds and runs programs.
type workspace struct {
	*testing.T
	dir string
}

func newWorkspace(t *testing.T) workspace { return workspace{t, t.TempDir()} }

func (w workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w workspace) run(command ...string) string {
	out, err := llvm.Run(w.Context(), nil, command...)
	require.NoError(w, err)
	return string(out)
}

// tool runs a command line, in which @ stands for the workspace.
func (w workspace) tool(line string) string {
	words := strings.Fields(strings.ReplaceAll(line, "@", w.dir))
	words[0] = testenv.Tool(w.T, words[0])
	return w.run(words...)
}

// inputs reads -lNAME, or the name of a file in the workspace.
func (w workspace) inputs(words string) (inputs []elf.Input) {
	for word := range strings.FieldsSeq(words) {
		if library, found := strings.CutPrefix(word, "-l"); found {
			inputs = append(inputs, elf.Input{Library: library})
		} else {
			inputs = append(inputs, elf.Input{Path: w.path(word)})
		}
	}
	return inputs
}

func (w workspace) tryLink(kind elf.Kind, inputs []elf.Input) ([]byte, error) {
	return elf.Link(w.Context(), inputs, elf.Options{
		Kind: kind, LibraryDirs: []string{w.dir}, RunPaths: []string{w.dir}, Runtime: runtime.Library{}.Supply,
	})
}

func (w workspace) link(name string, kind elf.Kind, inputs []elf.Input) *goelf.File {
	image, err := w.tryLink(kind, inputs)
	require.NoError(w, err)
	require.NoError(w, output.WriteProgram(w.path(name), image))
	f, err := goelf.NewFile(bytes.NewReader(image))
	require.NoError(w, err)
	return f
}

func assembled(t testing.TB, sources ...string) (inputs []elf.Input) {
	for i, source := range sources {
		o, err := x64.Assemble(source)
		require.NoError(t, err)
		o.Name = string(rune('a'+i)) + ".o"
		inputs = append(inputs, elf.Input{Object: o})
	}
	return inputs
}

const hello = `
	.globl main, unused
main:	push %rax
	lea text(%rip), %rdi
	call puts
	xor %eax, %eax
	pop %rcx
	ret
	.section .text.unused, "ax"
unused:	jmp undefined_but_unreached
	.section .rodata
text:	.asciz "hello"
	.bss
	.globl huge
huge:	.zero 1 << 30
	.section kept, "aw"
	.quad huge
`

func TestHello(t *testing.T) {
	w := newWorkspace(t)
	f := w.link("hello", elf.Hosted, append(assembled(t, hello), w.inputs("-lm -lpthread -ldl -lc")...))
	assert.Equal(t, "hello\n", w.run(w.path("hello")))
	libraries, _ := f.ImportedLibraries()
	assert.Equal(t, []string{"libc.so.6"}, libraries)
	symbols, _ := f.Symbols()
	has := func(name string) bool {
		return slices.ContainsFunc(symbols, func(s goelf.Symbol) bool { return s.Name == name })
	}
	assert.True(t, has("main") && has("huge") && !has("unused"))
	for _, segment := range f.Progs {
		assert.NotEqual(t, goelf.PF_W|goelf.PF_X, segment.Flags&(goelf.PF_W|goelf.PF_X))
		assert.Less(t, segment.Filesz, uint64(1<<14))
	}
	relro := f.Progs[slices.IndexFunc(f.Progs, func(p *goelf.Prog) bool { return p.Type == goelf.PT_GNU_RELRO })]
	assert.Less(t, f.Section(".got").Addr-relro.Vaddr, relro.Memsz)
}

func TestErrorsNameWhoIsInvolved(t *testing.T) {
	const caller = ".globl main\nmain: call helper\ncall missing\nhelper: jmp missing\n"
	for message, sources := range map[string][]string{
		"undefined symbol missing, referred to by main in a.o, helper in a.o": {caller},
		"undefined symbol main, referred to by _start in the runtime":         {"ret"},
		"duplicate symbol main: defined in a.o and in b.o":                    {hello, caller},
		"a.o: section odd is both writable and executable":                    {`.section odd, "awx"` + "\nret"},
		"mixes a thread-local symbol with an ordinary one":                    {".globl main\nmain: mov errno(%rip), %eax"},
	} {
		_, err := newWorkspace(t).tryLink(elf.Hosted, assembled(t, sources...))
		assert.ErrorContains(t, err, message)
	}
	w := newWorkspace(t)
	_, err := w.tryLink(elf.Shared, assembled(t, ".globl f, x\nf: mov x(%rip), %eax\n.data\nx: .long 1"))
	assert.ErrorContains(t, err, "against x, at f in a.o, cannot be used in a shared library")
	require.NoError(t, os.WriteFile(w.path("text.o"), []byte("not an object"), 0o666))
	_, err = w.tryLink(elf.Hosted, w.inputs("text.o absent.o . -lnothing_like_this"))
	for _, message := range []string{"text.o: not an object", "absent.o: no such file", "not a regular file", "cannot find the library -lnothing"} {
		assert.ErrorContains(t, err, message)
	}
}

// Each program must print what it does when the system links it.
func TestOtherCompilersObjects(t *testing.T) {
	for _, compiler := range []string{"gcc -fcommon", "gcc -O2 -fPIC -fno-plt -ffunction-sections", "clang-22 -O2 -g", "clang-22 -fPIC"} {
		t.Run(compiler, func(t *testing.T) {
			t.Parallel()
			w := newWorkspace(t)
			w.tool(compiler + " -c testdata/symbols.c -o @/symbols.o")
			w.tool("gcc @/symbols.o -lm -o @/theirs")
			w.link("ours", elf.Hosted, w.inputs("symbols.o"))
			assert.Equal(t, w.run(w.path("theirs")), w.run(w.path("ours")))
		})
	}
}

func TestExceptionsAcrossComdats(t *testing.T) {
	if !testenv.Full() {
		t.Skip("compiling C++ is slow")
	}
	w := newWorkspace(t)
	w.tool("gcc -g -c testdata/throws.cpp -o @/main.o")
	w.tool("clang-22 -g -DOTHER -c testdata/throws.cpp -o @/other.o")
	for _, order := range []string{"main.o other.o", "other.o main.o"} {
		w.link("program", elf.Hosted, w.inputs(order+" -lstdc++"))
		assert.Equal(t, "unwound\nunwound\n3\nunwound\ncaught after 3\n", w.run(w.path("program")))
	}
}

func TestSharedLibraries(t *testing.T) {
	for _, flags := range []string{"", "-O2 -fno-plt", "-O2 -ftls-model=initial-exec"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			theirs, ours := newWorkspace(t), newWorkspace(t)
			ours.tool("gcc -fPIC -c testdata/library.c -o @/library.o " + flags)
			theirs.tool("gcc -shared -o @/libsample.so " + ours.path("library.o"))
			ours.link("libsample.so", elf.Shared, ours.inputs("library.o"))
			for _, name := range []string{"uses_library", "opens_library"} {
				library := map[string]string{"uses_library": " -lsample"}[name]
				ours.tool("gcc -c testdata/" + name + ".c -o @/main.o " + flags)
				var outputs []string
				for _, w := range []workspace{theirs, ours} {
					w.tool("gcc -L@ -Wl,-rpath,@ -o @/by_gcc " + ours.path("main.o") + library)
					w.link("by_us", elf.Hosted, append(ours.inputs("main.o"), w.inputs(library)...))
					outputs = append(outputs, w.run(w.path("by_gcc")), w.run(w.path("by_us")))
				}
				assert.Contains(t, outputs[0], "library: ")
				assert.Equal(t, slices.Repeat(outputs[:1], 4), outputs)
			}
		})
	}
}

func TestLibraryNames(t *testing.T) {
	w := newWorkspace(t)
	for _, name := range []string{"libv.so.9", "libv.so.10", "libv.so.10.bak"} {
		w.link(name, elf.Shared, assembled(t, ".globl f\nf: ret"))
	}
	require.NoError(t, os.WriteFile(w.path("libv.so"), []byte("GROUP ( elsewhere )"), 0o666))
	for flag, file := range map[string]string{"-lv": "libv.so.10", "-l:libv.so.9": "libv.so.9"} {
		libraries, _ := w.link("program", elf.Hosted, append(assembled(t, hello), w.inputs(flag)...)).ImportedLibraries()
		assert.Equal(t, []string{file, "libc.so.6"}, libraries)
	}
}

func TestHandOver(t *testing.T) {
	w := newWorkspace(t)
	w.tool("gcc -fPIC -c testdata/library.c -o @/library.o")
	w.tool("ar rcs @/libsample.a @/library.o")
	w.tool("gcc -fno-pie -c testdata/symbols.c -o @/fixed.o")
	w.tool("gcc -no-pie @/fixed.o -lm -o @/theirs")
	assert.Equal(t, goelf.ET_EXEC, w.link("fixed", elf.Hosted, w.inputs("fixed.o")).Type)
	assert.Equal(t, w.run(w.path("theirs")), w.run(w.path("fixed")))

	inputs := append(assembled(t, ".globl main\nmain: push %rax\ncall report\nxor %eax, %eax\npop %rcx\nret"), w.inputs("-lsample")...)
	assert.Equal(t, goelf.ET_DYN, w.link("archived", elf.Hosted, inputs).Type)
	assert.Equal(t, "loaded\nlibrary: 5 11 51 1 0 1 -1\nunloaded\n", w.run(w.path("archived")))
	first, _ := os.ReadFile(w.path("archived"))
	again, _ := w.tryLink(elf.Hosted, inputs)
	assert.True(t, bytes.Equal(first, again), "the names of temporary files reach the output")
	_, err := w.tryLink(elf.Hosted, append(assembled(t, ".globl main\nmain: jmp missing"), w.inputs("-lsample")...))
	assert.Regexp(t, `(?s)is a static archive.* a\.o: .*missing`, err)
	t.Setenv("PATH", "")
	_, err = w.tryLink(elf.Hosted, inputs)
	assert.ErrorContains(t, err, "libsample.a is a static archive, so the link needs the system's cc")
}

func TestDebugInformationSurvives(t *testing.T) {
	w := newWorkspace(t)
	w.tool("gcc -g -ffunction-sections -c testdata/symbols.c -o @/symbols.o")
	w.tool("clang-22 -g -ffunction-sections -Dindirect=unused -c testdata/library.c -o @/library.o")
	w.link("program", elf.Hosted, w.inputs("library.o symbols.o"))
	said := w.tool("gdb -nx -batch -x testdata/session.gdb @/program")
	assert.Regexp(t, `(?s)#0  distance .*symbols.c:\d+\n#1 .* in main .*symbols.c:\d+\n\$1 = "ab"\n`, said)
}

func BenchmarkLinkHello(b *testing.B) {
	inputs := assembled(b, hello)
	for b.Loop() {
		_, err := elf.Link(b.Context(), inputs, elf.Options{Runtime: runtime.Library{}.Supply})
		require.NoError(b, err)
	}
}

func written(t testing.TB, o *obj.Object) []byte {
	var out bytes.Buffer
	require.NoError(t, elf.Write(&out, o))
	return out.Bytes()
}

func TestProcessorTablesComeFromLibgcc(t *testing.T) {
	w := newWorkspace(t)
	w.tool("gcc -fPIE -c testdata/processor.c -o @/processor.o")
	w.link("processor", elf.Hosted, w.inputs("processor.o"))
	assert.Equal(t, "sse2\n", w.run(w.path("processor")))
}
