package roster_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/pact/pacttest"
	"github.com/surety/surety/internal/roster"
)

var end = time.Unix(1000, 0)

func opened(bundles ...*pact.Bundle) *chain.Pact {
	state := &chain.Pact{End: end, Pledges: []chain.Pledge{{}}}
	for _, bundle := range bundles {
		state.Versions = append(state.Versions, chain.Version{Terms: bundle.Terms()})
	}
	return state
}

func TestAProposalChangesNothingUntilItIsInForce(t *testing.T) {
	first := pacttest.Example(t)
	amend := func(fact string) *pact.Bundle {
		return pacttest.Changed(t, pact.Amendment{Pact: first.ID(), Version: 2}, func(p *pact.Pact) { p.Facts[fact] = "operator" })
	}
	signed, rival := amend("signed"), amend("rival")
	kept := []*pact.Bundle{first, rival, signed}

	assert.Empty(t, roster.Of(kept, nil).InForce())
	assert.Equal(t, []*pact.Bundle{first}, roster.Of(kept, opened(first)).Bundles)

	r := roster.Of(kept, opened(first, signed))
	assert.Equal(t, []*pact.Bundle{first, signed}, r.Bundles)
	assert.Contains(t, r.Channel.FactSigners, "signed")
	assert.NotContains(t, r.Channel.FactSigners, "rival")
	assert.NotContains(t, first.Facts, "signed")
}

func TestALeaverReadsUntilItsPledgeIsReleased(t *testing.T) {
	first := pacttest.Example(t)
	leaver, arrival, left := evidencetest.Address("leaver"), evidencetest.Address("arrival"), end.Add(-time.Second)
	state := opened(first)
	state.Pledges = append(state.Pledges,
		chain.Pledge{Tenure: 1, Role: "sender", Owner: leaver, End: left}, chain.Pledge{Tenure: 2, Role: "sender", Owner: arrival, End: end})

	channel := roster.Of([]*pact.Bundle{first}, state).Channel
	assert.Equal(t, []evidence.Writer{
		{Role: "sender", Owner: leaver, Works: true, Tenure: 1, Until: left}, {Role: "sender", Owner: arrival, Works: true, Tenure: 2},
	}, channel.Writers[2:])
	assert.Contains(t, channel.Readers, leaver)

	state.Pledges[1].Released, state.Pledges[2].Released = true, true
	channel = roster.Of([]*pact.Bundle{first}, state).Channel
	assert.NotContains(t, channel.Readers, leaver)
	assert.Contains(t, channel.Readers, arrival)
}
