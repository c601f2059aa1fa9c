package abi

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Report is what a toolchain was seen to do.
type Report struct {
	Toolchain string    `json:"toolchain"`
	Sections  []Section `json:"sections"`
}

type Section struct {
	Name  string `json:"name"`
	Facts []Fact `json:"facts"`
}

type Fact struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

var analysers = []struct {
	section string
	analyse func(*prober) ([]Fact, error)
}{
	{"types", analyseScalars},
	{"structs and unions", analyseRecords},
	{"bit-fields", analyseBitFields},
	{"stack", analyseStack},
	{"first argument", analyseArguments},
	{"later arguments", analysePositions},
	{"narrow arguments", analyseExtension},
	{"results", analyseResults},
	{"struct size", analyseGrowth},
	{"variable arguments", analyseVarargs},
	{"registers", analyseRegisters},
}

// Analyse runs every analyser on a toolchain.
func Analyse(ctx context.Context, t *Toolchain) (*Report, error) {
	w, err := newWorkshop(ctx)
	if err != nil {
		return nil, err
	}
	defer w.close()
	p, err := newProber(w, t)
	if err != nil {
		return nil, err
	}
	report := &Report{Toolchain: t.Name}
	for _, analyser := range analysers {
		facts, err := analyser.analyse(p)
		if err != nil {
			return nil, fmt.Errorf("probing %s: %w", analyser.section, err)
		}
		report.Sections = append(report.Sections, Section{analyser.section, facts})
	}
	return report, nil
}

const (
	textHeading   = "ABI of "
	textSeparator = ": "
)

func (r *Report) String() string {
	var text strings.Builder
	text.WriteString(textHeading + r.Toolchain + "\n")
	for _, section := range r.Sections {
		fmt.Fprintf(&text, "\n[%s]\n", section.Name)
		for _, fact := range section.Facts {
			text.WriteString(fact.Key + textSeparator + fact.Value + "\n")
		}
	}
	return text.String()
}

// ErrNotReport is ParseReport's error for a file of some other kind.
var ErrNotReport = errors.New("this is not a saved report")

// ParseReport reads a saved report, as text or as JSON.
func ParseReport(saved string) (*Report, error) {
	r := new(Report)
	if strings.HasPrefix(saved, "{") {
		if err := json.Unmarshal([]byte(saved), r); err != nil {
			return nil, err
		}
	} else if text, found := strings.CutPrefix(saved, textHeading); found {
		lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
		r.Toolchain = lines[0]
		for i, line := range lines[1:] {
			key, value, isFact := strings.Cut(line, textSeparator)
			switch {
			case strings.HasPrefix(line, "["):
				r.Sections = append(r.Sections, Section{Name: strings.Trim(line, "[]")})
			case isFact && r.Sections != nil:
				last := &r.Sections[len(r.Sections)-1]
				last.Facts = append(last.Facts, Fact{key, value})
			case line != "":
				return nil, fmt.Errorf("line %d is neither a section nor a fact in one", i+2)
			}
		}
	}
	if len(r.Sections) == 0 {
		return nil, ErrNotReport
	}
	return r, nil
}

// Diff describes each fact on which two reports differ, or that only one has.
func Diff(a, b *Report) (differences []string) {
	var keys []string
	values := map[string]*[2]string{}
	for side, report := range []*Report{a, b} {
		for _, section := range report.Sections {
			for _, fact := range section.Facts {
				key := fmt.Sprintf("[%s] %s", section.Name, fact.Key)
				if values[key] == nil {
					keys, values[key] = append(keys, key), &[2]string{"not reported", "not reported"}
				}
				values[key][side] = fact.Value
			}
		}
	}
	for _, key := range slices.DeleteFunc(keys, func(key string) bool { return values[key][0] == values[key][1] }) {
		differences = append(differences, fmt.Sprintf("%s\n  %s: %s\n  %s: %s", key, a.Toolchain, values[key][0], b.Toolchain, values[key][1]))
	}
	return differences
}
