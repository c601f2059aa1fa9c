package diag

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mlirc/internal/ir"
)

// A Source is the text that locations count into.
type Source struct{ Text []byte }

// A Position is a place in a Source. Both numbers count from 1, and columns count bytes.
type Position struct{ Line, Column int }

const byteOrderMark = "\xef\xbb\xbf"

// Position works out where loc is, by counting lines. It is zero for an unknown location.
func (s Source) Position(loc ir.Loc) Position {
	if loc == 0 || int(loc) > len(s.Text) {
		return Position{}
	}
	return Position{bytes.Count(s.Text[:loc], []byte{'\n'}) + 1, int(loc) - s.lineStart(loc) + 1}
}

func (s Source) lineStart(loc ir.Loc) int {
	start := bytes.LastIndexByte(s.Text[:loc], '\n') + 1
	if start == 0 && bytes.HasPrefix(s.Text[:loc], []byte(byteOrderMark)) {
		return len(byteOrderMark)
	}
	return start
}

// excerptReach is how many bytes of a long line show on each side of the caret.
const excerptReach = 100

// Excerpt returns loc's line and a second line with a caret under loc, or "" for an unknown location.
func (s Source) Excerpt(loc ir.Loc) string {
	if loc == 0 || int(loc) > len(s.Text) {
		return ""
	}
	before, after := s.Text[s.lineStart(loc):loc], s.Text[loc:min(len(s.Text), int(loc)+excerptReach+1)]
	var opening, closing string
	if len(before) > excerptReach {
		before, opening = before[len(before)-excerptReach:], "..."
	}
	if end := bytes.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	} else if len(after) > excerptReach {
		after, closing = after[:excerptReach], "..."
	}
	left := opening + printable(before)
	margin := strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, left)
	return left + printable(after) + closing + "\n" + margin + "^"
}

// printable keeps control characters of the input away from the terminal.
func printable(text []byte) string {
	return strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) {
			return utf8.RuneError
		}
		return r
	}, string(text))
}

// Flatten returns the distinct Errors that err joins or wraps, in the order of the text.
func Flatten(err error) []*Error {
	all := collect(nil, err)
	slices.SortFunc(all, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.Loc, b.Loc), cmp.Compare(a.Message, b.Message))
	})
	return slices.CompactFunc(all, func(a, b *Error) bool { return *a == *b })
}

func collect(all []*Error, err error) []*Error {
	switch err := err.(type) {
	case *Error:
		return append(all, err)
	case interface{ Unwrap() error }:
		return collect(all, err.Unwrap())
	case interface{ Unwrap() []error }:
		for _, inner := range err.Unwrap() {
			all = collect(all, inner)
		}
	}
	return all
}
