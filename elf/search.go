package elf

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A systemLibrary is a part of glibc or of GCC's runtime, whose file name is fixed by the ABI.
type systemLibrary struct{ name, file string }

const (
	loaderName  = "ld-linux-x86-64.so.2"
	interpreter = "/lib64/" + loaderName
)

var systemLibraries = [...]systemLibrary{
	{"c", "libc.so.6"}, {"m", "libm.so.6"}, {"gcc_s", "libgcc_s.so.1"}, {"pthread", "libpthread.so.0"},
	{"dl", "libdl.so.2"}, {"rt", "librt.so.1"}, {"util", "libutil.so.1"}, {"", loaderName},
}

// implicitLibraries are searched, in order, without being named.
var implicitLibraries = [...]string{"libc.so.6", "libm.so.6", "libgcc_s.so.1", loaderName}

var systemDirs = [...]string{
	"/usr/lib/x86_64-linux-gnu", "/lib/x86_64-linux-gnu", "/usr/lib64", "/lib64", "/usr/local/lib/x86_64-linux-gnu",
	"/usr/local/lib64", "/usr/local/lib", "/usr/lib", "/lib",
}

// addSystemLibrary adds a library by its file name, if the system has it.
func (l *linker) addSystemLibrary(file string) bool {
	for _, dir := range systemDirs {
		if l.addPath(dir+"/"+file, file) == nil {
			return true
		}
	}
	return false
}

// openImplicit adds one more of the implicit libraries, and reports whether there was one.
func (l *linker) openImplicit() bool {
	for before := len(l.libraries); len(l.unopened) > 0; {
		file := l.unopened[0]
		l.unopened = l.unopened[1:]
		if l.addSystemLibrary(file); len(l.libraries) > before {
			return true
		}
	}
	return false
}

// addLibrary carries out -lNAME.
func (l *linker) addLibrary(name string) error {
	path := l.findLibrary(name, slices.Concat(l.LibraryDirs, filepath.SplitList(os.Getenv("LIBRARY_PATH"))))
	if known := slices.IndexFunc(systemLibraries[:], func(s systemLibrary) bool { return s.name == name }); path == "" && known >= 0 {
		// A freestanding program has the runtime in their place.
		file := systemLibraries[known].file
		if l.Kind == Freestanding || slices.Contains(implicitLibraries[:], file) {
			return nil
		}
		if l.addSystemLibrary(file) {
			l.arguments = append(l.arguments, argument{words: []string{"-l" + name}})
			return nil
		}
	}
	if path == "" {
		path = l.findLibrary(name, systemDirs[:])
	}
	if path == "" {
		compilerDirs, _ := filepath.Glob("/usr/lib/gcc/x86_64-*/*")
		slices.Reverse(compilerDirs)
		path = l.findLibrary(name, compilerDirs)
	}
	if path == "" {
		return fmt.Errorf("cannot find the library -l%s; name its folder with -L", name)
	}
	l.arguments = append(l.arguments, argument{words: []string{"-L" + filepath.Dir(path), "-l:" + filepath.Base(path)}})
	return l.addPath(path, filepath.Base(path))
}

// findLibrary takes, from the first folder that has one, libNAME.so, or else the newest libNAME.so.N,
// or else a linker script called libNAME.so, or else libNAME.a.
func (l *linker) findLibrary(name string, dirs []string) string {
	for _, dir := range dirs {
		stem := filepath.Join(dir, "lib"+name)
		candidates := []string{stem + ".a"}
		if exact, isExact := strings.CutPrefix(name, ":"); isExact {
			candidates = []string{filepath.Join(dir, exact)}
		} else if l.Kind != Freestanding {
			if data, _ := l.mapFile(stem + ".so"); isELF(data) {
				return stem + ".so"
			}
			candidates = []string{newestVersion(dir, "lib"+name+".so."), stem + ".so", stem + ".a"}
		}
		for _, path := range candidates {
			if status, err := os.Stat(path); err == nil && !status.IsDir() {
				return path
			}
		}
	}
	return ""
}

// newestVersion returns the file in dir whose name is prefix and the highest dotted number.
func newestVersion(dir, prefix string) string {
	folder, err := os.Open(dir)
	if err != nil {
		return ""
	}
	defer folder.Close()
	names, _ := folder.Readdirnames(0)
	var best []int
	var path string
	for _, name := range names {
		if suffix, found := strings.CutPrefix(name, prefix); found {
			if version := parseVersion(suffix); slices.Compare(version, best) > 0 {
				best, path = version, filepath.Join(dir, name)
			}
		}
	}
	return path
}

func parseVersion(text string) (version []int) {
	for part := range strings.SplitSeq(text, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		version = append(version, n)
	}
	return version
}
