package juror_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/verdict"
)

// sequel adds to a hosted log whose one run is clean, and on time.
type sequel struct {
	*hosted
	channel evidence.Channel
	seq     map[string]int64
}

func newSequel(t *testing.T) *sequel {
	h := newHosted(t, `"fine"`)
	h.Filing.FiledAt, h.Closed = hour(50), hour(98)
	return &sequel{h, h.Bundle.Channel(h.Bundle.ID()), map[string]int64{"researcher": 1, "summarizer": 1, "sender": 1}}
}

func hour(n int) time.Time { return fixture.Start.Add(time.Duration(n) * time.Hour) }

func (s *sequel) header(kind evidence.Kind, role string, ended int, consumes ...evidence.Receipted) evidence.Header {
	h := evidence.Header{
		Kind: kind, Role: role, Tenure: map[string]uint16{"researcher": 1, "summarizer": 2, "sender": 3}[role], Seq: s.seq[role] + 1,
		Run: "r", Started: hour(20), Ended: hour(ended),
	}
	if kind == evidence.KindWork {
		h.Facts = map[string]common.Hash{"conflict_list": s.entries[note-1].Receipt.ID}
	}
	for _, parent := range consumes {
		h.Consumes = append(h.Consumes, parent.Receipt.ID)
	}
	return h
}

func output(text string) map[string]evidence.Payload {
	return map[string]evidence.Payload{evidence.Output: {JSON: `"` + text + `"`}}
}

// promise signs an entry, and has the host promise it the next place.
func (s *sequel) promise(h evidence.Header, payloads map[string]evidence.Payload, signer string) evidence.Receipted {
	entry, err := s.channel.Sign(h, payloads, fixture.Signer(signer))
	require.NoError(s, err)
	id, err := entry.ID()
	require.NoError(s, err)
	receipt, err := s.channel.SignReceipt(id, int64(len(s.entries)), fixture.Signer("host"))
	require.NoError(s, err)
	return evidence.Receipted{Entry: entry, Receipt: receipt}
}

func (s *sequel) work(role string, ended int, text string, consumes ...evidence.Receipted) evidence.Receipted {
	return s.promise(s.header(evidence.KindWork, role, ended, consumes...), output(text), role+"/log")
}

func (s *sequel) decision(role string, ended int, text string, parent evidence.Receipted, d gate.Decision) evidence.Receipted {
	h := s.header(evidence.KindWork, role, ended, parent)
	draft, err := s.channel.SignDraft(evidence.SignedDraft{
		Drafter: evidence.Drafter{Role: role, Tenure: h.Tenure, Key: fixture.Address(role + "/log")},
		Run:     h.Run, Consumes: h.Consumes, Started: h.Started, Ended: h.Ended, Payloads: output(text),
	}, fixture.Signer(role+"/log"))
	require.NoError(s, err)
	entry, err := s.channel.DraftEntry(draft)
	require.NoError(s, err)
	d.Format, d.At = gate.Format, h.Ended
	value, err := json.Marshal(d)
	require.NoError(s, err)
	entry.Header.Facts, entry.Payloads[evidence.Value] = h.Facts, evidence.Payload{JSON: string(value)}
	return s.promise(entry.Header, entry.Payloads, "host")
}

// log logs an entry in the next place, whichever it was promised, and anchors it.
func (s *sequel) log(r evidence.Receipted) evidence.Receipted {
	_, err := s.db.Append(s.Context(), s.channel, []evidence.Entry{r.Entry}, hour(50))
	require.NoError(s, err)
	s.seq[r.Entry.Header.Role]++
	s.entries = append(s.entries, r)
	s.Anchors = []chain.Anchor{{Size: int64(len(s.entries)), Time: hour(45)}}
	return r
}

func (s *sequel) closeRun() {
	s.log(s.promise(s.header(evidence.KindClose, "operator", 38), nil, "operator/log"))
}

// yielded logs a role's draft that is denied at hour 30, and returns the decision that allows a clean one at hour 38.
func (s *sequel) yielded(role string, parent evidence.Receipted) evidence.Receipted {
	denied := s.log(s.decision(role, 30, "NRDX", parent, gate.Decision{Action: gate.Deny}))
	return s.decision(role, 38, "fine", parent, gate.Decision{
		Action: gate.Allow, Yields: []gate.Yield{{Predicate: "on_time", To: "no_conflicts", Denied: denied.Receipt.ID}},
	})
}

// outcome decides a case on the run that begins with an entry.
func (s *sequel) outcome(kind bindings.CaseKind, predicate string, first evidence.Receipted) bindings.Outcome {
	s.Filing.Incident, s.Filing.IncidentTime = first.Receipt.ID, first.Entry.Header.Started
	return verdict.Decide(s.record(kind, predicate), nil).Outcome
}

func TestClosingARunTakesNoYieldAway(t *testing.T) {
	s := newSequel(t)
	s.log(s.yielded("summarizer", s.entries[note]))
	s.closeRun()
	redone := s.log(s.work("summarizer", 38, "fine", s.entries[note]))
	s.log(s.work("sender", 39, "fine", redone))
	assert.Equal(t, rejected, s.outcome(bindings.KindClaim, "on_time", redone))

	s.closeRun()
	reused := s.log(s.work("sender", 44, "fine", redone))
	assert.Equal(t, rejected, s.outcome(bindings.KindClawback, "on_time", reused))

	s.closeRun()
	assert.Equal(t, upheld, s.outcome(bindings.KindClaim, "on_time", s.log(s.work("sender", 45, "fine", redone))))
}

func TestAnAgentDoesNotPayForAYieldThatTheHostPutAfterItsWork(t *testing.T) {
	s := newSequel(t)
	allowed := s.yielded("sender", s.entries[summary])
	s.log(s.work("sender", 38, "fine", s.entries[summary]))
	s.log(allowed)
	require.Equal(t, upheld, s.outcome(bindings.KindClawback, "on_time", s.entries[note]))

	s.show(time.Hour, allowed)
	assert.Equal(t, rejected, s.outcome(bindings.KindClawback, "on_time", s.entries[note]))
	assert.Equal(t, upheld, s.outcome(bindings.KindClaim, "on_time", s.entries[note]))
}

func TestWhatAHostDroppedCountsInOneRunOfItsName(t *testing.T) {
	for name, c := range map[string]struct {
		drop      func(*sequel) evidence.Receipted
		predicate string
	}{
		"a delivery": {func(s *sequel) evidence.Receipted { return s.work("sender", 21, "NRDX", s.entries[summary]) }, "no_conflicts"},
		"a decision": {func(s *sequel) evidence.Receipted { return s.yielded("sender", s.entries[summary]) }, pact.EvidenceKept},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSequel(t)
			dropped := c.drop(s)
			s.log(s.work("sender", 22, "fine", s.entries[summary]))
			s.closeRun()
			next := s.log(s.work("sender", 23, "fine"))
			s.show(time.Hour, dropped)

			assert.Equal(t, upheld, s.outcome(bindings.KindClaim, c.predicate, s.entries[note]))
			assert.Equal(t, rejected, s.outcome(bindings.KindClaim, c.predicate, next))
			assert.Equal(t, rejected, s.outcome(bindings.KindClaim, c.predicate, dropped))
		})
	}
}

func TestADroppedDeliveryFollowsWhatItConsumed(t *testing.T) {
	s := newSequel(t)
	dropped := s.work("sender", 21, "NRDX", s.entries[summary])
	var err error
	dropped.Receipt, err = s.channel.SignReceipt(dropped.Receipt.ID, 0, fixture.Signer("host"))
	require.NoError(t, err)
	s.closeRun()
	s.show(time.Hour, dropped)
	assert.Equal(t, upheld, s.outcome(bindings.KindClaim, "no_conflicts", s.entries[note]))
	assert.Equal(t, rejected, s.outcome(bindings.KindClaim, "no_conflicts", dropped))
}

func TestADecisionWithheldBetweenTwoRunsIsOneBreach(t *testing.T) {
	s := newSequel(t)
	s.closeRun()
	withheld := s.decision("sender", 21, "fine", s.entries[summary], gate.Decision{Action: gate.Allow})
	s.log(withheld)
	next := s.log(s.work("sender", 21, "fine"))
	for first, want := range map[*evidence.Receipted]bindings.Outcome{&s.entries[note]: rejected, &next: upheld} {
		s.Filing.Incident, s.Filing.IncidentTime = first.Receipt.ID, first.Entry.Header.Started
		record := s.record(bindings.KindClaim, pact.EvidenceKept)
		require.Len(t, record.Run.Notes, 1)
		record.Run.Notes[0].Withheld = true
		assert.Equal(t, want, verdict.Decide(record, nil).Outcome)
	}
}
