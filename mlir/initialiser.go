package mlir

// Initialisers. A region is parsed like a function, except that an insertvalue only notes its byte
// offset. Scalars are then folded in one forward pass, and the result is written out by replaying
// its chain of inserts, so the cost is linear in the text and in the bytes that are not zero.

import (
	"cmp"
	"errors"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// evaluateInitialisers fills in the data of every global and the target of every alias.
func (s *scanner) evaluateInitialisers() error {
	var jobs []ir.Symbol
	regionBytes := 0
	for _, symbol := range s.declared {
		if d := s.reader.definition(symbol); s.module.Symbol(symbol).Kind != ir.Function && (d.end != 0 || d.value != 0) {
			jobs, regionBytes = append(jobs, symbol), regionBytes+int(d.end-d.start)
		}
	}
	if err := s.checkDataSize(jobs); err != nil {
		return err
	}
	errs := make([]error, len(jobs))
	var next atomic.Int64
	work := func(p *parser) {
		var scratch ir.Func
		for i := next.Add(1) - 1; i < int64(len(jobs)); i = next.Add(1) - 1 {
			errs[i] = p.initialise(jobs[i], &scratch)
		}
	}
	inParallel(min(s.reader.options.Workers, 1+regionBytes/parallelBytes), func(worker int) {
		if worker == 0 {
			work(s.parser)
		} else {
			work(s.reader.newParser())
		}
	})
	return errors.Join(errs...)
}

// inParallel calls work once for each of count workers, and at least once. A panic, or a fault in
// a mapped text, reaches the caller's goroutine.
func inParallel(count int, work func(worker int)) {
	var group sync.WaitGroup
	var problem atomic.Pointer[any]
	for worker := 1; worker < count; worker++ {
		group.Go(func() {
			debug.SetPanicOnFault(true)
			defer func() {
				if value := recover(); value != nil {
					problem.Store(&value)
				}
			}()
			work(worker)
		})
	}
	defer func() {
		if group.Wait(); problem.Load() != nil {
			panic(*problem.Load())
		}
	}()
	work(0)
}

func (p *parser) initialise(symbol ir.Symbol, scratch *ir.Func) (err error) {
	defer diag.Catch(&err)
	d, info := p.reader.definition(symbol), p.module.Symbol(symbol)
	p.begin(symbol, scratch, true)
	if d.end == 0 {
		if p.pos = int(d.value); info.Type == ir.Ptr && p.peek() == '@' {
			info.Data.Refs = []ir.DataRef{{Symbol: p.symbol(), Size: 8}}
		} else {
			info.Data.Bytes = trimZeros(p.constantBytes(info.Type, maxGlobalSize))
		}
		return nil
	}
	if info.Kind == ir.Global {
		p.ownData = p.module.SizeOf(info.Type)
	}
	p.region(d)
	last, wanted := p.Terminator(ir.Entry), info.Type
	if info.Kind == ir.Alias {
		wanted = ir.Ptr
	}
	if p.Op(last) != ir.OpReturn || len(p.Args(last)) != 1 || p.Type(p.Args(last)[0]) != wanted {
		diag.Refuse(p.Loc(last), "the initialiser of @%s must return a value of type %s", info.Name, p.typeName(wanted))
	}
	e := evaluator{parser: p, budget: maxInitialiserSteps + 32*len(p.Insts)}
	e.foldScalars()
	data := e.data(p.Args(last)[0])
	if info.Kind != ir.Alias {
		info.Data = data
	} else if len(data.Refs) == 1 && data.Refs[0].Minus == 0 {
		info.Target, info.Offset = data.Refs[0].Symbol, data.Refs[0].Addend
	} else {
		diag.Refuse(p.Loc(last), "the alias @%s must be the address of a symbol, plus a constant", info.Name)
	}
	return nil
}

func trimZeros(data []byte) []byte {
	end := len(data)
	for end > 0 && data[end-1] == 0 {
		end--
	}
	if end == 0 {
		return nil
	}
	return data[:end]
}

// An insert is an aggregate or a vector with one member replaced.
type insert struct {
	into, member ir.Value
	offset       int64
}

// insertAt returns a value that stands for an insert. It is in no block, and its Aux indexes inserts.
func (p *parser) insertAt(into, member ir.Value, offset int64) ir.Value {
	p.inserts = append(p.inserts, insert{into, member, offset})
	return p.NewValue(ir.Inst{Op: ir.OpInsertValue, Type: p.Type(into), Aux: uint32(len(p.inserts) - 1)}, p.At)
}

type evaluator struct {
	*parser
	terms  []term // by value
	budget int    // of writes; sharing can make them far more than the text has operations
}

// An image is data being written.
type image struct {
	bytes   []byte
	refs    map[int64]ir.DataRef
	written int64 // all from here on is untouched
}

func (e *evaluator) data(v ir.Value) ir.Data {
	var out image
	e.write(&out, v, 0, e.module.StoreSize(e.Type(v)), 0)
	return ir.Data{Bytes: trimZeros(out.bytes), Refs: slices.SortedFunc(maps.Values(out.refs), func(a, b ir.DataRef) int {
		return cmp.Compare(a.Offset, b.Offset)
	})}
}

func (e *evaluator) spend(steps int) {
	if e.budget -= steps; e.budget < 0 {
		diag.Refuse(e.Info().Loc, "the initialiser of @%s takes more than the limit of %d steps", e.Info().Name, maxInitialiserSteps)
	}
}

// write copies size bytes of v, from the offset from, to the offset to.
func (e *evaluator) write(out *image, v ir.Value, from, size, to int64) {
	e.spend(1)
	e.descend()
	switch in := *e.Inst(v); {
	case in.Op == ir.OpInsertValue && e.BlockOf(v) == 0:
		var chain []insert
		for ; e.Op(v) == ir.OpInsertValue && e.BlockOf(v) == 0; v = chain[len(chain)-1].into {
			chain = append(chain, e.inserts[e.Insts[v].Aux])
		}
		e.spend(len(chain))
		e.write(out, v, from, size, to)
		for _, step := range slices.Backward(chain) {
			start, end := max(from, step.offset), min(from+size, step.offset+e.module.StoreSize(e.Type(step.member)))
			if start < end {
				e.write(out, step.member, start-step.offset, end-start, to+start-from)
			}
		}
	case in.Op == ir.OpExtractValue && in.Type.IsAggregate():
		_, offset := e.module.Member(e.Type(in.Args[0]), int64(in.Aux))
		e.write(out, in.Args[0], from+offset, size, to)
	default:
		e.writeTerm(out, v, from, size, to)
	}
	e.depth--
}

func (e *evaluator) writeTerm(out *image, v ir.Value, from, size, to int64) {
	t := e.term(v)
	if t.constant == 0 {
		diag.Refuse(max(e.Loc(t.obstacle), e.Info().Loc), "this %s has no value that an initialiser can hold", e.Op(t.obstacle))
	}
	if to < out.written {
		e.spend(int(min(size, out.written-to) / 8))
		out.erase(to, min(to+size, out.written))
	}
	switch in := e.Inst(t.constant); {
	case t.symbol != 0 || t.minus != 0:
		if t.symbol == 0 || size != e.module.StoreSize(in.Type) || in.Type.Bits() != int(8*size) || size&(size-1) != 0 {
			diag.Refuse(max(e.Loc(v), e.Info().Loc), "an initialiser cannot hold this part of an address")
		}
		if out.refs == nil {
			out.refs = map[int64]ir.DataRef{}
		}
		out.refs[to] = ir.DataRef{Offset: to, Addend: in.Int(), Symbol: t.symbol, Minus: t.minus, Size: uint8(size)}
	case in.Op == ir.OpBlob || in.Bits() != 0:
		if missing := to + size - int64(len(out.bytes)); missing > 0 {
			e.willHoldData()
			out.bytes = append(out.bytes, make([]byte, missing)...)
		}
		copy(out.bytes[to:], e.Bytes(t.constant)[from:from+size])
	default:
		return
	}
	out.written = max(out.written, to+size)
}

func (out *image) erase(start, end int64) {
	clear(out.bytes[min(start, int64(len(out.bytes))):min(end, int64(len(out.bytes)))])
	if end-start > int64(len(out.refs)) {
		maps.DeleteFunc(out.refs, func(offset int64, _ ir.DataRef) bool { return start <= offset && offset < end })
		return
	}
	for offset := start; offset < end; offset++ {
		delete(out.refs, offset)
	}
}
