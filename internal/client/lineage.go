package client

import (
	"context"
	"fmt"
	"net/http"
	"net/url"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/lineage"
	"github.com/surety/surety/internal/server/wire"
)

// Lineage returns an entry's ancestors or descendants. Ids vouch for every link, so a server can
// neither add nor hide an ancestor. It can hide a descendant.
func (c *Client) Lineage(ctx context.Context, id common.Hash, direction lineage.Direction) (*lineage.Graph, error) {
	var reply wire.Lineage
	query := url.Values{"id": {id.Hex()}, "direction": {string(direction)}}
	if err := c.Do(ctx, http.MethodGet, "/lineage?"+query.Encode(), nil, &reply); err != nil {
		return nil, err
	}
	nodes := make([]lineage.Node, len(reply.Entries))
	for i, entry := range reply.Entries {
		if got, err := entry.Entry.ID(); err != nil || got != entry.ID {
			return nil, fmt.Errorf("%w: entry %d does not match its id", ErrBadReply, entry.Index)
		}
		nodes[i] = lineage.NodeOf(entry)
	}
	graph, err := lineage.New(id, direction, nodes, reply.More)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrBadReply, err)
	}
	return graph, nil
}

// Reader returns a client that signs in as the logging key. The host lets it read what the key's
// owner may.
func (w *Writer) Reader() *Client { return w.asKey }
