package abi

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// C writes calls in C. With Standard set it leaves out the types that are compiler extensions.
type C struct{ Standard bool }

var (
	promotedScalars  = []string{"_Bool", "signed char", "unsigned char", "short", "unsigned short", "float", "_Float16"}
	standardScalars  = []string{"_Bool", "signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "void *", "float", "float", "double", "double", "long double"}
	extensionScalars = []string{"__int128", "_Float16", "__float128", "_Complex float", "_Complex double", "_Complex long double"}
	laneSizes        = map[string]int{"signed char": 1, "short": 2, "int": 4, "long": 8, "float": 4, "double": 8}
)

func (C) simplest() shape { return shape{kind: scalarShape, scalar: "long"} }

func (c C) random(r *rand.Rand) shape {
	if r.IntN(3) == 0 {
		return c.randomRecord(r, 2)
	}
	return c.randomLeaf(r)
}

func (c C) randomLeaf(r *rand.Rand) shape {
	switch roll := r.IntN(12); {
	case c.Standard || roll > 2:
		return shape{kind: scalarShape, scalar: pick(r, standardScalars...)}
	case roll > 0:
		return shape{kind: scalarShape, scalar: pick(r, extensionScalars...)}
	}
	lane := pick(r, "signed char", "short", "int", "long", "float", "double")
	return shape{kind: vectorShape, scalar: lane, length: pick(r, 8, 16, 16, 32) / laneSizes[lane]}
}

func (c C) randomRecord(r *rand.Rand, depth int) shape {
	s := shape{kind: pick(r, structShape, structShape, structShape, structShape, unionShape, packedShape)}
	count := pick(r, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 4)
	if c.Standard {
		s.kind, count = pick(r, structShape, structShape, unionShape), max(count, 1)
	}
	for range count {
		member := c.randomLeaf(r)
		switch roll := r.IntN(10); {
		case roll == 0 && depth > 0:
			member = c.randomRecord(r, depth-1)
		case roll == 1:
			member = shape{kind: arrayShape, length: 1 + r.IntN(4), members: []shape{member}}
		case roll == 2:
			member = shape{kind: bitFieldShape, scalar: "unsigned", length: 1 + r.IntN(31)}
		}
		s.members = append(s.members, member)
	}
	return s
}

func (C) allows(s signature) bool {
	fixed := len(s.parameters) - s.variable
	if s.variable > 0 && (fixed == 0 || slices.ContainsFunc(s.parameters[fixed-1:], isPromoted)) {
		return false
	}
	return !slices.ContainsFunc(append([]shape{s.result}, s.parameters...), func(t shape) bool {
		return t.kind == arrayShape || t.kind == bitFieldShape || !isWritableInC(t)
	})
}

func isPromoted(s shape) bool {
	return s.kind == scalarShape && slices.Contains(promotedScalars, s.scalar)
}

func isWritableInC(s shape) bool {
	switch s.kind {
	case vectorShape:
		return s.length&(s.length-1) == 0
	case arrayShape:
		return s.members[0].kind != bitFieldShape && isWritableInC(s.members[0])
	}
	return !slices.ContainsFunc(s.members, func(member shape) bool { return !isWritableInC(member) })
}

// declare gives a declaration of name, which may be empty.
func declare(s shape, name string) string {
	switch s.kind {
	case voidShape:
		return strings.TrimSpace("void " + name)
	case scalarShape:
		return strings.TrimSpace(s.scalar + " " + name)
	case bitFieldShape:
		return fmt.Sprintf("%s %s : %d", s.scalar, name, s.length)
	case vectorShape:
		return strings.TrimSpace(vectorOf(s.scalar, s.length*laneSizes[s.scalar]) + " " + name)
	case arrayShape:
		return declare(s.members[0], fmt.Sprintf("%s[%d]", name, s.length))
	}
	text := map[shapeKind]string{structShape: "struct {", packedShape: "struct __attribute__((packed)) {", unionShape: "union {"}[s.kind]
	for i, member := range s.members {
		text += " " + declare(member, fmt.Sprint("m", i)) + ";"
	}
	return strings.TrimSpace(text + " } " + name)
}

// eachScalar writes format for each scalar in the object at path, with its path and a value for it.
func eachScalar(out *strings.Builder, format string, s shape, path string, r *rand.Rand) {
	switch s.kind {
	case scalarShape:
		if part, isComplex := strings.CutPrefix(s.scalar, "_Complex "); isComplex {
			fmt.Fprintf(out, format, "__real__ "+path, literal(part, r))
			fmt.Fprintf(out, format, "__imag__ "+path, literal(part, r))
		} else {
			fmt.Fprintf(out, format, path, literal(s.scalar, r))
		}
	case bitFieldShape:
		fmt.Fprintf(out, format, path, fmt.Sprint(r.Uint32()>>(32-s.length)|1))
	case vectorShape, arrayShape:
		element := shape{kind: scalarShape, scalar: s.scalar}
		if s.kind == arrayShape {
			element = s.members[0]
		}
		for i := range s.length {
			eachScalar(out, format, element, fmt.Sprintf("%s[%d]", path, i), r)
		}
	default:
		for i, member := range s.members {
			if s.kind != unionShape || i == 0 {
				eachScalar(out, format, member, fmt.Sprintf("%s.m%d", path, i), r)
			}
		}
	}
}

// literal returns a value that the type holds exactly.
func literal(scalar string, r *rand.Rand) string {
	switch scalar {
	case "_Bool":
		return fmt.Sprint(r.IntN(2))
	case "__int128":
		return fmt.Sprintf("((__int128)%dL << 64 | %dUL)", r.Int64(), r.Uint64())
	case "_Float16":
		return fmt.Sprintf("(_Float16)%d.5", r.IntN(1000))
	case "float":
		return fmt.Sprintf("%d.5f", r.IntN(1<<22)-1<<21)
	case "double", "long double", "__float128":
		return fmt.Sprintf("(%s)%d.5", scalar, r.Int64N(1<<51)-1<<50)
	}
	return fmt.Sprintf("(%s)%dUL", scalar, r.Uint64())
}

func (C) sources(signatures []signature) (extension, callerText, calleeText string) {
	const assign, compare = "  %s = %s;\n", "  abi_wrong |= %s != %s;\n"
	var shared, caller, callee strings.Builder
	shared.WriteString("#include <stdarg.h>\nextern int abi_wrong;\n")
	for n, s := range signatures {
		fixed := len(s.parameters) - s.variable
		var parameters, arguments []string
		fmt.Fprintf(&shared, "typedef %s;\n", declare(s.result, fmt.Sprint("R", n)))
		fmt.Fprintf(&caller, "int test%d(void) {\n", n)
		for i, p := range s.parameters {
			name, argument := fmt.Sprintf("T%d_%d", n, i), fmt.Sprint("a", i)
			fmt.Fprintf(&shared, "typedef %s;\n", declare(p, name))
			fmt.Fprintf(&caller, "  %s %s;\n", name, argument)
			eachScalar(&caller, assign, p, argument, valuesOf(i))
			parameters, arguments = append(parameters, name+" "+argument), append(arguments, argument)
		}
		head := fmt.Sprintf("R%d callee%[1]d(%s)", n, parameterList(parameters, s.variable))
		fmt.Fprintf(&shared, "%s;\n", head)

		fmt.Fprintf(&callee, "%s {\n", head)
		if s.variable > 0 {
			fmt.Fprintf(&callee, "  va_list rest;\n  va_start(rest, a%d);\n", fixed-1)
			for i := fixed; i < len(parameters); i++ {
				fmt.Fprintf(&callee, "  %s = va_arg(rest, T%d_%d);\n", parameters[i], n, i)
			}
			callee.WriteString("  va_end(rest);\n")
		}
		for i, p := range s.parameters {
			eachScalar(&callee, compare, p, arguments[i], valuesOf(i))
		}
		if s.result.kind != voidShape {
			fmt.Fprintf(&callee, "  R%d result;\n", n)
			eachScalar(&callee, assign, s.result, "result", valuesOf(-1))
			callee.WriteString("  return result;\n")
			fmt.Fprintf(&caller, "  R%d result =", n)
		}
		callee.WriteString("}\n")
		fmt.Fprintf(&caller, "  callee%d(%s);\n", n, strings.Join(arguments, ", "))
		eachScalar(&caller, compare, s.result, "result", valuesOf(-1))
		caller.WriteString("  return 0;\n}\n")
	}
	return ".c", shared.String() + caller.String(), shared.String() + callee.String()
}

func parameterList(parameters []string, variable int) string {
	switch {
	case len(parameters) == 0:
		return "void"
	case variable > 0:
		return strings.Join(parameters[:len(parameters)-variable], ", ") + ", ..."
	}
	return strings.Join(parameters, ", ")
}

func (C) describe(s signature) string {
	var parameters []string
	for _, p := range s.parameters {
		parameters = append(parameters, declare(p, ""))
	}
	text := declare(s.result, "f("+parameterList(parameters, s.variable)+")")
	if s.variable > 0 {
		text += " called with " + strings.Join(parameters[len(parameters)-s.variable:], ", ")
	}
	return text
}
