package pact_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
)

func TestLintOfAPercentile(t *testing.T) {
	const file = "pact:\n  name: Test\n  roles: [{name: a}]\n  predicates:\n    - {id: fast, successCriteria: 'true', measurementWindow: p95, %s}"
	for keys, c := range map[string]struct{ refusal, warning string }{
		"allocation: joint":                           {},
		"allocation: joint, period: 239h":             {},
		"allocation: joint, period: 262h":             {warning: "leaves only 1 hour"},
		"allocation: joint, period: 263h":             {refusal: "leaves no time to claim"},
		"allocation: causal":                          {warning: "traces only the period's first failure"},
		"allocation: joint, verificationMethod: jury": {refusal: "a percentile needs verificationMethod: deterministic"},
	} {
		draft, err := pact.Load("f", fmt.Appendf(nil, file, keys))
		if c.refusal != "" {
			require.ErrorContains(t, err, c.refusal, keys)
			continue
		}
		require.NoError(t, err, keys)
		if warnings := fmt.Sprint(draft.Check().Warnings); c.warning != "" {
			assert.Contains(t, warnings, c.warning, keys)
		} else {
			assert.NotContains(t, warnings, "predicates", keys)
		}
	}
}
