package suite

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/diff"

	"mlirc/internal/llvm"
)

// A Runner builds and runs entries. It is safe for concurrent use.
type Runner struct {
	Compiler string        // the path of mlirc
	Folder   string        // what sources are relative to
	Levels   [][]string    // each entry is built once with each set of flags, in each of its modes
	Limit    time.Duration // for each compilation and each run

	// Reference also builds each hosted program with LLVM, which checks the expectation itself.
	Reference bool
}

// NeedsFrontEnd reports whether a source of e has to be turned into MLIR first.
func (e *Entry) NeedsFrontEnd() bool { return slices.ContainsFunc(e.Sources, needsFrontEnd) }

func needsFrontEnd(source string) bool { return filepath.Ext(source) != ".mlir" }

// Run returns what went wrong in any build or run of an entry.
func (r *Runner) Run(entry Entry) error {
	scratch, err := os.MkdirTemp("", "mlirc-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	t := trial{Runner: r, Entry: entry, scratch: scratch, program: filepath.Join(scratch, "program")}
	if err := t.importSources(); err != nil {
		return err
	}
	var problems []error
	report := func(how string, err error) {
		if err != nil {
			problems = append(problems, fmt.Errorf("[%s] %w", how, err))
		}
	}
	for _, level := range r.Levels {
		for _, mode := range entry.Modes {
			report(strings.Join(level, " ")+", "+string(mode), t.withCompiler(level, mode))
		}
	}
	if r.Reference && entry.Diagnostic == "" && entry.NoReference == "" {
		report("LLVM", t.withReference())
	}
	return errors.Join(problems...)
}

// A trial is one entry, with a folder for what is built from it.
type trial struct {
	*Runner
	Entry
	scratch, program string
	anyExit          bool
}

func (t *trial) importSources() error {
	t.Sources = slices.Clone(t.Sources)
	for i, source := range t.Sources {
		if !needsFrontEnd(source) {
			continue
		}
		text, err := llvm.Import(context.Background(), filepath.Join(t.Folder, source))
		if err != nil {
			return err
		}
		t.Flags = slices.Concat(t.Flags, llvm.Libraries(source))
		t.Sources[i] = filepath.Join(t.scratch, filepath.Base(source)+".mlir")
		if err := os.WriteFile(t.Sources[i], text, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) withCompiler(level []string, mode Mode) error {
	compiler := slices.Concat([]string{t.Compiler}, level)
	command := slices.Concat(compiler, t.Sources, t.Flags, []string{"-o", t.program})
	if mode == Freestanding {
		command = append(command, "--freestanding")
	}
	if t.Diagnostic != "" {
		return t.checkRefusal(command)
	}
	if t.Library != "" {
		library := filepath.Join(t.scratch, "libtest.so")
		if err := t.build(append(compiler, "-shared", t.Library, "-o", library)); err != nil {
			return err
		}
		command = append(command, library, "-Wl,-rpath,"+t.scratch)
	}
	if err := t.build(command); err != nil {
		return err
	}
	return t.checkProgram()
}

func (t *trial) withReference() error {
	command := []string{llvm.Clang, "-w", "-O0", "-o", t.program}
	for i, source := range append(slices.Clone(t.Sources), t.Library) {
		if source == "" {
			continue
		}
		exported := filepath.Join(t.scratch, fmt.Sprint(i, ".ll"))
		if err := t.build(llvm.ExportCommand(source, exported)); err != nil {
			return err
		}
		command = append(command, exported)
		module, err := os.ReadFile(exported)
		if err != nil {
			return err
		}
		// mlirc makes a main with no result exit with 0, where LLVM leaves the status to chance.
		t.anyExit = t.anyExit || bytes.Contains(module, []byte("define void @main("))
	}
	if err := t.build(slices.Concat(command, t.Flags, []string{"-lm"}, llvm.RunnerLibraries())); err != nil {
		return err
	}
	return t.checkProgram()
}

func (t *trial) build(command []string) error {
	got, err := t.execute(command, "")
	if err == nil && got.exit != 0 {
		err = fmt.Errorf("%s exited with %d:\n%s", filepath.Base(command[0]), got.exit, got.stderr)
	}
	return err
}

func (t *trial) checkRefusal(command []string) error {
	got, err := t.execute(command, "")
	if err != nil {
		return err
	}
	if got.exit != 1 {
		return fmt.Errorf("mlirc exited with %d, not 1:\n%s", got.exit, got.stderr)
	}
	if _, err := os.Stat(t.program); err == nil {
		return errors.New("a failed compilation left an output file")
	}
	for line := range strings.Lines(t.Diagnostic) {
		if !bytes.Contains(got.stderr, []byte(strings.TrimSuffix(line, "\n"))) {
			return difference(t.Diagnostic, got.stderr)
		}
	}
	return nil
}

// The runner utilities print where a memref is, which changes from run to run.
var memrefAddress = regexp.MustCompile(`base@ = 0x[0-9a-f]+`)

func (t *trial) checkProgram() error {
	got, err := t.execute(append([]string{t.program}, t.Args...), t.Stdin)
	if err != nil {
		return err
	}
	if stdout := memrefAddress.ReplaceAll(got.stdout, []byte("base@ = ADDRESS")); string(stdout) != t.Stdout {
		return difference(t.Stdout, stdout)
	}
	if got.exit != t.Exit && !t.anyExit {
		return fmt.Errorf("the program exited with %d, not %d", got.exit, t.Exit)
	}
	return nil
}

func difference(expected string, actual []byte) error {
	return errors.New(string(diff.Diff("expected", []byte(expected), "actual", actual)))
}

type outcome struct {
	stdout, stderr []byte
	exit           int
}

// execute runs a command to its end. Running out of time and dying of a signal are errors.
func (t *trial) execute(command []string, stdin string) (outcome, error) {
	ctx, cancel := context.WithTimeout(context.Background(), t.Limit)
	defer cancel()
	var stdout, stderr cappedBuffer
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Dir, process.Stdin, process.Stdout, process.Stderr = t.Folder, strings.NewReader(stdin), &stdout, &stderr
	err := process.Run()
	switch name := filepath.Base(command[0]); {
	case ctx.Err() != nil:
		return outcome{}, fmt.Errorf("%s did not finish in %v", name, t.Limit)
	case process.ProcessState == nil || !process.ProcessState.Exited():
		return outcome{}, fmt.Errorf("%s: %w\n%s", name, err, stderr)
	}
	return outcome{stdout, stderr, process.ProcessState.ExitCode()}, nil
}

// A cappedBuffer drops what follows its first 64 KB, since a miscompiled loop may print without end.
type cappedBuffer []byte

func (b *cappedBuffer) Write(p []byte) (int, error) {
	*b = append(*b, p[:min(len(p), 64<<10-len(*b))]...)
	return len(p), nil
}
