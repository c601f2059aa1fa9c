package intrinsic

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// A Form is one machine instruction that can stand for an intrinsic. Its result is the instruction's
// Dst; ties and fixed registers are those of the instruction's own row.
type Form struct {
	Op       isa.Op
	Type     ir.Type // the result's element type; Void for any
	Packed   bool    // with Type, whether it is for vectors or for scalars
	Needs    cpu.Features
	Operands [4]Operand
	Imm      uint8 // the immediate, if no operand gives one
}

// An Operand says where a form takes one of the intrinsic's operands.
type Operand uint8

const (
	Unused    Operand = iota
	InSrc             // a register
	InExtra           // a register
	InRM              // a register or memory
	AsAddress         // a pointer, which is the memory operand's address
	AsImm8            // a constant that fits in a byte
)

// FormFor returns the first form that fits the OpIntrinsic v in a function with the given features, or nil.
func FormFor(f *ir.Func, v ir.Value, features cpu.Features) *Form {
	row, t := Of(f.Inst(v)), f.Type(v)
	if !features.Has(row.Needs) {
		return nil
	}
	for i := range row.Forms {
		form := &row.Forms[i]
		if features.Has(form.Needs) && (form.Type == ir.Void || form.Type == t.Elem() && form.Packed == t.IsVector()) &&
			form.accepts(f, f.Args(v)) {
			return form
		}
	}
	return nil
}

func (form *Form) accepts(f *ir.Func, args []ir.Value) bool {
	for i, arg := range args[:min(len(args), len(form.Operands))] {
		if form.Operands[i] == AsImm8 && (f.Op(arg) != ir.OpConst || f.Inst(arg).Bits() > 255) {
			return false
		}
	}
	return true
}
