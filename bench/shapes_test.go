package main

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"mlirc/compile"
)

func TestShapesCompileAndValidate(t *testing.T) {
	for _, s := range shapes {
		var text bytes.Buffer
		require.NoError(t, s.writeTo(&text, 200))
		for _, level := range []compile.Level{compile.O0, compile.O2} {
			options := compile.Options{Kind: compile.Object, Level: level, Validate: true}
			_, err := compile.Compile(t.Context(), options, compile.Source(s.name, text.Bytes()))
			assert.NoError(t, err)
		}
	}
}
