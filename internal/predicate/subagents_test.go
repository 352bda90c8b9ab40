package predicate_test

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/rating/attest"
)

func TestOnlyARecordThatStandsCounts(t *testing.T) {
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	stranger, err := crypto.GenerateKey()
	require.NoError(t, err)
	address, now := crypto.PubkeyToAddress(key.PublicKey), time.Date(2026, 4, 6, 0, 0, 0, 0, time.UTC)
	scope := predicate.Scope{Delivering: []string{"agent"}, Issuer: &attest.Issuer{Key: address, ChainID: 1, MaxRun: time.Hour}}
	silver, err := predicate.Compile(predicate.Spec{
		SuccessCriteria: "all(sub_agents_used).composite_score >= 60", Defect: "sub_agents_used.exists(a, a.composite_score < 60)",
	}, scope)
	require.NoError(t, err)
	scoreless, err := predicate.Compile(predicate.Spec{SuccessCriteria: "size(sub_agents_used) == 1 && all(sub_agents_used).id == 'a'"}, scope)
	require.NoError(t, err)

	for name, c := range map[string]struct {
		change   func(*rating.Record)
		chain    uint64
		forged   bool
		withheld bool
		want     predicate.Result
	}{
		"genuine":       {want: predicate.Pass},
		"nearly spent":  {change: func(r *rating.Record) { r.IssuedAt = now.Add(time.Second - time.Hour - rating.RecordLife) }, want: predicate.Pass},
		"expired":       {change: func(r *rating.Record) { r.IssuedAt = now.Add(-time.Hour - rating.RecordLife) }, want: predicate.Fail},
		"issued later":  {change: func(r *rating.Record) { r.IssuedAt = now.Add(2 * time.Hour) }, want: predicate.Fail},
		"stale":         {change: func(r *rating.Record) { r.LastEvaluated = new(now.Add(-rating.StaleAfter)) }, want: predicate.Fail},
		"low":           {change: func(r *rating.Record) { r.CompositeScore = new(59) }, want: predicate.Fail},
		"unrated":       {change: func(r *rating.Record) { r.Rating = rating.Rating{} }, want: predicate.Fail},
		"another's":     {change: func(r *rating.Record) { r.ID = "b" }, want: predicate.Fail},
		"another chain": {chain: 2, want: predicate.Fail},
		"forged":        {forged: true, want: predicate.Fail},
		"withheld":      {withheld: true, want: predicate.Unknown},
	} {
		record := rating.Record{ID: "a", IssuedAt: now, Rating: rating.Rating{CompositeScore: new(60), LastEvaluated: new(now.Add(-rating.RecordLife))}}
		if c.change != nil {
			c.change(&record)
		}
		signer := key
		if c.forged {
			signer = stranger
		}
		record, err := rating.Issuer{Address: address, Domain: bindings.Domain{ChainID: cmp.Or(c.chain, 1)}}.Sign(record, evidence.KeySigner(signer))
		require.NoError(t, err)
		text, err := json.Marshal(record)
		require.NoError(t, err)
		meta, err := json.Marshal(map[string][]evidence.Use{evidence.UsesKey: {{Format: evidence.UseFormat, Agent: "a", Record: text}}})
		require.NoError(t, err)

		user := &evidence.Step{Role: "planner", Started: now, Ended: now, Meta: meta, Withheld: c.withheld}
		delivery := &evidence.Step{Index: 1, Role: "agent", Consumes: []*evidence.Step{user}}
		assert.Equal(t, c.want, silver.Judge(&evidence.Run{Steps: []*evidence.Step{user, delivery}}, nil).Result, name)
		assert.Equal(t, c.want, silver.Tester(nil).Defect(user), "the origin of: %s", name)
		assert.NotEqual(t, predicate.Fail, scoreless.Judge(&evidence.Run{Steps: []*evidence.Step{user, delivery}}, nil).Result, name)
	}
}

func TestASpoiltUseIsAnUnratedAgent(t *testing.T) {
	issuer := &attest.Issuer{}
	var got rating.Record
	require.NoError(t, json.Unmarshal(issuer.RecordOf(evidence.Use{}, &evidence.Step{}), &got))
	assert.ElementsMatch(t, rating.Dimensions(), slices.Collect(maps.Keys(got.Dimensions)))

	p, err := predicate.Compile(predicate.Spec{
		SuccessCriteria: "sub_agents_used.map(a, [a.composite_score, a.dimensions.safety, a.tier, a.backing.runs]) == [[0, 0, 'Unrated', 0]]",
	}, predicate.Scope{Delivering: []string{"agent"}, Issuer: issuer})
	require.NoError(t, err)
	for _, list := range []string{`"a"`, `{}`, `[null]`, `[{"composite_score": 99}]`, `[{"format": 1, "record": {"signature": "0x"}}]`} {
		step := &evidence.Step{Role: "agent", Meta: json.RawMessage(`{"sub_agents_used": ` + list + `}`)}
		assert.Equal(t, predicate.Pass, p.Judge(&evidence.Run{Steps: []*evidence.Step{step}}, nil).Result, list)
	}
}
