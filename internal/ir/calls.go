package ir

import (
	"slices"
	"strings"
)

// The Mode of a call holds the Effects that are known of that call, and this bit.
const CallWillReturn uint8 = 1 << 4

// calleeInfo returns the entry of the function that a call names. For an indirect call it is empty.
func (f *Func) calleeInfo(call Value) *SymbolInfo { return f.Module.Symbol(f.Callee(call)) }

// CallEffects returns what the call site and the callee's declaration promise about memory.
func (f *Func) CallEffects(call Value) Effects {
	return Effects(f.Insts[call].Mode)&(NoReads|NoWrites) | f.calleeInfo(call).Effects
}

// CallMayUnwind reports whether an exception may leave the callee.
func (f *Func) CallMayUnwind(call Value) bool {
	return f.Insts[call].Flags&CallNoUnwind == 0 && !f.calleeInfo(call).Is(NoUnwind)
}

// CallReturns reports whether the callee surely returns: it neither unwinds, exits nor runs for ever.
func (f *Func) CallReturns(call Value) bool {
	return (f.Insts[call].Mode&CallWillReturn != 0 || f.calleeInfo(call).Is(WillReturn)) && !f.CallMayUnwind(call)
}

// CallMayReturnTwice reports whether the callee is like setjmp.
func (f *Func) CallMayReturnTwice(call Value) bool {
	return f.Insts[call].Flags&CallReturnsTwice != 0 || f.calleeInfo(call).Is(ReturnsTwice)
}

// IsCallScoped reports whether a TBAA type says which argument or variable of a Fortran procedure
// is accessed. Two calls may pass the same array as different arguments, so such a type holds
// within one call only.
func (m *Module) IsCallScoped(aliasType uint32) bool {
	if aliasType == 0 {
		return false
	}
	name := m.AliasTypes[aliasType].Name
	return strings.HasPrefix(name, "dummy arg data") || strings.HasPrefix(name, "allocated data")
}

// CallFits reports whether a call passes and takes exactly the values of a function whose signature is sig.
func (f *Func) CallFits(call Value, sig Sig) bool {
	site, callee := f.Module.Signature(Sig(f.Insts[call].Aux)), f.Module.Signature(sig)
	return site.Result.Type == callee.Result.Type && slices.EqualFunc(site.Params, callee.Params, func(a, b Param) bool {
		return a.Type == b.Type && (a.Attrs^b.Attrs)&(ByVal|Nest) == 0 && (a.Attrs&ByVal == 0 || a.Pointee == b.Pointee)
	})
}
