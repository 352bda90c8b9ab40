package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/retention"
	"github.com/surety/surety/internal/store"
)

func evidenceVerifyCommand() command {
	return command{
		name: "verify", args: "PACT", summary: "Copy the anchored log into the home, checking every signature and the root",
		details: "It fails if the host's log is not the anchored one, withholds a payload, was sealed early, or lacks an entry\n" +
			"whose receipt the home has kept. A later run fetches only what is new.\n" + pactArgHelp,
		example: "surety evidence verify briefing.bundle.json --account harbor-wealth",
		flags:   []cli.Flag{hostFlag()},
		run:     evidenceVerify,
	}
}

type verification struct {
	Pact       common.Hash   `json:"pact"`
	Anchor     chain.Anchor  `json:"anchor,omitzero"`
	Verified   int64         `json:"verified"`
	Unanchored *int64        `json:"unanchored"` // null if the server gave no checkpoint
	Withheld   []int64       `json:"withheld"`   // the indexes of entries that lack a payload
	Dropped    []common.Hash `json:"dropped"`    // entries that are not where their receipts say
	Sealed     bool          `json:"sealed"`
	Erased     bool          `json:"erased"`           // the payloads' retention is over
	Barred     string        `json:"barred,omitempty"` // the categories that the account may not be given
}

func evidenceVerify(ctx context.Context, s *session) error {
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return err
	}
	mirror, err := s.openStore(ctx, "mirror")
	if err != nil {
		return err
	}
	defer mirror.Close()

	address, err := s.address(ctx)
	if err != nil {
		return err
	}
	l.host.Keeps = l.ClearanceOf(address)

	v, err := s.verifyLog(ctx, l, mirror)
	if errors.Is(err, store.ErrFork) || errors.Is(err, evidence.ErrProof) || errors.Is(err, evidence.ErrBeyondLog) {
		return fmt.Errorf("the host's log is not the one that is anchored: %w", err)
	} else if err != nil {
		return err
	}
	var sealTrouble error
	v.Sealed, sealTrouble = hosting.CheckSeal(ctx, mirror, s.client, s.home.Shelf, l.Pact)
	if err := s.print(v, v.write); err != nil {
		return err
	}
	switch {
	case len(v.Dropped) > 0:
		return errors.New("the host's log contradicts its own receipts: `surety evidence query --kept --receipts` prints the proof")
	case len(v.Withheld) > 0:
		return errors.New("the host withholds payloads, which counts against the operator in a case")
	}
	return sealTrouble
}

func (s *session) verifyLog(ctx context.Context, l pactLog, mirror *store.Store) (verification, error) {
	v := verification{Pact: l.Pact, Barred: l.host.Keeps.String()}
	// Receipts are read before the host's size is, so that none can be newer than it.
	kept, err := s.home.Receipts(l.Pact)
	if err != nil {
		return v, err
	}
	view, err := s.view(ctx)
	if err != nil {
		return v, err
	}
	anchor, err := view.LastAnchor(ctx, l.Pact, l.HostKey)
	if err != nil {
		return v, err
	}
	// Whether payloads may be gone is for the chain to say, and not the host.
	plan, err := s.retentionPlan(ctx, l.Pact)
	if err != nil {
		return v, err
	}
	v.Erased = plan.Due
	if err := (&retention.Eraser{Store: mirror}).Apply(ctx, plan); err != nil {
		return v, err
	}
	head := evidence.Head{Size: anchor.Size, Root: anchor.Root}
	if head.Size > 0 {
		if err := l.host.Sync(ctx, mirror, head); err != nil {
			return v, err
		}
		v.Anchor, v.Verified = anchor, head.Size
	}
	lacking, err := mirror.Lacking(ctx, l.Pact, head.Size, l.host.Keeps)
	if err != nil {
		return v, err
	}
	if plan.Parent != (common.Hash{}) { // a host that does not know of the parent was free to erase
		lacking = nil
	}
	v.Withheld = lacking.Indexes()

	checkpoint, _, err := l.host.Checkpoint(ctx, head)
	switch {
	case err == nil:
		v.Unanchored = new(checkpoint.Size - head.Size)
	case head.Size == 0 || ctx.Err() != nil || errors.Is(err, evidence.ErrProof) ||
		errors.Is(err, evidence.ErrBeyondLog) || errors.Is(err, evidence.ErrSignature):
		return v, err
	default: // a mirror has no checkpoints, and a host may be down
		s.progressf("Entries after the anchor cannot be counted (%s).", s.sentence(err))
	}
	return v, v.checkReceipts(ctx, mirror, kept)
}

func (v *verification) checkReceipts(ctx context.Context, mirror *store.Store, kept []evidence.Receipted) error {
	v.Dropped = []common.Hash{}
	for _, r := range kept {
		dropped := v.Unanchored != nil && r.Receipt.Index >= v.Verified+*v.Unanchored
		if r.Receipt.Index < v.Verified {
			logged, err := mirror.Entry(ctx, v.Pact, r.Receipt.ID)
			if err != nil && !errors.Is(err, evidence.ErrNoEntry) {
				return err
			}
			dropped = err != nil || logged.Index != r.Receipt.Index
		}
		if dropped {
			v.Dropped = append(v.Dropped, r.Receipt.ID)
		}
	}
	return nil
}

func (v verification) write(p *page) {
	if v.Verified == 0 {
		p.linef("Nothing is anchored yet, so nothing is verified: `surety relay` anchors a log.")
	} else {
		p.linef("Verified %s against the root %s, anchored on %s.", count(v.Verified, "entry", "entries"), v.Anchor.Root, chain.Date(v.Anchor.Time))
	}
	if v.Unanchored != nil && *v.Unanchored > 0 {
		p.linef("Not anchored yet: %s.", count(*v.Unanchored, "entry", "entries"))
	}
	if v.Sealed {
		p.linef("The log is sealed.")
	}
	if v.Erased {
		p.linef("Its payloads are past their retention, and the home's copy of them is erased.")
	}
	if v.Barred != "" {
		p.linef("Not checked: %s, which the pact's residency keeps from this account.", v.Barred)
	}
	for _, index := range v.Withheld {
		p.linef("Withheld: a payload of entry %d.", index)
	}
	for _, id := range v.Dropped {
		p.linef("Dropped: entry %s is not where its receipt says.", id)
	}
}
