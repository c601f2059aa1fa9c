// Package lower turns IR into machine code: it legalises a function, selects instructions, has
// registers allocated, lays out the frame and encodes the result. Object then joins the functions
// and the module's globals. It imports x64 and the packages under internal, and no earlier stage.
package lower

// Options say what code to make.
type Options struct {
	Optimise bool // spend time on layout, selection and allocation
	Shared   bool // the code may end up in a shared library, where its symbols can be preempted
	Listing  bool // keep each instruction, for debug information and assembly text
	Validate bool // check register allocation
}
