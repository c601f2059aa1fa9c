package elf_test

import (
	"bytes"
	goelf "debug/elf"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/elf"
	"mlirc/internal/obj"
	"mlirc/internal/testenv"
)

// manyComdats returns a program whose exit status is in the last of many comdats. With their groups, they
// can be more sections than 16 bits can number.
func manyComdats(t *testing.T, count int) *obj.Object {
	o := assembled(t, ".globl main\nmain: mov last(%rip), %eax\nret")[0].Object
	for i := range count {
		section := o.AddSection(obj.Section{Name: ".rodata", Type: goelf.SHT_PROGBITS, Flags: goelf.SHF_ALLOC, Align: 4, Size: 4, Data: []byte{byte(i)}})
		symbol := obj.Symbol{Name: fmt.Sprint("word", i), Section: section, Bind: goelf.STB_WEAK}
		o.Groups = append(o.Groups, obj.Group{Signature: o.AddSymbol(symbol), Sections: []obj.SectionID{section}})
		if i == count-1 {
			symbol.Name = "last"
			o.Symbols[slices.IndexFunc(o.Symbols, func(s obj.Symbol) bool { return s.Name == "last" })] = symbol
		}
	}
	return o
}

func TestEveryLinkerTakesOurObjects(t *testing.T) {
	w := newWorkspace(t)
	const count = 33000
	require.NoError(t, os.WriteFile(w.path("many.o"), written(t, manyComdats(t, count)), 0o666))
	status := func() int {
		program := exec.CommandContext(t.Context(), w.path("program"))
		assert.Error(t, program.Run())
		return program.ProcessState.ExitCode()
	}
	w.link("program", elf.Hosted, w.inputs("many.o"))
	assert.Equal(t, (count-1)%256, status())
	for _, linker := range []string{"ld.bfd", "ld.lld-22"} {
		w.tool("clang-22 @/many.o -o @/program -Wl,--fatal-warnings --ld-path=" + testenv.Tool(t, linker))
		assert.Equal(t, (count-1)%256, status())
	}
}

func TestWriteReportsAFullDisk(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	require.NoError(t, err)
	defer full.Close()
	assert.ErrorContains(t, elf.Write(full, assembled(t, hello)[0].Object), "no space left")
}

const varied = `
	.section .text.f, "axG", @progbits, f, comdat
	.weak f
f:	.cfi_startproc
	mov slot@gottpoff(%rip), %rax
	mov stdout(%rip), %rax
	jmp *puts@GOTPCREL(%rip)
	.cfi_endproc
	.section .tdata, "awT"
slot:	.quad f
	.comm room, 8, 8
	.section .debug_info
	.quad f
`

func TestTruncatedObjectsAreErrors(t *testing.T) {
	data := written(t, assembled(t, varied)[0].Object)
	for size := range data {
		_, err := elf.Read("cut.o", data[:size])
		assert.ErrorContains(t, err, "cut.o: ")
	}
}

func TestDamagedLibrariesLinkOrAreRefused(t *testing.T) {
	w := newWorkspace(t)
	library, err := w.tryLink(elf.Shared, assembled(t, ".globl f, x\nf: jmp puts\n.data\nx: .quad 1\n.size x, 8"))
	require.NoError(t, err)
	inputs := append(assembled(t, ".globl main\nmain: mov x(%rip), %eax\njmp f"), w.inputs("damaged.so")...)
	refused := 0
	for at := range library {
		if at > 1024 && at < len(library)-1200 || at%3 != 0 {
			continue // only padding and code lie between the tables
		}
		damaged := bytes.Clone(library)
		damaged[at] ^= 0xff
		require.NoError(t, os.WriteFile(w.path("damaged.so"), damaged, 0o666))
		if image, err := w.tryLink(elf.Hosted, inputs); err != nil {
			refused++
		} else {
			assert.NotEmpty(t, image)
		}
	}
	assert.Positive(t, refused)
}

// Whatever the reader accepts must survive writing, and must link or be refused.
func FuzzRead(f *testing.F) {
	f.Add(written(f, assembled(f, varied)[0].Object))
	f.Add(written(f, assembled(f, ".globl main\nmain: lea text(%rip), %rdi\njmp puts\n.data\ntext: .quad main")[0].Object))
	f.Fuzz(func(t *testing.T, data []byte) {
		o, err := elf.Read("fuzz.o", bytes.Clone(data))
		if err != nil {
			return
		}
		again, err := elf.Read("fuzz.o", written(t, o))
		require.NoError(t, err)
		assert.Len(t, again.Sections, len(o.Sections))
		isLarge := func(s obj.Section) bool { return s.Align > 1<<16 || s.Size > 1<<20 }
		if slices.ContainsFunc(o.Sections, isLarge) {
			return // valid, but the output would be large too
		}
		if image, err := elf.Load([]elf.Input{{Object: o}}); err == nil {
			assert.NotEmpty(t, image.Memory)
		}
	})
}

func TestGlobalSymbolInUnwindTableIsLeftToAnotherLinker(t *testing.T) {
	_, err := elf.Load(assembled(t, ".globl main, puts\nmain: ret\n.section .eh_frame, \"a\"\nputs: .long 0"))
	assert.ErrorContains(t, err, "defines puts in .eh_frame")
}
