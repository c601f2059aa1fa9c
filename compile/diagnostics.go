package compile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mlirc/internal/diag"
	"mlirc/internal/ir"
	"mlirc/internal/opt"
)

// A Diagnostic is a message about an input.
type Diagnostic struct {
	File         string // empty if the message is about the link as a whole
	Line, Column int    // from 1, with columns in bytes; zero if the message has no place in the file
	Message      string
	Count        int // the number of places that gave this message, of which this is the first

	remark  bool
	excerpt string
}

// String gives "file:line:column: error: message", then the source line and a caret.
func (d Diagnostic) String() string {
	place, severity, message := cmp.Or(d.File, "mlirc"), "error", d.Message
	if d.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", d.File, d.Line, d.Column)
	}
	if d.remark {
		severity = "remark"
	}
	if d.Count > 1 {
		message = fmt.Sprintf("%s (%d times)", message, d.Count)
	}
	return fmt.Sprintf("%s: %s: %s%s", place, severity, printable(message, "\n"), d.excerpt)
}

// Diagnostics is the error for bad input, and for input that mlirc refuses to compile.
type Diagnostics []Diagnostic

func (list Diagnostics) Error() string {
	lines := make([]string, len(list))
	for i, d := range list {
		lines[i] = d.String()
	}
	return strings.Join(lines, "\n")
}

// A Fault is the error for a bug in mlirc, which includes a step that validation rejected.
type Fault struct {
	File, Function string // empty if it did not happen in one
	Pass           string
	Message        string
	Stack          string // empty unless mlirc panicked
}

func (f *Fault) Error() string {
	where := "pass " + f.Pass
	if f.Function != "" {
		where = fmt.Sprintf("function '%s', %s", printable(f.Function, ""), where)
	}
	return fmt.Sprintf("%s: internal error in %s: %s", cmp.Or(f.File, "mlirc"), where, f.Message)
}

// explain turns the errors of the stages into a *Fault if any is one, and else into Diagnostics.
// What it returns does not point into the text.
func (s *source) explain(err error) error {
	if fault, found := errors.AsType[*opt.Fault](err); found {
		return &Fault{s.name, strings.Clone(fault.Function), fault.Pass, fault.Err.Error(), string(fault.Stack)}
	}
	if fault, found := errors.AsType[*Fault](err); found {
		return fault
	}
	problems := flatten(nil, err)
	slices.SortStableFunc(problems, byPlace)
	var list Diagnostics
	first := map[string]int{}
	cursor := cursor{source: s}
	for _, problem := range slices.Compact(problems) { // several functions may report the same place
		if i, repeated := first[problem.Message]; repeated {
			list[i].Count++
			continue
		}
		first[problem.Message] = len(list)
		d := cursor.diagnostic(problem)
		if d.Line > 0 {
			d.excerpt = "\n" + diag.Source{Text: s.text}.Excerpt(problem.Loc)
		}
		list = append(list, d)
	}
	return list
}

func byPlace(a, b diag.Error) int { return cmp.Compare(a.Loc, b.Loc) }

func flatten(problems []diag.Error, err error) []diag.Error {
	switch err := err.(type) {
	case interface{ Unwrap() []error }:
		for _, part := range err.Unwrap() {
			problems = flatten(problems, part)
		}
		return problems
	case *diag.Error:
		return append(problems, *err)
	}
	return append(problems, diag.Error{Message: err.Error()})
}

// fileError is the error for a file that cannot be used.
func fileError(name string, err error) error {
	if inner, found := errors.AsType[*fs.PathError](err); found {
		err = inner.Err
	}
	return Diagnostics{{File: name, Message: err.Error(), Count: 1}}
}

// A cursor finds the places of rising offsets in one pass over the text.
type cursor struct {
	*source
	newline int // the offset of the last newline that it has passed, or zero
	lines   int // before that one
}

func (c *cursor) diagnostic(problem diag.Error) Diagnostic {
	d := Diagnostic{File: c.name, Message: strings.Clone(problem.Message), Count: 1}
	if at := (diag.Source{Text: c.text[c.newline:]}).Position(problem.Loc - ir.Loc(c.newline)); at.Line > 0 {
		d.Line, d.Column = c.lines+at.Line, at.Column
		if at.Line > 1 {
			c.newline, c.lines = int(problem.Loc)-at.Column, d.Line-2
		}
	}
	return d
}

// printable keeps an input's control characters, but for those allowed, away from the terminal.
func printable(text, allowed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !strings.ContainsRune(allowed, r) {
			return utf8.RuneError
		}
		return r
	}, text)
}
