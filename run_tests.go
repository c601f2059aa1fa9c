//go:build ignore

// Run_tests runs mlirc's unit tests and the programs of tests.toml. See docs/testing.md.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mlirc/internal/cli"
	"mlirc/internal/suite"
	"mlirc/internal/testenv"
)

const help = `Usage: go run run_tests.go [flags]

Runs the Go unit tests, then builds and runs each entry of tests.toml at -O0 and -O2.
Without -full it needs nothing but Go.

`

var (
	full     = flag.Bool("full", false, "add the tests that need LLVM, gcc, gdb or Z3, and check the expected outputs against LLVM")
	filter   = flag.String("run", "", "run only the entries of tests.toml whose names match this `regexp`, and no unit tests")
	levels   = flag.String("levels", "-O0,-O2 --validate", "the sets of compiler `flags` to try, separated by commas")
	compiler = flag.String("mlirc", "", "test this `binary` instead of building one")
	limit    = flag.Duration("timeout", time.Minute, "the time limit for each compilation and each run")
)

func main() {
	log.SetFlags(0)
	flag.CommandLine.Init("run_tests.go", flag.ContinueOnError)
	if operands := cli.Parse(flag.CommandLine, help, os.Args[1:]); len(operands) > 0 {
		cli.Misuse("run_tests.go", "unexpected argument "+operands[0]+"; choose tests with -run")
	}
	names, err := regexp.Compile(*filter)
	if err != nil {
		cli.Misuse("run_tests.go", err.Error())
	}
	var score score
	if *filter == "" {
		runUnitTests(&score)
	}
	if err := runPrograms(names, &score); err != nil {
		score.add("tests.toml", err)
	}
	if score.skipped > 0 && !*full {
		fmt.Printf("%d skipped: they need -full\n", score.skipped)
	}
	fmt.Printf("%d passed, %d failed\n", score.passed, score.failed)
	if score.failed > 0 || score.passed == 0 {
		os.Exit(cli.Failure)
	}
}

type score struct {
	sync.Mutex
	passed, failed, skipped int
}

func (s *score) add(name string, failure error) {
	s.Lock()
	defer s.Unlock()
	if failure == nil {
		s.passed++
		return
	}
	s.failed++
	fmt.Printf("FAIL %s\n    %s\n", name, strings.ReplaceAll(strings.TrimSpace(failure.Error()), "\n", "\n    "))
}

// runUnitTests counts each top-level Go test once.
func runUnitTests(score *score) {
	command := exec.Command("go", "test", "-json", "-timeout=30m", "./...")
	command.Stderr = os.Stderr
	if *full {
		command.Env = append(os.Environ(), testenv.FullVariable+"=1")
	}
	events, err := command.Output()
	printed := map[string]string{}
	explained := map[string]bool{} // packages with a test that failed
	for line := range bytes.Lines(events) {
		var event struct{ Action, Package, Test, Output string }
		if json.Unmarshal(line, &event) != nil || event.Action == "build-output" {
			fmt.Print(event.Output)
			continue
		}
		test, _, isSubtest := strings.Cut(event.Test, "/")
		name := strings.TrimSpace(event.Package + " " + test)
		switch {
		case event.Action == "output" && !strings.HasPrefix(event.Output, "=== ") && !strings.Contains(event.Output, "--- PASS"):
			printed[name] += event.Output
		case isSubtest:
		case event.Action == "fail" && (test != "" || !explained[event.Package]):
			explained[event.Package] = true
			score.add(name, fmt.Errorf("%s", printed[name]))
		case event.Action == "pass" && test != "":
			score.add(name, nil)
		case event.Action == "skip" && test != "":
			score.skipped++
		}
	}
	if err != nil && len(explained) == 0 {
		score.add("go test", err)
	}
}

func runPrograms(names *regexp.Regexp, score *score) error {
	entries, err := suite.Load("tests.toml")
	if err != nil {
		return err
	}
	if *compiler == "" {
		*compiler = filepath.Join("bin", "mlirc")
		if said, err := exec.Command("go", "build", "-o", *compiler, "./cmd/mlirc").CombinedOutput(); err != nil {
			return fmt.Errorf("building mlirc: %w\n%s", err, said)
		}
	}
	runner := suite.Runner{Folder: "tests", Limit: *limit, Reference: *full}
	if runner.Compiler, err = filepath.Abs(*compiler); err != nil {
		return err
	}
	for level := range strings.FieldsFuncSeq(*levels, func(r rune) bool { return r == ',' }) {
		runner.Levels = append(runner.Levels, append(strings.Fields(level), "--verify-each"))
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, entry := range entries {
		switch {
		case !names.MatchString(entry.Name):
		case entry.NeedsFrontEnd() && !*full:
			score.skipped++
		default:
			group.Go(func() error {
				score.add(entry.Name, runner.Run(entry))
				return nil
			})
		}
	}
	return group.Wait()
}
