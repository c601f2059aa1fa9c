package lower

import (
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A tableUse is a jump table: where it is in the function's data, and the block that jumps through it.
type tableUse struct {
	offset  uint32
	block   mir.BlockID
	entries []uint32
}

func (s *selector) blockID(b ir.Block) mir.BlockID { return mir.BlockID(s.w.layout.index[b] - 1) }

func (s *selector) selectTerminator(v ir.Value, block *mir.Block) {
	in := *s.f.Inst(v)
	s.selectEdges(block)
	switch in.Op {
	case ir.OpJump:
		s.emit(mir.Jump, 0, 0, 0, operand{})
	case ir.OpBranch:
		c := s.test(in.Args[0])
		branch := s.emit(mir.Branch, 0, 0, 0, operand{})
		if branch.Cond = c.cond; c.orParity {
			branch.Scale = mir.OrParity
		}
		if edges := s.code.Edges[block.FirstEdge:]; c.negated {
			edges[0], edges[1] = edges[1], edges[0]
		}
	case ir.OpSwitch:
		s.selectTableJump(&in)
	case ir.OpIndirect:
		s.emit(mir.JumpIndirect, 8, 0, 0, direct(s.reg(in.Args[0])))
	case ir.OpInvoke:
		s.emitCall(mir.Invoke, s.signatureOf(v), s.f.Args(v)[0], s.f.Args(v)[1:])
	case ir.OpReturn:
		s.selectReturn(v)
	case ir.OpUnreachable:
		s.emit(mir.Trap, 0, 0, 0, operand{})
	default:
		s.refuse(&in)
	}
}

func (s *selector) selectEdges(block *mir.Block) {
	f, code := s.f, &s.code
	block.FirstEdge, block.EdgeCount = uint32(len(code.Edges)), f.Blocks[s.block].EdgeCount
	for i, edge := range f.Succs(s.block) {
		out := mir.Edge{To: s.blockID(edge.To), Args: mir.List{Start: uint32(len(code.Pool))}, Freq: 1}
		if s.optimise {
			out.Freq = s.w.layout.frequencies.Edge[f.Blocks[s.block].FirstEdge+uint32(i)]
		}
		for j, arg := range f.List(edge.Args) {
			if s.values[f.Params(edge.To)[j]].uses != 0 {
				code.Pool = append(code.Pool, s.edgeArgument(arg))
				out.Args.Len++
			}
		}
		code.Edges = append(code.Edges, out)
	}
}

// edgeArgument leaves a constant to be computed on the edge itself. Any bits will do for an undefined
// value, except that an i1 must be 0 or 1.
func (s *selector) edgeArgument(v ir.Value) isa.Reg {
	switch in := s.f.Inst(v); {
	case (in.Op == ir.OpUndef || in.Op == ir.OpPoison) && in.Type != ir.I1:
		return 0
	case s.isSimpleConstant(v):
		return s.rematerialisable(s.recipeOf(v), s.f.Type(v), true)
	}
	return s.reg(v)
}

func (s *selector) selectTableJump(in *ir.Inst) {
	entries := s.w.tables[in.Aux]
	offset := s.reserveData(4*len(entries), 4)
	s.tables = append(s.tables, tableUse{offset, s.blockID(s.block), entries})
	index, table := s.reg(in.Args[0]), s.regFrom(recipe{op: isa.Lea, size: 8, from: referring(isa.RefData, offset)}, ir.Ptr)
	distance, target := s.temp(ir.I64), s.temp(ir.Ptr)
	s.emit(isa.Movsxd, 8, distance, 0, operand{mods: isa.Memory, base: table, index: index, scale: 2})
	s.emit(isa.Add, 8, target, distance, direct(table))
	s.emit(mir.JumpIndirect, 8, 0, 0, direct(target))
}

// selectBlockStart defines b's parameters and takes in what arrives in machine registers.
func (s *selector) selectBlockStart(b ir.Block, block *mir.Block) {
	f := s.f
	if b == ir.Entry {
		s.loc = f.Info().Loc
		s.receiveParameters()
		return
	}
	block.Params.Start = uint32(len(s.code.Pool))
	for _, v := range f.Params(b) {
		if s.values[v].uses != 0 {
			s.code.Pool = append(s.code.Pool, s.def(v))
			block.Params.Len++
		}
	}
	if pad := f.First(b); f.Op(pad) == ir.OpLandingPad {
		for _, clause := range f.Module.Clauses(f.Inst(pad).Aux).List {
			for _, t := range clause.Types {
				s.typeID(t)
			}
		}
		if first := s.values[pad].reg; first != 0 {
			s.copy(first, isa.RAX)
			s.copy(first+1, isa.RDX)
		}
	} else if call := f.Terminator(s.w.layout.graph.Preds(b)[0].From); f.Op(call) == ir.OpInvoke {
		s.loc = f.Loc(call)
		s.receiveResults(call)
	}
}

// typeID returns the selector that a landing pad gets for exceptions of a type.
func (s *selector) typeID(info ir.Symbol) int64 {
	i := slices.Index(s.typeInfos, info)
	if i < 0 {
		i, s.typeInfos = len(s.typeInfos), append(s.typeInfos, info)
	}
	return int64(i) + 1
}
