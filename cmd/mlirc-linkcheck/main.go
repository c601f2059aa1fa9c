// Command mlirc-linkcheck links objects in memory and checks rules about the result.
package main

import (
	"debug/elf"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	linker "mlirc/elf"
	"mlirc/internal/cli"
	"mlirc/internal/linkcheck"
	"mlirc/internal/obj"
)

const command = "mlirc-linkcheck"

const help = `usage: mlirc-linkcheck -check=RULES OBJECT...

Links the objects in memory with mlirc's linker, applies the relocations, runs nothing, and
evaluates each line of RULES that starts with '# rtdyld-check:' or '# jitlink-check:'.

  # jitlink-check: decode_operand(load, 4) = counter - next_pc(load)
  # jitlink-check: *{8}got_addr(a.o, puts) = puts

A rule is 'expression = expression' over 64-bit values:

  symbol, 12, 0x1f, ( )       + - & | << >>, all from left to right
  *{4}address                 a load of 1 to 8 bytes; the address runs to the end of the expression
  value[15:8]                 a slice of bits
  next_pc(label)              the address after an instruction
  decode_operand(label, N)    an instruction's operand, numbered as LLVM numbers them
  got_addr(a.o, symbol)   stub_addr(a.o, symbol)   section_addr(a.o, .text)

The exit status is 0 if every rule holds, 1 if one is false or wrong or there are none, and 2 for
bad usage.

`

func main() {
	flags := flag.NewFlagSet(command, flag.ContinueOnError)
	absolutes := &obj.Object{Name: "the command line"}
	var ruleFiles []string
	flags.Func("check", "a `file` of rules; may be repeated", func(path string) error {
		ruleFiles = append(ruleFiles, path)
		return nil
	})
	flags.Func("abs", "define a symbol, as `name=address`; may be repeated", func(text string) error {
		name, number, _ := strings.Cut(text, "=")
		value, err := strconv.ParseUint(number, 0, 64)
		if err != nil {
			return errors.New("expected name=address")
		}
		absolutes.AddSymbol(obj.Symbol{Name: name, Section: obj.Absolute, Value: int64(value), Bind: elf.STB_GLOBAL})
		return nil
	})
	paths := cli.Parse(flags, help, os.Args[1:])
	if len(ruleFiles) == 0 || len(paths) == 0 {
		cli.Misuse(command, "it needs -check=RULES and at least one object")
	}
	inputs := []linker.Input{{Object: absolutes}}
	for _, path := range paths {
		inputs = append(inputs, linker.Input{Path: path})
	}
	if err := run(ruleFiles, inputs); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(cli.Failure)
	}
}

func run(ruleFiles []string, inputs []linker.Input) error {
	const prefix = command + ": error: "
	image, err := linker.Load(inputs)
	if err != nil {
		return errors.New(prefix + strings.ReplaceAll(err.Error(), "\n", "\n"+prefix))
	}
	var failures []error
	for _, path := range ruleFiles {
		text, err := os.ReadFile(path)
		if err != nil {
			return fmt.Errorf("%s%w", prefix, err)
		}
		count, err := linkcheck.Check(path, string(text), image)
		if failures = append(failures, err); err == nil {
			fmt.Printf("%s: %d of %[2]d rules hold\n", path, count)
		}
	}
	return errors.Join(failures...)
}
