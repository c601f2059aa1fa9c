package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mlirc/compile"
	"mlirc/internal/cli"
)

// A command is a parsed command line.
type command struct {
	compile.Options
	operands    []operand
	output      string
	html        string
	run         bool
	programArgs []string
	print       string // what --help or --version says
}

// An operand is a file, or a library to search for.
type operand struct {
	name      string
	isLibrary bool
}

const stdin = "-"

// A flag with a value is followed by it, or joined to it: directly if its name is one letter, else by "=".
type flag struct {
	names    string // separated by spaces
	hasValue bool
	apply    func(value string) error
}

func (c *command) flags() []flag {
	on := func(names string, field *bool) flag { return action(names, func() { *field = true }) }
	kind := func(names string, k compile.Kind) flag {
		return flag{names, false, func(string) error { return c.setKind(k) }}
	}
	text := func(names string, field *string) flag { return value(names, func(v string) { *field = v }) }
	return []flag{
		text("-o --output", &c.output),
		kind("-c", compile.Object), kind("-S", compile.Assembly), kind("-shared", compile.SharedLibrary),
		kind("--freestanding", compile.Freestanding),
		{"--emit", true, c.setEmit},

		action("-O0", func() { c.Level = compile.O0 }),
		action("-O2 -O -O1 -O3 -Os", func() { c.Level = compile.O2 }),
		text("-march", &c.March),
		on("-g -g1 -g2 -g3 -ggdb", &c.Debug), action("-g0", func() { c.Debug = false }),
		on("-fPIC -fpic", &c.PIC),
		action("-fPIE -fpie -pie -pthread", func() {}), // true of every program already
		{"-j", true, c.setWorkers},

		value("-l", func(v string) { c.operands = append(c.operands, operand{v, true}) }),
		value("-L", func(v string) { c.Link.LibraryDirs = append(c.Link.LibraryDirs, v) }),
		on("-rdynamic", &c.Link.ExportAll),

		text("-e", &c.Link.Entry),
		text("--entry-point-result -entry-point-result", &c.Link.EntryResult),
		value("--shared-libs -shared-libs", c.addSharedLibraries),

		on("--validate", &c.Validate), text("--proof-dir", &c.ProofDir),
		on("--remarks", &c.Inspect.Remarks), on("--time-passes", &c.Inspect.TimePasses),
		on("--verify-each", &c.Inspect.VerifyEach),
		{"--passes", true, func(v string) error { c.Inspect.Passes = append([]string{}, commaList(v)...); return nil }},
		value("--print-after", func(v string) { c.Inspect.PrintAfter = append(c.Inspect.PrintAfter, commaList(v)...) }),
		text("--html", &c.html), text("--func", &c.Inspect.Function),

		action("--help -help -h", func() { c.print = help }),
		action("--version", func() { c.print = version() }),
	}
}

func action(names string, do func()) flag {
	return flag{names, false, func(string) error { do(); return nil }}
}

func value(names string, set func(string)) flag {
	return flag{names, true, func(v string) error {
		if v == "" {
			return fmt.Errorf("'%s' needs a value", strings.Fields(names)[0])
		}
		set(v)
		return nil
	}}
}

func commaList(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}

func parse(args []string) (*command, error) {
	c := new(command)
	flags := c.flags()
	for len(args) > 0 {
		var err error
		switch arg := args[0]; {
		case arg == "run" && !c.run && c.operands == nil:
			c.run, args = true, args[1:]
		case arg == "--" && c.run:
			c.programArgs, args = args[1:], nil
		case arg == stdin || !strings.HasPrefix(arg, "-"):
			c.operands, args = append(c.operands, operand{name: arg}), args[1:]
		case strings.HasPrefix(arg, "-Wl,"):
			err, args = c.addLinkerFlags(commaList(arg[len("-Wl,"):])), args[1:]
		default:
			args, err = applyFlag(flags, args)
		}
		if err != nil {
			return nil, err
		}
	}
	c.Inspect.HTML = c.html != ""
	if c.print != "" {
		return c, nil
	}
	return c, c.check()
}

// applyFlag takes one flag from the front of args.
func applyFlag(flags []flag, args []string) (rest []string, err error) {
	arg := args[0]
	name, joined, isJoined := strings.Cut(arg, "=")
	f := lookup(flags, name)
	if f == nil && len(arg) > 2 && strings.Contains("olLj", arg[1:2]) {
		f, joined, isJoined = lookup(flags, arg[:2]), arg[2:], true
	}
	switch {
	case f == nil:
		var known []string
		for _, f := range flags {
			known = append(known, strings.Fields(f.names)...)
		}
		return nil, fmt.Errorf("unknown flag '%s'%s", arg, cli.Suggest(name, known))
	case isJoined && !f.hasValue:
		return nil, fmt.Errorf("'%s' takes no value", name)
	case isJoined || !f.hasValue:
		return args[1:], f.apply(joined)
	case len(args) < 2:
		return nil, fmt.Errorf("'%s' needs a value", name)
	}
	return args[2:], f.apply(args[1])
}

func lookup(flags []flag, name string) *flag {
	for i := range flags {
		for known := range strings.FieldsSeq(flags[i].names) {
			if known == name {
				return &flags[i]
			}
		}
	}
	return nil
}

// setKind follows cc, where a flag that stops before the link outweighs one that says how to link.
func (c *command) setKind(kind compile.Kind) error {
	if c.Kind != compile.Executable && c.Kind != kind && max(c.Kind, kind) == compile.SharedLibrary {
		return errors.New("-shared and --freestanding cannot be combined")
	}
	c.PIC = c.PIC || kind == compile.SharedLibrary
	c.Kind = max(c.Kind, kind)
	return nil
}

func (c *command) setEmit(what string) error {
	if what != "mlir" {
		return fmt.Errorf("cannot emit '%s': use --emit=mlir, -S for assembly, or -c for an object", what)
	}
	return c.setKind(compile.MLIR)
}

func (c *command) setWorkers(count string) (err error) {
	if c.Workers, err = strconv.Atoi(count); err != nil || c.Workers < 1 {
		return fmt.Errorf("'-j' needs a number from 1 up, not '%s'", count)
	}
	return nil
}

// addSharedLibraries skips MLIR's runner libraries, which are built in and so need not be installed.
func (c *command) addSharedLibraries(paths string) {
	for _, path := range commaList(paths) {
		name, _, _ := strings.Cut(filepath.Base(path), ".")
		if _, err := filepath.EvalSymlinks(path); err == nil || name != "libmlir_runner_utils" && name != "libmlir_c_runner_utils" {
			c.operands = append(c.operands, operand{name: path})
		}
	}
}

func (c *command) addLinkerFlags(words []string) (err error) {
	flags := []flag{
		value("-rpath --rpath", func(v string) { c.Link.RunPaths = append(c.Link.RunPaths, v) }),
		value("-soname --soname", func(v string) { c.Link.SOName = v }),
		action("--export-dynamic -export-dynamic -E", func() { c.Link.ExportAll = true }),
		action("--as-needed --gc-sections", func() {}), // the linker always works this way
	}
	for len(words) > 0 && err == nil {
		words, err = applyFlag(flags, words)
	}
	if err != nil {
		return fmt.Errorf("after -Wl: %w", err)
	}
	return nil
}

func (c *command) links() bool { return c.Kind < compile.Object }

func (c *command) check() error {
	files := slices.DeleteFunc(slices.Clone(c.operands), func(o operand) bool { return o.isLibrary })
	if !c.links() {
		c.operands = files
	}
	switch {
	case len(files) == 0:
		return errors.New("no input files")
	case c.run && (c.output != "" || c.Kind > compile.Freestanding):
		return errors.New("'mlirc run' writes no file, so it takes none of -o, -c, -S, -shared and --emit")
	case !c.links() && len(files) > 1 && (c.output != "" || c.html != "" || c.ProofDir != ""):
		return errors.New("with -c, -S or --emit, each of -o, --html and --proof-dir takes a single input")
	case c.html != "" && c.Inspect.Function == "":
		return errors.New("--html needs --func NAME")
	}
	return nil
}
