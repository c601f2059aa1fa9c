// Package intrinsic is the one table of LLVM's intrinsics. A row says what an intrinsic takes and
// does, which machine instructions can stand for it, and what to do when none can. The parser, the
// verifier, the optimiser, the legaliser and the selector all read it. It imports only internal/ir,
// internal/isa and internal/cpu.
package intrinsic

import (
	"bytes"
	"sync"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// An ID is a row of the table, and the Aux of an OpIntrinsic. Zero is no intrinsic.
type ID uint32

const firstX86 = ID(len(rows))

// Count is one more than the highest ID.
const Count = firstX86 + ID(len(x86Rows))

// A Row describes one intrinsic.
type Row struct {
	Name string // with no "llvm." and no type suffixes
	Signature
	Needs  cpu.Features // without these there is no machine form
	Traits Traits

	Forms   []Form // the machine alternatives, best first
	Op      ir.Op  // the operation that the row is a name for, or that its expansion is built on
	Library string // the routine for f64, from which those for the other formats are named
	base    ID     // the row that its expansion is built on
	expand  func(*site) ir.Value
	fold    func(*constants) (uint64, bool)
}

// Traits say what an intrinsic does besides giving a result.
type Traits uint8

const (
	Reads       Traits = 1 << iota // memory that its operands point to
	Writes                         // memory that its operands point to
	SideEffects                    // it must stay, and in order with other side effects
	Barrier                        // it may read and write any memory
	NoReturn
	Lanewise // each lane of the result depends only on the same lane of the vector operands
	early    // Build expands it, so no OpIntrinsic names it
)

// Row returns the description of id.
func (id ID) Row() *Row {
	if id >= firstX86 {
		return &x86Rows[id-firstX86]
	}
	return &rows[id]
}

// Of returns the row of an OpIntrinsic.
func Of(in *ir.Inst) *Row { return ID(in.Aux).Row() }

func (id ID) String() string { return "llvm." + id.Row().Name }

// Is reports whether the row has any of traits.
func (r *Row) Is(traits Traits) bool { return r.Traits&traits != 0 }

// IsPure reports whether the result depends on the operands alone and nothing else happens, so that
// a call may be merged, hoisted or dropped.
func (r *Row) IsPure() bool { return !r.Is(Reads | Writes | SideEffects | Barrier | NoReturn) }

// IsRemovable reports whether a call whose result is unused may be dropped.
func (r *Row) IsRemovable() bool { return !r.Is(Writes | SideEffects | Barrier | NoReturn) }

// Effects returns the memory accesses that the intrinsic is known not to make.
func (r *Row) Effects() ir.Effects {
	if r.Is(Barrier) {
		return 0
	}
	effects := ir.NoOtherReads | ir.NoOtherWrites
	if !r.Is(Reads) {
		effects |= ir.NoArgReads
	}
	if !r.Is(Writes) {
		effects |= ir.NoArgWrites
	}
	return effects
}

var byName = sync.OnceValue(func() map[string]ID {
	ids := make(map[string]ID, Count)
	for id := ID(1); id < Count; id++ {
		ids[id.Row().Name] = id
	}
	ids["va_start"], ids["va_copy"], ids["va_end"] = ids["vastart"], VACopy, ids["vaend"]
	ids["experimental.stepvector"] = ids["stepvector"]
	return ids
})

// Lookup returns the row for a name such as "llvm.fma.f32", "llvm.fma" or "llvm.intr.fma", or zero.
func Lookup(name []byte) ID {
	name = bytes.TrimPrefix(bytes.TrimPrefix(name, []byte("llvm.")), []byte("intr."))
	for ids := byName(); ; {
		if id := ids[string(name)]; id != 0 {
			return id
		}
		dot := bytes.LastIndexByte(name, '.')
		if dot < 0 || !isTypeSuffix(name[dot+1:]) {
			return 0
		}
		name = name[:dot]
	}
}

func isTypeSuffix(s []byte) bool {
	if len(s) > 1 && bytes.IndexByte([]byte("ifpva"), s[0]) >= 0 && '0' <= s[1] && s[1] <= '9' {
		return true
	}
	return string(s) == "bf16" || bytes.HasPrefix(s, []byte("sl_")) || bytes.HasPrefix(s, []byte("s_"))
}

// Unsupported names the family of an intrinsic that has no row by design, or returns "".
func Unsupported(name []byte) string {
	name = bytes.TrimPrefix(bytes.TrimPrefix(name, []byte("llvm.")), []byte("intr."))
	switch {
	case bytes.HasPrefix(name, []byte("coro.")):
		return "coroutines"
	case bytes.HasPrefix(name, []byte("experimental.constrained.")):
		return "constrained floating point"
	case bytes.HasPrefix(name, []byte("vscale")), bytes.Contains(name, []byte(".nxv")):
		return "scalable vectors"
	}
	return ""
}
