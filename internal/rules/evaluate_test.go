package rules

import (
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
)

// sample returns a number of type t, more often than not a special one.
func sample(random *rand.Rand, t ir.Type) uint64 {
	small := random.Uint64N(4)
	choices := []uint64{small, -small, signBit(t) + small, signBit(t) - small, random.Uint64N(70), 1 << random.UintN(64), random.Uint64(), random.Uint64() >> random.UintN(64)}
	return choices[random.IntN(len(choices))] & t.Mask()
}

// wordOperations returns the integer operations whose operands all have type t.
func wordOperations(t ir.Type) (all []ir.Inst) {
	for op := ir.OpAdd; op <= ir.OpBswap; op++ {
		if op >= ir.OpSAddOverflow && op <= ir.OpUMulOverflow {
			all = append(all, ir.Inst{Op: op, Type: ir.I1})
		} else if op != ir.OpBswap || t.Bits()%16 == 0 {
			all = append(all, ir.Inst{Op: op, Type: t})
		}
	}
	for _, pred := range comparePreds {
		all = append(all, ir.Inst{Op: ir.OpICmp, Mode: uint8(pred), Type: ir.I1})
	}
	if t != ir.I64 {
		all = append(all, ir.Inst{Op: ir.OpZExt, Type: ir.I64}, ir.Inst{Op: ir.OpSExt, Type: ir.I64})
	}
	if t != ir.I1 {
		all = append(all, ir.Inst{Op: ir.OpTrunc, Type: ir.Int(t.Bits() / 2)}, ir.Inst{Op: ir.OpTrunc, Type: ir.I1})
	}
	return all
}

var testedTypes = []ir.Type{ir.I1, ir.Int(3), ir.I8, ir.Int(24), ir.I32, ir.I64}

// isPoison says, from the Language Reference, whether an operation has no ordinary result.
func isPoison(in *ir.Inst, t ir.Type, x, y uint64) bool {
	is := func(op ir.Op) bool { return evaluateWord(op, 0, t, ir.I1, x, y, 0) != 0 }
	nsw, nuw, exact := in.Flags&ir.NSW != 0, in.Flags&ir.NUW != 0, in.Flags&ir.Exact != 0
	switch in.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul:
		overflow := ir.OpSAddOverflow + 2*(in.Op-ir.OpAdd)
		return nsw && is(overflow) || nuw && is(overflow+1)
	case ir.OpShl:
		return y >= uint64(t.Bits()) || nsw && t.SignExtend(x<<y)>>y != t.SignExtend(x) || nuw && x<<y&t.Mask()>>y != x
	case ir.OpLShr, ir.OpAShr:
		return y >= uint64(t.Bits()) || exact && x>>y<<y != x
	case ir.OpSDiv, ir.OpSRem:
		return y == 0 || x == signBit(t) && y == t.Mask() || exact && t.SignExtend(x)%t.SignExtend(y) != 0
	case ir.OpUDiv, ir.OpURem:
		return y == 0 || exact && x%y != 0
	case ir.OpPtrAdd:
		return in.Flags&ir.InBounds != 0 && max(x, x+y) >= 1<<62
	case ir.OpAbs:
		return nsw && x == signBit(t)
	case ir.OpCtlz, ir.OpCttz:
		return exact && x == 0
	}
	return in.Op == ir.OpZExt && in.Flags&ir.NonNeg != 0 && x >= signBit(t)
}

func TestWideEvaluationAgreesWithWords(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, typ := range testedTypes {
		for _, in := range wordOperations(typ) {
			for range 100 {
				x, y, z := sample(random, typ), sample(random, typ), sample(random, typ)
				if !isPoison(&in, typ, x, y) {
					wide := evaluateWide(in.Op, in.Pred(), typ.Bits(), new(big.Int).SetUint64(x), new(big.Int).SetUint64(y), new(big.Int).SetUint64(z))
					require.Equal(t, evaluateWord(in.Op, in.Pred(), typ, in.Type, x, y, z), truncate(wide, in.Type.Bits()).Uint64(), "%v %v %d %d %d", in.Op, typ, x, y, z)
				}
			}
		}
	}
}

func admits(b Bounds, t ir.Type, x uint64) bool { return b.Union(Exactly(t, x)) == b }

// boundsAround returns some bounds that x meets.
func boundsAround(random *rand.Rand, t ir.Type, x uint64) Bounds {
	b := Exactly(t, x)
	for range random.IntN(3) {
		b = b.Union(Exactly(t, sample(random, t)))
	}
	return b
}

func TestBoundsAdmitEveryResult(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, typ := range testedTypes {
		for _, in := range wordOperations(typ) {
			for range 4000 {
				x, y, z := sample(random, typ), sample(random, typ), sample(random, typ)
				args := [3]Bounds{boundsAround(random, typ, x), boundsAround(random, typ, y), boundsAround(random, typ, z)}
				in.Flags = ir.Flags(random.Uint32()) & ir.PoisonFlags
				result := evaluateWord(in.Op, in.Pred(), typ, in.Type, x, y, z)
				if bounds := Transfer(&in, typ, &args); !isPoison(&in, typ, x, y) && !admits(bounds, in.Type, result) {
					require.Failf(t, "unsound transfer", "%v %v %v of %d, %d: %v from %v", in.Op, in.Flags, typ, x, y, bounds, args)
				}
				if in.Op != ir.OpICmp || result == 0 {
					continue
				}
				args[0].Assume(typ, in.Pred(), &args[1])
				require.True(t, admits(args[0], typ, x))
				then := comparePreds[random.IntN(len(comparePreds))]
				if answer, decided := Implies(in.Pred(), then); decided {
					require.Equal(t, evaluateWord(ir.OpICmp, then, typ, ir.I1, x, y, 0), answer)
				}
			}
		}
	}
}

func TestFloatsFoldAsTheProcessorComputes(t *testing.T) {
	random, folded := rand.New(rand.NewPCG(7, 8)), 0
	special := []float64{0, math.Copysign(0, -1), 1, -1, 3, 0.1, 1e-40, 1e-310, 1e38, 1e308, math.Inf(1), math.NaN()}
	pick := func() float64 {
		if random.IntN(3) == 0 {
			return special[random.IntN(len(special))]
		}
		return random.NormFloat64() * math.Pow(10, float64(random.IntN(20)-10))
	}
	bits64 := func(x float64) *big.Int { return new(big.Int).SetUint64(math.Float64bits(x)) }
	bits32 := func(x float32) *big.Int { return big.NewInt(int64(math.Float32bits(x))) }
	check := func(op ir.Op, pred ir.Pred, from, to ir.Type, x, y, want *big.Int) {
		if got := evaluateFloat(op, pred, from, to, x, y); got != nil {
			folded++
			require.Zero(t, want.Cmp(got), "%v %v of %x, %x gives %x, not %x", op, from, x, y, got, want)
		}
	}
	for range 1000 {
		x, y, n := pick(), pick(), sample(random, ir.I64)
		p, q := float32(x), float32(y)
		for i, want := range []float64{x + y, x - y, x * y, x / y, math.Mod(x, y), math.Copysign(x, y)} {
			check(ir.OpFAdd+ir.Op(i), 0, ir.F64, ir.F64, bits64(x), bits64(y), bits64(want))
		}
		for i, want := range []float32{p + q, p - q, p * q, p / q} {
			check(ir.OpFAdd+ir.Op(i), 0, ir.F32, ir.F32, bits32(p), bits32(q), bits32(want))
		}
		check(ir.OpSqrt, 0, ir.F64, ir.F64, bits64(x), nil, bits64(math.Sqrt(x)))
		check(ir.OpFPTrunc, 0, ir.F64, ir.F32, bits64(x), nil, bits32(p))
		check(ir.OpFPExt, 0, ir.F32, ir.F64, bits32(p), nil, bits64(float64(p)))
		check(ir.OpSIToFP, 0, ir.I64, ir.F32, new(big.Int).SetUint64(n), nil, bits32(float32(int64(n))))
		check(ir.OpUIToFP, 0, ir.I64, ir.F64, new(big.Int).SetUint64(n), nil, bits64(float64(n)))
		check(ir.OpFCmp, ir.FOLT, ir.F64, ir.I1, bits64(x), bits64(y), truth(x < y))
		check(ir.OpFCmp, ir.FUNE, ir.F64, ir.I1, bits64(x), bits64(y), truth(x != y))
	}
	assert.Greater(t, folded, 13000)
}

// The expected bits are those of LLVM's constants for 1/3.
func TestOtherFormatsFold(t *testing.T) {
	for typ, want := range map[ir.Type]string{ir.F16: "3555", ir.BF16: "3eab", ir.F80: "3ffdaaaaaaaaaaaaaaab", ir.F128: "3ffd5555555555555555555555555555"} {
		number := func(n int64) *big.Int { return evaluateFloat(ir.OpSIToFP, 0, ir.I32, typ, big.NewInt(n), nil) }
		assert.Equal(t, want, evaluateFloat(ir.OpFDiv, 0, typ, typ, number(1), number(3)).Text(16))
	}
}

// The solver cannot finish some rules at the greater widths, so those are also tried on numbers.
func TestUnfinishedRulesOnSamples(t *testing.T) {
	listed, err := os.ReadFile(unfinishedFile)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(9, 10))
	for _, rule := range allRules() {
		for _, types := range typings(rule) {
			if !slices.ContainsFunc(types[:], ir.Type.IsFloat) && strings.Contains(string(listed), proofName(rule, types)) {
				assert.Positive(t, tryOnSamples(t, random, rule, types), proofName(rule, types))
			}
		}
	}
}

// tryOnSamples returns how many of its samples the rule applied to.
func tryOnSamples(t *testing.T, random *rand.Rand, rule *Rule, types [maxClasses]ir.Type) (applied int) {
	for range 4000 {
		m, matched := Match{Types: types}, false
		var bounds [maxSlots]Bounds
		m.Bounds = func(v ir.Value) Bounds { return bounds[v] }
		// evaluate gives a name a number when it first meets it, and reports whether the result is ordinary.
		var evaluate func(term *Term) (uint64, bool)
		evaluate = func(term *Term) (uint64, bool) {
			typ := types[term.Class]
			if (term.Kind == Variable || term.Kind == Constant) && !matched && m.Values[term.Slot] == 0 {
				m.Values[term.Slot], m.Bits[term.Slot] = ir.Value(term.Slot), sample(random, typ)
				bounds[term.Slot] = boundsAround(random, typ, m.Bits[term.Slot])
			}
			if term.Kind == Variable {
				return m.Bits[term.Slot], true
			} else if term.IsConstant {
				return m.Evaluate(term), true
			}
			var x [3]uint64
			ordinary, from := true, types[term.Args[0].Class]
			for i, arg := range term.Args {
				bits, ok := evaluate(arg)
				x[i], ordinary = bits, ordinary && ok
			}
			m.Bits[term.Slot] = evaluateWord(term.Op, term.Pred, from, typ, x[0], x[1], x[2])
			return m.Bits[term.Slot], ordinary && !isPoison(&ir.Inst{Op: term.Op, Flags: term.Flags}, from, x[0], x[1])
		}
		if want, ordinary := evaluate(rule.Pattern); ordinary && rule.Holds(&m) {
			applied, matched = applied+1, true
			if got, ordinary := evaluate(rule.Replacement); !ordinary || got != want {
				require.Failf(t, "wrong result", "%s of %d gives %d, not %d", proofName(rule, types), m.Bits, got, want)
			}
		}
	}
	return applied
}
