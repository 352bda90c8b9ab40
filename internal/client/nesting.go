package client

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/lineage"
)

// SubPact returns a client for a sub-agent's pact, and that agent as a trust record names it.
type SubPact func(context.Context, common.Hash) (host *Client, agent string, err error)

// NestedLineage returns an entry's ancestors, in this pact and in those that work was delegated under.
// Where it cannot cross, the graph has a gap.
func (c *Client) NestedLineage(ctx context.Context, id common.Hash, open SubPact) (*lineage.Graph, error) {
	graph, err := c.Lineage(ctx, id, lineage.Ancestors)
	if err != nil {
		return nil, err
	}
	hosts := map[common.Hash]*Client{c.channel.Pact: c}
	opened := map[common.Hash]subPact{}
	uses := func(node lineage.Node) ([]evidence.Use, error) { return hosts[node.Pact].usesOf(ctx, node) }
	return graph.Nested(uses, func(use evidence.Use) (*lineage.Graph, error) {
		sub, known := opened[use.Pact]
		if !known {
			sub.host, sub.agent, sub.err = open(ctx, use.Pact)
			if opened[use.Pact] = sub; sub.err == nil {
				hosts[use.Pact] = sub.host
			}
		}
		return sub.ancestors(ctx, use)
	})
}

func (c *Client) usesOf(ctx context.Context, node lineage.Node) ([]evidence.Use, error) {
	if !node.HasMeta {
		return nil, nil
	}
	if c == nil {
		return nil, errors.New("it belongs to another pact than the log that gave it")
	}
	entry, err := c.Entry(ctx, node.ID)
	if err == nil && entry.Payload(evidence.Meta) == nil {
		err = errors.New("its meta is not given")
	}
	return evidence.UsesIn(entry.Payload(evidence.Meta)), err
}

type subPact struct {
	host  *Client
	agent string
	err   error
}

func (s subPact) ancestors(ctx context.Context, use evidence.Use) (*lineage.Graph, error) {
	if s.err != nil {
		return nil, s.err
	}
	if use.Agent != s.agent {
		return nil, fmt.Errorf("it names the agent %.120q, and that pact's is %s", use.Agent, s.agent)
	}
	if err := s.host.channel.VerifyReceipt(use.Receipt, use.Receipt.ID); err != nil {
		return nil, err
	}
	return s.host.Lineage(ctx, use.Receipt.ID, lineage.Ancestors)
}
