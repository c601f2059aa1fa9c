package opt_test

import (
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

const (
	pageSize       = 4096
	maxTrips       = 70
	loopsPerModule = 40
	arrayCount     = 3
)

// TestRandomLoops runs random loops for every trip count from 0 to 70, on arrays that overlap, are
// misaligned, and touch the unreadable pages on both sides, and compares -O2 with -O0.
func TestRandomLoops(t *testing.T) {
	seeds := 2
	if testenv.Full() {
		seeds = 12
	}
	var remarks strings.Builder
	packed := 0
	for seed := range seeds {
		text := randomLoopModule(rand.New(rand.NewPCG(uint64(seed), 6)))
		want, _ := runLoops(t, text, compile.Options{Level: compile.O0})
		require.Len(t, want, loopsPerModule)
		for _, march := range []string{"x86-64", "native"} {
			got, said := runLoops(t, text, compile.Options{March: march, Validate: true, Inspect: compile.InspectOptions{Remarks: true}})
			require.Equal(t, want, got, "seed %d, -march=%s", seed, march)
			remarks.WriteString(said)
		}
		packing := compile.Options{Validate: true, Inspect: compile.InspectOptions{Passes: []string{"number", "pack"}, PrintAfter: []string{"pack"}}}
		got, trace := runLoops(t, text, packing)
		require.Equal(t, want, got, "seed %d, packing alone", seed)
		packed += strings.Count(trace, "vector<2x")
	}
	assert.Positive(t, packed)
	assert.Greater(t, strings.Count(remarks.String(), "loop vectorised"), seeds*loopsPerModule/2)
	for _, kind := range []string{"1 for unit stride", "2 for overlap", "unrolled", "replaced by memset"} {
		assert.Contains(t, remarks.String(), kind)
	}
}

func runLoops(t *testing.T, text string, options compile.Options) (hashes []string, said string) {
	t.Helper()
	result, err := compile.Compile(context.Background(), options, compile.Source("loops.mlir", []byte(text)))
	require.NoError(t, err)
	path := testenv.Saved(t, "loops", result.Bytes)
	out, err := exec.CommandContext(t.Context(), path).Output()
	require.NoError(t, err)
	return strings.Fields(string(out)), fmt.Sprint(result.Remarks) + string(result.Trace)
}

// A randomArray is accessed at element stride*i + offset, for offsets below reach.
type randomArray struct {
	typ           string
	stride, reach int
	dynamic       bool // the stride is multiplied by an argument
}

type randomLoop struct {
	*rand.Rand
	text    strings.Builder
	values  int
	arrays  [arrayCount]randomArray
	index   string // as an i64
	shift   int    // is added to every offset
	walks   bool   // the first array is reached through a pointer that also ends the loop
	shifted bool   // it has been
}

var typeSizes = map[string]int{"i8": 1, "i16": 2, "i32": 4, "i64": 8, "f32": 4, "f64": 8}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (l *randomLoop) line(format string, args ...any) { fmt.Fprintf(&l.text, format+"\n", args...) }

func (l *randomLoop) op(format string, args ...any) string {
	l.values++
	l.line("%%v%d = %s", l.values, fmt.Sprintf(format, args...))
	return fmt.Sprintf("%%v%d", l.values)
}

func (l *randomLoop) constant(t string, n int) string {
	if t[0] == 'f' {
		return l.op("llvm.mlir.constant(%d.0 : %s) : %s", n, t, t)
	}
	return l.op("llvm.mlir.constant(%d : %s) : %s", n, t, t)
}

func (l *randomLoop) address(array, offset int) string {
	a := l.arrays[array]
	if array == 0 && l.walks {
		return l.op("llvm.getelementptr %%p[%d] : (!llvm.ptr) -> !llvm.ptr, %s", offset+l.shift, a.typ)
	}
	element := l.op("llvm.mul %s, %s overflow<nsw> : i64", l.index, l.constant("i64", a.stride))
	if a.dynamic {
		element = l.op("llvm.mul %s, %%stride overflow<nsw> : i64", element)
	}
	element = l.op("llvm.add %s, %s overflow<nsw> : i64", element, l.constant("i64", offset+l.shift))
	return l.op("llvm.getelementptr %%array%d[%s] : (!llvm.ptr, i64) -> !llvm.ptr, %s", array, element, a.typ)
}

func (l *randomLoop) load(array, offset int) string {
	return l.op("llvm.load %s {alignment = 1 : i64} : !llvm.ptr -> %s", l.address(array, offset), l.arrays[array].typ)
}

// store writes zero for a NaN, whose bits may differ between levels.
func (l *randomLoop) store(array, offset int, v string) {
	t := l.arrays[array].typ
	if t[0] == 'f' {
		v = l.op("llvm.select %s, %s, %s : i1, %s", l.op(`llvm.fcmp "ord" %s, %s : %s`, v, v, t), v, l.constant(t, 0), t)
	}
	l.line("llvm.store %s, %s {alignment = 1 : i64} : %s, !llvm.ptr", v, l.address(array, offset), t)
}

func (l *randomLoop) convert(v, from, to string) string {
	switch wider := typeSizes[to] > typeSizes[from]; {
	case from == to:
		return v
	case from[0] == 'f' && to[0] == 'f':
		return l.op("llvm.%s %s : %s to %s", map[bool]string{true: "fpext", false: "fptrunc"}[wider], v, from, to)
	case from[0] == 'f':
		fits := l.op(`llvm.fcmp "olt" %s, %s : %s`, l.op("llvm.intr.fabs(%s) : (%s) -> %s", v, from, from), l.constant(from, 127), from)
		return l.op("llvm.fptosi %s : %s to %s", l.op("llvm.select %s, %s, %s : i1, %s", fits, v, l.constant(from, 5), from), from, to)
	case to[0] == 'f':
		return l.op("llvm.%s %s : %s to %s", oneOf(l.Rand, "sitofp", "sitofp", "uitofp"), v, from, to)
	case wider:
		return l.op("llvm.%s %s : %s to %s", oneOf(l.Rand, "sext", "zext"), v, from, to)
	}
	return l.op("llvm.trunc %s : %s to %s", v, from, to)
}

func (l *randomLoop) condition(t string, depth int) string {
	x, y := l.expression(t, depth), l.expression(t, 0)
	if t[0] == 'f' {
		return l.op(`llvm.fcmp "%s" %s, %s : %s`, oneOf(l.Rand, "olt", "oge", "une", "ugt"), x, y, t)
	}
	return l.op(`llvm.icmp "%s" %s, %s : %s`, oneOf(l.Rand, "slt", "sge", "ult", "ugt", "ne"), x, y, t)
}

func (l *randomLoop) expression(t string, depth int) string {
	choice := l.IntN(10)
	if depth > 0 {
		choice += 8
	}
	switch {
	case choice == 0:
		return l.constant(t, l.IntN(100))
	case choice == 1:
		return l.convert(oneOf(l.Rand, l.index, "%n", l.op("llvm.mul %s, %%n : i64", l.index)), "i64", t)
	case choice < 10:
		array := l.IntN(arrayCount)
		return l.convert(l.load(array, l.IntN(l.arrays[array].reach)), l.arrays[array].typ, t)
	case choice == 10:
		return l.op("llvm.select %s, %s, %s : i1, %s", l.condition(t, depth-1), l.expression(t, depth-1), l.expression(t, 0), t)
	case choice == 11 && t[0] == 'i':
		return l.op("llvm.%s %s, %s : %s", oneOf(l.Rand, "shl", "lshr", "ashr", "sdiv", "urem"), l.expression(t, depth-1), l.constant(t, 1+l.IntN(7)), t)
	case choice == 12 && t[0] == 'i':
		return l.op("llvm.intr.%s(%s, %s) : (%s, %[4]s) -> %[4]s", oneOf(l.Rand, "smin", "umax", "sadd.sat", "usub.sat"), l.expression(t, depth-1), l.expression(t, 0), t)
	case choice == 12:
		return l.op("llvm.intr.%s(%s) : (%s) -> %[3]s", oneOf(l.Rand, "sqrt", "fabs", "floor"), l.expression(t, depth-1), t)
	case t[0] == 'f':
		return l.op("llvm.%s %s, %s : %s", oneOf(l.Rand, "fadd", "fsub", "fmul", "fdiv"), l.expression(t, depth-1), l.expression(t, depth-1), t)
	}
	return l.op("llvm.%s %s, %s : %s", oneOf(l.Rand, "add", "add", "sub", "mul", "and", "xor"), l.expression(t, depth-1), l.expression(t, depth-1), t)
}

// statement stores something, and may take a branch to do it.
func (l *randomLoop) statement() {
	array := l.IntN(arrayCount)
	t, offset := l.arrays[array].typ, l.IntN(l.arrays[array].reach)
	switch l.IntN(12) {
	case 0:
		l.store(array, offset, l.constant(t, 0))
	case 1:
		x, y := l.expression(t, 0), l.expression(t, 1)
		condition, label := l.condition(t, 0), l.values
		l.line("llvm.cond_br %s, ^then%d, ^else%[2]d\n^then%[2]d:", condition, label)
		l.store(array, offset, x)
		l.line("llvm.br ^join%d\n^else%[1]d:", label)
		l.store(array, offset, y)
		l.line("llvm.br ^join%d\n^join%[1]d:", label)
	case 2:
		if other := l.IntN(arrayCount); l.arrays[other].typ == t {
			l.store(array, offset, l.expression(t, 0))
			l.store(other, 0, l.load(array, offset))
		}
	case 3:
		// A recurrence, if the array is walked upwards.
		l.store(array, min(1, l.arrays[array].reach-1), l.convert(l.fold(l.convert(l.load(array, 0), t, "i32"), "i32"), "i32", t))
	case 4, 5:
		// The same work on two neighbours, which can be packed unless the first store comes too early.
		seed, early := l.Uint64(), l.IntN(3) == 0
		var values [2]string
		for l.shift = range values {
			l.Rand = rand.New(rand.NewPCG(seed, 0))
			if values[l.shift] = l.expression(t, 2); early {
				l.store(array, offset, values[l.shift])
			}
		}
		for l.shift = range values {
			if !early {
				l.store(array, offset, values[l.shift])
			}
		}
		l.shift, l.shifted = 0, true
	default:
		l.store(array, offset, l.expression(t, l.IntN(3)))
	}
}

// fold returns the next value of a total of the integer type t.
func (l *randomLoop) fold(total, t string) string {
	operand := l.expression(t, l.IntN(2))
	switch l.IntN(8) {
	case 0:
		return total
	case 1:
		return operand
	case 2:
		return l.op("llvm.add %s, %s : %s", l.op("llvm.mul %s, %s : %s", total, l.constant(t, 31), t), operand, t)
	case 3:
		return l.op("llvm.intr.%s(%s, %s) : (%s, %[4]s) -> %[4]s", oneOf(l.Rand, "smin", "smax", "umin", "umax"), total, operand, t)
	case 4:
		return l.op("llvm.select %s, %s, %s : i1, %s", l.condition(t, 0), l.op("llvm.add %s, %s : %s", total, operand, t), total, t)
	}
	return l.op("llvm.%s %s, %s : %s", oneOf(l.Rand, "add", "sub", "mul", "and", "or", "xor"), total, operand, t)
}

// function writes a loop that makes n trips, and counts them in one of the ways that front ends do.
func (l *randomLoop) function(name string) {
	common, paired := oneOf(l.Rand, "i8", "i16", "i32", "i64", "f32", "f64"), l.IntN(8) == 0
	for i := range l.arrays {
		t := oneOf(l.Rand, common, common, common, common, common, "i8", "i32", "f32")
		l.arrays[i] = randomArray{t, oneOf(l.Rand, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, 0, 2), oneOf(l.Rand, 1, 1, 1, 1, 2, 9), l.IntN(6) == 0}
		if paired {
			l.arrays[i] = randomArray{common, 2, 2, false}
		}
	}
	counter, total := oneOf(l.Rand, "i32", "i64"), oneOf(l.Rand, "i8", "i32", "i32", "i64")
	l.line("llvm.func @%s(%%array0: !llvm.ptr, %%array1: !llvm.ptr, %%array2: !llvm.ptr, %%n: i64, %%stride: i64) -> i64 attributes {no_inline} {", name)
	n, one := l.convert("%n", "i64", counter), l.constant(counter, 1)
	a := l.arrays[0]
	if l.walks = a.stride != 0 && l.IntN(3) == 0; l.walks {
		l.arrays[0].dynamic = false
	}
	// The end comes from memory, so that it is not seen to be based on the array.
	slot := l.op("llvm.alloca %s x !llvm.ptr : (i64) -> !llvm.ptr", l.constant("i64", 1))
	length := l.op("llvm.mul %%n, %s : i64", l.constant("i64", a.stride))
	l.line("llvm.store volatile %s, %s : !llvm.ptr, !llvm.ptr", l.op("llvm.getelementptr %%array0[%s] : (!llvm.ptr, i64) -> !llvm.ptr, %s", length, a.typ), slot)
	end := l.op("llvm.load volatile %s : !llvm.ptr -> !llvm.ptr", slot)
	l.line("llvm.br ^head(%s, %%n, %s, %%array0 : %s, i64, %s, !llvm.ptr)", l.constant(counter, 0), l.convert("%stride", "i64", total), counter, total)
	l.line("^head(%%i: %s, %%left: i64, %%total: %s, %%p: !llvm.ptr):", counter, total)
	var test string
	switch style := l.IntN(3); {
	case l.walks:
		test = l.op(`llvm.icmp "%s" %%p, %s : !llvm.ptr`, oneOf(l.Rand, "ne", map[bool]string{true: "ult", false: "ugt"}[a.stride > 0]), end)
	case style == 0:
		test = l.op(`llvm.icmp "%s" %%i, %s : %s`, oneOf(l.Rand, "slt", "ult", "ne"), n, counter)
	case style == 1:
		test = l.op(`llvm.icmp "sle" %%i, %s : %s`, l.op("llvm.sub %s, %s : %s", n, one, counter), counter)
	default:
		test = l.op(`llvm.icmp "%s" %%left, %s : i64`, oneOf(l.Rand, "sgt", "ne"), l.constant("i64", 0))
	}
	l.line("llvm.cond_br %s, ^body, ^exit\n^body:", test)
	l.index = l.convert("%i", counter, "i64")
	next := "%total"
	if l.IntN(8) == 0 {
		// The total is only what the iteration before loaded.
		next = l.expression(total, 0)
		l.store(0, 0, l.convert(l.op("llvm.sub %s, %%total : %s", next, total), total, a.typ))
	}
	if kind := l.IntN(20); kind == 0 {
		l.store(0, 0, l.constant(l.arrays[0].typ, 0))
	} else if paired {
		x, y := l.expression(common, 2), l.expression(common, 2)
		l.store(0, kind&1, x)
		l.store(0, 1-kind&1, y)
	} else {
		for range oneOf(l.Rand, 0, 1, 1, 1, 2) {
			l.statement()
		}
		if kind < 12 && next == "%total" {
			next = l.fold(next, total)
		}
	}
	step := l.op("llvm.add %%i, %s %s : %s", one, oneOf(l.Rand, "overflow<nsw>", "overflow<nsw>", ""), counter)
	moved := l.op("llvm.getelementptr inbounds %%p[%d] : (!llvm.ptr) -> !llvm.ptr, %s", a.stride, a.typ)
	l.line("llvm.br ^head(%s, %s, %s, %s : %s, i64, %s, !llvm.ptr)", step, l.op("llvm.sub %%left, %s : i64", l.constant("i64", 1)), next, moved, counter, total)
	l.line("^exit:")
	result := l.convert("%total", total, "i64")
	if l.IntN(3) == 0 {
		result = l.op("llvm.add %s, %s : i64", result, l.convert("%i", counter, "i64"))
	}
	if l.walks {
		result = l.op("llvm.add %s, %s : i64", result, l.op("llvm.sub %s, %s : i64", l.op("llvm.ptrtoint %%p : !llvm.ptr to i64"), l.op("llvm.ptrtoint %%array0 : !llvm.ptr to i64")))
	}
	l.line("llvm.return %s : i64\n}", result)
}

// calls returns, for each trip count, where in the page each array starts, then the count and the stride.
func (l *randomLoop) calls() (rows []string) {
	for call := range 3 * (maxTrips + 1) {
		trips, stride, near := call/3, oneOf(l.Rand, 1, 1, 1, 1, 2, -1), l.IntN(pageSize)
		for _, a := range l.arrays {
			size, span := typeSizes[a.typ], a.stride*max(trips-1, 0)
			if a.dynamic {
				span *= stride
			}
			lowest, highest := -min(span, 0)*size, pageSize-(max(span, 0)+a.reach+1)*size
			if !l.shifted {
				highest += size
			}
			start := oneOf(l.Rand, lowest, highest, l.IntN(pageSize), l.IntN(pageSize), near, near+size*l.IntN(34), near+l.IntN(140))
			rows = append(rows, fmt.Sprint(min(max(start, lowest), highest)))
		}
		rows = append(rows, fmt.Sprint(trips), fmt.Sprint(stride))
	}
	return rows
}

func randomLoopModule(r *rand.Rand) string {
	var text, main strings.Builder
	for i := range loopsPerModule {
		l := randomLoop{Rand: rand.New(rand.NewPCG(r.Uint64(), 0))}
		l.function(fmt.Sprint("loop", i))
		rows := l.calls()
		l.line("llvm.mlir.global internal constant @calls%d(dense<[%s]> : tensor<%dxi64>) : !llvm.array<%[3]d x i64>", i, strings.Join(rows, ", "), len(rows))
		text.WriteString(l.text.String())
		fmt.Fprintf(&main, `%%loop%d = llvm.mlir.addressof @loop%[1]d : !llvm.ptr
%%calls%[1]d = llvm.mlir.addressof @calls%[1]d : !llvm.ptr
llvm.call @try(%%loop%[1]d, %%calls%[1]d, %%page) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
`, i)
	}
	return text.String() + strings.Replace(loopDriver, "// calls\n", main.String(), 1)
}

// loopDriver maps a page between two unreadable ones, makes each call on fresh contents, and prints
// a hash of all that each loop returned and left in the page.
//
//go:embed testdata/loop_driver.mlir
var loopDriver string
