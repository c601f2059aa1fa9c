package intrinsic

import (
	"mlirc/internal/cpu"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
)

// A Form is one machine instruction that can stand for an intrinsic. Its ties and the registers it
// overwrites are those of the instruction's own row.
type Form struct {
	Op       isa.Op
	Type     ir.Type // the result's element type; Void for any
	Packed   bool    // with Type, whether it is for vectors or for scalars
	Needs    cpu.Features
	Operands [5]Operand
	Result   Operand  // Unused for the instruction's Dst
	Cond     isa.Cond // of a result that is InFlags
	Imm      uint8    // the immediate, if no operand gives one; with IsImm, what that operand must be
}

// An Operand says where a form takes one of the intrinsic's operands, or leaves its result.
type Operand uint8

const (
	Unused       Operand = iota
	InSrc                // a register
	InExtra              // a register
	InRM                 // a register, or memory if the instruction allows it
	InSrcAndRM           //
	AsCount              // an integer, moved to a vector register in r/m
	AsAddress            // a pointer, which is the memory operand's address
	AsIndices            // a vector, which is the index of that address
	AsScale              // a constant 1, 2, 4 or 8, which scales them
	AsGatherMask         // copied to a register that the instruction clears
	AsImm8               // a constant that fits in a byte
	AsImm3               // a constant below 8
	IsImm                // the constant Form.Imm
	InFlags              // 1 if Form.Cond holds, else 0
	InEDXAndEAX          // the upper and the lower half
	InRAX
	InRCX
	InRDX
	InRDI
	InXMM0
)

var (
	unary           = [5]Operand{InRM}
	unaryImm        = [5]Operand{InRM, AsImm8}
	binary          = [5]Operand{InSrc, InRM}
	binaryImm       = [5]Operand{InSrc, InRM, AsImm8}
	binaryImm3      = [5]Operand{InSrc, InRM, AsImm3}
	swapped         = [5]Operand{InRM, InSrc}
	counted         = [5]Operand{InSrc, AsCount}
	ternary         = [5]Operand{InSrc, InRM, InExtra}
	byXMM0          = [5]Operand{InSrc, InRM, InXMM0}
	fused213        = [5]Operand{InSrc, InExtra, InRM}
	address         = [5]Operand{AsAddress}
	masked          = [5]Operand{AsAddress, InExtra, InSrc}
	gathered        = [5]Operand{InSrc, AsAddress, AsIndices, AsGatherMask, AsScale}
	explicitLengths = [5]Operand{InSrc, InRAX, InRM, InRDX, AsImm8}
)

// FormFor returns the first form that fits the OpIntrinsic v in a function with the given features, or nil.
func FormFor(f *ir.Func, v ir.Value, features cpu.Features) *Form {
	row, t := Of(f.Inst(v)), f.Type(v)
	if !features.Has(row.Needs) {
		return nil
	}
	for i := range row.Forms {
		if form := &row.Forms[i]; features.Has(form.Needs) && form.gives(t, features) && form.accepts(f, f.Args(v)) {
			return form
		}
	}
	return nil
}

func (form *Form) gives(t ir.Type, features cpu.Features) bool {
	if form.Type == ir.Void {
		return true
	}
	widest := 128
	if features.Has(cpu.AVX2) || features.Has(cpu.AVX) && t.HasFloats() {
		widest = 256
	}
	return form.Type == t.Elem() && form.Packed == t.IsVector() && t.Lanes()*t.Bits() <= widest
}

func (form *Form) accepts(f *ir.Func, args []ir.Value) bool {
	for i, arg := range args[:min(len(args), len(form.Operands))] {
		n := ^uint64(0)
		if f.Op(arg) == ir.OpConst {
			n = f.Inst(arg).Bits()
		}
		switch operand := form.Operands[i]; {
		case operand == AsImm8 && n > 255, operand == AsImm3 && n > 7, operand == IsImm && n != uint64(form.Imm),
			operand == AsScale && n != 1 && n != 2 && n != 4 && n != 8:
			return false
		}
	}
	return true
}
