// Package relayer keeps pacts moving: it anchors their evidence, carries the seats' votes to the
// chain, settles cases and releases pledges.
//
// A relayer has no authority. It reads the contracts' state, works out what anyone may do now, and
// sends that. It keeps no state of its own, so a restart loses nothing, a reorg brings the work
// back, and two at once do no harm.
package relayer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
)

// Action is a kind of transaction that a relayer sends.
type Action string

// The actions.
const (
	Anchor           Action = "anchor"
	Rule             Action = "rule"
	Settle           Action = "settle"
	RecordRescission Action = "record rescission"
	Release          Action = "release"
)

// Pact is one pact to look after.
type Pact struct {
	ID common.Hash

	// Votes is where the seats' votes come from. If it is nil, no ruling is submitted.
	Votes VoteSource

	// Log is the evidence host, which signs with HostKey. If it is nil, nothing is anchored.
	Log     CheckpointSource
	HostKey common.Address
	// AnchorEvery is the least time between anchors, while no case is taking answers.
	AnchorEvery time.Duration
}

// VoteSource gathers votes. It is not trusted.
type VoteSource interface {
	// Votes returns those that it can get for a hearing now. An error is about the seats that it
	// could not reach, and does not void the votes returned with it.
	Votes(ctx context.Context, hearing bindings.Hearing) ([]Vote, error)
}

// CheckpointSource is an evidence host. It is not trusted.
type CheckpointSource interface {
	// Checkpoint returns the log's signed head, with a consistency proof from the anchored one.
	Checkpoint(ctx context.Context, size uint64, root common.Hash) (Checkpoint, error)
}

// Checkpoint is a log's head, as the anchors contract takes it.
type Checkpoint struct {
	Size      uint64
	Root      common.Hash
	Proof     []common.Hash
	Signature []byte
}

// Done is a transaction that a relayer got mined.
type Done struct {
	Action Action      `json:"action"`
	Pact   common.Hash `json:"pact"`
	Case   common.Hash `json:"case,omitzero"`
	Tenure uint16      `json:"tenure,omitzero"`
	Tx     common.Hash `json:"tx"`
}

// Config names the deployment that a relayer works on, and the account that pays for its gas.
type Config struct {
	Node            *rpc.Client
	ChainID         uint64
	Escrow, Anchors common.Address
	Signer          Signer
}

// Relayer works on one deployment.
type Relayer struct {
	chain  *chain.Client
	sender *Sender
}

// New returns a relayer.
func New(config Config) *Relayer {
	network := chain.Network{ChainID: config.ChainID, Escrow: config.Escrow, Anchors: config.Anchors}
	return &Relayer{
		chain:  &chain.Client{Network: network, Node: config.Node},
		sender: NewSender(config.Node, config.ChainID, config.Signer),
	}
}

// Sender returns the sender of the relayer's account. Other work that the account pays for must go
// through it, or nonces will collide.
func (r *Relayer) Sender() *Sender { return r.sender }

// Step does what is due for a pact now. Call it again and again. One action's failure holds up no
// other: Step returns what it did along with what went wrong, and a later call tries that again.
// A pact that has not been opened yet is no error.
func (r *Relayer) Step(ctx context.Context, watched Pact) ([]Done, error) {
	view, err := r.chain.Now(ctx)
	if err != nil {
		return nil, err
	}
	pact, err := view.Pact(ctx, watched.ID)
	if chain.IsUnknownPact(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}

	var done []Done
	var failures []error
	for _, t := range append(due(pact), task{action: Anchor}) {
		call, err := prepare(ctx, view, watched, pact, t)
		if err == nil && call.To != nil {
			receipt, sendErr := r.sender.Send(ctx, call)
			if err = sendErr; err == nil {
				done = append(done, Done{Action: t.action, Pact: pact.ID, Case: t.c.ID, Tenure: t.tenure, Tx: receipt.TxHash})
			}
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", t.action, err))
		}
	}
	return done, errors.Join(failures...)
}

// prepare returns a task's call, which has no recipient if there is nothing to send yet.
func prepare(ctx context.Context, view chain.View, watched Pact, p *chain.Pact, t task) (ethereum.CallMsg, error) {
	switch t.action {
	case Anchor:
		return prepareAnchor(ctx, view, watched, p)
	case Rule:
		return prepareRuling(ctx, view, watched, t.c)
	case Settle:
		return view.ToEscrow(chain.Escrow.PackSettle(p.ID, t.c.ID)), nil
	case RecordRescission:
		return view.ToEscrow(chain.Escrow.PackRecordRescission(p.ID, t.tenure)), nil
	default:
		return view.ToEscrow(chain.Escrow.PackRelease(p.ID, t.tenure)), nil
	}
}

func prepareRuling(ctx context.Context, view chain.View, watched Pact, c chain.Case) (ethereum.CallMsg, error) {
	if watched.Votes == nil {
		return ethereum.CallMsg{}, nil
	}
	votes, unreached := watched.Votes.Votes(ctx, c.Hearing())
	// The escrow refuses a ruling for one bad signature, so a faulty seat's must not be carried. A
	// wallet's code can tell this check one thing and the escrow another, so keys' votes go first.
	var byKey, byWallet []Vote
	for _, vote := range votes {
		switch keySigned, err := view.CheckVote(ctx, c.Hearing(), vote.Ruling, vote.Seat, vote.Report, vote.Signature); {
		case err != nil:
			unreached = errors.Join(unreached, err)
		case keySigned:
			byKey = append(byKey, vote)
		default:
			byWallet = append(byWallet, vote)
		}
	}
	ruling, carried, ok := Tally(c.Panel(), append(byKey, byWallet...))
	if !ok {
		return ethereum.CallMsg{}, unreached
	}
	return view.ToEscrow(chain.Escrow.PackRule(c.Pact, c.ID, ruling, carried)), nil
}

func prepareAnchor(ctx context.Context, view chain.View, watched Pact, p *chain.Pact) (ethereum.CallMsg, error) {
	if watched.Log == nil || p.Finished() {
		return ethereum.CallMsg{}, nil
	}
	last, err := view.LastAnchor(ctx, p.ID, watched.HostKey)
	if err != nil || !anchorDue(watched, p, last, view.Block) {
		return ethereum.CallMsg{}, err
	}
	head, err := watched.Log.Checkpoint(ctx, uint64(last.Size), last.Root)
	if err != nil || head.Size == uint64(last.Size) {
		return ethereum.CallMsg{}, err
	}
	proof := make([][32]byte, len(head.Proof))
	for i, node := range head.Proof {
		proof[i] = node
	}
	return view.ToAnchors(chain.Anchors.PackAnchor(p.ID, watched.HostKey, head.Size, head.Root, proof, head.Signature)), nil
}
