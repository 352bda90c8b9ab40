package claims

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
)

// ErrNoWords reports a text in which there is nothing to look for.
var ErrNoWords = errors.New("the text has no words to look for")

// Traced is where a text came from, and what is left to claim there.
type Traced struct {
	Words      int        `json:"words"`      // in the text
	Held       int        `json:"held"`       // how many of them each of the deliveries holds
	Deliveries []Delivery `json:"deliveries"` // those that hold the most
	Unread     int        `json:"unread"`     // deliveries whose content could not be had
	Found
}

// Delivery is one that holds a text.
type Delivery struct {
	ID       common.Hash `json:"id"`
	Role     string      `json:"role"`
	Ended    time.Time   `json:"ended"`
	Excerpt  string      `json:"excerpt"` // the start of its output
	Run      string      `json:"run"`
	Incident common.Hash `json:"incident"`
	ClaimBy  time.Time   `json:"claimBy,omitzero"` // zero if the pact does not cover the run

	run evidence.RunSummary
}

// Trace finds the anchored deliveries that hold the most of a text that somebody received, and judges their
// runs and periods as Find does.
func (f Finder) Trace(ctx context.Context, view chain.View, received string) (Traced, error) {
	text := newSought(received)
	if len(text.words) == 0 {
		return Traced{}, ErrNoWords
	}
	traced := Traced{Words: len(text.words), Deliveries: []Delivery{}}
	err := f.eachDelivery(ctx, func(entry evidence.Logged, run evidence.RunSummary) {
		if entry.Withheld() {
			traced.Unread++
		}
		output := predicate.Text(entry.Payload(evidence.Output))
		held := text.heldBy(output)
		if held == 0 || held < traced.Held {
			return
		}
		if held > traced.Held {
			traced.Held, traced.Deliveries = held, nil
		}
		delivery := Delivery{
			ID: entry.ID, Role: entry.Header.Role, Ended: entry.Header.Ended, Excerpt: excerpt(output),
			Run: run.Name, Incident: run.Incident, run: run,
		}
		if f.isCovered(run.Began) {
			delivery.ClaimBy = f.claimBy(run.Began)
		}
		traced.Deliveries = append(traced.Deliveries, delivery)
	})
	if err != nil {
		return Traced{}, err
	}

	var runs []evidence.RunSummary
	listed := map[common.Hash]bool{}
	for _, delivery := range traced.Deliveries {
		if !listed[delivery.Incident] {
			listed[delivery.Incident], runs = true, append(runs, delivery.run)
		}
	}
	traced.Found, err = f.FindIn(ctx, view, runs)
	return traced, err
}

// eachDelivery visits the anchored deliveries in log order, a page at a time.
func (f Finder) eachDelivery(ctx context.Context, visit func(evidence.Logged, evidence.RunSummary)) error {
	id, size := f.Roster.State.ID, f.Anchor().Size
	runs, err := f.Mirror.Runs(ctx, id, size)
	if err != nil || len(runs) == 0 {
		return err
	}
	delivering := map[uint8][]string{}
	for _, bundle := range f.Roster.InForce() {
		delivering[bundle.Number()] = bundle.Scope().Delivering
	}
	latest := map[string]evidence.RunSummary{} // work belongs to the latest run under its name
	for query := (evidence.Query{To: size, Kind: evidence.KindWork}); ; {
		page, err := f.Mirror.Entries(ctx, id, query)
		if err != nil {
			return err
		}
		for _, entry := range page.Entries {
			if len(runs) > 0 && runs[0].Index == entry.Index {
				latest[runs[0].Name], runs = runs[0], runs[1:]
			}
			run := latest[entry.Header.Run]
			roles, known := delivering[f.Roster.State.VersionAt(run.Began).Version]
			// Without the run's version, any work may be a delivery, and judging it will ask for the bundle.
			if !known || slices.Contains(roles, entry.Header.Role) {
				visit(entry, run)
			}
		}
		if query.From = page.Next; page.Next == 0 {
			return nil
		}
	}
}
