package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// MaxAncestryBytes bounds the payloads and facts of the entries that Link is given and of their ancestors,
// with entryOverhead for each.
const (
	MaxAncestryBytes = 48 << 20
	entryOverhead    = 512
	keptBytes        = 4 << 20 // between calls, unless lineages are long
)

// ErrAncestryTooLarge reports entries whose lineage is beyond MaxAncestryBytes.
var ErrAncestryTooLarge = errors.New("the lineage is too large to read at once")

// Ancestry links entries to their ancestors in bounded memory. It keeps some of what it has read, which
// changes its speed and never its answers. It is not safe for concurrent use.
type Ancestry struct {
	linker *linker
	nodes  map[common.Hash]*node
	near   map[common.Hash]evidence.Logged

	held, longest int // the bytes of all the nodes, and of the longest lineage among them
}

type node struct {
	evidence.Note
	consumes []common.Hash
	facts    map[string]common.Hash
	bytes    int
}

// Ancestry returns one that has read nothing of the pact's log.
func (s *Store) Ancestry(pact common.Hash) *Ancestry {
	return &Ancestry{linker: newLinker(s, pact), nodes: map[common.Hash]*node{}}
}

// Beside gives it a page of entries, which it then need not read one by one.
func (a *Ancestry) Beside(page []evidence.Logged) {
	a.near = make(map[common.Hash]evidence.Logged, len(page))
	for _, entry := range page {
		a.near[entry.ID] = entry
	}
}

// Link returns the steps of distinct entries, each with its whole lineage, or ErrAncestryTooLarge.
func (a *Ancestry) Link(ctx context.Context, ids []common.Hash) ([]*evidence.Step, error) {
	if a.held > min(max(keptBytes, 2*a.longest), MaxAncestryBytes) {
		a.linker, a.nodes, a.held, a.longest = newLinker(a.linker.store, a.linker.pact), map[common.Hash]*node{}, 0, 0
	}
	queue, seen, bytes := slices.Clone(ids), map[common.Hash]bool{}, 0
	for _, id := range ids {
		seen[id] = true
	}
	for i := 0; i < len(queue); i++ {
		n, err := a.node(ctx, queue[i])
		if err != nil {
			return nil, err
		}
		bytes += n.bytes
		for name, fact := range n.facts {
			if !seen[fact] {
				seen[fact], bytes = true, bytes+len(n.Facts[name])
			}
		}
		for _, parent := range n.consumes {
			if !seen[parent] {
				seen[parent], queue = true, append(queue, parent)
			}
		}
		// The queue counts at once, or a few entries could name millions.
		if bytes+len(queue)*entryOverhead > MaxAncestryBytes {
			return nil, ErrAncestryTooLarge
		}
	}
	a.longest = max(a.longest, bytes+len(queue)*entryOverhead)
	for _, id := range queue {
		if n := a.nodes[id]; len(n.Consumes) < len(n.consumes) {
			n.Consumes = a.steps(n.consumes)
			slices.SortFunc(n.Consumes, func(x, y *evidence.Step) int { return cmp.Compare(x.Index, y.Index) })
		}
	}
	return a.steps(ids), nil
}

func (a *Ancestry) steps(ids []common.Hash) []*evidence.Step {
	steps := make([]*evidence.Step, len(ids))
	for i, id := range ids {
		steps[i] = a.nodes[id].Step
	}
	return steps
}

func (a *Ancestry) node(ctx context.Context, id common.Hash) (_ *node, err error) {
	if n, known := a.nodes[id]; known {
		return n, nil
	}
	entry, isNear := a.near[id]
	if !isNear {
		if entry, err = a.linker.store.Entry(ctx, a.linker.pact, id); err != nil {
			return nil, err
		}
	}
	unread := slices.DeleteFunc(slices.Collect(maps.Values(entry.Header.Facts)), func(fact common.Hash) bool {
		_, read := a.linker.values[fact]
		return read
	})
	step, err := a.linker.add(ctx, entry)
	if err != nil {
		return nil, err
	}
	a.linker.unlinked = nil // Link does that, once it knows the size
	links := len(entry.Header.Consumes) * common.HashLength
	n := &node{
		Note:     evidence.Note{Kind: entry.Header.Kind, Step: step, Value: entry.Payload(evidence.Value)},
		consumes: entry.Header.Consumes, facts: a.linker.lastNamed,
	}
	n.bytes = len(n.Input) + len(n.Output) + len(n.Meta) + len(n.Value) + links
	a.nodes[id], a.held = n, a.held+n.bytes+entryOverhead
	for _, fact := range unread {
		a.held += len(a.linker.values[fact])
	}
	return n, nil
}

// Excuses returns those of a run's notes before an index that an evaluation has marked.
func (a *Ancestry) Excuses(ctx context.Context, run evidence.RunSummary, to int64) ([]evidence.Note, error) {
	s, pact := a.linker.store, a.linker.pact
	from, err := s.NotesBegin(ctx, pact, run.Name, run.Index)
	if err != nil {
		return nil, err
	}
	ids, err := collect(ctx, s.db, scanColumn[common.Hash], `SELECT e.id FROM excuses x CROSS JOIN entries e
		WHERE e.pact = x.pact AND e.idx = x.idx AND x.pact = $1 AND x.run = $2 AND x.idx >= $3 AND x.idx < $4 ORDER BY x.idx LIMIT $5`,
		pact, run.Name, from, to, MaxAncestryBytes/entryOverhead+1)
	if err != nil {
		return nil, err
	}
	steps, err := a.Link(ctx, ids)
	notes := make([]evidence.Note, len(steps))
	for i, step := range steps {
		notes[i] = a.nodes[step.ID].Note
	}
	return notes, err
}
