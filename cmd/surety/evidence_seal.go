package main

import (
	"context"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/seal"
)

func evidenceSealCommand() command {
	return command{
		name: "seal", args: "PACT", summary: "Have the host seal a finished pact's log, and anchor the seal",
		details: "A host seals by itself, and never before the last run that the pact covers could be logged. A relayer anchors\n" +
			"the seal unless every pledge was released first, as in a cancelled pact. This does whatever is left.\n" + pactArgHelp,
		example: "surety evidence seal briefing.bundle.json --account briefco",
		flags:   []cli.Flag{hostFlag(), dryRunFlag()},
		run:     evidenceSeal,
	}
}

func evidenceSeal(ctx context.Context, s *session) error {
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return err
	}
	view, err := s.view(ctx)
	if err != nil {
		return err
	}
	if s.flags.Bool("dry-run") {
		return s.foretellSeal(ctx, view, l)
	}
	entry, err := l.host.Seal(ctx)
	if err != nil {
		return err
	}
	if err := hosting.CheckSealTimely(ctx, view.Client, s.home.Shelf, entry); err != nil {
		return err
	}
	steps, err := anchoringOf(ctx, view, l, entry)
	if err != nil {
		return err
	}
	sent, err := s.transact(ctx, steps...)
	if err != nil {
		if !s.isAnchored(ctx, l, entry) { // a relayer may have been first
			return err
		}
		sent = []transaction{}
	}
	return s.printf(map[string]any{"pact": l.Pact, "seal": entry.ID, "index": entry.Index, "sealed": entry.Header.Ended, "transactions": sent},
		"The log of pact %s was sealed on %s, after %s, and the seal is anchored.",
		s.pactName(l.Pact), chain.Date(entry.Header.Ended), count(entry.Index, "entry", "entries"))
}

func (s *session) foretellSeal(ctx context.Context, view chain.View, l pactLog) error {
	r, err := roster.Read(ctx, view, s.home.Shelf, l.Pact)
	if err != nil {
		return err
	}
	due := seal.CheckDue(r, view.Block.Time)
	if r.State == nil {
		return due
	}
	return s.printf(map[string]any{"dryRun": true, "due": due == nil, "from": seal.From(r)},
		"The log of pact %s can be sealed from %s.", s.pactName(l.Pact), chain.Date(seal.From(r)))
}

func (s *session) isAnchored(ctx context.Context, l pactLog, entry evidence.Logged) bool {
	view, err := s.view(ctx)
	if err != nil {
		return false
	}
	steps, err := anchoringOf(ctx, view, l, entry)
	return err == nil && len(steps) == 0
}

// anchoringOf returns the step that anchors an entry, or none if the chain has it.
func anchoringOf(ctx context.Context, view chain.View, l pactLog, entry evidence.Logged) ([]step, error) {
	anchor, err := view.LastAnchor(ctx, l.Pact, l.HostKey)
	if err != nil {
		return nil, err
	}
	checkpoint, proof, err := l.host.Checkpoint(ctx, evidence.Head{Size: anchor.Size, Root: anchor.Root})
	if err != nil {
		return nil, err
	}
	if _, err := l.host.ProveInclusion(ctx, checkpoint.Head, entry.Index, entry.ID); err != nil || anchor.Size > entry.Index {
		return nil, err
	}
	hashes := make([][32]byte, len(proof))
	for i, hash := range proof {
		hashes[i] = hash
	}
	call := chain.Anchors.PackAnchor(l.Pact, l.HostKey, uint64(checkpoint.Size), checkpoint.Root, hashes, checkpoint.Signature)
	return []step{{what: "anchor the sealed log of " + count(checkpoint.Size, "entry", "entries"), call: view.ToAnchors(call)}}, nil
}
