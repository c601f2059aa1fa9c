// Package runtime supplies what a program needs beyond its own code and its libraries: start-up, the
// support routines that generated code calls, MLIR's runner utilities, and for freestanding programs
// a part of libc. Of mlirc it imports only internal/obj.
package runtime

//go:generate go run ./generate

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"mlirc/internal/obj"
)

// A Result says what becomes of the value that the entry function returns.
type Result uint8

const (
	Status Result = iota // it is the exit status, as main's is
	Void                 // there is none
	I32                  // it is printed, as mlir-runner prints it
	I64
	F32
)

// An Entry is the function with which a program begins. The zero Entry is main, or else app_main.
type Entry struct {
	Name   string
	Result Result
}

// A Library is the runtime of one link.
type Library struct {
	Freestanding bool
	Entry        Entry

	// Compile turns MLIR into an object.
	Compile func(name string, text []byte) (*obj.Object, error)
}

// Supply returns objects that define those of the wanted symbols that the runtime has, and whatever
// they use that is not defined already. It compiles nothing else.
func (lib Library) Supply(wanted []string, isDefined func(name string) bool) ([]*obj.Object, error) {
	var objects []*obj.Object
	var modules [][]byte
	var compiled []*piece
	for _, name := range wanted {
		if o := lib.machineCode(name, isDefined); o != nil {
			objects = append(objects, o)
		} else if name == entryWrapper {
			modules = append(modules, lib.wrapEntry(isDefined))
		} else if p := find(name); p != nil && p.declaration != "" && lib.has(p) {
			compiled = append(compiled, p)
		}
	}
	if len(compiled) > 0 {
		modules = append(modules, lib.gather(compiled, isDefined))
	}
	for _, text := range modules {
		o, err := lib.Compile(objectName, text)
		if err != nil {
			return nil, fmt.Errorf("compiling the runtime: %w", err)
		}
		objects = append(objects, o)
	}
	return objects, nil
}

//go:embed routines.mlir
var routines string

// A piece is the text of one symbol. The index has them in order of name.
type piece struct {
	name        string
	part        part
	start, end  int    // in routines
	declaration string // empty for a static symbol
}

// A part says which programs get a piece.
type part uint8

const (
	elsewhere part = iota // none: it is only declared
	common
	hosted
	freestanding
)

func find(name string) *piece {
	i, found := slices.BinarySearchFunc(index[:], name, func(p piece, name string) int { return strings.Compare(p.name, name) })
	if !found {
		return nil
	}
	return &index[i]
}

func (lib Library) has(p *piece) bool {
	return p.part == common || p.part == hosted && !lib.Freestanding || p.part == freestanding && lib.Freestanding
}

// gather returns a module that defines the pieces and all that they reach. What the program defines
// is only declared.
func (lib Library) gather(pieces []*piece, isDefined func(string) bool) []byte {
	var module []byte
	for i := 0; i < len(pieces); i++ {
		p := pieces[i]
		if p.declaration != "" && (!lib.has(p) || isDefined(p.name)) {
			module = append(module, p.declaration...)
			continue
		}
		text := routines[p.start:p.end]
		module = append(module, text...)
		for _, rest := range strings.Split(text, "@")[1:] {
			if used := find(rest[:strings.IndexAny(rest, " (\n")]); used != nil && !slices.Contains(pieces, used) {
				pieces = append(pieces, used)
			}
		}
	}
	return module
}

func (lib Library) machineCode(name string, isDefined func(string) bool) *obj.Object {
	switch name {
	case "_start":
		main := lib.entryName(isDefined)
		if lib.Entry.Result != Status {
			main = entryWrapper
		}
		if lib.Freestanding {
			return outermostFrame(assemble(name, freestandingStart(main)))
		}
		return outermostFrame(assemble(name, hostedStart(main)))
	case "__dso_handle":
		return dsoHandle(!lib.Freestanding)
	case "__tinyc_syscall6":
		return assemble(name, systemCall())
	case "setjmp", "_setjmp", "__sigsetjmp":
		return assemble(name, setJump())
	case "longjmp", "_longjmp", "siglongjmp", "__longjmp_chk":
		return assemble(name, longJump())
	}
	return nil
}

func (lib Library) entryName(isDefined func(string) bool) string {
	switch {
	case lib.Entry.Name != "":
		return lib.Entry.Name
	case !isDefined("main") && isDefined("app_main"):
		return "app_main"
	}
	return "main"
}

const entryWrapper = "__mlirc_entry"

// wrapEntry returns a module whose function calls the entry, prints its result and returns 0.
func (lib Library) wrapEntry(isDefined func(string) bool) []byte {
	var name strings.Builder
	for _, c := range []byte(lib.entryName(isDefined)) {
		fmt.Fprintf(&name, `\%02X`, c)
	}
	const print = "llvm.call @printf(%format, %shown) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, "
	form := [...]struct{ result, format, body string }{
		Void: {"()", "", "llvm.call @ENTRY() : () -> ()"},
		I32:  {"i32", "%d", "%shown = llvm.call @ENTRY() : () -> i32\n%count = " + print + "i32) -> i32"},
		I64:  {"i64", "%ld", "%shown = llvm.call @ENTRY() : () -> i64\n%count = " + print + "i64) -> i32"},
		F32: {"f32", "%e", "%result = llvm.call @ENTRY() : () -> f32\n%shown = llvm.fpext %result : f32 to f64\n" +
			"%count = " + print + "f64) -> i32"},
	}[lib.Entry.Result]
	module := fmt.Sprintf(`llvm.mlir.global private constant @__mlirc_format("%s\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @ENTRY() -> %s
llvm.func hidden @%s() -> i32 {
  %%format = llvm.mlir.addressof @__mlirc_format : !llvm.ptr
  %s
  %%status = llvm.mlir.constant(0 : i32) : i32
  llvm.return %%status : i32
}
`, form.format, form.result, entryWrapper, form.body)
	return []byte(strings.ReplaceAll(module, "ENTRY", `"`+name.String()+`"`))
}
