package validate

import (
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// checkForm makes sure that the reachable part of After is a function in SSA form, so that methods
// can rely on it: every value is defined once, on every path to each of its uses, and has the type
// that the use expects.
func (c *checker) checkForm() {
	f, g := c.After, &c.after
	g.compute(f)
	if len(g.preds(ir.Entry)) != 0 || len(f.Params(ir.Entry)) != len(c.Before.Params(ir.Entry)) {
		c.failBlock(ir.Entry, "the entry block has no predecessor and keeps its parameters")
	}
	c.position = storage.Zeroed(c.position, len(f.Insts))
	for _, b := range g.order {
		for i, v := range f.Params(b) {
			if f.Op(v) != ir.OpParam || f.BlockOf(v) != b || int(f.Inst(v).Aux) != i {
				c.failValue(v, "it is parameter %d of ^bb%d", i, b)
			}
		}
		last := ir.Value(0)
		for v := f.First(b); v != 0; last, v = v, f.Next(v) {
			if f.Op(v) <= ir.OpParam || f.BlockOf(v) != b || f.Prev(v) != last || f.Op(last).IsTerminator() {
				c.failValue(v, "it is an instruction in the list of ^bb%d", b)
			}
			for _, arg := range f.Args(v) {
				c.checkDefined(arg, v)
			}
			if !operandsFit(f, v) {
				c.failValue(v, "its operands and its place suit a %v", f.Op(v))
			}
			c.position[v] = c.position[last] + 1
		}
		if f.Blocks[b].Removed || last != f.Terminator(b) || !edgesFit(f, b) {
			c.failBlock(b, "the block ends in a terminator that has its edges")
		}
		for _, edge := range f.Succs(b) {
			params, args := f.Params(edge.To), f.List(edge.Args)
			if len(params) != len(args) {
				c.failBlock(b, "the edge to ^bb%d has an argument for each parameter", edge.To)
			}
			for i, arg := range args {
				c.checkDefined(arg, last)
				if f.Type(arg) != f.Type(params[i]) {
					c.failValue(params[i], "its argument from ^bb%d has its type", b)
				}
			}
		}
	}
}

// checkDefined runs in reverse postorder, so the only instructions that have a position are those
// that come before the user.
func (c *checker) checkDefined(v, user ir.Value) {
	f := c.After
	if f.Op(v).IsConstant() {
		return
	}
	home, defined := f.BlockOf(v), c.position[v] != 0
	switch in := f.Inst(v); in.Op {
	case ir.OpParam:
		params := f.Params(home)
		defined = int(in.Aux) < len(params) && params[in.Aux] == v
	case ir.OpInvoke:
		home = f.Succs(home)[0].To
		defined = defined && len(c.after.preds(home)) == 1
	}
	if !defined || home != f.BlockOf(user) && !c.after.dominates(home, f.BlockOf(user)) {
		c.failValue(user, "its operand %%v%d is defined on every path to it", v)
	}
}

func edgesFit(f *ir.Func, b ir.Block) bool {
	edges := len(f.Succs(b))
	switch op := f.Op(f.Terminator(b)); op {
	case ir.OpJump:
		return edges == 1
	case ir.OpBranch, ir.OpInvoke:
		return edges == 2
	case ir.OpSwitch:
		return edges >= 1
	case ir.OpIndirect:
		return true
	default:
		return op.IsTerminator() && edges == 0
	}
}

func operandsFit(f *ir.Func, v ir.Value) bool {
	in := f.Inst(v)
	operand := func(i int) ir.Type { return f.Type(in.Args[i]) }
	switch op := in.Op; {
	case op == ir.OpAlloca:
		return f.BlockOf(v) == ir.Entry
	case op == ir.OpLandingPad:
		return f.Prev(v) == 0
	case op == ir.OpLoad, op == ir.OpStore:
		return operand(0) == ir.Ptr
	case op == ir.OpBranch:
		return operand(0) == ir.I1
	case op == ir.OpSelect:
		return operand(0).Elem() == ir.I1 && operand(1) == in.Type && operand(2) == in.Type
	case op == ir.OpPtrAdd:
		return operand(0) == in.Type && operand(1) == in.Type.WithElem(ir.I64)
	case op == ir.OpICmp, op == ir.OpFCmp, op >= ir.OpSAddOverflow && op <= ir.OpUMulOverflow:
		return operand(0) == operand(1) && in.Type == operand(0).WithElem(ir.I1)
	case op == ir.OpTrunc:
		return operand(0).Bits() > in.Type.Bits()
	case op == ir.OpZExt, op == ir.OpSExt:
		return operand(0).Bits() < in.Type.Bits()
	case op == ir.OpBitcast:
		return operand(0).TotalBits() == in.Type.TotalBits()
	case op >= ir.OpFreeze && op <= ir.OpSqrt:
		for i := range op.Arity() {
			if operand(i) != in.Type {
				return false
			}
		}
	}
	return true
}
