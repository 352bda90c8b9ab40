package gatekeeper

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/modeltest"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/jury"
)

func TestADecisionIsLoggedWithItsDraft(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	draft := w.draft("researcher", "a", 0, tainted)
	answer := w.expect(gate.Deny, draft)
	require.NoError(t, w.roster.Channel.VerifyDecision(draft, evidence.Receipted{Entry: *answer.Note, Receipt: *answer.Receipt}))
	require.Error(t, w.roster.Channel.VerifyDecision(w.draft("researcher", "a", 0, clean), evidence.Receipted{Entry: *answer.Note, Receipt: *answer.Receipt}))

	logged, err := w.Store.Entry(t.Context(), w.roster.Channel.Pact, answer.ID)
	require.NoError(t, err)
	decision, _ := gate.ReadDecision(logged.Payload(evidence.Value))
	assert.Equal(t, answer.Decision, decision)
	assert.JSONEq(t, `"Buy NRDX."`, string(logged.Payload(evidence.Output)))

	w.fact("counterparty", "conflict_list", `["Oil"]`)
	w.expect(gate.Allow, draft)
}

func TestAFactThatChangesDuringACheckIsTakenIn(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	change := sync.OnceFunc(func() { w.fact("counterparty", "conflict_list", `["Oil"]`) })
	w.Refuse(func(context.Context, NewRun) (string, error) { change(); return "", nil })
	w.expect(gate.Deny, w.draft("researcher", "a", 0, clean))
}

func TestBadRequestsAreRefusedAndNotLogged(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	decision := w.expect(gate.Allow, w.draft("researcher", "a", 0, clean))
	for name, c := range map[string]struct {
		change func(*evidence.SignedDraft)
		signer string // who signs it afresh
		want   error
	}{
		"a key never granted": {func(d *evidence.SignedDraft) { d.Drafter.Key = fixture.Address("stranger") }, "stranger", evidence.ErrUnauthorised},
		"another's role":      {func(d *evidence.SignedDraft) { d.Drafter.Role, d.Drafter.Tenure = "sender", 3 }, "researcher", evidence.ErrUnauthorised},
		"a role with no work": {func(d *evidence.SignedDraft) {
			d.Drafter = evidence.Drafter{Role: "operator", Key: fixture.Address("operator")}
		}, "operator", evidence.ErrUnauthorised},
		"another's signature": {func(*evidence.SignedDraft) {}, "host", evidence.ErrSignature},
		"a changed output":    {func(d *evidence.SignedDraft) { d.Payloads[evidence.Output] = evidence.Payload{JSON: `"Other."`} }, "", evidence.ErrSignature},
		"a changed time":      {func(d *evidence.SignedDraft) { d.Started = d.Started.Add(-time.Hour) }, "", evidence.ErrSignature},
		"no JSON":             {func(d *evidence.SignedDraft) { d.Payloads[evidence.Output] = evidence.Payload{JSON: `{`} }, "", evidence.ErrMalformed},
		"a value of its own":  {func(d *evidence.SignedDraft) { d.Payloads[evidence.Value] = evidence.Payload{JSON: `1`} }, "", evidence.ErrMalformed},
		"no run":              {func(d *evidence.SignedDraft) { d.Run = "" }, "", evidence.ErrMalformed},
		"an unknown parent":   {func(d *evidence.SignedDraft) { d.Consumes = []common.Hash{{1}} }, "researcher", evidence.ErrConsumes},
		"a note as a parent":  {func(d *evidence.SignedDraft) { d.Consumes = []common.Hash{decision.ID} }, "researcher", evidence.ErrConsumes},
		"an end to come":      {func(d *evidence.SignedDraft) { d.Ended = hour(1) }, "researcher", evidence.ErrFuture},
	} {
		draft := w.draft("researcher", "a", 0, clean)
		if c.change(&draft); c.signer != "" {
			draft = w.sign(draft, c.signer)
		}
		_, err := w.ask(draft)
		require.ErrorIs(t, err, c.want, name)
	}
	draft := w.draft("researcher", "a", 0, clean)
	_, err := w.Check(t.Context(), w.roster, fixture.Address("sender"), wire.CheckRequest{Stage: pact.Posthoc, SignedDraft: draft})
	require.ErrorIs(t, err, evidence.ErrUnauthorised)
	_, err = w.Check(t.Context(), w.roster, draft.Drafter.Key, wire.CheckRequest{Stage: "later", SignedDraft: draft})
	require.ErrorIs(t, err, evidence.ErrMalformed)
	assert.Equal(t, decision.Receipt.Index+1, w.expect(gate.Allow, draft).Receipt.Index)
}

func TestNoHostCanLogADraftOfAKeyThatIsNotActive(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	w.append(evidence.Header{Kind: evidence.KindRevoke, Role: "sender", Tenure: 3, Key: fixture.Address("sender")}, nil, "courier")
	entry, err := w.roster.Channel.DraftEntry(w.draft("sender", "a", 0, clean))
	require.NoError(t, err)
	entry.Payloads[evidence.Value] = evidence.Payload{JSON: "{}"}
	_, err = w.note(t.Context(), w.roster.Channel, entry.Header, entry.Payloads)
	require.ErrorContains(t, err, "was revoked")
}

func TestNewRunsAreDeniedAndThoseInFlightFinish(t *testing.T) {
	for says, change := range map[string]func(*world){
		"is not open":               func(w *world) { w.roster.State = nil },
		"was cancelled":             func(w *world) { w.roster.State.Status = bindings.StatusCancelled },
		"ended at":                  func(w *world) { w.roster.State.End = hour(1) },
		"cooling-off ends":          func(w *world) { w.roster.State.CoverStart = hour(3) },
		"role sender is vacant":     func(w *world) { w.roster.State.Pledges[3].End = hour(1) },
		"a role is vacant":          func(w *world) { w.roster.State.Paused = true },
		"tenure in role researcher": func(w *world) { w.endTenure("researcher", hour(1)) },
		"the market is shut": func(w *world) {
			w.Refuse(func(context.Context, NewRun) (string, error) { return "the market is shut", nil })
		},
	} {
		t.Run(says, func(t *testing.T) {
			w := newWorld(t, sqliteFile(t))
			w.log(w.draft("researcher", "logged", 0, clean))
			w.expect(gate.Allow, w.draft("researcher", "allowed", 0, clean))
			w.expect(gate.Deny, w.draft("researcher", "denied", 0, tainted))
			w.now = hour(2)
			change(w)

			w.expect(gate.Allow, w.draft("researcher", "logged", 2, clean))
			w.expect(gate.Allow, w.draft("researcher", "allowed", 2, clean))
			assert.Contains(t, w.expect(gate.Deny, w.draft("researcher", "new", 2, clean)).Reason, says)
			w.expect(gate.Deny, w.draft("researcher", "denied", 2, clean))

			w.write(evidence.Header{Kind: evidence.KindClose, Role: "operator", Run: "logged"}, nil)
			w.expect(gate.Deny, w.draft("researcher", "logged", 2, clean))
			if w.now = hour(73); says != "cooling-off ends" {
				w.expect(gate.Deny, w.draft("researcher", "allowed", 73, clean))
			}
		})
	}
}

func (w *world) endTenure(role string, at time.Time) {
	for i, writer := range w.roster.Channel.Writers {
		if writer.Role == role {
			w.roster.Channel.Writers[i].Until = at
		}
	}
}

func TestASealedLogDenies(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	w.append(evidence.Header{Kind: evidence.KindSeal, Role: evidence.RoleHost, Started: w.now, Ended: w.now},
		evidence.Salted(map[string]json.RawMessage{evidence.Value: json.RawMessage("{}")}), "host")
	answer := w.expect(gate.Deny, w.draft("researcher", "a", 0, clean))
	assert.Contains(t, answer.Reason, "sealed")
	assert.Nil(t, answer.Receipt)
}

func TestOneDeniedDraftPaysForOneYield(t *testing.T) {
	onBoth(t, func(w *world) {
		w.now = hour(30)
		note := w.log(w.draft("researcher", "a", 0, clean))
		w.expect(gate.Deny, w.draft("sender", "a", 20, tainted, note))
		w.now = hour(40)

		drafts, answers := make([]evidence.SignedDraft, 4), make([]wire.CheckAnswer, 4)
		var checks sync.WaitGroup
		for i := range drafts {
			drafts[i] = w.draft("sender", "a", 20, fmt.Sprint("Oil rose ", i), note)
			checks.Go(func() {
				var err error
				answers[i], err = w.ask(drafts[i])
				assert.NoError(w, err)
			})
		}
		checks.Wait()
		for i, answer := range answers {
			if answer.Action == gate.Allow {
				w.log(drafts[i])
			}
		}
		head, err := w.Store.HeadToSign(w.Context(), w.roster.Channel.Pact)
		require.NoError(w, err)
		run, err := w.Store.Run(w.Context(), w.roster.Channel.Pact, note, head.Size)
		require.NoError(w, err)
		finding := gate.Judge(w.roster.Latest(), 4, run, nil, nil)
		assert.Equal(w, [2]int{1, 1}, [2]int{finding.Subjects, finding.Excused}, "what the gate allowed, a seat excuses")
	})
}

func TestADeniedDraftDoesNotOutlastItsRun(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	w.now = hour(30)
	note := w.log(w.draft("researcher", "a", 0, clean))
	w.expect(gate.Deny, w.draft("sender", "a", 20, tainted, note))
	w.write(evidence.Header{Kind: evidence.KindClose, Role: "operator", Run: "a"}, nil)
	w.now = hour(40)
	w.expect(gate.Deny, w.draft("sender", "a", 20, clean, note))
}

func TestHaltsOutlastTheirRunsUntilTheArbiterRules(t *testing.T) {
	onBoth(t, func(w *world) {
		open := func(run string) (ids []common.Hash) {
			list, err := w.Halts(w.Context(), w.roster.Channel, run)
			require.NoError(w, err)
			for _, halt := range list.Halts {
				ids = append(ids, halt.Note.ID)
			}
			return ids
		}
		rule := func(run string, ruling gate.Ruling) {
			ruling.Format = gate.Format
			w.write(evidence.Header{Kind: evidence.KindRuling, Role: "arbiter", Run: run}, ruling)
		}
		w.log(w.draft("researcher", "disputed", 0, clean))
		dispute := w.write(evidence.Header{Kind: evidence.KindDispute, Role: "sender", Run: "disputed"}, gate.Dispute{Reason: "No."})
		w.write(evidence.Header{Kind: evidence.KindClose, Role: "researcher", Run: "disputed"}, nil)
		w.expect(gate.Halt, w.draft("researcher", "disputed", 0, clean))

		note := w.log(w.draft("researcher", "torn", 0, clean))
		w.expect(gate.Deny, w.draft("sender", "torn", 0, tainted, note))
		untraced := w.draft("sender", "torn", 0, clean)
		conflict := w.expect(gate.Halt, untraced).ID
		w.expect(gate.Halt, w.draft("summarizer", "torn", 0, clean, note))
		w.expect(gate.Allow, w.draft("researcher", "other", 0, clean))
		assert.Equal(w, []common.Hash{dispute, conflict}, open(""))
		assert.Equal(w, []common.Hash{conflict}, open("torn"))

		rule("torn", gate.Ruling{Halt: dispute, Order: gate.Proceed})
		assert.Len(w, open(""), 2, "a ruling is under its halt's run")
		rule("disputed", gate.Ruling{Halt: dispute, Order: gate.Stop})
		rule("torn", gate.Ruling{Halt: conflict, Order: gate.MakeYield, Predicate: "traceable"})
		assert.Empty(w, open(""))
		w.expect(gate.Deny, w.draft("researcher", "disputed", 0, clean))
		w.expect(gate.Allow, untraced)

		w.write(evidence.Header{Kind: evidence.KindClose, Role: "operator", Run: "torn"}, nil)
		w.expect(gate.Deny, untraced) // a seat of the next run would not see that ruling
	})
}

func TestTheHostsJury(t *testing.T) {
	w := newWorld(t, sqliteFile(t))
	summary := w.draft("summarizer", "a", 0, "Gold rose 7%.", w.log(w.draft("researcher", "a", 0, clean)))
	assert.Contains(t, w.expect(gate.Allow, summary).Reason, "faithful was not judged, since the host has no jury")

	var config jury.Config
	var models []*modeltest.Server
	for i, rules := range []modeltest.Rules{{}, {Unfaithful: []string{"Gold"}}, {Unfaithful: []string{"Gold"}}} {
		models = append(models, modeltest.Start(t, rules))
		config.Seats = append(config.Seats, jury.SeatConfig{Name: fmt.Sprint("seat", i), BaseURL: models[i].URL, Model: fmt.Sprint("scripted-", i)})
	}
	var err error
	w.Jury, err = jury.NewPanel(config, jury.Options{RetryWait: time.Millisecond})
	require.NoError(t, err)
	assert.Equal(t, "faithful", w.expect(gate.Deny, summary).Predicate)

	models[0].SetDown(true)
	models[1].SetDown(true)
	assert.Contains(t, w.expect(gate.Allow, summary).Reason, "faithful was not judged, since too few")
}
