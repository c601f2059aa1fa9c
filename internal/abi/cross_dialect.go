package abi

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Dialect writes calls in the LLVM dialect, with what C cannot say: integers of any width, vectors of
// any length, and structs and arrays as values. A scalar may end in " signext" or " zeroext".
type Dialect struct{}

var floatWidths = map[string]int{"f16": 16, "bf16": 16, "f32": 32, "f64": 64, "f80": 80, "f128": 128}

const dialectPointer = "!llvm.ptr"

func (Dialect) simplest() shape { return shape{kind: scalarShape, scalar: "i64"} }

func (d Dialect) random(r *rand.Rand) shape {
	if r.IntN(10) == 0 {
		return shape{kind: scalarShape, scalar: pick(r, "i1", "i8", "i16") + pick(r, " signext", " zeroext")}
	}
	return d.randomValue(r, 2)
}

func (d Dialect) randomValue(r *rand.Rand, depth int) shape {
	switch roll := r.IntN(16); {
	case roll < 2 && depth > 0:
		s := shape{kind: pick(r, structShape, structShape, packedShape)}
		for range r.IntN(6) {
			s.members = append(s.members, d.randomValue(r, depth-1))
		}
		return s
	case roll < 3 && depth > 0:
		return shape{kind: arrayShape, length: 1 + r.IntN(5), members: []shape{d.randomValue(r, 0)}}
	case roll < 6:
		return shape{kind: vectorShape, scalar: pick(r, "i1", "i8", "i16", "i32", "i64", "f16", "f32", "f32", "f64"),
			length: pick(r, 1, 2, 2, 3, 4, 4, 5, 8, 8, 12, 16)}
	case roll < 8:
		return shape{kind: scalarShape, scalar: fmt.Sprint("i", 1+r.IntN(256))}
	}
	return shape{kind: scalarShape, scalar: pick(r, "i1", "i8", "i16", "i32", "i64", "i128", dialectPointer, "f16", "bf16", "f32", "f64", "f64", "f80", "f128")}
}

func (Dialect) allows(s signature) bool { return s.variable == 0 }

func dialectType(s shape) string {
	var members []string
	for _, member := range s.members {
		members = append(members, dialectType(member))
	}
	switch s.kind {
	case scalarShape:
		name, _, _ := strings.Cut(s.scalar, " ")
		return name
	case vectorShape:
		return fmt.Sprintf("vector<%dx%s>", s.length, s.scalar)
	case arrayShape:
		return fmt.Sprintf("!llvm.array<%d x %s>", s.length, members[0])
	case packedShape:
		return "!llvm.struct<packed (" + strings.Join(members, ", ") + ")>"
	}
	return "!llvm.struct<(" + strings.Join(members, ", ") + ")>"
}

// attributed gives a type with its extension attribute, as a declaration spells it.
func attributed(s shape) string {
	if _, extension, found := strings.Cut(s.scalar, " "); found {
		return fmt.Sprintf("%s {llvm.%s}", dialectType(s), extension)
	}
	return dialectType(s)
}

func (s signature) dialectResult(spell func(shape) string) string {
	if s.result.kind == voidShape {
		return "()"
	}
	return "(" + spell(s.result) + ")"
}

func (Dialect) describe(s signature) string {
	return fmt.Sprintf("(%s) -> %s", joinShapes(s.parameters, attributed), s.dialectResult(attributed))
}

func joinShapes(shapes []shape, spell func(shape) string) string {
	var names []string
	for _, s := range shapes {
		names = append(names, spell(s))
	}
	return strings.Join(names, ", ")
}

// parts returns the types of a vector's lanes or an aggregate's members.
func (s shape) parts() []shape {
	switch s.kind {
	case vectorShape:
		return slices.Repeat([]shape{{kind: scalarShape, scalar: s.scalar}}, s.length)
	case arrayShape:
		return slices.Repeat(s.members, s.length)
	}
	return s.members
}

// A moduleWriter writes operations, and names their results.
type moduleWriter struct {
	strings.Builder
	values int
}

func (w *moduleWriter) op(format string, args ...any) string {
	w.values++
	fmt.Fprintf(w, "  %%%d = %s\n", w.values, fmt.Sprintf(format, args...))
	return fmt.Sprint("%", w.values)
}

// bits writes a random integer as wide as a scalar, and returns it and its type. For a float it is a
// normal number, which no conversion on the way may change.
func (w *moduleWriter) bits(s shape, r *rand.Rand) (value, integer string) {
	name := dialectType(s)
	width, isFloat := floatWidths[name]
	if name == dialectPointer {
		width = 64
	} else if !isFloat {
		width, _ = strconv.Atoi(name[1:])
	}
	number := new(big.Int)
	for i := range width {
		number.SetBit(number, i, r.UintN(2))
	}
	if isFloat {
		number.SetBit(number, width-2, 1).SetBit(number, width-3, 0)
	}
	if name == "f80" {
		number.SetBit(number, 63, 1)
	}
	integer = fmt.Sprint("i", width)
	return w.op("llvm.mlir.constant(%v : %s) : %[2]s", number, integer), integer
}

func (w *moduleWriter) convert(value, from, to string) string {
	switch {
	case from == to:
		return value
	case from == dialectPointer:
		return w.op("llvm.ptrtoint %s : %s to %s", value, from, to)
	case to == dialectPointer:
		return w.op("llvm.inttoptr %s : %s to %s", value, from, to)
	}
	return w.op("llvm.bitcast %s : %s to %s", value, from, to)
}

func (w *moduleWriter) lane(i int) string { return w.op("llvm.mlir.constant(%d : i32) : i32", i) }

// build writes a value of type s.
func (w *moduleWriter) build(s shape, r *rand.Rand) string {
	name := dialectType(s)
	if s.kind == scalarShape {
		value, integer := w.bits(s, r)
		return w.convert(value, integer, name)
	}
	whole := w.op("llvm.mlir.poison : %s", name)
	for i, part := range s.parts() {
		if value := w.build(part, r); s.kind == vectorShape {
			whole = w.op("llvm.insertelement %s, %s[%s : i32] : %s", value, whole, w.lane(i), name)
		} else {
			whole = w.op("llvm.insertvalue %s, %s[%d] : %s", value, whole, i, name)
		}
	}
	return whole
}

// check writes code that compares a value with what build gives, and returns wrong or'ed with the outcome.
func (w *moduleWriter) check(s shape, value, wrong string, r *rand.Rand) string {
	name := dialectType(s)
	if s.kind == scalarShape {
		expected, integer := w.bits(s, r)
		value = w.convert(value, name, integer)
		if _, extension, found := strings.Cut(s.scalar, " "); found { // the other side may be trusted to have done this
			widen := func(v string) string { return w.op("llvm.%sext %s : %s to i32", extension[:1], v, name) }
			value, expected, integer = widen(value), widen(expected), "i32"
		}
		differs := w.op(`llvm.icmp "ne" %s, %s : %s`, value, expected, integer)
		return w.op("llvm.or %s, %s : i32", wrong, w.op("llvm.zext %s : i1 to i32", differs))
	}
	for i, part := range s.parts() {
		if s.kind == vectorShape {
			wrong = w.check(part, w.op("llvm.extractelement %s[%s : i32] : %s", value, w.lane(i), name), wrong, r)
		} else {
			wrong = w.check(part, w.op("llvm.extractvalue %s[%d] : %s", value, i, name), wrong, r)
		}
	}
	return wrong
}

func (d Dialect) sources(signatures []signature) (extension, callerText, calleeText string) {
	var caller, callee moduleWriter
	callee.WriteString("llvm.mlir.global external @abi_wrong() : i32\n")
	for n, s := range signatures {
		returns := ""
		if s.result.kind != voidShape {
			returns = " -> " + s.dialectResult(attributed)
		}
		fmt.Fprintf(&caller, "llvm.func @callee%d(%s)%s\nllvm.func @test%[1]d() -> i32 {\n", n, joinShapes(s.parameters, attributed), returns)
		var arguments, parameters []string
		for i, p := range s.parameters {
			arguments, parameters = append(arguments, caller.build(p, valuesOf(i))), append(parameters, fmt.Sprintf("%%a%d: %s", i, attributed(p)))
		}
		call := fmt.Sprintf("llvm.call @callee%d(%s) : %s", n, strings.Join(arguments, ", "), d.describe(s))
		wrong := caller.lane(0)
		if s.result.kind == voidShape {
			fmt.Fprintf(&caller, "  %s\n", call)
		} else {
			wrong = caller.check(s.result, caller.op("%s", call), wrong, valuesOf(-1))
		}
		fmt.Fprintf(&caller, "  llvm.return %s : i32\n}\n", wrong)

		fmt.Fprintf(&callee, "llvm.func @callee%d(%s)%s {\n", n, strings.Join(parameters, ", "), returns)
		wrong = callee.lane(0)
		for i, p := range s.parameters {
			wrong = callee.check(p, fmt.Sprint("%a", i), wrong, valuesOf(i))
		}
		fmt.Fprintf(&callee, "  llvm.store %s, %s : i32, !llvm.ptr\n", wrong, callee.op("llvm.mlir.addressof @abi_wrong : !llvm.ptr"))
		if s.result.kind == voidShape {
			callee.WriteString("  llvm.return\n}\n")
		} else {
			fmt.Fprintf(&callee, "  llvm.return %s : %s\n}\n", callee.build(s.result, valuesOf(-1)), dialectType(s.result))
		}
	}
	const module = "module attributes {llvm.target_triple = \"x86_64-unknown-linux-gnu\"} {\n%s}\n"
	return ".mlir", fmt.Sprintf(module, caller.String()), fmt.Sprintf(module, callee.String())
}
