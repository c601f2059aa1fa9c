// Package abi is the inside of mlirc-abi. It finds out a toolchain's ABI by running probes that it
// built, and it tests two toolchains against each other on random signatures.
//
// Each analyser has a file of its own, and all that is known of x86-64 is in x86.go. The package uses
// mlirc only through package compile.
package abi

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/output"
)

// A Toolchain turns sources into objects, links them and runs the result.
type Toolchain struct {
	Name    string
	compile func(ctx context.Context, source, object string) error
	link    func(ctx context.Context, objects []string, program string) error
	run     []string
}

// commands describe a toolchain by command lines that hold {source}, {object}, {objects} and {program}.
type commands struct {
	Name               string
	Compile, Link, Run []string
}

// NewToolchain takes a C compiler's command line, the word mlirc or llc with flags, or a TOML file.
func NewToolchain(description string) (*Toolchain, error) {
	words := strings.Fields(description)
	switch {
	case len(words) == 0:
		return nil, errors.New("a toolchain cannot be empty")
	case strings.HasSuffix(description, ".toml"):
		return loadToolchain(description)
	case words[0] == "mlirc":
		return ownToolchain(description, words[1:]), nil
	case words[0] == "llc":
		return llcToolchain(description, words[1:]), nil
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("'%s' is not a program, a TOML file or a saved report", description)
	}
	return compilerCommands(description, words).toolchain(), nil
}

func compilerCommands(name string, words []string) commands {
	return commands{
		Name:    name,
		Compile: slices.Concat(words, []string{"-w", "-c", "{source}", "-o", "{object}"}),
		Link:    slices.Concat(words, []string{"{objects}", "-o", "{program}"}),
	}
}

func loadToolchain(path string) (*Toolchain, error) {
	c := commands{Name: path}
	meta, err := toml.DecodeFile(path, &c)
	if err != nil {
		return nil, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("%s: unknown key %s", path, unknown[0])
	}
	if len(c.Compile) == 0 || len(c.Link) == 0 {
		return nil, fmt.Errorf("%s: both compile and link are needed", path)
	}
	return c.toolchain(), nil
}

func (c commands) toolchain() *Toolchain {
	return &Toolchain{
		Name: c.Name, run: c.Run,
		compile: func(ctx context.Context, source, object string) error {
			_, err := llvm.Run(ctx, nil, expand(c.Compile, nil, "{source}", source, "{object}", object)...)
			return err
		},
		link: func(ctx context.Context, objects []string, program string) error {
			_, err := llvm.Run(ctx, nil, expand(c.Link, objects, "{program}", program)...)
			return err
		},
	}
}

func expand(template, objects []string, replacements ...string) (command []string) {
	replacer := strings.NewReplacer(replacements...)
	for _, word := range template {
		if word == "{objects}" {
			command = append(command, objects...)
		} else {
			command = append(command, replacer.Replace(word))
		}
	}
	return command
}

// ownToolchain is clang's front end, the importer and mlirc. Flags that are not mlirc's go to clang.
func ownToolchain(name string, flags []string) *Toolchain {
	options := compile.Options{Kind: compile.Object}
	var frontEnd []string
	for _, flag := range flags {
		if march, found := strings.CutPrefix(flag, "-march="); found {
			options.March = march
		}
		if flag == "-O0" {
			options.Level = compile.O0
		} else {
			frontEnd = append(frontEnd, flag)
		}
	}
	return &Toolchain{
		Name: name,
		compile: func(ctx context.Context, source, object string) error {
			if filepath.Ext(source) == ".mlir" {
				return compileTo(ctx, object, options, compile.File(source))
			}
			text, err := llvm.ImportC(ctx, source, frontEnd...)
			if err != nil {
				return err
			}
			return compileTo(ctx, object, options, compile.Source(source, text))
		},
		link: func(ctx context.Context, objects []string, program string) error {
			var inputs []compile.Input
			for _, object := range objects {
				inputs = append(inputs, compile.File(object))
			}
			return compileTo(ctx, program, compile.Options{}, inputs...)
		},
	}
}

// llcToolchain compiles MLIR with LLVM's backend, and leaves C and linking to clang.
func llcToolchain(name string, flags []string) *Toolchain {
	t := compilerCommands(name, []string{llvm.Clang}).toolchain()
	compileC := t.compile
	t.compile = func(ctx context.Context, source, object string) error {
		if filepath.Ext(source) != ".mlir" {
			return compileC(ctx, source, object)
		}
		module, err := llvm.Run(ctx, nil, llvm.ExportCommand(source, "-")...)
		if err == nil {
			_, err = llvm.Run(ctx, module, slices.Concat([]string{llvm.LLC, "-relocation-model=pic", "-filetype=obj", "-o", object}, flags)...)
		}
		return err
	}
	return t
}

func compileTo(ctx context.Context, path string, options compile.Options, inputs ...compile.Input) error {
	result, err := compile.Compile(ctx, options, inputs...)
	if err != nil {
		return err
	}
	return output.WriteProgram(path, result.Bytes)
}

// A workshop is a scratch folder in which toolchains build and run programs.
type workshop struct {
	ctx    context.Context
	folder string
	files  int
}

func newWorkshop(ctx context.Context) (*workshop, error) {
	folder, err := os.MkdirTemp("", "mlirc-abi")
	return &workshop{ctx: ctx, folder: folder}, err
}

func (w *workshop) close() { os.RemoveAll(w.folder) }

func (w *workshop) newPath(extension string) string {
	w.files++
	return filepath.Join(w.folder, fmt.Sprint("probe", w.files, extension))
}

// object compiles text, whose language the extension gives.
func (w *workshop) object(t *Toolchain, extension, text string) (string, error) {
	source, object := w.newPath(extension), w.newPath(".o")
	if err := os.WriteFile(source, []byte(text), 0o666); err != nil {
		return "", err
	}
	return object, t.compile(w.ctx, source, object)
}

// execute links objects, runs the program and returns the lines that it printed.
func (w *workshop) execute(t *Toolchain, objects ...string) ([]string, error) {
	program := w.newPath("")
	if err := t.link(w.ctx, objects, program); err != nil {
		return nil, err
	}
	command := []string{program}
	if len(t.run) > 0 {
		command = expand(t.run, nil, "{program}", program)
	}
	ctx, cancel := context.WithTimeout(w.ctx, 2*time.Minute)
	defer cancel()
	printed, err := llvm.Run(ctx, nil, command...)
	return strings.Split(strings.TrimSuffix(string(printed), "\n"), "\n"), err
}
