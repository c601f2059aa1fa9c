package suite

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/output"
)

func TestLoadRefusesEntriesThatCheckNothing(t *testing.T) {
	const good = "[[test]]\nname = 'a'\nsources = ['a.mlir']\nexit = 1\n"
	for text, message := range map[string]string{
		good + "stdot = 'x'":                         "unknown key test.stdot",
		good + good:                                  "needs a name of its own",
		good + "modes = ['hsoted']":                  "needs modes",
		good + "diagnostic = 'x'":                    "must expect either",
		"[[test]]\nname = 'a'\nsources = ['a.mlir']": "must expect either",
	} {
		path := filepath.Join(t.TempDir(), "tests.toml")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
		_, err := Load(path)
		assert.ErrorContains(t, err, message)
	}
}

// The compiler here is a script that installs its source, a script too, as the program.
func TestRunNoticesEachKindOfFailure(t *testing.T) {
	folder := t.TempDir()
	compiler := filepath.Join(folder, "compiler")
	require.NoError(t, output.WriteProgram(compiler, []byte("#!/bin/sh\ncp \"$2\" \"$4\"\n")))
	for _, c := range []struct {
		program string
		entry   Entry
		message string
	}{
		{"cat", Entry{Stdin: "same\n", Stdout: "same\n"}, ""},
		{"echo $1", Entry{Args: []string{"got"}, Stdout: "wanted\n"}, "-wanted\n+got"},
		{"exit 3", Entry{Exit: 4}, "exited with 3, not 4"},
		{"echo x; kill -SEGV $$", Entry{Stdout: "x\n"}, "segmentation fault"},
		{"true", Entry{Diagnostic: "error"}, "mlirc exited with 0, not 1"},
	} {
		require.NoError(t, output.WriteProgram(filepath.Join(folder, "a.mlir"), []byte("#!/bin/sh\n"+c.program+"\n")))
		c.entry.Sources, c.entry.Modes = []string{"a.mlir"}, []Mode{Hosted}
		runner := Runner{Compiler: compiler, Folder: folder, Levels: [][]string{{"-O0"}}, Limit: time.Minute}
		if err := runner.Run(c.entry); c.message == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, c.message)
		}
	}
}
