package linkcheck

// A rule is evaluated as it is parsed. As in LLVM, operators have no precedence and group from the
// left, and a load takes the whole expression to its right as its address:
//
//	rule       = expression "=" expression
//	expression = term { ("+" | "-" | "&" | "|" | "<<" | ">>") term }
//	term       = (number | symbol | function | "(" expression ")" | "*{" size "}" expression) [ "[" high ":" low "]" ]

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"mlirc/elf"
)

const maxDepth = 200

// An evaluator keeps its first error, and then consumes nothing more.
type evaluator struct {
	image *elf.Image
	rest  string
	depth int
	err   error
}

func evaluate(text string, image *elf.Image) (left, right uint64, err error) {
	e := evaluator{image: image, rest: text}
	left = e.expression()
	e.expect("=")
	right = e.expression()
	if e.skipSpace(); e.rest != "" {
		e.unexpected("the end of the rule")
	}
	return left, right, e.err
}

func (e *evaluator) fail(format string, args ...any) uint64 {
	if e.err == nil {
		e.err = fmt.Errorf(format, args...)
	}
	e.rest = ""
	return 0
}

func (e *evaluator) unexpected(wanted string) uint64 {
	if e.rest == "" {
		return e.fail("expected %s, but the rule ends", wanted)
	}
	return e.fail("expected %s at '%.20s'", wanted, e.rest)
}

func (e *evaluator) skipSpace() { e.rest = strings.TrimLeft(e.rest, " \t") }

func (e *evaluator) accept(token string) (found bool) {
	e.skipSpace()
	e.rest, found = strings.CutPrefix(e.rest, token)
	return found
}

func (e *evaluator) expect(token string) {
	if !e.accept(token) {
		e.unexpected("'" + token + "'")
	}
}

func (e *evaluator) takeUntil(stop func(rune) bool) string {
	e.skipSpace()
	end := strings.IndexFunc(e.rest, stop)
	if end < 0 {
		end = len(e.rest)
	}
	taken := e.rest[:end]
	e.rest = e.rest[end:]
	return taken
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func endsWord(c rune) bool {
	return !(isDigit(c) || c|32 >= 'a' && c|32 <= 'z' || c == '_' || c == '.' || c == '$' || c >= 0x80)
}

func (e *evaluator) name() string {
	name := e.takeUntil(endsWord)
	if name == "" {
		e.unexpected("a number, a symbol, a load or '('")
	}
	return name
}

func (e *evaluator) number() uint64 {
	digits := e.takeUntil(endsWord)
	if digits == "" {
		return e.unexpected("a number")
	}
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		return e.fail("%s is not a number of 64 bits", digits)
	}
	return n
}

func (e *evaluator) expression() uint64 {
	if e.depth++; e.depth > maxDepth {
		return e.fail("it is nested more than %d deep", maxDepth)
	}
	for value := e.term(); ; {
		switch {
		case e.accept("+"):
			value += e.term()
		case e.accept("-"):
			value -= e.term()
		case e.accept("&"):
			value &= e.term()
		case e.accept("|"):
			value |= e.term()
		case e.accept("<<"):
			value <<= e.term()
		case e.accept(">>"):
			value >>= e.term()
		default:
			e.depth--
			return value
		}
	}
}

func (e *evaluator) term() uint64 {
	var value uint64
	switch {
	case e.accept("("):
		value = e.expression()
		e.expect(")")
	case e.accept("*"):
		value = e.load()
	case e.rest != "" && isDigit(rune(e.rest[0])):
		value = e.number()
	default:
		value = e.symbolOrFunction()
	}
	if !e.accept("[") {
		return value
	}
	high := e.number()
	e.expect(":")
	low := e.number()
	if e.expect("]"); high > 63 || low > high {
		return e.fail("[%d:%d] is not a slice of bits 63 to 0", high, low)
	}
	return value << (63 - high) >> (63 - high + low)
}

func (e *evaluator) load() uint64 {
	e.expect("{")
	size := e.number()
	if e.expect("}"); size < 1 || size > 8 {
		return e.fail("a load has 1 to 8 bytes, not %d", size)
	}
	var bytes [8]byte
	for i, address := uint64(0), e.expression(); i < size; {
		n := e.read(address+i, bytes[i:size])
		if n == 0 {
			return e.fail("the load of %d bytes at %#x is out of range", size, address)
		}
		i += n
	}
	return binary.LittleEndian.Uint64(bytes[:])
}

// read fills as much of out as the section at address has, and returns how much that is.
func (e *evaluator) read(address uint64, out []byte) uint64 {
	for _, region := range e.image.Memory {
		if offset := address - region.Address; offset < region.Size {
			copy(out, region.Data[min(offset, uint64(len(region.Data))):])
			return min(uint64(len(out)), region.Size-offset)
		}
	}
	return 0
}

func (e *evaluator) symbolOrFunction() uint64 {
	name := e.name()
	if !e.accept("(") {
		return e.symbol(name)
	}
	var value uint64
	switch name {
	case "next_pc":
		address, in := e.instruction()
		value = address + uint64(in.length)
	case "decode_operand":
		value = e.operand()
	case "got_addr":
		value = e.entry("GOT entry for", e.object().GOT)
	case "stub_addr":
		value = e.entry("stub for", e.object().Stubs)
	case "section_addr":
		value = e.entry("section", e.object().Sections)
	default:
		return e.fail("there is no function %s", name)
	}
	e.expect(")")
	return value
}

// symbol takes a global before a local, and a local only if one object has it.
func (e *evaluator) symbol(name string) uint64 {
	address, found := e.image.Globals[name]
	if found {
		return address
	}
	for _, o := range e.image.Objects {
		if local, has := o.Locals[name]; has && found {
			return e.fail("more than one object has a local symbol %s", name)
		} else if has {
			address, found = local, true
		}
	}
	if !found {
		return e.fail("there is no symbol %s", name)
	}
	return address
}

func (e *evaluator) instruction() (uint64, instruction) {
	address := e.expression()
	var bytes [maxInstructionSize]byte
	in, ok := decode(bytes[:e.read(address, bytes[:])])
	if !ok {
		e.fail("there is no instruction at %#x", address)
	}
	return address, in
}

func (e *evaluator) operand() uint64 {
	address, in := e.instruction()
	e.expect(",")
	index := e.number()
	switch {
	case index >= uint64(len(in.operands)):
		return e.fail("the instruction at %#x has only %d operands", address, len(in.operands))
	case in.operands[index].isRegister:
		return e.fail("operand %d of the instruction at %#x is a register, not a number", index, address)
	}
	return uint64(in.operands[index].value)
}

// object reads the name of an object and a comma. llvm-rtdyld follows the name with a slash and a section.
func (e *evaluator) object() elf.LoadedObject {
	name := strings.TrimSpace(e.takeUntil(func(c rune) bool { return c == ',' }))
	e.expect(",")
	for _, candidate := range [...]string{name, filepath.Dir(name)} {
		for _, o := range e.image.Objects {
			if o.Name == candidate || filepath.Base(o.Name) == candidate {
				return o
			}
		}
	}
	e.fail("there is no object %s", name)
	return elf.LoadedObject{}
}

func (e *evaluator) entry(what string, addresses map[string]uint64) uint64 {
	name := strings.TrimSpace(e.takeUntil(func(c rune) bool { return c == ')' }))
	address, found := addresses[name]
	if !found {
		return e.fail("the object has no %s %s", what, name)
	}
	return address
}
