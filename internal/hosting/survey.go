package hosting

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
)

// pactTimeout keeps a node or a database that hangs from stopping the surveys.
const pactTimeout = 30 * time.Second

// Status is what the last survey found.
type Status struct {
	Surveyed time.Time // when one last met no error, by this machine's clock

	Pacts      int
	Held       int
	Unanchored int64 // entries, in open pacts

	// Of the first unanchored work in each log: the longest since one ended, and the least that
	// remains of a pact's anchorWithin. TimeLeft is nil if there is no such work.
	AnchorAge time.Duration
	TimeLeft  *time.Duration
}

// Status waits for nothing.
func (l *Lookout) Status() Status { return *cmp.Or(l.status.Load(), &Status{}) }

// Hosted returns the bundles on a shelf that are for the network, and name the key in any version.
func Hosted(pacts *shelf.Shelf, network chain.Network, key common.Address) ([]common.Hash, error) {
	bundles, err := pacts.All()
	hosted := []common.Hash{}
	for _, bundle := range bundles {
		versions, unread := pacts.Versions(bundle.ID())
		err = cmp.Or(err, unread)
		if slices.ContainsFunc(versions, func(b *pact.Bundle) bool { return b.Domain() == network.Domain() && b.Evidence.Key.Address == key }) {
			hosted = append(hosted, bundle.ID())
		}
	}
	return hosted, err
}

// Survey looks at every log. Once it has seen a log wholly anchored, it asks the node nothing more
// about that one until it grows.
func (l *Lookout) Survey(ctx context.Context, now time.Time) {
	hosted, failure := Hosted(l.Shelf, l.Chain.Network, l.Key)
	s := survey{Lookout: l, now: now, found: Status{Surveyed: l.Status().Surveyed, Pacts: len(hosted)}}
	s.view = sync.OnceValues(func() (chain.View, error) {
		ctx, cancel := context.WithTimeout(ctx, pactTimeout)
		defer cancel()
		return l.Chain.Now(ctx)
	})
	for _, id := range hosted {
		ctx, cancel := context.WithTimeout(ctx, pactTimeout)
		failure = cmp.Or(failure, s.addLag(ctx, id), s.addHold(ctx, id))
		cancel()
	}
	if failure == nil {
		s.found.Surveyed = time.Now()
	} else if ctx.Err() == nil {
		l.Log.Warn("the anchors cannot all be checked", "error", failure)
	}
	l.status.Store(&s.found)
}

type survey struct {
	*Lookout
	now   time.Time
	view  func() (chain.View, error)
	found Status
}

func (s *survey) addHold(ctx context.Context, id common.Hash) error {
	since, err := s.Store.HeldSince(ctx, id)
	if !since.IsZero() {
		s.found.Held++
	}
	return err
}

func (s *survey) addLag(ctx context.Context, id common.Hash) error {
	if _, finished := s.finished.Load(id); finished {
		return nil
	}
	size, err := s.Store.Size(ctx, id)
	if anchored, known := s.anchored.Load(id); err != nil || known && anchored == size {
		return err
	}
	view, err := s.view()
	if err != nil {
		return err
	}
	anchor, err := view.LastAnchor(ctx, id, s.Key)
	if err != nil {
		return err
	}
	if err := s.compare(ctx, id, anchor); err != nil || size <= anchor.Size {
		return err
	}

	r, err := roster.Read(ctx, view, s.Shelf, id)
	if err != nil || r.State == nil || r.Channel.HostKey != s.Key {
		return err
	}
	if r.State.Finished() {
		s.finished.Store(id, true)
		return nil
	}
	s.found.Unanchored += size - anchor.Size
	page, err := s.Store.Entries(ctx, id, evidence.Query{From: anchor.Size, Kind: evidence.KindWork, Limit: 1})
	if err != nil || len(page.Entries) == 0 {
		return err
	}
	age := s.now.Sub(page.Entries[0].Header.Ended)
	s.found.AnchorAge = max(s.found.AnchorAge, age)
	if left := r.Channel.AnchorWithin - age; s.found.TimeLeft == nil || left < *s.found.TimeLeft {
		s.found.TimeLeft = &left
	}
	return nil
}
