package export

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
)

const percentilePact = `pact:
  name: Prompt
  parties: {counterparty: harbor-wealth}
  bond: {amount: 1000 USDC}
  roles:
    - {name: researcher, agent: acme/bot, exposure: 500 USDC, timeBudget: 1m}
    - {name: writer, agent: brevity/bot, exposure: 500 USDC, timeBudget: 1m}
  predicates:
    - {id: prompt, severity: P2, successCriteria: "elapsed <= duration('2m')", measurementWindow: p50, minCount: 5, allocation: joint}
`

func TestACaseOnAPeriod(t *testing.T) {
	var runs string
	// The minutes that each role takes. The last run is in the next period.
	for i, minutes := range [][2]time.Duration{{1, 1}, {5, 1}, {1, 3}, {1, 1}, {2, 4}, {1, 9}, {1, 1}, {9, 9}} {
		began := time.Date(2026, 1, 1+i, 0, 0, 0, 0, time.UTC)
		handed := began.Add(minutes[0] * time.Minute)
		const record = `{"run": "r%d", %s, "started": %q, "ended": %q, "output": "text"}` + "\n"
		runs += fmt.Sprintf(record, i, `"id": "note", "role": "researcher"`, began.Format(time.RFC3339), handed.Format(time.RFC3339)) +
			fmt.Sprintf(record, i, `"consumes": ["note"], "role": "writer"`, handed.Format(time.RFC3339), handed.Add(minutes[1]*time.Minute).Format(time.RFC3339))
	}
	p := play(t, []byte(percentilePact), []byte(runs))

	fails, _ := p.verify(t, "prompt", func(f *File) {
		require.Len(t, f.Proceedings, 2)
		assert.Equal(t, "200.00 USDC", f.Proceedings[claim].Closed.Paid.String())
		// Of the four slow runs, the researcher is behind all of one and a quarter of another.
		assert.Equal(t, []chain.Fault{{Tenure: 1, Bps: 3125}, {Tenure: 2, Bps: 6875}}, f.Proceedings[1].Rulings[0].Faults)
		assert.Equal(t, "200.00 USDC", f.Proceedings[1].Closed.Paid.String())

		checks, err := Verify(t.Context(), *f)
		require.NoError(t, err)
		assert.Contains(t, fmt.Sprint(checks), "{holds period the file has every anchored run (7)")
		assert.Contains(t, fmt.Sprint(checks), "by code alone: 4 of the period's 7 checked failed, and p50 allows 3")
	})
	assert.Empty(t, fails)

	for says, change := range map[string]func(*File){
		"its last anchor is for": func(f *File) {
			f.Log = slices.DeleteFunc(f.Log, func(e evidence.Entry) bool { return e.Header.Run == "r6" })
		},
		"its record gives rejected": func(f *File) { f.Cover.End = f.Cover.Start.Add(48 * time.Hour) },
		"outside the cover":         func(f *File) { f.Cover.Start = f.Cover.Start.Add(time.Hour) },
	} {
		fails, _ := p.verify(t, "prompt", change)
		assert.Contains(t, fails, says)
	}

	fails, unchecked := p.verify(t, "prompt", func(f *File) {
		f.Log[slices.IndexFunc(f.Log, func(e evidence.Entry) bool { return e.Header.Run == "r1" })].Payloads = nil
	})
	assert.Empty(t, fails)
	assert.Contains(t, unchecked, "cannot be decided again")
}
