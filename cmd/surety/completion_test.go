package main

import (
	"bytes"
	"os/exec"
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

func TestBashCompletionRejoinsTheWordsThatBashSplit(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash")
	}
	out, err := exec.CommandContext(t.Context(), "bash", "-c", completionScripts["bash"]+`
		asked() { printf '%s\n' "$@"; }
		COMP_WORDS=(surety --home = x dev --listen 127.0.0.1 : 1 --de later) COMP_CWORD=9
		_surety asked
		echo "${COMPREPLY[@]}"`).CombinedOutput()
	require.NoError(t, err, string(out))
	assert.Equal(t, "__complete --home=x dev --listen 127.0.0.1:1 --de\n", string(out))
}

func TestVersionIsAFlagAndACommand(t *testing.T) {
	for _, word := range []string{"--version", "-v", "version"} {
		var stdout bytes.Buffer
		require.Zero(t, run(t.Context(), []string{word, "--home", t.TempDir()}, nil, &stdout, &stdout))
		assert.Regexp(t, `^surety \S+ \(go.+, \w+/\w+\)\n$`, stdout.String())
	}
}
