// Package runtime supplies what a program needs beyond its own code and its libraries: start-up, the
// support routines that generated code calls, MLIR's runner utilities, and for freestanding programs
// a part of libc. Of mlirc it imports only internal/obj.
package runtime

import "mlirc/internal/obj"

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
	for _, name := range wanted {
		if o := lib.machineCode(name, isDefined); o != nil {
			objects = append(objects, o)
		}
	}
	return objects, nil
}

func (lib Library) machineCode(name string, isDefined func(string) bool) *obj.Object {
	switch name {
	case "_start":
		if lib.Freestanding {
			return outermostFrame(assemble(name, freestandingStart(lib.main(isDefined))))
		}
		return outermostFrame(assemble(name, hostedStart(lib.main(isDefined))))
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

// main returns the function that start-up calls.
func (lib Library) main(isDefined func(string) bool) string {
	if lib.Entry.Name == "" && !isDefined("main") && isDefined("app_main") {
		return "app_main"
	}
	return "main"
}
