package prooffile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/opt"
	"mlirc/internal/proof"
	"mlirc/internal/validate"
	"mlirc/mlir"
)

// stored was written by the first version of the format, and must stay readable.
const stored = "testdata/version1"

func TestStoredProofsStillVerify(t *testing.T) {
	steps, err := Verify(stored)
	require.NoError(t, err)
	assert.Greater(t, steps, 3)
}

func TestEveryPassWritesProofsThatVerify(t *testing.T) {
	files, err := filepath.Glob("../opt/testdata/*/*.mlir")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		input, _, _ := strings.Cut(string(text), "// ----- after")
		m, funcs, err := mlir.ParseAll(file, []byte(input))
		require.NoError(t, err)
		bodies := map[ir.Symbol]*ir.Func{}
		for _, f := range funcs {
			bodies[f.Symbol] = f
		}
		dir, written := t.TempDir(), 0
		require.NoError(t, opt.Run(context.Background(), m, opt.Options{Optimise: true}, []opt.Worker{{
			Parse:  func(s ir.Symbol, f *ir.Func) error { f.CopyFrom(bodies[s]); return nil },
			Finish: func(*ir.Func) error { return nil },
			Check:  func(step *proof.Step) error { written++; return Write(dir, fmt.Sprint(written), step) },
		}}))
		steps, err := Verify(dir)
		assert.NoError(t, err, file)
		assert.Equal(t, written, steps, file)
	}
}

func TestDamagedFoldersAreRefused(t *testing.T) {
	for _, c := range []struct{ suffix, old, new, complaint string }{
		{".proof", "mlirc-proof 1", "mlirc-proof 2", "the format is version 2"},
		{".proof", "mlirc-proof", "proof", ".proof:1: this is not the header"},
		{".proof", "method edits", "method faith", `"faith" is a method of proof`},
		{".proof", "after values", "after valves", ".proof:6: expected the sizes of after"},
		{".proof", "after values ", "after values 9000000", ".proof:6: after has more ids than the limit"},
		{".after.mlir", "%v", "%v900000", "an id must be from 1"},
		{".proof", "\nrule ", "\nrude ", `"rude" is not a claim`},
		{".proof", " %v", " %v99", "cannot validate"},
		{".after.mlir", "llvm.shl", "llvm.lshr", "cannot validate"},
		{".before.mlir", "llvm.return", "llvm.retrun", ".before.mlir:"},
	} {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS(stored)))
		files, err := filepath.Glob(filepath.Join(dir, "*"+c.suffix))
		require.NoError(t, err)
		for _, file := range files {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(file, []byte(strings.Replace(string(text), c.old, c.new, 1)), 0o644))
		}
		_, err = Verify(dir)
		assert.ErrorContains(t, err, c.complaint)

		require.NoError(t, os.Remove(files[0]))
		_, err = Verify(dir)
		assert.ErrorIs(t, err, fs.ErrNotExist)
	}
	_, err := Verify(t.TempDir())
	assert.ErrorContains(t, err, "holds no proofs")
}

// FuzzRead requires that any files give a step, an error or a rejection, and never a panic.
func FuzzRead(f *testing.F) {
	suffixes := []string{".proof", ".before.mlir", ".after.mlir", ".callee0.mlir"}
	proofs, err := filepath.Glob(stored + "/*.proof")
	require.NoError(f, err)
	for _, path := range proofs {
		var files [4][]byte
		for i, suffix := range suffixes {
			if files[i], err = os.ReadFile(strings.TrimSuffix(path, ".proof") + suffix); !errors.Is(err, fs.ErrNotExist) {
				require.NoError(f, err)
			}
		}
		f.Add(files[0], files[1], files[2], files[3])
	}
	f.Fuzz(func(t *testing.T, evidence, before, after, callee []byte) {
		files := map[string][]byte{suffixes[0]: evidence, suffixes[1]: before, suffixes[2]: after, suffixes[3]: callee}
		step, err := read("fuzz", func(suffix string) ([]byte, error) { return files[suffix], nil })
		if err != nil {
			return
		}
		if err := validate.Check(step); err != nil {
			assert.IsType(t, &validate.Rejection{}, err)
		}
	})
}
