package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/units"
)

func roleSwap(ctx context.Context, s *session) error {
	view, r, err := s.openedRoster(ctx, s.arg(0))
	if err != nil {
		return err
	}
	if err := r.Latest().CheckSwappable(s.arg(1)); err != nil {
		return err
	}
	swap, err := s.draftSwap(ctx, view, r)
	if err != nil {
		return err
	}
	change, err := swap.Binding()
	if err != nil {
		return err
	}
	file, err := swap.Marshal()
	if err != nil {
		return err
	}
	out := cmp.Or(s.flags.String("out"), s.arg(1)+".swap.json")
	if err := checkReplaceable(out, "a swap", func(data []byte) bool { _, err := pact.ParseRoleSwap(out, data); return err == nil }); err != nil {
		return err
	}
	nominated, err := view.NominatedAt(ctx, change)
	if err != nil {
		return err
	}
	var steps []step
	if nominated.IsZero() {
		steps = append(steps, step{
			what: fmt.Sprintf("nominate %s for role %s, and so give %s notice", s.bondName(change.Arrival), s.arg(1), s.bondName(r.State.Pledges[swap.Leaver].Ref())),
			call: view.ToEscrow(chain.Escrow.PackNominate(change)),
		})
	}
	for _, nominate := range steps {
		if err := s.simulateCall(ctx, nominate.call); err != nil {
			return err
		}
	}
	// Written first, since a contract wallet's nomination is sent elsewhere.
	if !s.flags.Bool("dry-run") {
		if err := atomicfile.Write(out, file); err != nil {
			return err
		}
	}
	sent, err := s.transact(ctx, steps...)
	if err != nil {
		return err
	}
	p, err := s.proposedSwap(ctx, out)
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(slices.Clone(p.needed), func(signer common.Address) bool { return signer == r.State.Terms().Promisor.Owner })
	return s.printf(map[string]any{"pact": p.pact, "file": out, "signers": p.needed, "transactions": sent},
		"Wrote %s. Send it to %s, to run `%s`; the arrival needs the pact's bundle too.", out, cmp.Or(s.names(others), "the operator"), p.signWith)
}

func (s *session) draftSwap(ctx context.Context, view chain.View, r roster.Roster) (swap pact.RoleSwap, err error) {
	terms := r.State.Terms()
	role, err := roleIndex(terms, s.arg(1))
	if err != nil {
		return swap, err
	}
	swap = pact.RoleSwap{
		ChainID: view.ChainID, Escrow: view.Escrow, Pact: r.State.ID, Version: terms.Version, Document: terms.Document,
		Role: uint8(role), Leaver: r.State.Holders[role], Pledge: chain.Amount(terms.Roles[role].Pledge),
	}
	if swap.Overlap, err = units.ParseSeconds(s.flags.String("overlap")); err != nil {
		return swap, usagef("--overlap: %v", err)
	}
	owner, name, isAgent := strings.Cut(s.arg(2), "/")
	if !isAgent {
		return swap, usagef("AGENT is OWNER/NAME, such as courier/summarizer-v1")
	}
	address, err := s.resolve(owner)
	if err != nil {
		return swap, err
	}
	swap.Arrival = s.agentOf(bindings.BondRef{Owner: address, Name: name})
	if swap.AgentPact, err = party.AgentPact(ctx, view, swap.Arrival); err != nil {
		return swap, err
	}
	if swap.Handoff.Note, err = s.textOrFile("note"); err != nil {
		return swap, err
	}
	anchor, err := view.LastAnchor(ctx, r.State.ID, r.Channel.HostKey)
	swap.Handoff.Log = evidence.Head{Size: anchor.Size, Root: anchor.Root}
	return swap, err
}

func roleSign(ctx context.Context, s *session) error {
	p, err := s.proposedSwap(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.sign(ctx, p)
}

func roleComplete(ctx context.Context, s *session) error {
	p, err := s.proposedSwap(ctx, s.arg(0))
	if err != nil {
		return err
	}
	return s.submit(ctx, p)
}

// proposedSwap reads a swap's file, and has the escrow check that it fits the pact as it now stands.
func (s *session) proposedSwap(ctx context.Context, path string) (p proposal, err error) {
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return p, err
	}
	swap, err := pact.ParseRoleSwap(path, data)
	if err != nil {
		return p, err
	}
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
		text.linef("Handoff: the log's first %d entries, with root %s.", swap.Handoff.Log.Size, swap.Handoff.Log.Root)
		text.linef("The operator's check of qualifications: %s", cmp.Or(swap.Handoff.Note, "none is recorded."))
	}
	return p, p.addCover(ctx, swap.Arrival.Ref(), swap.Pledge)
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
