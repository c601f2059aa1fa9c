package abi

import (
	"fmt"
	"slices"
)

// analyseVarargs gives the places of variable arguments that follow one named int, and what the
// caller says of the vector registers that it used.
func analyseVarargs(p *prober) ([]Fact, error) {
	var passages []passage
	add := func(key string, subject cType, between []cType) {
		passages = append(passages, passage{key: key, subject: subject, before: slices.Concat(repeated(1, "int"), between), variadic: true})
	}
	for _, t := range append(scalarsNamed("int", "long", "__int128", "double", "long double", "complex double", "vector of 4 floats"),
		record("struct", "long", "double"), record("struct", "long", "long", "long")) {
		add(t.name, t, nil)
	}
	add("long after 5 x long", scalar("long"), repeated(5, "long"))
	add("double after 2 x double", scalar("double"), repeated(2, "double"))
	add("double after 8 x double", scalar("double"), repeated(8, "double"))
	sightings, err := p.watch(passages)
	if err != nil {
		return nil, err
	}
	var facts []Fact
	for n, s := range sightings {
		value := s.String()
		if s != nil {
			value += fmt.Sprintf("; low byte of %s = %d", placeAt(vectorCountAt), s.sent[0][vectorCountAt])
		}
		facts = append(facts, Fact{passages[n].key, value})
	}
	return facts, nil
}
