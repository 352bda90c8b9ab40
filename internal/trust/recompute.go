package trust

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evaluation"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/panel"
	"github.com/surety/surety/internal/rating"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/store"
)

// Reader is one who may read the pacts behind a record.
type Reader struct {
	Chain *chain.Client
	Shelf *shelf.Shelf
	// Servers signs in to a pact's servers.
	Servers func(context.Context, roster.Roster) (*panel.Servers, error)
}

// Recomputation is a reader's own account of a record.
type Recomputation struct {
	Agrees      bool     `json:"agrees"`
	Differences []string `json:"differences"`
	Withheld    int      `json:"withheld"` // entries whose payloads could not be had, which may explain a difference
}

// Recompute works a verified record out again from its basis. Only its certifications are taken on
// the issuer's word. An error says nothing about the record.
func (r Reader) Recompute(ctx context.Context, claimed rating.Record) (_ Recomputation, err error) {
	subject, err := rating.ParseSubject(claimed.ID, nil)
	if err != nil {
		return Recomputation{}, err
	}
	if claimed.Formula != rating.Formula {
		return Recomputation{}, fmt.Errorf("the record is by formula %d: this version of surety has formula %d", claimed.Formula, rating.Formula)
	}
	block, err := chain.BlockAt(ctx, r.Chain.Node, claimed.Basis.Block.Number)
	if err != nil {
		return Recomputation{}, err
	}
	// A scratch mirror, since a home's holds only what is anchored.
	dir, err := os.MkdirTemp("", "surety-trust-")
	if err != nil {
		return Recomputation{}, err
	}
	defer os.RemoveAll(dir)
	mirror, err := store.Open(ctx, filepath.Join(dir, "mirror.db"))
	if err != nil {
		return Recomputation{}, err
	}
	defer func() { err = errors.Join(err, mirror.Close()) }()

	c := check{Reader: r, view: chain.View{Client: r.Chain, Block: block}, mirror: mirror, subject: subject, claimed: claimed}
	c.Differences = []string{}
	if err := c.run(ctx); err != nil {
		return Recomputation{}, err
	}
	c.Agrees = len(c.Differences) == 0
	return c.Recomputation, nil
}

type check struct {
	Reader
	Recomputation
	view    chain.View
	mirror  *store.Store
	subject rating.Subject
	claimed rating.Record

	fetched        []heldPact
	delegatedUnder []common.Hash // the pacts whose work reached the subject's deliveries
}

func (c *check) differs(format string, args ...any) {
	c.Differences = append(c.Differences, fmt.Sprintf(format, args...))
}

func (c *check) run(ctx context.Context) error {
	var pacts []heldPact
	for _, log := range c.claimed.Basis.Pacts {
		held, err := c.fetch(ctx, log)
		if err != nil {
			return fmt.Errorf("pact %s: %w", chain.Short(log.Pact), err)
		}
		_, again := heldAmong(c.fetched, log.Pact)
		if c.fetched = append(c.fetched, held); !again && held.bearsOn(c.subject) {
			pacts = append(pacts, held)
		}
	}
	own, err := newRater(c.mirror).rate(ctx, c.view, c.subject, pacts, c.subPact, c.claimed.IssuedAt)
	if err != nil {
		return err
	}
	if c.subject.IsPact() && c.claimed.Joint != nil && len(pacts) > 0 {
		if own.Joint, err = c.standing(ctx, pacts[0].Roster); err != nil {
			return err
		}
	}
	return errors.Join(c.compare(own), c.findOmitted(ctx))
}

func (c *check) subPact(_ context.Context, id common.Hash) (heldPact, bool, error) {
	c.delegatedUnder = append(c.delegatedUnder, id)
	held, found := heldAmong(c.fetched, id)
	return held, found, nil
}

// fetch mirrors as much of a log as the record names, which must be no less than was anchored.
func (c *check) fetch(ctx context.Context, log rating.Log) (held heldPact, err error) {
	if held.Roster, err = roster.Read(ctx, c.view, c.Shelf, log.Pact); err != nil {
		return held, err
	}
	if held.State == nil {
		return held, errors.New("it was not open at the record's block")
	}
	servers, err := c.Servers(ctx, held.Roster)
	if err != nil {
		return held, err
	}
	copied, err := servers.Mirror(ctx, c.mirror, chain.Anchor{Size: log.Size, Root: log.Root})
	if err == nil && !copied.Whole {
		err = fmt.Errorf("no server gave the log that the record names: %w", copied.Trouble)
	}
	if err != nil {
		return held, err
	}
	held.Head, c.Withheld = evidence.Head{Size: log.Size, Root: log.Root}, c.Withheld+len(copied.Withheld)

	anchor, err := c.view.LastAnchor(ctx, log.Pact, held.Channel.HostKey)
	if err != nil || anchor.Size == 0 {
		return held, err
	}
	head, err := c.mirror.HeadAt(ctx, log.Pact, min(anchor.Size, log.Size))
	if err == nil && head.Root != anchor.Root {
		c.differs("the record's log of pact %s does not hold the %d entries that were anchored", chain.Short(log.Pact), anchor.Size)
	}
	return held, err
}

func (c *check) standing(ctx context.Context, r roster.Roster) (*rating.JointScore, error) {
	joint, at := c.claimed.Joint, c.claimed.IssuedAt
	evaluator := evaluation.Evaluator{Store: c.mirror, Chain: &evaluation.FinalChain{Client: c.Chain}}
	checked, err := evaluator.Recompute(ctx, r, evaluation.Score{
		Format: evaluation.ScoreFormat, At: at, Progress: evaluation.Progress{Judged: joint.Judged, Timed: joint.Timed, Drawn: joint.Drawn},
	}, at)
	return standingOf(checked.Recomputed), err
}

// compare goes key by key, so that no field that a record gains can be left unchecked.
func (c *check) compare(own rating.Record) error {
	claimed := c.claimed
	own.Format, own.ChainID, own.Escrow = claimed.Format, claimed.ChainID, claimed.Escrow
	own.Certifications, own.Issuer, own.Signature = claimed.Certifications, claimed.Issuer, claimed.Signature
	theirs, err := fieldsOf(claimed)
	if err != nil {
		return err
	}
	ours, err := fieldsOf(own)
	for _, key := range slices.Sorted(maps.Keys(theirs)) {
		if !bytes.Equal(theirs[key], ours[key]) {
			c.differs("%s is %s in the record, and %s here", key, theirs[key], ours[key])
		}
	}
	return err
}

func fieldsOf(r rating.Record) (fields map[string]json.RawMessage, err error) {
	text, err := json.Marshal(r)
	if err == nil {
		err = json.Unmarshal(text, &fields)
	}
	return fields, err
}

// findOmitted looks among the reader's own pacts for any that the issuer holds and left out.
func (c *check) findOmitted(ctx context.Context) error {
	ids, _ := hosting.Hosted(c.Shelf, c.Chain.Network, c.claimed.Issuer) // a bundle that cannot be read proves nothing
	for _, id := range slices.DeleteFunc(ids, c.inBasis) {
		r, err := roster.Read(ctx, c.view, c.Shelf, id)
		if err != nil {
			return err
		}
		if r.State != nil && r.Channel.HostKey == c.claimed.Issuer && (slices.Contains(c.delegatedUnder, id) || (heldPact{Roster: r}).bearsOn(c.subject)) {
			c.differs("the record leaves out pact %s, whose evidence the issuer hosts", chain.Short(id))
		}
	}
	return nil
}

func (c *check) inBasis(id common.Hash) bool {
	return slices.ContainsFunc(c.claimed.Basis.Pacts, func(log rating.Log) bool { return log.Pact == id })
}
