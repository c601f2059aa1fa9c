// Package view writes the page behind --html: one function after each pass, side by side. The page
// needs nothing but itself. The package imports internal/ir and internal/flow.
package view

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strings"

	"mlirc/internal/ir"
)

// A Page collects the stages of one function.
type Page struct {
	columns []column
	values  map[ir.Loc]ir.Value // what each place in the source last computed

	// A value or block keeps its first name as its key, however often it is renumbered.
	keys         map[string]string
	renumberings int
}

func (p *Page) key(name string) string {
	if key, known := p.keys[name]; known {
		return key
	}
	return fmt.Sprint(name, ".", p.renumberings)
}

func valueName(v ir.Value) string { return fmt.Sprintf("%%v%d", v) }
func blockName(b ir.Block) string { return fmt.Sprint("^bb", b) }

// Renumber says that after is before with new ids, as Func.CompactInto gives them.
func (p *Page) Renumber(before, after *ir.Func) {
	keys := map[string]string{}
	oldNames := namesInOrder(before)
	for i, name := range namesInOrder(after) {
		keys[name] = p.key(oldNames[i])
	}
	p.keys = keys
	p.renumberings++
}

// namesInOrder lists every mention of a block or a value.
func namesInOrder(f *ir.Func) (names []string) {
	add := func(values ...ir.Value) {
		for _, v := range values {
			names = append(names, valueName(v))
		}
	}
	for b := range ir.Block(len(f.Blocks)) {
		if f.Blocks[b].Removed {
			continue
		}
		names = append(names, blockName(b))
		add(f.Params(b)...)
		for v := f.First(b); v != 0; v = f.Next(v) {
			add(v)
			add(f.Args(v)...)
		}
		for _, edge := range f.Succs(b) {
			add(f.List(edge.Args)...)
		}
	}
	return names
}

type column struct {
	title     string
	text      string
	body      []byte
	unchanged []string // the passes that followed and left it as it was
}

// AddIR adds the function as a pass left it, with its printed text.
func (p *Page) AddIR(pass, text string, f *ir.Func) {
	if n := len(p.columns); n > 0 && p.columns[n-1].text == text {
		p.columns[n-1].unchanged = append(p.columns[n-1].unchanged, pass)
		return
	}
	var body bytes.Buffer
	body.WriteString("<details open><summary>control flow</summary>")
	p.drawGraph(&body, f)
	body.WriteString("</details><pre>")
	p.markNames(&body, text)
	body.WriteString("</pre>")
	p.columns = append(p.columns, column{title: pass, text: text, body: body.Bytes()})

	p.values = map[ir.Loc]ir.Value{}
	for v := range ir.Value(len(f.Insts)) {
		if f.Loc(v) != 0 && f.Op(v) > ir.OpParam && f.Type(v) != ir.Void {
			p.values[f.Loc(v)] = v
		}
	}
}

// An Instruction is a line of machine code, and the place in the source that it came from.
type Instruction struct {
	Offset uint32
	Text   string
	Loc    ir.Loc
}

// AddMachineCode adds the last column. An instruction lights up with the value that it helps to compute.
func (p *Page) AddMachineCode(listing []Instruction) {
	body := []byte("<pre>")
	for _, in := range listing {
		text := html.EscapeString(in.Text)
		if v := p.values[in.Loc]; v != 0 {
			text = fmt.Sprintf(`<span data-name="%s">%s</span>`, p.key(valueName(v)), text)
		}
		body = fmt.Appendf(body, "<i>%4x</i>  %s\n", in.Offset, text)
	}
	p.columns = append(p.columns, column{title: "machine code", body: append(body, "</pre>"...)})
}

// markNames escapes text, and makes each value and block outside a string clickable.
func (p *Page) markNames(out *bytes.Buffer, text string) {
	for {
		start := strings.IndexAny(text, `%^"`)
		if start < 0 {
			out.WriteString(html.EscapeString(text))
			return
		}
		sigil, rest := text[start], text[start+1:]
		if sigil == '"' {
			_, rest, _ = strings.Cut(rest, `"`) // the printer spells a quote in a string as \22
			out.WriteString(html.EscapeString(text[:len(text)-len(rest)]))
		} else {
			rest = strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz0123456789_")
			name := text[start : len(text)-len(rest)]
			fmt.Fprintf(out, `%s<span data-name="%s">%s</span>`, html.EscapeString(text[:start]), p.key(name), name)
		}
		text = rest
	}
}

var (
	//go:embed page.css
	style string
	//go:embed page.js
	script string
)

// Render returns the page for the function called name.
func (p *Page) Render(name string) []byte {
	page := fmt.Appendf(nil, `<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><title>%s: mlirc</title><style>%s</style></head>
<body><header><h1>%[1]s</h1><p>Click a value or a block to follow it. Click a heading to fold its column.</p></header>
<svg class="shapes"><marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></svg>
<main>
`, html.EscapeString(name), style)
	for _, c := range p.columns {
		note := ""
		if c.unchanged != nil {
			note = "then no change in " + html.EscapeString(strings.Join(c.unchanged, ", "))
		}
		page = fmt.Appendf(page, "<section><h2>%s</h2><small>%s</small>%s</section>\n", html.EscapeString(c.title), note, c.body)
	}
	return fmt.Appendf(page, "</main><script>%s</script></body></html>\n", script)
}
