package pact_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/units"
)

func TestAnAmendmentKeepsThePactsID(t *testing.T) {
	first := pacttest.Example(t)
	second := pacttest.Changed(t, pact.Amendment{Pact: first.ID(), Version: 2}, func(p *pact.Pact) {
		p.Term.Length += units.Day
		p.Facts["holidays"] = "operator"
	})
	assert.Equal(t, first.ID(), second.ID())
	assert.EqualValues(t, first.ID(), second.Terms().Pact)
	assert.EqualValues(t, 2, second.Terms().Version)
	require.NoError(t, second.CheckFollows([]*pact.Bundle{first}))
	assert.Regexp(t, `(?s)- .*90 days.*\+ .*holidays.*\+ .*91 days`, strings.Join(second.Changes(first), "\n"))
}

func TestAnAmendmentCannotChangeHowTheLogIsRead(t *testing.T) {
	first := pacttest.Example(t)
	for want, change := range map[string]func(*pact.Pact){
		"evidence.key":  func(p *pact.Pact) { p.Evidence.Key.Label = "another" },
		"term.maxRun":   func(p *pact.Pact) { p.Term.MaxRun++ },
		"conflict_list": func(p *pact.Pact) { p.Facts["conflict_list"] = "operator" },
	} {
		second := pacttest.Changed(t, pact.Amendment{Pact: first.ID(), Version: 2}, change)
		assert.ErrorContains(t, second.CheckFollows([]*pact.Bundle{first}), want)
	}
}
