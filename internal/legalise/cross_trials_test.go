package legalise_test

// The operations and types that the cross test crosses.

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
)

// A trial is LLVM IR that computes %r from %a, %b and %c.
type trial struct {
	code     string
	instead  string // other code with the same meaning, for where LLVM crashes or is wrong
	helper   string // functions that the code calls, with N in their names for the trial's number
	result   typ
	operands []typ
	defined  func(lane []*big.Int) bool // of the operands' values in one lane; nil if always
	tame     bool                       // the result may be rounded in more than one way
	crosses  bool                       // a lane of the result depends on other lanes

	constant []*big.Int // if set, the last operand, which is spelled out in the code
}

var acrossLanes = regexp.MustCompile(`bitcast|element|vector|masked`)

type catalogue struct {
	random *rand.Rand
	trials []*trial
}

// add takes code in which A, B and C stand for the operands with their types, and R for the result's type.
func (c *catalogue) add(code string, result typ, operands ...typ) *trial {
	names := []string{"R", result.String()}
	for i, t := range operands {
		names = append(names, string(rune('A'+i)), fmt.Sprintf("%v %%%c", t, 'a'+i))
	}
	code = strings.NewReplacer(names...).Replace(code)
	if !strings.Contains(code, "=") {
		code = "%r = " + code
	}
	c.trials = append(c.trials, &trial{code: code, result: result, operands: operands, crosses: acrossLanes.MatchString(code)})
	return c.trials[len(c.trials)-1]
}

func (c *catalogue) call(name string, result typ, operands ...typ) *trial {
	return c.add("call R @llvm."+name+"("+"A, B, C"[:3*len(operands)-2]+")", result, operands...)
}

func below(operand, limit int) func([]*big.Int) bool {
	return func(lane []*big.Int) bool { return lane[operand].Cmp(big.NewInt(int64(limit))) < 0 }
}

// allTrials puts first the few trials that no other resembles, so that every sample has them.
func allTrials(random *rand.Rand) []*trial {
	c := &catalogue{random: random}
	ints := []typ{integer(1), integer(3), integer(8), integer(16), integer(24), integer(32), integer(33), integer(48), integer(64),
		integer(65), integer(128), integer(136), integer(256), integer(704)}
	floats := []typ{half, bfloat, single, double, extended, quad}
	for _, lanes := range []int{0, 0, 1, 2, 3, 4, 7, 8, 16, 20, 32} {
		var types []typ
		for _, t := range append(append(ints, floats...), pointer) {
			if common := t.bits == 1 || t.bits <= 64 && t.bits&(t.bits-1) == 0; lanes == 0 || common || lanes <= 4 && t.bits <= 136 {
				types = append(types, t.times(lanes))
			}
		}
		for _, t := range types {
			switch {
			case t.isFloat():
				c.floats(t)
			case t.elem != pointer.elem:
				c.integers(t)
			}
			c.moves(t)
			for _, to := range types {
				c.casts(t, to)
			}
		}
	}
	random.Shuffle(len(c.trials), func(i, j int) { c.trials[i], c.trials[j] = c.trials[j], c.trials[i] })
	sampled := c.trials
	c.trials = nil
	for _, t := range []typ{integer(32), integer(64), pointer, double, single.times(4)} {
		c.variadic(t)
	}
	c.aggregates()
	c.predicated(4)
	c.predicated(12)
	c.matrices()
	c.rarities()
	return append(c.trials, sampled...)
}

func (c *catalogue) integers(t typ) {
	for op := range strings.FieldsSeq("add sub mul and or xor") {
		c.add(op+" A, %b", t, t, t)
	}
	for op := range strings.FieldsSeq("shl lshr ashr") {
		c.add(op+" A, %b", t, t, t).defined = below(1, t.bits)
	}
	for op := range strings.FieldsSeq("udiv urem sdiv srem") {
		c.add(op+" A, %b", t, t, t).defined = func(lane []*big.Int) bool {
			overflows := lane[0].Cmp(shifted(1, t.bits-1)) == 0 && t.signed(lane[1]).Cmp(big.NewInt(-1)) == 0
			return lane[1].Sign() != 0 && !(op[0] == 's' && overflows)
		}
	}
	for pred := range strings.FieldsSeq("eq ne ult ule ugt uge slt sle sgt sge") {
		c.add("icmp "+pred+" A, %b", t.ints(1), t, t)
	}
	for name := range strings.FieldsSeq("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat") {
		c.call(name, t, t, t)
	}
	for name := range strings.FieldsSeq("sadd uadd ssub usub smul umul") {
		pair := fmt.Sprintf("{%v, %v}", t, t.ints(1))
		c.add("%p = call "+pair+" @llvm."+name+".with.overflow(A, B)\n%r = extractvalue "+pair+" %p, 1", t.ints(1), t, t)
	}
	for name := range strings.FieldsSeq("abs ctlz cttz") {
		c.add("call R @llvm."+name+"(A, i1 false)", t, t)
	}
	for name := range strings.FieldsSeq("smul.fix umul.fix smul.fix.sat umul.fix.sat sdiv.fix udiv.fix sdiv.fix.sat udiv.fix.sat") {
		if t.bits == 16 || t.bits == 32 {
			c.add("call R @llvm."+name+"(A, B, i32 7)", t, t, t).defined = func(lane []*big.Int) bool {
				if name[1] == 'd' {
					return lane[1].Sign() != 0 && (strings.HasSuffix(name, "sat") || lane[0].BitLen() < t.bits-8)
				}
				return strings.HasSuffix(name, "sat") || lane[0].BitLen()+lane[1].BitLen() < t.bits+6
			}
		}
	}
	c.call("sshl.sat", t, t, t).defined = below(1, t.bits)
	c.call("ushl.sat", t, t, t).defined = below(1, t.bits)
	c.call("scmp", t.ints(8), t, t)
	c.call("ucmp", t.ints(32), t, t)
	left, right := c.call("fshl", t, t, t, t), c.call("fshr", t, t, t, t)
	if t.bits <= 128 {
		c.add("call R @llvm.fshl(A, A, B)", t, t, t)
	} else {
		funnel := strings.NewReplacer("T", t.elem, "D", integer(2*t.bits).elem, "W", fmt.Sprint(t.bits)).Replace
		const joined = "%x = zext T %a to D\n%y = zext T %b to D\n%z = zext T %c to D\n%h = shl D %x, W\n%j = or D %h, %y\n%n = urem D %z, W\n"
		left.instead = funnel(joined + "%u = shl D %j, %n\n%s = lshr D %u, W\n%r = trunc D %s to T")
		right.instead = funnel(joined + "%s = lshr D %j, %n\n%r = trunc D %s to T")
	}
	c.call("ctpop", t, t)
	c.call("bitreverse", t, t)
	if t.bits%16 == 0 {
		c.call("bswap", t, t)
	}
	for _, extend := range []string{"zext", "sext"} {
		c.add(fmt.Sprintf("%%x = %s A to R\n%%y = %[1]s B to R\n%%r = mul R %%x, %%y", extend), t.ints(2*t.bits), t, t)
	}
	if t.lanes > 0 && (t.bits == 32 || t.bits == 64) {
		c.shortProducts(t)
	}
	for op := range strings.FieldsSeq("add mul and or xor smin smax umin umax") {
		if t.lanes > 0 {
			c.call("vector.reduce."+op, t.times(0), t)
		}
	}
	for op := range strings.FieldsSeq("xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat") {
		c.atomic(op, t)
	}
}

func (c *catalogue) shortProducts(t typ) {
	for range 12 {
		code := fmt.Sprintf("%%x = %s A to R\n%%y = %s B to R\n%%r = mul R %%x, %%y", pick(c.random, "zext", "sext"), pick(c.random, "zext", "sext"))
		c.add(code, t, t.ints(pick(c.random, 8, 16)), t.ints(pick(c.random, 8, 16)))
	}
}

func (c *catalogue) atomic(op string, t typ) {
	if t.lanes == 0 && t.bits >= 8 && t.bits <= 64 && t.bits&(t.bits-1) == 0 || t == quad {
		update := fmt.Sprintf("%%p = alloca R, align 16\nstore A, ptr %%p\n%%old = atomicrmw %s ptr %%p, B seq_cst, align 16\n", op)
		c.add(update+"%r = load atomic R, ptr %p seq_cst, align 16", t, t, t).tame = true
		c.add(update+"store atomic R %old, ptr %p seq_cst, align 16\n%r = load R, ptr %p", t, t, t)
	}
}

func (c *catalogue) floats(t typ) {
	for op := range strings.FieldsSeq("fadd fsub fmul fdiv frem") {
		c.add(op+" A, %b", t, t, t)
	}
	for pred := range strings.FieldsSeq("false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true") {
		c.add("fcmp "+pred+" A, %b", t.ints(1), t, t)
	}
	for name := range strings.FieldsSeq("fabs sqrt floor ceil trunc round roundeven rint nearbyint canonicalize") {
		c.call(name, t, t)
	}
	for name := range strings.FieldsSeq("sin cos tan asin acos atan sinh cosh tanh exp exp2 exp10 log log2 log10") {
		if t.lanes == 0 || t.lanes == 3 {
			c.call(name, t, t)
		}
	}
	for name := range strings.FieldsSeq("copysign pow atan2 minimumnum maximumnum") {
		c.call(name, t, t, t)
	}
	for _, name := range []string{"minimum", "maximum"} {
		if extreme := c.call(name, t, t, t); t.bits > 64 {
			extreme.instead = strings.ReplaceAll("%m = call T @llvm."+name+"num(T %a, T %b)\n%u = fcmp uno T %a, %b\n"+
				"%n = fadd T %a, %b\n%r = select i1 %u, T %n, T %m", "T", t.elem)
		}
	}
	notBothZero := func(lane []*big.Int) bool { return !t.isZero(lane[0]) || !t.isZero(lane[1]) }
	c.call("minnum", t, t, t).defined = notBothZero
	c.call("maxnum", t, t, t).defined = notBothZero
	c.add("fneg A", t, t)
	c.call("fma", t, t, t, t)
	c.call("fmuladd", t, t, t, t).tame = true
	c.call("powi", t, t, integer(32)).tame = true
	if t.lanes == 0 {
		c.call("ldexp", t, t, integer(32))
	}
	for range 4 {
		c.add(fmt.Sprintf("call R @llvm.is.fpclass(A, i32 %d)", c.random.IntN(1024)), t.ints(1), t)
	}
	for i, second := range []typ{t.ints(32), t, t} {
		name, pair := []string{"frexp", "modf", "sincos"}[i], fmt.Sprintf("{%v, %v}", t, second)
		for member, result := range []typ{t, second} {
			both := c.add(fmt.Sprintf("%%p = call %s @llvm.%s(A)\n%%r = extractvalue %[1]s %%p, %[3]d", pair, name, member), result, t)
			if name == "modf" && t.bits == 16 {
				both.instead = fmt.Sprintf("%%x = fpext %s %%a to float\n%%p = call {float, float} @llvm.modf(float %%x)\n"+
					"%%y = extractvalue {float, float} %%p, %d\n%%r = fptrunc float %%y to %[1]s", t.elem, member)
			}
			both.defined = func(lane []*big.Int) bool { return t.whole(lane[0]) != nil }
		}
	}
	for name := range strings.FieldsSeq("lround llround lrint llrint") {
		if t.lanes == 0 && t.bits > 16 {
			c.call(name, integer(64), t).defined = func(lane []*big.Int) bool { return t.exponent(lane[0]) < t.bias()+62 }
		}
	}
	for op := range strings.FieldsSeq("xchg fadd fsub fmax fmin fmaximum fminimum") {
		if t != quad || !strings.HasSuffix(op, "imum") {
			c.atomic(op, t)
		}
	}
	if elem := t.times(0); t.lanes > 0 {
		for op := range strings.FieldsSeq("fadd fmul") {
			c.call("vector.reduce."+op, elem, elem, t)
			c.add("call reassoc R @llvm.vector.reduce."+op+"(A, B)", elem, elem, t).tame = true
		}
		for op := range strings.FieldsSeq("fmin fmax fminimum fmaximum") {
			if ordersZeros := strings.HasSuffix(op, "imum"); !ordersZeros || t.bits <= 64 {
				c.call("vector.reduce."+op, elem, t).defined = func(lane []*big.Int) bool { return ordersZeros || !t.isZero(lane[0]) }
			}
		}
	}
}

func (c *catalogue) casts(from, to typ) {
	cast := func(op string) *trial { return c.add(op+" A to R", to, from) }
	switch fromPointer, toPointer := from.elem == pointer.elem, to.elem == pointer.elem; {
	case from == to:
	case fromPointer || toPointer:
		if fromPointer && !to.isFloat() {
			cast("ptrtoint")
		} else if toPointer && !from.isFloat() {
			cast("inttoptr")
		}
	case from.isFloat() && to.isFloat():
		if from.bits < to.bits {
			cast("fpext")
		} else if from.bits > to.bits {
			cast("fptrunc")
		}
	case from.isFloat():
		for op, least := range []*big.Int{shifted(-1, to.bits-1), new(big.Int)} {
			name := []string{"fptosi", "fptoui"}[op]
			cast(name).defined = func(lane []*big.Int) bool {
				n := from.whole(lane[0])
				return n != nil && n.Cmp(least) >= 0 && n.Sub(n, least).BitLen() <= to.bits
			}
			if to.bits <= 128 {
				c.call(name+".sat", to, from)
			}
		}
	case to.isFloat():
		// Past 128 bits, LLVM does not overflow to infinity.
		cast("sitofp").defined = func(lane []*big.Int) bool { return from.bits <= 128 || from.signed(lane[0]).BitLen() <= to.bias() }
		unsigned := cast("uitofp")
		unsigned.defined = func(lane []*big.Int) bool { return from.bits <= 128 || lane[0].BitLen() <= to.bias() }
		if from.bits > 128 && to.bits > 64 {
			unsigned.instead = fmt.Sprintf("%%x = zext %s %%a to i1024\n%%r = sitofp i1024 %%x to %s", from.elem, to.elem)
		}
	case from.bits > to.bits:
		cast("trunc")
	default:
		cast("zext")
		cast("sext")
	}
}

// moves are the operations that do not look at the values of lanes.
func (c *catalogue) moves(t typ) {
	elem, mask := t.times(0), t.ints(1)
	c.add("select A, B, C", t, integer(1), t, t)
	c.add("freeze A", t, t)
	if t.lanes == 0 && !t.isFloat() && t.bits >= 8 && t.bits <= 64 && t.bits&(t.bits-1) == 0 {
		c.add("%p = alloca R\nstore A, ptr %p\ncmpxchg ptr %p, B, C seq_cst seq_cst\n%r = load R, ptr %p", t, t, t, t)
	}
	for _, other := range []typ{integer(1), integer(3), integer(8), half, single, integer(64), integer(128), integer(t.bits * t.count())} {
		if total := t.bits * t.count(); total%other.bits == 0 && total/other.bits <= 64 && (other.bits != 3 || total <= 64) && t.elem != pointer.elem {
			if total > other.bits {
				other.lanes = total / other.bits
			}
			c.add("bitcast A to R", other, t)
			if t.elem != extended.elem {
				c.add("bitcast A to R", t, other)
			}
		}
	}
	if t.lanes == 0 {
		return
	}
	c.add("select A, B, C", t, mask, t, t)
	compared := t.ints(pick(c.random, 8, 16, 32, 64))
	c.add(fmt.Sprintf("%%m = icmp sgt A, zeroinitializer\n%%r = select %v %%m, B, C", mask), t, compared, t, t)
	c.add("extractelement A, B", elem, t, integer(8)).defined = below(1, t.lanes)
	c.add("insertelement A, B, C", t, t, elem, integer(32)).defined = below(2, t.lanes)
	c.call("vector.reverse", t, t)
	c.call("vector.interleave2", t.times(2*t.lanes), t, t)
	for _, lanes := range []int{t.lanes, t.lanes, pick(c.random, 1, 2, 3, 4, 8, 13, 16)} {
		var sources []*big.Int
		for range lanes {
			sources = append(sources, big.NewInt(int64(c.random.IntN(2*t.lanes))))
		}
		indices := integer(32).times(lanes)
		c.add(fmt.Sprintf("shufflevector A, B, %v %s", indices, indices.literal(sources)), t.times(lanes), t, t)
	}
	c.add(fmt.Sprintf("%%x = insertelement R poison, A, i32 0\n%%r = shufflevector R %%x, R poison, %v zeroinitializer", t.ints(32)), t, elem)
	if t.bits >= 8 && t.bits&(t.bits-1) == 0 {
		slot, reload := "%p = alloca R\nstore A, ptr %p\n", "\n%r = load R, ptr %p"
		pointers := fmt.Sprintf("%%i = call %v @llvm.stepvector()\n%%j = call %[1]v @llvm.vector.reverse(%[1]v %%i)\n"+
			"%%q = getelementptr %v, ptr %%p, %[1]v %%j\n", t.ints(32), elem)
		c.add(slot+"%r = call R @llvm.masked.load(ptr align 1 %p, B, C)", t, t, mask, t)
		c.add(slot+"%r = call R @llvm.masked.expandload(ptr %p, B, C)", t, t, mask, t)
		c.add(slot+"call void @llvm.masked.store(C, ptr align 1 %p, B)"+reload, t, t, mask, t)
		c.add(slot+"call void @llvm.masked.compressstore(C, ptr %p, B)"+reload, t, t, mask, t)
		c.add(slot+pointers+fmt.Sprintf("%%r = call R @llvm.masked.gather(%v align 1 %%q, B, C)", pointer.times(t.lanes)), t, t, mask, t)
		c.add(slot+pointers+fmt.Sprintf("call void @llvm.masked.scatter(C, %v align 1 %%q, B)", pointer.times(t.lanes))+reload, t, t, mask, t)
	}
}
