package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mlirc": main}) }

// TestScripts runs testdata/*.txtar. Each starts with hello.mlir, and $TESTS is the folder of test programs.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("TESTS", filepath.Join(root, "tests"))
			hello, err := os.ReadFile(filepath.Join(root, "examples", "hello.mlir"))
			return errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, "hello.mlir"), hello, 0o666))
		},
		Condition: func(name string) (bool, error) {
			if name == "full" {
				return testenv.Full(), nil
			}
			return false, fmt.Errorf("unknown condition %s", name)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "only": only},
	})
}

// exits STATUS COMMAND... runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, found := errors.AsType[*exec.ExitError](err); found {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if fmt.Sprint(status) != args[0] {
		ts.Fatalf("exit status %d, not %s", status, args[0])
	}
}

// only FOLDER NAME... checks that a folder holds those files and no others.
func only(ts *testscript.TestScript, _ bool, args []string) {
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	names := []string{args[0]}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got := strings.Join(names, " "); got != strings.Join(args, " ") {
		ts.Fatalf("found %s", got)
	}
}

func TestFaultExitsWith70AndNamesFunctionAndPass(t *testing.T) {
	var said strings.Builder
	status := report(&said, &compile.Fault{File: "a.mlir", Function: "solve", Pass: "inline", Message: "planted"})
	assert.Equal(t, 70, status)
	assert.Contains(t, said.String(), "a.mlir: internal error in function 'solve', pass inline: planted")
}

func TestHelpNamesEveryFlag(t *testing.T) {
	for _, f := range new(command).flags() {
		assert.Contains(t, help, strings.Fields(f.names)[0])
	}
}
