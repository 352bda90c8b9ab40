//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/party"
)

const coolingOff = 72 * time.Hour

// deploy puts the contracts on the chain, and every party's money in its bond.
func (w *world) deploy(ctx context.Context) error {
	for _, name := range parties {
		if err := w.anvil.setEmpty(ctx, named(name).Address(), false); err != nil {
			return err
		}
	}
	deployer := named(operator).Address()
	token := chain.PlanTestToken(deployer)
	network, creations := chain.Plan(chainID, token.Address, seconds(shortWindow))
	w.client = &chain.Client{Network: network, Node: w.anvil.shared}
	for _, creation := range append(creations, token) {
		if err := w.anvil.transact(ctx, deployer, creation.Call); err != nil {
			return err
		}
	}
	for _, name := range parties {
		bond := bondOf(name)
		if err := w.anvil.transact(ctx, bond.Owner,
			network.ToToken(chain.Token.PackMint(bond.Owner, posted.Big())),
			network.ToToken(chain.Token.PackApprove(network.Escrow, posted.Big())),
			network.ToEscrow(chain.Escrow.PackPost(bond.Name, posted.Big())),
		); err != nil {
			return err
		}
	}
	file, err := network.Marshal()
	if err != nil {
		return err
	}
	return os.WriteFile(w.networkFile(), file, 0o600)
}

// openDeals opens the pacts, gives them to the host and the seats, and waits out their cooling-off.
func (w *world) openDeals(ctx context.Context) error {
	for _, vendor := range []string{researcher, summarizer} {
		if _, err := w.open(ctx, agentPact(vendor)); err != nil {
			return err
		}
	}
	for _, name := range []string{"pair", "both", "lone"} {
		bundle, err := w.open(ctx, w.jointPact(name))
		if err != nil {
			return err
		}
		d, err := newDeal(bundle, filepath.Join(w.dir, name+".bundle.json"))
		if err != nil {
			return err
		}
		w.deals, w.host.args = append(w.deals, d), append(w.host.args, d.file)
		for _, seat := range w.seats {
			accept := exec.CommandContext(ctx, w.binary(), "juror", "accept", d.file)
			accept.Env = seat.env
			if output, err := accept.CombinedOutput(); err != nil {
				return fmt.Errorf("juror accept: %w: %s", err, output)
			}
		}
	}
	err := w.anvil.mine(ctx, coolingOff)
	for i := 0; i <= finalityDepth && err == nil; i++ {
		err = w.anvil.mine(ctx, blockTime)
	}
	return err
}

func (w *world) open(ctx context.Context, file string) (*pact.Bundle, error) {
	draft, err := pact.Load("pact", []byte(file))
	if err != nil {
		return nil, err
	}
	view, err := w.client.Now(ctx)
	if err != nil {
		return nil, err
	}
	bundle, err := draft.Freeze(party.Proposal(ctx, view, contact))
	if err != nil {
		return nil, err
	}
	agreement := party.OnTerms(bundle)
	var signatures []pact.Signature
	for _, name := range parties {
		if signer := named(name); slices.Contains(bundle.Signers(), signer.Address()) {
			signature, err := agreement.Sign(signer.Key, view.Block.Time.Add(time.Hour))
			if err != nil {
				return nil, err
			}
			signatures = append(signatures, signature)
		}
	}
	return bundle, w.anvil.transact(ctx, named(operator).Address(), agreement.Submit(view.Network, signatures))
}
