package mlir

// Stepping over regions. Matching brackets is exact, but looks at every byte. A large file was
// printed by a tool, so there the layout is trusted: a region ends at the first line that is indented
// like its operation, if that line starts with a brace. Parsing the region checks that guess, and
// Scan starts again without it on any error. Finding those lines is most of the scan's work, so other
// workers do it from the end of the text while the scanner comes from the start.

import (
	"bytes"
	"slices"
	"sync"
	"sync/atomic"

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
	if s.pos = open; s.outline == nil || !s.skipIndented(owner) {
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
	margin := s.outline.indentOf(owner)
	if after := s.at(s.pos + 1); after != '\n' && after != '\r' || margin < 0 {
		return false
	}
	for part := s.pos / outlinePartSize; part < len(s.outline.parts); part++ {
		starts := s.outline.starts(part)
		first, _ := slices.BinarySearch(starts, int32(s.pos+1))
		for _, start := range starts[first:] {
			if indent := s.outline.indentOf(int(start)); indent <= margin {
				if indent < margin || s.text[start] != '}' {
					return false
				}
				s.pos = int(start) + 1
				return true
			}
		}
	}
	return false
}

// An outline lists where the outermost lines of a text start, after their indentation. It leaves out
// blank lines, comments and the labels of blocks. Each part is worked out when it is first needed.
type outline struct {
	text  []byte
	parts []outlinePart
}

type outlinePart struct {
	once   sync.Once
	starts []int32
}

const (
	outlinePartSize = 1 << 16
	maxOuterIndent  = 2 // of the operations in a module
)

func newOutline(text []byte) *outline {
	return &outline{text, make([]outlinePart, len(text)/outlinePartSize+1)}
}

// indentOf returns the number of spaces between pos and the start of its line, or -1 if it is not
// the start of an outer line.
func (o *outline) indentOf(pos int) int {
	for indent := 0; indent <= maxOuterIndent; indent++ {
		if before := pos - indent - 1; before < 0 || o.text[before] == '\n' {
			return indent
		} else if o.text[before] != ' ' {
			break
		}
	}
	return -1
}

// starts returns those of the lines that follow a newline in the given part.
func (o *outline) starts(index int) []int32 {
	part := &o.parts[index]
	part.once.Do(func() {
		text := o.text
		end := min((index+1)*outlinePartSize, len(text))
		starts := make([]int32, 0, 1<<11) // on the stack
		for pos := index * outlinePartSize; pos < end; {
			length := bytes.IndexByte(text[pos:end], '\n')
			if pos += length + 1; length < 0 {
				break
			}
			start := pos
			for start < min(pos+maxOuterIndent, len(text)) && text[start] == ' ' {
				start++
			}
			if start < len(text) && text[start] > ' ' && text[start] != '^' && text[start] != '/' && text[start] != '#' {
				starts = append(starts, int32(start))
			}
		}
		part.starts = slices.Clone(starts)
	})
	return part.starts
}

// alongside runs scan, while other workers work out the outline backwards.
func (o *outline) alongside(workers int, scan func()) {
	var remaining atomic.Int64
	remaining.Store(int64(len(o.parts)))
	inParallel(min(workers, len(o.text)/parallelBytes), func(worker int) {
		if worker == 0 {
			defer remaining.Store(0)
			scan()
			return
		}
		for part := remaining.Add(-1); part >= 0; part = remaining.Add(-1) {
			o.starts(int(part))
		}
	})
}

// skipDefinition steps over the value of an attribute alias.
func (s *scanner) skipDefinition() {
	if s.outline != nil {
		if end := s.lineEnd(s.pos); s.at(end+1) == '#' && (s.text[end-1] == ')' || s.text[end-1] == '>') {
			s.pos = end + 1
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
