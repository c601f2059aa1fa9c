package rules

import "mlirc/internal/ir"

// table holds the rules, one to a line, under the operation that they match. docs/rules.md explains
// the notation. Constants stand on the right of commutative operations and of comparisons, and an
// operation whose result the bounds decide has become a constant, before any rule is tried.
var table = [ir.OpCount]string{
	ir.OpAdd: `
		add(x, 0) => x
		add(x:i1, y) => xor(x, y)
		add.{nsw; nuw}(add.{nsw; nuw}(x, C), D) => add.{nsw; nuw}(x, C+D) if ~{sadd; uadd}overflow(C, D)
		add(add(x, C), D) => add(x, C+D)
		add(sub(C, x), D) => sub(C+D, x)
		add(xor(x, -1), C) => sub(C-1, x)
		add(x, sub(0, y)) => sub(x, y)
		add(sub(x, y), y) => x
		add(zext(c:i1), -1) => sext(~c)
		add(select.once(c, C, D), E) => select(c, C+E, D+E)
		add(mul.once(x, C), x) => mul(x, C+1)
		add(zext.once(add(x, C)), D) => add(zext(x), D + sext(C)) if slt(C, 0), lo(x) >= -C
		add(shl(x, C), lshr(x, D)) => fshl(x, x, C) if C+D == width
		# Constants move outwards in index arithmetic, to end in an address.
		add(add.once(x:i64, C), y) => add(add(x, y), C)
		# Invariant terms gather, to leave the loop together.
		add(add.once(x:i64, y), z) => add(x, y + z) if invariant(y), invariant(z), varying(x)`,

	ir.OpSub: `
		sub(x, 0) => x
		sub(x, x) => 0
		sub(x:i1, y) => xor(x, y)
		sub.nsw(x, C) => add.nsw(x, -C) if C != min
		sub(x, C) => add(x, -C)
		sub(add(x, y), y) => x
		sub(x, add(x, y)) => -y
		sub(x, sub(x, y)) => y
		sub(sub(x, y), x) => -y
		sub(add(x, y), add(x, z)) => y - z
		sub(x, sub(0, y)) => add(x, y)
		sub(0, sub.once(x, y)) => y - x
		sub(0, {zext; sext}(c:i1)) => {sext; zext}(c)
		sub(C, add(x, D)) => sub(C-D, x)
		sub(C, sub(D, x)) => add(x, C-D)
		sub(x, and.once(x, C)) => and(x, ~C)
		sub(ptrtoint(ptradd(p, x)), ptrtoint(p)) => x
		sub(ptrtoint(p), ptrtoint(ptradd(p, x))) => -x
		sub(ptrtoint(ptradd(p, x)), ptrtoint(ptradd(p, y))) => x - y
		sub(add.once(x:i64, C), y) => add(x - y, C)
		sub(x:i64, add.once(y, C)) => add(x - y, -C)`,

	ir.OpMul: `
		mul(x, 1) => x
		mul(x:i1, y) => and(x, y)
		mul(x, -1) => -x
		mul.nsw(mul.nsw(x, C), D) => mul.nsw(x, C*D) if ~smuloverflow(C, D)
		mul(mul.once(x, C), D) => mul(x, C*D)
		mul({sdiv; udiv}.exact(x, C), C) => x
		mul.nsw(x, C) => shl.nsw(x, cttz(C)) if ctpop(C) == 1, C != min
		mul.nuw(x, C) => shl.nuw(x, cttz(C)) if ctpop(C) == 1
		mul(x, C) => shl(x, cttz(C)) if ctpop(C) == 1
		mul(shl.once(x:i64, C), D) => mul(x, D<<C)
		mul(add.once(x:i64, C), D) => add(mul(x, D), C*D)`,

	ir.OpUDiv: `
		udiv(x, 1) => x
		udiv(x, x) => 1
		udiv.exact(x, C) => lshr.exact(x, cttz(C)) if ctpop(C) == 1
		udiv(x, C) => lshr(x, cttz(C)) if ctpop(C) == 1
		udiv(x, shl(1, y)) => lshr(x, y)
		udiv(mul.nuw(x, y), y) => x
		udiv(x, C) => zext(x >= C) if C >= min
		udiv(x, C) => lshr(umulhigh(x, M), S) if late, S = width-1-ctlz(C), M = magic(S, C), S < width, umulhigh(M, C) == 1<<S, umulhigh(M*C, hi(x)) < 1<<S
		udiv(x, C) => udiv(lshr(x, cttz(C)), C>>cttz(C)) if late, C != 0, C&1 == 0
		udiv(x, C) => lshr(((x - umulhigh(x, M))>>1) + umulhigh(x, M), S-1) if late, S = width-ctlz(C), M = magic(S, C), S-1 < width-1, C < 1<<S, umulhigh(M, C) == (1<<S)-C, M*C < 1<<S
		udiv(x:i64, y) => zext(udiv(trunc(x):i32, trunc(y))) if late, hi(x)|hi(y) < 4294967296`,

	ir.OpURem: `
		urem(x, x) => 0
		urem(x, y) => x if hi(x) < lo(y)
		urem(x, C) => and(x, C-1) if ctpop(C) == 1
		urem(x, y@shl(1, z)) => and(x, y + -1)
		urem(x, C) => x - udiv(x, C)*C if late, C != 0
		urem(x, y) => x - udiv(x, y)*y if late, paired(x, y)
		urem(x:i64, y) => zext(urem(trunc(x):i32, trunc(y))) if late, hi(x)|hi(y) < 4294967296`,

	ir.OpSDiv: `
		sdiv(x, 1) => x
		sdiv(x, -1) => -x
		sdiv(x, x) => 1
		sdiv(mul.nsw(x, y), y) => x
		sdiv.exact(x, C) => ashr.exact(x, cttz(C)) if ctpop(C) == 1, C != min
		sdiv(x, y) => udiv(x, y) if hi(x)|hi(y) <= max
		sdiv(x, min) => zext(x == min)
		sdiv(x, C) => -sdiv(x, -C) if late, C > min
		sdiv(x, 2) => ashr(x + lshr(x, width-1), 1) if late, bits(x) > 1
		sdiv(x, C) => ashr(x + lshr(ashr(x, width-1), width-cttz(C)), cttz(C)) if late, ctpop(C) == 1, sgt(C, 1)
		sdiv(x, C) => ashr(smulhigh(x, M), S) + lshr(x, width-1) if late, S = width-2-ctlz(C), M = magic(S, C), S < width-2, sgt(C, 2), sgt(M, 0), umulhigh(M, C) == 1<<S, M*C-1 < 2<<S
		sdiv(x, C) => ashr(smulhigh(x, M) + x, S) + lshr(x, width-1) if late, S = width-1-ctlz(C), M = magic(S, C), S < width-1, sgt(C, 2), slt(M, 0), umulhigh(M, C) == 1<<S, M*C-1 < (2<<S)-1`,

	ir.OpSRem: `
		srem(x, {1; -1; x}) => 0
		srem(x, y) => urem(x, y) if hi(x)|hi(y) <= max
		srem(x, C) => x - sdiv(x, C)*C if late, C != 0
		srem(x, y) => x - sdiv(x, y)*y if late, paired(x, y)`,

	ir.OpAnd: `
		and(x, x) => x
		and(x, C) => x if C|zeros(x) == -1
		and(and(x, C), D) => and(x, C&D)
		and({or; xor}(x, y), C) => and(x, C) if C&~zeros(y) == 0
		and(or.once(x, C), D) => or(and(x, D), C&D)
		and(or.once(and.once(x, C), y), D) => or(and(x, C&D), y) if D|zeros(y) == -1
		and(add(x, y), C) => and(x, C) if (-1>>ctlz(C))&~zeros(y) == 0
		and(sext.once(x), C) => and(zext(x), C) if C>>bits(x) == 0
		and(ashr.once(x, C), D) => and(lshr(x, C), D) if D&~(-1>>C) == 0
		and(x, xor(x, -1)) => 0
		and(x, or(x, y)) => x
		and(x, t@and(x, y)) => t
		and(zext.once(x), zext.once(y:x)) => zext(x & y)
		and(zext(c:i1), C) => zext(c & trunc(C))
		and(eq.once(x, 0), eq.once(y:x, 0)) => x|y == 0
		and({sgt; ugt}(x, C), {slt; ult}(x, D)) => x + ~C < D+~C if {slt; ult}(C, D)
		and(sgt(x, -1), slt(x, y)) => x < y if hi(y) <= max
		and(ne.once(x, C), ne.once(x, D)) => x + -C > 1 if D == C+1, bits(x) > 1`,

	ir.OpOr: `
		or(x, x) => x
		or(x, C) => x if C&~ones(x) == 0
		or(or(x, C), D) => or(x, C|D)
		or(or.once(x, C), y) => or(or(x, y), C)
		or(and(x, C), D) => or(x, D) if C|D == -1
		or(and(x, C), and(x, D)) => and(x, C|D)
		or(x, xor(x, -1)) => -1
		or(x, and(x, y)) => x
		or(x, t@or(x, y)) => t
		or(zext.once(x), zext.once(y:x)) => zext(x | y)
		or(and.once(x, y), and.once(x, z)) => x & (y|z)
		or(shl(x, C), lshr(x, D)) => fshl(x, x, C) if C+D == width
		or({shl; lshr}(x, n), {lshr; shl}(x, sub(width, n))) => {fshl; fshr}(x, x, n)
		or({shl; lshr}(x, m@zext(n)), {lshr; shl}(x, zext(sub(C, n)))) => {fshl; fshr}(x, x, m) if zext(C):x == width
		or({shl; lshr}(x, and(n, C)), {lshr; shl}(x, and(sub(D, n), C))) => {fshl; fshr}(x, x, n) if C == width-1, D&C == 0
		or({shl; lshr}(x, n), {lshr; shl}(x, and(sub(D, n), C))) => {fshl; fshr}(x, x, n) if C == width-1, D&C == 0
		or(ne.once(x, 0), ne.once(y:x, 0)) => x|y != 0
		or({slt; ult}(x, C), {sgt; ugt}(x, D)) => x + -C > D-C if {sle; ule}(C, D)
		or(slt(x, 0), {sge; sgt}(x, y)) => {uge; ugt}(x, y) if hi(y) <= max
		or(eq.once(x, C), eq.once(x, D)) => x + -C < 2 if D == C+1, bits(x) > 1
		or(eq.once(x, C), eq.once(x, D)) => x|(C^D) == C|D if ctpop(C^D) == 1`,

	ir.OpXor: `
		xor(x, 0) => x
		xor(x, x) => 0
		xor(xor(x, y), y) => x
		xor(xor(x, C), D) => xor(x, C^D)
		xor({eq; ne; ult; ule; ugt; uge; slt; sle; sgt; sge}(x, y), 1) => {ne; eq; uge; ugt; ule; ult; sge; sgt; sle; slt}(x, y)
		xor({foeq; fune; folt; fole; fogt; foge; ford; funo}.once(x, y), 1) => {fune; foeq; fuge; fugt; fule; fult; funo; ford}(x, y)
		xor(zext.once(c:i1), 1) => zext(~c)
		xor(zext.once(x), zext.once(y:x)) => zext(x ^ y)
		xor(add.once(x, C), -1) => sub(~C, x)
		xor(shl(x, C), lshr(x, D)) => fshl(x, x, C) if C+D == width`,

	ir.OpShl: `
		shl(x, 0) => x
		shl.nsw(shl.nsw(x, C), D) => shl.nsw(x, C+D) if C+D < width
		shl(shl(x, C), D) => shl(x, C+D) if C+D < width
		shl({lshr; ashr}.exact(x, C), C) => x
		shl({lshr; ashr}.once(x, C), C) => and(x, -1<<C)
		shl(mul.once(x:i64, C), D) => mul(x, C<<D)
		shl(add.once(x:i64, C), D) => add(shl(x, D), C<<D)`,

	ir.OpLShr: `
		lshr(x, 0) => x
		lshr(lshr(x, C), D) => lshr(x, C+D) if C+D < width
		lshr(shl(x, C), C) => and(x, -1>>C)
		lshr({or; xor}(x, y), C) => lshr(x, C) if hi(y)>>C == 0
		lshr(ashr(x, C), D) => lshr(x, D) if D == width-1`,

	ir.OpAShr: `
		ashr(x, 0) => x
		ashr(shl.nsw(x, C), C) => x
		ashr.exact(x, y) => lshr.exact(x, y) if hi(x) <= max
		ashr(x, y) => lshr(x, y) if hi(x) <= max
		ashr(or(x, y), C) => ashr(x, C) if hi(y)>>C == 0
		ashr(ashr(x, C), D) => ashr(x, umin(C+D, width-1))
		ashr(shl.once(x, C), C) => sext(trunc(x):{i8; i16; i32}) if C == width-{8; 16; 32}, bits(x) > {8; 16; 32}`,

	ir.OpSMin: `
		smin(x, x) => x
		smin(x, y) => x if sle(shi(x), slo(y))
		smin(smin(x, C), D) => smin(x, smin(C, D))`,

	ir.OpSMax: `
		smax(x, x) => x
		smax(x, y) => x if sge(slo(x), shi(y))
		smax(smax(x, C), D) => smax(x, smax(C, D))`,

	ir.OpUMin: `
		umin(x, x) => x
		umin(x, y) => x if hi(x) <= lo(y)`,

	ir.OpUMax: `
		umax(x, x) => x
		umax(x, y) => x if lo(x) >= hi(y)`,

	ir.OpSAddOverflow: `saddoverflow(x, 0) => 0`,
	ir.OpSSubOverflow: `ssuboverflow(x, 0) => 0`,
	ir.OpUSubOverflow: `usuboverflow(x, 0) => 0`,

	ir.OpFshl: `fshl(x, y, C) => x if C&(width-1) == 0`,
	ir.OpFshr: `fshr(x, y, C) => y if C&(width-1) == 0`,

	ir.OpAbs: `
		abs(x) => x if hi(x) <= max
		abs(sub(0, x)) => abs(x)`,

	ir.OpBswap: `bswap(bswap(x)) => x`,

	ir.OpTrunc: `
		trunc(trunc(x)) => trunc(x)
		trunc({zext; sext}(x)) => {zext; sext}(x)
		r@trunc(and(x, C)) => trunc(x) if trunc(C):r == -1
		r@trunc({or; xor; add}(x, y)) => trunc(x) if trunc(zeros(y)):r == -1
		r@trunc({add; mul; and; or; xor}.once(t@[zext; sext](x), y)) => {add; mul; and; or; xor}(trunc(t), trunc(y)) if bits(x) <= bits(r)
		r@trunc(sub.once(t@[zext; sext](x), y)) => trunc(t) - trunc(y) if bits(x) <= bits(r)
		trunc({add; mul}.once(x:i64, C)):i32 => {add; mul}(trunc(x), trunc(C))
		trunc(select.once(c, C, x)) => select(c, trunc(C), trunc(x))
		trunc(select.once(c, x, C)) => select(c, trunc(x), trunc(C))`,

	ir.OpZExt: `
		zext(zext(x)) => zext(x)
		r@zext(t@trunc(x)) => zext(x) if hi(x)>>bits(t) == 0
		r@zext(t@trunc.once(x:r)) => and(x, 1) if bits(t) == 1
		zext(select.once(c, C, D)) => select(c, zext(C), zext(D))`,

	ir.OpSExt: `
		sext({sext; zext}(x)) => {sext; zext}(x)
		sext(t@trunc(x)) => sext(x) if slo(x) == sext(trunc(slo(x)):t), shi(x) == sext(trunc(shi(x)):t)
		sext(select.once(c, C, D)) => select(c, sext(C), sext(D))
		sext(add.nsw.once(x, C)):i64 => add.nsw(sext(x), sext(C))
		sext(x) => zext.nneg(x) if hi(x) <= max`,

	ir.OpPtrToInt: `ptrtoint(inttoptr(x)) => x`,

	// A constant offset goes outermost, where it folds into an address and alias analysis sees it.
	ir.OpPtrAdd: `
		ptradd(p, 0) => p
		ptradd.inbounds(ptradd.inbounds(p, C), D) => ptradd.inbounds(p, C+D)
		ptradd(ptradd(p, C), D) => ptradd(p, C+D)
		ptradd(ptradd(p, C), x) => ptradd(ptradd(p, x), C)
		ptradd(p, add(x, C)) => ptradd(ptradd(p, x), C)
		ptradd(p, {shl; mul}(add(x, C), D)) => ptradd(ptradd(p, {shl; mul}(x, D)), {shl; mul}(C, D))
		ptradd(p, shl(sub.once(C, x), D)) => ptradd(ptradd(p, shl(-x, D)), C<<D) if C != 0
		ptradd(p, [sext; zext; zext.nneg](add.[nsw; nuw; nsw](x:i32, C))) => ptradd(ptradd(p, [sext; zext; sext](x)), [sext; zext; sext](C))
		ptradd(p, {shl; mul}([sext; zext; zext.nneg](add.[nsw; nuw; nsw](x:i32, C)), D)) => ptradd(ptradd(p, {shl; mul}([sext; zext; sext](x), D)), {shl; mul}([sext; zext; sext](C), D))
		# The invariant part of an address leaves the loop.
		ptradd(ptradd.once(p, x), y) => ptradd(ptradd(p, y), x) if invariant(p), invariant(y), varying(x)
		ptradd(p, add.once(x, y)) => ptradd(ptradd(p, y), x) if invariant(p), invariant(y), varying(x)
		ptradd(p, {shl; mul}.once(add.once(x, y), C)) => ptradd(ptradd(p, {shl; mul}(y, C)), {shl; mul}(x, C)) if invariant(p), invariant(y), varying(x)
		ptradd(p, sext.once(add.nsw.once(x:i32, y))) => ptradd(ptradd(p, sext(y)), sext(x)) if invariant(p), invariant(y), varying(x)
		ptradd(p, {shl; mul}.once(sext.once(add.nsw.once(x:i32, y)), C)) => ptradd(ptradd(p, {shl; mul}(sext(y), C)), {shl; mul}(sext(x), C)) if invariant(p), invariant(y), varying(x)`,

	ir.OpICmp: `
		{ne; eq}(zext(c:i1), 0) => {c; ~c}
		{eq; ule; uge; sle; sge}(x, x) => 1
		{ne; ult; ugt; slt; sgt}(x, x) => 0
		{ne; eq}(c:i1, {0; 1}) => c
		{eq; ne}(c:i1, {0; 1}) => ~c
		# A comparison with a constant is strict, or an equality if that says the same.
		{ule; uge; sle; sge}(x, C) => {ult; ugt; slt; sgt}(x, C{+; -; +; -}1) if C != {-1; 0; max; min}
		{ult; ugt}(x, {1; 0}) => {eq; ne}(x, 0)
		sgt(x, 0) => x != 0 if hi(x) <= 1, bits(x) > 1
		{ugt; ult}(x, {max; min}) => {slt; sgt}(x, {0; -1})
		# Narrow comparisons.
		{eq; ne; ult; ugt}(zext(x), C) => {eq; ne; ult; ugt}(x, trunc(C)) if zext(trunc(C):x) == C
		{slt; sgt}(zext(x), C) => {ult; ugt}(x, trunc(C)) if zext(trunc(C):x) == C
		{eq; ne; slt; sgt}(sext(x), C) => {eq; ne; slt; sgt}(x, trunc(C)) if sext(trunc(C):x) == C
		{eq; ne; ult; ule; ugt; uge; slt; sle; sgt; sge}(zext(x), zext(y:x)) => {eq; ne; ult; ule; ugt; uge; ult; ule; ugt; uge}(x, y)
		{eq; ne; slt; sle; sgt; sge}(sext(x), sext(y:x)) => {eq; ne; slt; sle; sgt; sge}(x, y)
		# Operations that can be undone.
		{eq; ne}(sub(x, y), 0) => {eq; ne}(x, y)
		{eq; ne}(xor.once(x, y), 0) => {eq; ne}(x, y)
		{eq; ne}([add; xor].once(x, C), D) => {eq; ne}(x, D[-; ^]C)
		{eq; ne}(add(x, y), x) => {eq; ne}(y, 0)
		{eq; ne}(add(x, z), add(y, z)) => {eq; ne}(x, y)
		{slt; sgt}(add.nsw.once(x, C), D) => {slt; sgt}(x, D-C) if ~ssuboverflow(D, C)
		{slt; sgt}(sub.nsw.once(x, y), 0) => {slt; sgt}(x, y)
		{slt; sle; sgt; sge}(add.nsw(x, y), x) => {slt; sle; sgt; sge}(y, 0)
		{slt; sle; sgt; sge}(x, add.nsw(x, y)) => {sgt; sge; slt; sle}(y, 0)
		{sle; sgt}(add.nsw.once(x, 1), y) => {slt; sge}(x, y) if bits(x) > 1
		{sle; sgt}(x, add.nsw.once(y, -1)) => {slt; sge}(x, y)
		{eq; ne}([ashr; lshr; sdiv].exact(x, y), 0) => {eq; ne}(x, 0)
		{eq; ne}(shl.[nsw; nuw](x, y), 0) => {eq; ne}(x, 0)
		{eq; ne}(t@and(x, C), C) => {ne; eq}(t, 0) if ctpop(C) == 1
		{eq; ne}(and.once(x, min), 0) => {sgt; slt}(x, {-1; 0})
		{eq; ne}(and.once(lshr.once(x, C), D), 0) => {eq; ne}(x&(D<<C), 0) if (D<<C)>>C == D, zext(D<<C):i64 < 2147483648
		{eq; ne}(and.once(zext.once(x), C), 0) => {eq; ne}(x&trunc(C), 0)
		{eq; ne}(srem.once(x, C), 0) => {eq; ne}(x&(C-1), 0) if ctpop(C) == 1
		{eq; ne; ult; ugt; slt; sgt}(select(c, C, D), E) => select(c, {eq; ne; ult; ugt; slt; sgt}(C, E), {eq; ne; ult; ugt; slt; sgt}(D, E))
		{eq; ne}(select.once(c, x, C), D) => select(c, {eq; ne}(x, D), {eq; ne}(C, D))
		{eq; ne}(select.once(c, C, x), D) => select(c, {eq; ne}(C, D), {eq; ne}(x, D))
		{eq; ne}(bswap(x), bswap(y)) => {eq; ne}(x, y)
		{eq; ne}(bswap(x), C) => {eq; ne}(x, bswap(C))
		{eq; ne}([ugt; ult](x, y), [ult; ugt](x, y)) => {eq; ne}(x, y)
		{eq; ne}(select(c, a, x), select(c, b, y)) => select(c, {eq; ne}(a, b), {eq; ne}(x, y))
		{ugt; ule}(y, udiv.once(-1, x)) => {; ~}umuloverflow(x, y)
		# Pointers.
		{eq; ne; ult; ule; ugt; uge}(ptrtoint(p), ptrtoint(q)) => {eq; ne; ult; ule; ugt; uge}(p, q)
		{eq; ne}(ptrtoint(p), 0) => {eq; ne}(p, 0)
		{eq; ne}(ptradd(p, x), p) => {eq; ne}(x, 0)
		{eq; ne}(p, ptradd(p, x)) => {eq; ne}(x, 0)
		{eq; ne}(ptradd(p, x), ptradd(p, y)) => {eq; ne}(x, y)
		{ult; ule; ugt; uge}(ptradd.inbounds(p, C), ptradd.inbounds(p, D)) => {slt; sle; sgt; sge}(C, D)`,

	ir.OpSelect: `
		select(xor(c, 1), x, y) => select(c, y, x)
		select(c, select(c, x, y), z) => select(c, x, z)
		select(c, x, select(c, y, z)) => select(c, x, z)
		select(c, 1, 0) => zext(c)
		select(c, 0, 1) => zext(~c)
		select(c, -1, 0) => sext(c)
		select(c@ne(x, y), eq(x, y), z) => select(~c, z, 0)
		select(c, c, x) => select(c, 1, x)
		select(c, x, c) => select(c, x, 0)
		select({eq; ne}(x:i32, y), {x; y}, {y; x}) => y
		select({eq; ne}(x:i64, y), {x; y}, {y; x}) => y
		select({slt; sle; sgt; sge; ult; ule; ugt; uge}(x, y), x, y) => {smin; smin; smax; smax; umin; umin; umax; umax}(x, y)
		select({slt; sle; sgt; sge; ult; ule; ugt; uge}(x, y), y, x) => {smax; smax; smin; smin; umax; umax; umin; umin}(x, y)
		select({slt; sgt; ult; ugt}(x, C), x, D) => {smin; smax; umin; umax}(x, D) if D == C{-; +; -; +}1, C != {min; max; 0; -1}
		select({slt; sgt; ult; ugt}(x, C), D, x) => {smax; smin; umax; umin}(x, D) if D == C{-; +; -; +}1, C != {min; max; 0; -1}
		select(slt(x, {0; 1}), sub(0, x), x) => abs(x)
		select(sgt(x, {0; -1}), x, sub(0, x)) => abs(x)
		select(eq(x, 0), width, {cttz; ctlz}(x)) => {cttz; ctlz}(x)
		select(ne(x, 0), {cttz; ctlz}(x), width) => {cttz; ctlz}(x)
		select(c, {add; sub}.once(x, 1), x) => {add; sub}(x, zext(c))
		# Two tests of one value are poison together, so neither needs to guard the other.
		select(a@{sgt; slt; ugt; ult; ne}(x, C), b@{slt; sgt; ult; ugt; ne}(x, D), 0) => a & b
		select(a@{sgt; slt; ugt; ult; eq}(x, C), 1, b@{slt; sgt; ult; ugt; eq}(x, D)) => a | b`,

	ir.OpFAdd: `
		fadd(x, -0.0) => x
		fadd.nsz(x, 0.0) => x
		fadd(x, fneg(y)) => fsub(x, y)`,

	ir.OpFSub: `
		fsub(x, 0.0) => x
		fsub(-0.0, x) => fneg(x)
		fsub(x, fneg(y)) => fadd(x, y)`,

	ir.OpFMul: `
		fmul(x, 1.0) => x
		fmul(x, 2.0) => fadd(x, x) if late
		fmul(fneg(x), fneg(y)) => fmul(x, y)`,

	ir.OpFNeg: `fneg(fneg(x)) => x`,
	ir.OpFAbs: `
		fabs({fabs; fneg}(x)) => fabs(x)
		fabs(fpext.once(x)) => fpext(fabs(x))`,
	ir.OpFPTrunc: `
		r@fptrunc(fpext(x:r)) => x
		r@fptrunc({sqrt; fneg}.once(fpext(x:r))) => {sqrt; fneg}(x)`,
	ir.OpSIToFP: `sitofp(sext(x:i32)) => sitofp(x)`,
	ir.OpUIToFP: `uitofp(x) => sitofp(x) if hi(x) <= max, bits(x) >= 32`,
}
