package legalise_test

// Trials of aggregates, switches, variadic calls, predicated vectors and matrices.

import (
	"fmt"
	"math/big"
	"strings"
)

// aggregates reads two aggregates with no padding from a buffer, moves them about, and writes both back.
func (c *catalogue) aggregates() {
	const start = `%p = alloca R
store A, ptr %p
%q = getelementptr i8, ptr %p, i64 512
%x = load T, ptr %p
%y = load T, ptr %q
`
	const end = "\nstore T %u, ptr %p\nstore T %v, ptr %q\n%r = load R, ptr %p"
	for _, shape := range [][3]string{ // a type, the path to a member, and that member's type
		{"{i64, i64}", "1", "i64"}, {"{i32, i32, i32, i32, i32}", "4", "i32"}, {"{i32, float, double}", "2", "double"},
		{"[20 x i16]", "19", "i16"}, {"[100 x i32]", "70", "i32"}, {"{}"}, {"[0 x i8]"}, {"[9 x [9 x i8]]", "8", "[9 x i8]"},
		{"{i128, <4 x i32>, ptr, {}, i64}", "0", "i128"}, {"<{i8, [300 x i8], i16}>", "1, 299", "i8"},
		{"{[2 x {i32, [17 x i32]}], i64}", "0, 1, 1", "[17 x i32]"}, {"{<8 x i32>, <8 x i32>}", "1", "<8 x i32>"},
	} {
		moves := []string{
			"%u = select B, T %x, T %y\n%v = freeze T %x",
			"%u = select B, T %x, T zeroinitializer\n%v = select B, T zeroinitializer, T %y",
			"%u = call T @secondN(T %x, T %y)\n%v = call T @secondN(T %u, T %x)",
			"br label %swap\nswap:\n%u = phi T [%x, %entry], [%v, %swap]\n%v = phi T [%y, %entry], [%u, %swap]\n" +
				"%more = phi i1 [%b, %entry], [false, %swap]\nbr i1 %more, label %swap, label %swapped\nswapped:",
		}
		if path, member := shape[1], shape[2]; path != "" {
			moves = append(moves, fmt.Sprintf("%%m = extractvalue T %%x, %s\n%%u = insertvalue T %%y, %s %%m, %[1]s\n"+
				"%%n = extractvalue T %%u, %[1]s\n%%v = insertvalue T zeroinitializer, %[2]s %%n, %[1]s", path, member))
		}
		for _, move := range moves {
			buffer := integer(64).times(128)
			t := c.add(strings.ReplaceAll(start+move+end, "T", shape[0]), buffer, buffer, integer(1))
			t.crosses, t.helper = true, strings.ReplaceAll("define T @secondN(T %x, T %y) noinline {\n%r = tail call T @lastN(T %y, T %y)\nret T %r\n}\n"+
				"define T @lastN(T %x, T %y) noinline {\nret T %y\n}\n", "T", shape[0])
		}
	}
}

func (c *catalogue) switches(t typ) {
	if t.lanes > 0 || t.bits > 64 {
		return
	}
	first := t.draw(c.random, false)
	second := field(new(big.Int).Add(first, big.NewInt(1)), 0, t.bits)
	c.add(fmt.Sprintf("%%x = add A, %v\nswitch R %%x, label %%joined [R %[1]v, label %%one R %v, label %%two]\n"+
		"one:\nbr label %%joined\ntwo:\nbr label %%joined\njoined:\n%%r = phi R [%%a, %%entry], [%%b, %%one], [%%c, %%two]", first, second), t, t, t, t)
}

// variadic passes enough values to fill the registers, and reads one back from a copy of the list.
func (c *catalogue) variadic(t typ) {
	for _, skipped := range []int{0, 4, 9} {
		call := c.add("call R (i32, ...) @pickN(i32 0, "+strings.Repeat("B, ", skipped)+"A, B)", t, t, t)
		call.crosses, call.helper = true, strings.ReplaceAll("define R @pickN(i32 %n, ...) noinline {\n%list = alloca [3 x ptr]\n%copy = alloca [3 x ptr]\n"+
			"call void @llvm.va_start(ptr %list)\n"+strings.Repeat("va_arg ptr %list, R\n", skipped)+
			"call void @llvm.va_copy(ptr %copy, ptr %list)\n%r = va_arg ptr %copy, R\nret R %r\n}\n", "R", t.String())
	}
}

// predicated gives the lanes that are off the first operand's, since they are poison.
func (c *catalogue) predicated(lanes int) {
	ints, floats, mask := integer(32).times(lanes), double.times(lanes), integer(1).times(lanes)
	add := func(code string, result, t typ) *trial {
		code = strings.NewReplacer("K", fmt.Sprintf("C, i32 %d", lanes-1), "L", fmt.Sprint(lanes-1)).Replace(code)
		added := c.add(code, result, t, t, mask)
		added.crosses = true
		return added
	}
	const merge = "\n%r = call R @llvm.vp.merge(C, R %x, A, i32 L)"
	for op := range strings.FieldsSeq("add sub mul and or xor smin umax udiv urem") {
		add("%x = call R @llvm.vp."+op+"(A, B, K)"+merge, ints, ints).defined = func(lane []*big.Int) bool { return lane[1].Sign() != 0 || lane[2].Sign() == 0 }
	}
	for op := range strings.FieldsSeq("fadd fsub fmul fdiv") {
		add("%x = call R @llvm.vp."+op+"(A, B, K)"+merge, floats, floats)
	}
	for op := range strings.FieldsSeq("add mul and or xor smin smax umin umax") {
		add("call R @llvm.vp.reduce."+op+"(R 77, A, K)", ints.times(0), ints)
	}
	for op := range strings.FieldsSeq("fadd fmul fmin fmax") {
		add("call R @llvm.vp.reduce."+op+"(R 1.5, A, K)", double, floats).tame = true
	}
	const slot = "%p = alloca R\nstore B, ptr %p\n"
	add(slot+"%x = call R @llvm.vp.load(ptr %p, K)"+merge, ints, ints)
	add(slot+"call void @llvm.vp.store(A, ptr %p, K)\n%r = load R, ptr %p", ints, ints)
	c.call("get.active.lane.mask", mask, integer(32), integer(32)).crosses = true
	c.add("call R @llvm.vector.insert(A, B, i64 2)", ints, ints, ints.times(2))
	c.add("call R @llvm.vector.extract(A, i64 2)", ints.times(2), ints)
}

// matrices are compared with shuffles, since llc does not lower them.
func (c *catalogue) matrices() {
	six, indices := integer(32).times(6), func(lanes ...int) string {
		return fmt.Sprintf("<%d x i32> <i32 %s>", len(lanes), strings.ReplaceAll(strings.Trim(fmt.Sprint(lanes), "[]"), " ", ", i32 "))
	}
	shuffle := func(name, of string, lanes ...int) string {
		return fmt.Sprintf("%%%s = shufflevector %v %%%s, %[2]v poison, %[4]s\n", name, six, of, indices(lanes...))
	}
	transpose := c.add("call R @llvm.matrix.transpose(A, i32 2, i32 3)", six, six)
	transpose.crosses, transpose.instead = true, shuffle("r", "a", 0, 2, 4, 1, 3, 5)
	product := c.add("call R @llvm.matrix.multiply(A, B, i32 2, i32 3, i32 2)", six.times(4), six, six)
	product.crosses = true
	for k := range 3 {
		product.instead += shuffle(fmt.Sprint("x", k), "a", 2*k, 2*k+1, 2*k, 2*k+1) + shuffle(fmt.Sprint("y", k), "b", k, k, k+3, k+3) +
			fmt.Sprintf("%%p%d = mul <4 x i32> %%x%[1]d, %%y%[1]d\n", k)
	}
	product.instead += "%s = add <4 x i32> %p0, %p1\n%r = add <4 x i32> %s, %p2"
	const slot = "%p = alloca <6 x i32>\nstore A, ptr %p\n"
	load := c.add(slot+"%r = call R @llvm.matrix.column.major.load(ptr %p, i64 3, i1 false, i32 2, i32 2)", six.times(4), six)
	load.crosses, load.instead = true, shuffle("r", "a", 0, 1, 3, 4)
	store := c.add(slot+"%x = call <4 x i32> @llvm.vector.extract(A, i64 0)\n"+
		"call void @llvm.matrix.column.major.store(<4 x i32> %x, ptr %p, i64 4, i1 false, i32 2, i32 2)\n%r = load R, ptr %p", six, six)
	store.instead = shuffle("r", "a", 0, 1, 2, 3, 2, 3)
}
