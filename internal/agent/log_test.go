package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/agent"
	"github.com/surety/surety/internal/agent/agenttest"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/spool"
)

func newWorld(t *testing.T) *agenttest.World {
	t.Parallel()
	return agenttest.New(t)
}

func step(run, output string, consumes ...string) agent.Step {
	return agent.Step{Work: agent.Work{Run: run, Output: fmt.Appendf(nil, "%q", output), Consumes: consumes}}
}

func asNote(s agent.Step) agent.Step {
	s.Label = "note"
	return s
}

func logAs(t *testing.T, a *agent.Agent, want spool.State, s agent.Step) agent.Status {
	t.Helper()
	status, err := a.Log(t.Context(), s)
	require.NoError(t, err)
	require.Equal(t, want, status.State, status.Reason)
	return status
}

func flush(t *testing.T, agents ...*agent.Agent) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	for _, a := range agents {
		require.NoError(t, a.Flush(ctx))
	}
}

func outputs(w *agenttest.World) (texts []string) {
	for _, entry := range w.Logged(evidence.KindWork) {
		texts = append(texts, strings.Trim(string(entry.Payload(evidence.Output)), `"`))
	}
	return texts
}

func TestAnIDGivenWhileTheHostIsAwayIsConsumedByAnotherVendor(t *testing.T) {
	w := newWorld(t)
	config := agent.Config{Home: w.Home("researcher")}
	researcher, sender := w.Open(config), w.Agent("sender")
	w.SetAway(true)
	note := logAs(t, researcher, spool.Spooled, step("r", "note"))
	assert.Contains(t, note.Reason, "503")
	require.NoError(t, researcher.Close())
	sent := logAs(t, sender, spool.Spooled, step("r", "sent", note.ID))
	closing, err := sender.CloseRun(t.Context(), agent.Closing{Run: "r"})
	require.NoError(t, err)
	logAs(t, sender, spool.Spooled, step("r", "next run"))
	other := logAs(t, sender, spool.Spooled, step("other", "unrelated"))

	w.SetAway(false)
	require.Eventually(t, func() bool {
		status, err := sender.Status(t.Context(), other.ID)
		return err == nil && status.State == spool.Logged
	}, time.Minute, 20*time.Millisecond, "a step that waits holds up no other run")
	waiting, err := sender.Status(t.Context(), sent.ID)
	require.NoError(t, err)
	assert.Equal(t, spool.Spooled, waiting.State)

	flush(t, w.Open(config), sender)
	require.Equal(t, []string{"unrelated", "note", "sent", "next run"}, outputs(w))
	work, closings := w.Logged(evidence.KindWork), w.Logged(evidence.KindClose)
	assert.Equal(t, []common.Hash{work[1].ID}, work[2].Header.Consumes)
	require.Len(t, closings, 1)
	assert.Equal(t, closing.ID, closings[0].Header.StepID().String())
	assert.Equal(t, work[2].Index+1, closings[0].Index)
}

func TestALostReceiptDoublesNothingEvenAfterARotation(t *testing.T) {
	w := newWorld(t)
	config := agent.Config{Home: w.Home("researcher")}
	obstacle := filepath.Join(config.Home.Dir, "receipts")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	first := w.Open(config)
	logAs(t, first, spool.Spooled, step("r", "once"))
	require.Equal(t, []string{"once"}, outputs(w), "the host has it, and the spool does not know")
	require.NoError(t, first.Close())

	require.NoError(t, os.Remove(obstacle))
	tenure, _ := w.Tenure("researcher")
	require.NoError(t, os.Remove(config.Home.LoggingKeyPath(w.Bundle.ID(), tenure)))
	w.Grant(config.Home, "researcher")
	flush(t, w.Open(config))
	assert.Equal(t, []string{"once"}, outputs(w))
	receipts, err := config.Home.Receipts(w.Bundle.ID())
	require.NoError(t, err)
	require.Len(t, receipts, 1)
	assert.Equal(t, w.Logged(evidence.KindWork)[0].Payloads, receipts[0].Entry.Payloads)
}

func TestTwoProcessesShareASpoolInOrder(t *testing.T) {
	w := newWorld(t)
	config := agent.Config{Home: w.Home("researcher"), Wait: time.Millisecond}
	agents := []*agent.Agent{w.Open(config), w.Open(config)}
	w.SetAway(true)
	var want, last []string
	for i := range 30 {
		want = append(want, fmt.Sprint(i))
		last = []string{logAs(t, agents[i%2], spool.Spooled, step("r", want[i], last...)).ID}
	}
	w.SetAway(false)
	var sending sync.WaitGroup
	for _, a := range agents {
		sending.Go(func() { assert.NoError(t, a.Flush(t.Context())) })
	}
	sending.Wait()
	require.Equal(t, want, outputs(w))
	work := w.Logged(evidence.KindWork)
	assert.Equal(t, []common.Hash{work[28].ID}, work[29].Header.Consumes)
}

func TestNoStepIsSignedUnderAFactThatCameAfterIt(t *testing.T) {
	w := newWorld(t)
	config := agent.Config{Home: w.Home("researcher")}
	a := w.Open(config)
	w.Ban("gold")
	_, err := a.Log(t.Context(), asNote(step("r", "unread")))
	require.ErrorIs(t, err, evidence.ErrOutdatedFacts)
	old, err := a.Facts(t.Context(), agent.Target{})
	require.NoError(t, err)
	logAs(t, a, spool.Logged, asNote(step("r", "read")))

	w.Ban("gold", "oil")
	w.SetAway(true)
	stale, err := a.Facts(t.Context(), agent.Target{})
	require.NoError(t, err)
	assert.Equal(t, agent.Facts{Values: map[string]json.RawMessage{"banned": []byte(`["gold"]`)}, IDs: old.IDs, Stale: true}, stale)
	spooled := logAs(t, a, spool.Spooled, step("r", "oil"))
	require.NoError(t, a.Close())

	// The new fact is read before the spool is sent, which must not bring the step under it.
	w.SetAway(false)
	a = w.Open(config)
	_, err = a.Facts(t.Context(), agent.Target{})
	require.NoError(t, err)
	logAs(t, a, spool.Logged, step("r", "later"))
	require.NoError(t, a.Retry(t.Context(), agent.Retrial{IDs: []string{spooled.ID}}))
	flush(t, a)
	backlog, err := a.Backlog(t.Context())
	require.NoError(t, err)
	require.Len(t, backlog.Steps, 1)
	assert.Equal(t, []any{spooled.ID, spool.Refused, "outdated_facts"}, []any{backlog.Steps[0].ID, backlog.Steps[0].State, backlog.Steps[0].Code})

	pinned := step("r", "pinned")
	pinned.Facts = old.IDs
	_, err = a.Log(t.Context(), pinned)
	require.ErrorIs(t, err, evidence.ErrOutdatedFacts)

	require.NoError(t, a.Retry(t.Context(), agent.Retrial{IDs: []string{spooled.ID}, Rechecked: true}))
	flush(t, a)
	assert.Equal(t, []string{"read", "later", "oil"}, outputs(w))
}

func TestARefusedStepIsKeptAndBlocksNoOther(t *testing.T) {
	w := newWorld(t)
	a := w.Open(agent.Config{Home: w.Home("researcher"), SpoolLimit: 2000})
	w.SetAway(true)
	logAs(t, a, spool.Spooled, step("r", "before"))
	bad := logAs(t, a, spool.Spooled, step("r", "bad", common.Hash{1}.Hex()))
	after := logAs(t, a, spool.Spooled, step("r", "after"))
	_, err := a.Log(t.Context(), step("r", strings.Repeat("x", 2000)))
	require.ErrorIs(t, err, spool.ErrFull)
	require.ErrorIs(t, a.Discard(t.Context(), []string{after.ID}), spool.ErrNoStep, "only a refused step can be discarded")

	w.SetAway(false)
	flush(t, a)
	assert.Equal(t, []string{"before", "after"}, outputs(w))
	kept, err := a.Status(t.Context(), bad.ID)
	require.NoError(t, err)
	assert.Equal(t, "consumes", kept.Code)
	assert.JSONEq(t, `"bad"`, string(kept.Work.Output))
	require.NoError(t, a.Discard(t.Context(), []string{bad.ID}))
	totals, err := a.Totals(t.Context())
	require.NoError(t, err)
	assert.Equal(t, spool.Totals{Limit: 2000}, totals)
}

func TestARevokedKeyIsARefusal(t *testing.T) {
	w := newWorld(t)
	h := w.Home("researcher")
	tenure, owner := w.Tenure("researcher")
	key, err := h.LoggingKey(w.Bundle.ID(), tenure)
	require.NoError(t, err)
	grantee := evidence.Grantee{Role: tenure.Role, Tenure: tenure.Tenure, Key: crypto.PubkeyToAddress(key.PublicKey)}
	_, err = w.Host().Revoke(t.Context(), grantee, owner.Sign)
	require.NoError(t, err)

	status, err := w.Open(agent.Config{Home: h}).Log(t.Context(), step("r", "x"))
	require.ErrorIs(t, err, evidence.ErrUnauthorised)
	assert.Equal(t, spool.Refused, status.State)
}

func TestLabelsAndBadInput(t *testing.T) {
	w := newWorld(t)
	both := w.Home("researcher", "sender", "operator")
	_, err := w.Open(agent.Config{Home: both}).Log(t.Context(), step("r", "x"))
	require.ErrorIs(t, err, agent.ErrAmbiguous)
	_, err = w.Agent().Log(t.Context(), step("r", "x"))
	require.ErrorIs(t, err, agent.ErrNoKey)

	a := w.Open(agent.Config{Home: both, Only: agent.Target{Pact: "notes", Role: "researcher"}})
	first := logAs(t, a, spool.Logged, asNote(step("r", "a")))
	again := logAs(t, a, spool.Logged, asNote(step("r", "a")))
	assert.Equal(t, []any{first.ID, first.Entry, true}, []any{again.ID, again.Entry, again.Repeated})
	logAs(t, a, spool.Logged, asNote(step("another run", "b")))
	timed := step("r", "c", "researcher/note", first.ID, first.Entry.Hex())
	timed.DurationMs = 1500
	logAs(t, w.Agent("sender", "operator"), spool.Logged, timed)
	last := w.Logged(evidence.KindWork)[2].Header
	assert.Equal(t, []common.Hash{first.Entry}, last.Consumes)
	assert.Equal(t, 1500*time.Millisecond, last.Ended.Sub(last.Started))
	assert.WithinDuration(t, w.Net.Chain.Clock(), last.Ended, time.Hour, "it goes by the chain's clock, which is days ahead")

	for want, bad := range map[string]agent.Step{
		"label is taken":       asNote(step("r", "changed")),
		"has no step labelled": step("r", "x", "ntoe"),
		"names no step":        step("r", "x", "nobody/note"),
		"is no id":             step("r", "x", first.ID[:40]),
		"the name is empty":    step("", "x"),
		"the limit is":         step("r", strings.Repeat("x", evidence.MaxPayloadBytes)),
		"appears twice":        {Work: agent.Work{Run: "r", Meta: []byte(`{"a": 1, "a": 2}`)}},
		"durationMs":           {Work: agent.Work{Run: "r", DurationMs: -1}},
		"no logging key":       {Work: agent.Work{Run: "r", Target: agent.Target{Role: "sender"}}},
	} {
		_, err := a.Log(t.Context(), bad)
		require.ErrorContains(t, err, want)
		assert.Less(t, agent.ProblemOf(t.Context(), err).Status, 500, want)
	}
	assert.Len(t, outputs(w), 3)
}
