package elf

// Scanning decides, before any address is known, what each relocation needs: an entry in the global
// offset table, a stub, a copy of a library's variable, or a relocation for the dynamic loader. All
// symbols are bound at start-up, so a stub is a bare jump and the whole table is read-only afterwards.

import (
	"debug/elf"

	"mlirc/internal/obj"
)

// tables are the sections that the linker makes, and what goes in them.
type tables struct {
	extra []*section // common symbols and copied variables

	got, plt, frameIndex *section
	slots                []slot
	stubs                []int32 // the slot that each jumps through
	moduleSlot           int32   // plus one: the pair that finds this library's own thread-local block
	usesStaticTLS        bool

	dynamicRelocs []dynamicReloc
	dynamicTables
}

// A slot of the global offset table holds what a relocation of its kind would write.
type slot struct {
	kind   elf.R_X86_64
	symbol *symbol
}

type dynamicReloc struct {
	section        *section
	offset, addend int64
	symbol         *symbol
	kind           elf.R_X86_64
	isSymbolic     bool // the loader looks the symbol up
}

const slotSize, stubSize = 8, 8

func (l *linker) slotAddress(entry int32) int64 { return l.got.address + int64(entry-1)*slotSize }
func (l *linker) stubAddress(s *symbol) int64   { return l.plt.address + int64(s.stub-1)*stubSize }

func (l *linker) addDynamicReloc(in *section, offset int64, kind elf.R_X86_64, s *symbol, addend int64) {
	isSymbolic := kind == elf.R_X86_64_COPY || s != nil && l.isPreemptible(s)
	if isSymbolic {
		s.isDynamic = true
	}
	l.dynamicRelocs = append(l.dynamicRelocs, dynamicReloc{in, offset, addend, s, kind, isSymbolic})
}

func (l *linker) addSlot(kind elf.R_X86_64, s *symbol, isDynamic bool) int32 {
	if isDynamic {
		l.addDynamicReloc(l.got, int64(len(l.slots))*slotSize, kind, s, 0)
	}
	l.slots = append(l.slots, slot{kind, s})
	return int32(len(l.slots))
}

func (l *linker) needGOT(s *symbol) {
	switch {
	case s.got != 0:
	case l.isPreemptible(s):
		s.got = l.addSlot(elf.R_X86_64_GLOB_DAT, s, true)
	default:
		s.got = l.addSlot(elf.R_X86_64_RELATIVE, s, s.section != nil)
	}
}

func (l *linker) needStub(s *symbol) {
	if s.stub != 0 {
		return
	}
	kind := elf.R_X86_64_JMP_SLOT
	if s.Type == elf.STT_GNU_IFUNC && !l.isPreemptible(s) {
		kind, s.isAtStub = elf.R_X86_64_IRELATIVE, true
	}
	l.stubs = append(l.stubs, l.addSlot(kind, s, s.isAtStub || l.isPreemptible(s)))
	s.stub = int32(len(l.stubs))
}

func (l *linker) needThreadOffset(s *symbol) {
	if s.threadOffset == 0 {
		l.usesStaticTLS = l.usesStaticTLS || l.Kind == Shared
		s.threadOffset = l.addSlot(elf.R_X86_64_TPOFF64, s, l.Kind == Shared || l.isPreemptible(s))
	}
}

// addThreadPair adds the argument of __tls_get_addr for s, or with no symbol for the whole block.
func (l *linker) addThreadPair(s *symbol) int32 {
	first := l.addSlot(elf.R_X86_64_DTPMOD64, s, true)
	l.addSlot(elf.R_X86_64_DTPOFF64, s, s != nil && l.isPreemptible(s))
	return first
}

// dropsCall reports whether a relocation starts a call of __tls_get_addr that is rewritten, together
// with the next relocation.
func (l *linker) dropsCall(kind elf.R_X86_64) bool {
	return (kind == elf.R_X86_64_TLSGD || kind == elf.R_X86_64_TLSLD) && l.Kind != Shared
}

func (l *linker) scan() {
	l.got = newSection(".got", elf.SHT_PROGBITS, writable, slotSize)
	l.plt = newSection(".plt", elf.SHT_PROGBITS, elf.SHF_ALLOC|elf.SHF_EXECINSTR, 16)
	l.eachReached(func(in *section) {
		for i := 0; i < len(in.Relocs); i++ {
			r := &in.Relocs[i]
			if l.scanReloc(in, r); !l.dropsCall(r.Type) {
				continue
			}
			if i++; i < len(in.Relocs) && in.Relocs[i].Type == elf.R_X86_64_PLTOFF64 {
				l.handOver("%s reaches thread-local variables by the large code model", in.file.Name)
			}
		}
	})
	l.got.Size, l.plt.Size = int64(len(l.slots))*slotSize, int64(len(l.stubs))*stubSize
}

func (l *linker) scanReloc(in *section, r *obj.Reloc) {
	s := in.file.symbols[r.Symbol]
	form := formOf(r.Type)
	switch {
	case r.Type == elf.R_X86_64_NONE:
		return
	case form.size == 0:
		l.handOver("%s has a relocation of type %v", in.file.Name, r.Type)
		return
	case s.section != nil && (s.section.state != reached || s.section.Flags&elf.SHF_ALLOC == 0):
		l.relocError(in, r, "refers to a section that was discarded")
		return
	case r.Type == elf.R_X86_64_SIZE32 || r.Type == elf.R_X86_64_SIZE64:
		return
	case form.isThreadLocal != s.isThreadLocal() && (s.isDefined() || s.imported != nil):
		l.relocError(in, r, "mixes a thread-local symbol with an ordinary one")
		return
	case form.isThreadLocal:
		l.scanThreadLocal(in, r, s)
		return
	case s.Type == elf.STT_GNU_IFUNC && !l.isPreemptible(s):
		l.needStub(s)
	}
	switch r.Type {
	case elf.R_X86_64_PLT32, elf.R_X86_64_PLTOFF64:
		if l.isPreemptible(s) || s.Section == obj.Absolute {
			l.needStub(s)
		}
	case elf.R_X86_64_GOTPCRELX, elf.R_X86_64_REX_GOTPCRELX:
		if l.isLoaded || !l.canRelax(in, r, s) {
			l.needGOT(s)
		}
	case elf.R_X86_64_GOTPCREL, elf.R_X86_64_GOTPCREL64, elf.R_X86_64_GOT32, elf.R_X86_64_GOT64:
		l.needGOT(s)
	case elf.R_X86_64_GOTPC32, elf.R_X86_64_GOTPC64:
	case elf.R_X86_64_64, elf.R_X86_64_32, elf.R_X86_64_32S, elf.R_X86_64_16, elf.R_X86_64_8:
		l.scanAbsolute(in, r, s)
	default:
		l.scanRelative(in, r, s)
	}
}

func (s *symbol) isThreadLocal() bool {
	if s.section != nil {
		return s.section.Flags&elf.SHF_TLS != 0
	}
	return s.Type == elf.STT_TLS
}

func (l *linker) scanAbsolute(in *section, r *obj.Reloc, s *symbol) {
	switch preemptible := l.isPreemptible(s); {
	case !preemptible && s.section == nil:
	case r.Type == elf.R_X86_64_64 && in.Flags&elf.SHF_WRITE != 0 && preemptible:
		l.addDynamicReloc(in, r.Offset, elf.R_X86_64_64, s, r.Addend)
	case r.Type == elf.R_X86_64_64 && in.Flags&elf.SHF_WRITE != 0:
		l.addDynamicReloc(in, r.Offset, elf.R_X86_64_RELATIVE, s, r.Addend)
	case l.isLoaded:
		l.scanRelative(in, r, s)
	default:
		l.needFixedAddress(in, r)
	}
}

// scanRelative brings a symbol within a fixed distance of the code.
func (l *linker) scanRelative(in *section, r *obj.Reloc, s *symbol) {
	isCode := s.Type == elf.STT_FUNC || s.Type == elf.STT_GNU_IFUNC
	switch {
	case !l.isPreemptible(s):
		if s.section == nil && !l.isLoaded {
			l.needFixedAddress(in, r)
		}
	case l.Kind == Shared:
		l.needFixedAddress(in, r)
	case isCode:
		l.needStub(s)
		s.isAtStub = true
	default:
		l.copySymbol(s)
	}
}

func (l *linker) needFixedAddress(in *section, r *obj.Reloc) {
	if l.Kind == Shared {
		l.relocError(in, r, "cannot be used in a shared library; compile it with -fPIC")
		return
	}
	l.needsFixed = true
	l.handOver("%s is not position-independent", in.file.Name)
}

func (l *linker) scanThreadLocal(in *section, r *obj.Reloc, s *symbol) {
	switch r.Type {
	case elf.R_X86_64_TLSGD:
		if l.Kind == Shared && s.threadPair == 0 {
			s.threadPair = l.addThreadPair(s)
		} else if l.Kind != Shared && l.isPreemptible(s) {
			l.needThreadOffset(s)
		}
	case elf.R_X86_64_TLSLD:
		if l.Kind == Shared && l.moduleSlot == 0 {
			l.moduleSlot = l.addThreadPair(nil)
		}
	case elf.R_X86_64_GOTTPOFF:
		if !l.canRelaxThreadOffset(in, r, s) {
			l.needThreadOffset(s)
		}
	case elf.R_X86_64_TPOFF32, elf.R_X86_64_TPOFF64:
		if l.Kind == Shared {
			l.needFixedAddress(in, r)
		} else if l.isPreemptible(s) {
			l.relocError(in, r, "assumes that the variable is in the executable, but it is in "+s.library.name)
		}
	}
}

func (l *linker) relocError(in *section, r *obj.Reloc, problem string) {
	if len(l.problems) > maxProblems {
		return
	}
	s := in.file.symbols[r.Symbol]
	name := s.Name
	if name == "" && s.section != nil {
		name = s.section.Name
	}
	l.errorf("relocation %v against %s, at %s, %s", r.Type, name, in.describe(r.Offset), problem)
}
