package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

const (
	nonceLife = 5 * time.Minute
	tokenLife = time.Hour

	expiryBytes = 8
)

// purpose keeps a nonce from serving as a token.
type purpose byte

const (
	forNonce purpose = iota
	forToken
)

func (g *Guard) mountSignIn(api huma.API) {
	huma.Register(api, g.Public(charged(huma.Operation{
		OperationID: "get-challenge", Method: http.MethodGet, Path: "/challenge",
		Summary: "Get a nonce to sign",
	}, chargeNone)), g.challenge)
	huma.Register(api, g.Public(charged(huma.Operation{
		OperationID: "sign-in", Method: http.MethodPost, Path: "/sessions", MaxBodyBytes: 1 << 10,
		Summary: "Exchange a signed challenge for a bearer token",
	}, chargeNone)), g.signIn)
}

func (g *Guard) challenge(ctx context.Context, _ *struct{}) (*struct{ Body wire.Challenge }, error) {
	nonce := g.seal(forNonce, CallerOf(ctx).Channel.Pact, g.now().Add(nonceLife), nil)
	return &struct{ Body wire.Challenge }{wire.Challenge{Nonce: nonce}}, nil
}

func (g *Guard) signIn(ctx context.Context, in *struct{ Body wire.SignIn }) (*struct{ Body wire.Session }, error) {
	pact := CallerOf(ctx).Channel.Pact
	if _, ok := g.unseal(forNonce, pact, in.Body.Nonce); !ok {
		return nil, wire.NewProblem(ctx, fmt.Errorf("%w: the nonce has expired, or is not from this server", wire.ErrSignIn))
	}
	address, err := evidence.Recover(in.Body.Hash(pact), in.Body.Signature)
	if err != nil {
		return nil, wire.NewProblem(ctx, err)
	}
	caller := Caller{Channel: CallerOf(ctx).Channel, Address: address}
	_ = g.admitMember(ctx, &caller) // anyone else signs in too, and shares its address's allowance
	expires := g.now().Add(tokenLife).UTC()
	token := base64.RawURLEncoding.EncodeToString(g.seal(forToken, pact, expires, slices.Concat(address[:], caller.Reader[:])))
	return &struct{ Body wire.Session }{wire.Session{Token: token, Expires: expires}}, nil
}

// holder is whom a token was given to.
type holder struct {
	address common.Address
	member  common.Address // whose allowance of requests it draws on, if anyone's; it grants nothing else
}

// bearer returns the holder behind an Authorization header.
func (g *Guard) bearer(pact common.Hash, authorization string) (holder, error) {
	scheme, token, _ := strings.Cut(authorization, " ")
	sealed, err := base64.RawURLEncoding.DecodeString(token)
	data, ok := g.unseal(forToken, pact, sealed)
	if !strings.EqualFold(scheme, "Bearer") || err != nil || !ok || len(data) != 2*common.AddressLength {
		return holder{}, fmt.Errorf("%w: the request has no valid bearer token", wire.ErrSignIn)
	}
	return holder{common.Address(data), common.Address(data[common.AddressLength:])}, nil
}

// seal returns the expiry, the data, and a MAC that binds them to the purpose and the pact.
func (g *Guard) seal(p purpose, pact common.Hash, expires time.Time, data []byte) []byte {
	body := append(binary.BigEndian.AppendUint64(nil, uint64(expires.UnixNano())), data...)
	return append(body, g.mac(p, pact, body)...)
}

func (g *Guard) unseal(p purpose, pact common.Hash, sealed []byte) (data []byte, ok bool) {
	if len(sealed) < expiryBytes+sha256.Size {
		return nil, false
	}
	body, mac := sealed[:len(sealed)-sha256.Size], sealed[len(sealed)-sha256.Size:]
	expires := time.Unix(0, int64(binary.BigEndian.Uint64(body)))
	if !hmac.Equal(mac, g.mac(p, pact, body)) || !g.now().Before(expires) {
		return nil, false
	}
	return body[expiryBytes:], true
}

func (g *Guard) mac(p purpose, pact common.Hash, body []byte) []byte {
	mac := hmac.New(sha256.New, g.secret[:])
	mac.Write(slices.Concat([]byte{byte(p)}, pact[:], body))
	return mac.Sum(nil)
}
