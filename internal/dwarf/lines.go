package dwarf

// The line table: one sequence for each function.

import (
	"cmp"
	"debug/elf"
	"path"
	"slices"
	"strings"

	"mlirc/internal/debuginfo"
)

// A row says where the code from offset on came from.
type row struct {
	offset, line, column uint32
	endsPrologue         bool
	file                 *debuginfo.File
}

const (
	lineAdvanceAddress = iota + 2
	lineAdvanceLine
	lineSetFile
	lineSetColumn
	linePrologueEnd = 10

	lineEndSequence = 1
	lineSetAddress  = 2

	// A special opcode advances the address and the line at once, and adds a row.
	firstSpecial = 13
	lineBase     = -5
	lineRange    = 14
)

// fileNumber returns a file's index, which is zero for the unit's own file.
func (u *unit) fileNumber(file *debuginfo.File) uint64 {
	number, found := u.fileNumbers[file]
	if !found && file != nil {
		name := cmp.Or(file.Name, "<unknown>")
		if file.Directory != "" && file.Directory != u.directory && !path.IsAbs(name) {
			name = file.Directory + "/" + name
		}
		if name = strings.TrimPrefix(name, u.directory+"/"); !slices.Contains(u.files, name) {
			u.files = append(u.files, name)
		}
		number = uint64(slices.Index(u.files, name))
		u.fileNumbers[file] = number
	}
	return number
}

func (u *unit) addSequence(rows []row, code extent) {
	s := &u.program
	s.bytes(0, 1+addressSize, lineSetAddress)
	s.reference(elf.R_X86_64_64, code.start)
	last := row{line: 1}
	for i, r := range rows {
		if i == 0 || r.file != last.file {
			s.bytes(lineSetFile)
			s.unsigned(u.fileNumber(r.file))
		}
		if r.column != last.column {
			s.bytes(lineSetColumn)
			s.unsigned(uint64(r.column))
		}
		if r.endsPrologue {
			s.bytes(linePrologueEnd)
		}
		lines, bytes := int64(r.line)-int64(last.line), int64(r.offset-last.offset)
		if lines < lineBase || lines >= lineBase+lineRange {
			s.data, lines = debuginfo.AppendSigned(append(s.data, lineAdvanceLine), lines), 0
		}
		if bytes > (255-firstSpecial-lineRange)/lineRange {
			s.bytes(lineAdvanceAddress)
			s.unsigned(uint64(bytes))
			bytes = 0
		}
		s.bytes(byte(firstSpecial + lines - lineBase + lineRange*bytes))
		last = r
	}
	s.bytes(lineAdvanceAddress)
	s.unsigned(uint64(code.size - last.offset))
	s.bytes(0, 1, lineEndSequence)
}

func (u *unit) writeLineTable() {
	const contentPath, contentDirectory = 1, 2
	s := &u.lines
	s.word(0)
	s.half(version)
	s.bytes(addressSize, 0)
	headerLength := len(s.data)
	s.word(0)
	s.bytes(1, 1, 1, lineBase&0xff, lineRange, firstSpecial) // bytes and operations per instruction; every row is a statement
	s.bytes(0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1)              // the operands of each standard opcode
	s.bytes(1, contentPath, byte(formString), 1)
	s.data = appendText(s.data, u.directory)
	s.bytes(2, contentPath, byte(formString), contentDirectory, byte(formUnsigned))
	s.unsigned(uint64(len(u.files)))
	for _, name := range u.files {
		s.data = append(appendText(s.data, name), 0)
	}
	s.setLength(headerLength)
	for _, reloc := range u.program.relocs {
		reloc.Offset += int64(len(s.data))
		s.relocs = append(s.relocs, reloc)
	}
	s.bytes(u.program.data...)
}
