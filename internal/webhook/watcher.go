package webhook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/recall"
	"github.com/surety/surety/internal/repeat"
	"github.com/surety/surety/internal/roster"
)

const (
	// defaultWarnBefore serves for a pact whose bundle the home lacks.
	defaultWarnBefore = 7 * 24 * time.Hour
	// historyLife bounds how long a history that a reorg has changed can be gone by.
	historyLife = 30 * time.Minute
	// hostsEvery spares the evidence hosts, however often the chain is read.
	hostsEvery = 2 * time.Second
	// repeatAfter holds back a warning that would be the same as the last.
	repeatAfter = 10 * time.Minute
)

// Watcher finds the events of a home's subscriptions, and has them delivered. Several may run in one
// home. It goes by the latest block, so that none of an answer window is lost.
type Watcher struct {
	home  *home.Home
	chain *chain.Client
	log   *slog.Logger
	out   *outbox

	histories sync.Map // the last historyRead of each pact
}

type historyRead struct {
	chain.History
	at time.Time
}

// NewWatcher opens the home's database of deliveries. Close it.
func NewWatcher(ctx context.Context, h *home.Home, node *chain.Client, log *slog.Logger) (*Watcher, error) {
	out, err := openOutbox(ctx, h, log)
	if err != nil {
		return nil, err
	}
	return &Watcher{home: h, chain: node, log: log, out: out}, nil
}

// Close leaves the deliveries under way for the next watcher.
func (w *Watcher) Close() error { return w.out.close() }

// Run watches until the context ends. The hosts have a loop of their own, so that an operator's cannot
// delay the news of a case by being slow.
func (w *Watcher) Run(ctx context.Context, interval time.Duration) {
	var loops sync.WaitGroup
	loops.Go(func() { w.loop(ctx, max(interval, hostsEvery), w.AskHosts) })
	w.loop(ctx, interval, w.ReadChain)
	loops.Wait()
}

func (w *Watcher) loop(ctx context.Context, interval time.Duration, step func(context.Context) error) {
	var said string
	var saidAt time.Time
	repeat.Every(ctx, interval, func() {
		if err := step(ctx); err != nil && ctx.Err() == nil && (err.Error() != said || time.Since(saidAt) > repeatAfter) {
			said, saidAt = err.Error(), time.Now()
			w.log.Warn("some events must wait", "error", err)
		}
	})
}

// ReadChain queues the events that the chain shows and no watcher has delivered.
func (w *Watcher) ReadChain(ctx context.Context) error {
	return errors.Join(w.out.resume(ctx), w.each(ctx, func(view chain.View, sight Sight) ([]Event, error) {
		var err error
		sight.History, err = w.history(ctx, view, sight.Pact)
		events := sight.Events()
		if err != nil {
			// Its id is made from the history.
			events = slices.DeleteFunc(events, func(e Event) bool { return e.Type == BondLow })
		}
		return events, err
	}))
}

// AskHosts queues the events that only an evidence host knows, for the roles that the home has a
// logging key for.
func (w *Watcher) AskHosts(ctx context.Context) error {
	return w.each(ctx, func(_ chain.View, sight Sight) (events []Event, failure error) {
		if sight.Pact.Status != bindings.StatusActive || !sight.tookPart(sight.Now, sight.Now) {
			return nil, nil
		}
		p := recall.Pact{Home: w.home, ID: sight.Pact.ID, State: sight.Pact, Now: sight.Now, Owner: sight.Party}
		briefs, err := p.Briefs(ctx, func(err error) { failure = err })
		for _, b := range briefs {
			events = append(events, sight.Reported(b.Progress)...)
		}
		return events, errors.Join(err, failure)
	})
}

// each queues what look finds in every subscriber's pacts, even where it fails as well.
func (w *Watcher) each(ctx context.Context, look func(chain.View, Sight) ([]Event, error)) error {
	all, err := BookOf(w.home).All()
	byParty := map[common.Address][]Subscription{}
	for _, s := range all {
		if s.ChainID == w.chain.ChainID && s.Escrow == w.chain.Escrow {
			byParty[s.Party] = append(byParty[s.Party], s)
		}
	}
	if len(byParty) == 0 {
		return err
	}
	failures := []error{err}
	view, err := w.chain.Now(ctx)
	if err != nil {
		return err
	}
	for party, subscriptions := range byParty {
		ids, err := view.PactsOf(ctx, party)
		pacts, unread := view.Pacts(ctx, ids)
		failures = append(failures, err, cmp.Or(unread...))
		for _, p := range slices.DeleteFunc(pacts, func(p *chain.Pact) bool { return p == nil }) {
			events, err := look(view, Sight{Party: party, Pact: p, Now: view.Block.Time, WarnBefore: w.warnBefore(p)})
			for _, s := range subscriptions {
				err = errors.Join(err, w.out.queue(ctx, s, events))
			}
			if err != nil {
				failures = append(failures, fmt.Errorf("pact %s: %w", chain.Short(p.ID), err))
			}
		}
	}
	return errors.Join(failures...)
}

func (w *Watcher) history(ctx context.Context, view chain.View, p *chain.Pact) (chain.History, error) {
	if last, ok := w.histories.Load(p.ID); ok {
		if last := last.(historyRead); last.IsUpTo(p) && (p.Finished() || time.Since(last.at) < historyLife) {
			return last.History, nil
		}
	}
	history, err := view.History(ctx, p)
	if err == nil {
		w.histories.Store(p.ID, historyRead{history, time.Now()})
	}
	return history, err
}

func (w *Watcher) warnBefore(p *chain.Pact) time.Duration {
	bundles, err := w.home.Shelf.Versions(p.ID)
	if err != nil {
		return defaultWarnBefore
	}
	return roster.Of(bundles, p).Latest().Term.WarnBefore.Duration()
}
