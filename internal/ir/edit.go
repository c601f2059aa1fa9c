package ir

import (
	"math/bits"

	"mlirc/internal/storage"
)

// NewValue adds an instruction that is in no block yet.
func (f *Func) NewValue(in Inst, loc Loc) Value {
	f.Insts = storage.Push(f.Insts, in)
	f.Places = storage.Push(f.Places, Place{Loc: loc})
	return Value(len(f.Insts) - 1)
}

// NewBlock adds an empty block.
func (f *Func) NewBlock() Block {
	f.Blocks = storage.Push(f.Blocks, BlockInfo{})
	return Block(len(f.Blocks) - 1)
}

// NewList copies values into the pool. A list has one owner: two edges never share one.
func (f *Func) NewList(values ...Value) List {
	start := len(f.Pool)
	f.Pool = append(storage.Reserve(f.Pool, len(values)), values...)
	return List{uint32(start), uint32(len(values))}
}

// spare marks the room that Extend leaves after a list.
const spare = ^Value(0)

// Extend returns l with v added, in amortised constant time.
func (f *Func) Extend(l List, v Value) List {
	end := l.Start + l.Len
	switch {
	case int(end) == len(f.Pool):
		f.Pool = storage.Push(f.Pool, v)
	case l.Len > 0 && f.Pool[end] == spare:
		f.Pool[end] = v
	default:
		l = f.NewList(f.List(l)...)
		f.Pool = append(f.Pool, v)
		for range l.Len + 1 {
			f.Pool = append(f.Pool, spare)
		}
	}
	return List{l.Start, l.Len + 1}
}

// WithList returns in with the given operands, for an operation whose operands are a list.
func (f *Func) WithList(in Inst, args ...Value) Inst {
	l := f.NewList(args...)
	in.Args = [3]Value{Value(l.Start), Value(l.Len)}
	return in
}

// AddParam gives b one more parameter. The caller extends the edges that lead to b.
func (f *Func) AddParam(b Block, t Type) Value {
	v := f.NewValue(Inst{Op: OpParam, Type: t, Aux: f.Blocks[b].Params.Len}, 0)
	f.Places[v].Block = b
	f.Blocks[b].Params = f.Extend(f.Blocks[b].Params, v)
	return v
}

// SetParams makes params, which may be a changed part of the old ones, the parameters of b.
func (f *Func) SetParams(b Block, params []Value) {
	for i, v := range params {
		f.Insts[v].Aux, f.Places[v].Block = uint32(i), b
	}
	f.Blocks[b].Params = f.NewList(params...)
}

// SetSuccs replaces b's outgoing edges.
func (f *Func) SetSuccs(b Block, edges ...Edge) {
	info := &f.Blocks[b]
	if len(edges) > int(info.EdgeCount) {
		info.FirstEdge = uint32(len(f.Edges))
		f.Edges = append(storage.Reserve(f.Edges, len(edges)), edges...)
	} else {
		copy(f.Edges[info.FirstEdge:], edges)
	}
	info.EdgeCount = uint32(len(edges))
}

// Append adds a new instruction at the end of b.
func (f *Func) Append(b Block, in Inst, loc Loc) Value {
	v, info := Value(len(f.Insts)), &f.Blocks[b]
	f.Insts = storage.Push(f.Insts, in)
	f.Places = storage.Push(f.Places, Place{Prev: info.Last, Block: b, Loc: loc})
	if info.Last == 0 {
		info.First = v
	} else {
		f.Places[info.Last].Next = v
	}
	info.Last = v
	return v
}

// InsertBefore adds a new instruction before another, at the same source location.
func (f *Func) InsertBefore(next Value, in Inst) Value {
	v := f.NewValue(in, f.Loc(next))
	f.Link(v, f.BlockOf(next), next)
	return v
}

// Link puts v, which is in no block, into b before next, or at the end if next is zero.
func (f *Func) Link(v Value, b Block, next Value) {
	info, place := &f.Blocks[b], &f.Places[v]
	place.Block, place.Next = b, next
	if next == 0 {
		place.Prev, info.Last = info.Last, v
	} else {
		place.Prev, f.Places[next].Prev = f.Places[next].Prev, v
	}
	if place.Prev == 0 {
		info.First = v
	} else {
		f.Places[place.Prev].Next = v
	}
}

// Unlink takes v out of its block. Its own links stay, so a walk can go on from it.
func (f *Func) Unlink(v Value) {
	place := &f.Places[v]
	info := &f.Blocks[place.Block]
	if place.Prev == 0 {
		info.First = place.Next
	} else {
		f.Places[place.Prev].Next = place.Next
	}
	if place.Next == 0 {
		info.Last = place.Prev
	} else {
		f.Places[place.Next].Prev = place.Prev
	}
	place.Block = 0
}

// MoveBefore moves v to just before next.
func (f *Func) MoveBefore(v, next Value) {
	f.Unlink(v)
	f.Link(v, f.BlockOf(next), next)
}

// Remove deletes an instruction that nothing uses any more.
func (f *Func) Remove(v Value) {
	f.Unlink(v)
	f.Insts[v] = Inst{}
}

// Replace deletes v and makes its uses mean with. They still name v until Settle, so read them
// through Resolve. The caller takes a replaced parameter out of its block.
func (f *Func) Replace(v, with Value) {
	if f.Op(v) != OpParam && f.BlockOf(v) != 0 {
		f.Unlink(v)
	}
	f.Insts[v] = Inst{Op: OpForward, Type: f.Type(v), Args: [3]Value{with}}
	f.forwarded = true
}

// Resolve returns the value that v stands for.
func (f *Func) Resolve(v Value) Value {
	if f.Insts[v].Op != OpForward {
		return v
	}
	return f.resolveChain(v)
}

func (f *Func) resolveChain(v Value) Value {
	end := v
	for f.Insts[end].Op == OpForward {
		end = f.Insts[end].Args[0]
	}
	for v != end {
		v, f.Insts[v].Args[0] = f.Insts[v].Args[0], end
	}
	return end
}

// ResolveArgs updates v's operands for earlier replacements and returns them.
func (f *Func) ResolveArgs(v Value) []Value {
	args := f.Args(v)
	f.resolveAll(args)
	return args
}

func (f *Func) resolveAll(values []Value) {
	for i, v := range values {
		if f.Insts[v].Op == OpForward {
			values[i] = f.resolveChain(v)
		}
	}
}

// Settle updates every use of a replaced value. Between passes a function is settled.
func (f *Func) Settle() {
	if !f.forwarded {
		return
	}
	f.forwarded = false
	for b := Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			f.resolveAll(f.Args(v))
		}
		for _, edge := range f.Succs(b) {
			f.resolveAll(f.List(edge.Args))
		}
	}
	for i := range f.Vars {
		f.Vars[i].Value = f.Resolve(f.Vars[i].Value)
	}
}

// RemoveBlock deletes a block that no edge leads to any more, with all that it defines.
func (f *Func) RemoveBlock(b Block) {
	for v := f.First(b); v != 0; v = f.Next(v) {
		f.Insts[v], f.Places[v].Block = Inst{}, 0
	}
	for _, v := range f.Params(b) {
		if f.Op(v) == OpParam && f.BlockOf(v) == b {
			f.Insts[v], f.Places[v].Block = Inst{}, 0
		}
	}
	f.Blocks[b] = BlockInfo{Removed: true}
}

// SplitBefore moves v, all that follows it and its block's edges into a new block, which it returns.
// The old block is left with no terminator. The cost is the length of the moved part.
func (f *Func) SplitBefore(v Value) Block {
	tail := f.NewBlock()
	head, prev := &f.Blocks[f.BlockOf(v)], f.Prev(v)
	f.Blocks[tail] = BlockInfo{First: v, Last: head.Last, FirstEdge: head.FirstEdge, EdgeCount: head.EdgeCount}
	head.Last, head.EdgeCount, f.Places[v].Prev = prev, 0, 0
	if prev == 0 {
		head.First = 0
	} else {
		f.Places[prev].Next = 0
	}
	for ; v != 0; v = f.Next(v) {
		f.Places[v].Block = tail
	}
	return tail
}

// SplitEdge puts a new block, which it returns, on edge i of b. The arguments move to its jump.
func (f *Func) SplitEdge(b Block, i int) Block {
	middle, edge := f.NewBlock(), f.Succs(b)[i]
	f.Append(middle, Inst{Op: OpJump}, f.Loc(f.Terminator(b)))
	f.SetSuccs(middle, Edge{To: edge.To, Args: edge.Args})
	edge.To, edge.Args = middle, List{}
	f.Succs(b)[i] = edge
	return middle
}

// AlignMode returns the Mode of a memory operation with the given alignment.
func AlignMode(align int64) uint8 { return uint8(bits.TrailingZeros64(uint64(align))) }
