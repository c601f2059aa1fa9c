// Package proof is the evidence that passes leave for the validator. Nothing in it is trusted.
// It imports only internal/ir.
package proof

import "mlirc/internal/ir"

// A Method is a way of showing that one function refines another. Each has one checker.
type Method string

// A Claim is a kind of fact. Each method declares its own, with DeclareClaim.
type Claim uint8

// A Fact is a claim about values, blocks and numbers.
type Fact struct {
	Claim   Claim
	Name    string // a rule or a symbol, if the claim needs one
	Values  []ir.Value
	Blocks  []ir.Block
	Numbers []int64
}

// A Step is one run of one pass on one function. A value or block keeps its id from Before to After.
type Step struct {
	Pass          string
	Method        Method
	Before, After *ir.Func
	Callees       []*ir.Func // the bodies that were inlined
	Facts         []Fact
}

var claimNames []string

// DeclareClaim adds a claim, with the word that stands for it in proof files.
func DeclareClaim(name string) Claim {
	claimNames = append(claimNames, name)
	return Claim(len(claimNames) - 1)
}

func (c Claim) String() string { return claimNames[c] }
