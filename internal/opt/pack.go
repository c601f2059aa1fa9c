package opt

// The pack pass turns stores to neighbouring addresses into one vector store, if what they store is
// computed alike. From the stores it grows a tree of bundles, each one operation in all lanes, down
// to neighbouring loads, or to values that have to be gathered. The vector code goes where the last
// store was, and the scalar code is left for the dead-code sweep.

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

const (
	maxPackWindow = 256 // instructions that are looked at together
	maxPackDepth  = 12
	minPackGain   = 2
)

// A packAccess is a load or store of a window, at a constant offset from a base.
type packAccess struct {
	inst, base ir.Value
	offset     int64
	typ        ir.Type
	writes     bool
	time       int // its position in the window; a packed store has that of the last in its vector
}

type bundle struct {
	lanes    []ir.Value
	operands []*bundle // none for loads
	gathered bool
	vector   ir.Value
}

// A packWindow is a run of instructions that only compute, load and store.
type packWindow struct {
	*ir.Func
	o          *optimiser
	aliases    *lazyAliases
	after, end ir.Value // its neighbours

	position map[ir.Value]int
	accesses []packAccess
	roles    map[ir.Value]bool // whether a scalar is a lane of a bundle, or else used as it is
	added    []ir.Value        // new offsets
	packed   []ir.Value        // the stores that vectors stand for
	bundles  []*bundle         // of the tree that is being grown
	deadUses map[ir.Value]int  // by scalars that the tree would replace
}

func (o *optimiser) packStores() {
	f := o.f
	var w *packWindow
	var packed []ir.Value
	for _, b := range o.graph().Order {
		var after ir.Value
		length, stores := 0, 0
		for v := f.First(b); v != 0; v = f.Next(v) {
			if length++; length <= maxPackWindow && isPackable(f, v) {
				if f.Op(v) == ir.OpStore && hasArithmetic(f.Op(f.Inst(v).Args[1])) {
					stores++
				}
				continue
			}
			if stores > 1 {
				if w == nil {
					w = &packWindow{Func: f, o: o, aliases: &lazyAliases{o: o}, position: map[ir.Value]int{}, deadUses: map[ir.Value]int{}}
				}
				w.pack(after, v)
				packed = append(packed, w.packed...)
			}
			after, length, stores = v, 0, 0
		}
	}
	// Until now the stores had to stay, for the alias analysis and the lists of uses to describe them.
	for _, store := range packed {
		f.Remove(store)
	}
	if len(packed) > 0 {
		o.commit(proof.Packs, keepCFG)
	}
}

// hasArithmetic reports whether op can head a bundle. Plain copies are not packed: a wide load of
// what was just stored in pieces stalls for longer than the packing saves.
func hasArithmetic(op ir.Op) bool {
	return op >= ir.OpAdd && op <= ir.OpBitcast || op == ir.OpSelect || op == ir.OpIntrinsic
}

func isPackable(f *ir.Func, v ir.Value) bool {
	switch in := f.Inst(v); in.Op {
	case ir.OpLoad:
		return in.Flags.IsPlainAccess() && in.Type != ir.I1 && isLaneType(in.Type)
	case ir.OpStore:
		return in.Flags.IsPlainAccess() && f.Type(in.Args[1]) != ir.I1 && isLaneType(f.Type(in.Args[1]))
	case ir.OpIntrinsic:
		return obstacleIn(f, v) == ""
	default:
		return in.Op.IsPure()
	}
}

// constantOffsets returns the chain of constant offsets that makes an address, innermost first.
func constantOffsets(f *ir.Func, address ir.Value) (chain []ir.Value) {
	for ; len(chain) < 4 && f.Op(address) == ir.OpPtrAdd && f.Op(f.Inst(address).Args[1]) == ir.OpConst; address = f.Inst(address).Args[0] {
		chain = append(chain, address)
	}
	slices.Reverse(chain)
	return chain
}

func (w *packWindow) describe(v ir.Value) packAccess {
	a := packAccess{inst: v, base: w.Inst(v).Args[0], typ: w.Type(v), writes: w.Op(v) == ir.OpStore, time: w.position[v]}
	if a.writes {
		a.typ = w.Type(w.Inst(v).Args[1])
	}
	for _, step := range slices.Backward(constantOffsets(w.Func, a.base)) {
		a.base, a.offset = w.Inst(step).Args[0], a.offset+w.Inst(w.Inst(step).Args[1]).Int()
	}
	return a
}

func (a *packAccess) size() int64 { return int64(a.typ.Bits() / 8) }

func (a *packAccess) precedes(b *packAccess) bool {
	return a.base == b.base && a.typ == b.typ && a.offset+a.size() == b.offset
}

func (w *packWindow) pack(after, end ir.Value) {
	w.after, w.end, w.roles = after, end, map[ir.Value]bool{}
	w.accesses, w.added, w.packed = w.accesses[:0], w.added[:0], w.packed[:0]
	clear(w.position)
	var stores []*packAccess
	var offsets []ir.Value
	for v := w.Prev(w.end); v != w.after; v = w.Prev(v) {
		if w.position[v] = maxPackWindow - len(w.position); w.Op(v) == ir.OpLoad || w.Op(v) == ir.OpStore {
			w.accesses = append(w.accesses, w.describe(v))
			offsets = append(offsets, constantOffsets(w.Func, w.Inst(v).Args[0])...)
		}
	}
	slices.Reverse(w.accesses)
	for i := range w.accesses {
		if slices.Contains(offsets, w.accesses[i].base) {
			return
		}
		if w.accesses[i].writes {
			stores = append(stores, &w.accesses[i])
		}
	}
	slices.SortStableFunc(stores, func(a, b *packAccess) int {
		return cmp.Or(cmp.Compare(a.base, b.base), cmp.Compare(a.offset, b.offset))
	})
	for len(stores) > 1 {
		run, limit := 1, min(len(stores), vectorBits(w.Info().Features)/stores[0].typ.Bits())
		for run < limit && stores[run-1].precedes(stores[run]) {
			run++
		}
		lanes := 1 << (bits.Len(uint(run)) - 1)
		for lanes > 1 && !w.packSeed(stores[:lanes]) {
			lanes /= 2
		}
		stores = stores[lanes:]
	}
	if len(w.packed) > 0 && w.o.proving {
		listed := slices.Concat([]ir.Value{w.after, w.end}, offsets, w.added)
		for _, v := range slices.Sorted(maps.Keys(w.roles)) {
			if w.roles[v] && w.Op(v) != ir.OpLoad {
				listed = append(listed, v)
			}
		}
		w.o.note(proof.Repacks, listed...)
	}
}

// packSeed packs some neighbouring stores, if that is allowed and pays.
func (w *packWindow) packSeed(seed []*packAccess) bool {
	values, last := make([]ir.Value, len(seed)), seed[0]
	for i, store := range seed {
		if values[i] = w.Inst(store.inst).Args[1]; store.time > last.time {
			last = store
		}
	}
	w.bundles = w.bundles[:0]
	root := w.grow(values, 0)
	if len(root.operands) == 0 || w.gain(seed) < minPackGain || !w.mayDelay(seed, last.time) || !w.assignRoles() {
		return false
	}
	w.aliases.analyse() // before there is new code, which the validator's analysis will not see
	b := w.BuildBefore(last.inst)
	b.Store(w.address(&b, seed[0]), w.emit(&b, root), w.Inst(seed[0].inst).Align())
	for _, store := range seed {
		store.time, w.packed = last.time, append(w.packed, store.inst)
	}
	return true
}

func (w *packWindow) grow(lanes []ir.Value, depth int) *bundle {
	if i := slices.IndexFunc(w.bundles, func(known *bundle) bool { return slices.Equal(known.lanes, lanes) }); i >= 0 {
		return w.bundles[i]
	}
	grown := &bundle{lanes: lanes, gathered: depth == maxPackDepth || len(w.bundles) > maxPackWindow/4 || !w.areAlike(lanes)}
	w.bundles = append(w.bundles, grown)
	if grown.gathered || w.Op(lanes[0]) == ir.OpLoad {
		return grown
	}
	for i := range w.Args(lanes[0]) {
		operands := make([]ir.Value, len(lanes))
		for j, v := range lanes {
			operands[j] = w.Args(v)[i]
		}
		grown.operands = append(grown.operands, w.grow(operands, depth+1))
	}
	return grown
}

// areAlike reports whether one vector instruction can stand for some different values.
func (w *packWindow) areAlike(lanes []ir.Value) bool {
	first := w.Inst(lanes[0])
	for i, v := range lanes {
		in := w.Inst(v)
		if w.position[v] == 0 || slices.Contains(lanes[:i], v) || in.Op != first.Op || in.Type != first.Type || obstacleIn(w.Func, v) != "" || in.Type == ir.Ptr {
			return false
		}
		if in.Op == ir.OpLoad {
			if previous, this := w.describe(lanes[max(i-1, 0)]), w.describe(v); i > 0 && !previous.precedes(&this) {
				return false
			}
		} else if in.Mode != first.Mode || in.Aux != first.Aux || (in.Flags^first.Flags)&^ir.PoisonFlags != 0 || slices.ContainsFunc(w.Args(v), func(arg ir.Value) bool {
			return w.Type(arg) == ir.Ptr || w.Type(arg) != w.Type(w.Args(lanes[0])[slices.Index(w.Args(v), arg)])
		}) {
			return false
		}
	}
	return true
}

func (b *bundle) isUniform() bool {
	return !slices.ContainsFunc(b.lanes, func(v ir.Value) bool { return v != b.lanes[0] })
}

func (w *packWindow) isConstant(b *bundle) bool {
	return !slices.ContainsFunc(b.lanes, func(v ir.Value) bool { return w.Op(v) != ir.OpConst })
}

// gain returns the cost of the scalar code that would die, less that of the tree.
func (w *packWindow) gain(seed []*packAccess) int {
	gain, deadUses := len(seed)-1, w.deadUses
	clear(deadUses)
	for _, store := range seed {
		deadUses[w.Inst(store.inst).Args[1]]++
	}
	var scalars []ir.Value
	for _, b := range w.bundles {
		switch {
		case b.gathered && w.isConstant(b):
		case b.gathered && b.isUniform():
			gain--
		case b.gathered:
			gain -= 3 * len(b.lanes) / 2
		case len(b.operands) == 0:
			gain, scalars = gain-1, append(scalars, b.lanes...)
		default:
			gain -= vectorCost(w.Func, b.lanes[0], len(b.lanes), b.operands[len(b.operands)-1].isUniform())
			scalars = append(scalars, b.lanes...)
		}
	}
	slices.SortFunc(scalars, func(x, y ir.Value) int { return cmp.Compare(w.position[y], w.position[x]) })
	for _, v := range slices.Compact(scalars) {
		if deadUses[v] == len(w.o.uses().Of(v)) {
			gain += scalarCost(w.Func, v)
			for _, arg := range w.Args(v) {
				deadUses[arg]++
			}
		}
	}
	return gain
}

// mayDelay reports whether the tree's loads and stores may all happen at the given time.
func (w *packWindow) mayDelay(seed []*packAccess, time int) bool {
	moved := slices.Clone(seed)
	for i := range w.accesses {
		if slices.ContainsFunc(w.bundles, func(b *bundle) bool { return !b.gathered && slices.Contains(b.lanes, w.accesses[i].inst) }) {
			moved = append(moved, &w.accesses[i])
		}
	}
	for _, a := range moved {
		for i := range w.accesses {
			if passed := &w.accesses[i]; passed.time > a.time && passed.time <= time && !slices.Contains(seed, passed) && w.conflict(a, passed) {
				return false
			}
		}
	}
	return true
}

func (w *packWindow) conflict(a, b *packAccess) bool {
	if !a.writes && !b.writes {
		return false
	}
	if a.base == b.base {
		return a.offset-b.offset < b.size() && a.offset-b.offset > -a.size()
	}
	// The validator asks about the first access of each kind to an address.
	first := func(a *packAccess) ir.Value {
		return w.accesses[slices.IndexFunc(w.accesses, func(b packAccess) bool {
			return a.base == b.base && a.offset == b.offset && a.typ == b.typ && a.writes == b.writes
		})].inst
	}
	return !w.aliases.independent(first(a), first(b))
}

// assignRoles reports whether no operation would be both a lane and an operand of the window's vectors.
func (w *packWindow) assignRoles() bool {
	roles := maps.Clone(w.roles)
	for _, b := range w.bundles {
		for _, v := range b.lanes {
			if isLane, known := roles[v]; known && isLane == b.gathered && w.Op(v) != ir.OpLoad {
				return false
			}
			roles[v] = !b.gathered
		}
	}
	w.roles = roles
	return true
}

func (w *packWindow) address(b *ir.Builder, a *packAccess) ir.Value {
	address := b.Offset(a.base, a.offset)
	if address != a.base {
		w.added = append(w.added, address)
	}
	return address
}

func (w *packWindow) emit(b *ir.Builder, tree *bundle) ir.Value {
	first := tree.lanes[0]
	switch t := ir.Vector(len(tree.lanes), w.Type(first)); {
	case tree.vector != 0:
	case tree.gathered && w.isConstant(tree):
		lanes := make([]uint64, len(tree.lanes))
		for i, v := range tree.lanes {
			lanes[i] = w.Inst(v).Bits()
		}
		tree.vector = w.ConstLanes(t, lanes)
	case tree.gathered && tree.isUniform():
		tree.vector = b.Cast(ir.OpSplat, t, first)
	case tree.gathered:
		tree.vector = w.Poison(t)
		for i, v := range tree.lanes {
			tree.vector = insertLane(b, tree.vector, v, i)
		}
	case len(tree.operands) == 0:
		access := w.describe(first)
		tree.vector = b.Load(t, w.address(b, &access), w.Inst(first).Align())
	default:
		var args []ir.Value
		for _, operand := range tree.operands {
			args = append(args, w.emit(b, operand))
		}
		tree.vector = emitLike(b, first, len(tree.lanes), args)
	}
	return tree.vector
}
