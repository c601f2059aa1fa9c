// Command mlirc-verify checks the proofs that `mlirc --proof-dir` wrote. It contains no optimiser.
package main

import (
	"flag"
	"fmt"
	"os"

	"mlirc/internal/cli"
	"mlirc/internal/prooffile"
)

const help = `Usage: mlirc-verify DIR

Checks each step that 'mlirc --proof-dir DIR' wrote: that NAME.after.mlir refines NAME.before.mlir,
by the evidence in NAME.proof. Exits with 0 if all of them hold, and otherwise with 1.
`

func main() {
	flags := flag.NewFlagSet("mlirc-verify", flag.ContinueOnError)
	operands := cli.Parse(flags, help, os.Args[1:])
	if len(operands) != 1 {
		cli.Misuse(flags.Name(), "expected one folder of proofs")
	}
	steps, err := prooffile.Verify(operands[0])
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Printf("verified %d steps\n", steps)
}
