package access

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/humatest"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/surety/surety/internal/evidence"
	fixture "github.com/surety/surety/internal/evidence/evidencetest"
	"github.com/surety/surety/internal/server/wire"
)

var pact, otherPact, unknownPact = common.Hash{1}, common.Hash{2}, common.Hash{3}

// site has one route for readers, which names its caller.
type site struct {
	t       *testing.T
	api     humatest.TestAPI
	guard   *Guard
	now     time.Time
	readers []common.Address
}

func newSite(t *testing.T) *site {
	s := &site{t: t, now: fixture.Start, readers: fixture.Channel().Readers}
	_, s.api = humatest.New(t)
	guard := NewGuard(s.api, func(_ context.Context, id common.Hash) (evidence.Channel, error) {
		if id == unknownPact {
			return evidence.Channel{}, wire.ErrNoPact
		}
		return evidence.Channel{Pact: id, Readers: s.readers}, nil
	})
	s.guard, guard.now = guard, func() time.Time { return s.now }
	huma.Register(s.api, guard.Readers(huma.Operation{OperationID: "me", Method: http.MethodGet, Path: "/me"}),
		func(ctx context.Context, _ *struct{}) (*struct{ Body string }, error) {
			return &struct{ Body string }{CallerOf(ctx).Address.Hex()}, nil
		})
	return s
}

func (s *site) challenge() (challenge wire.Challenge) {
	require.NoError(s.t, json.NewDecoder(s.api.Get("/v1/pacts/"+pact.Hex()+"/challenge").Body).Decode(&challenge))
	return challenge
}

// signIn returns no token if it is refused.
func (s *site) signIn(id common.Hash, challenge wire.Challenge, name string) string {
	signature, err := fixture.Signer(name).Sign(challenge.Hash(id))
	require.NoError(s.t, err)
	var session wire.Session
	reply := s.api.Post("/v1/pacts/"+id.Hex()+"/sessions", wire.SignIn{Challenge: challenge, Signature: signature})
	require.NoError(s.t, json.NewDecoder(reply.Body).Decode(&session))
	return session.Token
}

func (s *site) status(id common.Hash, token string) int {
	return s.api.Get("/v1/pacts/"+id.Hex()+"/me", "Authorization: Bearer "+token).Code
}

func TestOnlyReadersGetIn(t *testing.T) {
	s := newSite(t)
	token := s.signIn(pact, s.challenge(), "seat")
	assert.Contains(t, s.api.Get("/v1/pacts/"+pact.Hex()+"/me", "Authorization: Bearer "+token).Body.String(), fixture.Address("seat").Hex())

	assert.Equal(t, http.StatusUnauthorized, s.status(pact, ""))
	assert.Equal(t, http.StatusUnauthorized, s.status(otherPact, token))
	assert.Equal(t, http.StatusUnauthorized, newSite(t).status(pact, token), "another server")
	assert.Equal(t, http.StatusUnauthorized, s.status(pact, base64.RawURLEncoding.EncodeToString(s.challenge().Nonce)))
	assert.Equal(t, http.StatusNotFound, s.status(unknownPact, token))
	assert.Equal(t, http.StatusNotFound, s.api.Get("/v1/pacts/briefing/me").Code)

	auditor := s.signIn(pact, s.challenge(), "auditor")
	assert.Equal(t, http.StatusForbidden, s.status(pact, auditor))
	s.readers = append(s.readers, fixture.Address("auditor"))
	assert.Equal(t, http.StatusOK, s.status(pact, auditor))
}

func TestNoncesAndTokensExpire(t *testing.T) {
	s := newSite(t)
	challenge := s.challenge()
	token := s.signIn(pact, challenge, "seat")
	assert.Empty(t, s.signIn(otherPact, challenge, "seat"))

	s.now = fixture.Start.Add(nonceLife)
	assert.Empty(t, s.signIn(pact, challenge, "seat"))
	assert.Equal(t, http.StatusOK, s.status(pact, token))

	s.now = fixture.Start.Add(tokenLife)
	assert.Equal(t, http.StatusUnauthorized, s.status(pact, token))
}

func TestGuardsWithOneKeyShareSessions(t *testing.T) {
	keyed := func(name string) *site {
		s := newSite(t)
		require.NoError(t, s.guard.KeyedBy(fixture.Signer(name)))
		return s
	}
	a, b := keyed("host"), keyed("host")
	token := b.signIn(pact, a.challenge(), "seat")
	assert.Equal(t, http.StatusOK, a.status(pact, token))
	assert.Equal(t, http.StatusUnauthorized, keyed("another host").status(pact, token))
}
