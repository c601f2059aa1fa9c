package lower

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/isa"
	"mlirc/internal/obj"
	"mlirc/mlir"
	"mlirc/x64"
)

// compileLast compiles the last function of text, with no pass run on it, and lists its instructions.
func compileLast(t *testing.T, text string, optimise bool) (*obj.Code, string) {
	_, bodies, err := mlir.ParseAll("test.mlir", []byte(text))
	require.NoError(t, err)
	code, err := NewWorker(Options{Optimise: optimise, Listing: true, Validate: true}).Compile(bodies[len(bodies)-1])
	require.NoError(t, err)
	var lines []string
	for _, listed := range code.Listing {
		name := "sym"
		if listed.Inst.RefKind == isa.RefLabel {
			name = "label"
		}
		lines = append(lines, strings.Join(strings.Fields(string(x64.Format(nil, &listed.Inst, name))), " "))
	}
	return code, strings.Join(lines, "; ")
}

const externals = "llvm.func @g(i64) -> i64\nllvm.func @use(!llvm.ptr)\nllvm.func @fail() attributes {passthrough = [\"cold\"]}\n"

func TestShapesOfCode(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"an address and an immediate fold into one update", `(%p: !llvm.ptr, %i: i64) {
			%a = llvm.getelementptr %p[%i, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, i32)>
			%x = llvm.load %a : !llvm.ptr -> i32
			%k = llvm.mlir.constant(5 : i32) : i32
			%y = llvm.add %x, %k : i32
			llvm.store %y, %a : i32, !llvm.ptr
			llvm.return`, `^addl \$5, 4\(%rdi,%rsi,8\); ret$`},
		{"a load does not fold across a store", `(%p: !llvm.ptr, %q: !llvm.ptr, %n: i64) -> i64 {
			%x = llvm.load %p : !llvm.ptr -> i64
			llvm.store %n, %q : i64, !llvm.ptr
			%y = llvm.add %n, %x : i64
			llvm.return %y : i64`, `movq \(%rdi\), %\w+; movq %\w+, \(%rsi\); `},
		{"a scaled sum is one lea", `(%x: i64, %y: i64) -> i64 {
			%two = llvm.mlir.constant(2 : i64) : i64
			%s = llvm.shl %y, %two : i64
			%a = llvm.add %s, %x : i64
			%b = llvm.add %a, %two : i64
			llvm.return %b : i64`, `^leaq 2\(%rdi,%rsi,4\), %rax; ret$`},
		{"a select is a cmov on the comparison's flags", `(%x: i64, %y: i64, %z: i64) -> i64 {
			%c = llvm.icmp "slt" %x, %y : i64
			%r = llvm.select %c, %y, %z : i1, i64
			llvm.return %r : i64`, `^(movq [^;]*; )?cmpq %rsi, %rdi; (movq [^;]*; )?cmov\w+ [^;]*; (movq [^;]*; )?ret$`},
		{"a loop with no moves on its edge has no pad", `(%n: i64) -> i64 {
			%one = llvm.mlir.constant(1 : i64) : i64
			llvm.br ^loop(%one : i64)
		^loop(%i: i64):
			%next = llvm.add %i, %one : i64
			%c = llvm.icmp "slt" %next, %n : i64
			llvm.cond_br %c, ^loop(%next : i64), ^done
		^done:
			llvm.return %next : i64`, `^mov\w \$1, %[er]ax; addq \$1, %rax; cmpq %rdi, %rax; jl label; ret$`},
		{"arguments move only after the test, on the edge taken", `(%x: i64, %y: i64, %n: i64) -> i64 {
			llvm.br ^loop(%x, %y : i64, i64)
		^loop(%a: i64, %b: i64):
			%c = llvm.icmp "slt" %a, %n : i64
			llvm.cond_br %c, ^loop(%b, %a : i64, i64), ^done
		^done:
			llvm.return %b : i64`, `cmpq [^;]*; jge label; (movq [^;]*; ){3}jmp label; `},
		{"one division gives the quotient and the remainder", `(%x: i64, %y: i64) -> i64 {
			%q = llvm.sdiv %x, %y : i64
			%r = llvm.srem %x, %y : i64
			%s = llvm.sub %q, %r : i64
			llvm.return %s : i64`, `^movq %rdi, %rax; cqto; idivq %rsi; subq %rdx, %rax; ret$`},
		{"a call in tail position is a jump", `(%x: i64) -> i64 {
			%r = llvm.call @g(%x) : (i64) -> i64
			llvm.return %r : i64`, `^jmp sym\S*$`},
		{"a float is spilled only on the cold path", `(%x: f64, %c: i1) -> f64 {
			%y = llvm.fmul %x, %x : f64
			llvm.cond_br %c, ^rare, ^done
		^rare:
			llvm.call @fail() : () -> ()
			llvm.br ^done
		^done:
			llvm.return %y : f64`, `^[^(]*ret; [^;]*; movsd %xmm0, \S*\(%rsp\); call sym; movsd \S*\(%rsp\), %xmm0; `},
		{"a quick way out has no frame", `(%x: i64, %c: i1) -> i64 {
			llvm.cond_br %c, ^slow, ^done(%x : i64)
		^slow:
			%y = llvm.call @g(%x) : (i64) -> i64
			%z = llvm.add %x, %y : i64
			llvm.br ^done(%z : i64)
		^done(%r: i64):
			llvm.return %r : i64`, `^[^p]*j\w+ label; .*push.*call sym; .*ret; (movq [^;]*; )?ret$`},
		{"slots with separate lifetimes share memory", `() {
			%n = llvm.mlir.constant(1000 : i64) : i64
			%a = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
			%b = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
			llvm.intr.lifetime.start %a : !llvm.ptr
			llvm.call @use(%a) : (!llvm.ptr) -> ()
			llvm.intr.lifetime.end %a : !llvm.ptr
			llvm.intr.lifetime.start %b : !llvm.ptr
			llvm.call @use(%b) : (!llvm.ptr) -> ()
			llvm.intr.lifetime.end %b : !llvm.ptr
			llvm.return`, `^subq \$1000, %rsp; `},
		{"slots with overlapping lifetimes do not", `() {
			%n = llvm.mlir.constant(1000 : i64) : i64
			%a = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
			%b = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
			llvm.intr.lifetime.start %a : !llvm.ptr
			llvm.call @use(%a) : (!llvm.ptr) -> ()
			llvm.intr.lifetime.start %b : !llvm.ptr
			llvm.intr.lifetime.end %a : !llvm.ptr
			llvm.call @use(%b) : (!llvm.ptr) -> ()
			llvm.intr.lifetime.end %b : !llvm.ptr
			llvm.return`, `^subq \$2008, %rsp; `},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, listing := compileLast(t, externals+"llvm.func @f"+c.body+"\n}", true)
			assert.Regexp(t, c.want, listing)
		})
	}
}

func switchOver(cases, step int) string {
	var edges, blocks []string
	for i := range cases {
		edges = append(edges, fmt.Sprintf("%d: ^b%d", i*step, i))
		blocks = append(blocks, fmt.Sprintf("^b%d:\n%%r%d = llvm.mlir.constant(%d : i64) : i64\nllvm.return %%r%d : i64", i, i, i*i, i))
	}
	return fmt.Sprintf("llvm.func @f(%%x: i64) -> i64 {\nllvm.switch %%x : i64, ^other [\n%s\n]\n^other:\nllvm.return %%x : i64\n%s\n}",
		strings.Join(edges, ",\n"), strings.Join(blocks, "\n"))
}

func TestDenseSwitchesAreTablesAndSparseOnesTrees(t *testing.T) {
	for _, optimise := range []bool{false, true} {
		code, listing := compileLast(t, switchOver(64, 1), optimise)
		assert.Len(t, code.Entries, 64)
		assert.Equal(t, 1, strings.Count(listing, "cmp"))

		code, listing = compileLast(t, switchOver(64, 1000), optimise)
		assert.Empty(t, code.Entries)
		assert.Len(t, regexp.MustCompile(`j(l|ge) `).FindAllString(listing, -1), 31)
	}
}

// A short branch reaches 127 bytes forwards and 128 back.
func TestBranchesAreShortExactlyWhereTheyReach(t *testing.T) {
	for _, c := range []struct {
		between int
		forward bool
		size    int
	}{{127, true, 2}, {128, true, 6}, {126, false, 2}, {127, false, 6}} {
		var d draft
		d.reset(1)
		if c.forward {
			d.branch(isa.CondE, 0)
		}
		d.bind(0)
		d.text = append(d.text, make([]byte, c.between)...)
		if c.forward {
			d.bind(0)
		} else {
			d.branch(isa.CondE, 0)
		}
		assert.Len(t, d.relax(), c.between+c.size, "%+v", c)
	}
}

func TestAssemblyMayNotClobberTheFramePointer(t *testing.T) {
	_, bodies, err := mlir.ParseAll("test.mlir", []byte(`llvm.func @f() attributes {frame_pointer = #llvm.framePointerKind<all>} {
		llvm.inline_asm has_side_effects "xorl %ebp, %ebp", "~{rbp}" : () -> ()
		llvm.return
	}`))
	require.NoError(t, err)
	_, err = NewWorker(Options{}).Compile(bodies[0])
	assert.ErrorContains(t, err, "cannot change rbp")
}
