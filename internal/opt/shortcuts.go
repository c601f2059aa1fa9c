package opt

// A shortcut is new code before a loop of one block, which does some or all of its iterations faster:
// a vector loop, an unrolled loop, a memset, a memcpy, or nothing at all. The old loop stays as it
// is, for the iterations that are left over and for when a guard fails.
//
//	guards   strides are as assumed; there are enough iterations; arrays do not overlap too closely
//	setup    what is the same in every iteration
//	loop     lanes*parts iterations at a time
//	finish   totals the reductions, then leaves, or enters the old loop part of the way through

import (
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/flow"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// maxShortcutLoop bounds the instructions of a loop that gets a shortcut.
const maxShortcutLoop = 300

// A refusal says why a loop is not vectorised. It is empty if nothing is in the way.
type refusal string

const hasBranches refusal = "it has branches that cannot become selects"

type shortcut struct {
	*affine.Loop
	trips    affine.Trips
	exit     ir.Edge
	body     []ir.Value // what stores, carried values and the exit need, but for what has a form
	accesses []loopAccess
	carried  []*carriedValue

	bulk         ir.Op // OpMemset or OpMemcpy, if that does the whole loop
	lanes, parts int   // zero if there is no new loop; one lane is a scalar
	uniform      map[ir.Value]bool
	partner      map[ir.Value]ir.Value // of an access to every second element
	checks       []overlapCheck
}

type loopAccess struct {
	inst     ir.Value
	typ      ir.Type
	size     int64
	address  affine.Form
	affine   bool
	writes   bool
	position int // rises through the body
}

// A carriedValue goes from one iteration to the next and is no counter.
type carriedValue struct {
	value       ir.Value // a parameter, or the load of a held location
	store       ir.Value // to a location that the new loop holds in registers
	start, next ir.Value // a held location has no start
	reducer     *reducer // nil if it is not a reduction
	flags       ir.Flags
	trails      bool // it is next from the iteration before, which is known before value is used
}

func (s *shortcut) width() int64 { return int64(s.lanes * s.parts) }

// obstacle says why a loop cannot have a shortcut, as far as that shows without analysing it.
func (o *optimiser) obstacle(id flow.LoopID) refusal {
	f, blocks, size := o.f, o.loops().Blocks(id), 0
	for _, b := range blocks {
		for v := f.First(b); v != f.Terminator(b); v = f.Next(v) {
			if size++; size > maxShortcutLoop {
				return "it is too long"
			}
			if reason := obstacleIn(f, v); reason != "" {
				return reason
			}
		}
	}
	if len(blocks) > 1 {
		return hasBranches
	}
	if slices.ContainsFunc(f.Params(blocks[0]), func(v ir.Value) bool { return !isLaneType(f.Type(v)) }) {
		return "it carries a type that no vector can hold"
	}
	return ""
}

func obstacleIn(f *ir.Func, v ir.Value) refusal {
	switch in := f.Inst(v); {
	case in.Op.IsCall():
		return "it calls a function"
	case in.Op == ir.OpLoad || in.Op == ir.OpStore:
		if !in.Flags.IsPlainAccess() {
			return "it has a volatile or atomic access"
		}
	case in.Op == ir.OpIntrinsic:
		if row := intrinsic.Of(in); !row.IsPure() || !row.Is(intrinsic.Lanewise) {
			return refusal("it uses llvm." + row.Name)
		}
	case in.Type.IsVector():
	case in.Op < ir.OpSelect || in.Op > ir.OpBitcast:
		return refusal("it has an operation with no vector form: " + in.Op.String())
	}
	for _, t := range append([]ir.Value{v}, f.Args(v)...) {
		if t := f.Type(t); t.IsVector() {
			return "it works on vectors already"
		} else if t != ir.Void && !isLaneType(t) {
			return "it uses a type that no vector can hold"
		}
	}
	return ""
}

func isLaneType(t ir.Type) bool {
	return slices.Contains([]ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.Ptr, ir.F32, ir.F64}, t)
}

// newShortcut analyses a loop that has no obstacle.
func (o *optimiser) newShortcut(id flow.LoopID, assumed []affine.Assumption) (*shortcut, refusal) {
	f, loop := o.f, affine.Analyse(o.f, o.graph(), o.loops(), id, assumed)
	if loop == nil {
		return nil, "it has several entries"
	}
	trips, counted := loop.Trips()
	if !counted {
		return nil, "its number of trips is not known on entry"
	}
	s := &shortcut{Loop: loop, trips: trips, exit: f.Succs(loop.Header)[1-trips.Repeats], accesses: accessesOf(loop)}
	needed := map[ir.Value]bool{}
	for _, v := range f.List(s.exit.Args) {
		needed[v] = true
	}
	for i, param := range f.Params(s.Header) {
		if _, counter := s.Inside(param); !counter {
			s.carried = append(s.carried, &carriedValue{value: param, start: s.Starts[i], next: s.Nexts[i]})
			needed[s.Nexts[i]] = true
		}
	}
	for v := f.Prev(f.Terminator(s.Header)); v != 0; v = f.Prev(v) {
		isAccess := f.Op(v) == ir.OpLoad || f.Op(v) == ir.OpStore
		if _, opened := s.Inside(v); opened || !isAccess && !needed[v] && !o.isUsedOutside(loop, v) {
			continue
		}
		s.body = append(s.body, v)
		for _, arg := range f.Args(v) {
			needed[arg] = true
		}
	}
	slices.Reverse(s.body)
	return s, ""
}

// accessesOf returns the loads and stores of a loop of one block, in order.
func accessesOf(loop *affine.Loop) (accesses []loopAccess) {
	for v := loop.First(loop.Header); v != 0; v = loop.Next(v) {
		if in := loop.Inst(v); in.Op == ir.OpLoad || in.Op == ir.OpStore {
			a := loopAccess{inst: v, typ: in.Type, writes: in.Op == ir.OpStore, position: len(accesses)}
			if a.writes {
				a.typ = loop.Type(in.Args[1])
			}
			a.size = loop.Module.StoreSize(a.typ)
			a.address, a.affine = loop.Of(in.Args[0])
			accesses = append(accesses, a)
		}
	}
	return accesses
}

func (o *optimiser) isUsedOutside(loop *affine.Loop, v ir.Value) bool {
	return slices.ContainsFunc(o.uses().Of(v), func(user ir.Value) bool { return !loop.Defines(user) })
}

// addShortcuts gives a shortcut to each loop without obstacles for which plan returns one. It may
// call plan twice for a loop.
func (o *optimiser) addShortcuts(wanted func(header ir.Block) bool, plan func(flow.LoopID) *shortcut) []*shortcut {
	planAll := func(ids []flow.LoopID) (plans []*shortcut) {
		for _, id := range ids {
			if s := plan(id); s != nil && len(o.graph().Preds(s.exit.To)) == 1 {
				plans = append(plans, s)
			}
		}
		return plans
	}
	ids := o.loopsWhere(func(id flow.LoopID) bool { return wanted(o.loops().All[id].Header) && o.obstacle(id) == "" })
	plans := planAll(ids)
	if o.closeExits(plans) {
		// One loop's results may be another's invariants, so the plans are stale.
		plans = slices.DeleteFunc(planAll(ids), o.leaks)
	}
	if len(plans) == 0 {
		return nil
	}
	for _, s := range plans {
		o.emitShortcut(s)
	}
	o.forgetBypassedVariables(plans)
	o.commit(proof.Shortcuts, keepNothing)
	o.pruneBlocks()
	return plans
}

// results returns the values of a loop of one block that are used after it, other than by its exit edge.
func (o *optimiser) results(s *shortcut) []ir.Value {
	values := slices.Clone(s.Params(s.Header))
	for v := s.First(s.Header); v != 0; v = s.Next(v) {
		values = append(values, v)
	}
	return slices.DeleteFunc(values, func(v ir.Value) bool { return !o.isUsedOutside(s.Loop, v) })
}

func (o *optimiser) leaks(s *shortcut) bool { return len(o.results(s)) > 0 }

// closeExits makes the loops' results leave as arguments of their exit edges, so that another edge
// can give them too. It reports whether there were any.
func (o *optimiser) closeExits(plans []*shortcut) bool {
	var exchanges []exchange
	for _, s := range plans {
		for _, v := range o.results(s) {
			param := s.AddParam(s.exit.To, s.Type(v))
			passTo(o.f, s.Header, s.exit.To, v)
			for _, user := range o.uses().Of(v) {
				if !s.Defines(user) {
					exchanges = append(exchanges, exchange{user, v, param})
				}
			}
		}
	}
	o.commitExchanges(exchanges)
	return len(exchanges) > 0
}

// forgetBypassedVariables tells the debugger that what an old loop sets is unknown in its shortcut,
// and that the old loop's values are unknown after it.
func (o *optimiser) forgetBypassedVariables(plans []*shortcut) {
	f := o.f
	if len(f.Vars) == 0 {
		return
	}
	bypass := map[ir.Block]ir.Block{}
	for _, s := range plans {
		bypass[s.Header] = f.Succs(s.Preheader)[0].To
	}
	for i, binding := range f.Vars {
		if home := f.BlockOf(binding.Value); bypass[home] != 0 && binding.Block != home {
			f.Vars[i].Value = 0
		}
		if first := bypass[binding.Block]; first != 0 {
			f.Vars = append(f.Vars, ir.VarBinding{Var: binding.Var, Block: first, Loc: binding.Loc})
		}
	}
}

// deleteEmptyLoops replaces each loop that only counts by its counters' last values.
func (o *optimiser) deleteEmptyLoops() {
	onlyComputes := func(header ir.Block) bool {
		v := o.f.First(header)
		for o.f.Op(v).IsPure() {
			v = o.f.Next(v)
		}
		return o.f.Op(v) == ir.OpBranch && slices.ContainsFunc(o.f.Succs(header), func(e ir.Edge) bool { return e.To == header })
	}
	if !slices.ContainsFunc(o.graph().Order, onlyComputes) {
		return
	}
	o.addShortcuts(onlyComputes, func(id flow.LoopID) *shortcut {
		s, _ := o.newShortcut(id, nil)
		if s == nil || !o.leavesOnlyCounters(s) {
			return nil
		}
		o.remark(o.f.Loc(o.f.Terminator(o.forest.All[id].Header)), "loop not vectorised: removed, as it only counts")
		return s
	})
}

func (o *optimiser) leavesOnlyCounters(s *shortcut) bool {
	return !slices.ContainsFunc(append(o.results(s), s.List(s.exit.Args)...), func(v ir.Value) bool {
		_, opened := s.Inside(v)
		return s.Defines(v) && !opened
	})
}
