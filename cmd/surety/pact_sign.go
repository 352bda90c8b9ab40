package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/units"
)

// cover is what opening a pact would take from one bond, and what that bond has free now.
type cover struct {
	Owner  common.Address `json:"owner"`
	Bond   string         `json:"bond"`
	Pledge units.USDC     `json:"pledge"`
	Free   units.USDC     `json:"free"`
}

func (c cover) ref() bindings.BondRef { return bindings.BondRef{Owner: c.Owner, Name: c.Bond} }

// proposal is a bundle whose pact has not been opened.
type proposal struct {
	*pact.Bundle
	view   chain.View
	covers []cover
}

func (s *session) proposal(ctx context.Context, arg string) (proposal, error) {
	bundle, err := s.bundle(arg)
	if err != nil {
		return proposal{}, err
	}
	view, err := s.view(ctx)
	if err != nil {
		return proposal{}, err
	}
	if _, err := view.Pact(ctx, bundle.ID()); err == nil {
		return proposal{}, &chain.Revert{Cause: &bindings.EscrowPactExists{Pact: bundle.ID()}}
	} else if !chain.IsUnknownPact(err) {
		return proposal{}, err
	}
	p := proposal{Bundle: bundle, view: view}
	p.addPledge(bundle.Promisor().Ref(), bundle.PromisorPledge())
	for _, role := range bundle.Roles {
		p.addPledge(role.Agent.Ref(), role.Pledge)
	}
	for i, c := range p.covers {
		bond, err := view.Bond(ctx, c.ref().ID())
		if err != nil {
			return proposal{}, err
		}
		p.covers[i].Free = bond.Free
	}
	return p, nil
}

// addPledge sums by bond, since one agent may fill several roles.
func (p *proposal) addPledge(ref bindings.BondRef, amount units.USDC) {
	if i := slices.IndexFunc(p.covers, func(c cover) bool { return c.ref() == ref }); i >= 0 {
		p.covers[i].Pledge += amount
	} else if amount > 0 {
		p.covers = append(p.covers, cover{Owner: ref.Owner, Bond: ref.Name, Pledge: amount})
	}
}

func (p proposal) coversOf(owner common.Address) []cover {
	return slices.DeleteFunc(slices.Clone(p.covers), func(c cover) bool { return c.Owner != owner })
}

// brief tells a signer what it is about to agree to.
func (s *session) brief(p proposal, signer common.Address) {
	explanation := p.Explain()
	var text page
	text.lines(explanation.Text())
	text.gap()
	for _, stake := range explanation.Stakes {
		if known, err := s.resolve(stake.Party.Label); err == nil && known != stake.Party.Address {
			text.linef("Warning: the bundle calls %s %q, but you know that name as %s.", stake.Party.Address, stake.Party.Label, known)
		}
	}
	own := p.coversOf(signer)
	if len(own) == 0 {
		text.linef("You sign as %s, and pledge nothing.", s.nameAndAddress(signer))
	}
	for _, c := range own {
		text.linef("You sign as %s, and pledge %s from bond %s, which has %s free.", s.nameAndAddress(signer), c.Pledge, c.Bond, c.Free)
		if c.Free < c.Pledge {
			text.linef("That is too little: before the pact can open, run `surety bond post %s --name %s`.", (c.Pledge - c.Free).Decimal(), c.Bond)
		}
	}
	fmt.Fprint(s.stderr, text.text.String())
}

func pactSign(ctx context.Context, s *session) error {
	life, err := s.duration("expires")
	if err != nil {
		return err
	}
	p, err := s.proposal(ctx, s.arg(0))
	if err != nil {
		return err
	}
	signer, err := s.address(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(p.Signers(), signer) {
		return fmt.Errorf("%s is not a party to the pact, whose signers are %s: check --account", s.name(signer), s.names(p.Signers()))
	}
	out, err := s.signatureFile(p, signer)
	if err != nil {
		return err
	}
	expiry := presentTime(p.view.Block).Add(life.Duration()).Truncate(time.Second)
	s.brief(p, signer)
	s.progressf("Your signature can open the pact until %s.", chain.Date(expiry))
	if err := s.confirm(ctx, "Sign?"); err != nil {
		return err
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	signature, err := party.Sign(p.Bundle, key, expiry)
	if err != nil {
		return err
	}
	data, err := signature.Marshal()
	if err != nil {
		return err
	}
	if err := atomicfile.Write(out, data); err != nil {
		return err
	}
	result := map[string]any{"pact": p.ID(), "signer": signer, "file": out, "expiry": expiry, "pledges": orEmpty(p.coversOf(signer))}
	return s.printf(result, "Wrote %s. Send it to whoever will run `surety pact open`.", out)
}

// signatureFile returns where a signature goes. It may replace only one by the same signer.
func (s *session) signatureFile(p proposal, signer common.Address) (string, error) {
	name := chain.Short(p.ID())
	if _, err := os.Stat(s.arg(0)); err == nil {
		name = stem(s.arg(0))
	}
	out := cmp.Or(s.flags.String("out"), name+"."+s.name(signer)+".sig.json")
	return out, checkReplaceable(out, "a signature of yours", func(data []byte) bool {
		earlier, err := pact.ParseSignature(out, data)
		return err == nil && earlier.Signer == signer
	})
}
