package abi

import (
	"fmt"
	"slices"
)

// analyseScalars gives the size, alignment, signedness and precision of each type, and the byte order.
func analyseScalars(p *prober) ([]Fact, error) {
	const (
		extent = `typedef %s T; struct { char c; T t; } s;
			printf("size %%d, alignment %%d, in a struct %%d", (int)sizeof(T), (int)__alignof__(T), (int)((char *)&s.t - &s.c));`
		sign      = `volatile T x = (T)-1; printf(x < 1 ? ", signed" : ", unsigned");`
		precision = `volatile T step = 1, sum = 2; int bits = 0; for (; sum != 1; bits++) step = step / 2, sum = 1 + step;
			printf(", %d significant bits", bits);`
	)
	questions := []question{{key: "byte order", statement: `volatile unsigned x = 0x01020304; int first = *(volatile char *)&x;
		printf(first == 4 ? "little-endian" : first == 1 ? "big-endian" : "mixed");`}}
	add := func(detail string, types ...cType) {
		for _, t := range types {
			questions = append(questions, question{t.name, fmt.Sprintf(extent, t.spelling) + detail, []cType{t}})
		}
	}
	add(sign, slices.Concat(scalarsNamed("_Bool", "char", "short", "int", "long", "long long", "__int128"), []cType{
		{name: "wchar_t", spelling: "__typeof__(L'x')"}, {name: "size_t", spelling: "__typeof__(sizeof 0)"},
		{name: "enum", spelling: "enum { ONLY = 1 }"},
	})...)
	add(precision, scalarsNamed("_Float16", "float", "double", "long double", "__float128")...)
	add("", scalarsNamed("void *", "va_list", "complex float", "complex double", "complex long double",
		"vector of 2 floats", "vector of 4 floats", "vector of 8 floats")...)
	return p.ask("", questions)
}
