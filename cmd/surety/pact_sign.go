package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
)

func pactSign(ctx context.Context, s *session) error {
	if _, err := s.duration("expires"); err != nil {
		return err
	}
	p, err := s.termsToAgree(ctx)
	if err != nil {
		return err
	}
	return s.sign(ctx, p)
}

func pactOpen(ctx context.Context, s *session) error {
	p, err := s.termsToAgree(ctx)
	if err != nil {
		return err
	}
	if err := s.checkRolesQualified(ctx, p.view, p.bundle); err != nil {
		return err
	}
	if earliest := p.bundle.Term.EarliestOpening(); p.bundle.Number() == 1 && p.view.Block.Time.Before(earliest) {
		return fmt.Errorf("cover would start before term.effective: open the pact from %s", earliest.Format(time.RFC3339))
	}
	return s.submit(ctx, p)
}

func pactRevoke(ctx context.Context, s *session) error {
	signature, err := readSignature(s.arg(0))
	if err != nil {
		return err
	}
	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	if address != signature.Signer {
		return fmt.Errorf("%s is the signature of %s, not %s: check --account", s.arg(0), s.name(signature.Signer), s.name(address))
	}
	client, err := s.connect(ctx)
	if err != nil {
		return err
	}
	sent, err := s.transact(ctx, step{what: "take back " + s.arg(0), call: client.ToEscrow(chain.Escrow.PackRevokeNonce(signature.Nonce))})
	if err != nil {
		return err
	}
	return s.printf(map[string]any{"nonce": signature.Nonce, "transactions": sent}, "%s can no longer be used.", s.arg(0))
}

// proposedTerms takes a bundle as a new pact, or as a pact's next version.
func (s *session) proposedTerms(ctx context.Context, bundle *pact.Bundle) (proposal, error) {
	view, err := s.view(ctx)
	if err != nil {
		return proposal{}, err
	}
	p := proposal{
		Agreement: party.OnTerms(bundle), pact: bundle.ID(), view: view, bundle: bundle, needed: bundle.Signers(),
		what: "open pact " + s.pactName(bundle.ID()), terms: func(text *page) { s.writeTerms(text, bundle) },
		signWith: "surety pact sign", submitWith: "surety pact open",
	}
	state, err := party.Amended(ctx, view, bundle)
	if err == nil && bundle.Number() > 1 {
		err = s.asAmendment(ctx, &p, bundle, state)
	}
	if err != nil {
		return proposal{}, err
	}
	p.covers, err = party.CoversOf(ctx, view, bundle, state)
	return p, err
}

func (s *session) asAmendment(ctx context.Context, p *proposal, bundle *pact.Bundle, state *chain.Pact) error {
	r, err := s.roster(ctx, p.view, p.pact)
	if err != nil {
		return err
	}
	if err := bundle.CheckFollows(r.InForce()); err != nil {
		return err
	}
	p.needed = renegotiation.Signers(bundle, state)
	p.what = fmt.Sprintf("put version %d of pact %s in force", bundle.Number(), s.pactName(p.pact))
	p.terms = func(text *page) {
		s.writeTerms(text, bundle)
		if before, ok := r.Version(bundle.Number() - 1); ok {
			writeChanges(text, bundle, before)
		} else if signer, err := s.address(ctx); err == nil && slices.Contains(r.Channel.Readers, signer) {
			text.linef("Warning: the home lacks the version in force, so nothing was compared with it: run `surety pact add BUNDLE`.")
		}
	}
	return nil
}

func (s *session) writeTerms(text *page, bundle *pact.Bundle) {
	explanation := bundle.Explain()
	text.lines(explanation.Text())
	text.gap()
	for _, stake := range explanation.Stakes {
		s.warnOfLabel(text, stake.Party)
	}
}

func (s *session) warnOfLabel(text *page, named pact.Party) {
	if known, err := s.resolve(named.Label); err == nil && known != named.Address {
		text.linef("Warning: the bundle calls %s %q, but you know that name as %s.", named.Address, named.Label, known)
	}
}

func writeChanges(text *page, bundle, before *pact.Bundle) {
	text.linef("Changes from version %d:", before.Number())
	for _, change := range bundle.Changes(before) {
		text.linef("  %s", change)
	}
}
