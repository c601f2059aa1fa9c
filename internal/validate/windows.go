package validate

// A window is a stretch of straight-line code, run once as it was and once as it is. The old run
// numbers its stores. A load is named by its address and by the earlier stores that may overlap it,
// so two loads have one name only if they read the same bytes. The new run must make the same
// stores, in an order that swaps only disjoint ones, and load only what the old run loads.

import (
	"slices"

	"mlirc/internal/ir"
)

// A spot is an address, and the type that is read or written there.
type spot struct {
	base         polynomial // the address as an integer, without its constant
	baseName     expr
	address      lane
	offset, size int64
	typ          ir.Type

	loader, storer ir.Value // the first old instructions to touch it
	align          uint8
	held           *lane // the content, if the new code keeps it in registers
}

type spotKey struct {
	address expr
	typ     ir.Type
}

type windowStore struct {
	at    *spot
	value lane
	done  bool // in the run that is under way
}

// A gap is a range of constants c for which the difference of two bases, plus c, is never zero.
type gap struct{ low, high int64 }

type window struct {
	*algebra
	aliases *aliases
	spots   map[spotKey]*spot
	touched []*spot
	stores  []windowStore

	findGaps func(difference polynomial) []gap // nil if nothing was checked at run time
	gaps     map[[2]expr][]gap
	apart    map[[2]ir.Value]bool
}

func newWindow(a *algebra, aliases *aliases) *window {
	return &window{algebra: a, aliases: aliases, spots: map[spotKey]*spot{}, gaps: map[[2]expr][]gap{}, apart: map[[2]ir.Value]bool{}}
}

func (w *window) locate(address lane, t ir.Type) *spot {
	key := spotKey{w.name(address), t}
	if w.spots[key] == nil {
		base, offset := w.integer(address.sum).split()
		at := &spot{base: base, baseName: w.name(lane{sum: base, typ: ir.I64}), address: address, offset: offset, size: w.Before.Module.StoreSize(t), typ: t}
		w.spots[key], w.touched = at, append(w.touched, at)
	}
	return w.spots[key]
}

// disjoint reports whether x, which the old instruction toucher accesses, shares no byte with y,
// which the old code stores to.
func (w *window) disjoint(x *spot, toucher ir.Value, y *spot) bool {
	distance := x.offset - y.offset
	if x.baseName == y.baseName {
		return distance >= y.size || distance <= -x.size
	}
	pair := [2]ir.Value{toucher, y.storer}
	apart, known := w.apart[pair]
	if !known {
		apart = w.aliases.independent(toucher, y.storer)
		w.apart[pair] = apart
	}
	if apart || w.findGaps == nil {
		return apart
	}
	bases := [2]expr{x.baseName, y.baseName}
	if _, known := w.gaps[bases]; !known {
		w.gaps[bases] = w.findGaps(x.base.plus(y.base, -1))
	}
	return isModest(distance) && slices.ContainsFunc(w.gaps[bases], func(g gap) bool { return g.low <= distance-y.size+1 && distance+x.size-1 <= g.high })
}

// isModest reports whether sums and products of a few such numbers cannot overflow.
func isModest(n int64) bool { return n > -1<<40 && n < 1<<40 }

func (w *window) read(at *spot) lane {
	if at.held != nil {
		return *at.held
	}
	var seen expr
	for i, s := range w.stores {
		if s.done && !w.disjoint(at, at.loader, s.at) {
			seen = w.node(exprNode{op: ir.OpStore, args: [3]expr{seen}, number: uint64(i)})
		}
	}
	return w.loaded(at, seen)
}

// loaded names what a spot holds after the chain of stores seen.
func (w *window) loaded(at *spot, seen expr) lane {
	return w.atom(exprNode{op: ir.OpLoad, typ: at.typ, args: [3]expr{w.name(at.address), seen}})
}

// runOld runs an instruction of Before, and reports whether the window can hold it.
func (w *window) runOld(v ir.Value) bool {
	in := w.Before.Inst(v)
	if in.Op != ir.OpLoad && in.Op != ir.OpStore {
		return w.compute(v)
	}
	t := accessedType(w.Before, v)
	if !in.Flags.IsPlainAccess() || t.IsVector() || t.IsAggregate() {
		return false
	}
	at := w.locate(w.meaning(in.Args[0]), t)
	at.align = max(at.align, in.Mode)
	if in.Op == ir.OpLoad {
		if at.loader == 0 {
			at.loader = v
		}
		w.values[v] = []lane{w.read(at)}
		return true
	}
	if at.storer == 0 {
		at.storer = v
	}
	if value := w.scalar(in.Args[1]); at.held != nil {
		at.held = &value
	} else {
		w.stores = append(w.stores, windowStore{at, value, true})
	}
	return true
}

func accessedType(f *ir.Func, access ir.Value) ir.Type {
	if f.Op(access) == ir.OpStore {
		return f.Type(f.Args(access)[1])
	}
	return f.Type(access)
}

// rewind undoes the old run's stores.
func (w *window) rewind() {
	for i := range w.stores {
		w.stores[i].done = false
	}
}

// lanesOf returns the spots that a load or store of After touches. The old run touched each.
func (w *window) lanesOf(v ir.Value) []*spot {
	in, t := w.After.Inst(v), accessedType(w.After, v)
	address, size := w.scalar(in.Args[0]), w.After.Module.StoreSize(t.Elem())
	if !w.isAdded(v) {
		address = w.meaning(in.Args[0])
	} else if in.Flags != 0 || in.Aux != 0 || t.IsAggregate() || t.IsVector() && int64(t.Bits()) != 8*size {
		w.failValue(v, "a new access is plain, promises nothing about aliasing, and has lanes of whole bytes")
	}
	lanes := make([]*spot, max(t.Lanes(), 1))
	for i := range lanes {
		at := w.spots[spotKey{w.name(lane{sum: address.sum.plusInt(int64(i) * size), typ: ir.Ptr}), t.Elem()}]
		if at == nil || in.Op == ir.OpLoad && at.loader == 0 || i == 0 && in.Mode > at.align {
			w.failValue(v, "the old code accesses lane %d too, with at least this alignment", i)
		}
		lanes[i] = at
	}
	return lanes
}

// runNew runs an instruction of After.
func (w *window) runNew(v ir.Value) {
	switch w.After.Op(v) {
	case ir.OpLoad:
		var lanes []lane
		for _, at := range w.lanesOf(v) {
			if at.held != nil {
				w.failValue(v, "a held location is not read in the loop")
			}
			lanes = append(lanes, w.read(at))
		}
		w.values[v] = lanes
	case ir.OpStore:
		values := w.lanes(w.After.Args(v)[1])
		for i, at := range w.lanesOf(v) {
			w.matchStore(v, at, values[i])
		}
	default:
		w.mustCompute(v)
	}
}

func (a *algebra) mustCompute(v ir.Value) {
	if !a.compute(v) {
		a.failValue(v, "the instruction only computes a value")
	}
}

func (w *window) matchStore(v ir.Value, at *spot, value lane) {
	next := slices.IndexFunc(w.stores, func(s windowStore) bool { return s.at == at && !s.done })
	if next < 0 || !w.equal(w.stores[next].value, value) {
		w.failValue(v, "each lane stores what the old code stores there")
	}
	for _, earlier := range w.stores[:next] {
		if !earlier.done && !w.disjoint(at, at.storer, earlier.at) {
			w.failValue(v, "a store overtakes only stores that it cannot overlap")
		}
	}
	w.stores[next].done = true
}

func (w *window) checkAllStored() {
	for _, s := range w.stores {
		if !s.done {
			w.failValue(s.at.storer, "the new code makes this store too")
		}
	}
}
