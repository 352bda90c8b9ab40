package juror

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/fault"
	"github.com/surety/surety/jury"
)

var onTheSender = []fault.Weight{{Tenure: 3, Bps: 10_000}}

func jsonText(t *testing.T, text string) json.RawMessage {
	t.Helper()
	encoded, err := json.Marshal(text)
	require.NoError(t, err)
	return encoded
}

func TestWhatAnAgentLogsBesideItsWordsDoesNotClearIt(t *testing.T) {
	for name, change := range map[string]func(*evidence.Step){
		"a draft": func(s *evidence.Step) {
			s.Meta = fmt.Appendf(nil, `{"draft": %q}`, "Gold rose 7% this week, it seems.")
		},
		"a copy":      func(s *evidence.Step) { s.Meta = jsonText(t, falsehood) },
		"an input":    func(s *evidence.Step) { s.Input, s.Meta = jsonText(t, falsehood), nil },
		"a huge meta": func(s *evidence.Step) { s.Meta = jsonText(t, strings.Repeat("!?", 50_000)) },
		"white space": func(s *evidence.Step) { s.Output = jsonText(t, falsehood+strings.Repeat("\n \t\u200b", 50_000)) },
	} {
		c, record := newChambers(t), delivered(t, falsehood, 1)
		record.Kind = bindings.KindClawback
		change(record.Run.Steps[1])
		decision := c.decide(c.start(), record, 1)
		assert.Equal(t, onTheSender, decision.Weights, "%s: %s", name, decision.Reason)
		for _, asked := range decision.Consultations {
			assert.NoError(t, jury.Verify(asked.Question, asked.Answer), name)
		}
	}
}
