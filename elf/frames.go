package elf

// An .eh_frame section is cut into its records. A function's record is reached with the function, and
// in turn reaches its common entry, exception table and personality. .eh_frame_hdr indexes the records
// that remain, by address.

import (
	"cmp"
	"debug/elf"
	"slices"

	"mlirc/internal/obj"
)

const frameStartField = 8 // where a function's record holds the function's address

func (l *linker) splitFrames(whole *section) {
	f, data, relocs := whole.file, whole.Data, whole.Relocs
	whole.state = dropped
	byOffset := func(a, b obj.Reloc) int { return cmp.Compare(a.Offset, b.Offset) }
	if !slices.IsSortedFunc(relocs, byOffset) {
		relocs = slices.SortedStableFunc(slices.Values(relocs), byOffset)
	}
	count := 0
	for at := int64(0); word(data, at) != 0; at += 4 + int64(word(data, at)) {
		count++
	}
	if f.frames != nil {
		l.handOver("%s has more than one .eh_frame section", f.Name)
		return
	}
	f.frames = make([]section, count)
	contents := make([]obj.Section, count)
	for i, at := 0, int64(0); i < count; i++ {
		size := 4 + int64(word(data, at))
		if size < 8 || size > int64(len(data))-at {
			l.errorf("%s: .eh_frame is malformed at offset %#x", f.Name, at)
			return
		}
		own := 0
		for own < len(relocs) && relocs[own].Offset < at+size {
			own++
		}
		contents[i] = obj.Section{
			Name: whole.Name, Type: obj.UnwindType, Flags: elf.SHF_ALLOC, Align: 1,
			Size: size, Data: data[at : at+size], Relocs: relocs[:own],
		}
		f.frames[i] = section{Section: &contents[i], file: f, origin: at}
		if !linkFrame(f, i) {
			l.errorf("%s: the .eh_frame record at offset %#x has no common entry", f.Name, at)
			return
		}
		relocs, at = relocs[own:], at+size
	}
}

// linkFrame ties a function's record to its common entry, and reports whether that exists.
func linkFrame(f *file, index int) bool {
	record := &f.frames[index]
	back := int64(le.Uint32(record.Data[4:]))
	if back == 0 {
		return true
	}
	common, found := slices.BinarySearchFunc(f.frames[:index], record.origin+4-back, func(s section, origin int64) int {
		return cmp.Compare(s.origin, origin)
	})
	if !found {
		return false
	}
	record.common = &f.frames[common]
	if len(record.Relocs) > 0 && record.Relocs[0].Offset == record.origin+frameStartField {
		if id := f.Symbols[record.Relocs[0].Symbol].Section; id >= 0 {
			code := &f.sections[id]
			record.frame, code.frame = code.frame, record
		}
	}
	return true
}

const frameIndexHeaderSize, frameIndexEntrySize = 12, 8

// writeFrameIndex also points each record at the new place of its common entry.
func (l *linker) writeFrameIndex(image []byte) {
	type entry struct{ code, record int32 }
	index, frames := l.frameIndex, l.output(".eh_frame")
	entries := make([]entry, 0, len(frames.members))
	for _, record := range frames.members {
		if record.common != nil {
			le.PutUint32(l.bytesOf(image, record)[4:], uint32(record.address+4-record.common.address))
			start := record.Relocs[0]
			code := l.address(record.file.symbols[start.Symbol]) + start.Addend
			entries = append(entries, entry{int32(code - index.address), int32(record.address - index.address)})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.code, b.code) })
	const version, fromHere, unsigned, fromIndex = 1, 0x1b, 0x03, 0x3b // all of four bytes
	out := append(l.bytesOf(image, index)[:0], version, fromHere, unsigned, fromIndex)
	out = le.AppendUint32(out, uint32(frames.address-index.address-4))
	out = le.AppendUint32(out, uint32(len(entries)))
	for _, e := range entries {
		out = le.AppendUint32(le.AppendUint32(out, uint32(e.code)), uint32(e.record))
	}
}
