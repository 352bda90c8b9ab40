// Package access decides who may call a pact's HTTP routes. A caller signs a challenge and gets
// a bearer token. The server remembers neither, so strangers cost it no memory.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/server/wire"
)

const securityScheme = "bearer"

// callersKey is the OpenAPI extension that says who may call an operation.
const callersKey = "x-callers"

// Channels finds a pact's channel as it is now, or returns wire.ErrNoPact. It is called for
// every request.
type Channels func(ctx context.Context, pact common.Hash) (evidence.Channel, error)

// Caller is who made a request, and about which pact.
type Caller struct {
	Channel evidence.Channel
	Address common.Address // zero on a public route

	// Reader is the caller or, for a logging key, its owner. Only Readers and Members set it.
	Reader common.Address
	// Tenures are those that the caller logs for, if Members let it in as a logging key.
	Tenures []evidence.Writer
}

// Clearance returns the payloads that the caller may be given.
func (c Caller) Clearance() evidence.Clearance { return c.Channel.ClearanceOf(c.Reader) }

type callerKey struct{}

// CallerOf returns the caller, in the handler of an operation that went through a Guard.
func CallerOf(ctx context.Context) Caller { return ctx.Value(callerKey{}).(Caller) }

// Guard turns operations into routes under /v1/pacts/{pact}, and checks their callers before
// any body is read:
//
//	huma.Register(api, guard.Readers(huma.Operation{Method: "GET", Path: "/reports/{hash}"}), handler)
type Guard struct {
	channels Channels
	grants   Grants // nil where logging keys count for nothing
	secret   [32]byte
	now      func() time.Time // the wall clock: a test chain's jumps must not end sessions

	members, addresses *ratelimit.Allowances
	proxies            ratelimit.Proxies
}

// NewGuard adds the sign-in routes to the API, and limits the rate of every route that follows. Its
// tokens die with it, unless KeyedBy is called.
func NewGuard(api huma.API, channels Channels) *Guard {
	g := &Guard{channels: channels, now: time.Now}
	rand.Read(g.secret[:])
	api.OpenAPI().Components.SecuritySchemes = map[string]*huma.SecurityScheme{securityScheme: {Type: "http", Scheme: "bearer"}}
	g.Limit(ratelimit.Limits{})
	api.UseMiddleware(g.limit)
	g.mountSignIn(api)
	return g
}

// KeyedBy has the guard honour the nonces and tokens of every other that has the same key, so that
// processes can share a balancer. The key must sign deterministically. Call it before serving.
func (g *Guard) KeyedBy(key evidence.Signer) error {
	// No message that the key signs for others has this hash, so the signature stays secret.
	signature, err := key.Sign(sha256.Sum256([]byte("Surety sign-in secret")))
	if err == nil {
		g.secret = sha256.Sum256(signature)
	}
	return err
}

// Public opens the operation to anyone.
func (g *Guard) Public(op huma.Operation) huma.Operation {
	op.Path = "/v1/pacts/{pact}" + op.Path
	op.Parameters = append(op.Parameters, &huma.Param{
		Name: "pact", In: "path", Required: true,
		Schema: &huma.Schema{Type: huma.TypeString, Pattern: "^0x[0-9a-fA-F]{64}$"},
	})
	return withCheck(op, "anyone", func(ctx huma.Context, caller *Caller) (err error) {
		var pact common.Hash
		if pact.UnmarshalText([]byte(ctx.Param("pact"))) != nil {
			return fmt.Errorf("%w: a pact's id is 0x and 64 hexadecimal digits", wire.ErrNoPact)
		}
		caller.Channel, err = g.channels(ctx.Context(), pact)
		return err
	})
}

// SignedIn opens the operation to anyone who proved an address. Its handler decides the rest.
func (g *Guard) SignedIn(op huma.Operation) huma.Operation {
	op.Security = []map[string][]string{{securityScheme: {}}}
	return withCheck(g.Public(op), "signed in", func(ctx huma.Context, caller *Caller) error {
		who, err := g.bearer(caller.Channel.Pact, ctx.Header("Authorization"))
		caller.Address = who.address
		return err
	})
}

// withCheck runs check after the operation's earlier checks. It may add to the caller. Those who
// pass it are described as callers.
func withCheck(op huma.Operation, callers string, check func(huma.Context, *Caller) error) huma.Operation {
	if op.Extensions == nil {
		op.Extensions = map[string]any{}
	}
	op.Extensions[callersKey] = callers
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		caller, _ := ctx.Context().Value(callerKey{}).(Caller)
		if err := check(ctx, &caller); err != nil {
			refuse(ctx, wire.NewProblem(ctx.Context(), err))
			return
		}
		next(huma.WithValue(ctx, callerKey{}, caller))
	})
	return op
}

func refuse(ctx huma.Context, problem *wire.Problem) {
	if problem.Status == http.StatusUnauthorized {
		ctx.SetHeader("WWW-Authenticate", "Bearer")
	}
	ctx.SetHeader("Content-Type", "application/json")
	ctx.SetStatus(problem.Status)
	_ = json.NewEncoder(ctx.BodyWriter()).Encode(problem) // fails only if the caller has gone
}
