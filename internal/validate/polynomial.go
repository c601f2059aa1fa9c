package validate

import (
	"slices"
)

// An expr names a node of an algebra. Equal exprs have equal values.
type expr uint32

// iteration is the atom that counts a loop's iterations from 0. It is never poison.
const iteration expr = 1

// A monomial is a coefficient times a product of atoms, each sign-extended to 64 bits.
type monomial struct {
	atoms       [4]expr // falling, then zeros
	coefficient int64
}

// A polynomial is a sum of monomials modulo 2^64, sorted by their atoms, with no zero coefficient.
type polynomial []monomial

// maxMonomials keeps bad evidence from costing much.
const maxMonomials = 256

func constantPolynomial(n int64) polynomial { return tidyPolynomial(polynomial{{coefficient: n}}) }
func atomPolynomial(x expr) polynomial      { return polynomial{{[4]expr{x}, 1}} }

// tidyPolynomial sorts p in place, and merges monomials that have the same atoms.
func tidyPolynomial(p polynomial) polynomial {
	slices.SortFunc(p, func(x, y monomial) int { return slices.Compare(x.atoms[:], y.atoms[:]) })
	merged := p[:0]
	for _, m := range p {
		if last := len(merged) - 1; last >= 0 && merged[last].atoms == m.atoms {
			merged[last].coefficient += m.coefficient
		} else {
			merged = append(merged, m)
		}
	}
	return slices.DeleteFunc(merged, func(m monomial) bool { return m.coefficient == 0 })
}

// plus returns p + scale*q.
func (p polynomial) plus(q polynomial, scale int64) polynomial {
	sum := slices.Concat(p, q)
	for i := len(p); i < len(sum); i++ {
		sum[i].coefficient *= scale
	}
	return tidyPolynomial(sum)
}

func (p polynomial) plusInt(n int64) polynomial { return p.plus(polynomial{{coefficient: 1}}, n) }
func (p polynomial) scaled(n int64) polynomial  { return polynomial(nil).plus(p, n) }

// times returns p*q. It panics if a product has too many atoms.
func (p polynomial) times(q polynomial) polynomial {
	var product polynomial
	for _, x := range p {
		for _, y := range q {
			m := monomial{x.atoms, x.coefficient * y.coefficient}
			for _, atom := range y.factors() {
				m.atoms[len(m.factors())] = atom
			}
			slices.SortFunc(m.atoms[:], func(a, b expr) int { return int(b) - int(a) })
			product = append(product, m)
		}
	}
	return tidyPolynomial(product)
}

func (m *monomial) factors() []expr {
	if n := slices.Index(m.atoms[:], 0); n >= 0 {
		return m.atoms[:n]
	}
	return m.atoms[:]
}

// split returns p without its constant, and the constant.
func (p polynomial) split() (polynomial, int64) {
	if len(p) > 0 && p[0].atoms[0] == 0 {
		return p[1:], p[0].coefficient
	}
	return p, 0
}

// constant returns the value of p, if it has no atoms.
func (p polynomial) constant() (int64, bool) {
	rest, n := p.split()
	return n, len(rest) == 0
}

// allAtoms reports whether ok holds of every atom of p.
func (p polynomial) allAtoms(ok func(expr) bool) bool {
	for _, m := range p {
		for _, atom := range m.factors() {
			if !ok(atom) {
				return false
			}
		}
	}
	return true
}

func (p polynomial) mentions(x expr) bool {
	return !p.allAtoms(func(atom expr) bool { return atom != x })
}

// substituted returns p with each atom x replaced by with(x).
func (p polynomial) substituted(with func(expr) polynomial) polynomial {
	var sum polynomial
	for _, m := range p {
		product := constantPolynomial(m.coefficient)
		for _, atom := range m.factors() {
			product = product.times(with(atom))
		}
		sum = append(sum, product...)
	}
	return tidyPolynomial(sum)
}

// at returns the value of p in iteration n.
func (p polynomial) at(n polynomial) polynomial {
	return p.substituted(func(atom expr) polynomial {
		if atom == iteration {
			return n
		}
		return atomPolynomial(atom)
	})
}

// stride returns s if p is a polynomial that does not mention the iteration, plus s times the iteration.
func (p polynomial) stride() (int64, bool) {
	varying := p.plus(p.at(nil), -1)
	if len(varying) == 0 {
		return 0, true
	}
	return varying[0].coefficient, len(varying) == 1 && varying[0].atoms == [4]expr{iteration}
}
