// Package llvm runs LLVM 22's programs as front ends and as the reference, for the tests, the
// benchmark and mlirc-abi. The compiler never imports it, and it imports nothing of mlirc.
package llvm

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The programs, by Debian's names.
const (
	Clang     = "clang-22"
	Flang     = "flang-22"
	LLC       = "llc-22"
	Opt       = "mlir-opt-22"
	Translate = "mlir-translate-22"
)

// Run runs a command on input and returns its standard output. An error includes its standard error.
func Run(ctx context.Context, input []byte, command ...string) ([]byte, error) {
	var stderr bytes.Buffer
	process := exec.CommandContext(ctx, command[0], command[1:]...)
	process.Stdin, process.Stderr = bytes.NewReader(input), &stderr
	output, err := process.Output()
	if err != nil {
		return output, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, stderr.Bytes())
	}
	return output, nil
}

// ImportC returns a C or C++ file in the LLVM dialect, as clang's front end leaves it for the optimiser.
func ImportC(ctx context.Context, source string, flags ...string) ([]byte, error) {
	clang := []string{Clang, "-w", "-ffp-contract=off", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"}
	module, err := Run(ctx, nil, slices.Concat(clang, flags, []string{source, "-o", "-"})...)
	if err != nil {
		return nil, err
	}
	return Run(ctx, module, Translate, "--import-llvm")
}

// ExportCommand returns the command that turns an MLIR file into LLVM IR.
func ExportCommand(source, target string) []string {
	return []string{Translate, "--allow-unregistered-dialect", "--mlir-to-llvmir", source, "-o", target}
}

// Import returns a C, C++, Fortran or linalg source in the LLVM dialect.
func Import(ctx context.Context, source string, clangFlags ...string) ([]byte, error) {
	switch {
	case strings.HasSuffix(source, ".f90"):
		return importFortran(ctx, source)
	case strings.HasSuffix(source, ".linalg.mlir"):
		return Run(ctx, nil, Opt, "--convert-linalg-to-loops", "--expand-strided-metadata", "--lower-affine",
			"--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts", source)
	}
	return ImportC(ctx, source, clangFlags...)
}

func importFortran(ctx context.Context, source string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "mlirc-flang")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	_, err = Run(ctx, nil, Flang, "-fc1", "-O2", "-ffp-contract=off", "-save-temps=obj", "-module-dir", scratch,
		"-emit-llvm", source, "-o", filepath.Join(scratch, "unused.ll"))
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(scratch, strings.TrimSuffix(filepath.Base(source), ".f90")+"-llvmir.mlir"))
}

// Libraries returns the link flags that a program written in source's language needs.
func Libraries(source string) []string {
	switch filepath.Ext(source) {
	case ".f90":
		return []string{"-L" + libraryFolder + "/clang/22/lib/x86_64-pc-linux-gnu", "-lflang_rt.runtime"}
	case ".cpp":
		return []string{"-lstdc++"}
	}
	return nil
}

// RunnerLibraries returns the flags that give clang the printing routines that are built into mlirc.
func RunnerLibraries() []string {
	return []string{"-Wl,--as-needed", libraryFolder + "/libmlir_runner_utils.so.22.1",
		libraryFolder + "/libmlir_c_runner_utils.so.22.1", libraryFolder + "/libmlir_float16_utils.so.22.1",
		"-Wl,-rpath," + libraryFolder}
}

const libraryFolder = "/usr/lib/llvm-22/lib"
