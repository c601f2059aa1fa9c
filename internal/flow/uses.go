package flow

import (
	"mlirc/internal/ir"
	"mlirc/internal/storage"
)

// Uses lists the instructions that use each value, as they were at Compute. A terminator uses its
// edges' arguments. An instruction that uses a value twice is listed twice.
type Uses struct {
	start []uint32
	users []ir.Value
}

// Compute lists the uses in the reachable blocks of a settled function.
func (u *Uses) Compute(f *ir.Func, g *Graph) {
	u.start = storage.Zeroed(u.start, len(f.Insts)+2)
	EachUse(f, g, func(_, used ir.Value) { u.start[used+2]++ })
	for i := 2; i < len(u.start); i++ {
		u.start[i] += u.start[i-1]
	}
	u.users = storage.Zeroed(u.users, int(u.start[len(u.start)-1]))
	EachUse(f, g, func(user, used ir.Value) {
		u.users[u.start[used+1]] = user
		u.start[used+1]++
	})
}

// Of returns the users of v.
func (u *Uses) Of(v ir.Value) []ir.Value { return u.users[u.start[v]:u.start[v+1]] }

// EachUse visits every operand and edge argument in the reachable blocks, in Order.
func EachUse(f *ir.Func, g *Graph, visit func(user, used ir.Value)) {
	for _, b := range g.Order {
		for v := f.First(b); v != 0; v = f.Next(v) {
			for _, arg := range f.Args(v) {
				visit(v, arg)
			}
		}
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				visit(f.Terminator(b), arg)
			}
		}
	}
}
