package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/devchain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/units"
)

const (
	usdc     units.USDC = 1_000_000
	bond                = 10_000 * usdc
	exposure            = 4_000 * usdc
	deposit             = 50 * usdc
	slashBps            = 100 // small, so that many cases empty no pledge: a slot set to zero earns a refund
	payment             = bond * slashBps / 10_000

	bondName  = "main"
	predicate = "accurate"
	window    = 24 * units.Hour
	seats     = 5
	threshold = 3
)

// epoch is ahead of the wall clock, so each block comes one second after the last. Times, and so
// the signatures and their zero bytes, are then the same on every run.
var epoch = time.Date(2100, time.January, 1, 0, 0, 0, 0, time.UTC)

// world is a chain with one active joint pact, whose parties have fixed keys.
type world struct {
	chain  *devchain.Chain
	client *chain.Client
	pact   common.Hash
	cases  int

	operator, counterparty, relayer *keys.Key
	agents, seats                   []*keys.Key
}

func newWorld(ctx context.Context, roles int) (*world, error) {
	cast, err := fixedKeys(3 + seats + roles)
	if err != nil {
		return nil, err
	}
	w := &world{operator: cast[0], counterparty: cast[1], relayer: cast[2], seats: cast[3 : 3+seats], agents: cast[3+seats:]}
	if w.chain, err = devchain.Start(ctx, addresses(cast)...); err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{w.deploy, w.fund, w.openJointPact} {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, w.chain.Close())
		}
	}
	return w, nil
}

func (w *world) deploy(ctx context.Context) error {
	if err := w.chain.AdvanceTo(ctx, epoch); err != nil {
		return err
	}
	token := chain.PlanTestToken(w.relayer.Address())
	network, creations := chain.Plan(chain.GethDevChainID, token.Address, window)
	w.client = &chain.Client{Network: network, Node: w.chain.Node}
	for _, creation := range append(creations, token) {
		if _, err := w.send(ctx, w.relayer, creation.Call); err != nil {
			return err
		}
	}
	return nil
}

// fund leaves each party tokens in its wallet and a lasting approval, as the peer's parties have.
func (w *world) fund(ctx context.Context) error {
	posts := map[*keys.Key]units.USDC{w.operator: bond, w.counterparty: deposit}
	for _, agent := range w.agents {
		posts[agent] = exposure
	}
	for _, party := range w.parties() {
		for _, call := range []ethereum.CallMsg{
			w.client.ToToken(chain.Token.PackMint(party.Address(), (2 * bond).Big())),
			w.client.ToToken(chain.Token.PackApprove(w.client.Escrow, common.MaxHash.Big())),
			w.client.ToEscrow(chain.Escrow.PackPost(bondName, posts[party].Big())),
		} {
			if _, err := w.send(ctx, party, call); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *world) parties() []*keys.Key {
	return append([]*keys.Key{w.operator, w.counterparty}, w.agents...)
}

func (w *world) openJointPact(ctx context.Context) (err error) {
	joint := w.terms(bindings.ModeOperator, w.operator, w.counterparty, bond)
	joint.Clawback = true
	joint.Predicates = []bindings.Predicate{{Id: predicate, SlashBps: slashBps, Rule: uint8(bindings.RuleCausal)}}
	for i, agent := range w.agents {
		own := w.terms(bindings.ModeAgent, agent, w.operator, 0)
		own.JointWork = true
		id, err := w.open(ctx, own, agent, w.operator)
		if err != nil {
			return err
		}
		joint.Roles = append(joint.Roles, bindings.Role{Name: fmt.Sprint("role-", i), Agent: bondOf(agent), AgentPact: id, Pledge: exposure.Big()})
	}
	if w.pact, err = w.open(ctx, joint, w.parties()...); err != nil {
		return err
	}
	return w.chain.AdvanceTo(ctx, w.chain.Clock().Add(window.Duration()+time.Hour))
}

func (w *world) terms(mode bindings.Mode, promisor, counterparty *keys.Key, amount units.USDC) bindings.Terms {
	const day = uint32(window)
	panel := bindings.Panel{Seats: addresses(w.seats), Threshold: threshold}
	return bindings.Terms{
		Document: crypto.Keccak256Hash([]byte("bundle")), Version: 1, Mode: uint8(mode), Bond: amount.Big(),
		Promisor: bondOf(promisor), Counterparty: bondOf(counterparty), Panel: panel, SecondPanel: panel,
		Term: bindings.Term{Length: 365 * day, CoolingOff: day, ClaimWindow: 14 * day, Notice: day, MaxRun: day},
		Procedure: bindings.Procedure{
			Answer: day, Vote: day, Appeal: day, SecondAnswer: day, SecondVote: day, Reopen: day,
			ClaimDeposit: deposit.Big(), AppealDeposit: deposit.Big(),
		},
	}
}

func (w *world) open(ctx context.Context, terms bindings.Terms, signers ...*keys.Key) (common.Hash, error) {
	id, err := w.client.Domain().PactID(terms)
	if err != nil {
		return id, err
	}
	consents := make([]bindings.Consent, len(signers))
	for i, signer := range signers {
		consents[i] = bindings.Consent{Signer: signer.Address(), Nonce: id, Expiry: chain.Unix(epoch.AddDate(0, 0, 1))}
		if consents[i].Signature, err = signer.SignMessage(w.client.Domain().Consent(terms, consents[i])); err != nil {
			return id, err
		}
	}
	_, err = w.send(ctx, w.relayer, w.client.ToEscrow(chain.Escrow.PackOpen(terms, consents)))
	return id, err
}

// send returns the gas on the transaction's receipt.
func (w *world) send(ctx context.Context, from *keys.Key, call ethereum.CallMsg) (uint64, error) {
	receipt, err := w.chain.Sender(from).Send(ctx, call)
	if err != nil {
		return 0, err
	}
	return receipt.GasUsed, nil
}

func fixedKeys(n int) ([]*keys.Key, error) {
	cast := make([]*keys.Key, n)
	for i := range cast {
		private, err := crypto.ToECDSA(crypto.Keccak256(fmt.Append(nil, "benchgas ", i)))
		if err != nil {
			return nil, err
		}
		cast[i] = keys.From(private)
	}
	return cast, nil
}

func addresses(cast []*keys.Key) (all []common.Address) {
	for _, key := range cast {
		all = append(all, key.Address())
	}
	return all
}

func bondOf(owner *keys.Key) bindings.BondRef {
	return bindings.BondRef{Owner: owner.Address(), Name: bondName}
}
