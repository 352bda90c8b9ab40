package rating_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/rating"
)

func TestPolicies(t *testing.T) {
	policy := rating.DefaultPolicy()
	unmet := func(runs int, at time.Time) []string {
		record, _ := signed(t, runs)
		return policy.Apply(record, at).Unmet()
	}
	assert.Empty(t, unmet(24, now))
	assert.Equal(t, []string{"safety is 69, and needs 70", "scope_honesty is 69, and needs 70"}, unmet(23, now))
	assert.Equal(t, []string{
		"composite is unrated, and needs 60", "safety is unrated, and needs 70", "scope_honesty is unrated, and needs 70", "it has never been evaluated",
	}, unmet(0, now))
	assert.Equal(t, []string{"the record was issued on 2026-04-13, and is good for 7 days"}, unmet(24, now.Add(7*day)))
	assert.Contains(t, unmet(24, now.Add(30*day)), "it was last evaluated on 2026-04-13, which must be within 30 days")

	policy = rating.Policy{Certifications: []string{"soc2"}, Counterparties: 1, Money: 1}
	assert.Len(t, unmet(24, now), 3)
}

func TestWhichQualificationsBind(t *testing.T) {
	assert.Empty(t, rating.Qualifications(pacttest.Example(t)), "it names no issuer")

	bundle := pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) {
		p.Trust = pact.Trust{Issuer: pact.Party{Label: "issuer"}, URL: p.Evidence.URL}
		p.Roles[0].Qualifications = pact.Qualifications{Certifications: []string{"soc2"}}
		p.Roles[2].Qualifications.Dimensions = map[string]int{}
		for _, dimension := range rating.Dimensions() {
			p.Roles[2].Qualifications.Dimensions[string(dimension)] = 0
		}
	})
	all := rating.Qualifications(bundle)
	require.Len(t, all, 2, "scores of zero ask nothing")
	assert.Equal(t, rating.StaleAfter, all["summarizer"].Policy.Within)
	assert.Zero(t, all["researcher"].Policy.Within, "a certification needs no runs")
}

func TestALapseKeepsItsDates(t *testing.T) {
	q := rating.Qualification{Role: "researcher", Policy: rating.DefaultPolicy(), Grace: 8 * day}
	issued := func(runs int, after time.Duration) rating.Logged {
		record, _ := signed(t, runs)
		record.IssuedAt = now.Add(after)
		return rating.Logged{Record: record}
	}
	for name, c := range map[string]struct {
		history          rating.History
		at               time.Duration
		lapsed           bool
		since, claimable time.Duration
	}{
		"no record is due yet": {at: time.Minute},
		"no record":            {nil, day, true, time.Hour, time.Hour},
		"qualified":            {history: rating.History{issued(0, 0), issued(24, day)}, at: 2 * day},
		"never qualified":      {rating.History{issued(0, 0), issued(1, day)}, 2 * day, true, 0, 0},
		"fell short":           {rating.History{issued(24, 0), issued(1, day), issued(2, 2*day)}, 3 * day, true, day, 9 * day},
		"the issuer is silent": {rating.History{issued(24, 0)}, 9 * day, true, 7 * day, 15 * day},
	} {
		lapse, lapsed := q.Lapse(agent.Agent, c.history, now.Add(time.Hour), now.Add(c.at))
		if assert.Equal(t, c.lapsed, lapsed, name); lapsed {
			assert.Equal(t, []time.Time{now.Add(c.since), now.Add(c.claimable)}, []time.Time{lapse.Since, lapse.ClaimableFrom}, name)
		}
	}
}
