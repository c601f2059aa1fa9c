package allocation

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/isa"
	"mlirc/internal/mir"
	"mlirc/internal/regalloc"
)

func allocate(seed uint64) (*mir.Func, *mir.Allocated) {
	f := generate(seed / 2)
	return f, new(regalloc.Allocator).Run(f, regalloc.Options{Quick: seed%2 == 0, KeepOrigins: true})
}

func behavesAlike(before *mir.Func, after *mir.Allocated) bool {
	for path := range uint64(3) {
		if !slices.Equal(run(before, len(before.Blocks), path), run(&after.Func, len(before.Blocks), path)) {
			return false
		}
	}
	return true
}

func TestRandomFunctionsAreAllocatedRight(t *testing.T) {
	var c Checker
	for seed := range uint64(600) {
		before, after := allocate(seed)
		require.NoError(t, c.Check(before, after), "seed %d", seed)
		require.True(t, seed%5 != 0 || behavesAlike(before, after), "seed %d", seed)
	}
}

// A fault changes instruction i, or what is near it, and reports whether it could.
type fault func(random *rand.Rand, a *mir.Allocated, i int) bool

func otherRegister(slot isa.Slot, inserted bool) fault {
	return func(random *rand.Rand, a *mir.Allocated, i int) bool {
		r := &a.Insts[i].Regs[slot]
		if !r.IsMachine() || (a.Origin[i] < 0) != inserted {
			return false
		}
		*r ^= isa.Reg(1 + random.IntN(15))
		a.Written |= r.Set()
		return true
	}
}

func isMove(a *mir.Allocated, i int) bool { return a.Origin[i] < 0 && a.Insts[i].Op != mir.Jump }

func remove(a *mir.Allocated, i int) {
	a.Insts, a.Origin = slices.Delete(a.Insts, i, i+1), slices.Delete(a.Origin, i, i+1)
	for b := range a.Blocks {
		for _, bound := range []*uint32{&a.Blocks[b].Start, &a.Blocks[b].End} {
			if int(*bound) > i {
				*bound--
			}
		}
	}
}

var faults = map[string]fault{
	"wrong left operand":  otherRegister(isa.Src, false),
	"wrong right operand": otherRegister(isa.RM, false),
	"wrong index":         otherRegister(isa.Index, false),
	"wrong result":        otherRegister(isa.Dst, false),
	"wrong move source":   otherRegister(isa.RM, true),
	"wrong move target":   otherRegister(isa.Dst, true),
	"wrong spill":         otherRegister(isa.Src, true),
	"lost move": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		if !isMove(a, i) {
			return false
		}
		remove(a, i)
		return true
	},
	"lost instruction": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		if op := a.Insts[i].Op; a.Origin[i] < 0 || op >= mir.Invoke && op < isa.FirstOp {
			return false
		}
		remove(a, i)
		return true
	},
	"move too late": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		if !isMove(a, i) || a.Insts[i+1].Op >= mir.Invoke && a.Insts[i+1].Op < isa.FirstOp {
			return false
		}
		a.Insts[i], a.Insts[i+1], a.Origin[i], a.Origin[i+1] = a.Insts[i+1], a.Insts[i], a.Origin[i+1], a.Origin[i]
		return true
	},
	"narrow move": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		in := &a.Insts[i]
		if in.Op == isa.Movups {
			in.Op = isa.Movsd
		} else {
			in.Size = 4
		}
		return isMove(a, i) && (in.Op == isa.Movsd || in.Op == isa.Mov || in.Op == isa.MovStore)
	},
	"wrong slot": func(random *rand.Rand, a *mir.Allocated, i int) bool {
		if a.Insts[i].RefKind != isa.RefSlot {
			return false
		}
		a.Insts[i].Ref = uint32(mir.FirstLocalSlot + random.IntN(len(a.Slots)-mir.FirstLocalSlot))
		return true
	},
	"wrong constant": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		if in := &a.Insts[i]; in.RefKind == isa.RefData {
			in.Ref += 16
		} else {
			in.Imm++
		}
		return a.Insts[i].Op >= isa.FirstOp && a.Insts[i].Op != isa.Zero
	},
	"flags clobbered": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		in := a.Insts[i]
		a.Insts[i].Op = isa.Zero
		return in.Op == isa.MovImm && in.Imm == 0 && in.Mods == 0
	},
	"operands swapped": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		in := &a.Insts[i]
		in.Regs[isa.Src], in.Regs[isa.RM], in.Cond = in.Regs[isa.RM], in.Regs[isa.Src], in.Cond^1
		return in.Regs[isa.Src] != 0 && in.Regs[isa.RM] != 0
	},
	"pad bypassed": func(_ *rand.Rand, a *mir.Allocated, i int) bool {
		edge := &a.Edges[i%len(a.Edges)]
		if a.Origin[a.Blocks[edge.To].End-1] >= 0 {
			return false
		}
		edge.To = a.Succs(edge.To)[0].To
		return true
	},
}

func TestPlantedFaultsAreRejected(t *testing.T) {
	const wanted = 40 // of each kind
	var c Checker
	for kind, name := range slices.Sorted(maps.Keys(faults)) {
		random, planted := rand.New(rand.NewPCG(uint64(kind), 3)), 0
		for seed := uint64(0); planted < wanted && seed < 2000; seed++ {
			before, right := allocate(seed)
			for _, i := range random.Perm(len(right.Insts)) {
				after := *right
				after.Insts, after.Origin = slices.Clone(right.Insts), slices.Clone(right.Origin)
				after.Blocks, after.Edges = slices.Clone(right.Blocks), slices.Clone(right.Edges)
				if !faults[name](random, &after, i) {
					continue
				}
				if !behavesAlike(before, &after) {
					planted++
					assert.Error(t, c.Check(before, &after), "%s, seed %d, instruction %d", name, seed, i)
				}
				break
			}
		}
		assert.Equal(t, wanted, planted, name)
	}
}

func TestCalleeSavedAndReservedRegisters(t *testing.T) {
	var c Checker
	before, after := allocate(1)
	require.NotZero(t, after.Written&isa.RBX.Set())
	before.Reserved |= isa.RBX.Set()
	assert.ErrorContains(t, c.Check(before, after), "a reserved register is left alone")
	before.Reserved, after.Written = isa.RSP.Set(), after.Written&^isa.RBX.Set()
	assert.ErrorContains(t, c.Check(before, after), "save a callee-saved register")
}
