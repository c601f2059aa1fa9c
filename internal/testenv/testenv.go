// Package testenv gives tests programs to run: those they have built, and outside ones where allowed.
//
// A quick run needs only Go. A full run, which `go run run_tests.go -full` asks for through the
// environment, also compares mlirc with LLVM, gcc, gdb and Z3. Of mlirc it imports only internal/output.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"mlirc/internal/output"
)

// FullVariable is the environment variable that makes a run full when it is not empty.
const FullVariable = "MLIRC_TEST_FULL"

// Full reports whether this is a full run.
func Full() bool { return os.Getenv(FullVariable) != "" }

// Tool returns the path of an outside program. It skips the test in a quick run, and fails it in a
// full run if the program is missing, so that no check is dropped unnoticed.
func Tool(t testing.TB, name string) string {
	t.Helper()
	if !Full() {
		t.Skipf("needs %s: run `go run run_tests.go -full`, or set %s=1", name, FullVariable)
	}
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("a full run needs %s (.ci/run installs it): %v", name, err)
	}
	return path
}

// Saved writes an executable file in a new temporary folder, and returns its path.
func Saved(t testing.TB, name string, contents []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := output.WriteProgram(path, contents); err != nil {
		t.Fatal(err)
	}
	return path
}
