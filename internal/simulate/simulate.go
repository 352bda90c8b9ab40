// Package simulate plays a pact's whole life on a devnet, from a pact file and a file of runs, to
// show what the pact would have cost. It only acts for the parties: the contracts, the seats and the
// relayer decide everything, and every amount is read back from the chain.
package simulate

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/surety/surety/internal/devnet"
	"github.com/surety/surety/internal/pact"
	"github.com/surety/surety/internal/records"
	"github.com/surety/surety/internal/shelf"
	"github.com/surety/surety/jury"
)

// File is a user's file.
type File struct {
	Name string
	Data []byte
}

// Script is a pact and its runs, checked and ready to play once.
type Script struct {
	KeepsPages bool // has Run fill in the result's Pages

	draft   *pact.Draft
	records []records.Record
}

// Load checks both files whole. Its errors name the file, the line and the cause.
func Load(pactFile, runsFile File) (*Script, error) {
	draft, err := pact.Load(pactFile.Name, pactFile.Data)
	if err != nil {
		return nil, err
	}
	if err := draft.Check().Err(pact.GapParty, pact.GapTerm, pact.GapJury, pact.GapEvidence); err != nil {
		return nil, err
	}
	s := &Script{draft: draft}
	s.nameParties()
	if s.records, err = records.Parse(runsFile.Name, runsFile.Data, draft.WritingRules()); err != nil {
		return nil, err
	}
	return s, s.checkOrder()
}

// Run plays a script to its end on a net of its own: it opens the pact, logs the runs, claims each
// breach, ends the pact and withdraws everything.
func Run(ctx context.Context, script *Script, models jury.Config, options jury.Options) (result *Result, err error) {
	dir, err := os.MkdirTemp("", "surety-simulate-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	pacts, watcher := shelf.In(filepath.Join(dir, "pacts")), &watcher{}
	net, err := devnet.Start(ctx, devnet.Config{
		Dir: dir, Shelf: pacts, Accounts: script.Accounts(), Jury: models, JuryOptions: options, Observer: watcher,
		SkipsDuties: true,
	})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, net.Close()) }()

	play, err := script.Play(ctx, net, pacts)
	if err == nil {
		err = play.windUp(ctx)
	}
	// On a net of its own nothing should go wrong, so figures that came with trouble are not given.
	if err := errors.Join(err, watcher.trouble); err != nil {
		return nil, err
	}
	if result, err = play.result(ctx, watcher, seatsOf(models)); err == nil && script.KeepsPages {
		result.Pages, err = play.pages(ctx, result)
	}
	return result, err
}
