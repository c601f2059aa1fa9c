package diag

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"mlirc/internal/ir"
)

func TestPositionAndExcerpt(t *testing.T) {
	long := strings.Repeat("x", excerptReach)
	for _, c := range []struct {
		name, before, after string
		want                Position
		excerpt             string
	}{
		{"second line", "one\n  ", "two\nthree", Position{2, 3}, "  two\n  ^"},
		{"carriage returns", "one\r\na ", "b\r\n", Position{2, 3}, "a b\n  ^"},
		{"tabs stay tabs", "\n\ta\t", "b", Position{2, 4}, "\ta\tb\n\t \t^"},
		{"one space for each character", "\n\"é\" ", "b", Position{2, 6}, "\"é\" b\n    ^"},
		{"byte-order mark", byteOrderMark + "a ", "b", Position{1, 3}, "a b\n  ^"},
		{"control characters", "\n\x1b[", "2J", Position{2, 3}, "\ufffd[2J\n  ^"},
		{"end of the text", "a\nb", "", Position{2, 2}, "b\n ^"},
		{"long line", "y" + long, long + "y", Position{1, 102}, "..." + long + long + "...\n" + strings.Repeat(" ", 103) + "^"},
		{"unknown", "", "a", Position{}, ""},
	} {
		source, loc := Source{[]byte(c.before + c.after)}, ir.Loc(len(c.before))
		assert.Equal(t, c.want, source.Position(loc), c.name)
		assert.Equal(t, c.excerpt, source.Excerpt(loc), c.name)
	}
}

func TestFlattenSortsAndDropsRepeats(t *testing.T) {
	first, second := Errorf(3, "first"), Errorf(9, "second")
	joined := errors.Join(second, fmt.Errorf("wrapped: %w", errors.Join(Errorf(9, "second"), first)))
	assert.Equal(t, []*Error{first, second}, Flatten(joined))
}

func TestCatchTakesOnlyRefusals(t *testing.T) {
	run := func(work func()) (err error) {
		defer Catch(&err)
		work()
		return nil
	}
	assert.Equal(t, &Error{7, "no 5"}, run(func() { Refuse(7, "no %d", 5) }))
	assert.PanicsWithValue(t, "fault", func() { _ = run(func() { panic("fault") }) })
}
