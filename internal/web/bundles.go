package web

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
	"github.com/surety/surety/internal/renegotiation"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/web/view"
)

const reviewPath = Path + "review"

// offer is a bundle that is not in force yet.
type offer struct {
	*pact.Bundle
	signers []common.Address
	covers  party.Covers

	hosted   *roster.Roster         // the pact that it amends, if that is this host's
	before   *pact.Bundle           // the version in force, if the viewer may read it here
	proposal renegotiation.Proposal // zero unless the host has it as one
}

func (c *Console) mountBundles() {
	c.private("GET "+reviewPath, func(v *visit) error { return v.show(view.Upload{}) })
	c.private("POST "+reviewPath, (*visit).reviewUpload)
	c.private("POST "+reviewPath+"/done", (*visit).finishSigning)
	c.private("GET /console/pacts/{pact}/bundles/{bundle}", (*visit).reviewHosted)
}

func bundlePath(id, bundle common.Hash) string { return view.PactPath(id) + "/bundles/" + bundle.Hex() }

func (c *Console) desk() renegotiation.Desk {
	return renegotiation.Desk{Store: c.host.Store, Shelf: c.host.Shelf, Now: c.host.Now}
}

func (v *visit) reviewUpload() error {
	bundle, err := v.uploadedBundle()
	if err == nil {
		err = v.reviewBundle(bundle)
	}
	if isRefusal(err) {
		trouble := v.problemOf(err)
		return v.render(trouble.status, view.Page{Body: view.Upload{Trouble: view.Prose(trouble.text)}})
	}
	return err
}

func (v *visit) uploadedBundle() (*pact.Bundle, error) {
	file, header, err := v.r.FormFile("bundle")
	if err != nil {
		return nil, party.Refusal("choose a bundle's file, whose name ends in .bundle.json")
	}
	defer file.Close()
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	return v.parseBundle(header.Filename, data)
}

// parseBundle reads one at a time. Anyone can sign in, and compiling predicates must not starve the log.
func (v *visit) parseBundle(name string, data []byte) (*pact.Bundle, error) {
	if err := v.parsing.Acquire(v.ctx, 1); err != nil {
		return nil, err
	}
	defer v.parsing.Release(1)
	bundle, err := pact.ParseBundle(name, data)
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, party.Refusef("that is not a valid bundle: %.400s", first)
	}
	if network := v.host.Chain.Network; !party.IsFor(network, bundle) {
		return nil, party.Refusef("the bundle is for escrow %s and anchors %s on chain %d, but this host uses %s and %s on chain %d",
			bundle.Escrow, bundle.Anchors, bundle.ChainID, network.Escrow, network.Anchors, network.ChainID)
	}
	return bundle, nil
}

func (v *visit) reviewHosted() error {
	_, r, err := v.pactNow()
	if err != nil {
		return err
	}
	hash, err := v.id("bundle")
	if err != nil {
		return err
	}
	bundle, err := v.desk().Bundle(v.ctx, r, hash)
	if err != nil {
		return err
	}
	return v.reviewBundle(bundle)
}

// offerOf refuses a bundle that could not come into force.
func (v *visit) offerOf(bundle *pact.Bundle) (offer, error) {
	now, err := v.host.Chain.Now(v.ctx)
	if err != nil {
		return offer{}, err
	}
	state, err := party.Amended(v.ctx, now, bundle)
	if err != nil {
		return offer{}, err
	}
	o := offer{Bundle: bundle, signers: bundle.Signers()}
	if o.covers, err = party.CoversOf(v.ctx, now, bundle, state); err != nil || bundle.Number() == 1 {
		return o, err
	}
	o.signers = renegotiation.Signers(bundle, state)
	return o, v.addHosted(now, &o)
}

// addHosted adds what the host knows of an amendment. Anyone can write one, so only a reader has it
// compared with the terms in force.
func (v *visit) addHosted(now chain.View, o *offer) error {
	r, err := v.hostedPact(now, o.ID())
	if errors.Is(err, wire.ErrNoPact) {
		return nil
	} else if err != nil {
		return err
	}
	if o.hosted = &r; v.reads(r) {
		if err := o.CheckFollows(r.InForce()); err != nil {
			return party.Refusal(err.Error())
		}
		o.before, _ = r.Version(o.Number() - 1)
	}
	proposals, err := v.desk().Proposals(v.ctx, r)
	if i := slices.IndexFunc(proposals, func(p renegotiation.Proposal) bool { return p.ID == o.Hash() }); i >= 0 {
		o.proposal = proposals[i]
	}
	return err
}

// bundleActions links to the bundles of a pact that wait for signatures.
func (v *visit) bundleActions(r roster.Roster) (actions []view.Action, err error) {
	if first := r.Bundles[0]; r.State == nil {
		return []view.Action{{Label: "Review and sign", Href: bundlePath(first.ID(), first.Hash())}}, nil
	}
	proposals, err := v.desk().Proposals(v.ctx, r)
	for _, p := range proposals {
		if p.State.IsOpen() && p.HasTerms() {
			actions = append(actions, view.Action{Label: fmt.Sprintf("Review proposal %s", chain.Short(p.ID)), Href: bundlePath(r.State.ID, p.ID)})
		}
	}
	return actions, err
}
