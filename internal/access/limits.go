package access

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/ratelimit"
	"github.com/surety/surety/internal/server/wire"
)

// charge says which of an operation's requests count against an address.
type charge int

const (
	chargeAll      charge = iota
	chargeRefusals        // its body proves the sender's authority
	chargeNone
)

const chargeKey = "charge"

func charged(op huma.Operation, c charge) huma.Operation {
	op.Metadata = map[string]any{chargeKey: c}
	return op
}

// SelfSigned is Public, for an operation whose body carries its own authority. Only the requests
// that it refuses count against their address.
func (g *Guard) SelfSigned(op huma.Operation) huma.Operation {
	return g.Public(charged(op, chargeRefusals))
}

// Limit replaces the default limits. Call it before serving.
func (g *Guard) Limit(limits ratelimit.Limits) {
	g.members, g.addresses, g.proxies = limits.Members(), limits.Addresses(), limits.Proxies
}

// limit comes before all else on every route. Behind a proxy, strangers may share one address with
// the pact's members, so a member who has signed in draws on an allowance of its own, and signing
// in draws on none.
func (g *Guard) limit(ctx huma.Context, next func(huma.Context)) {
	charge, _ := ctx.Operation().Metadata[chargeKey].(charge)
	if charge == chargeNone {
		next(ctx)
		return
	}
	pact := common.HexToHash(ctx.Param("pact"))
	if who, err := g.bearer(pact, ctx.Header("Authorization")); err == nil && who.member != (common.Address{}) {
		if g.members.Take(string(pact[:])+string(who.member[:]), g.now()) {
			next(ctx)
		} else {
			slowDown(ctx, fmt.Errorf("%w: a reader and its logging keys may make %d a second", wire.ErrRateLimited, g.members.PerSecond))
		}
		return
	}

	key, admit := g.source(ctx)+" "+ctx.Operation().OperationID, g.addresses.Take
	if charge == chargeRefusals {
		admit = g.addresses.Has
	}
	if !admit(key, g.now()) {
		slowDown(ctx, fmt.Errorf("%w: it may make %d a second, and a pact's members more once they sign in", wire.ErrCrowded, g.addresses.PerSecond))
		return
	}
	reply := &statusWatcher{humaContext: ctx}
	if next(reply); charge == chargeRefusals && reply.status >= http.StatusBadRequest {
		g.addresses.Take(key, g.now())
	}
}

func (g *Guard) source(ctx huma.Context) string {
	var hops []string
	ctx.EachHeader(func(name, value string) {
		if strings.EqualFold(name, "X-Forwarded-For") {
			hops = append(hops, value)
		}
	})
	return g.proxies.Source(ctx.RemoteAddr(), strings.Join(hops, ","))
}

func slowDown(ctx huma.Context, err error) {
	ctx.SetHeader("Retry-After", "1")
	refuse(ctx, wire.NewProblem(ctx.Context(), err))
}

// humaContext can be embedded, which an interface with a method of its own name cannot.
type humaContext = huma.Context

type statusWatcher struct {
	humaContext
	status int
}

func (w *statusWatcher) SetStatus(status int) {
	w.status = status
	w.humaContext.SetStatus(status)
}

// Unwrap lets an adapter find its own context.
func (w *statusWatcher) Unwrap() huma.Context { return w.humaContext }
