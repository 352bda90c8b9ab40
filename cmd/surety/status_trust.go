package main

import (
	"context"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/trust"
)

// issuerTimeout keeps an issuer that is down from holding up the rest of a status.
const issuerTimeout = 5 * time.Second

// unqualifiedRole is a role whose agent its pact's issuer does not now show to be qualified.
type unqualifiedRole struct {
	Pact    common.Hash `json:"pact"`
	Role    string      `json:"role"`
	Agent   string      `json:"agent"`
	Reasons []string    `json:"reasons"`
}

// unqualifiedRoles asks a pact's issuer, if the home has the pact's bundle.
func (s *session) unqualifiedRoles(ctx context.Context, view chain.View, p *chain.Pact) (roles []unqualifiedRole) {
	bundles, err := s.home.Shelf.Versions(p.ID)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, issuerTimeout)
	defer cancel()
	r, now := roster.Of(bundles, p), presentTime(view.Block)
	for _, post := range trust.Posts(r, now) {
		if _, unmet := s.askIssuer(ctx, r.Latest(), post.Qualification, post.Holder.Ref(), now); len(unmet) > 0 {
			roles = append(roles, unqualifiedRole{p.ID, post.Role, rating.OfAgent(post.Holder.Ref()).String(), unmet})
		}
	}
	return roles
}

func writeUnqualified(p *page, roles []unqualifiedRole) {
	if len(roles) == 0 {
		return
	}
	p.gap()
	for _, role := range roles {
		p.linef("Warning: in pact %s, the agent in role %s is not shown to be qualified: %s.", chain.Short(role.Pact), role.Role, strings.Join(role.Reasons, "; "))
	}
	p.linef("The operator should swap such an agent before its grace ends, or %s can be claimed.", pact.RolesQualified)
}
