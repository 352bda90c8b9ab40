package relayer_test

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"log"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/relayer"
)

// gasKey is a Signer whose key is in memory.
type gasKey struct{ private *ecdsa.PrivateKey }

func (k gasKey) Address() common.Address { return crypto.PubkeyToAddress(k.private.PublicKey) }

func (k gasKey) SignTx(_ context.Context, tx *types.Transaction) (*types.Transaction, error) {
	return types.SignTx(tx, types.LatestSignerForChainID(tx.ChainId()), k.private)
}

// pactList is a Directory that knows no servers, which is enough to settle cases and release pledges.
type pactList []common.Hash

func (l pactList) Pacts(context.Context) ([]common.Hash, error) { return l, nil }

func (pactList) Servers(context.Context, common.Hash, []common.Hash) (relayer.Servers, error) {
	return relayer.Servers{}, nil
}

// Do whatever is due in one pact, on a development chain.
func Example() {
	ctx := context.Background()
	node, err := rpc.DialContext(ctx, "http://127.0.0.1:8545")
	if err != nil {
		log.Fatal(err)
	}
	private, err := crypto.LoadECDSA("gas.key")
	if err != nil {
		log.Fatal(err)
	}
	r := relayer.New(relayer.Config{
		Sender: relayer.NewSender(relayer.SenderConfig{
			Node: node, ChainID: 1337, Signer: gasKey{private},
			Journal: new(relayer.MemoryJournal), // a public chain needs one that outlives the process
		}),
		Escrow:  common.HexToAddress(os.Getenv("ESCROW")),
		Anchors: common.HexToAddress(os.Getenv("ANCHORS")),
		Pacts:   pactList{common.HexToHash(os.Getenv("PACT"))},
	})
	done, err := r.Step(ctx)
	for _, d := range done {
		fmt.Println(d.Action, d.Tx)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleTally() {
	panel := bindings.Panel{Seats: []common.Address{{1}, {2}, {3}}, Threshold: 2}
	upheld, rejected := bindings.Ruling{Outcome: uint8(bindings.OutcomeUpheld)}, bindings.Ruling{Outcome: uint8(bindings.OutcomeRejected)}
	votes := []relayer.Vote{{Seat: panel.Seats[0], Ruling: upheld}, {Seat: panel.Seats[1], Ruling: rejected}}
	_, _, decided := relayer.Tally(panel, votes)
	fmt.Println(decided)

	ruling, carried, decided := relayer.Tally(panel, append(votes, relayer.Vote{Seat: panel.Seats[2], Ruling: upheld}))
	fmt.Println(decided, bindings.Outcome(ruling.Outcome), len(carried))
	// Output:
	// false
	// true upheld 2
}
