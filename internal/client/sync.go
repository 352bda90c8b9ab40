package client

import (
	"context"
	"fmt"
	"net/http"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
	"github.com/surety/surety/internal/store"
)

// Sync brings the mirror up to the head, and takes whatever payloads the mirror lacked and
// this server has. Ask the mirror's Lacking for those that are still withheld.
//
// Each page is proven to lead to the head before it is stored. So the mirror only ever holds a
// prefix of that log, and after an error Sync can go on from another server.
func (c *Client) Sync(ctx context.Context, mirror *store.Store, head evidence.Head) error {
	have, err := mirror.Head(ctx, c.channel.Pact)
	if err != nil {
		return err
	}
	lacking, err := mirror.Lacking(ctx, c.channel.Pact, head.Size, c.Keeps)
	if err != nil {
		return err
	}
	if have.Size >= head.Size {
		if err := mirror.Extend(ctx, c.channel, nil, head); err != nil {
			return err
		}
	}
	for size := have.Size; size < head.Size; {
		entries, err := c.entriesBetween(ctx, size, head.Size)
		if err != nil {
			return err
		}
		size += int64(len(entries))
		prefix, err := c.Prefix(ctx, size, head)
		if err != nil {
			return err
		}
		if err := mirror.Extend(ctx, c.channel, entries, prefix); err != nil {
			return err
		}
	}
	return c.fill(ctx, mirror, lacking.Indexes())
}

// fill fetches again the entries at the indexes, which are in order.
func (c *Client) fill(ctx context.Context, mirror *store.Store, indexes []int64) error {
	for len(indexes) > 0 {
		from := indexes[0]
		entries, err := c.entriesBetween(ctx, from, indexes[len(indexes)-1]+1)
		if err != nil {
			return err
		}
		var copies []evidence.Entry
		for ; len(indexes) > 0 && indexes[0] < from+int64(len(entries)); indexes = indexes[1:] {
			copies = append(copies, entries[indexes[0]-from])
		}
		if err := mirror.Fill(ctx, c.channel, copies); err != nil {
			return err
		}
	}
	return nil
}

// entriesBetween returns the first page of a range, which is never empty.
func (c *Client) entriesBetween(ctx context.Context, from, to int64) ([]evidence.Entry, error) {
	page, err := c.Page(ctx, evidence.Query{From: from, To: to})
	if err != nil {
		return nil, err
	}
	if len(page.Entries) == 0 {
		return nil, fmt.Errorf("%w: the server has no entry %d", evidence.ErrBeyondLog, from)
	}
	entries := make([]evidence.Entry, len(page.Entries))
	for i, logged := range page.Entries {
		if logged.Index != from+int64(i) || logged.Index >= to {
			return nil, fmt.Errorf("%w: it gave entry %d out of place", ErrBadReply, logged.Index)
		}
		entries[i] = c.Keeps.Redact(logged.Entry)
	}
	return entries, nil
}

// Prefix returns the proven head of the first size entries under the given one.
func (c *Client) Prefix(ctx context.Context, size int64, head evidence.Head) (evidence.Head, error) {
	prefix, _, err := c.ProvePrefix(ctx, size, head)
	return prefix, err
}

// ProvePrefix is Prefix, with the proof.
func (c *Client) ProvePrefix(ctx context.Context, size int64, head evidence.Head) (evidence.Head, evidence.Proof, error) {
	if size == head.Size {
		return head, evidence.Proof{}, nil
	}
	var reply wire.Proven
	if err := c.Do(ctx, http.MethodGet, fmt.Sprintf("/proofs/consistency?from=%d&to=%d", size, head.Size), nil, &reply); err != nil {
		return evidence.Head{}, nil, err
	}
	prefix := evidence.Head{Size: size, Root: reply.Root}
	if err := head.CheckExtends(prefix, reply.Proof); err != nil {
		return evidence.Head{}, nil, fmt.Errorf("%w: %w", store.ErrFork, err)
	}
	return prefix, reply.Proof, nil
}
