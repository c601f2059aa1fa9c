package main

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTableIsCurrent(t *testing.T) {
	want, err := generate("..")
	require.NoError(t, err)
	got, err := os.ReadFile("../table.go")
	require.NoError(t, err)
	require.True(t, string(want) == string(got), "run go generate ./internal/isa")
}

func TestUnknownWordsAreErrors(t *testing.T) {
	for _, word := range []string{"commute", "D.z@reg", "D.g@nowhere", "tie=Q"} {
		_, err := parse("Add", "-", "03", []string{word})
		require.ErrorContains(t, err, word)
	}
}
