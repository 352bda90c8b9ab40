package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/proof"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/internal/textfile"
)

func evidenceCheckCommand() command {
	return command{
		name: "check", args: "FILE", summary: "Check a saved proof of an entry or of a fork, or saved receipts",
		details: "It asks no host and needs no account. It asks a node only if the proof rests on an anchor.\n" +
			"Receipts need the pact's bundle in the home.",
		example: "surety evidence check entry-14.proof.json --network base",
		flags:   []cli.Flag{switchFlag("offline", "ask no node, and take the proof's word for what is anchored")},
		run:     evidenceCheck,
	}
}

func evidenceCheck(ctx context.Context, s *session) error {
	data, err := readFile(s.arg(0), maxInputBytes)
	if err != nil {
		return err
	}
	if data, err = textfile.Decode(data); err != nil {
		return fmt.Errorf("%s:%w", s.arg(0), err)
	}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("[")) {
		err = s.checkReceipts(data)
	} else {
		err = s.checkProof(ctx, data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.arg(0), err)
	}
	return nil
}

func (s *session) checkReceipts(data []byte) error {
	var list []evidence.Receipted
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("not a list of receipts: %w", err)
	}
	if len(list) == 0 {
		return errors.New("it holds no receipts")
	}
	id := list[0].Entry.Header.Pact
	bundle, err := s.home.Shelf.Get(id)
	if err != nil {
		return fmt.Errorf("%w: run `surety pact add BUNDLE`", err)
	}
	channel := bundle.Channel(id)
	for i, r := range list {
		if _, err := channel.VerifyReceipted(r); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return s.printf(map[string]any{"holds": true, "pact": id, "host": channel.HostKey, "receipts": len(list)},
		"The host of pact %s signed for %s.", s.pactName(id), count(len(list), "entry", "entries"))
}

func (s *session) checkProof(ctx context.Context, data []byte) error {
	file, err := proof.Parse(data)
	if err != nil {
		return err
	}
	heads, err := file.Check()
	if err != nil {
		return err
	}
	var anchors []chain.Anchor
	if len(heads) > 0 && !s.flags.Bool("offline") {
		if anchors, err = s.findAnchors(ctx, file, heads); err != nil {
			return err
		}
	}
	// Anyone can anchor a log under a pact's id, and only the bundle says whose log counts.
	bundle, err := s.home.Shelf.Get(file.Pact)
	if err != nil && !errors.Is(err, shelf.ErrNoBundle) {
		return err
	}
	hostKnown := err == nil
	if hostKnown && (bundle.Evidence.Key.Address != file.Host || bundle.Anchors != file.Anchors || bundle.ChainID != file.ChainID) {
		return fmt.Errorf("it is about a log that %s keeps on chain %d, which is not the pact's", file.Host, file.ChainID)
	}

	result := map[string]any{
		"holds": true, "pact": file.Pact, "host": file.Host, "fork": file.Fork != nil,
		"anchors": orEmpty(anchors), "anchorsChecked": len(anchors) == len(heads), "hostChecked": hostKnown,
	}
	return s.print(result, func(p *page) {
		if in := file.Inclusion; in != nil {
			p.linef("Entry %d of pact %s is %s, under the root %s.", in.Entry.Index, s.pactName(file.Pact), in.Entry.ID, in.Anchor.Root)
			writeEntries(p, []evidence.Logged{in.Entry}, len(in.Entry.Payloads) > 0)
			if in.Receipt != nil {
				p.linef("The host's receipt holds.")
			}
		} else {
			p.linef("The host of pact %s has forked its log: %s.", s.pactName(file.Pact), file.Fork)
		}
		for _, anchor := range anchors {
			p.linef("The root %s was anchored on %s.", anchor.Root, chain.Date(anchor.Time))
		}
		if len(anchors) < len(heads) {
			p.linef("Not checked: that the root is anchored.")
		}
		if !hostKnown {
			p.linef("Not checked: that %s is the pact's evidence key, since the home lacks its bundle.", file.Host)
		}
	})
}

func (s *session) findAnchors(ctx context.Context, file proof.File, heads []evidence.Head) (found []chain.Anchor, _ error) {
	view, err := s.view(ctx)
	if err != nil {
		return nil, err
	}
	if view.ChainID != file.ChainID || view.Anchors != file.Anchors {
		return nil, fmt.Errorf("it is about the anchors at %s on chain %d: check --network", file.Anchors, file.ChainID)
	}
	history, err := view.AnchorHistory(ctx, file.Pact, file.Host)
	if err != nil {
		return nil, err
	}
	for _, head := range heads {
		i := slices.IndexFunc(history, func(a chain.Anchor) bool { return a.Size == head.Size && a.Root == head.Root })
		if i < 0 {
			return nil, fmt.Errorf("%w: the root %s of size %d was never anchored", evidence.ErrProof, head.Root, head.Size)
		}
		found = append(found, history[i])
	}
	return found, nil
}
