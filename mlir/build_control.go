package mlir

// Builders of terminators and landing pads.

import (
	"math"

	"mlirc/internal/ir"
)

// terminate ends the block with in and the operation's edges.
func (p *parser) terminate(in ir.Inst) ir.Value {
	op, d := &p.op, p.op.details
	weights := op.weights
	if weights == nil {
		weights = d.weights
	}
	if len(weights) == len(op.edges) {
		for i, weight := range weights {
			if op.edges[i].Weight = uint32(weight); weight == 0 && !p.isExact() {
				op.edges[i].Weight = 1 // zero would mean unknown
			}
		}
	}
	if d.hints != 0 {
		p.latches = append(p.latches, latch{p.Block, d.hints})
	}
	p.Blocks[p.Block].Hints = op.blockHints | d.blockHints
	p.SetSuccs(p.Block, op.edges...)
	return p.emit(in)
}

// successors checks that the operation has count successors. In the generic syntax it also deals the
// operands from first on to them, by the given sizes.
func (p *parser) successors(count, first int, sizes ...[]int64) {
	op := &p.op
	if len(op.edges) != count {
		p.refuse("needs %d successors, not %d", count, len(op.edges))
	}
	if !op.isGeneric {
		return
	}
	edges := op.edges
	for _, group := range sizes {
		for _, size := range group {
			if len(edges) == 0 || size < 0 || size > int64(len(op.operands)-first) {
				p.refuse("has segment sizes that do not fit its operands and successors")
			}
			edges[0].Args = p.NewList(p.operandList(first, first+int(size))...)
			edges, first = edges[1:], first+int(size)
		}
	}
	if len(edges) != 0 || first != len(op.operands) && op.row.name != "invoke" {
		p.refuse("has segment sizes that do not fit its operands and successors")
	}
}

// segments returns count of the generic syntax's segment sizes, from first on.
func (p *parser) segments(first, count int) []int64 {
	if !p.op.isGeneric {
		return nil
	}
	if len(p.op.details.segments) < first+count {
		p.refuse("needs %d operandSegmentSizes", first+count)
	}
	return p.op.details.segments[first : first+count]
}

func (p *parser) buildReturn() ir.Value {
	return p.terminate(p.WithList(ir.Inst{Op: ir.OpReturn}, p.operandList(0, len(p.op.operands))...))
}

func (p *parser) buildJump() ir.Value {
	p.successors(1, 0, []int64{int64(len(p.op.operands))})
	return p.terminate(ir.Inst{Op: ir.OpJump})
}

func (p *parser) buildBranch() ir.Value {
	p.successors(2, 1, p.segments(1, 2))
	return p.terminate(ir.Inst{Op: ir.OpBranch, Args: [3]ir.Value{p.operandOf(0, ir.I1)}})
}

func (p *parser) buildSwitch() ir.Value {
	op, x := &p.op, p.operand(0)
	p.successors(max(len(op.edges), 1), 1, p.segments(1, 1), op.details.edgeSegments)
	if t, cases := p.Type(x), op.edges[1:]; op.isGeneric && len(cases) > 0 {
		if !t.IsInt() || op.details.caseValues == 0 {
			p.refuse("needs an integer and case_values")
		}
		back := p.jump(op.details.caseValues)
		stride := p.module.SizeOf(t)
		data := p.constantBytes(p.module.Array(int64(len(cases)), t), math.MaxInt32)
		data = append(data, make([]byte, int64(len(cases))*stride-int64(len(data)))...)
		for i := range cases {
			cases[i].Case = p.ConstBytes(t, data[int64(i)*stride:][:p.module.StoreSize(t)])
		}
		p.leave(back)
	}
	return p.terminate(ir.Inst{Op: ir.OpSwitch, Args: [3]ir.Value{x}})
}

func (p *parser) buildIndirect() ir.Value {
	p.successors(len(p.op.edges), 1, p.op.details.edgeSegments)
	return p.terminate(ir.Inst{Op: ir.OpIndirect, Args: [3]ir.Value{p.operand(0)}})
}

func (p *parser) buildResume() ir.Value {
	return p.terminate(ir.Inst{Op: ir.OpResume, Args: [3]ir.Value{p.operand(0)}})
}

func (p *parser) buildUnreachable() ir.Value { return p.terminate(ir.Inst{Op: ir.OpUnreachable}) }

func (p *parser) buildLandingPad() ir.Value {
	if p.isInitialiser {
		p.refuse("cannot be part of an initialiser")
	}
	clauses := ir.Clauses{Cleanup: p.op.details.isCleanup}
	for i := range p.op.operands {
		v := p.operand(i)
		if t := p.Type(v); t.IsAggregate() {
			clauses.List = append(clauses.List, ir.Clause{Filter: true, Types: p.filterTypes(v)})
		} else {
			clauses.List = append(clauses.List, ir.Clause{Types: []ir.Symbol{p.typeInfo(v)}})
		}
	}
	return p.emit(ir.Inst{Op: ir.OpLandingPad, Type: p.result(), Aux: p.module.InternClauses(clauses)})
}

// typeInfo returns the symbol that v is the address of, or zero for null.
func (p *parser) typeInfo(v ir.Value) ir.Symbol {
	in := p.Inst(v)
	if in.Op != ir.OpSymbol && *in != (ir.Inst{Op: ir.OpConst, Type: ir.Ptr}) {
		p.refuse("needs the address of a symbol, or null, in each clause")
	}
	return ir.Symbol(in.Aux)
}

// maxFilterTypes is far above the length of any exception specification.
const maxFilterTypes = 1 << 12

// filterTypes evaluates the array of a filter clause.
func (p *parser) filterTypes(v ir.Value) []ir.Symbol {
	array := p.module.Aggregate(p.Type(v))
	if !array.IsArray || array.Elem != ir.Ptr || array.Len > maxFilterTypes {
		p.refuse("needs an array of at most %d pointers in a filter", maxFilterTypes)
	}
	types, isSet := make([]ir.Symbol, array.Len), make([]bool, array.Len)
	for ; p.Op(v) == ir.OpInsertValue; v = p.Insts[v].Args[0] {
		if in := p.Inst(v); !isSet[in.Aux] {
			types[in.Aux], isSet[in.Aux] = p.typeInfo(in.Args[1]), true
		}
	}
	if !p.Op(v).IsConstant() {
		p.refuse("needs a constant in a filter")
	}
	return types
}
