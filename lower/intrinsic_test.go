package lower_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"mlirc/compile"
	"mlirc/internal/cpu"
	"mlirc/internal/intrinsic"
	"mlirc/internal/ir"
)

func llvmType(shape intrinsic.Shape) string {
	t := ir.Type(shape)
	name := strings.NewReplacer("f32", "float", "f64", "double", "!llvm.", "").Replace(t.Elem().String())
	if t.IsVector() {
		return fmt.Sprintf("<%d x %s>", t.Lanes(), name)
	}
	return name
}

// addCall adds a kernel that calls an x86 intrinsic, with imm for each constant operand.
func (k *kernelSet) addCall(id intrinsic.ID, imm int) {
	row := id.Row()
	var body string
	var args []string
	isGather, result := strings.Contains(row.Name, "gather"), llvmType(row.Result)
	for i, shape := range row.Params {
		if shape == intrinsic.Same {
			shape, result = intrinsic.Shape(ir.I8), "{i8, "+llvmType(row.Params[1])+"}"
		}
		t, value := llvmType(shape), fmt.Sprintf("%%x%d", i)
		switch isCount := strings.Contains(row.Name, ".psl") || strings.Contains(row.Name, ".psr"); {
		case shape&intrinsic.Imm != 0 && isGather:
			value = fmt.Sprint(1 << (imm % 3))
		case shape&intrinsic.Imm != 0, isCount && t == "i32" && imm > 1:
			value = fmt.Sprint(imm)
		case t == "ptr" && result == "void":
			value = "%out"
		case t == "ptr":
			value = "%c"
		case isGather && i == 2, isCount && i == 1 && imm == 0, t == "i32" && imm == 0:
			seven := "7"
			if ir.Type(shape).IsVector() {
				seven = fmt.Sprintf("splat (%v 7)", ir.Type(shape).Elem())
			}
			body += fmt.Sprintf("%%raw%d = load %s, ptr %%b; %s = and %[2]s %%raw%[1]d, %[4]s;", i, t, value, seven)
		default:
			body += fmt.Sprintf("%s = load %s, ptr %%%c, align %d;", value, t, "abcba"[i], 1+imm%2*15)
		}
		args = append(args, t+" "+value)
	}
	call := fmt.Sprintf("call %s @%v(%s)", result, id, strings.Join(args, ", "))
	switch {
	case row.Needs == cpu.FMA: // which NaN comes out depends on the order of the operands
		call = "%r = " + call + storeFloats
	case result != "void":
		call = "%r = " + call + storeResult
	}
	t := ir.Type(row.Result)
	k.add(fmt.Sprint(id, " ", imm), body+call, "$T", result, "$E", llvmType(intrinsic.Shape(t.Elem())), "$M", llvmType(intrinsic.Shape(t.WithElem(ir.I1))))
}

func TestX86IntrinsicsAgreeWithClang(t *testing.T) {
	// These need privileges, give another answer each time, or would change how later kernels round.
	unrepeatable := []string{"x86.sse3.monitor", "x86.sse3.mwait", "x86.rdtsc", "x86.rdpmc", "x86.xgetbv", "x86.sse.ldmxcsr"}
	var legacy, rest kernelSet
	for id := intrinsic.ID(1); id < intrinsic.Count; id++ {
		row := id.Row()
		if !strings.HasPrefix(row.Name, "x86.") || slices.Contains(unrepeatable, row.Name) {
			continue
		}
		for _, imm := range []int{0, 1, 6} {
			if (cpu.V2 | cpu.AES | cpu.PCLMUL).Has(row.Needs) {
				legacy.addCall(id, imm)
			} else {
				rest.addCall(id, imm)
			}
		}
	}
	legacy.add("control register", `%n = freeze i32 0; %x = call i64 @llvm.x86.xgetbv(i32 %n); store i64 %x, ptr %out;
		call void @llvm.x86.sse.stmxcsr(ptr %a); %old = load i32, ptr %a; %up = or i32 %old, 16384; store i32 %up, ptr %b;
		call void @llvm.x86.sse.ldmxcsr(ptr %b); call void @llvm.x86.sse.stmxcsr(ptr %c); call void @llvm.x86.sse.ldmxcsr(ptr %a);
		%new = load i32, ptr %c; %mode = lshr i32 %new, 13; store i32 %mode, ptr %out`)
	all := append([]string{"xsave"}, cpu.Names[:]...)
	legacy.compare(t, []string{"sse3", "ssse3", "sse4.1", "sse4.2", "crc32", "aes", "pclmul"}, all)
	rest.compare(t, all)
}

func TestIntrinsicNamesItsMissingFeature(t *testing.T) {
	_, err := compile.Compile(t.Context(), compile.Options{Kind: compile.Object}, compile.Source("test.mlir", []byte(`
llvm.func @f(%x: i32) -> i32 {
  %r = llvm.call_intrinsic "llvm.x86.bmi.pext.32"(%x, %x) : (i32, i32) -> i32
  llvm.return %r : i32
}`)))
	assert.ErrorContains(t, err, "bmi2")
}
