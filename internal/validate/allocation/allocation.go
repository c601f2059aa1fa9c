// Package allocation decides whether register allocation kept a function's meaning: whether every
// instruction, on every path, reads the values that it read before, from places that it can read.
// It imports internal/mir and internal/isa, and nothing of the allocator.
//
// The proof runs backwards. Each use makes a demand: this location must hold that variable here. A
// move hands a demand to its source location; a copy or an edge hands it to its source variable; the
// variable's definition meets it if it writes that location. Any other write to the location, or a
// definition elsewhere, refutes it. The machine registers and flags that the input names are variables
// too, and at the entry each is in its own register. Demands spread until no block gains a new one.
package allocation

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
)

// A Rejection says why an allocation is not proved.
type Rejection struct {
	Block       mir.BlockID
	Instruction int // an index of the allocated function's Insts
	Assertion   string
}

func (r *Rejection) Error() string {
	return fmt.Sprintf("at instruction %d in block %d: %s", r.Instruction, r.Block, r.Assertion)
}

// A Checker holds the storage of one worker. The zero value is ready.
type Checker struct {
	before *mir.Func
	after  *mir.Allocated
	block  mir.BlockID
	at     int

	demands
	blocks   []blockState
	incoming []incomingEdge // index 0 ends a list
	work     []mir.BlockID
	argument []isa.Reg // by variable, while an edge is crossed: its argument, plus one
}

type blockState struct {
	atEntry   []demand // all that have been passed on to the predecessors, sorted
	atExit    []demand // those that wait to be walked through the block
	incoming  int32
	isQueued  bool
	wasWalked bool
}

type incomingEdge struct {
	from mir.BlockID
	args mir.List // in the input
	next int32
}

// Check returns nil if after, which must have its Origin, is a right allocation of before, and
// otherwise a *Rejection.
func (c *Checker) Check(before *mir.Func, after *mir.Allocated) (err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
			return
		case *Rejection:
			err = problem
		case runtime.Error:
			err = &Rejection{c.block, c.at, fmt.Sprintf("the allocation names only what exists (%v)", problem)}
		default:
			panic(problem)
		}
		*c = Checker{}
	}()
	c.before, c.after, c.block, c.at = before, after, 0, 0
	variables := int(isa.FirstVirtual) + len(before.Values)
	c.demands.reset(int(firstSlot)+len(after.Slots), variables)
	c.argument = grown(c.argument, variables)
	c.checkGraph()
	for len(c.work) > 0 {
		c.block, c.work = c.work[len(c.work)-1], c.work[:len(c.work)-1]
		c.walk()
	}
	return nil
}

// grown returns s with length n. It does not clear what is within s's capacity.
func grown[T any](s []T, n int) []T { return slices.Grow(s[:cap(s)], max(n-cap(s), 0))[:n] }

func (c *Checker) assert(holds bool, assertion string) {
	if !holds {
		c.fail("%s", assertion)
	}
}

func (c *Checker) fail(format string, args ...any) {
	panic(&Rejection{c.block, c.at, fmt.Sprintf(format, args...)})
}

func (c *Checker) enqueue(b mir.BlockID) {
	if !c.blocks[b].isQueued {
		c.blocks[b].isQueued, c.work = true, append(c.work, b)
	}
}

// checkGraph checks that each edge goes where it did, directly or through a pad of its own. It queues
// every block.
func (c *Checker) checkGraph() {
	before, after := c.before, c.after
	c.assert(len(after.Origin) == len(after.Insts), "every instruction has an origin")
	c.assert(slices.Equal(before.Slots, after.Slots[:len(before.Slots)]), "the input's frame slots are unchanged")
	c.assert(len(after.Layout) == len(after.Blocks) && after.Layout[0] == 0, "the layout starts at the entry and has every block")
	c.blocks, c.incoming = grown(c.blocks, len(after.Blocks)), append(c.incoming[:0], incomingEdge{})
	for i := range c.blocks {
		c.blocks[i] = blockState{atEntry: c.blocks[i].atEntry[:0], atExit: c.blocks[i].atExit[:0]}
	}
	for _, b := range after.Layout {
		c.assert(!c.blocks[b].isQueued, "the layout has each block once")
		c.enqueue(b)
	}
	connect := func(from, to mir.BlockID, args mir.List) {
		c.incoming = append(c.incoming, incomingEdge{from, args, c.blocks[to].incoming})
		c.blocks[to].incoming = int32(len(c.incoming) - 1)
	}
	for i := range before.Blocks {
		c.block, c.at = mir.BlockID(i), int(after.Blocks[i].End)-1
		was, is := before.Succs(c.block), after.Succs(c.block)
		c.assert(len(was) == len(is), "the block has the edges that it had")
		c.assert(after.Origin[c.at] == int32(before.Blocks[i].End)-1, "the block ends in its terminator")
		for k, edge := range was {
			from, to := c.block, is[k].To
			if int(to) >= len(before.Blocks) {
				c.assert(c.blocks[to].incoming == 0 && len(after.Succs(to)) == 1, "a pad lies on one edge")
				c.assert(after.Insts[after.Blocks[to].End-1].Op == mir.Jump, "a pad ends in a jump")
				connect(from, to, mir.List{})
				from, to = to, after.Succs(to)[0].To
			}
			c.assert(to == edge.To && to != 0, "the edge leads where it did")
			c.assert(edge.Args.Len == before.Blocks[to].Params.Len, "the edge has an argument for each parameter")
			connect(from, to, edge.Args)
		}
	}
}

// walk takes the demands at the block's exit to its entry. The first walk adds the block's own.
func (c *Checker) walk() {
	state, block := &c.blocks[c.block], &c.after.Blocks[c.block]
	isFirst := !state.wasWalked
	state.isQueued, state.wasWalked = false, true
	for _, d := range state.atExit {
		c.add(d)
	}
	state.atExit = state.atExit[:0]
	var first, next int32 // the input's instructions that are yet to be seen
	last := int(block.End) - 1
	if int(c.block) < len(c.before.Blocks) {
		first, next = int32(c.before.Blocks[c.block].Start), int32(c.before.Blocks[c.block].End)
	} else {
		last--
	}
	for c.at = last; c.at >= int(block.Start); c.at-- {
		in, origin := &c.after.Insts[c.at], c.after.Origin[c.at]
		if origin < 0 {
			c.undoInserted(in)
			continue
		}
		c.assert(origin >= first && origin < next, "the input's instructions keep their order")
		c.checkOmitted(origin+1, next)
		c.undoOriginal(origin, in, isFirst)
		next = origin
	}
	c.at = int(block.Start)
	c.checkOmitted(first, next)
	c.passOn(state)
}

func compareDemands(a, b demand) int {
	if a.variable != b.variable {
		return cmp.Compare(a.variable, b.variable)
	}
	return cmp.Compare(int64(a.location)<<16|int64(a.needed)<<8|int64(a.kept), int64(b.location)<<16|int64(b.needed)<<8|int64(b.kept))
}

// passOn hands the predecessors those demands at the block's entry that they have not had yet.
func (c *Checker) passOn(state *blockState) {
	fresh := c.takeAll()
	slices.SortFunc(fresh, compareDemands)
	fresh = slices.DeleteFunc(slices.Compact(fresh), func(d demand) bool {
		_, isKnown := slices.BinarySearchFunc(state.atEntry, d, compareDemands)
		return isKnown
	})
	if len(fresh) == 0 {
		return
	}
	if state.atEntry = append(state.atEntry, fresh...); len(state.atEntry) > len(fresh) {
		slices.SortFunc(state.atEntry, compareDemands)
	}
	for _, d := range fresh {
		if c.block == 0 {
			if d.variable.IsVirtual() {
				c.fail("%s is defined before it is used", nameOf(d.variable))
			}
			c.meet(d, location(d.variable), "at the entry")
		}
	}
	for i := state.incoming; i != 0; i = c.incoming[i].next {
		edge := c.incoming[i]
		c.cross(edge, fresh)
		c.enqueue(edge.from)
	}
}

// cross turns demands for parameters into demands for an edge's arguments.
func (c *Checker) cross(edge incomingEdge, fresh []demand) {
	var params []isa.Reg
	if edge.args.Len > 0 {
		params = c.before.List(c.before.Blocks[c.block].Params)
	}
	for i, arg := range c.before.List(edge.args) {
		c.argument[params[i]] = arg + 1
	}
	exit := &c.blocks[edge.from].atExit
	for _, d := range fresh {
		const undefined = 1
		if arg := c.argument[d.variable]; arg == 0 || arg != undefined && c.rename(&d, arg-1) {
			*exit = append(*exit, d)
		}
	}
	for _, param := range params {
		c.argument[param] = 0
	}
}
