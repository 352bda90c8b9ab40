package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/client"
	"github.com/surety/surety/internal/evidence"
)

// A batch that is sent again for its receipts ends at either figure, well within the host's limits.
const (
	resubmitEntries = 100
	resubmitBytes   = 1 << 20
)

func evidenceQueryCommand() command {
	return command{
		name: "query", args: "PACT", summary: "List a log's entries by run, role, kind, time or content",
		details: "Each entry's signature is checked. That the list is the anchored log is for `evidence verify` to show.\n" +
			readerHelp + pactArgHelp,
		example: "surety evidence query briefing.bundle.json --run week-15 --account harbor-wealth\n" +
			"surety evidence query briefing.bundle.json --role sender --since 2026-04-06 --limit 100 --account harbor-wealth\n" +
			"surety evidence query briefing.bundle.json --run week-15 --receipts --account acme > receipts.json",
		flags: []cli.Flag{
			textFlag("run", "", "only the run with this `NAME`"),
			textFlag("role", "", "only entries of this `ROLE`"),
			textFlag("kind", "", "only this `KIND`, such as work, fact, gate or grant"),
			textFlag("since", "", "only entries that ended at this `TIME` or later; in UTC if it has no zone"),
			textFlag("until", "", "only entries that ended before this `TIME`"),
			textFlag("id", "", "only the entry with this `ID`, with its payloads"),
			textFlag("content", "", "only entries that have a payload with this `HASH`"),
			textFlag("start", "0", "begin at the entry with this `INDEX`"),
			textFlag("limit", "", "stop after this `NUMBER` of entries, and say where the next page starts"),
			switchFlag("receipts", "print JSON with the host's receipt for each entry, to submit in a case"),
			switchFlag("kept", "read the receipts that the home has kept, and ask no host"),
			hostFlag(),
		},
		run: evidenceQuery,
	}
}

func evidenceQuery(ctx context.Context, s *session) error {
	l, err := s.logToRead(ctx)
	if err != nil {
		return err
	}
	query, err := s.entryQuery(l)
	if err != nil {
		return err
	}
	var found evidence.Page
	var receipted []evidence.Receipted
	if s.flags.Bool("kept") {
		found, receipted, err = s.keptEntries(l, query)
	} else if found, err = l.entries(ctx, query); err == nil && s.flags.Bool("receipts") {
		receipted, err = l.receiptsFor(ctx, found.Entries)
	}
	if found.Next != 0 {
		defer s.progressf("There are more: go on with --start %d.", found.Next)
	}
	switch entries := []evidence.Logged(found.Entries); {
	case err != nil:
		return err
	case s.flags.Bool("receipts"):
		return s.printJSON(orEmpty(receipted))
	case len(entries) == 0:
		return s.printf(orEmpty(entries), "No entry matches.")
	default:
		return s.print(entries, func(p *page) { writeEntries(p, entries, s.flags.IsSet("id")) })
	}
}

// entries returns all that the query selects or, if it has a limit, that many.
func (l pactLog) entries(ctx context.Context, query evidence.Query) (found evidence.Page, _ error) {
	for entry, err := range l.host.Entries(ctx, query) {
		if err != nil {
			return found, err
		}
		if query.Limit != 0 && len(found.Entries) == query.Limit {
			found.Next = entry.Index
			break
		}
		verified, err := l.Verify(entry.Entry)
		if err != nil {
			return found, fmt.Errorf("%w: entry %d: %w", client.ErrBadReply, entry.Index, err)
		}
		if verified.ID != entry.ID || !query.Selects(entry) {
			return found, fmt.Errorf("%w: entry %d is not what was asked for", client.ErrBadReply, entry.Index)
		}
		found.Entries = append(found.Entries, entry)
	}
	return found, nil
}

// receiptsFor sends logged entries again, which changes nothing and gets their receipts.
func (l pactLog) receiptsFor(ctx context.Context, entries []evidence.Logged) (receipted []evidence.Receipted, _ error) {
	for len(entries) > 0 {
		var batch []evidence.Entry
		for size := 0; len(entries) > 0 && len(batch) < resubmitEntries && size < resubmitBytes; entries = entries[1:] {
			batch = append(batch, entries[0].Entry)
			size += len(entries[0].Header.Consumes) * 2 * common.HashLength
			for _, payload := range entries[0].Payloads {
				size += len(payload.JSON)
			}
		}
		receipts, err := l.host.Submit(ctx, batch)
		if err != nil {
			return nil, err
		}
		for i, entry := range batch {
			receipted = append(receipted, evidence.Receipted{Entry: entry, Receipt: receipts[i]})
		}
	}
	return receipted, nil
}

func (s *session) keptEntries(l pactLog, query evidence.Query) (found evidence.Page, receipted []evidence.Receipted, _ error) {
	kept, err := s.home.Receipts(l.Pact)
	for _, r := range kept {
		entry := evidence.Logged{Index: r.Receipt.Index, ID: r.Receipt.ID, Entry: r.Entry}
		if !query.Selects(entry) {
			continue
		}
		if query.Limit != 0 && len(found.Entries) == query.Limit {
			found.Next = entry.Index
			break
		}
		found.Entries, receipted = append(found.Entries, entry), append(receipted, r)
	}
	return found, receipted, err
}

var absences = map[evidence.Absence]string{
	evidence.AbsentErased:    "(erased)",
	evidence.AbsentResidency: "(not given, under the pact's residency)",
}

func writeEntries(p *page, entries []evidence.Logged, inFull bool) {
	rows := [][]any{{"INDEX", "ID", "KIND", "ROLE", "ENDED", "RUN, FACT OR KEY"}}
	for _, entry := range entries {
		h := entry.Header
		ended, subject := chain.Date(h.Ended), cmp.Or(h.Run, h.Name)
		if h.Kind.ChangesKey() {
			ended, subject = "-", h.Key.Hex()
		}
		rows = append(rows, []any{entry.Index, entry.ID, h.Kind, h.Role, ended, subject})
	}
	p.table(rows)
	if entry := entries[0]; inFull {
		for _, id := range entry.Header.Consumes {
			p.linef("consumes: %s", id)
		}
		for _, name := range slices.Sorted(maps.Keys(entry.Header.Hashes)) {
			p.linef("%s: %s", name, cmp.Or(string(entry.Payload(name)), absences[entry.Absent[name]], "(withheld)"))
		}
	}
}
