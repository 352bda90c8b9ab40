package evidence_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
)

// admission starts as a work entry that is admitted.
type admission struct {
	evidence.Header
	signer string
	view   evidence.View
}

func (a *admission) from(role string, kind evidence.Kind) {
	a.Role, a.Tenure, a.Kind = role, 0, kind
}

func (a *admission) fact(role, name string) {
	a.from(role, evidence.KindFact)
	a.Run, a.Name = "", name
}

func (a *admission) keyChange(kind evidence.Kind, state evidence.KeyState) {
	a.Header = evidence.Header{Kind: kind, Role: "researcher", Tenure: 1, Key: fixture.Address("new")}
	a.signer, a.view.Key = "researcher", state
}

func TestAdmit(t *testing.T) {
	one, two := common.Hash{1}, common.Hash{2}
	var unseen evidence.KeyState
	granted, revoked := evidence.KeyState{Granted: true}, evidence.KeyState{Granted: true, Revoked: true}
	for name, test := range map[string]struct {
		change func(*admission)
		want   error
	}{
		"work":              {func(*admission) {}, nil},
		"unknown role":      {func(a *admission) { a.Role = "editor" }, evidence.ErrUnauthorised},
		"another's tenure":  {func(a *admission) { a.Tenure = 2 }, evidence.ErrUnauthorised},
		"key never granted": {func(a *admission) { a.view.Key = unseen }, evidence.ErrUnauthorised},
		"key revoked":       {func(a *admission) { a.view.Key = revoked }, evidence.ErrUnauthorised},
		"gap":               {func(a *admission) { a.Seq = 2 }, evidence.ErrSequence},
		"number reused":     {func(a *admission) { a.view.Key.LastSeq = 1 }, evidence.ErrSequence},
		"operator works":    {func(a *admission) { a.from("operator", evidence.KindWork) }, evidence.ErrUnauthorised},

		"consumes work":    {func(a *admission) { a.Consumes = []common.Hash{one} }, nil},
		"consumes a fact":  {func(a *admission) { a.Consumes = []common.Hash{two} }, evidence.ErrConsumes},
		"consumes unknown": {func(a *admission) { a.Consumes = []common.Hash{{3}} }, evidence.ErrConsumes},

		"facts in force": {func(a *admission) {
			a.Facts, a.view.Facts = map[string]common.Hash{"f": one}, map[string]common.Hash{"f": one}
		}, nil},
		"old fact": {func(a *admission) {
			a.Facts, a.view.Facts = map[string]common.Hash{"f": one}, map[string]common.Hash{"f": two}
		}, evidence.ErrOutdatedFacts},
		"fact left out": {func(a *admission) { a.view.Facts = map[string]common.Hash{"f": one} }, evidence.ErrOutdatedFacts},
		"fact made up":  {func(a *admission) { a.Facts = map[string]common.Hash{"f": one} }, evidence.ErrOutdatedFacts},

		"fact":           {func(a *admission) { a.fact("counterparty", "conflict_list") }, nil},
		"another's fact": {func(a *admission) { a.fact("operator", "conflict_list") }, evidence.ErrUnauthorised},
		"a fact of a version that a mirror lacks": {func(a *admission) { a.fact("operator", "rumours") }, nil},
		"a fact too many": {func(a *admission) {
			a.fact("counterparty", "conflict_list")
			a.view.Facts = map[string]common.Hash{}
			for i := range evidence.MaxFacts {
				a.view.Facts[strconv.Itoa(i)] = one
			}
		}, evidence.ErrTooLarge},

		"agent closes":        {func(a *admission) { a.Kind = evidence.KindClose }, nil},
		"operator closes":     {func(a *admission) { a.from("operator", evidence.KindClose) }, nil},
		"counterparty closes": {func(a *admission) { a.from("counterparty", evidence.KindClose) }, evidence.ErrUnauthorised},
		"closes twice":        {func(a *admission) { a.Kind, a.view.Run.Closed = evidence.KindClose, true }, evidence.ErrNoOpenRun},
		"closes nothing":      {func(a *admission) { a.Kind, a.view.Run = evidence.KindClose, nil }, evidence.ErrNoOpenRun},

		"grant":               {func(a *admission) { a.keyChange(evidence.KindGrant, unseen) }, nil},
		"grant by the host":   {func(a *admission) { a.keyChange(evidence.KindGrant, unseen); a.signer = "host" }, evidence.ErrUnauthorised},
		"grant of the owner":  {func(a *admission) { a.keyChange(evidence.KindGrant, unseen); a.Key = fixture.Address("researcher") }, evidence.ErrKeyChange},
		"grant twice":         {func(a *admission) { a.keyChange(evidence.KindGrant, granted) }, evidence.ErrKeyChange},
		"grant after revoke":  {func(a *admission) { a.keyChange(evidence.KindGrant, evidence.KeyState{Revoked: true}) }, evidence.ErrKeyChange},
		"revoke":              {func(a *admission) { a.keyChange(evidence.KindRevoke, granted) }, nil},
		"revoke before grant": {func(a *admission) { a.keyChange(evidence.KindRevoke, unseen) }, nil},
		"revoke by operator":  {func(a *admission) { a.keyChange(evidence.KindRevoke, granted); a.signer = "operator" }, evidence.ErrUnauthorised},
	} {
		t.Run(name, func(t *testing.T) {
			a := admission{workHeader(), "any", evidence.View{
				Key: granted, Run: &evidence.RunSummary{},
				Consumed: map[common.Hash]evidence.Kind{one: evidence.KindWork, two: evidence.KindFact},
			}}
			test.change(&a)
			var payloads map[string]evidence.Payload
			if a.Kind == evidence.KindFact {
				payloads = map[string]evidence.Payload{evidence.Value: {JSON: "[]"}}
			}
			channel := fixture.Channel()
			entry, err := channel.Sign(a.Header, payloads, fixture.Signer(a.signer))
			require.NoError(t, err)
			verified, err := channel.Verify(entry)
			require.NoError(t, err)
			assert.ErrorIs(t, channel.Admit(verified, a.view), test.want)
		})
	}
}

func TestGrantCannotBeReused(t *testing.T) {
	for name, change := range map[string]func(*evidence.Channel, *evidence.Header){
		"as a revocation":  func(_ *evidence.Channel, h *evidence.Header) { h.Kind = evidence.KindRevoke },
		"for another key":  func(_ *evidence.Channel, h *evidence.Header) { h.Key = fixture.Address("host") },
		"on another chain": func(c *evidence.Channel, _ *evidence.Header) { c.ChainID++ },
		"in another pact":  func(c *evidence.Channel, h *evidence.Header) { c.Pact, h.Pact = common.Hash{9}, common.Hash{9} },
		"in a later tenure": func(c *evidence.Channel, h *evidence.Header) {
			h.Tenure = 4
			c.Writers = append(c.Writers, evidence.Writer{Role: h.Role, Owner: fixture.Address(h.Role), Tenure: 4})
		},
	} {
		channel, grant := fixture.Channel(), fixture.NewAuthor(t).Entries[2]
		change(&channel, &grant.Header)
		verified, err := channel.Verify(grant)
		require.NoError(t, err, name)
		assert.ErrorIs(t, channel.Admit(verified, evidence.View{}), evidence.ErrUnauthorised, name)
	}
}

func TestCheckFresh(t *testing.T) {
	entry := signedWork(t)
	earliest := entry.Header.Ended.Add(-5 * time.Minute)
	channel := fixture.Channel()
	require.NoError(t, channel.CheckFresh(entry, evidence.View{}, earliest))
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{}, earliest.Add(-1)), evidence.ErrFuture)
	entry.Payloads = nil
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{}, earliest), evidence.ErrPayload)
}

func TestAHostMayRefuseBackdatedWork(t *testing.T) {
	entry, channel := signedWork(t), fixture.Channel()
	channel.AnchorWithin = time.Hour
	last := entry.Header.Ended.Add(30 * time.Minute)
	require.NoError(t, channel.CheckFresh(entry, evidence.View{}, last.Add(1)))

	channel.RefusesLate = true
	require.NoError(t, channel.CheckFresh(entry, evidence.View{}, last))
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{}, last.Add(1)), evidence.ErrLate)
	entry.Header.Started = entry.Header.Ended.Add(-channel.MaxRun - 1)
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{}, last), evidence.ErrLate)
}

func TestAHostTakesOnlyDeclaredFacts(t *testing.T) {
	fact := evidence.Entry{Header: evidence.Header{Kind: evidence.KindFact, Name: "rumours"}}
	require.ErrorIs(t, fixture.Channel().CheckFresh(fact, evidence.View{}, fixture.Start), evidence.ErrUnauthorised)
	fact.Header.Name = "conflict_list"
	require.NoError(t, fixture.Channel().CheckFresh(fact, evidence.View{}, fixture.Start))
}

func TestALeaverMayOnlyFinishRuns(t *testing.T) {
	entry, channel := signedWork(t), fixture.Channel()
	started, now := entry.Header.Started, entry.Header.Ended
	for i := range channel.Writers {
		channel.Writers[i].Until = started
	}
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{}, now), evidence.ErrUnauthorised)
	require.ErrorIs(t, channel.CheckFresh(entry, evidence.View{Run: &evidence.RunSummary{Began: started}}, now), evidence.ErrUnauthorised)
	require.NoError(t, channel.CheckFresh(entry, evidence.View{Run: &evidence.RunSummary{Began: started.Add(-1)}}, now))
}

func TestBeginsRun(t *testing.T) {
	channel, open := fixture.Channel(), &evidence.RunSummary{Began: fixture.Start}
	assert.True(t, channel.BeginsRun(nil, fixture.Start))
	assert.True(t, channel.BeginsRun(&evidence.RunSummary{Began: fixture.Start, Closed: true}, fixture.Start))
	assert.True(t, channel.BeginsRun(open, fixture.Start.Add(channel.MaxRun)))
	assert.False(t, channel.BeginsRun(open, fixture.Start.Add(channel.MaxRun-1)))
	assert.False(t, channel.BeginsRun(open, fixture.Start.Add(-time.Hour)))
}
