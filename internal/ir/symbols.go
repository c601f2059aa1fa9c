package ir

import (
	"hash/maphash"
	"sync"
	"sync/atomic"
)

// A symbolTable is like a table, but for the speed of parsing it finds names without a lock, and keeps
// no second copy of them. A reader may miss a symbol that is being added, but never sees half of one.
type symbolTable struct {
	seed   maphash.Seed
	slots  atomic.Pointer[[]atomic.Uint64] // open-addressed: a name's hash above its symbol
	chunks atomic.Pointer[[]*[symbolChunk]SymbolInfo]
	count  atomic.Uint32
	adding sync.Mutex
}

const symbolChunk = 32

func (t *symbolTable) init() {
	t.seed = maphash.MakeSeed()
	t.slots.Store(new(make([]atomic.Uint64, 64)))
	t.chunks.Store(&[]*[symbolChunk]SymbolInfo{{}})
	t.count.Store(1)
}

func (m *Module) Symbol(s Symbol) *SymbolInfo {
	return &(*m.symbols.chunks.Load())[s/symbolChunk][s%symbolChunk]
}

// SymbolCount returns one more than the highest Symbol so far.
func (m *Module) SymbolCount() int { return int(m.symbols.count.Load()) }

// Lookup returns the symbol with the given name, or zero.
func (m *Module) Lookup(name []byte) Symbol {
	return findSymbol(m, uint32(maphash.Bytes(m.symbols.seed, name)), name)
}

func findSymbol[Name string | []byte](m *Module, hash uint32, name Name) Symbol {
	slots := *m.symbols.slots.Load()
	for i := hash; ; i++ {
		slot := slots[i&uint32(len(slots)-1)].Load()
		if s := Symbol(slot); s == 0 || uint32(slot>>32) == hash && m.Symbol(s).Name == string(name) {
			return s
		}
	}
}

// InternSymbol returns the symbol called info.Name, adding info if there is none.
func (m *Module) InternSymbol(info SymbolInfo) Symbol {
	t := &m.symbols
	hash := uint32(maphash.String(t.seed, info.Name))
	if s := findSymbol(m, hash, info.Name); s != 0 {
		return s
	}
	t.adding.Lock()
	defer t.adding.Unlock()
	if s := findSymbol(m, hash, info.Name); s != 0 {
		return s
	}
	s := Symbol(t.count.Load())
	if s%symbolChunk == 0 {
		t.chunks.Store(new(append(*t.chunks.Load(), new([symbolChunk]SymbolInfo))))
	}
	*m.Symbol(s) = info
	t.count.Store(uint32(s) + 1)
	if old := *t.slots.Load(); 2*int(s) > len(old) {
		grown := make([]atomic.Uint64, 4*len(old))
		for i := range old {
			placeSymbol(grown, old[i].Load())
		}
		t.slots.Store(&grown)
	}
	placeSymbol(*t.slots.Load(), uint64(hash)<<32|uint64(s))
	return s
}

func placeSymbol(slots []atomic.Uint64, slot uint64) {
	for i := slot >> 32; slot != 0; i++ {
		if place := &slots[i&uint64(len(slots)-1)]; place.Load() == 0 {
			place.Store(slot)
			return
		}
	}
}

// Library returns the symbol of a routine that generated code calls, declaring it if the text does not.
func (m *Module) Library(name string, sig Sig) Symbol {
	return m.InternSymbol(SymbolInfo{Name: name, Kind: Function, Attrs: NoUnwind, Sig: sig})
}
