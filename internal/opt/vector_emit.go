package opt

// The code of a shortcut. The new loop counts old iterations from zero, and holds one copy of the
// body for each part. Values with a form are computed afresh from that count.

import (
	"math"
	"slices"

	"mlirc/internal/affine"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
)

// A reducer is an associative and commutative operation, with the intrinsic that applies it to all lanes.
type reducer struct {
	op         ir.Op
	row, whole intrinsic.ID // row is that of an OpIntrinsic
}

var reducers = [...]reducer{
	{ir.OpAdd, 0, intrinsic.ReduceAdd}, {ir.OpMul, 0, intrinsic.ReduceMul}, {ir.OpAnd, 0, intrinsic.ReduceAnd},
	{ir.OpOr, 0, intrinsic.ReduceOr}, {ir.OpXor, 0, intrinsic.ReduceXor}, {ir.OpSMin, 0, intrinsic.ReduceSMin},
	{ir.OpSMax, 0, intrinsic.ReduceSMax}, {ir.OpUMin, 0, intrinsic.ReduceUMin}, {ir.OpUMax, 0, intrinsic.ReduceUMax},
	{ir.OpFAdd, 0, intrinsic.ReduceFAdd}, {ir.OpFMul, 0, intrinsic.ReduceFMul},
	{ir.OpIntrinsic, intrinsic.MinNum, intrinsic.ReduceFMin}, {ir.OpIntrinsic, intrinsic.MaxNum, intrinsic.ReduceFMax},
	{ir.OpIntrinsic, intrinsic.Minimum, intrinsic.ReduceFMinimum}, {ir.OpIntrinsic, intrinsic.Maximum, intrinsic.ReduceFMaximum},
}

// identityOf returns the bits of the value that leaves the other operand of op as it is.
func identityOf(op ir.Op, t ir.Type) uint64 {
	switch sign := uint64(1) << (t.Bits() - 1); {
	case op == ir.OpMul:
		return 1
	case op == ir.OpAnd || op == ir.OpUMin:
		return t.Mask()
	case op == ir.OpSMin:
		return sign - 1
	case op == ir.OpSMax || op == ir.OpFAdd:
		return sign
	case op == ir.OpFMul && t == ir.F32:
		return uint64(math.Float32bits(1))
	case op == ir.OpFMul:
		return math.Float64bits(1)
	}
	return 0
}

type shortcutWriter struct {
	*shortcut
	o       *optimiser
	outside *affine.Expander // in the guards, then the setup, then the finish
	inside  *affine.Expander
	done    affine.Poly // how many iterations the shortcut does

	index         ir.Value
	part          int
	starts, nexts []ir.Value            // of the new loop's parameters
	scalars       map[ir.Value]ir.Value // for the old loop's uniform values, and its results
	vectors       map[ir.Value]ir.Value // for the old loop's values in the current part, and for invariants
	counters      map[ir.Value]ir.Value // for values with a form, in the first part
}

func (o *optimiser) emitShortcut(s *shortcut) {
	f, at, firstFact := o.f, o.f.Loc(o.f.Terminator(s.Header)), len(o.facts)
	o.noteFact(proof.Fact{})
	o.noteChangedLoop(s.Header)
	w := &shortcutWriter{
		shortcut: s, o: o, outside: s.Expander(f.BuildAtEnd(f.NewBlock(), at)),
		scalars: map[ir.Value]ir.Value{}, vectors: map[ir.Value]ir.Value{}, counters: map[ir.Value]ir.Value{},
	}
	e := w.outside
	f.SetSuccs(s.Preheader, ir.Edge{To: e.Block})
	for _, a := range s.Assumed {
		w.guard(ir.EQ, a.Value, f.ConstInt(f.Type(a.Value), a.Equals))
	}
	last := e.Last(&s.trips)
	if w.done = last.Offset(1); s.lanes == 0 {
		w.emitBulk(last)
		e.Jump(s.exit.To, w.finals(f.List(s.exit.Args))...)
	} else {
		trips := e.Expand(w.done, ir.I64)
		done := e.BinaryInt(ir.OpAnd, trips, -s.width())
		w.done = affine.Atom(done)
		w.guard(ir.NE, done, f.Const(ir.I64, 0))
		for _, check := range s.checks {
			w.guard(ir.UGT, e.Expand(check.distance, ir.I64), e.Expand(last.Scaled(check.stride).Offset(check.slack), ir.I64))
		}
		w.emitLoop(done)
		exit, resume := w.finals(f.List(s.exit.Args)), w.finals(s.Nexts)
		e.Branch(e.Compare(ir.EQ, done, trips), f.EdgeTo(s.exit.To, exit...), f.EdgeTo(s.Header, resume...))
	}
	f.Blocks[s.Header].Hints |= ir.NoVectorise
	if len(s.Assumed)+len(s.checks) == 0 {
		f.Blocks[s.Header].Hints |= ir.Remainder
	}
	o.completeLoopFact(firstFact, s.Loop, s.width())
}

// guard goes on in a new block if a comparison holds, and otherwise leaves it all to the old loop.
func (w *shortcutWriter) guard(pred ir.Pred, x, y ir.Value) {
	e, next := w.outside, w.NewBlock()
	e.Branch(e.Compare(pred, x, y), ir.Edge{To: next}, w.EdgeTo(w.Header, w.Starts...))
	e.Block = next
}

func (w *shortcutWriter) emitBulk(last affine.Poly) {
	if w.bulk == 0 {
		return
	}
	e, to := w.outside, w.accesses[len(w.accesses)-1]
	lowest := func(a loopAccess) ir.Value {
		if stride, _ := a.address.Stride(); stride < 0 {
			return e.Expand(a.address.At(last), ir.Ptr)
		}
		return e.Expand(a.address.Start, ir.Ptr)
	}
	var source ir.Value
	if w.bulk == ir.OpMemset {
		source = w.fillByte(w.Args(to.inst)[1])
	} else {
		source = lowest(w.accesses[0])
	}
	e.Emit(ir.Inst{Op: w.bulk, Args: [3]ir.Value{lowest(to), source, e.Expand(w.done.Scaled(to.size), ir.I64)}})
}

// emitLoop fills the setup and the new loop, and begins the finish.
func (w *shortcutWriter) emitLoop(done ir.Value) {
	e := w.outside
	w.inside = w.Expander(w.BuildAtEnd(w.NewBlock(), e.At))
	loop := w.inside.Block
	w.Blocks[loop].Hints = ir.NoVectorise | ir.NoUnroll
	if trips := w.trips.Known(); trips != 0 && trips/w.width() <= maxUnrolledVectorTrips {
		w.Blocks[loop].Hints, w.o.madeShortLoop = ir.NoVectorise, true
	}
	w.index = w.addCounter(w.Const(ir.I64, 0))
	var partials [][]ir.Value
	if w.lanes == 1 {
		w.emitUnrolled()
	} else {
		partials = w.emitVectors()
	}
	w.inside.At = e.At
	w.nexts[0] = w.inside.Step(w.index, w.ConstInt(ir.I64, w.width()))
	finish := w.NewBlock()
	w.inside.Branch(w.inside.Compare(ir.NE, w.nexts[0], done), w.EdgeTo(loop, w.nexts...), ir.Edge{To: finish})
	e.Jump(loop, w.starts...)
	e.Block = finish
	for i, c := range w.carried {
		if c.reducer != nil {
			w.scalars[c.next] = w.total(c, partials[i])
		}
	}
	for _, c := range w.carried {
		if c.store != 0 {
			e.Store(e.Expand(w.access(c.store).address.Start, ir.Ptr), w.final(c.next), w.Inst(c.store).Align())
		}
	}
}

// addParam gives the new loop a parameter, whose next value is to be put in w.nexts.
func (w *shortcutWriter) addParam(start ir.Value) ir.Value {
	w.starts, w.nexts = append(w.starts, start), append(w.nexts, 0)
	return w.AddParam(w.inside.Block, w.Type(start))
}

func (w *shortcutWriter) addCounter(start ir.Value) ir.Value {
	param := w.addParam(start)
	w.Opened = append(w.Opened, param)
	return param
}

func (w *shortcutWriter) setNext(param, next ir.Value) { w.nexts[w.Inst(param).Aux] = next }

func (w *shortcutWriter) access(v ir.Value) loopAccess {
	return w.accesses[slices.IndexFunc(w.accesses, func(a loopAccess) bool { return a.inst == v })]
}

// inLane returns the value of a form in one lane of the current part.
func (w *shortcutWriter) inLane(form affine.Form, t ir.Type, lane int) ir.Value {
	base, offset := form.At(affine.Constant(int64(w.part*w.lanes + lane))).Split()
	if !form.Varies() {
		return w.outside.Expand(form.Start, t)
	}
	e, whole := w.inside, ir.I64
	if t == ir.Ptr {
		whole = t
	}
	var moved ir.Value
	if stride, constant := form.Stride(); constant {
		moved = e.Scale(w.index, stride)
	} else {
		moved = e.Open(ir.OpMul, ir.I64, w.index, w.outside.Expand(form.Step, ir.I64))
	}
	return e.Advance(e.Narrow(e.Sum(w.outside.Expand(base, whole), moved), t), offset)
}

// copyWith adds an instruction like v, with what operand gives for each of its operands.
func (w *shortcutWriter) copyWith(e *affine.Expander, v ir.Value, lanes int, operand func(ir.Value) ir.Value) ir.Value {
	op, args := w.Op(v), slices.Clone(w.Args(v))
	for i, arg := range args {
		if i > 0 || op != ir.OpLoad && op != ir.OpStore || !w.access(v).affine {
			args[i] = operand(arg)
		} else {
			args[i] = w.inLane(w.access(v).address, ir.Ptr, 0)
		}
	}
	return emitLike(&e.Builder, v, lanes, args)
}

// emitLike adds an instruction like v for the given lanes, with no promise about poison or aliasing.
func emitLike(b *ir.Builder, v ir.Value, lanes int, args []ir.Value) ir.Value {
	in := *b.Inst(v)
	if in.Flags &^= ir.PoisonFlags; in.Op == ir.OpIntrinsic {
		in = b.WithList(in, args...)
	} else {
		in.Args, in.Aux = [3]ir.Value{}, 0
		copy(in.Args[:], args)
	}
	if in.Type != ir.Void {
		in.Type = ir.Vector(lanes, in.Type)
	}
	added := b.Emit(in)
	b.Places[added].Loc = b.Loc(v)
	return added
}

// scalar returns what stands for a uniform value, or for any value in an unrolled part.
func (w *shortcutWriter) scalar(v ir.Value) ir.Value {
	if form, opened := w.Inside(v); opened {
		return w.inLane(form, w.Type(v), 0)
	}
	if w.Defines(v) {
		return w.scalars[v]
	}
	return v
}

func (w *shortcutWriter) emitUnrolled() {
	var params, values []ir.Value
	for _, c := range w.carried {
		params = append(params, w.addParam(c.start))
		w.o.note(proof.Carries, c.value, params[len(params)-1])
	}
	values = slices.Clone(params)
	for part := range w.parts {
		w.part = part
		for i, c := range w.carried {
			w.scalars[c.value] = values[i]
		}
		for _, v := range w.body {
			w.scalars[v] = w.copyWith(w.inside, v, 0, w.scalar)
		}
		for i, c := range w.carried {
			values[i] = w.scalar(c.next)
		}
	}
	for i, param := range params {
		w.setNext(param, values[i])
	}
}

// emitVectors returns the partial results of each reduction. For a value that trails another, it keeps
// the parameter and the latest lanes of the other there.
func (w *shortcutWriter) emitVectors() (partials [][]ir.Value) {
	for _, v := range w.body {
		if w.uniform[v] {
			w.scalars[v] = w.copyWith(w.outside, v, 0, w.scalar)
		}
	}
	partials = make([][]ir.Value, len(w.carried))
	for i, c := range w.carried {
		carrier := c.value
		if c.store != 0 {
			carrier = c.store
			w.o.note(proof.Keeps, c.store)
		}
		if c.trails {
			partials[i] = []ir.Value{w.addParam(w.outside.Cast(ir.OpSplat, ir.Vector(w.lanes, w.Type(c.value)), c.start))}
			w.o.note(proof.Carries, c.value, partials[i][0])
			partials[i] = append(partials[i], partials[i][0])
		}
		if c.reducer == nil {
			continue
		}
		if c.store != 0 {
			c.start = w.copyWith(w.outside, c.value, 0, nil)
		}
		t := ir.Vector(w.lanes, w.Type(c.value))
		first := w.Const(t, identityOf(c.reducer.op, t.Elem()))
		if c.reducer.op == ir.OpIntrinsic {
			first = w.outside.Cast(ir.OpSplat, t, c.start) // a minimum or maximum may take it in many times
		}
		for range w.parts {
			partials[i] = append(partials[i], w.addParam(first))
		}
		w.o.noteFact(proof.Fact{Claim: proof.Reduces, Values: append([]ir.Value{carrier}, partials[i]...), Numbers: []int64{int64(c.reducer.op), int64(c.reducer.row)}})
	}
	for _, v := range w.dataCounters() {
		w.counters[v] = w.vectorCounter(v)
	}
	for part := range w.parts {
		w.part = part
		w.emitPart(partials)
	}
	for _, v := range w.dataCounters() {
		stride, _ := w.counterStride(v)
		w.setNext(w.counters[v], w.inside.Step(w.counters[v], w.ConstInt(w.Type(w.counters[v]), stride*w.width())))
	}
	return partials
}

func (w *shortcutWriter) emitPart(partials [][]ir.Value) {
	for i, c := range w.carried {
		if c.reducer != nil {
			w.vectors[c.value] = partials[i][w.part]
		}
	}
	for _, v := range w.body {
		w.inside.At = w.Loc(v)
		switch op := w.Op(v); {
		case w.uniform[v]:
		case op != ir.OpLoad && op != ir.OpStore:
			w.vectors[v] = w.copyWith(w.inside, v, w.lanes, w.vector)
		case w.access(v).address.Varies():
			w.vectors[v] = w.emitAccess(w.access(v))
		}
		for i, c := range w.carried {
			if c.trails && c.next == v {
				param, before, now := partials[i][0], partials[i][1], w.vector(v)
				w.vectors[c.value], partials[i][1] = w.shuffle(before, now, func(lane int) int { return w.lanes - 1 + lane }), now
				w.setNext(param, now)
			}
		}
	}
	for i, c := range w.carried {
		if c.reducer != nil {
			w.setNext(partials[i][w.part], w.vectors[c.next])
			partials[i][w.part] = w.vectors[c.next]
		}
	}
}

func (w *shortcutWriter) vectorCounter(v ir.Value) ir.Value {
	e, t := w.outside, ir.Vector(w.lanes, w.Type(v))
	form, _ := w.Inside(v)
	stride, constant := w.counterStride(v)
	steps := make([]uint64, w.lanes)
	for i := range steps {
		steps[i] = uint64(stride*int64(i)) & t.Mask()
	}
	if !constant {
		return w.addCounter(w.ConstLanes(t, steps))
	}
	return w.addCounter(e.Sum(w.splat(form.Start, t), w.ConstLanes(t, steps)))
}

func (w *shortcutWriter) splat(p affine.Poly, t ir.Type) ir.Value {
	return w.outside.Cast(ir.OpSplat, t, w.outside.Expand(p, t.Elem()))
}

// vector returns the lanes of v in the current part.
func (w *shortcutWriter) vector(v ir.Value) ir.Value {
	if form, _ := w.Inside(v); form.Varies() {
		stride, constant := w.counterStride(v)
		counter, t := w.inside.Advance(w.counters[v], stride*int64(w.part*w.lanes)), w.Type(w.counters[v])
		if constant {
			return counter
		}
		return w.inside.Sum(w.inside.Open(ir.OpMul, t, counter, w.splat(form.Step, t)), w.splat(form.Start, t))
	}
	if w.vectors[v] == 0 {
		w.vectors[v] = w.outside.Cast(ir.OpSplat, ir.Vector(w.lanes, w.Type(v)), w.scalar(v))
	}
	return w.vectors[v]
}

// emitAccess loads or stores all lanes at once if they are neighbours, and otherwise one by one.
func (w *shortcutWriter) emitAccess(a loopAccess) (loaded ir.Value) {
	e, t, align := w.inside, ir.Vector(w.lanes, a.typ), w.Inst(a.inst).Align()
	stride, _ := a.address.Stride()
	var value ir.Value
	if a.writes {
		value = w.vector(w.Args(a.inst)[1])
	}
	switch {
	case w.partner[a.inst] != 0:
		return w.emitPair(a, w.access(w.partner[a.inst]))
	case stride == a.size && a.writes:
		return e.Store(w.inLane(a.address, ir.Ptr, 0), value, align)
	case stride == a.size:
		return e.Load(t, w.inLane(a.address, ir.Ptr, 0), align)
	case stride == -a.size && a.writes:
		return e.Store(w.inLane(a.address, ir.Ptr, w.lanes-1), w.reversed(value), align)
	case stride == -a.size:
		return w.reversed(e.Load(t, w.inLane(a.address, ir.Ptr, w.lanes-1), align))
	}
	loaded = w.Poison(t)
	for lane := range w.lanes {
		if address := w.inLane(a.address, ir.Ptr, lane); a.writes {
			e.Store(address, extractLane(&e.Builder, value, lane), align)
		} else {
			loaded = insertLane(&e.Builder, loaded, e.Load(a.typ, address, align), lane)
		}
	}
	return loaded
}

// emitPair does two accesses to alternate elements with two whole vectors, when it is their turn.
func (w *shortcutWriter) emitPair(a, partner loopAccess) ir.Value {
	if a.writes != (a.position > partner.position) {
		return w.vectors[a.inst]
	}
	even, odd := a, partner
	if even.offset() > odd.offset() {
		even, odd = odd, even
	}
	e, t, align, half := w.inside, ir.Vector(w.lanes, a.typ), w.Inst(even.inst).Align(), w.lanes/2
	low, high := w.inLane(even.address, ir.Ptr, 0), w.inLane(even.address, ir.Ptr, half)
	if a.writes {
		x, y := w.vector(w.Args(even.inst)[1]), w.vector(w.Args(odd.inst)[1])
		e.Store(low, w.shuffle(x, y, func(i int) int { return i/2 + i%2*w.lanes }), align)
		return e.Store(high, w.shuffle(x, y, func(i int) int { return half + i/2 + i%2*w.lanes }), align)
	}
	x, y := e.Load(t, low, align), e.Load(t, high, align)
	w.vectors[even.inst] = w.shuffle(x, y, func(i int) int { return 2 * i })
	w.vectors[odd.inst] = w.shuffle(x, y, func(i int) int { return 2*i + 1 })
	return w.vectors[a.inst]
}

func (w *shortcutWriter) reversed(v ir.Value) ir.Value {
	return w.shuffle(v, v, func(i int) int { return w.lanes - 1 - i })
}

func (w *shortcutWriter) shuffle(x, y ir.Value, source func(lane int) int) ir.Value {
	mask := make([]uint64, w.lanes)
	for i := range mask {
		mask[i] = uint64(source(i))
	}
	return w.inside.Emit(ir.Inst{Op: ir.OpShuffle, Type: w.Type(x), Args: [3]ir.Value{x, y, w.ConstLanes(ir.Vector(w.lanes, ir.I32), mask)}})
}

func extractLane(b *ir.Builder, v ir.Value, lane int) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpExtractElement, Type: b.Type(v).Elem(), Args: [3]ir.Value{v, b.ConstInt(ir.I32, int64(lane))}})
}

func insertLane(b *ir.Builder, v, element ir.Value, lane int) ir.Value {
	return b.Emit(ir.Inst{Op: ir.OpInsertElement, Type: b.Type(v), Args: [3]ir.Value{v, element, b.ConstInt(ir.I32, int64(lane))}})
}

// total combines the start of a reduction with all its partial results.
func (w *shortcutWriter) total(c *carriedValue, partials []ir.Value) ir.Value {
	e, t := w.outside, w.Type(c.value)
	combine := func(x, y ir.Value) ir.Value {
		if c.reducer.op == ir.OpIntrinsic {
			return intrinsic.Emit(&e.Builder, c.reducer.row, w.Type(x), c.flags, x, y)
		}
		return e.Emit(ir.Inst{Op: c.reducer.op, Flags: c.flags, Type: w.Type(x), Args: [3]ir.Value{x, y}})
	}
	for ; len(partials) > 1; partials = partials[2:] {
		partials = append(partials, combine(partials[0], partials[1]))
	}
	if op := c.reducer.op; op == ir.OpFAdd || op == ir.OpFMul {
		return intrinsic.Emit(&e.Builder, c.reducer.whole, t, c.flags, c.start, partials[0])
	}
	return combine(c.start, intrinsic.Emit(&e.Builder, c.reducer.whole, t, c.flags, partials[0]))
}

// final returns the value that v has in the last iteration that the shortcut does.
func (w *shortcutWriter) final(v ir.Value) ir.Value {
	if form, opened := w.Inside(v); opened {
		return w.outside.Expand(form.At(w.done.Offset(-1)), w.Type(v))
	}
	if w.Defines(v) && w.scalars[v] == 0 {
		w.scalars[v] = extractLane(&w.outside.Builder, w.vectors[v], w.lanes-1)
	}
	return w.scalar(v)
}

func (w *shortcutWriter) finals(values []ir.Value) []ir.Value {
	values = slices.Clone(values)
	for i, v := range values {
		values[i] = w.final(v)
	}
	return values
}
