package simulate_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAgentExample(t *testing.T) {
	pact, err := os.ReadFile("../../examples/agent.pact.yaml")
	require.NoError(t, err)
	runs, err := os.ReadFile("../../examples/agent.runs.jsonl")
	require.NoError(t, err)

	got, _ := play(t, string(pact), string(runs))
	var claims []string
	for _, c := range got.Claims {
		claims = append(claims, c.Run+" "+c.Predicate+" "+c.Paid)
	}
	assert.Equal(t, []string{"doc-2 latency 50.00", "doc-3 format 50.00", "doc-4 pii_clean 500.00"}, claims)
	assert.Equal(t, []string{"faithfulness"}, got.NotJudged)
	assert.Equal(t, amounts{"agent": "-600.00", "counterparty": "600.00"}, got.Net)
}

func TestAPactWithEverySectionSimulates(t *testing.T) {
	pact, err := os.ReadFile("../pact/testdata/governed.yaml")
	require.NoError(t, err)
	got, _ := play(t, string(pact), step("r", "drafter", 0, `"to a@example.com"`)+step("r", "sender", 1, `"to a@example.com"`, "drafter"))
	assert.Equal(t, []claim{{"r", "private", "upheld", "50.00", amounts{"sender": "50.00"}}}, got.Claims)
}
