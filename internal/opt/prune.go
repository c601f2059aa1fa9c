package opt

import (
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// pruneBlocks removes the blocks that cannot be reached.
func (o *optimiser) pruneBlocks() {
	if o.removeUnreachable() {
		o.commit(proof.Paths, keepCFG)
	}
}

// commitPaths ends a change of control flow, removing the blocks that it cut off.
func (o *optimiser) commitPaths() {
	o.valid = keepNothing
	o.removeUnreachable()
	o.commit(proof.Paths, keepCFG)
}

// removeUnreachable keeps an empty block for each label, since data may still name it.
func (o *optimiser) removeUnreachable() (changed bool) {
	f, g := o.f, o.graph()
	for b := ir.Entry + 1; int(b) < len(f.Blocks); b++ {
		label := f.Blocks[b].Label
		if g.Reachable(b) || f.Blocks[b].Removed || label != 0 && isDeadEnd(f, b) && len(f.Params(b)) == 0 {
			continue
		}
		f.RemoveBlock(b)
		if label != 0 {
			f.Blocks[b] = ir.BlockInfo{Label: label}
			f.Append(b, ir.Inst{Op: ir.OpUnreachable}, 0)
		}
		changed = true
	}
	return changed
}

// isDeadEnd reports whether entering b is undefined behaviour.
func isDeadEnd(f *ir.Func, b ir.Block) bool { return f.Op(f.First(b)) == ir.OpUnreachable }
