package rules

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/testenv"
)

var update = flag.Bool("update", false, "list in "+unfinishedFile+" the proofs that do not finish; empty it first to try them all again")

const unfinishedFile = "testdata/unfinished.txt"

// The solver's limit counts steps, so that what it finishes does not depend on the machine.
const stepLimit = 2_000_000

func allRules() (all []*Rule) {
	for op := range ir.OpCount {
		all = append(all, For(op)...)
	}
	return all
}

// typings returns each choice of types at which the rule's pattern can occur.
func typings(r *Rule) [][maxClasses]ir.Type {
	all := [][maxClasses]ir.Type{{}}
	for i, class := range r.Classes {
		choices := map[Family][]ir.Type{AnyType: {ir.I8}, Floats: {ir.F32, ir.F64}}[class.Family]
		if class.Fixed != ir.Void {
			choices = []ir.Type{class.Fixed}
		} else if choices == nil {
			choices = []ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64}
		}
		var longer [][maxClasses]ir.Type
		for _, types := range all {
			for _, types[i] = range choices {
				longer = append(longer, types)
			}
		}
		all = longer
	}
	return slices.DeleteFunc(all, func(types [maxClasses]ir.Type) bool { return illTyped(r.Pattern, &types) })
}

func illTyped(term *Term, types *[maxClasses]ir.Type) bool {
	if term.Kind != Operation {
		return false
	}
	from, to := types[term.Args[0].Class].Bits(), types[term.Class].Bits()
	return (term.Op == ir.OpTrunc || term.Op == ir.OpFPTrunc) && from <= to || term.Op == ir.OpBswap && to < 16 ||
		(term.Op == ir.OpZExt || term.Op == ir.OpSExt || term.Op == ir.OpFPExt) && from >= to ||
		slices.ContainsFunc(term.Args, func(arg *Term) bool { return illTyped(arg, types) })
}

// startSolver returns a function that answers unsat if all of some queries are unsatisfiable, and
// otherwise with the first other answer: sat or unknown.
func startSolver(t *testing.T, limit int) func(queries ...string) string {
	z3 := exec.Command(testenv.Tool(t, "z3"), "-in", fmt.Sprint("rlimit=", limit))
	in, err := z3.StdinPipe()
	require.NoError(t, err)
	out, err := z3.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, z3.Start())
	t.Cleanup(func() { assert.NoError(t, errors.Join(in.Close(), z3.Wait())) })
	answers := bufio.NewScanner(out)
	return func(queries ...string) string {
		for _, query := range queries {
			tactic := "(then simplify propagate-values solve-eqs simplify bit-blast sat)"
			if strings.Contains(query, "fp.") || strings.Contains(query, "to_fp") {
				tactic = "qffp"
			}
			_, err := fmt.Fprintf(in, "(push)\n%s(check-sat-using %s)\n(pop)\n", query, tactic)
			require.NoError(t, err)
			if require.True(t, answers.Scan()); answers.Text() != "unsat" {
				require.Contains(t, []string{"sat", "unknown"}, answers.Text())
				return answers.Text()
			}
		}
		return "unsat"
	}
}

// proofName is the line that stands for one proof in the list of unfinished ones.
func proofName(r *Rule, types [maxClasses]ir.Type) string {
	var chosen []ir.Type
	for i, class := range r.Classes {
		if class.Fixed != ir.I1 {
			chosen = append(chosen, types[i])
		}
	}
	return fmt.Sprint(chosen, " ", r.Text, "\n")
}

func TestEveryRuleIsProved(t *testing.T) {
	if !testenv.Full() {
		t.Skip("proving the rules takes most of a minute")
	}
	listed, err := os.ReadFile(unfinishedFile)
	require.NoError(t, err)
	// The steps that a proof takes vary with the proofs before it, so the list is made with a lower
	// limit than it is checked with. At eight bits the solver always gets long enough.
	quick, patient, proved := startSolver(t, stepLimit), startSolver(t, 20*stepLimit), 0
	var unfinished []string
	for _, rule := range allRules() {
		require.NotEmpty(t, typings(rule), rule.Text)
		for _, types := range typings(rule) {
			name, solve := proofName(rule, types), quick
			if !*update || strings.HasPrefix(name, "[i8]") {
				solve = patient
			}
			if strings.Contains(string(listed), name) {
				unfinished = append(unfinished, name)
			} else if answer := solve(encodeRule(rule, types)); *update && answer == "unknown" {
				unfinished = append(unfinished, name)
			} else if assert.Equal(t, "unsat", answer, name) {
				proved++
			}
		}
	}
	t.Logf("%d rules, %d proofs", len(allRules()), proved)
	if *update {
		require.NoError(t, os.WriteFile(unfinishedFile, []byte(strings.Join(unfinished, "")), 0o644))
	}
}

func TestWrongRulesAreRefuted(t *testing.T) {
	solve := startSolver(t, stepLimit)
	for _, text := range []string{
		"add(add(x, C), D) => add.nsw(x, C+D)",                                 // adds poison
		"select(c, x, 0) => and(c, x)",                                         // lets poison out of an arm
		"sdiv(x, C) => ashr(x, cttz(C)) if ctpop(C) == 1",                      // rounds the wrong way
		"select(c, x, 0) => udiv(x, zext(c))",                                  // divides by zero
		"slt(add(x, 1), x) => 0",                                               // wraps
		"fadd(x, 0.0) => x",                                                    // loses the sign of zero
		"and(x, C) => x if C|ones(x) == -1",                                    // asks for the wrong bits
		"udiv(x, C) => umulhigh(x, M) if M = magic(0, C), umulhigh(M, C) == 1", // ignores the error
	} {
		rule := parse(text)
		var queries []string
		for _, types := range typings(rule)[:min(2, len(typings(rule)))] {
			queries = append(queries, encodeRule(rule, types))
		}
		assert.Equal(t, "sat", solve(queries...), text)
	}
}

// The proofs are only worth something if conditions are evaluated as the solver reads them.
func TestEvaluationAgreesWithTheSolver(t *testing.T) {
	random, solve := rand.New(rand.NewPCG(1, 2)), startSolver(t, stepLimit)
	for _, typ := range []ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64} {
		for _, in := range wordOperations(typ) {
			var wrong []string
			for range 24 {
				x, y, z := sample(random, typ), sample(random, typ), sample(random, typ)
				got := evaluateWord(in.Op, in.Pred(), typ, in.Type, x, y, z)
				wrong = append(wrong, differ(number(in.Type, got), smtValue(in.Op, in.Pred(), typ, in.Type, number(typ, x), number(typ, y), number(typ, z))))
			}
			assert.Equal(t, "unsat", solve(apply("assert", anyOf(wrong...))), "%v on %v", in.Op, typ)
		}
	}
}
