package abi

import "fmt"

// analyseGrowth finds the size at which a struct moves to memory. Each probe's size comes from the
// last one's answer: it doubles while the struct stays in registers, and then halves the gap.
func analyseGrowth(p *prober) ([]Fact, error) {
	var facts []Fact
	for _, element := range []struct {
		name string
		size int
	}{{"char", 1}, {"double", 8}} {
		seen := map[int][]*sighting{} // by length: as an argument, and as a result
		for role, name := range []string{"argument", "result"} {
			limit := bufferSize / element.size
			fits, spills := 0, limit+1
			for spills-fits > 1 {
				length := min(max(2*fits, 1), (fits+spills)/2)
				if seen[length] == nil {
					t := record("struct", fmt.Sprintf("%s[%d]", element.name, length))
					sightings, err := p.watch([]passage{{subject: t}, {subject: t, isResult: true}})
					if err != nil {
						return nil, err
					}
					seen[length] = sightings
				}
				if seen[length][role].inMemory() {
					spills = length
				} else {
					fits = length
				}
			}
			answer := fmt.Sprintf("in memory from %d bytes", spills*element.size)
			if spills > limit {
				answer = fmt.Sprintf("in registers up to at least %d bytes", bufferSize)
			}
			facts = append(facts, Fact{fmt.Sprintf("struct of %s as %s", element.name, name), answer})
		}
	}
	return facts, nil
}
