package main

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/relaytest"
)

const (
	blockTime = 200 * time.Millisecond
	slashBps  = 100 // small, so that no bond runs out and every settlement does the same work
	timeLimit = 20 * time.Minute
)

// bench is one chain, which every contender reaches over HTTP and pays from the same account.
type bench struct {
	*relaytest.World
	endpoint *httptest.Server
	payer    *keys.Key
}

// docket is pacts whose every case is an upheld claim that is due.
type docket struct {
	pacts []common.Hash
	cases []chain.Case
}

// contender gets ready off the clock, and returns what is timed. That runs until it has seen all mined.
type contender func(context.Context, docket) (settle func(context.Context) error, err error)

// payerKey is fixed, so that the relayer's process has it too. It is worthless outside the benchmark.
func payerKey() *keys.Key {
	return keys.From(crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("benchrelay"))))
}

func newBench(ctx context.Context) (*bench, error) {
	payer := payerKey()
	world, err := relaytest.Start(ctx, payer.Address())
	if err != nil {
		return nil, err
	}
	return &bench{World: world, endpoint: httptest.NewServer(world.Chain.Handler(nil)), payer: payer}, nil
}

func (b *bench) close() {
	b.endpoint.Close()
	_ = b.Chain.Close() // it holds nothing on disk
}

// drain returns the time from a contender's start to the block that settles the last of some new cases.
func (b *bench) drain(ctx context.Context, cases int, with contender) (took time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	due, err := b.stage(ctx, cases)
	if err != nil {
		return 0, fmt.Errorf("stage the cases: %w", err)
	}
	first, err := b.nonce(ctx)
	if err != nil {
		return 0, err
	}
	settle, err := with(ctx, due)
	if err != nil {
		return 0, err
	}

	b.Chain.Hold(true)
	defer b.Chain.Hold(false)
	parts, racing := errgroup.WithContext(ctx)
	start, blocks := time.Now(), time.NewTicker(blockTime)
	defer blocks.Stop()
	parts.Go(func() error { return settle(racing) })
	parts.Go(func() error {
		for range blocks.C {
			b.Chain.Mine()
			if nonce, err := b.nonce(racing); err != nil || nonce >= first+uint64(cases) {
				took = time.Since(start)
				return err
			}
		}
		return nil
	})
	if err := parts.Wait(); err != nil {
		return 0, err
	}
	return took, b.checkSettled(ctx, due)
}

func (b *bench) nonce(ctx context.Context) (uint64, error) {
	return ethclient.NewClient(b.Chain.Node).NonceAt(ctx, b.payer.Address(), nil)
}

func (b *bench) stage(ctx context.Context, cases int) (d docket, err error) {
	if d.pacts, err = b.Open(ctx, (cases+bindings.MaxOpenCases-1)/bindings.MaxOpenCases, slashBps); err != nil {
		return d, err
	}
	if err := b.File(ctx, cases, d.pacts...); err != nil {
		return d, err
	}
	if err := b.MakeDue(ctx, d.pacts...); err != nil {
		return d, err
	}
	d.cases, err = b.Cases(ctx, d.pacts...)
	return d, err
}

// checkSettled makes sure that no contender wins with transactions that reverted.
func (b *bench) checkSettled(ctx context.Context, d docket) error {
	cases, err := b.Cases(ctx, d.pacts...)
	for _, c := range cases {
		if c.Kind != bindings.KindClawback {
			return errors.New("a claim was left unsettled")
		}
	}
	return err
}
