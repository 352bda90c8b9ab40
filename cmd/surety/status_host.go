package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/brief"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
)

const statusTimeout = 15 * time.Second

// hostAgenda lists what awaits a party at a pact's host. Status goes on without it.
func (s *session) hostAgenda(ctx context.Context, p *chain.Pact, party common.Address) (items []dueItem) {
	bundles, err := s.home.Shelf.Versions(p.ID)
	if err != nil || p.Status != bindings.StatusActive {
		return nil
	}
	progress, err := s.progressAtHost(ctx, roster.Of(bundles, p), party)
	if err != nil {
		s.progressf("The proposals of pact %s were not looked up: %s", s.pactName(p.ID), s.sentence(err))
	}
	if !progress.Expired.IsZero() {
		items = append(items, dueItem{Pact: p.ID, What: brief.ExpiredNotice(p, progress.Expired)})
	} else if !progress.Warned.IsZero() {
		items = append(items, dueItem{Pact: p.ID, What: "term.warnWhen holds, so expiry is near"})
	}
	for _, proposal := range progress.Proposals {
		var awaits string
		switch {
		case slices.Contains(proposal.Awaits, party):
			awaits = "your signature"
		case proposal.State == renegotiation.AwaitsTerms:
			awaits = "terms"
		case proposal.State == renegotiation.Signed:
			awaits = "opening"
		default:
			awaits = "the signature of " + s.names(proposal.Awaits)
		}
		what := fmt.Sprintf("a proposal awaits %s: `surety pact proposals %s %s`", awaits, chain.Short(p.ID), chain.Short(proposal.ID))
		items = append(items, dueItem{By: proposal.Lapses, Pact: p.ID, What: what})
	}
	return items
}

// progressAtHost signs in with one of the party's logging keys, or with its account if that asks for no password.
func (s *session) progressAtHost(ctx context.Context, r roster.Roster, party common.Address) (brief.Progress, error) {
	own := pactLog{Channel: r.Channel}.latestOf(func(w evidence.Writer) bool { return w.Owner == party })
	if r.Latest().Evidence.URL == "" || len(own) == 0 || !slices.Contains(r.Channel.Readers, party) {
		return brief.Progress{}, nil
	}
	var reader evidence.Signer
	if account, err := s.account(); err == nil && account.Address == party && (account.dev || s.flags.String("password-file") != "") {
		reader = s.asReader(ctx)
	}
	for _, w := range own {
		if key, err := s.home.LoggingKey(r.State.ID, w); err == nil && reader == nil {
			reader = evidence.KeySigner(key)
		}
	}
	if reader == nil {
		return brief.Progress{}, fmt.Errorf("run `surety pact proposals %s` with the account", chain.Short(r.State.ID))
	}
	host, err := client.New(r.Latest().Evidence.URL, r.Channel, reader)
	if err != nil {
		return brief.Progress{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, statusTimeout)
	defer cancel()
	b, err := host.Brief(ctx, own[0])
	return b.Progress, err
}
