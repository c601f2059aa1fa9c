package opt

import (
	"fmt"
	"slices"
)

// A pass is one row of the table. It may meet any valid function, since --passes chooses any order.
type pass struct {
	name string
	run  func(*optimiser)
}

// flowState is the storage of the passes over slots, calls and control flow.
type flowState struct{}

func allPasses() []pass {
	return slices.Concat(cleanupPasses, scalarPasses, motionPasses, inductionPasses, vectorPasses, latePasses)
}

// PassNames returns the names that Options.Passes may hold, sorted.
func PassNames() []string {
	var names []string
	for _, p := range allPasses() {
		names = append(names, p.name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// passesNamed looks names up in the table.
func passesNamed(names []string) ([]pass, error) {
	all, chosen := allPasses(), []pass{}
	for _, name := range names {
		i := slices.IndexFunc(all, func(p pass) bool { return p.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no pass called %q", name)
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}
