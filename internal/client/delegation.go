package client

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/delegation"
	"github.com/surety/surety/internal/evidence"
)

// LinkedStep reads at most this much, at one request an entry.
const (
	maxLinked      = 1000
	maxLinkedBytes = 64 << 20
)

// Breaker returns how the pact's breaker stands. This is the host's word.
func (c *Client) Breaker(ctx context.Context) (standing delegation.BreakerStanding, err error) {
	err = c.Do(ctx, http.MethodGet, "/breaker", nil, &standing)
	return standing, err
}

// Entry returns the entry that has an id, checked against that id and its signature.
func (c *Client) Entry(ctx context.Context, id common.Hash) (evidence.Logged, error) {
	page, err := c.Page(ctx, evidence.Query{ID: id})
	if err != nil {
		return evidence.Logged{}, err
	}
	if len(page.Entries) == 0 {
		return evidence.Logged{}, fmt.Errorf("%w: %s", evidence.ErrNoEntry, id)
	}
	entry := page.Entries[0]
	if verified, err := c.channel.Verify(entry.Entry); err != nil || verified.ID != id || entry.ID != id {
		return evidence.Logged{}, fmt.Errorf("%w: what it gave for entry %s is not what was signed", ErrBadReply, id)
	}
	return entry, nil
}

// LinkedStep returns a work entry with its lineage and facts, as a predicate reads it.
func (c *Client) LinkedStep(ctx context.Context, id common.Hash) (*evidence.Step, error) {
	l := linker{Client: c, steps: map[common.Hash]*evidence.Step{}, facts: map[common.Hash]json.RawMessage{}}
	return l.step(ctx, id)
}

type linker struct {
	*Client
	steps          map[common.Hash]*evidence.Step
	facts          map[common.Hash]json.RawMessage // nil if withheld
	entries, bytes int
}

func (l *linker) read(ctx context.Context, id common.Hash) (evidence.Logged, error) {
	if l.entries++; l.entries > maxLinked || l.bytes > maxLinkedBytes {
		return evidence.Logged{}, fmt.Errorf("%w: its lineage and facts have over %d entries, or %d MiB", evidence.ErrTooLarge, maxLinked, maxLinkedBytes>>20)
	}
	entry, err := l.Entry(ctx, id)
	for _, payload := range entry.Payloads {
		l.bytes += len(payload.JSON)
	}
	return entry, err
}

func (l *linker) step(ctx context.Context, id common.Hash) (*evidence.Step, error) {
	if step, known := l.steps[id]; known {
		return step, nil
	}
	entry, err := l.read(ctx, id)
	if err != nil {
		return nil, err
	}
	step := entry.Step(id)
	step.Index, step.Facts = entry.Index, map[string]json.RawMessage{}
	for name, fact := range entry.Header.Facts {
		if _, known := l.facts[fact]; !known {
			logged, err := l.read(ctx, fact)
			if err != nil {
				return nil, err
			}
			l.facts[fact] = logged.Payload(evidence.Value)
		}
		step.Facts[name], step.Withheld = l.facts[fact], step.Withheld || l.facts[fact] == nil
	}
	for _, consumed := range entry.Header.Consumes {
		parent, err := l.step(ctx, consumed)
		if err != nil {
			return nil, err
		}
		step.Consumes = append(step.Consumes, parent)
	}
	slices.SortFunc(step.Consumes, func(a, b *evidence.Step) int { return cmp.Compare(a.Index, b.Index) })
	l.steps[id] = step
	return step, nil
}
