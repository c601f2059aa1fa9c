package lower

import (
	"slices"

	"mlirc/internal/ir"
)

// prepare reshapes the control flow of a legal function for selection.
func (w *Worker) prepare(f *ir.Func) {
	w.tables = w.tables[:0]
	if w.options.Optimise {
		w.splitCompoundBranches(f)
	}
	var indirect []ir.Block
	for b, count := ir.Entry, len(f.Blocks); int(b) < count; b++ {
		switch f.Op(f.Terminator(b)) {
		case ir.OpSwitch:
			w.lowerSwitch(f, b)
		case ir.OpIndirect:
			indirect = append(indirect, b)
		case ir.OpJump:
			if w.options.Optimise {
				returnAfterCall(f, b)
			}
		}
	}
	if len(indirect) > 1 {
		funnelIndirectBranches(f, indirect)
	}
}

// returnAfterCall replaces a jump to a bare return with the return, where that allows a tail call.
func returnAfterCall(f *ir.Func, b ir.Block) {
	jump, edge := f.Terminator(b), f.Succs(b)[0]
	call, ret := f.Prev(jump), f.First(edge.To)
	if f.Op(call) != ir.OpCall || f.Inst(call).Flags&ir.TailHint == 0 || f.Op(ret) != ir.OpReturn {
		return
	}
	results := slices.Clone(f.Args(ret))
	for i, v := range results {
		if f.Op(v) == ir.OpParam && f.BlockOf(v) == edge.To {
			results[i] = f.List(edge.Args)[f.Inst(v).Aux]
		}
	}
	if len(results) == 0 || len(results) == 1 && results[0] == call {
		*f.Inst(jump) = f.WithList(ir.Inst{Op: ir.OpReturn}, results...)
		f.SetSuccs(b)
	}
}

// funnelIndirectBranches makes all the indirect branches jump to a single one. Each label is then the
// end of just one indirect edge, and its address can be that of the edge's moves.
func funnelIndirectBranches(f *ir.Func, sources []ir.Block) {
	funnel := f.NewBlock()
	target := f.AddParam(funnel, ir.Ptr)
	var edges []ir.Edge
	firstParam := map[ir.Block]int{}
	for _, b := range sources {
		for _, edge := range f.Succs(b) {
			if _, known := firstParam[edge.To]; !known {
				firstParam[edge.To] = len(f.Params(funnel))
				var args []ir.Value
				for i := range f.Params(edge.To) {
					args = append(args, f.AddParam(funnel, f.Type(f.Params(edge.To)[i])))
				}
				edges = append(edges, f.EdgeTo(edge.To, args...))
			}
		}
	}
	for _, b := range sources {
		args := slices.Clone(f.Params(funnel))
		for i, param := range args {
			args[i] = f.Undef(f.Type(param))
		}
		args[0] = f.Args(f.Terminator(b))[0]
		for _, edge := range f.Succs(b) {
			copy(args[firstParam[edge.To]:], f.List(edge.Args))
		}
		*f.Inst(f.Terminator(b)) = ir.Inst{Op: ir.OpJump}
		f.SetSuccs(b, f.EdgeTo(funnel, args...))
	}
	f.Append(funnel, ir.Inst{Op: ir.OpIndirect, Args: [3]ir.Value{target}}, f.Loc(f.Terminator(sources[0])))
	f.SetSuccs(funnel, edges...)
}
