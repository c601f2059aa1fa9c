package opt

// Switches that only choose constants. Each becomes a range test and, for every value chosen, the
// cheapest of: a line through the constants, a shift of a word that packs them, a load from a table.

import (
	"encoding/binary"
	"fmt"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const (
	maxTableRange   = 1 << 12
	smallTableRange = 64 // a longer table must be dense
	maxHolesPerCase = 2
)

// A caseTable is the constants that a switch passes to one block, by parameter and then by case.
type caseTable struct {
	low     int64
	count   int
	to      ir.Block
	columns [][]ir.Value
}

// tabulateSwitches replaces each switch that only chooses constants with a range test and a computation.
func (o *optimiser) tabulateSwitches() {
	f, changed := o.f, false
	for _, b := range o.graph().Order {
		if f.Op(f.Terminator(b)) != ir.OpSwitch {
			continue
		}
		if table, ok := tableOf(f, b); ok && !slices.ContainsFunc(table.columns, func(column []ir.Value) bool { return !isComputable(f, column) }) {
			o.tabulate(b, table)
			changed = true
		}
	}
	if changed {
		o.commitDecisions()
	}
}

func tableOf(f *ir.Func, b ir.Block) (table caseTable, ok bool) {
	otherwise, cases := f.Succs(b)[0], f.Succs(b)[1:]
	t := f.Type(f.Inst(f.Terminator(b)).Args[0])
	if len(cases) < minSwitchCases || !t.IsWord() || t.Bits() < 8 {
		return table, false
	}
	low, high := f.Inst(cases[0].Case).Int(), f.Inst(cases[0].Case).Int()
	for _, edge := range cases {
		if edge.To != cases[0].To {
			return table, false
		}
		low, high = min(low, f.Inst(edge.Case).Int()), max(high, f.Inst(edge.Case).Int())
	}
	table = caseTable{low: low, count: int(high-low) + 1, to: cases[0].To}
	if uint64(high-low) >= uint64(min(maxTableRange, max(smallTableRange, (1+maxHolesPerCase)*len(cases)))) || table.count > int(t.Mask()>>1) ||
		len(f.Params(table.to)) == 0 || table.count > len(cases) && otherwise.To != table.to {
		return table, false
	}
	for i := range f.Params(table.to) {
		column := make([]ir.Value, table.count)
		if table.count > len(cases) {
			column = slices.Repeat(f.List(otherwise.Args)[i:i+1], table.count)
		}
		for _, edge := range cases {
			column[f.Inst(edge.Case).Int()-low] = f.List(edge.Args)[i]
		}
		table.columns = append(table.columns, column)
	}
	return table, true
}

func isUniform(column []ir.Value) bool {
	return !slices.ContainsFunc(column, func(v ir.Value) bool { return v != column[0] })
}

// isComputable reports whether a column is one value, or all constants that data can hold. A function's
// address cannot go in a table, which is made too late to keep the function.
func isComputable(f *ir.Func, column []ir.Value) bool {
	t := f.Type(column[0])
	return isUniform(column) || (t.IsWord() || t == ir.F32 || t == ir.F64) && !slices.ContainsFunc(column, func(v ir.Value) bool {
		if f.Op(v) == ir.OpSymbol {
			info := f.Module.Symbol(ir.Symbol(f.Inst(v).Aux))
			return info.Kind != ir.Global || info.Is(ir.ThreadLocal)
		}
		return f.Op(v) != ir.OpConst
	})
}

func slopeOf(f *ir.Func, column []ir.Value) (slope uint64, linear bool) {
	first := f.Inst(column[0])
	slope = f.Inst(column[1]).Bits() - first.Bits()
	for i, v := range column {
		if (first.Bits()+uint64(i)*slope)&first.Type.Mask() != f.Inst(v).Bits() {
			return 0, false
		}
	}
	return slope, first.Type.Bits() >= 8
}

// entryBits returns the power of two of bits that holds any constant of the column.
func entryBits(f *ir.Func, column []ir.Value) int {
	width := 1
	for _, v := range column {
		for width < 64 && f.Inst(v).Bits()>>width != 0 {
			width *= 2
		}
	}
	return width
}

func (o *optimiser) tabulate(head ir.Block, table caseTable) {
	f := o.f
	build, otherwise := f.BuildBefore(f.Terminator(head)), f.Succs(head)[0]
	index := build.BinaryInt(ir.OpAdd, f.Inst(build.Before).Args[0], -table.low)
	inRange := build.Compare(ir.ULT, index, f.ConstInt(f.Type(index), int64(table.count)))
	*f.Inst(build.Before) = ir.Inst{Op: ir.OpBranch, Args: [3]ir.Value{inRange}}
	build = f.BuildAtEnd(f.NewBlock(), build.At)
	var args []ir.Value
	for _, column := range table.columns {
		args = append(args, o.computeColumn(&build, column, index))
	}
	build.Jump(table.to, args...)
	f.SetSuccs(head, ir.Edge{To: build.Block}, ir.Edge{To: otherwise.To, Args: otherwise.Args})
	if o.proving {
		o.noteFact(proof.Fact{Claim: proof.Decides, Blocks: []ir.Block{head}, Numbers: []int64{table.low, int64(table.count)}})
	}
}

func (o *optimiser) computeColumn(build *ir.Builder, column []ir.Value, index ir.Value) ir.Value {
	t := build.Type(column[0])
	if isUniform(column) {
		return column[0]
	}
	if !t.IsInt() {
		return o.loadFromTable(build, column, t, index)
	}
	if slope, linear := slopeOf(build.Func, column); linear {
		return build.Binary(ir.OpAdd, build.Binary(ir.OpMul, build.Resize(ir.OpZExt, t, index), build.Const(t, slope)), column[0])
	}
	width, packed := entryBits(build.Func, column), uint64(0)
	if width*len(column) > 64 {
		return build.Resize(ir.OpZExt, t, o.loadFromTable(build, column, ir.Int(max(width, 8)), index))
	}
	for i, v := range column {
		packed |= build.Inst(v).Bits() << (i * width)
	}
	shift := build.BinaryInt(ir.OpMul, build.Resize(ir.OpZExt, ir.I64, index), int64(width))
	entry := build.BinaryInt(ir.OpAnd, build.Binary(ir.OpLShr, build.Const(ir.I64, packed), shift), 1<<width-1)
	return build.Resize(ir.OpZExt, t, entry)
}

// loadFromTable adds a constant global of entries of type t. It is not in Module.Order.
func (o *optimiser) loadFromTable(build *ir.Builder, column []ir.Value, t ir.Type, index ir.Value) ir.Value {
	m, size := build.Module, build.Module.SizeOf(t)
	table := ir.SymbolInfo{Kind: ir.Global, Linkage: ir.Private, Attrs: ir.Defined | ir.Constant | ir.DSOLocal | ir.UnnamedAddr,
		Type: m.Array(int64(len(column)), t), Align: size}
	for ; table.Name == "" || m.Lookup([]byte(table.Name)) != 0; o.current.tables++ {
		table.Name = fmt.Sprintf("cases.%d.%s", o.current.tables, build.Info().Name)
	}
	for i, v := range column {
		in, data := build.Inst(v), &table.Data
		data.Bytes = binary.LittleEndian.AppendUint64(data.Bytes, in.Bits())[:int64(i+1)*size]
		if in.Op == ir.OpSymbol {
			data.Refs = append(data.Refs, ir.DataRef{Offset: int64(i) * size, Symbol: ir.Symbol(in.Aux), Size: uint8(size)})
		}
	}
	symbol := m.InternSymbol(table)
	offset := build.BinaryInt(ir.OpMul, build.Resize(ir.OpZExt, ir.I64, index), size)
	return build.Load(t, build.Binary(ir.OpPtrAdd, build.Address(symbol), offset), 1)
}
