package abi

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"strings"
)

// analyseRegisters calls a function that overwrites every register, and sees which ones come back.
func analyseRegisters(p *prober) ([]Fact, error) {
	var facts []Fact
	for _, class := range registerClasses() {
		saved, lost := unsupported, unsupported
		lines, err := p.run("void overwrite(void) {\n"+class.overwrite+"}",
			"mark(abi_in, SNAPSHOT, 2); invoke(overwrite); emit(abi_in, SNAPSHOT); emit(abi_out, SNAPSHOT);")
		if err == nil && len(lines) == 2 { // otherwise the compiler cannot name these registers
			before, errBefore := hex.DecodeString(lines[0])
			after, errAfter := hex.DecodeString(lines[1])
			if err := cmp.Or(errBefore, errAfter); err != nil {
				return nil, err
			}
			saved, lost = class.compare(before, after)
		}
		facts = append(facts, Fact{"callee-saved " + class.name, saved}, Fact{"caller-saved " + class.name, lost})
	}
	return facts, p.ctx.Err()
}

func (c registerClass) compare(before, after []byte) (saved, lost string) {
	names := map[bool][]string{}
	for i := range generalRegisters {
		if at := c.at + i*c.size; at != stackPointerAt {
			same := bytes.Equal(before[at:][:c.compared], after[at:][:c.compared])
			names[same] = append(names[same], placeAt(at).region)
		}
	}
	return cmp.Or(strings.Join(names[true], " "), "none"), cmp.Or(strings.Join(names[false], " "), "none")
}
