package client

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/evidence"
)

// ErrUnseenFact reports work that would name a fact which its writer has not read.
var ErrUnseenFact = errors.New("a fact in force has not been read")

// SeenFacts remembers the ids of the fact entries that a writer has read or logged.
type SeenFacts interface {
	Has(id common.Hash) bool
	Add(id common.Hash) error
}

// logState is the log as it will be when the next draft of a batch reaches it.
type logState struct {
	nextSeq map[evidence.Grantee]int64
	facts   map[string]common.Hash
	logged  map[common.Hash]evidence.Receipted // by ref
}

func (c *Client) readLogState(ctx context.Context, drafts []Draft) (*logState, error) {
	refs := map[evidence.Grantee][]common.Hash{}
	for i, draft := range drafts {
		grantee, ref := draft.Writer.grantee, draft.ref()
		if ref == (common.Hash{}) {
			continue
		}
		if slices.Contains(refs[grantee], ref) {
			return nil, &evidence.BatchError{Position: i, Err: fmt.Errorf("%w: an earlier draft has the same Once", evidence.ErrMalformed)}
		}
		refs[grantee] = append(refs[grantee], ref)
	}
	state := &logState{nextSeq: map[evidence.Grantee]int64{}, facts: map[string]common.Hash{}, logged: map[common.Hash]evidence.Receipted{}}
	for _, draft := range drafts {
		grantee := draft.Writer.grantee
		if _, asked := state.nextSeq[grantee]; asked {
			continue
		}
		reply, err := draft.Writer.state(ctx, refs[grantee])
		if err != nil {
			return nil, err
		}
		state.nextSeq[grantee] = reply.NextSeq
		maps.Copy(state.facts, reply.Facts)
		for _, found := range reply.Logged {
			if entry, err := c.channel.VerifyReceipted(found); err != nil || entry.Grantee() != grantee || entry.Header.Ref == (common.Hash{}) {
				return nil, fmt.Errorf("%w: an entry that it says is logged is not this key's, or has no receipt", ErrBadReply)
			}
			state.logged[found.Entry.Header.Ref] = found
		}
	}
	return state, nil
}

// advance finds the draft's entry, or signs one. A new one's receipt holds only its id.
func (s *logState) advance(draft Draft, earlier []Appended) (Appended, error) {
	if found, ok := s.logged[draft.ref()]; ok {
		return Appended{Receipted: found, Repeated: true}, nil
	}
	entry, err := draft.sign(s.nextSeq[draft.Writer.grantee], s.facts, earlier)
	if err != nil {
		return Appended{}, err
	}
	id, err := entry.ID()
	if err != nil {
		return Appended{}, err
	}
	if err := noteFacts(draft.Writer.host.Seen, entry.Header, id); err != nil {
		return Appended{}, err
	}
	s.nextSeq[draft.Writer.grantee]++
	if entry.Header.Kind == evidence.KindFact {
		s.facts[entry.Header.Name] = id
	}
	return Appended{Receipted: evidence.Receipted{Entry: entry, Receipt: evidence.Receipt{ID: id}}}, nil
}

func noteFacts(seen SeenFacts, h evidence.Header, id common.Hash) error {
	if seen == nil {
		return nil
	}
	if h.Kind == evidence.KindFact {
		return seen.Add(id)
	}
	for _, name := range slices.Sorted(maps.Keys(h.Facts)) {
		if !seen.Has(h.Facts[name]) {
			return fmt.Errorf("%w (%q)", ErrUnseenFact, name)
		}
	}
	return nil
}
