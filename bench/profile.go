package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"time"

	"mlirc/compile"
	"mlirc/internal/llvm"
)

// profile gives each program and kernel the same time at each level, so that no one input shapes the build.
func (b *bench) profile() error {
	const timeEach = 500 * time.Millisecond
	var inputs []compile.Input
	for _, source := range slices.Concat(sourcesIn("programs"), sourcesIn("kernels")) {
		text, err := llvm.Import(b.ctx, source, clangFlags...)
		if err != nil {
			return err
		}
		inputs = append(inputs, compile.Source(source, text))
	}
	var profile bytes.Buffer
	if err := pprof.StartCPUProfile(&profile); err != nil {
		return err
	}
	for _, input := range inputs {
		for _, level := range []compile.Level{compile.O0, compile.O2} {
			for start := time.Now(); time.Since(start) < timeEach; {
				if _, err := compile.Compile(b.ctx, compile.Options{Kind: compile.Object, Level: level}, input); err != nil {
					return err
				}
			}
		}
	}
	pprof.StopCPUProfile()
	return os.WriteFile(filepath.Join("cmd", "mlirc", "default.pgo"), profile.Bytes(), 0o666)
}
