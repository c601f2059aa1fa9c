package abi

// analyseResults gives the place of each type as a result.
func analyseResults(p *prober) ([]Fact, error) {
	var passages []passage
	for _, t := range passedTypes() {
		passages = append(passages, passage{key: t.name, subject: t, isResult: true})
	}
	return p.locate(passages)
}
