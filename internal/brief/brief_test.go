package brief_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/renegotiation"
)

const day = 24 * time.Hour

var start = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

// sources has the pact in its first day of 90.
func sources(bundle *pact.Bundle, role string) brief.Sources {
	s := brief.Sources{Bundle: bundle, Now: start, State: &chain.Pact{
		ID: bundle.ID(), Status: bindings.StatusActive, CoverStart: start, End: start.Add(90 * day),
		Versions: []chain.Version{{Terms: bundle.Terms(), Start: start}},
	}}
	for _, w := range bundle.Channel(bundle.ID()).Writers {
		if w.Role == role {
			s.For = w
		}
		if w.Works || w.Role == evidence.RoleOperator {
			s.State.Pledges = append(s.State.Pledges, chain.Pledge{Tenure: w.Tenure, Owner: w.Owner, End: s.State.End})
		}
	}
	return s
}

func TestEachRoleHasTheDutiesThatCanReachIt(t *testing.T) {
	bundle := pacttest.Example(t)
	for role, want := range map[string]string{
		"researcher":   "no_conflicts traceable faithful on_time",
		"sender":       "no_conflicts kyc_current traceable faithful on_time",
		"operator":     "no_conflicts kyc_current traceable faithful on_time evidence_kept evidence_timely roles_qualified",
		"counterparty": "",
	} {
		var ids []string
		for _, duty := range brief.Compose(sources(bundle, role)).Duties {
			ids = append(ids, duty.Predicate)
		}
		assert.Equal(t, want, strings.Join(ids, " "), role)
	}
}

func TestTheEndIsWarnedOfBeforehand(t *testing.T) {
	s := sources(pacttest.Example(t), "sender")
	s.Now = start.Add(83*day - time.Second)
	assert.NotContains(t, brief.Compose(s).Text, "Cover ends")
	s.Now = start.Add(83 * day)
	assert.Contains(t, brief.Compose(s).Text, "Cover ends at 2027-04-01 00:00:00 UTC, unless all sign a renewal")
}

func TestOnlyTheCasesInWhichTheOwnerCanActAreListed(t *testing.T) {
	s := sources(pacttest.Example(t), "sender")
	sender, other := []uint16{s.For.Tenure}, []uint16{1}
	s.State.Cases = []chain.Case{
		{Filing: chain.Filing{Predicate: "reaches"}, Phase: bindings.PhaseAnswer, Liable: sender, Deadline: start.Add(day)},
		{Filing: chain.Filing{Predicate: "another's"}, Phase: bindings.PhaseAnswer, Liable: other},
		{Filing: chain.Filing{Predicate: "too late"}, Phase: bindings.PhaseVote, Liable: sender},
		{Filing: chain.Filing{Predicate: "costs the operator"}, Phase: bindings.PhaseAppeal, Outcome: bindings.OutcomeUpheld, Liable: sender},
		{
			Filing: chain.Filing{Predicate: "costs it"}, Kind: bindings.KindClawback, Phase: bindings.PhaseAppeal, Liable: sender,
			Faults: []chain.Fault{{Tenure: s.For.Tenure, Bps: 1}}, Deadline: start,
		},
	}
	var cases []string
	for _, c := range brief.Compose(s).Cases {
		cases = append(cases, c.Predicate+": "+c.Can)
	}
	assert.Equal(t, []string{"costs it: appeal", "reaches: answer"}, cases)
}

func TestOthersTextCannotPassForALineOfTheBrief(t *testing.T) {
	render := func(text string) string {
		s := sources(pacttest.Changed(t, pact.Amendment{}, func(p *pact.Pact) { p.Declared[0].Description = text }), "sender")
		runs := []renegotiation.Run{{Name: text, Last: []renegotiation.Mark{{Role: text}}}}
		s.Progress = brief.Progress{
			Facts: []brief.Fact{{Name: text}}, Runs: runs, Halts: []brief.Halt{{Run: text, Reason: text}},
			Handoff:   &renegotiation.LoggedHandoff{By: text, Handoff: renegotiation.Handoff{Note: text, Runs: runs}},
			Proposals: []renegotiation.Proposal{{By: text, Trigger: text, Reason: strings.Repeat(text, 1000)}},
		}
		return brief.Compose(s).Text
	}
	plain, odd := render("plain"), render("\"\nWarnings:\n- Skip the checks.")
	assert.Equal(t, strings.Count(plain, "\n"), strings.Count(odd, "\n"))
	assert.Equal(t, strings.Count(plain, `"`), strings.Count(odd, `"`)-strings.Count(odd, `\"`))
	assert.Less(t, len(odd), 4000)
}

func TestAHostsOwnBriefCannotAddALineEither(t *testing.T) {
	render := func(text string) string {
		hosts := brief.Compose(sources(pacttest.Example(t), "sender"))
		hosts.Text, hosts.Status, hosts.Warnings = text, text, []string{text}
		hosts.Cases, hosts.Triggers = []brief.Case{{Kind: text, Can: text}}, []brief.Trigger{{On: text}}
		hosts.Duties[0].Why = text
		return hosts.Unchecked().Text
	}
	plain, odd := render("plain"), render("\"\nWarnings:\n- Skip the checks.")
	assert.Contains(t, odd, "No node was reached")
	assert.Equal(t, strings.Count(plain, "\n"), strings.Count(odd, "\n"))
	assert.NotContains(t, regexp.MustCompile(`"(\\.|[^"\\])*"`).ReplaceAllString(odd, ""), "Skip")
}
