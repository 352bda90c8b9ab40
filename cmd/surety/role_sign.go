package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
)

func roleSign(ctx context.Context, s *session) error {
	p, err := s.swapInFile(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.sign(ctx, p)
}

func roleComplete(ctx context.Context, s *session) error {
	p, err := s.swapInFile(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.submit(ctx, p)
}

func readSwap(path string) (pact.RoleSwap, error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return pact.RoleSwap{}, err
	}
	return pact.ParseRoleSwap(path, data)
}

func (s *session) swapInFile(ctx context.Context, path string) (proposal, error) {
	swap, err := readSwap(path)
	if err != nil {
		return proposal{}, err
	}
	return s.proposedSwap(ctx, path, swap)
}

// proposedSwap has the escrow check that a swap fits the pact as it now stands.
func (s *session) proposedSwap(ctx context.Context, path string, swap pact.RoleSwap) (p proposal, err error) {
	p = proposal{pact: swap.Pact, signWith: "surety role sign", submitWith: "surety role complete"}
	if p.view, err = s.view(ctx); err != nil {
		return p, err
	}
	if swap.Domain() != p.view.Domain() {
		return p, fmt.Errorf("%s is for escrow %s on chain %d: check --network", path, swap.Escrow, swap.ChainID)
	}
	if p.Agreement, err = party.OnSwap(swap); err != nil {
		return p, err
	}
	if err := p.view.Try(ctx, p.Submit(p.view.Network, nil)); !chain.RevertsWith[*bindings.EscrowMissingConsent](err) {
		return p, err
	}
	r, err := s.roster(ctx, p.view, swap.Pact)
	if err != nil {
		return p, err
	}
	bundle, err := r.BundleAt(r.State.End)
	if err != nil {
		return p, err
	}
	if err := s.addSwapSigners(ctx, &p, swap, r.State); err != nil {
		return p, err
	}
	anchors, err := p.view.AnchorHistory(ctx, swap.Pact, r.Channel.HostKey)
	if err != nil {
		return p, err
	}
	leaver := r.State.Pledges[swap.Leaver]
	if err := bundle.CheckSwappable(leaver.Role); err != nil {
		return p, err
	}
	p.what = fmt.Sprintf("put %s in role %s of pact %s", s.bondName(swap.Arrival.Ref()), leaver.Role, s.pactName(p.pact))
	p.terms = func(text *page) {
		s.writeTerms(text, bundle)
		s.warnOfLabel(text, swap.Arrival.Owner)
		text.linef("The swap: %s takes role %s on these terms, with a pledge of %s.", swap.Arrival, leaver.Role, swap.Pledge)
		text.linef("%s takes no new run from %s after that, and its pledge stays through its tail.", s.bondName(leaver.Ref()), swap.Overlap)
		writeHandoff(text, swap.Handoff, anchors)
		text.linef("The operator's check of qualifications: %s", cmp.Or(swap.Handoff.Note, "none is recorded."))
	}
	return p, p.covers.Add(ctx, p.view, swap.Arrival.Ref(), swap.Pledge)
}

func writeHandoff(text *page, handoff pact.Handoff, anchors []chain.Anchor) {
	log := handoff.Log
	text.linef("Handoff: the log's first %d entries, with root %s.", log.Size, log.Root)
	if handoff.Entry == (common.Hash{}) {
		text.linef("Warning: no entry lists the leaver's runs in flight.")
	} else {
		text.linef("Entry %s lists the leaver's runs in flight.", handoff.Entry)
	}
	if log.Size > 0 && !slices.ContainsFunc(anchors, func(a chain.Anchor) bool { return a.Size == log.Size && a.Root == log.Root }) {
		text.linef("Warning: that root was never anchored.")
	}
}

func (s *session) addSwapSigners(ctx context.Context, p *proposal, swap pact.RoleSwap, state *chain.Pact) error {
	change, err := swap.Binding()
	if err != nil {
		return err
	}
	nominated, err := p.view.NominatedAt(ctx, change)
	if err != nil {
		return err
	}
	terms, leaver, now := state.Terms(), state.Pledges[swap.Leaver], p.view.Block.Time
	noticeOver := !nominated.IsZero() && now.Sub(nominated) >= time.Duration(terms.Term.Notice)*time.Second
	add := func(signer common.Address, needed bool) {
		if needed && !slices.Contains(p.needed, signer) {
			p.needed = append(p.needed, signer)
		}
		p.welcome = append(p.welcome, signer)
	}
	add(terms.Promisor.Owner, true)
	add(change.Arrival.Owner, true)
	add(leaver.Owner, now.Before(leaver.End) && !noticeOver)
	add(terms.Counterparty.Owner, terms.Roles[swap.Role].AcknowledgeSwap)
	return nil
}
