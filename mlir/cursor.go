package mlir

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// A cursor reads the text in place: there are no tokens. Its methods skip the space before what
// they read, and stop the parse with diag.Refuse where the text is wrong.
type cursor struct {
	text []byte
	pos  int
}

// Classes of bytes.
const (
	inWord   = 1 << iota // may continue a keyword or a bare symbol
	inName               // may continue the name of a value, a block or an alias
	brackets             // needs a look when a bracketed stretch is skipped
)

var byteClasses = [256]uint8{
	'(': brackets, ')': brackets, '[': brackets, ']': brackets, '{': brackets, '}': brackets,
	'<': brackets, '>': brackets, '"': brackets, '/': brackets, '-': inName,
	'_': both, '$': both, '.': both,
	'0': both, both, both, both, both, both, both, both, both, both,
	'A': both, both, both, both, both, both, both, both, both, both, both, both, both,
	both, both, both, both, both, both, both, both, both, both, both, both, both,
	'a': both, both, both, both, both, both, both, both, both, both, both, both, both,
	both, both, both, both, both, both, both, both, both, both, both, both, both,
}

const both = inWord | inName

func isDigit(c byte) bool  { return c-'0' <= 9 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' }

// view returns text as a string that shares its memory. It must not outlive the Reader.
func view(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// at returns the byte at pos, or zero past the end.
func (c *cursor) at(pos int) byte {
	if uint(pos) < uint(len(c.text)) {
		return c.text[pos]
	}
	return 0
}

// peek moves to the next byte that is neither space nor comment and returns it, or zero at the end.
func (c *cursor) peek() byte {
	if rest := c.text[c.pos:]; len(rest) > 1 {
		if rest[0] > ' ' && rest[0] != '/' {
			return rest[0]
		}
		if rest[0] == ' ' && rest[1] > ' ' && rest[1] != '/' {
			c.pos++
			return rest[1]
		}
	}
	return c.skipSpace()
}

func (c *cursor) skipSpace() byte {
	text, pos := c.text, c.pos
	if pos+8 <= len(text) && text[pos] == '\n' { // and the indentation in one step
		pos += bits.TrailingZeros64(binary.LittleEndian.Uint64(text[pos:])^('\n'|0x2020202020202000)) / 8
	}
	for ; uint(pos) < uint(len(text)); pos++ {
		switch b := text[pos]; {
		case b == ' ':
		case b > ' ' && b != '/':
			c.pos = pos
			return b
		case b == '\n' || b == '\t' || b == '\r':
		case b == '/' && c.at(pos+1) == '/':
			pos = c.commentEnd(pos)
		default:
			c.pos = pos
			return b
		}
	}
	c.pos = len(text)
	return 0
}

// here returns the offset of the next thing to read.
func (c *cursor) here() int {
	c.peek()
	return c.pos
}

func (c *cursor) atEnd() bool { return c.here() == len(c.text) }

// lineEnd returns the offset of the first newline from pos on, or of the end.
func (c *cursor) lineEnd(pos int) int {
	if n := bytes.IndexByte(c.text[pos:], '\n'); n >= 0 {
		return pos + n
	}
	return len(c.text)
}

// commentEnd returns the offset of the newline or carriage return that ends the comment at pos.
func (c *cursor) commentEnd(pos int) int {
	for pos < len(c.text) && c.text[pos] != '\n' && c.text[pos] != '\r' {
		pos++
	}
	return pos
}

func (c *cursor) accept(b byte) bool {
	if c.peek() != b {
		return false
	}
	c.pos++
	return true
}

func (c *cursor) expect(b byte) {
	if c.at(c.pos) != b && c.peek() != b {
		c.expected("'" + string(b) + "'")
	}
	c.pos++
}

func (c *cursor) startsWith(s string) bool {
	return len(c.text)-c.pos >= len(s) && view(c.text[c.pos:c.pos+len(s)]) == s
}

// acceptText reads s if it comes next. If s ends like a word, no more of a word may follow it.
func (c *cursor) acceptText(s string) bool {
	if c.peek() != s[0] || !c.startsWith(s) || byteClasses[s[len(s)-1]]&byteClasses[c.at(c.pos+len(s))]&inWord != 0 {
		return false
	}
	c.pos += len(s)
	return true
}

func (c *cursor) expectText(s string) {
	if !c.acceptText(s) {
		c.expected("'" + s + "'")
	}
}

// run reads the bytes of one class that start right here.
func (c *cursor) run(class uint8) string {
	rest := c.text[c.pos:]
	n := 0
	for n < len(rest) && byteClasses[rest[n]]&class != 0 {
		n++
	}
	c.pos += n
	return view(rest[:n])
}

// word reads a keyword, or nothing if none comes next.
func (c *cursor) word() string {
	if !isLetter(c.peek()) {
		return ""
	}
	return c.run(inWord)
}

func (c *cursor) peekWord() string {
	word := c.word()
	c.pos -= len(word)
	return word
}

// more reports whether a comma-separated list has another item, or else reads its closing bracket.
func (c *cursor) more(index int, closing byte) bool {
	if c.accept(closing) {
		return false
	}
	if index > 0 && !c.accept(',') {
		c.expected("',' or '" + string(closing) + "'")
	}
	return true
}

// list reads a bracketed, comma-separated list.
func (c *cursor) list(opening, closing byte, item func()) {
	c.expect(opening)
	for i := 0; c.more(i, closing); i++ {
		item()
	}
}

// digits reads a decimal number that starts right here.
func (c *cursor) digits() (n uint64, fits bool) {
	start := c.pos
	for ; isDigit(c.at(c.pos)); c.pos++ {
		n = n*10 + uint64(c.text[c.pos]-'0')
	}
	if c.pos-start > 19 {
		n, err := strconv.ParseUint(view(c.text[start:c.pos]), 10, 64)
		return n, err == nil
	}
	return n, true
}

// integer reads a signed 64-bit number.
func (c *cursor) integer() int64 {
	start := c.here()
	negative := c.accept('-')
	if !isDigit(c.peek()) {
		c.expected("an integer")
	}
	n, fits := c.digits()
	if n == 0 && c.at(c.pos) == 'x' && hexValues[c.at(c.pos+1)] != 0 {
		c.pos++
		var err error
		n, err = strconv.ParseUint(c.run(inWord), 16, 64)
		fits = err == nil
	}
	if !fits || n > math.MaxInt64 && !(negative && n == 1<<63) {
		c.failAt(start, "this integer does not fit in 64 bits")
	}
	if negative {
		return -int64(n)
	}
	return int64(n)
}

// hexValues holds each hexadecimal digit's value, plus 0x10.
var hexValues = [256]uint8{
	'0': 0x10, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16, 0x17, 0x18, 0x19,
	'A': 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f,
	'a': 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f,
}

// rawString reads a string literal and returns what is between its quotes, escapes included.
func (c *cursor) rawString() []byte {
	if c.peek() != '"' {
		c.expected("a string")
	}
	start := c.pos + 1
	for end := start; ; end++ {
		n := bytes.IndexByte(c.text[end:], '"')
		if n < 0 {
			c.fail("the file ends inside this string: it may be truncated")
		}
		end += n
		escapes := 0
		for c.text[end-1-escapes] == '\\' {
			escapes++
		}
		if escapes%2 == 0 {
			c.pos = end + 1
			return c.text[start:end:end]
		}
	}
}

// stringBytes reads a string literal. The result may share the text's memory.
func (c *cursor) stringBytes() []byte {
	raw := c.rawString()
	start := c.pos - 1 - len(raw)
	if bytes.IndexByte(raw, '\n') >= 0 {
		c.failAt(start-1, "this string has no closing quote on its line")
	}
	if bytes.IndexByte(raw, '\\') < 0 {
		return raw
	}
	out := make([]byte, 0, len(raw))
	for i := 0; i < len(raw); i++ {
		b := raw[i]
		if b == '\\' {
			i++
			switch b = raw[i]; {
			case b == 'n':
				b = '\n'
			case b == 't':
				b = '\t'
			case b == '\\' || b == '"':
			case i+1 < len(raw) && hexValues[b]&hexValues[raw[i+1]] != 0:
				b = hexValues[b]<<4 | hexValues[raw[i+1]]&15
				i++
			default:
				c.failAt(start+i-1, "unknown escape in a string")
			}
		}
		out = append(out, b)
	}
	return out
}

// symbolName reads @name or @"name". The result may share the text's memory.
func (c *cursor) symbolName() []byte {
	if !c.accept('@') {
		c.expected("a symbol such as @main")
	}
	if c.at(c.pos) == '"' {
		return c.stringBytes()
	}
	if !isLetter(c.at(c.pos)) {
		c.expected("a name after '@'")
	}
	start := c.pos
	for c.pos+8 <= len(c.text) && isAllWord(binary.LittleEndian.Uint64(c.text[c.pos:])) { // mangled names are long
		c.pos += 8
	}
	c.run(inWord)
	return c.text[start:c.pos]
}

const eachByte = 0x0101010101010101

// isAllWord reports whether eight bytes are all letters, digits or underscores.
func isAllWord(x uint64) bool {
	within := func(x uint64, low, high byte) uint64 {
		return (x + uint64(0x80-low)*eachByte) &^ (x + uint64(0x7f-high)*eachByte)
	}
	return (within(x|0x20*eachByte, 'a', 'z')|within(x, '0', '9')|within(x, '_', '_'))&^x&(0x80*eachByte) == 0x80*eachByte
}

// key reads the name of a dictionary entry.
func (c *cursor) key() string {
	if c.peek() == '"' {
		return view(c.stringBytes())
	}
	word := c.word()
	if word == "" {
		c.expected("an attribute name")
	}
	return word
}

// skipBracketed skips from an opening bracket of any kind to just past its partner.
func (c *cursor) skipBracketed() {
	start, text := c.here(), c.text
	for pos, depth := start, 0; pos < len(text); pos++ {
		if byteClasses[text[pos]]&brackets == 0 {
			continue
		}
		switch b := text[pos]; b {
		case '"':
			c.pos = pos
			c.rawString()
			pos = c.pos - 1
		case '/':
			if c.at(pos+1) == '/' {
				pos = c.commentEnd(pos)
			}
		case '(', '[', '{':
			depth++
		case '<':
			if c.at(pos+1) != '=' {
				depth++
			}
		default:
			if b == '>' && (text[pos-1] == '-' || text[pos-1] == ' ' && c.at(pos+1) == '=') {
				continue
			}
			if depth--; depth == 0 {
				c.pos = pos + 1
				return
			}
		}
	}
	c.failAt(start, "the file ends before this '%c' is closed: it may be truncated", text[start])
}

// skipValue skips an attribute or a type of any dialect.
func (c *cursor) skipValue() {
	for more := true; more; more = c.accept(':') || c.acceptText("->") {
		switch b := c.peek(); b {
		case '"':
			c.rawString()
		case '(', '[', '{', '<':
			c.skipBracketed()
		case '@':
			for c.symbolName(); c.acceptText("::"); {
				c.symbolName()
			}
		default:
			c.skipLiteral(b)
		}
	}
}

// skipLiteral skips a number, or a name with the brackets that belong to it.
func (c *cursor) skipLiteral(first byte) {
	if first == '#' || first == '!' {
		c.pos++
	}
	name := c.run(inName)
	if name == "" {
		c.expected("an attribute or a type")
	}
	if c.at(c.pos) == '+' { // of an exponent
		c.pos++
		c.run(inName)
	}
	if name == "loc" && c.peek() == '(' || name == "distinct" && c.peek() == '[' {
		c.skipBracketed()
	}
	if c.peek() == '<' {
		c.skipBracketed()
	}
}

// locAt returns the location of an offset. The first byte has none, so the second stands in for it.
func locAt(pos int) ir.Loc { return ir.Loc(max(pos, 1)) }

func (c *cursor) failAt(pos int, format string, args ...any) {
	diag.Refuse(locAt(pos), format, args...)
}

func (c *cursor) fail(format string, args ...any) { c.failAt(c.here(), format, args...) }

func (c *cursor) expected(what string) {
	start := c.here()
	if start == len(c.text) {
		c.failAt(len(bytes.TrimRight(c.text, " \t\r\n")), "expected %s, but the file ends here: it may be truncated", what)
	}
	_, size := utf8.DecodeRune(c.text[start:])
	c.pos += size
	if b := c.text[start]; byteClasses[b]&inWord != 0 || bytes.IndexByte([]byte("%^@#!"), b) >= 0 {
		c.run(inWord)
	}
	if c.pos == len(c.text) {
		c.failAt(start, "expected %s, but the file ends here: it may be truncated", what)
	}
	c.failAt(start, "expected %s, found %q", what, c.text[start:min(c.pos, start+40)])
}
