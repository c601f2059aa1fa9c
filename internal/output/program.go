package output

import (
	"os"
	"syscall"
)

// WriteProgram writes an executable that this process is going to run. It keeps other goroutines from
// forking meanwhile: a child would hold the file open, and running it would fail with "text file busy".
func WriteProgram(path string, data []byte) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, data, 0o777)
}
