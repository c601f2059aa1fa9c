package mlir

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/diag"
)

// messages spells each diagnostic in err as `line:column: message`.
func messages(text []byte, err error) (list []string) {
	for _, e := range diag.Flatten(err) {
		at := diag.Source{Text: text}.Position(e.Loc)
		list = append(list, fmt.Sprintf("%d:%d: %s", at.Line, at.Column, e.Message))
	}
	return list
}

func complaints(text string) []string {
	_, _, err := ParseAll("test.mlir", []byte(text))
	return messages([]byte(text), err)
}

// checkComplaint checks the one message for text, whose place is marked with ‸ unless it has none.
func checkComplaint(t *testing.T, text, want string) {
	t.Helper()
	before, after, isMarked := strings.Cut(text, "‸")
	list := complaints(before + after)
	if !assert.Len(t, list, 1, "%.300s", text) {
		return
	}
	if assert.Contains(t, list[0], want); isMarked {
		place := fmt.Sprintf("%d:%d:", strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n'))
		assert.True(t, strings.HasPrefix(list[0], place), "%s is not at %s", list[0], place)
	}
}

func inFunction(body string) string {
	return "llvm.func @g(i32)\nllvm.func @f(%a: i32, %p: !llvm.ptr, %c: i1) {\n" + strings.ReplaceAll(body, "; ", "\n") + "\n}\n"
}

func TestErrorsInBodies(t *testing.T) {
	for body, want := range map[string]string{
		"%0 = llvm.add %a, ‸%b : i32; llvm.return":                                                                                        "%b is not defined",
		"%0 = llvm.add %a, ‸%k : i32; %k = llvm.mlir.constant(1 : i32) : i32; llvm.return":                                                "%k does not dominate this use",
		"llvm.cond_br %c, ^x, ^y; ^x:; %k = llvm.mlir.constant(1 : i32) : i32; llvm.br ^y; ^y:; %0 = llvm.add %a, ‸%k : i32; llvm.return": "%k does not dominate this use",
		"%0 = llvm.add ‸%a, %a : i64; llvm.return":                                                                                        "%a is used as i64 here, but has the type i32",
		"‸%a = llvm.add %a, %a : i32; llvm.return":                                                                                        "%a is defined twice",
		"%0 = llvm.add %1, %1 : i32; ‸%1 = llvm.zext %a : i32 to i64; llvm.return":                                                        "%1 has the type i64, but was used as i32",
		"‸%0 = llvm.bitcast %0 : i32 to i32; llvm.return":                                                                                 "%0 is defined as itself",
		"%0 = llvm.add %a ‸%a : i32; llvm.return":                                                                                         `expected ',', found "%a"`,
		"%0 = llvm.icmp ‸\"lt\" %a, %a : i32; llvm.return":                                                                                "expected a predicate: one of eq, ne,",
		"%0 = ‸llvm.store %a, %p : i32, !llvm.ptr; llvm.return":                                                                           "has no result to call %0",
		"llvm.br ‸^nowhere":                                                                                        "^nowhere is not defined",
		"llvm.br ^b; ^b:; llvm.return; ‸^b:; llvm.return":                                                          "the block ^b is defined twice",
		"%0 = llvm.freeze %a : i32; ‸^b:; llvm.return":                                                             "has no terminator",
		"llvm.return; ‸llvm.return %a : i32":                                                                       "cannot follow its block's terminator",
		"llvm.call ‸@h() : () -> (); llvm.return":                                                                  "the symbol @h is not declared",
		"‸llvm.call @g(%p) : (!llvm.ptr) -> (); llvm.return":                                                       "does not match @g, whose type is !llvm.func<void (i32)>",
		"‸llvm.call @g(%a) : () -> (); llvm.return":                                                                "has 1 operands but 0 operand types",
		"llvm.call ‸win64cc @g(%a) : (i32) -> (); llvm.return":                                                     "the calling convention win64cc is not supported",
		"%0 = llvm.mlir.constant(‸256 : i8) : i8; llvm.return":                                                     "not an integer that fits i8",
		"%0 = llvm.mlir.constant(‸1.0 : f32) : i64; llvm.return":                                                   "cannot be a constant of type i64",
		"%0 = llvm.load %p {alignment = ‸3} : !llvm.ptr -> i8; llvm.return":                                        "a power of two",
		"%0 = llvm.load %p : ‸!llvm.ptr<i8> -> i8; llvm.return":                                                    "typed pointers were removed",
		"%0 = llvm.mlir.zero : ‸!llvm.ptr<257>; llvm.return":                                                       "address space 257",
		"%0 = llvm.mlir.zero : vector<‸[4]xi8>; llvm.return":                                                       "scalable vectors",
		"%0 = llvm.mlir.zero : ‸!missing; llvm.return":                                                             "the type alias !missing is not defined",
		"%0 = llvm.blockaddress ‸<function = @f, tag = <id = 1>> : !llvm.ptr; llvm.return":                         "@f has no llvm.blocktag with the id 1",
		"%0 = ‸llvm.getelementptr %p[0, %a] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>; llvm.return":      "needs a constant to index a struct",
		"%0 = ‸llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>; llvm.return":            "finds no member 1",
		`%0 = ‸"llvm.add"(%a) : (i32) -> i32; llvm.return`:                                                         "takes 2 operands, not 1",
		`%0 = ‸"llvm.icmp"(%a, %a) <{predicate = 1}> : (i32, i32) -> i32; llvm.return`:                             "gives i1, not i32",
		`‸"llvm.cond_br"(%c)[^b, ^b] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> (); ^b:; llvm.return`: "segment sizes",
		"%0 = ‸llvm.intr.coro.size : i32; llvm.return":                                                             "mlirc has no coroutines",
		"‸llvm.call_intrinsic \"llvm.x86.nothing\"() : () -> (); llvm.return":                                      "llvm.x86.nothing is not supported",
	} {
		checkComplaint(t, inFunction(body), want)
	}
}

func TestErrorsAtTheTopLevel(t *testing.T) {
	region := func(body string) string {
		return "llvm.mlir.global @x(0) : i64\nllvm.mlir.global @y() : i64 {\n%0 = llvm.mlir.addressof @x : !llvm.ptr\n" + body + "\nllvm.return %r : i64\n}"
	}
	for text, want := range map[string]string{
		"llvm.func @f()\n‸llvm.func @f()":                                                 "declared twice",
		" ‸llvm.func internal @f()":                                                       "has no body",
		"llvm.func @f() attributes {personality = ‸@p}":                                   "@p is not declared",
		`module attributes {llvm.target_triple = ‸"aarch64-linux-gnu"} {}`:                "the module is for aarch64-linux-gnu",
		`module attributes {llvm.target_triple = ‸"x86_64-apple-darwin"} {}`:              "only for x86-64 Linux",
		`module attributes {llvm.data_layout = ‸"e-p:32:32"} {}`:                          "data layout",
		`llvm.mlir.global @s(‸"abc") : !llvm.array<4 x i8>`:                               "a string of 3 bytes",
		`llvm.mlir.global @s("a‸\q")`:                                                     "unknown escape",
		"llvm.mlir.global @d(‸dense<[1, 2]> : tensor<3xi8>) : !llvm.array<3 x i8>":        "this list has 2 numbers",
		"llvm.mlir.global @d(dense_resource<‸gone> : tensor<3xi8>) : !llvm.array<3 x i8>": "has no data in this file",
		"#a = #a\nllvm.func @f() attributes {passthrough = #a}":                           "chain of aliases",
		" ‸llvm.return": "must be inside a function",
		region("%r = ‸llvm.load %0 : !llvm.ptr -> i64"):                                                       "an initialiser cannot run this load",
		region("%1 = llvm.ptrtoint %0 : !llvm.ptr to i64\n%r = ‸llvm.mul %1, %1 : i64"):                       "this mul has no value",
		" ‸llvm.mlir.alias @a : i8 {\n%0 = llvm.mlir.addressof @a : !llvm.ptr\nllvm.return %0 : !llvm.ptr\n}": "must lead to a definition",
	} {
		checkComplaint(t, text, want)
	}
}

func TestOtherKindsOfFileAreNamed(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("module {}")) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for text, want := range map[string]string{
		"":                             "empty",
		"// nothing\n":                 "empty",
		"\xff\xfe" + string(wide):      "iconv -f UTF-16 -t UTF-8",
		string(wide):                   "iconv -f UTF-16LE",
		"; ModuleID = 'a.c'\n":         "mlir-translate --import-llvm",
		"define i32 @main() {\n":       "LLVM IR, not MLIR",
		"BC\xc0\xde5\x14":              "LLVM bitcode",
		"ML\xefR\x0d":                  "MLIR bytecode",
		"#include <stdio.h>\nint x;\n": "the file is C",
	} {
		checkComplaint(t, text, want)
	}
}

func TestTruncatedFilesAreNamed(t *testing.T) {
	text := string(everything(t))
	for end := strings.Index(text, "module attributes") + len("module "); end < len(text)-2; end += 7 {
		list := complaints(text[:end])
		require.NotEmpty(t, list, end)
		require.Contains(t, strings.Join(list, "\n"), "truncated", "cut after %q", text[end-30:end])
	}
}

func TestOneRunListsEveryUnsupportedOperation(t *testing.T) {
	assert.Equal(t, []string{
		"2:8: arith.addi (used 3 times) has not been lowered to the LLVM dialect: run `mlir-opt --arith-expand --convert-arith-to-llvm`",
		"6:1: func.func has not been lowered to the LLVM dialect: run `mlir-opt --convert-func-to-llvm`",
		"7:14: builtin.unrealized_conversion_cast is left over from a conversion: run `mlir-opt --reconcile-unrealized-casts` " +
			"after the last one, and if it stays, lower the operations on either side of it",
		"9:8: llvm.vscale.i64 is not supported: mlirc has no scalable vectors",
		"10:3: toy.print has not been lowered to the LLVM dialect: run its dialect's conversion, or `mlir-opt --convert-to-llvm`",
	}, complaints(`llvm.func @f(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %1 = "arith.addi"(%a, %a) : (i32, i32) -> i32
  llvm.return
}
func.func @g(%a: i32) {
  %0:2, %1 = builtin.unrealized_conversion_cast %a : i32 to i8, i8, i8
  %2 = arith.addi %a, %a : i32
  %3 = llvm.call @llvm.vscale.i64() : () -> i64
  toy.print %a {
    toy.note = 1} : i32
  return
}`))
}

func TestLimits(t *testing.T) {
	doubling := func(first string) string {
		text := "!t0 = " + first + "\n"
		for i := range 40 {
			text += fmt.Sprintf("!t%d = !llvm.struct<(!t%d, !t%[2]d)>\n", i+1, i)
		}
		return text + "llvm.func @f(!t40)"
	}
	global := func(value, t string) string { return "llvm.mlir.global @g(" + value + ") : " + t }
	repeatedInserts := "llvm.mlir.global @g() : !t4 {\n%v0 = llvm.mlir.constant(1 : i8) : i8\n"
	aliases := "!t0 = i8\n"
	for level := 1; level <= 4; level++ {
		aliases += fmt.Sprintf("!t%d = !llvm.array<1 x !t%d>\n", level, level-1)
		repeatedInserts += fmt.Sprintf("%%l%d_0 = llvm.mlir.undef : !t%[1]d\n", level)
		for i := range 200 {
			repeatedInserts += fmt.Sprintf("%%l%d_%d = llvm.insertvalue %%v%d, %%l%[1]d_%[4]d[0] : !t%[1]d\n", level, i+1, level-1, i)
		}
		repeatedInserts += fmt.Sprintf("%%v%d = llvm.insertvalue %%v%d, %%l%[1]d_200[0] : !t%[1]d\n", level, level-1)
	}
	doubledList := "#a0 = 0 : i8\n!t0 = i8\n"
	var splats, localSplats string
	for i := range 30 {
		doubledList += fmt.Sprintf("#a%d = [#a%d, #a%[2]d]\n!t%[1]d = !llvm.array<2 x !t%[2]d>\n", i+1, i)
		splats += fmt.Sprintf("llvm.mlir.global @g%d(dense<1> : tensor<999999999xi8>) : !llvm.array<999999999 x i8>\n", i)
		localSplats += fmt.Sprintf("%%%d = llvm.mlir.constant(dense<%d> : tensor<9999999xi8>) : !llvm.array<9999999 x i8>; ", i, i+1)
	}
	_, _, err := ParseAll("zeros", []byte(strings.ReplaceAll(splats, "dense<1>", "dense<0>")))
	assert.NoError(t, err, "zeros do not count")
	for text, want := range map[string]string{
		doubledList + global("#a30", "!t30"):    "with its aliases expanded",
		splats:                                  "with @g2, the globals that are not all zeros",
		inFunction(localSplats + "llvm.return"): "large constants to more than the limit",
		doubling("i8"):                          "members in all",
		doubling("!llvm.struct<()>"):            "members in all",
		global("dense<1> : tensor<1152921504606846976xi8>", "!llvm.array<1152921504606846976 x i8>"): "more than the limit",
		global("dense<1> : tensor<1152921504606846976xi8>", "!llvm.array<4 x i8>"):                   "more than the limit",
		global("dense<1> : tensor<65536x65536xi8>", "!llvm.array<65536 x array<65536 x i8>>"):        "more than the limit of 2147483647",
		global("", "!llvm.array<1000000000 x array<1000000000 x i8>>"):                               "larger than the limit",
		global("", "!llvm."+strings.Repeat("array<1 x ", 100_000)+"i8"):                              "nests deeper",
		global("", "i16384"):                                   "from 1 to 16383 bits",
		global("", "vector<16384xi8>"):                         "from 1 to 16383 elements",
		global("1.0e999999999 : f128", "f128"):                 "exponent is beyond the limit",
		global(strings.Repeat("9", 30_000), "i16000"):          "longer than the limit",
		strings.Repeat("module {", 100_000):                    "nests deeper",
		aliases + repeatedInserts + "llvm.return %v4 : !t4\n}": "steps",
		inFunction("%0 = llvm.mlir.constant(dense<1> : tensor<99999999xi8>) : !llvm.array<99999999 x i8>; llvm.return"): "more than the limit of 16777216",
	} {
		checkComplaint(t, text, want)
	}
}
