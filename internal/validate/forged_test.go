package validate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/internal/ir"
	"mlirc/internal/proof"
	"mlirc/internal/validate"
	"mlirc/mlir"
)

// Each step here is a classic miscompilation whose evidence describes it faithfully, so only the
// condition on the edit stands in its way. In a body, "-" marks a line of Before alone, "+" one of
// After alone, and "a|b" a word that changes.
func TestForgedEditsAreRejected(t *testing.T) {
	for _, c := range []struct{ name, body, facts, assertion string }{
		{"a load forwarded past a store that may alias", `
			llvm.store %v3, %v1 : i32, !llvm.ptr loc("v10")
			llvm.store %v6, %v2 : i32, !llvm.ptr loc("v11")
			-%v12 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.return %v12|%v3 : i32 loc("v13")`,
			"forward %v12 %v3", "memory holds the value on the path through %v11"},
		{"a load forwarded past a fence", `
			%v10 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.fence acquire loc("v11")
			-%v12 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.return %v12|%v10 : i32 loc("v13")`,
			"forward %v12 %v10", "on the path through %v11"},
		{"a load in a loop that ignores the store after it", `
			llvm.store %v3, %v1 : i32, !llvm.ptr loc("v10")
			llvm.br ^bb2 loc("v11")
			^bb2:
			-%v12 = llvm.load %v1 : !llvm.ptr -> i32
			%v13 = llvm.add %v12|%v3 , %v6 : i32
			llvm.store %v13, %v1 : i32, !llvm.ptr loc("v14")
			llvm.cond_br %v4, ^bb2, ^bb3 loc("v15")
			^bb3:
			llvm.return %v13 : i32 loc("v16")`,
			"forward %v12 %v3", "on the path through %v14"},
		{"a volatile load merged", `
			%v10 = llvm.load volatile %v1 : !llvm.ptr -> i32
			-%v11 = llvm.load volatile %v1 : !llvm.ptr -> i32
			llvm.return %v11|%v10 : i32 loc("v12")`,
			"forward %v11 %v10", "neither volatile nor atomic"},
		{"a store that is overwritten on one path only", `
			-llvm.store %v3, %v1 : i32, !llvm.ptr loc("v10")
			llvm.cond_br %v4, ^bb2, ^bb3 loc("v11")
			^bb2:
			llvm.store %v6, %v1 : i32, !llvm.ptr loc("v12")
			llvm.br ^bb3 loc("v13")
			^bb3:
			llvm.return %v3 : i32 loc("v14")`,
			"unread %v10", "%v14 does not observe"},
		{"a load hoisted above its guard", `
			+%v14 = llvm.load %v1 {alignment = 1 : i64} : !llvm.ptr -> i32
			llvm.cond_br %v4, ^bb2, ^bb3 loc("v10")
			^bb2:
			-%v11 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.return %v11|%v14 : i32 loc("v12")
			^bb3:
			llvm.return %v3 : i32 loc("v13")`,
			"preload %v10 %v11 %v1 0 0\nforward %v11 %v14", "reached on every path"},
		{"a store where there was only a load, which races", `
			%v10 = llvm.load %v1 : !llvm.ptr -> i32
			+llvm.store %v10, %v1 : i32, !llvm.ptr loc("v15")
			llvm.cond_br %v4, ^bb2, ^bb3 loc("v11")
			^bb2:
			llvm.store %v3, %v1 : i32, !llvm.ptr loc("v12")
			llvm.br ^bb3 loc("v13")
			^bb3:
			llvm.return %v10 : i32 loc("v14")`,
			"store %v11 %v12 %v10", "memory holds the value"},
		{"a division hoisted above its guard", `
			+%v11 = llvm.udiv %v6, %v3 : i32
			llvm.cond_br %v4, ^bb2, ^bb3 loc("v10")
			^bb2:
			-%v11 = llvm.udiv %v6, %v3 : i32
			llvm.return %v11 : i32 loc("v12")
			^bb3:
			llvm.return %v3 : i32 loc("v13")`,
			"hoist %v11 %v10", "speculatable"},
		{"a value reused with a flag that the other lacks", `
			%v10 = llvm.add %v3, %v6 overflow<nsw> : i32
			-%v11 = llvm.add %v3, %v6 : i32
			llvm.return %v11|%v10 : i32 loc("v12")`,
			"repeat %v11 %v10", "what the edits leave"},
		{"bounds kept after their flag is dropped", `
			%v10 = llvm.add %v3, %v6 overflow<nsw>| : i32
			-%v11 = llvm.add %v3, %v6 : i32
			llvm.return %v11|%v10 : i32 loc("v12")`,
			"bound %v10\nrepeat %v11 %v10", "do not rest on the flags"},
		{"a condition assumed after the join", `
			%v10 = llvm.icmp "eq" %v3, %v6 : i32
			llvm.cond_br %v10, ^bb2, ^bb3 loc("v11")
			^bb2:
			llvm.br ^bb3 loc("v12")
			^bb3:
			llvm.return %v3|%v6 : i32 loc("v13")`,
			"assume ^bb2\npin %v13 %v3", "has one value here"},
		{"a rule without its condition", `
			-%v10 = llvm.and %v3, %v6 : i32
			llvm.return %v10|%v3 : i32 loc("v11")`,
			`rule "and(x, C) => x if C|zeros(x) == -1" %v10 0`, "applies"},
		{"a rule that is not in the table", `
			-%v10 = llvm.and %v3, %v6 : i32
			llvm.return %v10|%v3 : i32 loc("v11")`,
			`rule "and(x, C) => x" %v10 0`, "in the table"},
		{"a load sunk past a store, with no evidence", `
			-%v10 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.store %v3, %v2 : i32, !llvm.ptr loc("v11")
			+%v10 = llvm.load %v1 : !llvm.ptr -> i32
			llvm.return %v10 : i32 loc("v12")`,
			"", "dropped or moved"},
	} {
		t.Run(c.name, func(t *testing.T) {
			step := proof.Step{Pass: "forged", Method: proof.Edits}
			step.Before = parseSide(t, nil, c.body, 0)
			step.After = parseSide(t, step.Before.Module, c.body, 1)
			for line := range strings.Lines(c.facts) {
				fact, err := proof.ParseFact(strings.TrimSpace(line))
				require.NoError(t, err)
				step.Facts = append(step.Facts, fact)
			}
			var rejection *validate.Rejection
			require.ErrorAs(t, validate.Check(&step), &rejection)
			assert.Contains(t, rejection.Assertion, c.assertion)
			assert.Equal(t, []string{"forged", "f"}, []string{rejection.Pass, rejection.Function})
		})
	}
}

// parseSide returns Before for side 0, and After for side 1.
func parseSide(t *testing.T, m *ir.Module, body string, side int) *ir.Func {
	var text strings.Builder
	text.WriteString("llvm.func @f(%v1: !llvm.ptr, %v2: !llvm.ptr, %v3: i32, %v4: i1) -> i32 {\n%v6 = llvm.mlir.constant(1 : i32) : i32\n")
	for line := range strings.Lines(body) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "+-"[side:side+1]) {
			continue
		}
		for word := range strings.FieldsSeq(strings.TrimLeft(line, "+-")) {
			choices := strings.Split(word, "|")
			fmt.Fprint(&text, choices[side%len(choices)], " ")
		}
		text.WriteString("\n")
	}
	_, funcs, err := mlir.ParseExact(m, "forged", []byte(text.String()+"}\n"))
	require.NoError(t, err)
	return funcs[0]
}

func TestOnlyUnwrittenGlobalsBecomeConstants(t *testing.T) {
	text := ""
	for _, name := range []string{"read", "written", "passed", "listed"} {
		text += "llvm.mlir.global internal @" + name + "(7 : i32) : i32\n"
	}
	text += `llvm.mlir.global @list() : !llvm.ptr {
			%0 = llvm.mlir.addressof @listed : !llvm.ptr
			llvm.return %0 : !llvm.ptr
		}
		llvm.func @f() -> i32 {
			%0 = llvm.mlir.addressof @read : !llvm.ptr
			%1 = llvm.load %0 : !llvm.ptr -> i32
			llvm.return %1 : i32
		}
		llvm.func @g(%i: i32) -> !llvm.ptr {
			%0 = llvm.mlir.addressof @written : !llvm.ptr
			%1 = llvm.getelementptr %0[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
			llvm.store %i, %1 : i32, !llvm.ptr
			%2 = llvm.mlir.addressof @passed : !llvm.ptr
			llvm.return %2 : !llvm.ptr
		}`
	steps := takeSteps(t, "globals", text)
	step := steps[slices.IndexFunc(steps, func(s specimen) bool { return s.Method == proof.Unwritten })].Step
	require.Equal(t, []proof.Fact{{Claim: proof.ReadOnly, Name: "read"}}, step.Facts)
	assert.True(t, slices.ContainsFunc(steps, func(s specimen) bool {
		value, known := s.After.IntValue(s.After.Args(s.After.Terminator(ir.Entry))[0])
		return known && value == 7
	}), "the load is folded")

	for name, assertion := range map[string]string{"written": "only reads", "passed": "only reads", "listed": "can name", "list": "can name"} {
		step.Facts[0].Name = name
		assert.ErrorContains(t, validate.Check(&step), assertion, name)
	}
	step.Facts[0].Name, step.Callees = "written", step.Callees[:1]
	assert.ErrorContains(t, validate.Check(&step), "the body of @g is part of the proof")
}
