package lower_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

type element struct {
	name, mlirName string
	bits           int
}

var vectorElements = []element{{"i8", "i8", 8}, {"i16", "i16", 16}, {"i32", "i32", 32}, {"i64", "i64", 64}, {"float", "f32", 32}, {"double", "f64", 64}}

func (e element) isFloat() bool { return e.name[0] != 'i' }

// words spells a vector of n such elements for kernelSet.add.
func (e element) words(n int, more ...string) []string {
	return append(more, "$T", fmt.Sprintf("<%d x %s>", n, e.name), "$M", fmt.Sprintf("<%d x i1>", n), "$I", fmt.Sprintf("<%d x i%d>", n, e.bits),
		"$E", e.name, "$N", strconv.Itoa(n), "$W", strconv.Itoa(e.bits-1), "$S", fmt.Sprintf("v%d%s", n, e.mlirName))
}

const (
	loadOperands = "%x = load $T, ptr %a; %y = load $T, ptr %b, align 1; %z = load $T, ptr %c;"
	storeResult  = "; store $T %r, ptr %out"
	// The bits of a NaN are not fixed.
	storeFloats = "; %nan = fcmp uno $T %r, %r; %clean = select $M %nan, $T splat ($E 7.0), $T %r; store $T %clean, ptr %out"
)

func (k *kernelSet) addIntegers(e element, n int) {
	each := func(operations, body string) {
		for op := range strings.FieldsSeq(operations) {
			k.add("$O $T "+strconv.Itoa(k.count), loadOperands+body+storeResult, e.words(n, "$O", op)...)
		}
	}
	var counts []string
	for lane := range n {
		counts = append(counts, fmt.Sprintf("%s %d", e.name, (lane*5+1)%e.bits))
	}
	each("add sub mul and or xor", "%r = $O $T %x, %y")
	each("and", "%n = xor $T %y, splat ($E -1); %r = $O $T %x, %n")
	each("smin smax umin umax", "%r = call $T @llvm.$O.$S($T %x, $T %y)")
	each("abs", "%r = call $T @llvm.$O.$S($T %x, i1 false)")
	each("ctpop", "%r = call $T @llvm.$O.$S($T %x)")
	for _, shift := range []string{"splat ($E 1)", "splat ($E 5)", "splat ($E $W)", "<" + strings.Join(counts, ", ") + ">"} {
		each("shl lshr ashr", "%r = $O $T %x, "+shift)
	}
	each("shl lshr ashr", "%n = and $T %y, splat ($E $W); %r = $O $T %x, %n")
	each("shl lshr ashr", "%s = load $E, ptr %b; %n = and $E %s, $W; %i = insertelement $T poison, $E %n, i32 0;"+
		"%all = shufflevector $T %i, $T poison, <$N x i32> zeroinitializer; %r = $O $T %x, %all")
	const predicates = "eq ne slt sle sgt sge ult ule ugt uge"
	each(predicates, "%m = icmp $O $T %x, %y; %r = sext $M %m to $T")
	each("ne sge ult", "%m = icmp $O $T %x, %y; %r = select $M %m, $T %z, $T %y")
	each("sle ugt", "%m = icmp $O $T %x, %y; %r = select $M %m, $T %z, $T zeroinitializer")
	for _, divisor := range []int64{1, 3, 7, 10, 16, 127, -2, -7, -1 << (e.bits - 1)} {
		if n*e.bits >= 128 {
			each("sdiv udiv srem urem", fmt.Sprintf("%%r = $O $T %%x, splat ($E %d)", divisor))
		}
	}
	if e.bits > 8 {
		each("bswap", "%r = call $T @llvm.$O.$S($T %x)")
	}
	if e.bits < 32 {
		each("sadd uadd ssub usub", "%r = call $T @llvm.$O.sat.$S($T %x, $T %y)")
	}
	if e.bits >= 32 {
		k.addShortProducts(e, n)
	}
}

// addShortProducts multiplies operands that fit half a lane, or just miss it.
func (k *kernelSet) addShortProducts(e element, n int) {
	var spread []string
	for lane := range 2 * n {
		spread = append(spread, fmt.Sprint("i32 ", lane%2*2*n+lane^1))
	}
	makers := []string{"$V = lshr $T $X, splat ($E $H)", "$V = lshr $T $X, splat ($E $G)", "$V = ashr $T $X, splat ($E $H)",
		"$V = and $T $X, splat ($E $K)", "$V = add $T $X, $X", "$V = add $T zeroinitializer, splat ($E -3)",
		"$V1 = shl $T $X, splat ($E $H); $V = ashr $T $V1, splat ($E $H)",
		"$V1 = trunc $T $X to <$N x i8>; $V = zext <$N x i8> $V1 to $T",
		"$V1 = trunc $T $X to <$N x i8>; $V = sext <$N x i8> $V1 to $T",
		"$V1 = trunc $T $X to <$N x i$H>; $V = sext <$N x i$H> $V1 to $T",
		"$V1 = bitcast $T $X to $P; $V2 = shufflevector $P $V1, $P zeroinitializer, <$D x i32> <" + strings.Join(spread, ", ") + ">; $V = bitcast $P $V2 to $T"}
	words := e.words(n, "$H", strconv.Itoa(e.bits/2), "$G", strconv.Itoa(e.bits/2+1), "$K", strconv.Itoa(1<<(e.bits/2)-1),
		"$P", fmt.Sprintf("<%d x i%d>", 2*n, e.bits/2), "$D", strconv.Itoa(2*n))
	for i, first := range makers {
		for j, second := range makers[:i+1] {
			body := strings.NewReplacer("$V", "%p", "$X", "%x").Replace(first) + ";" + strings.NewReplacer("$V", "%q", "$X", "%y").Replace(second)
			k.add(fmt.Sprint("short mul $T ", i, j), loadOperands+body+"; %r = mul $T %p, %q"+storeResult, words...)
		}
	}
	k.add("square $T", loadOperands+"%r = mul $T %x, %x"+storeResult, words...)
}

func (k *kernelSet) addFloats(e element, n int) {
	each := func(operations, body string) {
		for op := range strings.FieldsSeq(operations) {
			k.add("$O $T "+strconv.Itoa(k.count), loadOperands+body+storeFloats, e.words(n, "$O", op)...)
		}
	}
	each("fadd fsub fmul fdiv", "%r = $O $T %x, %y")
	each("fneg", "%r = $O $T %x")
	each("sqrt fabs floor ceil trunc rint roundeven", "%r = call $T @llvm.$O.$S($T %x)")
	each("copysign", "%r = call $T @llvm.$O.$S($T %x, $T %y)")
	each("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true", "%m = fcmp $O $T %x, %y; %r = select $M %m, $T %z, $T %y")
	for _, arms := range []string{"$T %x, $T %y", "$T %y, $T %x"} {
		each("ogt olt uge ule oge", "%m = fcmp $O $T %x, %y; %r = select $M %m, "+arms)
	}
	// Products of small integers are exact, so fusing them changes nothing.
	for _, sum := range []string{"%p, %w", "%w, %p", "%p, %q"} {
		each("fadd fsub", "%i = load <$N x i8>, ptr %a; %j = load <$N x i8>, ptr %b; %u = sitofp <$N x i8> %i to $T; %w = uitofp <$N x i8> %j to $T;"+
			"%p = fmul contract $T %u, %w; %n = fneg $T %u; %q = fmul contract $T %n, %u; %r = $O contract $T "+sum)
	}
	for _, operands := range []string{"%x %y %z", "%p %y %z", "%p %q %z", "%x %q %q", "%z %y %p", "%q %q %x"} {
		each("fma", "%p = fneg $T %x; %q = fneg $T %y; %r = call $T @llvm.$O.$S($T "+strings.ReplaceAll(operands, " ", ", $T ")+")")
	}
}

func (k *kernelSet) addCasts(from, to element, n int) {
	words := to.words(n, "$F", fmt.Sprintf("<%d x %s>", n, from.name), "$D", from.name)
	each := func(operations, body, store string) {
		for op := range strings.FieldsSeq(operations) {
			k.add("$O $F to $T "+strconv.Itoa(k.count), "%x = load $F, ptr %a; %y = load $F, ptr %b;"+body+store, append(words, "$O", op)...)
		}
	}
	const plain = "%r = $O $F %x to $T"
	switch {
	case from.isFloat() && to.isFloat() && from.bits < to.bits:
		each("fpext", plain, storeFloats)
	case from.isFloat() && to.isFloat() && from.bits > to.bits:
		each("fptrunc", plain, storeFloats)
	case from == to:
	case from.isFloat():
		// The operand is made from an integer, and shrunk so that it surely converts back.
		for _, ops := range [][2]string{{"sitofp", "fptosi"}, {"uitofp", "fptoui"}} {
			each(ops[1], "%i = load $T, ptr %a; %f = "+ops[0]+" $T %i to $F; %g = fmul $F %f, splat ($D 0.875); %r = $O $F %g to $T", storeResult)
		}
	case to.isFloat():
		each("sitofp uitofp", plain, storeResult)
	case from.bits < to.bits:
		each("zext sext", plain, storeResult)
	default:
		each("trunc", plain, storeResult)
	}
	if !from.isFloat() && !to.isFloat() {
		each("sext", "%m = icmp slt $F %x, %y; %r = $O $M %m to $T", storeResult)
	}
}

func (k *kernelSet) addLanes(e element, n int) {
	chain := "%v0 = freeze $T zeroinitializer;"
	for lane := range n {
		if lane < 3 || lane == n/2 || lane == n/2+1 || lane == n-1 {
			words := e.words(n, "$L", strconv.Itoa(lane))
			k.add("extract $L of $T", loadOperands+"%r = extractelement $T %x, i32 $L; store $E %r, ptr %out", words...)
			k.add("insert $L of $T", loadOperands+"%e = load $E, ptr %b; %r = insertelement $T %x, $E %e, i32 $L"+storeResult, words...)
		}
		chain += fmt.Sprintf("%%p%d = getelementptr $E, ptr %%a, i32 %d; %%e%[1]d = load $E, ptr %%p%[1]d;"+
			"%%v%[3]d = insertelement $T %%v%[1]d, $E %%e%[1]d, i32 %[1]d;", lane, n-1-lane, lane+1)
	}
	k.add("build $T", chain+"store $T %v$N, ptr %out", e.words(n)...)
	for _, load := range []string{"load", "load volatile"} {
		k.add("splat $T of "+load, "%e = "+load+" $E, ptr %a; %i = insertelement $T poison, $E %e, i32 0;"+
			"%r = shufflevector $T %i, $T poison, <$N x i32> zeroinitializer"+storeResult, e.words(n)...)
	}
}

func TestVectorOperationsAgreeWithClang(t *testing.T) {
	var k kernelSet
	for _, e := range vectorElements {
		for n := 2; n*e.bits <= 256; n *= 2 {
			if k.addLanes(e, n); e.isFloat() {
				k.addFloats(e, n)
			} else if n == 2 || n*e.bits >= 128 {
				k.addIntegers(e, n)
			}
			for _, to := range vectorElements {
				if n*to.bits <= 256 {
					k.addCasts(e, to, n)
				}
			}
		}
	}
	k.compare(t, vectorLevels...)
}

// randomMask draws from the families that have instructions of their own, as well as from all masks.
func randomMask(random *rand.Rand, count, sourceCount, perHalf int) []int {
	mask, limit := make([]int, count), sourceCount<<random.IntN(2)
	start, group, family, holes := random.IntN(limit), 1<<random.IntN(3), random.IntN(9), random.IntN(3) == 0
	inner, other := random.Perm(32), sourceCount*random.IntN(2)
	for lane := range mask {
		base, within := lane/perHalf*perHalf, lane%perHalf
		mask[lane] = [...]int{
			random.IntN(limit),
			inner[lane/group]*group + lane%group,
			start + lane,
			start%2 + 2*lane,
			start * (group / 2),
			lane + sourceCount*random.IntN(2),
			base + within%2*other + within/2 + start%2*perHalf/2,
			base + inner[within]%perHalf + inner[31-within]%2*other,
			lane/4*4 + random.IntN(4),
		}[family] % limit
		if family == 5 && group == 1 { // one lane comes from elsewhere
			if mask[lane] = lane % limit; lane == start%count {
				mask[lane] = sourceCount + inner[0]%sourceCount
			}
		}
		if holes && random.IntN(3) == 0 {
			mask[lane] = -1
		}
	}
	return mask
}

// Each byte of the two sources holds its own position, so the definition of a shuffle gives the result.
func TestShufflesPutEachLaneInPlace(t *testing.T) {
	needAVX2(t)
	type shuffle struct {
		e    element
		from int
		mask []int
	}
	for level, features := range vectorLevels {
		random := rand.New(rand.NewPCG(uint64(level), 0))
		var shuffles []shuffle
		var body, positions strings.Builder
		for i := range 128 {
			fmt.Fprintf(&positions, `\%02X`, i)
		}
		for i := range 3000 {
			e := vectorElements[random.IntN(len(vectorElements))]
			length := func() int { return max(256/e.bits>>[...]int{0, 0, 0, 1, 1, 1, 2, 3}[random.IntN(8)], 2) }
			from := length()
			s := shuffle{e, from, randomMask(random, length(), from, 128/e.bits)}
			shuffles = append(shuffles, s)
			body.WriteString(strings.NewReplacer("$i", strconv.Itoa(i), "$T", fmt.Sprintf("vector<%dx%s>", from, e.mlirName),
				"$R", fmt.Sprintf("vector<%dx%s>", len(s.mask), e.mlirName), "$M", strings.ReplaceAll(fmt.Sprint(s.mask), " ", ", ")).Replace(`
  %x$i = llvm.load volatile %a {alignment = 1} : !llvm.ptr -> $T
  %y$i = llvm.load volatile %b {alignment = 1} : !llvm.ptr -> $T
  %r$i = llvm.shufflevector %x$i, %y$i $M : $T
  %p$i = llvm.getelementptr %out[$i] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<32 x i8>
  llvm.store %r$i, %p$i {alignment = 1} : $R, !llvm.ptr`))
		}
		got := outputOf(t, "", built(t, compile.Options{Level: compile.O0}, fmt.Sprintf(`
llvm.func @write(i32, !llvm.ptr, i64) -> i64
llvm.mlir.global internal @positions("%s")
llvm.func @main() attributes {target_features = #llvm.target_features<["+%s"]>} {
  %%a = llvm.mlir.addressof @positions : !llvm.ptr
  %%b = llvm.getelementptr %%a[64] : (!llvm.ptr) -> !llvm.ptr, i8
  %%size = llvm.mlir.constant(%d : i64) : i64
  %%out = llvm.alloca %%size x i8 : (i64) -> !llvm.ptr%s
  %%stdout = llvm.mlir.constant(1 : i32) : i32
  %%written = llvm.call @write(%%stdout, %%out, %%size) : (i32, !llvm.ptr, i64) -> i64
  llvm.return
}`, &positions, strings.Join(features, `", "+`), 32*len(shuffles), &body)))
		require.Len(t, got, 32*len(shuffles))
		var wrong []string
		for i, s := range shuffles {
			width := s.e.bits / 8
			for at := range len(s.mask) * width {
				if from := s.mask[at/width]; from >= 0 && int(got[32*i+at]) != from/s.from*64+from%s.from*width+at%width {
					wrong = append(wrong, fmt.Sprint(s.from, " x ", s.e.name, s.mask))
					break
				}
			}
		}
		assert.Empty(t, wrong[:min(len(wrong), 8)], "%d are wrong with %v", len(wrong), features)
	}
}
