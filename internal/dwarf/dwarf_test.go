package dwarf_test

import (
	"bytes"
	"debug/dwarf"
	"debug/elf"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

func readFile(t *testing.T, path string) []byte {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return text
}

func build(t *testing.T, options compile.Options, text []byte, more ...compile.Input) []byte {
	t.Helper()
	result, err := compile.Compile(t.Context(), options, append(more, compile.Source("input.mlir", text))...)
	require.NoError(t, err)
	return result.Bytes
}

func openELF(t *testing.T, contents []byte) *elf.File {
	file, err := elf.NewFile(bytes.NewReader(contents))
	require.NoError(t, err)
	return file
}

func debugData(t *testing.T, kind compile.Kind, text []byte) *dwarf.Data {
	data, err := openELF(t, build(t, compile.Options{Kind: kind, Level: compile.O0, Debug: true}, text)).DWARF()
	require.NoError(t, err)
	return data
}

func rows(t *testing.T, data *dwarf.Data) (list []string) {
	unit, err := data.Reader().Next()
	require.NoError(t, err)
	lines, err := data.LineReader(unit)
	require.NoError(t, err)
	for row := (dwarf.LineEntry{}); lines.Next(&row) == nil && !row.EndSequence; {
		list = append(list, fmt.Sprintf("%s:%d:%d", row.File.Name, row.Line, row.Column))
	}
	return list
}

// outline spells the tree of entries, with each one's name and type, and a * if it has a location.
func outline(t *testing.T, data *dwarf.Data) string {
	var out strings.Builder
	for reader := data.Reader(); ; {
		e, err := reader.Next()
		if require.NoError(t, err); e == nil {
			return out.String()
		}
		if e.Tag == 0 {
			out.WriteString(" }")
			continue
		}
		fmt.Fprint(&out, " ", e.Tag)
		for _, attr := range []dwarf.Attr{dwarf.AttrName, dwarf.AttrCallLine, dwarf.AttrDataBitOffset, dwarf.AttrBitSize} {
			if value := e.Val(attr); value != nil {
				fmt.Fprint(&out, ":", value)
			}
		}
		if offset, isTyped := e.Val(dwarf.AttrType).(dwarf.Offset); isTyped {
			described, err := data.Type(offset)
			require.NoError(t, err)
			fmt.Fprintf(&out, "(%v)", described)
		}
		if e.Val(dwarf.AttrLocation) != nil {
			out.WriteString("*")
		}
		if e.Children {
			out.WriteString(" {")
		}
	}
}

func TestEntriesAndLines(t *testing.T) {
	for _, kind := range []compile.Kind{compile.Object, compile.SharedLibrary} {
		data := debugData(t, kind, readFile(t, "testdata/tiny.mlir"))
		assert.Equal(t, " CompileUnit:tiny.c {"+
			" Subprogram:outer(int) { FormalParameter:n(int)* LexDwarfBlock { Variable:sum(int)* InlinedSubroutine:14 } }"+
			" Subprogram:inner Variable:head(struct list)* BaseType:int"+
			" StructType:list { Member:next(*struct list) Member:bits:66:3(int) } PointerType(struct list) }", outline(t, data))
		assert.Equal(t, []string{"/src/tiny.c:11:0", "/src/tiny.c:13:5", "/src/tiny.c:2:3", "/src/tiny.c:300:3", "/src/tiny.c:16:3"}, rows(t, data))
	}
}

func TestModuleWithNoAttributesPointsIntoItsOwnText(t *testing.T) {
	data := debugData(t, compile.Object, []byte(`// A comment.
llvm.func @square(%n: i32) -> i32 {
  %0 = llvm.mul %n, %n : i32 loc("elsewhere.toy":7:7)

  llvm.return %0 : i32
}`))
	assert.Equal(t, []string{"input.mlir:2:0", "input.mlir:3:8", "input.mlir:5:3"}, rows(t, data))
	assert.Equal(t, " CompileUnit:input.mlir { Subprogram:square }", outline(t, data))
}

// Bindings that are spelled alike share what the parser has read, but not what is known of their values.
func TestEachBindingHasItsOwnValue(t *testing.T) {
	text := `#inner = #llvm.di_subprogram<id = distinct[0]<>, name = "inner">
#k = #llvm.di_local_variable<scope = #inner, name = "k", type = #llvm.di_basic_type<name = "char", sizeInBits = 8, encoding = DW_ATE_signed>>
`
	for n := 1; n <= 2; n++ {
		text += fmt.Sprintf(`#f%d = #llvm.di_subprogram<id = distinct[%[1]d]<>, name = "f%[1]d">
#at%[1]d = loc(callsite(fused<#inner>["a.c":9:1] at fused<#f%[1]d>["a.c":%[1]d:1]))
llvm.func @f%[1]d() {
  %%0 = llvm.mlir.constant(%[1]d : i8) : i8
  "llvm.intr.dbg.value"(%%0) <{varInfo = #k}> : (i8) -> () loc(#at%[1]d)
  llvm.return loc(#at%[1]d)
} loc(fused<#f%[1]d>["a.c":%[1]d:1])
`, n)
	}
	data, err := openELF(t, build(t, compile.Options{Kind: compile.Object, Debug: true}, []byte(text))).DWARF()
	require.NoError(t, err)
	var locations []any
	reader := data.Reader()
	for e, _ := reader.Next(); e != nil; e, _ = reader.Next() {
		if e.Tag == dwarf.TagVariable {
			locations = append(locations, e.Val(dwarf.AttrLocation))
		}
	}
	const implicitValue = 0x9e
	assert.Equal(t, []any{[]byte{implicitValue, 1, 1}, []byte{implicitValue, 1, 2}}, locations)
}

func TestMalformedAttributesAreReportedOnlyWhenTheyAreNeeded(t *testing.T) {
	text := bytes.Replace(readFile(t, "testdata/tiny.mlir"), []byte("#loc1 ="), []byte("#loc2 ="), 1)
	build(t, compile.Options{Kind: compile.Object}, text)
	_, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object, Debug: true}, compile.Source("input.mlir", text))
	assert.ErrorContains(t, err, "the location #loc1 is not defined")
}

// Pointing any reference at any other alias may give nonsense, but never a fault or a hang.
func TestMiswiredAttributesNeverCauseAFault(t *testing.T) {
	text := string(readFile(t, "testdata/tiny.mlir"))
	for _, use := range regexp.MustCompile(`[ <\[](#[a-z0-9]+)[,>\] ]`).FindAllStringSubmatchIndex(text, -1) {
		for i, other := range []string{"#file", "#unit", "#int", "#stub", "#list", "#outer", "#inner", "#block", "#n", "#head"} {
			options := compile.Options{Kind: compile.Object, Level: compile.Level(i % 2), Debug: true}
			changed := text[:use[2]] + other + text[use[3]:]
			if _, err := compile.Compile(t.Context(), options, compile.Source("input.mlir", []byte(changed))); err != nil {
				require.IsType(t, compile.Diagnostics{}, err, "%v\n%s", err, changed)
			}
		}
	}
}
