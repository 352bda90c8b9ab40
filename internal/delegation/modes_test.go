package delegation_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
)

const (
	metAll   = `{"self_report": {"format": 1, "met": ["clean", "short"]}}`
	metShort = `{"self_report": {"format": 1, "met": ["short"]}}`
)

func requireRejected(t *testing.T, err error, predicate, reason string) {
	t.Helper()
	var rejected *agent.RejectedError
	require.ErrorAs(t, err, &rejected)
	assert.Equal(t, predicate, rejected.Predicate)
	assert.Contains(t, rejected.Reason, reason)
}

func TestModes(t *testing.T) {
	w := newWorld(t)
	ctx := t.Context()

	full := w.hire("full", "{mode: full, irreversible: true}")
	job := w.assign(full)
	require.Len(t, job.Warnings, 3)
	assert.Contains(t, job.Warnings[1], "Gold")
	assert.Contains(t, job.Warnings[2], "cannot be undone")
	accepted, err := w.answer(full, job, leak, "")
	require.NoError(t, err)
	assert.False(t, accepted.Checked)
	_, err = w.orchestrator.Delegate(ctx, agent.Delegation{To: "full", Vet: true})
	require.ErrorIs(t, err, agent.ErrUnfit)
	_, err = w.orchestrator.Delegate(ctx, agent.Delegation{To: "nobody"})
	require.ErrorIs(t, err, agent.ErrNoKey)

	early := w.CoolingOff(fmt.Sprintf(subPact, "early", "null"))
	require.NoError(t, w.home.Shelf.Put(early.Bundle))
	early.Grant(w.home, evidence.RoleCounterparty)
	assert.Contains(t, strings.Join(w.assign(hired{name: "early"}).Warnings, "\n"), "no claim can be made for work that begins before")

	supervised := w.hire("supervised", "null")
	old := w.log(supervised.Agent, w.work(good, ""))
	w.Pass(time.Hour)
	job = w.assign(supervised)
	assert.Equal(t, pact.Supervised, job.Mode)
	accepted, err = w.answer(supervised, job, good, "")
	require.NoError(t, err)
	assert.Equal(t, []any{true, `"Yields fell."`}, []any{accepted.Checked, string(accepted.Output)})
	job.Mode = pact.Full // the pact's mode holds, whatever the caller hands back
	_, err = w.answer(supervised, job, leak, metAll)
	requireRejected(t, err, "clean", "breaks clean")
	_, err = w.orchestrator.Accept(ctx, agent.Result{Assignment: job, Step: old.ID})
	requireRejected(t, err, "", "before the work was delegated")
	_, err = w.orchestrator.Accept(ctx, agent.Result{Assignment: job, Step: evidence.StepID{Role: "agent", Ref: job.ID}.String()})
	require.ErrorIs(t, err, agent.ErrNotLogged)

	constrained := w.hire("constrained", "{mode: constrained}")
	job = w.assign(constrained)
	_, err = w.answer(constrained, job, leak, metAll)
	require.NoError(t, err, "with no spot check, a lie passes")
	_, err = w.answer(constrained, job, good, "")
	requireRejected(t, err, "", "no report")
	_, err = w.answer(constrained, job, leak, metShort)
	requireRejected(t, err, "clean", "does not report")
	w.Pass(2 * time.Hour)
	assert.Nil(t, w.record(constrained.World).Dimensions[rating.SelfAudit])
}

func TestSpotChecksMakeTheSelfAuditScore(t *testing.T) {
	w := newWorld(t)
	sub := w.hire("audited", "{mode: constrained, spotCheck: 100%}")
	_, err := w.answer(sub, w.assign(sub), leak, metAll)
	requireRejected(t, err, "clean", "breaks clean")
	assert.Nil(t, w.record(sub.World).Dimensions[rating.SelfAudit], "nothing is drawn before it is anchored")
	for range 6 {
		w.log(sub.Agent, w.work(good, metAll))
	}
	w.log(sub.Agent, w.work(leak, metShort)) // it owns up
	w.log(sub.Agent, w.work(good, metShort))
	w.log(sub.Agent, w.work(good, ""))
	w.Pass(2 * time.Hour)
	w.Pass(time.Minute)
	// 100 × 7 / (7 + 3 × 3) × 10 / 20
	assert.Equal(t, new(21), w.record(sub.World).Dimensions[rating.SelfAudit])
}

func TestTheBreakerStopsDelegation(t *testing.T) {
	w := newWorld(t)
	ctx := t.Context()
	sub := w.hire("flaky", "{breaker: {failures: 2, within: 1h, rest: 3h}}")
	other := w.Open(agent.Config{Home: w.home})
	stopped := func(want string) {
		t.Helper()
		_, err := other.Delegate(ctx, agent.Delegation{To: "flaky"})
		require.ErrorIs(t, err, agent.ErrBreaker)
		assert.ErrorContains(t, err, want)
	}
	newRun := func() gate.Action {
		decision, err := sub.Check(ctx, agent.Draft{Work: w.work(good, ""), Stage: pact.Preflight})
		require.NoError(t, err)
		return decision.Action
	}
	abandon := func(job agent.Assignment) delegation.State {
		standing, err := w.orchestrator.Abandon(ctx, agent.Abandonment{Assignment: job, Reason: "It timed out."})
		require.NoError(t, err)
		return standing.State
	}

	job := w.assign(sub)
	_, err := w.answer(sub, job, leak, "")
	require.ErrorIs(t, err, agent.ErrRejected)
	assert.Equal(t, delegation.Closed, abandon(job), "one assignment fails once")
	assert.Equal(t, delegation.Open, abandon(w.assign(sub)))
	stopped("is open until")
	assert.Equal(t, gate.Deny, newRun())
	briefing, err := other.Brief(ctx, agent.Target{})
	require.NoError(t, err)
	assert.Contains(t, briefing.Text, "breaker is open")

	w.Pass(3*time.Hour + time.Minute)
	trial := w.assign(sub)
	stopped("trial call")
	assert.Equal(t, gate.Allow, newRun())
	_, err = w.answer(sub, trial, leak, "")
	require.ErrorIs(t, err, agent.ErrRejected)
	stopped("is open until")

	w.Pass(3*time.Hour + time.Minute)
	_, err = w.answer(sub, w.assign(sub), good, "")
	require.NoError(t, err)
	assert.Zero(t, w.assign(sub).Trial)

	_, err = sub.Grant(sub.Home(), evidence.RoleAgent).Append(ctx, client.Draft{
		Kind: evidence.KindReview, Name: delegation.ReviewPassed, Ended: w.Net.Chain.Clock(), Value: []byte("{}"),
	})
	require.ErrorIs(t, err, evidence.ErrUnauthorised, "an agent does not review itself")
}
