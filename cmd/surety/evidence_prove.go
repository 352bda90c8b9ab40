package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/proof"
)

func evidenceProveCommand() command {
	return command{
		name: "prove", args: "PACT ENTRY", summary: "Get the proof that an entry is in the anchored log, with its receipt",
		details: "The proof is against the first anchor that covered the entry, and so dates it. Anyone can check it with\n" +
			"`surety evidence check`, even once the payloads are erased or the host is gone.\n" + entryArgHelp + readerHelp + pactArgHelp,
		example: "surety evidence prove briefing.bundle.json 14 --out entry-14.proof.json --account acme",
		flags: []cli.Flag{
			textFlag("out", "", "`FILE` to write, in place of standard output"),
			switchFlag("payloads", "include the entry's content, for whoever gets the proof to read"),
			hostFlag(),
		},
		run: evidenceProve,
	}
}

func evidenceProve(ctx context.Context, s *session) error {
	l, err := s.logToRead(ctx)
	if err != nil {
		return err
	}
	entry, err := l.entry(ctx, s.arg(1))
	if err != nil {
		return err
	}
	if !s.flags.Bool("payloads") {
		entry.Payloads, entry.Absent = nil, nil
	}
	anchor, err := s.firstAnchorOf(ctx, l, entry.Index)
	if err != nil {
		return err
	}
	in := proof.Inclusion{Entry: entry, Anchor: evidence.Head{Size: anchor.Size, Root: anchor.Root}}
	if in.Proof, err = l.host.ProveInclusion(ctx, in.Anchor, entry.Index, entry.ID); err != nil {
		return err
	}
	if receipted, err := l.receiptsFor(ctx, []evidence.Logged{entry}); err == nil {
		in.Receipt = &receipted[0].Receipt
	} else {
		s.progressf("The proof has no receipt, which only the host gives (%s).", s.sentence(err))
	}
	file := proof.About(l.Channel)
	file.Inclusion = &in
	if _, err := file.Check(); err != nil {
		return err
	}
	path := s.flags.String("out")
	if path == "" {
		return s.printJSON(file)
	}
	if err := writeProof(path, file); err != nil {
		return err
	}
	return s.printf(map[string]any{"file": path, "id": entry.ID, "index": entry.Index, "anchor": anchor},
		"Wrote %s: entry %d was anchored on %s.", path, entry.Index, chain.Date(anchor.Time))
}

func (s *session) firstAnchorOf(ctx context.Context, l pactLog, index int64) (chain.Anchor, error) {
	view, err := s.view(ctx)
	if err != nil {
		return chain.Anchor{}, err
	}
	anchors, err := view.AnchorHistory(ctx, l.Pact, l.HostKey)
	if err != nil {
		return chain.Anchor{}, err
	}
	for _, anchor := range anchors {
		if anchor.Size > index {
			return anchor, nil
		}
	}
	return chain.Anchor{}, fmt.Errorf("entry %d is not anchored yet: until `surety relay` has done that, `surety evidence query --receipts` gives its receipt", index)
}

func writeProof(path string, file proof.File) error {
	data, err := json.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'))
}
