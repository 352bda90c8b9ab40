//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
)

const (
	runEvery   = 6 // blocks, in each pact
	claimEvery = 4 // runs
	retryAfter = 100 * time.Millisecond
)

// deal is one pact, and what its parties have kept.
type deal struct {
	*pact.Bundle
	file    string
	host    *client.Client
	writers map[string]*client.Writer

	mu sync.Mutex
	kept
}

type kept struct {
	receipts []receipt
	claims   []claim
	done     bool  // the writers have logged all that they meant to
	refusal  error // of the entry that they are trying to log
}

// receipt is an entry that the host acknowledged, and when its work ended.
type receipt struct {
	evidence.Receipt
	ended time.Time
}

// claim is one that the counterparty makes once its run is anchored.
type claim struct {
	story
	id, incident common.Hash
	began        time.Time
	lastIndex    int64
}

func newDeal(bundle *pact.Bundle, file string) (d *deal, err error) {
	d = &deal{Bundle: bundle, file: file, writers: map[string]*client.Writer{}}
	channel := bundle.Channel(bundle.ID())
	if d.host, err = client.New(bundle.Evidence.URL, channel, named(counterparty).Sign); err != nil {
		return nil, err
	}
	for _, writer := range channel.Writers {
		if writer.Works {
			d.writers[writer.Role] = d.host.Writer(writer, named("logging key of "+writer.Role).private)
		}
	}
	return d, os.WriteFile(file, bundle.Bytes(), 0o600)
}

func (d *deal) keep(change func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
}

func (d *deal) snapshot() (k kept) {
	d.keep(func() { k = kept{slices.Clone(d.receipts), slices.Clone(d.claims), d.done, d.refusal} })
	return k
}

// persist repeats something until it succeeds, or the context ends.
func (d *deal) persist(ctx context.Context, try func() error) {
	for ctx.Err() == nil {
		err := try()
		if d.keep(func() { d.refusal = err }); err == nil {
			return
		}
		sleep(ctx, retryAfter)
	}
}

// write logs a pact's runs, and marks some for a claim. Writers that have fallen behind catch up.
func (w *world) write(ctx context.Context, d *deal, firstBlock int64, random *rand.Rand) {
	for role, writer := range d.writers {
		d.persist(ctx, func() error { return writer.Grant(ctx, named(role).Sign) })
	}
	first := random.IntN(len(stories))
	for run := range w.workFor / runEvery {
		for w.anvil.height.Load() < firstBlock+int64(run*runEvery) && ctx.Err() == nil {
			sleep(ctx, blockPace)
		}
		s, name := stories[(first+run)%len(stories)], fmt.Sprint("run-", run)
		note := w.log(ctx, d, researcher, client.Draft{Run: name, Output: json.RawMessage(strconv.Quote(s.note))})
		w.log(ctx, d, summarizer, client.Draft{Run: name, Output: json.RawMessage(strconv.Quote(s.summary)), Consumes: []common.Hash{note.ID}})
		closing := w.log(ctx, d, summarizer, client.Draft{Run: name, Kind: evidence.KindClose})
		if ctx.Err() != nil {
			return
		}
		if run%claimEvery == 0 {
			d.keep(func() {
				d.claims = append(d.claims, claim{s, bindings.CaseID(d.ID(), predicate, note.ID), note.ID, note.ended, closing.Index})
			})
		}
	}
	d.keep(func() { d.done = true })
}

// log appends a draft as an agent would: again and again, until it holds a receipt.
func (w *world) log(ctx context.Context, d *deal, role string, draft client.Draft) (r receipt) {
	draft.Once = fmt.Sprint(draft.Run, draft.Kind)
	d.persist(ctx, func() error {
		view, err := w.client.Now(ctx)
		draft.Ended = view.Block.Time
		return err
	})
	d.persist(ctx, func() error {
		appended, err := d.writers[role].Append(ctx, draft)
		if err == nil {
			r = receipt{appended.Receipt, draft.Ended}
			d.keep(func() { d.receipts = append(d.receipts, r) })
			select {
			case w.receipted <- struct{}{}:
			default:
			}
		}
		return err
	})
	return r
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
