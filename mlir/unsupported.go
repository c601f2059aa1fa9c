package mlir

// When parsing meets an operation that it does not know, a survey of the whole text finds all the
// others, so that one run names every pass that is missing. It looks only at how lines start, since
// the syntax of other dialects is not known.

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/intrinsic"
)

// An unsupported is one kind of operation, with its first place.
type unsupported struct {
	name       string
	pos, count int
}

// loweringPasses gives the options of mlir-opt that take each dialect towards the LLVM dialect.
var loweringPasses = [...]struct{ dialect, passes string }{
	{"affine", "--lower-affine"},
	{"arith", "--arith-expand --convert-arith-to-llvm"},
	{"async", "--async-to-async-runtime --convert-async-to-llvm"},
	{"bufferization", "--one-shot-bufferize --convert-bufferization-to-memref"},
	{"cf", "--convert-cf-to-llvm"},
	{"complex", "--convert-complex-to-standard --convert-complex-to-llvm"},
	{"func", "--convert-func-to-llvm"},
	{"gpu", "--gpu-to-llvm"},
	{"index", "--convert-index-to-llvm"},
	{"linalg", "--convert-linalg-to-loops"},
	{"math", "--convert-math-to-llvm --convert-math-to-libm"},
	{"memref", "--expand-strided-metadata --finalize-memref-to-llvm"},
	{"scf", "--convert-scf-to-cf"},
	{"shape", "--convert-shape-to-std"},
	{"sparse_tensor", "--sparsifier"},
	{"spirv", "--convert-spirv-to-llvm"},
	{"tensor", "--one-shot-bufferize"},
	{"tosa", "--tosa-to-linalg-pipeline"},
	{"transform", "--test-transform-dialect-erase-schedule"},
	{"ub", "--convert-ub-to-llvm"},
	{"vector", "--convert-vector-to-scf --convert-vector-to-llvm"},
	{"x86vector", "--convert-vector-to-llvm=enable-x86vector"},
}

func (u unsupported) error() *diag.Error {
	subject := u.name
	if u.count > 1 {
		subject = fmt.Sprintf("%s (used %d times)", u.name, u.count)
	}
	return diag.Errorf(locAt(u.pos), "%s %s", subject, advice(u.name))
}

func advice(name string) string {
	dialect, _, _ := strings.Cut(name, ".")
	switch dialect {
	case "builtin", "unrealized_conversion_cast":
		return "is left over from a conversion: run `mlir-opt --reconcile-unrealized-casts` after the last one, " +
			"and if it stays, lower the operations on either side of it"
	case "llvm":
		if family := intrinsic.Unsupported([]byte(name)); family != "" {
			return "is not supported: mlirc has no " + family
		}
		return "is not supported"
	case "fir", "hlfir", "fircg":
		return "has not been lowered to the LLVM dialect: take the file NAME-llvmir.mlir that `flang -fc1 -save-temps=cwd -emit-llvm` leaves"
	case "omp", "acc":
		return "is not supported: lower it with `mlir-translate --mlir-to-llvmir | mlir-translate --import-llvm`"
	case "nvvm", "rocdl", "nvgpu", "amdgpu", "xevm", "arm_neon", "arm_sme", "arm_sve", "amx":
		return "is for other hardware than mlirc compiles for"
	}
	for _, entry := range loweringPasses {
		if entry.dialect == dialect {
			return "has not been lowered to the LLVM dialect: run `mlir-opt " + entry.passes + "`"
		}
	}
	if dialect == name {
		return "is not an operation of the LLVM dialect, whose names start with `llvm.`"
	}
	return "has not been lowered to the LLVM dialect: run its dialect's conversion, or `mlir-opt --convert-to-llvm`"
}

// topLevelNames are the operations that stand outside functions.
var topLevelNames = [...]string{"builtin.module", "llvm.func", "llvm.mlir.global", "llvm.mlir.alias", "llvm.mlir.ifunc",
	"llvm.mlir.global_ctors", "llvm.mlir.global_dtors", "llvm.comdat", "llvm.comdat_selector", "llvm.module_flags", "llvm.linker_options"}

// survey lists the unsupported operations in the order of their first use.
func (r *Reader) survey() (list []unsupported) {
	places := map[string]int{} // in list; negative for a supported one
	for _, name := range topLevelNames {
		places[name] = -1
	}
	start := 0
	for line := range bytes.Lines(r.text) {
		name, column, isIntrinsic := operationOn(line)
		place, isKnown := places[name]
		if !isKnown {
			place = -1
			if isIntrinsic && !isKnownIntrinsic(name) || !isIntrinsic && name != "" && findRow(name) == nil {
				place, list = len(list), append(list, unsupported{name: strings.Clone(name), pos: start + column})
			}
			places[name] = place
		}
		if place >= 0 {
			list[place].count++
		}
		start += len(line)
	}
	return list
}

func isKnownIntrinsic(name string) bool {
	return strings.HasPrefix(name, "llvm.dbg.") || intrinsic.Lookup([]byte(name)) != 0
}

// operationOn returns the operation that starts a line, or the intrinsic that it calls.
func operationOn(line []byte) (name string, column int, isIntrinsic bool) {
	c := cursor{text: line}
	if c.peek() == '%' {
		for byteClasses[c.peek()]&inName != 0 || c.peek() == '%' || c.peek() == ',' || c.peek() == ':' {
			c.pos++
		}
		if !c.accept('=') {
			return "", 0, false
		}
	}
	column = c.here()
	isQuoted := c.accept('"')
	name = c.word()
	if isQuoted && !c.acceptText(`"(`) || !isQuoted && (c.peek() == '=' || c.peek() == ',') {
		return "", 0, false
	}
	if name == "llvm.call" || name == "llvm.invoke" || name == "llvm.call_intrinsic" {
		for _, opening := range []string{`@llvm.`, `"llvm.`} {
			if n := bytes.Index(line[c.pos:], []byte(opening)); n >= 0 {
				c.pos += n + 1
				return c.word(), column, true
			}
		}
	}
	if !strings.Contains(name, ".") && name != "unrealized_conversion_cast" {
		return "", 0, false
	}
	return name, column, false
}

// refuseOperation stops at an operation or an intrinsic that has no row.
func (p *parser) refuseOperation(start int, name string) {
	p.reader.isUnlowered.Store(true)
	for _, u := range p.reader.unsupported() {
		if u.name == name {
			panic(u.error())
		}
	}
	panic(unsupported{name: name, pos: start}.error())
}

// refuseUnlowered stops at something that suggests unsupported operations elsewhere.
func (p *parser) refuseUnlowered(start int, format string, args ...any) {
	if !p.isTrying {
		p.reader.isUnlowered.Store(true)
	}
	p.failAt(start, format, args...)
}

// explain, when deferred, adds the survey to an error that calls for it.
func (r *Reader) explain(err *error) {
	if *err == nil || !r.isUnlowered.Load() {
		return
	}
	all := []error{*err}
	for _, u := range r.unsupported() {
		all = append(all, u.error())
	}
	distinct := diag.Flatten(errors.Join(all...))
	all = all[:0]
	for _, e := range distinct {
		all = append(all, e)
	}
	*err = errors.Join(all...)
}
