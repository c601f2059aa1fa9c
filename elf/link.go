package elf

// A link reads its inputs and resolves their symbols (symbols.go), follows relocations from the roots
// to find what is reachable (reach.go), decides which table entries and dynamic relocations that needs
// (scan.go, dynamic.go), gives out addresses (layout.go), and fills in the file (relocate.go,
// output.go). Whatever it cannot do it hands to the system's cc (system.go).

import (
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"mlirc/internal/obj"
)

// A Kind is what a link makes. All three are position-independent.
type Kind uint8

const (
	Hosted       Kind = iota // an executable that runs on glibc
	Freestanding             // a static executable
	Shared                   // a shared library
)

// An Input is one of an object in memory, the path of an object, shared library or archive, and the
// NAME of -lNAME.
type Input struct {
	Object  *obj.Object
	Path    string
	Library string
}

// A Runtime returns objects that define those of the wanted symbols that it has. It is asked for what
// no input or library defines, again if its own objects want more, and must not define a symbol twice.
type Runtime func(wanted []string, isDefined func(name string) bool) ([]*obj.Object, error)

// Options steer a link.
type Options struct {
	Kind        Kind
	LibraryDirs []string // searched for -lNAME before the system's
	RunPaths    []string // searched for libraries when the program starts
	SOName      string
	ExportAll   bool // let libraries see all of an executable's symbols, as -rdynamic does
	Runtime     Runtime
}

// Link returns the contents of an executable or shared library. It does not change its inputs. Several
// errors come joined, one to a line.
func Link(ctx context.Context, inputs []Input, options Options) ([]byte, error) {
	l := newLinker(options)
	defer l.unmap()
	if err := l.resolve(inputs); err != nil {
		return nil, err
	}
	if l.obstacle == nil {
		l.scan()
	}
	if l.obstacle != nil && len(l.problems) == 0 {
		return l.linkWithSystem(ctx)
	}
	return l.finish()
}

type linker struct {
	Options
	files     []*file
	globals   map[string]*symbol
	ordered   []*symbol // the globals, in order of appearance
	comdats   map[string]struct{}
	execStack bool
	usesGNU   bool
	mappings  [][]byte
	problems  []error

	libraries []*library // those named, then the system's as they are opened
	unopened  []string   // the system's libraries that no search has reached yet

	// For a hand-over.
	obstacle     error // why the built-in linker cannot do this link
	needsFixed   bool  // some object is not position-independent
	arguments    []argument
	archived     map[string]struct{} // what the archives define
	archiveWants []string

	// For Load, which keeps everything and knows where it will be.
	isLoaded bool
	base     int64

	work    []*section
	missing []*symbol // reached, and not yet found
	markers []marker

	tables
	outputs       []*outputSection
	outputsByName map[string]*outputSection
	fileSize      int64 // up to the symbol table
	segments      []segment
	tls           segment
}

func newLinker(options Options) *linker {
	l := &linker{Options: options, comdats: map[string]struct{}{}}
	if options.Kind != Freestanding {
		l.unopened = implicitLibraries[:]
	}
	return l
}

const maxProblems = 50

func (l *linker) errorf(format string, args ...any) {
	if len(l.problems) < maxProblems {
		l.problems = append(l.problems, fmt.Errorf(format, args...))
	} else if len(l.problems) == maxProblems {
		l.problems = append(l.problems, errors.New("there are more errors than these"))
	}
}

// handOver records the first reason to leave the link to cc.
func (l *linker) handOver(format string, args ...any) {
	if l.obstacle == nil {
		l.obstacle = fmt.Errorf(format, args...)
	}
}

func (l *linker) resolve(inputs []Input) error {
	expected := 16
	for _, input := range inputs {
		if input.Object != nil {
			expected += len(input.Object.Symbols) / 2
		}
	}
	l.globals = make(map[string]*symbol, expected)
	for _, input := range inputs {
		var err error
		switch {
		case input.Object != nil:
			l.addObject(input.Object)
			l.arguments = append(l.arguments, argument{object: input.Object})
		case input.Path != "":
			err = l.addPath(input.Path, input.Path)
			l.arguments = append(l.arguments, argument{words: []string{asOperand(input.Path)}})
		default:
			err = l.addLibrary(input.Library)
		}
		if err != nil {
			l.errorf("%w", err)
		}
	}
	// __builtin_cpu_supports reads tables that grow with each libgcc, so the runtime does not copy them.
	for _, name := range [...]string{"__cpu_model", "__cpu_features2", "__cpu_indicator_init"} {
		if s := l.globals[name]; s != nil && !s.isDefined() && l.Kind != Freestanding && !l.isLoaded {
			l.handOver("%s is only in libgcc's static archive", name)
		}
	}
	if len(l.problems) == 0 {
		l.reach()
	}
	return errors.Join(l.problems...)
}

// asOperand keeps a path from being taken for a flag or a response file.
func asOperand(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return "./" + path
}

// mapFile makes a file readable until the link ends. Only the pages that are looked at are read.
func (l *linker) mapFile(path string) ([]byte, error) {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil, &os.PathError{Op: "open", Path: path, Err: err}
	}
	defer syscall.Close(fd)
	var status syscall.Stat_t
	if err := syscall.Fstat(fd, &status); err != nil || status.Mode&syscall.S_IFMT != syscall.S_IFREG || status.Size == 0 {
		return nil, fmt.Errorf("%s: empty, or not a regular file", path)
	}
	data, err := syscall.Mmap(fd, 0, int(status.Size), syscall.PROT_READ, syscall.MAP_PRIVATE)
	if err != nil {
		return nil, &os.PathError{Op: "map", Path: path, Err: err}
	}
	l.mappings = append(l.mappings, data)
	return data, nil
}

func (l *linker) unmap() {
	for _, data := range l.mappings {
		syscall.Munmap(data)
	}
}

// addPath adds a file of any kind. A shared library with no name of its own is recorded as name.
func (l *linker) addPath(path, name string) error {
	data, err := l.mapFile(path)
	if err != nil {
		return err
	}
	switch {
	case isArchive(data):
		return l.addArchive(path, data)
	case isLinkerScript(data):
		l.handOver("%s is a linker script", path)
		return nil
	case !isELF(data):
		return fmt.Errorf("%s: not an object, a shared library or an archive", path)
	}
	f, err := parseFile(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if f.kind == elf.ET_DYN {
		return l.addShared(path, name, f)
	}
	o, err := readObject(path, f)
	if err == nil {
		l.addObject(o)
	}
	return err
}

func isLinkerScript(data []byte) bool {
	head := data[:min(len(data), 4096)]
	return !bytes.Contains(head, []byte{0}) && (bytes.Contains(head, []byte("GROUP")) || bytes.Contains(head, []byte("INPUT")))
}

func (l *linker) finish() ([]byte, error) {
	var image []byte
	if len(l.problems) == 0 {
		l.layOut()
	}
	if len(l.problems) == 0 {
		image = l.write()
	}
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}
	return image, nil
}
