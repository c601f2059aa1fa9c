package mlir

// Reading printed functions back with the ids they had. The printer calls value 12 %v12 and block 3
// ^bb3, and gives an instruction with no result the location "v12". Where the dialect has no
// operation for an instruction, it prints several, whose other results have other names, and gives
// the last the instruction's name as its location. Reading such text builds those operations as
// usual, checks that they are what the printer prints, and folds them back into one instruction.

import (
	"reflect"
	"strconv"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// Ids have gaps where values were removed, and a gap takes memory too. The functions of a text may
// have this many ids between them, and one more for each of its bytes.
const spareIDs = 1 << 21

// ParseExact reads what PrintExact printed, and gives values and blocks their old ids. If m is not
// nil, the text joins that module, and must agree with it on every symbol that both have.
func ParseExact(m *ir.Module, name string, text []byte) (*ir.Module, []*ir.Func, error) {
	if m == nil {
		m = ir.NewModule(name)
	}
	s := newScanner(m, text, Options{Aliasing: true}, keepIDs)
	s.previous = map[ir.Symbol]ir.SymbolInfo{}
	if err := s.file(); err != nil {
		return nil, nil, err
	}
	for _, symbol := range s.declared {
		old, isOld := s.previous[symbol]
		info := m.Symbol(symbol)
		if old.Loc = info.Loc; isOld && !isReserved(info.Name) && !reflect.DeepEqual(old, *info) {
			return nil, nil, diag.Errorf(info.Loc, "@%s is declared differently in another file", info.Name)
		}
	}
	s.exact = &numbering{available: spareIDs + uint64(len(text))}
	return s.reader.parseAll(s.parser, s.declared)
}

// A numbering is the ids that the text gives the values and blocks of the function being read.
type numbering struct {
	values    []numberedValue
	blocks    map[ir.Block]ir.Block
	composite map[ir.Value]string

	available            uint64 // ids that the earlier functions have left
	lastValue, lastBlock uint64
}

type numberedValue struct {
	value, id ir.Value
}

// isExact reports whether the region being read must come out instruction for instruction.
func (p *parser) isExact() bool { return p.exact != nil }

func (n *numbering) reset() {
	*n = numbering{values: n.values[:0], blocks: map[ir.Block]ir.Block{ir.Entry: ir.Entry}, composite: map[ir.Value]string{},
		available: n.available - n.lastValue - n.lastBlock}
}

// idOf returns the number after prefix in name, or zero.
func (p *parser) idOf(pos int, name, prefix string) uint32 {
	digits, found := strings.CutPrefix(name, prefix)
	id, err := strconv.ParseUint(digits, 10, 64)
	if !found || err != nil {
		return 0
	}
	last, other := &p.exact.lastValue, p.exact.lastBlock
	if prefix == "^bb" {
		last, other = &p.exact.lastBlock, p.exact.lastValue
	}
	if limit := p.exact.available - other; id == 0 || id > limit {
		p.failAt(pos, "an id must be from 1 to %d in a text of this size", limit)
	}
	*last = max(*last, id)
	return uint32(id)
}

func (p *parser) noteBlock(label use) {
	id := ir.Block(p.idOf(int(label.pos), p.spellingOf(label), "^bb"))
	if id == 0 || (id == ir.Entry) != (p.Block == ir.Entry) {
		p.failAt(int(label.pos), "a block must be named by its id, and only the first is ^bb1")
	}
	p.exact.blocks[p.Block] = id
}

func (p *parser) noteValue(result use, v ir.Value) {
	if id := p.idOf(int(result.pos), p.spellingOf(result), "%v"); id != 0 {
		p.exact.values = append(p.exact.values, numberedValue{v, ir.Value(id)})
	}
}

// noteLocation acts on the location of the operation that gave v.
func (p *parser) noteLocation(contents int, v ir.Value) {
	defer p.leave(p.jump(contents))
	if p.peek() != '"' {
		return
	}
	name := view(p.rawString())
	if id := p.idOf(contents, name, "v"); id != 0 && v != 0 {
		p.exact.values = append(p.exact.values, numberedValue{v, ir.Value(id)})
	} else {
		p.exact.composite[v] = name
	}
}

// renumber rebuilds the function with the ids of the text. What has no id is dropped, and so must
// have no effect and no use.
func (p *parser) renumber() {
	old := new(ir.Func)
	for _, entry := range p.exact.values {
		if name, found := p.exact.composite[entry.value]; found && p.BlockOf(entry.value) != 0 {
			p.collapse(entry.value, name)
		}
	}
	old.CopyFrom(p.Func)
	count := 1
	for _, entry := range p.exact.values {
		count = max(count, int(entry.id)+1)
	}
	ids, byID := make([]ir.Value, len(old.Insts)), make([]ir.Value, count)
	for _, entry := range p.exact.values {
		v := old.Resolve(entry.value)
		if ids[v] != 0 || byID[entry.id] != 0 {
			diag.Refuse(max(old.Loc(v), old.Info().Loc), "%%v%d shares its value or its id with another", entry.id)
		}
		ids[v], byID[entry.id] = entry.id, v
	}
	p.Reset(old.Module, old.Symbol)
	p.Insts, p.Places = storage.Reserve(p.Insts, count), storage.Reserve(p.Places, count)
	p.Blocks = storage.Reserve(p.Blocks, int(p.exact.lastBlock))
	for _, v := range byID[1:] {
		if old.Op(v).IsConstant() {
			p.Import(old, v)
		} else {
			p.NewValue(old.Insts[v], old.Loc(v))
		}
	}
	p.copyBlocks(old, ids)
}

func (p *parser) copyBlocks(old *ir.Func, ids []ir.Value) {
	rename := func(values ...ir.Value) []ir.Value {
		p.values = p.values[:0]
		for _, v := range values {
			if v = old.Resolve(v); v != 0 && ids[v] == 0 {
				diag.Refuse(max(old.Loc(v), old.Info().Loc), "the result of this %s is used, but has no id", old.Op(v))
			}
			p.values = append(p.values, ids[v])
		}
		return p.values
	}
	for b := ir.Entry; int(b) < len(old.Blocks); b++ {
		id := p.exact.blocks[b]
		for len(p.Blocks) <= int(id) {
			p.Blocks[p.NewBlock()].Removed = true
		}
		if id == 0 || p.First(id) != 0 {
			diag.Refuse(old.Loc(old.Terminator(b)), "this block has no id of its own")
		}
		p.Blocks[id] = ir.BlockInfo{Label: old.Blocks[b].Label, Hints: old.Blocks[b].Hints}
		p.SetParams(id, rename(old.Params(b)...))
		for v := old.First(b); v != 0; v = old.Next(v) {
			if op := old.Op(v); ids[v] == 0 && op.IsPure() && !op.IsDivision() {
				continue
			}
			renamed := rename(v)[0]
			if p.Link(renamed, id, 0); old.Op(v).HasList() {
				p.Insts[renamed] = p.WithList(old.Insts[v], rename(old.Args(v)...)...)
			} else {
				copy(p.Insts[renamed].Args[:], rename(old.Args(v)...))
			}
		}
		edges := old.Succs(b)
		for i, edge := range edges {
			edges[i] = ir.Edge{To: p.exact.blocks[edge.To], Args: p.NewList(rename(old.List(edge.Args)...)...), Case: rename(edge.Case)[0], Weight: edge.Weight}
		}
		p.SetSuccs(id, edges...)
	}
}

// collapse makes v, the last of the operations that were printed for one instruction, that instruction.
func (p *parser) collapse(v ir.Value, name string) {
	in, loc := *p.Inst(v), p.Loc(v)
	// operand returns operand i of v, if v is an op.
	operand := func(v ir.Value, op ir.Op, i int) ir.Value {
		if v = p.Resolve(v); p.Op(v) != op {
			diag.Refuse(loc, "these operations do not make up a %s", name)
		}
		return p.Resolve(p.Insts[v].Args[i])
	}
	require := func(holds bool) {
		if !holds {
			operand(0, ir.OpCount, 0)
		}
	}
	switch name {
	case ir.OpConst.String(), ir.OpBlob.String():
		p.Replace(v, p.printedConstant(v, require))
	case ir.OpSplat.String():
		single := operand(v, ir.OpShuffle, 0)
		require(in.Args[2] == p.Const(in.Type.WithElem(ir.I32), 0) && operand(single, ir.OpInsertElement, 2) == p.Const(ir.I32, 0))
		p.Insts[v] = ir.Inst{Op: ir.OpSplat, Type: in.Type, Args: [3]ir.Value{operand(single, ir.OpInsertElement, 1)}}
	case ir.OpSMulHigh.String(), ir.OpUMulHigh.String():
		op, extend := ir.OpSMulHigh, ir.OpSExt
		if name == ir.OpUMulHigh.String() {
			op, extend = ir.OpUMulHigh, ir.OpZExt
		}
		shifted := operand(v, ir.OpTrunc, 0)
		product, wide := operand(shifted, ir.OpLShr, 0), p.Type(shifted)
		require(wide.Bits() == 2*in.Type.Bits() && operand(shifted, ir.OpLShr, 1) == p.Const(wide, uint64(in.Type.Bits())))
		x, y := operand(operand(product, ir.OpMul, 0), extend, 0), operand(operand(product, ir.OpMul, 1), extend, 0)
		p.Insts[v] = ir.Inst{Op: op, Type: in.Type, Args: [3]ir.Value{x, y}}
	case ir.OpCmpXchg.String():
		pair := operand(v, ir.OpExtractValue, 0)
		half := operand(pair, ir.OpInsertValue, 0)
		require(in.Aux == 0 && p.Insts[pair].Aux == 1 && p.Insts[half].Aux == 0)
		p.Replace(v, operand(half, ir.OpInsertValue, 1))
	default: // an overflow test
		pair := operand(v, ir.OpExtractValue, 0)
		test := operand(pair, ir.OpInsertValue, 1)
		require(in.Aux == p.Insts[pair].Aux && p.Op(test).String() == name)
		p.Replace(v, test)
	}
}

// printedConstant returns the constant that a cast of one, or a chain of inserts of them, gives.
func (p *parser) printedConstant(v ir.Value, require func(bool)) ir.Value {
	in := *p.Inst(v)
	if in.Op.IsConstant() {
		return v
	}
	require(in.Op == ir.OpIntToPtr && p.Type(in.Args[0]).Bits() == 64 || in.Op == ir.OpInsertValue)
	require(p.module.StoreSize(in.Type) <= maxLocalConstant)
	data := make([]byte, p.module.StoreSize(in.Type))
	var members []ir.Inst
	for ; p.Op(v) == ir.OpInsertValue; v = p.Insts[v].Args[0] {
		require(p.Insts[v].Args[0] < v && p.Insts[v].Args[1] < v)
		members = append(members, p.Insts[v])
	}
	if in.Op == ir.OpIntToPtr {
		v = in.Args[0]
	}
	require(p.Op(v) == ir.OpConst || p.Op(v) == ir.OpBlob)
	copy(data, p.Bytes(v))
	for i := len(members) - 1; i >= 0; i-- {
		t, offset := p.module.Member(in.Type, int64(members[i].Aux))
		member := p.printedConstant(members[i].Args[1], require)
		require(p.Type(member) == t && (p.Op(member) == ir.OpConst || p.Op(member) == ir.OpBlob))
		copy(data[offset:], p.Bytes(member))
	}
	return p.ConstBytes(in.Type, data)
}
