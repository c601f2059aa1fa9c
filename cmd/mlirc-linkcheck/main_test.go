package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/elf"
	"mlirc/x64"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){command: main}) }

// randomProgram returns assembly that refers to near and far symbols in random ways, with a rule for each.
func randomProgram(random *rand.Rand, count int) string {
	forms := [...]struct{ code, rule string }{
		{"mov near ADDEND(%rip), %rax", "decode_operand(HERE, 4) = near ADDEND - next_pc(HERE)"},
		{"movw $7, near ADDEND(%rip)", "decode_operand(HERE, 3) = near ADDEND - next_pc(HERE)"},
		{"push near@GOTPCREL(%rip)", "next_pc(HERE) + decode_operand(HERE, 3) = got_addr(a.o, near)"},
		{"add far@GOTPCREL(%rip), %r8", "*{8}(next_pc(HERE) + decode_operand(HERE, 5)) = far"},
		{"call far", "next_pc(HERE) + decode_operand(HERE, 0) = stub_addr(a.o, far)"},
		{".quad far ADDEND", "*{8}HERE = far ADDEND"},
		{".long near ADDEND - .", "*{4}HERE = (near ADDEND - HERE)[31:0]"},
	}
	var text strings.Builder
	for i := range count {
		form := forms[random.IntN(len(forms))]
		fill := strings.NewReplacer("HERE", fmt.Sprint("at", i), "ADDEND", fmt.Sprintf("%+d", random.IntN(1<<21)-1<<20))
		text.WriteString(fill.Replace("# jitlink-check: " + form.rule + "\nHERE: " + form.code + "\n"))
	}
	return text.String() + ".data\nnear: .quad 0\n"
}

func TestCommand(t *testing.T) {
	dir, source := t.TempDir(), randomProgram(rand.New(rand.NewPCG(1, 2)), 500)
	o, err := x64.Assemble(source)
	require.NoError(t, err)
	var object bytes.Buffer
	require.NoError(t, elf.Write(&object, o))
	for name, text := range map[string]string{"a.o": object.String(), "a.s": source, "false": "# rtdyld-check: far = 1", "empty": ""} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	const far = " -abs far=0x7000000000 "
	for _, c := range []struct {
		args, said string
		status     int
	}{
		{"-check=a.s a.o" + far, "a.s: 500 of 500 rules hold", 0},
		{"-check=false a.o" + far, "false:1: error: 'far = 1' is false: 0x7000000000 != 0x1", 1},
		{"-check=empty a.o" + far, "there are no rules", 1},
		{"-check=absent a.o" + far, "no such file", 1},
		{"-check=a.s a.o", "error: undefined symbol far", 1},
		{"-check=a.s a.s", "not an object", 1},
		{"a.o", "it needs -check=RULES", 2},
		{"-chekc=a.s a.o", "did you mean '--check'", 2},
		{"--help", "decode_operand", 0},
	} {
		run := exec.CommandContext(t.Context(), command, strings.Fields(c.args)...)
		run.Dir = dir
		said, _ := run.CombinedOutput()
		assert.Contains(t, string(said), c.said)
		assert.Equal(t, c.status, run.ProcessState.ExitCode(), c.args)
	}
}
