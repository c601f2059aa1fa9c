package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const oldContents = "old"

// oldOutput returns the path of a file that is alone in a folder that any user may read.
func oldOutput(t *testing.T) string {
	folder, err := os.MkdirTemp("", "mlirc-output")
	require.NoError(t, err)
	t.Cleanup(func() {
		assert.NoError(t, os.Chmod(folder, 0o755))
		assert.NoError(t, os.RemoveAll(folder))
	})
	require.NoError(t, os.Chmod(folder, 0o755))
	path := filepath.Join(folder, "output")
	require.NoError(t, os.WriteFile(path, []byte(oldContents), 0o644))
	return path
}

func isAlone(t *testing.T, path string) bool {
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	return len(entries) == 1
}

func assertUntouched(t *testing.T, path string) {
	assert.True(t, isAlone(t, path))
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, oldContents, string(kept))
}

func TestUnwritableFolderIsLeftAsItWas(t *testing.T) {
	output := oldOutput(t)
	require.NoError(t, os.Chmod(filepath.Dir(output), 0o555))
	compiler := &exec.Cmd{Path: "/proc/self/exe", Args: []string{"mlirc", "-c", "-", "-o", output}, Dir: "/"}
	compiler.Stdin = strings.NewReader("llvm.func @f() {\n  llvm.return\n}\n")
	if os.Geteuid() == 0 { // no mode stops root
		const nobody = 65534
		compiler.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	said, err := compiler.CombinedOutput()
	assert.EqualError(t, err, "exit status 1")
	assert.Contains(t, string(said), "cannot write "+output+": permission denied")
	assertUntouched(t, output)
}

// The compiler here waits on a pipe for its input, so the interrupt is sure to find it at work.
func TestInterruptWhileCompilingLeavesNothingBehind(t *testing.T) {
	input, output := filepath.Join(t.TempDir(), "pipe.mlir"), oldOutput(t)
	require.NoError(t, syscall.Mkfifo(input, 0o666))
	compiler := exec.Command("mlirc", input, "-o", output)
	require.NoError(t, compiler.Start())
	pipe, err := os.OpenFile(input, os.O_WRONLY, 0)
	require.NoError(t, err)
	defer pipe.Close()
	require.NoError(t, compiler.Process.Signal(syscall.SIGTERM))
	assert.EqualError(t, compiler.Wait(), "signal: terminated")
	assertUntouched(t, output)
}

// The output is large enough that the signal can be sent while its temporary file is seen to grow.
func TestInterruptWhileWritingLeavesNothingPartial(t *testing.T) {
	const size = 64 << 20
	text := fmt.Sprintf("llvm.mlir.global external @ones(dense<1> : tensor<%dxi64>) : !llvm.array<%[1]d x i64>\n", size/8)
	for range 20 {
		output := oldOutput(t)
		compiler := exec.Command("mlirc", "-c", "-", "-o", output)
		compiler.Stdin = strings.NewReader(text)
		require.NoError(t, compiler.Start())
		ended := make(chan error, 1)
		go func() { ended <- compiler.Wait() }()
		for len(ended) == 0 && isAlone(t, output) {
		}
		wasWriting := compiler.Process.Signal(syscall.SIGTERM) == nil && !isAlone(t, output)
		<-ended
		require.True(t, isAlone(t, output), "a temporary file is left")
		if wasWriting {
			info, err := os.Stat(output)
			require.NoError(t, err)
			assert.Greater(t, info.Size(), int64(size), "a write that has begun is completed")
			return
		}
	}
	t.Fatal("no run was caught writing")
}
