// Package diag holds what mlirc says about bad input. It imports only internal/ir.
package diag

import (
	"fmt"

	"mlirc/internal/ir"
)

// An Error is a fault in the input, or something in it that mlirc refuses to compile.
type Error struct {
	Loc     ir.Loc // zero if it has no place in the text
	Message string
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an Error at loc.
func Errorf(loc ir.Loc, format string, args ...any) *Error {
	return &Error{Loc: loc, Message: fmt.Sprintf(format, args...)}
}

// Refuse stops work on the current function with an Error, which Catch returns.
func Refuse(loc ir.Loc, format string, args ...any) {
	panic(Errorf(loc, format, args...))
}

// Catch, when deferred, stores a refusal in *err. Any other panic is a fault in mlirc and goes on.
func Catch(err *error) {
	switch problem := recover().(type) {
	case nil:
	case *Error:
		*err = problem
	default:
		panic(problem)
	}
}
