// Package hosting sets an evidence host's logs beside their anchors. It stops a host that has lost
// entries from forking a log, and recovers what it lost.
package hosting

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

const (
	nodeTimeout = 3 * time.Second
	trustFor    = 5 * time.Minute  // a log that matched its anchor
	retryAfter  = 10 * time.Second // a node that failed
)

// Lookout watches the logs of the pacts on a shelf that name its key. It is safe for concurrent use.
type Lookout struct {
	Store *store.Store
	Chain *chain.Client
	Shelf *shelf.Shelf
	Key   common.Address
	Log   *slog.Logger

	nextCheck sync.Map // by pact
	anchored  sync.Map // by pact, the size of its last known anchor
	finished  sync.Map // the pacts that need no more anchors
	status    atomic.Pointer[Status]
}

// Check puts a log on hold if it is not the one that is anchored. While the node is down it lets
// the log go on, since a host that refuses entries loses evidence too.
func (l *Lookout) Check(ctx context.Context, channel evidence.Channel) error {
	pact := channel.Pact
	if next, ok := l.nextCheck.Load(pact); ok && time.Now().Before(next.(time.Time)) {
		return nil
	}
	asking, cancel := context.WithTimeout(context.WithoutCancel(ctx), nodeTimeout)
	defer cancel()
	view, err := l.Chain.Now(asking)
	var anchor chain.Anchor
	if err == nil {
		anchor, err = view.LastAnchor(asking, pact, l.Key)
	}
	if err != nil {
		l.Log.Warn("taking entries without checking the anchor", "pact", chain.Short(pact), "error", err)
		l.nextCheck.Store(pact, time.Now().Add(retryAfter))
		return nil
	}
	return l.compare(ctx, pact, anchor)
}

// compare must be given an anchor that was read first, so that a sound log is at least as long.
func (l *Lookout) compare(ctx context.Context, pact common.Hash, anchor chain.Anchor) error {
	own, err := l.Store.HeadAt(ctx, pact, anchor.Size)
	if err != nil && !errors.Is(err, evidence.ErrBeyondLog) {
		return err
	}
	if anchor.Size == 0 || own.Root == anchor.Root {
		l.anchored.Store(pact, anchor.Size)
		l.nextCheck.Store(pact, time.Now().Add(trustFor))
		return nil
	}
	l.nextCheck.Delete(pact)
	if since, err := l.Store.HeldSince(ctx, pact); err != nil || !since.IsZero() {
		return err
	}
	l.Log.Error("holding a log that is not the anchored one: run `surety resume serve`", "pact", chain.Short(pact), "anchored", anchor.Size)
	return l.Store.Hold(ctx, pact)
}
