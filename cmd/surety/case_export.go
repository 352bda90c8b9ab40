package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/atomicfile"
	"github.com/surety/surety/internal/casefile"
	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/export"
)

func caseExportCommand() command {
	return command{
		name: "export", args: "CASE [VOTE...]", summary: "Write all that a case rests on to one signed file",
		details: "The file holds the pact's whole log up to the case, with its content: give it only to those who may read that.\n" +
			"A VOTE is the file of a person who holds a seat. What cannot be had is named.\n" + caseArgHelp,
		example: "surety case export 0x3f9a61c2 appeal-a.vote.json --account harbor-wealth",
		flags:   []cli.Flag{pactFlag(), textFlag("out", "", "`FILE` to write; by default CASE.case.json")},
		run:     caseExport,
	}
}

func caseVerifyCommand() command {
	return command{
		name: "verify", args: "FILE", summary: "Check an exported case, with no network",
		details: "It checks the signatures, the log, each seat's ruling against its record and stored replies, and the payments.\n" +
			"It exits with 1 if a check fails, and names whatever it could not check.",
		example: "surety case verify 0x3f9a61c2.case.json",
		run:     caseVerify,
	}
}

func caseExport(ctx context.Context, s *session) error {
	c, err := s.anyCase(ctx)
	if err != nil {
		return err
	}
	out := cmp.Or(s.flags.String("out"), chain.Short(c.history.ID)+".case.json")
	if _, err := os.Stat(out); err == nil {
		// An earlier export may hold what the servers no longer give.
		return fmt.Errorf("%s exists: remove it, or choose another file with --out", out)
	}
	file, err := s.gatherCase(ctx, c)
	if err != nil {
		return err
	}
	key, err := s.key(ctx)
	if err != nil {
		return err
	}
	data, err := file.Seal(key)
	if err != nil {
		return err
	}
	if err := atomicfile.Write(out, data); err != nil {
		return err
	}

	_, checks, err := verifyCase(ctx, out, data)
	if err != nil {
		return err
	}
	checks = slices.DeleteFunc(checks, func(check export.Check) bool { return check.Result == export.Holds })
	return s.print(map[string]any{"case": c.history.ID, "file": out, "entries": len(file.Log), "checks": checks}, func(p *page) {
		p.linef("Wrote %s, with %s of the log in clear. Check it with `surety case verify %[1]s`.", out, count(len(file.Log), "entry", "entries"))
		describeChecks(p, checks)
	})
}

func (s *session) gatherCase(ctx context.Context, c foundCase) (file export.File, err error) {
	source := export.Source{View: c.view}
	for _, path := range s.args[1:] {
		vote, err := readVote(path)
		if err != nil {
			return file, err
		}
		if !carried(c.history, vote) {
			return file, fmt.Errorf("%s is not one of the votes behind the rulings of case %s: leave it out", path, chain.Short(c.history.ID))
		}
		if (casefile.Document{Text: vote.ReportText}).Hash() != vote.Report {
			return file, fmt.Errorf("%s does not hold the report that was signed: give the file as `surety case vote` wrote it", path)
		}
		source.Votes = append(source.Votes, vote)
	}
	if source.Roster, err = s.roster(ctx, c.view, c.pact.ID); err != nil {
		return file, err
	}
	if source.Servers, err = s.serversOf(ctx, source.Roster); err != nil {
		return file, err
	}
	if source.Mirror, err = s.openStore(ctx, "mirror"); err != nil {
		return file, err
	}
	defer source.Mirror.Close()
	return source.Gather(ctx, c.history)
}

func carried(history *chain.CaseHistory, vote casefile.Vote) bool {
	for _, proceeding := range history.Proceedings() {
		for _, ruled := range proceeding.Rulings {
			if slices.Contains(ruled.Votes, chain.Voted{Seat: vote.Seat, Report: vote.Report}) {
				return true
			}
		}
	}
	return false
}

func verifyCase(ctx context.Context, path string, data []byte) (export.File, export.Checks, error) {
	file, err := export.Parse(path, data)
	if err != nil {
		return file, nil, err
	}
	checks, err := export.Verify(ctx, file)
	return file, checks, err
}

func caseVerify(ctx context.Context, s *session) error {
	data, err := readFile(s.arg(0), export.MaxBytes)
	if err != nil {
		return err
	}
	file, checks, err := verifyCase(ctx, s.arg(0), data)
	if err != nil {
		return err
	}
	failed, unchecked, claimed := checks.Count(export.Fails), checks.Count(export.Unchecked), transactionsOf(file)
	result := map[string]any{
		"case": file.Filing.ID, "pact": file.Filing.Pact, "exporter": file.Exporter, "checks": checks, "failed": failed, "unchecked": unchecked,
		"chainId": file.ChainID, "escrow": file.Escrow, "block": file.Block, "transactions": orEmpty(claimed),
	}
	err = s.print(result, func(p *page) {
		p.linef("Case %s in pact %s", file.Filing.ID, chain.Short(file.Filing.Pact))
		describeChecks(p, checks)
		p.gap()
		p.linef("Checks: %d held, %d failed, and %d could not be made.", checks.Count(export.Holds), failed, unchecked)
		p.linef("No file can show that a model wrote a stored reply, or that the chain really holds these terms, tenures, anchors,")
		p.linef("submissions, rulings and payments. The exporter says that escrow %s on chain %d", file.Escrow, file.ChainID)
		p.linef("held them at block %d, on %s.", file.Block.Number, chain.Date(file.Block.Time))
		for _, tx := range claimed {
			p.linef("  %s  %s", tx.Hash, tx.What)
		}
	})
	if err == nil && failed > 0 {
		err = fmt.Errorf("%s does not hold up: %s failed", s.arg(0), count(failed, "check", "checks"))
	}
	return err
}

func describeChecks(p *page, checks export.Checks) {
	for _, check := range checks {
		p.linef("  %-9s  %s: %s", check.Result, check.About, check.Says)
	}
}

// transactionsOf lists those that a reader can look up on the chain.
func transactionsOf(file export.File) (all []transaction) {
	add := func(hash common.Hash, format string, args ...any) {
		all = append(all, transaction{What: fmt.Sprintf(format, args...), Hash: hash})
	}
	for _, p := range file.Proceedings {
		for _, ruling := range p.Rulings {
			add(ruling.Tx, "ruled on the %s in round %d", p.Kind, ruling.Round)
		}
		if p.Closed != nil {
			add(p.Closed.Tx, "closed the %s", p.Kind)
		}
	}
	return all
}
