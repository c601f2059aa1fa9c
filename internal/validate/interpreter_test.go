package validate_test

// A reference interpreter, which tells whether a planted fault changes behaviour. It runs one function
// in a world made up from a seed: all memory outside the frame and the globals exists and holds
// hashes, and a function with no body records its call and scribbles on what it can reach.

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"mlirc/internal/ir"
)

// A datum is a scalar of at most 64 bits, or the members of anything larger. Undef and poison are
// both bad: they spread, and to depend on them is undefined behaviour.
type datum struct {
	bits    uint64
	bad     bool
	members []datum
}

// An ending stops a run.
type ending string

const (
	returned    ending = "returned"
	unwound     ending = "unwound"
	undefined   ending = "undefined behaviour"
	outOfTime   ending = "out of time"
	unsupported ending = "unsupported"
)

// A behaviour is all that can be seen of a run.
type behaviour struct {
	ending  ending
	events  []event
	guessed bool
	steps   int
}

// An event is a call, a volatile access or the end, with the memory that others can see then.
type event struct {
	name   string
	data   []datum
	memory map[uint64]datum
}

const (
	frameBase  = 0x7f00 << 48
	symbolBase = 0x7e00 << 48
	bufferBase = 0x1000 << 32
	objectSpan = 1 << 32
)

type world struct {
	module  *ir.Module
	bodies  map[ir.Symbol]*ir.Func
	seed    uint64
	steps   int // left
	depth   int
	memory  map[uint64]datum // the bytes written so far
	slots   []int64          // sizes
	exposed []uint64         // what a function with no body may overwrite
	events  []event
	guessed bool // a bad value was frozen, so another run could differ
}

// observe runs f on the inputs that seed stands for. If apart is set, no two pointers overlap.
func observe(f *ir.Func, bodies map[ir.Symbol]*ir.Func, seed uint64, apart bool, steps int) (b behaviour) {
	bodies = maps.Clone(bodies)
	bodies[f.Symbol] = f // a recursive call runs the damaged function too
	w := &world{module: f.Module, bodies: bodies, seed: seed, steps: steps, memory: map[uint64]datum{}}
	random := rand.New(rand.NewPCG(seed, 0))
	var args []datum
	for i, param := range f.Signature().Params {
		arg := w.invent(param.Type, random)
		if param.Type == ir.Ptr {
			arg.bits = bufferBase + uint64(i)*objectSpan
			if plain := param.Attrs&^ir.NoUndef == 0 && param.Dereferenceable == 0; plain && random.IntN(12) == 0 {
				arg.bits = 0
			} else if plain && !apart && random.IntN(2) == 0 {
				arg.bits = bufferBase + 4*random.Uint64N(3)
			}
			if param.Attrs&(ir.NoAlias|ir.ByVal) == 0 && arg.bits != 0 {
				w.exposed = append(w.exposed, arg.bits)
			}
		}
		args = append(args, arg)
	}
	for _, s := range f.Module.Order {
		if info := f.Module.Symbol(s); info.Kind == ir.Global && !info.Is(ir.Constant) {
			w.exposed = append(w.exposed, symbolBase+uint64(s)*objectSpan)
		}
	}
	defer func() {
		problem := recover()
		end, stopped := problem.(ending)
		if !stopped {
			panic(problem)
		}
		b = behaviour{end, w.events, w.guessed, steps - w.steps}
	}()
	result, end := w.run(f, args)
	w.record(string(end), true, result)
	panic(end)
}

// invent returns a value that is likely to be near the constants of a test.
func (w *world) invent(t ir.Type, random *rand.Rand) datum {
	return w.shaped(t, 0, func(t ir.Type, _ int64) datum {
		n := []int64{random.Int64N(4), random.Int64N(20), random.Int64N(130), -random.Int64N(10), random.Int64() << 1 >> random.IntN(64)}[random.IntN(5)]
		switch {
		case t == ir.Ptr:
			return datum{bits: bufferBase + uint64(100+random.IntN(1000))*objectSpan}
		case t.IsFloat():
			return fromFloat(t, float64(n%1000))
		}
		return datum{bits: uint64(n) & t.Mask()}
	})
}

// shaped builds a value of type t from its scalars, each of which is told its byte offset.
func (w *world) shaped(t ir.Type, offset int64, scalar func(ir.Type, int64) datum) (d datum) {
	switch {
	case t.IsAggregate():
		for i := range w.module.Aggregate(t).Len {
			member, at := w.module.Member(t, i)
			d.members = append(d.members, w.shaped(member, offset+at, scalar))
		}
	case t.IsVector():
		for i := range t.Lanes() {
			d.members = append(d.members, w.shaped(t.Elem(), offset+int64(i*t.Bits()/8), scalar))
		}
	case t.Bits() > 64:
		panic(unsupported)
	case t != ir.Void:
		d = scalar(t, offset)
	}
	return d
}

func (d datum) scalars() []datum {
	if d.members == nil {
		return []datum{d}
	}
	var all []datum
	for _, member := range d.members {
		all = append(all, member.scalars()...)
	}
	return all
}

// decode reads a value from bytes, and encode is its inverse.
func (w *world) decode(t ir.Type, at func(int64) datum) datum {
	if t.IsVector() && t.Bits()%8 != 0 {
		panic(unsupported)
	}
	return w.shaped(t, 0, func(t ir.Type, offset int64) (d datum) {
		for i := range w.module.StoreSize(t) {
			b := at(offset + i)
			d.bits, d.bad = (d.bits|b.bits<<(8*i))&t.Mask(), d.bad || b.bad
		}
		return d
	})
}

func (w *world) encode(t ir.Type, d datum, put func(int64, datum)) {
	if t.IsVector() && t.Bits()%8 != 0 {
		panic(unsupported)
	}
	scalars := d.scalars()
	w.shaped(t, 0, func(t ir.Type, offset int64) datum {
		for i := range w.module.StoreSize(t) {
			put(offset+i, datum{bits: scalars[0].bits >> (8 * i) & 0xff, bad: scalars[0].bad})
		}
		scalars = scalars[1:]
		return datum{}
	})
}

func (w *world) exists(address uint64) bool {
	index, offset := address>>32&0xffff, int64(address%objectSpan)
	switch address >> 48 << 48 {
	case frameBase:
		return int(index) < len(w.slots) && offset < w.slots[index]
	case symbolBase:
		return int(index) < w.module.SymbolCount() && offset < w.module.SizeOf(w.module.Symbol(ir.Symbol(index)).Type)
	}
	return address >= 4096 && address < symbolBase
}

func (w *world) initially(address uint64) datum {
	offset := int64(address % objectSpan)
	if address >= frameBase {
		return datum{bad: true}
	}
	if address >= symbolBase {
		if info := w.module.Symbol(ir.Symbol(address >> 32 & 0xffff)); info.Is(ir.Constant) && info.Is(ir.Defined) {
			for _, ref := range info.Data.Refs {
				if at := offset - ref.Offset; at >= 0 && at < int64(ref.Size) {
					return datum{bits: (symbolBase + uint64(ref.Symbol)*objectSpan + uint64(ref.Addend)) >> (8 * at) & 0xff}
				}
			}
			if offset < int64(len(info.Data.Bytes)) {
				return datum{bits: uint64(info.Data.Bytes[offset])}
			}
			return datum{}
		}
	}
	// Some worlds hold small words, which make good counts, and others any bytes.
	hash := rand.NewPCG(w.seed, address).Uint64() & 0x3f
	if w.seed%2 == 0 {
		hash = hash % 8 * bit(address%4 == 0)
	}
	return datum{bits: hash}
}

func (w *world) read(address uint64) datum {
	if w.steps--; w.steps < 0 {
		panic(outOfTime)
	} else if !w.exists(address) {
		panic(undefined)
	}
	if b, written := w.memory[address]; written {
		return b
	}
	return w.initially(address)
}

func (w *world) isConstant(address uint64) bool {
	return w.exists(address) && address>>48<<48 == symbolBase && w.module.Symbol(ir.Symbol(address>>32&0xffff)).Is(ir.Constant)
}

func (w *world) write(address uint64, b datum) {
	if w.read(address); w.isConstant(address) {
		panic(undefined)
	}
	w.memory[address] = b
}

// defined returns the bits of a value that the program depends on.
func defined(d datum) uint64 {
	if d.bad {
		panic(undefined)
	}
	return d.bits
}

// record notes an event. Addresses in the frame differ between versions of a function, so it hides them.
func (w *world) record(name string, withMemory bool, data ...datum) {
	e := event{name: name, data: datum{members: append(data, datum{})}.scalars(), memory: map[uint64]datum{}}
	for i, d := range e.data {
		if d.bits>>48<<48 == frameBase {
			e.data[i].bits = frameBase
			for at := d.bits; withMemory && at < d.bits+32 && w.exists(at); at++ {
				e.data = append(e.data, w.read(at))
			}
		}
	}
	for address, b := range w.memory {
		if withMemory && address < frameBase && (b.bad || b.bits != w.initially(address).bits) {
			e.memory[address] = b
		}
	}
	w.events = append(w.events, e)
}

// refinedBy reports whether after does only what b allows.
func (b behaviour) refinedBy(after behaviour) bool {
	allows := func(x, y datum) bool { return x.bad || !y.bad && x.bits == y.bits }
	return b.ending == after.ending && slices.EqualFunc(b.events, after.events, func(x, y event) bool {
		for _, address := range slices.AppendSeq(slices.Collect(maps.Keys(x.memory)), maps.Keys(y.memory)) {
			old, was := x.memory[address]
			if now, is := y.memory[address]; !old.bad && (was != is || !allows(old, now)) {
				return false
			}
		}
		return x.name == y.name && slices.EqualFunc(x.data, y.data, allows)
	})
}

// A frame is the values of one call.
type frame struct {
	*world
	f      *ir.Func
	values []datum
}

func (w *world) run(f *ir.Func, args []datum) (datum, ending) {
	if w.depth++; w.depth > 200 {
		panic(outOfTime)
	}
	defer func() { w.depth-- }()
	fr := &frame{w, f, make([]datum, len(f.Insts))}
	for b := ir.Entry; ; {
		for i, param := range f.Params(b) {
			fr.values[param] = args[i]
		}
		v, taken := f.First(b), 0
		for ; ; v = f.Next(v) {
			if w.steps--; w.steps < 0 {
				panic(outOfTime)
			}
			args = fr.get(f.Args(v))
			if f.Op(v).IsCall() {
				var end ending
				if fr.values[v], end = fr.call(v, args); end == unwound && f.Op(v) == ir.OpCall {
					return datum{}, unwound
				} else if end == unwound {
					taken = 1
				}
			} else if !f.Op(v).IsTerminator() {
				fr.values[v] = fr.execute(f.Inst(v), f.Args(v), args)
			}
			if f.Op(v).IsTerminator() {
				break
			}
		}
		switch f.Op(v) {
		case ir.OpReturn:
			return append(args, datum{})[0], returned
		case ir.OpResume:
			return datum{}, unwound
		case ir.OpUnreachable:
			panic(undefined)
		case ir.OpIndirect:
			panic(unsupported)
		case ir.OpBranch:
			taken = int(1 - defined(args[0]))
		case ir.OpSwitch:
			on := defined(args[0])
			taken = 1 + slices.IndexFunc(f.Succs(b)[1:], func(e ir.Edge) bool { return f.Inst(e.Case).Bits() == on })
		}
		edge := f.Succs(b)[taken]
		b, args = edge.To, fr.get(f.List(edge.Args))
	}
}

func (fr *frame) get(values []ir.Value) []datum {
	data := make([]datum, len(values))
	for i, v := range values {
		switch in := fr.f.Inst(v); in.Op {
		case ir.OpConst, ir.OpUndef, ir.OpPoison:
			data[i] = fr.shaped(in.Type, 0, func(ir.Type, int64) datum { return datum{bits: in.Bits(), bad: in.Op != ir.OpConst} })
		case ir.OpBlob:
			data[i] = fr.decode(in.Type, func(at int64) datum { return datum{bits: uint64(fr.f.Blob(v)[at])} })
		case ir.OpSymbol:
			data[i] = datum{bits: symbolBase + uint64(in.Aux)*objectSpan}
		default:
			data[i] = fr.values[v]
		}
	}
	return data
}

func (fr *frame) allocate(size int64) datum {
	fr.slots = append(fr.slots, size)
	return datum{bits: frameBase + uint64(len(fr.slots)-1)*objectSpan}
}

func (fr *frame) copyBytes(to, from, size uint64) {
	var bytes []datum
	for i := range size {
		bytes = append(bytes, fr.read(from+i))
	}
	for i, b := range bytes {
		fr.write(to+uint64(i), b)
	}
}

// call runs the callee's body if it has one. Otherwise it believes the declaration, and not the call.
func (fr *frame) call(v ir.Value, args []datum) (datum, ending) {
	target, signature := defined(args[0]), fr.module.Signature(ir.Sig(fr.f.Inst(v).Aux))
	callee, args := ir.Symbol(0), args[1:]
	if target>>48<<48 == symbolBase && target%objectSpan == 0 {
		callee = ir.Symbol(target >> 32 & 0xffff)
	} else if target >= frameBase {
		panic(undefined)
	}
	for i, param := range signature.Params {
		if size := fr.module.SizeOf(param.Pointee); param.Attrs&ir.ByVal != 0 {
			copied := fr.allocate(size)
			fr.copyBytes(copied.bits, defined(args[i]), uint64(size))
			args[i] = copied
		}
	}
	if body := fr.bodies[callee]; body != nil {
		if !slices.EqualFunc(body.Signature().Params, signature.Params, func(x, y ir.Param) bool { return x.Type == y.Type }) || body.Signature().Result.Type != fr.f.Type(v) {
			panic(unsupported)
		}
		return fr.run(body, args)
	}
	info := fr.module.Symbol(callee)
	if result, known := fr.library(info.Name, args); known {
		return result, returned
	}
	hash := target
	for _, d := range (datum{members: append(args, datum{})}).scalars() {
		hash = hash*1021 + min(defined(d), frameBase)
	}
	if info.Effects&ir.NoWrites != ir.NoWrites {
		fr.record(fmt.Sprint(target), info.Effects == 0, args...)
		hash += uint64(len(fr.events))
	} else if info.Effects&ir.NoReads != ir.NoReads {
		panic(unsupported)
	}
	random := rand.New(rand.NewPCG(fr.seed, hash))
	if info.Effects == 0 {
		fr.scribble(signature, args, random.Uint64())
	}
	if fr.f.CallMayUnwind(v) && info.Effects == 0 && random.IntN(8) == 0 {
		return datum{}, unwound
	}
	return fr.invent(fr.f.Type(v), random), returned
}

func (fr *frame) scribble(signature *ir.Signature, args []datum, junk uint64) {
	targets := slices.Clone(fr.exposed)
	for i, param := range signature.Params {
		if param.Type == ir.Ptr && param.Attrs&ir.ReadOnly == 0 && !fr.isConstant(args[i].bits) {
			targets = append(targets, args[i].bits)
		}
	}
	for _, start := range targets {
		for at := start; at < start+16 && fr.exists(at); at += 4 {
			fr.memory[at] = datum{bits: junk % 16}
		}
	}
}

// library gives their meaning to the routines that the optimiser knows.
func (fr *frame) library(name string, args []datum) (result datum, known bool) {
	switch name {
	case "strlen":
		for defined(fr.read(defined(args[0])+result.bits)) != 0 {
			result.bits++
		}
	case "memcmp":
		for i := uint64(0); i < defined(args[2]) && result.bits == 0; i++ {
			x, y := defined(fr.read(defined(args[0])+i)), defined(fr.read(defined(args[1])+i))
			result.bits = (bit(x > y) - bit(x < y)) & ir.I32.Mask()
		}
	case "memcpy", "memmove":
		fr.copyBytes(defined(args[0]), defined(args[1]), defined(args[2]))
		result = args[0]
	case "malloc", "calloc", "free", "memset", "strcmp", "abs", "labs", "fabs", "sqrt", "pow", "sin", "cos", "exp":
		panic(unsupported)
	default:
		return datum{}, false
	}
	return result, true
}
