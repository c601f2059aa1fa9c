package ir

import (
	"reflect"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
)

func TestInstructionsAreSmallAndHoldNoPointer(t *testing.T) {
	assert.EqualValues(t, 24, unsafe.Sizeof(Inst{}))
	assert.EqualValues(t, 16, unsafe.Sizeof(Place{}))
	var isFlat func(reflect.Type) bool
	isFlat = func(t reflect.Type) bool {
		if t.Kind() == reflect.Array {
			return isFlat(t.Elem())
		}
		if t.Kind() != reflect.Struct {
			return t.Kind() <= reflect.Uint64
		}
		for field := range t.Fields() {
			if !isFlat(field.Type) {
				return false
			}
		}
		return true
	}
	for _, element := range []any{Inst{}, Place{}, Edge{}, BlockInfo{}, VarBinding{}} {
		assert.True(t, isFlat(reflect.TypeOf(element)), "%T", element)
	}
	assert.False(t, isFlat(reflect.TypeFor[Func]()))
}

// The expected figures are those of LLVM's x86-64 data layout.
func TestLayout(t *testing.T) {
	m := NewModule("")
	for _, c := range []struct {
		t                  Type
		store, size, align int64
	}{
		{I1, 1, 1, 1}, {Int(24), 3, 4, 4}, {Int(40), 5, 8, 8}, {I128, 16, 16, 16}, {Int(136), 17, 32, 16}, {F80, 10, 16, 16},
		{Vector(3, F32), 12, 16, 16}, {Vector(20, I1), 3, 4, 4}, {Vector(16, F32), 64, 64, 64},
		{m.Struct(false, I8, I64, I8), 24, 24, 8}, {m.Struct(true, I8, I64, I8), 10, 10, 1}, {m.Array(3, F80), 48, 48, 16},
	} {
		assert.Equal(t, []int64{c.store, c.size, c.align}, []int64{m.StoreSize(c.t), m.SizeOf(c.t), m.AlignOf(c.t)}, "%s", c.t)
	}
}

func TestEqualConstantsAreOneValue(t *testing.T) {
	var f Func
	f.Reset(NewModule(""), 0)
	first := f.ConstInt(I8, -1)
	for n := range int64(1000) {
		assert.Equal(t, n-500, f.Inst(f.ConstInt(I32, n-500)).Int())
	}
	assert.Equal(t, first, f.Const(I8, 255))
	assert.NotEqual(t, first, f.Const(I16, 255))
	assert.Equal(t, f.Const(Vector(3, Int(5)), 9), f.ConstLanes(Vector(3, Int(5)), []uint64{9, 9, 9}))
	assert.Equal(t, []byte{0xfe, 255, 255, 255, 255, 255, 255, 255, 0x3f}, f.Bytes(f.ConstInt(Int(70), -2)))
}

func TestExtendLeavesOtherListsAlone(t *testing.T) {
	var f Func
	var lists [3]List
	var want [3][]Value
	for v := range Value(300) {
		i := v * v / 7 % 3
		lists[i], want[i] = f.Extend(lists[i], v), append(want[i], v)
	}
	for i, l := range lists {
		assert.Equal(t, want[i], f.List(l))
	}
}
