package x64

// An instruction's mnemonic gives candidates: rows of the table at one size each. Of those that
// take its operands, the one with the shortest encoding wins.

import (
	"slices"
	"strings"
	"sync"

	"mlirc/internal/isa"
)

// A candidate is an instruction with no operands yet.
type candidate struct {
	op   isa.Op
	size uint8
	mods isa.Mods
	cond isa.Cond
}

var mnemonics = sync.OnceValue(func() map[string][]candidate {
	index := make(map[string][]candidate, 2048)
	for op := isa.FirstOp; op < isa.OpCount; op++ {
		row := &isa.Table[op]
		for size := uint8(1); size <= 32 && row.Traits&isa.Idiom == 0; size *= 2 {
			if row.Sizes&size == 0 && (row.Sizes != 0 || size != 16) {
				continue
			}
			c := candidate{op: op, size: size}
			if size != 32 || row.Bits&isa.HasVEX == 0 {
				addSpellings(index, c)
			}
			if c.mods = isa.VEX; row.Bits&isa.HasVEX != 0 {
				addSpellings(index, c)
			}
		}
	}
	for alias, names := range mnemonicAliases() {
		for name := range strings.FieldsSeq(names) {
			index[alias] = append(index[alias], index[name]...)
		}
	}
	return index
})

func mnemonicAliases() map[string]string {
	return map[string]string{
		"sal": "shl", "salb": "shlb", "salw": "shlw", "sall": "shll", "salq": "shlq",
		"movzx": "movzb movzw", "movsx": "movsb movsw movslq", "movsxd": "movslq", "movsd": "movsl", "crc32": "crc32b",
		"cbw": "cbtw", "cwde": "cwtl", "cdqe": "cltq", "cwd": "cwtd", "cdq": "cltd", "cqo": "cqto",
		"push": "pushq", "pop": "popq", "pushf": "pushfq", "popf": "popfq", "retq": "ret", "callq": "call", "jmpq": "jmp",
		"leaveq": "leave", "ud2a": "ud2", "loopz": "loope", "loopnz": "loopne", "wait": "fwait", "prefetch": "prefetcht0",
		"fildq": "fildll", "fistpq": "fistpll", "fisttpq": "fisttpll", "fcompi": "fcomip", "fucompi": "fucomip",
		"xlat": "xlatb", "movd": "movq", "vmovd": "vmovq",
	}
}

// addSpellings indexes c with its size suffix and without, under each name of each condition.
func addSpellings(index map[string][]candidate, c candidate) {
	row := &isa.Table[c.op]
	name := string(appendMnemonic(nil, row, c.size, isa.CondO, c.mods != 0, true))
	names := []string{name}
	switch last := row.Name[len(row.Name)-1]; {
	case last == '*' || last == '^' && c.mods != 0:
		names = append(names, name[:len(name)-1])
	case row.Sizes == 4|8 && strings.HasSuffix(name, "si"):
		names = append(names, name+string("lq"[c.size/8]))
	}
	at := strings.IndexByte(row.Name, '?')
	for _, name := range names {
		if at < 0 {
			index[name] = append(index[name], c)
			continue
		}
		for c.cond = range isa.Cond(16) {
			for _, cond := range c.cond.Spellings() {
				spelled := name[:at] + cond + name[at+1:]
				index[spelled] = append(index[spelled], c)
			}
		}
	}
}

var comparisonNames = [...]string{"eq", "lt", "le", "unord", "neq", "nlt", "nle", "ord", "eq_uq", "nge", "ngt", "false", "neq_oq",
	"ge", "gt", "true", "eq_os", "lt_oq", "le_oq", "unord_s", "neq_us", "nlt_uq", "nle_uq", "ord_s", "eq_us", "nge_uq", "ngt_uq",
	"false_os", "neq_os", "ge_oq", "gt_oq", "true_us"}

func immediate(n int) operand { return operand{kind: immediateOperand, value: value{n: int64(n)}} }

// expandAlias turns a mnemonic that stands for another with an immediate or a prefix into that one.
func (a *assembler) expandAlias(name string, operands []operand) (string, []operand) {
	if avx, rest, found := strings.Cut(name, "cmp"); found && len(rest) > 2 {
		if i := slices.Index(comparisonNames[:], rest[:len(rest)-2]); i >= 0 && (i < 8 || avx == "v") {
			return avx + "cmp" + rest[len(rest)-2:], append(operands, immediate(i))
		}
	}
	if avx, rest, found := strings.Cut(name, "pclmul"); found {
		if i := slices.Index([]string{"lqlqdq", "hqlqdq", "lqhqdq", "hqhqdq"}, rest); i >= 0 {
			return avx + "pclmulqdq", append(operands, immediate(i&1|i&2<<3))
		}
	}
	if slices.Contains([]string{"fstsw", "fstcw", "fstenv", "fclex", "finit"}, name) {
		a.emit(isa.Table[isa.Fwait].Opcode)
		return "fn" + name[1:], operands
	}
	return name, operands
}

// complete returns the operands that a row has, in Intel's order, given those that the source spells.
func complete(op isa.Op, operands []operand) []operand {
	row, n := &isa.Table[op], len(operands)
	wanted := slices.IndexFunc(row.Operands[:], func(o isa.Operand) bool { return o.Class == isa.NoClass })
	isStack := row.Operands[0].Class == isa.ClassX87 || row.Operands[0].Class == isa.ClassST0
	if n == 0 && isStack {
		operands, n = []operand{{register: register{isa.ST0 + 1, isa.X87Width}}}, 1
	}
	fixed := slices.IndexFunc(row.Operands[:], func(o isa.Operand) bool { return fixedRegisters[o.Class] != 0 })
	switch {
	case n == wanted-1 && row.Immediate == isa.ImmShift:
		return append(operands[:n:n], immediate(1))
	case n == wanted-1 && op == isa.ImulImm:
		return append(operands[:1:1], operands...)
	case n == wanted-1 && fixed >= 0 && (row.Sizes == 0 || n == 2):
		class := row.Operands[fixed].Class
		return slices.Insert(slices.Clone(operands), fixed, operand{register: register{fixedRegisters[class], widthOf(class, 0)}})
	case n == 2 && op == isa.Xchg && operands[0].kind == memoryOperand, n == 2 && op == isa.Test && operands[1].kind == memoryOperand:
		return []operand{operands[1], operands[0]}
	case n == 2 && op >= isa.Movs && op <= isa.Scas && !slices.ContainsFunc(operands, isNotStringOperand):
		return nil
	}
	return operands
}

func isNotStringOperand(o operand) bool {
	if o.kind == memoryOperand {
		return o.reg != isa.RSI && o.reg != isa.RDI || o.segment >= prefixByte("fs") || o.index.reg != 0 || o.value != value{}
	}
	return o.reg != isa.RAX
}

// A match is a candidate with its operands.
type match struct {
	isa.Inst
	memory, immediate *operand
	immediateWidth    int
	text              []byte
	field             int
}

func (a *assembler) instruction(name string, in *scanner) {
	var operands []operand
	in.list(func() { operands = append(operands, a.operand(in)) })
	slices.Reverse(operands)
	name, operands = a.expandAlias(name, operands)
	candidates := mnemonics()[name]
	if candidates == nil {
		fail("the instruction %s is not supported", name)
	}
	var best *match
	for _, c := range candidates {
		m := bind(c, complete(c.op, operands))
		row := &isa.Table[c.op]
		switch {
		case m == nil:
		case best == nil:
			best = m
		case strings.HasSuffix(name, "movd"): // it stands for movq only where nothing else fits
		case m.Op == best.Op && m.Size != best.Size:
			if row.Sizes&(1|32) != 0 {
				fail("the operands do not give %s a size; add a suffix", name)
			}
			if m.Size == 4 {
				best = m
			}
		case m.Size == best.Size && m.Mods&isa.Memory != 0 && name[:3] == "mov" && row.Bits&isa.ByteRM != isa.Table[best.Op].Bits&isa.ByteRM:
			fail("the operands do not give %s a size; add a suffix", name)
		case len(m.text) < len(best.text):
			best = m
		}
	}
	if best == nil {
		fail("%s does not take these operands", name)
	}
	a.emitMatch(best)
}

// bind returns c with the given operands, or nil if it does not take them.
func bind(c candidate, operands []operand) *match {
	row := &isa.Table[c.op]
	m := &match{Inst: isa.Inst{Op: c.op, Size: c.size, Mods: c.mods, Cond: c.cond}}
	hasHighByte, needsREX := false, c.size == 8 && row.Sizes&8 != 0 || row.Bits&isa.Wide != 0
	for _, wanted := range row.Operands {
		if !isSpelled(wanted, row.UsesVEX(&m.Inst)) {
			continue
		}
		if len(operands) == 0 || !m.take(wanted, &operands[0]) {
			return nil
		}
		o := operands[0]
		hasHighByte = hasHighByte || o.width == 1 && o.reg < isa.ST0
		needsREX = needsREX || extension(o.reg)|extension(o.index.reg) != 0 || o.width == 1 && isNewByteRegister(o.reg)
		operands = operands[1:]
	}
	if len(operands) > 0 || hasHighByte && needsREX {
		return nil
	}
	m.text, m.field = Encode(nil, &m.Inst)
	return m
}

func (m *match) take(wanted isa.Operand, o *operand) bool {
	row, width := &isa.Table[m.Op], widthOf(wanted.Class, m.Size)
	isBare := o.kind == memoryOperand && o.reg == 0 && o.index.reg == 0 && o.segment == 0 && !o.indirect
	switch {
	case wanted.Class == isa.ClassImmediate:
		return o.kind == immediateOperand && m.takeImmediate(o)
	case wanted.Class == isa.ClassLabel:
		m.immediate = o
		return isBare
	case wanted.Class == isa.ClassTarget && isBare, wanted.Class != isa.ClassTarget && o.indirect, o.kind == immediateOperand:
		return false
	case o.kind == memoryOperand:
		m.takeMemory(o)
		return wanted.Field == isa.FieldRM && row.Traits&isa.RMMemory != 0 &&
			(wanted.Slot == isa.Index && o.index.width == width || wanted.Slot != isa.Index && o.index.reg < isa.XMM0)
	case fixedRegisters[wanted.Class] != 0:
		return o.register == register{fixedRegisters[wanted.Class], width}
	}
	m.Regs[wanted.Slot] = o.reg
	widens := o.width == 8 && wanted.Class == isa.ClassLong && row.Bits&isa.HasVEX != 0 // pmovmskb and its kin
	return (o.width == width || widens) && o.reg != rip && (wanted.Field != isa.FieldRM || row.Traits&isa.RMRegister != 0)
}

// wideImmediate stands in for an immediate that must get its full width.
const wideImmediate = -0x12345678

func (m *match) takeImmediate(o *operand) bool {
	kind, n, size := isa.Table[m.Op].Immediate, o.value.n, m.Size
	if m.Op == isa.PushImm {
		size = 8
	}
	width := int(min(size, 4))
	switch kind {
	case isa.Imm8, isa.ImmShift:
		width = 1
	case isa.Imm16:
		width = 2
	case isa.Imm64:
		width = 8
	case isa.ImmMove:
		if size == 8 && o.value.isKnown() && !fits(n, 4, true) {
			m.Op, width = isa.Movabs, 8
		}
	}
	if m.Imm = n; !o.value.isKnown() || kind == isa.ImmMove {
		m.Imm, m.immediate, m.immediateWidth = wideImmediate, o, width
	}
	return (m.Op != isa.Movabs || m.memory == nil) && (!o.value.isKnown() || fits(n, width, size == 8 && width == 4))
}

func (m *match) takeMemory(o *operand) {
	m.Mods |= isa.Memory
	m.memory, m.Regs[isa.RM], m.Regs[isa.Index], m.Scale = o, o.reg, o.index.reg, o.scale
	switch {
	case o.reg == rip:
		m.Regs[isa.RM], m.RefKind = 0, isa.RefSymbol
	case o.value.isKnown() && fits(o.value.n, 4, true):
		m.Disp = int32(o.value.n)
	default:
		m.RefKind = isa.RefTLSOffset // the one kind that asks for four bytes and is not relative
	}
}

func (a *assembler) emitMatch(m *match) {
	if isa.Table[m.Op].Operands[0].Class == isa.ClassLabel {
		a.emitBranch(m)
		return
	}
	if o := m.memory; o != nil {
		how := asSigned
		if o.segment != 0 {
			a.emit(o.segment)
		}
		if o.width == 4 || o.index.width == 4 {
			a.emit(prefixByte("addr32"))
			how = asData
		} else if o.reg == rip {
			how = asRelative
		} else if m.Op == isa.Lea && m.Size < 8 {
			how = asData
		}
		if m.field >= 0 {
			a.fill(m.text, m.field, 4, o.value, how)
		}
	}
	if m.immediate != nil {
		how := asData
		if m.immediateWidth == 4 && (m.Size == 8 || m.Op == isa.PushImm) {
			how = asSigned
		}
		a.fill(m.text, len(m.text)-m.immediateWidth, m.immediateWidth, m.immediate.value, how)
	}
	a.emit(m.text...)
}

func (a *assembler) emitBranch(m *match) {
	target, width := m.immediate.value, 4
	if target.isConstant() {
		fail("a branch needs a label")
	}
	a.branches++
	switch {
	case isa.Table[m.Op].Immediate == isa.ImmRel8:
		width = 1
	case m.Op == isa.Call || a.longJumps[a.branches] || a.pass > relaxingPasses:
	case a.pass == 1 && target.looksAhead, a.isNearby(target) && a.reaches(target):
		m.text, width = []byte{0xeb, 0}, 1
		if m.Op == isa.Jcc {
			m.text[0] = 0x70 | byte(m.Cond)
		}
		a.unsettled = a.unsettled || a.pass == 1
	default:
		a.longJumps[a.branches], a.unsettled = true, true
	}
	defer a.emit(m.text...) // even if a stale address is out of range, or the layout would not settle
	a.fill(m.text, len(m.text)-width, width, target, asBranch)
}

func (a *assembler) reaches(target value) bool {
	return fits(target.symbol.Value+target.n-a.offset()-2, 1, true)
}
