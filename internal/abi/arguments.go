package abi

import (
	"fmt"
	"slices"
)

// analyseArguments gives the place of each type as the only argument.
func analyseArguments(p *prober) ([]Fact, error) {
	var passages []passage
	for _, t := range append(passedTypes(), record("struct")) {
		passages = append(passages, passage{key: t.name, subject: t})
	}
	return p.locate(passages)
}

// analysePositions gives the places of arguments that follow others, up to and past the last register.
func analysePositions(p *prober) ([]Fact, error) {
	var passages []passage
	after := func(subject cType, what string, before ...[]cType) {
		passages = append(passages, passage{key: subject.name + " after " + what, subject: subject, before: slices.Concat(before...)})
	}
	afterRun := func(subject cType, count int, name string) {
		after(subject, fmt.Sprintf("%d x %s", count, name), repeated(count, name))
	}
	for count := 1; count <= 9; count++ {
		afterRun(scalar("long"), count, "long")
	}
	for count := 1; count <= 9; count++ {
		afterRun(scalar("double"), count, "double")
	}
	afterRun(scalar("char"), 7, "char")
	afterRun(scalar("float"), 9, "float")
	afterRun(scalar("long"), 9, "double")
	afterRun(scalar("double"), 7, "long")
	pair, mixed := record("struct", "long", "long"), record("struct", "long", "double")
	for _, t := range []cType{pair, mixed, scalar("__int128"), scalar("long double")} {
		for count := 4; count <= 7; count++ {
			afterRun(t, count, "long")
		}
	}
	for _, t := range []cType{mixed, scalar("complex double"), scalar("vector of 4 floats")} {
		for count := 7; count <= 9; count++ {
			afterRun(t, count, "double")
		}
	}
	after(scalar("long"), "5 x long and "+pair.name, repeated(5, "long"), []cType{pair})
	after(scalar("long"), "struct {}", []cType{record("struct")})
	after(scalar("long"), "6 x long and struct {}", repeated(6, "long"), []cType{record("struct")})
	return p.locate(passages)
}

// analyseExtension tells whether a caller widens narrow arguments, by the bytes that follow a marked one.
func analyseExtension(p *prober) ([]Fact, error) {
	var passages []passage
	for _, t := range scalarsNamed("signed char", "unsigned char", "short", "unsigned short") {
		passages = append(passages, passage{key: t.name, subject: t})
	}
	sightings, err := p.watch(passages)
	if err != nil {
		return nil, err
	}
	var facts []Fact
	for n, s := range sightings {
		facts = append(facts, Fact{passages[n].key, s.extension()})
	}
	return facts, nil
}

// extension relies on the markers of the first two bytes having their top bit set in the last round only.
func (s *sighting) extension() string {
	candidates, settled := s.find(0)
	if !settled {
		return ambiguity(candidates)
	}
	size, zeros, signs := int(s.leaves[1]), true, true
	for _, snapshot := range s.sent {
		word := snapshot[candidates[0]:][:4]
		for _, b := range word[size:] {
			zeros, signs = zeros && b == 0, signs && b == byte(int8(word[size-1])>>7)
		}
	}
	switch {
	case zeros:
		return "zero-extended to 32 bits"
	case signs:
		return "sign-extended to 32 bits"
	}
	return "not extended"
}
