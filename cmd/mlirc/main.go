// Mlirc compiles MLIR's LLVM dialect for x86-64 Linux. This package only turns a command line into
// calls of package compile, and their results into files, messages and an exit status.
package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"mlirc/compile"
	"mlirc/internal/cli"
	"mlirc/internal/output"
)

//go:embed help.txt
var help string

func version() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("mlirc %s, for x86-64 Linux, built with %s\n", info.Main.Version, info.GoVersion)
}

func main() {
	c, err := parse(os.Args[1:])
	if err != nil {
		cli.Misuse("mlirc", err.Error())
	}
	if c.print != "" {
		fmt.Print(c.print)
		return
	}
	jobs := c.jobs()
	if err := c.checkOutputs(jobs); err != nil {
		cli.Misuse("mlirc", err.Error())
	}
	tuneHeap(c.Level, c.inputSize())
	interrupts := watchInterrupts()
	status := 0
	for _, job := range jobs {
		status = max(status, report(os.Stderr, c.build(interrupts, job)))
	}
	os.Exit(status)
}

// inputSize adds up the files that exist. Compiling reports those that do not.
func (c *command) inputSize() (total int64) {
	for _, o := range c.operands {
		if info, err := os.Stat(o.name); err == nil {
			total += info.Size()
		}
	}
	return total
}

// A job is one output and what it is made from.
type job struct {
	operands []operand
	output   string
}

func (c *command) jobs() []job {
	if c.output != "" || c.run {
		return []job{{c.operands, c.output}}
	}
	if c.links() {
		return []job{{c.operands, "a.out"}}
	}
	var jobs []job
	for _, o := range c.operands {
		name := strings.TrimSuffix(filepath.Base(o.name), filepath.Ext(o.name))
		switch {
		case c.Kind == compile.MLIR || c.Kind == compile.Assembly && o.name == stdin:
			name = output.Stdout
		case c.Kind == compile.Assembly:
			name += ".s"
		default:
			name += ".o"
		}
		jobs = append(jobs, job{[]operand{o}, name})
	}
	return jobs
}

// checkOutputs refuses an output that would destroy an input or another output.
func (c *command) checkOutputs(jobs []job) error {
	var inputs []string
	for _, o := range c.operands {
		switch {
		case o.isLibrary:
			for _, folder := range c.Link.LibraryDirs {
				inputs = append(inputs, filepath.Join(folder, "lib"+o.name+".so"), filepath.Join(folder, "lib"+o.name+".a"))
			}
		case o.name == stdin:
			inputs = append(inputs, "/dev/stdin")
		default:
			inputs = append(inputs, o.name)
		}
	}
	taken := map[string]bool{}
	for _, job := range append(jobs, job{output: c.html}) {
		if job.output == "" || job.output == output.Stdout || job.output == os.DevNull {
			continue
		}
		if taken[filepath.Clean(job.output)] {
			return fmt.Errorf("two outputs would both be written to '%s'", job.output)
		}
		taken[filepath.Clean(job.output)] = true
		for _, input := range inputs {
			if output.Overwrites(job.output, input) {
				return fmt.Errorf("the output '%s' is also an input", job.output)
			}
		}
	}
	return nil
}

func (c *command) build(interrupts *interrupts, job job) error {
	inputs, err := c.inputs(job.operands)
	if err != nil {
		return err
	}
	var result *compile.Result
	interrupts.cancelling(func(ctx context.Context) { result, err = compile.Compile(ctx, c.Options, inputs...) })
	if result == nil {
		return err
	}
	c.describe(result, err == nil)
	if result.HTML != nil {
		err = errors.Join(err, interrupts.write(c.html, result.HTML, 0o666))
	}
	if err != nil {
		return err
	}
	if c.run {
		return output.Exec(result.Bytes, append([]string{job.operands[0].name}, c.programArgs...))
	}
	mode := fs.FileMode(0o666)
	if c.links() {
		mode = 0o777
	}
	return interrupts.write(job.output, result.Bytes, mode)
}

// inputs reads standard input if it is named. A program that runs at once finds its libraries
// wherever the linker did.
func (c *command) inputs(operands []operand) ([]compile.Input, error) {
	var inputs []compile.Input
	for _, o := range operands {
		switch {
		case o.isLibrary:
			inputs = append(inputs, compile.Library(o.name))
		case o.name == stdin:
			text, err := io.ReadAll(io.LimitReader(os.Stdin, 1<<31))
			if err != nil {
				return nil, err
			}
			inputs = append(inputs, compile.Source("<stdin>", text))
		default:
			inputs = append(inputs, compile.File(o.name))
			if c.run && strings.Contains(filepath.Base(o.name), ".so") {
				c.Link.RunPaths = append(c.Link.RunPaths, filepath.Dir(o.name))
			}
		}
	}
	if c.run {
		c.Link.RunPaths = append(c.Link.RunPaths, c.Link.LibraryDirs...)
	}
	return inputs, nil
}

// describe prints what the flags asked to be told.
func (c *command) describe(result *compile.Result, succeeded bool) {
	if result.Trace != nil {
		os.Stderr.Write(result.Trace)
	}
	for _, remark := range result.Remarks {
		fmt.Fprintln(os.Stderr, remark)
	}
	if c.Inspect.TimePasses {
		var total time.Duration
		for _, t := range result.Timings {
			total += t.Spent
		}
		for _, t := range append(result.Timings, compile.Timing{Pass: "total, over all threads", Spent: total}) {
			fmt.Fprintf(os.Stderr, "%10.3f ms %5.1f%%  %s\n", t.Spent.Seconds()*1e3, 100*t.Spent.Seconds()/total.Seconds(), t.Pass)
		}
	}
	if succeeded && (c.Validate || c.ProofDir != "") {
		fmt.Fprintf(os.Stderr, "validated %d of %[1]d functions\n", result.Validated)
	}
}

// report prints an error and returns its exit status.
func report(stderr io.Writer, err error) int {
	if err == nil {
		return 0
	}
	if misuse, found := errors.AsType[*compile.OptionError](err); found {
		cli.Misuse("mlirc", misuse.Message)
	}
	if fault, found := errors.AsType[*compile.Fault](err); found {
		fmt.Fprintf(stderr, "%v\n%sThis is a bug in mlirc. Please report it, with the input and the flags.\n", fault, fault.Stack)
		return cli.Fault
	}
	if _, found := errors.AsType[compile.Diagnostics](err); !found {
		fmt.Fprint(stderr, "mlirc: error: ")
	}
	fmt.Fprintln(stderr, err)
	return cli.Failure
}
