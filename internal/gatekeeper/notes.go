package gatekeeper

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/gate"
	"github.com/surety/surety/internal/store"
)

// The few decisions on which later ones rest carry a mark as their ref, so that a check never reads
// the thousands that merely allowed. No seat relies on a mark.
const (
	markBegun   = "begun"
	markYielded = "yielded"
	markDenied  = "denied"
)

// haltRef is the same in every run, so that the arbiter can list them all.
var haltRef = crypto.Keccak256Hash([]byte("Surety gate halt"))

func haltMark(channel evidence.Channel) store.SignedRef {
	return store.SignedRef{Signer: channel.HostKey, Ref: haltRef}
}

func (c *check) mark(what string) store.SignedRef {
	h := c.draft.Header
	text := fmt.Appendf(nil, "Surety gate %s %q", what, h.Run)
	if what == markDenied {
		text = fmt.Appendf(text, " %d", h.Drafter.Tenure)
	}
	return store.SignedRef{Signer: c.roster.Channel.HostKey, Ref: crypto.Keccak256Hash(text)}
}

func (c *check) refOf(d gate.Decision) common.Hash {
	switch {
	case d.Conflict != nil:
		return haltRef
	case len(d.Yields) > 0:
		return c.mark(markYielded).Ref
	case d.Action == gate.Deny && d.Predicate != "":
		return c.mark(markDenied).Ref
	case d.Action == gate.Allow && c.begins:
		return c.mark(markBegun).Ref
	}
	return common.Hash{}
}

func (c *check) notesBegin(ctx context.Context) (int64, error) {
	return c.Store.NotesBegin(ctx, c.roster.Channel.Pact, c.draft.Header.Run, c.firstEntry)
}

// readNotes reads the halts under the run's name, which outlast the run, and with history also the
// run's yields and the role's denials.
func (c *check) readNotes(ctx context.Context, history bool) error {
	channel := c.roster.Channel
	places, err := c.Store.HaltNotes(ctx, channel.Pact, c.draft.Header.Run, haltMark(channel))
	if err != nil || len(places) == 0 && !history {
		return err
	}
	from, err := c.notesBegin(ctx)
	if err != nil {
		return err
	}
	if history {
		for what, limit := range map[string]int{markYielded: gate.MaxYields, markDenied: gate.MaxDenied} {
			marked, err := c.Store.Marked(ctx, channel.Pact, c.mark(what), from, limit)
			if err != nil {
				return err
			}
			places = append(places, marked...)
		}
	}

	notes := map[common.Hash]evidence.Note{}
	for _, place := range places {
		if notes[place.ID], err = c.linker.note(ctx, place.ID); err != nil {
			return err
		}
		// A seat sees no note from before the run, so none of those may excuse anything.
		decision, _ := gate.ReadDecision(notes[place.ID].Value)
		if notes[place.ID].Kind != evidence.KindGate || place.Index < from {
			continue
		}
		for _, id := range decision.Cites() {
			if notes[id], err = c.linker.note(ctx, id); err != nil {
				return err
			}
			if notes[id].Index < from {
				delete(notes, id)
			}
		}
	}
	c.Notes = slices.SortedFunc(maps.Values(notes), func(a, b evidence.Note) int { return cmp.Compare(a.Index, b.Index) })
	return nil
}
