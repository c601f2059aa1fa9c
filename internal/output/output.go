// Package output puts a compiler's results in place: whole or not at all, and never over an input.
// It imports nothing of mlirc.
package output

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
	"unsafe"
)

// Stdout is the path that stands for standard output.
const Stdout = "-"

// Write makes data the contents of path. A file is replaced by renaming, so a failure leaves the
// old one as it was, and a program that is running from it goes on. A device or a pipe is written to.
func Write(path string, data []byte, mode fs.FileMode) error {
	err := write(path, data, mode)
	if cause, found := errors.AsType[syscall.Errno](err); found {
		return fmt.Errorf("cannot write %s: %w", path, cause) // not the temporary file's name
	}
	return err
}

func write(path string, data []byte, mode fs.FileMode) error {
	if path == Stdout {
		_, err := os.Stdout.Write(data)
		return err
	}
	if IsStream(path) {
		return os.WriteFile(path, data, mode)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(fmt.Sprintf("%s.mlirc-%x", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		os.Remove(file.Name())
	}
	return err
}

// IsStream reports whether path is standard output, or exists and is not a regular file.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	return path == Stdout || err == nil && !info.Mode().IsRegular()
}

// Overwrites reports whether writing to path would destroy input, under whatever name.
func Overwrites(path, input string) bool {
	target, err := os.Stat(path)
	if err != nil || IsStream(path) {
		return false
	}
	source, err := os.Stat(input)
	return err == nil && os.SameFile(source, target)
}

// Exec replaces this process with a program that exists only in memory, so that its exit status and
// signals are its own and there is nothing to clean up. It returns only on failure.
func Exec(program []byte, args []string) error {
	const sysMemfdCreate, closeOnExec = 319, 1
	name := []byte("mlirc-run\x00")
	fd, _, errno := syscall.Syscall(sysMemfdCreate, uintptr(unsafe.Pointer(&name[0])), closeOnExec, 0)
	if errno != 0 {
		return os.NewSyscallError("memfd_create", errno)
	}
	file := os.NewFile(fd, fmt.Sprintf("/proc/self/fd/%d", fd))
	defer file.Close()
	if _, err := file.Write(program); err != nil {
		return err
	}
	return os.NewSyscallError("execve", syscall.Exec(file.Name(), args, os.Environ()))
}
