package compile

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"mlirc/elf"
	"mlirc/internal/cli"
	"mlirc/internal/cpu"
	"mlirc/internal/opt"
	"mlirc/runtime"
)

// A Kind is a kind of output.
type Kind uint8

const (
	Executable    Kind = iota // position-independent, and linked with the system's libc
	Freestanding              // a static executable with mlirc's own runtime and no libc
	SharedLibrary             //
	Object                    // a relocatable object; this kind and those below take exactly one MLIR input
	Assembly                  // text for GNU as
	MLIR                      // the LLVM dialect, after the passes
)

func (k Kind) isLinked() bool { return k < Object }

// A Level says how hard to optimise.
type Level uint8

const (
	O2 Level = iota
	O0
)

// Options say what to make. The zero value gives an optimised executable for any x86-64 CPU.
type Options struct {
	Kind    Kind
	Level   Level
	March   string // "x86-64" (the default), "x86-64-v2", "x86-64-v3" or "native"
	Debug   bool   // write DWARF
	Workers int    // zero means one for each CPU; the output does not depend on it

	// PIC makes an Object or Assembly fit for a shared library even if its module does not say so.
	PIC bool

	Validate bool   // check every optimisation step and register allocation
	ProofDir string // if set, validate, and write each step there for mlirc-verify

	Link    LinkOptions
	Inspect InspectOptions
}

// LinkOptions apply to executables and shared libraries.
type LinkOptions struct {
	LibraryDirs []string // searched for each Library input before the system's folders
	RunPaths    []string // searched by the dynamic loader
	SOName      string
	ExportAll   bool // let libraries that are loaded later see all of an executable's symbols

	// Entry is the function to run in place of main. With EntryResult "i32", "i64" or "f32" its result
	// is printed, and with "void" it has none; otherwise its result is the exit status.
	Entry, EntryResult string
}

// InspectOptions show the compiler at work. Pass names and the look of what they give may change.
type InspectOptions struct {
	Passes     []string // if not nil, run these in place of the level's pipeline
	VerifyEach bool     // run the IR verifier after every change
	PrintAfter []string // fill Result.Trace after these passes; "all" stands for every one
	HTML       bool     // fill Result.HTML with the story of Function
	Function   string   // the only function to trace
	Remarks    bool     // fill Result.Remarks
	TimePasses bool     // fill Result.Timings
}

// An OptionError says that the options make no sense, whatever the inputs hold.
type OptionError struct{ Message string }

func (e *OptionError) Error() string { return e.Message }

func optionErrorf(format string, args ...any) error {
	return &OptionError{fmt.Sprintf(format, args...)}
}

func unknownChoice(what, word string, known []string) error {
	hint := cli.Suggest(word, known)
	if hint == "" {
		hint = "; choose from " + strings.Join(known, ", ")
	}
	return optionErrorf("unknown %s '%s'%s", what, word, hint)
}

func (o *Options) check(inputs []Input) error {
	switch {
	case o.Kind > MLIR || o.Level > O0 || o.Workers < 0:
		return optionErrorf("the kind, level or number of workers is out of range")
	case len(inputs) == 0:
		return optionErrorf("no input files")
	case !o.Kind.isLinked() && (len(inputs) > 1 || inputs[0].library != ""):
		return optionErrorf("an output that is not linked takes exactly one MLIR input")
	case o.Inspect.HTML && o.Inspect.Function == "":
		return optionErrorf("the HTML view needs the name of a function")
	}
	for _, name := range o.Inspect.Passes {
		if !slices.Contains(opt.PassNames(), name) {
			return unknownChoice("pass", name, opt.PassNames())
		}
	}
	for _, name := range o.Inspect.PrintAfter {
		if known := append(opt.PassNames(), parseStage, everyPass); !slices.Contains(known, name) {
			return unknownChoice("pass", name, known)
		}
	}
	return nil
}

func (o *Options) linkKind() elf.Kind {
	return [...]elf.Kind{Executable: elf.Hosted, Freestanding: elf.Freestanding, SharedLibrary: elf.Shared}[o.Kind]
}

func (o *LinkOptions) entry() (runtime.Entry, error) {
	results := map[string]runtime.Result{"void": runtime.Void, "i32": runtime.I32, "i64": runtime.I64, "f32": runtime.F32}
	result, known := results[o.EntryResult]
	if !known && o.EntryResult != "" {
		return runtime.Entry{}, unknownChoice("entry point result", o.EntryResult, slices.Sorted(maps.Keys(results)))
	}
	return runtime.Entry{Name: o.Entry, Result: result}, nil
}

func featuresOf(march string) (cpu.Features, error) {
	switch march {
	case "", "x86-64":
		return 0, nil
	case "x86-64-v2":
		return cpu.V2, nil
	case "x86-64-v3", "x86-64-v4": // mlirc has no use for what v4 adds
		return cpu.V3, nil
	case "native":
		description, err := os.ReadFile("/proc/cpuinfo")
		if err != nil {
			return 0, optionErrorf("cannot tell which CPU this is: %v", err)
		}
		return nativeFeatures(string(description)), nil
	}
	return 0, unknownChoice("CPU level", march, []string{"x86-64", "x86-64-v2", "x86-64-v3", "native"})
}

// nativeFeatures reads the flags of /proc/cpuinfo, which leave out whatever the kernel has not enabled.
func nativeFeatures(description string) (features cpu.Features) {
	kernelNames := map[string]string{"sse3": "pni", "sse4.1": "sse4_1", "sse4.2": "sse4_2", "crc32": "sse4_2",
		"bmi": "bmi1", "lzcnt": "abm", "pclmul": "pclmulqdq"}
	_, flags, _ := strings.Cut(description, "\nflags")
	flags, _, _ = strings.Cut(flags, "\n")
	for bit, name := range cpu.Names {
		if renamed, differs := kernelNames[name]; differs {
			name = renamed
		}
		if strings.Contains(flags+" ", " "+name+" ") {
			features |= 1 << bit
		}
	}
	return features
}
