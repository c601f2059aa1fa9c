package x64

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/isa"
	"mlirc/internal/obj"
)

func TestEveryRowAssembles(t *testing.T) {
	for _, in := range samples(2) {
		if isa.Table[in.Op].Traits&isa.Idiom != 0 || in.Op == isa.MovImm {
			continue
		}
		o, err := Assemble(formatted(in))
		if assert.NoError(t, err) && !bytes.Equal(encoded(in), o.Sections[0].Data) {
			assert.Equal(t, decoded(encoded(in)), decoded(o.Sections[0].Data), formatted(in))
		}
	}
}

// facts lists what an object holds, in terms that do not depend on who wrote it.
func facts(o *obj.Object) (all []string) {
	where := func(s obj.Symbol, addend int64) string {
		if s.Section >= 0 {
			return fmt.Sprintf("%s%+d", o.Sections[s.Section].Name, s.Value+addend)
		}
		return fmt.Sprintf("%s%+d", s.Name, s.Value+addend)
	}
	for _, s := range o.Sections {
		if s.Size == 0 || s.Flags&elf.SHF_ALLOC == 0 {
			continue
		}
		all = append(all, fmt.Sprintf("section %s %v %v size %d align %d", s.Name, s.Type, s.Flags, s.Size, s.Align))
		for rest := s.Data; len(rest) > 0; {
			n := min(len(rest), 16)
			text := fmt.Sprintf("% x", rest[:n])
			if s.Flags&elf.SHF_EXECINSTR != 0 {
				n, text = firstInstruction(rest)
			}
			all, rest = append(all, fmt.Sprintf("%s+%05d: %s", s.Name, len(s.Data)-len(rest), text)), rest[n:]
		}
		for _, r := range s.Relocs {
			all = append(all, fmt.Sprintf("%s+%05d: %v %s", s.Name, r.Offset, r.Type, where(o.Symbols[r.Symbol], r.Addend)))
		}
	}
	for _, s := range o.Symbols {
		if s.Name != "" && !strings.HasPrefix(s.Name, ".") && s.Name != "_GLOBAL_OFFSET_TABLE_" {
			all = append(all, fmt.Sprintf("symbol %q %s %d %v %v %v", s.Name, where(s, 0), s.Size, s.Bind, s.Type, s.Visibility))
		}
	}
	slices.Sort(all)
	return all
}

func assembledByLLVM(t *testing.T, source string) *obj.Object {
	file, err := elf.NewFile(strings.NewReader(llvmMC(t, source, "-filetype=obj", "-x86-relax-relocations=false", "-o", "-")))
	require.NoError(t, err)
	o := &obj.Object{Symbols: []obj.Symbol{{}}}
	for _, s := range file.Sections {
		data, _ := s.Data() // a section of zeros has none
		o.Sections = append(o.Sections, obj.Section{Name: s.Name, Type: s.Type, Flags: s.Flags, Size: int64(s.Size), Align: int64(s.Addralign), Data: data})
	}
	for i, s := range file.Sections {
		if s.Type == elf.SHT_RELA {
			entries := make([]elf.Rela64, s.Size/s.Entsize)
			_, err = binary.Decode(o.Sections[i].Data, binary.LittleEndian, entries)
			require.NoError(t, err)
			for _, r := range entries {
				o.Sections[s.Info].Relocs = append(o.Sections[s.Info].Relocs, obj.Reloc{Offset: int64(r.Off), Addend: r.Addend,
					Symbol: obj.SymbolID(elf.R_SYM64(r.Info)), Type: elf.R_X86_64(elf.R_TYPE64(r.Info))})
			}
		}
	}
	symbols, _ := file.Symbols() // there may be none
	for _, s := range symbols {
		section := obj.SectionID(s.Section)
		if s.Section == elf.SHN_UNDEF || s.Section >= elf.SHN_LORESERVE {
			section = obj.Undefined
		}
		o.Symbols = append(o.Symbols, obj.Symbol{Name: s.Name, Section: section, Value: int64(s.Value), Size: int64(s.Size),
			Bind: elf.ST_BIND(s.Info), Type: elf.ST_TYPE(s.Info), Visibility: elf.ST_VISIBILITY(s.Other)})
	}
	return o
}

func TestSourcesAgreeWithLLVM(t *testing.T) {
	files, err := filepath.Glob("testdata/*.s")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			source, err := os.ReadFile(file)
			require.NoError(t, err)
			o, err := Assemble(string(source))
			require.NoError(t, err)
			assert.Equal(t, facts(assembledByLLVM(t, string(source))), facts(o))
		})
	}
}

func TestBadAssemblyIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		"nop\nfrobnicate %eax":                 "line 2: the instruction frobnicate is not supported",
		"add %eax, %rbx":                       "add does not take these operands",
		"add $1, (%rax)":                       "add a suffix",
		"movzx (%rax), %ecx":                   "add a suffix",
		"movb %ah, %sil":                       "does not take these operands",
		"addq $0x80000000, %rax":               "does not take these operands",
		"mov (%rax,%rsp), %eax":                "do not form an address",
		"mov (%rax,%rbx,3), %eax":              "a scale is 1, 2, 4 or 8",
		"mov %zmm0, %eax":                      "the register %zmm0 is not supported",
		"jmp 1f":                               "the local label 1 is not defined",
		"x: x:":                                "x is already defined",
		".byte 256":                            "256 does not fit in 8 bits",
		"loop 1f; .zero 200; 1:":               "does not fit in 8 bits",
		".long 1/0":                            "division by zero",
		".ascii \"open":                        "the string does not end",
		".macro m":                             "the directive .macro is not supported",
		".zero 1<<40":                          "the output must stay",
		".rept 1<<40; .endr":                   ".rept runs more than",
		".if 1":                                "the text ends inside",
		".bss; .byte 1":                        "holds only zeros",
		".long a - b":                          "b can be subtracted only within its own section",
		"1: .zero 2f-1b+1; 2:":                 "depend on themselves",
		".long " + strings.Repeat("(", 100000): "nests too deeply",
	} {
		_, err := Assemble(source)
		assert.ErrorContains(t, err, want, "%.40s", source)
	}
}

func FuzzAssemble(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.s")
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(f, err)
		for line := range strings.Lines(string(source)) {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		if o, err := Assemble(source); err == nil {
			require.Equal(t, ".text", o.Sections[0].Name)
		}
	})
}
