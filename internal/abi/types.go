package abi

import (
	"fmt"
	"slices"
	"strings"
)

// A cType is a C type that the analysers ask about.
type cType struct {
	name     string   // in the report
	spelling string   // in a typedef
	leaves   []string // the paths to its scalars, such as ".a[1]"; "" if it is one
	needs    []string // the extensions among its parts
}

// extensions are the types that a C compiler may lack, by the names that the report gives them.
var extensions = map[string]string{
	"__int128": "__int128", "_Float16": "_Float16", "__float128": "__float128",
	"complex float": "_Complex float", "complex double": "_Complex double", "complex long double": "_Complex long double",
	"vector of 2 floats": vectorOf("float", 8), "vector of 4 floats": vectorOf("float", 16),
	"vector of 4 ints": vectorOf("int", 16), "vector of 8 floats": vectorOf("float", 32),
}

func vectorOf(element string, bytes int) string {
	return fmt.Sprintf("%s __attribute__((vector_size(%d)))", element, bytes)
}

func scalar(name string) cType {
	if spelling, optional := extensions[name]; optional {
		return cType{name, spelling, []string{""}, []string{name}}
	}
	return cType{name: name, spelling: name, leaves: []string{""}}
}

// record builds a struct or union of scalars, each of which may end in an array length such as "[3]".
func record(keyword string, members ...string) cType {
	t := cType{name: fmt.Sprintf("%s {%s}", keyword, strings.Join(members, ", "))}
	var fields strings.Builder
	for i, member := range members {
		name, length, isArray := strings.Cut(member, "[")
		element, path := scalar(name), fmt.Sprint("m", i)
		if isArray {
			length = "[" + length
		}
		fmt.Fprintf(&fields, " %s %s%s;", element.spelling, path, length)
		t.leaves, t.needs = append(t.leaves, "."+path), append(t.needs, element.needs...)
	}
	t.spelling = strings.Replace(keyword, "packed struct", "struct __attribute__((packed))", 1) + " {" + fields.String() + " }"
	return t
}

func scalarsNamed(names ...string) (types []cType) {
	for _, name := range names {
		types = append(types, scalar(name))
	}
	return types
}

// passedTypes are those whose places as arguments and as results the report gives.
func passedTypes() []cType {
	types := scalarsNamed("char", "short", "int", "long", "void *", "__int128", "_Float16", "float", "double", "long double",
		"__float128", "complex float", "complex double", "complex long double",
		"vector of 2 floats", "vector of 4 floats", "vector of 4 ints", "vector of 8 floats")
	for _, members := range [][]string{
		{"char[3]"}, {"int", "int"}, {"long", "long"}, {"long", "long", "long"}, {"float", "float"}, {"float", "float", "float"},
		{"double", "double"}, {"int", "float"}, {"float", "float", "int"}, {"long", "double"}, {"double", "long"}, {"char", "double"},
		{"long double"}, {"__int128"}, {"vector of 4 floats"},
	} {
		types = append(types, record("struct", members...))
	}
	return append(types, record("union", "int", "float"), record("union", "float", "double"), record("packed struct", "char", "long"))
}

func repeated(count int, name string) []cType { return slices.Repeat([]cType{scalar(name)}, count) }
