package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// appendTries bounds how often a batch is signed anew because the log moved under it.
const appendTries = 10

// Append numbers, signs and logs up to evidence.MaxPage drafts, all or none. They may have
// different writers. The refusal of a draft is an *evidence.BatchError.
func (c *Client) Append(ctx context.Context, drafts []Draft) ([]Appended, error) {
	if err := checkBatchLength(len(drafts)); err != nil {
		return nil, err
	}
	c.appending.Lock()
	defer c.appending.Unlock()
	for try := 1; ; try++ {
		appended, err := c.tryAppend(ctx, drafts)
		refusal, refused := errors.AsType[*evidence.BatchError](err)
		if !refused || try == appendTries {
			return appended, err
		}
		newFacts := errors.Is(err, evidence.ErrOutdatedFacts) && drafts[refusal.Position].Facts == nil
		if !newFacts && !errors.Is(err, evidence.ErrSequence) {
			return nil, err
		}
	}
}

func (c *Client) tryAppend(ctx context.Context, drafts []Draft) ([]Appended, error) {
	state, err := c.readLogState(ctx, drafts)
	if err != nil {
		return nil, err
	}
	appended := make([]Appended, len(drafts))
	var entries []evidence.Entry
	var positions []int // of each entry's draft
	for i, draft := range drafts {
		if appended[i], err = state.advance(draft, appended[:i]); err != nil {
			return nil, &evidence.BatchError{Position: i, Err: err}
		}
		if !appended[i].Repeated {
			entries, positions = append(entries, appended[i].Entry), append(positions, i)
		}
	}
	var receipts []evidence.Receipt
	if len(entries) > 0 {
		receipts, err = drafts[0].Writer.asKey.Submit(ctx, entries) // signed in, so no stranger can crowd it out
	}
	if refusal, ok := errors.AsType[*evidence.BatchError](err); ok {
		refusal.Position = positions[refusal.Position]
	}
	if err != nil {
		return nil, err
	}
	for i, receipt := range receipts {
		appended[positions[i]].Receipt = receipt
	}
	return appended, nil
}

// Submit sends entries that are already signed, all or none, and verifies their receipts. It
// is safe to repeat. The refusal of an entry is an *evidence.BatchError.
func (c *Client) Submit(ctx context.Context, entries []evidence.Entry) ([]evidence.Receipt, error) {
	if err := checkBatchLength(len(entries)); err != nil || len(entries) == 0 {
		return nil, err
	}
	var reply wire.Receipts
	err := c.Do(ctx, http.MethodPost, "/entries", wire.Batch{Entries: entries}, &reply)
	if p, ok := errors.AsType[*wire.Problem](err); ok && p.Position != nil && 0 <= *p.Position && *p.Position < len(entries) {
		return nil, &evidence.BatchError{Position: *p.Position, Err: err}
	}
	if err != nil {
		return nil, err
	}
	if len(reply.Receipts) != len(entries) {
		return nil, fmt.Errorf("%w: it gave %d receipts for %d entries", ErrBadReply, len(reply.Receipts), len(entries))
	}
	for i, entry := range entries {
		id, err := entry.ID()
		if err != nil {
			return nil, err
		}
		if err := c.channel.VerifyReceipt(reply.Receipts[i], id); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrBadReply, err)
		}
	}
	return reply.Receipts, nil
}

func checkBatchLength(length int) error {
	if length > evidence.MaxPage {
		return fmt.Errorf("%w: the batch has %d entries, and the limit is %d", evidence.ErrTooLarge, length, evidence.MaxPage)
	}
	return nil
}
