// Generate turns the C and C++ test programs into the MLIR that is committed beside them.
//
//	go run ./tests/generate tests/calls/recursion.c ...
//
// It needs clang-22 and mlir-translate-22. A line "// clang: FLAGS" in a source adds to clang's flags.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"mlirc/internal/llvm"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./tests/generate SOURCE...")
	}
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for _, source := range os.Args[1:] {
		group.Go(func() error { return generate(source) })
	}
	if err := group.Wait(); err != nil {
		log.Fatal(err)
	}
}

var (
	extraFlags = regexp.MustCompile(`(?m)^// clang: (.*)$`)

	// longLayout gives way to a short one: with none, LLVM would align i64 to four bytes.
	longLayout = regexp.MustCompile(`dlti\.dl_spec = .*"dlti\.stack_alignment" = 128 : i64>`)

	// noise is what clang says of every module and function, and that changes no test's meaning.
	noise = regexp.MustCompile(strings.Join([]string{
		`llvm\.(ident|target_triple) = "[^"]*"`,
		`llvm\.module_asm = \[\]`,
		`\["(min-legal-vector-width|no-trapping-math|stack-protector-buffer-size|target-cpu)", "[^"]*"\]`,
		`(target|tune)_cpu = "[^"]*"`,
		`target_features = #llvm\.target_features<\["\+cmov", "\+cx8", "\+fxsr", "\+mmx", "\+sse", "\+sse2", "\+x87"\]>`,
		`uwtable_kind = #llvm\.uwtableKind<async>`,
		`addr_space = 0 : i32`,
		`llvm\.noundef`,
		`\n *llvm\.module_flags \[.*\]`,
	}, "|"))

	// A gap marks where noise stood, until the punctuation around it has gone too.
	gapInList     = regexp.MustCompile(gap + `, |, ` + gap)
	gapInBrackets = regexp.MustCompile(`passthrough = \[` + gap + `\]`)
	gapInBraces   = regexp.MustCompile(`(?m)( attributes)? \{` + gap + `\}| +$|  // (pred|\d+ preds):.*$`)
)

const gap = "\x01"

func generate(source string) error {
	text, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	var flags []string
	if match := extraFlags.FindSubmatch(text); match != nil {
		flags = strings.Fields(string(match[1]))
	}
	module, err := llvm.ImportC(context.Background(), source, flags...)
	if err != nil {
		return err
	}
	header := fmt.Sprintf("// Generated from %s by tests/generate.\n", filepath.Base(source))
	target := strings.TrimSuffix(source, filepath.Ext(source)) + ".mlir"
	return os.WriteFile(target, []byte(header+withoutNoise(string(module))), 0o666)
}

func withoutNoise(text string) string {
	text = longLayout.ReplaceAllString(text, `llvm.data_layout = "e-i64:64-i128:128-f80:128-S128"`)
	text = noise.ReplaceAllString(text, gap)
	for previous := ""; text != previous; {
		previous = text
		text = gapInBrackets.ReplaceAllString(text, gap)
		text = strings.ReplaceAll(text, gap+", "+gap, gap)
	}
	text = gapInList.ReplaceAllString(text, "")
	text = gapInBraces.ReplaceAllString(text, "")
	return strings.TrimSpace(strings.ReplaceAll(text, gap, "")) + "\n"
}
