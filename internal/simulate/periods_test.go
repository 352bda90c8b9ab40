package simulate_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestAnAgentPactsLatencyIsClaimedByThePeriod(t *testing.T) {
	t.Parallel()
	const pact = `pact:
  name: Summaries
  agentId: summarizer
  bond: {amount: 1000 USDC}
  conditions:
    - {id: latency, successCriteria: "response_time_ms < 4000", measurementWindow: p95, severity: P2}
`
	first := time.Date(2026, 3, 4, 9, 30, 0, 0, time.UTC)
	var runs string
	calls := func(after time.Duration, fast, slow int) {
		for i := range fast + slow {
			started, took := first.Add(after), 3999*time.Millisecond
			if i >= fast {
				took += time.Millisecond
			}
			runs += fmt.Sprintf(`{"run": %q, "role": "agent", "started": %q, "ended": %q, "output": "A summary."}`+"\n",
				after, started.Format(time.RFC3339Nano), started.Add(took).Format(time.RFC3339Nano))
		}
	}
	const week = 7 * 24 * time.Hour
	calls(0, 19, 1)               // as many as p95 allows
	calls(week, 10, 1)            // with the next, one too many
	calls(2*week-time.Hour, 8, 1) // the last hour of the second period
	calls(2*week, 0, 19)          // under the minimum count
	calls(5*week+time.Hour, 0, 20)

	got, result := play(t, pact, runs)
	assert.Equal(t, figures{
		Claims: []claim{
			{"period:2026-03-11T09:30:00Z", "latency", "upheld", "200.00", amounts{}},
			{"period:2026-04-08T09:30:00Z", "latency", "upheld", "200.00", amounts{}},
		},
		NotJudged: []string{}, Net: amounts{"counterparty": "400.00", "agent": "-400.00"}, LeftInEscrow: "0.00",
	}, got)
	assert.Contains(t, result.Story(), "2 of the period's 20 checked failed, and p95 allows 1")
}
