package affine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/affine"
	"mlirc/internal/flow"
	"mlirc/internal/ir"
	"mlirc/mlir"
)

var predicates = map[string]func(x, y int8) bool{
	"ne":  func(x, y int8) bool { return x != y },
	"slt": func(x, y int8) bool { return x < y },
	"sle": func(x, y int8) bool { return x <= y },
	"sgt": func(x, y int8) bool { return x > y },
	"sge": func(x, y int8) bool { return x >= y },
	"ult": func(x, y int8) bool { return uint8(x) < uint8(y) },
	"ule": func(x, y int8) bool { return uint8(x) <= uint8(y) },
	"ugt": func(x, y int8) bool { return uint8(x) > uint8(y) },
	"uge": func(x, y int8) bool { return uint8(x) >= uint8(y) },
}

// A byteLoop counts with an i8 from one value until a comparison with another fails.
type byteLoop struct {
	pred, flag string
	step       int8
	tested     string // the counter before or after its increment
	from, to   string // arguments or constants
}

var bounds = []int8{-128, -127, -126, -124, -7, -3, -2, -1, 0, 1, 2, 3, 50, 124, 125, 126, 127}

// run returns the number of trips, or zero if the loop never ends, and whether it branches on poison.
func (l byteLoop) run(from, to int8) (trips int64, undefined bool) {
	poison := false
	for i := from; trips <= 256; i += l.step {
		trips++
		next := i + l.step
		wraps := l.flag == "overflow<nsw>" && int(next) != int(i)+int(l.step) || l.flag == "overflow<nuw>" && uint8(next) < uint8(i)
		tested := i
		if l.tested == "next" {
			tested, poison = next, poison || wraps
		}
		if !predicates[l.pred](tested, to) {
			return trips, poison
		}
		poison = poison || wraps
	}
	return 0, poison
}

func (l byteLoop) analyse(t *testing.T) *affine.Loop {
	_, funcs, err := mlir.ParseAll("loop", fmt.Appendf(nil, `llvm.func @f(%%a: i8, %%b: i8) {
  %%from = %s
  %%to = %s
  %%step = llvm.mlir.constant(%d : i8) : i8
  llvm.br ^loop(%%from : i8)
^loop(%%i: i8):
  %%next = llvm.add %%i, %%step %s : i8
  %%more = llvm.icmp "%s" %%%s, %%to : i8
  llvm.cond_br %%more, ^loop(%%next : i8), ^exit
^exit:
  llvm.return
}`, l.from, l.to, l.step, l.flag, l.pred, l.tested))
	require.NoError(t, err)
	var g flow.Graph
	var d flow.Dominators
	var loops flow.Loops
	g.Compute(funcs[0])
	d.Compute(&g)
	loops.Compute(&g, &d)
	return affine.Analyse(funcs[0], &g, &loops, 1, nil)
}

// evaluate returns the bits of a value that an expander made from the function's two arguments.
func evaluate(f *ir.Func, v ir.Value, from, to int8) uint64 {
	in := f.Inst(v)
	switch in.Op {
	case ir.OpConst:
		return in.Bits()
	case ir.OpParam:
		return uint64(uint8([]int8{from, to}[in.Aux]))
	case ir.OpFreeze, ir.OpZExt:
		return evaluate(f, in.Args[0], from, to)
	}
	x, y := evaluate(f, in.Args[0], from, to), evaluate(f, in.Args[1], from, to)
	return in.Type.Mask() & map[ir.Op]uint64{
		ir.OpAdd: x + y, ir.OpSub: x - y, ir.OpUDiv: x / max(y, 1), ir.OpUMin: min(x, y), ir.OpUMax: max(x, y),
		ir.OpSMin: uint64(min(int8(x), int8(y))), ir.OpSMax: uint64(max(int8(x), int8(y))),
	}[in.Op]
}

// TestTripsAgreeWithRunningTheLoop tries every kind of latch, with bounds at and near the extremes.
func TestTripsAgreeWithRunningTheLoop(t *testing.T) {
	counted := 0
	check := func(l byteLoop, froms, tos []int8) {
		loop := l.analyse(t)
		trips, ok := loop.Trips()
		if !ok {
			return
		}
		e := loop.Expander(loop.BuildBefore(loop.Terminator(loop.Preheader)))
		count := e.Expand(e.Last(&trips).Offset(1), ir.I64)
		for _, from := range froms {
			for _, to := range tos {
				if want, undefined := l.run(from, to); trips.Exact || !undefined {
					counted++
					got, known := int64(evaluate(loop.Func, count, from, to)), trips.Known()
					if got != want || known != 0 && known != want {
						require.Failf(t, "wrong count", "%+v from %d to %d makes %d trips, not %d or %d", l, from, to, want, got, known)
					}
				}
			}
		}
	}
	constant := func(n int8) string { return fmt.Sprintf("llvm.mlir.constant(%d : i8) : i8", n) }
	for pred := range predicates {
		for _, step := range []int8{1, -1, 2, -3} {
			for _, flag := range []string{"", "overflow<nsw>", "overflow<nuw>"} {
				for _, tested := range []string{"i", "next"} {
					l := byteLoop{pred, flag, step, tested, "llvm.freeze %a : i8", "llvm.freeze %b : i8"}
					check(l, bounds, bounds)
					for i, to := range bounds {
						l.from, l.to = "llvm.freeze %a : i8", constant(to)
						check(l, bounds, []int8{to})
						from := bounds[(5*i+3)%len(bounds)]
						l.from = constant(from)
						check(l, []int8{from}, []int8{to})
					}
				}
			}
		}
	}
	assert.Greater(t, counted, 30000)
}
