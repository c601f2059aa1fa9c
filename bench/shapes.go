package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
)

// A shape is a kind of generated input on which compilers tend to blow up.
type shape struct {
	name  string
	size  int // the full size
	write func(emit emitter, n int)
}

type emitter func(format string, args ...any)

// constant defines the i64 whose name is prefix and then number.
func (emit emitter) constant(prefix string, number, value int) {
	emit("  %%%s%d = llvm.mlir.constant(%d : i64) : i64\n", prefix, number, value)
}

var shapes = []shape{
	{"functions", 200_000, manyFunctions},
	{"functions-leaves", 200_000, leafFunctions},
	{"functions-separate", 200_000, separateFunctions},
	{"operations", 1_000_000, longFunction},
	{"operations-constants", 1_000_000, constantChain},
	{"operations-additions", 1_000_000, additions},
	{"operations-variables", 1_000_000, statements},
	{"operations-unrolled", 1_000_000, unrolledLoop},
	{"blocks", 100_000, diamonds},
	{"blocks-variables", 100_000, diamondsInMemory},
	{"blocks-pure", 100_000, pureDiamonds},
	{"blocks-if-else", 100_000, ifElseChain},
	{"blocks-nested", 100_000, nestedBranches},
	{"blocks-in-a-loop", 100_000, longLoop},
	{"blocks-ladder", 100_000, ladder},
	{"blocks-one-condition", 100_000, oneCondition},
	{"blocks-random", 100_000, randomBranches},
	{"loops", 30_000, manyLoops},
	{"loops-nested", 30_000, nestedLoops},
	{"live-values", 10_000, liveValues},
	{"live-values-carried", 10_000, carriedValues},
	{"live-values-branches", 10_000, liveAcrossBranches},
	{"switch", 100_000, bigSwitch},
	{"switch-sparse", 100_000, sparseSwitch},
	{"switch-table", 100_000, tableSwitch},
	{"insertvalue-global", 100_000, func(emit emitter, n int) { insertChain(emit, n, true) }},
	{"insertvalue-function", 100_000, func(emit emitter, n int) { insertChain(emit, n, false) }},
	{"dense-resource", 500 << 20, denseResource},
	{"zero-global", 1 << 30, zeroGlobal},
}

// allowedGrowth is what ten times the input may cost, in time and in memory.
const allowedGrowth = 13

// shapes goes by CPU time, which other work on the machine disturbs less than it does the clock.
func (b *bench) shapes() error {
	fmt.Printf("\nGenerated input at a tenth of a size and at that size: CPU time (ms) and peak memory (MB)\n")
	fmt.Printf("%-22s%11s%6s%9s%9s%8s%8s%8s%8s%12s\n", "", "size", "", "ms", "ms", "growth", "MB", "MB", "growth", "object KB")
	var over []string
	for _, s := range shapes {
		if !b.names.MatchString(s.name) {
			continue
		}
		n := max(int(float64(s.size)**scale), 100)
		small, large, object := b.path("small.mlir"), b.path("large.mlir"), b.path("shape.o")
		if err := cmp.Or(s.writeFile(small, n/10), s.writeFile(large, n)); err != nil {
			return err
		}
		for _, level := range b.levels {
			costs, err := b.race(*rounds, []string{*compiler, level, "-c", small, "-o", object}, []string{*compiler, level, "-c", large, "-o", object})
			if err != nil {
				fmt.Printf("%-22s%11d%6s  %v\n", s.name, n, level, err)
				over = append(over, s.name+" "+level)
				continue
			}
			info, err := os.Stat(object)
			if err != nil {
				return err
			}
			time, memory := costs[1].cpu/costs[0].cpu, costs[1].megabytes/costs[0].megabytes
			fmt.Printf("%-22s%11d%6s%9.0f%9.0f%7.1fx%8.0f%8.0f%7.1fx%12d\n", s.name, n, level,
				costs[0].cpu*1e3, costs[1].cpu*1e3, time, costs[0].megabytes, costs[1].megabytes, memory, info.Size()>>10)
			if max(time, memory) > allowedGrowth {
				over = append(over, s.name+" "+level)
			}
		}
	}
	if over != nil {
		return fmt.Errorf("failed, or grew more than %d times: %s", allowedGrowth, strings.Join(over, ", "))
	}
	return nil
}

func (s shape) writeFile(path string, n int) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return cmp.Or(s.writeTo(file, n), file.Close())
}

func (s shape) writeTo(to io.Writer, n int) error {
	buffered := bufio.NewWriter(to)
	s.write(func(format string, args ...any) { fmt.Fprintf(buffered, format, args...) }, n)
	return buffered.Flush()
}
