// Package relaytest stages pacts and cases on the embedded chain, for the relayer's tests and benchmark.
// The contracts are real. It signs the seats' votes itself, so no seat or host has to run.
package relaytest

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/relayer"
)

// The terms of every pact.
const (
	Window = 24 * time.Hour // each one of a case, and the cooling-off
	Length = 100 * Window
	Bond   = 1000 * units.OneUSDC

	bondName  = "main"
	predicate = "accurate"
	funds     = 1_000_000_000 * units.OneUSDC
)

// World is a chain with the contracts, and parties whose bonds can back any number of pacts.
type World struct {
	Chain  *devchain.Chain
	Client *chain.Client

	Operator, Counterparty, Agent *keys.Key
	Seats                         []*keys.Key // two of the three decide

	senders map[*keys.Key]*relayer.Sender
	own     common.Hash // the agent's pact
	made    int         // pacts and incidents, each of which needs its own hash
}

// Start starts a world in which the accounts, too, have ETH.
func Start(ctx context.Context, accounts ...common.Address) (*World, error) {
	cast := make([]*keys.Key, 6)
	for i := range cast {
		var err error
		if cast[i], err = keys.Generate(); err != nil {
			return nil, err
		}
		accounts = append(accounts, cast[i].Address())
	}
	c, err := devchain.Start(ctx, accounts...)
	if err != nil {
		return nil, err
	}
	w := &World{Chain: c, Operator: cast[0], Counterparty: cast[1], Agent: cast[2], Seats: cast[3:], senders: map[*keys.Key]*relayer.Sender{}}
	for _, key := range cast {
		w.senders[key] = c.Sender(key)
	}
	if err := w.deploy(ctx); err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return w, nil
}

func (w *World) deploy(ctx context.Context) error {
	token := chain.PlanTestToken(w.Operator.Address())
	network, creations := chain.Plan(chain.GethDevChainID, token.Address, units.Day)
	w.Client = &chain.Client{Network: network, Node: w.Chain.Node}
	for _, creation := range append(creations, token) {
		if err := w.Send(ctx, w.Operator, creation.Call); err != nil {
			return err
		}
	}
	for _, party := range []*keys.Key{w.Operator, w.Counterparty, w.Agent} {
		mint := network.ToToken(chain.Token.PackMint(party.Address(), funds.Big()))
		if err := w.Send(ctx, party, mint, network.ToToken(chain.Token.PackApprove(network.Escrow, funds.Big()))); err != nil {
			return err
		}
		if err := w.Send(ctx, party, network.ToEscrow(chain.Escrow.PackPost(bondName, funds.Big()))); err != nil {
			return err
		}
	}
	own := w.terms(bindings.ModeAgent, w.Agent, w.Operator)
	own.JointWork, own.Term.Length = true, 10*own.Term.Length
	id, call, err := w.opening(own, w.Agent, w.Operator)
	if w.own = id; err != nil {
		return err
	}
	return w.Send(ctx, w.Operator, call)
}

// Send gets a party's or a seat's calls mined, in any order.
func (w *World) Send(ctx context.Context, from *keys.Key, calls ...ethereum.CallMsg) error {
	var sending errgroup.Group
	sending.SetLimit(500)
	for _, call := range calls {
		sending.Go(func() error {
			_, err := w.senders[from].Send(ctx, call)
			return err
		})
	}
	return sending.Wait()
}

// Advance moves the clock on.
func (w *World) Advance(ctx context.Context, by time.Duration) error {
	return w.Chain.AdvanceTo(ctx, w.Chain.Clock().Add(by))
}

// Open opens joint pacts with one role, in which a claim takes a share of the bond, and waits out their cooling-off.
func (w *World) Open(ctx context.Context, count int, slashBps uint16) ([]common.Hash, error) {
	ids, calls := make([]common.Hash, count), make([]ethereum.CallMsg, count)
	for i := range ids {
		joint := w.terms(bindings.ModeOperator, w.Operator, w.Counterparty)
		joint.Clawback = true
		joint.Predicates = []bindings.Predicate{{Id: predicate, SlashBps: slashBps, Rule: uint8(bindings.RuleCausal)}}
		joint.Roles = []bindings.Role{{Name: "writer", Agent: bondOf(w.Agent), AgentPact: w.own, Pledge: Bond.Big()}}
		var err error
		if ids[i], calls[i], err = w.opening(joint, w.Operator, w.Counterparty, w.Agent); err != nil {
			return nil, err
		}
	}
	if err := w.Send(ctx, w.Operator, calls...); err != nil {
		return nil, err
	}
	return ids, w.Advance(ctx, Window+time.Hour)
}

func (w *World) terms(mode bindings.Mode, promisor, counterparty *keys.Key) bindings.Terms {
	const day = uint32(Window / time.Second)
	panel := bindings.Panel{Threshold: 2}
	for _, seat := range w.Seats {
		panel.Seats = append(panel.Seats, seat.Address())
	}
	return bindings.Terms{
		Document: w.fresh(), Version: 1, Mode: uint8(mode), Bond: Bond.Big(),
		Promisor: bondOf(promisor), Counterparty: bondOf(counterparty), Panel: panel, SecondPanel: panel,
		Term: bindings.Term{Length: uint32(Length / time.Second), CoolingOff: day, ClaimWindow: 14 * day, Notice: day, MaxRun: day},
		Procedure: bindings.Procedure{
			Answer: day, Vote: day, Appeal: day, SecondAnswer: day, SecondVote: day, Reopen: day,
			ClaimDeposit: units.OneUSDC.Big(), AppealDeposit: units.OneUSDC.Big(),
		},
	}
}

func (w *World) opening(terms bindings.Terms, signers ...*keys.Key) (id common.Hash, call ethereum.CallMsg, err error) {
	if id, err = w.Client.Domain().PactID(terms); err != nil {
		return id, call, err
	}
	consents := make([]bindings.Consent, len(signers))
	for i, signer := range signers {
		consents[i] = bindings.Consent{Signer: signer.Address(), Nonce: id, Expiry: chain.Unix(w.Chain.Clock().Add(Window))}
		if consents[i].Signature, err = signer.SignMessage(w.Client.Domain().Consent(terms, consents[i])); err != nil {
			return id, call, err
		}
	}
	return id, w.Client.ToEscrow(chain.Escrow.PackOpen(terms, consents)), nil
}

func (w *World) fresh() common.Hash {
	w.made++
	return crypto.Keccak256Hash(fmt.Append(nil, w.made))
}

func bondOf(owner *keys.Key) bindings.BondRef {
	return bindings.BondRef{Owner: owner.Address(), Name: bondName}
}
