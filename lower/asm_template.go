package lower

// The text of inline assembly, in LLVM's template syntax: $0, ${0:k}, $$, ${:uid} and $(a$|b$).

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/isa"
)

func (a *asmStatement) substitute(template string) string {
	var out []byte
	keep := -1 // inside a later dialect's alternative, the length to cut the text back to
	for {
		text, rest, found := strings.Cut(template, "$")
		if out = append(out, text...); !found {
			return string(out)
		}
		if rest == "" {
			diag.Refuse(a.loc, "inline assembly: the text ends in $")
		}
		switch template = rest[1:]; rest[0] {
		case '$':
			out = append(out, '$')
		case '(':
		case '|':
			if keep < 0 {
				keep = len(out)
			}
		case ')':
			if keep >= 0 {
				out, keep = out[:keep], -1
			}
		case '{':
			var reference string
			reference, template, _ = strings.Cut(template, "}")
			number, modifier, _ := strings.Cut(reference, ":")
			out = a.appendReference(out, number, modifier)
		default:
			template = strings.TrimLeft(rest, "0123456789")
			out = a.appendReference(out, rest[:len(rest)-len(template)], "")
		}
	}
}

func (a *asmStatement) appendReference(out []byte, number, modifier string) []byte {
	switch number + ":" + modifier {
	case ":uid":
		return fmt.Appendf(out, "%d%04d", crc32.ChecksumIEEE([]byte(a.f.Info().Name)), len(a.assembly))
	case ":comment":
		return append(out, '#')
	case ":private":
		return append(out, ".L"...)
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 0 || n >= len(a.operands) {
		diag.Refuse(a.loc, "inline assembly: there is no operand $%s", number)
	}
	o := &a.operands[n]
	var spelled []byte
	switch o.place {
	case asmRegister, asmStack:
		spelled = spellRegister(o, modifier)
	case asmMemory:
		spelled = a.spellMemory(o, modifier)
	case asmImmediate:
		spelled = a.spellImmediate(o, modifier)
	}
	if spelled == nil {
		diag.Refuse(a.loc, "inline assembly: operand %d cannot be printed with the modifier %q", n, modifier)
	}
	return append(out, spelled...)
}

// isWidth reports whether a modifier only picks part of a register, and so leaves other operands alone.
func isWidth(modifier string) bool {
	return len(modifier) <= 1 && strings.Contains("bhwkqxt", modifier)
}

func spellRegister(o *asmOperand, modifier string) []byte {
	name := func(width uint8) []byte { return isa.AppendRegister(nil, o.reg, width) }
	switch modifier {
	case "":
		return name(bytesOf(o.t))
	case "h":
		if o.reg >= isa.RAX && o.reg <= isa.RBX {
			return isa.AppendRegister(nil, isa.AH+o.reg-isa.RAX, 1)
		}
	case "b", "w", "k", "q", "x", "t":
		return name(1 << strings.Index("bwkqxt", modifier))
	case "V":
		return name(bytesOf(o.t))[1:]
	case "a":
		return fmt.Appendf(nil, "(%s)", name(8))
	case "A":
		return fmt.Appendf(nil, "*%s", name(8))
	}
	return nil
}

func (a *asmStatement) spellMemory(o *asmOperand, modifier string) (out []byte) {
	switch {
	case modifier == "H":
		out = []byte("8+")
	case modifier == "A":
		out = []byte("*")
	case modifier != "P" && modifier != "a" && !isWidth(modifier):
		return nil
	}
	if o.reg == 0 {
		return fmt.Appendf(out, "%s(%%rip)", a.spellConstant(o))
	}
	return fmt.Appendf(out, "(%s)", isa.AppendRegister(nil, o.reg, 8))
}

func (a *asmStatement) spellImmediate(o *asmOperand, modifier string) []byte {
	switch constant := a.spellConstant(o); {
	case isWidth(modifier):
		return []byte("$" + constant)
	case modifier == "a" && o.symbol != 0:
		return []byte(constant + "(%rip)")
	case modifier == "c" || modifier == "P" || modifier == "p" || modifier == "a":
		return []byte(constant)
	case modifier == "n" && o.symbol == 0:
		return strconv.AppendInt(nil, -o.offset, 10)
	}
	return nil
}

func (a *asmStatement) spellConstant(o *asmOperand) string {
	if o.symbol == 0 {
		return strconv.FormatInt(o.offset, 10)
	}
	name := string(isa.AppendQuoted(nil, []byte(linkerName(a.f.Module.Symbol(o.symbol)))))
	if o.offset == 0 {
		return name
	}
	return fmt.Sprintf("%s%+d", name, o.offset)
}
