package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/evidence"
	"github.com/surety/surety/internal/hosting"
	"github.com/surety/surety/internal/roster"
	"github.com/surety/surety/internal/store"
)

func resumeCommand() command {
	return command{name: "resume", summary: "Let a service go on from a database that may have lost something", subcommands: []command{
		serveService.tool(command{
			name: "serve", args: "[RECEIPTS...]", summary: "Recover the logs that are on hold, and take entries again",
			details: "It fetches each log up to its last anchor from the pact's mirrors and seats, and puts back later entries from\n" +
				"the home's receipts and the RECEIPTS files. Each writer makes one with `surety evidence query --kept --receipts`.",
			example: "surety resume serve acme.receipts.json harbor.receipts.json --account briefco-evidence",
			flags:   []cli.Flag{switchFlag("abandon-receipts", "go on even past receipts whose entries cannot be put back")},
			run:     resumeHost,
		}),
		jurorService.tool(command{
			name: "juror", summary: "Let a restored seat vote in the hearings that were open when it was restored",
			details: "It may have voted in them after the backup, and a second vote could differ. Later hearings need nothing.",
			example: "surety resume juror --account seat-a",
			run:     resumeSeat,
		}),
	}}
}

func resumeSeat(ctx context.Context, s *session) error {
	db, err := s.existingDatabase(ctx, jurorService)
	if err != nil {
		return err
	}
	defer db.Close()
	if since, err := db.HeldSince(ctx, store.Everything); err != nil {
		return err
	} else if since.IsZero() {
		return s.printf(map[string]bool{"resumed": false}, "The seat is not on hold.")
	}
	if err := s.confirm(ctx, "The seat may sign a second, different vote in a hearing. Go on?"); err != nil {
		return err
	}
	if err := db.Release(ctx, store.Everything); err != nil {
		return err
	}
	return s.printf(map[string]bool{"resumed": true}, "The seat votes in every open hearing again.")
}

// resumption is what became of one held log.
type resumption struct {
	hosting.Recovery
	Trouble string `json:"trouble,omitempty"` // why it stays on hold
}

func resumeHost(ctx context.Context, s *session) error {
	logs, err := s.existingDatabase(ctx, serveService)
	if err != nil {
		return err
	}
	defer logs.Close()
	results, err := s.recoverLogs(ctx, logs)
	if err != nil {
		return err
	}

	released, stillHeld := []common.Hash{store.Everything}, 0
	for _, r := range results {
		s.progressf("%s had %s and now has %d, of which %d are anchored.", s.pactName(r.Pact), count(r.Had, "entry", "entries"), r.Size, min(r.Anchored, r.Size))
		if r.Trouble == "" {
			released = append(released, r.Pact)
			continue
		}
		stillHeld++
		if err := logs.Hold(ctx, r.Pact); err != nil {
			return err
		}
	}
	if len(released) > 1 {
		err := s.confirm(ctx, "Any later entry that the host acknowledged is lost, and its receipt counts against the operator. Go on?")
		if err != nil {
			return fmt.Errorf("the logs stay on hold: %w", err)
		}
	}
	if err := logs.Release(ctx, released...); err != nil {
		return err
	}
	err = s.print(orEmpty(results), func(p *page) {
		p.linef("Resumed %s.", count(len(released)-1, "log", "logs"))
		for _, r := range results {
			if r.Trouble != "" {
				p.linef("%s stays on hold: %s.", s.pactName(r.Pact), r.Trouble)
			}
		}
	})
	if err == nil && stillHeld > 0 {
		err = fmt.Errorf("%s on hold", count(stillHeld, "log stays", "logs stay"))
	}
	return err
}

func (s *session) recoverLogs(ctx context.Context, logs *store.Store) (results []resumption, err error) {
	given, err := readReceiptFiles(s.args)
	if err != nil {
		return nil, err
	}
	view, err := s.view(ctx)
	if err != nil {
		return nil, err
	}
	key, err := s.key(ctx)
	if err != nil {
		return nil, err
	}
	hosted, err := hosting.Hosted(s.home.Shelf, view.Network, key.Address())
	if err != nil {
		return nil, err
	}
	if len(hosted) == 0 {
		return nil, errors.New("no bundle in the home names the account as its evidence key: check --account, or run `surety pact add`")
	}
	for _, id := range hosted {
		if since, err := logs.HeldSince(ctx, id); err != nil {
			return nil, err
		} else if since.IsZero() {
			continue
		}
		r, err := roster.Read(ctx, view, s.home.Shelf, id)
		if err != nil {
			return nil, err
		}
		kept, err := s.home.Receipts(id)
		if err != nil {
			return nil, err
		}
		var result resumption
		if result.Recovery, err = hosting.Recover(ctx, logs, view, r, key, append(kept, given[id]...)); err != nil {
			result.Trouble = s.sentence(err)
		} else if len(result.Broken) > 0 && !s.flags.Bool("abandon-receipts") {
			result.Trouble = fmt.Sprintf("it does not honour %s, the first for entry %d: give the other writers' receipts, or --abandon-receipts",
				count(len(result.Broken), "receipt", "receipts"), result.Broken[0].Index)
		}
		results = append(results, result)
	}
	unchecked, err := uncheckedLogs(ctx, logs, hosted)
	return append(results, unchecked...), err
}

// uncheckedLogs returns the held logs that cannot be recovered from this home.
func uncheckedLogs(ctx context.Context, logs *store.Store, hosted []common.Hash) (results []resumption, err error) {
	all, err := logs.Logs(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range all {
		if slices.Contains(hosted, id) {
			continue
		}
		since, err := logs.HeldSince(ctx, id)
		if err != nil {
			return nil, err
		}
		size, err := logs.Size(ctx, id)
		if err != nil {
			return nil, err
		}
		if !since.IsZero() {
			results = append(results, resumption{
				Recovery: hosting.Recovery{Pact: id, Had: size, Size: size},
				Trouble:  "no bundle of it in the home names the account: run `surety pact add`, or check --account",
			})
		}
	}
	return results, nil
}

func readReceiptFiles(paths []string) (map[common.Hash][]evidence.Receipted, error) {
	byPact := map[common.Hash][]evidence.Receipted{}
	for _, path := range paths {
		entries, err := readReceiptFile(path)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			byPact[entry.Entry.Header.Pact] = append(byPact[entry.Entry.Header.Pact], entry)
		}
	}
	return byPact, nil
}
