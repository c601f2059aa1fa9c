// Package linkcheck evaluates rules about a program that was linked in memory. The rules are those
// of LLVM's llvm-rtdyld and llvm-jitlink. It imports elf and internal/isa.
package linkcheck

import (
	"errors"
	"fmt"
	"strings"

	"mlirc/elf"
)

var markers = [...]string{"# rtdyld-check:", "# jitlink-check:"}

type rule struct {
	line int
	text string
}

// findRules joins a marked line that ends in a backslash with the next marked line.
func findRules(text string) []rule {
	var rules []rule
	var pending strings.Builder
	first := 0
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		for _, marker := range markers {
			rest, isMarked := strings.CutPrefix(strings.TrimSpace(line), marker)
			if !isMarked {
				continue
			}
			if first == 0 {
				first = i + 1
			}
			rest, goesOn := strings.CutSuffix(rest, `\`)
			if pending.WriteString(rest); !goesOn {
				rules, first = append(rules, rule{first, strings.TrimSpace(pending.String())}), 0
				pending.Reset()
			}
		}
	}
	if first != 0 {
		rules = append(rules, rule{first, strings.TrimSpace(pending.String()) + ` \`})
	}
	return rules
}

// Check evaluates the rules in text, the contents of the file called name. It returns how many there
// are, and an error with a line for each one that is false or cannot be evaluated.
func Check(name, text string, image *elf.Image) (int, error) {
	rules := findRules(text)
	if len(rules) == 0 {
		return 0, fmt.Errorf("%s: error: there are no rules: no line starts with '%s' or '%s'", name, markers[0], markers[1])
	}
	var failures []error
	for _, r := range rules {
		left, right, err := evaluate(r.text, image)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s:%d: error: in '%s': %w", name, r.line, r.text, err))
		} else if left != right {
			failures = append(failures, fmt.Errorf("%s:%d: error: '%s' is false: %#x != %#x", name, r.line, r.text, left, right))
		}
	}
	return len(rules), errors.Join(failures...)
}
