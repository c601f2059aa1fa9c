package opt

// Simplification, value numbering and load elimination, in one walk down the dominator tree so that
// each feeds the others. An instruction is folded, bounded, looked up among those that dominate it,
// and then tried against the rules. Whatever replaces it is put before it and visited in turn.
// Dead code is swept at the end. Every edit leaves one fact of proof.Edits.

import (
	"math"

	"mlirc/internal/flow"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/rules"
	"mlirc/internal/storage"
)

type simplifier struct {
	*optimiser
	stage   rules.Stage
	loads   bool // whether to eliminate loads
	changed bool
	fuel    int // rewrites left, so that rules that undo one another cannot run for ever
	counted int // the values whose operands' uses are counted
	depth   int // of the copies that a load is being followed through

	info  []valueInfo
	never []bool // by block: it does not run
	boundsTable
	numbers numberTable
	matcher ruleMatcher
}

type valueInfo struct {
	uses    int32  // an estimate, which only decides whether a rule pays
	bounds  int32  // the newest entry of the boundsTable
	touched uint64 // of a base address: a filter of the offsets that were accessed so far
}

func (o *optimiser) simplifyValues(stage rules.Stage, loads bool) {
	s, f, d := o.beginEdits(stage), o.f, o.dominators()
	s.loads, s.never = loads, storage.Zeroed(s.never, len(f.Blocks))
	s.numbers.reset(len(f.Insts))
	if loads {
		o.memory.begin(o)
	}
	for _, b := range d.Preorder {
		if s.neverRuns(b) {
			continue
		}
		s.enter(b)
		if b != ir.Entry {
			for _, param := range f.Params(b) {
				s.simplifyParam(b, param)
			}
		}
		s.walk(b, s.improve)
	}
	o.endEdits(s.changed)
}

// reduceOperations simplifies once more, with the late rules, if any of them could apply.
func (o *optimiser) reduceOperations() {
	f, needed := o.f, false
	var divisions map[[2]ir.Value]bool
	for i := range f.Insts {
		in := &f.Insts[i]
		needed = needed || in.Op.IsDivision() || in.Op == ir.OpFMul || in.Op == ir.OpIntrinsic
		if in.Op == ir.OpSDiv || in.Op == ir.OpUDiv {
			if divisions == nil {
				divisions = map[[2]ir.Value]bool{}
			}
			divisions[[2]ir.Value(in.Args[:2])] = true
		}
	}
	if needed {
		o.values.matcher.match.Divides = func(x, y ir.Value) bool { return divisions[[2]ir.Value{x, y}] }
		o.simplifyValues(rules.Late, false)
	}
}

// beginEdits counts uses, and forgets all bounds.
func (o *optimiser) beginEdits(stage rules.Stage) *simplifier {
	s, f := &o.values, o.f
	s.optimiser, s.stage, s.changed, s.fuel, s.counted = o, stage, false, 4*len(f.Insts)+256, len(f.Insts)
	s.info, s.entries, s.scoped = storage.Zeroed(s.info, len(f.Insts)), append(s.entries[:0], boundsEntry{}), s.scoped[:0]
	s.truths[0] = 0
	if s.matcher.match.Bounds == nil {
		s.matcher.match.Bounds = s.boundsOf
	}
	info := s.info
	for v := range ir.Value(len(f.Insts)) {
		if f.Op(v) > ir.OpParam {
			for _, arg := range f.Args(v) {
				info[arg].uses++
			}
		}
	}
	for _, b := range o.graph().Order {
		for _, edge := range f.Succs(b) {
			for _, arg := range f.List(edge.Args) {
				info[arg].uses++
			}
		}
	}
	return s
}

// endEdits sweeps dead code and commits, unless there is nothing to show.
func (o *optimiser) endEdits(changed bool) {
	if o.sweepDeadCode() || changed {
		o.commit(proof.Edits, keepCFG)
	}
	o.facts = o.facts[:0]
}

// walk visits the instructions of b. Where visit reports that it replaced one, it visits the new ones.
func (s *simplifier) walk(b ir.Block, visit func(ir.Value) bool) {
	f := s.f
	for v, prev := f.First(b), ir.Value(0); v != 0; {
		if visit(v) {
			s.changed = true
			s.countNewUses()
		} else {
			prev = v
		}
		if prev == 0 {
			v = f.First(b)
		} else {
			v = f.Next(prev)
		}
	}
}

func (s *simplifier) of(v ir.Value) *valueInfo {
	if int(v) >= len(s.info) {
		s.grow()
	}
	return &s.info[v]
}

func (s *simplifier) grow() {
	s.info = append(s.info, make([]valueInfo, len(s.f.Insts)+64-len(s.info))...)
}

func (s *simplifier) countNewUses() {
	for ; s.counted < len(s.f.Insts); s.counted++ {
		for _, arg := range s.f.Args(ir.Value(s.counted)) {
			s.of(arg).uses++
		}
		if s.f.Op(ir.Value(s.counted)) == ir.OpParam {
			s.of(ir.Value(s.counted)).uses++
		}
	}
}

// replace makes the uses of v mean w.
func (s *simplifier) replace(v, w ir.Value) bool {
	s.countNewUses()
	uses := s.of(v).uses
	s.of(w).uses += uses
	s.release(v, 3)
	s.f.Replace(v, w)
	return true
}

// release takes back the uses that v makes, and to some depth those of the values that die with it.
func (s *simplifier) release(v ir.Value, depth int) {
	for _, arg := range s.f.Args(v) {
		arg = s.f.Resolve(arg)
		info := s.of(arg)
		if info.uses--; info.uses == 0 && depth > 0 && s.f.Op(arg).IsPure() {
			s.release(arg, depth-1)
		}
	}
}

// reuse replaces v by an earlier value, whose operands' uses count again if it had died.
func (s *simplifier) reuse(v, w ir.Value) bool {
	if s.of(w).uses == 0 && s.f.Op(w).IsPure() {
		for _, arg := range s.f.Args(w) {
			s.of(s.f.Resolve(arg)).uses++
		}
	}
	return s.replace(v, w)
}

// improve reports whether it replaced or removed v.
func (s *simplifier) improve(v ir.Value) bool {
	f := s.f
	for _, arg := range f.ResolveArgs(v) {
		if entry := s.of(arg).bounds; entry != 0 && s.entries[entry].IsExact() {
			s.pin(v, arg, s.entries[entry].Low)
		}
	}
	switch op := f.Op(v); {
	case op.IsPure():
		return s.improvePure(v)
	case op == ir.OpCall:
		if rules.DescribeCall(f, v) {
			s.note(proof.Described, v)
			s.changed = true
		}
		if s.expand(v) {
			return true
		} else if rules.IsRepeatable(f, v) {
			return s.number(v, true)
		}
		return s.loads && rules.OnlyReads(f, v) && s.recall(v)
	case op == ir.OpIntrinsic:
		s.weighExpectation(v)
		return s.expand(v) || rules.IsRepeatable(f, v) && s.number(v, true)
	case op >= ir.OpLoad && op <= ir.OpMemset:
		return op != ir.OpStore && s.expand(v) || s.loads && s.improveAccess(v)
	}
	return false
}

func (s *simplifier) improvePure(v ir.Value) bool {
	f := s.f
	in := f.Inst(v)
	if first := f.Op(in.Args[0]); first.IsConstant() && in.Op.Arity() == 2 && f.Op(in.Args[1]) != ir.OpConst &&
		(first == ir.OpConst || !f.Op(in.Args[1]).IsConstant()) && commuteOperands(in) {
		s.note(proof.Commuted, v)
		s.changed = true
	}
	if w := rules.Fold(f, *in); w != 0 {
		s.note(proof.Folded, v)
		return s.reuse(v, w)
	}
	if s.bound(v) || s.number(v, false) {
		return true
	}
	switch f.Op(v) {
	case ir.OpICmp:
		if in := f.Inst(v); s.imply(v) || f.Type(in.Args[0]) == ir.Ptr && f.Op(in.Args[1]) != ir.OpConst && s.expand(v) {
			return true
		}
	case ir.OpFDiv, ir.OpFCmp, ir.OpFPTrunc, ir.OpInsertElement, ir.OpExtractElement, ir.OpShuffle:
		if s.expand(v) {
			return true
		}
	case ir.OpOr, ir.OpAdd, ir.OpXor, ir.OpFshl:
		if s.gatherBytes(v) {
			return true
		}
	}
	if s.applyRules(v) {
		return true
	}
	s.numbers.add(v)
	return false
}

// commuteOperands exchanges the operands of in, if that can keep its meaning.
func commuteOperands(in *ir.Inst) bool {
	compares := in.Op == ir.OpICmp || in.Op == ir.OpFCmp
	if compares {
		in.Mode = uint8(in.Pred().Swapped())
	}
	if compares || in.Op.IsCommutative() {
		in.Args[0], in.Args[1] = in.Args[1], in.Args[0]
		return true
	}
	return false
}

func (s *simplifier) expand(v ir.Value) bool {
	w, expanded := rules.Expand(s.f, v, s.stage == rules.Late)
	if !expanded {
		return false
	}
	s.note(proof.Expanded, v)
	if w == 0 {
		s.f.Remove(v)
		return true
	}
	return s.replace(v, w)
}

// canBeTaken reports whether control may follow an edge, going by the constants found so far.
func (s *simplifier) canBeTaken(p flow.Pred) bool {
	f := s.f
	if s.never[p.From] {
		return false
	}
	end := f.Inst(f.Terminator(p.From))
	if end.Op != ir.OpBranch && end.Op != ir.OpSwitch || f.Op(f.Resolve(end.Args[0])) != ir.OpConst {
		return true
	}
	on := f.Resolve(end.Args[0])
	if end.Op == ir.OpBranch {
		return (f.Inst(on).Bits() != 0) == (p.Index == 0)
	}
	if p.Index != 0 {
		return p.Edge(f).Case == on
	}
	for _, edge := range f.Succs(p.From) {
		if edge.Case == on {
			return false
		}
	}
	return true
}

func (s *simplifier) neverRuns(b ir.Block) bool {
	for _, p := range s.cfg.Preds(b) {
		if s.canBeTaken(p) && !s.domTree.Dominates(b, p.From) {
			return false
		}
	}
	if s.never[b] = b != ir.Entry; s.never[b] {
		s.noteBlock(proof.NeverRun, b)
	}
	return s.never[b]
}

func (o *optimiser) noteBlock(claim proof.Claim, b ir.Block, values ...ir.Value) {
	if o.proving {
		o.noteFact(proof.Fact{Claim: claim, Blocks: []ir.Block{b}, Values: append([]ir.Value(nil), values...)})
	}
}

// simplifyParam replaces a parameter that is passed only one value, and bounds any other.
func (s *simplifier) simplifyParam(b ir.Block, param ir.Value) {
	f := s.f
	only, several := ir.Value(0), false
	for _, p := range s.cfg.Preds(b) {
		arg := f.Resolve(f.List(p.Edge(f).Args)[f.Inst(param).Aux])
		if op := f.Op(arg); arg != only && arg != param && op != ir.OpUndef && op != ir.OpPoison && s.canBeTaken(p) {
			if several = only != 0; several {
				break
			}
			only = arg
		}
	}
	if only == 0 {
		only = f.Undef(f.Type(param))
	}
	home := f.BlockOf(only)
	if f.Op(only) == ir.OpInvoke {
		home = f.Succs(home)[0].To
	}
	if !several && (home == 0 || home != b && s.domTree.Dominates(home, b)) {
		s.note(proof.Merged, param, only)
		s.changed = s.replace(param, only)
	} else if f.Type(param).IsWord() {
		s.changed = s.record(param, s.paramBounds(b, param)) || s.changed
	}
}

// weighExpectation turns an expectation that decides its block's branch into weights on the edges.
func (s *simplifier) weighExpectation(v ir.Value) {
	const likely, unlikely = 2000, 1
	f, b := s.f, s.f.BlockOf(v)
	id, end := intrinsic.ID(f.Inst(v).Aux), *f.Inst(f.Terminator(b))
	if id != intrinsic.Expect && id != intrinsic.ExpectWithProbability || end.Op != ir.OpBranch && end.Op != ir.OpSwitch {
		return
	}
	outcome := valueGiven(f, end.Args[0], v, f.Args(v)[1], 6)
	if f.Op(outcome) != ir.OpConst {
		return
	}
	weight, others, edges := uint32(likely), uint32(unlikely), f.Succs(b)
	if id == intrinsic.ExpectWithProbability {
		weight = min(uint32(likely*math.Float64frombits(f.Inst(f.Args(v)[2]).Bits())), likely) + 1
		others = (likely+1-weight)/uint32(max(len(edges)-1, 1)) + 1
	}
	expected := 0
	for i := range edges {
		edges[i].Weight = others
		if edges[i].Case == outcome || end.Op == ir.OpBranch && uint64(i) != f.Inst(outcome).Bits() {
			expected = i
		}
	}
	edges[expected].Weight = weight
}

// valueGiven returns the constant that v is if known equals value, or zero.
func valueGiven(f *ir.Func, v, known, value ir.Value, depth int) ir.Value {
	v = f.Resolve(v)
	in := *f.Inst(v)
	switch {
	case v == known:
		return value
	case in.Op.IsConstant():
		return v
	case depth == 0 || !in.Op.IsPure():
		return 0
	}
	for i := range in.Op.Arity() {
		if in.Args[i] = valueGiven(f, in.Args[i], known, value, depth-1); in.Args[i] == 0 {
			return 0
		}
	}
	return rules.Fold(f, in)
}
