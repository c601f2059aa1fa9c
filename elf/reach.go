package elf

import (
	"debug/elf"
	"fmt"
	"slices"
	"strings"

	"mlirc/internal/obj"
)

const entryName = "_start"

// reach marks what the output needs. A name that no object defines is looked for among the linker's
// own symbols, then in the libraries, and last in the runtime.
func (l *linker) reach() {
	for _, f := range l.files {
		l.reachRoots(f)
	}
	for _, s := range l.ordered {
		if s.isDefined() && s.isVisible() && (l.Kind == Shared || l.ExportAll && l.Kind == Hosted) {
			l.export(s)
		}
	}
	for _, lib := range l.libraries {
		if !lib.isSystem {
			l.need(lib)
		}
	}
	if l.Kind != Shared && !l.isLoaded {
		l.reachSymbol(l.global(entryName, elf.STB_GLOBAL))
	}
	if l.obstacle != nil {
		l.reachForArchives()
	}
	for asked := 0; ; {
		l.drain()
		if asked == len(l.missing) || l.Runtime == nil {
			break
		}
		fresh := l.missing[asked:]
		asked = len(l.missing)
		l.askRuntime(fresh)
	}
	if l.obstacle == nil && len(l.problems) == 0 {
		l.reportUndefined()
	}
}

func (l *linker) reachRoots(f *file) {
	for i := range f.sections {
		s := &f.sections[i]
		if s.Flags&elf.SHF_ALLOC != 0 && (l.isLoaded || l.obstacle != nil || s.Flags&obj.Retain != 0 || !isCollectable(s.Name)) {
			l.reachSection(s)
		}
	}
}

// isCollectable reports whether a section matters only if something refers to it. One with a name of
// the program's choosing is kept, since it may be found by that name.
func isCollectable(name string) bool {
	for _, stem := range [...]string{".text", ".rodata", ".data", ".bss", ".gcc_except_table", ".tdata", ".tbss"} {
		if hasStem(name, stem) {
			return true
		}
	}
	return false
}

func (l *linker) reachSection(s *section) {
	if s != nil && s.state == unreached {
		s.state = reached
		l.work = append(l.work, s)
	}
}

func (l *linker) drain() {
	for len(l.work) > 0 {
		s := l.work[len(l.work)-1]
		l.work = l.work[:len(l.work)-1]
		l.reachSection(s.frame)
		l.reachSection(s.common)
		for i := 0; i < len(s.Relocs); i++ {
			r := &s.Relocs[i]
			if target := s.file.symbols[r.Symbol]; !target.isReached {
				l.reachSymbol(target)
			}
			if l.dropsCall(r.Type) {
				i++
			}
		}
	}
}

func (l *linker) reachSymbol(s *symbol) {
	if s.isReached {
		return
	}
	s.isReached = true
	switch {
	case s.Section == obj.Common:
		s.allocate(s.Value)
		l.extra = append(l.extra, s.section)
	case !s.isDefined() && !l.defineMarker(s) && !l.importSymbol(s):
		l.missing = append(l.missing, s)
	}
	l.reachSection(s.section)
}

func (l *linker) export(s *symbol) {
	s.isExported = true
	l.reachSymbol(s)
}

func (l *linker) isProvided(name string) bool {
	if s := l.globals[name]; s != nil && (s.isDefined() || s.imported != nil) {
		return true
	}
	_, found := l.archived[name]
	return found
}

func (l *linker) askRuntime(missing []*symbol) {
	var wanted []string
	for _, s := range missing {
		if !l.isProvided(s.Name) {
			wanted = append(wanted, s.Name)
		}
	}
	objects, err := l.Runtime(wanted, l.isProvided)
	if err != nil {
		l.errorf("%w", err)
	}
	for _, o := range objects {
		l.reachRoots(l.addObject(o))
		l.arguments = slices.Insert(l.arguments, 0, argument{object: o})
	}
	for _, s := range l.missing {
		l.reachSection(s.section)
	}
}

const maxReferrers = 3

func (l *linker) reportUndefined() {
	referrers := map[*symbol][]string{}
	for _, s := range l.missing {
		if !s.isDefined() && !isWeak(&s.Symbol) && !l.isPreemptible(s) && len(referrers) <= maxProblems {
			referrers[s] = nil
		}
	}
	if len(referrers) == 0 {
		return
	}
	l.eachReached(func(from *section) {
		for _, r := range from.Relocs {
			s := from.file.symbols[r.Symbol]
			if list, found := referrers[s]; found && len(list) <= maxReferrers {
				if who := from.describe(r.Offset); !slices.Contains(list, who) {
					referrers[s] = append(list, who)
				}
			}
		}
	})
	for _, s := range l.ordered {
		list, found := referrers[s]
		switch {
		case !found:
		case len(list) == 0:
			l.errorf("undefined symbol %s", s.Name)
		case len(list) > maxReferrers:
			l.errorf("undefined symbol %s, referred to by %s and others", s.Name, strings.Join(list[:maxReferrers], ", "))
		default:
			l.errorf("undefined symbol %s, referred to by %s", s.Name, strings.Join(list, ", "))
		}
	}
}

// eachReached visits the inputs' sections and unwind records that go in the program's memory.
func (l *linker) eachReached(visit func(*section)) {
	for _, f := range l.files {
		for _, list := range [...][]section{f.sections, f.frames} {
			for i := range list {
				if s := &list[i]; s.state == reached && s.Flags&elf.SHF_ALLOC != 0 {
					visit(s)
				}
			}
		}
	}
}

// describe names the function or variable at an offset in s, and its file.
func (s *section) describe(offset int64) string {
	var best *obj.Symbol
	for i := range s.file.Symbols {
		c := &s.file.Symbols[i]
		if c.Section >= 0 && &s.file.sections[c.Section] == s && c.Type != elf.STT_SECTION && c.Name != "" &&
			c.Value <= offset && (c.Size == 0 || offset < c.Value+c.Size) && (best == nil || c.Value > best.Value) {
			best = c
		}
	}
	if best == nil {
		return fmt.Sprintf("%s+%#x in %s", s.Name, offset, s.file.Name)
	}
	return best.Name + " in " + s.file.Name
}

// A marker is a symbol that the linker defines at one end of an output section or segment.
type marker struct {
	place   *section
	section string          // the output section, if it is one that is meant
	flags   elf.SectionFlag // else the last section that has these flags; with none, the ELF header
	isEnd   bool
	isData  bool // only sections that take room in the file count
}

func markerFor(name string) (marker, bool) {
	switch name {
	case "_GLOBAL_OFFSET_TABLE_":
		return marker{section: ".got"}, true
	case "_DYNAMIC":
		return marker{section: ".dynamic"}, true
	case "__GNU_EH_FRAME_HDR":
		return marker{section: ".eh_frame_hdr"}, true
	case "__ehdr_start", "__executable_start":
		return marker{}, true
	case "etext", "_etext", "__etext":
		return marker{flags: elf.SHF_EXECINSTR, isEnd: true}, true
	case "edata", "_edata", "__bss_start":
		return marker{flags: elf.SHF_ALLOC, isEnd: true, isData: true}, true
	case "end", "_end":
		return marker{flags: elf.SHF_ALLOC, isEnd: true}, true
	case "__preinit_array_start", "__init_array_start", "__fini_array_start":
		return marker{section: "." + strings.TrimSuffix(name[2:], "_start")}, true
	case "__preinit_array_end", "__init_array_end", "__fini_array_end":
		return marker{section: "." + strings.TrimSuffix(name[2:], "_end"), isEnd: true}, true
	}
	return marker{}, false
}

func (l *linker) defineMarker(s *symbol) bool {
	m, found := markerFor(s.Name)
	if name, isStart := strings.CutPrefix(s.Name, "__start_"); isStart {
		m, found = marker{section: name}, l.hasSection(name)
	} else if name, isStop := strings.CutPrefix(s.Name, "__stop_"); isStop {
		m, found = marker{section: name, isEnd: true}, l.hasSection(name)
	}
	if found {
		m.place = newSection(s.Name, elf.SHT_NOBITS, elf.SHF_ALLOC, 1)
		s.defineAt(m.place)
		s.Visibility, s.Type = elf.STV_HIDDEN, elf.STT_NOTYPE
		l.markers = append(l.markers, m)
	}
	return found
}

func (l *linker) hasSection(name string) bool {
	return slices.ContainsFunc(l.files, func(f *file) bool {
		return slices.ContainsFunc(f.sections, func(s section) bool { return s.state == reached && s.Name == name })
	})
}
