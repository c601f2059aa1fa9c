package mlir

// Builders of calls, intrinsics and inline assembly.

import (
	"cmp"
	"slices"
	"strings"

	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

// isReserved reports whether a symbol's name belongs to LLVM: an intrinsic, or a list such as llvm.used.
func isReserved(name string) bool { return strings.HasPrefix(name, "llvm.") }

// argumentCount returns how many operands come before those of successors and bundles.
func (p *parser) argumentCount() int {
	segments := p.op.details.segments
	if len(segments) == 0 || !p.op.isGeneric {
		return len(p.op.operands)
	}
	if segments[0] < 0 || segments[0] > int64(len(p.op.operands)) {
		p.refuse("has segment sizes that do not fit its operands")
	}
	return int(segments[0])
}

func (p *parser) buildCall() ir.Value {
	if name := p.module.Symbol(p.op.symbol).Name; isReserved(name) {
		return p.intrinsicNamed(name)
	}
	return p.emit(p.call(ir.OpCall))
}

func (p *parser) buildInvoke() ir.Value {
	p.successors(2, p.argumentCount(), p.segments(1, 2))
	if name := p.module.Symbol(p.op.symbol).Name; isReserved(name) { // no intrinsic that we take unwinds
		v := p.intrinsicNamed(name)
		p.op.edges = p.op.edges[:1]
		p.terminate(ir.Inst{Op: ir.OpJump})
		return v
	}
	p.invokes = append(p.invokes, p.Block)
	return p.terminate(p.call(ir.OpInvoke))
}

func (p *parser) call(kind ir.Op) ir.Inst {
	op, d, count := &p.op, p.op.details, p.argumentCount()
	start, first := len(p.Pool), 1
	if op.symbol != 0 {
		p.Pool, first = append(p.Pool, p.Address(op.symbol)), 0
	} else if count == 0 {
		p.refuse("needs a callee")
	}
	for i := range count {
		p.Pool = append(p.Pool, p.operand(i))
	}
	if d.sig == 0 || len(p.module.Signature(d.sig-1).Params) != count-first {
		d.sig, d.declared = p.siteSignature(d.types[first:count])+1, 0
	}
	sig := d.sig - 1
	if callee := p.module.Symbol(op.symbol); callee.Kind == ir.Function {
		if d.declared != callee.Sig+1 {
			var fits bool
			if d.both, fits = mergeSignatures(p.module, sig, callee.Sig, &p.signature); !fits {
				p.refuse("does not match @%s, whose type is %s", callee.Name, appendFunctionType(nil, p.module, p.module.Signature(callee.Sig)))
			}
			d.declared = callee.Sig + 1
		}
		sig = d.both
	} else if callee.Kind == ir.Global {
		p.refuse("needs a function, but @%s is a global", callee.Name)
	}
	return ir.Inst{Op: kind, Mode: d.call, Flags: op.flags, Type: d.result, Aux: uint32(sig),
		Args: [3]ir.Value{ir.Value(start), ir.Value(len(p.Pool) - start)}}
}

// siteSignature returns what the call itself says of its signature.
func (p *parser) siteSignature(types []ir.Type) ir.Sig {
	d, s := p.op.details, &p.signature
	*s = ir.Signature{Params: s.Params[:0], Fixed: len(types)}
	if d.fixed != 0 {
		if s.Fixed, s.Variadic = d.fixed-1, true; s.Fixed > len(types) {
			p.refuse("needs at least %d arguments", s.Fixed)
		}
	}
	if len(d.params) > 0 {
		s.Result = d.params[0]
	}
	s.Result.Type = d.result
	for i, t := range types {
		var param ir.Param
		if i+1 < len(d.params) {
			param = d.params[i+1]
		}
		param.Type = t
		s.Params = append(s.Params, param)
	}
	return p.module.InternSignature(s)
}

// mergeSignatures adds a declaration's attributes to those of a call, if their types agree.
func mergeSignatures(m *ir.Module, site, declared ir.Sig, scratch *ir.Signature) (ir.Sig, bool) {
	if site == declared {
		return site, true
	}
	call, callee := m.Signature(site), m.Signature(declared)
	if len(call.Params) < callee.Fixed || !callee.Variadic && (call.Variadic || len(call.Params) > callee.Fixed) {
		return 0, false
	}
	*scratch = ir.Signature{Result: call.Result, Params: append(scratch.Params[:0], call.Params...), Fixed: callee.Fixed, Variadic: callee.Variadic}
	fits := mergeParam(&scratch.Result, callee.Result)
	for i, param := range callee.Params {
		fits = mergeParam(&scratch.Params[i], param) && fits
	}
	return m.InternSignature(scratch), fits
}

func mergeParam(site *ir.Param, declared ir.Param) bool {
	if site.Pointee == ir.Void {
		site.Pointee = declared.Pointee
	}
	if site.Align == 0 {
		site.Align = declared.Align
	}
	site.Attrs |= declared.Attrs
	site.Dereferenceable = max(site.Dereferenceable, declared.Dereferenceable)
	return site.Type == declared.Type
}

func (p *parser) buildIntrinsic() ir.Value {
	if p.op.row.intrinsic == 0 {
		p.refuseOperation(p.op.start, p.op.row.spelling)
	}
	return p.intrinsic(p.op.row.intrinsic, p.argumentCount())
}

func (p *parser) buildAssume() ir.Value { return p.intrinsic(intrinsic.Assume, 1) }
func (p *parser) buildVariadicArgument() ir.Value {
	return p.intrinsic(intrinsic.VAArg, len(p.op.details.types))
}

func (p *parser) buildNamedIntrinsic() ir.Value {
	return p.intrinsicNamed(max(p.op.name, p.op.details.name))
}

func (p *parser) intrinsicNamed(name string) ir.Value {
	if strings.HasPrefix(name, "llvm.dbg.") {
		return 0
	}
	id := intrinsic.Lookup([]byte(name))
	if id == 0 {
		p.refuseOperation(p.op.start, name)
	}
	return p.intrinsic(id, p.argumentCount())
}

// intrinsic builds an intrinsic from the first count operands and the attributes that stand for others.
func (p *parser) intrinsic(id intrinsic.ID, count int) ir.Value {
	d := p.op.details
	args := p.operandList(0, count)
	if d.rareDetails != &noRareDetails {
		for _, extra := range d.immediates {
			if extra.kind != ir.Void {
				args = append(args, p.Const(extra.kind, extra.bits))
			}
		}
		p.values = args
	}
	if err := intrinsic.Check(p.Func, id, d.result, args); err != nil {
		p.failAt(p.op.start, "%v", err)
	}
	if p.isExact() && !p.op.row.isIntrinsic() {
		return intrinsic.Emit(&p.Builder, id, d.result, d.fastMath, args...)
	}
	v := intrinsic.Build(&p.Builder, id, d.result, d.fastMath, args)
	if in := p.Inst(v); in.Op >= ir.OpMemcpy && in.Op <= ir.OpMemset {
		in.Mode, in.Aux = transferAlignment(d, in.Op), uint32(d.access)
	}
	return v
}

// transferAlignment returns the Mode of a copy or a fill: the alignment that all its pointers have.
func transferAlignment(d *details, op ir.Op) uint8 {
	var align [2]uint32
	for i := 1; i < min(len(d.params), 3); i++ {
		align[i-1] = d.params[i].Align
	}
	if op == ir.OpMemset {
		align[1] = align[0]
	}
	return ir.AlignMode(int64(max(min(align[0], align[1]), 1)))
}

func (p *parser) buildAsm() ir.Value {
	d := p.op.details
	asm := d.asm
	if !slices.ContainsFunc(asm.ElementTypes, func(t ir.Type) bool { return t != ir.Void }) {
		asm.ElementTypes = nil
	} else if len(asm.ElementTypes) != len(p.op.operands) {
		asm.ElementTypes = append(slices.Clone(asm.ElementTypes), make([]ir.Type, len(p.op.operands))...)[:len(p.op.operands)]
	}
	in := ir.Inst{Op: ir.OpAsm, Type: d.result, Aux: p.module.InternAsm(asm)}
	return p.emit(p.WithList(in, p.operandList(0, len(p.op.operands))...))
}

// bindingSpots are where the attributes of a debug intrinsic are.
type bindingSpots struct{ variable, expression int }

// buildBinding notes where a source variable is. Each binding has a Var of its own: where its variable
// is named, or where it starts if that name is among details, which operations share.
func (p *parser) buildBinding() ir.Value {
	op, v := &p.op, p.operand(0)
	if !p.reader.options.Debug || p.isInitialiser {
		return 0
	}
	id := uint32(cmp.Or(op.variable, op.start))
	if op.variable == 0 || op.expression != 0 {
		p.reader.bindings.Store(id, bindingSpots{cmp.Or(op.variable, op.details.variable), cmp.Or(op.expression, op.details.expression)})
	}
	p.Vars = append(p.Vars, ir.VarBinding{Var: id, Value: v, IsAddress: op.row.name == "intr.dbg.declare",
		After: p.Terminator(p.Block), Block: p.Block, Loc: p.At})
	return 0
}
