package juror

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/surety/surety/bindings"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/verdict"
)

func (s *Seat) clearance(channel evidence.Channel) evidence.Clearance {
	return channel.MayKeep(s.Key.Address(), s.Region)
}

// barred says why the seat must abstain, if its record lacks something through no fault of the
// operator's. The seat works that out from the pact, so a host gains nothing by pleading residency.
func (s *Seat) barred(ctx context.Context, channel evidence.Channel, record verdict.Record, held panel.Copy, unread error) (string, error) {
	if erased, err := s.Store.ErasedAt(ctx, channel.Pact); err != nil || !erased.IsZero() {
		return "it has erased the pact's payloads", err
	}
	clearance := s.clearance(channel)
	if clearance.Whole() || record.Missing {
		return "", nil
	}
	reason := fmt.Sprintf("the pact's residency bars it from %s", clearance)
	switch {
	case errors.Is(unread, evidence.ErrResidency):
		return reason + ", which a submission shows", nil
	case !held.Barred || record.Tally == nil && (record.Run == nil || !record.Run.LacksPayloads()):
		return "", nil
	case record.Tally != nil || record.Kind != bindings.KindClaim:
		return reason, nil
	case record.Predicate == pact.EvidenceTimely:
		return "", nil // it rests on headers alone
	}
	if upheld, err := s.upheldAnyway(ctx, channel, record, held); upheld || err != nil {
		return "", err
	}
	return reason, nil
}

// upheldAnyway reports whether a claim is decided by the lack of something that the seat may have.
// For evidence_kept, which reads no payload, it leaves only such steps marked in the record.
func (s *Seat) upheldAnyway(ctx context.Context, channel evidence.Channel, record verdict.Record, held panel.Copy) (bool, error) {
	lineage := evidence.LineageOf(record.Run.Steps)
	withheld, err := s.trulyWithheld(ctx, channel, lineage, held)
	if err != nil {
		return false, err
	}
	if record.Predicate == pact.EvidenceKept {
		for _, step := range lineage {
			step.Withheld = withheld[step]
		}
		record.Run.Notes = nil // a seat that is barred from anything may have no gate's note
		return verdict.Decide(record, nil).Outcome == bindings.OutcomeUpheld, nil
	}
	v := verdict.Decide(record, nil)
	// What is lacking rejects a claim on a pooled bond only if nothing fails, and a barred payload might.
	if v.Outcome != bindings.OutcomeUpheld || !v.LacksEvidence || len(v.Cited) == 0 {
		return false, nil
	}
	subject := slices.IndexFunc(lineage, func(step *evidence.Step) bool { return step.ID == v.Cited[0].ID })
	return subject >= 0 && slices.ContainsFunc(lineage[subject].Lineage(), func(step *evidence.Step) bool { return withheld[step] }), nil
}

// trulyWithheld returns the steps that lack a payload or a fact which the seat may have.
func (s *Seat) trulyWithheld(ctx context.Context, channel evidence.Channel, steps []*evidence.Step, held panel.Copy) (map[*evidence.Step]bool, error) {
	lacks := func(entry evidence.Logged) bool {
		_, found := slices.BinarySearch(held.Withheld, entry.Index)
		return found
	}
	withheld := map[*evidence.Step]bool{}
	for _, step := range steps {
		if !step.Withheld || len(held.Withheld) == 0 {
			continue
		}
		entry, err := s.Store.Entry(ctx, channel.Pact, step.ID)
		if errors.Is(err, evidence.ErrNoEntry) {
			continue // a party showed it
		} else if err != nil {
			return nil, err
		}
		withheld[step] = lacks(entry)
		for _, id := range entry.Header.Facts {
			fact, err := s.Store.Entry(ctx, channel.Pact, id)
			if err != nil {
				return nil, err
			}
			withheld[step] = withheld[step] || lacks(fact)
		}
	}
	return withheld, nil
}
