package compile_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
	"mlirc/internal/testenv"
)

const markupName = "</title><script>document.title='hijacked'</script><img src=x>"

func pageWithMarkupInItsNames(t *testing.T) string {
	text := `llvm.func @"<img src=y>"(i64)
llvm.func @"` + markupName + `"(%n: i64) {
  %one = llvm.mlir.constant(1 : i64) : i64
  %slot = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %n, %slot : i64, !llvm.ptr
  llvm.br ^loop
^loop:
  %i = llvm.load %slot : !llvm.ptr -> i64
  %next = llvm.mul %i, %i : i64
  llvm.store %next, %slot : i64, !llvm.ptr
  llvm.call @"<img src=y>"(%next) : (i64) -> ()
  llvm.br ^loop
}`
	options := compile.Options{Kind: compile.Object, Inspect: compile.InspectOptions{HTML: true, Function: markupName}}
	result, err := compile.Compile(t.Context(), options, compile.Source("page.mlir", []byte(text)))
	require.NoError(t, err)
	return string(result.HTML)
}

func TestHTMLEscapesNamesAndNeedsNoOtherFile(t *testing.T) {
	page := pageWithMarkupInItsNames(t)
	assert.Contains(t, page, "&lt;img src=x&gt;")
	assert.Contains(t, page, "&lt;img src=y&gt;")
	assert.NotContains(t, page, "<img")
	assert.NotRegexp(t, `<[^>]*\b(src|href)=`, page)
}

func TestHTMLClickMarksAValueInEveryColumn(t *testing.T) {
	chromium := testenv.Tool(t, "chromium")
	const click = `<script>
		document.querySelector("section:last-child span[data-name]").click();
		const all = selector => [...document.querySelectorAll("section")].every(column => column.querySelector(selector));
		document.body.dataset.outcome = [all(".marked"), document.querySelectorAll("img").length, !!document.querySelector(".edge.back")];
	</script>`
	folder := t.TempDir()
	path := filepath.Join(folder, "page.html")
	require.NoError(t, os.WriteFile(path, []byte(pageWithMarkupInItsNames(t)+click), 0o666))
	flags := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + filepath.Join(folder, "profile"), "--dump-dom", "file://" + path}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium will not start as root with one
	}
	dom, err := exec.CommandContext(t.Context(), chromium, flags...).Output()
	require.NoError(t, err)
	assert.Contains(t, string(dom), `data-outcome="true,0,true"`)
}
