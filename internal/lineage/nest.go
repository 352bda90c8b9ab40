package lineage

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// maxCrossings bounds how many delegations one graph follows.
const maxCrossings = 1000

// Gap is a place where a lineage may go on, and was not followed.
type Gap struct {
	From   common.Hash `json:"from"`
	Pact   common.Hash `json:"pact,omitzero"` // zero if it is not known whether From used anything
	Entry  common.Hash `json:"entry,omitzero"`
	Reason string      `json:"reason"`
}

func (gap Gap) String() string {
	if gap.Pact == (common.Hash{}) {
		return fmt.Sprintf("%.10s may rest on delegated work: %s", gap.From.Hex(), gap.Reason)
	}
	return fmt.Sprintf("%.10s says that it used entry %.10s of pact %.10s, which is not shown: %s", gap.From.Hex(), gap.Entry.Hex(), gap.Pact.Hex(), gap.Reason)
}

// Nested returns a graph of ancestors with the delegated work that they used, at any depth. It is given
// the uses that an entry names, and the lineage of one whose receipt holds.
func (g *Graph) Nested(usesOf func(Node) ([]evidence.Use, error), ancestorsOf func(evidence.Use) (*Graph, error)) (*Graph, error) {
	nodes, more, crossings := slices.Clone(g.Nodes), g.More, 0
	held := map[common.Hash]bool{}
	for _, node := range nodes {
		held[node.ID] = true
	}
	cross := func(use evidence.Use) error {
		if crossings++; crossings > maxCrossings {
			return fmt.Errorf("only %d delegations are followed", maxCrossings)
		}
		sub, err := ancestorsOf(use)
		if err != nil {
			return err
		}
		for _, node := range sub.Nodes {
			if !held[node.ID] {
				held[node.ID], nodes = true, append(nodes, node)
			}
		}
		more = more || sub.More
		return nil
	}

	var gaps []Gap
	for i := 0; i < len(nodes); i++ {
		uses, err := usesOf(nodes[i])
		if err != nil {
			gaps = append(gaps, Gap{From: nodes[i].ID, Reason: err.Error()})
		}
		for _, use := range uses {
			if err := cross(use); err != nil {
				gaps = append(gaps, Gap{nodes[i].ID, use.Pact, use.Receipt.ID, err.Error()})
			} else {
				nodes[i].Uses = append(nodes[i].Uses, use.Receipt.ID)
			}
		}
	}
	nested, err := New(g.Root, Ancestors, nodes, more)
	if err == nil {
		nested.Gaps = gaps
	}
	return nested, err
}
