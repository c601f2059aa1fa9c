package abi

import (
	"bytes"
	_ "embed"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"mlirc/compile"
)

// A value's way through a call is watched from both ends. First compiled code sends a marked value
// to the stub, which shows every place that holds a copy, scratch registers included. Then the stub
// marks every place and compiled code receives, which shows the one that is read. A place counts
// only if both probes agree on it.

//go:embed harness.c.txt
var harness string

const (
	rounds      = 3
	unsupported = "unsupported"
)

// A prober runs C programs that one toolchain has built against the stub.
type prober struct {
	*workshop
	toolchain *Toolchain
	stub      string
	lacks     map[string]bool // of the extensions
}

func newProber(w *workshop, t *Toolchain) (*prober, error) {
	p := &prober{workshop: w, toolchain: t, stub: w.newPath(".o"), lacks: map[string]bool{}}
	stub := fmt.Appendf(nil, "module attributes {llvm.module_asm = [%q]} {}", stubAssembly())
	if err := compileTo(w.ctx, p.stub, compile.Options{Kind: compile.Object}, compile.Source("stub", stub)); err != nil {
		return nil, err
	}
	if _, err := p.run("", ""); err != nil {
		return nil, fmt.Errorf("%s cannot build and run a C program: %w", t.Name, err)
	}
	for name, spelling := range extensions {
		// A compiler that ignores the vector attribute leaves four bytes.
		_, err := w.object(t, ".c", fmt.Sprintf("typedef %s T; T copy(T x) { return x; } char known[sizeof(T) == 4 ? -1 : 1];", spelling))
		p.lacks[name] = err != nil
	}
	return p, w.ctx.Err()
}

func (p *prober) supports(types ...cType) bool {
	return !slices.ContainsFunc(types, func(t cType) bool {
		return slices.ContainsFunc(t.needs, func(name string) bool { return p.lacks[name] })
	})
}

// run returns the lines that a program prints, given its definitions and the body of its main.
func (p *prober) run(definitions, body string) ([]string, error) {
	object, err := p.object(p.toolchain, ".c", fmt.Sprintf("#include <stdarg.h>\n%s%s%s\nint main(void) {\n%s\nreturn 0;\n}\n",
		machineDefinitions, harness, definitions, body))
	if err != nil {
		return nil, err
	}
	return p.execute(p.toolchain, object, p.stub)
}

// A question is a fact that a C statement prints as one line.
type question struct {
	key, statement string
	about          []cType
}

// ask answers questions with one program.
func (p *prober) ask(definitions string, questions []question) ([]Fact, error) {
	var body strings.Builder
	for _, q := range questions {
		if !p.supports(q.about...) {
			q.statement = fmt.Sprintf("printf(%q);", unsupported)
		}
		fmt.Fprintf(&body, "{ %s putchar('\\n'); }\n", q.statement)
	}
	lines, err := p.run(definitions, body.String())
	if err != nil {
		return nil, err
	}
	if len(lines) != len(questions) {
		return nil, fmt.Errorf("a probe printed %d lines in place of %d", len(lines), len(questions))
	}
	facts := make([]Fact, len(lines))
	for i, line := range lines {
		facts[i] = Fact{questions[i].key, line}
	}
	return facts, nil
}

// A passage is one value going through a call: as the result, or as the argument after some others.
type passage struct {
	key      string
	subject  cType
	before   []cType
	isResult bool
	variadic bool // all arguments but the first are variable ones
}

// source returns the definitions of the nth passage, and the statements that watch it.
func (w passage) source(n int) (definitions, statements string) {
	var text strings.Builder
	var types, parameters, values []string
	var takes string
	for i, t := range append(slices.Clone(w.before), w.subject) {
		name, value := fmt.Sprintf("T%d_%d", n, i), fmt.Sprintf("v%d_%d", n, i)
		fmt.Fprintf(&text, "typedef %s %s; %[2]s %s;\n", t.spelling, name, value)
		values = append(values, value)
		if w.variadic && i > 0 {
			takes += fmt.Sprintf("%s = va_arg(rest, %s); ", value, name)
		} else {
			types, parameters = append(types, name), append(parameters, fmt.Sprintf("%s p%d", name, i))
			takes += fmt.Sprintf("%s = p%d; ", value, i)
		}
	}
	if w.variadic {
		types, parameters = append(types, "..."), append(parameters, "...")
		takes = "va_list rest; va_start(rest, p0); " + takes + "va_end(rest);"
	}
	subject, watch := values[len(values)-1], "watch_argument"
	if w.isResult {
		watch = "watch_result"
		fmt.Fprintf(&text, "%s send%d(void) { return %s; }\nvoid receive%[2]d(void) { %[3]s = ((%[1]s (*)(void))abi_target)(); }\n", types[0], n, subject)
	} else {
		fmt.Fprintf(&text, "void send%d(void) { ((void (*)(%s))abi_target)(%s); }\nvoid receive%[1]d(%[4]s) { %s }\n",
			n, strings.Join(types, ", "), strings.Join(values, ", "), strings.Join(parameters, ", "), takes)
	}
	for _, leaf := range w.subject.leaves {
		statements += fmt.Sprintf(`printf("%%02x%%02x", (int)((char *)&%s%s - (char *)&%[1]s), (int)sizeof %[1]s%[2]s); `, subject, leaf)
	}
	return text.String(), statements + fmt.Sprintf("putchar('\\n');\n%s(&%s, sizeof %[2]s, (void (*)(void))send%d, (void (*)(void))receive%[3]d);\n", watch, subject, n)
}

// A sighting is what the harness printed of one passage.
type sighting struct {
	leaves   []byte   // pairs of offset and size
	sent     [][]byte // snapshots, by round
	given    []byte   // for a result, the registers that the callee was given
	received [][]byte // the value, by round
}

// watch runs passages in one program. A passage that the toolchain cannot express has a nil sighting.
func (p *prober) watch(passages []passage) ([]*sighting, error) {
	var definitions, body strings.Builder
	for n, w := range passages {
		if p.supports(w.subject) {
			d, s := w.source(n)
			definitions.WriteString(d)
			body.WriteString(s)
		}
	}
	lines, err := p.run(definitions.String(), body.String())
	if err != nil {
		return nil, err
	}
	next := func(count int) [][]byte {
		dumps := make([][]byte, count)
		for i := range dumps {
			if err == nil && len(lines) == 0 {
				err = fmt.Errorf("a probe built by %s stopped early", p.toolchain.Name)
			}
			if err == nil {
				dumps[i], err = hex.DecodeString(lines[0])
				lines = lines[1:]
			}
		}
		return dumps
	}
	sightings := make([]*sighting, len(passages))
	for n, w := range passages {
		if !p.supports(w.subject) {
			continue
		}
		s := &sighting{leaves: next(1)[0], sent: next(rounds)}
		if w.isResult {
			s.given = next(1)[0]
		}
		s.received, sightings[n] = next(rounds), s
	}
	return sightings, err
}

// locate says where each passage's value goes.
func (p *prober) locate(passages []passage) ([]Fact, error) {
	sightings, err := p.watch(passages)
	if err != nil {
		return nil, err
	}
	facts := make([]Fact, len(passages))
	for n, s := range sightings {
		facts[n] = Fact{passages[n].key, s.String()}
	}
	return facts, nil
}

// markerAt returns the index that the marker in byte i of the dumps spells, or -1. It undoes the harness's mark.
func markerAt(dumps [][]byte, i int) int {
	low, high := int(dumps[0][i]), int(dumps[1][i])-0x41
	index := high<<8 | low
	if high < 0 || index > snapshotSize || dumps[2][i] != byte(index*167+high*29+64) {
		return -1
	}
	return index - 1
}

// find returns the place of one byte of the value, or all the candidates if the probes do not settle it.
func (s *sighting) find(offset int) (candidates []int, settled bool) {
	for i := range s.sent[0] {
		if markerAt(s.sent, i) == offset {
			candidates = append(candidates, i)
		}
	}
	if i := slices.IndexFunc(candidates, func(i int) bool { return i >= buffersAt }); i >= 0 {
		return candidates[i : i+1], true // nothing writes through a caller's pointer for scratch
	}
	if read := markerAt(s.received, offset); slices.Contains(candidates, read) {
		return []int{read}, true
	}
	return candidates, false
}

// String lists the places of the value's words in order, leaving out each that only continues the last.
func (s *sighting) String() string {
	if s == nil {
		return unsupported
	}
	var offsets []int
	for leaf := range slices.Chunk(s.leaves, 2) {
		for offset := int(leaf[0]); offset < int(leaf[0])+int(leaf[1]); offset += wordSize {
			offsets = append(offsets, offset)
		}
	}
	slices.Sort(offsets)
	var parts []string
	var origin place // where byte 0 would be, if the last part began there
	for _, offset := range slices.Compact(offsets) {
		candidates, settled := s.find(offset)
		if !settled {
			parts, origin = append(parts, ambiguity(candidates)), place{}
			continue
		}
		at := placeAt(candidates[0])
		if continued := (place{at.region, at.offset - offset}); continued != origin {
			parts, origin = append(parts, at.String()+s.pointerReturn(candidates[0])), continued
		}
	}
	if parts == nil {
		return "nowhere"
	}
	return strings.Join(parts, ", ")
}

func ambiguity(candidates []int) string {
	var names []string
	for _, i := range candidates {
		names = append(names, placeAt(i).String())
	}
	if names == nil {
		return "not seen"
	}
	return "ambiguous (" + strings.Join(names, " or ") + ")"
}

// pointerReturn says whether a result in memory has its address handed back in the first result register.
func (s *sighting) pointerReturn(i int) string {
	if i < buffersAt {
		return ""
	}
	pointer := s.given[(i-buffersAt)/bufferSize*wordSize:][:wordSize]
	if !bytes.HasPrefix(s.sent[rounds-1], pointer) {
		return ""
	}
	return " (address returned in " + placeAt(0).region + ")"
}

// inMemory reports whether the value's first byte is in no register.
func (s *sighting) inMemory() bool {
	candidates, settled := s.find(0)
	return !settled || candidates[0] >= stackAt
}
