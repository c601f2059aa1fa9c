package x64

import (
	"debug/elf"
	"encoding/binary"
	"strconv"
	"strings"

	"mlirc/internal/obj"
)

// A scanner reads one statement.
type scanner struct {
	rest  string
	depth int // of the expression being read
}

const maxExpressionDepth = 200

func (in *scanner) atEnd() bool {
	in.rest = strings.TrimLeft(in.rest, " \t\r")
	return in.rest == ""
}

func (in *scanner) sees(token string) bool { return !in.atEnd() && strings.HasPrefix(in.rest, token) }

func (in *scanner) accept(token string) bool {
	found := in.sees(token)
	if found {
		in.rest = in.rest[len(token):]
	}
	return found
}

func (in *scanner) expect(token string) {
	if !in.accept(token) {
		fail("expected %q", token)
	}
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isNameByte(c byte) bool {
	return isDigit(c) || c|0x20-'a' < 26 || c == '_' || c == '.' || c == '$' || c >= 0x80
}

// span reads the bytes for which ok holds.
func (in *scanner) span(ok func(byte) bool) string {
	n := 0
	for n < len(in.rest) && ok(in.rest[n]) {
		n++
	}
	word := in.rest[:n]
	in.rest = in.rest[n:]
	return word
}

// name reads a word, a number or a quoted name, and returns "" if there is none.
func (in *scanner) name() string {
	if in.sees(`"`) {
		return in.quoted()
	}
	return in.span(isNameByte)
}

func (in *scanner) quoted() string {
	in.expect(`"`)
	var text []byte
	for !strings.HasPrefix(in.rest, `"`) {
		text = append(text, in.character())
	}
	in.rest = in.rest[1:]
	return string(text)
}

// character reads a byte of a string, or an escape.
func (in *scanner) character() byte {
	if in.rest == "" || in.rest == `\` {
		fail("the string does not end")
	}
	if c := in.rest[0]; c != '\\' {
		in.rest = in.rest[1:]
		return c
	}
	c, digits := in.rest[1], 0
	if in.rest = in.rest[1:]; c-'0' < 8 {
		n, _ := strconv.ParseUint(in.span(func(c byte) bool { digits++; return c-'0' < 8 && digits <= 3 }), 8, 16)
		return byte(n)
	}
	if in.rest = in.rest[1:]; c == 'x' {
		n, _ := strconv.ParseUint(in.span(func(c byte) bool { return isDigit(c) || c|0x20-'a' < 6 }), 16, 64)
		return byte(n)
	}
	if i := strings.IndexByte("bfnrt", c); i >= 0 {
		return "\b\f\n\r\t"[i]
	}
	return c
}

// A value is symbol@modifier - minus + n.
type value struct {
	symbol, minus *symbol
	modifier      string
	n             int64
	looksAhead    bool // it depends on a symbol that this pass has not reached
}

func (v value) isConstant() bool { return v.symbol == nil && v.minus == nil }

// isKnown reports whether v may choose the size of an instruction.
func (v value) isKnown() bool { return v.isConstant() && !v.looksAhead }

// operators lists the binary operators by GNU's precedence, loosest first.
var operators = [...][]string{
	{"||"}, {"&&"}, {"==", "!=", "<>", "<=", ">=", "<", ">"}, {"+", "-"}, {"|", "&", "^"}, {"*", "/", "%", "<<", ">>"},
}

func (a *assembler) expression(in *scanner) value { return a.binary(in, 0) }

func (a *assembler) constant(in *scanner) int64 {
	v := a.expression(in)
	if !v.isConstant() {
		fail("expected a constant")
	}
	return v.n
}

func (a *assembler) binary(in *scanner, lowest int) value {
	left := a.unary(in)
	for {
		operator, level := "", 0
		for l, group := range operators {
			for _, candidate := range group {
				if len(candidate) > len(operator) && in.sees(candidate) {
					operator, level = candidate, l
				}
			}
		}
		if operator == "" || level < lowest {
			return left
		}
		if in.expect(operator); operator == "+" && in.seesAddress() {
			return left // as in 8+(%rax), which a template makes of 8+$0
		}
		left = combine(operator, left, a.binary(in, level+1))
	}
}

func combine(operator string, x, y value) value {
	x.looksAhead = x.looksAhead || y.looksAhead
	switch operator {
	case "-":
		y.symbol, y.minus, y.n = y.minus, y.symbol, -y.n
		fallthrough
	case "+":
		cancel(&x, &y)
		cancel(&y, &x)
		if x.symbol != nil && y.symbol != nil || x.minus != nil && y.minus != nil || y.symbol == nil && y.modifier != "" {
			fail("no relocation can give this expression")
		}
		if y.symbol != nil {
			x.symbol, x.modifier = y.symbol, y.modifier
		}
		if y.minus != nil {
			x.minus = y.minus
		}
		x.n += y.n
	default:
		if !x.isConstant() || !y.isConstant() {
			fail("%s needs constants", operator)
		}
		x.n = arithmetic(operator, x.n, y.n)
	}
	return x
}

// cancel folds x's symbol and y's subtracted symbol if their distance is known.
func cancel(x, y *value) {
	if x.symbol != nil && y.minus != nil && x.modifier == "" && x.symbol.Section >= 0 && x.symbol.Section == y.minus.Section {
		x.n += x.symbol.Value - y.minus.Value
		x.symbol, y.minus = nil, nil
	}
}

func arithmetic(operator string, x, y int64) int64 {
	if y == 0 && (operator == "/" || operator == "%") {
		fail("division by zero")
	}
	switch operator {
	case "*":
		return x * y
	case "/":
		return x / y
	case "%":
		return x % y
	case "<<":
		return x << uint64(y)
	case ">>":
		return int64(uint64(x) >> uint64(y))
	case "|":
		return x | y
	case "&":
		return x & y
	case "^":
		return x ^ y
	case "&&":
		return truth(x != 0 && y != 0)
	case "||":
		return truth(x != 0 || y != 0)
	case "!=":
		return -truth(x != y)
	}
	return -truth(x < y && operator[0] == '<' || x > y && strings.Contains(operator, ">") || x == y && strings.Contains(operator, "="))
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func (a *assembler) unary(in *scanner) value {
	if in.depth++; in.depth > maxExpressionDepth {
		fail("the expression nests too deeply")
	}
	defer func() { in.depth-- }()
	switch {
	case in.accept("("):
		v := a.expression(in)
		in.expect(")")
		return v
	case in.accept("+"):
		return a.unary(in)
	case in.accept("-"):
		return combine("-", value{}, a.unary(in))
	case in.accept("~"):
		return combine("^", value{n: -1}, a.unary(in))
	case in.accept("!"):
		return combine("&", value{n: 1}, combine("==", value{}, a.unary(in)))
	case in.accept("'"):
		c := in.character()
		in.accept("'")
		return value{n: int64(c)}
	}
	quoted := in.sees(`"`)
	switch name := in.name(); {
	case name == "":
		fail("expected an expression")
	case name == "." && !quoted:
		return value{symbol: a.here()}
	case quoted || !isDigit(name[0]):
		return a.reference(a.symbol(name), in)
	case strings.TrimLeft(name, "0123456789") == "b":
		return a.reference(a.numberedLabel(name[:len(name)-1], a.numbered[name[:len(name)-1]]), in)
	case strings.TrimLeft(name, "0123456789") == "f":
		return a.reference(a.numberedLabel(name[:len(name)-1], a.numbered[name[:len(name)-1]]+1), in)
	default:
		if n, err := strconv.ParseUint(strings.TrimRight(name, "uUlL"), 0, 64); err == nil {
			return value{n: int64(n)}
		}
		fail("%s is not a 64-bit number", name)
	}
	return value{}
}

func (a *assembler) reference(s *symbol, in *scanner) value {
	v := value{symbol: s}
	if s.alias.symbol != nil {
		v = s.alias
	} else if s.Section == obj.Absolute {
		v = value{n: s.Value}
	}
	if in.accept("@") {
		v.modifier = strings.ToLower(in.name())
	}
	v.looksAhead = s.definedIn != a.pass
	return v
}

// A use says how a field's bytes are read.
type use uint8

const (
	asData     use = iota // signed or unsigned
	asSigned              // sign-extended to 64 bits
	asRelative            // from the end of the instruction
	asBranch              //
)

type relocationKey struct {
	modifier string
	width    int
}

func relocationType(modifier string, width int, how use) (t elf.R_X86_64) {
	if modifier == "" {
		types := [...]elf.R_X86_64{1: elf.R_X86_64_8, 2: elf.R_X86_64_16, 4: elf.R_X86_64_32, 8: elf.R_X86_64_64}
		switch {
		case how == asBranch && width == 4:
			return elf.R_X86_64_PLT32
		case how >= asRelative:
			types = [...]elf.R_X86_64{1: elf.R_X86_64_PC8, 2: elf.R_X86_64_PC16, 4: elf.R_X86_64_PC32, 8: elf.R_X86_64_PC64}
		case how == asSigned:
			types[4] = elf.R_X86_64_32S
		}
		return types[width]
	}
	t = map[relocationKey]elf.R_X86_64{
		{"plt", 4}: elf.R_X86_64_PLT32, {"gotpcrel", 4}: elf.R_X86_64_GOTPCREL, {"gotpcrel", 8}: elf.R_X86_64_GOTPCREL64,
		{"got", 4}: elf.R_X86_64_GOT32, {"got", 8}: elf.R_X86_64_GOT64, {"gotoff", 8}: elf.R_X86_64_GOTOFF64,
		{"tpoff", 4}: elf.R_X86_64_TPOFF32, {"tpoff", 8}: elf.R_X86_64_TPOFF64, {"gottpoff", 4}: elf.R_X86_64_GOTTPOFF,
		{"dtpoff", 4}: elf.R_X86_64_DTPOFF32, {"dtpoff", 8}: elf.R_X86_64_DTPOFF64, {"tlsgd", 4}: elf.R_X86_64_TLSGD,
		{"tlsld", 4}: elf.R_X86_64_TLSLD, {"size", 4}: elf.R_X86_64_SIZE32, {"size", 8}: elf.R_X86_64_SIZE64,
	}[relocationKey{modifier, width}]
	if t == elf.R_X86_64_NONE {
		fail("@%s has no relocation of %d bytes", modifier, width)
	}
	return t
}

// isNearby reports whether v is a place in the current section that no other object can replace.
func (a *assembler) isNearby(v value) bool {
	return v.symbol != nil && v.minus == nil && v.symbol.Section == a.current && v.symbol.Bind == elf.STB_LOCAL &&
		v.symbol.Type != elf.STT_GNU_IFUNC && (v.modifier == "" || v.modifier == "plt")
}

// fill puts v in text[at:at+width], where text is about to be emitted, or leaves a relocation.
func (a *assembler) fill(text []byte, at, width int, v value, how use) {
	offset := a.offset() + int64(at)
	if how >= asRelative && !v.isConstant() {
		if v.n -= int64(len(text) - at); a.isNearby(v) {
			v = value{n: v.symbol.Value + v.n - offset}
		}
	} else if v.minus != nil && v.minus.Section == a.current {
		v.n, v.minus, how = v.n+offset-v.minus.Value, nil, asRelative
	}
	if v.minus != nil {
		fail("%s can be subtracted only within its own section", v.minus.Name)
	}
	if v.symbol != nil {
		s := a.section()
		if s.Type == elf.SHT_NOBITS {
			fail("section %s holds only zeros", s.Name)
		}
		if strings.Contains(v.modifier, "tpoff") || strings.HasPrefix(v.modifier, "tls") {
			v.symbol.Type = elf.STT_TLS
		}
		s.Relocs = append(s.Relocs, obj.Reloc{Offset: offset, Addend: v.n, Type: relocationType(v.modifier, width, how)})
		s.targets, v.n = append(s.targets, v.symbol), 0
	}
	if !fits(v.n, width, how != asData) {
		fail("%d does not fit in %d bits", v.n, 8*width)
	}
	copy(text[at:at+width], binary.LittleEndian.AppendUint64(nil, uint64(v.n)))
}

func fits(n int64, width int, signed bool) bool {
	above := n >> (8*width - 1)
	return above == 0 || above == -1 || above == 1 && !signed
}
