package clients

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/surety/surety/test/programs"
)

// testTeamExample takes only the binary from the world: the example starts a chain of its own.
func (w *world) testTeamExample(t *testing.T) {
	programs.TypeScript(t, "examples/team/writer.mts") // skips without Node's tools
	rest := string(programs.Run(t, programs.Python(t, "examples/team/run.py", w.binary)))
	t.Log(rest)
	for _, want := range []string{
		"No model is called",
		"is stopped at the gate: the draft breaks no_pii",
		`closes run week-1, which delivered "This week: Shares rose 2%."`,
		"is killed by signal 9",
		"has the duty no_pii",
		"finds that run week-2 waits for it",
		`closes run week-2, which delivered "This week: Shares were flat."`,
		"is stopped at the gate: the draft breaks in_scope",
		"proposes version 2, which awaits 4 signatures",
		"input.topic in ['equities', 'bonds']",
		"the pact is at version 2",
		`closes run week-3, which delivered "This week: Yields fell."`,
	} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		require.True(t, found, "next it should say: %s", want)
	}
}
