package elf

// The system's cc links static archives, and objects that the built-in linker cannot. It gets the same
// start-up code and runtime as a built-in link, so the program behaves the same.

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"mlirc/internal/obj"
)

// An argument of cc is an object that must first be written out, or some words.
type argument struct {
	object *obj.Object
	words  []string
}

const archiveMagic, thinArchiveMagic = "!<arch>\n", "!<thin>\n"

func isArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte(archiveMagic)) || bytes.HasPrefix(data, []byte(thinArchiveMagic))
}

// addArchive notes what an archive defines, which the runtime must then leave alone. With no libc, it
// also notes what the members want, which the runtime may have to supply.
func (l *linker) addArchive(path string, data []byte) error {
	const headerSize, nameEnd, sizeStart, sizeEnd = 60, 16, 48, 58
	if len(data) == len(archiveMagic) {
		return nil
	}
	l.handOver("%s is a static archive", path)
	if l.archived == nil {
		l.archived = map[string]struct{}{}
	}
	for rest := data[len(archiveMagic):]; len(rest) >= headerSize; {
		size, err := strconv.Atoi(string(bytes.TrimSpace(rest[sizeStart:sizeEnd])))
		if err != nil || size < 0 || size > len(rest)-headerSize {
			return fmt.Errorf("%s: the archive is truncated", path)
		}
		member := rest[headerSize : headerSize+size]
		if string(bytes.TrimSpace(rest[:nameEnd])) == "/" && size >= 4 {
			names := member[min(4+4*int(binary.BigEndian.Uint32(member)), size):]
			for name := range strings.SplitSeq(string(names), "\x00") {
				l.archived[name] = struct{}{}
			}
		} else if o, err := Read(path, member); err == nil {
			l.wantUndefined(o)
		}
		if l.Kind != Freestanding || bytes.HasPrefix(data, []byte(thinArchiveMagic)) {
			break
		}
		rest = rest[min(headerSize+size+size%2, len(rest)):]
	}
	return nil
}

func (l *linker) wantUndefined(o *obj.Object) {
	for _, s := range o.Symbols {
		if s.Section == obj.Undefined {
			l.archiveWants = append(l.archiveWants, s.Name)
		}
	}
}

// reachForArchives keeps what cc's own start files would have given the members of archives.
func (l *linker) reachForArchives() {
	for _, name := range append(l.archiveWants, "__dso_handle") {
		l.reachSymbol(l.global(name, elf.STB_WEAK))
	}
}

func (l *linker) systemFlags() []string {
	flags := []string{"-nostartfiles", "-Wl,--gc-sections,--eh-frame-hdr,-z,relro,-z,now"}
	switch {
	case l.Kind == Shared:
		flags = append(flags, "-shared")
	case l.Kind == Freestanding && l.needsFixed:
		flags = append(flags, "-nostdlib", "-static", "-no-pie")
	case l.Kind == Freestanding:
		flags = append(flags, "-nostdlib", "-static-pie")
	case l.needsFixed:
		flags = append(flags, "-no-pie")
	default:
		flags = append(flags, "-pie")
	}
	if l.execStack {
		flags = append(flags, "-Wl,-z,execstack")
	} else {
		flags = append(flags, "-Wl,-z,noexecstack")
	}
	if l.ExportAll {
		flags = append(flags, "-rdynamic")
	}
	if l.SOName != "" {
		flags = append(flags, "-Xlinker", "-soname="+l.SOName)
	}
	for _, dir := range l.RunPaths {
		flags = append(flags, "-Xlinker", "-rpath="+dir)
	}
	for _, dir := range l.LibraryDirs {
		flags = append(flags, "-L"+dir)
	}
	return append(flags, "-Wl,--no-as-needed")
}

func (l *linker) linkWithSystem(ctx context.Context) ([]byte, error) {
	cc, err := exec.LookPath("cc")
	if err != nil {
		return nil, fmt.Errorf("%w, so the link needs the system's cc, which is not in PATH", l.obstacle)
	}
	dir, err := os.MkdirTemp("", "mlirc-link")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, "output")
	words := append(l.systemFlags(), "-o", output)
	var realNames []string
	for i, arg := range l.arguments {
		if words = append(words, arg.words...); arg.object != nil {
			path := filepath.Join(dir, strconv.Itoa(i)+".o")
			if err := writeFile(path, arg.object); err != nil {
				return nil, err
			}
			words, realNames = append(words, path), append(realNames, path, arg.object.Name)
		}
	}
	if words = append(words, "-Wl,--as-needed"); l.Kind != Freestanding {
		words = append(words, "-lm", "-l:libgcc_s.so.1")
	}
	command := exec.CommandContext(ctx, cc, words...)
	command.Env = append(os.Environ(), "TMPDIR="+dir)
	if said, err := command.CombinedOutput(); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		message := strings.NewReplacer(realNames...).Replace(strings.TrimSpace(string(said)))
		return nil, fmt.Errorf("the link went to cc because %w, and failed (%v):\n%s", l.obstacle, err, message)
	}
	return os.ReadFile(output)
}

func writeFile(path string, o *obj.Object) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	defer f.Close()
	return Write(f, o)
}
