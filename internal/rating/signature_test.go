package rating_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/rating"
)

var (
	issuer = rating.Issuer{Address: evidencetest.Address("issuer"), Domain: bindings.Domain{ChainID: 1337, Escrow: common.Address{1}}}
	agent  = rating.OfAgent(bindings.BondRef{Owner: evidencetest.Address("acme"), Name: "research <v3>"})
)

func signed(t testing.TB, runs int) (rating.Record, string) {
	record, err := issuer.Sign(rating.Record{ID: agent.String(), Rating: rating.Rate(clean(runs), nil, now), IssuedAt: now}, evidencetest.Signer("issuer"))
	require.NoError(t, err)
	text, err := json.Marshal(record)
	require.NoError(t, err)
	return record, string(text)
}

func read(text string) error {
	record, err := rating.Parse([]byte(text))
	if err != nil {
		return err
	}
	return issuer.Verify(record, agent)
}

func TestOnlyWhatTheIssuerSignedIsGenuine(t *testing.T) {
	record, text := signed(t, 30)
	require.NoError(t, read(text))
	require.NoError(t, read(strings.ReplaceAll(text, `,"`, ",\n  \"")))
	for _, c := range []struct{ old, new, says string }{
		{`"composite_score":75`, `"composite_score":76`, "signature does not fit"},
		{`"composite_score":75`, `"composite_score":99,"Composite_Score":75`, "its keys"},
		{`"composite_score":75`, `"composite_score":99,"composite_score":75`, "its keys"},
		{`"tier"`, `"verified":true,"tier"`, "its keys"},
		{`"format":1`, `"format":2`, "has format 2"},
		{`"chain_id":1337`, `"chain_id":1`, "on chain 1"},
		{`/research`, `/other`, "it is about"},
		{`{`, `[`, "not a trust record"},
	} {
		require.Contains(t, text, c.old)
		require.ErrorContains(t, read(strings.Replace(text, c.old, c.new, 1)), c.says, c.new)
	}

	forged, err := issuer.Sign(record, evidencetest.Signer("acme"))
	require.NoError(t, err)
	require.ErrorIs(t, issuer.Verify(forged, agent), rating.ErrNotGenuine)
	other := rating.Issuer{Address: evidencetest.Address("acme"), Domain: issuer.Domain}
	assert.ErrorContains(t, other.Verify(record, agent), "not from the issuer")
}

func TestGrants(t *testing.T) {
	grant, err := issuer.SignGrant(rating.Grant{Agent: agent.String(), Name: "soc2", IssuedAt: now, Expires: now.Add(day)}, evidencetest.Signer("issuer"))
	require.NoError(t, err)
	subject, err := issuer.VerifyGrant(grant)
	require.NoError(t, err)
	assert.Equal(t, agent, subject)

	longer, elsewhere := grant, issuer
	longer.Expires, elsewhere.Domain.ChainID = now.Add(2*day), 1
	_, err = issuer.VerifyGrant(longer)
	require.ErrorIs(t, err, evidence.ErrUnauthorised)
	_, err = elsewhere.VerifyGrant(grant)
	require.ErrorIs(t, err, evidence.ErrUnauthorised)

	grant.Agent = common.Hash{1}.Hex()
	_, err = issuer.SignGrant(grant, evidencetest.Signer("issuer"))
	assert.ErrorContains(t, err, "is for an agent")
}

func FuzzParse(f *testing.F) {
	want, text := signed(f, 30)
	f.Add(text)
	f.Fuzz(func(t *testing.T, text string) {
		if record, err := rating.Parse([]byte(text)); err == nil && issuer.Verify(record, agent) == nil {
			assert.Equal(t, want, record)
		}
	})
}

func FuzzParseSubject(f *testing.F) {
	for _, seed := range []string{agent.String(), common.Hash{1}.Hex(), common.Hash{}.Hex(), "acme/x", agent.Agent.Owner.Hex() + "/a/b", "/"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if subject, err := rating.ParseSubject(text, nil); err == nil {
			again, err := rating.ParseSubject(subject.String(), nil)
			require.NoError(t, err)
			assert.Equal(t, subject, again)
			assert.NotEqual(t, subject.IsPact(), subject.Agent.Name != "")
		}
	})
}
