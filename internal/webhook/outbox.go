package webhook

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/jobs"
	"github.com/surety/surety/internal/store"
)

const (
	attempts = 84 // about three days
	// lookAgainAfter is how long an event that was queued is taken to be in hand.
	lookAgainAfter = time.Hour
)

// delivery is a job. It names its subscription, so that no URL or secret is stored with it.
type delivery struct {
	Subscription string `json:"subscription"`
	Event        Event  `json:"event"`
}

func (delivery) Kind() string { return "webhook" }

// outbox delivers each event at least once. The queue holds one job for it, and the store remembers it
// only once it is delivered, so a crash at any point loses nothing.
type outbox struct {
	book       Book
	store      *store.Store
	jobs       *jobs.Queue
	deliveries *jobs.Kind[delivery]
	log        *slog.Logger

	inHand sync.Map // when each delivery was last found queued or settled, by its key
}

func openOutbox(ctx context.Context, h *home.Home, log *slog.Logger) (*outbox, error) {
	path, err := h.Database("webhooks")
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, path)
	if err != nil {
		return nil, err
	}
	o := &outbox{book: BookOf(h), store: db, jobs: jobs.New(db, log), log: log}
	o.deliveries = jobs.Register(o.jobs, jobs.Options{Attempts: attempts, AtOnce: 16}, o.deliver)
	return o, nil
}

func (o *outbox) close() error { return errors.Join(o.jobs.Close(), o.store.Close()) }

func (o *outbox) resume(ctx context.Context) error { return o.jobs.Resume(ctx) }

func (o *outbox) queue(ctx context.Context, s Subscription, events []Event) error {
	for _, event := range events {
		key := s.ID + " " + event.ID
		if at, ok := o.inHand.Load(key); !s.wants(event) || ok && time.Since(at.(time.Time)) < lookAgainAfter {
			continue
		}
		settled, err := o.store.IsEventSettled(ctx, s.ID, event.ID)
		if err == nil && !settled {
			err = o.deliveries.Enqueue(ctx, key, delivery{s.ID, event})
		}
		if err != nil {
			return err
		}
		o.inHand.Store(key, time.Now())
	}
	return nil
}

func (o *outbox) deliver(ctx context.Context, d delivery) error {
	s, err := o.book.Get(d.Subscription)
	if errors.Is(err, ErrNoSubscription) {
		return nil
	} else if err != nil {
		return err
	}
	if settled, err := o.store.IsEventSettled(ctx, s.ID, d.Event.ID); settled || err != nil {
		return err
	}
	about := []any{"webhook", s.ID, "to", s.To.String(), "event", d.Event.ID, "type", d.Event.Type}
	switch err := s.send(ctx, d.Event); {
	case errors.Is(err, errGone):
		o.log.Warn("the receiver refused an event for good", about...)
	case err != nil:
		return fmt.Errorf("%s for %s: %w", d.Event.Type, s.ID, err)
	default:
		o.log.Info("delivered", about...)
	}
	// It has been sent, so a shutdown must not leave it to be sent again.
	return o.store.SettleEvent(context.WithoutCancel(ctx), s.ID, d.Event.ID)
}
