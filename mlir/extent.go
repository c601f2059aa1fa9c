package mlir

// Stepping over regions. Matching brackets is exact, but looks at every byte. A large file was
// printed by a tool, so there the layout is trusted: a region ends at the first line that is indented
// like its operation, if that line starts with a brace. Parsing the region checks that guess, and
// Scan starts again without it on any error.

import (
	"bytes"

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
		s.skipBraces()
	}
	return int32(open), int32(s.pos)
}

// skipBraces steps over a region by its braces alone, so that any other slip is left for the parser to place.
func (s *scanner) skipBraces() {
	text, depth := s.text, 0
	for pos := s.pos; pos < len(text); pos++ {
		if byteClasses[text[pos]]&brackets == 0 {
			continue
		}
		switch text[pos] {
		case '"':
			for pos++; pos < len(text) && text[pos] != '"' && text[pos] != '\n'; pos++ {
				if text[pos] == '\\' {
					pos++
				}
			}
		case '/':
			if s.at(pos+1) == '/' {
				pos = s.commentEnd(pos)
			}
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				s.pos = pos + 1
				return
			}
		}
	}
	s.fail("the file ends before this '{' is closed: it may be truncated, or a '}' is missing")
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
	for rest := s.text[s.pos:]; ; {
		end := bytes.IndexByte(rest, '\n')
		if rest = rest[end+1:]; end < 0 || len(rest) <= len(margin) {
			return false
		}
		if first := rest[len(margin)]; first > ' ' && first != '^' && first != '/' && first != ']' && bytes.HasPrefix(rest, margin) {
			if first == '}' {
				s.pos = len(s.text) - len(rest) + len(margin) + 1
			}
			return first == '}'
		}
	}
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
