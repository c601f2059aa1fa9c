package abi

import (
	"math/rand/v2"
	"slices"
)

// A shape is the type of an argument or a result, in either language.
type shape struct {
	kind    shapeKind
	scalar  string  // a scalar's type, or a vector's lane type
	length  int     // of an array or a vector; the width of a bit-field
	members []shape // of a record; an array's one element type
}

type shapeKind uint8

const (
	voidShape shapeKind = iota
	scalarShape
	bitFieldShape
	vectorShape
	arrayShape
	structShape
	packedShape
	unionShape
)

// A signature is a function type to test.
type signature struct {
	result     shape
	parameters []shape
	variable   int // how many of the last parameters are passed as variable arguments
}

// A Language is a way of writing both sides of a call.
type Language interface {
	// random returns a parameter or result type.
	random(r *rand.Rand) shape

	// allows reports whether the language can write a signature.
	allows(s signature) bool

	// sources defines `int testN(void)` for each signature, which calls calleeN and returns nonzero if a
	// value arrived wrong. A callee reports its own mismatches by setting the int abi_wrong.
	sources(signatures []signature) (extension, caller, callee string)

	describe(s signature) string
	simplest() shape
}

func randomSignature(language Language, r *rand.Rand) signature {
	for {
		var s signature
		if r.IntN(8) > 0 {
			s.result = language.random(r)
		}
		for count := r.IntN(10); len(s.parameters) < count; {
			run := 1
			if r.IntN(5) == 0 { // a run uses up one class of registers
				run += r.IntN(6)
			}
			s.parameters = append(s.parameters, slices.Repeat([]shape{language.random(r)}, run)...)
		}
		if len(s.parameters) > 1 && r.IntN(4) == 0 {
			s.variable = r.IntN(len(s.parameters))
		}
		if language.allows(s) {
			return s
		}
	}
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// simpler returns the signatures that are one step smaller than s, the biggest steps first.
func (s signature) simpler(simplest shape) (all []signature) {
	for i := range s.parameters {
		t := s
		t.parameters = slices.Delete(slices.Clone(s.parameters), i, i+1)
		if i >= len(s.parameters)-s.variable {
			t.variable--
		}
		all = append(all, t)
	}
	if s.variable > 0 {
		all = append(all, signature{s.result, s.parameters, s.variable - 1})
	}
	if s.result.kind != voidShape {
		for _, result := range append([]shape{{}}, s.result.simpler(simplest)...) {
			all = append(all, signature{result, s.parameters, s.variable})
		}
	}
	for _, parameters := range withOneSimpler(s.parameters, simplest) {
		all = append(all, signature{s.result, parameters, s.variable})
	}
	return all
}

func (s shape) simpler(simplest shape) (all []shape) {
	if s.kind != simplest.kind || s.scalar != simplest.scalar {
		all = append(all, simplest)
	}
	all = append(all, s.members...)
	if s.kind == packedShape || s.kind == unionShape {
		all = append(all, shape{kind: structShape, members: s.members})
	}
	if s.length > 1 && s.kind != bitFieldShape {
		all = append(all, shape{s.kind, s.scalar, s.length / 2, s.members}, shape{s.kind, s.scalar, s.length - 1, s.members})
	}
	for i := range s.members {
		if len(s.members) > 1 {
			all = append(all, shape{kind: s.kind, members: slices.Delete(slices.Clone(s.members), i, i+1)})
		}
	}
	for _, members := range withOneSimpler(s.members, simplest) {
		all = append(all, shape{s.kind, s.scalar, s.length, members})
	}
	return all
}

func withOneSimpler(shapes []shape, simplest shape) (all [][]shape) {
	for i, s := range shapes {
		for _, replacement := range s.simpler(simplest) {
			changed := slices.Clone(shapes)
			changed[i] = replacement
			all = append(all, changed)
		}
	}
	return all
}

// valuesOf gives the random bits for parameter i, or for the result as -1. Both sides draw the same.
func valuesOf(i int) *rand.Rand { return rand.New(rand.NewPCG(uint64(i), 1)) }
