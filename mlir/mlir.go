// Package mlir reads the text of MLIR's LLVM dialect into the IR, and prints the IR as such text.
//
// Scan makes one quick pass: it reads the aliases and the symbols, evaluates the initialisers, and
// steps over each function's body. A Parser then builds any body on demand, straight into an
// ir.Func, so workers can take bodies in any order. Both syntaxes are read, as MLIR 19 to 22 spell
// them. Errors are *diag.Error, or several of them joined.
//
// It imports internal/{cpu,debuginfo,diag,flow,intrinsic,ir,storage,verify}.
package mlir

import (
	"sync"
	"sync/atomic"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

// Options say what to read.
type Options struct {
	Aliasing bool         // TBAA, alias scopes and loop hints
	Debug    bool         // locations and debug attributes
	Features cpu.Features // what every function may use besides its own target features
	Workers  int          // how many goroutines may evaluate large initialisers
}

// A Reader is a scanned text. It is safe for concurrent use.
type Reader struct {
	text    []byte
	options Options
	module  *ir.Module
	isExact bool

	definitions      []definition // by symbol
	typeAliases      map[string]typeAlias
	attributeAliases map[string]attributeAlias
	resources        map[string]int
	locations        []int32 // where #loc1, #loc2 and so on are defined
	debug            *debugNodes

	scopeNames  sync.Map // from number to name
	tags        sync.Map // from a function to the set of its block tags
	bindings    sync.Map // from a VarBinding's Var to its bindingSpots, if they are not just Var
	unsupported func() []unsupported
	isUnlowered atomic.Bool // some error calls for the list of what is unsupported

	largeConstants atomic.Int64 // bytes
	charged        sync.Map     // the positions of those constants
}

// A definition says where the parts of a symbol are in the text.
type definition struct {
	isDeclared bool
	start, end int32 // of its region, braces included; zero if it has none
	params     int32 // where a function's first parameter is named, or one of the constants
	value      int32 // a global's value attribute
	location   int32
	debug      int32 // a global's dbg_exprs
}

const (
	noParams    = 0  // the entry block's label names them
	usualParams = -1 // %arg0, %arg1 and so on
)

// Scan reads all of text but the bodies of its functions. It keeps text, and never writes to it.
func Scan(name string, text []byte, options Options) (*Reader, error) {
	if len(text) >= trustLayoutFrom {
		if r, err := scan(ir.NewModule(name), text, options, trustLayout); err == nil {
			return r, nil
		}
	}
	return scan(ir.NewModule(name), text, options, 0)
}

// Module returns the module that the text declares.
func (r *Reader) Module() *ir.Module { return r.module }

// BodySize returns the bytes of text in a function's body, or zero if it has none.
func (r *Reader) BodySize(s ir.Symbol) int {
	if r.module.Symbol(s).Kind != ir.Function {
		return 0
	}
	return int(r.definition(s).end - r.definition(s).start)
}

func (r *Reader) definition(s ir.Symbol) *definition {
	if int(s) >= len(r.definitions) {
		s = 0
	}
	return &r.definitions[s]
}

func (r *Reader) declares(s ir.Symbol) bool { return r.definition(s).isDeclared }

// A Parser builds function bodies. Each worker needs its own.
type Parser struct{ parser *parser }

// NewParser returns a parser for one worker.
func (r *Reader) NewParser() *Parser { return &Parser{r.newParser()} }

// Parse builds and verifies the body of the function s in f, whose old contents it drops.
func (p *Parser) Parse(s ir.Symbol, f *ir.Func) error { return p.parser.function(s, f) }

// ParseAll reads a module with its aliasing annotations, and all its bodies in the order of the text.
func ParseAll(name string, text []byte) (*ir.Module, []*ir.Func, error) {
	r, err := Scan(name, text, Options{Aliasing: true})
	if err != nil {
		return nil, nil, err
	}
	return r.parseAll(r.newParser(), r.module.Order)
}

func (r *Reader) parseAll(p *parser, symbols []ir.Symbol) (*ir.Module, []*ir.Func, error) {
	var bodies []*ir.Func
	for _, s := range symbols {
		if r.BodySize(s) == 0 {
			continue
		}
		f := new(ir.Func)
		if err := p.function(s, f); err != nil {
			return nil, nil, err
		}
		bodies = append(bodies, f)
	}
	return r.module, bodies, nil
}
