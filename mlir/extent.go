package mlir

// Stepping over regions. Matching brackets is exact, but looks at every byte. A large file was
// printed by a tool, so there the layout is trusted: a region ends at the first line that is indented
// like its operation, if that line starts with a brace. Parsing the region checks that guess, and
// Scan starts again without it on any error.

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"mlirc/internal/ir"
)

const trustLayoutFrom = 1 << 16 // bytes of text

// skipRegion steps over the region of the operation at owner, and returns its extent, or zeros if it is empty.
func (s *scanner) skipRegion(owner int) (start, end int32) {
	if s.peek() != '{' {
		s.expected("'{'")
	}
	open := s.pos
	if s.pos++; s.accept('}') {
		return 0, 0
	}
	if s.pos = open; s.mode&trustLayout == 0 || !s.skipIndented(owner) {
		s.skipBracketed()
	}
	return int32(open), int32(s.pos)
}

// skipIndented steps over a region by its layout, or reports that the layout is not the usual one.
func (s *scanner) skipIndented(owner int) bool {
	lineStart := owner
	for lineStart > 0 && (s.text[lineStart-1] == ' ' || s.text[lineStart-1] == '\t') {
		lineStart--
	}
	if after := s.at(s.pos + 1); after != '\n' && after != '\r' || lineStart > 0 && s.text[lineStart-1] != '\n' {
		return false
	}
	margin := s.text[lineStart:owner]
	for from := s.pos; ; from++ {
		if from = findOutdent(s.text, from, len(margin)); from < 0 {
			return false
		}
		if line := s.text[from+1:]; bytes.HasPrefix(line, margin) {
			if line[len(margin)] != '}' {
				return false
			}
			s.pos = from + 1 + len(margin) + 1
			return true
		}
	}
}

// findOutdent returns the first newline from pos on whose next line has a brace or a small letter after
// margin bytes, or -1. It tests eight places at once.
func findOutdent(text []byte, pos, margin int) int {
	const (
		ones     = 0x0101010101010101
		newlines = '\n' * ones
		small    = 0x60 * ones // the bits that small letters and '}' have, but not ' ' or '^'
	)
	matches := func(here, ahead []byte) uint64 {
		zeros := binary.LittleEndian.Uint64(here) ^ newlines | ^binary.LittleEndian.Uint64(ahead)&small
		return (zeros - ones) &^ zeros & (0x80 * ones)
	}
	for ; pos+1+margin+32 <= len(text); pos += 32 {
		here, ahead := (*[32]byte)(text[pos:]), (*[32]byte)(text[pos+1+margin:])
		found := [4]uint64{matches(here[:], ahead[:]), matches(here[8:], ahead[8:]), matches(here[16:], ahead[16:]), matches(here[24:], ahead[24:])}
		if found[0]|found[1]|found[2]|found[3] == 0 {
			continue
		}
		for i, mask := range found {
			if mask != 0 {
				return pos + 8*i + bits.TrailingZeros64(mask)/8
			}
		}
	}
	for ; pos+1+margin < len(text); pos++ {
		if text[pos] == '\n' && text[pos+1+margin]&0x60 == 0x60 {
			return pos
		}
	}
	return -1
}

// skipDefinition steps over the value of an attribute alias.
func (s *scanner) skipDefinition() {
	if s.mode&trustLayout != 0 {
		if end := s.lineEnd(s.pos); s.at(end+1) == '#' && (s.text[end-1] == ')' || s.text[end-1] == '>') {
			s.pos = end
			return
		}
	}
	s.skipValue()
}

// hasTag reports whether a function's text has an llvm.blocktag with the given id.
func (r *Reader) hasTag(function ir.Symbol, tag int32) bool {
	tags, found := r.tags.Load(function)
	if !found {
		tags, _ = r.tags.LoadOrStore(function, r.findTags(r.definition(function)))
	}
	return tags.(map[int32]bool)[tag]
}

func (r *Reader) findTags(body *definition) map[int32]bool {
	tags := map[int32]bool{}
	for rest, found := r.text[body.start:body.end], true; found; {
		if _, rest, found = bytes.Cut(rest, []byte("llvm.blocktag")); found {
			c := cursor{text: rest}
			if c.accept('<') && c.acceptText("id") && c.accept('=') && isDigit(c.peek()) {
				tag, _ := c.digits()
				tags[int32(tag)] = true
			}
		}
	}
	return tags
}
