package dwarf_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/llvm"
	"mlirc/internal/testenv"
)

// run returns all that a tool prints.
func run(t *testing.T, tool string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), testenv.Tool(t, tool), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

func imported(t *testing.T, source string) []byte {
	module := run(t, "clang-22", "-w", "-g", "-gdwarf-4", "-O2", "-Xclang", "-disable-llvm-passes",
		"-S", "-emit-llvm", source, "-o", "-")
	text, err := llvm.Run(t.Context(), []byte(module), testenv.Tool(t, "mlir-translate-22"), "--import-llvm", "--mlir-print-debuginfo")
	require.NoError(t, err)
	return text
}

func verified(t *testing.T, program string) string {
	report := run(t, "llvm-dwarfdump-22", "--verify", program)
	assert.NotContains(t, report, "warning")
	assert.Contains(t, report, "No errors")
	return program
}

// marked returns `file:line` of the line that ends with a comment.
func marked(t *testing.T, source, comment string) string {
	before, _, found := bytes.Cut(readFile(t, source), []byte(comment+"\n"))
	require.True(t, found, comment)
	return fmt.Sprintf("%s:%d", filepath.Base(source), bytes.Count(before, []byte("\n"))+1)
}

// debug runs commands in gdb. Each is followed by a regular expression for what it must print.
func debug(t *testing.T, program string, script ...string) {
	t.Helper()
	args := []string{"-nx", "-batch", "-ex", "set width 0"}
	for i := 0; i < len(script); i += 2 {
		args = append(args, "-ex", `echo @@\n`, "-ex", script[i])
	}
	answers := strings.Split(run(t, "gdb", append(args, program)...), "@@\n")[1:]
	require.Len(t, answers, len(script)/2)
	for i, answer := range answers {
		assert.Regexp(t, "(?s)"+script[2*i+1], answer, script[2*i])
	}
}

var unoptimised = compile.Options{Level: compile.O0, Debug: true}

func TestC(t *testing.T) {
	t.Parallel()
	const source = "testdata/sample.c"
	text, at := imported(t, source), func(comment string) string { return marked(t, source, "// "+comment) }
	builtIn := verified(t, testenv.Saved(t, "program", build(t, unoptimised, text)))
	programs := []string{builtIn}
	for name, kind := range map[string]compile.Kind{"sample.o": compile.Object, "sample.s": compile.Assembly} {
		input := testenv.Saved(t, name, build(t, compile.Options{Kind: kind, Level: compile.O0, Debug: true}, text))
		run(t, "gcc", input, "-o", input+".out")
		programs = append(programs, verified(t, input+".out"))
	}
	for _, program := range programs {
		debug(t, program,
			"break "+at("loop")+" if i == 3", "Breakpoint 1",
			"run", `inspect \(p=0x\w+, copy=\.\.\., count=4\) at \S*`+at("loop"),
			"info locals", "square = 9\ni = 3\n",
			"until "+at("after"), `calls\+\+`,
			"print squares", `\{0, 1, 4, 9\}`,
			"print calls", "= 10",
			"print copy", `parts = \{1, 2, 3, 4, 5\}`,
			"print *p->next", `\{x = 3, y = 2.5, low = 5, high = 17, next = 0x`,
			"print greeting", `"hello"`,
			"print per_thread", "= 41",
			"next", "return twice",
			"step", `twice \(n=17\)`,
			"backtrace", `#0  twice \(n=17\) at \S*`+at("inlined")+`\n#1  .*inspect .*`+at("call")+`\n#2  .* main \(argc=1.*`+at("main"),
			"frame 2", "printf",
			"print name", `"world"`,
			"print sizeof never_touched + 0 * never_touched", "= 4",
		)
	}

	assert.Regexp(t, `Invalid write of size 1\n.*main \(\S*`+at("freed")+`\)`, run(t, "valgrind", "-q", builtIn))
	address := regexp.MustCompile(`0x\w+`).FindString(run(t, "gdb", "-nx", "-batch", "-ex", "info line "+at("inlined"), builtIn))
	assert.Regexp(t, `^twice\n\S*`+at("inlined")+`\ninspect\n\S*`+at("call"), run(t, "addr2line", "-f", "-i", "-e", builtIn, address))
}

func TestCPlusPlus(t *testing.T) {
	t.Parallel()
	const source = "testdata/sample.cpp"
	at := func(comment string) string { return marked(t, source, "// "+comment) }
	debug(t, verified(t, testenv.Saved(t, "program", build(t, unoptimised, imported(t, source), compile.Library("stdc++")))),
		"break shapes::Box<long>::scaled", "Breakpoint 1",
		"break "+at("handler"), "Breakpoint 2",
		"run", at("method"),
		"backtrace", `#0  shapes::Box<long>::scaled \(this=0x\w+, by=@0x\w+: 2\).*\n#1 .* main \(\) at \S*`+at("call"),
		"print *this", `\{<shapes::Base> = \{id = 7\}, static made = .*, side = 6\}`,
		"print side", "= 6",
		"finish", "Value returned is .* = 12",
		"continue", at("handler"),
		"print caught", "= 12",
	)
}

func TestFortran(t *testing.T) {
	t.Parallel()
	const source = "testdata/sample.f90"
	folder, at := t.TempDir(), func(comment string) string { return marked(t, source, "! "+comment) }
	run(t, "flang-22", "-fc1", "-save-temps=obj", "-module-dir", folder, "-emit-llvm", "-debug-info-kind=standalone",
		"-mmlir", "--mlir-print-debuginfo", source, "-o", filepath.Join(folder, "unused.ll"))
	text := readFile(t, filepath.Join(folder, "sample-llvmir.mlir"))
	object := testenv.Saved(t, "sample.o", build(t, compile.Options{Kind: compile.Object, Level: compile.O0, Debug: true}, text))
	run(t, "flang-22", object, "-o", object+".out")
	debug(t, verified(t, object+".out"),
		"break "+at("work"), "Breakpoint 1",
		"run", `geometry::work \(.*`+at("work"),
		"info args", `assumed = \(4, 6\)\nn = 3\nsized = \(4, 5, 6\)\ntext = 'hello'`,
		"next", "end subroutine",
		"print counter", "= 23",
		"up", at("call"),
		"print grid", `\(\(1, 2\) \(3, 4\) \(5, 6\)\)`,
		"print corner", `x = 1.5, y = 2.5`,
		"print values(2)", "= 5",
	)
}

func TestOptimisedCodeIsUnchanged(t *testing.T) {
	t.Parallel()
	for _, source := range []string{"testdata/sample.c", "testdata/optimised.c", "../../tests/frontends/exceptions.cpp"} {
		text := imported(t, source)
		code := func(options compile.Options) (all []byte) {
			for _, section := range openELF(t, build(t, options, text)).Sections {
				if strings.HasPrefix(section.Name, ".text") {
					data, err := section.Data()
					require.NoError(t, err)
					all = append(all, data...)
				}
			}
			return all
		}
		withDebug := compile.Options{Kind: compile.Object, Debug: true, Workers: 1}
		assert.Equal(t, code(compile.Options{Kind: compile.Object}), code(withDebug), source)
		object := build(t, withDebug, text)
		verified(t, testenv.Saved(t, "optimised.o", object))
		withDebug.Workers = 4
		assert.True(t, bytes.Equal(object, build(t, withDebug, text)), source)
	}
}

func TestOptimisedCodeNeverShowsAWrongValue(t *testing.T) {
	t.Parallel()
	program := testenv.Saved(t, "program", build(t, compile.Options{Debug: true}, imported(t, "testdata/optimised.c")))
	script := testenv.Saved(t, "script", []byte(`break *work
run
while !$_caller_is("main", 0)
  frame function work
  info args
  info locals
  select-frame 0
  stepi
end
`))
	shown := map[string]int{}
	for _, match := range regexp.MustCompile(`(?m)^(is\d\d|changes|cells) = (.*)$`).FindAllStringSubmatch(run(t, "gdb", "-nx", "-batch", "-x", script, program), -1) {
		if name, value := match[1], match[2]; value != "<optimized out>" {
			shown[name]++
			if name == "cells" {
				assert.Regexp(t, `^\{66, `, value)
			} else {
				assert.Equal(t, strings.TrimPrefix(name, "is"), value)
			}
		}
	}
	for _, name := range []string{"is11", "is22", "is33", "is44", "is55", "cells"} {
		assert.Greater(t, shown[name], 1, name)
	}
}
