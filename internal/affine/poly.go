// Package affine describes the integers and addresses of a loop as start + step*n, where n counts
// iterations and both parts are polynomials in values that the loop does not change. It also counts
// a loop's trips, and turns polynomials back into code. It imports internal/ir and internal/flow;
// the validator has its own algebra and does not import it.
package affine

import (
	"slices"

	"mlirc/internal/ir"
)

// A Term is a coefficient times a product of atoms. An atom is a value of the function, and stands
// for its sign extension to 64 bits.
type Term struct {
	Atoms       [4]ir.Value // falling, then zeros
	Coefficient int64
}

// A Poly is a sum of terms modulo 2^64, sorted by their atoms, so that the constant comes first. No
// coefficient is zero. The Poly of a pointer has exactly one term that is a pointer. Polys are
// never changed in place.
type Poly []Term

// Constant returns the polynomial n.
func Constant(n int64) Poly {
	if n == 0 {
		return nil
	}
	return Poly{{Coefficient: n}}
}

// Atom returns the polynomial v.
func Atom(v ir.Value) Poly { return Poly{{Atoms: [4]ir.Value{v}, Coefficient: 1}} }

// Split returns p without its constant, and the constant.
func (p Poly) Split() (Poly, int64) {
	if len(p) > 0 && p[0].Atoms[0] == 0 {
		return p[1:], p[0].Coefficient
	}
	return p, 0
}

// Int returns the value of p, if it has no atoms.
func (p Poly) Int() (int64, bool) {
	rest, n := p.Split()
	return n, len(rest) == 0
}

func (p Poly) Equal(q Poly) bool { return slices.Equal(p, q) }

// Plus returns p + scale*q.
func (p Poly) Plus(q Poly, scale int64) Poly {
	if len(q) == 0 || scale == 0 {
		return p
	}
	sum := make(Poly, 0, len(p)+len(q))
	for _, term := range q {
		for len(p) > 0 && slices.Compare(p[0].Atoms[:], term.Atoms[:]) < 0 {
			sum, p = append(sum, p[0]), p[1:]
		}
		term.Coefficient *= scale
		if len(p) > 0 && p[0].Atoms == term.Atoms {
			term.Coefficient, p = term.Coefficient+p[0].Coefficient, p[1:]
		}
		if term.Coefficient != 0 {
			sum = append(sum, term)
		}
	}
	return append(sum, p...)
}

// Offset returns p + n.
func (p Poly) Offset(n int64) Poly { return p.Plus(Constant(n), 1) }

// Scaled returns n*p.
func (p Poly) Scaled(n int64) Poly { return Poly(nil).Plus(p, n) }

// Times returns p*q. Their degrees must add up to no more than a term has room for.
func (p Poly) Times(q Poly) Poly {
	var product Poly
	for _, x := range p {
		for _, y := range q {
			term := Term{x.Atoms, x.Coefficient}
			copy(term.Atoms[x.degree():], y.Atoms[:y.degree()])
			slices.Sort(term.Atoms[:])
			slices.Reverse(term.Atoms[:])
			product = product.Plus(Poly{term}, y.Coefficient)
		}
	}
	return product
}

// Covers reports whether every product of atoms in q is also in p.
func (p Poly) Covers(q Poly) bool {
	q, _ = q.Split()
	for _, wanted := range q {
		if !slices.ContainsFunc(p, func(t Term) bool { return t.Atoms == wanted.Atoms }) {
			return false
		}
	}
	return true
}

func (t Term) degree() int {
	if n := slices.Index(t.Atoms[:], 0); n >= 0 {
		return n
	}
	return len(t.Atoms)
}

func (p Poly) degree() int {
	degree := 0
	for _, term := range p {
		degree = max(degree, term.degree())
	}
	return degree
}
