package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"mlirc/internal/llvm"
)

// clangFlags find the code that Debian's packages supply to the programs.
var clangFlags = []string{"-I/usr/share/duktape", "-I/usr/share/doc/zlib1g-dev", `-DFONT="/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf"`}

// Smaller inputs time little but the start of a process, so they stay out of the compile-time means.
const leastMegabytes = 1

// A row is one program at one level.
type row struct {
	name      string
	megabytes float64 // of MLIR

	translate, clang, llc, oneCore, allCores cost
	theirCode, ourCode                       float64
	theirRun, ourRun                         cost
}

func (r *row) pipeline() float64 { return r.translate.wall + r.clang.wall }

// A column of a table. A ratio's column ends in its geometric mean.
type column struct {
	title, format string
	value         func(*row) float64
}

const ratio = "%.2fx"

var compileColumns = []column{
	{"MB", "%.1f", func(r *row) float64 { return r.megabytes }},
	{"translate", "%.0f", func(r *row) float64 { return r.translate.wall * 1e3 }},
	{"clang", "%.0f", func(r *row) float64 { return r.clang.wall * 1e3 }},
	{"llc", "%.0f", func(r *row) float64 { return r.llc.wall * 1e3 }},
	{"1 core", "%.1f", func(r *row) float64 { return r.oneCore.wall * 1e3 }},
	{"all cores", "%.1f", func(r *row) float64 { return r.allCores.wall * 1e3 }},
	{"LLVM / 1", ratio, func(r *row) float64 { return r.pipeline() / r.oneCore.wall }},
	{"LLVM / all", ratio, func(r *row) float64 { return r.pipeline() / r.allCores.wall }},
	{"llc / 1", ratio, func(r *row) float64 { return r.llc.wall / r.oneCore.wall }},
	{"llc / all", ratio, func(r *row) float64 { return r.llc.wall / r.allCores.wall }},
}

var resultColumns = []column{
	{"LLVM MB", "%.0f", func(r *row) float64 { return max(r.translate.megabytes, r.clang.megabytes) }},
	{"mlirc MB", "%.0f", func(r *row) float64 { return r.allCores.megabytes }},
	{"clang KB", "%.1f", func(r *row) float64 { return r.theirCode }},
	{"mlirc KB", "%.1f", func(r *row) float64 { return r.ourCode }},
	{"size", ratio, func(r *row) float64 { return r.ourCode / r.theirCode }},
	{"clang ms", "%.0f", func(r *row) float64 { return r.theirRun.wall * 1e3 }},
	{"mlirc ms", "%.0f", func(r *row) float64 { return r.ourRun.wall * 1e3 }},
	{"run time", ratio, func(r *row) float64 { return r.ourRun.wall / r.theirRun.wall }},
}

func sourcesIn(folder string) []string {
	paths, _ := filepath.Glob(filepath.Join("bench", folder, "*"))
	return slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".h" })
}

// programs measures each source in a folder of bench.
func (b *bench) programs(folder, chartPath string) error {
	rows := make([][]*row, len(b.levels))
	for _, source := range sourcesIn(folder) {
		name, _, _ := strings.Cut(filepath.Base(source), ".")
		if !b.names.MatchString(name) {
			continue
		}
		fmt.Fprintln(os.Stderr, "measuring", name)
		text, err := llvm.Import(b.ctx, source, clangFlags...)
		if err != nil {
			return err
		}
		if err := os.WriteFile(b.path("input.mlir"), text, 0o666); err != nil {
			return err
		}
		size := float64(len(text)) / 1e6
		for i, level := range b.levels {
			r := &row{name: name, megabytes: size}
			if err := b.measureProgram(r, source, level); err != nil {
				return err
			}
			rows[i] = append(rows[i], r)
		}
	}
	if len(rows[0]) == 0 {
		return fmt.Errorf("nothing in bench/%s matches; is this the project's root?", folder)
	}
	large := make([][]*row, len(rows))
	for i, level := range b.levels {
		large[i] = slices.DeleteFunc(slices.Clone(rows[i]), func(r *row) bool { return r.megabytes < leastMegabytes })
		printTable(level+": MLIR text to an object (ms). LLVM is translate + clang; llc is its backend alone, on ready bitcode.\n"+
			"The means are of inputs from 1 MB up.", compileColumns, rows[i], large[i])
		printTable(level+": the compiler's peak memory, code size, and run time", resultColumns, rows[i], rows[i])
	}
	if chartPath == "" {
		return nil
	}
	return os.WriteFile(chartPath, drawChart(b.levels, large), 0o666)
}

// A function's own CPU would override clang's -march.
var ownCPU = regexp.MustCompile(`"(target-cpu|target-features|tune-cpu)"="[^"]*"`)

func (b *bench) measureProgram(r *row, source, level string) error {
	input, exported, bitcode := b.path("input.mlir"), b.path("input.ll"), b.path("input.bc")
	module, err := llvm.Run(b.ctx, nil, llvm.ExportCommand(input, "-")...)
	if err != nil {
		return err
	}
	if err := os.WriteFile(exported, ownCPU.ReplaceAll(module, []byte(`"unused"`)), 0o666); err != nil {
		return err
	}
	clang := []string{llvm.Clang, "-w", level, "-march=" + *march, "-c", exported}
	if _, err := llvm.Run(b.ctx, nil, append(clang, "-emit-llvm", "-o", bitcode)...); err != nil {
		return err
	}
	mlirc := []string{*compiler, level, "-march=" + *march, "-c", input, "-o", b.path("ours.o")}
	costs, err := b.race(*rounds,
		llvm.ExportCommand(input, b.path("timed.ll")),
		append(clang, "-o", b.path("theirs.o")),
		[]string{llvm.LLC, level, "-mcpu=" + *march, "-relocation-model=pic", "-filetype=obj", bitcode, "-o", b.path("llc.o")},
		append([]string{"GOMAXPROCS=1"}, mlirc...),
		mlirc)
	if err != nil {
		return err
	}
	r.translate, r.clang, r.llc, r.oneCore, r.allCores = costs[0], costs[1], costs[2], costs[3], costs[4]

	for name, size := range map[string]*float64{"theirs": &r.theirCode, "ours": &r.ourCode} {
		if *size, err = codeKilobytes(b.path(name + ".o")); err != nil {
			return err
		}
		link := []string{llvm.Clang, b.path(name + ".o"), "-o", b.path(name)}
		if _, err := llvm.Run(b.ctx, nil, slices.Concat(link, llvm.Libraries(source), []string{"-lm"}, llvm.RunnerLibraries())...); err != nil {
			return err
		}
	}
	runs := *rounds
	if level != "-O0" {
		runs *= 4 // these are short, and their ratio is near 1, where noise matters most
	}
	if costs, err = b.race(runs, []string{b.path("theirs")}, []string{b.path("ours")}); err != nil {
		return err
	}
	r.theirRun, r.ourRun = costs[0], costs[1]
	if !bytes.Equal(r.theirRun.stdout, r.ourRun.stdout) {
		return fmt.Errorf("%s at %s prints\n%s\nbut from clang\n%s", r.name, level, r.ourRun.stdout, r.theirRun.stdout)
	}
	return nil
}

func printTable(title string, columns []column, rows, averaged []*row) {
	line := func(name string, cell func(column) string) {
		text := fmt.Sprintf("%-12s", name)
		for _, c := range columns {
			text += fmt.Sprintf("%11s", cell(c))
		}
		fmt.Println(strings.TrimRight(text, " "))
	}
	fmt.Printf("\n%s\n", title)
	line("", func(c column) string { return c.title })
	for _, r := range rows {
		line(r.name, func(c column) string { return fmt.Sprintf(c.format, c.value(r)) })
	}
	line("geo. mean", func(c column) string {
		if c.format != ratio || len(averaged) == 0 {
			return ""
		}
		var values []float64
		for _, r := range averaged {
			values = append(values, c.value(r))
		}
		return fmt.Sprintf(ratio, geometricMean(values))
	})
}
