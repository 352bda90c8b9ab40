package gather

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/predicate"
	"github.com/surety/surety/internal/web/view"
)

var absences = map[evidence.Absence]string{
	evidence.AbsentErased:    "Erased, since its retention is over.",
	evidence.AbsentResidency: "The pact's residency keeps this from you.",
}

// logged is the one way by which a payload reaches a page. It passes over ids that are not in the log.
func (r *reading) logged(ctx context.Context, ids []common.Hash) (entries []evidence.Logged, err error) {
	for _, id := range ids {
		entry, err := r.Host.Store.Entry(ctx, r.id, id)
		if errors.Is(err, evidence.ErrNoEntry) {
			continue
		}
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry.For(r.clearance, r.erased))
	}
	slices.SortFunc(entries, func(a, b evidence.Logged) int { return cmp.Compare(a.Index, b.Index) })
	return slices.CompactFunc(entries, func(a, b evidence.Logged) bool { return a.ID == b.ID }), nil
}

func (r *reading) entries(ctx context.Context, found *findings, ids []common.Hash) (shown []view.Entry, err error) {
	entries, err := r.logged(ctx, ids)
	for _, entry := range entries {
		shown = append(shown, found.show(entry))
	}
	return shown, err
}

func (f *findings) show(entry evidence.Logged) view.Entry {
	h := entry.Header
	shown := view.Entry{ID: entry.ID, Index: entry.Index, Title: h.Role, Ended: h.Ended, Marks: f.marks[entry.ID]}
	highlights := slices.Concat(f.quoted, f.listed)
	switch h.Kind {
	case evidence.KindWork:
		shown.Took = h.Ended.Sub(h.Started).Round(time.Millisecond)
	case evidence.KindFact:
		shown.Title, highlights = "Fact "+h.Name+", from the "+h.Role, f.listed
	default:
		shown.Title = view.Capital(string(h.Kind)) + " by " + h.Role
	}
	for _, name := range []string{evidence.Input, evidence.Output, evidence.Meta, evidence.Value} {
		if payload := entry.Payload(name); payload != nil {
			text := string(payload)
			if name != evidence.Value {
				text = predicate.Text(payload) // as a model reads it, and so quotes it
			}
			shown.Payloads = append(shown.Payloads, view.Payload{Name: name, Text: view.Highlight(text, highlights...)})
		} else if _, logged := h.Hashes[name]; logged {
			shown.Payloads = append(shown.Payloads, view.Payload{Name: name, Absent: cmp.Or(absences[entry.Absent[name]], "The host does not have this.")})
		}
	}
	return shown
}
