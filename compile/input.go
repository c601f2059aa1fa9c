package compile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"mlirc/internal/ir"
)

// An Input is something to compile or to link with.
type Input struct {
	name    string
	text    []byte
	isFile  bool
	library string
}

// File is an MLIR file, an object, a shared library or an archive. The last three
// are known by their usual endings or by their contents.
func File(path string) Input { return Input{name: path, isFile: true} }

// Source is MLIR text, which must not change while it is compiled. The name appears in diagnostics.
func Source(name string, text []byte) Input { return Input{name: name, text: text} }

// Library is what cc's -l flag names: "m" stands for libm.so.
func Library(name string) Input { return Input{library: name} }

const (
	// maxInput keeps every byte offset within an ir.Loc.
	maxInput = int64(ir.InlinedLoc) - 1

	// From this size up, mapping a file costs less than copying it.
	mapThreshold = 64 << 10
)

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d bytes", maxInput)

// A source is an input whose bytes are at hand.
type source struct {
	name   string
	text   []byte
	mapped fs.FileInfo // the file as it was, if text maps it
}

func (in Input) open() (*source, error) {
	if !in.isFile {
		if int64(len(in.text)) > maxInput {
			return nil, errTooLarge
		}
		return &source{name: in.name, text: in.text}, nil
	}
	file, err := os.Open(in.name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxInput {
		return nil, errTooLarge
	}
	if info.Size() >= mapThreshold {
		text, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_PRIVATE)
		return &source{in.name, text, info}, err
	}
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := text.ReadFrom(io.LimitReader(file, maxInput+1)); err != nil { // a pipe has no size
		return nil, err
	}
	return Source(in.name, text.Bytes()).open()
}

// isBinary reports whether the source is for the linker, which also explains a damaged one best.
func (s *source) isBinary() bool {
	return slices.Contains([]string{".o", ".a", ".so"}, filepath.Ext(s.name)) ||
		bytes.HasPrefix(s.text, []byte("\x7fELF")) || bytes.HasPrefix(s.text, []byte("!<arch>\n")) ||
		bytes.HasPrefix(s.text, []byte("!<thin>\n"))
}

// close unmaps the text. It fails if the file was rewritten meanwhile, since reading it may then
// have faulted, or seen parts of two versions.
func (s *source) close() error {
	if s.mapped == nil {
		return nil
	}
	if err := syscall.Munmap(s.text); err != nil {
		return err
	}
	now, err := os.Stat(s.name)
	if err == nil && os.SameFile(now, s.mapped) && (now.Size() != s.mapped.Size() || !now.ModTime().Equal(s.mapped.ModTime())) {
		return errors.New("the file changed while it was being compiled")
	}
	return nil
}
