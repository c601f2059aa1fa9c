package mlir

// Splats and aliases let a few bytes of text stand for gigabytes. The limits here are on a module's
// constants together, and are checked before much memory is set aside.

import (
	"mlirc/internal/diag"
	"mlirc/internal/ir"
)

// checkDataSize adds up the globals that are not all zeros. To tell which those are, it evaluates
// each only as far as its first other byte, and only if the answer matters.
func (p *parser) checkDataSize(symbols []ir.Symbol) error {
	sizeOf := func(s ir.Symbol) int64 {
		if info := p.module.Symbol(s); info.Kind == ir.Global {
			return p.module.SizeOf(info.Type)
		}
		return 0
	}
	var total int64
	for _, s := range symbols {
		total += sizeOf(s)
	}
	if total <= maxDataSize {
		return nil
	}
	total, p.expectsZeros = 0, true
	defer func() { p.expectsZeros = false }()
	var scratch ir.Func
	for _, s := range symbols {
		info := p.module.Symbol(s)
		if err := p.initialise(s, &scratch); err == nil && info.Data.Bytes == nil && info.Data.Refs == nil {
			continue
		}
		if total += sizeOf(s); total > maxDataSize {
			return diag.Errorf(info.Loc, "with @%s, the globals that are not all zeros have more than the limit of %d bytes", info.Name, maxDataSize)
		}
	}
	return nil
}

// willHoldData comes before memory is set aside for bytes that are not zero.
func (p *parser) willHoldData() {
	if p.expectsZeros {
		p.fail("this is not zero")
	}
}

// chargeConstant counts a constant of the given size that the current operation has made. An
// initialiser has its global's size to spend first.
func (p *parser) chargeConstant(size int64) {
	if p.ownData -= size; p.ownData >= 0 || size < largeConstant {
		return
	}
	r := p.reader
	if _, isCharged := r.charged.LoadOrStore(p.op.start, true); !isCharged { // a body may be parsed again
		r.largeConstants.Add(size)
	}
	if limit := maxLargeConstants + int64(len(r.text)); r.largeConstants.Load() > limit {
		p.refuse("brings the module's large constants to more than the limit of %d bytes: make them globals", limit)
	}
}

// countMember bounds the members that one region's or global's lists have, with their aliases expanded.
func (p *parser) countMember() {
	if p.members++; p.members > maxInitialiserSteps+len(p.text) {
		p.fail("with its aliases expanded, this has more than the limit of %d members", maxInitialiserSteps+len(p.text))
	}
}
