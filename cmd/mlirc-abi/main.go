// Mlirc-abi finds out and compares calling conventions by watching programs run. See docs/abi.md.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"mlirc/internal/abi"
	"mlirc/internal/cli"
	"mlirc/internal/llvm"
)

const name = "mlirc-abi"

const help = `mlirc-abi finds out a toolchain's ABI by watching it run.

Usage:
  mlirc-abi report [--json] TOOLCHAIN      print its types, layouts and calling convention
  mlirc-abi diff TOOLCHAIN TOOLCHAIN       print where two differ; either may be a saved report
  mlirc-abi cross [flags] [TOOLCHAIN TOOLCHAIN]
      call random signatures from each toolchain into the other, and shrink any that fails.
      With none named it tests mlirc, at -O0 and -O2, against clang in C and llc in the LLVM dialect.

A TOOLCHAIN is a C compiler's command line, such as gcc or 'clang-22 -O2'; the word mlirc or llc,
with flags; or a TOML file with compile, link and run commands.

Exit status: 0 if all agrees, 1 if something differs or a toolchain fails, 2 for bad usage.

`

var errDiffers = errors.New("the toolchains differ")

func main() {
	commands := map[string]func(context.Context, *flag.FlagSet, []string) error{"report": report, "diff": diff, "cross": cross}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		words := cli.Parse(flags, help, os.Args[1:min(2, len(os.Args))])
		if len(words) == 0 {
			cli.Misuse(name, "choose one of report, diff and cross")
		}
		cli.Misuse(name, fmt.Sprintf("unknown command '%s'%s", words[0], cli.Suggest(words[0], []string{"report", "diff", "cross"})))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := commands[os.Args[1]](ctx, flags, os.Args[2:])
	stop()
	if err != nil {
		if err != errDiffers {
			fmt.Fprintf(os.Stderr, "%s: error: %v\n", name, err)
		}
		os.Exit(cli.Failure)
	}
}

func toolchain(description string) *abi.Toolchain {
	t, err := abi.NewToolchain(description)
	if err != nil {
		cli.Misuse(name, err.Error())
	}
	return t
}

// reportOf reads a saved report, or else probes a toolchain.
func reportOf(ctx context.Context, description string) (*abi.Report, error) {
	if saved, err := os.ReadFile(description); err == nil {
		r, err := abi.ParseReport(string(saved))
		if err == nil {
			return r, nil
		}
		if err != abi.ErrNotReport {
			return nil, fmt.Errorf("%s: %w", description, err)
		}
	}
	return abi.Analyse(ctx, toolchain(description))
}

func report(ctx context.Context, flags *flag.FlagSet, args []string) error {
	asJSON := flags.Bool("json", false, "print the report as JSON")
	operands := cli.Parse(flags, help, args)
	if len(operands) != 1 {
		cli.Misuse(name, "report takes one toolchain; put quotes round a command with flags")
	}
	r, err := reportOf(ctx, operands[0])
	if err != nil {
		return err
	}
	if *asJSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	}
	_, err = fmt.Print(r)
	return err
}

func diff(ctx context.Context, flags *flag.FlagSet, args []string) (err error) {
	operands := cli.Parse(flags, help, args)
	if len(operands) != 2 {
		cli.Misuse(name, "diff takes two toolchains or saved reports")
	}
	var reports [2]*abi.Report
	for i := range reports {
		if reports[i], err = reportOf(ctx, operands[i]); err != nil {
			return err
		}
	}
	differences := abi.Diff(reports[0], reports[1])
	if len(differences) == 0 {
		fmt.Println("no differences")
		return nil
	}
	fmt.Println(strings.Join(differences, "\n"))
	return errDiffers
}

func cross(ctx context.Context, flags *flag.FlagSet, args []string) error {
	seed := flags.Uint64("seed", 1, "the `seed` of the random signatures")
	count := flags.Int("count", 100, "the `number` of signatures in each language")
	shrink := flags.Int("shrink", 3, "shrink this `number` of mismatches in each direction")
	only := flags.String("language", "", "test only this `language`: c, standard-c (no compiler extensions) or dialect")
	operands := cli.Parse(flags, help, args)
	if len(operands) != 0 && len(operands) != 2 || *count < 1 {
		cli.Misuse(name, "cross takes two toolchains or none, and a count from 1 up")
	}
	languages := []string{*only}
	if *only == "" && len(operands) == 0 {
		languages = []string{"c", "dialect"}
	} else if *only == "" {
		languages = []string{"c"}
	}
	var outcome error
	for _, language := range languages {
		test := abi.Cross{Seed: *seed, Count: *count, Shrink: *shrink}
		names := []string{"mlirc -O0", "mlirc -O2", llvm.Clang + " -O1"}
		switch language {
		case "c", "standard-c":
			test.Language = abi.C{Standard: language != "c"}
		case "dialect":
			test.Language, names[2] = abi.Dialect{}, "llc"
		default:
			cli.Misuse(name, fmt.Sprintf("unknown language '%s': choose from c, standard-c and dialect", language))
		}
		if len(operands) > 0 {
			names = operands
		}
		for _, subject := range names[:len(names)-1] {
			test.Subjects = append(test.Subjects, toolchain(subject))
		}
		test.Reference = toolchain(names[len(names)-1])
		mismatches, err := test.Run(ctx)
		if err != nil {
			return err
		}
		counted := 0
		for _, m := range mismatches {
			fmt.Printf("%s calling %s: %s\n", m.Caller, m.Callee, m.Signature)
			if m.Minimal != "" {
				fmt.Printf("  minimal: %s\n", m.Minimal)
			}
			if m.Excused {
				fmt.Printf("  not counted: %s fails this when it builds both sides\n", test.Reference.Name)
			} else {
				counted, outcome = counted+1, errDiffers
			}
		}
		fmt.Printf("%s: %d signatures between %s: %d mismatches\n", language, *count, strings.Join(names, ", "), counted)
	}
	return outcome
}
