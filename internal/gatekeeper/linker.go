package gatekeeper

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/lru"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/store"
)

const (
	// One check reads at most this much of a log, beside the facts.
	maxEntries = 20_000
	maxBytes   = 128 << 20

	cachedFactBytes  = 32 << 20
	cachedEntries    = 1024
	cachedEntryBytes = 16 << 10 // a larger one is read each time
)

// cache keeps what checks read again and again. An id stands for its content, so nothing goes stale.
type cache struct {
	facts   *lru.SizeConstrainedCache[common.Hash, json.RawMessage]
	entries *lru.Cache[common.Hash, evidence.Logged]
}

func newCache() *cache {
	return &cache{
		facts:   lru.NewSizeConstrainedCache[common.Hash, json.RawMessage](cachedFactBytes),
		entries: lru.NewCache[common.Hash, evidence.Logged](cachedEntries),
	}
}

// linker makes the steps of one check, as store.Run does those of a run.
type linker struct {
	store *store.Store
	cache *cache
	pact  common.Hash

	steps map[common.Hash]*evidence.Step
	facts map[common.Hash]json.RawMessage // nil if withheld

	entries, bytes int // that it has read
}

func (k *Keeper) newLinker(pact common.Hash) *linker {
	return &linker{
		store: k.Store, cache: k.cache, pact: pact,
		steps: map[common.Hash]*evidence.Step{}, facts: map[common.Hash]json.RawMessage{},
	}
}

func (l *linker) entry(ctx context.Context, id common.Hash) (entry evidence.Logged, err error) {
	entry, cached := l.cache.entries.Get(id)
	if !cached || entry.Header.Pact != l.pact {
		if entry, err = l.store.Entry(ctx, l.pact, id); err != nil {
			return entry, err
		}
		if sizeOf(entry) <= cachedEntryBytes && !entry.Withheld() {
			l.cache.entries.Add(id, entry)
		}
	}
	if l.entries, l.bytes = l.entries+1, l.bytes+sizeOf(entry); l.entries > maxEntries || l.bytes > maxBytes {
		return entry, fmt.Errorf("%w: a check reads up to %d entries of lineage and notes, and %d MiB", evidence.ErrTooLarge, maxEntries, maxBytes>>20)
	}
	return entry, nil
}

func sizeOf(entry evidence.Logged) int {
	size := common.HashLength * len(entry.Header.Consumes)
	for _, payload := range entry.Payloads {
		size += len(payload.JSON)
	}
	return size
}

func (l *linker) note(ctx context.Context, id common.Hash) (evidence.Note, error) {
	entry, err := l.entry(ctx, id)
	if err != nil {
		return evidence.Note{}, err
	}
	step, err := l.link(ctx, entry)
	return evidence.Note{Kind: entry.Header.Kind, Step: step, Value: entry.Payload(evidence.Value)}, err
}

// link returns an entry's step, with its lineage and facts.
func (l *linker) link(ctx context.Context, entry evidence.Logged) (*evidence.Step, error) {
	step := entry.Step(entry.ID)
	step.Index, step.Facts = entry.Index, make(map[string]json.RawMessage, len(entry.Header.Facts))
	for name, id := range entry.Header.Facts {
		value, err := l.fact(ctx, id)
		if err != nil {
			return nil, err
		}
		step.Facts[name], step.Withheld = value, step.Withheld || value == nil
	}
	for _, id := range entry.Header.Consumes {
		parent, err := l.work(ctx, id)
		if err != nil {
			return nil, err
		}
		step.Consumes = append(step.Consumes, parent)
	}
	slices.SortFunc(step.Consumes, func(a, b *evidence.Step) int { return cmp.Compare(a.Index, b.Index) })
	return step, nil
}

func (l *linker) work(ctx context.Context, id common.Hash) (*evidence.Step, error) {
	if step, ok := l.steps[id]; ok {
		return step, nil
	}
	entry, err := l.entry(ctx, id)
	if errors.Is(err, evidence.ErrNoEntry) || err == nil && entry.Header.Kind != evidence.KindWork {
		return nil, fmt.Errorf("%w: %s", evidence.ErrConsumes, id)
	}
	if err == nil {
		l.steps[id], err = l.link(ctx, entry)
	}
	return l.steps[id], err
}

func (l *linker) fact(ctx context.Context, id common.Hash) (json.RawMessage, error) {
	value, known := l.facts[id]
	if !known {
		value, known = l.cache.facts.Get(id)
	}
	if !known {
		entry, err := l.store.Entry(ctx, l.pact, id)
		if err != nil {
			return nil, err
		}
		if value = entry.Payload(evidence.Value); value != nil {
			l.cache.facts.Add(id, value)
		}
	}
	l.facts[id] = value
	return value, nil
}
