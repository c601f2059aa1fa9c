package proof

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mlirc/internal/ir"
)

// String spells a fact on one line: its claim, then its name in quotes, values, blocks and numbers.
func (fact Fact) String() string {
	line := []byte(fact.Claim.String())
	if fact.Name != "" {
		line = strconv.AppendQuote(append(line, ' '), fact.Name)
	}
	for _, v := range fact.Values {
		line = fmt.Appendf(line, " %%v%d", v)
	}
	for _, b := range fact.Blocks {
		line = fmt.Appendf(line, " ^bb%d", b)
	}
	for _, n := range fact.Numbers {
		line = fmt.Appendf(line, " %d", n)
	}
	return string(line)
}

// ParseFact reads what String wrote.
func ParseFact(line string) (fact Fact, err error) {
	word, rest, _ := strings.Cut(line, " ")
	claim := slices.Index(claimNames, word)
	if claim < 0 {
		return fact, fmt.Errorf("%q is not a claim", word)
	}
	fact.Claim = Claim(claim)
	if quoted, err := strconv.QuotedPrefix(rest); err == nil {
		fact.Name, _ = strconv.Unquote(quoted)
		rest = rest[len(quoted):]
	}
	for field := range strings.FieldsSeq(rest) {
		var id uint64
		var number int64
		if digits, found := strings.CutPrefix(field, "%v"); found {
			id, err = strconv.ParseUint(digits, 10, 32)
			fact.Values = append(fact.Values, ir.Value(id))
		} else if digits, found := strings.CutPrefix(field, "^bb"); found {
			id, err = strconv.ParseUint(digits, 10, 32)
			fact.Blocks = append(fact.Blocks, ir.Block(id))
		} else {
			number, err = strconv.ParseInt(field, 10, 64)
			fact.Numbers = append(fact.Numbers, number)
		}
		if err != nil {
			return fact, fmt.Errorf("%q is not a value, a block or a number", field)
		}
	}
	return fact, nil
}
