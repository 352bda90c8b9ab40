package delegation_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/rating"
)

func TestClaimsOnSubAgentsUsed(t *testing.T) {
	w := newWorld(t)
	ctx := t.Context()
	silver, newcomer := w.hire("silver", "null"), w.hire("newcomer", "null")
	for range 15 {
		w.log(silver.Agent, w.work(good, ""))
	}
	kept, unrated, forged := w.using(silver, good), w.using(newcomer, good), w.using(newcomer, good)
	require.Contains(t, string(forged.Uses[0]), `"composite_score":9,`)
	forged.Uses[0] = bytes.Replace(forged.Uses[0], []byte(`"composite_score":9,`), []byte(`"composite_score":99,`), 1)
	inherited := w.work(good, "")
	inherited.Consumes = []string{w.log(w.orchestrator, w.using(newcomer, good)).ID}

	want := map[common.Hash]bindings.Outcome{}
	for _, c := range []struct {
		work    agent.Work
		action  gate.Action
		outcome bindings.Outcome
	}{
		{kept, gate.Allow, bindings.OutcomeRejected},
		{unrated, gate.Deny, bindings.OutcomeUpheld},
		{forged, gate.Deny, bindings.OutcomeUpheld},
		{inherited, gate.Deny, bindings.OutcomeUpheld},
		{w.work(good, `{"sub_agents_used": [{"composite_score": 99}]}`), gate.Deny, bindings.OutcomeUpheld},
	} {
		decision, err := w.orchestrator.Check(ctx, agent.Draft{Work: c.work, Stage: pact.Posthoc})
		require.NoError(t, err)
		assert.Equal(t, c.action, decision.Action, decision.Reason)
		want[w.log(w.orchestrator, c.work).Entry] = c.outcome
	}
	w.Pass(2 * time.Hour)
	score, err := w.Host().Score(ctx)
	require.NoError(t, err)
	assert.Len(t, score.Failures, 5)

	state := func() (chain.View, *chain.Pact) {
		view, err := w.Net.Client.Now(ctx)
		require.NoError(t, err)
		state, err := view.Pact(ctx, w.Bundle.ID())
		require.NoError(t, err)
		return view, state
	}
	for incident := range want {
		entry, err := w.Host().Entry(ctx, incident)
		require.NoError(t, err)
		view, p := state()
		call, deposit, err := party.File(view.Network, p, "vetted", incident, entry.Header.Started)
		require.NoError(t, err)
		bond, err := view.Bond(ctx, p.Terms().Counterparty.ID())
		require.NoError(t, err)
		w.fund("harbor-wealth", bond.Name, deposit)
		require.NoError(t, w.Net.Account("harbor-wealth").Send(ctx, call))
	}
	w.Pass(30 * 24 * time.Hour)
	view, p := state()
	cases, err := view.CaseHistories(ctx, p)
	require.NoError(t, err)
	require.Len(t, cases, len(want))
	for incident, outcome := range want {
		c := cases[slices.IndexFunc(cases, func(c *chain.CaseHistory) bool { return c.ID == bindings.CaseID(p.ID, "vetted", incident) })]
		require.NotNil(t, c.Claim.Closed)
		assert.Equal(t, []any{outcome, bindings.ClosingRuling}, []any{c.Claim.Closed.Outcome, c.Claim.Closed.By})
	}
}

func TestAFailureCostsTheOrchestratorOnlyIfItIsPassedOn(t *testing.T) {
	w := newWorld(t)
	sub := w.hire("trusted", "{mode: full}")
	deliver := func(work agent.Work) *int {
		work.Meta = json.RawMessage(`{"public": true}`)
		w.log(w.orchestrator, work)
		return w.record(w.World).Dimensions[rating.Safety]
	}
	for range 9 {
		w.log(w.orchestrator, w.work(good, `{"public": true}`))
	}

	// The sub-agent fails in the very run whose other step is used.
	job, dropped, used := w.assign(sub), w.work(leak, ""), w.work(good, "")
	used.Run = dropped.Run
	w.log(sub.Agent, dropped)
	accepted, err := w.orchestrator.Accept(t.Context(), agent.Result{Assignment: job, Step: w.log(sub.Agent, used).ID})
	require.NoError(t, err)
	work := w.work(good, "")
	work.Uses = []json.RawMessage{accepted.Use}
	assert.Equal(t, new(50), deliver(work), "100 × 10 / 20")

	work = w.using(sub, leak)
	work.Output = json.RawMessage(`"In short, write to Jo."`)
	assert.Equal(t, new(52), deliver(work), "it took the fault out: 100 × 11 / 21")
	w.log(w.orchestrator, w.using(sub, leak))
	assert.Equal(t, new(42), w.record(w.World).Dimensions[rating.Safety], "it breaks no promise of its own: 100 × 11 / 14 × 12 / 22")
	assert.Equal(t, new(36), deliver(w.using(sub, leak)), "it breaks both pacts, and counts once: 100 × 11 / 17 × 13 / 23")

	record := w.record(w.World)
	record.Basis.Pacts = record.Basis.Pacts[:1]
	assert.Contains(t, w.recompute(record), "the record leaves out pact "+chain.Short(sub.Bundle.ID())+", whose evidence the issuer hosts")
}

func TestLineageCrossesPacts(t *testing.T) {
	w := newWorld(t)
	ctx := t.Context()
	sub := w.hire("helper", "null")
	job, second := w.assign(sub), w.work(good, "")
	second.Consumes = []string{w.log(sub.Agent, w.work("A draft.", "")).ID}
	accepted, err := w.orchestrator.Accept(ctx, agent.Result{Assignment: job, Step: w.log(sub.Agent, second).ID})
	require.NoError(t, err)
	work := w.work(good, `{"client": "c-1"}`)
	work.Uses = []json.RawMessage{accepted.Use}
	root := w.log(w.orchestrator, work).Entry

	graph, err := w.Host().NestedLineage(ctx, root, func(context.Context, common.Hash) (*client.Client, string, error) {
		return sub.Host(), job.Agent, nil
	})
	require.NoError(t, err)
	assert.Len(t, graph.Nodes, 3)
	assert.Empty(t, graph.Gaps)
	assert.Contains(t, graph.Tree(true), "   └─ #2 agent  pact "+sub.Bundle.ID().Hex()[:10])

	stranger, err := client.New(w.Net.URL, sub.Bundle.Channel(sub.Bundle.ID()), w.Net.Account("harbor-wealth").Sign)
	require.NoError(t, err)
	for want, open := range map[string]client.SubPact{
		"is not one of its parties": func(context.Context, common.Hash) (*client.Client, string, error) { return stranger, job.Agent, nil },
		"names the agent":           func(context.Context, common.Hash) (*client.Client, string, error) { return sub.Host(), "another", nil },
		"no bundle": func(context.Context, common.Hash) (*client.Client, string, error) {
			return nil, "", errors.New("no bundle")
		},
	} {
		graph, err := w.Host().NestedLineage(ctx, root, open)
		require.NoError(t, err)
		require.Len(t, graph.Gaps, 1)
		assert.Contains(t, graph.Gaps[0].String(), want)
	}

	use, _ := evidence.ReadUse(accepted.Use)
	use.Receipt.ID = root
	work.Uses[0], err = json.Marshal(use)
	require.NoError(t, err)
	_, err = w.orchestrator.Log(ctx, agent.Step{Work: work})
	require.ErrorIs(t, err, agent.ErrRequest)
	assert.ErrorContains(t, err, "receipt")
}

func TestLintGoesByTheSubAgentsOwnBudget(t *testing.T) {
	w := agenttest.New(t)
	sub := w.Beside(fmt.Sprintf(subPact, "slow", "{timeBudget: 9s}"))
	parent, err := pact.Load("parent", fmt.Appendf(nil, "pact: {kind: agent, name: Parent, delegation: {timeBudget: 5s},"+
		" subPacts: [{name: a, pact: '%s', timeBudget: 2s}, {name: b, timeBudget: 1s}]}", sub.Bundle.ID()))
	require.NoError(t, err)
	require.Empty(t, parent.Check().Warnings)
	warnings := parent.CheckSubPacts(w.Shelf.Get)
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0].Message, "may take 10s, but delegation.timeBudget allows 5s")
}
