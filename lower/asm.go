package lower

// Inline assembly is assembled during selection. Each operand gets a machine register there and
// then, which the allocator sees as a fixed register of one opaque instruction. A memory operand is
// an address in such a register.

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/obj"
	"mlirc/x64"
)

type asmPlace uint8

const (
	asmRegister asmPlace = iota
	asmMemory
	asmImmediate
	asmFlag
	asmStack // of the x87
)

type asmOperand struct {
	constraint string
	codes      string // its letters
	named      string // what it has in braces
	isOutput   bool
	isEarly    bool
	pointer    ir.Value // of an operand that is passed by address
	value      ir.Value // of any other input
	result     isa.Reg  // of any other output
	t          ir.Type
	tied       *asmOperand // the other half of a tie

	place   asmPlace
	choices isa.RegSet
	reg     isa.Reg
	cond    isa.Cond
	symbol  ir.Symbol // an immediate or an address is symbol + offset
	offset  int64
}

type asmStatement struct {
	*selector
	operands       []asmOperand
	clobbered      isa.RegSet
	clobberedStack uint8 // a bit for each x87 register
}

func (s *selector) selectAsm(v ir.Value) {
	asm := s.f.Module.Asm(s.f.Inst(v).Aux)
	if asm.Intel && strings.TrimSpace(asm.Text) != "" {
		diag.Refuse(s.loc, "inline assembly in Intel syntax is not supported")
	}
	a := asmStatement{selector: s}
	a.readConstraints(v, asm)
	for i := range a.operands {
		a.choosePlace(&a.operands[i])
	}
	if strings.TrimSpace(asm.Text) == "" && a.passThrough() {
		return
	}
	a.chooseRegisters()
	stack := a.arrangeStack()
	source := a.substitute(asm.Text)
	object, err := x64.Assemble(source)
	if err != nil {
		diag.Refuse(s.loc, "inline assembly: %v", err)
	}
	// Text that pushes or calls would overwrite the red zone.
	s.frame.calls = s.frame.calls || asm.AlignStack || strings.Contains(source, "push") || strings.Contains(source, "call")

	for _, o := range slices.Backward(stack) {
		s.pushX87(o.value)
	}
	uses, defs := a.passInputs()
	s.emit(mir.Opaque, 0, 0, 0, operand{ref: uint32(len(s.assembly))}).Imm = mir.WithFixed(uses, defs)
	s.assembly = append(s.assembly, obj.InlineAsm{Source: source, Object: object})
	a.takeOutputs(stack)
}

func (a *asmStatement) readConstraints(v ir.Value, asm *ir.Asm) {
	var one [1]ir.Type
	args, results := slices.Clone(a.f.Args(v)), a.resultTypes(a.f.Type(v), &one)
	arg, result := 0, 0
	for constraint := range strings.SplitSeq(asm.Constraints, ",") {
		if name, isClobber := strings.CutPrefix(constraint, "~"); isClobber || constraint == "" {
			a.clobber(strings.Trim(name, "{}"))
			continue
		}
		codes := strings.TrimLeft(constraint, "=&*%")
		prefixes := constraint[:len(constraint)-len(codes)]
		o := asmOperand{isOutput: strings.Contains(prefixes, "="), isEarly: strings.Contains(prefixes, "&")}
		codes, _, _ = strings.Cut(codes, "|")
		before, braced, _ := strings.Cut(codes, "{")
		o.named, o.codes, _ = strings.Cut(braced, "}")
		o.constraint, o.codes = constraint, before+o.codes
		switch byAddress := strings.Contains(prefixes, "*"); {
		case o.isOutput && !byAddress:
			if result++; result <= len(results) {
				o.t, o.result = results[result-1], a.def(v)+isa.Reg(result-1)
			}
		case arg >= len(args):
			arg++
		case byAddress:
			if o.pointer = args[arg]; arg < len(asm.ElementTypes) {
				o.t = asm.ElementTypes[arg]
			}
			if arg++; a.f.Type(o.pointer) != ir.Ptr {
				diag.Refuse(a.loc, "inline assembly: the constraint %q needs a pointer", constraint)
			}
		default:
			o.value, o.t, arg = args[arg], a.f.Type(args[arg]), arg+1
		}
		a.operands = append(a.operands, o)
	}
	if arg != len(args) || result != len(results) {
		diag.Refuse(a.loc, "inline assembly: the constraints %q do not fit the operands and results, each of which must fit one register", asm.Constraints)
	}
	for i := range a.operands {
		input := &a.operands[i]
		if n, err := strconv.Atoi(input.codes); err == nil {
			if n < 0 || n >= i || input.isOutput || !a.operands[n].isOutput || a.operands[n].tied != nil {
				diag.Refuse(a.loc, "inline assembly: operand %d cannot be tied to operand %d", i, n)
			}
			input.tied, a.operands[n].tied = &a.operands[n], input
		}
	}
}

// clobber notes a register. Memory and the flags count as clobbered anyway, and registers that
// compiled code never uses do not matter.
func (a *asmStatement) clobber(name string) {
	switch r := namedRegister(name); {
	case r.IsMachine() && r != isa.RSP:
		a.clobbered |= r.Set()
	case r >= isa.ST0 && r < isa.RAX:
		a.clobberedStack |= 1 << (r - isa.ST0)
	}
}

func namedRegister(name string) isa.Reg {
	r, _ := isa.ParseRegister(strings.Replace(strings.ToLower(name), "zmm", "ymm", 1))
	if r >= isa.AH && r <= isa.BH {
		return isa.RAX + r - isa.AH
	}
	return r
}

const (
	byteRegs   isa.RegSet = 0x0f // those with a high byte
	legacyRegs isa.RegSet = 0xcf
	asmRegs    isa.RegSet = 0xffcf // all but the stack pointer and the frame pointer
)

var constraintRegs = [128]isa.RegSet{
	'r': asmRegs, 'q': asmRegs, 'l': asmRegs, 'g': asmRegs, 'X': asmRegs, 'p': asmRegs, 'R': legacyRegs, 'Q': byteRegs,
	'a': 1 << 0, 'c': 1 << 1, 'd': 1 << 2, 'b': 1 << 3, 'S': 1 << 6, 'D': 1 << 7, 'A': 1 << 0,
	'x': isa.VectorRegs, 'v': isa.VectorRegs,
}

func (a *asmStatement) choosePlace(o *asmOperand) {
	flag, isFlag := strings.CutPrefix(o.named, "@cc")
	named := namedRegister(o.named)
	allowsMemory := strings.ContainsAny(o.codes, "moVgX")
	switch {
	case o.tied != nil && !o.isOutput:
		o.place, o.choices = o.tied.place, o.tied.choices
	case isFlag:
		var known bool
		if o.cond, known = isa.ParseCondition(flag); !known || !o.isOutput || !o.t.IsWord() || o.tied != nil {
			a.refuseConstraint(o)
		}
		o.place = asmFlag
	case named != 0 && !named.IsMachine():
		o.place, o.reg = asmStack, named
	case o.codes == "^Yz":
		o.choices = isa.XMM0.Set()
	case o.value != 0 && a.isImmediate(o):
		o.place = asmImmediate
		return
	case o.pointer != 0 && allowsMemory && o.tied == nil:
		o.place, o.choices = asmMemory, asmRegs
		if a.isAddressConstant(o, o.pointer) && a.reachOf(o.symbol) == isa.RefSymbol {
			o.choices = 0
		}
		return
	case o.codes == "t" || o.codes == "u":
		o.place, o.reg = asmStack, isa.ST0+isa.Reg(o.codes[0]-'t')
	case o.codes == "f":
		o.place = asmStack
	default:
		if named != 0 {
			o.choices = named.Set()
		}
		for _, code := range []byte(o.codes) {
			o.choices |= constraintRegs[code&127]
		}
		if vectors := o.choices & isa.VectorRegs; !o.t.IsWord() && (vectors != 0 || strings.Contains(o.codes, "X")) {
			o.choices = isa.VectorRegs
		} else if o.choices != vectors {
			o.choices &^= vectors
		}
		if o.value != 0 && allowsMemory && (o.choices == 0 || o.choices&isa.GeneralRegs != 0 && bytesOf(o.t) > 8) {
			o.place, o.choices = asmMemory, asmRegs
			return
		}
	}
	a.checkType(o)
}

func (a *asmStatement) checkType(o *asmOperand) {
	size := o.t.TotalBits()
	isWhole := !o.t.IsAggregate() && o.t != ir.Void && (o.t == ir.I1 || size >= 8 && size&(size-1) == 0)
	switch {
	case o.place == asmStack && o.pointer == 0 && (o.t == ir.F32 || o.t == ir.F64 || o.t == ir.F80), o.place == asmFlag:
	case o.choices&isa.GeneralRegs != 0 && isWhole && size <= 64:
	case o.choices&isa.VectorRegs != 0 && isWhole && (o.t.IsWord() || !o.t.IsInt()) && size <= 8*int(a.widestMove()):
	default:
		a.refuseConstraint(o)
	}
}

func (a *asmStatement) refuseConstraint(o *asmOperand) {
	diag.Refuse(a.loc, "inline assembly: this operand of type %v cannot meet the constraint %q", o.t, o.constraint)
}

// isAddressConstant reports whether v is a symbol's address plus a constant, and notes them in o.
func (a *asmStatement) isAddressConstant(o *asmOperand, v ir.Value) bool {
	for o.offset = 0; ; v = a.f.Inst(v).Args[0] {
		in := a.f.Inst(v)
		if in.Op == ir.OpPtrAdd && a.f.Op(in.Args[1]) == ir.OpConst {
			o.offset += a.f.Inst(in.Args[1]).Int()
		} else if in.Op != ir.OpPtrToInt {
			o.symbol = a.symbolOf(v)
			return o.symbol != 0
		}
	}
}

func (a *asmStatement) isImmediate(o *asmOperand) bool {
	in := a.f.Inst(o.value)
	if in.Op != ir.OpConst || !in.Type.IsWord() {
		// Code that runs at any address can only ask for a symbol by name, or else have a register.
		return strings.ContainsAny(o.codes, "isXp") && !strings.ContainsAny(o.codes, "rg") && a.isAddressConstant(o, o.value)
	}
	n, unsigned := in.Int(), in.Bits()
	if in.Type == ir.I1 {
		n = int64(unsigned)
	}
	for _, code := range o.codes {
		if limit := strings.IndexRune("MIJONZ", code); limit >= 0 && unsigned <= [...]uint64{3, 31, 63, 127, 255, 1<<32 - 1}[limit] ||
			code == 'L' && (unsigned == 0xff || unsigned == 0xffff || unsigned == 0xffffffff) {
			o.offset = int64(unsigned)
			return true
		}
		if fitsLong := n == int64(int32(n)); code == 'K' && n == int64(int8(n)) || (code == 'e' || code == 'g') && fitsLong ||
			strings.ContainsRune("inX", code) && (fitsLong || !strings.Contains(o.codes, "r")) {
			o.offset = n
			return true
		}
	}
	return false
}

// passThrough does the work of an empty text, which only hides values from the optimiser, without
// fixing any register. It reports false if the operands are not simple enough.
func (a *asmStatement) passThrough() bool {
	if a.clobbered != 0 || slices.ContainsFunc(a.operands, func(o asmOperand) bool {
		return o.place != asmMemory && o.isOutput && (o.result == 0 || o.tied == nil || o.tied.value == 0 || o.tied.t != o.t)
	}) {
		return false
	}
	for _, o := range a.operands {
		if o.result != 0 {
			a.into(o.result, o.tied.value)
		} else if o.value != 0 && !a.f.Op(o.value).IsConstant() {
			a.reg(o.value) // so that it is computed
		}
	}
	return true
}

// chooseRegisters serves the pickiest operands first. An output shares a register with an input only
// if it must.
func (a *asmStatement) chooseRegisters() {
	var waiting []*asmOperand
	for i := range a.operands {
		if o := &a.operands[i]; o.choices != 0 && (o.isOutput || o.tied == nil) {
			waiting = append(waiting, o)
		}
	}
	slices.SortStableFunc(waiting, func(x, y *asmOperand) int {
		return bits.OnesCount32(uint32(x.choices)) - bits.OnesCount32(uint32(y.choices))
	})
	var before, after isa.RegSet // the registers that hold an operand as the text starts, and as it ends
	for _, o := range waiting {
		isWritten := o.isOutput && o.place == asmRegister
		isRead := !isWritten || o.isEarly || o.tied != nil
		free := o.choices &^ (before | after | a.clobbered)
		if free == 0 {
			if free = o.choices; o.choices&(o.choices-1) != 0 {
				free &^= a.clobbered
			}
			if isRead {
				free &^= before
			}
			if isWritten || o.place == asmMemory {
				free &^= after
			}
		}
		if free == 0 {
			diag.Refuse(a.loc, "inline assembly needs more registers than there are for the constraint %q", o.constraint)
		}
		if free&mir.CallerSaved != 0 {
			free &= mir.CallerSaved
		}
		if o.reg = isa.RAX + isa.Reg(bits.TrailingZeros32(uint32(free))); o.tied != nil {
			o.tied.reg = o.reg
		}
		if isRead {
			before |= o.reg.Set()
		}
		if isWritten || o.place == asmMemory {
			after |= o.reg.Set()
		}
	}
}

// arrangeStack gives each x87 operand its register, and returns the inputs from the top of the stack down.
func (a *asmStatement) arrangeStack() []*asmOperand {
	var inputs, outputs []*asmOperand
	for i := range a.operands {
		if o := &a.operands[i]; o.place == asmStack && o.isOutput {
			outputs = append(outputs, o)
		} else if o.place == asmStack {
			if inputs = append(inputs, o); o.tied != nil {
				o.reg = o.tied.reg
			}
		}
	}
	for _, list := range [][]*asmOperand{inputs, outputs} {
		slices.SortStableFunc(list, func(x, y *asmOperand) int { return int(uint8(x.reg-1)) - int(uint8(y.reg-1)) })
		for i, o := range list {
			if o.reg == 0 && !o.isOutput {
				o.reg = isa.ST0 + isa.Reg(i)
			}
			if o.reg != isa.ST0+isa.Reg(i) || i > 7 {
				diag.Refuse(a.loc, "inline assembly: x87 operands must fill the stack from its top")
			}
		}
	}
	return inputs
}

// passInputs computes every input before it sets the first machine register.
func (a *asmStatement) passInputs() (uses, defs isa.RegSet) {
	sources := make([]isa.Reg, len(a.operands))
	for i, o := range a.operands {
		switch {
		case !o.reg.IsMachine():
		case o.place == asmMemory && o.pointer != 0:
			sources[i] = a.reg(o.pointer)
		case o.place == asmMemory:
			slot := inSlot(a.code.NewSlot(32, 16), 0)
			a.store(slot, o.value)
			sources[i] = a.temp(ir.Ptr)
			a.emit(isa.Lea, 8, sources[i], 0, slot)
		case o.isOutput:
			defs |= o.reg.Set()
		case o.pointer != 0:
			sources[i] = a.temp(o.t)
			a.load(sources[i], o.t, a.address(o.pointer))
		default:
			sources[i] = a.reg(o.value)
		}
	}
	for i, o := range a.operands {
		if sources[i] != 0 {
			a.moveBetweenBanks(o.reg, sources[i])
			uses |= o.reg.Set()
		}
	}
	return uses, defs | a.clobbered
}

// moveBetweenBanks copies between a machine register and a virtual one, of either kind.
func (a *asmStatement) moveBetweenBanks(dst, src isa.Reg) {
	virtual, machine := max(dst, src), min(dst, src)
	switch value := a.code.Value(virtual); {
	case value.Vector == (machine >= isa.XMM0):
		a.copy(dst, src)
	case value.Vector == (dst == virtual):
		a.emit(isa.MovToVector, min(value.Size, 8), dst, 0, direct(src))
	default:
		a.emit(isa.MovFromVector, min(value.Size, 8), dst, src, operand{})
	}
}

func (a *asmStatement) takeOutputs(stack []*asmOperand) {
	var outputs []*asmOperand
	for i := range a.operands {
		if o := &a.operands[i]; o.isOutput && o.place != asmMemory {
			if outputs = append(outputs, o); o.result == 0 {
				o.result = a.temp(o.t)
			}
		}
	}
	slices.SortStableFunc(outputs, func(x, y *asmOperand) int { return (int(x.place)-int(y.place))<<8 + int(x.reg) - int(y.reg) })
	for _, o := range outputs {
		switch o.place {
		case asmRegister:
			a.moveBetweenBanks(o.result, o.reg)
		case asmFlag:
			a.takeFlag(o.result, o.cond)
		default:
			a.popX87(o.result, o.t)
		}
	}
	for i, o := range stack {
		if o.tied == nil && a.clobberedStack>>i&1 == 0 {
			a.x87(isa.Fstp, direct(isa.ST0))
		}
	}
	for _, o := range outputs {
		if o.pointer != 0 {
			a.storeReg(o.t, at(a.reg(o.pointer), 0), o.result)
		}
	}
}
