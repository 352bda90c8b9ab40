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
		name: "query", args: "PACT", summary: "List a log's entries, as one of the pact's parties, seats or auditors",
		details: "Each entry's signature is checked. That the list is the anchored log is for `evidence verify` to show.\n" + pactArgHelp,
		example: "surety evidence query briefing.bundle.json --run week-15 --account harbor-wealth\n" +
			"surety evidence query briefing.bundle.json --run week-15 --receipts --account acme > receipts.json",
		flags: []cli.Flag{
			textFlag("run", "", "only the run with this `NAME`"),
			textFlag("role", "", "only entries of this `ROLE`"),
			textFlag("kind", "", "only this `KIND`: work, fact, close, grant or revoke"),
			textFlag("id", "", "only the entry with this `ID`, with its payloads"),
			switchFlag("receipts", "print JSON with the host's receipt for each entry, to submit in a case"),
			switchFlag("kept", "read the receipts that the home has kept, and ask no host"),
			hostFlag(),
		},
		run: evidenceQuery,
	}
}

func evidenceQuery(ctx context.Context, s *session) error {
	l, err := s.pactLog(ctx, s.asReader(ctx))
	if err != nil {
		return err
	}
	query, err := s.entryQuery(l)
	if err != nil {
		return err
	}
	var entries []evidence.Logged
	var receipted []evidence.Receipted
	if s.flags.Bool("kept") {
		entries, receipted, err = s.keptEntries(l, query)
	} else if entries, err = l.entries(ctx, query); err == nil && s.flags.Bool("receipts") {
		receipted, err = l.receiptsFor(ctx, entries)
	}
	switch {
	case err != nil:
		return err
	case s.flags.Bool("receipts"):
		return s.printJSON(orEmpty(receipted))
	case len(entries) == 0:
		return s.printf(orEmpty(entries), "No entry matches.")
	}
	return s.print(entries, func(p *page) { writeEntries(p, entries, s.flags.IsSet("id")) })
}

func (s *session) entryQuery(l pactLog) (query evidence.Query, err error) {
	query = evidence.Query{Run: s.flags.String("run"), Role: s.flags.String("role"), Kind: evidence.Kind(s.flags.String("kind"))}
	kinds := []evidence.Kind{"", evidence.KindWork, evidence.KindFact, evidence.KindClose, evidence.KindGrant, evidence.KindRevoke}
	if !slices.Contains(kinds, query.Kind) {
		return query, usagef("--kind is work, fact, close, grant or revoke")
	}
	if query.Role != "" {
		if _, err := l.writer(query.Role, anyWriter); err != nil {
			return query, err
		}
	}
	if s.flags.IsSet("id") {
		query.ID, err = parseEntryID("id", s.flags.String("id"))
	}
	return query, err
}

func selects(query evidence.Query, entry evidence.Logged) bool {
	h := entry.Header
	return cmp.Or(query.Run, h.Run) == h.Run && cmp.Or(query.Role, h.Role) == h.Role &&
		cmp.Or(query.Kind, h.Kind) == h.Kind && cmp.Or(query.ID, entry.ID) == entry.ID
}

func (l pactLog) entries(ctx context.Context, query evidence.Query) (entries []evidence.Logged, _ error) {
	for entry, err := range l.host.Entries(ctx, query) {
		if err != nil {
			return nil, err
		}
		verified, err := l.Verify(entry.Entry)
		if err != nil {
			return nil, fmt.Errorf("%w: entry %d: %w", client.ErrBadReply, entry.Index, err)
		}
		if verified.ID != entry.ID || !selects(query, entry) {
			return nil, fmt.Errorf("%w: entry %d is not what was asked for", client.ErrBadReply, entry.Index)
		}
		entries = append(entries, entry)
	}
	return entries, nil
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

func (s *session) keptEntries(l pactLog, query evidence.Query) (entries []evidence.Logged, receipted []evidence.Receipted, _ error) {
	kept, err := s.home.Receipts(l.Pact)
	for _, r := range kept {
		if entry := (evidence.Logged{Index: r.Receipt.Index, ID: r.Receipt.ID, Entry: r.Entry}); selects(query, entry) {
			entries, receipted = append(entries, entry), append(receipted, r)
		}
	}
	return entries, receipted, err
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
			p.linef("%s: %s", name, cmp.Or(string(entry.Payload(name)), "(withheld)"))
		}
	}
}
