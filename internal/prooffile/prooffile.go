// Package prooffile keeps the optimiser's steps in a folder, and checks such a folder. A step NAME is
// the files NAME.before.mlir, NAME.after.mlir and NAME.proof, and NAME.calleeN.mlir for each body
// that it relies on. It imports the parser and the validator, and nothing of the optimiser.
package prooffile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/validate"
	"mlirc/mlir"
)

const (
	version = 1
	// Ids that nothing defines any more still count, since new ones are numbered after them.
	header     = "mlirc-proof %d\npass %s\nmethod %s\ncallees %d\n"
	sizesLine  = "%s values %d blocks %d\n"
	spareIDs   = 1 << 22 // of a step's functions together, beyond one for each byte of their texts
	maxCallees = 1 << 16
)

// parts returns the names of a step's functions, as they appear in file names.
func parts(callees int) []string {
	names := []string{"before", "after"}
	for i := range callees {
		names = append(names, fmt.Sprint("callee", i))
	}
	return names
}

// Write puts a step's files in dir.
func Write(dir, name string, step *proof.Step) error {
	text := fmt.Appendf(nil, header, version, step.Pass, step.Method, len(step.Callees))
	funcs := append([]*ir.Func{step.Before, step.After}, step.Callees...)
	for i, part := range parts(len(step.Callees)) {
		var printed bytes.Buffer
		if err := mlir.PrintExact(&printed, funcs[i].Module, funcs[i:i+1]); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name+"."+part+".mlir"), printed.Bytes(), 0o666); err != nil {
			return err
		}
		text = fmt.Appendf(text, sizesLine, part, len(funcs[i].Insts), len(funcs[i].Blocks))
	}
	for _, fact := range step.Facts {
		text = fmt.Appendln(text, fact)
	}
	return os.WriteFile(filepath.Join(dir, name+".proof"), text, 0o666)
}

// read builds the step whose files load returns, given their suffixes.
func read(path string, load func(suffix string) ([]byte, error)) (*proof.Step, error) {
	text, err := load(".proof")
	if err != nil {
		return nil, err
	}
	step, rest := new(proof.Step), bytes.NewBuffer(text)
	var found, callees int
	if n, _ := fmt.Fscanf(rest, header, &found, &step.Pass, &step.Method, &callees); n > 0 && found != version {
		return nil, fmt.Errorf("%s.proof:1: the format is version %d, and this program reads version %d", path, found, version)
	} else if n < 4 || callees < 0 || callees > maxCallees {
		return nil, fmt.Errorf("%s.proof:%d: this is not the header of a proof", path, min(n, 3)+1)
	}
	var m *ir.Module
	var funcs []*ir.Func
	line, available := strings.Count(header, "\n"), spareIDs
	for _, part := range parts(callees) {
		var name string
		var values, blocks int
		line++
		if _, err := fmt.Fscanf(rest, sizesLine, &name, &values, &blocks); err != nil || name != part {
			return nil, fmt.Errorf("%s.proof:%d: expected the sizes of %s", path, line, part)
		}
		source, err := load("." + part + ".mlir")
		if err != nil {
			return nil, err
		}
		f, err := parse(m, path+"."+part+".mlir", source)
		if err != nil {
			return nil, err
		}
		values, blocks, available = max(values, len(f.Insts)), max(blocks, len(f.Blocks)), available+len(source)
		if values > available || blocks > available-values {
			return nil, fmt.Errorf("%s.proof:%d: %s has more ids than the limit of %d for texts of this size", path, line, part, available)
		}
		available -= values + blocks
		f.Insts, f.Places = slices.Grow(f.Insts, values-len(f.Insts)), slices.Grow(f.Places, values-len(f.Places))
		f.Blocks = slices.Grow(f.Blocks, blocks-len(f.Blocks))
		for len(f.Insts) < values {
			f.NewValue(ir.Inst{}, 0)
		}
		for len(f.Blocks) < blocks {
			f.Blocks = append(f.Blocks, ir.BlockInfo{Removed: true})
		}
		m, funcs = f.Module, append(funcs, f)
	}
	step.Before, step.After, step.Callees = funcs[0], funcs[1], funcs[2:]
	for text := range strings.Lines(rest.String()) {
		fact, err := proof.ParseFact(strings.TrimSuffix(text, "\n"))
		if line++; err != nil {
			return nil, fmt.Errorf("%s.proof:%d: %w", path, line, err)
		}
		step.Facts = append(step.Facts, fact)
	}
	return step, nil
}

// parse reads a file's one function into m, or into a new module if m is nil.
func parse(m *ir.Module, path string, source []byte) (*ir.Func, error) {
	_, funcs, err := mlir.ParseExact(m, path, source)
	if problem, located := errors.AsType[*diag.Error](err); located {
		return nil, fmt.Errorf("%s:%d: %w", path, 1+bytes.Count(source[:min(int(problem.Loc), len(source))], []byte("\n")), err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	} else if len(funcs) != 1 {
		return nil, fmt.Errorf("%s: expected one function with a body, and found %d", path, len(funcs))
	}
	return funcs[0], nil
}

// Verify checks every step in dir, and returns how many there are and what is wrong with them.
func Verify(dir string) (steps int, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return 0, err
	}
	var names []string
	for _, entry := range entries {
		for _, suffix := range []string{".proof", ".before.mlir", ".after.mlir"} {
			if name, found := strings.CutSuffix(entry.Name(), suffix); found {
				names = append(names, name)
			}
		}
	}
	if slices.Sort(names); len(names) == 0 {
		return 0, fmt.Errorf("%s holds no proofs", dir)
	}
	var problems []error
	for _, name := range slices.Compact(names) {
		path := filepath.Join(dir, name)
		step, err := read(path, func(suffix string) ([]byte, error) { return os.ReadFile(path + suffix) })
		if err == nil {
			if err = validate.Check(step); err != nil {
				err = fmt.Errorf("%s.proof: %w", path, err)
			}
		}
		steps, problems = steps+1, append(problems, err)
	}
	return steps, errors.Join(problems...)
}
