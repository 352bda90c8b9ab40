package client

import (
	"context"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/server/wire"
)

// Entries yields what the query selects, page after page, and stops after an error. This is
// the server's word: Sync proves entries to be the log's.
func (c *Client) Entries(ctx context.Context, query evidence.Query) iter.Seq2[evidence.Logged, error] {
	return func(yield func(evidence.Logged, error) bool) {
		for query := query; ; {
			page, err := c.Page(ctx, query)
			if err != nil {
				yield(evidence.Logged{}, err)
				return
			}
			for _, entry := range page.Entries {
				if !yield(entry, nil) {
					return
				}
			}
			if query.From = page.Next; page.Next == 0 {
				return
			}
		}
	}
}

// Page returns the first page of what the query selects. This too is the server's word.
func (c *Client) Page(ctx context.Context, query evidence.Query) (evidence.Page, error) {
	var page evidence.Page
	if err := c.Do(ctx, http.MethodGet, "/entries?"+encodeQuery(query), nil, &page); err != nil {
		return page, err
	}
	if page.Next != 0 && (page.Next <= query.From || len(page.Entries) == 0) {
		return page, fmt.Errorf("%w: its pages do not advance", ErrBadReply)
	}
	return page, nil
}

func encodeQuery(query evidence.Query) string {
	values := url.Values{}
	for name, number := range map[string]int64{"from": query.From, "to": query.To, "limit": int64(min(query.Limit, evidence.MaxPage))} {
		if number != 0 {
			values.Set(name, strconv.FormatInt(number, 10))
		}
	}
	for name, text := range map[string]string{"run": query.Run, "role": query.Role, "kind": string(query.Kind)} {
		if text != "" {
			values.Set(name, text)
		}
	}
	for name, hash := range map[string]common.Hash{"id": query.ID, "content": query.Content} {
		if hash != (common.Hash{}) {
			values.Set(name, hash.Hex())
		}
	}
	for name, t := range map[string]time.Time{"since": query.Since, "until": query.Until} {
		if !t.IsZero() {
			values.Set(name, t.UTC().Format(time.RFC3339Nano))
		}
	}
	return values.Encode()
}

// Checkpoint returns the host's latest checkpoint and the proof that it extends the anchored
// head, both verified. Give the zero head where nothing is anchored. No sign-in is needed.
func (c *Client) Checkpoint(ctx context.Context, anchored evidence.Head) (evidence.Checkpoint, evidence.Proof, error) {
	var reply wire.ProvenCheckpoint
	err := c.Do(ctx, http.MethodGet, fmt.Sprintf("/checkpoint?from=%d", anchored.Size), nil, &reply)
	if err == nil {
		err = c.channel.VerifyCheckpoint(reply.Checkpoint)
	}
	if err == nil {
		err = reply.CheckExtends(anchored, reply.Proof)
	}
	if err != nil {
		return evidence.Checkpoint{}, nil, err
	}
	return reply.Checkpoint, reply.Proof, nil
}

// ProveInclusion returns a verified proof that the entry is at the index under the head.
func (c *Client) ProveInclusion(ctx context.Context, head evidence.Head, index int64, id common.Hash) (evidence.Proof, error) {
	var reply wire.Proven
	if err := c.Do(ctx, http.MethodGet, fmt.Sprintf("/proofs/inclusion?index=%d&size=%d", index, head.Size), nil, &reply); err != nil {
		return nil, err
	}
	if err := head.CheckIncludes(index, id, reply.Proof); err != nil {
		return nil, err
	}
	return reply.Proof, nil
}
