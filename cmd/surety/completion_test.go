package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCompletionOffersCommandsAndFlags(t *testing.T) {
	for typed, want := range map[string][]string{
		"wal":                      {"wallet"},
		"bond --json wi":           {"withdraw"},
		"bond withdraw --dry":      {"--dry-run"},
		"bond withdraw --account ": nil,
		"simulate ":                nil,
		"nonsense ":                nil,
	} {
		assert.ElementsMatch(t, want, completions(commands(), strings.Split(typed, " ")), typed)
	}
}

func TestVersionIsAFlagAndACommand(t *testing.T) {
	for _, word := range []string{"--version", "version"} {
		var stdout bytes.Buffer
		require.Zero(t, run(t.Context(), []string{word, "--home", t.TempDir()}, nil, &stdout, &stdout))
		assert.Regexp(t, `^surety \S+ \(go.+, \w+/\w+\)\n$`, stdout.String())
	}
}
