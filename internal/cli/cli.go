// Package cli holds what mlirc's commands share: exit statuses, and suggestions for mistyped words.
// It imports nothing of mlirc.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
)

// Exit statuses other than success.
const (
	Failure = 1 // bad input, or a check that did not hold
	Usage   = 2
	Fault   = 70 // sysexits.h's EX_SOFTWARE
)

// Suggest returns "; did you mean X?" for the known word that is nearest to a mistyped one, or "" if none is near.
func Suggest(word string, known []string) string {
	bare := func(s string) string { return strings.ToLower(strings.Trim(s, "-=")) }
	best, least := "", len(bare(word))/3+1
	for _, candidate := range known {
		if d := distance(bare(word), bare(candidate)); d < least {
			best, least = candidate, d
		} else if best == "" && len(bare(word)) > 2 && strings.HasPrefix(bare(candidate), bare(word)) {
			best = candidate
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean '%s'?", best)
}

// distance counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func distance(a, b string) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Parse reads flags and operands in any order, and returns the operands. On --help it prints help
// and the flags and exits with 0; on a bad flag it exits with Usage.
func Parse(flags *flag.FlagSet, help string, args []string) (operands []string) {
	flags.Init(flags.Name(), flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for {
		err := flags.Parse(args)
		if errors.Is(err, flag.ErrHelp) {
			fmt.Print(help)
			flags.SetOutput(os.Stdout)
			flags.PrintDefaults()
			os.Exit(0)
		}
		if err != nil {
			Misuse(flags.Name(), explain(flags, err))
		}
		if flags.NArg() == 0 {
			return operands
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

func explain(flags *flag.FlagSet, err error) string {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: ")
	if !unknown {
		return err.Error()
	}
	known := []string{"--help"}
	flags.VisitAll(func(f *flag.Flag) { known = append(known, "--"+f.Name) })
	return fmt.Sprintf("unknown flag '%s'%s", name, Suggest(name, known))
}

// Misuse reports a bad command line and exits with Usage.
func Misuse(command, message string) {
	fmt.Fprintf(os.Stderr, "%s: error: %s\nRun '%[1]s --help' for the usage.\n", command, message)
	os.Exit(Usage)
}
