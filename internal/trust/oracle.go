package trust

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/keys"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

const (
	maxCached = 4096

	// An agent that has worked in no pact here costs requests to the node, and anyone can make up more.
	strangersASecond = 2
	strangersAtOnce  = 50
)

// Config describes an oracle. It rates from the pacts on the shelf whose evidence key is its own.
type Config struct {
	Store *store.Store
	Shelf *shelf.Shelf
	Chain *chain.Client
	Key   *keys.Key
	Now   func() time.Time
	Score func(context.Context, roster.Roster, time.Time) (evaluation.Score, error)

	// CacheFor is how long a record, and a reading of the pacts, serves.
	CacheFor time.Duration
}

// Oracle issues records. It is safe for concurrent use.
type Oracle struct {
	Config
	records   *lru.Cache[rating.Subject, cached]
	strangers *rate.Limiter

	issuing *semaphore.Weighted // guards what follows, and keeps strangers to one core
	rater   *rater
	reading reading
}

type cached struct {
	rating.Record
	until time.Time
}

// reading is every pact that the oracle holds, at one final block.
type reading struct {
	view  chain.View
	pacts []heldPact
	until time.Time
}

// NewOracle returns an oracle.
func NewOracle(config Config) *Oracle {
	return &Oracle{
		Config: config, records: lru.NewCache[rating.Subject, cached](maxCached), rater: newRater(config.Store),
		strangers: rate.NewLimiter(strangersASecond, strangersAtOnce), issuing: semaphore.NewWeighted(1),
	}
}

// Issuer returns who the oracle signs as.
func (o *Oracle) Issuer() rating.Issuer {
	return rating.Issuer{Address: o.Key.Address(), Domain: o.Chain.Domain()}
}

// Record returns a signed record. An agent with no work here is unrated, and a pact that is not held
// here, or not open yet, is wire.ErrNoPact. Callers share the record, and must not change it.
func (o *Oracle) Record(ctx context.Context, subject rating.Subject) (rating.Record, error) {
	if c, ok := o.records.Get(subject); ok && time.Now().Before(c.until) {
		return c.Record, nil
	}
	if err := o.issuing.Acquire(ctx, 1); err != nil {
		return rating.Record{}, err
	}
	defer o.issuing.Release(1)
	if c, ok := o.records.Get(subject); ok && time.Now().Before(c.until) {
		return c.Record, nil
	}
	record, err := o.issue(ctx, subject)
	if err == nil {
		o.records.Add(subject, cached{record, time.Now().Add(o.CacheFor)})
	}
	return record, err
}

// Certify takes a grant that the oracle's own key signed.
func (o *Oracle) Certify(ctx context.Context, grant rating.Grant) error {
	subject, err := o.Issuer().VerifyGrant(grant)
	if err == nil {
		err = o.issuing.Acquire(ctx, 1)
	}
	if err != nil {
		return err
	}
	defer o.issuing.Release(1)
	o.records.Remove(subject)
	return o.Store.Certify(ctx, subject.Agent.ID(), grant.Name, grant.IssuedAt, grant.Expires)
}

func (o *Oracle) issue(ctx context.Context, subject rating.Subject) (_ rating.Record, err error) {
	if err := o.read(ctx); err != nil {
		return rating.Record{}, err
	}
	pacts := slices.DeleteFunc(slices.Clone(o.reading.pacts), func(h heldPact) bool { return !h.bearsOn(subject) })
	switch {
	case len(pacts) == 0 && subject.IsPact():
		return rating.Record{}, fmt.Errorf("%w, or its opening is not final", wire.ErrNoPact)
	case len(pacts) == 0 && !o.strangers.Allow():
		return rating.Record{}, fmt.Errorf("%w about agents that have no work here: ask again in a second", wire.ErrRateLimited)
	}
	// A test chain's clock can be moved ahead of the host's.
	now := slices.MaxFunc([]time.Time{o.Now(), o.reading.view.Block.Time}, time.Time.Compare).UTC().Truncate(time.Second)
	var joint *rating.JointScore
	if subject.IsPact() {
		// Before the log's head is read, so that the head holds all that the score rests on.
		score, err := o.Score(ctx, pacts[0].Roster, now)
		if err != nil {
			return rating.Record{}, err
		}
		joint = standingOf(score)
	}
	for i := range pacts {
		if pacts[i].Head, err = o.Store.Head(ctx, pacts[i].State.ID); err != nil {
			return rating.Record{}, err
		}
	}
	record, err := o.rater.rate(ctx, o.reading.view, subject, pacts, o.subPact, now)
	if err != nil {
		return rating.Record{}, err
	}
	if record.Certifications, err = o.certifications(ctx, subject, now); err != nil {
		return rating.Record{}, err
	}
	record.Joint = joint
	return o.Issuer().Sign(record, o.Key.Sign)
}

func (o *Oracle) subPact(ctx context.Context, id common.Hash) (held heldPact, found bool, err error) {
	if held, found = heldAmong(o.reading.pacts, id); found {
		held.Head, err = o.Store.Head(ctx, id)
	}
	return held, found, err
}

func standingOf(s evaluation.Score) *rating.JointScore {
	return &rating.JointScore{
		Score: s.Score, Required: s.GoodStanding, Standing: string(s.Standing),
		Judged: s.Progress.Judged, Timed: s.Progress.Timed, Drawn: s.Progress.Drawn,
	}
}

func (o *Oracle) certifications(ctx context.Context, subject rating.Subject, now time.Time) ([]rating.Certification, error) {
	expiries, err := o.Store.Certifications(ctx, subject.Agent.ID(), now)
	held := []rating.Certification{}
	for _, name := range slices.Sorted(maps.Keys(expiries)) {
		held = append(held, rating.Certification{Name: name, Expires: expiries[name]})
	}
	return held, err
}

// read fails if any pact cannot be read, since a record that left one out could cost an agent its role.
func (o *Oracle) read(ctx context.Context) error {
	if time.Now().Before(o.reading.until) {
		return nil
	}
	ids, err := hosting.Hosted(o.Shelf, o.Chain.Network, o.Key.Address())
	if err != nil {
		return err
	}
	view, err := o.Chain.Final(ctx)
	if err != nil {
		return err
	}
	states, failures := view.Pacts(ctx, ids)
	next := reading{view: view, until: time.Now().Add(o.CacheFor)}
	for i, id := range ids {
		if chain.IsUnknownPact(failures[i]) {
			continue
		}
		bundles, err := o.Shelf.Versions(id)
		if err = errors.Join(err, failures[i]); err != nil {
			return err
		}
		if r := roster.Of(bundles, states[i]); r.Channel.HostKey == o.Key.Address() {
			next.pacts = append(next.pacts, heldPact{Roster: r})
		}
	}
	o.reading = next
	return nil
}
