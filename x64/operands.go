package x64

import (
	"math/bits"
	"strings"

	"mlirc/internal/isa"
)

// rip is a base register that only assembly names.
const rip isa.Reg = 1

type register struct {
	reg   isa.Reg
	width uint8
}

type operandKind uint8

const (
	registerOperand operandKind = iota
	immediateOperand
	memoryOperand // a bare label too
)

// An operand is one that the source spells.
type operand struct {
	kind     operandKind
	indirect bool // after a star
	register      // or the base of an address
	index    register
	scale    uint8
	segment  byte // its prefix
	value    value
}

// prefixByte returns the prefix that a word stands for, or zero.
func prefixByte(word string) byte {
	for _, prefix := range [...]struct {
		word string
		code byte
	}{
		{"lock", 0xf0}, {"rep", 0xf3}, {"repe", 0xf3}, {"repz", 0xf3}, {"repne", 0xf2}, {"repnz", 0xf2}, {"data16", 0x66},
		{"addr32", 0x67}, {"rex64", 0x48}, {"notrack", 0x3e}, {"xacquire", 0xf2}, {"xrelease", 0xf3},
		{"es", 0x26}, {"cs", 0x2e}, {"ss", 0x36}, {"ds", 0x3e}, {"fs", 0x64}, {"gs", 0x65},
	} {
		if strings.EqualFold(prefix.word, word) {
			return prefix.code
		}
	}
	return 0
}

// register reads a register's name, after the percent sign.
func (in *scanner) register() register {
	name := strings.ToLower(in.name())
	if name == "rip" {
		return register{rip, 8}
	}
	if name == "st" && in.accept("(") {
		name += "(" + in.name() + ")"
		in.expect(")")
	}
	r, width := isa.ParseRegister(name)
	if r == 0 {
		fail("the register %%%s is not supported", name)
	}
	return register{r, width}
}

// seesAddress reports whether the registers of an address come next, not an expression in parentheses.
func (in *scanner) seesAddress() bool {
	ahead := *in
	return ahead.accept("(") && (ahead.sees("%") || ahead.sees(","))
}

func (a *assembler) operand(in *scanner) (o operand) {
	if in.accept("$") {
		return operand{kind: immediateOperand, value: a.expression(in)}
	}
	o.indirect = in.accept("*")
	if in.accept("%") {
		ahead := *in
		name := strings.ToLower(ahead.name())
		if len(name) != 2 || prefixByte(name) == 0 || !ahead.accept(":") {
			o.register = in.register()
			return o
		}
		*in, o.segment = ahead, prefixByte(name)
	}
	o.kind = memoryOperand
	if !in.seesAddress() {
		o.value = a.expression(in)
	}
	if !in.accept("(") {
		return o
	}
	if in.accept("%") {
		o.register = in.register()
	}
	if in.accept(",") {
		in.expect("%")
		o.index = in.register()
		scale := a.optional(in, 1)
		if o.scale = uint8(bits.TrailingZeros64(uint64(scale))); o.scale > 3 || scale != 1<<o.scale {
			fail("a scale is 1, 2, 4 or 8")
		}
	}
	in.expect(")")
	isAddress := func(r register) bool { return r.reg == 0 || r.width == 4 || r.width == 8 }
	isVectorIndex := o.index.reg >= isa.XMM0
	if !isAddress(o.register) || !isAddress(o.index) && !isVectorIndex || o.index.reg == isa.RSP || o.index.reg == rip ||
		o.index.reg != 0 && o.reg != 0 && (o.reg == rip || o.width != o.index.width && !isVectorIndex) {
		fail("these registers do not form an address")
	}
	return o
}
