package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/jury"
)

const pooledPact = `pact:
  name: Pooled
  parties: {counterparty: harbor-wealth}
  bond: {amount: 1000 USDC, mode: pooled}
  roles:
    - {name: researcher, agent: acme/bot, contribution: 300 USDC}
    - {name: writer, agent: brevity/bot, contribution: 100 USDC}
  predicates:
    - {id: faithful, severity: P1, verificationMethod: jury, successCriteria: "jury_score('faithfulness', source, output) >= 0.85"}
`

// The research is too long for the seats' context, so each answer comes in parts.
func TestAPooledPactsCaseWithALongSource(t *testing.T) {
	var research strings.Builder
	for day := range 400 {
		fmt.Fprintf(&research, "Trading on day %d was thin and nothing of note took place. ", day)
	}
	const record = `{"run": "r", "started": "2026-01-01T00:00:00Z", "ended": "2026-01-01T00:00:00Z", %s}` + "\n"
	runs := fmt.Sprintf(record, `"id": "note", "role": "researcher", "output": "`+research.String()+`"`) +
		fmt.Sprintf(record, `"role": "writer", "consumes": ["note"], "output": "Trading was thin. Gold rose 7% this year."`)
	p := play(t, []byte(pooledPact), []byte(runs))

	fails, unchecked := p.verify(t, "faithful", func(f *File) {
		require.Len(t, f.Proceedings, 1)
		assert.Len(t, f.Proceedings[claim].Payments, 3, "the operator and both agents pay")
	})
	assert.Empty(t, fails)
	assert.Contains(t, unchecked, "each contributor's part")

	parts := func(r *casefile.Report) *jury.Split { return r.Consultations[0].Answer.Split }
	for says, change := range map[string]func(*File){
		"its payments come to": func(f *File) { f.Proceedings[claim].Payments[2].Amount++ },
		"do not cover":         p.byTheSeats(t, claim, func(r *casefile.Report) { parts(r).Parts = parts(r).Parts[:1] }),
		`asked model "cheaper"`: p.byTheSeats(t, claim, func(r *casefile.Report) {
			exchange := &parts(r).Parts[1].Answer.Exchanges[0]
			exchange.Request = strings.Replace(exchange.Request, `"first"`, `"cheaper"`, 1)
		}),
	} {
		fails, _ := p.verify(t, "faithful", change)
		assert.Contains(t, fails, says)
	}
}
