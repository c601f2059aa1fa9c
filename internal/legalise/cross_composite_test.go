package legalise_test

// Trials of aggregates, switches, variadic calls, predicated vectors, matrices and the machine's state.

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
	add("%x = call R @llvm.vp.fma(A, B, A, K)"+merge, floats, floats)
	add("%y = call "+floats.String()+" @llvm.vp.sitofp(A, K)\n%x = call R @llvm.vp.fptosi("+floats.String()+" %y, K)"+merge, ints, ints)
	last := fmt.Sprintf("%%q = getelementptr i32, ptr %%p, i64 %d\n", lanes-1)
	add(slot+last+"%x = call R @llvm.experimental.vp.strided.load(ptr %q, i64 -4, K)"+merge, ints, ints).instead =
		fmt.Sprintf("%%x = call %v @llvm.vector.reverse(%[1]v %%b)\n%%r = call %[1]v @llvm.vp.merge(%v %%c, %[1]v %%x, %[1]v %%a, i32 %[3]d)", ints, mask, lanes-1)
	halves := fmt.Sprintf("{%v, %[1]v}", ints.times(lanes/2))
	c.add("%x = call "+halves+" @llvm.vector.deinterleave2(A)\n%r = extractvalue "+halves+" %x, 1", ints.times(lanes/2), ints)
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

func (c *catalogue) rarities() {
	word, wide, truth := integer(64), integer(128), integer(1)
	for _, bits := range []int{1, 7, 33, 64} {
		c.switches(integer(bits))
	}
	c.add("%x = and A, 3\nswitch R %x, label %other [R 1, label %one]\none:\nbr label %other\nother:\n%r = phi R [%a, %entry], [%b, %one]", wide, wide, wide)
	c.add("%p = alloca R, align 16\nstore atomic A, ptr %p seq_cst, align 16\n%r = load atomic R, ptr %p seq_cst, align 16", wide, wide)
	c.call("ptrmask", pointer, pointer, word)
	c.add("%p = alloca i32\nstore A, ptr %p\n%q = call ptr @llvm.load.relative(ptr %p, i32 0)\n"+
		"%x = ptrtoint ptr %q to R\n%y = ptrtoint ptr %p to R\n%r = sub R %x, %y", word, integer(32))
	c.add("%p = alloca [40 x i8]\n%q = getelementptr i8, ptr %p, i64 3\n%r = call R @llvm.objectsize(ptr %q, i1 false, i1 false, i1 false)",
		word, word).instead = "%r = add i64 37, 0"
	c.add("call R @llvm.objectsize(A, i1 false, i1 false, i1 false)", word, pointer).instead = "%r = add i64 -1, 0"
	c.add("%f = call ptr @llvm.frameaddress(i32 0)\n%p = getelementptr i8, ptr %f, i64 8\n%x = load ptr, ptr %p\n"+
		"%y = call ptr @llvm.returnaddress(i32 0)\n%r = icmp eq ptr %x, %y", truth, word)
	c.add("%p = call ptr @llvm.thread.pointer()\n%x = load ptr, ptr %p\n%r = icmp eq ptr %x, %p", truth, word)
	c.add("%x = call i64 @llvm.readcyclecounter()\n%r = icmp ne i64 %x, 0", truth, word)
	c.add("%m = and A, 3\ncall void @llvm.set.rounding(R %m)\n%r = call R @llvm.get.rounding()\ncall void @llvm.set.rounding(R 1)", integer(32), integer(32))
	c.add("%x = or A, u0x100000000000000000000000000000000000\n%r = uitofp i256 %x to R", single, integer(256)).instead = "%r = bitcast i32 u0x7f800000 to float"
	for i, t := range []typ{single, double} {
		c.add("%e = call ptr @__errno_location()\nstore i32 0, ptr %e\n%x = call R @"+[]string{"sqrtf", "sqrt"}[i]+"(A)\n"+
			"%n = load i32, ptr %e\n%y = sitofp i32 %n to R\n%r = call R @llvm.maxnum(R %x, R %y)", t, t).defined =
			func(lane []*big.Int) bool { return !t.isZero(lane[0]) }
	}
}
