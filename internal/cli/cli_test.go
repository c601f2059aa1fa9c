package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSuggest(t *testing.T) {
	known := []string{"--validate", "--version", "-shared", "--shared-libs", "--time-passes", "-O2", "-c"}
	for word, meant := range map[string]string{
		"--valdiate": "--validate", "-validate": "--validate", "--shared": "-shared", "--sharedlibs": "--shared-libs",
		"--time": "--time-passes", "--Version": "--version", "--O2": "-O2",
	} {
		assert.Equal(t, "; did you mean '"+meant+"'?", Suggest(word, known), word)
	}
	for _, word := range []string{"-x", "--frobnicate", "--"} {
		assert.Empty(t, Suggest(word, known), word)
	}
}
