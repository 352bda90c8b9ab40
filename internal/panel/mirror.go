package panel

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
)

// syncTimeout keeps a server that answers by the drop from shutting out the others. What it did
// give is kept.
const syncTimeout = 5 * time.Minute

// ErrDiverged reports a mirror that holds entries which the anchored log does not.
var ErrDiverged = errors.New("the mirror is not the log that is anchored")

// Copy says how much of an anchored log a mirror holds.
type Copy struct {
	Whole    bool    // it has every entry, and they lead to the anchor's root
	Withheld []int64 // the entries that lack a payload which the mirror may have
	Barred   bool    // it lacks some that it may not have
	Trouble  error   // what the servers said, if anything is lacking

	// AlsoLacking are the seats that answered, and did not have what is lacking either, though they may.
	AlsoLacking []common.Address

	lacks store.Lacks
}

// Complete reports whether nothing is lacking.
func (c Copy) Complete() bool { return c.Whole && len(c.Withheld) == 0 }

// Mirror brings a mirror up to an anchor: from the host, then the pact's mirrors, then the seats.
// An error is the mirror's own, and says nothing about the evidence.
func (s *Servers) Mirror(ctx context.Context, mirror *store.Store, anchor chain.Anchor) (Copy, error) {
	head := evidence.Head{Size: anchor.Size, Root: anchor.Root}
	held, err := s.held(ctx, mirror, head)
	var troubles []error
	var answered []common.Address
	for _, source := range s.logSources() {
		if err != nil || held.Complete() {
			return held, err
		}
		trouble := syncFrom(ctx, source.Client, mirror, head)
		if errors.Is(trouble, store.ErrDatabase) {
			return Copy{}, trouble
		}
		if errors.Is(trouble, store.ErrFork) && s.provesDiverged(ctx, source.Client, mirror, head) {
			return Copy{}, s.diverged()
		}
		if source.round != 0 && (trouble == nil || errors.Is(trouble, evidence.ErrBeyondLog)) {
			answered = append(answered, source.Key.Address)
		}
		troubles = append(troubles, trouble)
		held, err = s.held(ctx, mirror, head)
	}
	if len(held.Withheld) > 0 {
		troubles = append(troubles, fmt.Errorf("no server gave the payloads of %d entries", len(held.Withheld)))
	}
	if !held.Complete() {
		held.Trouble = errors.Join(troubles...)
		held.AlsoLacking = slices.DeleteFunc(answered, func(seat common.Address) bool {
			return len(held.lacks.AllowedBy(s.channel.ClearanceOf(seat))) < len(held.lacks)
		})
	}
	return held, err
}

// Keep limits what is fetched to what may be stored. What that is follows from the pact, and never
// from a server's word. Call it before any other method.
func (s *Servers) Keep(clearance evidence.Clearance) {
	s.keeps = clearance
	for _, source := range s.LogSources() {
		source.Keeps = clearance
	}
}

// LogSources returns all who may have the log, with the host first.
func (s *Servers) LogSources() (sources []*client.Client) {
	for _, source := range s.logSources() {
		sources = append(sources, source.Client)
	}
	return sources
}

// logSources lists who may have the log. The host and the mirrors have no key.
func (s *Servers) logSources() (sources []seat) {
	for _, c := range append([]*client.Client{s.host}, s.mirrors...) {
		if c != nil {
			sources = append(sources, seat{Client: c})
		}
	}
	return append(sources, s.seats...)
}

func syncFrom(ctx context.Context, source *client.Client, mirror *store.Store, head evidence.Head) error {
	ctx, cancel := context.WithTimeout(ctx, syncTimeout)
	defer cancel()
	return source.Sync(ctx, mirror, head)
}

// provesDiverged reports whether a source can show that the anchored log begins otherwise than the mirror.
func (s *Servers) provesDiverged(ctx context.Context, source *client.Client, mirror *store.Store, head evidence.Head) bool {
	own, err := mirror.Head(ctx, s.id)
	if err != nil || own.Size == 0 || own.Size >= head.Size {
		return false
	}
	anchored, err := source.Prefix(ctx, own.Size, head)
	return err == nil && anchored != own
}

func (s *Servers) diverged() error {
	return fmt.Errorf("pact %s: %w: move its database aside", chain.Short(s.id), ErrDiverged)
}

func (s *Servers) held(ctx context.Context, mirror *store.Store, head evidence.Head) (Copy, error) {
	if head.Size == 0 {
		return Copy{Whole: true}, nil
	}
	own, err := mirror.HeadAt(ctx, s.id, head.Size)
	if errors.Is(err, evidence.ErrBeyondLog) {
		return Copy{}, nil
	}
	if err != nil {
		return Copy{}, err
	}
	// Anchored history only grows, but a reorg can undo an anchor that the mirror followed.
	if own != head {
		return Copy{}, s.diverged()
	}
	all, err := mirror.Lacking(ctx, s.id, head.Size, evidence.Clearance{})
	lacks := all.AllowedBy(s.keeps)
	return Copy{Whole: true, Withheld: lacks.Indexes(), Barred: len(lacks) < len(all), lacks: lacks}, err
}
