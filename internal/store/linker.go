package store

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// stepBytes is about what a step takes beside its payloads.
const stepBytes = 512

// linker turns work entries into steps, and loads the ancestors and facts that they name.
type linker struct {
	store *Store
	pact  common.Hash

	steps    map[common.Hash]*evidence.Step
	unlinked []unlinked
	values   map[common.Hash]json.RawMessage // of fact entries; nil if withheld
	bytes    int                             // about how much the steps and values take

	// Facts change seldom, so a step shares its map with the one added before it if it can.
	lastNamed map[string]common.Hash
	lastFacts map[string]json.RawMessage
}

type unlinked struct {
	step     *evidence.Step
	consumes []common.Hash
}

func newLinker(store *Store, pact common.Hash) *linker {
	return &linker{
		store: store, pact: pact,
		steps:  map[common.Hash]*evidence.Step{},
		values: map[common.Hash]json.RawMessage{},
	}
}

// add makes the entry's step, whose Consumes is empty until link.
func (l *linker) add(ctx context.Context, entry evidence.Logged) (*evidence.Step, error) {
	if step, ok := l.steps[entry.ID]; ok {
		return step, nil
	}
	h := entry.Header
	facts, err := l.facts(ctx, h.Facts)
	if err != nil {
		return nil, err
	}
	step := entry.Step(entry.ID)
	step.Index, step.Facts = entry.Index, facts
	step.Withheld = step.Withheld || len(facts) < len(h.Facts)
	l.steps[entry.ID] = step
	l.bytes += stepBytes + len(step.Input) + len(step.Output) + len(step.Meta)
	l.unlinked = append(l.unlinked, unlinked{step, h.Consumes})
	return step, nil
}

// link joins every step to what it consumed, and adds the steps of earlier runs as it meets them.
func (l *linker) link(ctx context.Context) error {
	for len(l.unlinked) > 0 {
		next := l.unlinked[0]
		l.unlinked = l.unlinked[1:]
		for _, id := range next.consumes {
			parent, err := l.step(ctx, id)
			if err != nil {
				return err
			}
			next.step.Consumes = append(next.step.Consumes, parent)
		}
		slices.SortFunc(next.step.Consumes, func(a, b *evidence.Step) int { return cmp.Compare(a.Index, b.Index) })
	}
	return nil
}

func (l *linker) step(ctx context.Context, id common.Hash) (*evidence.Step, error) {
	if step, ok := l.steps[id]; ok {
		return step, nil
	}
	entry, err := l.store.Entry(ctx, l.pact, id)
	if err != nil {
		return nil, err
	}
	return l.add(ctx, entry)
}

// facts returns the values of the named facts, less those that are withheld.
func (l *linker) facts(ctx context.Context, named map[string]common.Hash) (map[string]json.RawMessage, error) {
	if maps.Equal(named, l.lastNamed) {
		return l.lastFacts, nil
	}
	facts := make(map[string]json.RawMessage, len(named))
	for name, id := range named {
		if _, loaded := l.values[id]; !loaded {
			entry, err := l.store.Entry(ctx, l.pact, id)
			if err != nil {
				return nil, err
			}
			l.values[id] = entry.Payload(evidence.Value)
			l.bytes += len(l.values[id])
		}
		if value := l.values[id]; value != nil {
			facts[name] = value
		}
	}
	l.lastNamed, l.lastFacts = named, facts
	return facts, nil
}
