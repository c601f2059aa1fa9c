// Package ir holds the program between the parser and instruction selection: SSA with block
// parameters, in flat slices indexed by 32-bit ids. It imports only internal/cpu and internal/storage.
//
// Ids are stable. An edit never renumbers a value or a block, so a pass's input and output
// correspond by id; only Func.CompactInto renumbers.
package ir

// A Value is an instruction, a block parameter or a constant. Zero is no value.
type Value uint32

// A Block is a basic block. Zero is no block.
type Block uint32

// Entry is the first block of every function. No edge leads to it.
const Entry Block = 1

// A Loc is the byte offset of an operation in the source text, or, from InlinedLoc up, an index
// into Func.Inlined. Zero is unknown.
type Loc uint32

const InlinedLoc Loc = 1 << 31

// An Inlining says that the code at Loc was inlined by the call at CallSite.
type Inlining struct{ Loc, CallSite Loc }

// An Inst says what a value is. Two equal pure Insts compute the same value.
type Inst struct {
	Op    Op
	Mode  uint8 // a Pred, or log2 of an alignment
	Flags Flags
	Type  Type
	Args  [3]Value // read a list or a constant through Func.Args or Inst.Bits
	Aux   uint32
}

// A Place says where a value is: in its block's doubly linked list, and in the source.
type Place struct {
	Prev, Next Value
	Block      Block
	Loc        Loc
}

// A List is a run of values in Func.Pool.
type List struct{ Start, Len uint32 }

// An Edge leads from a terminator to a block and gives that block's parameters their values.
type Edge struct {
	To     Block
	Args   List
	Case   Value  // the constant that takes a switch along this edge
	Weight uint32 // relative to the block's other edges; zero if unknown
}

// A BlockInfo is a block's instructions, parameters and outgoing edges.
type BlockInfo struct {
	First, Last Value
	Params      List
	FirstEdge   uint32
	EdgeCount   uint32
	Label       Symbol // set if the block's address is taken
	Hints       LoopHints
	Removed     bool
}

// LoopHints are what is known of the loop that a block heads.
type LoopHints uint8

const (
	NoUnroll LoopHints = 1 << iota
	NoVectorise
	MustProgress
	Remainder // runs only the few iterations that a vector or unrolled loop left over
)

// A VarBinding ties a source variable to a value. Bindings are not uses, so they never change the code.
type VarBinding struct {
	Var       uint32 // the parser's id of the variable and its expression
	Value     Value
	IsAddress bool  // the variable lives in the memory that Value points to
	After     Value // the instruction that the binding follows; zero at the top of Block
	Block     Block
	Loc       Loc
}

// A Func is one function body. Index 0 of Insts, Places and Blocks is unused.
type Func struct {
	Module *Module
	Symbol Symbol
	Insts  []Inst
	Places []Place
	Blocks []BlockInfo
	Edges  []Edge
	Pool   []Value
	Blobs  []byte

	Vars    []VarBinding // only with debug information
	Inlined []Inlining   // only with debug information

	constants     []Value // an open-addressed hash set; empty until it is first searched
	constantCount int
	forwarded     bool
}

// Reset empties f, keeping its storage, and gives it an entry block with no parameters.
func (f *Func) Reset(m *Module, symbol Symbol) {
	*f = Func{
		Module: m, Symbol: symbol,
		Insts: append(f.Insts[:0], Inst{}), Places: append(f.Places[:0], Place{}),
		Blocks: append(f.Blocks[:0], BlockInfo{Removed: true}, BlockInfo{}),
		Edges:  f.Edges[:0], Pool: f.Pool[:0], Blobs: f.Blobs[:0], Vars: f.Vars[:0], Inlined: f.Inlined[:0],
		constants: f.constants[:0],
	}
}

// CopyFrom makes f an exact copy of from, ids included, in f's own storage.
func (f *Func) CopyFrom(from *Func) {
	*f = Func{
		Module: from.Module, Symbol: from.Symbol,
		Insts: append(f.Insts[:0], from.Insts...), Places: append(f.Places[:0], from.Places...),
		Blocks: append(f.Blocks[:0], from.Blocks...), Edges: append(f.Edges[:0], from.Edges...),
		Pool: append(f.Pool[:0], from.Pool...), Blobs: append(f.Blobs[:0], from.Blobs...),
		Vars: append(f.Vars[:0], from.Vars...), Inlined: append(f.Inlined[:0], from.Inlined...),
		constants: append(f.constants[:0], from.constants...), constantCount: from.constantCount,
		forwarded: from.forwarded,
	}
}

// Info returns the module's entry for f.
func (f *Func) Info() *SymbolInfo { return f.Module.Symbol(f.Symbol) }

// Signature returns f's own signature.
func (f *Func) Signature() *Signature { return f.Module.Signature(f.Info().Sig) }

// Inst returns v's instruction. The pointer is stale once a value is added, constants included.
func (f *Func) Inst(v Value) *Inst { return &f.Insts[v] }

func (f *Func) Op(v Value) Op            { return f.Insts[v].Op }
func (f *Func) Type(v Value) Type        { return f.Insts[v].Type }
func (f *Func) BlockOf(v Value) Block    { return f.Places[v].Block }
func (f *Func) Loc(v Value) Loc          { return f.Places[v].Loc }
func (f *Func) Next(v Value) Value       { return f.Places[v].Next }
func (f *Func) Prev(v Value) Value       { return f.Places[v].Prev }
func (f *Func) First(b Block) Value      { return f.Blocks[b].First }
func (f *Func) Terminator(b Block) Value { return f.Blocks[b].Last }
func (f *Func) Params(b Block) []Value   { return f.List(f.Blocks[b].Params) }

// Args returns v's operands, not counting edge arguments. Writing to the slice changes them; it is
// stale once a value or list is added.
func (f *Func) Args(v Value) []Value {
	in := &f.Insts[v]
	if in.Op.HasList() {
		return f.List(List{uint32(in.Args[0]), uint32(in.Args[1])})
	}
	return in.Args[:arities[in.Op]]
}

// Succs returns b's outgoing edges. Writing to the slice changes them; it is stale once edges are added.
func (f *Func) Succs(b Block) []Edge {
	info := &f.Blocks[b]
	end := info.FirstEdge + info.EdgeCount
	return f.Edges[info.FirstEdge:end:end]
}

// List returns the values of l. Writing to the slice changes them; it is stale once a list is added.
func (f *Func) List(l List) []Value { return f.Pool[l.Start : l.Start+l.Len : l.Start+l.Len] }

// Callee returns the symbol that a call names, or zero if it is indirect.
func (f *Func) Callee(call Value) Symbol {
	if target := &f.Insts[f.Args(call)[0]]; target.Op == OpSymbol {
		return Symbol(target.Aux)
	}
	return 0
}

// Bits returns the zero-extended bits of an OpConst.
func (in *Inst) Bits() uint64 { return uint64(in.Args[0]) | uint64(in.Args[1])<<32 }

// Int returns the sign-extended value of an OpConst.
func (in *Inst) Int() int64 { return in.Type.SignExtend(in.Bits()) }

func (in *Inst) Pred() Pred   { return Pred(in.Mode) }
func (in *Inst) Align() int64 { return 1 << in.Mode }
