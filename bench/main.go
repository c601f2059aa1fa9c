// Bench measures mlirc beside LLVM 22 on the same MLIR. docs/performance.md has the figures.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"mlirc/internal/cli"
	"mlirc/internal/llvm"
)

const help = `Usage: go run ./bench [flags] [programs] [kernels] [hello] [shapes]

Run it from the project's root. With no part named it runs programs and hello.
  programs   compile time, peak memory, code size and run time of real programs, at -O0 and -O2
  kernels    the same for the numerical kernels
  hello      the time from examples/hello.mlir to an executable
  shapes     how time and memory grow when generated input grows tenfold; this needs no LLVM

The other parts need these Debian packages:
  clang-22 flang-22 llvm-22 mlir-22-tools duktape-dev libstb-dev libxxhash-dev zlib1g-dev
  nlohmann-json3-dev fonts-dejavu-core

`

var (
	compiler = flag.String("mlirc", "", "measure this `binary` instead of building one")
	filter   = flag.String("run", "", "measure only the programs and shapes whose names match this `regexp`")
	rounds   = flag.Int("rounds", 3, "run each command this many `times`; the fastest counts")
	levels   = flag.String("levels", "-O0,-O2", "the optimisation `levels`, separated by commas")
	march    = flag.String("march", "x86-64", "the CPU `level` for both compilers")
	scale    = flag.Float64("scale", 1, "the `fraction` of their full size at which to try the shapes")
	chart    = flag.String("chart", "", "draw the programs' compile times in this SVG `file`")
	limit    = flag.Duration("timeout", 5*time.Minute, "the time limit for each command")
)

// A bench is one run of the command.
type bench struct {
	ctx     context.Context
	scratch string
	names   *regexp.Regexp
	levels  []string
}

func main() {
	log.SetFlags(0)
	flag.CommandLine.Init("bench", flag.ContinueOnError)
	chosen := cli.Parse(flag.CommandLine, help, os.Args[1:])
	if len(chosen) == 0 {
		chosen = []string{"programs", "hello"}
	}
	if err := run(chosen); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(chosen []string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	b := &bench{ctx: ctx, levels: strings.Split(*levels, ",")}
	parts := map[string]func() error{
		"programs": func() error { return b.programs("programs", *chart) },
		"kernels":  func() error { return b.programs("kernels", "") },
		"hello":    b.hello,
		"shapes":   b.shapes,
	}
	if i := slices.IndexFunc(chosen, func(name string) bool { return parts[name] == nil }); i >= 0 {
		cli.Misuse("bench", fmt.Sprintf("there is no part called '%s'", chosen[i]))
	}
	if b.names, err = regexp.Compile(*filter); err != nil || *rounds < 1 || *scale <= 0 {
		cli.Misuse("bench", "-run takes a regular expression, and -rounds and -scale positive numbers")
	}
	if b.scratch, err = os.MkdirTemp("", "mlirc-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if *compiler == "" {
		*compiler = b.path("mlirc")
		if _, err := llvm.Run(ctx, nil, "go", "build", "-o", *compiler, "./cmd/mlirc"); err != nil {
			return err
		}
	}
	for _, name := range chosen {
		if err := parts[name](); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) path(name string) string { return filepath.Join(b.scratch, name) }

func (b *bench) hello() error {
	const source = "examples/hello.mlir"
	fmt.Printf("\nHello world, from text to a linked executable (ms)\n%-6s%12s%8s%10s\n", "", "LLVM", "mlirc", "speed-up")
	for _, level := range b.levels {
		costs, err := b.race(10**rounds, llvm.ExportCommand(source, b.path("hello.ll")),
			[]string{llvm.Clang, "-w", level, b.path("hello.ll"), "-o", b.path("theirs")},
			[]string{*compiler, level, source, "-o", b.path("ours")})
		if err != nil {
			return err
		}
		theirs, ours := costs[0].wall+costs[1].wall, costs[2].wall
		fmt.Printf("%-6s%12.1f%8.1f%9.1fx\n", level, theirs*1e3, ours*1e3, theirs/ours)
	}
	return nil
}
