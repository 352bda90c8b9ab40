package trust

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
)

const (
	lookEvery    = time.Minute
	fetchTimeout = 10 * time.Second
	// maxSkew keeps an issuer from shortening a grace, or pinning a record, by misdating it.
	maxSkew = time.Hour
	// renewAhead is how long before a logged record stops serving that a better one is logged.
	renewAhead = 24 * time.Hour
)

// Watch keeps the record of each role's agent in its pact's log, and raises the alarm at a lapse.
// It is safe for concurrent use.
type Watch struct {
	Oracle *Oracle // the host's own, which it asks when it is the issuer
	Note   func(context.Context, evidence.Channel, evidence.Header, map[string]json.RawMessage) (evidence.Receipted, error)
	Log    *slog.Logger

	looks sync.Map // the last look at each pact
}

type look struct {
	at                time.Time
	tenures, versions int
	lapses            []rating.Lapse
}

// Step looks at a pact if it has not lately, or a tenure or a version is new.
func (w *Watch) Step(ctx context.Context, r roster.Roster) error {
	now, id := w.Oracle.Now(), r.Channel.Pact
	posts := Posts(r, now)
	if len(posts) == 0 {
		w.looks.Delete(id)
		return nil
	}
	stored, _ := w.looks.LoadOrStore(id, look{})
	last, next := stored.(look), look{at: now, tenures: len(r.State.Pledges), versions: len(r.State.Versions)}
	if now.Sub(last.at) < lookEvery && last.tenures == next.tenures && last.versions == next.versions {
		return nil
	}

	var failures []error
	for _, post := range posts {
		if err := w.renew(ctx, r, post); err != nil {
			failures = append(failures, fmt.Errorf("the trust record for role %s: %w", post.Role, err))
		}
	}
	var err error
	if next.lapses, err = Lapses(ctx, w.Oracle.Store, r, now); err == nil {
		w.announce(id, last.lapses, next.lapses)
		w.looks.Store(id, next)
	}
	return errors.Join(append(failures, err)...)
}

// Lapses returns those that the last look at each pact found.
func (w *Watch) Lapses() (lapses []rating.Lapse) {
	for _, last := range w.looks.Range {
		lapses = append(lapses, last.(look).lapses...)
	}
	return lapses
}

func (w *Watch) renew(ctx context.Context, r roster.Roster, post Post) error {
	record, err := w.fetch(ctx, r, rating.OfAgent(post.Holder.Ref()))
	if err != nil {
		return err
	}
	now := w.Oracle.Now()
	if skew := now.Sub(record.IssuedAt).Abs(); skew > maxSkew {
		return fmt.Errorf("the issuer dated it %s from now", skew.Round(time.Second))
	}
	notes, err := allNotes(ctx, w.Oracle.Store, r)
	if err != nil || !isNews(post, post.Issuer.History(post.Holder.Ref(), notes), record, now) {
		return err
	}
	value, err := json.Marshal(record)
	if err == nil {
		_, err = w.Note(ctx, r.Channel, evidence.Header{Kind: evidence.KindTrust, Name: post.Role}, map[string]json.RawMessage{evidence.Value: value})
	}
	return err
}

func (w *Watch) fetch(ctx context.Context, r roster.Roster, agent rating.Subject) (rating.Record, error) {
	source, _ := SourceOf(r.Latest())
	if source.Issuer == w.Oracle.Issuer() {
		return w.Oracle.Record(ctx, agent)
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	return Fetch(ctx, source, agent)
}

// isNews reports whether a record belongs in the log: it is the first of the tenure, or the logged
// one is half spent, or the two differ in tier or in whether they qualify, now or soon.
func isNews(post Post, history rating.History, record rating.Record, now time.Time) bool {
	if len(history) == 0 {
		return true
	}
	logged := history.Latest().Record
	differAt := func(t time.Time) bool {
		return (len(post.Policy.Apply(logged, t).Unmet()) == 0) != (len(post.Policy.Apply(record, t).Unmet()) == 0)
	}
	return record.IssuedAt.After(logged.IssuedAt) && (logged.IssuedAt.Before(post.Holder.Start) ||
		now.Sub(logged.IssuedAt) >= rating.RecordLife/2 || logged.Tier != record.Tier || differAt(now) || differAt(now.Add(renewAhead)))
}

func (w *Watch) announce(pact common.Hash, before, after []rating.Lapse) {
	among := func(lapses []rating.Lapse, l rating.Lapse) bool {
		return slices.ContainsFunc(lapses, func(other rating.Lapse) bool { return other.Tenure == l.Tenure })
	}
	for _, l := range after {
		if !among(before, l) {
			w.Log.Warn("an agent does not meet its role's qualifications",
				"pact", pact, "role", l.Role, "agent", l.Agent, "reasons", l.Reasons, "claimableFrom", l.ClaimableFrom)
		}
	}
	for _, l := range before {
		if !among(after, l) {
			w.Log.Info("a lapse of qualifications is over", "pact", pact, "role", l.Role)
		}
	}
}
