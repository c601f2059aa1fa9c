// Command generate turns the runtime's C sources into the MLIR and the index that package runtime
// embeds. It runs in that package's folder, and needs clang-22 and mlir-translate-22.
//
// Each symbol becomes one piece of text. A public one is made hidden, and can be swapped for its
// declaration when the program defines it. A static one gets its file's name in front.
package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"mlirc/internal/llvm"
)

// Public functions may be replaced, so clang must not look through them. Loops stay small, since each
// link compiles them.
const compileCommand = `clang-22 -S -emit-llvm -o - -Isrc -O2 -Wall -Werror -ffreestanding -fPIC -fsemantic-interposition
	-fno-math-errno -ffp-contract=off -fno-strict-aliasing -fno-stack-protector -fno-asynchronous-unwind-tables
	-fno-vectorize -fno-slp-vectorize -fno-unroll-loops`

type piece struct {
	name, part  string
	definition  string // empty if it comes from elsewhere
	declaration string // empty if it is static
}

var (
	metadata     = regexp.MustCompile(`, !(llvm\.loop|srcloc|alias\.scope|noalias|range|noundef|nonnull) !\d+|(?m)^.*noalias\.scope\.decl.*\n`)
	topLevel     = regexp.MustCompile(`(?m)^  llvm\.(func|mlir\.global) ([^@\n]*)@("[^"]*"|[\w.$]+)(.*\{\n(?s:.*?)\n  \}|.*)\n`)
	reference    = regexp.MustCompile(`@("[^"]*"|[\w.$]+)`)
	attributes   = regexp.MustCompile(` attributes \{.*\}`)
	hints        = regexp.MustCompile(`(, )?llvm\.(noundef|nocapture|readonly|writeonly|readnone|nonnull|returned|noalias|dead_on_\w+|writable|(dereferenceable\w* = \d+ : i64)|range = #llvm.constant_range<[^>]*>)|(arg|res)_attrs = \[[^\]]*\](, )?`)
	structName   = regexp.MustCompile(`"(struct|union)\.[\w.]+", `) // two files may give one name to different types
	argumentName = regexp.MustCompile(`%arg\d+: `)
	callHints    = regexp.MustCompile(`(?m)^(.*llvm\.call .*\)>?\)?) \{[^\n]*\}( : \()`)
)

func main() {
	output := flag.String("o", ".", "the folder to write to")
	flag.Parse()
	sources, _ := filepath.Glob("src/*/*.c")
	var pieces []piece
	for _, source := range sources {
		text, err := importC(source)
		if err != nil {
			log.Fatal(err)
		}
		pieces = append(pieces, split(source, text)...)
	}
	if err := write(*output, pieces); err != nil {
		log.Fatal(err)
	}
}

func importC(source string) (string, error) {
	ctx := context.Background()
	code, err := llvm.Run(ctx, nil, append(strings.Fields(compileCommand), source)...)
	if err == nil {
		code, err = llvm.Run(ctx, metadata.ReplaceAll(code, nil), "mlir-translate-22", "--import-llvm")
	}
	text := callHints.ReplaceAllString(hints.ReplaceAllString(string(code), ""), "$1$2")
	text = structName.ReplaceAllString(text, "")
	return strings.NewReplacer("{, ", "{", " {}", "", " <{}>", "").Replace(text), err
}

func split(source, text string) []piece {
	stem := strings.TrimSuffix(filepath.Base(source), ".c")
	renamed := map[string]string{}
	for _, match := range topLevel.FindAllStringSubmatch(text, -1) {
		if keywords := match[2]; strings.HasPrefix(keywords, "internal") || strings.HasPrefix(keywords, "private") {
			if match[1] != "func" && !strings.Contains(keywords, "constant") {
				log.Fatalf("%s: %s changes, so it cannot be static", source, match[3])
			}
			renamed["@"+match[3]] = "@" + stem + "." + strings.Trim(match[3], `".`)
		}
	}
	text = reference.ReplaceAllStringFunc(text, func(name string) string { return cmp.Or(renamed[name], name) })
	var pieces []piece
	for _, match := range topLevel.FindAllStringSubmatch(text, -1) {
		p := describe(match[1] == "func", match[2], match[3], match[4])
		p.part = filepath.Base(filepath.Dir(source))
		pieces = append(pieces, p)
	}
	return pieces
}

// describe takes a symbol's text in three parts: the keywords before its name, the name, and the rest.
func describe(isFunction bool, keywords, name, rest string) piece {
	p := piece{name: name}
	isStatic := strings.Contains(name, ".")
	header, body, hasBody := strings.Cut(rest, "\n")
	if isFunction {
		header = attributes.ReplaceAllString(strings.TrimSuffix(header, " {"), "")
		p.declaration = "llvm.func @" + name + argumentName.ReplaceAllString(header, "") + "\n"
		if keywords = "hidden "; isStatic {
			keywords = "internal "
		}
		if hasBody {
			p.definition = "llvm.func " + keywords + "@" + name + header + " attributes {dso_local, no_unwind} {\n" + body + "\n"
		}
	} else {
		linkage := "external "
		if strings.Contains(keywords, "hidden") || strings.Contains(keywords, "extern_weak") {
			linkage = keywords
		}
		p.declaration = "llvm.mlir.global " + linkage + "@" + name + "() : !llvm.array<0 x i8>\n"
		if hasBody || !strings.HasPrefix(rest, "()") {
			keywords = strings.NewReplacer("external ", "external hidden ", "local_unnamed_addr ", "").Replace(keywords)
			p.definition = "llvm.mlir.global " + keywords + "@" + name + rest + "\n"
		}
	}
	if isStatic {
		p.declaration = ""
	}
	p.definition = strings.ReplaceAll(strings.ReplaceAll(p.definition, "\n  ", "\n"), " fastcc ", " ")
	return p
}

func write(folder string, pieces []piece) error {
	const notice = "// Code generated by go generate from the C under src. DO NOT EDIT.\n\n"
	// Of the pieces with one name, the definition comes first, and the others are not needed.
	slices.SortStableFunc(pieces, func(a, b piece) int {
		return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(len(b.definition), len(a.definition)))
	})
	pieces = slices.CompactFunc(pieces, func(a, b piece) bool { return a.name == b.name })
	text, index := bytes.NewBufferString(notice), bytes.NewBufferString(notice+"package runtime\n\nvar index = [...]piece{\n")
	for _, p := range pieces {
		start := text.Len()
		text.WriteString(cmp.Or(p.definition, p.declaration))
		if p.definition == "" {
			p.part = "elsewhere"
		}
		fmt.Fprintf(index, "{%q, %s, %d, %d, %q},\n", p.name, p.part, start, text.Len(), p.declaration)
	}
	source, err := format.Source(append(index.Bytes(), "}\n"...))
	if err != nil {
		return err
	}
	return cmp.Or(os.WriteFile(filepath.Join(folder, "index.go"), source, 0o666), os.WriteFile(filepath.Join(folder, "routines.mlir"), text.Bytes(), 0o666))
}
