package mlir

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/cpu"
	"mlirc/internal/ir"
)

func symbolNamed(m *ir.Module, name string) *ir.SymbolInfo { return m.Symbol(m.Lookup([]byte(name))) }

// The bytes are those that llc writes for each global, but for the digits of f80 and f128, which are gcc's.
func TestConstants(t *testing.T) {
	for _, c := range [][3]string{
		{"-1 : i32", "i64", "ffffffffffffffff"},
		{"254 : ui8", "i32", "fe"},
		{"255 : i8", "i16", "ffff"},
		{"true", "i8", "01"},
		{"0x1FF : i64", "i8", "ff"},
		{"-2 : i72", "i72", "feffffffffffffffff"},
		{"0.1 : f32", "f32", "cdcccc3d"},
		{"-0.0 : f64", "f64", "0000000000000080"},
		{"0x7FA00001 : f32", "f32", "0100a07f"},
		{"65519.0 : f16", "f16", "ff7b"},
		{"65520.0 : f16", "f16", "007c"},
		{"5.96e-08 : f16", "f16", "01"},
		{"6.102e-05 : f16", "f16", "0004"},
		{"1.01171875 : bf16", "bf16", "823f"},
		{"0.1 : f80", "f80", "cdccccccccccccccfb3f"},
		{"3.6452e-4951 : f80", "f80", "01"},
		{"1.0e5000 : f80", "f80", "0000000000000080ff7f"},
		{"-0.1 : f128", "f128", "9a99999999999999999999999999fbbf"},
		{`"a\00\FF\n\\"`, "!llvm.array<5 x i8>", "6100ff0a5c"},
		{"dense<258> : tensor<3xi16>", "!llvm.array<3 x i16>", "020102010201"},
		{"dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>", "!llvm.array<2 x vector<3xi8>>", "01020300040506"},
		{"dense<7> : vector<2x3xi8>", "!llvm.array<2 x vector<3xi8>>", "07070700070707"},
		{"dense<[1, -1]> : tensor<2xi24>", "!llvm.array<2 x i24>", "01000000ffffff"},
		{"dense<[true, false, true]> : vector<3xi1>", "vector<3xi1>", "05"},
		{`dense<"0x05"> : tensor<3xi1>`, "!llvm.array<3 x i1>", "010001"},
		{`dense<"0x0102"> : tensor<2xi16>`, "!llvm.array<2 x i16>", "01020102"},
		{"dense<[1, 2]> : tensor<2xindex>", "!llvm.array<2 x i64>", "010000000000000002"},
		{"dense<(1.0, 2.0)> : tensor<2xcomplex<f32>>", "!llvm.array<2 x struct<(f32, f32)>>", "0000803f000000400000803f00000040"},
		{"sparse<[[0, 1], [1, 2]], [5, 6]> : tensor<2x3xi8>", "!llvm.array<2 x array<3 x i8>>", "000500000006"},
		{"[1 : i8, 2 : i32]", "!llvm.struct<(i8, i32)>", "0100000002"},
		{"dense_resource<weights> : tensor<2xi16>", "!llvm.array<2 x i16>", "01020304"},
		{"dense<0> : tensor<1073741824xi8>", "!llvm.array<1073741824 x i8>", ""},
	} {
		text := fmt.Sprintf(`llvm.mlir.global @g(%s) : %s {-# dialect_resources: {builtin: {weights: "0x0200000001020304"}} #-}`, c[0], c[1])
		m, _ := parsed(t, []byte(text))
		assert.Equal(t, c[2], hex.EncodeToString(symbolNamed(m, "g").Data.Bytes), c[0])
		again, _ := parsed(t, printed(t, m, nil))
		assert.Equal(t, symbolNamed(m, "g").Data, symbolNamed(again, "g").Data, c[0])
	}
}

func TestInitialiserRegions(t *testing.T) {
	m, _ := parsed(t, []byte(`
!row = !llvm.struct<(ptr, i16, f32)>
!rows = !llvm.array<2 x !row>
llvm.mlir.global @g() : !rows {
  %later = llvm.mlir.addressof @later : !llvm.ptr
  %inside = llvm.getelementptr %later[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<4 x i32>
  %null = llvm.mlir.zero : !llvm.ptr
  %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !row
  %size = llvm.ptrtoint %end : !llvm.ptr to i16
  %square = llvm.mul %size, %size : i16
  %real = llvm.sitofp %square : i16 to f32
  %dead = llvm.ptrtoint %later : !llvm.ptr to i3
  %0 = llvm.mlir.undef : !rows
  %1 = llvm.insertvalue %later, %0[0, 0] : !rows
  %2 = llvm.insertvalue %size, %1[0, 1] : !rows
  %first = llvm.extractvalue %2[0] : !rows
  %3 = llvm.insertvalue %first, %2[1] : !rows
  %4 = llvm.insertvalue %null, %3[0, 0] : !rows
  %5 = llvm.insertvalue %inside, %4[1, 0] : !rows
  %copied = llvm.extractvalue %5[1, 1] : !rows
  %sum = llvm.add %copied, %square : i16
  %6 = llvm.insertvalue %sum, %5[0, 1] : !rows
  %7 = llvm.insertvalue %real, %6[1, 2] : !rows
  llvm.return %7 : !rows
}
llvm.mlir.global internal @later() : !llvm.array<4 x i32>`))
	data := symbolNamed(m, "g").Data
	assert.Equal(t, "0000000000000000"+"1001000000000000"+"0000000000000000"+"1000000000008043", hex.EncodeToString(data.Bytes))
	assert.Equal(t, []ir.DataRef{{Offset: 16, Addend: 12, Symbol: m.Lookup([]byte("later")), Size: 8}}, data.Refs)
	assert.True(t, symbolNamed(m, "later").Is(ir.Defined))
}

func TestLongChainsOfInsertsOnSeveralWorkers(t *testing.T) {
	const count = 20_000
	text := fmt.Appendf(nil, "!t = !llvm.array<%d x struct<(i64, ptr)>>\n", count)
	for _, name := range []string{"a", "b"} {
		text = fmt.Appendf(text, "llvm.mlir.global @%s() : !t {\n  %%p = llvm.mlir.addressof @a : !llvm.ptr\n  %%0 = llvm.mlir.undef : !t\n", name)
		for i := range count {
			text = fmt.Appendf(text, "  %%%d = llvm.insertvalue %%p, %%%d[%d, 1] : !t\n", i+1, i, count-1-i)
		}
		text = fmt.Appendf(text, "  llvm.return %%%d : !t\n}\n", count)
	}
	r, err := Scan("test.mlir", text, Options{Workers: 2})
	require.NoError(t, err)
	for _, name := range []string{"a", "b"} {
		refs := symbolNamed(r.Module(), name).Data.Refs
		require.Len(t, refs, count)
		assert.Equal(t, int64(16*count-8), refs[count-1].Offset)
	}
}

func TestLargeResourceOnSeveralWorkers(t *testing.T) {
	data := bytes.Repeat([]byte{1, 2, 3, 4, 5, 6, 0xf7}, parallelBytes/3)
	text := fmt.Appendf(nil, `llvm.mlir.global @g(dense_resource<r> : tensor<%dxi8>) : !llvm.array<%[1]d x i8>
{-# dialect_resources: {builtin: {r: "0x01000000%X"}} #-}`, len(data), data)
	r, err := Scan("test.mlir", text, Options{Workers: 3})
	require.NoError(t, err)
	assert.True(t, bytes.Equal(data, symbolNamed(r.Module(), "g").Data.Bytes))
	text[len(text)-20] = 'g'
	_, err = Scan("test.mlir", text, Options{Workers: 3})
	assert.ErrorContains(t, err, "not a hexadecimal digit")
}

func TestSymbols(t *testing.T) {
	m, _ := parsed(t, everything(t))
	shared := m.Lookup([]byte("shared"))
	assert.Equal(t, ir.SymbolInfo{Name: "shared", Kind: ir.Global, Linkage: ir.LinkOnceODR, Visibility: ir.Hidden,
		Attrs: ir.Defined | ir.UnnamedAddr | ir.Constant, Loc: m.Symbol(shared).Loc, Align: 4, Comdat: "shared",
		Type: m.Array(3, ir.I16), Data: ir.Data{Bytes: []byte{1, 0, 2, 0, 3}}}, *m.Symbol(shared))
	assert.Equal(t, ir.Defined|ir.NoInline|ir.Cold|ir.ProtectStackStrong|ir.KeepFramePointer, symbolNamed(m, "start").Attrs)
	assert.Equal(t, ir.NoWrites|ir.NoArgReads, symbolNamed(m, "resolver").Effects)
	assert.True(t, symbolNamed(m, "resolver").Features.Has(cpu.AVX2|cpu.AVX|cpu.SSE41))
	assert.Equal(t, ir.Defined|ir.Used, symbolNamed(m, "table").Attrs)
	assert.Equal(t, ir.DataRef{Offset: 8, Symbol: shared, Minus: m.Lookup([]byte("table")), Size: 4}, symbolNamed(m, "table").Data.Refs[1])
	assert.Equal(t, []int64{int64(shared), 2}, []int64{int64(symbolNamed(m, "second").Target), symbolNamed(m, "second").Offset})
	assert.Equal(t, []ir.Initialiser{{Function: m.Lookup([]byte("start")), Priority: 65535, Key: shared}}, m.Destructors)
	assert.NotContains(t, m.Order, m.Lookup([]byte("llvm.used")))
}

func TestWhatBodiesBecome(t *testing.T) {
	text := regexp.MustCompile(`%[vt]\d+`).ReplaceAllString(reprinted(t, everything(t)), "%v")
	for _, want := range []string{
		// The scaling of an index keeps the flags, and the field's offset is a step of its own.
		"%v = llvm.sext %v : i32 to i64\n    %v = llvm.shl %v, %v overflow<nsw, nuw> : i64\n" +
			strings.Repeat("    %v = llvm.getelementptr inbounds|nuw %v[%v] : (!llvm.ptr, i64) -> !llvm.ptr, i8\n", 2),
		"llvm.cmpxchg %v, %v, %v acq_rel acquire {alignment = 4 : i64}",
		"llvm.call @takes(%v, %v, %v) : (!llvm.ptr {llvm.sret = !llvm.struct<(i8, i64)>}, " +
			"!llvm.ptr {llvm.byval = !llvm.struct<(i8, i64)>, llvm.align = 16 : i64}, i8 {llvm.signext}) -> ()",
		"arg_attrs = [{llvm.align = 4 : i64}, {llvm.align = 4 : i64}, {}], tbaa = [",
		`llvm.call_intrinsic "llvm.lround"(%v)`,
		"llvm.cond_br %v weights([90, 10])",
		fmt.Sprintf("vararg(!llvm.func<i32 (ptr, ...)>) {mlirc.loop_hints = %d : i32}", ir.MustProgress|ir.NoUnroll),
	} {
		assert.Contains(t, text, want)
	}
}

func TestScopeThatIsDeclaredInALoopPromisesNothing(t *testing.T) {
	for _, declaration := range []string{
		"llvm.intr.experimental.noalias.scope.decl #trip",
		`"llvm.intr.experimental.noalias.scope.decl"() <{scope = #trip}> : () -> ()`,
	} {
		m, bodies := parsed(t, []byte(`#call = #llvm.alias_scope<id = distinct[1]<>, domain = <id = distinct[0]<>>>
#trip = #llvm.alias_scope<id = distinct[2]<>, domain = <id = distinct[0]<>>>
`+inFunction("llvm.intr.experimental.noalias.scope.decl #call; llvm.br ^loop; ^loop:; "+declaration+
			"; llvm.store %a, %p {noalias_scopes = [#call, #trip]} : i32, !llvm.ptr; llvm.br ^loop")))
		store := bodies[0].Inst(bodies[0].First(ir.Entry + 1))
		assert.Equal(t, []ir.Scope{{ID: 1}}, m.Access(ir.Access(store.Aux)).NoAlias)
	}
}

func TestMLIR19GivesTheSameIR(t *testing.T) {
	const template = `module attributes {dlti.dl_spec = #dlti.dl_spec<«#dlti.dl_entry<"dlti.endianness", "little">|"dlti.endianness" = "little"»>} {
  llvm.mlir.global_ctors «{ctors = [@f], priorities = [1 : i32]}|ctors = [@f], priorities = [1 : i32], data = [#llvm.zero]»
  llvm.func @f(%p: !llvm.ptr, %n: i8, %v: «!llvm.vec<4 x ptr>|vector<4x!llvm.ptr>») attributes {«memory|memory_effects» = #llvm.memory_effects<other = read, argMem = none, inaccessibleMem = none>} {
    llvm.intr.lifetime.start «16, |»%p : !llvm.ptr
    %0 = "llvm.add"(%n, %n) <{overflowFlags = «#llvm.overflow<nsw>|1 : i32»}> : (i8, i8) -> i8
    %1 = "llvm.getelementptr"(%p) <{elem_type = i8, «inbounds|noWrapFlags = 3 : i32», rawConstantIndices = array<i32: 1>}> : (!llvm.ptr) -> !llvm.ptr
    %2 = llvm.intr.«experimental.|»stepvector : vector<2xi8>
    %3 = llvm.call_intrinsic "llvm.readcyclecounter"() «: () -> i64 {fastmathFlags = #llvm.fastmath<none>}|: () -> i64»
    llvm.switch %0 : i8, ^a [«255|-1»: ^a]
  ^a:
    llvm.return
  }
}`
	choice := regexp.MustCompile(`«([^|]*)\|([^»]*)»`)
	assert.Equal(t, reprinted(t, []byte(choice.ReplaceAllString(template, "$2"))), reprinted(t, []byte(choice.ReplaceAllString(template, "$1"))))
}

func TestLayoutOfTheFileDoesNotMatter(t *testing.T) {
	clean := string(everything(t))
	want := reprinted(t, []byte(clean))
	_, code, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"as it is":          clean,
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":              strings.ReplaceAll(strings.ReplaceAll(clean, "  ", "\t"), " : ", "\t:\t"),
		"byte-order mark":   "\xef\xbb\xbf" + clean,
		"no final newline":  strings.TrimSpace(clean),
		"comments":          strings.ReplaceAll(clean, "\n", " // } é \" {\n"),
		"no indentation":    regexp.MustCompile(`(?m)^ +`).ReplaceAllString(clean, ""),
		"one line":          strings.ReplaceAll(code, "\n", " "),
		"types on own line": strings.ReplaceAll(strings.ReplaceAll(clean, " : ", "\n: "), " -> ", "\n-> "),
		"early braces":      strings.ReplaceAll(clean, "\n  }", " }"),
		"outdented braces":  strings.ReplaceAll(clean, "} : ", "\n  } : "),
	} {
		assert.Equal(t, want, reprinted(t, []byte(text)), name)
		large := text + "\n//" + strings.Repeat(" ", trustLayoutFrom)
		assert.Equal(t, want, reprinted(t, []byte(large)), name+", in a large file")
	}
}

func TestNamesThatLookAlikeAreDifferent(t *testing.T) {
	names := []string{"7", "07", "arg7", "arg07", "7a", "1234567", "123456789012345678901", "bb7", "a.b-c$", "v7", "v07", "v70", "w7", "v0", "v00", "v100000007"}
	var body strings.Builder
	for i, name := range names {
		fmt.Fprintf(&body, "%%%s = llvm.mlir.constant(%d : i32) : i32; ", name, i)
	}
	for _, name := range names {
		fmt.Fprintf(&body, "llvm.call @g(%%%s) : (i32) -> (); ", name)
	}
	_, bodies := parsed(t, []byte(inFunction(body.String()+"llvm.return")))
	f := bodies[0]
	for i, v := 0, f.First(ir.Entry); i < len(names); i, v = i+1, f.Next(v) {
		assert.Equal(t, int64(i), f.Inst(f.Args(v)[1]).Int(), names[i])
	}
}

func TestMoreSpellingsThanTheCacheHolds(t *testing.T) {
	var body strings.Builder
	for i := range 3 * maxSpellings {
		fmt.Fprintf(&body, "%%%d = llvm.mlir.constant(%d : i32) : i32; llvm.call @g(%%%[1]d) : (i32) -> (); ", i, i%(2*maxSpellings))
	}
	_, bodies := parsed(t, []byte(inFunction(body.String()+"llvm.return")))
	f := bodies[0]
	for i, v := 0, f.First(ir.Entry); f.Op(v) == ir.OpCall; i, v = i+1, f.Next(v) {
		require.Equal(t, int64(i%(2*maxSpellings)), f.Inst(f.Args(v)[1]).Int())
	}
}
