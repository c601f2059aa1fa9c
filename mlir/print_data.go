package mlir

// Printing constants and initialisers.

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"mlirc/internal/ir"
)

// temporary prints an operation whose result is no value of the IR, and returns the result's name.
func (p *printer) temporary(format string, args ...any) string {
	p.temporaries++
	name := "%t" + strconv.Itoa(p.temporaries)
	p.printf("    %s = %s\n", name, fmt.Sprintf(format, args...))
	return name
}

// padded returns size bytes of data from offset on, where zeros may be missing from data's end.
func padded(data []byte, offset, size int64) []byte {
	if offset+size <= int64(len(data)) {
		return data[offset : offset+size]
	}
	out := make([]byte, size)
	copy(out, data[min(offset, int64(len(data))):])
	return out
}

// number spells the scalar whose bits are n.
func number(t ir.Type, n *big.Int) string {
	if t == ir.I1 {
		return strconv.FormatBool(n.Sign() != 0)
	}
	if !t.IsFloat() {
		return wrap(n, t.Bits(), true).String()
	}
	x := math.NaN()
	if t == ir.F64 {
		x = math.Float64frombits(n.Uint64())
	} else if t == ir.F32 {
		x = float64(math.Float32frombits(uint32(n.Uint64())))
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return fmt.Sprintf("0x%X", n)
	}
	text := strconv.FormatFloat(x, 'g', -1, t.Bits())
	if double, _ := strconv.ParseFloat(text, 64); t == ir.F32 && float64(float32(double)) != x {
		text = strconv.FormatFloat(x, 'g', -1, 64)
	}
	if digits, exponent, hasExponent := strings.Cut(text, "e"); !strings.Contains(digits, ".") {
		if text = digits + ".0"; hasExponent {
			text += "e" + exponent
		}
	}
	return text
}

// bitsAt returns width bits of data, from the bit at start.
func bitsAt(data []byte, start int64, width int) *big.Int {
	n := getInt(padded(data, start/8, (start%8+int64(width)+7)/8))
	return wrap(n.Rsh(n, uint(start%8)), width, false)
}

// attribute spells data as an attribute for a constant of type t, or returns "" if there is none.
func (p *printer) attribute(t ir.Type, data []byte) string {
	if t.Kind() == ir.KindPtr {
		return ""
	}
	if t.IsVector() {
		lanes, isSplat := make([]string, t.Lanes()), true
		for i := range lanes {
			lanes[i] = number(t.Elem(), bitsAt(data, int64(i*t.Bits()), t.Bits()))
			isSplat = isSplat && lanes[i] == lanes[0]
		}
		if isSplat {
			return fmt.Sprintf("dense<%s> : %v", lanes[0], t)
		}
		return fmt.Sprintf("dense<[%s]> : %v", strings.Join(lanes, ", "), t)
	}
	if t == ir.I1 {
		return number(t, bitsAt(data, 0, 1))
	}
	if !t.IsAggregate() {
		return fmt.Sprintf("%s : %v", number(t, bitsAt(data, 0, t.Bits())), t)
	}
	shape, elem, size := "", t, p.m.SizeOf(t)
	for ; elem.IsAggregate() && p.m.Aggregate(elem).IsArray; elem = p.m.Aggregate(elem).Elem {
		shape += strconv.FormatInt(p.m.Aggregate(elem).Len, 10) + "x"
	}
	const mostlyZero = 1 << 16
	switch {
	case !elem.IsInt() && !elem.IsFloat() || int64(elem.Bits()) != 8*p.m.SizeOf(elem) || size > mostlyZero+64*int64(len(data)):
		return ""
	case p.m.Aggregate(t).Elem == ir.I8:
		return quoted(string(padded(data, 0, size)))
	}
	return fmt.Sprintf(`dense<"0x%X"> : tensor<%s%v>`, padded(data, 0, size), shape, elem)
}

// part returns the size bytes of data at offset.
func part(data ir.Data, offset, size int64) ir.Data {
	length := int64(len(data.Bytes))
	inner := ir.Data{Bytes: data.Bytes[min(offset, length):min(offset+size, length)]}
	for _, ref := range refsFrom(data.Refs, offset) {
		if ref.Offset -= offset; ref.Offset >= size {
			break
		}
		inner.Refs = append(inner.Refs, ref)
	}
	return inner
}

// constant prints all but the last of the operations that give data as a value of type t, and returns the last.
func (p *printer) constant(t ir.Type, data ir.Data) string {
	name := p.typeName(t)
	if len(data.Refs) == 0 {
		if isZero(data.Bytes) && !t.IsInt() && !t.IsFloat() {
			return "llvm.mlir.zero : " + name
		}
		if attribute := p.attribute(t, data.Bytes); attribute != "" {
			return fmt.Sprintf("llvm.mlir.constant(%s) : %s", attribute, name)
		}
		if t.Kind() == ir.KindPtr {
			return fmt.Sprintf("llvm.inttoptr %s : %v to %v", p.temporary("%s", p.constant(t.WithElem(ir.I64), data)), t.WithElem(ir.I64), t)
		}
	}
	if !t.IsAggregate() && !t.IsVector() {
		return p.relocated(t, data.Refs[0])
	}
	last, end := "llvm.mlir.zero : "+name, int64(len(data.Bytes))
	if len(data.Refs) > 0 {
		end = max(end, data.Refs[len(data.Refs)-1].Offset+1)
	}
	count := int64(t.Lanes())
	if t.IsAggregate() {
		count = p.m.Aggregate(t).Len
	}
	for i := range count {
		member, offset := t.Elem(), i*int64(t.Bits()/8)
		if t.IsAggregate() {
			member, offset = p.m.Member(t, i)
		}
		if offset >= end {
			break
		}
		inner := part(data, offset, p.m.StoreSize(member))
		if len(inner.Refs) == 0 && isZero(inner.Bytes) {
			continue
		}
		whole, value := p.temporary("%s", last), p.temporary("%s", p.constant(member, inner))
		if t.IsAggregate() {
			last = fmt.Sprintf("llvm.insertvalue %s, %s[%d] : %s", value, whole, i, name)
		} else {
			last = fmt.Sprintf("llvm.insertelement %s, %s[%s : i32] : %s", value, whole, p.integer(ir.I32, i), name)
		}
	}
	return last
}

func (p *printer) integer(t ir.Type, n int64) string {
	if t.IsVector() {
		return p.temporary("llvm.mlir.constant(dense<%d> : %v) : %[2]v", n, t)
	}
	return p.temporary("llvm.mlir.constant(%d : %v) : %[2]v", n, t)
}

// address returns the operation that gives a symbol's address.
func (p *printer) address(s ir.Symbol) string {
	switch info := p.m.Symbol(s); {
	case s == 0 || info.Kind == ir.Label && p.isDropped(s) && !p.isExact:
		return "llvm.mlir.zero : !llvm.ptr"
	case info.Kind == ir.Label:
		return fmt.Sprintf("llvm.blockaddress <function = %s, tag = <id = %d>> : !llvm.ptr", p.reference(info.Target), info.Offset)
	}
	return "llvm.mlir.addressof " + p.reference(s) + " : !llvm.ptr"
}

// relocated is constant for a pointer or an integer that depends on addresses.
func (p *printer) relocated(t ir.Type, ref ir.DataRef) string {
	last := p.address(ref.Symbol)
	if ref.Addend != 0 {
		last = fmt.Sprintf("llvm.getelementptr %s[%s] : (!llvm.ptr, i64) -> !llvm.ptr, i8", p.temporary("%s", last), p.integer(ir.I64, ref.Addend))
	}
	if t == ir.Ptr && ref.Minus == 0 {
		return last
	}
	const toInteger = "llvm.ptrtoint %s : !llvm.ptr to i64"
	last = fmt.Sprintf(toInteger, p.temporary("%s", last))
	if ref.Minus != 0 {
		last = fmt.Sprintf("llvm.sub %s, %s : i64", p.temporary("%s", last), p.temporary(toInteger, p.temporary("%s", p.address(ref.Minus))))
	}
	switch t {
	case ir.I64:
		return last
	case ir.Ptr:
		return fmt.Sprintf("llvm.inttoptr %s : i64 to !llvm.ptr", p.temporary("%s", last))
	}
	return fmt.Sprintf("llvm.trunc %s : i64 to %v", p.temporary("%s", last), t)
}

// initialiser prints the region that gives data.
func (p *printer) initialiser(t ir.Type, data ir.Data) {
	p.temporaries = 0
	p.printf(" {\n")
	result := p.temporary("%s", p.constant(t, data))
	p.printf("    llvm.return %s : %s\n  }\n", result, p.typeName(t))
}
