package ir

// CompactInto writes a settled f to out with no removed values or blocks, no unused constants and
// no spare room. Blocks keep their relative order. It changes ids, and nothing else.
func (f *Func) CompactInto(out *Func) {
	out.Reset(f.Module, f.Symbol)
	values, blocks := make([]Value, len(f.Insts)), make([]Block, len(f.Blocks))
	blocks[Entry] = Entry
	for b := Entry; int(b) < len(f.Blocks); b++ {
		if f.Blocks[b].Removed {
			continue
		}
		if b != Entry {
			blocks[b] = out.NewBlock()
		}
		out.Blocks[blocks[b]].Label, out.Blocks[blocks[b]].Hints = f.Blocks[b].Label, f.Blocks[b].Hints
		for _, v := range f.Params(b) {
			values[v] = out.AddParam(blocks[b], f.Type(v))
		}
		for v := f.First(b); v != 0; v = f.Next(v) {
			values[v] = out.Append(blocks[b], f.Insts[v], f.Loc(v))
		}
	}
	rename := func(v Value) Value {
		if values[v] == 0 && f.Op(v).IsConstant() {
			values[v] = out.addConstant(f.constant(v))
		}
		return values[v]
	}
	renameList := func(old []Value) List {
		l := out.NewList(old...)
		for i, v := range old {
			out.Pool[int(l.Start)+i] = rename(v)
		}
		return l
	}
	for b := Entry; int(b) < len(f.Blocks); b++ {
		for v := f.First(b); v != 0; v = f.Next(v) {
			var args [3]Value
			if f.Op(v).HasList() {
				l := renameList(f.Args(v))
				args = [3]Value{Value(l.Start), Value(l.Len)}
			} else {
				for i, arg := range f.Args(v) {
					args[i] = rename(arg)
				}
			}
			out.Insts[values[v]].Args = args
		}
		if !f.Blocks[b].Removed {
			out.SetSuccs(blocks[b], f.Succs(b)...)
			for i, edge := range f.Succs(b) {
				out.Succs(blocks[b])[i] = Edge{blocks[edge.To], renameList(f.List(edge.Args)), rename(edge.Case), edge.Weight}
			}
		}
	}
	out.Inlined = append(out.Inlined, f.Inlined...)
	for _, binding := range f.Vars {
		// A binding must not add a constant: that would shift ids, and with them the code.
		binding.Value, binding.After, binding.Block = values[binding.Value], values[binding.After], blocks[binding.Block]
		out.Vars = append(out.Vars, binding)
	}
}
