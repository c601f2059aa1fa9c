package allocation

import (
	"fmt"

	"mlirc/internal/isa"
)

// A location is a machine register, the flags, or from firstSlot up a frame slot. A negative one is
// the constant that the allocated instruction at index -1-location computes.
type location int32

const (
	flags     isa.Reg = 1 // a number that no register has, as a variable and as a location
	firstSlot         = location(isa.FirstVirtual)
)

// A demand says that the low `needed` bytes of a location must be those of a variable. The narrowest
// move between here and the use carries only `kept` of them.
type demand struct {
	location     location
	variable     isa.Reg
	needed, kept uint8
}

// demands are those at one point of a block, chained by location and by variable. Between blocks all
// the chains are empty.
type demands struct {
	nodes                  []node // index 0 ends a chain
	byLocation, byVariable []int32
	taken                  []demand
}

type node struct {
	demand
	sameLocation, sameVariable int32
	isMet                      bool
}

func (s *demands) reset(locations, variables int) {
	s.nodes = append(s.nodes[:0], node{})
	s.byLocation, s.byVariable = grown(s.byLocation, locations), grown(s.byVariable, variables)
}

func (s *demands) add(d demand) {
	n, id := node{demand: d}, int32(len(s.nodes))
	if d.location >= 0 {
		for i := s.byLocation[d.location]; i != 0; i = s.nodes[i].sameLocation {
			if s.nodes[i].demand == d && !s.nodes[i].isMet {
				return
			}
		}
		n.sameLocation, s.byLocation[d.location] = s.byLocation[d.location], id
	}
	n.sameVariable, s.byVariable[d.variable] = s.byVariable[d.variable], id
	s.nodes = append(s.nodes, n)
}

// takeAt unchains the open demands on a location, and visits each.
func (s *demands) takeAt(l location, visit func(id int32, n *node)) {
	i := s.byLocation[l]
	for s.byLocation[l] = 0; i != 0; {
		id, n := i, &s.nodes[i]
		if i = n.sameLocation; !n.isMet {
			visit(id, n)
		}
	}
}

// takeFor unchains the open demands for a variable, and visits each.
func (s *demands) takeFor(v isa.Reg, visit func(id int32, n *node)) {
	i := s.byVariable[v]
	for s.byVariable[v] = 0; i != 0; {
		id, n := i, &s.nodes[i]
		if i = n.sameVariable; !n.isMet {
			visit(id, n)
		}
	}
}

// takeAll empties the set. The result is valid until the next call.
func (s *demands) takeAll() []demand {
	s.taken = s.taken[:0]
	for _, n := range s.nodes[1:] {
		s.byLocation[max(n.location, 0)], s.byVariable[n.variable] = 0, 0
		if !n.isMet {
			s.taken = append(s.taken, n.demand)
		}
	}
	s.nodes = s.nodes[:1]
	return s.taken
}

// use demands a variable in a location.
func (c *Checker) use(l location, v isa.Reg, bytes uint8) {
	if d := (demand{l, v, bytes, bytes}); c.isOpen(d) {
		c.add(d)
	}
}

// sizeOf returns how many bytes of a variable count.
func (c *Checker) sizeOf(v isa.Reg) uint8 {
	switch {
	case v.IsVirtual():
		return c.before.Value(v).Size
	case v < isa.XMM0:
		return 8
	case c.before.VEX:
		return 32
	}
	return 16
}

// rename makes d a demand for the variable that its own was copied from, and reports whether it is still open.
func (c *Checker) rename(d *demand, source isa.Reg) bool {
	d.variable, d.needed = source, min(d.needed, c.sizeOf(source))
	d.kept = min(d.kept, d.needed)
	return c.isOpen(*d)
}

// isOpen settles a demand on a constant, once its variable is one too.
func (c *Checker) isOpen(d demand) bool {
	if d.location >= 0 || !d.variable.IsVirtual() || c.before.Value(d.variable).Remat == 0 {
		return true
	}
	if !sameConstant(c.after.Insts[-1-d.location], c.before.Remats[c.before.Value(d.variable).Remat]) {
		c.fail("%v is %s", d.location, nameOf(d.variable))
	}
	c.meet(d, d.location, "")
	return false
}

// meet checks a demand against the one location that its variable is in.
func (c *Checker) meet(d demand, holder location, when string) {
	if d.location != holder {
		c.fail("%v holds %s %s", d.location, nameOf(d.variable), when)
	}
	if d.kept < d.needed {
		c.fail("all %d bytes of %s reach its use, and not just %d", d.needed, nameOf(d.variable), d.kept)
	}
}

// undoWrite steps back over the definition of v, which may be zero for none, in location l.
func (c *Checker) undoWrite(l location, v isa.Reg) {
	if c.byLocation[l]|c.byVariable[v] == 0 {
		return
	}
	c.takeFor(v, func(_ int32, n *node) {
		c.meet(n.demand, l, "after its definition")
		n.isMet = true
	})
	c.takeAt(l, func(_ int32, n *node) { c.fail("%v, which is overwritten, holds %s afterwards", l, nameOf(n.variable)) })
}

func (c *Checker) undoMove(to, from location, bytes uint8) {
	c.takeAt(to, func(id int32, n *node) {
		if n.location, n.kept = from, min(n.kept, bytes); from >= 0 {
			n.sameLocation, c.byLocation[from] = c.byLocation[from], id
		}
		n.isMet = !c.isOpen(n.demand)
	})
}

func (c *Checker) undoCopy(to, from isa.Reg) {
	c.takeFor(to, func(id int32, n *node) {
		n.isMet = !c.rename(&n.demand, from)
		n.sameVariable, c.byVariable[from] = c.byVariable[from], id
	})
}

func nameOf(r isa.Reg) string {
	switch {
	case r.IsVirtual():
		return fmt.Sprintf("value %d", r-isa.FirstVirtual)
	case r == flags:
		return "the input's flags"
	}
	return "the input's " + location(r).String()
}

func (l location) String() string {
	switch r := isa.Reg(l); {
	case l < 0:
		return fmt.Sprintf("the constant of instruction %d", -1-l)
	case l >= firstSlot:
		return fmt.Sprintf("slot %d", l-firstSlot)
	case r >= isa.XMM0:
		return fmt.Sprintf("xmm%d", r-isa.XMM0)
	case r >= isa.R8:
		return fmt.Sprintf("r%d", r-isa.RAX)
	case r >= isa.RAX:
		return [...]string{"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi"}[r-isa.RAX]
	}
	return "the flags register"
}
