// Package lineage holds what an entry rests on, or what rests on it, as a graph, and draws it. It
// does no I/O.
package lineage

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// Direction says which way a graph leads from its root.
type Direction string

// The directions.
const (
	Ancestors   Direction = "ancestors"   // what the root consumed, at any remove
	Descendants Direction = "descendants" // what consumed the root
)

// Node is an entry, without its content.
type Node struct {
	ID       common.Hash   `json:"id"`
	Pact     common.Hash   `json:"pact"`
	Index    int64         `json:"index"`
	Kind     evidence.Kind `json:"kind"`
	Role     string        `json:"role"`
	Tenure   uint16        `json:"tenure"`
	Run      string        `json:"run,omitempty"`
	Started  time.Time     `json:"started,omitzero"`
	Ended    time.Time     `json:"ended,omitzero"`
	Consumes []common.Hash `json:"consumes,omitempty"` // some may be outside the graph
	Uses     []common.Hash `json:"uses,omitempty"`     // delegated work, which is in the graph
	HasMeta  bool          `json:"-"`
}

// NodeOf returns an entry's node.
func NodeOf(entry evidence.Logged) Node {
	h := entry.Header
	return Node{
		ID: entry.ID, Pact: h.Pact, Index: entry.Index, Kind: h.Kind, Role: h.Role, Tenure: h.Tenure,
		Run: h.Run, Started: h.Started, Ended: h.Ended, Consumes: h.Consumes, HasMeta: h.Hashes[evidence.Meta] != common.Hash{},
	}
}

// Graph is a root and the nodes that can be reached from it, which may be of several pacts.
type Graph struct {
	Root      common.Hash `json:"root"`
	Direction Direction   `json:"direction"`
	Nodes     []Node      `json:"nodes"`         // in log order
	More      bool        `json:"more,omitzero"` // the furthest nodes are left out
	Gaps      []Gap       `json:"gaps,omitempty"`

	root   int
	onward [][]int // from each node, those one step further from the root, by their places in Nodes
}

// New checks that the nodes are the root's lineage: each can be reached and, unless there are
// said to be more, no ancestor is absent.
func New(root common.Hash, direction Direction, nodes []Node, more bool) (*Graph, error) {
	g := &Graph{Root: root, Direction: direction, More: more, onward: make([][]int, len(nodes))}
	g.Nodes = slices.SortedStableFunc(slices.Values(nodes), func(a, b Node) int { return cmp.Compare(a.Index, b.Index) })
	places := make(map[common.Hash]int, len(nodes))
	for i, node := range g.Nodes {
		places[node.ID] = i
	}
	var found bool
	if g.root, found = places[root]; !found {
		return nil, fmt.Errorf("the lineage of %s lacks that entry", root)
	}
	for i, node := range g.Nodes {
		for _, id := range slices.Concat(node.Consumes, node.Uses) {
			switch parent, found := places[id]; {
			case found && direction == Descendants:
				g.onward[parent] = append(g.onward[parent], i)
			case found:
				g.onward[i] = append(g.onward[i], parent)
			case direction == Ancestors && !more:
				return nil, fmt.Errorf("the lineage of %s lacks %s, which entry %d consumed", root, id, node.Index)
			}
		}
	}
	if reached := len(g.Boxes(false)); reached != len(nodes) {
		return nil, fmt.Errorf("%d of the %d entries are not in the lineage of %s", len(nodes)-reached, len(nodes), root)
	}
	return g, nil
}
