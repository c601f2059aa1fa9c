package lower

import (
	"slices"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

func (s *selector) surveyCall(v ir.Value) {
	flags := s.f.Inst(v).Flags
	if flags&ir.CallReturnsTwice != 0 || s.f.Module.Symbol(s.f.Callee(v)).Is(ir.ReturnsTwice) {
		s.code.ReturnsTwice = true
	}
	if flags&ir.MustTail != 0 {
		s.frame.reusesIncoming = true
	}
}

func (s *selector) signatureOf(call ir.Value) *ir.Signature {
	return s.f.Module.Signature(ir.Sig(s.f.Inst(call).Aux))
}

func (s *selector) selectCall(v ir.Value) {
	if v == s.tailCall {
		return
	}
	if s.f.Inst(v).Flags&ir.MustTail != 0 {
		diag.Refuse(s.loc, "a musttail call must be followed by a return of its result")
	}
	s.emitCall(mir.Call, s.signatureOf(v), s.f.Args(v)[0], s.f.Args(v)[1:])
	s.receiveResults(v)
}

// callLibrary calls a C routine whose result is not needed.
func (s *selector) callLibrary(name string, args []ir.Value) {
	var params [3]ir.Param
	signature := ir.Signature{Params: params[:len(args)], Fixed: len(args)}
	for i, arg := range args {
		params[i] = ir.Param{Type: s.f.Type(arg), Attrs: ir.ZeroExt}
	}
	m := s.f.Module
	routine := m.Lookup([]byte(name))
	if routine == 0 {
		routine = m.Library(name, m.InternSignature(&signature))
	}
	s.emitCall(mir.Call, &signature, s.f.Address(routine), args)
}

// emitCall passes the arguments and emits a Call, Invoke or TailCall. All that could need a call or a
// fixed register of its own comes before the first argument register is set.
func (s *selector) emitCall(op isa.Op, signature *ir.Signature, callee ir.Value, args []ir.Value) *isa.Inst {
	used := s.placeArguments(signature)
	if used.stack > 0 {
		s.passOnStack(op, signature, args, used)
	}
	s.argRegs = s.argRegs[:0]
	for i, arg := range args {
		var early isa.Reg
		if s.places[i].reg != 0 && s.f.Op(arg) == ir.OpSymbol && !s.isSimpleConstant(arg) {
			early = s.reg(arg)
		}
		s.argRegs = append(s.argRegs, early)
	}
	var target operand
	switch symbol := s.symbolOf(callee); {
	case symbol != 0 && s.isSimpleConstant(callee):
		target = operand{refKind: isa.RefSymbol, ref: uint32(symbol)}
	case op == mir.Call:
		target = s.rm(callee)
	default:
		target = direct(s.reg(callee))
	}
	var uses isa.RegSet
	var lanes isa.Cond
	for i, arg := range args {
		dst := s.places[i].reg
		if dst == 0 {
			continue
		}
		if uses |= dst.Set(); s.argRegs[i] != 0 {
			s.copy(dst, s.argRegs[i])
		} else {
			s.send(dst, arg, signature.Params[i].Attrs)
		}
		if kindOf(s.f.Type(arg)).Size == 32 {
			lanes = mir.KeepsUpperLanes
		}
	}
	if signature.Variadic {
		uses |= isa.RAX.Set()
		s.emit(isa.MovImm, 4, isa.RAX, 0, operand{}).Imm = int64(used.vector)
	}
	if op == mir.TailCall && target.base != 0 {
		s.copy(isa.R11, target.base)
		target.base = isa.R11
	}
	s.frame.calls = s.frame.calls || op != mir.TailCall
	call := s.emit(op, 8, 0, 0, target)
	call.Imm, call.Cond = mir.WithFixed(uses, mir.CallerSaved), lanes
	return call
}

func (s *selector) passOnStack(op isa.Op, signature *ir.Signature, args []ir.Value, used argumentUsage) {
	area := uint32(mir.OutgoingArgs)
	if op == mir.TailCall {
		// The arguments may come from the area that they are going to, so they wait in a slot.
		area = s.code.NewSlot(used.stack, 16)
	} else {
		s.frame.outgoing, s.frame.outgoingAlign = max(s.frame.outgoing, used.stack), max(s.frame.outgoingAlign, used.stackAlign)
	}
	for i, arg := range args {
		if s.places[i].reg != 0 {
			continue
		}
		to, param := inSlot(area, s.places[i].offset), &signature.Params[i]
		switch {
		case param.Attrs&ir.ByVal != 0:
			s.copyBytes(to, arg, s.f.Module.SizeOf(param.Pointee))
		case isExtended(param.Type, param.Attrs):
			s.storeReg(ir.I32, to, s.extended(arg, param.Attrs&ir.SignExt != 0))
		default:
			s.store(to, arg)
		}
	}
	for offset := int64(0); op == mir.TailCall && offset < used.stack; offset += 8 {
		s.copyInline(inSlot(mir.IncomingArgs, offset), inSlot(area, offset), 8, false)
	}
}

// receiveResults takes a call's results from their registers. The x87 stack is emptied even if they are unused.
func (s *selector) receiveResults(call ir.Value) {
	var one [1]ir.Type
	types, attrs := s.resultTypes(s.f.Type(call), &one), s.signatureOf(call).Result.Attrs
	if s.values[call].reg == 0 && !slices.Contains(types, ir.F80) {
		return
	}
	var placer resultPlacer
	for i, t := range types {
		if from := placer.next(t); from != isa.ST0 {
			s.receive(s.def(call)+isa.Reg(i), from, t, attrs)
		}
	}
	for i, t := range types {
		if t == ir.F80 {
			s.popX87(s.def(call)+isa.Reg(i), t)
		}
	}
}

// receiveParameters takes the function's parameters from where its caller put them.
func (s *selector) receiveParameters() {
	used, params := s.placeArguments(s.signature), s.f.Params(ir.Entry)
	if s.frame.registerSave != 0 {
		s.saveArgumentRegisters(used)
	}
	for i, v := range params {
		if dst, from := s.values[v].reg, s.places[i].reg; dst != 0 && from != 0 {
			s.receive(dst, from, s.f.Type(v), s.signature.Params[i].Attrs)
		}
	}
	for i, v := range params {
		dst, t, from := s.values[v].reg, s.f.Type(v), inSlot(mir.IncomingArgs, s.places[i].offset)
		if dst == 0 || s.places[i].reg != 0 {
			continue
		}
		r := recipe{op: isa.Mov, size: sizeOf(t), from: from}
		switch {
		case s.signature.Params[i].Attrs&ir.ByVal != 0:
			r.op = isa.Lea
		case t == ir.I1:
			raw := s.temp(t)
			s.follow(r, raw)
			s.receive(dst, raw, t, 0)
			continue
		case !t.IsWord():
			s.load(dst, t, from)
			continue
		}
		if s.follow(r, dst); !s.frame.reusesIncoming {
			s.code.Value(dst).Remat = uint32(len(s.code.Remats))
			s.code.Remats = append(s.code.Remats, s.instOf(r))
		}
	}
}

// hiddenResult returns the parameter that points to the function's result in memory, or zero.
func (s *selector) hiddenResult() ir.Value {
	for i := range s.signature.Params[:min(2, len(s.signature.Params))] {
		if s.signature.Params[i].Attrs&ir.StructReturn != 0 {
			return s.f.Params(ir.Entry)[i]
		}
	}
	return 0
}

func (s *selector) selectReturn(v ir.Value) {
	if call := s.findTailCall(v); call != 0 {
		s.tailCall, s.root, s.loc = call, call, s.f.Loc(call)
		s.emitCall(mir.TailCall, s.signatureOf(call), s.f.Args(call)[0], s.f.Args(call)[1:])
		return
	}
	results := s.f.Args(v)
	if hidden := s.hiddenResult(); hidden != 0 && len(results) == 0 {
		results = []ir.Value{hidden}
	}
	s.argRegs = s.argRegs[:0]
	for i := len(results) - 1; i >= 0; i-- {
		var early isa.Reg
		if s.f.Type(results[i]) == ir.F80 {
			s.pushX87(results[i])
		} else if s.f.Op(results[i]) == ir.OpSymbol && !s.isSimpleConstant(results[i]) {
			early = s.reg(results[i])
		}
		s.argRegs = append(s.argRegs, early)
	}
	var placer resultPlacer
	var uses isa.RegSet
	var lanes isa.Cond
	for i, result := range results {
		dst, early := placer.next(s.f.Type(result)), s.argRegs[len(results)-1-i]
		if op := s.f.Op(result); dst == isa.ST0 || op == ir.OpUndef || op == ir.OpPoison {
			continue
		}
		if uses |= dst.Set(); early != 0 {
			s.copy(dst, early)
		} else {
			s.send(dst, result, s.signature.Result.Attrs)
		}
		if kindOf(s.f.Type(result)).Size == 32 {
			lanes = mir.KeepsUpperLanes
		}
	}
	ret := s.emit(mir.Return, 0, 0, 0, operand{})
	ret.Imm, ret.Cond = mir.WithFixed(uses, 0), lanes
}

// findTailCall returns the call before a return, if a jump can stand for both.
func (s *selector) findTailCall(ret ir.Value) ir.Value {
	f := s.f
	if !s.optimise && !s.frame.reusesIncoming {
		return 0
	}
	call := f.Prev(ret)
	for call != 0 && (!hasEffect(f.Inst(call)) || f.Op(call) == ir.OpLifetimeEnd) {
		call = f.Prev(call)
	}
	if f.Op(call) != ir.OpCall {
		return 0
	}
	flags, signature := f.Inst(call).Flags, s.signatureOf(call)
	if flags&ir.MustTail != 0 {
		if s.signature.Variadic {
			diag.Refuse(f.Loc(call), "a musttail call in a variadic function is not supported")
		}
		if s.placeArguments(signature).stack > s.placeArguments(s.signature).stack {
			diag.Refuse(f.Loc(call), "a musttail call that has more stack arguments than its caller is not supported")
		}
		return call
	}
	var one [1]ir.Type
	types, results := s.resultTypes(f.Type(call), &one), f.Args(ret)
	for i, result := range results {
		if in := f.Inst(result); result != call && (in.Op != ir.OpExtractValue || in.Args[0] != call || int(in.Aux) != i) || len(results) != len(types) {
			return 0
		}
	}
	const extension = ir.SignExt | ir.ZeroExt
	if !s.optimise || flags&ir.NoTail != 0 || s.code.ReturnsTwice || s.hiddenResult() != 0 || s.isProtected() ||
		flags&ir.TailHint == 0 && (s.frame.hasSlots || s.hasArgumentsInMemory()) || slices.Contains(types, ir.F80) ||
		s.signature.Result.Attrs&extension&^signature.Result.Attrs != 0 || s.placeArguments(signature).stack > 0 {
		return 0
	}
	return call
}

// hasArgumentsInMemory reports whether pointers into the function's own arguments may exist.
func (s *selector) hasArgumentsInMemory() bool {
	return s.signature.Variadic || slices.ContainsFunc(s.signature.Params, func(p ir.Param) bool { return p.Attrs&ir.ByVal != 0 })
}
