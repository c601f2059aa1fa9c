package rules

import (
	"slices"

	"mlirc/internal/ir"
)

// An Object says what is known of the memory that a pointer, and those computed from it, reach.
type Object uint8

const (
	AnyObject      Object = iota // a pointer from memory, a call or an integer
	ArgumentObject               // it existed before the function was called
	GlobalObject                 // from here on, two different values reach different memory
	ConstantObject               // a global that nothing writes
	NoAliasObject                // from here on, only a pointer that the function gives away lets others reach it
	HeapObject                   // a call has just allocated it
	FrameObject                  // it ends when the function does
)

// Excludes reports whether two different pointers, of these kinds, never reach the same memory.
func (o Object) Excludes(other Object) bool {
	o, other = min(o, other), max(o, other)
	return o >= GlobalObject || o == ArgumentObject && other >= NoAliasObject
}

// How many offsets an alias query looks through, and how many blocks ahead an access is anticipated.
const MaxOffsetDepth, MaxAnticipation = 6, 32

// ObjectOf classifies a pointer by its own definition.
func ObjectOf(f *ir.Func, pointer ir.Value) Object {
	switch in := f.Inst(pointer); in.Op {
	case ir.OpAlloca:
		return FrameObject
	case ir.OpDynamicAlloca:
		return HeapObject
	case ir.OpSymbol:
		if info := f.Module.Symbol(ir.Symbol(in.Aux)); info.Kind == ir.Global && info.Is(ir.Constant) {
			return ConstantObject
		} else if info.Kind == ir.Global {
			return GlobalObject
		}
	case ir.OpCall, ir.OpInvoke:
		if f.Module.Signature(ir.Sig(in.Aux)).Result.Attrs&ir.NoAlias != 0 {
			return HeapObject
		}
	case ir.OpParam:
		if f.BlockOf(pointer) != ir.Entry {
			break
		}
		if attrs := f.Signature().Params[in.Aux].Attrs; attrs&ir.ByVal != 0 {
			return FrameObject
		} else if attrs&ir.NoAlias != 0 {
			return NoAliasObject
		}
		return ArgumentObject
	}
	return AnyObject
}

// UnsharedGlobals says, for each symbol, whether it is a variable that only the instructions of the
// module's functions can name.
func UnsharedGlobals(m *ir.Module) []bool {
	unshared := make([]bool, m.SymbolCount())
	for _, s := range m.Order {
		info := m.Symbol(s)
		unshared[s] = isFinal(info) && info.Linkage.IsLocal() && info.Section == "" && info.Comdat == "" && len(m.ModuleAsm) == 0 &&
			!info.Is(ir.Constant|ir.Used|ir.ThreadLocal|ir.ExternallyInitialised)
	}
	for _, s := range m.Order {
		unshared[m.Symbol(s).Target] = false
		for _, ref := range m.Symbol(s).Data.Refs {
			unshared[ref.Symbol], unshared[ref.Minus] = false, false
		}
	}
	return unshared
}

// Dereferenceable returns how many bytes at pointer can be loaded anywhere in the function.
func Dereferenceable(f *ir.Func, pointer ir.Value) int64 {
	switch in := f.Inst(pointer); {
	case in.Op == ir.OpParam && f.BlockOf(pointer) == ir.Entry:
		param := &f.Signature().Params[in.Aux]
		if param.Attrs&ir.ByVal != 0 {
			return f.Module.SizeOf(param.Pointee)
		}
		return int64(param.Dereferenceable)
	case in.Op == ir.OpSymbol:
		if info := f.Module.Symbol(ir.Symbol(in.Aux)); info.Kind == ir.Global && info.Linkage == ir.External {
			return f.Module.SizeOf(info.Type)
		}
	}
	return max(ObjectSize(f, pointer), 0)
}

// PromisedApart reports whether the front end promises, by TBAA tags or alias scopes, that two
// accesses never touch the same memory.
func PromisedApart(m *ir.Module, first, second ir.Access) bool {
	if first == 0 || second == 0 {
		return false
	}
	a, b := m.Access(first), m.Access(second)
	return scopesExclude(a.Scopes, b.NoAlias) || scopesExclude(b.Scopes, a.NoAlias) || a.Scalar != 0 && b.Scalar != 0 && typesApart(m, a, b)
}

// scopesExclude reports whether, in some domain, noAlias lists all of an access's scopes.
func scopesExclude(scopes, noAlias []ir.Scope) bool {
	return slices.ContainsFunc(scopes, func(s ir.Scope) bool {
		return !slices.ContainsFunc(scopes, func(t ir.Scope) bool { return t.Domain == s.Domain && !slices.Contains(noAlias, t) })
	})
}

func typesApart(m *ir.Module, a, b *ir.AccessInfo) bool {
	if aliasRoot(m, a.Scalar) != aliasRoot(m, b.Scalar) {
		return false
	}
	// An access of a whole aggregate may touch any of its members.
	if len(m.AliasTypes[a.Scalar].Members) > 1 || len(m.AliasTypes[b.Scalar].Members) > 1 {
		return false
	}
	return !mayContain(m, a, b) && !mayContain(m, b, a)
}

// maxAliasDepth ends a walk through type nodes that form a cycle.
const maxAliasDepth = 256

func aliasRoot(m *ir.Module, t uint32) uint32 {
	for depth := 0; depth < maxAliasDepth && len(m.AliasTypes[t].Members) > 0; depth++ {
		t = m.AliasTypes[t].Members[0].Type
	}
	return t
}

// mayContain follows the path of outer down through its members and up its scalar's parents, and
// reports whether it meets the object that inner accesses, at the same place.
func mayContain(m *ir.Module, outer, inner *ir.AccessInfo) bool {
	t, offset := outer.Base, outer.Offset
	for range maxAliasDepth {
		if t == inner.Base {
			return offset == inner.Offset || t == outer.Scalar || inner.Base == inner.Scalar
		}
		members := m.AliasTypes[t].Members
		for len(members) > 1 && members[len(members)-1].Offset > offset {
			members = members[:len(members)-1]
		}
		if len(members) == 0 {
			return false
		}
		last := members[len(members)-1]
		t, offset = last.Type, offset-last.Offset
	}
	return true
}
