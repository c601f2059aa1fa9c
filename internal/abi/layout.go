package abi

import (
	"fmt"
	"strings"
)

const printExtent = `printf("size %d, alignment %d", (int)sizeof v, (int)__alignof__(v));`

// analyseRecords gives the offsets of members in structs and unions.
func analyseRecords(p *prober) ([]Fact, error) {
	var questions []question
	for _, t := range []cType{
		record("struct"), record("struct", "char", "short"), record("struct", "char", "int", "char"),
		record("struct", "char", "long"), record("struct", "int", "double", "short"), record("struct", "char", "long double"),
		record("struct", "char", "__int128"), record("struct", "char", "vector of 4 floats"), record("struct", "short", "char[3]", "float"),
		record("packed struct", "char", "long"), record("union", "char[5]", "int"), record("union", "short", "double"),
	} {
		statement := fmt.Sprintf("static %s v; %s", t.spelling, printExtent)
		for i, leaf := range t.leaves {
			label := " "
			if i == 0 {
				label = ", offsets "
			}
			statement += fmt.Sprintf(`printf("%s%%d", (int)((char *)&v%s - (char *)&v));`, label, leaf)
		}
		questions = append(questions, question{t.name, statement, []cType{t}})
	}
	return p.ask("", questions)
}

// analyseBitFields sets each field to all ones in turn, and gives the bits that changed.
func analyseBitFields(p *prober) ([]Fact, error) {
	const definitions = `static void show_bits(const char *name, void *object, int size) {
		int i, first = -1, last = -1;
		for (i = 0; i < size * 8; i++)
			if (((unsigned char *)object)[i / 8] >> i % 8 & 1) last = i, first = first < 0 ? i : first;
		printf(", %s in bits %d-%d", name, first, last);
		clear(object, size);
	}`
	questions := []question{{key: "plain int bit-field",
		statement: `volatile struct { int a : 3; } v; v.a = -1; printf(v.a < 0 ? "signed" : "unsigned");`}}
	for _, members := range []string{
		"int a:3; int b:5", "int a:30; int b:5", "char a:3; int b:5", "char a; int b:12; short c:9", "long a:40; int b:20; int c:20",
		"int a:3; int :0; int b:3", "char a; long :0; char b", "char a:7; char b:7; long c:50",
	} {
		statement := fmt.Sprintf("static struct { %s; } v; %s", members, printExtent)
		for member := range strings.SplitSeq(members, "; ") {
			if name, _, _ := strings.Cut(strings.Fields(member)[1], ":"); name != "" {
				statement += fmt.Sprintf("v.%s = -1; show_bits(%[1]q, &v, sizeof v);", name)
			}
		}
		questions = append(questions, question{key: "struct {" + members + "}", statement: statement})
	}
	return p.ask(definitions, questions)
}
