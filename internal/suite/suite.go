// Package suite reads tests.toml and runs its entries against an mlirc binary, or against LLVM to
// show that the expectations are right. It imports only internal/llvm.
package suite

import (
	"fmt"
	"slices"

	"github.com/BurntSushi/toml"
)

// A Mode is a way of linking a program.
type Mode string

const (
	Hosted       Mode = "hosted"
	Freestanding Mode = "freestanding"
)

// An Entry is one test. docs/testing.md describes the keys.
type Entry struct {
	Name    string
	Sources []string
	Library string
	Flags   []string
	Modes   []Mode
	Args    []string
	Stdin   string

	Stdout     string
	Exit       int
	Diagnostic string

	// NoReference says why LLVM cannot build the program, if it cannot.
	NoReference string `toml:"no_reference"`
}

// Load reads a list of tests. An unknown key is an error, since it would silently check nothing.
func Load(path string) ([]Entry, error) {
	var file struct{ Test []Entry }
	meta, err := toml.DecodeFile(path, &file)
	if err != nil {
		return nil, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("%s: unknown key %s", path, unknown[0])
	}
	seen := map[string]bool{}
	for i := range file.Test {
		entry := &file.Test[i]
		if entry.Modes == nil {
			entry.Modes = []Mode{Hosted}
		}
		if problem := entry.problem(seen[entry.Name]); problem != "" {
			return nil, fmt.Errorf("%s: test %d (%q) %s", path, i+1, entry.Name, problem)
		}
		seen[entry.Name] = true
	}
	return file.Test, nil
}

func (e *Entry) problem(repeated bool) string {
	runs := e.Stdout != "" || e.Exit != 0
	switch {
	case e.Name == "" || repeated:
		return "needs a name of its own"
	case len(e.Sources) == 0:
		return "has no sources"
	case len(e.Modes) == 0 || slices.ContainsFunc(e.Modes, func(m Mode) bool { return m != Hosted && m != Freestanding }):
		return "needs modes from hosted and freestanding"
	case runs == (e.Diagnostic != ""):
		return "must expect either a diagnostic, or output or an exit code"
	}
	return ""
}
